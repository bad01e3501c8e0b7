// Morph targets. <pixeltwin/effects/crash.h> declares what is here.
#include <pixeltwin/effects/crash.h>

#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "lessons/effects/crash/bending.h"
#include "shaders/gbuffer/gbuffer_shaders.h"
#include <pixeltwin/core/base.h>

typedef struct PtMorphInternal {
    PtTexture *offsets;
    float farthest_m[PT_MAX_MORPH_TARGETS];
} PtMorphInternal;

static const PtMorphOffset *offsets_of(const PtPuppet *puppet, int target) {
    return puppet->offsets + (size_t)target * (size_t)puppet->surface->vertex_count;
}

static PtTexture *upload_offsets(PtPool *pool, const PtPuppet *puppet) {
    int count = puppet->surface->vertex_count;
    PtTextureDesc desc = {.name = "offsets",
                          .width = 2 * PT_MORPH_VERTICES_IN_A_ROW,
                          .height = (count - 1) / PT_MORPH_VERTICES_IN_A_ROW + 1,
                          .layers = puppet->target_count,
                          .format = PT_RGBA32F,
                          .filter = PT_NEAREST};
    size_t layer_size = (size_t)desc.width * (size_t)desc.height;
    vec4 *texels = PT_NEW(pool, vec4, layer_size * (size_t)desc.layers);
    for (int target = 0; texels && target < desc.layers; target++) {
        for (int i = 0; i < count; i++) {
            texels[target * layer_size + 2 * i] = vec4(offsets_of(puppet, target)[i].position, 0);
            texels[target * layer_size + 2 * i + 1] = vec4(offsets_of(puppet, target)[i].normal, 0);
        }
    }
    desc.pixels = texels;
    PtTexture *texture = texels ? pt_texture_create(pool, &desc) : NULL;
    pt_free(texels);
    return texture;
}

// Its box holds all that it moves by at least a tenth of the most, before and after.
static void measure_target(PtMorph *morph, int target) {
    const PtSurface *surface = morph->puppet->surface;
    const PtMorphOffset *offsets = offsets_of(morph->puppet, target);
    for (int i = 0; i < surface->vertex_count; i++) {
        morph->internal->farthest_m[target] =
            max(morph->internal->farthest_m[target], length(offsets[i].position));
    }
    PtBounds bounds = {vec3(INFINITY), vec3(-INFINITY)};
    vec3 margin = vec3(0.1f * morph->model->radius_m);
    for (int i = 0; i < surface->vertex_count; i++) {
        vec3 before = surface->vertices[i].position;
        vec3 after = add(before, offsets[i].position);
        if (distance(before, after) > 0.1f * morph->internal->farthest_m[target]) {
            bounds.low = min(bounds.low, sub(min(before, after), margin));
            bounds.high = max(bounds.high, add(max(before, after), margin));
        }
    }
    morph->boxes[target] = (PtHitBox){bounds, .links = {{target, 1}}};
}

PtMorph *pt_morph_create(PtPool *pool, const PtPuppet *puppet, float gloss) {
    if (!puppet || puppet->target_count < 1 || puppet->target_count > PT_MAX_MORPH_TARGETS) {
        pt_fail(pool, "a morph needs 1 to %d targets", PT_MAX_MORPH_TARGETS);
        return NULL;
    }
    PtPool *own = pt_pool_create(pool);
    PtMorphInternal *internal = own ? PT_NEW(own, PtMorphInternal, 1) : NULL;
    if (!internal) {
        return pt_pool_give(own, NULL);
    }
    PtMorph morph = {.transform = pt_identity(),
                     .heat_target = -1,
                     .min_speed = 2,
                     .full_speed = 10,
                     .box_count = puppet->target_count,
                     .puppet = puppet,
                     .internal = internal};
    morph.model = pt_model_create(own, "morph", puppet->surface, gloss);
    internal->offsets = upload_offsets(own, puppet);
    morph.boxes = PT_NEW(own, PtHitBox, (size_t)morph.box_count);
    for (int target = 0; target < puppet->target_count && !pt_error(own); target++) {
        measure_target(&morph, target);
    }
    return pt_pool_give(own, pt_error(own) ? NULL : pt_copy(own, &morph, sizeof morph));
}

bool pt_morph_hit(PtMorph *morph, PtVec3 point, float speed) {
    vec3 own = pt_transform_point(pt_inverse(morph->transform), point);
    float damage = (speed - morph->min_speed) / max(morph->full_speed - morph->min_speed, 0.01f);
    bool is_taken = false;
    for (const PtHitBox *box = morph->boxes; damage > 0 && box < morph->boxes + morph->box_count;
         box++) {
        if (distance(own, min(max(own, box->bounds.low), box->bounds.high)) == 0) {
            is_taken = true;
            for (int i = 0; i < PT_TARGETS_IN_A_BOX; i++) {
                float *weight = &morph->weights[box->links[i].target];
                *weight = clamp(*weight + damage * box->links[i].influence, -1, 1);
            }
        }
    }
    return is_taken;
}

float pt_morph_damage(const PtMorph *morph) {
    float most = 0;
    for (int i = 0; i < morph->puppet->target_count; i++) {
        most = max(most, fabsf(morph->weights[i]));
    }
    return most;
}

PtSurface *pt_morph_wreck(PtPool *pool, const PtPuppet *puppet, float weight) {
    PtSurface *wreck = pt_surface_copy(pool, puppet->surface);
    for (int target = 0; wreck && target < puppet->target_count; target++) {
        for (int i = 0; i < wreck->vertex_count; i++) {
            vec3 *position = &wreck->vertices[i].position;
            *position = add(*position, scale(offsets_of(puppet, target)[i].position, weight));
        }
    }
    return wreck;
}

static void draw_entry(const PtEffectEntry *effect, PtFrame *frame, const PtScenePass *pass) {
    const PtMorph *morph = effect->object;
    PtBending bending = {&pt_morph_shader,
                         &pt_morph_gbuffer_shader,
                         morph->model,
                         {"offsets", morph->internal->offsets},
                         .uniforms.model = morph->transform};
    vec4 *active = bending.uniforms.targets;
    for (int target = 0; target < morph->puppet->target_count; target++) {
        vec4 *weakest = active;
        for (vec4 *other = active; other < active + PT_ACTIVE_TARGETS; other++) {
            weakest = fabsf(other->y) < fabsf(weakest->y) ? other : weakest;
        }
        float weight = clamp(morph->weights[target], -1, 1);
        *weakest = fabsf(weight) > fabsf(weakest->y) ? vec4((float)target, weight, 0, 0) : *weakest;
        bending.growth_m += fabsf(weight) * morph->internal->farthest_m[target];
    }
    if (morph->heat_target >= 0) {
        int shown = min(morph->heat_target, morph->puppet->target_count - 1);
        bending.uniforms.heat_layer = (float)shown;
        bending.uniforms.heat_per_m = 1 / max(morph->internal->farthest_m[shown], 1e-6f);
    }
    pt_bending_draw(&bending, frame, pass);
}

void pt_set_add_morph(PtSet *set, const PtMorph *morph) {
    static const PtEffectType TYPE = {.draw = draw_entry};
    pt_set_add(set, &(PtPlaced){.effect = {&TYPE, .object = morph}});
}
