// Finds what a step draws to, and reads it before and after.
//
// On the way to a later frame most of that would be wasted. So steps are read back in the last two
// frames, and where a target is new, as a table that is baked at the start is. Others are only
// described, and those that draw to the window not even that.
#include "common/maths/glsl.h"
#include "gpu_gl/hook/hook.h"

#include <string.h>

enum { READ_FRAMES = 2 };

static bool has_read_window; // into a texture, where it may last

void pt_hook_refuse(PtWork *work, const char *feature) {
    work->unsupported = work->unsupported ? work->unsupported : feature;
}

PtWork *pt_hook_new_work(const PtCall *call, PtStepKind kind) {
    const PtContext *context = call->context;
    PtWork *work = PT_HOOK_NEW(pt_hook_scratch(), PtWork, 1);
    work->step.kind = kind;
    work->step.call = pt_log_text(call->name);
    if (context->group_count > 0) {
        work->step.group =
            pt_log_text(context->groups[min(context->group_count, (int)PT_MOST_GROUPS) - 1]);
    }
    if (!context->is_recent) {
        pt_hook_refuse(work,
                       "a context older than OpenGL 3.3 or ES 3.1, whose targets cannot be read");
    }
    return work;
}

static GLint parameter(GLenum binding, GLenum point, GLenum name) {
    GLint value = 0;
    glGetFramebufferAttachmentParameteriv(binding, point, name, &value);
    return value;
}

static PtView find_in_window(GLenum binding, GLenum point) {
    uintptr_t window = pt_hook_window().handle;
    bool is_depth = point == GL_DEPTH_ATTACHMENT, is_stencil = point == GL_STENCIL_ATTACHMENT;
    bool is_front = !pt_hook_context->is_es && point != GL_BACK && point != GL_BACK_LEFT &&
                    point != GL_FRONT_AND_BACK;
    bool is_there = window && point != GL_NONE &&
                    (!(is_depth || is_stencil) ||
                     parameter(binding, is_depth ? GL_DEPTH : GL_STENCIL,
                               is_depth ? GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE
                                        : GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE) > 0);
    return (PtView){.surface = is_there ? pt_hook_surface(is_depth || is_stencil ? GL_DEPTH
                                                          : is_front             ? GL_FRONT
                                                                                 : GL_BACK,
                                                          window, 0)
                                        : NULL};
}

static PtView find_attached(GLenum binding, GLenum point) {
    GLint type = point == GL_NONE
                     ? GL_NONE
                     : parameter(binding, point, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE);
    PtView view = {0};
    if (type == GL_TEXTURE) {
        GLint face = parameter(binding, point, GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE);
        view.record.level = parameter(binding, point, GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL);
        view.record.layer =
            parameter(binding, point, GL_FRAMEBUFFER_ATTACHMENT_LAYERED) ? PT_EVERY_LAYER
            : face ? face - GL_TEXTURE_CUBE_MAP_POSITIVE_X
                   : parameter(binding, point, GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER);
    }
    if (type != GL_NONE) {
        GLuint name = (GLuint)parameter(binding, point, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME);
        view.surface =
            pt_hook_surface(type == GL_TEXTURE ? 0 : GL_RENDERBUFFER, name, view.record.level);
    }
    return view;
}

static PtView find_view(PtWork *work, GLenum binding, GLenum point) {
    GLint framebuffer = pt_hook_integer(
        binding == GL_READ_FRAMEBUFFER ? GL_READ_FRAMEBUFFER_BINDING : GL_DRAW_FRAMEBUFFER_BINDING);
    PtView view = (framebuffer ? find_attached : find_in_window)(binding, point);
    const PtSurface *surface = view.surface;
    if (surface && (surface->unsupported || !(surface->defined_levels >> view.record.level & 1))) {
        pt_hook_refuse(work, surface->unsupported ? surface->unsupported
                                                  : "drawing to a cube that lacks some faces");
        return (PtView){0};
    }
    if (surface && !surface->is_exact) {
        pt_hook_refuse(work, PT_HOOK_FORMAT(pt_hook_scratch(), "drawing to the format 0x%04X",
                                            surface->internal_format));
    }
    view.record.surface = surface ? surface->id : 0;
    view.record.output = -1;
    view.record.aspects = point == GL_STENCIL_ATTACHMENT ? PT_STENCIL_ASPECT : PT_VALUE_ASPECT;
    return view;
}

static void add_view(PtWork *work, GLenum point, int output) {
    PtView view = find_view(work, GL_DRAW_FRAMEBUFFER, point);
    PtView *last = work->view_count > 0 ? &work->views[work->view_count - 1] : NULL;
    if (view.surface && last && last->surface == view.surface && output < 0) {
        last->record.aspects |= view.record.aspects;
    } else if (view.surface) {
        int width = pt_level_size(view.surface->record.width, view.record.level);
        int height = pt_level_size(view.surface->record.height, view.record.level);
        work->step.width = last ? min(work->step.width, width) : width;
        work->step.height = last ? min(work->step.height, height) : height;
        view.record.output = output;
        work->views[work->view_count++] = view;
    }
}

static bool is_complete(const char *name) {
    static const struct {
        GLenum status;
        const char *cause;
    } CAUSES[] = {
        {GL_FRAMEBUFFER_UNDEFINED, "the context has no window, so bind a framebuffer of your own"},
        {GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT,
         "an attachment has no storage, or a format that does not suit its place"},
        {GL_FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT, "nothing is attached to it"},
        {GL_FRAMEBUFFER_INCOMPLETE_DRAW_BUFFER, "a draw buffer names an attachment that it lacks"},
        {GL_FRAMEBUFFER_INCOMPLETE_READ_BUFFER,
         "its read buffer names an attachment that it lacks"},
        {GL_FRAMEBUFFER_INCOMPLETE_MULTISAMPLE, "its attachments differ in their samples"},
        {GL_FRAMEBUFFER_INCOMPLETE_LAYER_TARGETS, "only some of its attachments are layered"},
        {GL_FRAMEBUFFER_INCOMPLETE_DIMENSIONS, "its attachments differ in size"}};
    GLenum status = glCheckFramebufferStatus(GL_DRAW_FRAMEBUFFER);
    const char *cause = "the driver cannot draw to that mix of formats";
    for (int i = 0; i < PT_COUNT(CAUSES); i++) {
        cause = CAUSES[i].status == status ? CAUSES[i].cause : cause;
    }
    if (status != GL_FRAMEBUFFER_COMPLETE) {
        pt_log_note("The framebuffer is incomplete, so nothing is drawn to '%s': %s", name, cause);
    }
    return status == GL_FRAMEBUFFER_COMPLETE;
}

bool pt_hook_find_targets(PtWork *work, GLbitfield mask, int only_buffer) {
    const PtContext *context = pt_hook_context;
    GLuint framebuffer = (GLuint)pt_hook_integer(GL_DRAW_FRAMEBUFFER_BINDING);
    bool is_wasted = !framebuffer && pt_hook_frames_left() >= READ_FRAMES && !has_read_window;
    if (context->is_compiling || context->is_skipping || is_wasted) {
        return false;
    }
    const char *name =
        framebuffer ? pt_hook_label(GL_FRAMEBUFFER, framebuffer, "framebuffer") : "window";
    work->step.framebuffer = pt_log_text(name);
    if (!context->is_recent || !is_complete(name)) {
        return !context->is_recent;
    }
    for (int i = 0; mask & GL_COLOR_BUFFER_BIT && i < PT_MAX_COLOR_TARGETS; i++) {
        GLenum point = (GLenum)pt_hook_integer(GL_DRAW_BUFFER0 + (GLenum)i);
        if (point != GL_NONE && (only_buffer < 0 || only_buffer == i)) {
            add_view(work, point, i);
        }
    }
    if (mask & GL_DEPTH_BUFFER_BIT) {
        add_view(work, GL_DEPTH_ATTACHMENT, -1);
    }
    if (mask & GL_STENCIL_BUFFER_BIT) {
        add_view(work, GL_STENCIL_ATTACHMENT, -1);
    }
    return true;
}

PtView pt_hook_find_source(PtWork *work, GLbitfield bit) {
    PtView view = find_view(work, GL_READ_FRAMEBUFFER,
                            bit == GL_COLOR_BUFFER_BIT   ? (GLenum)pt_hook_integer(GL_READ_BUFFER)
                            : bit == GL_DEPTH_BUFFER_BIT ? GL_DEPTH_ATTACHMENT
                                                         : GL_STENCIL_ATTACHMENT);
    has_read_window |= view.surface && pt_is_window(view.surface);
    return view;
}

void pt_hook_sync_targets(PtWork *work) {
    work->step.is_read = pt_hook_frames_left() < READ_FRAMES;
    for (PtView *view = work->views; view < work->views + work->view_count; view++) {
        PtSurface *surface = view->surface;
        surface->first_frame = surface->is_drawn ? surface->first_frame : pt_hook_frame();
        work->step.is_read |= surface->first_frame == pt_hook_frame() && !pt_is_window(surface);
    }
    for (PtView *view = work->views; view < work->views + work->view_count; view++) {
        pt_hook_sync(view->surface, work->step.is_read);
        view->record.before = work->step.is_read ? view->surface->contents : 0;
    }
    work->step.driver = pt_hook_driver();
}

void pt_hook_reread_targets(PtWork *work) {
    for (PtView *view = work->views; view < work->views + work->view_count; view++) {
        view->surface->is_drawn = true;
        view->surface->is_unread |= !work->step.is_read;
        if (work->step.is_read) {
            pt_hook_reread(view->surface, view->record.level, view->record.layer);
        }
    }
    for (PtView *view = work->views; view < work->views + work->view_count; view++) {
        view->record.after = work->step.is_read ? view->surface->contents : 0;
        pt_hook_refuse(work, view->surface->unsupported);
    }
}

PtId pt_hook_log_views(const PtView *views, int count) {
    PtId ids[PT_MAX_COLOR_TARGETS + 2];
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (!views[i].surface->unsupported) {
            ids[kept++] = pt_log(PT_VIEW_RECORD, &views[i].record, sizeof views[i].record);
        }
    }
    return pt_log_list(ids, kept);
}

void pt_hook_log_work(const PtWork *work, const PtView *views, int count) {
    PtStepRecord step = work->step;
    step.targets = pt_hook_log_views(views, count);
    step.state = pt_log(PT_STATE_RECORD, &work->state, sizeof work->state);
    if (work->unsupported) {
        step.kind = PT_UNSUPPORTED_STEP;
        step.message = pt_log_text(work->unsupported);
        step.uniforms = step.units = step.arrays = step.indices = step.source = 0;
    }
    pt_log_step(step);
}
