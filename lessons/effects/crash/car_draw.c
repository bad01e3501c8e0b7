#include "common/maths/glsl.h"
#include "common/maths/transform.h"
#include "lessons/effects/crash/car.h"

#include <stdlib.h>

// Each piece is a bone, so the whole car is one draw, wherever its pieces have got to.
void pt_car_describe_stamps(PtCar *car, PtFrame *frame) {
    for (PtCarPiece piece = 0; piece < PT_CAR_PIECES; piece++) {
        pt_bones_set(car->bones, (int)piece, pt_car_piece_pose(car, piece), 0);
    }
    pt_bones_upload(car->bones);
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

void pt_car_cast(const PtCar *car, PtFrame *frame, const PtStage *stage) {
    if (is_seen(car, stage->scene.sun_projection)) {
        pt_deformable_cast(car->paint, frame, stage);
        for (int i = 0; i < PT_CAR_WHEELS; i++) {
            pt_model_cast(car->desc.kind->wheel, frame, stage, pt_body_pose(car->wheels[i].tyre));
        }
    }
}

void pt_car_draw(const PtCar *car, PtFrame *frame, const PtStage *stage) {
    if (is_seen(car, stage->culling)) {
        pt_deformable_draw(car->paint, frame, stage);
        for (int i = 0; i < PT_CAR_WHEELS; i++) {
            pt_model_draw(car->desc.kind->wheel, frame, stage, pt_body_pose(car->wheels[i].tyre));
        }
    }
}

typedef struct {
    PtGlass *glass;
    float distance_m;
    int order;
} Sorted;

static int farthest_first(const void *a, const void *b) {
    const Sorted *ours = a;
    const Sorted *theirs = b;
    return ours->distance_m != theirs->distance_m ? (ours->distance_m < theirs->distance_m ? 1 : -1)
                                                  : ours->order - theirs->order;
}

void pt_cars_draw_glass(PtCar *const *cars, int count, PtFrame *frame, const PtStage *stage) {
    Sorted panes[PT_MAX_CARS * PT_CAR_PANES];
    int pane_count = min(count, PT_MAX_CARS) * PT_CAR_PANES;
    for (int i = 0; i < pane_count; i++) {
        const PtCar *car = cars[i / PT_CAR_PANES];
        const PtSurface *surface = car->desc.kind->panes[i % PT_CAR_PANES];
        PtGlass *glass = car->panes[i % PT_CAR_PANES];
        vec3 middle =
            pt_transform_point(glass->pose, surface->vertices[surface->vertex_count / 2].position);
        panes[i] = (Sorted){glass, distance(middle, stage->scene.eye), i};
    }
    qsort(panes, (size_t)pane_count, sizeof *panes, farthest_first);
    for (int i = 0; i < pane_count; i++) {
        pt_glass_draw(panes[i].glass, frame, stage);
    }
}
