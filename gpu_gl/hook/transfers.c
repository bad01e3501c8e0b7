// Clears, blits, copies and mipmaps. Each becomes one step for each target that it writes.
#include "gpu_gl/hook/hook.h"

#include <string.h>

static void before_transfer(PtCall *call, PtStepKind kind, GLbitfield mask, int only_buffer) {
    PtWork *work = pt_hook_new_work(call, kind);
    if (!glIsEnabled(GL_RASTERIZER_DISCARD) || kind == PT_BLIT_STEP) {
        call->work =
            pt_hook_find_targets(work, mask, only_buffer) && work->view_count > 0 ? work : NULL;
    }
    if (call->work) {
        pt_hook_sync_targets(work);
        pt_hook_query_state(work);
    }
}

// ---- Clears

void pt_hook_before_clear(PtCall *call, GLbitfield mask, int only_buffer) {
    call->context->shared->lists_draw |= call->context->shared->is_listing;
    before_transfer(call, PT_CLEAR_STEP, mask, only_buffer);
}

void pt_hook_before_clear_buffer(PtCall *call, GLenum buffer, GLint number) {
    pt_hook_before_clear(call,
                         buffer == GL_COLOR     ? GL_COLOR_BUFFER_BIT
                         : buffer == GL_DEPTH   ? GL_DEPTH_BUFFER_BIT
                         : buffer == GL_STENCIL ? GL_STENCIL_BUFFER_BIT
                                                : GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT,
                         number);
}

void pt_hook_cleared(PtCall *call, const void *values) {
    PtWork *work = call->work;
    if (!work) {
        return;
    }
    const PtValue32 *given = values;
    bool has_both = strcmp(call->name, "glClearBufferfi") == 0;
    pt_hook_reread_targets(work);
    for (const PtView *view = work->views; view < work->views + work->view_count; view++) {
        PtValue32 *value = memset(work->step.value, 0, sizeof work->step.value);
        if (view->record.output >= 0 && given) {
            memcpy(value, given, sizeof work->step.value);
        } else if (view->record.output >= 0) {
            glGetFloatv(GL_COLOR_CLEAR_VALUE, &value->f);
            pt_hook_refuse(work, pt_format_info(view->surface->format)->is_integer
                                     ? "glClear() of an integer target, which is undefined"
                                     : NULL);
        } else {
            glGetFloatv(GL_DEPTH_CLEAR_VALUE, &value->f);
            value[0] = given && view->record.aspects & PT_VALUE_ASPECT ? given[0] : value[0];
            value[1].f =
                (float)((given ? given[has_both].i : pt_hook_integer(GL_STENCIL_CLEAR_VALUE)) &
                        0xFF);
        }
        pt_hook_log_work(work, view, 1);
    }
}

// ---- Blits and copies

static void find_source(PtWork *work, int target, GLbitfield bit) {
    PtView *source = &work->sources[target];
    *source = pt_hook_find_source(work, bit);
    if (source->surface) {
        pt_hook_sync(source->surface, work->step.is_read);
        source->record.before = work->step.is_read ? source->surface->contents : 0;
    }
}

void pt_hook_before_blit(PtCall *call, const GLuint *framebuffers, GLbitfield mask) {
    const GLint bound[] = {pt_hook_integer(GL_READ_FRAMEBUFFER_BINDING),
                           pt_hook_integer(GL_DRAW_FRAMEBUFFER_BINDING)};
    if (framebuffers) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER,
                          glIsFramebuffer(framebuffers[0]) ? framebuffers[0] : 0);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER,
                          glIsFramebuffer(framebuffers[1]) ? framebuffers[1] : 0);
    }
    before_transfer(call, PT_BLIT_STEP, mask, -1);
    for (int i = 0; call->work && i < call->work->view_count; i++) {
        const PtViewRecord *view = &call->work->views[i].record;
        find_source(call->work, i,
                    view->output >= 0                 ? GL_COLOR_BUFFER_BIT
                    : view->aspects & PT_VALUE_ASPECT ? GL_DEPTH_BUFFER_BIT
                                                      : GL_STENCIL_BUFFER_BIT);
    }
    if (framebuffers) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)bound[0]);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)bound[1]);
    }
}

static void log_blits(PtWork *work) {
    pt_hook_reread_targets(work);
    for (int i = 0; i < work->view_count; i++) {
        const PtView *source = &work->sources[i];
        pt_hook_refuse(work, source->surface ? source->surface->unsupported : NULL);
        work->step.source =
            source->surface ? pt_log(PT_VIEW_RECORD, &source->record, sizeof source->record) : 0;
        if (source->surface || work->unsupported) {
            pt_hook_log_work(work, &work->views[i], 1);
        }
    }
}

void pt_hook_blitted(PtCall *call, const GLint corners[8], GLenum filter) {
    PtWork *work = call->work;
    for (int i = 0; work && i < 8; i++) {
        int64_t value = (int64_t)corners[i] - (i & 2 ? corners[i - 2] : 0);
        pt_hook_refuse(work, value > 1 << 24 || value < -(1 << 24)
                                 ? "a blit over the limit of its size"
                                 : NULL);
        (i < 4 ? work->step.from : work->step.to)[i % 4] = (int32_t)value;
    }
    if (work) {
        work->step.is_linear = filter != GL_NEAREST;
        log_blits(work);
    }
}

static PtSurface *bound_surface(GLenum target, int level) {
    GLenum query = pt_hook_binding_query(target);
    return query ? pt_hook_surface(target, (GLuint)pt_hook_integer(query), level) : NULL;
}

// A copy is a blit with no scissor, into a texture that need not be fit to draw to. It is described
// after the call, as only then may the texture have its shape.
void pt_hook_copied(PtCall *call, GLenum target, int level, int layer, const GLint *from,
                    const GLint *to) {
    GLenum whole = pt_hook_target_of_face(target);
    if (!to) {
        pt_hook_uploaded(target, level == 0 && whole == target);
    }
    PtSurface *surface = call->context->is_compiling || !call->context->is_recent
                             ? NULL
                             : bound_surface(whole, level);
    if (!surface) {
        return;
    }
    PtWork *work = pt_hook_new_work(call, PT_BLIT_STEP);
    bool is_depth = pt_format_info(surface->format)->has_depth;
    work->step.framebuffer = surface->record.name;
    work->step.width = pt_level_size(surface->record.width, level);
    work->step.height = pt_level_size(surface->record.height, level);
    memcpy(work->step.from, from, sizeof work->step.from);
    memcpy(work->step.to, (GLint[]){to ? to[0] : 0, to ? to[1] : 0, from[2], from[3]},
           sizeof work->step.to);
    pt_hook_refuse(work, surface->unsupported);
    if (!surface->is_exact || target == GL_TEXTURE_1D_ARRAY ||
        !(surface->defined_levels >> level & 1)) {
        pt_hook_refuse(work, "a copy into a texture that could not be drawn to");
        surface->is_stale = true;
    }
    if (work->unsupported) {
        work->step.driver = pt_hook_driver();
        work->step.is_read = true;
        pt_hook_log_work(work, NULL, 0);
        return;
    }
    work->views[work->view_count++] = (PtView){
        surface,
        {surface->id, .level = level,
         .layer = whole == target ? layer : (int)(target - GL_TEXTURE_CUBE_MAP_POSITIVE_X),
         .output = -is_depth, .aspects = PT_VALUE_ASPECT | (is_depth ? PT_STENCIL_ASPECT : 0)}};
    pt_hook_sync_targets(work);
    find_source(work, 0, is_depth ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT);
    log_blits(work);
}

// ---- Mipmaps. The driver's own are kept for `verify`, and the CPU makes its own for `render`.

void pt_hook_before_mipmaps(PtCall *call, GLenum target) {
    GLint base = 0;
    glGetTexParameteriv(target, GL_TEXTURE_BASE_LEVEL, &base);
    PtSurface *surface = base == 0 && call->context->is_recent && !call->context->is_compiling
                             ? bound_surface(target, 0)
                             : NULL;
    if (surface && !surface->unsupported && surface->defined_levels & 1) {
        call->work = pt_hook_new_work(call, PT_MIPMAP_STEP);
        pt_hook_sync(surface, false);
    }
}

// They are read when a draw needs them.
void pt_hook_made_mipmaps(PtCall *call, GLenum target) {
    pt_hook_uploaded(target, false);
    if (call->work) {
        PtSurface *surface = bound_surface(target, 0);
        surface->is_stale = false;
        surface->is_unread = true;
        surface->first_frame = surface->is_drawn ? surface->first_frame : pt_hook_frame();
        surface->is_drawn = true;
        PtView view = {surface, {surface->id, .layer = PT_EVERY_LAYER}};
        pt_log_step((PtStepRecord){call->work->step.call, .targets = pt_hook_log_views(&view, 1),
                                   .kind = PT_MIPMAP_STEP});
    }
}
