#include "lessons/engine/render/draw_list.h"

#include "common/maths/glsl.h"
#include "common/maths/transform.h"
#include "shaders/stage/caster.h"

void pt_set_add(PtSet *set, const PtPlaced *placed) {
    PtPlaced *items = pt_grow(set->pool, set->items, &set->capacity, set->count + 1, sizeof *items);
    set->items = items ? items : set->items;
    if (items && placed->model) {
        items[set->count++] = *placed;
    }
}

bool pt_placed_is_seen(const PtPlaced *placed, PtMat4 to_clip) {
    return pt_ball_is_seen(pt_compose(to_clip, placed->transform), placed->model->centre,
                           placed->model->radius_m);
}

PtMaterial pt_placed_material(const PtPlaced *placed, const PtModelPart *part) {
    PtMaterial material = part->material;
    material.tint = length(placed->tint) > 0 ? mul(material.tint, placed->tint) : material.tint;
    material.texels_per_m /= pt_scale_of(placed->transform);
    return material;
}

void pt_set_cast(const PtSet *set, PtFrame *frame, PtMat4 to_clip, PtRect viewport) {
    for (size_t i = 0; i < set->count; i++) {
        const PtPlaced *placed = &set->items[i];
        if (!placed->casts_no_shadow && pt_placed_is_seen(placed, to_clip)) {
            PtCasterUniforms uniforms = {pt_compose(to_clip, placed->transform)};
            pt_draw(frame, &(PtDraw){.shader = &pt_caster_shader,
                                     .uniforms = PT_BYTES(uniforms),
                                     .mesh = placed->model->mesh,
                                     .viewport = viewport,
                                     .cull = placed->model->cull});
        }
    }
}

void pt_set_draw(const PtSet *set, PtFrame *frame, const PtStage *stage) {
    for (size_t i = 0; i < set->count; i++) {
        const PtPlaced *placed = &set->items[i];
        if (!pt_placed_is_seen(placed, stage->culling)) {
            continue;
        }
        for (int k = 0; k < placed->model->part_count; k++) {
            const PtModelPart *part = &placed->model->parts[k];
            pt_model_draw_part(placed->model, frame, stage, placed->transform, part,
                               pt_placed_material(placed, part));
        }
    }
}
