#include "common/base/file.h"
#include "tests/common/mesh/sample_surfaces.h"
#include <pixeltwin/effects/mesh.h>

#include <string.h>

static const PtSurface *round_trip(PtPool *pool, const PtSurface *surface) {
    REQUIRE(surface && pt_surface_save_obj(pool, surface, test_path("out.obj")));
    const PtSurface *loaded = pt_surface_load(pool, test_path("out.obj"), NULL);
    REQUIRE(loaded);
    check_same_corners(loaded, surface, 1e-5f);
    return loaded;
}

TEST(mesh_export, writes_each_position_once) {
    PtSurface *sheet = sample_sheet(pool, 1);
    sheet->parts[0].has_uvs = false;
    REQUIRE(pt_surface_save_obj(pool, sheet, test_path("sheet.obj")));
    const char *text = pt_file_read(pool, test_path("sheet.obj"), 1000, NULL);
    REQUIRE(text);
    CHECK_CONTAINS(text, "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvn 0 0 1\n");
    CHECK_CONTAINS(text, "f 1//1 2//2 3//3\nf 1//4 3//5 4//6\n");
    CHECK(!strstr(text, "vt"));
}

TEST(mesh_export, keeps_a_closed_surface_closed) {
    CHECK_EQUAL(count_open_edges(pool, round_trip(pool, sample_cube(pool))), 0);
    CHECK_EQUAL(count_open_edges(pool, round_trip(pool, sample_ball(pool, 0.4f))), 0);
}

TEST(mesh_export, gives_uvs_only_to_the_parts_that_had_them) {
    const char *path = test_write("mixed.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0.25 0.5\n"
                                               "o bare\nf 1 2 3\no mapped\nf 3/1 2/1 1/1\n");
    const PtSurface *loaded = round_trip(pool, pt_surface_load(pool, path, NULL));
    REQUIRE(loaded->part_count == 2);
    CHECK(!loaded->parts[0].has_uvs && loaded->parts[1].has_uvs);
    CHECK_VEC2(pt_corner(loaded, 3)->uv, 0.25f, 0.5f);
}

TEST(mesh_export, names_a_place_that_cannot_be_written) {
    CHECK_FAILS(pt_surface_save_obj(pool, sample_cube(pool), test_path("absent/cube.obj")),
                "absent/cube.obj: No such file");
}
