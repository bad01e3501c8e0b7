// What assimp gets wrong in glTF. It blames any flaw in the JSON on the file's format, and it takes
// every attribute for floats, though glTF allows UVs as fractions of 255 or 65535.
#include "common/base/file.h"
#include "common/base/json.h"
#include "common/mesh/import/import.h"

#include <string.h>

enum { UNSIGNED_BYTE = 5121, UNSIGNED_SHORT = 5123 }; // an accessor's componentType

bool pt_is_gltf(const char *path) {
    return pt_has_extension(path, ".gltf") || pt_has_extension(path, ".glb");
}

// A GLB begins with five words: "glTF", its version, its size, its JSON's size, and "JSON".
static bool find_json_in_glb(PtImport *import, PtFileContents *contents) {
    enum { HEADER_SIZE = 20 };
    if (contents->size < HEADER_SIZE ||
        contents->size < pt_read_unsigned(contents->bytes + 8, 4, false) ||
        contents->size - HEADER_SIZE < pt_read_unsigned(contents->bytes + 12, 4, false)) {
        return pt_fail(import->pool, "%s is cut short: it holds less than its header promises",
                       import->path);
    }
    contents->size = pt_read_unsigned(contents->bytes + 12, 4, false);
    contents->bytes += HEADER_SIZE;
    contents->size = strnlen(contents->bytes, contents->size); // some exporters pad with zeros
    return true;
}

// assimp would load these as garbage.
static bool check_extensions(PtImport *import, const json_t *root) {
    const json_t *required = json_object_get(root, "extensionsRequired");
    for (size_t i = 0; i < json_array_size(required); i++) {
        const char *name = json_string_value(json_array_get(required, i));
        if (name && (strstr(name, "mesh_quantization") || strstr(name, "meshopt_compression"))) {
            return pt_fail(import->pool, "%s needs %s, which is not supported: export it without",
                           import->path, name);
        }
    }
    return true;
}

static void note_uv_types(PtImport *import, const json_t *root, const json_t *mesh) {
    const json_t *primitives = json_object_get(mesh, "primitives");
    for (size_t i = 0; i < json_array_size(primitives); i++) {
        const json_t *attributes = json_object_get(json_array_get(primitives, i), "attributes");
        const json_t *number = json_object_get(attributes, "TEXCOORD_0");
        const json_t *accessor =
            json_array_get(json_object_get(root, "accessors"), json_integer_value(number));
        json_int_t type = json_integer_value(json_object_get(accessor, "componentType"));
        import->has_byte_uvs |= number && type == UNSIGNED_BYTE;
        import->has_short_uvs |= number && type == UNSIGNED_SHORT;
    }
}

bool pt_import_inspect_gltf(PtImport *import, PtFileContents contents) {
    if (strncmp(contents.bytes, "glTF", 4) == 0 && !find_json_in_glb(import, &contents)) {
        return false;
    }
    json_error_t error;
    json_t *root = pt_json_parse(import->pool, contents.bytes, contents.size, 0, &error);
    if (!root) {
        bool ends_early = json_error_code(&error) == json_error_premature_end_of_input;
        return pt_fail(import->pool, "%s is %s (line %d: %s)", import->path,
                       ends_early ? "cut short" : "broken, or is not glTF", error.line, error.text);
    }
    const json_t *meshes = json_object_get(root, "meshes");
    for (size_t i = 0; i < json_array_size(meshes); i++) {
        note_uv_types(import, root, json_array_get(meshes, i));
    }
    bool ok = check_extensions(import, root);
    json_decref(root);
    return ok;
}

static uint32_t bits_of_u(const struct aiVector3D *uv) {
    return pt_read_unsigned((const char *)&uv->x, sizeof uv->x, false);
}

// Both integers of a pair land in the bytes of u. That leaves v at 0, which assimp flips to 1.
void pt_import_unpack_uvs(const PtImport *import, struct aiMesh *mesh) {
    struct aiVector3D *uvs = mesh->mTextureCoords[0];
    bool packed = uvs && (import->has_byte_uvs || import->has_short_uvs);
    bool as_bytes = import->has_byte_uvs;
    for (unsigned i = 0; packed && i < mesh->mNumVertices; i++) {
        packed = uvs[i].y == 1;
        as_bytes = as_bytes && bits_of_u(&uvs[i]) <= UINT16_MAX;
    }
    uint32_t largest = as_bytes ? UINT8_MAX : UINT16_MAX;
    for (unsigned i = 0; packed && i < mesh->mNumVertices; i++) {
        uint32_t u = bits_of_u(&uvs[i]) & largest;
        uint32_t v = bits_of_u(&uvs[i]) / (largest + 1);
        uvs[i].x = (float)u / (float)largest;
        uvs[i].y = 1 - (float)v / (float)largest;
    }
}
