#include "common/mesh/import/file_scene.h"

#include "common/base/c_locale.h"
#include "common/base/pool.h"
#include "common/image/srgb.h"
#include "common/maths/glsl.h"

#include <string.h>

enum { LONGEST_MESSAGE = 1024 };

// What a message quotes from a file may be anything, but it must stay one line.
static void write_line(char line[LONGEST_MESSAGE], const char *format, va_list arguments) {
    pt_vsnprintf(line, LONGEST_MESSAGE, format, arguments);
    for (char *at = line; *at; at++) {
        *at = (unsigned char)*at < ' ' ? '?' : *at;
    }
}

bool pt_scene_broken(const PtFileScene *scene, const char *format, ...) {
    char cause[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    write_line(cause, format, arguments);
    va_end(arguments);
    return pt_fail(scene->pool, "%s is broken (%s)", scene->path, cause);
}

void pt_scene_note(PtFileScene *scene, const char *format, ...) {
    char trouble[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    write_line(trouble, format, arguments);
    va_end(arguments);
    scene->note = scene->note ? scene->note : pt_format(scene->pool, "%s %s", scene->path, trouble);
}

bool pt_scene_do_without(PtFileScene *scene, const char *what) {
    if (pt_is_out_of_memory(scene->pool)) {
        return false;
    }
    pt_scene_note(scene, "is shown without %s: %s", what, pt_error(scene->pool));
    pt_clear_error(scene->pool);
    return true;
}

PtFileGeometry *pt_scene_add_geometry(PtFileScene *scene, size_t point_count) {
    if (point_count > PT_MAX_POINTS - scene->point_count) {
        pt_fail(scene->pool, "%s has more than the limit of %d vertices", scene->path,
                PT_MAX_POINTS);
        return NULL;
    }
    scene->point_count += point_count;
    PtFileGeometry geometry = {.node = PT_NO_NODE,
                               .offset = pt_affine_identity(),
                               .points = PT_NEW(scene->pool, PtPoint, point_count),
                               .point_count = point_count};
    return geometry.points ? pt_copy(scene->pool, &geometry, sizeof geometry) : NULL;
}

bool pt_scene_add_weight(PtFileScene *scene, PtFileGeometry *geometry, size_t point, int joint,
                         double weight) {
    if (!(weight > 1e-30 && weight < 1e30)) {
        return true;
    }
    if (!geometry->first_weights) {
        geometry->first_weights = PT_NEW(scene->pool, uint32_t, geometry->point_count);
    }
    PtFileWeight *weights = pt_grow(scene->pool, geometry->weights, &geometry->weight_capacity,
                                    geometry->weight_count + 1, sizeof *weights);
    if (!weights || !geometry->first_weights) {
        return false;
    }
    geometry->weights = weights;
    weights[geometry->weight_count++] =
        (PtFileWeight){joint, (float)weight, geometry->first_weights[point]};
    geometry->first_weights[point] = (uint32_t)geometry->weight_count;
    return true;
}

bool pt_scene_begin_mesh(PtFileScene *scene, PtFileMesh mesh) {
    bool last_is_empty =
        scene->mesh_count > 0 && scene->meshes[scene->mesh_count - 1].triangle_count == 0;
    scene->mesh_count -= last_is_empty;
    PtFileMesh *meshes = pt_grow(scene->pool, scene->meshes, &scene->mesh_capacity,
                                 scene->mesh_count + 1, sizeof mesh);
    if (meshes) {
        mesh.first_triangle = scene->triangle_count;
        mesh.triangle_count = 0;
        scene->meshes = meshes;
        meshes[scene->mesh_count++] = mesh;
    }
    return !pt_error(scene->pool);
}

bool pt_scene_has_room(const PtFileScene *scene, double triangle_count) {
    return triangle_count <= PT_MAX_TRIANGLES - scene->triangle_count ||
           pt_fail(scene->pool, "%s has more than the limit of %d triangles", scene->path,
                   PT_MAX_TRIANGLES);
}

PtFileMaterial *pt_scene_add_material(PtFileScene *scene, const char *name) {
    PtFileMaterial material = {.look = {.base_color = vec3(1), .material_name = name}};
    return pt_copy(scene->pool, &material, sizeof material);
}

PtVec3 pt_linear_from_srgb(PtVec3 color) {
    color = pt_is_finite(color) ? clamp(color, 0, 1) : vec3(1);
    return vec3(pt_srgb_to_linear(color.x), pt_srgb_to_linear(color.y), pt_srgb_to_linear(color.z));
}
