#include "common/mesh/atlas/atlas.h"
#include "common/mesh/weld.h"
#include "lessons/props/textures/paving.h"
#include "tests/common/mesh/sample_surfaces.h"
#include <pixeltwin/effects.h>

#include <string.h>

enum { PROP_COUNT = 2 };

static const struct {
    PtSurface *(*make)(PtPool *pool, uint32_t seed);
    float radius_m, height_m;
} PROPS[PROP_COUNT] = {{pt_barrel, PT_BARREL_RADIUS_M, PT_BARREL_HEIGHT_M},
                       {pt_trash_can, PT_TRASH_CAN_RADIUS_M, PT_TRASH_CAN_HEIGHT_M}};

static PtSurface *make_prop(PtPool *pool, int prop, uint32_t seed) {
    PtSurface *surface = PROPS[prop].make(pool, seed);
    REQUIRE(surface && surface->part_count == 1 && surface->parts[0].picture);
    return surface;
}

static bool are_alike(const PtBitmap *a, const PtBitmap *b) {
    return memcmp(a->rgba, b->rgba, (size_t)4 * a->width * a->height) == 0;
}

static void check_closed_and_outward(PtPool *pool, const PtSurface *surface) {
    CHECK_EQUAL(count_open_edges(pool, surface), 0);
    float least_agreement = 1;
    float worst_length_error = 0;
    double volume = 0;
    for (int corner = 0; corner < 3 * surface->triangle_count; corner++) {
        const PtSurfaceVertex *vertex = pt_corner(surface, corner);
        PtFace face = pt_face(surface, corner / 3);
        least_agreement = min(least_agreement, dot(face.normal, vertex->normal));
        worst_length_error = max(worst_length_error, fabsf(length(vertex->normal) - 1));
        volume += dot(face.normal, vertex->position) * face.area / 9;
    }
    CHECK_THAT(least_agreement > 0.1f, "a normal's cosine with its face is %g", least_agreement);
    CHECK_NEAR(worst_length_error, 0, 1e-4);
    CHECK(volume > 0);
}

TEST(props, are_closed_and_face_outwards) {
    for (int prop = 0; prop < PROP_COUNT; prop++) {
        check_closed_and_outward(pool, make_prop(pool, prop, 1));
    }
    PtSurface *ball = pt_ball(pool, vec3(1));
    REQUIRE(ball);
    check_closed_and_outward(pool, ball);
}

TEST(props, have_the_sizes_in_their_header) {
    for (int prop = 0; prop < PROP_COUNT; prop++) {
        PtSurface *surface = make_prop(pool, prop, 1);
        float widest = 0;
        for (int i = 0; i < surface->vertex_count; i++) {
            vec3 position = surface->vertices[i].position;
            widest = max(widest, length(vec2(position.x, position.z)));
        }
        CHECK_NEAR(widest, PROPS[prop].radius_m, 1e-4);
        CHECK_NEAR(pt_surface_bounds(surface).low.y, 0, 1e-6);
        CHECK_NEAR(pt_surface_bounds(surface).high.y, PROPS[prop].height_m, 1e-4);
    }
}

TEST(props, are_fine_enough_to_dent_and_no_finer) {
    for (int prop = 0; prop < PROP_COUNT; prop++) {
        PtSurface *surface = make_prop(pool, prop, 1);
        CHECK_NEAR(pt_longest_edge(surface), 0.034, 0.001);
        CHECK_NEAR(surface->triangle_count, 9000, 1000);
    }
}

TEST(props, have_uvs_that_serve_for_a_mask) {
    for (int prop = 0; prop < PROP_COUNT; prop++) {
        PtSurface *surface = make_prop(pool, prop, 1);
        PtAtlas atlas;
        REQUIRE(pt_surface_atlas(pool, surface, 256, &atlas));
        CHECK_THAT(!atlas.uv_fault, "the UVs %s", atlas.uv_fault);
        float to_border = 1;
        for (int i = 0; i < surface->vertex_count; i++) {
            vec2 uv = surface->vertices[i].uv;
            to_border = min(to_border, 0.5f - max(fabsf(uv.x - 0.5f), fabsf(uv.y - 0.5f)));
        }
        CHECK(to_border >= 0.0125f);
    }
}

TEST(props, the_barrels_side_has_one_seam_at_the_back) {
    PtSurface *barrel = make_prop(pool, 0, 1);
    const uint32_t *weld = pt_surface_weld(pool, barrel);
    REQUIRE(weld);
    int on_seam = 0;
    for (int i = 0; i < barrel->vertex_count; i++) {
        vec3 position = barrel->vertices[i].position;
        if (weld[i] != (uint32_t)i && position.y > 0.05f && position.y < 0.83f) {
            CHECK(position.x == 0 && position.z < 0);
            on_seam++;
        }
    }
    CHECK(on_seam > 0);
}

TEST(props, have_opaque_pictures_that_follow_from_the_seed) {
    for (int prop = 0; prop < PROP_COUNT; prop++) {
        const PtBitmap *picture = make_prop(pool, prop, 1)->parts[0].picture;
        CHECK(are_alike(picture, make_prop(pool, prop, 1)->parts[0].picture));
        CHECK(!are_alike(picture, make_prop(pool, prop, 2)->parts[0].picture));
        int see_through = 0;
        for (int i = 0; i < picture->width * picture->height; i++) {
            see_through += picture->rgba[4 * i + 3] != 255;
        }
        CHECK_EQUAL(see_through, 0);
    }
}

TEST(props, the_paving_follows_from_the_seed) {
    const PtBitmap *first = pt_paving_picture(pool, 1);
    const PtBitmap *again = pt_paving_picture(pool, 1);
    const PtBitmap *other = pt_paving_picture(pool, 2);
    REQUIRE(first && again && other);
    CHECK(are_alike(first, again) && !are_alike(first, other));
}
