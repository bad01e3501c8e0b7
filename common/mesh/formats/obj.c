// Reads Wavefront OBJ. A face may come before its vertices or its materials, so the text is gone
// through twice: first for those, and then for the faces.
#include "common/base/pool.h"
#include "common/mesh/formats/mtl.h"
#include "common/mesh/triangle.h"

#include <stdlib.h>
#include <string.h>

// The lists that a face's corner points into, in the order of "v/vt/vn", and the colours.
typedef enum List { POSITIONS, UVS, NORMALS, COLORS, LIST_COUNT } List;

static const struct {
    const char *keyword;
    int least_numbers;
} LISTS[COLORS] = {{"v", 3}, {"vt", 1}, {"vn", 3}};

typedef struct Reader {
    PtWords words;
    PtPoint *items[LIST_COUNT];
    size_t counts[LIST_COUNT], capacities[LIST_COUNT];
    double brightest; // of the colours, which some exporters give out of 255
    PtMtlLibrary library;

    // On the second way through.
    size_t counts_so_far[COLORS];
    PtFileMesh mesh;
    bool is_mesh_begun;
    PtFileCorner *corners;
    size_t corner_capacity;
} Reader;

static List list_of(PtWord keyword) {
    List list = POSITIONS;
    while (list < COLORS && !pt_word_is(keyword, LISTS[list].keyword)) {
        list++;
    }
    return list < COLORS ? list : LIST_COUNT;
}

// ---- Vertices

static bool store(Reader *reader, List list, size_t index, const double numbers[3]) {
    PtPoint *items = pt_grow(reader->words.scene->pool, reader->items[list],
                             &reader->capacities[list], index + 1, sizeof *items);
    if (items) {
        reader->items[list] = items;
        items[index] = (PtPoint){numbers[0], numbers[1], numbers[2]};
        reader->counts[list] = index + 1;
    }
    return items != NULL;
}

// Three more numbers after a position are its colour. One more is a weight, which only curves use.
static bool read_vertex(Reader *reader, PtWord keyword, List list) {
    double numbers[6] = {0};
    int count = 0;
    for (PtWord word; count < 6 && (word = pt_next_word(&reader->words)).length > 0; count++) {
        if (!pt_word_number(word, &numbers[count])) {
            return pt_fail_on_word(&reader->words, word, "is not a number");
        }
    }
    if (count < LISTS[list].least_numbers) {
        return pt_fail_on_word(&reader->words, keyword, "has too few numbers");
    }
    size_t index = reader->counts[list];
    if (list == POSITIONS && count == 6) {
        reader->brightest = fmax(fmax(reader->brightest, numbers[3]), fmax(numbers[4], numbers[5]));
        while (reader->counts[COLORS] < index &&
               store(reader, COLORS, reader->counts[COLORS], (double[]){255, 255, 255})) {
        }
        store(reader, COLORS, index, numbers + 3);
    }
    return store(reader, list, index, numbers);
}

static bool read_lists(Reader *reader) {
    PtWords *words = &reader->words;
    bool ok = true;
    do {
        PtWord keyword = pt_next_word(words);
        if (list_of(keyword) != LIST_COUNT) {
            ok = read_vertex(reader, keyword, list_of(keyword));
        } else if (pt_word_is(keyword, "mtllib")) {
            const char *names = pt_rest_of_line(words);
            ok = names && (!*names || pt_mtl_read(words->scene, &reader->library, names));
        } else if (pt_word_is(keyword, "surf")) {
            pt_scene_note(words->scene, "is shown without its free-form surfaces");
        }
    } while (ok && pt_next_line(words));
    return ok;
}

// ---- Faces

static void fill_in(const Reader *reader, List list, size_t index, PtFileCorner *corner) {
    vec3 item = pt_point_rounded(reader->items[list][index]);
    if (list == UVS) {
        corner->uv = xy(item);
    } else if (list == NORMALS) {
        corner->normal = item;
    } else {
        vec3 levels = index < reader->counts[COLORS]
                          ? pt_point_rounded(reader->items[COLORS][index])
                          : vec3(255);
        corner->point = (uint32_t)index;
        corner->color =
            reader->counts[COLORS] == 0
                ? vec4(1)
                : vec4(pt_linear_from_srgb(scale(levels, reader->brightest > 2 ? 1.0f / 255 : 1)),
                       1);
    }
}

// Returns a bit for each list that the corner points into, or 0 if it is no corner.
static unsigned read_corner(const Reader *reader, PtWord word, PtFileCorner *corner) {
    unsigned form = 0;
    const char *at = word.start;
    for (List list = 0; list < COLORS && at < word.start + word.length; list++) {
        char *end = (char *)at;
        long long number = *at == '/' ? 0 : strtoll(at, &end, 10);
        long long index = number < 0 ? (long long)reader->counts_so_far[list] + number : number - 1;
        // Some exporters write "1/1/1" even when they leave out all UVs or all normals.
        bool is_given = *at != '/' && (list == POSITIONS || reader->counts[list] > 0);
        if (is_given && index < 0) {
            return 0;
        }
        if (is_given && (size_t)index >= reader->counts[list]) {
            return pt_scene_broken(reader->words.scene, "line %d: a face uses %s %lld of only %zu",
                                   reader->words.line, LISTS[list].keyword, number,
                                   reader->counts[list]);
        }
        if (is_given) {
            fill_in(reader, list, (size_t)index, corner);
            form |= 1u << list;
        }
        at = end + (*end == '/');
    }
    return at == word.start + word.length && (form & 1u << POSITIONS) ? form : 0;
}

static bool begin_mesh(Reader *reader, bool has_uvs) {
    PtFileScene *scene = reader->words.scene;
    PtFileMesh *mesh = &reader->mesh;
    if (reader->is_mesh_begun && has_uvs == mesh->has_uvs) {
        return true;
    }
    bool has_colors = reader->counts[COLORS] > 0;
    mesh->material =
        mesh->material ? mesh->material : pt_mtl_find(scene, &reader->library, NULL, has_colors);
    mesh->has_uvs = has_uvs;
    // Scanners write the same colours twice, in the vertices and in a picture.
    mesh->has_colors = has_colors && mesh->material && !(has_uvs && mesh->material->picture.path);
    reader->is_mesh_begun = true;
    return pt_scene_begin_mesh(scene, *mesh);
}

static bool read_face(Reader *reader, PtWord keyword) {
    PtWords *words = &reader->words;
    unsigned first_form = 0;
    size_t count = 0;
    for (PtWord word = pt_next_word(words); word.length > 0; word = pt_next_word(words)) {
        PtFileCorner corner = {0};
        unsigned form = read_corner(reader, word, &corner);
        first_form = count == 0 ? form : first_form;
        if (form == 0 || form != first_form) {
            return pt_fail_on_word(words, word,
                                   form ? "is unlike the face's first corner" : "names no vertex");
        }
        reader->corners = pt_grow(words->scene->pool, reader->corners, &reader->corner_capacity,
                                  count + 1, sizeof corner);
        if (!reader->corners) {
            return false;
        }
        reader->corners[count++] = corner;
    }
    if (count < 3) {
        // Some exporters write loose edges as faces, but they do finish the line.
        return *words->at || pt_fail_on_word(words, keyword, "has too few corners");
    }
    return begin_mesh(reader, first_form & 1u << UVS) &&
           pt_scene_add_polygon(words->scene, reader->corners, count);
}

static bool read_name(Reader *reader, PtWord keyword) {
    const char *name = pt_rest_of_line(&reader->words);
    if (pt_word_is(keyword, "o")) {
        reader->mesh.name = (PtObjectName){.object = name};
    } else if (pt_word_is(keyword, "g")) {
        reader->mesh.name.group = name;
    } else if (name) {
        reader->mesh.material = pt_mtl_find(reader->words.scene, &reader->library,
                                            *name ? name : NULL, reader->counts[COLORS] > 0);
    }
    reader->is_mesh_begun = false;
    return name != NULL;
}

static bool read_faces(Reader *reader) {
    bool ok = true;
    do {
        PtWord keyword = pt_next_word(&reader->words);
        if (pt_word_is(keyword, "f")) {
            ok = read_face(reader, keyword);
        } else if (pt_word_is(keyword, "o") || pt_word_is(keyword, "g") ||
                   pt_word_is(keyword, "usemtl")) {
            ok = read_name(reader, keyword);
        } else if (list_of(keyword) != LIST_COUNT) {
            reader->counts_so_far[list_of(keyword)]++;
        }
    } while (ok && pt_next_line(&reader->words));
    return ok;
}

bool pt_read_obj(PtFileScene *scene) {
    if (strlen(scene->bytes) + 1 < scene->size) {
        return pt_fail(scene->pool, "%s is not OBJ text: it holds zero bytes", scene->path);
    }
    const PtWords start = {scene, scene->path, scene->bytes, .line = 1};
    Reader reader = {.words = start};
    PtFileGeometry *geometry =
        read_lists(&reader) ? pt_scene_add_geometry(scene, reader.counts[POSITIONS]) : NULL;
    if (!geometry) {
        return false;
    }
    for (size_t i = 0; i < geometry->point_count; i++) {
        geometry->points[i] = reader.items[POSITIONS][i];
    }
    reader.words = start;
    reader.mesh.geometry = geometry;
    bool ok = read_faces(&reader);
    for (List list = 0; list < LIST_COUNT; list++) {
        pt_free(reader.items[list]);
    }
    return ok;
}
