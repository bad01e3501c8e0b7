// Reads texels and buffers in the program's own context, and leaves that as it was.
#include "gpu_gl/formats.h"
#include "gpu_gl/hook/hook.h"

#include <string.h>

// Each is 0 for tight rows, but for the first.
static const GLenum PACKING[] = {GL_PACK_ALIGNMENT,  GL_PACK_ROW_LENGTH,   GL_PACK_SKIP_PIXELS,
                                 GL_PACK_SKIP_ROWS,  GL_PACK_IMAGE_HEIGHT, GL_PACK_SKIP_IMAGES,
                                 GL_PACK_SWAP_BYTES, GL_PACK_INVERT_MESA};

typedef struct {
    GLint packing[PT_COUNT(PACKING)];
    GLint buffer, framebuffer, clamping;
} Saved;

static void reset_pixel_transfer(void) {
    static const GLenum SCALES[] = {GL_RED_SCALE, GL_GREEN_SCALE, GL_BLUE_SCALE, GL_ALPHA_SCALE,
                                    GL_DEPTH_SCALE};
    static const GLenum OTHERS[] = {GL_MAP_COLOR, GL_MAP_STENCIL, GL_INDEX_SHIFT, GL_INDEX_OFFSET};
    glPushAttrib(GL_PIXEL_MODE_BIT);
    for (int i = 0; i < PT_COUNT(SCALES); i++) {
        glPixelTransferf(SCALES[i], 1);
        glPixelTransferf(SCALES[i] + 1, 0); // its bias
        glPixelTransferi(OTHERS[i % PT_COUNT(OTHERS)], 0);
    }
}

static Saved save(void) {
    Saved saved = {.buffer = pt_hook_integer(GL_PIXEL_PACK_BUFFER_BINDING),
                   .framebuffer = pt_hook_integer(GL_READ_FRAMEBUFFER_BINDING),
                   .clamping = pt_hook_integer(GL_CLAMP_READ_COLOR)};
    for (int i = 0; i < PT_COUNT(PACKING); i++) {
        saved.packing[i] = pt_hook_integer(PACKING[i]);
        glPixelStorei(PACKING[i], i == 0);
    }
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    glClampColor(GL_CLAMP_READ_COLOR, GL_FALSE);
    if (pt_hook_context->transfers_pixels) {
        reset_pixel_transfer();
    }
    pt_hook_failed();
    return saved;
}

static void restore(const Saved *saved) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)saved->framebuffer);
    if (pt_hook_context->transfers_pixels) {
        glPopAttrib();
    }
    for (int i = 0; i < PT_COUNT(PACKING); i++) {
        glPixelStorei(PACKING[i], saved->packing[i]);
    }
    glBindBuffer(GL_PIXEL_PACK_BUFFER, (GLuint)saved->buffer);
    glClampColor(GL_CLAMP_READ_COLOR, (GLenum)saved->clamping);
}

void pt_hook_attach(GLenum binding, const PtSurface *surface, int level, int layer) {
    const PtFormatInfo *format = pt_format_info(surface->format);
    GLenum point = surface->is_stencil_only ? GL_STENCIL_ATTACHMENT
                   : format->has_stencil    ? GL_DEPTH_STENCIL_ATTACHMENT
                   : format->has_depth      ? GL_DEPTH_ATTACHMENT
                                            : GL_COLOR_ATTACHMENT0;
    GLuint name = (GLuint)surface->name;
    if (surface->target == GL_RENDERBUFFER) {
        glFramebufferRenderbuffer(binding, point, GL_RENDERBUFFER, name);
    } else if (surface->target == GL_TEXTURE_CUBE_MAP) {
        glFramebufferTexture2D(binding, point, GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)layer, name,
                               level);
    } else if (surface->record.layers > 0) {
        glFramebufferTextureLayer(binding, point, name, level, layer);
    } else {
        glFramebufferTexture2D(binding, point, surface->target, name, level);
    }
    GLenum buffer = format->has_depth ? GL_NONE : GL_COLOR_ATTACHMENT0;
    if (binding == GL_READ_FRAMEBUFFER) {
        glReadBuffer(buffer);
    } else {
        glDrawBuffers(1, &buffer);
    }
}

static size_t texel_count(const PtSurface *surface, int level) {
    return (size_t)pt_level_size(surface->record.width, level) *
           (size_t)pt_level_size(surface->record.height, level);
}

static void read_pixels(const PtSurface *surface, int level, uint8_t *texels) {
    PtGlFormat format = pt_gl_format(surface->format);
    bool is_stencil = surface->is_stencil_only;
    glReadPixels(0, 0, pt_level_size(surface->record.width, level),
                 pt_level_size(surface->record.height, level),
                 is_stencil ? GL_STENCIL_INDEX : format.channels,
                 is_stencil ? GL_UNSIGNED_BYTE : format.type, texels);
    // ES gives a depth of 32 bits as floats only if it is stored as floats.
    if (surface->format == PT_DEPTH32F && pt_hook_context->is_es && pt_hook_failed()) {
        glReadPixels(0, 0, pt_level_size(surface->record.width, level),
                     pt_level_size(surface->record.height, level), GL_DEPTH_COMPONENT,
                     GL_UNSIGNED_INT, texels);
        for (PtValue32 *depth = (void *)texels, *end = depth + texel_count(surface, level);
             depth < end; depth++) {
            depth->f = (float)((uint32_t)depth->i / (double)UINT32_MAX);
        }
    }
    for (size_t i = is_stencil ? texel_count(surface, level) : 0; i-- > 0;) {
        memcpy(texels + 4 * i, &(uint32_t){texels[i]}, 4);
    }
}

static void read_window(const PtSurface *surface, uint8_t *texels) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    GLenum buffer = (GLenum)pt_hook_integer(GL_READ_BUFFER);
    bool must_choose = surface->target != GL_DEPTH && buffer != surface->target;
    if (must_choose) {
        glReadBuffer(surface->target);
    }
    read_pixels(surface, 0, texels);
    if (must_choose) {
        glReadBuffer(buffer);
    }
}

// How many pixels, up to `count`, the driver gives along one side of the window. What lies beyond
// its buffer is left as it was.
static int count_given(int count, bool is_upwards) {
    uint32_t *zeros = PT_HOOK_NEW(pt_hook_scratch(), uint32_t, 2 * (size_t)count);
    uint32_t *ones = memset(zeros + count, 0xFF, (size_t)count * sizeof *zeros);
    glReadPixels(0, 0, is_upwards ? 1 : count, is_upwards ? count : 1, GL_RGBA, GL_UNSIGNED_BYTE,
                 zeros);
    glReadPixels(0, 0, is_upwards ? 1 : count, is_upwards ? count : 1, GL_RGBA, GL_UNSIGNED_BYTE,
                 ones);
    int given = 0;
    while (given < count && zeros[given] == ones[given]) {
        given++;
    }
    pt_free(zeros);
    return given > 0 ? given : count;
}

void pt_hook_fit_window(PtWindow *window) {
    PtWindow *known = &pt_hook_context->whole_window;
    if (window->width < 1 || window->height < 1 ||
        (known->handle == window->handle && known->width == window->width &&
         known->height == window->height)) {
        return;
    }
    Saved saved = save();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    int width = count_given(window->width, false);
    int height = count_given(window->height, true);
    pt_hook_failed();
    restore(&saved);
    if (width == window->width && height == window->height) {
        *known = *window;
    }
    window->width = width;
    window->height = height;
}

static void read_attached(const PtSurface *surface, int level, int first, int count,
                          uint8_t *texels) {
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    for (int i = 0; i < count; i++) {
        pt_hook_attach(GL_READ_FRAMEBUFFER, surface, level, first + i);
        read_pixels(surface, level,
                    texels + i * texel_count(surface, level) *
                                 pt_format_info(surface->format)->texel_bytes);
    }
    glDeleteFramebuffers(1, &framebuffer);
}

static void read_texture(const PtSurface *surface, int level, int first, int count,
                         uint8_t *texels) {
    PtGlFormat format = pt_gl_format(surface->format);
    bool is_cube = surface->target == GL_TEXTURE_CUBE_MAP;
    GLuint bound = pt_hook_bind(surface->target, (GLuint)surface->name);
    for (int i = 0; i < (is_cube ? count : 1); i++) {
        glGetTexImage(is_cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)(first + i)
                              : surface->target,
                      level, format.channels, format.type,
                      texels + i * texel_count(surface, level) *
                                   pt_format_info(surface->format)->texel_bytes);
    }
    pt_hook_bind(surface->target, bound);
}

static bool read_buffer_texture(const PtSurface *surface, uint8_t *texels) {
    GLint buffer = 0;
    GLint offset = 0;
    size_t size = texel_count(surface, 0) * (size_t)pt_format_info(surface->format)->texel_bytes;
    GLuint bound = pt_hook_bind(GL_TEXTURE_BUFFER, (GLuint)surface->name);
    glGetTexLevelParameteriv(GL_TEXTURE_BUFFER, 0, GL_TEXTURE_BUFFER_DATA_STORE_BINDING, &buffer);
    glGetTexLevelParameteriv(GL_TEXTURE_BUFFER, 0, GL_TEXTURE_BUFFER_OFFSET, &offset);
    pt_hook_bind(GL_TEXTURE_BUFFER, bound);
    PtBytes bytes = pt_hook_read_buffer((GLuint)buffer, (size_t)offset, size);
    memcpy(memset(texels, 0, size), bytes.start, bytes.size);
    return surface->is_exact && !surface->record.is_opaque && surface->swizzle[0] == 'r' &&
           surface->swizzle[1] != 'r';
}

bool pt_hook_read(const PtSurface *surface, int level, int first_layer, int layer_count,
                  void *texels) {
    // A read should wait by itself, but llvmpipe's can overtake a draw of an earlier frame.
    glFinish();
    if (surface->target == GL_TEXTURE_BUFFER) {
        return read_buffer_texture(surface, texels);
    }
    if (surface->record.samples > 1) {
        return pt_hook_fetch(surface, level, first_layer, layer_count, texels);
    }
    // A driver may decode a compressed texture otherwise for a query than for a shader.
    if (surface->is_compressed && pt_hook_fetch(surface, level, first_layer, layer_count, texels)) {
        return true;
    }
    Saved saved = save();
    bool is_whole = surface->target == GL_TEXTURE_CUBE_MAP ||
                    layer_count == pt_level_size(surface->record.layers,
                                                 surface->target == GL_TEXTURE_3D ? level : 0);
    if (pt_is_window(surface)) {
        read_window(surface, texels);
    } else if (surface->target != GL_RENDERBUFFER && !pt_hook_context->is_es && is_whole &&
               !surface->is_stencil_only) {
        read_texture(surface, level, first_layer, layer_count, texels);
    } else {
        read_attached(surface, level, first_layer, layer_count, texels);
    }
    bool ok = !pt_hook_failed();
    restore(&saved);
    return ok || pt_hook_fetch(surface, level, first_layer, layer_count, texels);
}

PtBytes pt_hook_read_buffer(GLuint buffer, size_t offset, size_t size) {
    GLuint bound = (GLuint)pt_hook_integer(GL_COPY_READ_BUFFER_BINDING);
    GLint64 whole = 0;
    glBindBuffer(GL_COPY_READ_BUFFER, buffer);
    glGetBufferParameteri64v(GL_COPY_READ_BUFFER, GL_BUFFER_SIZE, &whole);
    size = offset >= (size_t)whole         ? 0
           : size < (size_t)whole - offset ? size
                                           : (size_t)whole - offset;
    void *bytes = PT_HOOK_NEW(pt_hook_scratch(), char, size);
    if (size > 0 && !pt_hook_context->is_es) {
        glGetBufferSubData(GL_COPY_READ_BUFFER, (GLintptr)offset, (GLsizeiptr)size, bytes);
    } else if (size > 0) {
        const void *mapped = glMapBufferRange(GL_COPY_READ_BUFFER, (GLintptr)offset,
                                              (GLsizeiptr)size, GL_MAP_READ_BIT);
        size = mapped ? size : 0;
        if (mapped) {
            memcpy(bytes, mapped, size);
            glUnmapBuffer(GL_COPY_READ_BUFFER);
        }
    }
    glBindBuffer(GL_COPY_READ_BUFFER, bound);
    return (PtBytes){bytes, size};
}
