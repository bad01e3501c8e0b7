#include "common/mesh/gltf/gltf.h"

// Every number was parsed as a real, since exporters write 1 and 1.0 alike.
const json_t *pt_gltf_member(PtGltf *gltf, const json_t *object, const char *key, json_type type) {
    const json_t *member = json_object_get(object, key);
    if (member && json_typeof(member) != type && !json_is_null(member)) {
        pt_scene_broken(gltf->scene, "\"%s\" is not %s", key,
                        type == JSON_OBJECT   ? "an object"
                        : type == JSON_ARRAY  ? "an array"
                        : type == JSON_STRING ? "a string"
                                              : "a number");
    }
    return member && json_typeof(member) == type ? member : NULL;
}

const json_t *pt_gltf_extension(PtGltf *gltf, const json_t *object, const char *name) {
    return pt_gltf_member(gltf, pt_gltf_member(gltf, object, "extensions", JSON_OBJECT), name,
                          JSON_OBJECT);
}

const char *pt_gltf_text(PtGltf *gltf, const json_t *object, const char *key,
                         const char *otherwise) {
    const char *text = json_string_value(pt_gltf_member(gltf, object, key, JSON_STRING));
    return text ? text : otherwise;
}

double pt_gltf_number(PtGltf *gltf, const json_t *object, const char *key, double otherwise) {
    const json_t *number = pt_gltf_member(gltf, object, key, JSON_REAL);
    return number ? json_real_value(number) : otherwise;
}

size_t pt_gltf_whole(PtGltf *gltf, const json_t *object, const char *key, size_t otherwise) {
    double number = pt_gltf_number(gltf, object, key, (double)otherwise);
    return pt_is_index(number, UINT32_MAX)
               ? (size_t)number
               : pt_scene_broken(gltf->scene, "\"%s\" cannot be %g", key, number);
}

bool pt_gltf_numbers(PtGltf *gltf, const json_t *object, const char *key, double *numbers,
                     int count) {
    const json_t *array = pt_gltf_member(gltf, object, key, JSON_ARRAY);
    for (int i = 0; array && i < count; i++) {
        if (!json_is_number(json_array_get(array, (size_t)i))) {
            return pt_scene_broken(gltf->scene, "\"%s\" is not %d numbers", key, count);
        }
        numbers[i] = json_number_value(json_array_get(array, (size_t)i));
    }
    return array != NULL;
}

const json_t *pt_gltf_list(PtGltf *gltf, const char *list) {
    return pt_gltf_member(gltf, gltf->root, list, JSON_ARRAY);
}

size_t pt_gltf_count(PtGltf *gltf, const char *list) {
    return json_array_size(pt_gltf_list(gltf, list));
}

int pt_gltf_index(PtGltf *gltf, const char *list, const json_t *reference) {
    if (!reference || json_is_null(reference)) {
        return -1;
    }
    double index = json_is_number(reference) ? json_number_value(reference) : -1;
    if (!pt_is_index(index, pt_gltf_count(gltf, list)) ||
        !json_is_object(json_array_get(pt_gltf_list(gltf, list), (size_t)index))) {
        pt_scene_broken(gltf->scene, "it refers to one of its %zu %s that is not there",
                        pt_gltf_count(gltf, list), list);
        return -1;
    }
    return (int)index;
}

const json_t *pt_gltf_follow(PtGltf *gltf, const json_t *object, const char *key,
                             const char *list) {
    int index = pt_gltf_index(gltf, list, json_object_get(object, key));
    return index < 0 ? NULL : json_array_get(pt_gltf_list(gltf, list), (size_t)index);
}
