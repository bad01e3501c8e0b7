// Immediate mode: drawing one thing in the forward renderer, for a program that keeps no draw list.
// Each of these makes a short list of its own, on the stack.
#include "common/maths/glsl.h"
#include "lessons/engine/render/scene_pass.h"

#include <pixeltwin/effects.h>

#define LIST_OF(room) (&(PtSet){.items = (PtPlaced[room]){{0}}, .capacity = (room)})

static void draw_list(const PtSet *set, PtFrame *frame, const PtStage *stage, bool is_shadow) {
    PtScenePass pass = is_shadow ? pt_sun_pass(stage) : pt_forward_pass(stage);
    pt_set_draw_in(set, frame, &pass);
}

static void draw_model(const PtModel *model, PtFrame *frame, const PtStage *stage, PtMat4 transform,
                       bool is_shadow) {
    PtSet *set = LIST_OF(1);
    pt_set_add(set, &(PtPlaced){.model = model, .transform = transform});
    draw_list(set, frame, stage, is_shadow);
}

void pt_model_cast(const PtModel *model, PtFrame *frame, const PtStage *stage, PtMat4 transform) {
    draw_model(model, frame, stage, transform, true);
}

void pt_model_draw(const PtModel *model, PtFrame *frame, const PtStage *stage, PtMat4 transform) {
    draw_model(model, frame, stage, transform, false);
}

static const PtSet *with_deformable(PtSet *set, const PtDeformable *object) {
    pt_set_add_deformable(set, object);
    return set;
}

void pt_deformable_cast(const PtDeformable *object, PtFrame *frame, const PtStage *stage) {
    draw_list(with_deformable(LIST_OF(1), object), frame, stage, true);
}

void pt_deformable_draw(const PtDeformable *object, PtFrame *frame, const PtStage *stage) {
    draw_list(with_deformable(LIST_OF(1), object), frame, stage, false);
}

static const PtSet *with_grass(PtSet *set, const PtGrass *grass, const PtSnow *snow) {
    pt_set_add_grass(set, grass, snow);
    return set;
}

void pt_grass_cast(const PtGrass *grass, PtFrame *frame, const PtSnow *snow, const PtStage *stage) {
    draw_list(with_grass(LIST_OF(1), grass, snow), frame, stage, true);
}

void pt_grass_draw(const PtGrass *grass, PtFrame *frame, const PtSnow *snow, const PtStage *stage) {
    draw_list(with_grass(LIST_OF(1), grass, snow), frame, stage, false);
}

void pt_morph_draw(const PtMorph *morph, PtFrame *frame, const PtStage *stage, bool is_shadow) {
    PtSet *set = LIST_OF(1);
    pt_set_add_morph(set, morph);
    draw_list(set, frame, stage, is_shadow);
}

void pt_impacts_draw(const PtImpacts *impacts, PtFrame *frame, const PtStage *stage,
                     bool is_shadow) {
    PtSet *set = LIST_OF(1);
    pt_set_add_impacts(set, impacts);
    draw_list(set, frame, stage, is_shadow);
}

void pt_glass_draw(PtGlass *glass, PtFrame *frame, const PtStage *stage) {
    PtSet *set = LIST_OF(1);
    pt_set_add_glass(set, glass);
    pt_set_draw_transparent(set, frame, stage);
}

static const PtSet *with_car(PtSet *set, const PtCar *car) {
    pt_set_add_car(set, car);
    return set;
}

void pt_car_cast(const PtCar *car, PtFrame *frame, const PtStage *stage) {
    draw_list(with_car(LIST_OF(1 + PT_CAR_PANES), car), frame, stage, true);
}

void pt_car_draw(const PtCar *car, PtFrame *frame, const PtStage *stage) {
    draw_list(with_car(LIST_OF(1 + PT_CAR_PANES), car), frame, stage, false);
}

void pt_cars_draw_glass(PtCar *const *cars, int count, PtFrame *frame, const PtStage *stage) {
    PtSet *set = LIST_OF(PT_MAX_CARS * (1 + PT_CAR_PANES));
    for (int i = 0; i < min(count, PT_MAX_CARS); i++) {
        pt_set_add_car(set, cars[i]);
    }
    pt_set_draw_transparent(set, frame, stage);
}
