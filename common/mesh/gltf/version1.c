// glTF 1.0 refers to things by name where 2.0 does by number. Its materials are shaders, of which
// only a value called "diffuse" can be understood. Its skins and animations are left out.
#include "common/base/compiler.h"
#include "common/mesh/gltf/gltf.h"

// Each member that refers to something, and the list that it refers into.
static const char *const REFERENCES[][2] = {
    {"buffer", "buffers"},       {"bufferView", "bufferViews"},
    {"POSITION", "accessors"},   {"NORMAL", "accessors"},
    {"TEXCOORD_0", "accessors"}, {"COLOR_0", "accessors"},
    {"indices", "accessors"},    {"material", "materials"},
    {"diffuse", "textures"},     {"sampler", "samplers"},
    {"source", "images"},        {"meshes", "meshes"},
    {"children", "nodes"},       {"nodes", "nodes"},
    {"scene", "scenes"},
};

// Turns a dictionary into a list, and adds each name's number to `numbers`.
static void make_list(json_t *root, const char *key, json_t *numbers) {
    json_t *list = json_array();
    json_t *own = json_object();
    const char *name;
    json_t *item;
    json_object_foreach(json_object_get(root, key), name, item) {
        json_object_set_new(own, name, json_real((double)json_array_size(list)));
        json_array_append(list, item);
    }
    json_object_set_new(numbers, key, own);
    json_object_set_new(root, key, list);
}

static void renumber(json_t *value, const json_t *numbers) {
    for (int i = 0; i < PT_COUNT(REFERENCES); i++) {
        const json_t *own = json_object_get(numbers, REFERENCES[i][1]);
        json_t *member = json_object_get(value, REFERENCES[i][0]);
        if (json_is_string(member)) {
            json_object_set(value, REFERENCES[i][0],
                            json_object_get(own, json_string_value(member)));
        }
        for (size_t k = 0; k < json_array_size(member); k++) {
            const char *name = json_string_value(json_array_get(member, k));
            json_array_set(member, k, name ? json_object_get(own, name) : NULL);
        }
    }
    const char *key;
    size_t place;
    json_t *inner;
    json_object_foreach(value, key, inner) {
        renumber(inner, numbers);
    }
    json_array_foreach(value, place, inner) {
        renumber(inner, numbers);
    }
}

static json_t *item_of(json_t *root, const char *list, const json_t *number) {
    double index = json_is_number(number) ? json_number_value(number) : -1;
    return pt_is_index(index, UINT32_MAX)
               ? json_array_get(json_object_get(root, list), (size_t)index)
               : NULL;
}

static void append(json_t *root, const char *list, json_t *item, json_t *holder, const char *key) {
    json_t *items = json_object_get(root, list);
    json_object_set_new(holder, key, json_real((double)json_array_size(items)));
    json_array_append_new(items, item);
}

// A node had a list of meshes, and an accessor had its own stride.
static void move_members(json_t *root) {
    size_t i, k;
    json_t *item, *number;
    json_array_foreach(json_object_get(root, "nodes"), i, item) {
        json_t *primitives = json_array();
        json_array_foreach(json_object_get(item, "meshes"), k, number) {
            json_array_extend(primitives,
                              json_object_get(item_of(root, "meshes", number), "primitives"));
        }
        append(root, "meshes", json_pack("{so}", "primitives", primitives), item, "mesh");
        json_object_del(item, "skin");
    }
    json_array_foreach(json_object_get(root, "accessors"), i, item) {
        json_t *view = json_copy(item_of(root, "bufferViews", json_object_get(item, "bufferView")));
        json_object_set(view, "byteStride", json_object_get(item, "byteStride"));
        append(root, "bufferViews", view, item, "bufferView");
    }
    json_array_foreach(json_object_get(root, "materials"), i, item) {
        json_t *common =
            json_object_get(json_object_get(item, "extensions"), "KHR_materials_common");
        json_t *diffuse =
            json_object_get(json_object_get(common ? common : item, "values"), "diffuse");
        json_object_set_new(item, "doubleSided", json_true());
        json_object_set_new(item, "pbrMetallicRoughness",
                            json_is_number(diffuse)
                                ? json_pack("{s{sO}}", "baseColorTexture", "index", diffuse)
                                : json_pack("{sO?}", "baseColorFactor", diffuse));
    }
}

void pt_gltf_upgrade(json_t *root) {
    json_t *numbers = json_object();
    for (int i = 0; i < PT_COUNT(REFERENCES); i++) {
        if (!json_object_get(numbers, REFERENCES[i][1])) {
            make_list(root, REFERENCES[i][1], numbers);
        }
    }
    json_object_del(root, "animations");
    renumber(root, numbers);
    json_decref(numbers);
    move_members(root);
}
