// The draw list, which the API calls a set.
#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "lessons/engine/render/model.h"

void pt_set_add(PtSet *set, const PtPlaced *placed) {
    PtPlaced *items = pt_grow(set->pool, set->items, &set->capacity, set->count + 1, sizeof *items);
    set->items = items ? items : set->items;
    if (items && (placed->model || placed->effect.object)) {
        items[set->count++] = *placed;
    }
}

static bool is_transparent(const PtPlaced *placed) {
    return placed->effect.type && placed->effect.type->is_transparent;
}

void pt_placed_draw(const PtPlaced *placed, PtFrame *frame, const PtScenePass *pass) {
    if (is_transparent(placed) != (pass->kind == PT_TRANSPARENT_PASS)) {
        return;
    }
    if (placed->effect.type) {
        placed->effect.type->draw(&placed->effect, frame, pass);
    } else if (pt_model_is_seen(placed, pass->culling)) {
        pt_model_draw_in(placed, frame, pass);
    }
}

// Blending is right only from back to front. This is a selection sort that moves nothing: each
// round takes the farthest item that comes after the last one drawn. Ties keep the list's order.
static void draw_far_to_near(const PtSet *set, PtFrame *frame, const PtScenePass *pass) {
    const PtPlaced *last = NULL;
    float last_m = INFINITY;
    for (;;) {
        const PtPlaced *next = NULL;
        float next_m = -1;
        for (size_t i = 0; i < set->count; i++) {
            const PtPlaced *item = &set->items[i];
            float away_m = distance(xyz(item->transform.w), pass->scene.eye);
            bool is_waiting = !last || away_m < last_m || (away_m == last_m && item > last);
            if (is_transparent(item) && is_waiting && away_m > next_m) {
                next = item;
                next_m = away_m;
            }
        }
        if (!next) {
            return;
        }
        pt_placed_draw(next, frame, pass);
        last = next;
        last_m = next_m;
    }
}

void pt_set_draw_in(const PtSet *set, PtFrame *frame, const PtScenePass *pass) {
    if (pass->kind == PT_TRANSPARENT_PASS) {
        draw_far_to_near(set, frame, pass);
        return;
    }
    for (size_t i = 0; i < set->count; i++) {
        if (pass->kind != PT_DEPTH_PASS || !set->items[i].casts_no_shadow) {
            pt_placed_draw(&set->items[i], frame, pass);
        }
    }
}

void pt_set_cast(const PtSet *set, PtFrame *frame, PtMat4 to_clip, PtRect viewport) {
    PtScenePass pass = pt_depth_pass(to_clip);
    pass.viewport = viewport;
    pt_set_draw_in(set, frame, &pass);
}

void pt_set_draw(const PtSet *set, PtFrame *frame, const PtStage *stage) {
    PtScenePass pass = pt_forward_pass(stage);
    pt_set_draw_in(set, frame, &pass);
}

void pt_set_draw_transparent(const PtSet *set, PtFrame *frame, const PtStage *stage) {
    PtScenePass pass = pt_transparent_pass(stage);
    pt_set_draw_in(set, frame, &pass);
}
