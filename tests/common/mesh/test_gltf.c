#include "common/base/file.h"
#include "tests/common/mesh/sample_surfaces.h"
#include <pixeltwin/effects/mesh.h>

#include <string.h>

// One triangle, with its UVs in each of the three types that glTF allows.
static const struct {
    float positions[9];
    float float_uvs[6];
    uint16_t short_uvs[6];
    uint8_t byte_uvs[3][4];
} buffer = {
    {0, 0, 0, 1, 0, 0, 0, 1, 0},
    {0, 1, 1, 1, 0.2f, 0.4f},
    {0, 65535, 65535, 65535, 13107, 26214},
    {{0, 255}, {255, 255}, {51, 102}},
};

typedef enum UvAccessor { FLOAT_UVS = 1, SHORT_UVS, BYTE_UVS } UvAccessor;

// Quotes are written as apostrophes, to spare the backslashes.
static const char *gltf_text(PtPool *pool, const char *nodes, UvAccessor uvs, const char *uri) {
    char *text = pt_format(
        pool,
        "{'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}], 'nodes': %s,\n"
        "'meshes': [{'primitives': [\n"
        "  {'attributes': {'POSITION': 0, 'TEXCOORD_0': %d}, 'material': 0}]}],\n"
        "'materials': [{'pbrMetallicRoughness':\n"
        "  {'baseColorFactor': [1, 0.5, 0.25, 1], 'baseColorTexture': {'index': 0}}}],\n"
        "'textures': [{'source': 0}], 'images': [{'uri': 'red%%20blue.png'}],\n"
        "'buffers': [{%s 'byteLength': 84}],\n"
        "'bufferViews': [{'buffer': 0, 'byteLength': 72},\n"
        "  {'buffer': 0, 'byteOffset': 72, 'byteLength': 12, 'byteStride': 4}],\n"
        "'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'},\n"
        "  {'bufferView': 0, 'byteOffset': 36, 'componentType': 5126, 'count': 3, 'type': "
        "'VEC2'},\n"
        "  {'bufferView': 0, 'byteOffset': 60, 'componentType': 5123, 'count': 3, 'type': 'VEC2',\n"
        "   'normalized': true},\n"
        "  {'bufferView': 1, 'componentType': 5121, 'count': 3, 'type': 'VEC2', 'normalized': "
        "true}]}",
        nodes, (int)uvs, uri);
    REQUIRE(text);
    for (char *at = strchr(text, '\''); at; at = strchr(at, '\'')) {
        *at = '"';
    }
    return text;
}

static const char *write_gltf(PtPool *pool, const char *nodes, UvAccessor uvs) {
    write_red_under_blue(pool, "red blue.png");
    REQUIRE(pt_file_write(pool, test_path("the data.bin"), &buffer, sizeof buffer));
    return test_write("a.gltf", gltf_text(pool, nodes, uvs, "'uri': 'the%20data.bin',"));
}

static const char *write_glb(PtPool *pool, const char *nodes) {
    const char *json = gltf_text(pool, nodes, FLOAT_UVS, "");
    uint32_t json_size = (uint32_t)(strlen(json) + 3) / 4 * 4;
    PtOutput *output = pt_output_open(pool, test_path("a.glb"));
    REQUIRE(output);
    fputs("glTF", output->stream);
    fwrite((uint32_t[]){2, 28 + json_size + sizeof buffer, json_size}, 4, 3, output->stream);
    fprintf(output->stream, "JSON%-*s", (int)json_size, json);
    fwrite((uint32_t[]){sizeof buffer}, 4, 1, output->stream);
    fwrite("BIN", 4, 1, output->stream);
    fwrite(&buffer, sizeof buffer, 1, output->stream);
    REQUIRE(pt_output_commit(output));
    return test_path("a.glb");
}

TEST(mesh_gltf, applies_nested_nodes_and_reads_the_material) {
    // Doubled, turned a quarter about y so that x becomes -z, and moved; then a mirrored copy.
    const char *nodes =
        "[{'translation': [10, 0, 0], 'children': [1, 2]},"
        " {'mesh': 0, 'scale': [2, 2, 2], 'rotation': [0, 0.70710678, 0, 0.70710678]},"
        " {'mesh': 0, 'scale': [-1, 1, 1]}]";
    const char *paths[] = {write_gltf(pool, nodes, FLOAT_UVS), write_glb(pool, nodes)};
    for (int i = 0; i < PT_COUNT(paths); i++) {
        const char *note = NULL;
        const PtSurface *surface = pt_surface_load(pool, paths[i], &note);
        REQUIRE(surface && surface->triangle_count == 2);
        CHECK_THAT(!note, "%s", note);
        CHECK_VEC3(pt_corner(surface, 1)->position, 10, 0, -2);
        CHECK_VEC3(pt_corner(surface, 1)->normal, 1, 0, 0);
        CHECK_VEC3(pt_corner(surface, 5)->position, 9, 0, 0);
        CHECK_VEC3(pt_face(surface, 1).normal, 0, 0, 1);
        CHECK_VEC3(surface->parts[0].base_color, 1, 0.5f, 0.25f);
        CHECK(is_red_under_blue(surface->parts[0].picture));
    }
}

TEST(mesh_gltf, turns_v_up_in_uvs_of_every_type) {
    for (UvAccessor uvs = FLOAT_UVS; uvs <= BYTE_UVS; uvs++) {
        const PtSurface *surface =
            pt_surface_load(pool, write_gltf(pool, "[{'mesh': 0}]", uvs), NULL);
        REQUIRE(surface);
        CHECK_VEC2(pt_corner(surface, 0)->uv, 0, 0);
        CHECK_VEC2(pt_corner(surface, 1)->uv, 1, 0);
        CHECK_VEC2(pt_corner(surface, 2)->uv, 0.2f, 0.6f);
    }
}

TEST(mesh_gltf, names_what_is_wrong) {
    CHECK_FAILS(pt_surface_load(pool, write_gltf(pool, "[{'mesh' 0}]", FLOAT_UVS), NULL),
                "line 1: ':' expected");
    CHECK_FAILS(pt_surface_load(pool, test_model("glTF2/MissingBin/BoxTextured.gltf"), NULL),
                "BoxTextured0.bin: No such file");
    CHECK_FAILS(pt_surface_load(pool, test_model("glTF2/RecursiveNodes/RecursiveNodes.gltf"), NULL),
                "recursive");
}
