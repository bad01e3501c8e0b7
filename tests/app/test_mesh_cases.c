// The small files of tests/cases/meshes, each of which stands for a kind of mistake in reading one.
#include "common/base/file.h"
#include "tests/app/outputs.h"
#include "tests/common/mesh/sample_surfaces.h"

#include <string.h>

static const char *mesh(PtPool *pool, const char *name) {
    return test_case(pt_format(pool, "meshes/%s", name));
}

static json_t *hit(PtPool *pool, const char *name, const char *ray) {
    TestOutcome outcome = PIXELTWIN(pool, "hit", mesh(pool, name), "--ray", ray, "--json");
    CHECK_STATUS(outcome, 0);
    return outcome.json;
}

TEST(mesh_cases, rays_meet_skins_morphs_and_far_meshes_where_they_stand) {
    CHECK_NEAR(test_json_number(hit(pool, "skin_noibm.gltf", "0,.5,5,0,0,-1"), "distance"), 4.9,
               1e-6);
    CHECK_NEAR(test_json_number(hit(pool, "skin_node.gltf", "0,.9,5,0,0,-1"), "distance"), 4.9,
               1e-6);
    CHECK_NEAR(test_json_number(hit(pool, "morph_default1.gltf", ".55,.95,5,0,0,-1"), "distance"),
               4.9, 1e-6);
    json_t *wedge = hit(pool, "wedge.ply", ".75,.25,5,0,0,-1");
    CHECK_NEAR(test_json_number(wedge, "uv.ray.0"), 0.875, 1e-6);
    CHECK_NEAR(test_json_number(wedge, "uv.ray.1"), 0.125, 1e-6);
    json_t *near = hit(pool, "near.ply", ".101,.123,5,0,0,-1");
    json_t *far = hit(pool, "far.ply", "500000.101,5400000.123,305,0,0,-1");
    CHECK_NEAR(test_json_number(far, "distance"), test_json_number(near, "distance"), 1e-5);
    CHECK_NEAR(test_json_number(far, "position.1"), 5400000.123, 1e-5);
}

TEST(mesh_cases, hit_says_which_way_v_runs) {
    CHECK_CONTAINS(PIXELTWIN(pool, "hit", mesh(pool, "clamp.gltf"), "--ray", ".2,.3,5,0,0,-1").out,
                   "1 minus the glTF's own");
    CHECK_CONTAINS(PIXELTWIN(pool, "hit", mesh(pool, "two.obj"), "--ray", ".2,.3,5,0,0,-1").out,
                   "as in the file");
}

static PtBounds bounds_at(PtPool *pool, const char *name, int pose) {
    const PtPuppet *puppet = pt_puppet_load_skeleton(pool, mesh(pool, name), NULL);
    REQUIRE(puppet && pose < puppet->pose_count);
    return pt_surface_bounds(sample_posed(pool, puppet, pose));
}

TEST(mesh_cases, skins_move_as_their_files_say) {
    CHECK_VEC3(bounds_at(pool, "prerotation.fbx", 30).high, 0.1f, 1, 0.1f);
    CHECK_VEC3(bounds_at(pool, "prerotation0.fbx", 30).high, 0.1f, 1, 0.1f);
    CHECK_VEC3(bounds_at(pool, "skin_linear.gltf", 45).high, 0.55f, 1, 0.1f);
    CHECK_VEC3(bounds_at(pool, "skin_bytes.gltf", 45).high, 0.55f, 1, 0.1f);
    CHECK_VEC3(bounds_at(pool, "skin_step.gltf", 45).high, 0.1f, 1, 0.1f);
    CHECK_VEC3(bounds_at(pool, "skin_step.gltf", 60).high, 0.7f, 1, 0.1f);
    const PtPuppet *many = pt_puppet_load_skeleton(pool, mesh(pool, "skin_21parts.gltf"), NULL);
    CHECK(many && many->bone_count == 50);
    const PtPuppet *morphs = pt_puppet_load_morphs(pool, mesh(pool, "morph_empty_key.gltf"), NULL);
    CHECK(morphs && morphs->target_count == 2);
    RENDER_SMALL(pool, "bones", "a.png", "--frame", "30", "--mesh", mesh(pool, "prerotation.fbx"));
    RENDER_SMALL(pool, "bones", "b.png", "--frame", "30", "--mesh", mesh(pool, "prerotation0.fbx"));
    CHECK_STATUS(PIXELTWIN(pool, "compare", "a.png", "b.png", "--tolerance", "2"), 0);
}

static const PtBitmap *undented(PtPool *pool, const char *name) {
    CHECK_STATUS(PIXELTWIN(pool, "render", "vertex-offset", "--frame", "0", "--size", "160x90",
                           "--mesh", mesh(pool, name), "-o", "out.png"),
                 0);
    return read_png(pool, "out.png");
}

// The first letter of red, green, blue or yellow; or '-' for the floor's grey, and 'k' for black.
static char hue_at(const PtBitmap *picture, int x, int y) {
    const uint8_t *rgb = picture->rgba + 4 * ((picture->height - 1 - y) * picture->width + x);
    int bright = max(max((int)rgb[0], (int)rgb[1]), (int)rgb[2]);
    return bright < 50 ? 'k'
                       : "-rgyb---"[(rgb[0] > bright * 2 / 3) + 2 * (rgb[1] > bright * 2 / 3) +
                                    4 * (rgb[2] > bright * 2 / 3)];
}

// At the top left corner, the middle, the right and the lower left of the square.
static const char *hues_of(PtPool *pool, const char *name) {
    const PtBitmap *picture = undented(pool, name);
    return pt_format(pool, "%c%c%c%c", hue_at(picture, 56, 14), hue_at(picture, 83, 41),
                     hue_at(picture, 107, 39), hue_at(picture, 57, 50));
}

TEST(mesh_cases, materials_show_as_their_files_say) {
    CHECK_CONTAINS(hues_of(pool, "red_vertices.gltf"), "rrrr");
    CHECK_CONTAINS(hues_of(pool, "cutout.gltf"), "--g-");
    CHECK_CONTAINS(hues_of(pool, "clamp.gltf"), "ryyb");
    CHECK_CONTAINS(hues_of(pool, "transform.gltf"), "gggg");
    CHECK(hues_of(pool, "texcoord-order.gltf")[0] == 'r');
    RENDER_SMALL(pool, "vertex-offset", "a.png", "--frame", "0", "--mesh", mesh(pool, "far.ply"));
    RENDER_SMALL(pool, "vertex-offset", "b.png", "--frame", "0", "--mesh", mesh(pool, "near.ply"));
    CHECK_STATUS(PIXELTWIN(pool, "compare", "a.png", "b.png", "--tolerance", "2"), 0);
}

// A rigid model, a bent one, and one in the deferred renderer each have shaders of their own.
TEST(mesh_cases, holes_and_colours_verify_in_every_kind_of_shader) {
    const char *const lessons[] = {"vertex-offset", "mesh-dents", "impact-texture", "decals"};
    for (int i = 0; i < PT_COUNT(lessons); i++) {
        CHECK_STATUS(PIXELTWIN(pool, "verify", lessons[i], "--frame", "0", "--size", "96x54",
                               "--mesh", mesh(pool, "cutout.gltf")),
                     0);
        RENDER_SMALL(pool, lessons[i], "red.png", "--frame", "0", "--mesh",
                     mesh(pool, "red_vertices.gltf"));
        test_write("white.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n");
        test_write("red.obj",
                   "v 0 0 0 1 0 0\nv 1 0 0 1 0 0\nv 1 1 0 1 0 0\nv 0 1 0 1 0 0\nf 1 2 3 4\n");
        RENDER_SMALL(pool, lessons[i], "same.png", "--frame", "0", "--mesh", "red.obj");
        RENDER_SMALL(pool, lessons[i], "white.png", "--frame", "0", "--mesh", "white.obj");
        CHECK_STATUS(PIXELTWIN(pool, "compare", "red.png", "same.png", "--tolerance", "2"), 0);
        CHECK_STATUS(PIXELTWIN(pool, "compare", "red.png", "white.png", "--tolerance", "20"), 1);
    }
}

static PtSurface *exported(PtPool *pool, const char *path, const char *frame) {
    CHECK_STATUS(PIXELTWIN(pool, "render", "vertex-offset", "--mesh", path, "--frame", frame,
                           "--export-mesh", "out.obj"),
                 0);
    PtSurface *surface = pt_surface_load(pool, test_path("out.obj"), NULL);
    REQUIRE(surface);
    return surface;
}

TEST(mesh_cases, a_stated_or_a_given_axis_is_up) {
    CHECK_VEC3(pt_surface_bounds(exported(pool, mesh(pool, "z_up.fbx"), "0")).high, 0.1f, 1, 0.1f);
    test_write("z.obj", "v 0 0 0\nv 1 0 0\nv 0 0 3\nf 1 2 3\n");
    test_write("y.obj", "v 0 0 0\nv 1 0 0\nv 0 3 0\nf 1 2 3\n");
    RENDER_SMALL(pool, "vertex-offset", "y.png", "--frame", "0", "--mesh", "y.obj");
    RENDER_SMALL(pool, "vertex-offset", "z.png", "--frame", "0", "--mesh", "z.obj", "--up", "Z",
                 "--export-mesh", "back.obj");
    CHECK(have_same_bytes(pool, "y.png", "z.png"));
    const PtSurface *back = pt_surface_load(pool, test_path("back.obj"), NULL);
    REQUIRE(back);
    CHECK_VEC3(pt_surface_bounds(back).high, 1, 0, 3);

    test_write("a.json", "{\"format\": \"pixeltwin-replay\", \"version\": 1, \"lesson\": "
                         "\"vertex-offset\", \"mesh\": \"z.obj\", "
                         "\"up\": \"z\", \"last_frame\": 0, \"events\": [{\"frame\": 0}]}");
    RENDER_SMALL(pool, "vertex-offset", "replayed.png", "--replay", "a.json");
    CHECK(have_same_bytes(pool, "y.png", "replayed.png"));

    const char *post = mesh(pool, "z_up.fbx");
    CHECK_CONTAINS(PIXELTWIN(pool, "hit", post, "--up", "z", "--ray", "0,.9,5,0,0,-1").out, "4.9");
    CHECK_REFUSED(PIXELTWIN(pool, "hit", post, "--up", "-x", "--ray", "0,0,5,0,0,-1"),
                  "states that z is up");
    CHECK_REFUSED(PIXELTWIN(pool, "render", "vertex-offset", "-o", "a.png", "--up", "z"),
                  "without --mesh");
    CHECK_REFUSED(PIXELTWIN(pool, "hit", post, "--up", "w"), "x, y, z");
}

// Each ring of the rod's vertices is measured from its own middle, and square to the bent axis.
TEST(mesh_cases, a_rod_bends_and_keeps_its_thickness) {
    enum { RINGS = 81 };
    const PtSurface *rest = exported(pool, mesh(pool, "rod.obj"), "0");
    const PtSurface *bent = exported(pool, mesh(pool, "rod.obj"), "120");
    REQUIRE(rest->triangle_count == bent->triangle_count);
    float height = pt_surface_bounds(rest).high.y;
    PtBounds rings[RINGS];
    for (int i = 0; i < RINGS; i++) {
        rings[i] = (PtBounds){vec3(INFINITY), vec3(-INFINITY)};
    }
    float thinnest = INFINITY, thickest = 0;
    for (int i = 0; i < 2 * 3 * rest->triangle_count; i++) {
        int corner = i % (3 * rest->triangle_count);
        vec3 before = pt_corner(rest, corner)->position, after = pt_corner(bent, corner)->position;
        int ring = (int)rintf(before.y / height * (RINGS - 1));
        PtBounds *own = &rings[ring], *next = ring + 1 < RINGS ? own + 1 : own - 1;
        if (i == corner) {
            *own = (PtBounds){min(own->low, after), max(own->high, after)};
        } else if (hypotf(before.x, before.z) > 0.0295f) {
            vec3 middle = mix(own->low, own->high, 0.5f);
            vec3 axis = normalize(sub(mix(next->low, next->high, 0.5f), middle));
            thinnest = min(thinnest, length(cross(sub(after, middle), axis)) / 0.03f);
            thickest = max(thickest, length(cross(sub(after, middle), axis)) / 0.03f);
        }
    }
    CHECK_THAT(thinnest > 0.85f && thickest < 1.15f, "from %g to %g", thinnest, thickest);
    float bow = (rings[0].low.z + rings[RINGS - 1].low.z) / 2 - rings[RINGS / 2].low.z;
    CHECK_THAT(bow > 0.02f, "it bows away by %g", bow);
}

TEST(mesh_cases, an_export_keeps_names_materials_and_pictures) {
    const PtSurface *given = pt_surface_load(pool, mesh(pool, "two.obj"), NULL);
    const PtSurface *kept = exported(pool, mesh(pool, "two.obj"), "120");
    REQUIRE(given && kept->part_count == 2 && kept->object_count == 2 && kept->parts[1].picture);
    CHECK(!strcmp(kept->object_names[0].object, "Door") &&
          !strcmp(kept->object_names[1].object, "Wing"));
    CHECK(!strcmp(kept->parts[0].material_name, "Red") &&
          !strcmp(kept->parts[1].material_name, "Blue"));
    CHECK_VEC3(kept->parts[0].base_color, 1, 0, 0);
    const PtBitmap *picture = given->parts[1].picture;
    CHECK(!memcmp(kept->parts[1].picture->rgba, picture->rgba,
                  4 * (size_t)(picture->width * picture->height)));
    // Its material file is an input too.
    const char *text = pt_file_read(pool, test_path("out.obj"), 1 << 24, NULL);
    REQUIRE(text);
    test_write("copy.obj", text);
    const char *materials = pt_file_read(pool, test_path("out.mtl"), 1 << 24, NULL);
    CHECK_STATUS(PIXELTWIN(pool, "render", "vertex-offset", "--mesh", "copy.obj", "--frame", "0",
                           "--export-mesh", "out.obj"),
                 2);
    CHECK(!strcmp(pt_file_read(pool, test_path("out.mtl"), 1 << 24, NULL), materials));
}
