// Hits in a texture. <pixeltwin/effects/crash.h> declares what is here.
#include <pixeltwin/effects/crash.h>

#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "lessons/effects/crash/bending.h"
#include "shaders/gbuffer/gbuffer_shaders.h"
#include <pixeltwin/core/base.h>

typedef struct PtImpactsInternal {
    const char *pass_name;
    int next;
    PtVec3 *texels; // as they have been drawn, or are about to be
    bool *is_queued;
} PtImpactsInternal;

PtImpacts *pt_impacts_create(PtPool *pool, const char *name, const PtModel *model, int width,
                             int height) {
    PtPool *own = pt_pool_create(pool);
    PtImpactsInternal *internal = own ? PT_NEW(own, PtImpactsInternal, 1) : NULL;
    if (!internal) {
        return pt_pool_give(own, NULL);
    }
    PtImpacts impacts = {.transform = pt_identity(),
                         .radius_m = 0.25f,
                         .limit_m = 0.12f,
                         .model = model,
                         .internal = internal};
    impacts.target =
        pt_texture_create(own, &(PtTextureDesc){"hits", width, height, .format = PT_RGBA32F,
                                                .filter = PT_NEAREST, .persistent = true});
    if (!impacts.target || !model || width * height < 2) {
        pt_fail(own, "'%s' needs a model, and two texels for a hit", name);
        return pt_pool_give(own, NULL);
    }
    impacts.capacity = width * height / 2;
    internal->pass_name = pt_format(own, "record-%s", name);
    internal->texels = PT_NEW(own, vec3, 2 * (size_t)impacts.capacity);
    internal->is_queued = PT_NEW(own, bool, (size_t)impacts.capacity);
    return pt_pool_give(own, pt_error(own) ? NULL : pt_copy(own, &impacts, sizeof impacts));
}

// In the model's own space, the dent goes wherever the model does.
void pt_impacts_add(PtImpacts *impacts, PtVec3 point, PtVec3 push) {
    PtMat4 to_own = pt_inverse(impacts->transform);
    impacts->internal->texels[2 * impacts->internal->next] = pt_transform_point(to_own, point);
    impacts->internal->texels[2 * impacts->internal->next + 1] =
        pt_transform_direction(to_own, push);
    impacts->internal->is_queued[impacts->internal->next] = true;
    impacts->count = max(impacts->count, impacts->internal->next + 1);
    impacts->internal->next = (impacts->internal->next + 1) % impacts->capacity;
}

// By how much the model's bounds must grow to hold its dents.
static float bounds_growth(const PtImpacts *impacts) {
    float sum_m = 0;
    for (int i = 0; i < impacts->count; i++) {
        sum_m += length(impacts->internal->texels[2 * i + 1]);
    }
    return min(sum_m, impacts->limit_m);
}

// A viewport of one texel is the smallest brush there is.
void pt_impacts_record(PtImpacts *impacts, PtFrame *frame) {
    int width = pt_texture_desc(impacts->target)->width;
    bool has_begun = false;
    for (int texel = 0; texel < 2 * impacts->count; texel++) {
        if (!impacts->internal->is_queued[texel / 2]) {
            continue;
        }
        if (!has_begun) {
            pt_pass(frame, &(PtPass){.name = impacts->internal->pass_name,
                                     .color[0] = {impacts->target, .load = PT_KEEP}});
            has_begun = true;
        }
        PtRecordUniforms uniforms = {vec4(impacts->internal->texels[texel], 1)};
        pt_draw(frame, &(PtDraw){.shader = &pt_record_shader,
                                 .uniforms = PT_BYTES(uniforms),
                                 .viewport = {texel % width, texel / width, 1, 1}});
        impacts->internal->is_queued[texel / 2] = texel % 2 == 0;
    }
}

static void draw_entry(const PtEffectEntry *effect, PtFrame *frame, const PtScenePass *pass) {
    const PtImpacts *impacts = effect->object;
    float limit_m = max(impacts->limit_m, 1e-4f);
    PtBending bending = {&pt_impact_shader,
                         &pt_impact_gbuffer_shader,
                         impacts->model,
                         {"hits", impacts->target},
                         .uniforms = {.model = impacts->transform,
                                      .heat_per_m = impacts->shows_heat ? 1 / limit_m : 0,
                                      .radius_m = max(impacts->radius_m, 1e-4f),
                                      .limit_m = limit_m,
                                      .hit_count = impacts->count},
                         .growth_m = bounds_growth(impacts)};
    pt_bending_draw(&bending, frame, pass);
}

void pt_set_add_impacts(PtSet *set, const PtImpacts *impacts) {
    static const PtEffectType TYPE = {.draw = draw_entry};
    pt_set_add(set, &(PtPlaced){.effect = {&TYPE, .object = impacts}});
}
