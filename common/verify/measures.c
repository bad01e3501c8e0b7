// The measures themselves. They need no back end, as the hook takes them too, in a program's own
// GL.
#include "common/verify/measures.h"

#include "common/maths/glsl.h"

enum { LOD_SIZE = 64, ROUNDING_STEPS = 64 };

// One shader serves every measure, so that the driver compiles as little as can be.
const PtGlslFile pt_measuring_glsl[] = {
    {"measure.vert",
     "#version 330 core\n"
     "layout(std140) uniform Uniforms { vec4 job; };\n"
     "in vec2 corner;\n"
     "void main() {\n"
     "    // Subpixels: row n ends n / 256 of a pixel past the centre of its first pixel.\n"
     "    float row = float(gl_InstanceID);\n"
     "    vec2 strip = vec2(corner.x < 0.0 ? -1.0 : (0.5 + row / 256.0) - 1.0,\n"
     "                      (row + corner.y * 0.5 + 0.5) / 128.0 - 1.0);\n"
     "    gl_Position = vec4(job.x == 0.0 ? strip : corner, 0.0, 1.0);\n"
     "}\n"},
    {"measure.frag",
     "#version 330 core\n"
     "layout(std140) uniform Uniforms { vec4 job; };\n"
     "uniform sampler2D ramp, levels;\n"
     "uniform sampler2DShadow depths;\n"
     "out vec4 color;\n"
     "void main() {\n"
     "    vec2 at = floor(gl_FragCoord.xy), quad = floor(at / 2.0), within = at - 2.0 * quad;\n"
     "    vec2 between = vec2(0.25 + 0.5 * (at.x + 0.37) / 256.0, 0.5);\n"
     "    vec2 weights = vec2(textureLod(ramp, between, 0.0).x, texture(depths, vec3(between, "
     "0.5)));\n"
     "    vec2 slopes = vec2(dFdx(within.x * within.y), dFdy(within.x * within.y));\n"
     "    // A footprint that turns from quad to quad, and narrows, while its long side grows.\n"
     "    vec2 along = normalize(vec2(quad.x - 15.5, 6.0)) * (4.0 + quad.y / 8.0) / 64.0;\n"
     "    vec2 across = vec2(-along.y, along.x) * (1.0 - mod(quad.y, 4.0) * 0.3);\n"
     "    float level = texture(levels, within.x * along + within.y * across).x;\n"
     "    color = job.x == 0.0 ? vec4(1.0) : job.x == 1.0 ? weights.xyxy\n"
     "          : job.x == 2.0 ? slopes.xyxy : job.x == 3.0 ? vec4(level)\n"
     "          : vec4((at.x + at.y / 64.0) / 255.0);\n"
     "}\n"},
    {NULL, NULL},
};

void pt_fill_measuring_levels(float *texels) {
    for (int level = 0; level < PT_MEASURE_LEVELS; level++) {
        for (int i = 0; i < PT_MEASURE_SIZE * PT_MEASURE_SIZE >> 2 * level; i++) {
            *texels++ = (float)level;
        }
    }
}

// An edge that snaps back on to a pixel's centre, or short of it, may leave that pixel out. The
// coarser the grid, the further past the centre the edge must be before it counts. A driver whose
// fill rule owns that edge shows the same just short of the second pixel's centre.
static bool measure_subpixels(const PtMeasuring *bench, PtDriver *driver) {
    const PtImage *covered =
        bench->draw(bench->context, PT_MEASURE_SUBPIXELS, 2, PT_MEASURE_STEPS, PT_RGBA32F);
    int wrong = 0;
    for (int row = 1; covered && row < PT_MEASURE_STEPS; row++) {
        wrong += (*pt_image_at(covered, 0, row) == 0) + (*pt_image_at(covered, 1, row) != 0);
    }
    for (driver->subpixel_bits = 8;
         driver->subpixel_bits > 4 && PT_MEASURE_STEPS >> driver->subpixel_bits < 2 * wrong;) {
        driver->subpixel_bits--;
    }
    return covered != NULL;
}

// Between a texel that fails a comparison and one that passes, a shadow sampler usually gives the
// weight too.
static bool measure_weights(const PtMeasuring *bench, PtDriver *driver) {
    const PtImage *weights =
        bench->draw(bench->context, PT_MEASURE_WEIGHTS, PT_MEASURE_STEPS, 1, PT_RGBA32F);
    float worst = 0, worst_compared = 0;
    for (int x = 0; weights && x < PT_MEASURE_STEPS; x++) {
        float right = ((float)x + 0.37f) / PT_MEASURE_STEPS;
        worst = max(worst, fabsf(pt_image_at(weights, x, 0)[0] - right));
        worst_compared = max(worst_compared, fabsf(pt_image_at(weights, x, 0)[1] - right));
    }
    driver->blends_comparisons = worst_compared <= 1.0f / 256;
    for (driver->weight_bits = 16;
         driver->weight_bits > 1 && worst > ldexpf(0.7f, -driver->weight_bits);) {
        driver->weight_bits--;
    }
    return weights != NULL;
}

// Within a quad, x * y has the slope y along x. So the slopes tell which row and column were used.
static bool measure_derivatives(const PtMeasuring *bench, PtDriver *driver) {
    const PtImage *slopes = bench->draw(bench->context, PT_MEASURE_DERIVATIVES, 2, 2, PT_RGBA32F);
    PtQuadLine *lines[] = {&driver->derivatives.row, &driver->derivatives.column};
    for (int axis = 0; slopes && axis < 2; axis++) {
        float even = pt_image_at(slopes, 0, 0)[axis];
        float odd = pt_image_at(slopes, 1, 1)[axis];
        *lines[axis] = even != odd ? PT_OWN_LINE : even == 0 ? PT_EVEN_LINE : PT_ODD_LINE;
    }
    return slopes != NULL;
}

// Each level of the texture holds its own number. What is measured gets a margin, but never beyond
// what the specification allows.
static bool measure_lod(const PtMeasuring *bench, PtDriver *driver) {
    const float margin = 0.125f;
    const PtImage *levels =
        bench->draw(bench->context, PT_MEASURE_LOD, LOD_SIZE, LOD_SIZE, PT_RGBA32F);
    float low = 0;
    float high = 0;
    for (int i = 0; levels && i < LOD_SIZE * LOD_SIZE; i++) {
        int quad_row = i / LOD_SIZE / 2;
        float error = levels->pixels[4 * (size_t)i] - log2f(4 + (float)quad_row / 8);
        low = min(low, error);
        high = max(high, error);
    }
    driver->lod_low = max(driver->lod_low, low - margin);
    driver->lod_high = min(driver->lod_high, high + margin);
    return levels != NULL;
}

// OpenGL lets a driver store a float as either of the two nearest 8-bit levels (section 2.1.6).
// Allowing for that would excuse half a level in every frame, though most drivers take the nearer.
static bool measure_store_rounding(const PtMeasuring *bench, PtDriver *driver) {
    const PtFormat formats[] = {PT_RGBA8, PT_R8};
    float worst = 0.5f;
    for (int k = 0; k < PT_COUNT(formats); k++) {
        const PtImage *stored =
            bench->draw(bench->context, PT_MEASURE_ROUNDING, 255, ROUNDING_STEPS, formats[k]);
        if (!stored) {
            return false;
        }
        for (int i = 0; i < 255 * ROUNDING_STEPS; i++) {
            int step = i / 255;
            worst = max(worst, fabsf(*pt_image_at(stored, i % 255, step) * 255 -
                                     ((float)(i % 255) + (float)step / ROUNDING_STEPS)));
        }
    }
    driver->store_rounding = min(worst + 1.0f / ROUNDING_STEPS, 0.99f) - 0.5f;
    return true;
}

// Section 3.8.11 lets the scale be anything from the greatest of the four derivatives to the sum of
// the greater of each pair: from half a level below ours to a whole level above. Its logarithm is
// then rounded like any other level, and the conformance tests also add the two errors.
PtDriver pt_unmeasured_driver(int subpixel_bits) {
    return (PtDriver){clamp(subpixel_bits, 4, 8),
                      clamp(subpixel_bits, 4, 8),
                      .weight_bits = 8,
                      .lod_low = -0.5f - PT_LOD_STEP,
                      .lod_high = 1 + PT_LOD_STEP,
                      .store_rounding = 1.0f / ROUNDING_STEPS};
}

bool pt_take_measures(const PtMeasuring *bench, PtDriver *driver) {
    return driver->is_measured = measure_subpixels(bench, driver) &&
                                 measure_weights(bench, driver) &&
                                 measure_derivatives(bench, driver) && measure_lod(bench, driver) &&
                                 measure_store_rounding(bench, driver);
}
