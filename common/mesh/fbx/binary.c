// Binary FBX. A record is the offset of its end, the count and the size of its values, its name,
// the values, and its children. A record of zeros ends a list of them.
#include "common/base/compiler.h"
#include "common/mesh/fbx/records.h"

#include <string.h>
#include <zlib.h>

enum { HEADER_SIZE = 23, FIRST_WIDE_VERSION = 7500 };

typedef struct {
    PtFileScene *scene;
    size_t at;
    int offset_size;
} Reader;

// NULL past the end of the file.
static const char *take(Reader *reader, uint64_t size) {
    if (reader->at > reader->scene->size || size > reader->scene->size - reader->at) {
        pt_fail(reader->scene->pool, "%s is broken or cut short (a record runs past its end)",
                reader->scene->path);
        return NULL;
    }
    reader->at += size;
    return reader->scene->bytes + reader->at - size;
}

static uint64_t take_unsigned(Reader *reader, int size) {
    const char *bytes = take(reader, (uint64_t)size);
    return bytes ? pt_read_unsigned(bytes, size, false) : 0;
}

// A value begins with a letter for its type, which is in lower case for an array of them.
static bool read_value(Reader *reader, PtFbxValue *value) {
    static const char LETTERS[] = "BCZYILFDbczyilfd";
    static const PtNumberType TYPES[] = {{PT_UNSIGNED, 1}, {PT_UNSIGNED, 1}, {PT_SIGNED, 1},
                                         {PT_SIGNED, 2},   {PT_SIGNED, 4},   {PT_SIGNED, 8},
                                         {PT_FLOATING, 4}, {PT_FLOATING, 8}};
    int letter = (int)take_unsigned(reader, 1);
    const char *known = letter ? strchr(LETTERS, letter) : NULL;
    if (letter == 'S' || letter == 'R') {
        value->kind = PT_FBX_BYTES;
        value->size = take_unsigned(reader, 4);
    } else if (!known) {
        return pt_scene_broken(reader->scene, "a value at byte %zu has no type", reader->at);
    } else if (known >= LETTERS + PT_COUNT(TYPES)) {
        value->kind = PT_FBX_ARRAY;
        value->type = TYPES[known - LETTERS - PT_COUNT(TYPES)];
        value->count = take_unsigned(reader, 4);
        value->is_deflated = take_unsigned(reader, 4) != 0;
        value->size = take_unsigned(reader, 4);
    } else {
        value->type = TYPES[known - LETTERS];
        value->size = (size_t)value->type.size;
    }
    value->bytes = take(reader, value->size);
    if (value->bytes && value->kind == PT_FBX_NUMBER) {
        value->number = pt_read_number(value->bytes, value->type, false);
        value->whole = (int64_t)pt_read_unsigned(value->bytes, value->type.size, false);
    }
    return value->bytes != NULL;
}

static bool read_children(Reader *reader, PtFbxRecord *parent, uint64_t parent_end, int depth) {
    PtPool *pool = reader->scene->pool;
    for (PtFbxRecord **link = &parent->children; reader->at < parent_end; link = &(*link)->next) {
        uint64_t end = take_unsigned(reader, reader->offset_size);
        uint64_t count = take_unsigned(reader, reader->offset_size);
        take_unsigned(reader, reader->offset_size);
        int length = (int)take_unsigned(reader, 1);
        PtWord name = {take(reader, (uint64_t)length), length};
        if (end == 0 || pt_error(pool)) {
            break;
        }
        Reader ahead = {.scene = reader->scene};
        if (!take(&ahead, end) || end < reader->at || end > parent_end ||
            count > end - reader->at || depth > PT_FBX_MAX_DEPTH) {
            return pt_scene_broken(reader->scene, "the record at byte %zu does not fit",
                                   reader->at);
        }
        PtFbxRecord *record = *link =
            pt_alloc(pool, 1, sizeof *record + count * sizeof(PtFbxValue));
        if (!record) {
            return false;
        }
        *record = (PtFbxRecord){name, (PtFbxValue *)(record + 1), .value_count = count};
        for (size_t i = 0; i < count && read_value(reader, &record->values[i]); i++) {
        }
        if (pt_error(pool) || !read_children(reader, record, end, depth + 1)) {
            return false;
        }
        reader->at = end;
    }
    return !pt_error(pool);
}

PtFbxRecord *pt_fbx_parse_binary(PtFileScene *scene) {
    Reader reader = {scene, .at = HEADER_SIZE};
    reader.offset_size = take_unsigned(&reader, 4) >= FIRST_WIDE_VERSION ? 8 : 4;
    PtFbxRecord *root = PT_NEW(scene->pool, PtFbxRecord, 1);
    return root && read_children(&reader, root, UINT64_MAX, 0) ? root : NULL;
}

bool pt_fbx_unpack_binary(PtFileScene *scene, const PtFbxValue *array, double *numbers) {
    size_t needed = array->count * (size_t)array->type.size;
    uLongf size = array->is_deflated ? needed : array->size;
    char *unpacked = array->is_deflated ? pt_alloc(scene->pool, needed, 1) : NULL;
    bool ok = !array->is_deflated ||
              (unpacked && uncompress((Bytef *)unpacked, &size, (const Bytef *)array->bytes,
                                      array->size) == Z_OK);
    ok = ok && size >= needed;
    for (size_t i = 0; ok && i < array->count; i++) {
        numbers[i] = pt_read_number((unpacked ? unpacked : array->bytes) + i * array->type.size,
                                    array->type, false);
    }
    pt_free(unpacked);
    return ok;
}
