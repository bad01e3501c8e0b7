#include "common/mesh/fbx/records.h"

#include <string.h>

static bool is_exactly(PtWord word, const char *text) {
    return (size_t)word.length == strlen(text) && memcmp(word.start, text, strlen(text)) == 0;
}

bool pt_fbx_is(const PtFbxRecord *record, const char *name) {
    return record && is_exactly(record->name, name);
}

const PtFbxRecord *pt_fbx_child(const PtFbxRecord *record, const char *name) {
    const PtFbxRecord *child = record ? record->children : NULL;
    while (child && !pt_fbx_is(child, name)) {
        child = child->next;
    }
    return child;
}

static const PtFbxValue *value_at(const PtFbxRecord *record, size_t place, PtFbxKind kind) {
    static const PtFbxValue NONE = {.bytes = ""};
    return record && place < record->value_count && record->values[place].kind == kind
               ? &record->values[place]
               : &NONE;
}

double pt_fbx_number(const PtFbxRecord *record, size_t place) {
    return value_at(record, place, PT_FBX_NUMBER)->number;
}

int64_t pt_fbx_whole(const PtFbxRecord *record, size_t place) {
    return value_at(record, place, PT_FBX_NUMBER)->whole;
}

PtWord pt_fbx_string(const PtFbxRecord *record, size_t place) {
    const PtFbxValue *value = value_at(record, place, PT_FBX_BYTES);
    return (PtWord){value->bytes, (int)value->size};
}

bool pt_fbx_string_is(const PtFbxRecord *record, size_t place, const char *text) {
    return is_exactly(pt_fbx_string(record, place), text);
}

PtFbxArray pt_fbx_array(PtFileScene *scene, const PtFbxRecord *record, const char *name) {
    const PtFbxValue *array = value_at(pt_fbx_child(record, name), 0, PT_FBX_ARRAY);
    if (array->count == 0 || pt_error(scene->pool)) {
        return (PtFbxArray){0};
    }
    // Deflate packs 1,032 bytes into one at best, so a count that is far too large shows at once.
    size_t most = array->is_deflated ? array->size * 1032 / (size_t)array->type.size : array->size;
    bool fits = array->count <= most && array->count <= 4 * (size_t)PT_MAX_POINTS;
    double *numbers = fits ? PT_NEW(scene->pool, double, array->count) : NULL;
    if (!numbers || !(array->type.size ? pt_fbx_unpack_binary(scene, array, numbers)
                                       : pt_fbx_unpack_text(array, numbers))) {
        pt_scene_broken(scene, "an array called %s does not hold its %zu numbers", name,
                        array->count);
        return (PtFbxArray){0};
    }
    return (PtFbxArray){numbers, array->count};
}
