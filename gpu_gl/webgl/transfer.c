// WebGL reads back only colours, and only as four bytes or four floats. A depth or a stencil is
// first drawn into a colour target.
#include "common/base/pool.h"
#include "gpu_gl/webgl/webgl.h"

// Fills `count` of the image's channels, from `first` on.
static bool read_colors(PtGl *gl, PtTexture *texture, PtSlice slice, PtImage *image, int first,
                        int count) {
    bool has_bytes = pt_format_info(texture->desc.format)->is_8_bit;
    size_t texel_count = (size_t)image->width * (size_t)image->height;
    void *texels = pt_alloc(gl->backend.pool, 4 * texel_count, has_bytes ? 1 : sizeof(float));
    glBindFramebuffer(GL_READ_FRAMEBUFFER, gl->read_framebuffer);
    bool ok = texels && pt_gl_attach(gl, GL_READ_FRAMEBUFFER, 0, texture, slice.level, slice.layer);
    if (ok) {
        glReadPixels(0, 0, image->width, image->height, GL_RGBA,
                     has_bytes ? GL_UNSIGNED_BYTE : GL_FLOAT, texels);
    }
    for (int channel = 0; ok && channel < count; channel++) {
        float *values = image->pixels + first + channel;
        for (size_t i = 0; i < texel_count; i++) {
            values[i * image->channels] = has_bytes
                                              ? pt_from_level(((uint8_t *)texels)[4 * i + channel])
                                              : ((float *)texels)[4 * i + channel];
        }
    }
    pt_gl_detach_all(GL_READ_FRAMEBUFFER);
    pt_free(texels);
    return ok;
}

static PtTexture *attach_copy(PtGl *gl, const PtImage *size, PtFormat format) {
    PtTexture *copy = pt_texture_create(
        gl->backend.pool, &(PtTextureDesc){"copy", size->width, size->height, .format = format});
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, gl->copy_framebuffer);
    glDrawBuffer(GL_COLOR_ATTACHMENT0);
    if (copy && !pt_gl_attach(gl, GL_DRAW_FRAMEBUFFER, 0, copy, 0, 0)) {
        pt_free(copy);
        return NULL;
    }
    return copy;
}

static bool read_depth(PtGl *gl, PtTexture *texture, PtSlice slice, PtImage *image) {
    bool is_array = texture->desc.layers > 0;
    char *text = pt_format(
        gl->backend.pool,
        "#version 330 core\n"
        "uniform sampler2D%s source;\n"
        "out vec4 depth;\n"
        "void main() { depth = texelFetch(source, ivec%d(ivec3(gl_FragCoord.xy, %d)), %d); }\n",
        is_array ? "Array" : "", 2 + is_array, slice.layer, slice.level);
    PtTexture *copy = attach_copy(gl, image, PT_R32F);
    PtTextureBinding binding = {texture, .sampler = &(PtSamplerDesc){.filter = PT_NEAREST}};
    bool ok = copy && pt_gl_bind_unit(gl, 0, &binding) &&
              pt_gl_draw_over(gl, text, image, &pt_gl_plain_state);
    pt_gl_detach_all(GL_DRAW_FRAMEBUFFER);
    ok = ok && read_colors(gl, copy, (PtSlice){0}, image, 0, 1);
    pt_free(copy);
    pt_free(text);
    return ok;
}

static bool read_stencil(PtGl *gl, PtTexture *texture, PtSlice slice, PtImage *image) {
    PtTexture *copy = attach_copy(gl, image, PT_R8);
    bool ok = copy && pt_gl_attach(gl, GL_DRAW_FRAMEBUFFER, 0, texture, slice.level, slice.layer) &&
              pt_gl_draw_stencil(gl, image);
    pt_gl_detach_all(GL_DRAW_FRAMEBUFFER);
    ok = ok && read_colors(gl, copy, (PtSlice){0}, image, 1, 1);
    for (size_t i = 0; ok && i < (size_t)image->width * (size_t)image->height; i++) {
        image->pixels[2 * i + 1] = (float)pt_to_level(image->pixels[2 * i + 1]);
    }
    pt_free(copy);
    return ok;
}

bool pt_gl_read(PtGl *gl, PtTexture *texture, int number, PtImage *image) {
    const PtFormatInfo *format = pt_format_info(texture->desc.format);
    PtSlice slice = pt_slice_at(texture, number);
    if (texture->sample_count > 1) {
        return pt_gl_read_samples(gl, texture, slice, image);
    }
    if (!format->has_depth) {
        return read_colors(gl, texture, slice, image, 0, image->channels);
    }
    return read_depth(gl, texture, slice, image) &&
           (!format->has_stencil || read_stencil(gl, texture, slice, image));
}

bool pt_gl_write(PtGl *gl, PtTexture *texture, int number, const PtImage *image) {
    (void)number, (void)image;
    return pt_fail(gl->backend.pool, "in a browser, '%s' can only be drawn to", texture->desc.name);
}
