// Mirrors and their effects, seen by a camera at (0, 1, 0) that looks down -z and spans 90 degrees.
#include "lessons/props/modelling/mesh_builder.h"
#include "tests/support/drawing.h"
#include <pixeltwin/effects.h>

enum { SIZE = 128 };

static const vec3 EYE = {0, 1, 0}, RED = {1, 0, 0};

typedef struct Yard {
    PtPool *pool;
    PtBackend *backend;
    PtStage *stage;
    PtSet set;
    PtCamera camera;
    PtMirror mirror;
    PtTexture *reflection, *screen, *depth;
} Yard;

// The glass is 2 m square, around (0, 1, -2), and its normal is (0.6, 0, 0.8).
static Yard create_yard(PtPool *pool, PtBackend *backend) {
    Yard yard = {
        .pool = pool,
        .backend = backend,
        .stage = pt_stage_create(pool, vec3(0), 5, 1),
        .set = {.pool = pool},
        .camera = pt_posed_camera(pt_translation(EYE), 90, SIZE, SIZE),
        .mirror = {.pose = {{0.8f, 0, -0.6f, 0}, {0, 1, 0, 0}, {0.6f, 0, 0.8f, 0}, {0, 1, -2, 1}},
                   .size_m = {2, 2},
                   .reflectance = {1, 1, 1}},
        .reflection = test_target(pool, SIZE, SIZE, PT_RGBA8),
        .screen = test_target(pool, SIZE, SIZE, PT_RGBA8),
        .depth = test_target(pool, SIZE, SIZE, PT_DEPTH32F)};
    REQUIRE(yard.stage);
    return yard;
}

static void add_solid(Yard *yard, PtMeshBuilder *builder) {
    PtModel *model = pt_model_create(yard->pool, "solid", pt_builder_finish(builder), 0);
    REQUIRE(model);
    model->cull = PT_CULL_BACK;
    pt_set_add(&yard->set, &(PtPlaced){.model = model, .transform = pt_identity(), .tint = RED});
}

static void add_ball(Yard *yard, vec3 centre, float radius_m) {
    PtMeshBuilder builder = pt_mesh_builder(yard->pool);
    pt_builder_ball(&builder, centre, vec3(radius_m));
    add_solid(yard, &builder);
}

static PtFrame *begin(Yard *yard) {
    PtFrame *frame = pt_frame_create(yard->pool);
    REQUIRE(frame);
    pt_stage_begin_shadows(yard->stage, frame, &yard->camera);
    return frame;
}

// The glass alone, against black, with the set and the backdrop in it.
static PtImage *look(Yard *yard) {
    PtFrame *frame = begin(yard);
    PtPass pass = {.name = "mirror",
                   .color[0] = {.texture = yard->reflection},
                   .depth = {.texture = yard->depth}};
    PtStage view;
    REQUIRE(pt_mirror_begin(&yard->mirror, frame, yard->stage, &yard->camera, &pass, &view));
    pt_set_draw(&yard->set, frame, &view);
    pt_stage_draw_backdrop(&view, frame);
    pt_pass(frame, &(PtPass){.name = "scene", .color[0] = {.texture = yard->screen}});
    pt_mirror_draw_glass(&yard->mirror, frame, yard->stage, yard->reflection);
    return test_render(yard->pool, yard->backend, frame, yard->screen);
}

static vec4 color_at(const PtImage *image, int x, int y) {
    const float *pixel = pt_image_at(image, x, y);
    return vec4(pixel[0], pixel[1], pixel[2], pixel[3]);
}

// The middle of the red pixels, and how many there are.
static vec3 find_red(const PtImage *image) {
    vec3 sum = vec3(0);
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            vec4 color = color_at(image, x, y);
            if (color.x > 0.1f && color.y == 0) {
                sum = add(sum, vec3((float)x + 0.5f, (float)y + 0.5f, 1));
            }
        }
    }
    return vec3(scale(xy(sum), 1 / max(sum.z, 1)), sum.z);
}

// (2, 1.75, -1) is 2 m before the glass, so its image is 4 m back along the normal, at
// (-0.4, 1.75, -4.2). That is 0.4 / 4.2 of half the picture to the left, and 0.75 / 4.2 up.
TEST_ON_EACH_BACKEND(mirrors, show_a_point_where_geometry_says) {
    Yard yard = create_yard(pool, backend);
    vec3 point = vec3(2, 1.75f, -1);
    vec3 image = pt_transform_point(pt_mirror_reflection(&yard.mirror), point);
    CHECK(distance(image, vec3(-0.4f, 1.75f, -4.2f)) < 1e-5f);
    add_ball(&yard, point, 0.3f);
    vec3 red = find_red(look(&yard));
    CHECK_NEAR(red.x, 64 * (1 - 0.4 / 4.2), 0.3);
    CHECK_NEAR(red.y, 64 * (1 + 0.75 / 4.2), 0.3);
    CHECK_NEAR(red.z, PT_PI * powf(64 * 0.3f / 4.2f, 2), 6);
}

// Each ball clears the glass by a millimetre, at its middle or near a corner.
TEST_ON_EACH_BACKEND(mirrors, show_nothing_behind_the_glass_and_all_before_it) {
    Yard yard = create_yard(pool, backend);
    const vec2 places[] = {{0, 0}, {-0.6f, 0.6f}, {0.6f, -0.6f}};
    for (int i = 0; i < PT_COUNT(places); i++) {
        for (int is_before = 0; is_before < 2; is_before++) {
            vec3 centre = vec3(places[i], is_before ? 0.201f : -0.201f);
            yard.set.count = 0;
            add_ball(&yard, pt_transform_point(yard.mirror.pose, centre), 0.2f);
            yard.mirror.is_unclipped = true;
            float whole = find_red(look(&yard)).z;
            yard.mirror.is_unclipped = false;
            CHECK(whole > 30);
            CHECK_EQUAL(find_red(look(&yard)).z, is_before ? whole : 0);
        }
    }
}

TEST_ON_EACH_BACKEND(mirrors, show_the_side_that_faces_them) {
    Yard yard = create_yard(pool, backend);
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.transform = yard.mirror.pose;
    pt_builder_polygon(&builder, (vec3[]){{0, 0, 0.3f}, {0, 0.6f, 0.3f}, {0.6f, 0, 0.3f}}, 3);
    add_solid(&yard, &builder);
    CHECK(find_red(look(&yard)).z > 50);
    yard.mirror.keeps_winding = true;
    CHECK_EQUAL(find_red(look(&yard)).z, 0);
}

// The glass's edges are at (-0.8, -1.4) and (0.8, -2.6): 27.4 and 83.7 pixels across. The nearer
// one runs from 18.3 to 109.7.
TEST_ON_EACH_BACKEND(mirrors, draw_only_inside_their_box) {
    Yard yard = create_yard(pool, backend);
    PtRect box = pt_mirror_box(&yard.mirror, &yard.camera, SIZE, SIZE);
    CHECK(box.x == 27 && box.width == 84 - 27 && box.y == 18 && box.height == 110 - 18);
    look(&yard);
    const PtImage *reflection = test_read(pool, backend, yard.reflection, 0);
    int drawn = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        drawn += color_at(reflection, i % SIZE, i / SIZE).w > 0;
    }
    CHECK_EQUAL(drawn, 57 * 92);
}

// A mirror along the left wall, 0.5 m away, which runs from behind the eye to 1.25 m ahead.
TEST_ON_EACH_BACKEND(mirrors, fill_glass_that_reaches_behind_the_eye) {
    Yard yard = create_yard(pool, backend);
    yard.mirror.pose = (PtMat4){{0, 0, -1, 0}, {0, 1, 0, 0}, {1, 0, 0, 0}, {-0.5f, 1, -0.25f, 1}};
    PtRect box = pt_mirror_box(&yard.mirror, &yard.camera, SIZE, SIZE);
    CHECK(box.x == 0 && box.width == 39 && box.y == 0 && box.height == SIZE);
    const PtImage *picture = look(&yard);
    CHECK(color_at(picture, 0, 0).x > 0.2f && color_at(picture, 37, 64).x > 0.2f);
}

TEST(mirrors, cost_nothing_from_behind_or_out_of_sight) {
    Yard yard = create_yard(pool, NULL);
    const vec3 eyes[] = {{-4, 1, -1}, {9, 1, 0}, {3, 1, -3}};
    for (int i = 0; i < PT_COUNT(eyes); i++) {
        yard.camera = pt_posed_camera(pt_translation(eyes[i]), i ? 90 : 170, SIZE, SIZE);
        PtFrame *frame = begin(&yard);
        PtPass pass = {.name = "mirror", .color[0] = {.texture = yard.reflection}};
        PtStage view;
        CHECK(!pt_mirror_begin(&yard.mirror, frame, yard.stage, &yard.camera, &pass, &view));
        CHECK_EQUAL(pt_frame_pass_count(frame), 1);
    }
}

// A quarter of the light is half the level.
TEST_ON_EACH_BACKEND(mirrors, dim_by_their_reflectance) {
    Yard yard = create_yard(pool, backend);
    vec4 sky = color_at(look(&yard), 60, 80);
    yard.mirror.reflectance = vec3(0.25f, 1, 0.04f);
    CHECK_PIXEL(look(&yard), 60, 80, mul(sky, vec4(0.5f, 1, 0.2f, 1)), 1.0f / 255);
}

// The box is grey 0.4, and all around it is white.
TEST_ON_EACH_BACKEND(mirrors, age_only_what_is_in_the_box) {
    PtRect box = {8, 4, 21, 41};
    PtTexture *picture = test_target(pool, 48, 48, PT_RGBA8);
    PtTexture *aged = test_target(pool, 48, 48, PT_RGBA8);
    for (int age = 0; age < 2; age++) {
        PtFrame *frame = test_frame(pool, (PtPass){.color[0] = {picture, .clear_color = vec4(1)}});
        test_draw(frame, (PtDraw){.mesh = test_sheet(pool, 0.5f, vec4(0.4f)), .scissor = box});
        pt_pass(frame, &(PtPass){.name = "antique", .color[0] = {.texture = aged}});
        pt_antique_draw(&(PtAntique){.ripple = 0.25f, .age = (float)age}, frame, picture, box);
        const PtImage *result = test_render(pool, backend, frame, aged);
        for (int i = 0; !age && i < 48 * 48; i++) {
            bool is_inside = i % 48 >= 8 && i % 48 < 29 && i / 48 >= 4 && i / 48 < 45;
            REQUIRE(fabsf(color_at(result, i % 48, i / 48).x - (is_inside ? 0.4f : 0)) < 0.003f);
        }
        if (age) {
            CHECK_PIXEL(result, 18, 24, vec4(0.54f, 0.42f, 0.26f, 1), 1.0f / 255);
            CHECK_PIXEL(result, 8, 4, vec4(0.27f, 0.21f, 0.13f, 1), 1.0f / 255);
        }
    }
}

// A wall 1 m away has 64 pixels to the metre. Lines lie half a cell from its middle.
TEST_ON_EACH_BACKEND(mirrors, rule_any_material_with_the_same_grid) {
    Yard yard = create_yard(pool, backend);
    PtBlueprint *blueprint = pt_blueprint_create(pool);
    REQUIRE(blueprint);
    blueprint->cell_m = 0.5f;
    PtMeshBuilder builder = pt_mesh_builder(pool);
    pt_builder_box(&builder, vec3(0, 1, -1.5f), vec3(3, 3, 1), 0);
    add_solid(&yard, &builder);
    const PtImage *pictures[2];
    for (int i = 0; i < 2; i++) {
        yard.set.items[0].tint = i ? RED : vec3(0, 1, 0);
        PtFrame *frame = begin(&yard);
        pt_stage_begin_scene(yard.stage, frame, yard.screen, yard.depth);
        pt_blueprint_draw(blueprint, frame, yard.stage, &yard.set);
        pictures[i] = test_render(pool, backend, frame, yard.screen);
    }
    CHECK_EQUAL(test_count_differences(pictures[0], pictures[1]), 0);
    for (int x = 0; x < SIZE; x += 16) {
        CHECK((color_at(pictures[0], x, 64).z > 0.7f) == (x % 32 == 16));
    }
}

// With +x up the map, +z is to its right. It has 8 pixels to the metre, at any height.
TEST_ON_EACH_BACKEND(mirrors, map_the_ground_to_scale_inside_the_box) {
    Yard yard = create_yard(pool, backend);
    add_ball(&yard, vec3(3, 6, 2), 0.5f);
    PtFrame *frame = begin(&yard);
    pt_pass(frame, &(PtPass){.name = "scene", .color[0] = {yard.screen, .clear_color = vec4(1)}});
    PtMinimap map = {.centre = {1, 0, 3}, .up = {1, 0, 0}, .width_m = 8, .box = {50, 20, 64, 48}};
    pt_minimap_draw(&map, frame, yard.stage, &yard.set, yard.screen, yard.depth);
    const PtImage *picture = test_render(pool, backend, frame, yard.screen);
    CHECK(distance(xy(find_red(picture)), vec2(82 - 8, 44 + 16)) < 0.2f);
    CHECK_PIXEL(picture, 49, 20, vec4(1), 0);
    CHECK(color_at(picture, 50, 20).x < 0.9f);
}
