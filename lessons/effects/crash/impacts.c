#include "lessons/effects/crash/impacts.h"

#include "common/maths/glsl.h"
#include "common/maths/transform.h"
#include "lessons/effects/crash/bending.h"

PtImpacts *pt_impacts_create(PtPool *pool, const char *name, const PtModel *model, int width,
                             int height) {
    PtPool *own = pt_pool_create(pool);
    if (!own) {
        return NULL;
    }
    PtImpacts impacts = {
        .transform = pt_identity(), .radius_m = 0.25f, .limit_m = 0.12f, .model = model};
    impacts.target =
        pt_texture_create(own, &(PtTextureDesc){"hits", width, height, .format = PT_RGBA32F,
                                                .filter = PT_NEAREST, .persistent = true});
    if (!impacts.target || !model || width * height < 2) {
        pt_fail(own, "'%s' needs a model, and two texels for a hit", name);
        return pt_pool_give(own, NULL);
    }
    impacts.capacity = width * height / 2;
    impacts.pass_name = pt_format(own, "record-%s", name);
    impacts.texels = PT_NEW(own, vec3, 2 * (size_t)impacts.capacity);
    impacts.is_queued = PT_NEW(own, bool, (size_t)impacts.capacity);
    return pt_pool_give(own, pt_error(own) ? NULL : pt_copy(own, &impacts, sizeof impacts));
}

// In the model's own space, the dent goes wherever the model does.
void pt_impacts_add(PtImpacts *impacts, PtVec3 point, PtVec3 push) {
    PtMat4 to_own = pt_inverse(impacts->transform);
    impacts->texels[2 * impacts->next] = pt_transform_point(to_own, point);
    impacts->texels[2 * impacts->next + 1] = pt_transform_direction(to_own, push);
    impacts->is_queued[impacts->next] = true;
    impacts->count = max(impacts->count, impacts->next + 1);
    impacts->next = (impacts->next + 1) % impacts->capacity;
}

float pt_impacts_growth(const PtImpacts *impacts) {
    float sum_m = 0;
    for (int i = 0; i < impacts->count; i++) {
        sum_m += length(impacts->texels[2 * i + 1]);
    }
    return min(sum_m, impacts->limit_m);
}

// A viewport of one texel is the smallest brush there is.
void pt_impacts_record(PtImpacts *impacts, PtFrame *frame) {
    int width = pt_texture_desc(impacts->target)->width;
    bool has_begun = false;
    for (int texel = 0; texel < 2 * impacts->count; texel++) {
        if (!impacts->is_queued[texel / 2]) {
            continue;
        }
        if (!has_begun) {
            pt_pass(frame, &(PtPass){.name = impacts->pass_name,
                                     .color[0] = {impacts->target, .load = PT_KEEP}});
            has_begun = true;
        }
        PtRecordUniforms uniforms = {vec4(impacts->texels[texel], 1)};
        pt_draw(frame, &(PtDraw){.shader = &pt_record_shader,
                                 .uniforms = PT_BYTES(uniforms),
                                 .viewport = {texel % width, texel / width, 1, 1}});
        impacts->is_queued[texel / 2] = texel % 2 == 0;
    }
}

void pt_impacts_draw(const PtImpacts *impacts, PtFrame *frame, const PtStage *stage,
                     bool is_shadow) {
    float limit_m = max(impacts->limit_m, 1e-4f);
    PtBending bending = {&pt_impact_shader, impacts->model, impacts->target,
                         .uniforms = {.model = impacts->transform,
                                      .heat_per_m = impacts->shows_heat ? 1 / limit_m : 0,
                                      .radius_m = max(impacts->radius_m, 1e-4f),
                                      .limit_m = limit_m,
                                      .hit_count = impacts->count},
                         .growth_m = pt_impacts_growth(impacts)};
    pt_bending_draw(&bending, frame, stage, is_shadow);
}
