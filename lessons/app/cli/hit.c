// pixeltwin hit: the UV along a ray, from the triangles, and from a pick pass on each back end.
#include "common/base/file.h"
#include "common/maths/affine.h"
#include "common/mesh/bvh.h"
#include "common/mesh/triangle.h"
#include "lessons/app/commands.h"
#include <pixeltwin/effects.h>

enum { BY_RAY, BY_CPU, BY_GL, WAYS };
enum { MOST_NEIGHBOURS_TRIED = 4, FAR_DIGITS = 13 };

typedef struct {
    bool hit, has_uvs;
    double distance;
    PtPoint position;
    bool is_far; // so that floats will not do for its position
    vec2 uvs[WAYS];
    bool found[WAYS];
    float stepped_uv; // how far stepping off an edge moved the pick passes' UV
} Result;

// Far from the origin floats are coarser than the pick pass's pixel, so such a mesh is moved there.
// The difference of two floats within a factor of 2 is exact, so its shape stays the same.
static float exact_shift(float low, float high) {
    return (low > 0 && high <= 2 * low) || (high < 0 && low >= 2 * high) ? low : 0;
}

static vec3 move_to_origin(PtSurface *surface) {
    PtBounds box = pt_surface_bounds(surface);
    vec3 shift = vec3(exact_shift(box.low.x, box.high.x), exact_shift(box.low.y, box.high.y),
                      exact_shift(box.low.z, box.high.z));
    for (int i = 0; i < surface->vertex_count; i++) {
        surface->vertices[i].position = sub(surface->vertices[i].position, shift);
    }
    return shift;
}

// Floats cannot place a ray finely from far away, so it is first brought up to the mesh in doubles.
static bool approach(PtPool *pool, const double given[6], PtPoint shift, const PtPicker *picker,
                     PtRay *ray, double *skipped) {
    double size = hypot(hypot(given[3], given[4]), given[5]);
    if (size == 0) {
        pt_fail(pool, "the ray has no direction: DX, DY and DZ are all 0");
        return false;
    }
    const double along[3] = {given[3] / size, given[4] / size, given[5] / size};
    const double from[3] = {given[0] - shift.x, given[1] - shift.y, given[2] - shift.z};
    double to_centre = (picker->centre.x - from[0]) * along[0] +
                       (picker->centre.y - from[1]) * along[1] +
                       (picker->centre.z - from[2]) * along[2];
    *skipped = fmax(to_centre - picker->radius, 0);
    *ray = (PtRay){vec3(from[0] + *skipped * along[0], from[1] + *skipped * along[1],
                        from[2] + *skipped * along[2]),
                   vec3(along[0], along[1], along[2])};
    return true;
}

// A ray exactly on an edge belongs to both triangles, which at a seam have different UVs. So that
// all three ways take the same one, the pick pass aims a few subpixels inside it.
static PtRay step_off_edges(const PtPicker *picker, PtRay ray, PtRayHit hit) {
    const PtSurface *surface = picker->surface;
    float margin = picker->pixel_size / 64;

    // A corner's weight is the distance from the opposite edge, over the height above that edge.
    // Both are as the pick pass sees them, looking along the ray.
    PtFace face = pt_face(surface, hit.triangle);
    float doubled_area = 2 * face.area * fabsf(dot(face.normal, ray.direction));
    float least[3];
    for (int k = 0; k < 3; k++) {
        float base = length(cross(pt_edge(surface, 3 * hit.triangle + (k + 1) % 3), ray.direction));
        least[k] = fminf(margin * base / doubled_area, 1.0f / 3);
    }
    vec3 inside = max(hit.weights, vec3(least[0], least[1], least[2]));
    inside = scale(inside, 1 / (inside.x + inside.y + inside.z));
    vec3 shift = sub(pt_surface_at(surface, hit.triangle, inside).position,
                     pt_surface_at(surface, hit.triangle, hit.weights).position);

    // A ray that starts on the surface backs off, or the near plane might cut the surface away.
    float back = max(margin - hit.distance, 0);
    return (PtRay){sub(add(ray.origin, shift), scale(ray.direction, back)), ray.direction};
}

// At a fold or a corner, the step may bring a neighbour in front. That one touches the given ray
// too, so it becomes the hit.
static PtRay settle(const PtPicker *picker, const PtBvh *bvh, PtRay ray, PtRayHit *hit) {
    for (int attempt = 0; attempt < MOST_NEIGHBOURS_TRIED; attempt++) {
        PtRay stepped = step_off_edges(picker, ray, *hit);
        PtRayHit seen;
        if (!pt_bvh_trace(bvh, stepped, INFINITY, &seen) || seen.triangle == hit->triangle ||
            fabsf(seen.distance - hit->distance) > picker->pixel_size) {
            return stepped;
        }
        ray = stepped;
        *hit = seen;
    }
    return ray;
}

static bool pick(PtPool *pool, const PtPicker *picker, PtRay ray, PtBackend *backend, int way,
                 Result *result) {
    PtFrame *frame = backend ? pt_frame_create(pool) : NULL;
    if (!frame) {
        return false;
    }
    pt_picker_describe(picker, frame, ray);
    PtImage *image =
        pt_backend_run(backend, frame) ? pt_backend_read(backend, pool, picker->result, 0) : NULL;
    if (image) {
        result->uvs[way] = vec2(image->pixels[0], image->pixels[1]);
        result->found[way] = image->pixels[2] > 0;
    }
    return image != NULL;
}

static bool find_hit(PtPool *pool, const Options *options, Result *result) {
    PtMeshFile file = {options->words[0], options->up, .may_move_origin = true};
    PtSurface *surface = pt_mesh_file_surface(pool, &file);
    if (!surface) {
        return false;
    }
    PtPoint shift = pt_point_add(pt_point_of(file.origin), pt_point_of(move_to_origin(surface)), 1);
    result->is_far = pt_largest_component(file.origin) > 0;
    PtBvh *bvh = pt_bvh_create(pool, surface);
    PtPicker *picker = bvh ? pt_picker_create(pool, surface) : NULL;
    PtRay ray;
    PtRayHit hit;
    if (!picker || !approach(pool, options->ray, shift, picker, &ray, &result->distance)) {
        return false;
    }
    result->hit = pt_bvh_trace(bvh, ray, INFINITY, &hit);
    if (!result->hit) {
        return true;
    }
    result->distance += hit.distance;
    result->position = pt_point_add(
        shift, pt_point_of(pt_surface_at(surface, hit.triangle, hit.weights).position), 1);
    ray = settle(picker, bvh, ray, &hit);
    result->uvs[BY_RAY] = pt_surface_at(surface, hit.triangle, hit.weights).uv;
    PtRayHit seen;
    if (pt_bvh_trace(bvh, ray, INFINITY, &seen) && seen.triangle == hit.triangle) {
        result->stepped_uv =
            distance(pt_surface_at(surface, seen.triangle, seen.weights).uv, result->uvs[BY_RAY]);
    }
    result->has_uvs = result->found[BY_RAY] = pt_surface_part_of(surface, hit.triangle)->has_uvs;
    return !result->has_uvs ||
           (pick(pool, picker, ray, pt_cpu_backend(pool, &options->cpu), BY_CPU, result) &&
            pick(pool, picker, ray, pt_gl_backend(pool, &options->gl), BY_GL, result));
}

static bool ways_agree(const Result *result) {
    vec2 expected = result->uvs[BY_RAY];
    // The step counts twice: it is a few subpixels long, and snapping may add as much again.
    float tolerance = 1e-3f * max(length(expected), 1) + 2 * result->stepped_uv;
    for (int way = BY_CPU; result->has_uvs && way < WAYS; way++) {
        if (!result->found[way] || !(distance(result->uvs[way], expected) <= tolerance)) {
            return false;
        }
    }
    return true;
}

static json_t *uv_json(const Result *result, int way) {
    vec2 uv = result->uvs[way];
    return result->found[way] ? json_pack("[oo]", json_float(uv.x), json_float(uv.y)) : json_null();
}

static json_t *length_json(const Result *result, double length) {
    return result->is_far ? json_real(length) : json_float((float)length);
}

static json_t *result_json(const Result *result) {
    if (!result->hit) {
        return json_pack("{sb sn sn sn}", "hit", false, "distance", "position", "uv");
    }
    json_t *uv = result->has_uvs ? json_pack("{so so so}", "ray", uv_json(result, BY_RAY), "cpu",
                                             uv_json(result, BY_CPU), "gl", uv_json(result, BY_GL))
                                 : json_null();
    PtPoint position = result->position;
    return json_pack("{sb so s[ooo] so ss}", "hit", true, "distance",
                     length_json(result, result->distance), "position",
                     length_json(result, position.x), length_json(result, position.y),
                     length_json(result, position.z), "uv", uv, "v", "up");
}

static void print_result(const Result *result, const char *path) {
    if (!result->hit) {
        puts("The ray misses.");
        return;
    }
    int digits = result->is_far ? FAR_DIGITS : 7;
    printf("distance      %.*g\nposition      %.*g, %.*g, %.*g\n", digits, result->distance, digits,
           result->position.x, digits, result->position.y, digits, result->position.z);
    if (!result->has_uvs) {
        puts("uv            none: the mesh has no UVs there");
    }
    const char *const names[WAYS] = {"uv by ray", "uv by CPU", "uv by GL"};
    for (int way = 0; result->has_uvs && way < WAYS; way++) {
        printf(result->found[way] ? "%-13s %.6f, %.6f\n" : "%-13s none\n", names[way],
               result->uvs[way].x, result->uvs[way].y);
    }
    if (result->has_uvs) {
        bool is_gltf = pt_has_extension(path, ".gltf") || pt_has_extension(path, ".glb");
        printf("v runs up the picture, %s.\n",
               is_gltf ? "so it is 1 minus the glTF's own" : "as in the file");
    }
}

Status command_hit(PtPool *pool, const Options *options) {
    Result result = {0};
    if (!options->has_ray) {
        pt_fail(pool, "say which ray: --ray OX,OY,OZ,DX,DY,DZ");
    }
    if (pt_error(pool) || !find_hit(pool, options, &result)) {
        return TROUBLE;
    }
    if (options->json) {
        print_json_to_digits(pool, result_json(&result), FAR_DIGITS);
    } else {
        print_result(&result, options->words[0]);
    }
    if (!ways_agree(&result)) {
        fputs("The three ways do not agree. Do two surfaces meet or coincide there?\n", stderr);
        return MISMATCH;
    }
    return SUCCESS;
}
