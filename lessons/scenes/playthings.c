#include "lessons/scenes/playthings.h"

#include "common/maths/glsl.h"
#include "lessons/props/indoor/furniture.h"
#include "lessons/props/outdoor/winter.h"
#include <pixeltwin/pixeltwin.h>

static const float WALKER_RADIUS_M = 0.45f, CRATE_RADIUS_M = 0.42f;
static const float BALL_DRAG_PER_S = 0.35f, BOUNCE = 0.62f, GRAVITY_M_PER_S2 = 9.8f;

PtPlaythings *pt_playthings_create(PtPool *pool) {
    PtPlaythings things = {.ball_turn = pt_rotation(vec3(1, 0, 0), 0.6f)};
    things.ball_model = pt_model_create(pool, "ball", pt_striped_ball(pool), 0.7f);
    things.crate_model = pt_model_create(pool, "crate", pt_crate(pool), 0.1f);
    if (pt_error(pool)) {
        return NULL;
    }
    things.ball_model->cull = things.crate_model->cull = PT_CULL_BACK;
    return pt_copy(pool, &things, sizeof things);
}

void pt_playthings_roll(PtPlaythings *things, PtVec2 goal) {
    things->ball_velocity = scale(sub(goal, things->ball), BALL_DRAG_PER_S);
}

// Moves `place` straight away from `pusher` until they are `apart_m` apart, and returns that move.
static vec2 shove(vec2 *place, vec2 pusher, float apart_m) {
    vec2 away = sub(*place, pusher);
    float gap_m = length(away);
    vec2 move = gap_m < apart_m && gap_m > 0 ? scale(away, apart_m / gap_m - 1) : vec2(0.0f);
    *place = add(*place, move);
    return move;
}

static void move_ball(PtPlaythings *things, vec2 walker, float step_s) {
    vec2 kick = shove(&things->ball, walker, WALKER_RADIUS_M + things->ball_radius_m);
    things->ball_velocity =
        scale(add(things->ball_velocity, scale(kick, 30)), 1 - BALL_DRAG_PER_S * step_s);
    vec2 travel = scale(things->ball_velocity, step_s);
    things->ball = add(things->ball, travel);
    if (length(travel) > 1e-6f) {
        PtMat4 roll = pt_rotation(normalize(vec3(travel.y, 0, -travel.x)),
                                  length(travel) / things->ball_radius_m);
        things->ball_turn = pt_compose(roll, things->ball_turn);
    }
    things->hop_m_per_s -= GRAVITY_M_PER_S2 * step_s;
    things->hop_m += things->hop_m_per_s * step_s;
    if (things->hop_m < 0) {
        things->hop_m = 0;
        things->hop_m_per_s = max(-things->hop_m_per_s * BOUNCE - 0.3f, 0);
    }
}

void pt_playthings_step(PtPlaythings *things, PtVec2 walker, float step_s) {
    move_ball(things, walker, step_s);
    for (int i = 0; i < things->crate_count; i++) {
        vec2 *place = &things->crates[i];
        shove(place, walker, WALKER_RADIUS_M + CRATE_RADIUS_M);
        shove(place, things->ball, things->ball_radius_m + CRATE_RADIUS_M);
        for (int other = 0; other < things->crate_count; other++) {
            shove(&things->crates[other], *place, 2 * CRATE_RADIUS_M);
        }
    }
}

void pt_playthings_shift(PtPlaythings *things, PtVec2 offset) {
    things->ball = add(things->ball, offset);
    for (int i = 0; i < things->crate_count; i++) {
        things->crates[i] = add(things->crates[i], offset);
    }
}

void pt_playthings_add(const PtPlaythings *things, const PtHills *hills, PtSet *set) {
    float radius_m = things->ball_radius_m;
    PtMat4 ball = pt_compose(things->ball_turn, pt_scaling(vec3(radius_m)));
    ball.w = vec4(pt_hill_point(hills, things->ball), 1);
    ball.w.y += things->ball_lift_m + things->hop_m + radius_m;
    pt_set_add(set, &(PtPlaced){.model = things->ball_model, .transform = ball});
    for (int i = 0; i < things->crate_count; i++) {
        vec2 place = things->crates[i];
        vec3 up = pt_hill_normal(hills, place);
        vec3 back = normalize(cross(vec3(1, 0, 0), up));
        PtMat4 crate = {vec4(cross(up, back), 0), vec4(up, 0), vec4(back, 0),
                        vec4(sub(pt_hill_point(hills, place), scale(up, 0.05f)), 1)};
        pt_set_add(set, &(PtPlaced){.model = things->crate_model, .transform = crate});
    }
}
