// Colours and pictures in OBJ, PLY and STL, and their way out again.
#include "common/base/file.h"
#include "common/mesh/surface.h"
#include "tests/common/mesh/sample_surfaces.h"
#include "tests/support/png.h"

#include <string.h>

#define TRIANGLE "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0.25 0.5\n"
#define FACE "f 1/1 2/1 3/1\n"

static const PtSurface *load(PtPool *pool, const char *path) {
    const char *note = NULL;
    const PtSurface *surface = pt_surface_load(pool, path, &note);
    REQUIRE(surface);
    CHECK_THAT(!note, "%s", note);
    return surface;
}

static const PtSurface *exported(PtPool *pool, const PtSurface *surface) {
    test_write("out/empty", "");
    REQUIRE(pt_surface_save_obj(pool, surface, test_path("out/my mesh.obj")));
    return load(pool, test_path("out/my mesh.obj"));
}

static void check_orange(const PtSurface *surface) {
    CHECK(surface->parts->has_colors);
    CHECK_VEC3(mul(xyz(pt_corner(surface, 1)->color), surface->parts->base_color), 1, 0.0331048f,
               0);
}

#define PLY(properties, face_properties)                                                           \
    "element vertex 3\nproperty float x\nproperty float y\nproperty float z\n" properties          \
    "element face 1\nproperty list uchar uchar vertex_index\n" face_properties "end_header\n"
#define RGB(type) "property " type " red\nproperty " type " green\nproperty " type " blue\n"

TEST(mesh_materials, vertex_and_face_colours_are_srgb_in_every_form) {
    const char *const files[][2] = {
        {"a.obj", "v 0 0 0\nv 1 0 0 1 0.2 0\nv 0 1 0\nf 1 2 3\n"},
        {"a.obj", "v 0 0 0 0 0 0\nv 1 0 0 255 51 0\nv 0 1 0 0 0 0\nf 1 2 3\n"},
        {"a.ply", "ply\nformat ascii 1.0\n" PLY(
                      RGB("uchar"), "") "0 0 0 0 0 0\n1 0 0 255 51 0\n0 1 0 0 0 0\n3 0 1 2\n"},
        {"a.ply",
         "ply\nformat ascii 1.0\n" PLY("", RGB("float")) "0 0 0\n1 0 0\n0 1 0\n3 0 1 2 1 0.2 0\n"},
    };
    for (int i = 0; i < PT_COUNT(files); i++) {
        check_orange(load(pool, test_write(files[i][0], files[i][1])));
        check_orange(exported(pool, load(pool, test_path(files[i][0]))));
    }
    check_orange(
        load(pool,
             test_write_bytes(
                 pool, "big.ply",
                 LITERAL("ply\nformat binary_big_endian 1.0\n" PLY(
                     "", RGB("ushort")) "\0\0\0\0\0\0\0\0\0\0\0\0?\x80\0\0\0\0\0\0\0\0\0\0\0\0\0\0?"
                                        "\x80\0\0\0\0\0\0\3\0\1\2\xFF\xFF\x33\x33\0\0"))));
    const struct {
        char title[80];
        uint32_t count;
        float numbers[12];
        uint16_t color;
    } stl = {"COLOR=\xFF\x33\0\xFF", 1, {[6] = 1, [10] = 1}, 0x8000};
    check_orange(
        load(pool, test_write_bytes(pool, "a.stl", (TestBytes){(const char *)&stl, 84 + 50})));
}

TEST(mesh_materials, far_text_keeps_its_detail) {
    vec3 origin;
    const PtSurface *surface = pt_surface_load_near(
        pool,
        test_write(
            "a.stl",
            "solid\nfacet normal 0 0 1\nouter loop\nvertex 5400000.01 0 0\n"
            "vertex 5400000.04 0 0\nvertex 5400000.01 0.02 0\nendloop\nendfacet\nendsolid\n"),
        &origin, NULL);
    REQUIRE(surface);
    CHECK_NEAR((double)origin.x + pt_corner(surface, 1)->position.x, 5400000.04, 1e-6);
}

TEST(mesh_materials, a_ply_may_have_strips_pictures_and_its_faces_first) {
    write_red_under_blue(pool, "b c.png");
    const PtSurface *surface =
        load(pool, test_write("a.ply",
                              "ply\nformat ascii 1.0\ncomment TextureFile b c.png\n"
                              "element tristrips 1\nproperty list int int vertex_indices\nelement "
                              "vertex 4\nproperty double x\nproperty double y\n"
                              "property float s\nproperty float t\nend_header\n8 0 1 2 3 -1 0 1 "
                              "2\n0 0 0 0\n1 0 1 0\n0 1 0 1\n1 1 1 1\n"));
    REQUIRE(surface->triangle_count == 3);
    CHECK_VEC3(pt_face(surface, 1).normal, 0, 0, 1);
    CHECK(is_red_under_blue(surface->parts->picture));
}

TEST(mesh_materials, a_maps_options_are_honoured_and_exported_with_the_rest) {
    write_red_under_blue(pool, "mtl/red blue.png");
    test_write_png(pool, "mtl/holes.png", &(TestPng){1, 1, 8, PNG_GREY, .rows = LITERAL("\0\x40")});
    test_write("mtl/a.mtl", "newmtl old paint\nNs 42\nMAP_KD -blendu on -s 2 4 -o -1 0.5 0 -mm 0 1 "
                            "-clamp on red blue.png\n"
                            "map_d holes.png\nmap_Bump -bm 3 holes.png\n");
    const PtSurface *given =
        load(pool, test_write("a.obj", TRIANGLE "o car\ng left door\nusemtl old paint\n" FACE
                                                "g roof\n" FACE "mtllib mtl/a.mtl\n"));
    const PtSurface *surfaces[] = {given, exported(pool, given)};
    for (int i = 0; i < PT_COUNT(surfaces); i++) {
        const PtPart *part = surfaces[i]->parts;
        REQUIRE(part->picture && surfaces[i]->object_count == 2 && part->extras->map_count == 1);
        CHECK_VEC2(pt_corner(surfaces[i], 0)->uv, 0.25f, 0.5f);
        CHECK_VEC2(pt_picture_uv(part, vec2(0.25f, 0.5f)), -0.5f, 2.5f);
        CHECK(part->wrap_u == PT_PICTURE_CLAMP && part->alpha_mode == PT_ALPHA_BLEND);
        CHECK(!memcmp(part->picture->rgba, "\xFF\0\0\x40", 4));
        CHECK_CONTAINS(part->material_name, "old paint");
        CHECK_CONTAINS(surfaces[i]->object_names[0].group, "left door");
        CHECK_CONTAINS(surfaces[i]->object_names[1].object, "car");
        CHECK_CONTAINS(part->extras->statements, "Ns 42");
        CHECK_CONTAINS(part->extras->maps->statement, "map_Bump -bm 3");
        CHECK(pt_bitmap_load(pool, part->extras->maps->source.path));
    }
}

TEST(mesh_materials, what_an_mtl_cannot_say_is_baked_and_a_name_stays_one_line) {
    write_red_under_blue(pool, "a.png");
    PtSurface *sheet = sample_sheet(pool, 1);
    *sheet->parts = (PtPart){.triangle_count = 2,
                             .has_uvs = true,
                             .base_color = vec3(1),
                             .picture = pt_bitmap_load(pool, test_path("a.png")),
                             .wrap_v = PT_PICTURE_MIRROR,
                             .has_uv_transform = true,
                             .to_u = {0, 3, 0},
                             .to_v = {2, 0, 0},
                             .material_name = "a\nKd 0 0 0"};
    const PtSurface *kept = exported(pool, sheet);
    REQUIRE(kept->parts->picture && kept->parts->picture->height == 4);
    CHECK_VEC2(pt_picture_uv(kept->parts, pt_corner(kept, 2)->uv), 3, 1);
    CHECK(!memcmp(kept->parts->picture->rgba, "\xFF\0\0\xFF\0\0\xFF\xFF\0\0\xFF\xFF\xFF\0\0\xFF",
                  16));
    CHECK_CONTAINS(kept->parts->material_name, "a Kd 0 0 0");
}
