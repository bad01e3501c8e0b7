// The mesh of the snow, the grass, and the two lessons.
#include "common/verify/classify.h"
#include "lessons/effects/ground/snow.h"
#include "lessons/scenes/snow_field.h"
#include "tests/lessons/support/closed.h"
#include "tests/lessons/support/playing.h"
#include "tests/lessons/support/treading.h"
#include <pixeltwin/pixeltwin.h>

static Treading with_a_pit(PtPool *pool, PtBackend *backend, vec2 place, float radius_m) {
    Treading treading = test_treading(pool, backend, (PtSnowDesc){.hill_height_m = 0.7f});
    vec3 ground = pt_hill_point(&treading.snow->hills, place);
    test_add_maker(&treading, treading.ball, ground, radius_m);
    test_tread(&treading);
    return treading;
}

// The only edges with one triangle are those round the outermost ring: 16 to a side.
TEST_ON_EACH_BACKEND(snow, has_no_cracks_between_its_rings) {
    Treading treading = with_a_pit(pool, backend, vec2(3.8f, 0), 1.5f);
    const vec2 focuses[] = {{0, 0}, {0.5f, -0.1f}, {-0.1f, 1.3f}, {-2.9f, -7.3f}};
    for (int i = 0; i < PT_COUNT(focuses); i++) {
        treading.snow->focus = focuses[i];
        Edges edges = {.pool = pool};
        for (int ring = 0; ring < PT_SNOW_RINGS; ring++) {
            const PtCapture *capture = test_capture_snow(&treading, ring);
            test_add_edges(&edges, &pt_frame_pass(treading.frame, 1)->draws[ring], capture, 0);
        }
        CHECK_EQUAL(test_count_open_edges(&edges), 4 * 16);
    }
}

// The height of the drawn snow, as a depth from 2 m up.
static PtImage *seen_from_above(Treading *treading) {
    PtTexture *depth = test_target(treading->pool, 128, 128, PT_DEPTH32F);
    PtStage stage = *treading->stage;
    stage.scene.view_projection =
        pt_compose(pt_orthographic(9, 9, 0, 4), pt_look_at(vec3(0, 2, 0), vec3(0), vec3(0, 0, 1)));
    PtFrame *frame = test_frame(treading->pool, (PtPass){.depth = {.texture = stage.shadow_map}});
    pt_pass(frame, &(PtPass){.name = "heights", .depth = {.texture = depth}});
    pt_snow_draw(treading->snow, frame, &stage);
    return test_render(treading->pool, treading->backend, frame, depth);
}

// At x = 0 every ring jumps. A hair to either side, the surface must be the same.
TEST_ON_EACH_BACKEND(snow, does_not_swim_or_jump_when_its_rings_move) {
    Treading treading = with_a_pit(pool, backend, vec2(3.8f, 0), 1.5f);
    treading.snow->focus = vec2(-1e-4f, 1e-4f);
    const PtImage *before = seen_from_above(&treading);
    treading.snow->focus = vec2(1e-4f, -1e-4f);
    const PtImage *after = seen_from_above(&treading);
    float largest_m = 0;
    for (int i = 0; i < 128 * 128; i++) {
        REQUIRE(after->pixels[i] < 0.9f);
        largest_m = max(largest_m, 4 * fabsf(after->pixels[i] - before->pixels[i]));
    }
    CHECK_NEAR(largest_m, 0, 1e-3);
}

TEST_ON_EACH_BACKEND(snow, is_lowered_only_inside_the_mask_unless_that_smears) {
    Treading treading =
        test_treading(pool, backend, (PtSnowDesc){.tracks = {.size = 32, .width_m = 2.56}});
    treading.snow->depth_m = 0.4f;
    test_add_maker(&treading, treading.box, vec3(0, 0, 0), 2);
    test_tread(&treading);
    for (int smears = 0; smears < 2; smears++) {
        treading.snow->tracks->smears = smears;
        const PtCapture *snow = test_capture_snow(&treading, 0);
        for (int i = 0; i < snow->vertex_count; i++) {
            vec3 point = test_snow_point(snow, i);
            float out_m = max(fabsf(point.x), fabsf(point.z));
            if (out_m < 1.05f || out_m > 1.35f) {
                CHECK_NEAR(point.y, out_m < 1.05f || smears ? 0 : 0.4, 1e-6);
            }
        }
    }
}

TEST(snow, lies_on_the_same_hills_from_any_origin) {
    PtHills far = pt_hills(7, 1.3f, (PtPlace){5000, -5000});
    PtHills further = pt_hills(7, 1.3f, (PtPlace){5016, -5032});
    for (int i = 0; i < 200; i++) {
        vec2 place = vec2(0.37f * (float)i - 30, 20 - 0.23f * (float)i);
        CHECK_NEAR(pt_hill_point(&far, place).y,
                   pt_hill_point(&further, add(place, vec2(-16, 32))).y, 1e-5);
        vec3 along = sub(pt_hill_point(&far, add(place, vec2(0.01f))),
                         pt_hill_point(&far, sub(place, vec2(0.01f))));
        CHECK_NEAR(dot(normalize(along), pt_hill_normal(&far, place)), 0, 1e-3);
        CHECK(pt_hill_normal(&far, place).y > cosf(radians(30)));
    }
}

TEST_ON_EACH_BACKEND(grass, lies_flat_only_where_it_is_trodden) {
    Treading treading =
        test_treading(pool, backend, (PtSnowDesc){.tracks = {.size = 64, .width_m = 5.12}});
    test_add_maker(&treading, treading.box, vec3(2, 0, 0), 2);
    test_tread(&treading);
    PtGrass *grass = pt_grass_create(pool, 1.5f, 400, 1);
    REQUIRE(grass);
    test_begin_snow_scene(&treading);
    pt_grass_draw(grass, treading.frame, treading.snow, treading.stage);
    REQUIRE(pt_frame_validate(treading.frame));
    const PtCapture *blades =
        pt_backend_capture(backend, pool, pt_frame_pass(treading.frame, 1)->draws);
    REQUIRE(blades && blades->instance_count == 400);
    int counts[2] = {0};
    for (int i = 0; i < blades->instance_count; i++) {
        vec3 root = test_snow_point(blades, 5 * i);
        float rise = normalize(sub(test_snow_point(blades, 5 * i + 4), root)).y;
        if (fabsf(root.x) > 0.2f) {
            CHECK(root.x > 0 ? rise < 0.2f && root.y < 0.01f : rise > 0.8f && root.y > 0.24f);
            counts[root.x > 0]++;
        }
    }
    CHECK(counts[0] > 50 && counts[1] > 50);
}

TEST(snow, is_played_with_keys_and_clicks) {
    PtRun *run = test_play(pool, "snow", "hills=0", -1);
    PtSnowField *field = run->state;
    field->playthings->ball_velocity = vec2(0.0f);
    field->playthings->crates[0] = add(xz(field->walker->gait.position), vec2(1.5f, 0));
    vec2 crate = field->playthings->crates[0];
    run->input.walk = vec2(1, 0);
    test_play_on(run, 90);
    CHECK(field->playthings->crates[0].x > crate.x + 0.8f);

    run->input = (PtInput){.pressed = true, .pointer = {0.2f, -0.6f}};
    PtCamera camera = pt_field_camera(run, field);
    PtRay ray = pt_camera_ray(&camera, run->input.pointer);
    vec3 goal = add(ray.origin, scale(ray.direction, (0.25f - ray.origin.y) / ray.direction.y));
    field->playthings->crate_count = 0;
    field->playthings->ball = add(xz(goal), vec2(3, 0));
    test_play_on(run, 1000);
    CHECK_NEAR(distance(field->playthings->ball, xz(goal)), 0, 0.2);
}

// The walk is 50 m long, so the origin moves, and the store is busy all the way.
static void check_long_run(PtPool *pool, const char *name, const char *settings) {
    PtRun *run = test_play(pool, name, settings, -1);
    PtBackend *backends[] = {test_cpu(pool), test_gl(pool)};
    size_t early_bytes = 0;
    while (run->frame_number < 2000) {
        REQUIRE(pt_run_step(run) && pt_run_describe(run));
        bool is_shown = run->frame_number % 500 == 0;
        for (int i = 0; i < 2; i++) {
            REQUIRE(
                (is_shown ? pt_backend_run : pt_backend_run_carry_over)(backends[i], run->frame));
        }
        early_bytes = run->frame_number == 1000 ? pt_pool_bytes(pool) : early_bytes;
    }
    CHECK_THAT(pt_pool_bytes(pool) <= early_bytes, "%zu bytes grew to %zu", early_bytes,
               pt_pool_bytes(pool));

    const PtTracks *tracks = ((PtSnowField *)run->state)->snow->tracks;
    PtTexture *targets[] = {run->screen, pt_tracks_mask(tracks),
                            tracks->store ? pt_track_store_texture(tracks->store) : NULL};
    for (int i = 0; i < PT_COUNT(targets) && targets[i]; i++) {
        const PtImage *ours = test_read(pool, backends[0], targets[i], 0);
        PtBufferPair pair = pt_pair_targets(pt_texture_desc(targets[i])->format, ours,
                                            test_read(pool, backends[1], targets[i], 0));
        CHECK_NEAR(pt_share_beyond(&pair, ours->width * ours->height), 0, 0.001);
        CHECK(test_count_differences(
                  ours, pt_image_create(pool, ours->width, ours->height, ours->channels)) > 100);
    }
}

TEST(snow, neither_drifts_nor_grows_in_2000_frames) {
    check_long_run(pool, "snow", "resolution=96 area=7.68");
}

TEST(follow, neither_drifts_nor_grows_in_2000_frames) {
    check_long_run(pool, "snow-follow", "resolution=96 area=7.68 snowfall=0 store=on loop=20");
}
