#include <pixeltwin/effects/ground.h>

#include "common/maths/random.h"
#include "shaders/snow/hills.h"

static const struct {
    float length_m, heading_rad, share;
} WAVES[PT_WAVES] = {{23, 0.5f, 0.5f}, {14, 2.3f, 0.3f}, {9, 1.2f, 0.14f}, {5.5f, 2.9f, 0.06f}};

// The origin goes into each wave's phase, where only its fraction of a cycle is left.
PtHills pt_hills(uint32_t seed, float height_m, PtPlace origin) {
    PtHills hills;
    PtRandom random = {.seed = seed};
    for (int i = 0; i < PT_WAVES; i++) {
        vec2 way = vec2(cosf(WAVES[i].heading_rad), sinf(WAVES[i].heading_rad));
        vec2 cycles_per_m = scale(way, 1 / WAVES[i].length_m);
        double phase =
            pt_random(&random, 0, 1) + origin.x * cycles_per_m.x + origin.z * cycles_per_m.y;
        hills.waves[i] =
            vec4(cycles_per_m, (float)(phase - floor(phase)), height_m * WAVES[i].share);
    }
    return hills;
}

float pt_hill_height(const void *hills, float x, float z) {
    return hill_at(hills, vec2(x, z)).x;
}

PtVec3 pt_hill_point(const PtHills *hills, PtVec2 place) {
    return vec3(place.x, hill_at(hills, place).x, place.y);
}

PtVec3 pt_hill_normal(const PtHills *hills, PtVec2 place) {
    vec3 hill = hill_at(hills, place);
    return normalize(vec3(-hill.y, 1, -hill.z));
}
