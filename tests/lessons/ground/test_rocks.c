#include "tests/lessons/support/closed.h"
#include "tests/lessons/support/playing.h"

enum { SHAPES = 2 };

// Where the rock shader's varyings begin in a capture.
enum { POSITION = 0, NORMAL = 7, GRAIN_POINT = 13 };

typedef struct {
    const PtDraw *draw;
    const PtCapture *capture;
} Drawn;

// With this camera, gl_Position is the place in the world. It gives each rock `cells` to an edge.
static Drawn draw_rocks(PtPool *pool, PtBackend *backend, PtRocks *rocks, int cells,
                        float angle_rad) {
    PtRock list[SHAPES];
    for (int i = 0; i < SHAPES; i++) {
        list[i] =
            (PtRock){.radius_m = 0.5f, .axis = {0.6f, 0, 0.8f}, .angle_rad = angle_rad, .shape = i};
    }
    rocks->cell_pixels = 800.0f / (float)cells;
    PtCamera camera = {pt_identity(), pt_identity(), .eye = {0, 0, 1}, .pixel_rad = 0.001f};
    PtFrame *frame = pt_frame_create(pool);
    pt_rock_shapes_bake(rocks->shapes, frame);
    pt_pass(frame,
            &(PtPass){.name = "scene", .color[0] = {.texture = test_target(pool, 1, 1, PT_RGBA8)}});
    pt_rocks_draw(rocks, frame, &camera, list, SHAPES);
    REQUIRE(pt_backend_run_carry_over(backend, frame));
    const PtPass *scene = pt_frame_find_pass(frame, "scene");
    REQUIRE(scene->draw_count == 1 && scene->draws->instance_count == SHAPES);
    CHECK_EQUAL(pt_mesh_desc(scene->draws->mesh)->triangle_count, 12 * cells * cells);
    Drawn drawn = {scene->draws, pt_backend_capture(backend, pool, scene->draws)};
    REQUIRE(drawn.capture);
    return drawn;
}

static vec3 output(Drawn drawn, int instance, int vertex, int offset) {
    const PtCapture *capture = drawn.capture;
    const float *values = capture->values +
                          (size_t)(instance * capture->vertex_count + vertex) * capture->stride +
                          offset;
    return vec3(values[0], values[1], values[2]);
}

static int open_edges(PtPool *pool, Drawn drawn) {
    int open = 0;
    for (int i = 0; i < SHAPES; i++) {
        Edges edges = {.pool = pool};
        test_add_edges(&edges, drawn.draw, drawn.capture, i);
        open += test_count_open_edges(&edges);
    }
    return open;
}

static PtRocks *create_rocks(PtPool *pool) {
    PtRocks *rocks = pt_rocks_create(pool, SHAPES, SHAPES, 5);
    REQUIRE(rocks);
    return rocks;
}

TEST_ON_EACH_BACKEND(rocks, are_closed_unless_each_face_has_its_own_noise) {
    PtRocks *rocks = create_rocks(pool);
    for (int cells = 2; cells <= 64; cells *= 2) {
        rocks->shapes->directions = PT_DIRECTIONS_BY_FORMULA;
        CHECK_EQUAL(open_edges(pool, draw_rocks(pool, backend, rocks, cells, 1)), 0);
    }
    rocks->shapes->directions = PT_DIRECTIONS_BAKED;
    CHECK_EQUAL(open_edges(pool, draw_rocks(pool, backend, rocks, 32, 1)), 0);
    rocks->shapes->recipe.by_face = true;
    CHECK_EQUAL(open_edges(pool, draw_rocks(pool, backend, rocks, 8, 1)), SHAPES * 6 * 4 * 8);
}

TEST_ON_EACH_BACKEND(rocks, with_no_height_are_spheres) {
    PtRocks *rocks = create_rocks(pool);
    rocks->strength = 0;
    Drawn by_formula = draw_rocks(pool, backend, rocks, 16, 0);
    rocks->shapes->directions = PT_DIRECTIONS_BAKED;
    Drawn baked = draw_rocks(pool, backend, rocks, 16, 0);
    rocks->shapes->directions = PT_DIRECTIONS_UNSIGNED;
    Drawn broken = draw_rocks(pool, backend, rocks, 16, 0);
    for (int i = 0; i < baked.capture->vertex_count; i++) {
        vec3 point = output(by_formula, 1, i, POSITION);
        CHECK_NEAR(length(point), 0.5, 1e-6);
        CHECK_NEAR(length(output(baked, 1, i, POSITION)), 0.5, 1e-6);
        CHECK_NEAR(distance(output(baked, 1, i, POSITION), point), 0, 0.5 * sqrt(3) / 255 + 1e-5);
        vec3 lost = output(broken, 1, i, POSITION);
        CHECK(pt_is_finite(lost) && min(lost.x, min(lost.y, lost.z)) >= 0);
    }
}

// How far, on average, a triangle's own normal is from those of its corners.
static double normal_error(Drawn drawn) {
    const PtMeshDesc *mesh = pt_mesh_desc(drawn.draw->mesh);
    double error = 0;
    for (int i = 0; i < mesh->triangle_count; i++) {
        vec3 points[3];
        vec3 sum = vec3(0);
        for (int k = 0; k < 3; k++) {
            points[k] = output(drawn, 0, (int)mesh->indices[3 * i + k], POSITION);
            sum = add(sum, output(drawn, 0, (int)mesh->indices[3 * i + k], NORMAL));
        }
        vec3 face = normalize(cross(sub(points[1], points[0]), sub(points[2], points[0])));
        error += distance(face, normalize(sum));
    }
    return error / mesh->triangle_count;
}

// The normals come from a gradient that is worked out by hand. If that is right, finer triangles
// close in on them: halving a cell halves the error.
TEST_ON_EACH_BACKEND(rocks, have_the_normals_of_their_displaced_surface) {
    PtRocks *rocks = create_rocks(pool);
    rocks->shapes->recipe.octaves = 3;
    double coarse = normal_error(draw_rocks(pool, backend, rocks, 32, 0));
    double fine = normal_error(draw_rocks(pool, backend, rocks, 64, 0));
    CHECK_THAT(fine < 0.52 * coarse && fine < radians(2), "%g, then %g", coarse, fine);
}

TEST_ON_EACH_BACKEND(rocks, differ_and_keep_their_texture_as_they_tumble) {
    PtRocks *rocks = create_rocks(pool);
    Drawn still = draw_rocks(pool, backend, rocks, 4, 0);
    Drawn turned = draw_rocks(pool, backend, rocks, 4, 1);
    rocks->swims = true;
    Drawn swimming = draw_rocks(pool, backend, rocks, 4, 1);
    float apart_m = 0;
    float swum = 0;
    for (int i = 0; i < still.capture->vertex_count; i++) {
        vec3 point = output(still, 0, i, POSITION);
        CHECK_NEAR(distance(pt_transform_point(pt_rotation(vec3(0.6f, 0, 0.8f), 1), point),
                            output(turned, 0, i, POSITION)),
                   0, 1e-6);
        vec3 grain = output(still, 0, i, GRAIN_POINT);
        CHECK_EQUAL(distance(grain, output(turned, 0, i, GRAIN_POINT)), 0);
        swum = max(swum, distance(grain, output(swimming, 0, i, GRAIN_POINT)));
        apart_m = max(apart_m, distance(point, output(still, 1, i, POSITION)));
    }
    CHECK(apart_m > 0.05f && swum > 0.1f);
}

TEST(rocks, are_baked_once_and_have_fewer_triangles_far_away) {
    PtRun *run = test_start(
        pool, &(Playing){pt_lesson_find(pool, "asteroids"), .width = 640, .height = 360});
    REQUIRE(pt_run_step(run) && pt_run_describe(run));
    CHECK_EQUAL(pt_frame_pass_count(run->frame), 9);
    int largest[2];
    for (int i = 0; i < 2; i++) {
        run->orbit.distance_m = i ? 40 : 12;
        REQUIRE(pt_run_step(run) && pt_run_describe(run));
        REQUIRE(pt_frame_pass_count(run->frame) == 1);
        largest[i] = pt_mesh_desc(pt_frame_pass(run->frame, 0)->draws->mesh)->triangle_count;
    }
    CHECK(largest[1] < largest[0]);
}

TEST(rocks, change_shape_at_a_click) {
    const PtLesson *lesson = pt_lesson_find(pool, "asteroids");
    const PtImage *usual = test_best_picture(pool, &(Playing){.lesson = lesson}, NULL);
    const vec2 pointers[] = {{0.2f, 0}, {-0.99f, 0.99f}};
    for (int i = 0; i < PT_COUNT(pointers); i++) {
        PtBackend *cpu = test_cpu(pool);
        PtRun *run = test_start(pool, &(Playing){.lesson = lesson});
        run->input = (PtInput){.pointer = pointers[i], .pressed = true};
        const PtImage *clicked = test_render(pool, cpu, test_skip_to_best(run, cpu), run->screen);
        CHECK((test_count_differences(usual, clicked) > 0) == (i == 0));
    }
}
