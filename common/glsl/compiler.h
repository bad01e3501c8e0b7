// glslang itself. Some shaders crash it, and a few lines of macros can make it take any amount of
// time and memory. So it runs apart, in something that can be thrown away: a forked process, or in
// a browser a WebAssembly module of its own.
#ifndef PT_GLSL_COMPILER_H
#define PT_GLSL_COMPILER_H

#include "common/frame/program.h"

enum { PT_COMPILE_SECONDS = 4, PT_COMPILE_MEGABYTES = 1024, PT_MAX_SPIRV_WORDS = 1 << 22 };

typedef struct PtCompilerJob {
    PtShaderStage stage;
    bool is_es; // for a shader with no #version

    // The preamble, and then each shader of the stage. Every one ends with a zero.
    const char *texts;
    size_t size;
} PtCompilerJob;

typedef struct PtCompilerReply {
    uint32_t is_compiled, size;
    void *bytes; // the SPIR-V, or else the log
} PtCompilerReply;

// ---- glslang.c. These free nothing.

// The first shader of a version builds the tables of built-in functions, which takes thirty times
// as long as compiling. This does so for the usual version. Call it once, before the next.
void pt_glslang_start(void);
PtCompilerReply pt_glslang_run(const PtCompilerJob *job);

// ---- compiler_process.c, or the browser's stand-in

// The reply's bytes are in the pool, with a zero after them. `path` is for messages.
bool pt_run_compiler(PtPool *pool, const PtCompilerJob *job, const char *path,
                     PtCompilerReply *reply);

// ---- In a browser, the page's worker defines these.

// Runs a job, and gives the reply's size: negative for a log, and 0 after a crash. With
// `to_es`, the reply is GLSL ES 3.00, and not SPIR-V.
int pt_host_compile(PtShaderStage stage, bool is_es, bool to_es, const char *texts, size_t size);
void pt_host_take_compiled(void *bytes);

#endif
