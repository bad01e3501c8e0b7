#include "lessons/effects/dents/stamp.h"

#include "common/maths/glsl.h"

static const float BEND_RADIUS = 1.6f; // in the brush's radii

bool pt_stamp_is_blow(const PtStamp *stamp) {
    return dot(stamp->blow.way, stamp->blow.way) > 0;
}

// From the brush's space to the canvas's. Unturned, the brush is upright on the surface.
static PtMat4 brush_to_canvas(const PtStamp *stamp) {
    vec3 out = pt_stamp_is_blow(stamp) ? stamp->blow.way : stamp->point.push;
    vec3 level = normalize(cross(fabsf(out.y) < 0.95f ? vec3(0, 1, 0) : vec3(0, 0, -1), out));
    vec3 right = pt_transform_direction(pt_rotation(out, stamp->turn_rad), level);
    return (PtMat4){vec4(scale(right, stamp->radius), 0),
                    vec4(scale(cross(out, right), stamp->radius), 0),
                    vec4(scale(out, stamp->radius), 0), vec4(stamp->point.position, 1)};
}

PtStampUniforms pt_stamp_uniforms(const PtStamp *stamp) {
    PtMat4 brush = brush_to_canvas(stamp);
    PtMat4 to_brush = pt_inverse(brush);
    PtUvGradients per_unit = stamp->point.gradients;
    return (PtStampUniforms){
        .uv = {.outside = stamp->outside,
               .inside = stamp->inside,
               .centre = stamp->point.mask_uv,
               .right = {dot(per_unit.u, xyz(brush.x)), dot(per_unit.v, xyz(brush.x))},
               .up = {dot(per_unit.u, xyz(brush.y)), dot(per_unit.v, xyz(brush.y))}},
        .surface = {.to_brush = to_brush,
                    .outside = stamp->outside,
                    .inside = stamp->inside,
                    .facing_ramp = stamp->goes_through ? vec2(-0.75f, 0.75f) : vec2(-0.6f, -0.1f),
                    .behind = stamp->goes_through ? -1 : 0},
        .blow = {to_brush, stamp->blow.way, stamp->inside.x, stamp->blow.fade, stamp->blow.bend,
                 BEND_RADIUS}};
}

// A brush is a square, and a bend is a disc.
bool pt_stamp_reaches_ball(const PtStamp *stamp, PtVec3 centre, float radius) {
    vec2 beyond = max(vec2(fabsf(centre.x) - 1, fabsf(centre.y) - 1), vec2(0));
    return fabsf(centre.z) - radius < max(stamp->blow.fade.y, 1) &&
           (stamp->blow.bend > 0 ? length(xy(centre)) - radius < BEND_RADIUS
                                 : length(beyond) <= radius);
}

bool pt_stamp_reaches_patch(const PtStamp *stamp, const PtStampUniforms *uniforms,
                            const PtPatch *patch) {
    if (stamp->method == PT_STAMP_SURFACE) {
        return pt_stamp_reaches_ball(stamp,
                                     xyz(mul(uniforms->surface.to_brush, vec4(patch->centre, 1))),
                                     patch->radius / stamp->radius);
    }
    const PtUvStampUniforms *square = &uniforms->uv;
    vec2 nearest = min(max(square->centre, patch->low_uv), patch->high_uv);
    return distance(nearest, square->centre) <= length(square->right) + length(square->up);
}
