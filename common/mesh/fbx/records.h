// An FBX file is a tree of records, each with a name and a row of values. Its binary and its text
// form hold the same tree.
#ifndef PT_FBX_RECORDS_H
#define PT_FBX_RECORDS_H

#include "common/mesh/formats/words.h"

enum { PT_FBX_MAX_DEPTH = 32 };

typedef enum PtFbxKind { PT_FBX_NUMBER, PT_FBX_BYTES, PT_FBX_ARRAY } PtFbxKind;

typedef struct PtFbxValue {
    PtFbxKind kind;
    double number;
    int64_t whole; // the same, for an object's id, which a double may not hold

    // A string; or a binary array, which is unpacked only if it is needed.
    const char *bytes;
    size_t size;
    size_t count;
    PtNumberType type; // with no size for an array in text
    bool is_deflated;
} PtFbxValue;

typedef struct PtFbxRecord {
    PtWord name;
    PtFbxValue *values;
    size_t value_count;
    struct PtFbxRecord *children, *next;
} PtFbxRecord;

typedef struct PtFbxArray {
    const double *items;
    size_t count;
} PtFbxArray;

// These return the file's own records, as the children of one with no name.
PtFbxRecord *pt_fbx_parse_binary(PtFileScene *scene);
PtFbxRecord *pt_fbx_parse_text(PtFileScene *scene);

// An array's numbers. They return false if it holds fewer than it says.
bool pt_fbx_unpack_binary(PtFileScene *scene, const PtFbxValue *array, double *numbers);
bool pt_fbx_unpack_text(const PtFbxValue *array, double *numbers);

// ---- Looking things up. A record may be NULL, and what is missing is NULL, zero or empty.

bool pt_fbx_is(const PtFbxRecord *record, const char *name);
const PtFbxRecord *pt_fbx_child(const PtFbxRecord *record, const char *name);
double pt_fbx_number(const PtFbxRecord *record, size_t place);
int64_t pt_fbx_whole(const PtFbxRecord *record, size_t place);
PtWord pt_fbx_string(const PtFbxRecord *record, size_t place);
bool pt_fbx_string_is(const PtFbxRecord *record, size_t place, const char *text);

// The array in the child of that name.
PtFbxArray pt_fbx_array(PtFileScene *scene, const PtFbxRecord *record, const char *name);

#endif
