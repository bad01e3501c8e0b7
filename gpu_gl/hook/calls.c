// What every wrapper does. The driver's errors are taken after each call, so that they can be named
// and kept apart from ours, and are handed to the program when it asks.
#include "gpu_gl/hook/hook.h"

#include <stdlib.h>
#include <string.h>

_Thread_local int pt_hook_depth;

static GLenum take_error(void) {
    static PtEntry real = {.name = "glGetError"};
    return ((PFNGLGETERRORPROC)pt_hook_real(&real))();
}

bool pt_hook_failed(void) {
    int count = 0;
    while (count < 8 && take_error() != GL_NO_ERROR) { // a lost context never runs out of them
        count++;
    }
    return count > 0;
}

GLenum glGetError(void) {
    PtContext *context = pt_hook_depth == 0 ? pt_hook_context : NULL;
    GLenum error = context && !context->immediate ? context->error : GL_NO_ERROR;
    if (error) {
        context->error = GL_NO_ERROR;
    }
    return error ? error : take_error();
}

// A binary has no source to run. A driver may refuse any, and the program must then compile its
// GLSL.
void glProgramBinary(GLuint program, GLenum format, const void *binary, GLsizei length) {
    static PtEntry real = {.name = "glProgramBinary"};
    static const char NOTHING[64];
    bool is_on = pt_hook_is_on();
    ((PFNGLPROGRAMBINARYPROC)pt_hook_real(&real))(program, format, is_on ? NOTHING : binary,
                                                  is_on ? (GLsizei)sizeof NOTHING : length);
}

void glProgramBinaryOES(GLuint program, GLenum format, const void *binary, GLint length) {
    glProgramBinary(program, format, binary, length);
}

GLint pt_hook_integer(GLenum name) {
    GLint values[4] = {0};
    glGetIntegerv(name, values);
    return values[0];
}

const char *pt_hook_label(GLenum type, GLuint name, const char *kind) {
    char label[128] = "";
    glGetObjectLabel(type, name, sizeof label, NULL, label);
    return *label ? PT_HOOK_FORMAT(pt_hook_scratch(), "%s", label)
                  : PT_HOOK_FORMAT(pt_hook_scratch(), "%s %u", kind, name);
}

void pt_hook_push_group(const char *label, GLsizei length) {
    PtContext *context = pt_hook_context;
    if (context->group_count < PT_MOST_GROUPS) {
        const char *outer =
            context->group_count > 0 ? context->groups[context->group_count - 1] : "";
        context->groups[context->group_count] =
            PT_HOOK_FORMAT(pt_hook_pool(), "%s%s%.*s", outer, *outer ? "/" : "",
                           length < 0 || length > 128 ? 128 : length, label ? label : "");
    }
    context->group_count++;
}

void pt_hook_pop_group(void) {
    PtContext *context = pt_hook_context;
    if (context->group_count > 0 && --context->group_count < PT_MOST_GROUPS) {
        pt_free(context->groups[context->group_count]);
    }
}

static void learn_about(PtContext *context) {
    const char *version = (const char *)glGetString(GL_VERSION);
    version = version ? version : "";
    char *rest = NULL;
    long major = strtol(version + strcspn(version, "0123456789"), &rest, 10);
    long number = 10 * major + (*rest ? strtol(rest + 1, NULL, 10) : 0);
    context->is_known = true;
    context->is_es = strstr(version, "OpenGL ES") != NULL;
    context->is_recent = number >= (context->is_es ? 31 : 33);
    glIsEnabled(GL_LIGHTING);
    context->is_compatible = !pt_hook_failed() && !context->is_es;
}

PtFunction pt_hook_enter(PtCall *call, int entry) {
    *call = (PtCall){pt_hook_entries[entry].name,
                     .context = pt_hook_depth == 0 ? pt_hook_context : NULL};
    pt_hook_depth++;
    return pt_hook_real(&pt_hook_entries[entry]);
}

// Our queries raise errors in a context that lacks what they ask for. The program must not hear of
// them.
static void begin_own_work(PtCall *call) {
    call->is_paused = false;
    call->debugs = glIsEnabled(GL_DEBUG_OUTPUT);
    if (call->debugs) {
        glDisable(GL_DEBUG_OUTPUT);
    }
    pt_hook_failed();
}

static void end_own_work(PtCall *call) {
    call->is_paused = true;
    if (call->debugs) {
        glEnable(GL_DEBUG_OUTPUT);
    }
    pt_hook_failed();
}

// Returns whether the program's call has raised none.
static bool keep_error(PtCall *call) {
    static const char *const NAMES[] = {"INVALID_ENUM",
                                        "INVALID_VALUE",
                                        "INVALID_OPERATION",
                                        "STACK_OVERFLOW",
                                        "STACK_UNDERFLOW",
                                        "OUT_OF_MEMORY",
                                        "INVALID_FRAMEBUFFER_OPERATION",
                                        "CONTEXT_LOST"};
    GLenum error = take_error();
    if (error == GL_NO_ERROR) {
        return true;
    }
    call->context->error = call->context->error ? call->context->error : error;
    if (!call->is_followed) {
        pt_hook_lock();
    }
    pt_log_note("%s raised GL_%s", call->name, NAMES[(error - GL_INVALID_ENUM) % PT_COUNT(NAMES)]);
    if (!call->is_followed) {
        pt_hook_unlock();
    }
    return false;
}

// Between glBegin() and glEnd(), even glGetError() is an error.
bool pt_hook_follow(PtCall *call) {
    bool is_end = call->context && strcmp(call->name, "glEnd") == 0;
    if (!call->context || (call->context->immediate && !is_end)) {
        return false;
    }
    pt_hook_lock();
    call->is_followed = call->is_paused = true;
    if (call->context->immediate) {
        return false;
    }
    keep_error(&(PtCall){"an earlier call", call->context, .is_followed = true});
    begin_own_work(call);
    if (!call->context->is_known) {
        learn_about(call->context);
    }
    return true;
}

void pt_hook_pause(PtCall *call) {
    end_own_work(call);
}

bool pt_hook_resume(PtCall *call) {
    bool ok = call->is_followed && keep_error(call);
    if (call->is_followed && !ok && call->context->immediate) {
        pt_free(call->context->immediate);
        call->context->immediate = NULL;
    }
    if (ok) {
        begin_own_work(call);
    }
    return ok;
}

void pt_hook_leave(PtCall *call) {
    if (call->context && call->context->immediate) {
        if (!call->is_attribute && !call->is_followed) {
            pt_hook_spoil_primitive(call->name);
        }
    } else if (call->is_followed && !call->is_paused) {
        end_own_work(call);
    } else if (call->context) {
        keep_error(call);
    }
    if (call->is_followed) {
        pt_hook_unlock();
    }
    pt_hook_depth--;
}
