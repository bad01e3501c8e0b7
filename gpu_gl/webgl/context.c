// A worker has one context, which all its back ends share. Each pass sets all the state it needs.
#include "gpu_gl/webgl/webgl.h"

struct PtGlContext {
    PtPool *pool;
};

PtGlContext *pt_gl_context_create(PtPool *pool, const char *device) {
    static char renderer[256];
    (void)device; // the browser chooses
    if (!pt_host_open_webgl(renderer, sizeof renderer) || !pt_webgl_load(renderer)) {
        pt_fail(pool, "%s", renderer);
        return NULL;
    }
    return pt_copy(pool, &(PtGlContext){pool}, sizeof(PtGlContext));
}

bool pt_gl_context_use(PtGlContext *context) {
    return context != NULL;
}

void pt_gl_context_leave(PtGlContext *context) {
    (void)context;
}
