#include "lessons/props/textures/crack_brush.h"

#include "common/maths/noise.h"
#include "common/maths/random.h"
#include "lessons/props/textures/mottle.h"

enum { SIZE = 320, RAYS = 17, RINGS = 5 };

static const float LINE = 2.6f / SIZE;

// One ray, and the slice of glass from it to the next, which chords cut into facets.
typedef struct {
    float angle_rad, reach;
    float chords[RINGS]; // how far out each is
    vec2 tilts[RINGS + 1];
} Slice;

static void choose_slices(Slice *slices, uint32_t seed) {
    PtRandom random = {.seed = seed};
    for (int i = 0; i < RAYS; i++) {
        slices[i].angle_rad =
            2 * PT_PI * ((float)i + (i ? pt_random(&random, -0.38f, 0.38f) : 0)) / RAYS;
        slices[i].reach = pt_random(&random, 0.5f, 0.97f);
        for (int ring = 0; ring <= RINGS; ring++) {
            slices[i].tilts[ring] = scale(xy(pt_random_direction(&random)), 0.16f);
            if (ring < RINGS) {
                slices[i].chords[ring] =
                    0.065f * powf(1.62f, (float)ring + pt_random(&random, -0.25f, 0.25f));
            }
        }
    }
    slices[RAYS] = slices[0];
    slices[RAYS].angle_rad += 2 * PT_PI;
}

static float ray_line(const Slice *slice, float radius, float angle_rad) {
    return pt_near(radius * angle_rad, radius * slice->angle_rad, LINE) *
           smoothstep(slice->reach, 0.4f * slice->reach, radius);
}

static vec4 crack_at(const Slice *slices, vec2 point, uint32_t seed) {
    float radius = length(point);
    float wander = 0.1f * (pt_noise(add(scale(point, 5), vec2(8.0f)), 16, seed) - 0.5f);
    float angle_rad = fmodf(atan2f(point.y, point.x) + wander + 2 * PT_PI, 2 * PT_PI);
    const Slice *slice = slices;
    while (slice < slices + RAYS - 1 && slice[1].angle_rad <= angle_rad) {
        slice++;
    }
    float line = max(ray_line(slice, radius, angle_rad), ray_line(slice + 1, radius, angle_rad));
    float out = radius * cosf(angle_rad - (slice[0].angle_rad + slice[1].angle_rad) / 2);
    int facet = 0;
    for (int ring = 0; ring < RINGS; ring++) {
        line = max(line, pt_near(out, slice->chords[ring], LINE) * (1 - 0.14f * (float)ring));
        facet += out > slice->chords[ring];
    }
    return vec4(scale(slice->tilts[facet], smoothstep(0.8f, 0.1f, radius)),
                max(line, 0.9f * smoothstep(0.07f, 0.02f, radius)), 0);
}

PtTexture *pt_crack_brush(PtPool *pool, uint32_t seed) {
    Slice slices[RAYS + 1];
    choose_slices(slices, seed);
    vec4 *texels = PT_NEW(pool, vec4, SIZE * SIZE);
    for (int y = 0; texels && y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            vec2 point =
                sub(scale(vec2((float)x + 0.5f, (float)y + 0.5f), 2.0f / SIZE), vec2(1.0f));
            texels[y * SIZE + x] = length(point) < 0.98f ? crack_at(slices, point, seed) : vec4(0);
        }
    }
    PtTexture *brush =
        texels ? pt_texture_create(pool, &(PtTextureDesc){"crack-brush", SIZE, SIZE,
                                                          .format = PT_RGBA32F, .pixels = texels})
               : NULL;
    pt_free(texels);
    return brush;
}
