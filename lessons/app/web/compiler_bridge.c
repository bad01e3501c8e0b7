// Has the worker hand a job to the other module, and takes back its reply.
#include "common/glsl/compiler.h"

bool pt_run_compiler(PtPool *pool, const PtCompilerJob *job, const char *path,
                     PtCompilerReply *reply) {
    int size = pt_host_compile(job->stage, job->is_es, false, job->texts, job->size);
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
