#include <pixeltwin/effects/ground.h>

#include "common/maths/glsl.h"

static const float SWING_S = 0.38f;
static const float ACCELERATION_M_PER_S2 = 4;
static const float TURN_RAD_PER_S = 3.6f, TURN_EASE_S = 0.12f;
static const float TOE_OUT_RAD = 0.09f;
static const float REACH_M = 1.99f * PT_LEG_BONE_M; // a knee that locked would snap straight

static vec3 ahead_of(float heading_rad) {
    return vec3(-sinf(heading_rad), 0, -cosf(heading_rad));
}

static float rightwards(int side) {
    return side == PT_RIGHT ? 1.0f : -1.0f;
}

// The shorter way round.
static float turn_between(float from_rad, float to_rad) {
    return remainderf(to_rad - from_rad, 2 * PT_PI);
}

static vec3 on_ground(const PtGait *gait, vec3 point) {
    return vec3(point.x, gait->ground ? gait->ground(gait->context, point.x, point.z) : 0, point.z);
}

// Where a foot would rest, if the body went on by `lead_m` and stopped.
static PtFoot home(const PtGait *gait, int side, float lead_m) {
    vec3 ahead = ahead_of(gait->heading_rad);
    vec3 aside = scale(cross(ahead, vec3(0, 1, 0)), rightwards(side) * PT_HALF_STANCE_M);
    return (PtFoot){.place = on_ground(gait, add(gait->position, add(aside, scale(ahead, lead_m)))),
                    .heading_rad = gait->heading_rad - rightwards(side) * TOE_OUT_RAD};
}

// The chord of the ground through `place`, along `way`.
static vec3 along_ground(const PtGait *gait, vec3 place, vec3 way) {
    vec3 half = scale(way, 0.1f);
    return normalize(sub(on_ground(gait, add(place, half)), on_ground(gait, sub(place, half))));
}

static PtMat4 flat_on_ground(const PtGait *gait, const PtFoot *foot) {
    vec3 ahead = ahead_of(foot->heading_rad);
    vec3 back = along_ground(gait, foot->place, scale(ahead, -1));
    vec3 up = normalize(cross(back, along_ground(gait, foot->place, cross(ahead, vec3(0, 1, 0)))));
    return (PtMat4){vec4(cross(up, back), 0), vec4(up, 0), vec4(back, 0), vec4(foot->place, 1)};
}

static void plant(PtGait *gait, int side, PtFoot foot) {
    foot.pose = flat_on_ground(gait, &foot);
    foot.is_planted = true;
    gait->feet[side] = foot;
}

PtGait pt_gait_standing(const PtGaitDesc *desc) {
    PtGait gait = {.heading_rad = desc->heading_rad,
                   .lift_m = desc->lift_m > 0 ? desc->lift_m : 0.09f,
                   .last_raised = PT_RIGHT,
                   .swing = 1,
                   .ground = desc->ground,
                   .context = desc->context};
    gait.position = on_ground(&gait, desc->position);
    plant(&gait, PT_LEFT, home(&gait, PT_LEFT, 0));
    plant(&gait, PT_RIGHT, home(&gait, PT_RIGHT, 0));
    return gait;
}

// The body only ever goes the way that it faces, and slows for a sharp turn, so legs never cross.
static void move_body(PtGait *gait, vec3 wanted, float step_s) {
    float speed = min(length(vec2(wanted.x, wanted.z)), PT_TOP_SPEED_M_PER_S);
    if (speed > 0) {
        float turn = turn_between(gait->heading_rad, atan2f(-wanted.x, -wanted.z));
        float rate = clamp(turn / max(TURN_EASE_S, step_s), -TURN_RAD_PER_S, TURN_RAD_PER_S);
        gait->heading_rad = turn_between(0, gait->heading_rad + rate * step_s);
        speed *= max(cosf(turn), 0);
    }
    float change = ACCELERATION_M_PER_S2 * step_s;
    gait->speed_m_per_s = clamp(speed, gait->speed_m_per_s - change, gait->speed_m_per_s + change);
    vec3 travel = scale(ahead_of(gait->heading_rad), gait->speed_m_per_s * step_s);
    gait->position = on_ground(gait, add(gait->position, travel));
}

static bool is_astray(const PtGait *gait, int side) {
    PtFoot rest = home(gait, side, 0);
    return distance(gait->feet[side].place, rest.place) > 0.03f ||
           fabsf(turn_between(gait->feet[side].heading_rad, rest.heading_rad)) > 0.2f;
}

// The goal moves whenever the body turns or slows, so each step covers a share of what is left.
static void swing_foot(PtGait *gait, float step_s) {
    float done = smoothstep(0, 1, gait->swing);
    gait->swing = min(gait->swing + step_s / SWING_S, 1);

    // It lands as far ahead of the hips as it will be behind them when it is next raised.
    float lead_s = (1 - gait->swing + 0.5f) * SWING_S;
    PtFoot goal = home(gait, gait->last_raised, gait->speed_m_per_s * lead_s);
    if (gait->swing > 0.99f) {
        gait->swing = 1;
        plant(gait, gait->last_raised, goal);
        return;
    }
    PtFoot *foot = &gait->feet[gait->last_raised];
    float share = (smoothstep(0, 1, gait->swing) - done) / (1 - done);
    foot->is_planted = false;
    foot->place = on_ground(gait, mix(foot->place, goal.place, share));
    foot->heading_rad += turn_between(foot->heading_rad, goal.heading_rad) * share;

    // The heel leaves first, and lands first.
    float pitch_rad = -0.22f * sinf(2 * PT_PI * gait->swing);
    foot->pose = pt_compose(flat_on_ground(gait, foot), pt_rotation(vec3(1, 0, 0), pitch_rad));
    foot->pose.w.y += gait->lift_m * sinf(PT_PI * gait->swing);
}

void pt_gait_step(PtGait *gait, PtVec3 wanted_m_per_s, float step_s) {
    move_body(gait, wanted_m_per_s, step_s);
    if (gait->swing == 1) {
        int next = 1 - gait->last_raised;
        if (is_astray(gait, next)) {
            gait->last_raised = next;
        } else if (!is_astray(gait, gait->last_raised)) {
            return;
        }
        gait->swing = 0;
    }
    swing_foot(gait, step_s);
}

void pt_gait_shift(PtGait *gait, PtVec3 offset) {
    gait->position = add(gait->position, offset);
    for (int side = 0; side < 2; side++) {
        PtFoot *foot = &gait->feet[side];
        foot->place = add(foot->place, offset);
        foot->pose.w = add(foot->pose.w, vec4(offset, 0));
    }
}

static vec3 ankle_of(const PtGait *gait, int side) {
    return pt_transform_point(gait->feet[side].pose, vec3(0, PT_ANKLE_HEIGHT_M, 0));
}

static vec3 hip_of(PtMat4 pelvis, int side) {
    return pt_transform_point(pelvis, vec3(rightwards(side) * PT_HALF_STANCE_M, 0, 0));
}

PtMat4 pt_gait_pelvis(const PtGait *gait) {
    PtMat4 pelvis = pt_rotation(vec3(0, 1, 0), gait->heading_rad);
    pelvis.w = vec4(add(gait->position, vec3(0, PT_ANKLE_HEIGHT_M + REACH_M, 0)), 1);
    for (int side = 0; side < 2; side++) {
        vec3 ankle = ankle_of(gait, side);
        vec3 apart = sub(hip_of(pelvis, side), ankle);
        float rise2 = REACH_M * REACH_M - apart.x * apart.x - apart.z * apart.z;
        pelvis.w.y = min(pelvis.w.y, ankle.y + sqrtf(max(rise2, 0)));
    }
    return pelvis;
}

// Two bones of one length make an isosceles triangle on the line from hip to ankle. That leaves the
// knee a circle to lie on, and it takes the point that is farthest forward.
PtLeg pt_gait_leg(const PtGait *gait, int side) {
    PtMat4 pelvis = pt_gait_pelvis(gait);
    PtLeg leg = {.hip = hip_of(pelvis, side), .ankle = ankle_of(gait, side)};
    vec3 half = scale(sub(leg.ankle, leg.hip), 0.5f);
    float bend_m = sqrtf(max(PT_LEG_BONE_M * PT_LEG_BONE_M - dot(half, half), 0));
    leg.knee = add(add(leg.hip, half), scale(normalize(cross(xyz(pelvis.x), half)), bend_m));
    return leg;
}
