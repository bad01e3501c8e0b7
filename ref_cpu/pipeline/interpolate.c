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

static float varying_at(const PtTriangle *triangle, int k, int x, int y) {
    float first = triangle->varyings[0][k];
    float second = triangle->varyings[1][k];
    float third = triangle->varyings[2][k];
    if (triangle->draw->call->program.interface.flat_mask >> k & 1) {
        return third; // the provoking vertex
    }
    vec2 weights = pt_perspective_weights(&triangle->planes, pt_offset_of(&triangle->planes, x, y));
    return first + weights.x * (second - first) + weights.y * (third - first);
}

void pt_interpolate(const PtTriangle *triangle, int x, int y, PtFragmentValues *fragment) {
    const PtPlanes *planes = &triangle->planes;
    vec2 offset = pt_offset_of(planes, x, y);
    fragment->x = x;
    fragment->y = y;
    fragment->depth = pt_depth_at(planes, offset);
    fragment->inverse_w = pt_plane_at(planes->inverse_w, offset);
    fragment->front_facing = triangle->front_facing;

    // As on a GPU, a derivative is the difference between neighbours in a quad of 2x2 pixels.
    const PtProgramInterface *interface = &triangle->draw->call->program.interface;
    int left = x - x % 2;
    int bottom = y - y % 2;
    for (int k = 0; k < interface->varying_floats; k++) {
        fragment->varyings[k] = varying_at(triangle, k, x, y);
        fragment->ddx[k] = fragment->ddy[k] = 0;
        if (interface->derivative_mask >> k & 1) {
            fragment->ddx[k] =
                varying_at(triangle, k, left + 1, y) - varying_at(triangle, k, left, y);
            fragment->ddy[k] =
                varying_at(triangle, k, x, bottom + 1) - varying_at(triangle, k, x, bottom);
        }
    }
}
