// A mesh dents alike whatever its size and place in its file.
#include "common/base/file.h"
#include "tests/app/outputs.h"
#include "tests/common/mesh/sample_surfaces.h"
#include <pixeltwin/effects.h>

#include <string.h>

// A lopsided pyramid. Its numbers are exact in binary, but not on a grid of quarters.
static const struct {
    float corners[5][3];
    uint32_t faces[6][3];
} PYRAMID = {
    {{0, 0, 0}, {1.125f, 0, 0}, {1.375f, 0, 0.875f}, {0, 0, 0.625f}, {0.375f, 1.125f, 0.125f}},
    {{0, 1, 2}, {0, 2, 3}, {1, 0, 4}, {2, 1, 4}, {3, 2, 4}, {0, 3, 4}}};

static const char *write_obj(PtPool *pool, double size, double x, double z) {
    PtOutput *output = pt_output_open(pool, test_path("pyramid.obj"));
    REQUIRE(output);
    for (int i = 0; i < PT_COUNT(PYRAMID.corners); i++) {
        const float *at = PYRAMID.corners[i];
        fprintf(output->stream, "v %.17g %.17g %.17g\n", x + size * at[0], size * at[1],
                z + size * at[2]);
    }
    for (int i = 0; i < PT_COUNT(PYRAMID.faces); i++) {
        const uint32_t *face = PYRAMID.faces[i];
        fprintf(output->stream, "f %u %u %u\n", face[0] + 1, face[1] + 1, face[2] + 1);
    }
    REQUIRE(pt_output_commit(output));
    return "pyramid.obj";
}

// With a `mirror` of -1 the data is the pyramid's mirror image, which a node turns back.
static const char *write_gltf(PtPool *pool, float mirror, double x, double z) {
    struct {
        float corners[5][3];
        uint32_t faces[6][3];
    } data;
    memcpy(&data, &PYRAMID, sizeof data);
    for (int i = 0; mirror < 0 && i < PT_COUNT(data.corners); i++) {
        data.corners[i][0] *= -1;
    }
    for (int i = 0; mirror < 0 && i < PT_COUNT(data.faces); i++) {
        data.faces[i][1] = PYRAMID.faces[i][2];
        data.faces[i][2] = PYRAMID.faces[i][1];
    }
    REQUIRE(pt_file_write(pool, test_path("pyramid.bin"), &data, sizeof data));
    char *text =
        pt_format(pool,
                  "{'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}],"
                  "'nodes': [{'translation': [%.0f, 0, %.0f], 'children': [1]},"
                  "  {'mesh': 0, 'translation': [0.125, 0, 0.125], 'scale': [%.0f, 1, 1]}],"
                  "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'indices': 1}]}],"
                  "'buffers': [{'uri': 'pyramid.bin', 'byteLength': 132}],"
                  "'bufferViews': [{'buffer': 0, 'byteLength': 132}], 'accessors': ["
                  "  {'bufferView': 0, 'componentType': 5126, 'count': 5, 'type': 'VEC3'},"
                  "  {'bufferView': 0, 'byteOffset': 60, 'componentType': 5125, 'count': 18,"
                  "   'type': 'SCALAR'}]}",
                  x, z, mirror);
    REQUIRE(text);
    for (char *at = strchr(text, '\''); at; at = strchr(at, '\'')) {
        *at = '"';
    }
    return test_write("pyramid.gltf", text);
}

static void dent(PtPool *pool, const char *mesh, const char *picture, const char *shots) {
    RENDER_SMALL(pool, "vertex-offset", picture, "--mesh", mesh, "--frame", "30", "--set",
                 "edge=0.1", "--set", "mask_size=128", "--set", shots, "--export-mesh", "out.obj");
}

static bool looks_plain(PtPool *pool, const char *mesh) {
    dent(pool, mesh, "other.png", "shots=3");
    return have_same_bytes(pool, "plain.png", "other.png");
}

TEST(render_placement, an_obj_dents_alike_however_small_large_or_far) {
    dent(pool, write_obj(pool, 1, 0, 0), "plain.png", "shots=3");
    dent(pool, "pyramid.obj", "whole.png", "shots=0");
    CHECK(!have_same_bytes(pool, "plain.png", "whole.png"));
    CHECK(looks_plain(pool, write_obj(pool, 1.0 / 1024, 0, 0)));
    CHECK(looks_plain(pool, write_obj(pool, 1024, 0, 0)));
    CHECK(looks_plain(pool, write_obj(pool, 1.0 / 1024, 4096, 0)));
    CHECK(looks_plain(pool, write_obj(pool, 1, 5e5, -4e6)));
}

TEST(render_placement, a_gltf_dents_alike_when_nodes_mirror_it_or_take_it_far) {
    dent(pool, write_gltf(pool, 1, 0, 0), "plain.png", "shots=3");
    CHECK(looks_plain(pool, write_gltf(pool, -1, 0, 0)));
    CHECK(looks_plain(pool, write_gltf(pool, 1, 5e5, -4e6)));
}

TEST(render_placement, a_far_mesh_is_exported_in_its_place_and_with_its_detail) {
    dent(pool, write_obj(pool, 1, 5e5, -4e6), "far.png", "shots=0");
    vec3 origin;
    const PtSurface *surface = pt_surface_load_near(pool, test_path("out.obj"), &origin, NULL);
    REQUIRE(surface);
    PtBounds bounds = pt_surface_bounds(surface);
    CHECK_NEAR((double)origin.x + bounds.low.x - 5e5, 0, 1e-5);
    CHECK_NEAR((double)origin.z + bounds.high.z + 4e6, 0.875, 1e-5);
    CHECK_EQUAL(count_open_edges(pool, surface), 0);
}
