// Runs a pass: sets its targets up, and issues its draws.
#include "gpu_gl/internal.h"

#include <string.h>

// GL takes offsets into buffers as pointers.
static const void *as_pointer(size_t offset) {
    return (const void *)offset; // NOLINT(performance-no-int-to-ptr)
}

size_t pt_gl_uniform_room(const PtGl *gl, const PtDrawCall *draw) {
    size_t alignment = (size_t)gl->uniform_alignment;
    return (draw->uniforms.size + alignment - 1) / alignment * alignment;
}

bool pt_gl_upload_uniforms(PtGl *gl, const PtDrawCall *draws, int count) {
    size_t size = 0;
    for (int i = 0; i < count; i++) {
        size += pt_gl_uniform_room(gl, &draws[i]);
    }
    char *bytes = pt_alloc(gl->backend.pool, size, 1);
    if (!bytes) {
        return false;
    }
    char *next = bytes;
    for (int i = 0; i < count; i++) {
        memcpy(next, draws[i].uniforms.start, draws[i].uniforms.size);
        next += pt_gl_uniform_room(gl, &draws[i]);
    }
    glBindBuffer(GL_UNIFORM_BUFFER, gl->uniform_buffer);
    glBufferData(GL_UNIFORM_BUFFER, (GLsizeiptr)size, bytes, GL_STREAM_DRAW);
    pt_free(bytes);
    return true;
}

void pt_gl_point_attribute(GLuint location, const PtVertexInput *input) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, input->components, GL_FLOAT, GL_FALSE, input->stride,
                          as_pointer((size_t)input->offset));
    glVertexAttribDivisor(location, input->per_instance);
}

static bool bind_attributes(PtGl *gl, const PtDrawCall *draw) {
    const PtLayout *attributes = &draw->program.interface.attributes;
    glBindVertexArray(gl->vertex_array);
    for (GLuint i = 0; i < (GLuint)attributes->count; i++) {
        if (!pt_gl_bind_vertices(gl, draw->attributes[i].buffer)) {
            return false;
        }
        pt_gl_point_attribute(i, &draw->attributes[i]);
    }
    for (GLuint i = (GLuint)attributes->count; i < PT_MAX_ATTRIBUTES; i++) {
        glDisableVertexAttribArray(i);
    }
    return pt_gl_bind_indices(gl, draw->mesh);
}

bool pt_gl_bind_draw(PtGl *gl, const PtDrawCall *draw, bool captures, size_t offset) {
    GLuint program = pt_gl_program(gl, &draw->program, captures);
    if (!program) {
        return false;
    }
    glUseProgram(program);
    if (draw->uniforms.size > 0) {
        glBindBufferRange(GL_UNIFORM_BUFFER, 0, gl->uniform_buffer, (GLintptr)offset,
                          (GLsizeiptr)pt_gl_uniform_room(gl, draw));
    }
    for (int slot = 0; slot < draw->program.interface.textures.count; slot++) {
        glActiveTexture(GL_TEXTURE0 + (GLenum)slot);
        if (!pt_gl_bind_texture(gl, draw->textures[slot].texture)) {
            return false;
        }
        pt_gl_bind_sampler(gl, slot, draw->textures[slot].sampler);
    }
    return bind_attributes(gl, draw);
}

static bool copy_target(PtGl *gl, const PtAttachment *target) {
    const PtTextureDesc *desc = &target->texture->desc;
    const PtFormatInfo *format = pt_format_info(desc->format);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, gl->read_framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, gl->copy_framebuffer);
    glDrawBuffer(format->has_depth ? GL_NONE : GL_COLOR_ATTACHMENT0);
    bool ok = pt_gl_attach(gl, GL_READ_FRAMEBUFFER, 0, target->source, target->source_layer) &&
              pt_gl_attach(gl, GL_DRAW_FRAMEBUFFER, 0, target->texture, target->layer);
    if (ok) {
        GLbitfield buffers = format->has_depth ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT;
        glBlitFramebuffer(0, 0, desc->width, desc->height, 0, 0, desc->width, desc->height,
                          buffers | (format->has_stencil ? GL_STENCIL_BUFFER_BIT : 0), GL_NEAREST);
    }
    pt_gl_detach_all(GL_READ_FRAMEBUFFER);
    pt_gl_detach_all(GL_DRAW_FRAMEBUFFER);
    return ok;
}

static void clear_target(const PtAttachment *target, int color_index) {
    const PtFormatInfo *format = pt_format_info(target->texture->desc.format);
    PtVec4 color = target->clear_color;
    if (format->has_stencil) {
        glClearBufferfi(GL_DEPTH_STENCIL, 0, 1, 0);
    } else if (format->has_depth) {
        glClearBufferfv(GL_DEPTH, 0, (const float[]){1});
    } else {
        glClearBufferfv(GL_COLOR, color_index, (const float[]){color.x, color.y, color.z, color.w});
    }
}

static bool begin_pass(PtGl *gl, const PtRenderPass *pass) {
    const PtAttachment *targets[PT_MAX_ATTACHMENTS];
    int count = pt_pass_attachments(pass, targets);
    pt_gl_allow_all_writes();
    for (int i = 0; i < count; i++) {
        if (targets[i]->load == PT_COPY && !copy_target(gl, targets[i])) {
            return false;
        }
    }

    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, gl->pass_framebuffer);
    pt_gl_detach_all(GL_DRAW_FRAMEBUFFER);
    GLenum buffers[PT_MAX_ATTACHMENTS];
    for (int i = 0; i < count; i++) {
        if (!pt_gl_attach(gl, GL_DRAW_FRAMEBUFFER, i, targets[i]->texture, targets[i]->layer)) {
            return false;
        }
        buffers[i] = i < pass->color_count ? GL_COLOR_ATTACHMENT0 + (GLenum)i : GL_NONE;
    }
    glDrawBuffers(count, buffers);
    GLenum status = glCheckFramebufferStatus(GL_DRAW_FRAMEBUFFER);
    if (status != GL_FRAMEBUFFER_COMPLETE) {
        return pt_fail(gl->backend.pool, "the GL driver cannot draw to these targets (0x%X)",
                       status);
    }
    for (int i = 0; i < count; i++) {
        if (targets[i]->load == PT_CLEAR) {
            clear_target(targets[i], i);
        }
    }
    return true;
}

bool pt_gl_run_pass(PtGl *gl, const PtRenderPass *pass) {
    if (!begin_pass(gl, pass) || !pt_gl_upload_uniforms(gl, pass->draws, pass->draw_count)) {
        return false;
    }
    size_t offset = 0;
    for (int i = 0; i < pass->draw_count; i++) {
        const PtDrawCall *draw = &pass->draws[i];
        if (!pt_gl_bind_draw(gl, draw, false, offset)) {
            return false;
        }
        pt_gl_set_draw_state(pass, draw);
        glDrawElementsInstanced(GL_TRIANGLES, draw->triangle_count * 3, GL_UNSIGNED_INT,
                                as_pointer(sizeof(uint32_t) * 3 * (size_t)draw->first_triangle),
                                draw->instance_count);
        offset += pt_gl_uniform_room(gl, draw);
    }
    return true;
}
