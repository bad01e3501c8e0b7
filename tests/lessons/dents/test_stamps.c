// Brushes, stamps and masks, against values worked out by hand.
#include "lessons/effects/dents/mask.h"
#include "tests/lessons/support/denting.h"

static const vec3 DOWN = {0, 0, -1};

static PtHit sheet_at(PtDeformable *sheet, float x, float y) {
    return test_trace(sheet, vec3(x, y, 1), DOWN);
}

static PtDeformer deformer_of(PtPool *pool, PtBrushShape shape, float radius_m) {
    return (PtDeformer){pt_brush_create(pool, shape, 1), radius_m, .strength_m = 0.1f};
}

static float mask_on_sheet(PtPool *pool, PtBackend *backend, PtDeformable *sheet, float x,
                           float y) {
    PtHit hit = sheet_at(sheet, x, y);
    return *test_mask_at(pool, backend, sheet->dents, &hit);
}

TEST(stamps, scale_with_speed_angle_and_stiffness) {
    PtDeformable *sheet = test_deformable(pool, sample_sheet(pool, 1), 1);
    PtDeformer deformer = deformer_of(pool, PT_BRUSH_GLOW, 0.2f);
    PtHit hit = sheet_at(sheet, 0.5f, 0.5f);
    CHECK_NEAR(pt_deformable_strike(&hit, &deformer, vec3(0, 0, -10)), 0.1, 1e-6);
    CHECK_NEAR(pt_deformable_strike(&hit, &deformer, vec3(0, 0, -20)), 0.2, 1e-6);
    CHECK_NEAR(pt_deformable_strike(&hit, &deformer, vec3(8, 0, -6)), 0.06, 1e-6);
    sheet->toughness.stiffness = 4;
    CHECK_NEAR(pt_deformable_strike(&hit, &deformer, vec3(0, 0, -10)), 0.025, 1e-6);
}

TEST(stamps, make_one_mask_at_the_first_hit_that_is_fast_enough) {
    PtDeformable *sheet = test_deformable(pool, sample_sheet(pool, 1), 1);
    sheet->toughness.min_speed = 5;
    PtDeformer deformer = deformer_of(pool, PT_BRUSH_GLOW, 0.2f);
    deformer.method = PT_STAMP_UV;
    PtHit hit = sheet_at(sheet, 0.5f, 0.5f);
    CHECK_EQUAL(pt_deformable_strike(&hit, &deformer, vec3(30, 0, -4.9f)), 0);
    CHECK(!pt_mask_texture(sheet->dents) && pt_mask_bytes(sheet->dents) == 0);

    CHECK(pt_deformable_strike(&hit, &deformer, vec3(0, 0, -5.1f)) > 0);
    const PtTexture *mask = pt_mask_texture(sheet->dents);
    pt_deformable_strike(&hit, &deformer, vec3(0, 0, -9));
    CHECK(mask && pt_mask_texture(sheet->dents) == mask);
    CHECK_EQUAL(pt_mask_bytes(sheet->dents), 128 * 128 * 4);
}

// Half way out, the glow is (1 - 0.25)^2 of its peak. 300 stamps also outrun the stencil's numbers.
TEST_ON_EACH_BACKEND(stamps, add_up_alike_by_both_methods) {
    for (PtStampMethod method = PT_STAMP_SURFACE; method <= PT_STAMP_UV; method++) {
        PtDeformable *sheet = test_deformable(pool, sample_sheet(pool, 2), 1);
        sheet->multiplier = 0;
        float centre = 64.5f / 128;
        PtStamp stamp = {.point = sheet_at(sheet, centre, centre).point,
                         .brush = pt_brush_create(pool, PT_BRUSH_GLOW, 1),
                         .radius = 0.125f,
                         .method = method,
                         .blend = PT_BLEND_ADD,
                         .inside = vec4(0.001f)};
        for (int i = 0; i < 300; i++) {
            REQUIRE(pt_mask_stamp(sheet->dents, &stamp));
        }
        test_run_stamps(pool, sheet, backend);
        float halfway = 1 - 0.25f * (128.0f / 124) * (128.0f / 124); // the brush has a border
        CHECK_NEAR(mask_on_sheet(pool, backend, sheet, centre, centre), 0.3, 1e-3);
        CHECK_NEAR(mask_on_sheet(pool, backend, sheet, centre + 0.0625f, centre),
                   0.3 * halfway * halfway, 1e-3);
        CHECK_EQUAL(mask_on_sheet(pool, backend, sheet, centre + 0.14f, centre), 0);
    }
}

TEST_ON_EACH_BACKEND(stamps, turn_with_their_brush) {
    for (int turned = 0; turned < 2; turned++) {
        PtDeformable *sheet = test_deformable(pool, sample_sheet(pool, 1), 1);
        sheet->multiplier = 0;
        PtDeformer deformer = deformer_of(pool, PT_BRUSH_SQUARE, 0.4f);
        deformer.turn_rad = (float)turned * PT_PI / 4;
        PtHit hit = sheet_at(sheet, 0.5f, 0.5f);
        pt_deformable_strike(&hit, &deformer, vec3(0, 0, -10));
        test_run_stamps(pool, sheet, backend);
        CHECK_NEAR(mask_on_sheet(pool, backend, sheet, 0.71f, 0.71f), turned ? 0 : 0.1, 1e-4);
        CHECK_NEAR(mask_on_sheet(pool, backend, sheet, 0.8f, 0.5f), turned ? 0.1 : 0, 1e-4);
    }
}

// The sheet's halves lie apart in UV space, each with the other's far side next to it.
static PtSurface *sheet_with_seam(PtPool *pool) {
    PtSurface *sheet = sample_sheet(pool, 2);
    for (int corner = 0; corner < 3 * sheet->triangle_count; corner++) {
        PtSurfaceVertex *vertex = &sheet->vertices[sheet->indices[corner]];
        bool is_left = pt_surface_at(sheet, corner / 3, vec3(1.0f / 3)).position.x < 0.5f;
        vertex->uv = add(scale(xy(vertex->position), 0.6f), vec2(is_left ? 0.55f : -0.15f, 0.2f));
    }
    return sheet;
}

TEST_ON_EACH_BACKEND(stamps, cross_a_seam_unbroken_only_on_the_surface) {
    for (PtStampMethod method = PT_STAMP_SURFACE; method <= PT_STAMP_UV; method++) {
        PtDeformable *sheet = test_deformable(pool, sheet_with_seam(pool), 0.05f);
        REQUIRE(!sheet->canvas->atlas.uv_fault);
        PtDeformer deformer = deformer_of(pool, PT_BRUSH_GLOW, 0.2f);
        deformer.method = method;
        PtHit hit = sheet_at(sheet, 0.499f, 0.5f);
        pt_deformable_strike(&hit, &deformer, vec3(0, 0, -10));
        test_run_stamps(pool, sheet, backend);

        const PtSurface *dented = pt_deformable_capture(sheet, backend, pool);
        REQUIRE(dented);
        float worst = 0;
        for (int i = 0; i < dented->vertex_count; i++) {
            vec3 position = dented->vertices[i].position;
            float out = distance(xy(position), vec2(0.499f, 0.5f)) / (0.2f * 124 / 128);
            float left = max(1 - out * out, 0);
            worst = max(worst, fabsf(position.z + 0.1f * left * left));
        }
        CHECK_THAT(method == PT_STAMP_SURFACE ? worst < 0.001f : worst > 0.05f, "%g", worst);
    }
}

TEST_ON_EACH_BACKEND(stamps, paint_and_wipe) {
    PtDeformable *sheet = test_deformable(pool, sample_sheet(pool, 1), 1);
    PtDeformer tool = deformer_of(pool, PT_BRUSH_SQUARE, 0.2f);
    PtHit hit = sheet_at(sheet, 0.5f, 0.5f);
    pt_deformable_paint(&hit, &tool, vec4(1, 0, 0, 0.5f));
    pt_deformable_paint(&hit, &tool, vec4(0, 0, 1, 0.5f));
    pt_deformable_wipe(&hit, &tool, 0.6f);
    test_run_stamps(pool, sheet, backend);
    const float *coat = test_mask_at(pool, backend, sheet->coat, &hit);
    CHECK_VEC3(vec3(coat[0], coat[2], coat[3]), 0.1f, 0.2f, 0.3f);

    pt_deformable_wipe(&hit, &tool, 1);
    test_run_stamps(pool, sheet, backend);
    CHECK_EQUAL(test_mask_at(pool, backend, sheet->coat, &hit)[3], 0);
    CHECK(!pt_mask_texture(sheet->dents));
}

TEST(stamps, take_any_picture_with_something_in_it) {
    uint8_t rgba[] = {255, 255, 255, 255, 255, 255, 255, 51};
    PtBitmap picture = {2, 1, rgba};
    for (int black = 0; black < 2; black++) {
        const PtTexture *brush = pt_brush_of_picture(pool, &picture);
        REQUIRE(brush);
        const float *texels = pt_texture_desc(brush)->pixels;
        CHECK_NEAR(texels[64 * 128 + 30], 1, 1e-4);
        CHECK_NEAR(texels[64 * 128 + 98], 0.2, 1e-4);
        CHECK_EQUAL(texels[20 * 128 + 30], 0); // it keeps its proportions
        rgba[0] = rgba[1] = rgba[2] = rgba[4] = rgba[5] = rgba[6] = 0;
    }
    rgba[7] = 255;
    CHECK_FAILS(pt_brush_of_picture(pool, &picture), "all black");
}
