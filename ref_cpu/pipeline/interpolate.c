// Interpolation (OpenGL 3.3, section 3.6.1): from three vertices' varyings to one fragment's.
#include "ref_cpu/pipeline/pipeline.h"

// Setup made planes of weight / w and of 1 / w. Their ratio is the weight in space, which differs
// from the weight on the screen whenever one corner is nearer than another. Returns the second and
// third vertices' weights at `offset`, which is as pt_plane_at() takes it.
vec2 pt_perspective_weights(const PtPlanes *planes, vec2 offset) {
    float w = 1 / pt_plane_at(planes->inverse_w, offset);
    return vec2(pt_plane_at(planes->weights_over_w[0], offset) * w,
                pt_plane_at(planes->weights_over_w[1], offset) * w);
}

static float blend(float first, vec2 weights, float to_second, float to_third) {
    return first + weights.x * to_second + weights.y * to_third;
}

void pt_interpolate(const PtTriangle *triangle, int x, int y, PtFragmentValues *fragment) {
    const PtPlanes *planes = &triangle->planes;
    vec2 offset = pt_offset_of(planes, x, y);
    fragment->x = x;
    fragment->y = y;
    fragment->depth = pt_depth_at(planes, offset);
    fragment->inverse_w = pt_plane_at(planes->inverse_w, offset);
    fragment->front_facing = triangle->front_facing;

    // A weight is a ratio of two planes, p / q, so its derivative is (p' - weight * q') / q.
    vec2 weights = pt_perspective_weights(planes, offset);
    const PtPlane *p = planes->weights_over_w;
    PtPlane q = planes->inverse_w;
    float w = 1 / fragment->inverse_w;
    vec2 per_x = scale(sub(vec2(p[0].per_x, p[1].per_x), scale(weights, q.per_x)), w);
    vec2 per_y = scale(sub(vec2(p[0].per_y, p[1].per_y), scale(weights, q.per_y)), w);

    const PtProgramInterface *interface = &triangle->draw->call->program.interface;
    for (int k = 0; k < interface->varying_floats; k++) {
        float first = triangle->varyings[0][k];
        float second = triangle->varyings[1][k];
        float third = triangle->varyings[2][k];
        if (interface->flat_mask >> k & 1) {
            fragment->varyings[k] = third; // the provoking vertex
            fragment->ddx[k] = fragment->ddy[k] = 0;
        } else {
            fragment->varyings[k] = blend(first, weights, second - first, third - first);
            fragment->ddx[k] = blend(0, per_x, second - first, third - first);
            fragment->ddy[k] = blend(0, per_y, second - first, third - first);
        }
    }
}
