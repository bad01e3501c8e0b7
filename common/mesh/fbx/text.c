// FBX as text:
//
//     Name: 1, "a string" {      ; a comment
//         Child: *3 { a: 1,2,3 }
//     }
#include "common/base/c_locale.h"
#include "common/base/pool.h"
#include "common/mesh/fbx/records.h"

#include <stdlib.h>
#include <string.h>

#define GAPS " \t\r\n,"

typedef struct {
    PtFileScene *scene;
    const char *at;
} Reader;

static char peek(Reader *reader) {
    for (reader->at += strspn(reader->at, GAPS); *reader->at == ';';) {
        reader->at += strcspn(reader->at, "\r\n");
        reader->at += strspn(reader->at, GAPS);
    }
    return *reader->at;
}

static int word_length(const char *text) {
    return (int)strcspn(text, GAPS ":;{}\"");
}

static bool is_at_name(Reader *reader) {
    return peek(reader) && word_length(reader->at) > 0 &&
           reader->at[word_length(reader->at)] == ':';
}

static bool fail_as_short(const Reader *reader) {
    return pt_fail(reader->scene->pool, "%s is cut short: a brace or a quote is never closed",
                   reader->scene->path);
}

// Takes the text up to `closing`, and passes over that.
static bool take_until(Reader *reader, char closing, PtFbxValue *value) {
    const char *end = strchr(reader->at, closing);
    if (!end) {
        return fail_as_short(reader);
    }
    value->bytes = reader->at;
    value->size = (size_t)(end - reader->at);
    reader->at = end + 1;
    return true;
}

static bool read_value(Reader *reader, PtFbxValue *value) {
    const char *start = reader->at;
    *value = (PtFbxValue){0};
    if (*start == '"') {
        value->kind = PT_FBX_BYTES;
        reader->at++;
        return take_until(reader, '"', value);
    }
    if (*start == '*') {
        value->kind = PT_FBX_ARRAY;
        value->count = strtoull(start + 1, NULL, 10);
        return take_until(reader, '{', value) && take_until(reader, '}', value);
    }
    reader->at += word_length(start) > 0 ? word_length(start) : 1;
    value->number = pt_strtod(start, NULL);
    value->whole = strtoll(start, NULL, 10);
    return true;
}

static bool read_values(Reader *reader, PtFbxRecord *record) {
    size_t capacity = 0;
    while (peek(reader) && !strchr("{}", *reader->at) && !is_at_name(reader)) {
        record->values = pt_grow(reader->scene->pool, record->values, &capacity,
                                 record->value_count + 1, sizeof(PtFbxValue));
        if (!record->values || !read_value(reader, &record->values[record->value_count++])) {
            return false;
        }
    }
    return true;
}

static bool read_children(Reader *reader, PtFbxRecord *parent, int depth) {
    for (PtFbxRecord **link = &parent->children; is_at_name(reader); link = &(*link)->next) {
        PtFbxRecord *record = *link = PT_NEW(reader->scene->pool, PtFbxRecord, 1);
        if (!record) {
            return false;
        }
        record->name = (PtWord){reader->at, word_length(reader->at)};
        reader->at += record->name.length + 1;
        if (!read_values(reader, record)) {
            return false;
        }
        if (peek(reader) == '{' && depth < PT_FBX_MAX_DEPTH) {
            reader->at++;
            if (!read_children(reader, record, depth + 1)) {
                return false;
            }
            reader->at++;
        }
    }
    if (peek(reader) == (depth > 0 ? '}' : '\0')) {
        return true;
    }
    if (!reader->at[word_length(reader->at)]) {
        return fail_as_short(reader);
    }
    return pt_scene_broken(reader->scene, "it is not FBX from \"%.*s\" on",
                           (int)strnlen(reader->at, 20), reader->at);
}

PtFbxRecord *pt_fbx_parse_text(PtFileScene *scene) {
    PtFbxRecord *root = PT_NEW(scene->pool, PtFbxRecord, 1);
    return root && read_children(&(Reader){scene, scene->bytes}, root, 0) ? root : NULL;
}

// The text is "a:" and the numbers, and a brace follows it.
bool pt_fbx_unpack_text(const PtFbxValue *array, double *numbers) {
    const char *colon = memchr(array->bytes, ':', array->size);
    Reader reader = {.at = colon ? colon + 1 : "}"};
    for (size_t i = 0; i < array->count; i++) {
        peek(&reader);
        PtWord word = {reader.at, word_length(reader.at)};
        if (!pt_word_number(word, &numbers[i])) {
            return false;
        }
        reader.at += word.length;
    }
    return true;
}
