#include <pixeltwin/core/verify.h>

#include "common/base/text.h"
#include "common/verify/pixel_error.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static void compare_pixels(PtComparison *result, const PtImage *a, const PtImage *b) {
    double square_sum = 0;
    bool is_opaque = true;
    result->max_error = -1; // so that the first pixel starts as the worst
    for (int row = 0; row < a->height; row++) {
        for (int x = 0; x < a->width; x++) {
            PtPixelError error = pt_pixel_error(a, b, x, a->height - 1 - row);
            result->different += error.largest > result->tolerance;
            square_sum += error.square_sum;
            is_opaque = is_opaque && error.a[3] == 1 && error.b[3] == 1;
            if (error.largest > result->max_error) {
                result->max_error = error.largest;
                result->worst_x = x;
                result->worst_y = row;
                memcpy(result->worst_a, error.a, sizeof error.a);
                memcpy(result->worst_b, error.b, sizeof error.b);
            }
        }
    }
    double mean_square = square_sum / ((double)result->pixels * (is_opaque ? 3 : 4));
    result->psnr = mean_square > 0 ? 20 * log10(255) - 10 * log10(mean_square) : INFINITY;
}

const PtComparison *pt_compare(PtPool *pool, const PtImage *a, const PtImage *b, double tolerance) {
    PtComparison *result =
        pt_check_comparable(pool, a, b, tolerance) ? PT_NEW(pool, PtComparison, 1) : NULL;
    if (!result) {
        return NULL;
    }
    int64_t pixels_a = (int64_t)a->width * a->height;
    int64_t pixels_b = (int64_t)b->width * b->height;
    *result = (PtComparison){.same_size = a->width == b->width && a->height == b->height,
                             .width_a = a->width,
                             .height_a = a->height,
                             .width_b = b->width,
                             .height_b = b->height,
                             .pixels = pixels_a > pixels_b ? pixels_a : pixels_b,
                             .tolerance = tolerance};
    if (result->same_size) {
        compare_pixels(result, a, b);
    } else {
        result->different = result->pixels;
        result->max_error = INFINITY;
        result->psnr = -INFINITY;
    }
    result->ok = result->different == 0;
    return result;
}

// Floats get nine digits, which tell any two apart. 8-bit values read best as whole levels.
static void add_values(PtText *text, const char *name, const float rgba[4], bool as_levels) {
    pt_text_add(text, "  %s", name);
    for (int k = 0; k < 4; k++) {
        pt_text_add(text, "%s%.9g", k ? ", " : "  ",
                    as_levels ? (double)pt_to_level(rgba[k]) : rgba[k]);
    }
    pt_text_add(text, "\n");
}

static bool is_8_bit(const float rgba[4]) {
    for (int k = 0; k < 4; k++) {
        if (pt_from_level(pt_to_level(rgba[k])) != rgba[k]) {
            return false;
        }
    }
    return true;
}

static void add_errors(PtText *text, const PtComparison *result) {
    pt_text_add(text, "%" PRId64 " of %" PRId64 " pixels %s", result->different, result->pixels,
                result->different == 1 ? "differs" : "differ");
    if (result->tolerance > 0) {
        pt_text_add(text, " by more than %.9g level%s", result->tolerance,
                    result->tolerance == 1 ? "" : "s");
    }
    if (isfinite(result->max_error)) {
        pt_text_add(text, ".\nLargest error: %.9g level%s. PSNR: %.2f dB.\n", result->max_error,
                    result->max_error == 1 ? "" : "s", result->psnr);
    } else {
        pt_text_add(text, ".\nLargest error: infinite, because a value is not finite.\n");
    }
    bool as_levels = is_8_bit(result->worst_a) && is_8_bit(result->worst_b);
    pt_text_add(text, "Worst pixel: %d,%d from the top left, as RGBA with white at %d:\n",
                result->worst_x, result->worst_y, as_levels ? 255 : 1);
    add_values(text, "A", result->worst_a, as_levels);
    add_values(text, "B", result->worst_b, as_levels);
}

const char *pt_comparison_text(PtPool *pool, const PtComparison *comparison) {
    if (!comparison) {
        return pt_error(pool) ? pt_error(pool) : "nothing was compared";
    }
    PtText text = {.pool = pool};
    if (!comparison->same_size) {
        pt_text_add(&text, "The sizes differ: A is %dx%d and B is %dx%d.\n", comparison->width_a,
                    comparison->height_a, comparison->width_b, comparison->height_b);
    } else if (comparison->max_error == 0) {
        pt_text_add(&text, "The pictures are identical (%dx%d).\n", comparison->width_a,
                    comparison->height_a);
    } else {
        add_errors(&text, comparison);
    }
    return text.chars ? text.chars : "out of memory";
}
