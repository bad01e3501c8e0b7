// GL's copies of textures, and its samplers.
#include "common/base/compiler.h"
#include "gpu_gl/internal.h"

#include <string.h>

enum { MAX_ANISOTROPY = 0x84FE }; // of EXT_texture_filter_anisotropic

typedef struct {
    PtCacheEntry copy;
    GLuint name, buffer;
    int base_level, max_level;
} TextureCopy;

GLenum pt_gl_binding_of(const PtTexture *texture) {
    static const GLenum BINDINGS[][2] = {
        {GL_TEXTURE_2D, GL_TEXTURE_2D_ARRAY},
        {GL_TEXTURE_1D, GL_TEXTURE_1D_ARRAY},
        {GL_TEXTURE_3D, GL_TEXTURE_3D},
        {GL_TEXTURE_CUBE_MAP, GL_TEXTURE_CUBE_MAP},
        {GL_TEXTURE_RECTANGLE},
        {GL_TEXTURE_BUFFER},
        {GL_TEXTURE_2D_MULTISAMPLE, GL_TEXTURE_2D_MULTISAMPLE_ARRAY}};
    return BINDINGS[texture->sample_count > 1 ? PT_COUNT(BINDINGS) - 1 : (int)texture->desc.kind]
                   [texture->desc.layers > 0];
}

// ---- Samplers

// The settings that a texture object has too.
static void set_filters(PFNGLSAMPLERPARAMETERIPROC set, GLuint object,
                        const PtSamplerDesc *sampler) {
    static const GLint MIN_FILTERS[] = {GL_LINEAR,
                                        GL_NEAREST,
                                        GL_LINEAR_MIPMAP_LINEAR,
                                        GL_NEAREST_MIPMAP_NEAREST,
                                        GL_LINEAR_MIPMAP_NEAREST,
                                        GL_NEAREST_MIPMAP_LINEAR};
    static const GLint MAG_FILTERS[] = {GL_LINEAR,  GL_NEAREST, GL_LINEAR,
                                        GL_NEAREST, GL_LINEAR,  GL_NEAREST};
    static const GLint WRAPS[] = {GL_CLAMP_TO_EDGE, GL_REPEAT, GL_MIRRORED_REPEAT,
                                  GL_CLAMP_TO_BORDER};
    set(object, GL_TEXTURE_MIN_FILTER, MIN_FILTERS[sampler->filter]);
    set(object, GL_TEXTURE_MAG_FILTER,
        !sampler->magnify                        ? MAG_FILTERS[sampler->filter]
        : sampler->magnify == PT_MAGNIFY_NEAREST ? GL_NEAREST
                                                 : GL_LINEAR);
    set(object, GL_TEXTURE_WRAP_S, WRAPS[sampler->wrap]);
    set(object, GL_TEXTURE_WRAP_T, WRAPS[sampler->wraps_apart ? sampler->wrap_t : sampler->wrap]);
    set(object, GL_TEXTURE_WRAP_R, WRAPS[sampler->wraps_apart ? sampler->wrap_r : sampler->wrap]);
}

// Each unit has a sampler object, which is set again only when it must change.
static void bind_sampler(PtGl *gl, int unit, const PtSamplerDesc *sampler,
                         const PtFormatInfo *format) {
    PtGlSampler *held = &gl->samplers[unit];
    bool is_new = !held->name;
    if (is_new) {
        glGenSamplers(1, &held->name);
    }
    glBindSampler((GLuint)unit, held->name);
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): a false difference only costs time
    bool is_same = memcmp(&held->desc, sampler, sizeof *sampler) == 0;
    if (!is_new && held->encoding == format->encoding && is_same) {
        return;
    }
    set_filters(glSamplerParameteri, held->name, sampler);
    float border[4];
    memcpy(border, &sampler->border, sizeof border);
    if (format->is_integer) {
        GLint integers[4];
        pt_texel_of_color(format, sampler->border, border);
        glSamplerParameterIiv(held->name, GL_TEXTURE_BORDER_COLOR,
                              memcpy(integers, border, sizeof integers));
    } else {
        glSamplerParameterfv(held->name, GL_TEXTURE_BORDER_COLOR, border);
    }
    glSamplerParameterf(held->name, GL_TEXTURE_LOD_BIAS, sampler->lod_bias);
    glSamplerParameterf(held->name, GL_TEXTURE_MIN_LOD,
                        sampler->clamps_lod ? sampler->min_lod : -1000);
    glSamplerParameterf(held->name, GL_TEXTURE_MAX_LOD,
                        sampler->clamps_lod ? sampler->max_lod : 1000);
    glSamplerParameteri(held->name, GL_TEXTURE_COMPARE_MODE,
                        sampler->compare ? GL_COMPARE_REF_TO_TEXTURE : GL_NONE);
    glSamplerParameteri(held->name, GL_TEXTURE_COMPARE_FUNC,
                        (GLint)pt_gl_comparison(sampler->compare ? sampler->compare : PT_ALWAYS));
    if (sampler->anisotropy > 1 || held->desc.anisotropy > 1) {
        glSamplerParameteri(held->name, MAX_ANISOTROPY,
                            sampler->anisotropy > 1 ? sampler->anisotropy : 1);
    }
    memcpy(&held->desc, sampler, sizeof *sampler);
    held->encoding = format->encoding;
}

// ---- Textures

static void upload_level(const PtTexture *texture, int level, const char *texels) {
    const PtTextureDesc *desc = &texture->desc;
    PtGlFormat format = pt_gl_format(desc->format);
    GLenum binding = pt_gl_binding_of(texture);
    GLint internal = (GLint)format.internal;
    int width = pt_level_size(desc->width, level);
    int height = binding == GL_TEXTURE_1D_ARRAY ? desc->layers : pt_level_size(desc->height, level);
    size_t face_bytes =
        (size_t)width * (size_t)height * (size_t)pt_format_info(desc->format)->texel_bytes;
    if (desc->compressed.gl_format) {
        glCompressedTexImage2D(binding, 0, desc->compressed.gl_format, width, height, 0,
                               (GLsizei)desc->compressed.blocks.size,
                               desc->compressed.blocks.start);
    } else if (binding == GL_TEXTURE_1D) {
        glTexImage1D(binding, level, internal, width, 0, format.channels, format.type, texels);
    } else if (binding == GL_TEXTURE_2D_ARRAY || binding == GL_TEXTURE_3D) {
        glTexImage3D(binding, level, internal, width, height, pt_layers_at(texture, level), 0,
                     format.channels, format.type, texels);
    } else if (binding != GL_TEXTURE_CUBE_MAP) {
        glTexImage2D(binding, level, internal, width, height, 0, format.channels, format.type,
                     texels);
    }
    for (GLenum face = 0; binding == GL_TEXTURE_CUBE_MAP && face < 6; face++) {
        glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, level, internal, width, height, 0,
                     format.channels, format.type, texels + face * face_bytes);
    }
}

// GL leaves a new texture's contents undefined. Ours are zero, or depth 1.
static bool upload_blank(PtPool *pool, const PtTexture *texture) {
    const PtFormatInfo *format = pt_format_info(texture->desc.format);
    size_t count =
        (size_t)texture->desc.width * (size_t)texture->desc.height * (size_t)texture->layer_count;
    char *texels = pt_alloc(pool, count, (size_t)format->texel_bytes);
    if (texels && format->has_depth) {
        pt_texel_encode(format, (const float[4]){1}, texels);
        for (size_t i = 1; i < count; i++) {
            memcpy(texels + i * format->texel_bytes, texels, (size_t)format->texel_bytes);
        }
    }
    for (int level = 0; texels && level < texture->level_count; level++) {
        upload_level(texture, level, texels);
    }
    pt_free(texels);
    return texels != NULL;
}

void pt_gl_set_swizzle(const PtTexture *texture) {
    const char *order = texture->desc.swizzle;
    GLenum binding = pt_gl_binding_of(texture);
    static const GLint SOURCES[] = {GL_RED, GL_GREEN, GL_BLUE, GL_ALPHA, GL_ZERO, GL_ONE};
    for (GLenum i = 0; order[0] && i < 4; i++) {
        glTexParameteri(binding, GL_TEXTURE_SWIZZLE_R + i,
                        SOURCES[strcspn("rgba01", (char[]){order[i], '\0'})]);
    }
}

static bool upload(PtGl *gl, const PtTexture *texture, TextureCopy *copy) {
    const PtTextureDesc *desc = &texture->desc;
    GLenum binding = pt_gl_binding_of(texture);
    if (binding == GL_TEXTURE_BUFFER) {
        if (!copy->buffer) {
            glGenBuffers(1, &copy->buffer);
        }
        glBindBuffer(GL_ARRAY_BUFFER, copy->buffer);
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)pt_texture_bytes(texture), desc->pixels,
                     GL_STATIC_DRAW);
        glTexBuffer(binding, pt_gl_format(desc->format).internal, copy->buffer);
        return true;
    }
    pt_gl_set_swizzle(texture);
    if (texture->sample_count > 1) {
        return pt_gl_allocate_samples(gl, texture, copy->name);
    }
    // Our draws bind samplers. These settings are for a caller's own, after pt_gl_texture_name().
    set_filters(glTexParameteri, binding, &texture->sampler);
    if (binding != GL_TEXTURE_RECTANGLE) {
        glTexParameteri(binding, GL_TEXTURE_MAX_LEVEL, copy->max_level = texture->level_count - 1);
    }
    for (int level = 0; desc->pixels && level < texture->level_count; level++) {
        upload_level(texture, level, texture->levels[level]);
    }
    return desc->pixels || upload_blank(gl->backend.pool, texture);
}

static void delete_texture(void *copy) {
    glDeleteTextures(1, &((TextureCopy *)copy)->name);
    glDeleteBuffers(1, &((TextureCopy *)copy)->buffer);
}

static GLuint bind_levels(PtGl *gl, PtTexture *texture, int base_level, int max_level) {
    const PtTextureDesc *desc = &texture->desc;
    if (desc->kind != PT_TEXTURE_BUFFER &&
        (desc->width > gl->max_texture_size || desc->height > gl->max_texture_size)) {
        pt_fail(gl->backend.pool, "'%s' is %dx%d, but this GL driver's limit is %d a side",
                desc->name, desc->width, desc->height, gl->max_texture_size);
        return 0;
    }
    TextureCopy *copy =
        pt_cache_entry(&gl->cache, &texture->resource, sizeof *copy, delete_texture);
    if (!copy) {
        return 0;
    }
    if (!copy->name) {
        glGenTextures(1, &copy->name);
    }
    GLenum binding = pt_gl_binding_of(texture);
    glBindTexture(binding, copy->name);
    if (copy->copy.version != texture->resource.version && !upload(gl, texture, copy)) {
        return 0;
    }
    copy->copy.version = texture->resource.version;
    if (copy->base_level != base_level || copy->max_level != max_level) {
        glTexParameteri(binding, GL_TEXTURE_BASE_LEVEL, copy->base_level = base_level);
        glTexParameteri(binding, GL_TEXTURE_MAX_LEVEL, copy->max_level = max_level);
    }
    return copy->name;
}

GLuint pt_gl_bind_texture(PtGl *gl, PtTexture *texture) {
    return bind_levels(gl, texture, 0, texture->level_count - 1);
}

bool pt_gl_bind_unit(PtGl *gl, int unit, const PtTextureBinding *binding) {
    PtTexture *texture = binding->texture;
    int base = pt_base_level(binding);
    int last = binding->sampler->level_count > 0 ? base + pt_levels_in_use(binding) - 1
                                                 : texture->level_count - 1;
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    const PtFormatInfo *format = pt_format_info(texture->desc.format);
    PtSamplerDesc sampler = *binding->sampler;
    // WebGL filters depths only as comparisons. With a linear filter even texelFetch() gives 0.
    if (PT_GL_IS_WEBGL && format->has_depth && !sampler.compare) {
        sampler.filter = PT_NEAREST;
    }
    bind_sampler(gl, unit, &sampler, format);
    if (texture->desc.kind == PT_TEXTURE_CUBE) {
        pt_gl_set_enabled(GL_TEXTURE_CUBE_MAP_SEAMLESS, binding->sampler->is_seamless);
    }
    return bind_levels(gl, texture, base, last) != 0;
}

void pt_gl_attach_name(GLenum framebuffer, int color_index, const PtTexture *texture, GLuint name,
                       int level, int layer) {
    const PtFormatInfo *format = pt_format_info(texture->desc.format);
    GLenum point = format->has_stencil ? GL_DEPTH_STENCIL_ATTACHMENT
                   : format->has_depth ? GL_DEPTH_ATTACHMENT
                                       : GL_COLOR_ATTACHMENT0 + (GLenum)color_index;
    if (layer == PT_GL_ALL_LAYERS || texture->desc.layers == 0) {
        glFramebufferTexture(framebuffer, point, name, level);
    } else if (texture->desc.kind == PT_TEXTURE_CUBE) {
        glFramebufferTexture2D(framebuffer, point, GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)layer,
                               name, level);
    } else {
        glFramebufferTextureLayer(framebuffer, point, name, level, layer);
    }
    // A framebuffer that names a colour buffer which it lacks is incomplete.
    if (framebuffer == GL_READ_FRAMEBUFFER) {
        glReadBuffer(format->has_depth ? GL_NONE : point);
    }
}

bool pt_gl_attach(PtGl *gl, GLenum framebuffer, int color_index, PtTexture *texture, int level,
                  int layer) {
    GLuint name = pt_gl_bind_texture(gl, texture);
    if (name) {
        pt_gl_attach_name(framebuffer, color_index, texture, name, level, layer);
    }
    return name != 0;
}

void pt_gl_detach_all(GLenum framebuffer) {
    for (GLenum i = 0; i < PT_MAX_COLOR_TARGETS; i++) {
        glFramebufferTexture(framebuffer, GL_COLOR_ATTACHMENT0 + i, 0, 0);
    }
    glFramebufferTexture(framebuffer, GL_DEPTH_STENCIL_ATTACHMENT, 0, 0);
}
