// A shader program, as the back ends see it. It is three separate things: its source, which GL
// compiles; its interface, which a draw must fit; and a way for the CPU to run it.
#ifndef PT_FRAME_PROGRAM_H
#define PT_FRAME_PROGRAM_H

#include <pixeltwin/core/frame.h>

typedef enum PtShaderStage {
    PT_VERTEX_STAGE,
    PT_GEOMETRY_STAGE,
    PT_FRAGMENT_STAGE,
    PT_STAGE_COUNT,
} PtShaderStage;

// Where a GL program has bound one of its fragment stage's outputs.
typedef struct PtOutputBinding {
    const char *name;
    int location, index;
} PtOutputBinding;

// What a GL program links by, besides one file for each stage.
typedef struct PtLinkOptions {
    const char *const *more_paths[PT_STAGE_COUNT]; // compiled apart; each list ends with NULL
    const PtOutputBinding *outputs;                // ends with a NULL name
    bool is_es;                                    // for a shader with no #version

    // The compatibility profile's state, for gl_FrontColor and its like, and gl_ClipVertex.
    bool has_flat_colors, clamps_colors, is_two_sided, has_clip_planes;
} PtLinkOptions;

typedef struct PtProgramSource {
    const char *name;
    const PtGlslFile *files;  // built in; may be NULL
    const char *const *paths; // one for each stage, or NULL for NAME.vert and NAME.frag
    const char *origin;       // goes before a built-in file's path in messages; may be NULL
    PtLinkOptions options;
} PtProgramSource;

// What only a program that was reflected from its GLSL can have. A row is a place among the floats
// of a vertex's varyings, and -1 is none.
typedef struct PtReflectedInterface {
    uint64_t noperspective_mask, centroid_mask, integer_mask; // a bit for each row
    unsigned integer_attributes;                              // a bit for each
    int point_size_row, layer_row, primitive_row, clip_row, clip_count;
    uint64_t clamped_mask;                    // colours, which are kept within 0 and 1
    uint64_t back_only_mask;                  // colours that a front face lacks
    uint8_t back_rows[PT_MAX_VARYING_FLOATS]; // if not 0, what a back face takes in a row's place

    bool writes_depth;
    bool takes_derivatives; // so it runs on 2x2 quads
    bool has_mediump;       // or lowp, in its fragment stage
    bool reads_primitive;   // gl_PointCoord or gl_PrimitiveID

    // The geometry stage. It takes `input_count` vertices, or 0 if there is none.
    int input_count, input_floats, max_vertices;
    PtPrimitive output_primitive;
} PtReflectedInterface;

typedef struct PtProgramInterface {
    PtLayout uniforms, textures, attributes, varyings;

    // The varyings again, as a row of floats. The masks have a bit for each float.
    int varying_floats;
    uint64_t flat_mask;       // not interpolated
    uint64_t derivative_mask; // a twin may ask for their derivatives

    int output_count; // colours
    bool discards;
    const PtReflectedInterface *reflected; // never NULL
} PtProgramInterface;

typedef struct PtProgram {
    const void *id; // a back end keeps what it has compiled under this
    PtProgramSource source;
    PtProgramInterface interface;

    // One or the other.
    const struct PtExecutor *twin; // see ref_cpu/twin/batch.h
    struct PtLinkedGlsl *glsl;     // see common/glsl/linked.h
} PtProgram;

// The program of a valid PtShader.
PtProgram pt_program_of(const PtShader *shader);

// NULL if the program has no such stage.
const char *pt_stage_path(PtPool *pool, const PtProgramSource *source, PtShaderStage stage);

#endif
