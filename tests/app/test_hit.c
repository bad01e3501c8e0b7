#include "common/base/compiler.h"
#include "common/base/file.h"
#include "tests/support/command.h"

#include <math.h>

static const char *const TRIANGLE_FACE = "vt .5 .5\nvt 1 .5\nvt .5 1\nf 1/1 2/2 3/3\n";

// A right triangle that faces +z, with its corner at (place, place, place).
static const char *write_triangle(PtPool *pool, double side, double place) {
    double far = place + side;
    return test_write("triangle.obj",
                      pt_format(pool, "v %.9g %.9g %.9g\nv %.9g %.9g %.9g\nv %.9g %.9g %.9g\n%s",
                                place, place, place, far, place, place, place, far, place,
                                TRIANGLE_FACE));
}

static TestOutcome hit(PtPool *pool, const char *mesh, const char *ray) {
    TestOutcome outcome = PIXELTWIN(pool, "hit", mesh, "--ray", ray, "--json");
    CHECK_STATUS(outcome, 0);
    return outcome;
}

static void check_uv(TestOutcome outcome, double u, double v) {
    CHECK(json_is_true(test_json_at(outcome.json, "hit")));
    for (const char *const *way = WORDS("uv.ray", "uv.cpu", "uv.gl"); *way; way++) {
        json_t *uv = test_json_at(outcome.json, *way);
        CHECK_THAT(hypot(test_json_number(uv, "0") - u, test_json_number(uv, "1") - v) < 2e-5,
                   "`%s` should give %g, %g as %s:\n%s", outcome.line, u, v, *way, outcome.out);
    }
}

TEST(hit, the_centroid_gives_two_thirds_all_three_ways) {
    const char *mesh = write_triangle(pool, 3, 0);
    TestOutcome outcome = hit(pool, mesh, "1,1,5,0,0,-1");
    check_uv(outcome, 2.0 / 3, 2.0 / 3);
    CHECK_NEAR(test_json_number(outcome.json, "distance"), 5, 1e-6);
    CHECK_NEAR(test_json_number(outcome.json, "position.0"), 1, 1e-6);
    CHECK_NEAR(test_json_number(outcome.json, "position.1"), 1, 1e-6);
    CHECK_NEAR(test_json_number(outcome.json, "position.2"), 0, 1e-6);

    TestOutcome text = PIXELTWIN(pool, "hit", mesh, "--ray", "1, 1, 5 , 0, 0, -1");
    CHECK_CONTAINS(text.out, "uv by ray     0.666667, 0.666667");
    CHECK_CONTAINS(text.out, "uv by GL      0.6666");
}

TEST(hit, a_ray_may_come_from_anywhere_at_any_length) {
    static const struct {
        const char *ray;
        double distance;
    } rays[] = {
        {"1.5,0.75,-2,0,0,1", 2},             // from behind
        {"4.5,0.75,4,-300,0,-400", 5},        // long
        {"4.5,0.75,4,-3e-25,0,-4e-25", 5},    // short
        {"30000001.5,0.75,4e7,-3,0,-4", 5e7}, // from far away
        {"1.5,0.75,0,1,2,-3", 0},             // from the surface itself
    };
    const char *mesh = write_triangle(pool, 3, 0);
    for (int i = 0; i < PT_COUNT(rays); i++) {
        TestOutcome outcome = hit(pool, mesh, rays[i].ray);
        check_uv(outcome, 0.75, 0.625);
        CHECK_NEAR(test_json_number(outcome.json, "distance"), rays[i].distance,
                   1e-6 * (1 + rays[i].distance));
    }
}

TEST(hit, a_mesh_may_be_tiny_huge_or_far_from_the_origin) {
    const double sides_and_places[][2] = {{0.001, 0}, {1000, 0}, {1, 100000}, {1, -100000}};
    for (int i = 0; i < PT_COUNT(sides_and_places); i++) {
        double side = sides_and_places[i][0];
        double place = sides_and_places[i][1];
        const char *ray = pt_format(pool, "%.12g,%.12g,%.12g,-3,0,-4", place + 3.3 * side,
                                    place + 0.1 * side, place + 4 * side);
        TestOutcome outcome = hit(pool, write_triangle(pool, side, place), ray);
        check_uv(outcome, 0.65, 0.55);
        CHECK_NEAR(test_json_number(outcome.json, "distance") / side, 5, 1e-5);
        CHECK_NEAR(test_json_number(outcome.json, "position.2"), place, 1e-6 * side);
    }
}

TEST(hit, a_miss_and_a_mesh_without_uvs_report_null) {
    const char *mesh = test_write("bare.obj", "v 0 0 0\nv 3 0 0\nv 0 3 0\nf 1 2 3\n");
    TestOutcome bare = hit(pool, mesh, "1,1,5,0,0,-1");
    CHECK(json_is_true(test_json_at(bare.json, "hit")));
    CHECK(json_is_null(test_json_at(bare.json, "uv")));
    CHECK_CONTAINS(PIXELTWIN(pool, "hit", mesh, "--ray", "1,1,5,0,0,-1").out, "has no UVs");

    // Beside it, away from it, and in its plane.
    for (const char *const *ray = WORDS("2,2,5,0,0,-1", "1,1,5,0,0,1", "-1,1,0,1,0,0"); *ray;
         ray++) {
        json_t *miss = hit(pool, write_triangle(pool, 3, 0), *ray).json;
        CHECK(json_is_false(test_json_at(miss, "hit")));
        for (const char *const *key = WORDS("distance", "position", "uv"); *key; key++) {
            CHECK(json_is_null(test_json_at(miss, *key)));
        }
    }
}

TEST(hit, from_inside_it_finds_the_wall_ahead_and_not_the_one_behind) {
    const char *mesh = test_write("walls.obj", "v 0 0 0\nv 3 0 0\nv 0 3 0\n"
                                               "v 0 0 2\nv 3 0 2\nv 0 3 2\nvt .1 .2\nvt .7 .8\n"
                                               "f 1/1 3/1 2/1\nf 4/2 5/2 6/2\n");
    check_uv(hit(pool, mesh, "1,1,0.5,0,0,1"), 0.7, 0.8);
    check_uv(hit(pool, mesh, "1,1,0.5,0,0,-1"), 0.1, 0.2);
    check_uv(hit(pool, mesh, "1,1,9,0,0,-1"), 0.7, 0.8);
}

TEST(hit, on_a_seam_all_three_take_the_same_side) {
    // A roof with its ridge along y. One slope is a sliver, and each has one UV throughout.
    const char *mesh = test_write("roof.obj", "v 0 0 0\nv 0 1 0\nv -1 0 -1\nv 0.002 0 -0.002\n"
                                              "vt .25 .5\nvt .75 .5\n"
                                              "f 1/1 2/1 3/1\nf 1/2 4/2 2/2\n");
    for (const char *const *ray = WORDS("0,0.5,1,0,0,-1", "1,0.5,2,-1,0,-2", "-1,0.5,2,1,0,-2",
                                        "0,0,1,0,0,-1", "0,1,-1,0,0,1");
         *ray; ray++) {
        TestOutcome outcome = hit(pool, mesh, *ray);
        check_uv(outcome, test_json_number(outcome.json, "uv.ray.0") < 0.5 ? 0.25 : 0.75, 0.5);
    }
}

TEST(hit, an_outer_edge_and_a_corner_count) {
    const char *mesh = write_triangle(pool, 2, 0);
    check_uv(hit(pool, mesh, "1,0,1,0,0,-1"), 0.75, 0.5);
    check_uv(hit(pool, mesh, "1,1,1,0,0,-1"), 0.75, 0.75);
    check_uv(hit(pool, mesh, "2,0,1,0,0,-1"), 1, 0.5);
}

TEST(hit, node_transforms_are_applied) {
    // glTF's v runs downwards.
    const float buffer[] = {0, 0, 0, 3, 0, 0, 0, 3, 0, 0.5f, 0.5f, 1, 0.5f, 0.5f, 0};
    REQUIRE(pt_file_write(pool, test_path("a.bin"), buffer, sizeof buffer));
    const char *mesh = test_write(
        "a.gltf",
        "{\"asset\": {\"version\": \"2.0\"}, \"scene\": 0, \"scenes\": [{\"nodes\": [0]}],"
        "\"nodes\": [{\"translation\": [10, 0, -1], \"children\": [1]},"
        "  {\"scale\": [2, 2, 2], \"mesh\": 0}],"
        "\"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0, \"TEXCOORD_0\": 1}}]}],"
        "\"buffers\": [{\"uri\": \"a.bin\", \"byteLength\": 60}],"
        "\"bufferViews\": [{\"buffer\": 0, \"byteLength\": 60}], \"accessors\": ["
        "{\"bufferView\": 0, \"componentType\": 5126, \"count\": 3, \"type\": \"VEC3\"},"
        "{\"bufferView\": 0, \"byteOffset\": 36, \"componentType\": 5126, \"count\": 3,"
        "  \"type\": \"VEC2\"}]}");
    TestOutcome outcome = hit(pool, mesh, "12,2,4,0,0,-1");
    check_uv(outcome, 2.0 / 3, 2.0 / 3);
    CHECK_NEAR(test_json_number(outcome.json, "distance"), 5, 1e-5);
    CHECK_NEAR(test_json_number(outcome.json, "position.0"), 12, 1e-5);
}

TEST(hit, gl_really_takes_part) {
    const char *mesh = write_triangle(pool, 3, 0);
    const char *folder =
        test_change_glsl(pool, "dents/pick.frag", "(texcoord,", "(texcoord / 2.0,");
    TestOutcome changed =
        PIXELTWIN(pool, "hit", mesh, "--ray", "1,1,5,0,0,-1", "--json", "--shader-dir", folder);
    CHECK_STATUS(changed, 1);
    CHECK_NEAR(test_json_number(changed.json, "uv.cpu.0"), 2.0 / 3, 1e-4);
    CHECK_NEAR(test_json_number(changed.json, "uv.gl.0"), 1.0 / 3, 1e-4);

    TestCommand command = {WORDS("hit", mesh, "--ray", "1,1,5,0,0,-1"),
                           .environment = test_without_gl};
    CHECK_REFUSED(test_command(pool, &command), "no OpenGL");
}
