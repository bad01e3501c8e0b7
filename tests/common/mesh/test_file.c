// FBX, PLY and STL, and what all formats have in common.
#include "common/base/file.h"
#include "tests/common/mesh/sample_surfaces.h"
#include <pixeltwin/effects/mesh.h>

#include <string.h>

#define PLY_HEADER(faces)                                                                          \
    "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\n"                \
    "property float z\nproperty float s\nproperty float t\nelement face " #faces "\n"              \
    "property list uchar int vertex_indices\nend_header\n0 0 0 0 0\n2 0 0 1 0\n0 3 0 0.25 0.75\n"

static const PtSurface *load_triangle(PtPool *pool, const char *path) {
    const PtSurface *surface = pt_surface_load(pool, path, NULL);
    REQUIRE(surface && surface->triangle_count == 1);
    CHECK_VEC3(pt_corner(surface, 1)->position, 2, 0, 0);
    CHECK_VEC3(pt_corner(surface, 2)->position, 0, 3, 0);
    CHECK_VEC3(pt_corner(surface, 2)->normal, 0, 0, 1);
    return surface;
}

TEST(mesh_file, reads_ply_and_passes_over_empty_faces) {
    const PtSurface *surface =
        load_triangle(pool, test_write("a.ply", PLY_HEADER(2) "3 0 1 2\n0\n"));
    CHECK_VEC2(pt_corner(surface, 2)->uv, 0.25f, 0.75f);
    CHECK_FAILS(pt_surface_load(pool, test_write("b.ply", PLY_HEADER(1) "3 0 1 7\n"), NULL),
                "vertex 7 of only 3");
}

TEST(mesh_file, reads_stl_as_text_and_as_binary_that_begins_like_text) {
    const char *text = "solid a\nfacet normal 0 0 0\nouter loop\nvertex 0 0 0\nvertex 2 0 0\n"
                       "vertex 0 3 0\nendloop\nendfacet\nendsolid a\n";
    CHECK(!load_triangle(pool, test_write("text.stl", text))->parts[0].has_uvs);
    const struct {
        char title[80];
        uint32_t count;
        float normal[3], corners[9];
        uint16_t attributes;
    } binary = {"solid a", 1, {0, 0, 1}, {0, 0, 0, 2, 0, 0, 0, 3, 0}, 0};
    REQUIRE(pt_file_write(pool, test_path("binary.stl"), &binary, 84 + 50));
    load_triangle(pool, test_path("binary.stl"));
}

TEST(mesh_file, applies_the_nodes_of_an_fbx) {
    const char *text = "; FBX 7.4.0 project file\n"
                       "FBXHeaderExtension: {\n FBXVersion: 7400\n}\n"
                       "Objects: {\n"
                       " Geometry: 1, \"Geometry::\", \"Mesh\" {\n"
                       "  Vertices: *9 {\n a: -1,0,0,0,0,0,-1,1,0\n }\n"
                       "  PolygonVertexIndex: *3 {\n a: 0,1,-3\n }\n"
                       " }\n"
                       " Model: 2, \"Model::a\", \"Mesh\" {\n"
                       "  Properties70: {\n"
                       "   P: \"Lcl Translation\", \"Lcl Translation\", \"\", \"A\",2,0,0\n"
                       "   P: \"Lcl Scaling\", \"Lcl Scaling\", \"\", \"A\",2,3,1\n"
                       "  }\n"
                       " }\n"
                       "}\n"
                       "Connections: {\n C: \"OO\",2,0\n C: \"OO\",1,2\n}\n";
    load_triangle(pool, test_write("a.fbx", text));
}

TEST(mesh_file, reads_closed_cubes_and_their_embedded_pictures) {
    static const struct {
        const char *name;
        bool has_picture;
    } cubes[] = {
        {"FBX/box.fbx", false},
        {"FBX/embedded_ascii/box.FBX", true},
        {"PLY/cube_binary.ply", false},
        {"glTF2/BoxTextured-glTF-Binary/BoxTextured.glb", true},
        {"glTF2/BoxTextured-glTF-Embedded/BoxTextured.gltf", true},
    };
    for (int i = 0; i < PT_COUNT(cubes); i++) {
        const PtSurface *cube = pt_surface_load(pool, test_model(cubes[i].name), NULL);
        REQUIRE(cube);
        CHECK_EQUAL(cube->triangle_count, 12);
        CHECK_EQUAL(count_open_edges(pool, cube), 0);
        CHECK_EQUAL(cube->parts[0].picture != NULL, cubes[i].has_picture);
    }
}

static void check_refused(PtPool *pool, const char *path, const char *cause) {
    REQUIRE(!pt_surface_load(pool, path, NULL) && pt_error(pool));
    CHECK_CONTAINS(pt_error(pool), path);
    CHECK_CONTAINS(pt_error(pool), cause);
    CHECK(!strchr(pt_error(pool), '\n'));
    pt_clear_error(pool);
}

TEST(mesh_file, refuses_what_is_no_mesh_in_one_line_with_the_cause) {
    static const char *const kinds[][2] = {
        {"obj", "has no triangles"}, {"gltf", "is not glTF"}, {"glb", "is not glTF"},
        {"fbx", "is broken"},        {"ply", "not a PLY"},    {"stl", "not an STL"},
    };
    for (int i = 0; i < PT_COUNT(kinds); i++) {
        const char *name = pt_format(pool, "a.%s", kinds[i][0]);
        check_refused(pool, test_path(name), "No such file");
        check_refused(pool, test_write(name, ""), "is empty");
        check_refused(pool, test_write(name, "<html>\n404 Not Found\n</html>\n"), kinds[i][1]);
    }
    check_refused(pool, test_model("OBJ"), "it is a folder");
    check_refused(pool, test_write("a.blend", "BLENDER"), "must be .obj, .gltf");
    check_refused(pool, test_model("PLY/points.ply"), "has no triangles");
    REQUIRE(pt_file_write(pool, test_path("compiled.obj"), "\x64\x86\0\0\0\1", 6));
    check_refused(pool, test_path("compiled.obj"), "is not OBJ text");
}

TEST(mesh_file, refuses_files_that_are_cut_short) {
    static const char *const names[] = {
        "FBX/box.fbx",
        "FBX/cubes_nonames.fbx",
        "PLY/cube.ply",
        "PLY/cube_binary.ply",
        "STL/triangle.stl",
        "STL/Spider_binary.stl",
        "glTF2/simple_skin/simple_skin.gltf",
        "glTF2/BoxTextured-glTF-Binary/BoxTextured.glb",
    };
    for (int i = 0; i < PT_COUNT(names); i++) {
        size_t size = 0;
        const char *bytes = pt_file_read(pool, test_model(names[i]), 1000000, &size);
        REQUIRE(bytes);
        const char *path = test_path(strrchr(names[i], '/') + 1);
        for (size_t tenths = 1; tenths < 10; tenths++) {
            REQUIRE(pt_file_write(pool, path, bytes, size * tenths / 10));
            check_refused(pool, path, "cut short");
        }
    }
}
