// Interpolation for a batch: the arithmetic of pipeline/interpolate.c, a register at a time.
#include "ref_cpu/tiled/tiled.h"

// The weights of a group of fragments.
typedef struct {
    float second[PT_LANES], third[PT_LANES];
} Weights;

PT_INLINE void blend(float *restrict out, const Weights *restrict weights, float first,
                     float to_second, float to_third) {
    for (int i = 0; i < PT_LANES; i++) {
        out[i] = first + weights->second[i] * to_second + weights->third[i] * to_third;
    }
}

// A quad's first column or row is its even one.
PT_INLINE int on_line(int coordinate, PtQuadLine line) {
    return line == PT_OWN_LINE ? coordinate : (coordinate & ~1) + (line == PT_ODD_LINE);
}

// For a twin, whose fragments are not in quads: its neighbours' varyings are worked out here.
PT_INLINE void derive(const PtTiledTriangle *triangle, PtFragmentBatch *batch, int first) {
    const PtPlanes *planes = &triangle->planes;
    PtDerivatives lines = triangle->draw->pass->perturbation.derivatives;
    Weights ends[4]; // left, right, bottom and top
    for (int end = 0; end < 4; end++) {
        for (int i = 0; i < PT_LANES; i++) {
            int x = on_line(pt_pixel_x(batch->pixel[first + i]),
                            end < 2 ? (PtQuadLine)(PT_EVEN_LINE + end) : lines.column);
            int y = on_line(pt_pixel_y(batch->pixel[first + i]),
                            end < 2 ? lines.row : (PtQuadLine)(PT_EVEN_LINE + end - 2));
            vec2 offset = pt_offset_of(planes, x, y);
            float inverse_w = pt_plane_at(planes->inverse_w, offset);
            float w = 1 / inverse_w;
            ends[end].second[i] = pt_plane_at(planes->weights_over_w[0], offset) * w;
            ends[end].third[i] = pt_plane_at(planes->weights_over_w[1], offset) * w;
        }
    }
    const PtProgramInterface *interface = &triangle->draw->call->program.interface;
    for (uint64_t rows = interface->derivative_mask; rows; rows &= rows - 1) {
        int k = __builtin_ctzll(rows);
        float at_first = triangle->varyings[0][k];
        float values[4][PT_LANES] = {0};
        for (int end = 0; end < 4 && !(interface->flat_mask >> k & 1); end++) {
            blend(values[end], &ends[end], at_first, triangle->varyings[1][k] - at_first,
                  triangle->varyings[2][k] - at_first);
        }
        for (int i = 0; i < PT_LANES; i++) {
            batch->varyings[PT_DDX][k][first + i] = values[1][i] - values[0][i];
            batch->varyings[PT_DDY][k][first + i] = values[3][i] - values[2][i];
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
        derive(triangle, batch, first);
    }
}

// A group is as many fragments as a vector register holds, so each loop above is straight code.
PT_CLONES void pt_interpolate_batch(const PtTiledTriangle *restrict triangle,
                                    PtFragmentBatch *restrict batch, int first, int count) {
    for (int group = first; group < first + count; group += PT_LANES) {
        interpolate_group(triangle, batch, group);
    }
}
