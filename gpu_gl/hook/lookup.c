// However a program finds a GL function, it must get our wrapper: by linking to it, through a
// GetProcAddress, or through dlsym().
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for RTLD_NEXT and dlvsym()
#include "gpu_gl/hook/hook.h"

#include <dlfcn.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

typedef void *Dlsym(void *library, const char *name);

// The C library's can only be had by its version, which depends on its age and on the processor.
// Another preloaded library may stand between it and us.
static Dlsym *next_dlsym(void) {
    static const char *const VERSIONS[] = {"GLIBC_2.34", "GLIBC_2.17", "GLIBC_2.2.5", "GLIBC_2.0"};
    static _Atomic(Dlsym *) next;
    for (int i = 0; !next && i < PT_COUNT(VERSIONS); i++) {
        Dlsym *real = __extension__(Dlsym *) dlvsym(RTLD_NEXT, "dlsym", VERSIONS[i]);
        next = real ? __extension__(Dlsym *) real(RTLD_NEXT, "dlsym") : NULL;
    }
    return next;
}

static PtFunction find_exported(const char *name) {
    static const char *const LIBRARIES[] = {"libGL.so.1",     "libEGL.so.1",    "libGLX.so.0",
                                            "libOpenGL.so.0", "libGLESv2.so.2", "libX11.so.6"};
    void *found = next_dlsym()(RTLD_NEXT, name);
    for (int i = 0; !found && i < PT_COUNT(LIBRARIES); i++) {
        void *library = dlopen(LIBRARIES[i], RTLD_LAZY | RTLD_NOLOAD); // and never closed
        found = library ? next_dlsym()(library, name) : NULL;
    }
    return __extension__(PtFunction) found;
}

PtFunction pt_hook_find(const char *name) {
    pt_hook_depth++;
    bool is_egl = name[0] == 'e' || (name[2] != 'X' && pt_hook_context && pt_hook_context->is_egl);
    PtFunction found = find_exported(name);
    PtFunction lookup = found || name[0] == 'X'
                            ? NULL
                            : find_exported(is_egl ? "eglGetProcAddress" : "glXGetProcAddressARB");
    found = lookup ? ((PtFunction(*)(const char *))lookup)(name) : found;
    dlerror();
    pt_hook_depth--;
    return found;
}

static intptr_t do_nothing(void) {
    return 0;
}

PtFunction pt_hook_real(PtEntry *entry) {
    uintptr_t real = entry->real;
    if (!real) {
        real = (uintptr_t)pt_hook_find(entry->name);
        entry->real = real;
    }
    return real ? (PtFunction)real : (PtFunction)do_nothing; // NOLINT(performance-no-int-to-ptr)
}

static PtEntry *find_entry(const char *name) {
    PtEntry *entry = name[0] == 'e' || name[2] == 'X' ? pt_hook_platform_entries : pt_hook_entries;
    while (entry->name && strcmp(entry->name, name) != 0) {
        entry++;
    }
    return entry->name ? entry : NULL;
}

static bool may_be_ours(const char *name) {
    return pt_hook_depth == 0 && name &&
           (strncmp(name, "gl", 2) == 0 || strncmp(name, "egl", 3) == 0);
}

PtFunction pt_hook_substitute(const char *name, PtFunction found) {
    PtEntry *entry = found && may_be_ours(name) ? find_entry(name) : NULL;
    if (!entry) {
        return found;
    }
    // If it has found our own wrapper, there may be nothing behind that.
    if (found == entry->wrapper) {
        return find_exported(name) ? found : NULL;
    }
    entry->real = (uintptr_t)found;
    return entry->wrapper;
}

static __attribute__((noinline)) void *find_wrapper(void *library, const char *name) {
    pt_hook_depth++;
    PtFunction found = __extension__(PtFunction) next_dlsym()(library, name);
    pt_hook_depth--;
    return __extension__(void *) pt_hook_substitute(name, found);
}

// What dlsym() finds depends on who calls it. So the usual case must be compiled as a jump, which
// leaves the program as the caller; hook.mk sees to that.
PT_EXPORT void *dlsym(void *restrict handle, const char *restrict name) {
    if (handle != RTLD_NEXT && may_be_ours(name) && find_entry(name)) {
        return find_wrapper(handle, name);
    }
    return next_dlsym()(handle, name);
}
