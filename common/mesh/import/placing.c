// Takes a file's points to the world: through their morph targets, then their bones or their nodes,
// then the turn that puts y up. All of it is in doubles, which are rounded once, at the end.
#include "common/mesh/import/import.h"
#include "common/mesh/triangle.h"

#include <string.h>

// In the mesh's own sizes. Nearer than this, floats divide it into 100,000 steps or more.
enum { FAR = 64 };

// ---- Nodes

static bool check_up(const PtFileScene *scene, PtUpAxis up) {
    for (PtUpAxis stated = PT_UP_X; scene->states_up && up && stated < PT_UP_AXIS_COUNT; stated++) {
        PtMat4 turn = pt_up_axis_rotation(stated);
        PtPoint axis = {turn.x.y, turn.y.y, turn.z.y};
        if (stated != up && pt_affine_direction(scene->to_y_up, axis).y > 0.5) {
            return pt_fail(scene->pool, "%s states that %s is up, so it cannot be given %s",
                           scene->path, pt_up_axis_name(stated), pt_up_axis_name(up));
        }
    }
    return true;
}

static bool check_depths(const PtFileScene *scene) {
    for (int i = 0; i < scene->node_count; i++) {
        int depth = 0;
        for (int node = i; node != PT_NO_NODE; node = scene->nodes[node].parent) {
            if (++depth > PT_MAX_NODE_DEPTH) {
                return pt_scene_broken(scene, "its nodes are recursive, or over %d deep",
                                       PT_MAX_NODE_DEPTH);
            }
        }
    }
    return true;
}

bool pt_poser_start(PtPoser *poser, const PtFileScene *scene, PtUpAxis up) {
    PtAffine given = pt_affine_of_matrix(pt_up_axis_rotation(up));
    *poser = (PtPoser){.scene = scene,
                       .root = scene->states_up ? scene->to_y_up : given,
                       .worlds = PT_NEW(scene->pool, PtAffine, (size_t)scene->node_count),
                       .is_known = PT_NEW(scene->pool, bool, (size_t)scene->node_count)};
    return poser->worlds && poser->is_known && check_up(scene, up) && check_depths(scene);
}

void pt_poser_seek(PtPoser *poser, double time_s) {
    poser->is_animated = poser->scene->animation.curves != NULL;
    poser->time_s = time_s;
    memset(poser->is_known, 0, (size_t)poser->scene->node_count * sizeof *poser->is_known);
}

PtAffine pt_poser_world(PtPoser *poser, int node) {
    if (node == PT_NO_NODE) {
        return poser->root;
    }
    if (!poser->is_known[node]) {
        const PtFileAnimation *animation = &poser->scene->animation;
        const PtFileNode *own = &poser->scene->nodes[node];
        PtAffine local = poser->is_animated
                             ? animation->local_at(animation->curves, node, poser->time_s)
                             : own->local;
        poser->worlds[node] = pt_affine_compose(pt_poser_world(poser, own->parent), local);
        poser->is_known[node] = true;
    }
    return poser->worlds[node];
}

PtAffine pt_poser_joint(PtPoser *poser, const PtFileGeometry *geometry, int joint) {
    return joint < 0 ? pt_affine_compose(pt_poser_world(poser, geometry->node), geometry->offset)
                     : pt_affine_compose(pt_poser_world(poser, geometry->joints[joint].node),
                                         geometry->joints[joint].inverse_bind);
}

// ---- Points

PtAffine pt_import_placement(PtImport *import, const PtFileGeometry *geometry, uint32_t point) {
    if (!geometry->first_weights || import->keeps_bind_pose) {
        return pt_poser_joint(&import->poser, geometry, geometry->first_weights ? 0 : -1);
    }
    PtAffine sum = {0};
    double total = 0;
    for (uint32_t link = geometry->first_weights[point]; link > 0;) {
        const PtFileWeight *weight = &geometry->weights[link - 1];
        sum = pt_affine_add(sum, pt_poser_joint(&import->poser, geometry, weight->joint),
                            weight->weight);
        total += weight->weight;
        link = weight->next;
    }
    return total > 0 ? pt_affine_add((PtAffine){0}, sum, 1 / total)
                     : pt_poser_joint(&import->poser, geometry, -1);
}

static PtPoint morphed(const PtFileGeometry *geometry, uint32_t index, vec3 *normal) {
    PtPoint point = geometry->points[index];
    bool has_normal = length(*normal) > 0;
    for (int i = 0; i < geometry->morph_count; i++) {
        const PtFileMorph *morph = &geometry->morphs[i];
        if (morph->weight != 0 && morph->positions) {
            point = pt_point_add(point, pt_point_of(morph->positions[index]), morph->weight);
        }
        if (morph->weight != 0 && morph->normals && has_normal) {
            *normal = add(*normal, scale(morph->normals[index], (float)morph->weight));
        }
    }
    return point;
}

// A transform that mirrors would turn the triangle's back out, so its winding is reversed.
static void place_triangle(PtImport *import, size_t mesh_number, int triangle, PtSurface *corners,
                           PtPoint *positions) {
    const PtFileMesh *mesh = &import->scene.meshes[mesh_number];
    bool mirrors = false;
    for (int k = 0; k < 3; k++) {
        int index = 3 * triangle + k;
        PtFileCorner corner = import->scene.corners[index];
        PtAffine placement = pt_import_placement(import, mesh->geometry, corner.point);
        mirrors = k == 0 ? pt_affine_determinant(placement) < 0 : mirrors;
        positions[index] =
            pt_affine_point(placement, morphed(mesh->geometry, corner.point, &corner.normal));
        bool has_color = mesh->has_colors && pt_is_finite(xyz(corner.color)) && corner.color.w >= 0;
        corners->vertices[index] =
            (PtSurfaceVertex){.normal = pt_affine_normal(placement, corner.normal),
                              .uv = pt_is_finite(vec3(corner.uv, 0)) ? corner.uv : vec2(0),
                              .color = has_color ? clamp(corner.color, 0, 1) : vec4(1)};
        corners->indices[3 * triangle + (mirrors ? (3 - k) % 3 : k)] = (uint32_t)index;
        if (import->sources) {
            import->sources[index] = (PtImportSource){(uint32_t)mesh_number, corner.point};
        }
    }
}

// The middle of the positions, if floats are too coarse there for their size. Otherwise zero.
static vec3 far_origin(const PtPoint *positions, int count) {
    PtPoint low = positions[0];
    PtPoint high = low;
    for (const PtPoint *at = positions; at < positions + count; at++) {
        low = (PtPoint){fmin(low.x, at->x), fmin(low.y, at->y), fmin(low.z, at->z)};
        high = (PtPoint){fmax(high.x, at->x), fmax(high.y, at->y), fmax(high.z, at->z)};
    }
    PtPoint size = pt_point_add(high, low, -1);
    vec3 middle = pt_point_rounded(pt_point_add(low, size, 0.5));
    bool is_far = pt_largest_component(middle) > FAR * pt_largest_component(pt_point_rounded(size));
    return pt_is_finite(middle) && is_far ? middle : vec3(0);
}

static void flatten(const PtFileMesh *mesh, PtSurface *corners) {
    for (int i = mesh->first_triangle; i < mesh->first_triangle + mesh->triangle_count; i++) {
        for (int k = 0; k < 3; k++) {
            vec3 *normal = &corners->vertices[3 * i + k].normal;
            *normal = length(*normal) > 0 ? *normal : pt_face(corners, i).normal;
        }
    }
}

bool pt_import_place(PtImport *import, PtSurface *corners) {
    const PtFileScene *scene = &import->scene;
    PtPoint *positions = PT_NEW(scene->pool, PtPoint, (size_t)corners->vertex_count);
    if (!positions) {
        return false;
    }
    for (size_t i = 0; i < scene->mesh_count; i++) {
        for (int k = 0; k < scene->meshes[i].triangle_count; k++) {
            place_triangle(import, i, scene->meshes[i].first_triangle + k, corners, positions);
        }
    }
    PtMeshFile *file = import->file;
    file->origin = file->may_move_origin ? far_origin(positions, corners->vertex_count) : vec3(0);
    for (int i = 0; i < corners->vertex_count; i++) {
        corners->vertices[i].position =
            pt_point_rounded(pt_point_add(positions[i], pt_point_of(file->origin), -1));
        if (!pt_is_finite(corners->vertices[i].position)) {
            return pt_fail(scene->pool, "%s has a position that is not finite, in triangle %d",
                           scene->path, i / 3 + 1);
        }
    }
    pt_free(positions);
    for (size_t i = 0; i < scene->mesh_count; i++) {
        if (scene->meshes[i].is_flat) {
            flatten(&scene->meshes[i], corners);
        }
    }
    return true;
}
