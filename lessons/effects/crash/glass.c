#include "lessons/effects/crash/glass.h"

#include "common/base/pool.h"
#include "common/mesh/triangle.h"
#include "lessons/effects/crash/cracks.h"
#include "lessons/effects/crash/glass_internal.h"
#include "lessons/engine/render/scene_pass.h"
#include "shaders/glass/glass_shaders.h"
#include <pixeltwin/core/base.h>

static const float EDGES_APPEAR_S = 0.25f;

// Sums each triangle's step along u and along v, for the vertices' tangents and the pane's size.
static void measure(PtGlass *glass, const PtSurface *surface) {
    for (int corner = 0; corner < 3 * surface->triangle_count; corner += 3) {
        vec2 first = sub(pt_corner(surface, corner + 1)->uv, pt_corner(surface, corner)->uv);
        vec2 second = sub(pt_corner(surface, corner + 2)->uv, pt_corner(surface, corner + 1)->uv);
        vec3 along_u = sub(scale(pt_edge(surface, corner), second.y),
                           scale(pt_edge(surface, corner + 1), first.y));
        vec3 along_v = sub(scale(pt_edge(surface, corner + 1), first.x),
                           scale(pt_edge(surface, corner), second.x));
        glass->size_m = add(glass->size_m, vec2(length(along_u) / 2, length(along_v) / 2));
        for (int k = 0; k < 3; k++) {
            vec3 *tangent = &glass->internal->vertices[surface->indices[corner + k]].tangent;
            *tangent = add(*tangent, along_u);
        }
    }
}

PtMesh *pt_glass_mesh(PtGlass *glass, int vertex_count, const uint32_t *indices,
                      int triangle_count) {
    return pt_mesh_create(
        glass->internal->pool,
        &(PtMeshDesc){.name = "glass",
                      .layout = PT_LAYOUT(PtGlassVertex, position, normal, tangent, uv, piece),
                      .vertices = glass->internal->vertices,
                      .vertex_count = vertex_count,
                      .indices = indices,
                      .triangle_count = triangle_count});
}

PtGlass *pt_glass_create(PtPool *pool, const PtGlassDesc *desc) {
    const PtSurface *surface = desc->surface;
    if (!surface || !desc->cracks) {
        pt_fail(pool, "glass needs a surface, and cracks");
        return NULL;
    }
    PtPool *own = pt_pool_create(pool);
    PtGlassInternal *internal = own ? PT_NEW(own, PtGlassInternal, 1) : NULL;
    if (!internal) {
        return pt_pool_give(own, NULL);
    }
    *internal = (PtGlassInternal){.pool = own,
                                  .cracks = desc->cracks,
                                  .texels_per_m = desc->texels_per_m,
                                  .random.seed = desc->seed};
    PtGlass glass = {.pose = pt_identity(),
                     .reflectance = 0.1f,
                     .spread = 0.6f,
                     .facets = 1,
                     .internal = internal};
    internal->pass_name = pt_format(own, "cracks-%s", desc->name);
    internal->vertices = PT_NEW(own, PtGlassVertex, (size_t)surface->vertex_count);
    internal->rest = PT_NEW(own, vec3, (size_t)surface->vertex_count);
    internal->bones = pt_bones_create(own, 1);
    if (pt_error(own)) {
        return pt_pool_give(own, NULL);
    }
    measure(&glass, surface);
    internal->middle =
        surface->vertex_count ? surface->vertices[surface->vertex_count / 2].position : vec3(0);
    for (int i = 0; i < surface->vertex_count; i++) {
        const PtSurfaceVertex *given = &surface->vertices[i];
        vec3 tangent = pt_unit_or(internal->vertices[i].tangent, vec3(1, 0, 0));
        internal->vertices[i] =
            (PtGlassVertex){given->position, given->normal, tangent, given->uv, {0, 1}};
        internal->rest[i] = given->position;
    }
    if (!(min(glass.size_m.x, glass.size_m.y) > 0.001f)) {
        pt_fail(own, "glass '%s' has no UVs, or no area", desc->name);
        return pt_pool_give(own, NULL);
    }
    internal->mesh =
        pt_glass_mesh(&glass, surface->vertex_count, surface->indices, surface->triangle_count);
    return pt_pool_give(own, internal->mesh ? pt_copy(own, &glass, sizeof glass) : NULL);
}

// Goes to the nearest vertex, and the rest of the way along its tangents.
PtVec2 pt_glass_locate(const PtGlass *glass, PtVec3 point, float *distance_m) {
    vec3 own = pt_transform_point(pt_inverse(glass->pose), point);
    const PtGlassVertex *nearest = glass->internal->vertices;
    for (int i = 1; i < pt_mesh_desc(glass->internal->mesh)->vertex_count; i++) {
        bool is_nearer =
            distance(glass->internal->vertices[i].position, own) < distance(nearest->position, own);
        nearest = is_nearer ? &glass->internal->vertices[i] : nearest;
    }
    vec3 rest = sub(own, nearest->position);
    vec2 along_m =
        vec2(dot(rest, nearest->tangent), dot(rest, cross(nearest->normal, nearest->tangent)));
    if (distance_m) {
        *distance_m = length(rest);
    }
    return clamp(add(nearest->uv, divide(along_m, glass->size_m)), 0, 1);
}

static PtTexture *create_target(const PtGlass *glass, const char *name, PtFormat format) {
    vec2 size = clamp(scale(glass->size_m, glass->internal->texels_per_m), 16, 2048);
    return pt_texture_create(
        glass->internal->pool,
        &(PtTextureDesc){name, (int)size.x, (int)size.y, .format = format, .persistent = true});
}

void pt_glass_crack(PtGlass *glass, PtVec3 point, float radius_m) {
    if (!glass->crack_target) {
        glass->crack_target = create_target(glass, "cracks", PT_RGBA32F);
        glass->reveal_target = create_target(glass, "reveal", PT_R32F);
    }
    PtCrackUniforms *queue =
        pt_grow(glass->internal->pool, glass->internal->queue, &glass->internal->queue_capacity,
                glass->internal->queued + 1, sizeof *queue);
    glass->internal->queue = queue ? queue : glass->internal->queue;
    if (!queue || pt_error(glass->internal->pool)) {
        return;
    }
    const PtTextureDesc *target = pt_texture_desc(glass->crack_target);
    vec2 texels = vec2((float)target->width, (float)target->height);
    float turn_rad = pt_random(&glass->internal->random, 0, 2 * PT_PI);
    queue[glass->internal->queued++] = (PtCrackUniforms){
        .centre = mul(pt_glass_locate(glass, point, NULL), texels),
        .per_texel = scale(divide(glass->size_m, texels), 1 / max(radius_m, 0.001f)),
        .turn = {cosf(turn_rad), sinf(turn_rad)},
        .spread = clamp(glass->spread, 0.001f, 1)};
    glass->hit_count++;
}

void pt_glass_describe_stamps(PtGlass *glass, PtFrame *frame) {
    if (glass->internal->queued > 0) {
        pt_pass(frame, &(PtPass){.name = glass->internal->pass_name,
                                 .color = {{glass->crack_target, .load = PT_KEEP},
                                           {glass->reveal_target, .load = PT_KEEP}}});
    }
    for (const PtCrackUniforms *stamp = glass->internal->queue;
         stamp < glass->internal->queue + glass->internal->queued; stamp++) {
        vec2 reach = min(divide(vec2(1.0f), stamp->per_texel), vec2(4096.0f));
        vec2 low = max(sub(stamp->centre, reach), vec2(0.0f));
        pt_draw(frame, &(PtDraw){.shader = &pt_crack_shader,
                                 .uniforms = PT_BYTES(*stamp),
                                 .textures = {glass->internal->cracks->internal->brush},
                                 .scissor = {(int)low.x, (int)low.y, (int)(2 * reach.x) + 2,
                                             (int)(2 * reach.y) + 2},
                                 .blend = PT_BLEND_ADD});
    }
    glass->internal->queued = 0;
}

static bool holds(const PtGlass *glass, const PtGlassVertex *vertex) {
    return !glass->shards || !glass->shards[(int)vertex->piece.x].body;
}

float pt_glass_bend(PtGlass *glass, const PtDent *dent) {
    int count = pt_mesh_desc(glass->internal->mesh)->vertex_count;
    float farthest_m = 0;
    for (int i = 0; i < count; i++) {
        PtGlassVertex *vertex = &glass->internal->vertices[i];
        if (holds(glass, vertex)) {
            pt_dent_apply(dent, &vertex->position, &vertex->normal);
            vec3 level =
                sub(vertex->tangent, scale(vertex->normal, dot(vertex->tangent, vertex->normal)));
            vertex->tangent = pt_unit_or(level, vertex->tangent);
        }
        farthest_m = glass->shards
                         ? 0
                         : max(farthest_m, distance(vertex->position, glass->internal->rest[i]));
    }
    pt_mesh_update(glass->internal->mesh, 0, count, glass->internal->vertices);
    return farthest_m;
}

PtSurface *pt_glass_surface(PtPool *pool, const PtGlass *glass) {
    const PtMeshDesc *mesh = pt_mesh_desc(glass->internal->mesh);
    PtSurface *surface = pt_surface_create(pool, mesh->vertex_count, mesh->triangle_count);
    if (!surface) {
        return NULL;
    }
    for (int i = 0; i < mesh->vertex_count; i++) {
        const PtGlassVertex *own = &glass->internal->vertices[i];
        surface->vertices[i] =
            (PtSurfaceVertex){.position = own->position, .normal = own->normal, .uv = own->uv};
    }
    int count = 0;
    for (int corner = 0; corner < 3 * mesh->triangle_count; corner++) {
        if (holds(glass, &glass->internal->vertices[mesh->indices[corner]])) {
            surface->indices[count++] = mesh->indices[corner];
        }
    }
    surface->triangle_count = surface->parts[0].triangle_count = count / 3;
    return surface;
}

static void draw_entry(const PtEffectEntry *effect, PtFrame *frame, const PtScenePass *pass) {
    const PtGlass *glass = effect->object;
    for (int i = 0; i < glass->internal->bones->count; i++) {
        const PtShard *shard = glass->shards ? &glass->shards[i] : NULL;
        bool is_loose = shard && shard->body;
        pt_bones_set(glass->internal->bones, i,
                     is_loose ? pt_compose(pt_body_pose(shard->body), shard->to_body) : glass->pose,
                     is_loose ? min(shard->age_s / EDGES_APPEAR_S, 1) : 0);
    }
    pt_bones_upload(glass->internal->bones);
    const PtCracks *cracks = glass->internal->cracks;
    PtPaneUniforms uniforms = {
        .scene = pass->scene,
        .web_scale =
            scale(glass->size_m, 1 / max(PT_WEB_SIZE_M, max(glass->size_m.x, glass->size_m.y))),
        .reflectance = glass->reflectance,
        .facets = glass->facets,
        .rims = 0.5f * min(glass->internal->age_s / EDGES_APPEAR_S, 1),
        .daylight = pass->daylight};
    bool is_cracked = glass->crack_target != NULL;
    PtTexture *blank = cracks->internal->blank;
    pt_scene_pass_draw(pass, frame,
                       (PtDraw){.shader = &pt_pane_shader,
                                .uniforms = PT_BYTES(uniforms),
                                .mesh = glass->internal->mesh},
                       (PtNamedTexture[]){{"pieces", glass->internal->bones->texture},
                                          {"cracks", is_cracked ? glass->crack_target : blank},
                                          {"reveal", is_cracked ? glass->reveal_target : blank},
                                          {"web", cracks->web},
                                          {0}});
}

// The transform only tells the list where it is, for sorting.
void pt_set_add_glass(PtSet *set, const PtGlass *glass) {
    static const PtEffectType TYPE = {.draw = draw_entry, .is_transparent = true};
    if (glass) {
        PtMat4 middle = pt_compose(glass->pose, pt_translation(glass->internal->middle));
        pt_set_add(set, &(PtPlaced){.transform = middle, .effect = {&TYPE, .object = glass}});
    }
}
