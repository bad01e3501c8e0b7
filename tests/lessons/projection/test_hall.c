// The builder that props are built with, and the hall that is built from it.
#include "common/mesh/triangle.h"
#include "lessons/props/modelling/mesh_builder.h"
#include "lessons/scenes/hall.h"
#include "tests/support/test.h"
#include <pixeltwin/pixeltwin.h>

// The sum of the cones from the origin to each triangle. It comes out right, wherever the solid
// lies, only if that is closed and all its faces look outwards.
static double volume_of(PtMeshBuilder *builder) {
    const PtSurface *surface = pt_builder_finish(builder);
    REQUIRE(surface);
    double volume = 0;
    for (int i = 0; i < surface->triangle_count; i++) {
        PtFace face = pt_face(surface, i);
        CHECK(face.area > 0);
        volume += dot(pt_corner(surface, 3 * i)->position, face.normal) * face.area / 3;
    }
    return volume;
}

TEST(builder, makes_closed_solids_of_the_right_volume) {
    const vec3 place = {3, -2, 1};
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.transform = pt_compose(pt_rotation(vec3(0, 1, 0), 1), pt_scaling(vec3(2)));
    pt_builder_box(&builder, place, vec3(1, 2, 3), 0);
    CHECK_NEAR(volume_of(&builder), 48, 1e-3);

    // A bevel takes a prism off each edge, and five sixths of a small cube off each corner.
    pt_builder_box(&builder, place, vec3(1), 0.1f);
    CHECK_NEAR(volume_of(&builder), 1 - 12 * 0.8 * 0.005 - 8 * 0.001 * 5 / 6, 1e-4);

    // A dodecagon of radius 1 has an area of 3.
    pt_builder_cylinder(&builder, place, add(place, vec3(0, 3, 4)), 1, 1);
    CHECK_NEAR(volume_of(&builder), 15, 1e-3);
    pt_builder_cylinder(&builder, place, add(place, vec3(0, 3, 4)), 0, 1);
    CHECK_NEAR(volume_of(&builder), 5, 1e-3);

    builder.sides = 64;
    pt_builder_ball(&builder, place, vec3(1, 2, 0.5f));
    CHECK_NEAR(volume_of(&builder), 4 * PT_PI / 3, 0.03);
}

TEST(builder, makes_one_part_of_each_colour) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    for (int i = 0; i < 5; i++) {
        builder.color = vec3(i % 2, 0, 0);
        pt_builder_box(&builder, vec3(0, i % 2 ? 10 : -10, i), vec3(1), 0);
    }
    const PtSurface *surface = pt_builder_finish(&builder);
    REQUIRE(surface && surface->part_count == 2 && surface->triangle_count == 60);
    for (int i = 0; i < surface->triangle_count; i++) {
        CHECK_EQUAL(pt_surface_part_of(surface, i)->base_color.x,
                    pt_corner(surface, 3 * i)->position.y > 0);
    }
}

TEST(builder, refuses_no_pieces_and_too_many_colours) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    CHECK_FAILS(pt_builder_finish(&builder), "at least one piece");
    for (int i = 0; i < 33; i++) {
        builder.color = vec3((float)i / 33);
        pt_builder_box(&builder, vec3(0), vec3(1), 0);
    }
    CHECK_FAILS(pt_builder_finish(&builder), "at most 32 colours");
}

TEST(hall, has_fixtures_of_the_stated_lengths_behind_their_lenses) {
    const PtHall *hall = pt_hall_create(pool, &(PtHallDesc){0});
    REQUIRE(hall);
    const float lengths_m[PT_FIXTURE_KINDS] = {0.24f, 0.48f, 0.9f};
    for (int kind = 0; kind < PT_FIXTURE_KINDS; kind++) {
        CHECK_NEAR(hall->models.fixture_bounds[kind].low.z, 0, 1e-6);
        CHECK_NEAR(hall->models.fixture_bounds[kind].high.z, lengths_m[kind], 1e-6);
    }
}

TEST(hall, is_pointed_at_through_its_near_wall) {
    PtHall *hall = pt_hall_create(pool, &(PtHallDesc){0});
    REQUIRE(hall);
    pt_hall_furnish(hall);
    PtCamera camera = pt_posed_camera(pt_translation(vec3(0, 1, 6)), 90, 100, 100);
    PtSetHit hit;
    REQUIRE(pt_hall_point(hall, &camera, vec2(0.2f, 0.1f), &hit));
    CHECK_NEAR(distance(hit.position, vec3(2, 2, PT_HALL_SCREEN_Z_M)), 0, 1e-4);
    REQUIRE(pt_hall_point(hall, &camera, vec2(0, -0.25f), &hit));
    CHECK_NEAR(distance(hit.position, vec3(0, 0, 2)) + distance(hit.normal, vec3(0, 1, 0)), 0,
               1e-4);
    CHECK(!pt_hall_point(hall, &camera, vec2(0, -0.9f), &hit));

    // Twice the size, and upside down about the camera's height: the globe's middle is straight
    // ahead.
    PtMat4 turned = pt_compose(pt_rotation(vec3(0, 0, 1), PT_PI), pt_scaling(vec3(2)));
    PtMat4 raised = pt_translation(vec3(0, 1 + 2 * PT_GLOBE_CENTRE_HEIGHT_M, 0));
    pt_set_add(&hall->set,
               &(PtPlaced){.model = hall->models.globe, .transform = pt_compose(raised, turned)});
    REQUIRE(pt_hall_point(hall, &camera, vec2(0), &hit));
    CHECK_NEAR(hit.distance_m, 6 - 2 * PT_GLOBE_RADIUS_M, 1e-3);
    CHECK_EQUAL(hit.item, hall->kept_count);

    pt_hall_clear(hall);
    REQUIRE(pt_hall_point(hall, &camera, vec2(0), &hit));
    CHECK_NEAR(hit.distance_m, 10, 1e-4);
}
