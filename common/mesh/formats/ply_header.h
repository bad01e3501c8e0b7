// A PLY file's header lists its elements, such as vertices and faces, and the properties of each.
#ifndef PT_FORMATS_PLY_HEADER_H
#define PT_FORMATS_PLY_HEADER_H

#include "common/mesh/formats/words.h"

enum { PT_PLY_MAX_ELEMENTS = 16, PT_PLY_MAX_PROPERTIES = 128, PT_PLY_MAX_PICTURES = 256 };

// What a property is to us.
typedef enum PtPlyRole {
    // clang-format off
    PT_PLY_UNUSED,
    PT_PLY_X, PT_PLY_Y, PT_PLY_Z, PT_PLY_NX, PT_PLY_NY, PT_PLY_NZ, PT_PLY_U, PT_PLY_V,
    PT_PLY_RED, PT_PLY_GREEN, PT_PLY_BLUE, PT_PLY_PICTURE,
    PT_PLY_INDICES, PT_PLY_CORNER_UVS, // these two are lists
    PT_PLY_ROLE_COUNT,
    // clang-format on
} PtPlyRole;

typedef struct PtPlyProperty {
    PtPlyRole role;
    PtNumberType type;
    PtNumberType count_type; // of a list; otherwise it has no size
} PtPlyProperty;

typedef struct PtPlyElement {
    PtWord name;
    size_t count;
    PtPlyProperty properties[PT_PLY_MAX_PROPERTIES];
    int property_count;
    bool has[PT_PLY_ROLE_COUNT];
    float white; // what a colour is out of
} PtPlyElement;

typedef struct PtPlyHeader {
    bool is_text, big_endian;
    PtPlyElement elements[PT_PLY_MAX_ELEMENTS];
    int element_count;
    const char *pictures[PT_PLY_MAX_PICTURES]; // their names, from MeshLab's comments
    int picture_count;
} PtPlyHeader;

// Leaves `words` at the start of the body.
PtPlyHeader *pt_ply_read_header(PtWords *words);

#endif
