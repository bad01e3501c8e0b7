#include "common/mesh/atlas/atlas.h"
#include "tests/common/mesh/sample_surfaces.h"
#include <pixeltwin/effects/dents.h>

// On a mask of 32, the sheet covers texels 8 to 23, so a texel is 1/16 long.
static PtSurface *centred_sheet(PtPool *pool, int cells) {
    PtSurface *sheet = sample_sheet(pool, cells);
    for (int i = 0; i < sheet->vertex_count; i++) {
        sheet->vertices[i].mask_uv = add(scale(sheet->vertices[i].uv, 0.5f), vec2(0.25f));
    }
    return sheet;
}

static const MaskTexel *draw_with_padding(PtPool *pool, const PtSurface *surface, int resolution) {
    const PtSurface *padded = pt_surface_with_padding(pool, surface, resolution);
    REQUIRE(padded);
    return draw_mask(pool, padded, resolution);
}

TEST(mesh_padding, follow_the_triangles_and_line_only_the_border) {
    const PtSurface *sheet = centred_sheet(pool, 2);
    const PtSurface *padded = pt_surface_with_padding(pool, sheet, 32);
    REQUIRE(padded);
    // Each of 8 border edges gets a narrow and a wide rectangle.
    CHECK_EQUAL(padded->triangle_count, 8 + 8 * 2 * 2);
    CHECK_EQUAL(padded->parts[0].triangle_count, padded->triangle_count);
    for (int corner = 0; corner < 8 * 3; corner++) {
        vec3 position = pt_corner(sheet, corner)->position;
        CHECK_VEC3(pt_corner(padded, corner)->position, position.x, position.y, 0);
    }
}

TEST(mesh_padding, continue_positions_for_three_texels_however_the_island_winds) {
    for (int mirrored = 0; mirrored < 2; mirrored++) {
        PtSurface *sheet = centred_sheet(pool, 2);
        for (int i = 0; mirrored && i < sheet->vertex_count; i++) {
            sheet->vertices[i].mask_uv.x = 1 - sheet->vertices[i].mask_uv.x;
        }
        const MaskTexel *texels = draw_with_padding(pool, sheet, 32);
        for (int i = 0; i < 32 * 32; i++) {
            int x = i % 32;
            int y = i / 32;
            CHECK_EQUAL(texels[i].covered, min(x, y) >= 5 && max(x, y) <= 26);
            vec2 expected = scale(sub(vec2(mirrored ? 31 - x : x, y), vec2(7.5f)), 1.0f / 16);
            if (texels[i].covered) {
                CHECK_VEC3(texels[i].position, expected.x, expected.y, 0);
            }
        }
    }
}

TEST(mesh_padding, share_a_narrow_gap_between_two_islands) {
    // The islands cover columns 4 to 13 and 16 to 25, and the second lies at z = 1.
    const PtSurface *square = sample_sheet(pool, 1);
    vec3 positions[12];
    for (int i = 0; i < 12; i++) {
        positions[i] = vec3(square->vertices[i % 6].uv, i >= 6);
    }
    PtSurface *pair = sample_triangles(pool, positions, 4);
    for (int i = 0; i < 12; i++) {
        vec2 texels = add(scale(pair->vertices[i].uv, 10), vec2(i < 6 ? 4 : 16, 4));
        pair->vertices[i].mask_uv = scale(texels, 1.0f / 32);
    }
    const MaskTexel *row = &draw_with_padding(pool, pair, 32)[8 * 32];
    CHECK_VEC3(row[14].position, 1.05f, 0.45f, 0);
    CHECK_VEC3(row[15].position, -0.05f, 0.45f, 1);
}

// However thin an island is, filtering must find only texels that stand for somewhere close by.
TEST(mesh_padding, surround_every_vertex_of_a_real_model) {
    PtAtlas atlas;
    const PtSurface *model = pt_surface_load(pool, test_model("OBJ/regr01.obj"), NULL);
    REQUIRE(model && pt_surface_atlas(pool, model, 512, &atlas));
    const MaskTexel *texels = draw_with_padding(pool, atlas.surface, atlas.resolution);
    // The islands fill over a fifth of the mask.
    float texel_length = (float)sqrt(pt_total_area(model) * 5) / (float)atlas.resolution;
    int strays = 0;
    for (int i = 0; i < atlas.surface->vertex_count * 16; i++) {
        const PtSurfaceVertex *vertex = &atlas.surface->vertices[i / 16];
        int x = (int)(vertex->mask_uv.x * (float)atlas.resolution - 1.5f) + i % 4;
        int y = (int)(vertex->mask_uv.y * (float)atlas.resolution - 1.5f) + i / 4 % 4;
        const MaskTexel *texel = &texels[y * atlas.resolution + x];
        strays +=
            !texel->covered || !(distance(texel->position, vertex->position) < 10 * texel_length);
    }
    CHECK_EQUAL(strays, 0);
}
