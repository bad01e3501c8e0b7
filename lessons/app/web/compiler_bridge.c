// Has the worker hand a job to the other module, and takes back its reply.
#include "common/glsl/compiler.h"

// The worker defines these. The first gives the reply's size, which is negative for a log, and 0 if
// glslang crashed.
int pt_host_compile(PtShaderStage stage, bool is_es, const char *texts, size_t size);
void pt_host_take_compiled(void *bytes);

bool pt_run_compiler(PtPool *pool, const PtCompilerJob *job, const char *path,
                     PtCompilerReply *reply) {
    int size = pt_host_compile(job->stage, job->is_es, job->texts, job->size);
    if (size == 0) {
        return pt_fail(
            pool, "%s does not compile: glslang crashed on it, or passed the memory limit of %d MB",
            path, PT_COMPILE_MEGABYTES);
    }
    *reply = (PtCompilerReply){size > 0, (uint32_t)(size > 0 ? size : -size), NULL};
    reply->bytes = pt_alloc(pool, (size_t)reply->size + 1, 1);
    if (reply->bytes) {
        pt_host_take_compiled(reply->bytes);
    }
    return reply->bytes != NULL;
}
