// GL's copies of textures and meshes.
#include "gpu_gl/internal.h"

typedef struct {
    PtCacheEntry copy;
    GLuint name;
} TextureCopy;

typedef struct {
    PtCacheEntry copy;
    GLuint vertices, indices;
} MeshCopy;

PtGlFormat pt_gl_format(PtFormat format) {
    static const PtGlFormat formats[] = {
        [PT_RGBA8] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
        [PT_R8] = {GL_R8, GL_RED, GL_UNSIGNED_BYTE},
        [PT_R32F] = {GL_R32F, GL_RED, GL_FLOAT},
        [PT_RGBA32F] = {GL_RGBA32F, GL_RGBA, GL_FLOAT},
        [PT_DEPTH32F] = {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT},
        [PT_DEPTH32F_STENCIL8] = {GL_DEPTH32F_STENCIL8, GL_DEPTH_STENCIL,
                                  GL_FLOAT_32_UNSIGNED_INT_24_8_REV},
    };
    return formats[format];
}

static GLenum binding_of(const PtTexture *texture) {
    return texture->desc.layers > 0 ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D;
}

// A sampler's settings, which a texture object has too.
static void set_sampling(PFNGLSAMPLERPARAMETERIPROC set, GLuint object, PtSamplerDesc sampler) {
    static const GLint MIN_FILTERS[] = {[PT_BILINEAR] = GL_LINEAR,
                                        [PT_NEAREST] = GL_NEAREST,
                                        [PT_TRILINEAR] = GL_LINEAR_MIPMAP_LINEAR};
    static const GLint WRAPS[] = {[PT_CLAMP] = GL_CLAMP_TO_EDGE, [PT_REPEAT] = GL_REPEAT};
    set(object, GL_TEXTURE_MIN_FILTER, MIN_FILTERS[sampler.filter]);
    set(object, GL_TEXTURE_MAG_FILTER, sampler.filter == PT_NEAREST ? GL_NEAREST : GL_LINEAR);
    set(object, GL_TEXTURE_WRAP_S, WRAPS[sampler.wrap]);
    set(object, GL_TEXTURE_WRAP_T, WRAPS[sampler.wrap]);
}

void pt_gl_bind_sampler(PtGl *gl, int unit, PtSamplerDesc sampler) {
    GLuint *name = &gl->samplers[sampler.filter][sampler.wrap];
    if (!*name) {
        glGenSamplers(1, name);
        set_sampling(glSamplerParameteri, *name, sampler);
    }
    glBindSampler((GLuint)unit, *name);
}

static void upload_level(const PtTexture *texture, int level, const void *texels) {
    const PtTextureDesc *desc = &texture->desc;
    PtGlFormat format = pt_gl_format(desc->format);
    int width = pt_level_size(desc->width, level);
    int height = pt_level_size(desc->height, level);
    if (desc->layers > 0) {
        glTexImage3D(GL_TEXTURE_2D_ARRAY, level, (GLint)format.internal, width, height,
                     desc->layers, 0, format.channels, format.type, texels);
    } else {
        glTexImage2D(GL_TEXTURE_2D, level, (GLint)format.internal, width, height, 0,
                     format.channels, format.type, texels);
    }
}

// GL leaves a new texture's contents undefined. Ours are zero, or depth 1.
static bool upload_blank(PtPool *pool, const PtTexture *texture) {
    size_t bytes = pt_texture_bytes(texture);
    float *texels = pt_alloc(pool, bytes, 1);
    if (!texels) {
        return false;
    }
    const PtFormatInfo *format = pt_format_info(texture->desc.format);
    for (size_t i = 0; format->has_depth && i < bytes / sizeof(float); i += format->channels) {
        texels[i] = 1;
    }
    upload_level(texture, 0, texels);
    pt_free(texels);
    return true;
}

static void delete_texture(void *copy) {
    glDeleteTextures(1, &((TextureCopy *)copy)->name);
}

GLuint pt_gl_bind_texture(PtGl *gl, PtTexture *texture) {
    const PtTextureDesc *desc = &texture->desc;
    if (desc->width > gl->max_texture_size || desc->height > gl->max_texture_size) {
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
    glBindTexture(binding_of(texture), copy->name);
    if (copy->copy.version != texture->resource.version) {
        // Our draws bind samplers. These settings are for a caller's own, after
        // pt_gl_texture_name().
        set_sampling(glTexParameteri, binding_of(texture),
                     (PtSamplerDesc){desc->filter, desc->wrap});
        glTexParameteri(binding_of(texture), GL_TEXTURE_MAX_LEVEL, texture->level_count - 1);
        for (int level = 0; desc->pixels && level < texture->level_count; level++) {
            upload_level(texture, level, texture->levels[level]);
        }
        if (!desc->pixels && !upload_blank(gl->backend.pool, texture)) {
            return 0;
        }
        copy->copy.version = texture->resource.version;
    }
    return copy->name;
}

bool pt_gl_attach(PtGl *gl, GLenum framebuffer, int color_index, PtTexture *texture, int layer) {
    const PtFormatInfo *format = pt_format_info(texture->desc.format);
    GLenum point = format->has_stencil ? GL_DEPTH_STENCIL_ATTACHMENT
                   : format->has_depth ? GL_DEPTH_ATTACHMENT
                                       : GL_COLOR_ATTACHMENT0 + (GLenum)color_index;
    GLuint name = pt_gl_bind_texture(gl, texture);
    if (name && texture->desc.layers > 0) {
        glFramebufferTextureLayer(framebuffer, point, name, 0, layer);
    } else if (name) {
        glFramebufferTexture2D(framebuffer, point, GL_TEXTURE_2D, name, 0);
    }
    // A framebuffer that names a colour buffer which it lacks is incomplete.
    if (framebuffer == GL_READ_FRAMEBUFFER) {
        glReadBuffer(format->has_depth ? GL_NONE : point);
    }
    return name != 0;
}

void pt_gl_detach_all(GLenum framebuffer) {
    for (GLenum i = 0; i < PT_MAX_COLOR_TARGETS; i++) {
        glFramebufferTexture(framebuffer, GL_COLOR_ATTACHMENT0 + i, 0, 0);
    }
    glFramebufferTexture(framebuffer, GL_DEPTH_STENCIL_ATTACHMENT, 0, 0);
}

static void delete_mesh(void *copy) {
    glDeleteBuffers(1, &((MeshCopy *)copy)->vertices);
    glDeleteBuffers(1, &((MeshCopy *)copy)->indices);
}

static void upload_vertices(MeshCopy *copy, const PtMesh *mesh) {
    GLsizeiptr stride = mesh->desc.layout.size;
    uint64_t version = copy->copy.version;
    if (version == 0 || mesh->resource.version - version > PT_REMEMBERED_UPDATES) {
        glBufferData(GL_ARRAY_BUFFER, mesh->desc.vertex_count * stride, mesh->vertices,
                     version == 0 ? GL_STATIC_DRAW : GL_DYNAMIC_DRAW);
        version = mesh->resource.version;
    }
    while (version < mesh->resource.version) {
        PtVertexRange range = mesh->updates[++version % PT_REMEMBERED_UPDATES];
        glBufferSubData(GL_ARRAY_BUFFER, range.first * stride, range.count * stride,
                        (char *)mesh->vertices + range.first * stride);
    }
    copy->copy.version = version;
}

bool pt_gl_bind_vertices(PtGl *gl, PtMesh *mesh) {
    MeshCopy *copy = pt_cache_entry(&gl->cache, &mesh->resource, sizeof *copy, delete_mesh);
    if (!copy) {
        return false;
    }
    if (!copy->vertices) {
        glGenBuffers(1, &copy->vertices);
    }
    glBindBuffer(GL_ARRAY_BUFFER, copy->vertices);
    upload_vertices(copy, mesh);
    return true;
}

bool pt_gl_bind_indices(PtGl *gl, PtMesh *mesh) {
    MeshCopy *copy = pt_cache_entry(&gl->cache, &mesh->resource, sizeof *copy, delete_mesh);
    if (!copy) {
        return false;
    }
    bool is_new = !copy->indices;
    if (is_new) {
        glGenBuffers(1, &copy->indices);
    }
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, copy->indices);
    if (is_new) {
        GLsizeiptr bytes = (GLsizeiptr)sizeof(uint32_t) * 3 * mesh->desc.triangle_count;
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, bytes, mesh->desc.indices, GL_STATIC_DRAW);
    }
    return true;
}
