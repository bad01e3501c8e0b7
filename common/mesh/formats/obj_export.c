// Writes Wavefront OBJ. Nine significant digits are enough to give any float back exactly.
#include "common/base/c_locale.h"
#include "common/image/srgb.h"
#include "common/mesh/formats/mtl_export.h"
#include "common/mesh/key_table.h"
#include "common/mesh/surface.h"
#include "common/mesh/triangle.h"

#include <string.h>

typedef struct {
    PtPool *pool;
    FILE *stream;
    const PtSurface *surface;
    const PtSurfaceVertex *vertices; // with the UVs and the colours that are to be written
    bool has_uvs, has_colors;
    uint32_t *position_lines; // for each vertex, counting from 1 as OBJ does
} Writer;

static bool prepare_vertices(Writer *writer) {
    const PtSurface *surface = writer->surface;
    PtSurfaceVertex *vertices =
        pt_copy(writer->pool, surface->vertices, (size_t)surface->vertex_count * sizeof *vertices);
    for (const PtPart *part = surface->parts;
         vertices && part < surface->parts + surface->part_count; part++) {
        writer->has_uvs |= part->has_uvs;
        writer->has_colors |= part->has_colors;
        for (int i = 0; i < 3 * part->triangle_count; i++) {
            uint32_t index = surface->indices[3 * part->first_triangle + i];
            vec2 uv = surface->vertices[index].uv;
            vertices[index].uv = pt_mtl_bakes_uvs(part) ? pt_picture_uv(part, uv) : uv;
            vertices[index].color = part->has_colors ? vertices[index].color : vec4(1);
        }
    }
    writer->vertices = vertices;
    return vertices != NULL;
}

// A colour is on the position's line, so only vertices of one colour can share it.
static bool write_positions(Writer *writer, PtVec3 origin) {
    size_t count = (size_t)writer->surface->vertex_count;
    int digits = pt_largest_component(origin) > 0 ? 17 : 9; // for a double, or a float
    PtKeyTable *lines = pt_key_table_create(writer->pool, sizeof(vec3[2]), count);
    writer->position_lines = lines ? PT_NEW(writer->pool, uint32_t, count) : NULL;
    for (size_t i = 0; writer->position_lines && i < count; i++) {
        vec3 position = add(writer->vertices[i].position, vec3(0)); // -0 becomes +0
        vec3 color = writer->has_colors ? xyz(writer->vertices[i].color) : vec3(1);
        int known = lines->count;
        writer->position_lines[i] =
            (uint32_t)pt_key_table_add(lines, (vec3[]){position, color}) + 1;
        if (lines->count == known) {
            continue;
        }
        fprintf(writer->stream, "v %.*g %.*g %.*g", digits, (double)origin.x + position.x, digits,
                (double)origin.y + position.y, digits, (double)origin.z + position.z);
        if (writer->has_colors) {
            fprintf(writer->stream, " %.6g %.6g %.6g", pt_linear_to_srgb(color.x),
                    pt_linear_to_srgb(color.y), pt_linear_to_srgb(color.z));
        }
        fputc('\n', writer->stream);
    }
    return writer->position_lines != NULL;
}

static void write_uvs_and_normals(const Writer *writer) {
    const PtSurfaceVertex *end = writer->vertices + writer->surface->vertex_count;
    for (const PtSurfaceVertex *vertex = writer->vertices; writer->has_uvs && vertex < end;
         vertex++) {
        fprintf(writer->stream, "vt %.9g %.9g\n", vertex->uv.x, vertex->uv.y);
    }
    for (const PtSurfaceVertex *vertex = writer->vertices; vertex < end; vertex++) {
        fprintf(writer->stream, "vn %.9g %.9g %.9g\n", vertex->normal.x, vertex->normal.y,
                vertex->normal.z);
    }
}

static PtObjectName name_of(const PtSurface *surface, int triangle) {
    int object = pt_corner(surface, 3 * triangle)->object;
    return object >= 0 && object < surface->object_count ? surface->object_names[object]
                                                         : (PtObjectName){0};
}

// Returns whether a new object or group begins at this triangle.
static bool write_names(const Writer *writer, int part_number, int triangle) {
    const PtSurface *surface = writer->surface;
    PtObjectName name = name_of(surface, triangle);
    PtObjectName last = triangle > 0 ? name_of(surface, triangle - 1) : (PtObjectName){0};
    bool begins_part = triangle == surface->parts[part_number].first_triangle;
    if (name.object == last.object && name.group == last.group &&
        (name.object || name.group || !begins_part)) {
        return false;
    }
    const char *object = pt_obj_name(writer->pool, name.object);
    const char *group = pt_obj_name(writer->pool, name.group);
    bool is_same_object = name.object && last.object && strcmp(name.object, last.object) == 0;
    if (object && !(group && is_same_object)) {
        fprintf(writer->stream, "o %s\n", object);
    }
    if (group) {
        fprintf(writer->stream, "g %s\n", group);
    } else if (!object) {
        fprintf(writer->stream, "o part_%d\n", part_number + 1);
    }
    return true;
}

static void write_part(const Writer *writer, int number, const char *material) {
    const PtPart *part = &writer->surface->parts[number];
    for (int i = part->first_triangle; i < part->first_triangle + part->triangle_count; i++) {
        if ((write_names(writer, number, i) || i == part->first_triangle) && material) {
            fprintf(writer->stream, "usemtl %s\n", material);
        }
        fputc('f', writer->stream);
        for (int k = 0; k < 3; k++) {
            uint32_t index = writer->surface->indices[3 * i + k];
            uint32_t line = writer->position_lines[index];
            if (part->has_uvs) {
                fprintf(writer->stream, " %u/%u/%u", line, index + 1, index + 1);
            } else {
                fprintf(writer->stream, " %u//%u", line, index + 1);
            }
        }
        fputc('\n', writer->stream);
    }
}

// No file takes its name until all have been written.
static bool write_files(PtPool *pool, const PtSurface *surface, PtVec3 origin, const char *path) {
    PtOutput *output = pt_output_open(pool, path);
    Writer writer = {pool, output ? output->stream : NULL, .surface = surface};
    PtMtlExport materials = {0};
    // A device or a pipe has no folder for the rest.
    if (!output || !prepare_vertices(&writer) ||
        (output->temporary_path && !pt_mtl_export(pool, surface, path, &materials))) {
        return false;
    }
    if (materials.file_name) {
        fprintf(writer.stream, "mtllib %s\n", materials.file_name);
    }
    if (!write_positions(&writer, origin)) {
        return false;
    }
    write_uvs_and_normals(&writer);
    for (int i = 0; i < surface->part_count; i++) {
        write_part(&writer, i, materials.file_name ? materials.names[i] : NULL);
    }
    bool ok = !pt_error(pool) && pt_output_flush(output);
    for (size_t i = 0; ok && i < materials.output_count; i++) {
        ok = pt_output_flush(materials.outputs[i]);
    }
    for (size_t i = 0; ok && i < materials.output_count; i++) {
        ok = pt_output_commit(materials.outputs[i]);
    }
    return ok && pt_output_commit(output);
}

bool pt_surface_save_obj_at(PtPool *pool, const PtSurface *surface, PtVec3 origin,
                            const char *path) {
    PtPool *scratch = pt_pool_create(pool);
    void *saved = pt_use_c_locale();
    bool ok = scratch && write_files(scratch, surface, origin, path);
    pt_restore_locale(saved);
    pt_pool_destroy(scratch);
    return ok;
}

bool pt_surface_save_obj(PtPool *pool, const PtSurface *surface, const char *path) {
    return pt_surface_save_obj_at(pool, surface, vec3(0), path);
}
