// A program's stages, compiled to SPIR-V and linked: every uniform, attribute and varying is given
// a place. This is what glLinkProgram() and the queries after it do.
#ifndef PT_GLSL_LINKED_H
#define PT_GLSL_LINKED_H

#include "common/frame/storage.h"
#include "common/glsl/source.h"
#include "common/glsl/spirv.h"

enum {
    PT_BLOCK_ALIGNMENT = 256,
    PT_MAX_BLOCKS = 12,
    PT_MAX_CLIP_DISTANCES = 8,
    PT_MAX_EMITTED = 256
};

// A variable's `places` has one entry for each of its scalars:
//
//     a uniform          its word among the draw's uniforms, or a sampler's slot
//     an attribute       its row among the attributes' floats
//     a varying          its row among the varyings' floats
//     a colour           4 * its target + its channel
//
// or else one of these. Those from PT_AT_POSITION on go on for as many scalars as they have.
enum {
    PT_NOWHERE = -1, // no other stage has it
    PT_AT_POSITION = 1 << 20,
    PT_AT_FRAG_COORD = PT_AT_POSITION + 4,
    PT_AT_POINT_COORD = PT_AT_FRAG_COORD + 4,
    PT_AT_DEPTH_RANGE = PT_AT_POINT_COORD + 2,
    PT_AT_VERTEX_ID = PT_AT_DEPTH_RANGE + 3,
    PT_AT_INSTANCE_ID,
    PT_AT_PRIMITIVE_ID,
    PT_AT_FRONT_FACING,
    PT_AT_FRAG_DEPTH,
    PT_AT_EVERY_COLOR, // gl_FragColor
};

// A scalar, a vector, a matrix or a sampler, by the name that OpenGL gives it: "lights[2].color".
typedef struct PtLeaf {
    const char *name;
    PtScalarType scalar;
    int rows, columns;
    PtQualifiers qualifiers;
    int *places; // of its scalars, column by column
    int block;   // of a uniform, or -1

    // Of a sampler.
    PtTextureKind kind;
    bool is_array, is_multisample, is_shadow;
    PtScalarType sampled;
} PtLeaf;

typedef struct PtLeaves {
    PtLeaf *items;
    size_t count, capacity;
} PtLeaves;

// A uniform block, laid out as std140, and where it lies among the draw's uniforms.
typedef struct PtBlock {
    const char *name;
    int offset, size; // in bytes
} PtBlock;

typedef struct PtLinkedStage {
    PtSource source; // its text is NULL if the program has no such stage
    PtModule module;
} PtLinkedStage;

typedef struct PtLinkedGlsl {
    PtResource resource; // back ends keep what they compile of it under this
    PtLinkedStage stages[PT_STAGE_COUNT];
    PtProgramInterface interface;
    PtReflectedInterface reflected;

    PtLeaves uniforms, samplers, attributes, outputs;
    PtBlock blocks[PT_MAX_BLOCKS];
    int block_count;
    uint32_t *initial_uniforms; // zeros, but for what the GLSL initializes
} PtLinkedGlsl;

// With `declared`, which is a twin's, it takes its places from that. `folder` is as for
// pt_source_load(). pt_free() frees it.
PtLinkedGlsl *pt_glsl_link(PtPool *pool, const char *folder, const PtProgramSource *source,
                           const PtProgramInterface *declared);

const PtLeaf *pt_find_leaf(const PtLeaves *leaves, const char *name);

// ---- For the linker's own files

bool pt_add_leaf(PtPool *pool, PtLeaves *leaves, PtLeaf leaf);

// Lists the leaves of each of a module's variables of one storage class, and gives the variables
// their `places`. A geometry stage's inputs are listed for one vertex, whose places the others
// copy.
bool pt_list_leaves(PtPool *pool, const PtModule *module, SpvStorageClass storage,
                    PtLeaves *leaves);

// The same for one variable of this type. It appends to `name` for each leaf.
bool pt_list_leaves_of(PtPool *pool, const PtModule *module, const PtSpirvId *type, PtLeaf whole,
                       PtLeaves *leaves);

bool pt_allocate_places(PtPool *pool, PtSpirvId *variable);
void pt_place_leaf(const PtLeaf *leaf, int first);

bool pt_link_uniforms(PtPool *pool, PtLinkedGlsl *glsl, const PtProgramInterface *declared);
bool pt_link_varyings(PtPool *pool, PtLinkedGlsl *glsl, const PtProgramInterface *declared,
                      const PtLinkOptions *options);

#endif
