// A shader program, as the back ends see it. It is three separate things: its source, which GL
// compiles; its interface, which a draw must fit; and a way for the CPU to run it.
#ifndef PT_FRAME_PROGRAM_H
#define PT_FRAME_PROGRAM_H

#include <pixeltwin/core/frame.h>

// The stages are NAME.vert and NAME.frag.
typedef struct PtProgramSource {
    const char *name;
    const PtGlslFile *files; // built in; may be NULL
} PtProgramSource;

typedef struct PtProgramInterface {
    PtLayout uniforms, textures, attributes, varyings;

    // The varyings again, as a row of floats. The masks have a bit for each float.
    int varying_floats;
    uint64_t flat_mask;       // not interpolated
    uint64_t derivative_mask; // the fragment stage may ask for their derivatives

    int output_count; // colours
    bool discards;
} PtProgramInterface;

typedef struct PtProgram {
    const void *id; // a back end keeps what it has compiled under this
    PtProgramSource source;
    PtProgramInterface interface;
    const struct PtExecutor *executor; // see ref_cpu/twin/batch.h; NULL if the CPU cannot run it
} PtProgram;

// The program that a valid PtShader declares.
PtProgram pt_program_of(const PtShader *shader);

#endif
