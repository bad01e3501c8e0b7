// A SPIR-V module, with what is known about each of its ids gathered in one place.
//
// SPIR-V is a list of instructions. An instruction's first word holds its opcode and its length,
// and most go on with the id of a type, the id of their result, and their operands.
#ifndef PT_GLSL_SPIRV_H
#define PT_GLSL_SPIRV_H

#include <pixeltwin/core/base.h>
#include <spirv/unified1/spirv.h>

enum { PT_MAX_TYPE_SCALARS = 1 << 14, PT_MAX_TYPE_DEPTH = 32 };

typedef enum PtScalarType {
    PT_SCALAR_FLOAT,
    PT_SCALAR_INT,
    PT_SCALAR_UINT,
    PT_SCALAR_BOOL,
    PT_SCALAR_SAMPLER
} PtScalarType;

// The name and the qualifiers of a variable, or of a member of a struct.
typedef struct PtQualifiers {
    const char *name; // never NULL
    int location;     // -1 if there is none
    bool is_flat, is_noperspective, is_centroid, is_row_major, is_second_source, is_mediump;
} PtQualifiers;

typedef struct PtSpirvId {
    const uint32_t *words; // the instruction that defines it
    SpvOp op;
    const struct PtSpirvId *type; // of a value. For a variable, of what it points to
    PtQualifiers qualifiers;
    bool is_used; // a function names this variable

    // For a type. Every type is taken as a row of `size` scalars.
    int size, depth;
    int count;                       // of a vector's components, an array's elements, and so on
    const struct PtSpirvId *element; // their type; or what a pointer points to
    PtScalarType scalar;             // of a scalar, a vector or a matrix
    PtQualifiers *members;
    size_t member_capacity;
    bool is_block;

    int *places; // for a variable of the interface: see linked.h
} PtSpirvId;

typedef struct PtModule {
    const uint32_t *words, *end;
    PtSpirvId *ids;
    uint32_t id_count;
    const PtSpirvId *main;

    bool discards, takes_derivatives, has_mediump;
    bool counts_from_top, has_whole_centres; // gl_FragCoord's layout
    int input_count, max_vertices;           // of a geometry stage
    SpvExecutionMode output_mode;
} PtModule;

bool pt_module_read(PtPool *pool, const uint32_t *words, size_t count, PtModule *module);

static inline SpvOp pt_opcode(const uint32_t *words) {
    return (SpvOp)(words[0] & 0xFFFF);
}

static inline int pt_word_count(const uint32_t *words) {
    return (int)(words[0] >> 16);
}

static inline const uint32_t *pt_next_instruction(const uint32_t *words) {
    return words + pt_word_count(words);
}

// An id that the module lacks gives entry 0, which is an empty type.
static inline PtSpirvId *pt_id(const PtModule *module, uint32_t id) {
    return &module->ids[id < module->id_count && module->ids[id].words ? id : 0];
}

// The type of a composite's part, and how many scalars come before that.
const PtSpirvId *pt_part_of(const PtModule *module, const PtSpirvId *type, int index, int *offset);

// Writes a constant's scalars. True is all ones.
void pt_constant_scalars(const PtModule *module, const PtSpirvId *constant, uint32_t *scalars);

static inline SpvStorageClass pt_storage_of(const PtSpirvId *variable) {
    return (SpvStorageClass)variable->words[3];
}

#endif
