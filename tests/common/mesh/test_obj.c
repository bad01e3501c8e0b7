#include "tests/common/mesh/sample_surfaces.h"
#include <pixeltwin/effects/mesh.h>

#define POSITIONS "v 0 0 0\nv 2 0 0\nv 2 0.5 0\nv 0 0.5 0\n"
#define UVS "vt 0.25 0\nvt 1.5 0\nvt 1.5 0.75\nvt -0.5 0.75\n"
#define FACES "f 1/1 2/2 3/3\nf 1/1 3/3 4/4\n"
#define CLEAN POSITIONS UVS FACES

static const PtSurface *load_text(PtPool *pool, const char *name, const char *text) {
    const PtSurface *surface = pt_surface_load(pool, test_write(name, text), NULL);
    REQUIRE(surface);
    return surface;
}

TEST(mesh_obj, has_its_positions_and_uvs_as_written) {
    const char *note = "unset";
    const PtSurface *surface = pt_surface_load(pool, test_write("clean.obj", CLEAN), &note);
    REQUIRE(surface && surface->triangle_count == 2);
    CHECK(!note && surface->parts[0].has_uvs);
    CHECK_EQUAL(surface->vertex_count, 4);
    CHECK_VEC3(pt_corner(surface, 2)->position, 2, 0.5f, 0);
    CHECK_VEC3(pt_corner(surface, 2)->normal, 0, 0, 1);
    CHECK_VEC2(pt_corner(surface, 0)->uv, 0.25f, 0);
    CHECK_VEC2(pt_corner(surface, 2)->uv, 1.5f, 0.75f);
    CHECK_VEC2(pt_corner(surface, 5)->uv, -0.5f, 0.75f);
}

TEST(mesh_obj, loads_like_the_clean_file_however_it_is_spelt) {
    static const char *const files[][2] = {
        {"crlf.obj", "v 0 0 0\r\nv 2 0 0\r\nv 2 0.5 0\r\nv 0 0.5 0\r\n" UVS
                     "f 1/1 2/2 3/3\r\nf 1/1 3/3 4/4\r\n"},
        {"mark.obj", "\xEF\xBB\xBF" CLEAN},
        {"quad.obj", POSITIONS UVS "f 1/1 2/2 3/3 4/4"},
        {"negative.obj", POSITIONS UVS "f -4/-4 -3/-3 -2/-2 -1/-1\nv 9 9 9\nvt 9 9\n"},
        {"no-materials.obj", "mtllib absent.mtl\nusemtl paint\n" CLEAN},
        {"UPPER.OBJ", CLEAN},
        {"mes modèles/fût n° 2.obj", CLEAN},
        {"indented.obj", " v 0 0 0\n\tv\t2  0 0\nv 2 0.5 0 \nv 0 0.5 0\n" UVS "  " FACES},
        {"comments.obj", "# C:\\\nv 0 0 0 # 1 2 3\nv 2 0 0\nv 2 0.5 0\nv 0 0.5 0\n" UVS
                         "f 1/1 2/2 3/3 4/4 # a quad\n"},
        {"numbers.obj", "v 0 0 0\nv +2. 0 0\nv 2 .5 0\nv 0 5e-1 0\n"
                        "vt 0,25\nvt 1.5 0 0\nvt 1.5 .75\nvt -.5 0.75\n" FACES},
        {"colours.obj", "v 0 0 0 1\nv 2 0 0 1 0 0\nv 2 0.5 0 1 0 0 1\nv 0 0.5 0\n" UVS FACES},
        {"continued.obj", POSITIONS UVS "f 1/1 2/2 \\\n 3/3\\\r\n4/4\n"},
        {"loose-edges.obj", POSITIONS UVS "l 1 2\np 3\nf 1 2\nf\n" FACES},
    };
    const PtSurface *clean = load_text(pool, "clean.obj", CLEAN);
    for (int i = 0; i < PT_COUNT(files); i++) {
        CHECK_THAT(check_same_corners(load_text(pool, files[i][0], files[i][1]), clean, 0), "%s",
                   files[i][0]);
    }
}

TEST(mesh_obj, names_the_line_that_is_broken) {
    static const char *const files[][2] = {
        {"v 0 0 0\r\nv 1 0\r\n" CLEAN, "line 2: \"v\" has too few numbers"},
        {"v 0 one 0\n" CLEAN, "line 1: \"one\" is not a number"},
        {POSITIONS "f 1 2 9\n", "line 5: a face uses v 9 of only 4"},
        {POSITIONS UVS "f 1/1 2/2 3/7\n", "line 9: a face uses vt 7 of only 4"},
        {POSITIONS "f 0 1 2\n", "line 5: \"0\" names no vertex"},
        {POSITIONS "f -5 1 2\n", "line 5: \"-5\" names no vertex"},
        {POSITIONS "f 1 2 3x\n", "line 5: \"3x\" names no vertex"},
        {CLEAN "f 1/1 2/2", "cut short (line 11: \"f\" has too few corners)"},
        {CLEAN "f 1/1 2/2 3/", "cut short (line 11: \"3/\" is unlike"},
        {"v nan 0 0\n" CLEAN, "not finite, in triangle 1"},
        {POSITIONS "l 1 2 3\n", "has no triangles"},
        {"\xFF\xFEv", "is UTF-16"},
    };
    for (int i = 0; i < PT_COUNT(files); i++) {
        CHECK_FAILS(pt_surface_load(pool, test_write("bad.obj", files[i][0]), NULL), files[i][1]);
    }
}

static void check_fills_once(const PtSurface *surface, int triangle_count, double area) {
    CHECK_EQUAL(surface->triangle_count, triangle_count);
    CHECK_NEAR(pt_total_area(surface), area, 1e-6);
    for (int triangle = 0; triangle < surface->triangle_count; triangle++) {
        CHECK_VEC3(pt_face(surface, triangle).normal, 0, 0, 1);
    }
}

TEST(mesh_obj, cuts_concave_polygons_without_folds) {
    for (int first = 0; first < 6; first++) {
        char *text = pt_format(pool, "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nf");
        for (int i = 0; i < 6; i++) {
            text = pt_format(pool, "%s %d", text, (first + i) % 6 + 1);
        }
        check_fills_once(load_text(pool, "ell.obj", text), 4, 3);
    }
    const char *frame = "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 0 3 0\nv 1 1 0\nv 1 2 0\nv 2 2 0\nv 2 1 0\n"
                        "f 1 2 3 4 1 5 6 7 8 5\n";
    check_fills_once(load_text(pool, "frame.obj", frame), 8, 8);
    CHECK_EQUAL(load_text(pool, "bow-tie.obj", POSITIONS "f 1 3 2 4\n")->triangle_count, 2);
}

TEST(mesh_obj, gets_smooth_normals_at_gentle_folds_and_hard_ones_at_creases) {
    const char *roof = "v 0 0 0\nv 0 1 0\nv 1 0 -%g\nv -1 0 -%g\nf 1 3 2\nf 1 2 4\n";
    const PtSurface *gentle = load_text(pool, "gentle.obj", pt_format(pool, roof, 0.25, 0.25));
    CHECK_EQUAL(gentle->vertex_count, 4);
    CHECK_VEC3(pt_corner(gentle, 0)->normal, 0, 0, 1);
    const PtSurface *steep = load_text(pool, "steep.obj", pt_format(pool, roof, 0.75, 0.75));
    CHECK_EQUAL(steep->vertex_count, 6);
    CHECK_VEC3(pt_corner(steep, 0)->normal, 0.6f, 0, 0.8f);
}

TEST(mesh_obj, finds_materials_and_pictures_named_on_windows) {
    test_write("é 1/paint.mtl", "\xEF\xBB\xBFnewmtl plain\r\nKd 1 0.5 0\r\n"
                                "newmtl near\r\nKd 0 0 0\r\nmap_Kd MAPS\\Red Blue.PNG\r\n"
                                "newmtl far\r\nmap_Kd C:\\Art\\beside.png\r\n");
    write_red_under_blue(pool, "é 1/maps/red blue.png");
    write_red_under_blue(pool, "é 1/beside.png");
    const PtSurface *surface = load_text(pool, "é 1/painted.obj",
                                         "mtllib Paint.MTL\n" POSITIONS UVS "usemtl plain\n" FACES
                                         "usemtl near\n" FACES "usemtl far\n" FACES);
    REQUIRE(surface->part_count == 3);
    CHECK_VEC3(surface->parts[0].base_color, 1, 0.21404f, 0);
    CHECK(!surface->parts[0].picture);
    for (int i = 1; i < 3; i++) {
        CHECK_EQUAL(surface->parts[i].first_triangle, 2 * i);
        CHECK_VEC3(surface->parts[i].base_color, 1, 1, 1);
        CHECK(is_red_under_blue(surface->parts[i].picture));
    }
}

TEST(mesh_obj, notes_a_missing_material_file_or_picture) {
    const char *note = NULL;
    const char *path = test_write("a.obj", "mtllib paint.mtl\nusemtl paint\n" CLEAN);
    CHECK(pt_surface_load(pool, path, &note));
    CHECK_CONTAINS(note, "without its materials");
    CHECK_CONTAINS(note, "paint.mtl: No such file");

    test_write("paint.mtl", "newmtl paint\nmap_Kd D:\\Art\\rust.png\n");
    CHECK(pt_surface_load(pool, path, &note));
    CHECK_CONTAINS(note, "without a picture");
    CHECK_CONTAINS(note, test_path("rust.png: No such file"));
}
