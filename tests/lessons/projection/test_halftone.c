// Halftone dots, measured by the light in them, and the stencil and depths that limit them.
#include "lessons/props/modelling/mesh_builder.h"
#include "lessons/scenes/yard.h"
#include "tests/lessons/support/playing.h"

#include <string.h>

// Six cells by four, unless a test asks for more.
enum { WIDTH = 72, HEIGHT = 48, CELL = 12 };

static const double ONE_PIXEL = 1.0 / (CELL * CELL); // as an area in cells
static const PtRect ALL = {0, 0, WIDTH, HEIGHT};
static const PtRect ONE_CELL = {2 * CELL, CELL, CELL, CELL};

// Red ink on black, so that the light in the red channel is the area covered. The accent adds
// green.
static PtHalftoneLook plain_look(float largest) {
    return (PtHalftoneLook){.circles = 6,
                            .largest = largest,
                            .density = 1,
                            .accent_from = 1,
                            .bleeds = true,
                            .ink = {1, 0, 0},
                            .accent = {1, 1, 0}};
}

static bool holds(PtRect box, int x, int y) {
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

// A grey box on zeros.
static PtTexture *patch(PtPool *pool, PtRect box, uint8_t level, uint8_t alpha_outside) {
    uint8_t bytes[HEIGHT][WIDTH][4];
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            memset(bytes[y][x], holds(box, x, y) ? level : 0, 3);
            bytes[y][x][3] = holds(box, x, y) ? 255 : alpha_outside;
        }
    }
    return test_texture(pool, (PtTextureDesc){.width = WIDTH, .height = HEIGHT, .pixels = bytes});
}

static PtImage *print(PtPool *pool, PtBackend *backend, PtHalftoneLook look, PtRect box,
                      uint8_t level) {
    PtFrame *frame = pt_frame_create(pool);
    PtTexture *target = test_target(pool, WIDTH, HEIGHT, PT_RGBA8);
    pt_halftone_picture(&(PtHalftone){.pool = pool}, frame, &look, patch(pool, box, level, 255),
                        target);
    return test_render(pool, backend, frame, target);
}

static const float *at(const PtImage *image, int x, int y) {
    return image->pixels + 4 * (y * image->width + x);
}

// In cells.
static double area_in(const PtImage *image, PtRect box, int channel) {
    double light = 0;
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            light += at(image, x, y)[channel] * at(image, x, y)[channel];
        }
    }
    return light / (CELL * CELL);
}

TEST_ON_EACH_BACKEND(halftone, gives_a_dot_an_area_that_follows_brightness) {
    PtHalftoneLook look = plain_look(0.9f);
    const double whites = PT_PI * 0.45 * 0.45;
    for (int level = 0; level <= 255; level += 51) {
        CHECK_NEAR(area_in(print(pool, backend, look, ALL, (uint8_t)level), ONE_CELL, 0),
                   whites * level / 255, level ? ONE_PIXEL : 0);
    }
    look.density = 0.5f; // 0.5 * 0.6 / (1 - 0.5 * 0.6)
    CHECK_NEAR(area_in(print(pool, backend, look, ALL, 153), ONE_CELL, 0), whites * 3 / 7,
               ONE_PIXEL);
}

TEST_ON_EACH_BACKEND(halftone, makes_one_round_dot_wherever_a_cell_is_lit) {
    PtHalftoneLook look = plain_look(0.9f);
    const PtImage *even = print(pool, backend, look, ONE_CELL, 85);
    for (int x = 0; x <= 8; x += 4) {
        PtRect third = {ONE_CELL.x + x, ONE_CELL.y, CELL / 3, CELL};
        const PtImage *image = print(pool, backend, look, third, 255);
        for (int i = 0; i < CELL * CELL; i++) {
            const float *mirrored = at(even, ONE_CELL.x + i / CELL, ONE_CELL.y + i % CELL);
            CHECK_NEAR(*at(image, ONE_CELL.x + i % CELL, ONE_CELL.y + i / CELL), *mirrored, 0.02);
        }
    }
}

static int count_dots(const PtImage *image, int x, int y, int step_x, int step_y) {
    int count = 0;
    for (bool was_in = false; holds(ALL, x, y); x += step_x, y += step_y) {
        bool is_in = *at(image, x, y) > 0.5f;
        count += is_in && !was_in;
        was_in = is_in;
    }
    return count;
}

TEST_ON_EACH_BACKEND(halftone, prints_as_many_dots_as_are_asked_for) {
    PtHalftoneLook look = plain_look(0.5f);
    for (int circles = 3; circles <= 12; circles += 3) {
        look.circles = (float)circles;
        const PtImage *image = print(pool, backend, look, ALL, 255);
        int middle = WIDTH / circles / 2;
        CHECK_EQUAL(count_dots(image, 0, middle, 1, 0), circles);
        CHECK_EQUAL(count_dots(image, middle, 0, 0, 1), circles * 2.0 / 3);
    }
    // Turned by 45 degrees, the dots up the left edge are 12 * sqrt(2) apart, from half that.
    look = plain_look(0.5f);
    look.angle_deg = 45;
    CHECK_EQUAL(count_dots(print(pool, backend, look, ALL, 255), 0, 0, 0, 1), 3);
}

// A circle 0.94 cells wide has the area of a square 10 pixels wide.
TEST_ON_EACH_BACKEND(halftone, swaps_circles_for_squares_of_the_same_area) {
    PtHalftoneLook look = plain_look(0.9403f);
    CHECK_EQUAL(*at(print(pool, backend, look, ALL, 255), 1, 1), 0);
    look.squares = true;
    const PtImage *image = print(pool, backend, look, ALL, 255);
    CHECK_NEAR(area_in(image, (PtRect){1, 1, 10, 10}, 0), 100.0 / 144, 0.002);
    CHECK_NEAR(area_in(image, ONE_CELL, 0), 100.0 / 144, 0.002);
}

TEST_ON_EACH_BACKEND(halftone, bleeds_into_the_cells_around_only_when_asked) {
    PtHalftoneLook look = plain_look(PT_WIDEST_DOT);
    CHECK_NEAR(area_in(print(pool, backend, look, ONE_CELL, 255), ALL, 0), PT_PI * 1.25 * 1.25,
               0.02);
    look.bleeds = false;
    const PtImage *cut = print(pool, backend, look, ONE_CELL, 255);
    CHECK_NEAR(area_in(cut, ONE_CELL, 0), 1, 0.002);
    CHECK_NEAR(area_in(cut, ALL, 0), 1, 0.002);
}

TEST_ON_EACH_BACKEND(halftone, gives_the_largest_dots_the_second_colour) {
    PtHalftoneLook look = plain_look(0.9f);
    look.accent_from = 0.7f;
    CHECK_EQUAL(area_in(print(pool, backend, look, ALL, 175), ALL, 1), 0);
    const PtImage *bright = print(pool, backend, look, ALL, 187);
    CHECK(area_in(bright, ALL, 1) > 10 && area_in(bright, ALL, 1) == area_in(bright, ALL, 0));
}

// ---- A chosen box, whose right half is behind a wall.

static const PtRect OBJECT = {18, 12, 36, 24};
static const PtRect WALL = {36, 0, 36, 48};

static PtPlaced box_over(const PtModel *box, PtRect rect, float z) {
    vec3 half = vec3((float)rect.width / WIDTH, (float)rect.height / HEIGHT, 0.1f);
    vec3 corner = vec3(2.0f * (float)rect.x / WIDTH - 1, 2.0f * (float)rect.y / HEIGHT - 1, z);
    return (PtPlaced){.model = box,
                      .transform = pt_compose(pt_translation(add(corner, half)), pt_scaling(half))};
}

static PtTexture *depth_of(PtPool *pool, PtFrame *frame, const char *name, const PtSet *set) {
    PtTexture *depth = test_target(pool, WIDTH, HEIGHT, PT_DEPTH32F);
    pt_pass(frame, &(PtPass){.name = name, .depth = {.texture = depth}});
    pt_set_cast(set, frame, pt_identity(), (PtRect){0});
    return depth;
}

// The scene's level is 204 everywhere, and the object's own is 102.
static PtImage *print_object(PtPool *pool, PtBackend *backend, float largest, bool x_ray) {
    const PtModel *box = pt_model_create(pool, "box", pt_box(pool), 0);
    PtPlaced things[] = {box_over(box, OBJECT, 0.3f), box_over(box, WALL, -0.3f)};
    PtSet object = {.items = things, .count = 1};
    PtFrame *frame = pt_frame_create(pool);
    PtChosen chosen = {.set = &object,
                       .to_clip = pt_identity(),
                       .scene = patch(pool, ALL, 204, 255),
                       .picture = patch(pool, OBJECT, 102, 0),
                       .stencil = test_target(pool, WIDTH, HEIGHT, PT_DEPTH32F_STENCIL8),
                       .x_ray = x_ray};
    chosen.scene_depth = depth_of(pool, frame, "scene", &(PtSet){.items = things, .count = 2});
    chosen.depth = depth_of(pool, frame, "chosen", &object);
    PtTexture *target = test_target(pool, WIDTH, HEIGHT, PT_RGBA8);
    PtHalftoneLook look = plain_look(largest);
    pt_halftone_chosen(&(PtHalftone){.pool = pool}, frame, &look, &chosen, target);
    return test_render(pool, backend, frame, target);
}

TEST_ON_EACH_BACKEND(halftone, changes_what_is_in_the_stencil_and_not_hidden_and_nothing_else) {
    for (int x_ray = 0; x_ray < 2; x_ray++) {
        const PtImage *image = print_object(pool, backend, PT_WIDEST_DOT, x_ray);
        int wrong = 0;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                const float *pixel = at(image, x, y);
                bool is_scene = distance(vec3(pixel[0], pixel[1], pixel[2]), vec3(0.8f)) < 1e-4f;
                wrong += is_scene == (holds(OBJECT, x, y) && (x_ray || !holds(WALL, x, y)));
            }
        }
        CHECK_EQUAL(wrong, 0);
    }
}

// The object's outline halves the last cell, which must not dim what is left of that dot.
TEST_ON_EACH_BACKEND(halftone, shows_a_hidden_part_by_its_own_brightness) {
    const PtImage *image = print_object(pool, backend, 0.9f, true);
    const double dot_area = PT_PI * 0.45 * 0.45 * 0.4;
    CHECK_NEAR(area_in(image, (PtRect){36, 12, CELL, CELL}, 0), dot_area, ONE_PIXEL);
    CHECK_NEAR(area_in(image, (PtRect){48, 12, CELL / 2, CELL}, 0), dot_area / 2, ONE_PIXEL);
}

// ---- The lesson

extern const PtLesson pt_halftone_lesson;

static size_t chosen_after_click(PtYard *yard, PtRun *run, vec3 point) {
    PtCamera camera = pt_run_camera(run);
    vec4 clip = mul(pt_compose(camera.projection, camera.view), vec4(point, 1));
    run->input = (PtInput){.pointer = scale(xy(clip), 1 / clip.w), .pressed = true};
    pt_yard_step(yard, run);
    return yard->chosen.count;
}

TEST(halftone, chooses_by_a_click_and_steers_by_the_keys) {
    PtRun run = {
        .pool = pool, .options = {.width = 160, .height = 90}, .orbit = pt_halftone_lesson.orbit};
    PtYard yard;
    pt_yard_create(&yard, &run);
    const size_t pieces = yard.all.count - PT_YARD_PROPS;
    const vec3 wall = {0.4f, 0.6f, 0};
    const vec3 start = yard.walker->gait.position;
    CHECK_EQUAL(chosen_after_click(&yard, &run, vec3(-1, 2, 0)), 2 + pieces);
    CHECK_EQUAL(chosen_after_click(&yard, &run, wall), 3 + pieces);
    CHECK_EQUAL(chosen_after_click(&yard, &run, add(start, vec3(0, 1.5f, 0))), 3);
    CHECK_EQUAL(chosen_after_click(&yard, &run, wall), 2);

    // The script would go left, and round to the front.
    run.input = (PtInput){.walk = {0, 1}};
    for (int i = 0; i < 90; i++) {
        pt_yard_step(&yard, &run);
    }
    CHECK(yard.walker->gait.position.z < start.z - 1);
}
