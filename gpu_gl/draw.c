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

void pt_gl_point_attribute(GLint location, const PtVertexInput *input) {
    static const GLenum TYPES[] = {GL_FLOAT,
                                   GL_HALF_FLOAT,
                                   GL_BYTE,
                                   GL_UNSIGNED_BYTE,
                                   GL_SHORT,
                                   GL_UNSIGNED_SHORT,
                                   GL_INT,
                                   GL_UNSIGNED_INT,
                                   GL_INT_2_10_10_10_REV,
                                   GL_UNSIGNED_INT_2_10_10_10_REV};
    PtVertexFormat format = input->format;
    const void *offset = as_pointer((size_t)input->offset);
    if (location < 0) {
        return;
    }
    glEnableVertexAttribArray((GLuint)location);
    if (input->as_integers) {
        glVertexAttribIPointer((GLuint)location, format.count, TYPES[format.type], input->stride,
                               offset);
    } else {
        glVertexAttribPointer((GLuint)location, format.is_bgra ? GL_BGRA : format.count,
                              TYPES[format.type], format.is_normalized, input->stride, offset);
    }
    glVertexAttribDivisor((GLuint)location, input->per_instance);
}

void pt_gl_disable_attributes(PtGl *gl) {
    glBindVertexArray(gl->vertex_array);
    for (GLuint i = 0; i < PT_MAX_ATTRIBUTES; i++) {
        glDisableVertexAttribArray(i);
    }
}

static bool bind_attributes(PtGl *gl, const PtGlProgram *program, const PtDrawCall *draw) {
    pt_gl_disable_attributes(gl);
    for (int i = 0; i < draw->program.interface.attributes.count; i++) {
        if (!pt_gl_bind_vertices(gl, draw->attributes[i].buffer)) {
            return false;
        }
        pt_gl_point_attribute(program->attributes[i], &draw->attributes[i]);
    }
    return pt_gl_bind_indices(gl, draw->mesh);
}

bool pt_gl_bind_draw(PtGl *gl, const PtDrawCall *draw, bool captures, size_t offset) {
    const PtGlProgram *program = pt_gl_program(gl, &draw->program, captures);
    if (!program) {
        return false;
    }
    glUseProgram(program->name);
    if (draw->program.glsl) {
        pt_gl_set_reflected_uniforms(gl, program, draw, offset);
    } else if (draw->uniforms.size > 0) {
        glBindBufferRange(GL_UNIFORM_BUFFER, 0, gl->uniform_buffer, (GLintptr)offset,
                          (GLsizeiptr)pt_gl_uniform_room(gl, draw));
    }
    for (int slot = 0; slot < draw->program.interface.textures.count; slot++) {
        if (!pt_gl_bind_unit(gl, slot, &draw->textures[slot])) {
            return false;
        }
    }
    return bind_attributes(gl, program, draw);
}

static bool is_srgb(const PtTexture *texture) {
    return texture && pt_format_info(texture->desc.format)->encoding == PT_SRGB;
}

static bool blit(PtGl *gl, const PtBlit *blit, const PtAttachment *target) {
    const PtFormatInfo *format = pt_format_info(target->texture->desc.format);
    pt_gl_set_enabled(GL_FRAMEBUFFER_SRGB, is_srgb(blit->source) || is_srgb(target->texture));
    glBindFramebuffer(GL_READ_FRAMEBUFFER, gl->read_framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, gl->copy_framebuffer);
    glDrawBuffer(format->has_depth ? GL_NONE : GL_COLOR_ATTACHMENT0);
    bool ok =
        pt_gl_attach(gl, GL_READ_FRAMEBUFFER, 0, blit->source, blit->level, blit->layer) &&
        pt_gl_attach(gl, GL_DRAW_FRAMEBUFFER, 0, target->texture, target->level, target->layer);
    if (ok) {
        PtRect from = blit->from;
        PtRect to = blit->to;
        GLbitfield buffers = format->has_depth ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT;
        glBlitFramebuffer(from.x, from.y, from.x + from.width, from.y + from.height, to.x, to.y,
                          to.x + to.width, to.y + to.height,
                          buffers | (format->has_stencil ? GL_STENCIL_BUFFER_BIT : 0),
                          blit->is_linear ? GL_LINEAR : GL_NEAREST);
    }
    pt_gl_detach_all(GL_READ_FRAMEBUFFER);
    pt_gl_detach_all(GL_DRAW_FRAMEBUFFER);
    return ok;
}

void pt_gl_clear(PtFormat kind, int color_index, PtVec4 color) {
    const PtFormatInfo *format = pt_format_info(kind);
    float values[4] = {color.x, color.y, color.z, color.w};
    if (format->has_stencil) {
        glClearBufferfi(GL_DEPTH_STENCIL, 0, 1, 0);
    } else if (format->has_depth) {
        glClearBufferfv(GL_DEPTH, 0, (const float[]){1});
    } else if (!format->is_integer) {
        glClearBufferfv(GL_COLOR, color_index, values);
    } else {
        GLuint integers[4];
        pt_texel_of_color(format, color, values);
        memcpy(integers, values, sizeof integers);
        format->encoding == PT_INT ? glClearBufferiv(GL_COLOR, color_index, (GLint *)integers)
                                   : glClearBufferuiv(GL_COLOR, color_index, integers);
    }
}

static void set_pass_state(const PtRenderPass *pass) {
    bool has_srgb = false;
    for (int i = 0; i < pass->color_count; i++) {
        has_srgb |= is_srgb(pass->color[i].texture);
    }
    pt_gl_set_enabled(GL_FRAMEBUFFER_SRGB, has_srgb);
    pt_gl_set_enabled(GL_MULTISAMPLE, pass->sample_count > 1);
}

static bool begin_pass(PtGl *gl, const PtRenderPass *pass) {
    const PtAttachment *targets[PT_MAX_ATTACHMENTS];
    int count = pt_pass_attachments(pass, targets);
    pt_gl_allow_all_writes();
    for (int i = 0; i < count; i++) {
        PtRect whole = {0, 0, pass->width, pass->height};
        if (targets[i]->load == PT_COPY &&
            !blit(
                gl,
                &(PtBlit){targets[i]->source, targets[i]->source_layer, .from = whole, .to = whole},
                targets[i])) {
            return false;
        }
    }

    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, gl->pass_framebuffer);
    pt_gl_detach_all(GL_DRAW_FRAMEBUFFER);
    GLenum buffers[PT_MAX_ATTACHMENTS];
    for (int i = 0; i < count; i++) {
        if (!pt_gl_attach(gl, GL_DRAW_FRAMEBUFFER, i, targets[i]->texture, targets[i]->level,
                          targets[i]->all_layers ? PT_GL_ALL_LAYERS : targets[i]->layer)) {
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
    set_pass_state(pass);
    for (int i = 0; i < count; i++) {
        if (targets[i]->load == PT_CLEAR) {
            pt_gl_clear(targets[i]->texture->desc.format, i, targets[i]->clear_color);
        }
    }
    bool ok = !pass->blit.source || blit(gl, &pass->blit, targets[0]);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, gl->pass_framebuffer);
    set_pass_state(pass);
    return ok;
}

static void issue(const PtDrawCall *draw) {
    static const GLenum MODES[] = {GL_TRIANGLES,
                                   GL_TRIANGLE_STRIP,
                                   GL_TRIANGLE_FAN,
                                   GL_POINTS,
                                   GL_LINES,
                                   GL_LINE_STRIP,
                                   GL_LINE_LOOP,
                                   GL_LINES_ADJACENCY,
                                   GL_LINE_STRIP_ADJACENCY,
                                   GL_TRIANGLES_ADJACENCY,
                                   GL_TRIANGLE_STRIP_ADJACENCY};
    pt_gl_set_enabled(GL_PRIMITIVE_RESTART, draw->mesh->has_restarts);
    glPrimitiveRestartIndex(PT_RESTART);
    if (pt_is_indexed(draw)) {
        glDrawElementsInstanced(MODES[draw->primitive], draw->index_count, GL_UNSIGNED_INT,
                                as_pointer(sizeof(uint32_t) * (size_t)draw->first_index),
                                draw->instance_count);
    } else {
        glDrawArraysInstanced(MODES[draw->primitive], draw->first_index, draw->index_count,
                              draw->instance_count);
    }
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
        issue(draw);
        offset += pt_gl_uniform_room(gl, draw);
    }
    for (int i = 0; i < pass->color_count; i++) {
        if (pass->color[i].makes_mipmaps && pt_gl_bind_texture(gl, pass->color[i].texture)) {
            glGenerateMipmap(pt_gl_binding_of(pass->color[i].texture));
        }
    }
    return true;
}
