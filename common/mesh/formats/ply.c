// Reads the body of a PLY file: each element's rows in turn, as text or binary.
#include "common/base/pool.h"
#include "common/mesh/formats/ply_header.h"
#include "common/mesh/triangle.h"

typedef struct List {
    double *items;
    size_t count, capacity;
} List;

typedef struct Reader {
    PtFileScene *scene;
    PtWords words;
    const PtPlyHeader *header;

    // The latest row.
    double values[PT_PLY_ROLE_COUNT];
    List indices, corner_uvs, unused;

    const PtPlyElement *vertex_element;
    PtFileCorner *vertices;
    PtFileMesh mesh;
    PtFileMaterial *materials[PT_PLY_MAX_PICTURES + 1]; // the last has no picture
    PtFileCorner *corners;
    size_t corner_capacity;
} Reader;

// ---- Rows

static bool fail_as_short(const Reader *reader) {
    return pt_fail(reader->scene->pool,
                   "%s is cut short or damaged: it holds less than its header promises",
                   reader->scene->path);
}

static size_t bytes_left(const Reader *reader) {
    return reader->scene->size - (size_t)(reader->words.at - reader->scene->bytes);
}

static bool read_number(Reader *reader, PtNumberType type, double *number) {
    PtWords *words = &reader->words;
    if (reader->header->is_text) {
        PtWord word = pt_next_word_anywhere(words);
        return pt_word_number(word, number) ||
               (word.length ? pt_fail_on_word(words, word, "is not a number")
                            : fail_as_short(reader));
    }
    if (bytes_left(reader) < (size_t)type.size) {
        return fail_as_short(reader);
    }
    *number = pt_read_number(words->at, type, reader->header->big_endian);
    words->at += type.size;
    return true;
}

static bool read_list(Reader *reader, const PtPlyProperty *property, List *list) {
    double count = 0;
    if (!read_number(reader, property->count_type, &count) ||
        !pt_is_index(count, bytes_left(reader) + 1)) {
        return fail_as_short(reader);
    }
    list->count = (size_t)count;
    list->items =
        pt_grow(reader->scene->pool, list->items, &list->capacity, list->count, sizeof(double));
    bool ok = list->items != NULL;
    for (size_t i = 0; ok && i < list->count; i++) {
        ok = read_number(reader, property->type, &list->items[i]);
    }
    return ok;
}

static bool read_row(Reader *reader, const PtPlyElement *element) {
    bool ok = true;
    for (int i = 0; ok && i < element->property_count; i++) {
        const PtPlyProperty *property = &element->properties[i];
        List *list = property->role == PT_PLY_INDICES      ? &reader->indices
                     : property->role == PT_PLY_CORNER_UVS ? &reader->corner_uvs
                                                           : &reader->unused;
        ok = property->count_type.size > 0
                 ? read_list(reader, property, list)
                 : read_number(reader, property->type, &reader->values[property->role]);
    }
    if (reader->header->is_text) {
        pt_next_line(&reader->words);
    }
    return ok;
}

static PtPoint triple_at(const Reader *reader, PtPlyRole first) {
    return (PtPoint){reader->values[first], reader->values[first + 1], reader->values[first + 2]};
}

// Some writers keep levels out of 255 in floats.
static vec4 row_color(const Reader *reader, const PtPlyElement *element) {
    vec3 levels = pt_point_rounded(triple_at(reader, PT_PLY_RED));
    float white = element->white == 1 && pt_largest_component(levels) > 2 ? 255 : element->white;
    return vec4(pt_linear_from_srgb(divide(levels, vec3(white))), 1);
}

// ---- Vertices and faces

static bool read_vertices(Reader *reader, const PtPlyElement *element) {
    PtFileGeometry *geometry = pt_scene_add_geometry(reader->scene, element->count);
    reader->vertices = geometry ? PT_NEW(reader->scene->pool, PtFileCorner, element->count) : NULL;
    reader->vertex_element = element;
    reader->mesh.geometry = geometry;
    bool ok = reader->vertices != NULL;
    for (size_t i = 0; ok && i < element->count; i++) {
        ok = read_row(reader, element);
        geometry->points[i] = triple_at(reader, PT_PLY_X);
        reader->vertices[i] =
            (PtFileCorner){(uint32_t)i, pt_point_rounded(triple_at(reader, PT_PLY_NX)),
                           xy(pt_point_rounded(triple_at(reader, PT_PLY_U))),
                           element->has[PT_PLY_RED] ? row_color(reader, element) : vec4(1)};
    }
    return ok;
}

// A face's picture is the first, unless it gives a number.
static bool begin_mesh(Reader *reader, const PtPlyElement *faces, bool has_uvs) {
    double number = faces->has[PT_PLY_PICTURE] ? reader->values[PT_PLY_PICTURE] : 0;
    bool has_picture = has_uvs && pt_is_index(number, (size_t)reader->header->picture_count);
    PtFileMaterial **material = &reader->materials[has_picture ? (int)number : PT_PLY_MAX_PICTURES];
    if (!*material && (*material = pt_scene_add_material(reader->scene, NULL)) && has_picture) {
        (*material)->picture.path =
            pt_scene_find_file(reader->scene, reader->header->pictures[(int)number]);
    }
    PtFileMesh *mesh = &reader->mesh;
    if (*material && mesh->material == *material && mesh->has_uvs == has_uvs) {
        return true;
    }
    mesh->material = *material;
    mesh->has_uvs = has_uvs;
    mesh->has_colors =
        !has_picture && (faces->has[PT_PLY_RED] || reader->vertex_element->has[PT_PLY_RED]);
    return pt_scene_begin_mesh(reader->scene, *mesh);
}

// `order` has the places of the face's corners in the row's lists, or is NULL for all in turn.
static bool add_face(Reader *reader, const PtPlyElement *faces, const size_t *order, size_t count) {
    bool has_own_uvs = faces->has[PT_PLY_CORNER_UVS] && reader->corner_uvs.count > 0;
    if (has_own_uvs && reader->corner_uvs.count != 2 * reader->indices.count) {
        return pt_scene_broken(reader->scene, "a face of %zu corners has %zu numbers for its UVs",
                               reader->indices.count, reader->corner_uvs.count);
    }
    PtFileCorner *corners = reader->corners = pt_grow(
        reader->scene->pool, reader->corners, &reader->corner_capacity, count, sizeof *corners);
    for (size_t i = 0; corners && i < count; i++) {
        size_t place = order ? order[i] : i;
        double index = reader->indices.items[place];
        if (!pt_is_index(index, reader->vertex_element->count)) {
            return pt_scene_broken(reader->scene, "a face uses vertex %.0f of only %zu", index,
                                   reader->vertex_element->count);
        }
        corners[i] = reader->vertices[(size_t)index];
        if (has_own_uvs) {
            const double *uv = &reader->corner_uvs.items[2 * place];
            corners[i].uv = vec2((float)uv[0], (float)uv[1]);
        }
        if (faces->has[PT_PLY_RED] && !reader->vertex_element->has[PT_PLY_RED]) {
            corners[i].color = row_color(reader, faces);
        }
    }
    return corners &&
           begin_mesh(reader, faces, has_own_uvs || reader->vertex_element->has[PT_PLY_U]) &&
           pt_scene_add_polygon(reader->scene, corners, count);
}

// In a list of triangle strips, -1 ends one and begins another.
static bool add_strips(Reader *reader, const PtPlyElement *strips) {
    bool ok = true;
    for (size_t i = 0, length = 0; ok && i < reader->indices.count; i++) {
        length = reader->indices.items[i] < 0 ? 0 : length + 1;
        if (length >= 3) {
            size_t swap = (length + 1) % 2;
            ok = add_face(reader, strips, (size_t[]){i - 2 + swap, i - 1 - swap, i}, 3);
        }
    }
    return ok;
}

static bool read_rows(Reader *reader, const PtPlyElement *element) {
    bool wants_faces = element->has[PT_PLY_INDICES] && reader->vertex_element;
    bool ok = true;
    for (size_t i = 0; ok && element->property_count > 0 && i < element->count; i++) {
        ok = read_row(reader, element);
        if (ok && wants_faces && pt_word_is(element->name, "face")) {
            ok = add_face(reader, element, NULL, reader->indices.count);
        } else if (ok && wants_faces && pt_word_is(element->name, "tristrips")) {
            ok = add_strips(reader, element);
        }
    }
    return ok;
}

bool pt_read_ply(PtFileScene *scene) {
    Reader reader = {scene, .words = {scene, scene->path, scene->bytes, .line = 1}};
    reader.header = pt_ply_read_header(&reader.words);
    PtWords starts[PT_PLY_MAX_ELEMENTS];
    bool ok = reader.header != NULL;
    for (int i = 0; ok && i < reader.header->element_count; i++) {
        const PtPlyElement *element = &reader.header->elements[i];
        starts[i] = reader.words;
        if (element->property_count > 0 && element->count > bytes_left(&reader)) {
            return fail_as_short(&reader);
        }
        if (pt_word_is(element->name, "material") && element->count > 0) {
            pt_scene_note(scene, "is shown without its list of materials");
        }
        if (!pt_word_is(element->name, "vertex") || reader.vertex_element) {
            ok = read_rows(&reader, element);
            continue;
        }
        ok = element->has[PT_PLY_X] && element->has[PT_PLY_Y]
                 ? read_vertices(&reader, element)
                 : pt_scene_broken(scene, "its vertices have no x and y");
        // Faces that came before their vertices are read again.
        PtWords after = reader.words;
        for (int k = 0; ok && k < i; k++) {
            reader.words = starts[k];
            ok = read_rows(&reader, &reader.header->elements[k]);
        }
        reader.words = after;
    }
    return ok;
}
