// Opens a glTF or a GLB, and checks that we have all that it needs.
#include "common/base/json.h"
#include "common/base/pool.h"
#include "common/mesh/gltf/gltf.h"

#include <stdlib.h>
#include <string.h>

// The lessons bring their own light, so the last two change nothing.
static const char *const EXTENSIONS[] = {
#if PT_HAS_DRACO
    "KHR_draco_mesh_compression",
#endif
    "KHR_mesh_quantization",      "KHR_texture_transform", "KHR_materials_pbrSpecularGlossiness",
    "KHR_node_visibility",        "EXT_texture_webp",      "EXT_mesh_gpu_instancing",
    "KHR_materials_unlit",        "KHR_lights_punctual",
};

// 4.4: "glTF", the version and the size; then chunks, each after its size and its type.
static bool split_glb(PtGltf *gltf, PtBytes *json) {
    enum { HEADER_SIZE = 12, CHUNK_HEADER_SIZE = 8 };
    const PtFileScene *scene = gltf->scene;
    if (scene->size >= HEADER_SIZE && pt_read_unsigned(scene->bytes + 4, 4, false) != 2) {
        return pt_fail(scene->pool, "%s is a GLB of version %d: convert it to glTF 2.0",
                       scene->path, scene->bytes[4]);
    }
    size_t end =
        scene->size < HEADER_SIZE ? SIZE_MAX : pt_read_unsigned(scene->bytes + 8, 4, false);
    size_t at = HEADER_SIZE;
    *json = (PtBytes){"", 0};
    while (end <= scene->size && at + CHUNK_HEADER_SIZE <= end) {
        const char *type = scene->bytes + at + 4;
        PtBytes chunk = {type + 4, pt_read_unsigned(scene->bytes + at, 4, false)};
        at += CHUNK_HEADER_SIZE + chunk.size;
        *json = memcmp(type, "JSON", 4) == 0 ? chunk : *json;
        gltf->chunk = memcmp(type, "BIN", 4) == 0 ? chunk : gltf->chunk;
    }
    if (end > scene->size || at > scene->size) {
        return pt_fail(scene->pool, "%s is cut short: it holds less than its header promises",
                       scene->path);
    }
    return true;
}

static bool parse(PtGltf *gltf) {
    const PtFileScene *scene = gltf->scene;
    PtBytes json = {scene->bytes, scene->size};
    if (strncmp(scene->bytes, "glTF", 4) == 0 && !split_glb(gltf, &json)) {
        return false;
    }
    json_error_t error;
    // Some exporters pad with zeros.
    gltf->root = pt_json_parse(scene->pool, json.start, strnlen(json.start, json.size),
                               JSON_DECODE_INT_AS_REAL, &error);
    if (!gltf->root) {
        bool ends_early = json_error_code(&error) == json_error_premature_end_of_input;
        return pt_fail(scene->pool, "%s is %s (line %d: %s)", scene->path,
                       ends_early ? "cut short" : "broken, or is not glTF", error.line, error.text);
    }
    return true;
}

// 2.5: a later minor version will do, unless the file says that it needs one.
static bool check_version(PtGltf *gltf) {
    const json_t *asset = json_object_get(gltf->root, "asset");
    const char *version = json_string_value(json_object_get(asset, "version"));
    const char *least = json_string_value(json_object_get(asset, "minVersion"));
    if (json_is_object(json_object_get(gltf->root, "meshes"))) {
        pt_gltf_upgrade(gltf->root);
    } else if ((version && version[0] > '2') || (least && strcmp(least, "2.0") > 0)) {
        return pt_fail(gltf->scene->pool, "%s needs a version of glTF later than 2.0",
                       gltf->scene->path);
    }
    return true;
}

static bool check_extensions(PtGltf *gltf) {
    const json_t *required = pt_gltf_list(gltf, "extensionsRequired");
    for (size_t i = 0; i < json_array_size(required); i++) {
        const char *name = json_string_value(json_array_get(required, i));
        bool is_known = !name;
        for (int k = 0; name && k < PT_COUNT(EXTENSIONS); k++) {
            is_known |= strcmp(name, EXTENSIONS[k]) == 0;
        }
        if (!is_known) {
            return pt_fail(gltf->scene->pool,
                           "%s needs %.*s, which is not supported: export it without",
                           gltf->scene->path, (int)strcspn(name, "\r\n"), name);
        }
    }
    return true;
}

static void free_json(void *gltf) {
    json_decref(((PtGltf *)gltf)->root);
}

bool pt_read_gltf(PtFileScene *scene) {
    PtGltf *gltf = pt_alloc_object(scene->pool, sizeof *gltf, free_json);
    if (!gltf) {
        return false;
    }
    gltf->scene = scene;
    scene->states_up = true; // 3.4
    scene->to_y_up = pt_affine_identity();
    if (!parse(gltf) || !check_version(gltf) || !check_extensions(gltf)) {
        return false;
    }
    gltf->buffers = PT_NEW(scene->pool, PtBytes, pt_gltf_count(gltf, "buffers"));
    gltf->images = PT_NEW(scene->pool, PtBytes, pt_gltf_count(gltf, "images"));
    gltf->materials = PT_NEW(scene->pool, PtFileMaterial *, pt_gltf_count(gltf, "materials") + 1);
    return !pt_error(scene->pool) && pt_gltf_read_scene(gltf) &&
           (!scene->wants_animation || pt_gltf_read_animation(gltf));
}
