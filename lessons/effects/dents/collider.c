#include "lessons/effects/dents/collider.h"

#include "common/maths/glsl.h"
#include "lessons/effects/dents/deformable.h"
#include "lessons/effects/dents/mask.h"
#include "lessons/effects/dents/paintable_mesh.h"
#include "shaders/dents/shape.h"

#include <string.h>

typedef struct {
    vec3 position, push;
    vec2 push_uv;
} Vertex;

PtCollider *pt_collider_create(PtPool *pool, const PtCanvas *canvas, PtBackend *private_backend) {
    PtCollider collider = {
        pool, private_backend, pt_frame_create(pool),
        pt_texture_create(pool, &(PtTextureDesc){"unused", .width = 1, .height = 1}),
        .surface = pt_surface_copy(pool, canvas->fine)};
    collider.bvh =
        collider.surface ? pt_bvh_copy(pool, canvas->internal->bvh, collider.surface) : NULL;
    return pt_error(pool) ? NULL : pt_copy(pool, &collider, sizeof collider);
}

void pt_collider_take_stamp(const PtDeformable *object) {
    PtCollider *collider = object->internal->collider;
    pt_frame_reset(collider->frame);
    pt_mask_describe_newest(object->dents, collider->frame, collider->is_stale);
    pt_backend_run(collider->backend, collider->frame);
    collider->depth = collider->has_dents ? collider->depth : pt_deformable_depth(object);
    collider->has_dents = true;
}

// Runs the vertex stage of the pass that is being described, and nothing more.
static PtCapture *capture(PtPool *pool, PtBackend *backend, PtFrame *frame) {
    return pt_frame_validate(frame)
               ? pt_backend_capture(backend, pool, pt_frame_pass(frame, 0)->draws)
               : NULL;
}

static PtFrame *begin_capture(const PtCollider *collider) {
    pt_frame_reset(collider->frame);
    pt_pass(collider->frame,
            &(PtPass){.name = "capture", .color[0] = {.texture = collider->unused}});
    return collider->frame;
}

static bool capture_whole(const PtDeformable *object, PtBackend *backend, PtSurface *surface) {
    const PtCollider *collider = object->internal->collider;
    pt_deformable_draw_shape(object, begin_capture(collider), pt_identity());
    PtCapture *moved = capture(collider->pool, backend, collider->frame);
    for (int i = 0; moved && i < moved->vertex_count; i++) {
        const float *varyings = moved->values + (size_t)i * moved->stride + 4;
        PtSurfaceVertex *vertex = &surface->vertices[moved->first_vertex + i];
        vertex->position = vec3(varyings[0], varyings[1], varyings[2]);
        vertex->normal = vec3(varyings[3], varyings[4], varyings[5]);
    }
    pt_free(moved);
    return moved != NULL;
}

PtSurface *pt_deformable_capture(const PtDeformable *object, PtBackend *backend, PtPool *pool) {
    PtSurface *surface = pt_surface_copy(pool, object->canvas->fine);
    return surface && capture_whole(object, backend, surface) ? surface : NULL;
}

// The vertices that read the mask in a stale tile.
static int *list_stale(PtPool *pool, const PtPatches *patches, const bool *is_stale, int *count) {
    size_t room = 0;
    for (int tile = 0; tile < PT_TILE_COUNT; tile++) {
        room += is_stale[tile]
                    ? (size_t)(patches->tile_starts[tile + 1] - patches->tile_starts[tile])
                    : 0;
    }
    int *stale = room > 0 ? PT_NEW(pool, int, room) : NULL;
    for (int tile = 0; stale && tile < PT_TILE_COUNT; tile++) {
        for (int i = patches->tile_starts[tile];
             is_stale[tile] && i < patches->tile_starts[tile + 1]; i++) {
            stale[(*count)++] = patches->vertices[i];
        }
    }
    return stale;
}

// The shadow's vertex shader moves them, as points.
static PtCapture *capture_some(PtPool *scratch, const PtDeformable *object, const int *numbers,
                               int count) {
    const PtCollider *collider = object->internal->collider;
    const PtCanvas *canvas = object->canvas;
    Vertex *vertices = PT_NEW(scratch, Vertex, (size_t)count);
    for (int i = 0; vertices && i < count; i++) {
        vertices[i] =
            (Vertex){canvas->fine->vertices[numbers[i]].position,
                     canvas->internal->pushes[numbers[i]], canvas->internal->push_uvs[numbers[i]]};
    }
    PtMesh *mesh =
        !vertices ? NULL
                  : pt_mesh_create(
                        scratch, &(PtMeshDesc){"stale", PT_LAYOUT(Vertex, position, push, push_uv),
                                               vertices, .vertex_count = count});
    PtDentMasks masks = pt_deformable_masks(object);
    PtShapeUniforms uniforms = {pt_identity(), masks.depth};
    pt_draw(begin_capture(collider), &(PtDraw){.shader = &pt_dented_caster_shader,
                                               .uniforms = PT_BYTES(uniforms),
                                               .textures = {masks.dents, masks.blows},
                                               .mesh = mesh,
                                               .primitive = PT_POINTS});
    return mesh ? capture(scratch, collider->backend, collider->frame) : NULL;
}

static void refresh(const PtDeformable *object, PtCollider *collider) {
    const PtCanvas *canvas = object->canvas;
    int count = 0;
    int *stale = list_stale(collider->pool, canvas->internal->patches, collider->is_stale, &count);
    PtPool *scratch = stale ? pt_pool_create(collider->pool) : NULL;
    const PtCapture *moved = scratch ? capture_some(scratch, object, stale, count) : NULL;
    PtBounds changed = {vec3(INFINITY), vec3(-INFINITY)}; // where those that moved lie at rest
    for (int i = 0; moved && i < count; i++) {
        const float *values = moved->values + (size_t)i * moved->stride;
        vec3 *position = &collider->surface->vertices[stale[i]].position;
        if (position->x != values[0] || position->y != values[1] || position->z != values[2]) {
            vec3 rest = canvas->fine->vertices[stale[i]].position;
            changed = (PtBounds){min(changed.low, rest), max(changed.high, rest)};
            *position = vec3(values[0], values[1], values[2]);
        }
    }
    pt_bvh_refit_within(collider->bvh, canvas->internal->bvh, changed);
    memset(collider->is_stale, false, sizeof collider->is_stale);
    pt_pool_destroy(scratch);
    pt_free(stale);
}

const PtCollider *pt_collider_of(const PtDeformable *object) {
    PtCollider *collider = object->internal->collider;
    if (object->internal->bones) { // which may have moved any of it
        capture_whole(object, collider->backend, collider->surface);
        pt_bvh_refit(collider->bvh);
    } else if (collider->has_dents) {
        if (pt_deformable_depth(object) != collider->depth) {
            collider->depth = pt_deformable_depth(object);
            memset(collider->is_stale, true, sizeof collider->is_stale);
        }
        refresh(object, collider);
    }
    return collider;
}
