// Moving a surface by its mask, against values worked out by hand.
#include "common/mesh/subdivide.h"
#include "tests/lessons/support/denting.h"
#include <pixeltwin/effects.h>

static const vec3 DOWN = {0, 0, -1};

static void strike(PtPool *pool, PtDeformable *object, vec3 origin, vec3 direction, float depth_m) {
    PtDeformer deformer = {pt_brush_create(pool, PT_BRUSH_GLOW, 1), 0.4f, .strength_m = depth_m};
    PtHit hit = test_trace(object, origin, direction);
    pt_deformable_strike(&hit, &deformer, scale(normalize(direction), 10));
}

// A mask of u / 2, at a depth of -2, lifts the sheet by z = x.
static PtDeformable *ramp(PtPool *pool, PtBackend *backend) {
    PtDeformable *sheet = test_deformable(pool, sample_sheet(pool, 1), 0.1f);
    strike(pool, sheet, vec3(0.5f, 0.5f, 1), DOWN, 0.1f);
    sheet->multiplier = -2;
    PtImage *mask = pt_image_create(pool, 128, 128, 1);
    for (int i = 0; i < 128 * 128; i++) {
        mask->pixels[i] = ((float)(i % 128) + 0.5f) / 128 / 2;
    }
    REQUIRE(pt_backend_write(backend, pt_mask_texture(sheet->dents), 0, mask));
    return sheet;
}

TEST_ON_EACH_BACKEND(deformable, tilts_the_normal_of_a_ramp) {
    const PtSurface *moved = pt_deformable_capture(ramp(pool, backend), backend, pool);
    REQUIRE(moved && moved->vertex_count > 100);
    for (int i = 0; i < moved->vertex_count; i++) {
        const PtSurfaceVertex *vertex = &moved->vertices[i];
        CHECK_NEAR(distance(vertex->normal, vec3(-sqrtf(0.5f), 0, sqrtf(0.5f))), 0, 1e-4);
        bool is_on_border = vertex->position.x < 0.01f || vertex->position.x > 0.99f;
        CHECK_NEAR(vertex->position.z, vertex->position.x, is_on_border ? 1.01 / 128 : 1e-5);
    }
}

static PtImage *stage_picture(PtPool *pool, PtBackend *backend, const PtDeformable *object,
                              const PtModel *model, bool of_shadows) {
    PtStage *stage = pt_stage_create(pool, vec3(0.5f), 2, 1);
    PtTexture *color =
        pt_texture_create(pool, &(PtTextureDesc){"color", .width = 96, .height = 96});
    PtTexture *depth =
        pt_texture_create(pool, &(PtTextureDesc){"depth", 96, 96, .format = PT_DEPTH32F});
    PtFrame *frame = pt_frame_create(pool);
    REQUIRE(!pt_error(pool));
    PtCamera camera = pt_orbit_camera((PtOrbit){vec3(0.5f), 1, -45, 0}, 96, 96);
    pt_stage_begin_shadows(stage, frame, &camera);
    object ? pt_deformable_cast(object, frame, stage)
           : pt_model_cast(model, frame, stage, pt_identity());
    pt_stage_begin_scene(stage, frame, color, depth);
    object ? pt_deformable_draw(object, frame, stage)
           : pt_model_draw(model, frame, stage, pt_identity());
    REQUIRE(pt_backend_run(backend, frame));
    return pt_backend_read(backend, pool, of_shadows ? stage->shadow_map : color, 0);
}

static int count_beyond(const PtImage *a, const PtImage *b, float tolerance) {
    REQUIRE(a && b);
    int count = 0;
    for (int i = 0; i < a->width * a->height * a->channels; i++) {
        count += !(fabsf(a->pixels[i] - b->pixels[i]) <= tolerance);
    }
    return count;
}

TEST_ON_EACH_BACKEND(deformable, is_lit_and_shadowed_like_a_mesh_moved_beforehand) {
    PtDeformable *sheet = ramp(pool, backend);
    PtSurface *moved = pt_surface_copy(pool, sheet->canvas->fine);
    for (int i = 0; i < moved->vertex_count; i++) {
        // The spline holds still in the mask's outermost texel.
        moved->vertices[i].position.z =
            clamp(moved->vertices[i].position.x, 1 / 128.0f, 126.999f / 128);
        moved->vertices[i].normal = normalize(vec3(-1, 0, 1));
    }
    const PtModel *before = pt_model_create(pool, "before", moved, 0);
    const PtModel *flat = pt_model_create(pool, "flat", sheet->canvas->fine, 0);
    const PtImage *shadow = stage_picture(pool, backend, sheet, NULL, true);
    CHECK(count_beyond(shadow, stage_picture(pool, backend, NULL, before, true), 1e-5f) <= 2);
    CHECK(count_beyond(shadow, stage_picture(pool, backend, NULL, flat, true), 1e-5f) > 30000);

    const PtImage *lit = stage_picture(pool, backend, NULL, before, false);
    CHECK(count_beyond(lit, stage_picture(pool, backend, sheet, NULL, false), 1.5f / 255) <= 6);
    sheet->keeps_normals = true;
    CHECK(count_beyond(lit, stage_picture(pool, backend, sheet, NULL, false), 1.5f / 255) > 10000);
}

// Four vertices to a face, as exporters write a cube.
static PtSurface *cube_of_24(PtPool *pool) {
    const PtSurface *loose = sample_cube(pool);
    PtSurface *cube = pt_surface_create(pool, 24, 12);
    int count = 0;
    for (int corner = 0; corner < 36; corner++) {
        const PtSurfaceVertex *vertex = pt_corner(loose, corner);
        int index = 0;
        while (index < count && distance(cube->vertices[index].position, vertex->position) +
                                        distance(cube->vertices[index].normal, vertex->normal) >
                                    0) {
            index++;
        }
        REQUIRE(index < 24);
        count += index == count;
        cube->vertices[index] = *vertex;
        cube->indices[corner] = (uint32_t)index;
    }
    return cube;
}

TEST_ON_EACH_BACKEND(deformable, keeps_a_cube_closed) {
    PtDeformable *cube = test_deformable(pool, cube_of_24(pool), 0.15f);
    strike(pool, cube, vec3(3, 3, 3), vec3(-1, -1, -1), 0.4f);
    strike(pool, cube, vec3(3, 0.2f, 2.95f), vec3(-1, 0, -1), 0.4f);
    strike(pool, cube, vec3(0, 0, -3), vec3(0, 0, 1), 0.2f);
    test_run_stamps(pool, cube, backend);
    const PtSurface *dented = pt_deformable_capture(cube, backend, pool);
    REQUIRE(dented);
    CHECK_EQUAL(count_open_edges(pool, dented), 0);
    CHECK_NEAR(test_trace(cube, vec3(0, 0, -3), vec3(0, 0, 1)).distance_m, 2.2, 0.015);
    CHECK(test_trace(cube, vec3(3, 3, 3), vec3(-1, -1, -1)).distance_m > 2 * sqrt(3) + 0.1);
}

static float height_at_centre(PtDeformable *sheet) {
    return test_trace(sheet, vec3(0.5f, 0.5f, 1), DOWN).position.z;
}

TEST(deformable, meets_later_shots_with_its_dented_surface) {
    PtDeformable *sheet = test_deformable(pool, sample_sheet(pool, 2), 0.02f);
    strike(pool, sheet, vec3(0.5f, 0.5f, 1), DOWN, 0.1f);
    CHECK_NEAR(height_at_centre(sheet), -0.1, 1e-3);
    strike(pool, sheet, vec3(0.5f, 0.5f, 1), DOWN, 0.1f);
    CHECK_NEAR(height_at_centre(sheet), -0.2, 2e-3);
    sheet->multiplier = 0;
    CHECK_EQUAL(height_at_centre(sheet), 0);
    sheet->multiplier = -0.5f;
    CHECK_NEAR(height_at_centre(sheet), 0.1, 1e-3);
}

TEST(deformable, gives_no_more_than_its_durability) {
    PtDeformable *sheet = test_deformable(pool, sample_sheet(pool, 2), 0.05f);
    sheet->toughness.durability_m = 0.03f;
    strike(pool, sheet, vec3(0.5f, 0.5f, 1), DOWN, 0.5f);
    CHECK_NEAR(height_at_centre(sheet), -0.03, 1e-6);
}

TEST(deformable, gives_way_to_a_shot_from_behind) {
    PtDeformable *sheet = test_deformable(pool, sample_sheet(pool, 2), 0.02f);
    strike(pool, sheet, vec3(0.5f, 0.5f, -1), vec3(0, 0, 1), 0.1f);
    CHECK_NEAR(height_at_centre(sheet), 0.1, 1e-3);
}

TEST(deformable, moves_both_sides_of_a_thin_wall_one_way) {
    PtSurface *wall = sample_cube(pool);
    pt_surface_transform(wall, pt_scaling(vec3(1, 1, 0.01f)));
    PtSurface *fine = pt_surface_subdivide(pool, wall, 0.2f, 10000);
    PtDeformable *object = test_deformable(pool, fine, 0.05f);
    strike(pool, object, vec3(0, 0, 1), DOWN, 0.1f);
    CHECK_NEAR(test_trace(object, vec3(0, 0, 1), DOWN).position.z, -0.09, 0.005);
    CHECK_NEAR(test_trace(object, vec3(0, 0, -1), vec3(0, 0, 1)).position.z, -0.11, 0.005);
}

TEST(deformable, dents_in_metres_however_it_is_placed_and_shares_nothing_but_its_canvas) {
    PtDeformable *first = test_deformable(pool, sample_sheet(pool, 2), 0.02f);
    PtDeformable *second = pt_deformable_create(pool, "second", first->canvas, test_cpu(pool));
    REQUIRE(second);
    second->toughness = first->toughness;
    second->transform = pt_compose(pt_compose(pt_translation(vec3(5, 0, 0)), pt_scaling(vec3(2))),
                                   pt_rotation(vec3(1, 0, 0), -PT_PI / 2));
    strike(pool, second, vec3(6, 1, -1), vec3(0, -1, 0), 0.1f);
    PtHit hit = test_trace(second, vec3(6, 1, -1), vec3(0, -1, 0));
    CHECK_NEAR(hit.distance_m, 1.1, 2e-3);
    CHECK_VEC2(hit.point.uv, 0.5f, 0.5f);
    CHECK_NEAR(test_trace(second, vec3(6.45f, 1, -1), vec3(0, -1, 0)).distance_m, 1, 1e-5);
    CHECK_EQUAL(height_at_centre(first), 0);
}

TEST(deformable, is_hit_once_by_a_ball_however_fast_it_flies) {
    const float speeds[] = {8, 400};
    for (int i = 0; i < PT_COUNT(speeds); i++) {
        PtDeformable *sheet = test_deformable(pool, sample_sheet(pool, 1), 0.5f);
        PtProjectile ball = {
            .radius_m = 0.001f,
            .deformer = {pt_brush_create(pool, PT_BRUSH_GLOW, 1), .radius_m = 0.1f}};
        pt_projectile_aim(&ball, vec3(0.25f, 0.75f, 0), vec3(0, 0, -speeds[i]), 0.21f);
        int hits = 0;
        for (int step = 0; step < 200; step++) {
            PtHit hit;
            if (pt_projectile_step(&ball, &sheet, 1, 1 / 60.0f, &hit)) {
                CHECK_NEAR(distance(hit.point.uv, vec2(0.25f, 0.75f)), 0, 1e-3);
                hits++;
            }
        }
        CHECK_EQUAL(hits, 1);
        CHECK(ball.position.z > 0 && ball.position.y >= ball.radius_m);
    }
}
