// The difference picture. One pixel is lost in a large picture, however bright it is, and more so
// once a viewer has shrunk it. So each different pixel gets a glow that grows with the picture.
#include "common/maths/glsl.h"
#include "common/verify/pixel_error.h"
#include <pixeltwin/core/verify.h>

#include <string.h>

enum { GLOWS_PER_SIDE = 40, SMALLEST_GLOW = 3 };

// Lowers each distance to a neighbour's plus the step to it, using the four neighbours that have
// been visited. A sweep in each direction gives nearly the true distances (a chamfer transform).
static void sweep_distances(PtImage *distances, int direction) {
    const int behind[4][2] = {{1, 0}, {-1, 1}, {0, 1}, {1, 1}};
    int width = distances->width;
    int height = distances->height;
    for (int y = direction > 0 ? 0 : height - 1; y >= 0 && y < height; y += direction) {
        for (int x = direction > 0 ? 0 : width - 1; x >= 0 && x < width; x += direction) {
            float *here = pt_image_at(distances, x, y);
            for (int i = 0; i < PT_COUNT(behind); i++) {
                int from_x = x - direction * behind[i][0];
                int from_y = y - direction * behind[i][1];
                if (from_x >= 0 && from_x < width && from_y >= 0 && from_y < height) {
                    float stride = from_x != x && from_y != y ? (float)M_SQRT2 : 1;
                    *here = min(*here, *pt_image_at(distances, from_x, from_y) + stride);
                }
            }
        }
    }
}

// From each pixel to the nearest different one.
static PtImage *find_distances(PtPool *pool, const PtImage *a, const PtImage *b, double tolerance) {
    PtImage *distances = pt_image_create(pool, a->width, a->height, 1);
    if (!distances) {
        return NULL;
    }
    for (int y = 0; y < a->height; y++) {
        for (int x = 0; x < a->width; x++) {
            bool differs = pt_pixel_error(a, b, x, y).largest > tolerance;
            *pt_image_at(distances, x, y) = differs ? 0 : INFINITY;
        }
    }
    sweep_distances(distances, 1);
    sweep_distances(distances, -1);
    return distances;
}

// `reach` is the distance to a different pixel, in radii of the glow.
static vec3 choose_color(const PtPixelError *error, float reach) {
    if (reach == 0) {
        return vec3(1, 1, 0);
    }
    float brightness = 0.3f * error->a[0] + 0.6f * error->a[1] + 0.1f * error->a[2];
    vec3 dimmed = vec3(0.3f * pt_from_level(pt_to_level(brightness)));
    vec3 plain = error->largest > 0 ? vec3(0.1f, 0.3f, 0.8f) : dimmed;
    return mix(plain, vec3(0.9f, 0, 0), max(1 - reach * reach, 0.0f));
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
    float radius = (float)max(max(a->width, a->height) / GLOWS_PER_SIDE, (int)SMALLEST_GLOW);
    PtImage *distances = find_distances(pool, a, b, tolerance);
    PtImage *picture = distances ? pt_image_create(pool, a->width, a->height, 3) : NULL;
    for (int y = 0; picture && y < a->height; y++) {
        for (int x = 0; x < a->width; x++) {
            PtPixelError error = pt_pixel_error(a, b, x, y);
            vec3 color = choose_color(&error, *pt_image_at(distances, x, y) / radius);
            memcpy(pt_image_at(picture, x, y), &color, sizeof color);
        }
    }
    pt_free(distances);
    return picture;
}
