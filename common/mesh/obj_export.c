// Writes Wavefront OBJ. Nine significant digits are enough to give any float back exactly.
#include "common/base/c_locale.h"
#include "common/base/file.h"
#include "common/mesh/triangle.h"
#include "common/mesh/weld.h"
#include <pixeltwin/effects/mesh.h>

// Turns `weld` into the number of each vertex's `v` line, counting from 1 as OBJ does.
static void write_vertices(FILE *stream, const PtSurface *surface, PtVec3 origin, uint32_t *weld) {
    int digits = pt_largest_component(origin) > 0 ? 17 : 9; // for a double, or a float
    uint32_t line_count = 0;
    for (int i = 0; i < surface->vertex_count; i++) {
        PtVec3 position = surface->vertices[i].position;
        if ((int)weld[i] == i) {
            fprintf(stream, "v %.*g %.*g %.*g\n", digits, (double)origin.x + position.x, digits,
                    (double)origin.y + position.y, digits, (double)origin.z + position.z);
            weld[i] = ++line_count;
        } else {
            weld[i] = weld[weld[i]];
        }
    }
    bool any_uvs = false;
    for (int i = 0; i < surface->part_count; i++) {
        any_uvs = any_uvs || surface->parts[i].has_uvs;
    }
    for (int i = 0; any_uvs && i < surface->vertex_count; i++) {
        fprintf(stream, "vt %.9g %.9g\n", surface->vertices[i].uv.x, surface->vertices[i].uv.y);
    }
    for (int i = 0; i < surface->vertex_count; i++) {
        PtVec3 normal = surface->vertices[i].normal;
        fprintf(stream, "vn %.9g %.9g %.9g\n", normal.x, normal.y, normal.z);
    }
}

static void write_faces(FILE *stream, const PtSurface *surface, const PtPart *part,
                        const uint32_t *position_lines) {
    for (int i = 0; i < part->triangle_count; i++) {
        fputc('f', stream);
        for (int k = 0; k < 3; k++) {
            uint32_t index = surface->indices[(part->first_triangle + i) * 3 + k];
            if (part->has_uvs) {
                fprintf(stream, " %u/%u/%u", position_lines[index], index + 1, index + 1);
            } else {
                fprintf(stream, " %u//%u", position_lines[index], index + 1);
            }
        }
        fputc('\n', stream);
    }
}

bool pt_surface_save_obj_at(PtPool *pool, const PtSurface *surface, PtVec3 origin,
                            const char *path) {
    uint32_t *position_lines = pt_surface_weld(pool, surface);
    PtOutput *output = position_lines ? pt_output_open(pool, path) : NULL;
    if (output) {
        void *saved = pt_use_c_locale();
        write_vertices(output->stream, surface, origin, position_lines);
        pt_restore_locale(saved);
        for (int i = 0; i < surface->part_count; i++) {
            fprintf(output->stream, "o part_%d\n", i + 1);
            write_faces(output->stream, surface, &surface->parts[i], position_lines);
        }
    }
    pt_free(position_lines);
    return output && pt_output_commit(output);
}

bool pt_surface_save_obj(PtPool *pool, const PtSurface *surface, const char *path) {
    return pt_surface_save_obj_at(pool, surface, vec3(0), path);
}
