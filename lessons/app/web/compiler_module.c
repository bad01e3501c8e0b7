// glslang as a WebAssembly module of its own, which a page loads only when it needs it.
#include "common/glsl/compiler.h"
#include "lessons/app/web/translate.h"

#include <string.h>

// The reply lasts until the next call. With `to_es`, it has GLSL ES 3.00 in place of the SPIR-V.
const PtCompilerReply *web_compile(PtShaderStage stage, bool is_es, bool to_es, const char *texts,
                                   size_t size) {
    static bool has_started;
    static PtCompilerReply reply;
    if (!has_started) {
        pt_glslang_start();
        has_started = true;
    }
    reply = pt_glslang_run(&(PtCompilerJob){stage, is_es, texts, size});
    if (reply.is_compiled && to_es) {
        char *text = translate_to_es(reply.bytes, reply.size / sizeof(uint32_t));
        reply = (PtCompilerReply){text != NULL, text ? (uint32_t)strlen(text) : 0, text};
    }
    return &reply;
}
