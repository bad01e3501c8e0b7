// The view and projection matrices, by where they must put some points.
#include "tests/support/test.h"

#include "common/maths/glsl.h"
#include "lessons/engine/render/plain_matrices.h"

static void check_goes_to(PtMat4 matrix, vec3 point, vec3 place, float w) {
    vec4 moved = pt_mat4_times_vec4(matrix, vec4(point, 1));
    CHECK_NEAR(moved.w, w, 1e-4);
    CHECK_NEAR(moved.x / moved.w, place.x, 1e-4);
    CHECK_NEAR(moved.y / moved.w, place.y, 1e-4);
    CHECK_NEAR(moved.z / moved.w, place.z, 1e-4);
}

// It looks along x, so z is to its right.
TEST(exercise_matrices, level_camera) {
    PtMat4 view = pt_view_matrix(vec3(1, 2, 3), vec3(5, 2, 3), vec3(0, 1, 0));
    check_goes_to(view, vec3(1, 2, 3), vec3(0), 1);
    check_goes_to(view, vec3(5, 2, 3), vec3(0, 0, -4), 1);
    check_goes_to(view, vec3(1, 3, 3), vec3(0, 1, 0), 1);
    check_goes_to(view, vec3(1, 2, 4), vec3(1, 0, 0), 1);
}

TEST(exercise_matrices, tilted_camera) {
    PtMat4 view = pt_view_matrix(vec3(0, 3, 4), vec3(0), vec3(0, 2, 0));
    check_goes_to(view, vec3(0), vec3(0, 0, -5), 1);
    check_goes_to(view, vec3(1, 0, 0), vec3(1, 0, -5), 1);
    check_goes_to(view, vec3(0, 4, -3), vec3(0, 5, -5), 1);
    check_goes_to(view, vec3(0, 3, 4), vec3(0), 1);
}

// With an angle of 60 degrees, the top is tan(30) high for each unit ahead.
TEST(exercise_matrices, sides_of_the_frustum) {
    PtMat4 projection = pt_projection_matrix(radians(60.0f), 2, 1, 9);
    for (int ahead = 2; ahead <= 8; ahead += 3) {
        float top = 0.57735f * (float)ahead;
        vec4 clip = pt_mat4_times_vec4(projection, vec4(-2 * top, top, -ahead, 1));
        CHECK_NEAR(clip.w, ahead, 1e-4);
        CHECK_NEAR(clip.x / clip.w, -1, 1e-4);
        CHECK_NEAR(clip.y / clip.w, 1, 1e-4);
    }
}

TEST(exercise_matrices, planes_of_the_frustum) {
    PtMat4 projection = pt_projection_matrix(1, 1, 2, 6);
    check_goes_to(projection, vec3(0, 0, -2), vec3(0, 0, -1), 2);
    check_goes_to(projection, vec3(0, 0, -3), vec3(0), 3);
    check_goes_to(projection, vec3(0, 0, -6), vec3(0, 0, 1), 6);
}
