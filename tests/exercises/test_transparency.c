#include "tests/support/test.h"

#include "common/maths/glsl.h"
#include "lessons/engine/render/transparency.h"

#include <string.h>

TEST(exercise_transparency, premultiplies_to_the_nearest_level) {
    uint8_t texels[4][4] = {{255, 200, 1, 255}, {255, 200, 1, 0}, {255, 200, 1, 128}, {9, 9, 9, 9}};
    static const uint8_t RIGHT[4][4] = {
        {255, 200, 1, 255}, {0, 0, 0, 0}, {128, 100, 1, 128}, {9, 9, 9, 9}};
    pt_premultiply(texels, 3);
    CHECK(memcmp(texels, RIGHT, sizeof RIGHT) == 0);
}

// The last is the furthest from either eye, but only by being off to the side.
TEST(exercise_transparency, sorts_along_the_line_of_sight) {
    static const vec3 CENTRES[4] = {{1, 0, 0}, {-2, 0, 0}, {3, 0, 0}, {0, 0, 50}};
    int order[4] = {0};
    pt_sort_far_to_near(pt_look_at(vec3(9, 0, 0), vec3(0), vec3(0, 1, 0)), CENTRES, 4, order);
    CHECK(memcmp(order, (int[]){1, 3, 0, 2}, sizeof order) == 0);
    pt_sort_far_to_near(pt_look_at(vec3(-9, 0, 0), vec3(0), vec3(0, 1, 0)), CENTRES, 4, order);
    CHECK(memcmp(order, (int[]){2, 0, 3, 1}, sizeof order) == 0);
}

TEST(exercise_transparency, keeps_the_order_of_ties) {
    static const vec3 CENTRES[4] = {{0, 0, -1}, {1, 0, -4}, {2, 0, -1}, {3, 0, -4}};
    int order[4] = {0};
    pt_sort_far_to_near(pt_identity(), CENTRES, 4, order);
    CHECK(memcmp(order, (int[]){1, 3, 0, 2}, sizeof order) == 0);
}
