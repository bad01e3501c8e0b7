// A draw, from before the call to after it.
#include "gpu_gl/hook/hook.h"

// Textures come before the call, as it may draw to one of them. All else comes after, when the
// driver has found the arguments valid.
void pt_hook_before_draw(PtCall *call) {
    PtShared *shared = call->context->shared;
    shared->lists_draw |= shared->is_listing;
    PtWork *work = pt_hook_new_work(call, PT_DRAW_STEP);
    GLbitfield mask = GL_COLOR_BUFFER_BIT | (glIsEnabled(GL_DEPTH_TEST) ? GL_DEPTH_BUFFER_BIT : 0) |
                      (glIsEnabled(GL_STENCIL_TEST) ? GL_STENCIL_BUFFER_BIT : 0);
    if (!pt_hook_find_targets(work, mask, -1)) {
        return;
    }
    pt_hook_sync_targets(work);
    pt_hook_query_state(work);
    pt_hook_find_program(work);
    if (!work->unsupported) {
        work->step.units = pt_hook_log_units(work);
        work->step.uniforms = pt_hook_log_uniforms(work);
    }
    call->work = work;
}

void pt_hook_finish_draw(PtWork *work, GLenum mode) {
    work->step.primitive = pt_hook_choice(PT_SETTING_PRIMITIVE, mode);
    if (work->step.primitive < 0) {
        work->step.primitive = 0;
        pt_hook_refuse(work, "tessellation");
    }
    if (!work->unsupported) {
        pt_hook_check_features(work, mode);
    }
    pt_hook_reread_targets(work);
    pt_hook_log_work(work, work->views, work->view_count);
    // A shader that we cannot run may have stored to an image.
    if (work->program && work->program->unsupported) {
        pt_hook_mark_all_stale();
    }
}

void pt_hook_drawn(PtCall *call, const PtGlDraw *draw) {
    if (call->work && !call->work->unsupported) {
        pt_hook_log_vertices(call->work, draw);
    }
    if (call->work) {
        pt_hook_finish_draw(call->work, draw->mode);
    }
}

void pt_hook_unsupported(PtCall *call, const char *feature) {
    if (call->work) {
        call->work->unsupported = feature;
        pt_hook_finish_draw(call->work, GL_TRIANGLES);
        pt_hook_mark_all_stale();
    }
}

void pt_hook_changed_anything(PtCall *call, const char *feature) {
    pt_hook_mark_all_stale();
    if (feature) {
        PtWork *work = pt_hook_new_work(call, PT_UNSUPPORTED_STEP);
        work->unsupported = feature;
        work->step.driver = pt_hook_driver();
        work->step.is_read = true;
        pt_hook_log_work(work, NULL, 0);
    }
}

void pt_hook_note_list(bool is_open) {
    pt_hook_context->shared->is_listing = is_open;
}

// Lists that only set state need no following, as each draw asks for that.
void pt_hook_before_lists(PtCall *call) {
    pt_hook_mark_all_stale();
    if (call->context->shared->lists_draw) {
        pt_hook_before_draw(call);
    }
}

void pt_hook_begin_condition(GLuint query, GLenum mode) {
    GLuint samples = 1;
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &samples);
    pt_hook_context->is_skipping = (samples == 0) != (mode >= GL_QUERY_WAIT_INVERTED);
}
