// Multisample textures. Their samples cannot be uploaded or read back, only drawn and fetched.
#include "common/base/pool.h"
#include "gpu_gl/internal.h"

#include <string.h>

bool pt_gl_allocate_samples(PtGl *gl, const PtTexture *texture, GLuint name) {
    const PtTextureDesc *desc = &texture->desc;
    GLenum binding = pt_gl_binding_of(texture);
    GLenum internal = pt_gl_format(desc->format).internal;
    if (desc->layers > 0) {
        glTexImage3DMultisample(binding, desc->samples, internal, desc->width, desc->height,
                                desc->layers, GL_TRUE);
    } else {
        glTexImage2DMultisample(binding, desc->samples, internal, desc->width, desc->height,
                                GL_TRUE);
    }
    GLint samples = 0;
    glGetTexLevelParameteriv(binding, 0, GL_TEXTURE_SAMPLES, &samples);
    if (glGetError() != GL_NO_ERROR || samples != desc->samples) {
        return pt_fail(gl->backend.pool, "this GL driver cannot give '%s' %d samples", desc->name,
                       desc->samples);
    }
    GLint bound = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &bound);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, gl->samples_framebuffer);
    glDrawBuffer(pt_format_info(desc->format)->has_depth ? GL_NONE : GL_COLOR_ATTACHMENT0);
    pt_gl_attach_name(GL_DRAW_FRAMEBUFFER, 0, texture, name, 0, PT_GL_ALL_LAYERS);
    pt_gl_allow_all_writes();
    pt_gl_clear(desc->format, 0, (PtVec4){0});
    pt_gl_detach_all(GL_DRAW_FRAMEBUFFER);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)bound);
    return true;
}

bool pt_gl_locate_samples(PtGl *gl, PtTexture *texture, PtVec2 *positions) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, gl->copy_framebuffer);
    glDrawBuffer(GL_NONE);
    bool ok = pt_gl_attach(gl, GL_DRAW_FRAMEBUFFER, 0, texture, 0, 0);
    for (int i = 0; ok && i < texture->sample_count; i++) {
        float position[2] = {0};
        glGetMultisamplefv(GL_SAMPLE_POSITION, (GLuint)i, position);
        positions[i] = (PtVec2){position[0], position[1]};
    }
    pt_gl_detach_all(GL_DRAW_FRAMEBUFFER);
    return ok;
}

// Copies one sample of each texel into a plain target, as it is stored, and reads that.
static bool fetch_samples(PtGl *gl, PtTexture *texture, PtSlice slice, const PtImage *size,
                          float *texels) {
    PtPool *pool = gl->backend.pool;
    const PtFormatInfo *format = pt_format_info(texture->desc.format);
    bool is_array = texture->desc.layers > 0;
    PtTexture *plain = pt_texture_create(
        pool, &(PtTextureDesc){"samples", size->width, size->height, .format = PT_RGBA32UI});
    char *text = pt_format(
        pool,
        "#version 330 core\n"
        "uniform %ssampler2DMS%s source;\n"
        "out uvec4 bits;\n"
        "void main() { bits = %s(texelFetch(source, ivec%d(ivec3(gl_FragCoord.xy, %d)), %d)); }\n",
        !format->is_integer          ? ""
        : format->encoding == PT_INT ? "i"
                                     : "u",
        is_array ? "Array" : "", format->is_integer ? "uvec4" : "floatBitsToUint", 2 + is_array,
        slice.layer, slice.sample);
    glActiveTexture(GL_TEXTURE0);
    glBindFramebuffer(GL_FRAMEBUFFER, gl->copy_framebuffer);
    glDrawBuffer(GL_COLOR_ATTACHMENT0);
    bool ok = plain && pt_gl_attach(gl, GL_READ_FRAMEBUFFER, 0, plain, 0, 0) &&
              pt_gl_bind_texture(gl, texture);
    if (ok) {
        glBindSampler(0, 0);
        for (GLenum i = 0; texture->desc.swizzle[0] && i < 4; i++) {
            glTexParameteri(pt_gl_binding_of(texture), GL_TEXTURE_SWIZZLE_R + i,
                            (GLint)(GL_RED + i));
        }
        ok = pt_gl_draw_over(gl, text, size, &pt_gl_plain_state);
        glReadPixels(0, 0, size->width, size->height, GL_RGBA_INTEGER, GL_UNSIGNED_INT, texels);
        pt_gl_set_swizzle(texture);
    }
    glReadBuffer(GL_NONE);
    pt_gl_detach_all(GL_FRAMEBUFFER);
    pt_free(text);
    pt_free(plain);
    return ok;
}

static bool fetch_stencil(PtGl *gl, PtTexture *texture, PtSlice slice, const PtImage *size,
                          float *texels) {
    PtTexture *sum = pt_texture_create(
        gl->backend.pool, &(PtTextureDesc){"stencil", size->width, size->height, .format = PT_R8,
                                           .samples = texture->sample_count});
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, gl->copy_framebuffer);
    glDrawBuffer(GL_COLOR_ATTACHMENT0);
    bool ok = sum && pt_gl_attach(gl, GL_DRAW_FRAMEBUFFER, 0, sum, 0, 0) &&
              pt_gl_attach(gl, GL_DRAW_FRAMEBUFFER, 0, texture, 0, slice.layer);
    glEnable(GL_MULTISAMPLE);
    ok = ok && pt_gl_draw_stencil(gl, size);
    pt_gl_detach_all(GL_DRAW_FRAMEBUFFER);
    ok = ok && fetch_samples(gl, sum, (PtSlice){.sample = slice.sample}, size, texels);
    pt_free(sum);
    return ok;
}

bool pt_gl_read_samples(PtGl *gl, PtTexture *texture, PtSlice slice, PtImage *image) {
    const PtFormatInfo *format = pt_format_info(texture->desc.format);
    size_t count = (size_t)image->width * (size_t)image->height;
    float *texels = PT_NEW(gl->backend.pool, float, 4 * count);
    bool ok = texels && fetch_samples(gl, texture, slice, image, texels);
    for (size_t i = 0; ok && i < count; i++) {
        for (int channel = 0; format->encoding == PT_SRGB && channel < 3; channel++) {
            texels[4 * i + channel] = pt_linear_to_srgb(texels[4 * i + channel]);
        }
        pt_texel_round(format, &texels[4 * i]);
        memcpy(image->pixels + i * image->channels, &texels[4 * i],
               (size_t)image->channels * sizeof(float));
    }
    ok = ok && (!format->has_stencil || fetch_stencil(gl, texture, slice, image, texels));
    for (size_t i = 0; ok && format->has_stencil && i < count; i++) {
        image->pixels[2 * i + 1] = (float)pt_to_level(texels[4 * i]);
    }
    pt_free(texels);
    return ok;
}
