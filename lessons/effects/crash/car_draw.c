#include "common/maths/glsl.h"
#include "lessons/effects/crash/car.h"
#include "lessons/effects/dents/deformable.h"
#include "lessons/engine/render/camera.h"
#include <pixeltwin/effects/crash.h>

// Each piece is a bone, so the whole car is one draw, wherever its pieces have got to.
void pt_car_describe_stamps(PtCar *car, PtFrame *frame) {
    for (PtCarPiece piece = 0; piece < PT_CAR_PIECES; piece++) {
        pt_bones_set(car->internal->bones, (int)piece, pt_car_piece_pose(car, piece), 0);
    }
    pt_bones_upload(car->internal->bones);
    pt_deformable_describe_stamps(car->paint, frame);
    for (int pane = 0; pane < PT_CAR_PANES; pane++) {
        pt_glass_describe_stamps(car->panes[pane], frame);
    }
}

// No piece reaches as far as this from its centre, however it is bent.
static bool is_seen(const PtCar *car, PtMat4 to_clip) {
    bool seen = false;
    for (int piece = 0; piece < PT_CAR_PIECES; piece++) {
        seen |= pt_ball_is_seen(to_clip, xyz(pt_body_pose(car->parts[piece].body).w),
                                piece == PT_CAR_BODY ? 3 : 1.5f);
    }
    return seen;
}

static void draw_entry(const PtEffectEntry *effect, PtFrame *frame, const PtScenePass *pass) {
    const PtCar *car = effect->object;
    if (!is_seen(car, pass->culling)) {
        return;
    }
    pt_deformable_draw_in(car->paint, frame, pass);
    for (int i = 0; i < PT_CAR_WHEELS; i++) {
        PtPlaced wheel = {.model = car->desc.kind->internal->wheel,
                          .transform = pt_body_pose(car->wheels[i].tyre)};
        pt_placed_draw(&wheel, frame, pass);
    }
}

void pt_set_add_car(PtSet *set, const PtCar *car) {
    static const PtEffectType TYPE = {.draw = draw_entry};
    pt_set_add(set, &(PtPlaced){.effect = {&TYPE, .object = car}});
    for (int pane = 0; car && pane < PT_CAR_PANES; pane++) {
        pt_set_add_glass(set, car->panes[pane]);
    }
}
