// glTF 2.0, a section at a time, against values worked out by hand.
#include "common/base/file.h"
#include "common/base/text.h"
#include "common/mesh/surface.h"
#include "tests/common/mesh/sample_surfaces.h"

#include <string.h>

enum { BYTE = 5120, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT, FLOAT = 5126 };

typedef struct {
    const char *type;
    int component;
    const char *more; // members of its JSON, each after a comma
    size_t count;
    const void *bytes;
    size_t size;
} Accessor;

#define DATA(Type, ...) (const Type[]){__VA_ARGS__}, sizeof((const Type[]){__VA_ARGS__})
#define NORMALIZED ", 'normalized': true"
#define TRIANGLE                                                                                   \
    { "VEC3", FLOAT, "", 3, DATA(float, 0, 0, 0, 1, 0, 0, 0, 1, 0) }
#define ACCESSORS(...) ((const Accessor[]){__VA_ARGS__, {0}})

// Accessor n has buffer view n. Quotes are written as apostrophes, to spare the backslashes.
static const char *write_gltf(PtPool *pool, const Accessor *accessors, const char *members) {
    PtOutput *buffer = pt_output_open(pool, test_path("a.bin"));
    REQUIRE(buffer);
    PtText views = {.pool = pool}, list = {.pool = pool};
    for (int i = 0; accessors[i].type; i++) {
        const Accessor *own = &accessors[i];
        pt_text_add(&views, "%s{'buffer': 0, 'byteOffset': %ld, 'byteLength': %zu}", i ? "," : "",
                    ftell(buffer->stream), own->size);
        pt_text_add(&list,
                    "%s{'bufferView': %d, 'type': '%s', 'componentType': %d, 'count': %zu %s}",
                    i ? "," : "", i, own->type, own->component, own->count, own->more);
        fwrite(own->bytes, 1, own->size, buffer->stream);
    }
    REQUIRE(pt_output_commit(buffer));
    char *text = pt_format(pool,
                           "{'asset': {'version': '2.0'}, 'buffers': [{'uri': 'a.bin'}], "
                           "'bufferViews': [%s], 'accessors': [%s], %s}",
                           views.chars, list.chars, members);
    REQUIRE(text);
    for (char *at = strchr(text, '\''); at; at = strchr(at, '\'')) {
        *at = '"';
    }
    return test_write("a.gltf", text);
}

static const PtSurface *load(PtPool *pool, const Accessor *accessors, const char *members) {
    const PtSurface *surface = pt_surface_load(pool, write_gltf(pool, accessors, members), NULL);
    REQUIRE(surface);
    return surface;
}

#define MESH(primitive) "'meshes': [{'primitives': [{'attributes': {'POSITION': 0" primitive "}]}]"

TEST(gltf_sections, accessors_may_be_quantized_or_sparse) {
    const PtSurface *small = load(
        pool,
        ACCESSORS(
            {"VEC3", SHORT, NORMALIZED, 3, DATA(int16_t, -32768, 0, 0, 32767, 0, 0, 0, 32767, 0)},
            {"VEC3", BYTE, NORMALIZED, 3, DATA(int8_t, 0, -127, 0, 0, -127, 0, 0, -127, 0)}),
        "'extensionsRequired': ['KHR_mesh_quantization'], 'nodes': [{'mesh': 0, 'scale': [3, 3, "
        "3]}]," MESH(", 'NORMAL': 1}"));
    CHECK_VEC3(pt_corner(small, 0)->position, -3, 0, 0);
    CHECK_VEC3(pt_corner(small, 2)->position, 0, 3, 0);
    CHECK_VEC3(pt_corner(small, 2)->normal, 0, -1, 0);
    const PtSurface *sparse =
        load(pool,
             ACCESSORS({"VEC3", FLOAT,
                        ", 'sparse': {'count': 2, 'indices': {'bufferView': 1, 'componentType': "
                        "5121}, 'values': {'bufferView': 2}}",
                        3, DATA(float, 0, 0, 0, 1, 0, 0, 0, 1, 0)},
                       {"SCALAR", UNSIGNED_BYTE, "", 2, DATA(uint8_t, 0, 2)},
                       {"VEC3", FLOAT, "", 2, DATA(float, -1, 0, 0, 0, 5, 0)}),
             MESH("}"));
    CHECK_VEC3(pt_corner(sparse, 0)->position, -1, 0, 0);
    CHECK_VEC3(pt_corner(sparse, 1)->position, 1, 0, 0);
    CHECK_VEC3(pt_corner(sparse, 2)->position, 0, 5, 0);
    CHECK_FAILS(pt_surface_load(pool,
                                write_gltf(pool,
                                           ACCESSORS({"VEC3", FLOAT, "", 4,
                                                      DATA(float, 0, 0, 0, 1, 0, 0, 0, 1, 0)}),
                                           MESH("}")),
                                NULL),
                "needs 48 bytes");
}

TEST(gltf_sections, strips_and_fans_face_the_front) {
    const PtSurface *strip = load(
        pool, ACCESSORS({"VEC3", FLOAT, "", 4, DATA(float, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0)}),
        MESH("}, 'mode': 5"));
    const PtSurface *fan = load(
        pool, ACCESSORS({"VEC3", FLOAT, "", 4, DATA(float, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0)}),
        MESH("}, 'mode': 6"));
    REQUIRE(strip->triangle_count == 2 && fan->triangle_count == 2);
    for (int i = 0; i < 2; i++) {
        CHECK_VEC3(pt_face(strip, i).normal, 0, 0, 1);
        CHECK_VEC3(pt_face(fan, i).normal, 0, 0, 1);
    }
}

TEST(gltf_sections, only_the_chosen_scene_shows_with_its_copies) {
    const PtSurface *surface =
        load(pool, ACCESSORS(TRIANGLE, {"VEC3", FLOAT, "", 2, DATA(float, 0, 0, 1, 0, 0, 2)}),
             "'scene': 1, 'scenes': [{'nodes': [0]}, {'nodes': [1, 2]}], 'nodes': [{'mesh': 0},"
             "{'mesh': 0, 'extensions': {'KHR_node_visibility': {'visible': false}}},"
             "{'mesh': 0, 'name': 'copies', 'scale': [1, 1, 5], 'extensions': "
             "{'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': 1}}}}]," MESH("}"));
    REQUIRE(surface->triangle_count == 2);
    CHECK_VEC3(pt_corner(surface, 3)->position, 0, 0, 10);
    CHECK_CONTAINS(surface->object_names->object, "copies");
}

TEST(gltf_sections, a_node_overrides_its_meshs_morph_weights) {
    const PtSurface *surface = load(pool, ACCESSORS(TRIANGLE),
                                    "'nodes': [{'mesh': 0}, {'mesh': 0, 'weights': [-0.5]}],"
                                    "'meshes': [{'weights': [2], 'primitives': [{'attributes': "
                                    "{'POSITION': 0}, 'targets': [{'POSITION': 0}]}]}]");
    CHECK_VEC3(pt_corner(surface, 1)->position, 3, 0, 0);
    CHECK_VEC3(pt_corner(surface, 4)->position, 0.5f, 0, 0);
}

// Both joints have one name. The second set of weights gives the second joint three quarters.
TEST(gltf_sections, joints_go_by_index_in_every_set_of_weights) {
    const PtSurface *surface = load(
        pool,
        ACCESSORS(
            TRIANGLE,
            {"VEC4", UNSIGNED_BYTE, "", 3, DATA(uint8_t, 0, 9, 9, 9, 0, 0, 0, 0, 0, 0, 0, 0)},
            {"VEC4", UNSIGNED_SHORT, NORMALIZED, 3,
             DATA(uint16_t, 16384, 0, 0, 0, 65535, 0, 0, 0, 65535, 0, 0, 0)},
            {"VEC4", UNSIGNED_SHORT, "", 3, DATA(uint16_t, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)},
            {"VEC4", FLOAT, "", 3, DATA(float, 0, 0.75f, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)}),
        "'nodes': [{'mesh': 0, 'skin': 0, 'translation': [9, 9, 9]}, {'name': 'a', 'translation': "
        "[0, 0, 1]}, {'name': 'a'}],"
        "'skins': [{'joints': [2, 1]}]," MESH(
            ", 'JOINTS_0': 1, 'WEIGHTS_0': 2, 'JOINTS_1': 3, 'WEIGHTS_1': 4}"));
    CHECK_VEC3(pt_corner(surface, 0)->position, 0, 0, 0.75f);
    CHECK_VEC3(pt_corner(surface, 1)->position, 1, 0, 0);
}

// Where the point (1, 0, 0) is after half of a second, between keys at 0 and 2.
static vec3 animated(PtPool *pool, const char *path, const char *interpolation, Accessor values) {
    const PtPuppet *puppet = pt_puppet_load_skeleton(
        pool,
        write_gltf(
            pool,
            ACCESSORS(TRIANGLE, {"VEC4", UNSIGNED_BYTE, "", 3, DATA(uint8_t, [11] = 0)},
                      {"VEC4", FLOAT, "", 3, DATA(float, [0] = 1, [4] = 1, [8] = 1, [11] = 0)},
                      {"SCALAR", FLOAT, "", 2, DATA(float, 0, 2)}, values),
            pt_format(pool,
                      "'nodes': [{'mesh': 0, 'skin': 0}, {}], 'skins': [{'joints': [1]}], "
                      "'animations': [{'channels': [{'sampler': 0, "
                      "'target': {'node': 1, 'path': '%s'}}], 'samplers': [{'input': 3, 'output': "
                      "4, 'interpolation': '%s'}]}]," MESH(", 'JOINTS_0': 1, 'WEIGHTS_0': 2}"),
                      path, interpolation)),
        NULL);
    REQUIRE(puppet && puppet->pose_count == 120);
    return pt_corner(sample_posed(pool, puppet, 30), 1)->position;
}

TEST(gltf_sections, every_interpolation_is_followed) {
    const Accessor sizes = {"VEC3", FLOAT, "", 2, DATA(float, 1, 1, 1, 5, 1, 1)};
    CHECK_VEC3(animated(pool, "scale", "LINEAR", sizes), 2, 0, 0);
    CHECK_VEC3(animated(pool, "scale", "STEP", sizes), 1, 0, 0);
    // A quarter turn, written the long way round, in bytes.
    const Accessor turns = {"VEC4", BYTE, NORMALIZED, 2,
                            DATA(int8_t, 0, 0, 0, 127, 0, 0, -90, -90)};
    CHECK_VEC3(animated(pool, "rotation", "LINEAR", turns), cosf(PT_PI / 8), sinf(PT_PI / 8), 0);
    // At t = 1/4 Hermite's weights are 27/32, 9/64, -3/64 and 5/32, and a tangent counts for 2 s.
    const Accessor spline = {"VEC3", FLOAT, "", 6,
                             DATA(float, 7, 7, 7, 0, 0, 0, 0, 32, 0, 0, 0, 32, 32, 0, 0, 7, 7, 7)};
    CHECK_VEC3(animated(pool, "translation", "CUBICSPLINE", spline), 6, 9, -3);
}

TEST(gltf_sections, a_material_has_its_uv_set_transform_sampler_and_alpha) {
    write_red_under_blue(pool, "a.png");
    const PtSurface *surface = load(
        pool,
        ACCESSORS(TRIANGLE, {"VEC2", FLOAT, "", 3, DATA(float, 9, 9, 9, 9, 9, 9)},
                  {"VEC2", FLOAT, "", 3, DATA(float, 0.5f, 0.25f, 0, 0, 0, 0)},
                  {"VEC4", UNSIGNED_BYTE, NORMALIZED, 3, DATA(uint8_t, 255, 51, 0, 102, [11] = 0)}),
        "'images': [{'uri': 'a.png'}], 'samplers': [{'wrapS': 33648, 'wrapT': 33071, 'magFilter': "
        "9728}],"
        "'textures': [{'source': 0, 'sampler': 0}], 'materials': [{'alphaMode': 'MASK', "
        "'alphaCutoff': 0.25, 'pbrMetallicRoughness': "
        "{'baseColorFactor': [1, 1, 1, 0.75], 'baseColorTexture': {'index': 0, 'texCoord': 1, "
        "'extensions': {'KHR_texture_transform': "
        "{'scale': [2, 8], 'rotation': 1.57079633, 'offset': [10, 20]}}}}}]," MESH(
            ", 'TEXCOORD_0': 1, 'TEXCOORD_1': 2, 'COLOR_0': 3}, 'material': 0"));
    const PtPart *part = surface->parts;
    const PtSurfaceVertex *first = pt_corner(surface, 0);
    CHECK_VEC2(first->uv, 0.5f, 0.75f);
    // Scaled to (1, 2), turned to (2, -1), moved to (12, 19), and then with v up.
    CHECK_VEC2(pt_picture_uv(part, first->uv), 12, -18);
    CHECK_NEAR(distance(first->color, vec4(1, 0.2f, 0, 0.4f)), 0, 1e-6);
    CHECK(part->wrap_u == PT_PICTURE_MIRROR && part->wrap_v == PT_PICTURE_CLAMP &&
          part->is_pixelated);
    CHECK(part->alpha_mode == PT_ALPHA_MASK && part->alpha_cutoff == 0.25f &&
          part->transparency == 0.25f);
    CHECK(part->has_colors && part->is_one_sided);
}

TEST(gltf_sections, an_extension_that_is_required_and_lacking_is_refused_by_name) {
    const char *const names[] = {"EXT_meshopt_compression", "KHR_texture_basisu",
                                 "ACME_unheard_of"};
    for (int i = 0; i < PT_COUNT(names); i++) {
        CHECK_FAILS(
            pt_surface_load(
                pool,
                write_gltf(pool, ACCESSORS(TRIANGLE),
                           pt_format(pool, "'extensionsRequired': ['%s']," MESH("}"), names[i])),
                NULL),
            names[i]);
        load(pool, ACCESSORS(TRIANGLE),
             pt_format(pool, "'extensionsUsed': ['%s']," MESH("}"), names[i]));
    }
}

TEST(gltf_sections, draco_and_version_1_give_the_plain_files_meshes) {
    const PtSurface *old =
        pt_surface_load(pool, test_model("glTF/BoxTextured-glTF/BoxTextured.gltf"), NULL);
    CHECK(old && old->triangle_count == 12 && old->parts->picture &&
          count_open_edges(pool, old) == 0);
    const PtSurface *plain = pt_surface_load(
        pool, test_model("glTF2/2CylinderEngine-glTF-Binary/2CylinderEngine.glb"), NULL);
    const char *path = test_model("glTF2/draco/2CylinderEngine.gltf");
    if (!PT_HAS_DRACO) {
        CHECK_FAILS(pt_surface_load(pool, path, NULL), "needs KHR_draco_mesh_compression");
        return;
    }
    const PtSurface *packed = pt_surface_load(pool, path, NULL);
    REQUIRE(plain && packed);
    CHECK_NEAR(pt_total_area(packed) / pt_total_area(plain), 1, 0.01);
    CHECK_NEAR(distance(pt_surface_bounds(packed).high, pt_surface_bounds(plain).high), 0, 0.5);
}
