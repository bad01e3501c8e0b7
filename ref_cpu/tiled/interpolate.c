// Interpolation for a batch: the arithmetic of pipeline/interpolate.c, a register at a time.
#include "ref_cpu/tiled/tiled.h"

// The weights of a group of fragments, or their derivatives.
typedef struct {
    float second[PT_LANES], third[PT_LANES];
} Weights;

PT_INLINE void blend(float *restrict out, const Weights *restrict weights, float first,
                     float to_second, float to_third) {
    for (int i = 0; i < PT_LANES; i++) {
        out[i] = first + weights->second[i] * to_second + weights->third[i] * to_third;
    }
}

PT_INLINE void derive(const PtTiledTriangle *triangle, const Weights *weights,
                      PtFragmentBatch *batch, int first) {
    const PtPlane *over_w = triangle->planes.weights_over_w;
    PtPlane inverse_w = triangle->planes.inverse_w;
    Weights per_x;
    Weights per_y;
    for (int i = 0; i < PT_LANES; i++) {
        float w = 1 / batch->inverse_w[first + i];
        per_x.second[i] = (over_w[0].per_x - weights->second[i] * inverse_w.per_x) * w;
        per_x.third[i] = (over_w[1].per_x - weights->third[i] * inverse_w.per_x) * w;
        per_y.second[i] = (over_w[0].per_y - weights->second[i] * inverse_w.per_y) * w;
        per_y.third[i] = (over_w[1].per_y - weights->third[i] * inverse_w.per_y) * w;
    }
    const PtProgramInterface *interface = &triangle->draw->call->program.interface;
    for (int k = 0; k < interface->varying_floats; k++) {
        if (interface->derivative_mask >> k & 1) {
            bool flat = interface->flat_mask >> k & 1;
            float to_second = flat ? 0 : triangle->varyings[1][k] - triangle->varyings[0][k];
            float to_third = flat ? 0 : triangle->varyings[2][k] - triangle->varyings[0][k];
            blend(&batch->varyings[PT_DDX][k][first], &per_x, 0, to_second, to_third);
            blend(&batch->varyings[PT_DDY][k][first], &per_y, 0, to_second, to_third);
        }
    }
}

PT_INLINE void interpolate_group(const PtTiledTriangle *triangle, PtFragmentBatch *restrict batch,
                                 int first) {
    Weights weights;
    for (int i = 0; i < PT_LANES; i++) {
        int pixel = batch->pixel[first + i];
        vec2 offset = pt_offset_of(&triangle->planes, pt_pixel_x(pixel), pt_pixel_y(pixel));
        float inverse_w = pt_plane_at(triangle->planes.inverse_w, offset);
        float w = 1 / inverse_w;
        weights.second[i] = pt_plane_at(triangle->planes.weights_over_w[0], offset) * w;
        weights.third[i] = pt_plane_at(triangle->planes.weights_over_w[1], offset) * w;
        batch->depth[first + i] = pt_depth_at(&triangle->planes, offset);
        batch->inverse_w[first + i] = inverse_w;
        batch->front_facing[first + i] = triangle->front_facing;
    }

    const PtProgramInterface *interface = &triangle->draw->call->program.interface;
    for (int k = 0; k < interface->varying_floats; k++) {
        float *out = &batch->varyings[PT_VALUE][k][first];
        float at_first = triangle->varyings[0][k];
        float at_last = triangle->varyings[2][k];
        if (interface->flat_mask >> k & 1) {
            for (int i = 0; i < PT_LANES; i++) {
                out[i] = at_last;
            }
        } else {
            blend(out, &weights, at_first, triangle->varyings[1][k] - at_first, at_last - at_first);
        }
    }
    if (interface->derivative_mask) {
        derive(triangle, &weights, batch, first);
    }
}

// A group is as many fragments as a vector register holds, so each loop above is straight code.
PT_CLONES void pt_interpolate_batch(const PtTiledTriangle *restrict triangle,
                                    PtFragmentBatch *restrict batch, int first, int count) {
    for (int group = first; group < first + count; group += PT_LANES) {
        interpolate_group(triangle, batch, group);
    }
}
