// Moves a texture's slices between GL and memory.
#include "gpu_gl/internal.h"

#include <string.h>

static size_t texel_count(const PtImage *image) {
    return (size_t)image->width * (size_t)image->height;
}

static void decode(const uint8_t *texels, PtFormat kind, PtImage *image) {
    const PtFormatInfo *format = pt_format_info(kind);
    size_t channels = (size_t)image->channels;
    if (kind == PT_RGBA8 || kind == PT_R8) {
        for (size_t i = 0; i < texel_count(image) * channels; i++) {
            image->pixels[i] = pt_from_level(texels[i]);
        }
    } else if (pt_is_fast_format(kind) && !format->has_stencil) {
        memcpy(image->pixels, texels, texel_count(image) * channels * sizeof(float));
    } else {
        for (size_t i = 0; i < texel_count(image); i++) {
            float values[4];
            pt_texel_decode(format, texels + i * format->texel_bytes, values);
            memcpy(image->pixels + i * channels, values, channels * sizeof(float));
        }
    }
}

// A target of a fast format is read through a framebuffer, which takes just one layer. Others may
// not be fit to attach, and come a whole level at a time.
bool pt_gl_read(PtGl *gl, PtTexture *texture, int number, PtImage *image) {
    const PtTextureDesc *desc = &texture->desc;
    PtSlice slice = pt_slice_at(texture, number);
    if (texture->sample_count > 1) {
        return pt_gl_read_samples(gl, texture, slice, image);
    }
    if (desc->kind == PT_TEXTURE_BUFFER) {
        return pt_fail(gl->backend.pool, "cannot read the buffer texture '%s'", desc->name);
    }
    PtGlFormat format = pt_gl_format(desc->format);
    bool attaches = pt_is_fast_format(desc->format) && !desc->compressed.gl_format;
    bool is_cube = desc->kind == PT_TEXTURE_CUBE;
    size_t bytes = texel_count(image) * (size_t)pt_format_info(desc->format)->texel_bytes;
    uint8_t *texels =
        pt_alloc(gl->backend.pool, attaches || is_cube ? 1 : (size_t)texture->layer_count, bytes);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, gl->read_framebuffer);
    bool ok = texels && (attaches ? pt_gl_attach(gl, GL_READ_FRAMEBUFFER, 0, texture, slice.level,
                                                 slice.layer)
                                  : pt_gl_bind_texture(gl, texture) != 0);
    glFinish(); // a read should wait by itself, but llvmpipe's can overtake an earlier draw
    if (ok && attaches) {
        glReadPixels(0, 0, image->width, image->height, format.channels, format.type, texels);
    } else if (ok) {
        glGetTexImage(is_cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)slice.layer
                              : pt_gl_binding_of(texture),
                      slice.level, format.channels, format.type, texels);
    }
    if (ok) {
        decode(texels + (attaches || is_cube ? 0 : (size_t)slice.layer * bytes), desc->format,
               image);
    }
    pt_gl_detach_all(GL_READ_FRAMEBUFFER);
    pt_free(texels);
    return ok;
}

static void upload_slice(const PtTexture *texture, PtSlice slice, const PtImage *size,
                         const void *texels) {
    PtGlFormat format = pt_gl_format(texture->desc.format);
    GLenum binding = pt_gl_binding_of(texture);
    if (binding == GL_TEXTURE_1D) {
        glTexSubImage1D(binding, slice.level, 0, size->width, format.channels, format.type, texels);
    } else if (binding == GL_TEXTURE_2D_ARRAY || binding == GL_TEXTURE_3D) {
        glTexSubImage3D(binding, slice.level, 0, 0, slice.layer, size->width, size->height, 1,
                        format.channels, format.type, texels);
    } else {
        glTexSubImage2D(binding == GL_TEXTURE_CUBE_MAP
                            ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)slice.layer
                            : binding,
                        slice.level, 0, binding == GL_TEXTURE_1D_ARRAY ? slice.layer : 0,
                        size->width, size->height, format.channels, format.type, texels);
    }
}

bool pt_gl_write(PtGl *gl, PtTexture *texture, int number, const PtImage *image) {
    if (texture->sample_count > 1) {
        return pt_fail(gl->backend.pool, "GL cannot be given the samples of '%s': draw them",
                       texture->desc.name);
    }
    const PtFormatInfo *format = pt_format_info(texture->desc.format);
    uint8_t *texels = pt_alloc(gl->backend.pool, texel_count(image), (size_t)format->texel_bytes);
    bool ok = texels && pt_gl_bind_texture(gl, texture);
    for (size_t i = 0; ok && i < texel_count(image); i++) {
        float values[4] = {0};
        memcpy(values, image->pixels + i * image->channels,
               (size_t)image->channels * sizeof(float));
        pt_texel_encode(format, values, texels + i * format->texel_bytes);
    }
    if (ok) {
        upload_slice(texture, pt_slice_at(texture, number), image, texels);
    }
    pt_free(texels);
    return ok;
}

void pt_gl_decode_blocks(PtCompressed compressed, PtImage *image) {
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, compressed.gl_format, image->width, image->height, 0,
                           (GLsizei)compressed.blocks.size, compressed.blocks.start);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_FLOAT, image->pixels);
    glDeleteTextures(1, &name);
}
