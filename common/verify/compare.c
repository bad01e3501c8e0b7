#include "common/verify/comparison.h"

#include "common/base/compiler.h"
#include "common/base/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { STEPS_PER_LEVEL = UINT16_MAX / UINT8_MAX }; // 257 steps of 16 bits

typedef struct {
    const PtPixels *a, *b;
    const PtCompareRules *rules;
    int channel_count; // of red, green, blue and alpha, how many are compared
    PtComparison *result;
    double square_sum;
} Comparer;

// In levels. The largest is never NaN.
typedef struct {
    double largest, square_sum;
} Error;

// ---- One pixel

// No float is exactly 3/255, so 3/255 - 2/255 is not exactly a level, and might fail a tolerance of
// 1. The float that stands for an 8-bit or 16-bit value is therefore turned back into its whole
// number of steps. Any other is only scaled, which a double does without rounding.
static double to_steps(float value) {
    double steps = (double)value * UINT16_MAX;
    double whole = rint(steps);
    bool is_whole = value >= 0 && value <= 1 && (float)whole / UINT16_MAX == value;
    return is_whole ? whole : steps;
}

static Error error_at(const Comparer *comparer, int x, int y) {
    float a[4], b[4];
    pt_pixels_rgba(comparer->a, x, y, a);
    pt_pixels_rgba(comparer->b, x, y, b);
    Error error = {0};
    for (int k = 0; k < comparer->channel_count; k++) {
        double levels = a[k] == b[k] ? 0
                        : isnan(a[k]) || isnan(b[k])
                            ? INFINITY
                            : fabs(to_steps(a[k]) - to_steps(b[k])) / STEPS_PER_LEVEL;
        error.largest = levels > error.largest ? levels : error.largest;
        error.square_sum += levels * levels;
    }
    return error;
}

static void note_worst(PtComparison *result, int x, int y, double error) {
    if (error > result->max_error) {
        result->max_error = error;
        result->worst_x = x;
        result->worst_y = y;
    }
}

// ---- Rows

static void mark_ignored(const Comparer *comparer, int y, uint8_t *marks) {
    int width = comparer->a->width;
    memset(marks, PT_MARK_SAME, (size_t)width);
    for (int i = 0; i < comparer->rules->ignored_count; i++) {
        PtRect box = comparer->rules->ignored[i];
        for (int x = box.x;
             y >= box.y && y - box.y < box.height && x < width && x - box.x < box.width; x++) {
            comparer->result->ignored += marks[x] != PT_MARK_IGNORED;
            marks[x] = PT_MARK_IGNORED;
        }
    }
}

// Returns the largest error among those that are not ignored.
PT_INLINE int mark_bytes(Comparer *comparer, const uint8_t *restrict a, const uint8_t *restrict b,
                         uint8_t *restrict marks, int a_channels, int b_channels, int compared) {
    int tolerance = (int)fmin(comparer->result->tolerance, UINT8_MAX);
    int row_largest = 0, different = 0;
    uint64_t square_sum = 0;
    for (int x = 0, width = comparer->a->width; x < width; x++) {
        int counts = marks[x] != PT_MARK_IGNORED;
        int largest = 0, squares = 0;
        for (int k = 0; k < compared; k++) {
            int step = abs((k < a_channels ? a[a_channels * x + k] : 255) -
                           (k < b_channels ? b[b_channels * x + k] : 255)) *
                       counts;
            largest = step > largest ? step : largest;
            squares += step * step;
        }
        marks[x] += (uint8_t)((largest > 0) + (largest > tolerance));
        different += largest > tolerance;
        square_sum += (unsigned)squares;
        row_largest = largest > row_largest ? largest : row_largest;
    }
    comparer->result->different += different;
    comparer->square_sum += (double)square_sum;
    return row_largest;
}

// The usual pair, RGB or RGBA of 8 bits. The first two calls have constants, and so vectorize.
PT_CLONES static void compare_bytes(Comparer *comparer, int y, uint8_t *marks) {
    const uint8_t *a = pt_pixels_at(comparer->a, 0, y);
    const uint8_t *b = pt_pixels_at(comparer->b, 0, y);
    int a_channels = comparer->a->channels, b_channels = comparer->b->channels;
    int largest =
        a_channels + b_channels == 6 ? mark_bytes(comparer, a, b, marks, 3, 3, 3)
        : a_channels + b_channels + comparer->channel_count == 12
            ? mark_bytes(comparer, a, b, marks, 4, 4, 4)
            : mark_bytes(comparer, a, b, marks, a_channels, b_channels, comparer->channel_count);
    for (int x = 0; largest > comparer->result->max_error; x++) {
        if (marks[x] != PT_MARK_IGNORED) {
            note_worst(comparer->result, x, y, error_at(comparer, x, y).largest);
        }
    }
}

// Floats with the same bytes may be NaN, which matches nothing.
static void compare_row(Comparer *comparer, int y, uint8_t *marks) {
    const PtPixels *a = comparer->a, *b = comparer->b;
    PtComparison *result = comparer->result;
    mark_ignored(comparer, y, marks);
    if (a->type == b->type && a->type != PT_FLOATS && a->channels == b->channels &&
        memcmp(pt_pixels_at(a, 0, y), pt_pixels_at(b, 0, y), (size_t)a->width * pt_pixel_size(a)) ==
            0) {
        return;
    }
    if (a->type == PT_8_BITS && b->type == PT_8_BITS && a->channels >= 3 && b->channels >= 3) {
        compare_bytes(comparer, y, marks);
        return;
    }
    for (int x = 0; x < a->width; x++) {
        Error error = error_at(comparer, x, y);
        if (error.largest == 0 || marks[x] == PT_MARK_IGNORED) {
            continue;
        }
        marks[x] = error.largest > result->tolerance ? PT_MARK_DIFFERENT : PT_MARK_TOLERATED;
        result->different += marks[x] == PT_MARK_DIFFERENT;
        comparer->square_sum += error.square_sum;
        note_worst(result, x, y, error.largest);
    }
}

static bool is_opaque(const PtPixels *pixels) {
    const uint8_t *one = pixels->type == PT_FLOATS ? (const uint8_t *)&(const float){1}
                                                   : (const uint8_t[]){255, 255};
    bool is_so_far = true;
    for (int y = 0; pixels->channels % 2 == 0 && is_so_far && y < pixels->height; y++) {
        const uint8_t *end = pt_pixels_at(pixels, pixels->width, y);
        for (const uint8_t *alpha = pt_pixels_at(pixels, 1, y) - pixels->type; alpha < end;
             alpha += pt_pixel_size(pixels)) {
            is_so_far &=
                pixels->type == PT_8_BITS ? *alpha == *one : memcmp(alpha, one, pixels->type) == 0;
        }
    }
    return is_so_far;
}

static bool compare_rows(PtPool *pool, Comparer *comparer, uint8_t **kept_marks) {
    const PtPixels *a = comparer->a, *b = comparer->b;
    PtComparison *result = comparer->result;
    uint8_t *marks = pt_alloc(pool, (size_t)a->width, kept_marks ? (size_t)a->height : 1);
    if (!marks) {
        return false;
    }
    for (int y = 0; y < a->height; y++) {
        compare_row(comparer, y, marks + (kept_marks ? (size_t)y * (size_t)a->width : 0));
    }
    if (kept_marks) {
        *kept_marks = marks;
    } else {
        pt_free(marks);
    }
    if (result->ignored == result->pixels) {
        return pt_fail(pool, "all %dx%d pixels are ignored, so nothing is compared", a->width,
                       a->height);
    }
    pt_pixels_rgba(a, result->worst_x, result->worst_y, result->worst_a);
    pt_pixels_rgba(b, result->worst_x, result->worst_y, result->worst_b);
    result->psnr = INFINITY;
    if (comparer->square_sum > 0) {
        int channels = comparer->channel_count == 3 || (is_opaque(a) && is_opaque(b)) ? 3 : 4;
        double mean_square =
            comparer->square_sum / ((double)(result->pixels - result->ignored) * channels);
        result->psnr = 20 * log10(255) - 10 * log10(mean_square);
    }
    result->ok = result->different <= result->max_pixels;
    return true;
}

// ---- Pictures

bool pt_compare_pixels(PtPool *pool, const PtPixels *a, const PtPixels *b,
                       const PtCompareRules *rules, PtComparison *result, uint8_t **marks) {
    int64_t pixels_a = (int64_t)a->width * a->height;
    int64_t pixels_b = (int64_t)b->width * b->height;
    *result = (PtComparison){.same_size = a->width == b->width && a->height == b->height,
                             .width_a = a->width,
                             .height_a = a->height,
                             .width_b = b->width,
                             .height_b = b->height,
                             .pixels = pixels_a > pixels_b ? pixels_a : pixels_b,
                             .tolerance = rules->tolerance,
                             .max_pixels = rules->max_pixels};
    if (result->same_size) {
        return compare_rows(
            pool, &(Comparer){a, b, rules, rules->ignores_alpha ? 3 : 4, .result = result}, marks);
    }
    result->different = result->pixels;
    result->max_error = INFINITY;
    result->psnr = -INFINITY;
    return true;
}

static bool is_picture(const PtImage *image) {
    return image && image->pixels && image->width >= 1 && image->height >= 1 &&
           image->channels >= 1 && image->channels <= 4;
}

bool pt_check_comparable(PtPool *pool, const PtImage *a, const PtImage *b, double tolerance) {
    if (!is_picture(a) || !is_picture(b)) {
        return pt_fail(pool, "cannot compare: picture %s needs pixels of 1 to 4 channels",
                       is_picture(a) ? "B" : "A");
    }
    return (tolerance >= 0 && isfinite(tolerance)) ||
           pt_fail(pool, "the tolerance must be a number of levels from 0 up, not %g", tolerance);
}

const PtComparison *pt_compare(PtPool *pool, const PtImage *a, const PtImage *b, double tolerance) {
    if (!pt_check_comparable(pool, a, b, tolerance)) {
        return NULL;
    }
    const PtPixels sides[] = {pt_pixels_of_image(a), pt_pixels_of_image(b)};
    PtComparison result;
    return pt_compare_pixels(pool, &sides[0], &sides[1], &(PtCompareRules){.tolerance = tolerance},
                             &result, NULL)
               ? pt_copy(pool, &result, sizeof result)
               : NULL;
}

// ---- Text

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
    if (result->max_pixels > 0) {
        pt_text_add(text, ", and %" PRId64 " may", result->max_pixels);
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
    if (comparison->ignored > 0) {
        pt_text_add(&text, "Pixels ignored: %" PRId64 ".\n", comparison->ignored);
    }
    return text.chars ? text.chars : "out of memory";
}
