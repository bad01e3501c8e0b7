#include <pixeltwin/effects/crash.h>

#include "common/mesh/triangle.h"

PtDent pt_metal_dent(const PtMetal *metal, PtVec3 point, PtVec3 way, float impulse) {
    return (PtDent){.centre = point,
                    .way = way,
                    .depth_m = max(impulse - metal->yield, 0) / metal->stiffness,
                    .radius_m = metal->radius_m,
                    .falloff = metal->falloff};
}

// At its steepest, the profile falls by 2.25 over a radius.
float pt_dent_deepest(const PtDent *dent) {
    return 0.42f * dent->radius_m;
}

// The normal turns just as in shaders/dents/dent.h, by the gradient of the move.
void pt_dent_apply(const PtDent *dent, PtVec3 *position, PtVec3 *normal) {
    vec3 away = scale(sub(*position, dent->centre), 1 / dent->radius_m);
    float left = 1 - dot(away, away);
    if (!(left > 0)) {
        return;
    }
    float moved_m = dent->depth_m * powf(left, dent->falloff);
    *position = add(*position, scale(dent->way, moved_m));
    if (normal) {
        vec3 gradient = scale(away, -2 * dent->falloff * moved_m / (left * dent->radius_m));
        vec3 turned = sub(scale(*normal, 1 + dot(dent->way, gradient)),
                          scale(gradient, dot(*normal, dent->way)));
        *normal = pt_unit_or(turned, *normal);
    }
}
