#include "lessons/engine/physics/obstacle.h"

#include "common/maths/glsl.h"

static const vec3 AXES[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
static const PtContact NO_CONTACT = {.share = INFINITY};

void pt_obstacle_bounds(const PtObstacle *obstacle, PtVec3 *low, PtVec3 *high) {
    if (obstacle->shape == PT_OBSTACLE_FLOOR) {
        *low = vec3(-INFINITY);
        *high = vec3(INFINITY, obstacle->centre.y, INFINITY);
        return;
    }
    vec3 half = obstacle->shape == PT_OBSTACLE_BOX ? obstacle->half_size : vec3(obstacle->radius_m);
    *low = sub(obstacle->centre, half);
    *high = add(obstacle->centre, half);
}

static float depth_in_box(vec3 half_size, vec3 point, vec3 *normal) {
    float depth = INFINITY;
    for (int i = 0; i < PT_COUNT(AXES); i++) {
        float along = dot(point, AXES[i]);
        float to_face = dot(half_size, AXES[i]) - fabsf(along);
        if (to_face < depth) {
            depth = to_face;
            *normal = scale(AXES[i], copysignf(1, along));
        }
    }
    return depth;
}

float pt_obstacle_depth(const PtObstacle *obstacle, PtVec3 point, PtVec3 *normal) {
    vec3 offset = sub(point, obstacle->centre);
    *normal = vec3(0, 1, 0);
    if (obstacle->shape == PT_OBSTACLE_FLOOR) {
        return -offset.y;
    }
    if (obstacle->shape == PT_OBSTACLE_BOX) {
        return depth_in_box(obstacle->half_size, offset, normal);
    }
    float away = length(offset);
    if (away > 0) {
        *normal = scale(offset, 1 / away);
    }
    return obstacle->radius_m - away;
}

static PtContact sweep_floor(vec3 from, vec3 move) {
    return move.y < 0 ? (PtContact){from.y / -move.y, {0, 1, 0}} : NO_CONTACT;
}

// The smaller root of |from + share * move| = radius, in a form that does not divide by the move.
static PtContact sweep_ball(float radius_m, vec3 from, vec3 move) {
    float approach = -dot(from, move);
    float outside = dot(from, from) - radius_m * radius_m;
    float discriminant = approach * approach - dot(move, move) * outside;
    if (approach <= 0 || discriminant <= 0) {
        return NO_CONTACT;
    }
    float share = outside / (approach + sqrtf(discriminant));
    return (PtContact){share, scale(add(from, scale(move, share)), 1 / radius_m)};
}

// A box is where three slabs overlap. A line is in it from entering the last to leaving the first.
static PtContact sweep_box(vec3 half_size, vec3 from, vec3 move) {
    PtContact entry = {.share = -INFINITY};
    float leaves = INFINITY;
    for (int i = 0; i < PT_COUNT(AXES); i++) {
        float half = dot(half_size, AXES[i]);
        float start = dot(from, AXES[i]);
        float way = dot(move, AXES[i]);
        if (way == 0) {
            leaves = fabsf(start) > half ? -INFINITY : leaves;
            continue;
        }
        float side = -copysignf(1, way);
        float enters = (side * half - start) / way;
        if (enters > entry.share) {
            entry = (PtContact){enters, scale(AXES[i], side)};
        }
        leaves = min(leaves, (-side * half - start) / way);
    }
    return entry.share >= 0 && entry.share <= leaves ? entry : NO_CONTACT;
}

bool pt_obstacle_sweep(const PtObstacle *obstacle, PtVec3 from, PtVec3 move, PtContact *contact) {
    vec3 offset = sub(from, obstacle->centre);
    PtContact found = obstacle->shape == PT_OBSTACLE_FLOOR ? sweep_floor(offset, move)
                      : obstacle->shape == PT_OBSTACLE_BOX
                          ? sweep_box(obstacle->half_size, offset, move)
                          : sweep_ball(obstacle->radius_m, offset, move);
    if (found.share >= contact->share) {
        return false;
    }
    *contact = found;
    return true;
}
