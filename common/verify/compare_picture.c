// The difference picture. One pixel is lost in a large picture, however bright it is, and more so
// once a viewer has shrunk it. So each different pixel gets a glow that grows with the picture.
#include "common/maths/glsl.h"
#include "common/verify/comparison.h"

#include <string.h>

enum { GLOWS_PER_SIDE = 40, SMALLEST_GLOW = 3, STRIPE_WIDTH = 8 };
enum { STRAIGHT = 32, DIAGONAL = 45 }; // the steps between neighbours, in units of distance

typedef struct {
    const PtPixels *a;
    const uint8_t *marks;
    uint16_t *distances; // to the nearest different pixel, but no more than the radius
    uint16_t radius;
} Difference;

// ---- Distances, by a chamfer transform: each is lowered to a neighbour's plus the step to it, in
// ---- one sweep down the picture and one back up.

// Returns whether any distance in the row is below the radius.
PT_CLONES static bool sweep_row(uint16_t *restrict row, const uint16_t *restrict before, int width,
                                uint16_t radius) {
    uint16_t least = radius;
    for (int x = 1; x <= width; x++) {
        uint16_t aside = before[x - 1] < before[x + 1] ? before[x - 1] : before[x + 1];
        uint16_t via =
            aside + DIAGONAL < before[x] + STRAIGHT ? aside + DIAGONAL : before[x] + STRAIGHT;
        row[x] = via < row[x] ? via : row[x];
        least = row[x] < least ? row[x] : least;
    }
    return least < radius;
}

// They have a border of one pixel.
static uint16_t *distance_row(const Difference *difference, int y) {
    return difference->distances + (size_t)(y + 1) * (size_t)(difference->a->width + 2);
}

static void sweep(const Difference *difference, int direction) {
    int width = difference->a->width;
    int height = difference->a->height;
    for (int y = direction > 0 ? 0 : height - 1; y >= 0 && y < height; y += direction) {
        uint16_t *row = distance_row(difference, y);
        if (sweep_row(row, distance_row(difference, y - direction), width, difference->radius)) {
            int distance = difference->radius;
            for (int x = direction > 0 ? 1 : width; x >= 1 && x <= width; x += direction) {
                distance = min(distance + STRAIGHT, (int)row[x]);
                row[x] = (uint16_t)distance;
            }
        }
    }
}

static Difference *measure(PtPool *pool, const PtPixels *a, const uint8_t *marks) {
    size_t count = (size_t)(a->width + 2) * (size_t)(a->height + 2);
    Difference *difference = pt_alloc(pool, 1, sizeof *difference + count * sizeof(uint16_t));
    if (!difference) {
        return NULL;
    }
    int radius =
        clamp(max(a->width, a->height) / GLOWS_PER_SIDE, (int)SMALLEST_GLOW, 1000) * STRAIGHT;
    *difference = (Difference){a, marks, (uint16_t *)(difference + 1), (uint16_t)radius};
    for (int y = -1; y <= a->height; y++) {
        uint16_t *row = distance_row(difference, y);
        for (int x = 0; x < a->width + 2; x++) {
            row[x] = (uint16_t)radius;
        }
        for (int x = 0, width = y >= 0 && y < a->height ? a->width : 0; x < width; x++) {
            row[x + 1] = marks[(size_t)y * width + x] == PT_MARK_DIFFERENT ? 0 : (uint16_t)radius;
        }
    }
    sweep(difference, 1);
    sweep(difference, -1);
    return difference;
}

// ---- Colours

static int brightness_at(const PtPixels *a, int x, int y) {
    if (a->type == PT_8_BITS && a->channels >= 3) {
        const uint8_t *levels = pt_pixels_at(a, x, y);
        return (3 * levels[0] + 6 * levels[1] + levels[2] + 5) / 10;
    }
    float rgba[4];
    pt_pixels_rgba(a, x, y, rgba);
    return pt_to_level(0.3f * rgba[0] + 0.6f * rgba[1] + 0.1f * rgba[2]);
}

PT_INLINE vec3 color_at(const Difference *difference, int x, int y) {
    PtMark mark = difference->marks[(size_t)y * (size_t)difference->a->width + (size_t)x];
    if (mark == PT_MARK_DIFFERENT) {
        return vec3(1, 1, 0);
    }
    vec3 dimmed = vec3(0.3f * pt_from_level(brightness_at(difference->a, x, y)));
    if (mark == PT_MARK_IGNORED) {
        return add(dimmed, (x + y) / STRIPE_WIDTH % 2 ? vec3(0, 0.25f, 0.1f) : vec3(0));
    }
    float reach = (float)distance_row(difference, y)[x + 1] / (float)difference->radius;
    return mix(mark == PT_MARK_TOLERATED ? vec3(0.1f, 0.3f, 0.8f) : dimmed, vec3(0.9f, 0, 0),
               1 - reach * reach);
}

// Most pixels are only dimmed, or yellow, which needs no floats.
static void fill_row(const void *context, int y, uint8_t *levels) {
    const Difference difference = *(const Difference *)context;
    const PtPixels a = *difference.a;
    const uint8_t *marks = difference.marks + (size_t)y * (size_t)a.width;
    const uint16_t *distances = distance_row(&difference, y) + 1;
    for (int x = 0; x < a.width; x++, levels += 3) {
        if (marks[x] == PT_MARK_SAME && distances[x] == difference.radius) {
            levels[0] = levels[1] = levels[2] = (uint8_t)((3 * brightness_at(&a, x, y) + 5) / 10);
        } else if (marks[x] == PT_MARK_DIFFERENT) {
            memcpy(levels, (uint8_t[]){255, 255, 0}, 3);
        } else {
            vec3 color = color_at(&difference, x, y);
            levels[0] = (uint8_t)pt_to_level(color.x);
            levels[1] = (uint8_t)pt_to_level(color.y);
            levels[2] = (uint8_t)pt_to_level(color.z);
        }
    }
}

PtPngRows pt_difference_rows(PtPool *pool, const PtPixels *a, const uint8_t *marks) {
    const Difference *difference = measure(pool, a, marks);
    return (PtPngRows){a->width, difference ? a->height : 0, 3, fill_row, .context = difference};
}

PtImage *pt_difference_picture(PtPool *pool, const PtImage *a, const PtImage *b, double tolerance) {
    if (!pt_check_comparable(pool, a, b, tolerance)) {
        return NULL;
    }
    if (a->width != b->width || a->height != b->height) {
        pt_fail(pool, "there is no difference picture between %dx%d and %dx%d", a->width, a->height,
                b->width, b->height);
        return NULL;
    }
    const PtPixels sides[] = {pt_pixels_of_image(a), pt_pixels_of_image(b)};
    uint8_t *marks = NULL;
    Difference *difference =
        pt_compare_pixels(pool, &sides[0], &sides[1], &(PtCompareRules){.tolerance = tolerance},
                          &(PtComparison){0}, &marks)
            ? measure(pool, &sides[0], marks)
            : NULL;
    PtImage *picture = difference ? pt_image_create(pool, a->width, a->height, 3) : NULL;
    for (int y = 0; picture && y < a->height; y++) {
        for (int x = 0; x < a->width; x++) {
            vec3 color = color_at(difference, x, y);
            memcpy(pt_image_at(picture, x, a->height - 1 - y), &color, sizeof color);
        }
    }
    pt_free(difference);
    pt_free(marks);
    return picture;
}
