// Binary data (3.6): an accessor gives a type to the bytes of a buffer view, which is part of a
// buffer.
#include "common/base/file.h"
#include "common/base/pool.h"
#include "common/mesh/gltf/gltf.h"

#include <limits.h>
#include <math.h>
#include <string.h>

PtPictureSource pt_gltf_resolve(PtGltf *gltf, const char *uri) {
    if (strncmp(uri, "data:", 5) != 0) {
        return (PtPictureSource){.path = pt_scene_find_file(gltf->scene, uri)};
    }
    const char *comma = strchr(uri, ',');
    if (!comma || comma - uri < 7 || strncmp(comma - 7, ";base64", 7) != 0) {
        pt_scene_broken(gltf->scene, "a data URI is not in base64");
        return (PtPictureSource){0};
    }
    PtPictureSource source = {0};
    source.bytes = pt_decode_base64(gltf->scene->pool, comma, strlen(comma), &source.size);
    return source;
}

static PtBytes read_buffer(PtGltf *gltf, const json_t *buffer) {
    const char *uri = pt_gltf_text(gltf, buffer, "uri", NULL);
    if (!uri || pt_error(gltf->scene->pool)) {
        return gltf->chunk;
    }
    PtPictureSource source = pt_gltf_resolve(gltf, uri);
    if (source.path &&
        !(source.bytes = pt_file_read(gltf->scene->pool, source.path, INT_MAX, &source.size))) {
        pt_fail_within(gltf->scene->pool, "%s needs another file", gltf->scene->path);
    }
    return (PtBytes){source.bytes, source.bytes ? source.size : 0};
}

PtBytes pt_gltf_view(PtGltf *gltf, const json_t *object) {
    const json_t *view = pt_gltf_follow(gltf, object, "bufferView", "bufferViews");
    if (!view) {
        return (PtBytes){0};
    }
    int index = pt_gltf_index(gltf, "buffers", json_object_get(view, "buffer"));
    if (index >= 0 && !gltf->buffers[index].start) {
        gltf->buffers[index] = read_buffer(gltf, pt_gltf_follow(gltf, view, "buffer", "buffers"));
    }
    PtBytes buffer = index < 0 ? (PtBytes){0} : gltf->buffers[index];
    size_t offset = pt_gltf_whole(gltf, view, "byteOffset", 0);
    size_t size = pt_gltf_whole(gltf, view, "byteLength", 0);
    if (!buffer.start || offset + size > buffer.size) {
        pt_fail(gltf->scene->pool,
                "%s is broken or cut short (it needs %zu bytes of a buffer of %zu)",
                gltf->scene->path, offset + size, buffer.size);
        return (PtBytes){0};
    }
    return (PtBytes){(const uint8_t *)buffer.start + offset, size};
}

// Where an object's `count` items start, `stride` apart; or NULL.
static const uint8_t *items_of(PtGltf *gltf, const json_t *object, size_t count, size_t item_size,
                               size_t stride) {
    PtBytes view = pt_gltf_view(gltf, object);
    size_t offset = pt_gltf_whole(gltf, object, "byteOffset", 0);
    double end = (double)offset + ((double)count - 1) * (double)stride + (double)item_size;
    if (view.start && fmax(end, (double)offset) > (double)view.size) {
        pt_scene_broken(gltf->scene, "an accessor needs %.0f bytes of a buffer view of %zu", end,
                        view.size);
        return NULL;
    }
    return view.start ? (const uint8_t *)view.start + offset : NULL;
}

// They are OpenGL's numbers, from GL_BYTE on.
static PtNumberType type_of(PtGltf *gltf, const json_t *object) {
    static const PtNumberType TYPES[] = {{PT_SIGNED, 1},   {PT_UNSIGNED, 1}, {PT_SIGNED, 2},
                                         {PT_UNSIGNED, 2}, {PT_SIGNED, 4},   {PT_UNSIGNED, 4},
                                         {PT_FLOATING, 4}};
    size_t code = pt_gltf_whole(gltf, object, "componentType", 0);
    if (code - 5120 >= PT_COUNT(TYPES)) {
        pt_scene_broken(gltf->scene, "there is no componentType %zu", code);
        return TYPES[0];
    }
    return TYPES[code - 5120];
}

static int width_of(const char *type) {
    return strcmp(type, "SCALAR") == 0                               ? 1
           : strcmp(type, "MAT4") == 0                               ? 16
           : strncmp(type, "VEC", 3) == 0 && strspn(type + 3, "234") ? type[3] - '0'
                                                                     : 0;
}

// 3.6.2.3: some elements are given apart, in the order of their indices.
static void read_sparse(PtGltf *gltf, const json_t *sparse, PtGltfAccessor *accessor) {
    const json_t *indices = pt_gltf_member(gltf, sparse, "indices", JSON_OBJECT);
    size_t count = accessor->sparse_count = pt_gltf_whole(gltf, sparse, "count", 0);
    int index_size = accessor->sparse_index_size = type_of(gltf, indices).size;
    size_t size = (size_t)accessor->width * (size_t)accessor->type.size;
    const uint8_t *bytes = accessor->sparse_indices =
        items_of(gltf, indices, count, (size_t)index_size, (size_t)index_size);
    accessor->sparse_values =
        items_of(gltf, pt_gltf_member(gltf, sparse, "values", JSON_OBJECT), count, size, size);
    bool ok = bytes && accessor->sparse_values;
    for (size_t i = 1; ok && i < count; i++, bytes += index_size) {
        ok = pt_read_unsigned(bytes, index_size, false) <
             pt_read_unsigned(bytes + index_size, index_size, false);
    }
    if (!ok) {
        pt_scene_broken(gltf->scene, "a sparse accessor lacks values, or indices that increase");
    }
}

PtGltfAccessor pt_gltf_accessor(PtGltf *gltf, const json_t *object, const char *key, int least,
                                int most) {
    const json_t *json = pt_gltf_follow(gltf, object, key, "accessors");
    if (!json) {
        return (PtGltfAccessor){0};
    }
    const char *type = pt_gltf_text(gltf, json, "type", "");
    PtGltfAccessor accessor = {.count = pt_gltf_whole(gltf, json, "count", 0),
                               .width = width_of(type),
                               .type = type_of(gltf, json),
                               .is_normalized = json_is_true(json_object_get(json, "normalized"))};
    if (accessor.width < least || accessor.width > most) {
        pt_scene_broken(gltf->scene, "%s cannot be of the type \"%s\"", key, type);
    }
    size_t size = (size_t)accessor.width * (size_t)accessor.type.size;
    size_t stride = pt_gltf_whole(gltf, pt_gltf_follow(gltf, json, "bufferView", "bufferViews"),
                                  "byteStride", 0);
    accessor.stride = stride ? stride : size;
    accessor.bytes = items_of(gltf, json, accessor.count, size, accessor.stride);
    const json_t *sparse = pt_gltf_member(gltf, json, "sparse", JSON_OBJECT);
    if (sparse) {
        read_sparse(gltf, sparse, &accessor);
    }
    return pt_error(gltf->scene->pool) ? (PtGltfAccessor){0} : accessor;
}

static const uint8_t *find_element(const PtGltfAccessor *accessor, size_t element) {
    for (size_t low = 0, high = accessor->sparse_count; low < high;) {
        size_t middle = (low + high) / 2;
        int size = accessor->sparse_index_size;
        size_t index = pt_read_unsigned(accessor->sparse_indices + middle * size, size, false);
        if (index == element) {
            return accessor->sparse_values + middle * accessor->width * accessor->type.size;
        }
        low = index < element ? middle + 1 : low;
        high = index < element ? high : middle;
    }
    return accessor->bytes ? accessor->bytes + element * accessor->stride : NULL;
}

// 3.11: a normalized integer's largest value stands for 1.
void pt_gltf_read(const PtGltfAccessor *accessor, size_t element, double *numbers) {
    const uint8_t *bytes = find_element(accessor, element);
    PtNumberType type = accessor->type;
    for (int i = 0; i < accessor->width; i++) {
        numbers[i] = bytes ? pt_read_number(bytes + i * type.size, type, false) : 0;
        if (accessor->is_normalized && type.kind != PT_FLOATING) {
            numbers[i] =
                fmax(numbers[i] / (ldexp(1, 8 * type.size - (type.kind == PT_SIGNED)) - 1), -1);
        }
    }
}
