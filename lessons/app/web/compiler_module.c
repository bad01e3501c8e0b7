// glslang as a WebAssembly module of its own, which a page loads only when it needs it.
#include "common/glsl/compiler.h"

// The reply lasts until the next call.
const PtCompilerReply *web_compile(PtShaderStage stage, bool is_es, const char *texts,
                                   size_t size) {
    static bool has_started;
    static PtCompilerReply reply;
    if (!has_started) {
        pt_glslang_start();
        has_started = true;
    }
    reply = pt_glslang_run(&(PtCompilerJob){stage, is_es, texts, size});
    return &reply;
}
