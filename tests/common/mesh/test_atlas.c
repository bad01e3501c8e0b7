#include "common/mesh/atlas/atlas.h"
#include "common/mesh/weld.h"
#include "tests/common/mesh/sample_surfaces.h"
#include <pixeltwin/effects/dents.h>
#include <pixeltwin/pixeltwin.h>

static PtAtlas atlas_of(PtPool *pool, const PtSurface *surface, int resolution) {
    PtAtlas atlas;
    REQUIRE(surface && pt_surface_atlas(pool, surface, resolution, &atlas));
    return atlas;
}

static int count_shared_texels(PtPool *pool, const PtAtlas *atlas) {
    const MaskTexel *texels = draw_mask(pool, atlas->surface, atlas->resolution);
    int shared = 0;
    for (int i = 0; i < atlas->resolution * atlas->resolution; i++) {
        shared += texels[i].inside_count > 1;
    }
    return shared;
}

// Claims the texels whose centres are within the padding of a point, and counts those that lie
// outside the square or belong to another island.
static int claim_around(int *owners, int resolution, vec2 point, int island) {
    float reach = PT_ATLAS_PADDING - 0.01f;
    int faults = min(point.x, point.y) < reach || max(point.x, point.y) > resolution - reach;
    for (int y = (int)ceilf(point.y - reach - 0.5f); !faults && y + 0.5f <= point.y + reach; y++) {
        for (int x = (int)ceilf(point.x - reach - 0.5f); x + 0.5f <= point.x + reach; x++) {
            int *owner = &owners[y * resolution + x];
            faults += *owner != 0 && *owner != island + 1;
            *owner = island + 1;
        }
    }
    return faults;
}

// Each island, grown by the padding, must lie in the square and meet no other.
static void check_padding(PtPool *pool, const PtAtlas *atlas) {
    const PtSurface *surface = atlas->surface;
    int *islands = PT_NEW(pool, int, surface->vertex_count);
    int *owners = PT_NEW(pool, int, (size_t)atlas->resolution * atlas->resolution);
    const uint32_t *weld = pt_surface_weld_islands(pool, surface);
    REQUIRE(islands && owners && weld);
    for (int i = 0; i < surface->vertex_count; i++) {
        islands[i] = (int)weld[i];
    }
    // The lowest number spreads along the edges until it fills its island.
    for (bool spreading = true; spreading;) {
        spreading = false;
        for (int corner = 0; corner < surface->triangle_count * 3; corner++) {
            int from = islands[weld[surface->indices[corner]]];
            int *to = &islands[weld[surface->indices[pt_next_corner(corner)]]];
            spreading = spreading || from < *to;
            *to = min(*to, from);
        }
    }
    int count = 0;
    for (int i = 0; i < surface->vertex_count; i++) {
        count += islands[i] == i;
    }
    int faults = 0;
    for (int corner = 0; corner < surface->triangle_count * 3; corner++) {
        vec2 from = scale(pt_corner(surface, corner)->mask_uv, (float)atlas->resolution);
        vec2 to =
            scale(pt_corner(surface, pt_next_corner(corner))->mask_uv, (float)atlas->resolution);
        int steps = (int)distance(from, to) + 1;
        for (int i = 0; i < steps; i++) {
            faults += claim_around(owners, atlas->resolution, mix(from, to, (float)i / steps),
                                   islands[weld[surface->indices[corner]]]);
        }
    }
    CHECK_EQUAL(count, atlas->island_count);
    CHECK_EQUAL(faults, 0);
}

static PtAtlas check_unwraps(PtPool *pool, const PtSurface *surface, int resolution,
                             const char *fault) {
    PtAtlas atlas = atlas_of(pool, surface, resolution);
    CHECK_CONTAINS(atlas.uv_fault, fault);
    check_same_corners(atlas.surface, surface, 0);
    CHECK_EQUAL(atlas.surface->part_count, surface->part_count);
    check_padding(pool, &atlas);
    CHECK_EQUAL(count_shared_texels(pool, &atlas), 0);
    return atlas;
}

TEST(mesh_atlas, keeps_uvs_that_serve_and_counts_their_islands) {
    PtSurface *sheet = sample_sheet(pool, 2);
    PtAtlas whole = atlas_of(pool, sheet, 64);
    CHECK(!whole.uv_fault);
    CHECK_EQUAL(whole.island_count, 1);
    CHECK_EQUAL(whole.resolution, 64);
    CHECK_VEC2(pt_corner(whole.surface, 2)->mask_uv, 0.5f, 0.5f);

    // The upper row of squares is pulled away, and mirrored, which does a mask no harm.
    for (int i = 12; i < 24; i++) {
        vec2 *uv = &sheet->vertices[i].uv;
        *uv = vec2(1 - uv->x, 0.5f + uv->y / 2);
    }
    PtAtlas parted = atlas_of(pool, sheet, 64);
    CHECK(!parted.uv_fault);
    CHECK_EQUAL(parted.island_count, 2);
    CHECK_VEC2(pt_corner(parted.surface, 12)->mask_uv, 1, 0.75f);
}

TEST(mesh_atlas, own_islands_need_two_texels_between_them) {
    // The upper row of squares starts a 128th higher than the lower one ends.
    PtSurface *sheet = sample_sheet(pool, 2);
    for (int i = 12; i < 24; i++) {
        sheet->vertices[i].uv.y = max(sheet->vertices[i].uv.y, 0.5f + 1.0f / 128);
    }
    CHECK(!atlas_of(pool, sheet, 256).uv_fault);
    check_unwraps(pool, sheet, 128, "less than two texels apart");
}

TEST(mesh_atlas, triangles_interlock_where_their_boxes_would_not) {
    vec3 positions[16 * 3];
    for (int i = 0; i < 16 * 3; i++) {
        int layer = i / 3;
        positions[i] = vec3(i % 3 == 1, i % 3 == 2, layer);
    }
    PtAtlas atlas = check_unwraps(pool, sample_triangles(pool, positions, 16), 512, "overlap");
    // A triangle fills at most half of its box, so boxes could never do this well.
    vec2 base = pt_corner(atlas.surface, 0)->mask_uv;
    float twice_area = pt_cross2(sub(pt_corner(atlas.surface, 1)->mask_uv, base),
                                 sub(pt_corner(atlas.surface, 2)->mask_uv, base));
    CHECK(16 * twice_area / 2 > 0.5f);
}

TEST(mesh_atlas, forgives_an_exporters_rounding) {
    PtSurface *sheet = sample_sheet(pool, 1);
    sheet->vertices[1].uv = vec2(1.00001f, -0.00001f);
    PtAtlas atlas = atlas_of(pool, sheet, 64);
    CHECK(!atlas.uv_fault);
    CHECK_EQUAL(atlas.surface->vertices[1].mask_uv.x, 1);
    CHECK_EQUAL(atlas.surface->vertices[1].mask_uv.y, 0);
}

static PtSurface *sheet_with_scaled_uvs(PtPool *pool, float factor) {
    PtSurface *sheet = sample_sheet(pool, 2);
    for (int i = 0; i < sheet->vertex_count; i++) {
        sheet->vertices[i].uv = scale(sheet->vertices[i].uv, factor);
    }
    return sheet;
}

TEST(mesh_atlas, names_each_fault) {
    PtSurface *bare = sample_sheet(pool, 2);
    bare->parts[0].has_uvs = false;
    check_unwraps(pool, bare, 64, "are missing");
    check_unwraps(pool, sheet_with_scaled_uvs(pool, 2), 64, "leave 0..1");
    CHECK_CONTAINS(atlas_of(pool, sheet_with_scaled_uvs(pool, NAN), 64).uv_fault, "leave 0..1");
    check_unwraps(pool, sheet_with_scaled_uvs(pool, 0), 64, "have no area");
    check_unwraps(pool, sheet_with_scaled_uvs(pool, 0.1f), 64, "too few texels");
    check_unwraps(pool, sample_cube(pool), 64, "overlap");
}

TEST(mesh_atlas, gives_a_cube_six_equal_squares_at_any_size_and_place) {
    const mat4 placings[] = {
        pt_identity(),
        pt_scaling(vec3(0.0005f)),
        pt_scaling(vec3(-500, 500, 500)),
        pt_compose(pt_translation(vec3(4000, 0, -4000)), pt_rotation(vec3(0, 1, 0), 0.4f)),
    };
    for (int i = 0; i < PT_COUNT(placings); i++) {
        PtSurface *cube = sample_cube(pool);
        pt_surface_transform(cube, placings[i]);
        PtAtlas atlas = check_unwraps(pool, cube, 96, "overlap");
        CHECK_EQUAL(atlas.island_count, 6);
        CHECK_EQUAL(atlas.resolution, 96);
        // Three to a shelf: 96 / 3 - 2 * 3 = 26 texels a side, and a triangle is half a square.
        for (int corner = 0; corner < 36; corner += 3) {
            vec2 base = pt_corner(atlas.surface, corner)->mask_uv;
            float twice_area = pt_cross2(sub(pt_corner(atlas.surface, corner + 1)->mask_uv, base),
                                         sub(pt_corner(atlas.surface, corner + 2)->mask_uv, base));
            CHECK_NEAR(twice_area * 96 * 96, 26 * 26, 1);
        }
    }
}

TEST(mesh_atlas, cuts_a_spiral_ramp_where_it_passes_over_itself) {
    enum { STEPS = 48, STEPS_PER_TURN = 16 };
    const PtSurface *strip = sample_sheet(pool, 1);
    vec3 positions[STEPS * 6];
    for (int i = 0; i < STEPS * 6; i++) {
        vec3 corner = strip->vertices[i % 6].position;
        int step = i / 6;
        float angle_rad = ((float)step + corner.y) * 2 * PT_PI / STEPS_PER_TURN;
        positions[i] =
            vec3(scale(vec2(cosf(angle_rad), sinf(angle_rad)), 1 + corner.x), angle_rad / 50);
    }
    PtSurface *ramp = sample_triangles(pool, positions, STEPS * 2);
    CHECK(check_unwraps(pool, ramp, 128, "leave 0..1").island_count >= 3);
}

TEST(mesh_atlas, doubles_the_resolution_until_the_islands_fit) {
    // Padding and one texel make 7 a side, and a square of 16 has room for only four such.
    PtAtlas atlas = check_unwraps(pool, sample_cube(pool), 8, "overlap");
    CHECK_EQUAL(atlas.resolution, 32);
}

TEST(mesh_atlas, refuses_a_bad_resolution_and_a_surface_without_area) {
    PtAtlas atlas;
    CHECK_FAILS(pt_surface_atlas(pool, sample_cube(pool), 0, &atlas), "1 to 4096 texels");
    CHECK_FAILS(pt_surface_atlas(pool, sample_cube(pool), 4097, &atlas), "not 4097");
    const vec3 in_line[] = {{0, 0, 0}, {1, 1, 1}, {2, 2, 2}};
    CHECK_FAILS(pt_surface_atlas(pool, sample_triangles(pool, in_line, 1), 64, &atlas), "no area");
}

TEST(mesh_atlas, unwraps_real_models) {
    static const struct {
        const char *name, *fault;
        int resolution;
    } models[] = {
        {"OBJ/spider.obj", "leave 0..1", 512},
        {"OBJ/WusonOBJ.obj", "have no area", 512},
        {"OBJ/regr01.obj", "are missing", 512},
        {"glTF2/2CylinderEngine-glTF-Binary/2CylinderEngine.glb", "are missing", 1024},
    };
    for (int i = 0; i < PT_COUNT(models); i++) {
        const PtSurface *surface = pt_surface_load(pool, test_model(models[i].name), NULL);
        CHECK_EQUAL(check_unwraps(pool, surface, 512, models[i].fault).resolution,
                    models[i].resolution);
    }
}
