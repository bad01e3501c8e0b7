// What cannot be read back can still be fetched by a shader: the samples of a multisample target,
// and on ES most textures. That takes draws, which would show in the program's state and queries,
// so they are made in a helper context that shares its textures.
#include "gpu_gl/formats.h"
#include "gpu_gl/hook/hook.h"

#include <string.h>

static const struct {
    GLenum target;
    const char *sampler, *fetch;
} KINDS[] = {
    {GL_TEXTURE_2D, "2D", "texelFetch(source, at.xy, 0)"},
    {GL_TEXTURE_2D_ARRAY, "2DArray", "texelFetch(source, at, 0)"},
    {GL_TEXTURE_3D, "3D", "texelFetch(source, at, 0)"},
    {GL_TEXTURE_CUBE_MAP, "Cube", "textureLod(source, direction(), 0.0)"},
    {GL_TEXTURE_2D_MULTISAMPLE, "2DMS", "texelFetch(source, at.xy, slice.y)"},
    {GL_TEXTURE_2D_MULTISAMPLE_ARRAY, "2DMSArray", "texelFetch(source, at, slice.y)"},
};

typedef struct PtFetching {
    GLuint programs[PT_COUNT(KINDS)][3]; // for floats, ints and unsigned ints
    GLuint vertex_array, framebuffer, target, sampler;
    int width, height;
} PtFetching;

typedef struct {
    PtSurface surface; // the texture to fetch from
    int level, first_layer, layer_count;
    uint8_t *texels;
    bool ok;
} Job;

GLuint pt_hook_build_program(const char *vertex, const char *fragment) {
    GLuint program = glCreateProgram();
    for (int i = 0; i < 2; i++) {
        const char *texts[] = {pt_hook_context->is_es
                                   ? "#version 310 es\nprecision highp float;\nprecision highp "
                                     "int;\nprecision highp sampler2D;\n"
                                   : "#version 330 core\n",
                               i ? fragment : vertex};
        GLuint shader = glCreateShader(i ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(shader, 2, texts, NULL);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    GLint is_linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
    return is_linked ? program : 0;
}

// `type` is 0, 1 or 2, for floats, ints or unsigned ints.
static GLuint find_program(PtFetching *fetching, GLenum target, int type) {
    int kind = 0;
    while (kind < PT_COUNT(KINDS) && KINDS[kind].target != target) {
        kind++;
    }
    if (kind == PT_COUNT(KINDS) || fetching->programs[kind][type]) {
        return kind == PT_COUNT(KINDS) ? 0 : fetching->programs[kind][type];
    }
    const char *text = PT_HOOK_FORMAT(
        pt_hook_scratch(),
        "uniform highp %ssampler%s source;\n"
        "uniform ivec3 slice; // its layer, its sample and its width\n"
        "out uvec4 bits;\n"
        "vec3 direction() {\n"
        "    vec2 p = gl_FragCoord.xy / float(slice.z) * 2.0 - 1.0;\n"
        "    float side = slice.x %% 2 == 0 ? 1.0 : -1.0;\n"
        "    return slice.x < 2 ? vec3(side, -p.y, -side * p.x)\n"
        "         : slice.x < 4 ? vec3(p.x, side, side * p.y) : vec3(side * p.x, -p.y, side);\n"
        "}\n"
        "void main() { ivec3 at = ivec3(gl_FragCoord.xy, slice.x); bits = %s(%s); }\n",
        (const char *[]){"", "i", "u"}[type], KINDS[kind].sampler,
        type ? "uvec4" : "floatBitsToUint", KINDS[kind].fetch);
    return fetching->programs[kind][type] =
               pt_hook_build_program("void main() { gl_Position = vec4(gl_VertexID / 2 * 4 - 1, "
                                     "gl_VertexID % 2 * 4 - 1, 0, 1); }\n",
                                     text);
}

static PtFetching *prepare(int width, int height) {
    PtFetching *fetching = pt_hook_context->fetching;
    if (!fetching) {
        fetching = pt_hook_context->fetching = PT_HOOK_NEW(pt_hook_pool(), PtFetching, 1);
        glGenVertexArrays(1, &fetching->vertex_array);
        glGenFramebuffers(1, &fetching->framebuffer);
        glGenRenderbuffers(1, &fetching->target);
        glGenSamplers(1, &fetching->sampler);
        glSamplerParameteri(fetching->sampler, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glSamplerParameteri(fetching->sampler, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, fetching->framebuffer);
    if (width > fetching->width || height > fetching->height) {
        glBindRenderbuffer(GL_RENDERBUFFER, fetching->target);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA32UI, fetching->width = width,
                              fetching->height = height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                                  fetching->target);
    }
    glBindVertexArray(fetching->vertex_array);
    glBindSampler(0, fetching->sampler);
    glViewport(0, 0, width, height);
    return fetching;
}

static void encode(PtFormat kind, float (*values)[4], size_t count, uint8_t *texels) {
    const PtFormatInfo *format = pt_format_info(kind);
    for (size_t i = 0; i < count; i++, texels += format->texel_bytes) {
        if (format->is_8_bit) {
            for (int k = 0; k < format->texel_bytes; k++) {
                bool is_decoded = format->encoding == PT_SRGB && k < 3;
                texels[k] = (uint8_t)pt_to_level(is_decoded ? pt_linear_to_srgb(values[i][k])
                                                            : values[i][k]);
            }
        } else if (format->bits[0] == 24) {
            memcpy(texels, &(uint32_t){(uint32_t)(values[i][0] * 16777215.0 + 0.5) << 8},
                   4); // NOLINT(bugprone-incorrect-roundings): >= 0
        } else {
            values[i][1] = format->has_depth ? 0 : values[i][1];
            pt_texel_encode(format, values[i], texels);
        }
    }
}

static bool fetch_slices(const Job *job, bool is_stencil) {
    const PtSurface *surface = &job->surface;
    const PtFormatInfo *format = pt_format_info(surface->format);
    int width = pt_level_size(surface->record.width, job->level);
    int height = pt_level_size(surface->record.height, job->level);
    size_t count = (size_t)width * (size_t)height;
    GLuint program =
        find_program(prepare(width, height), surface->target,
                     is_stencil || format->encoding == PT_UINT ? 2 : format->encoding == PT_INT);
    uint32_t(*values)[4] = pt_hook_need(pt_alloc(pt_hook_scratch(), count, sizeof *values));
    glUseProgram(program);
    for (int i = 0; program && i < job->layer_count * surface->record.samples; i++) {
        uint8_t *texels = job->texels + i * count * format->texel_bytes;
        glUniform3i(glGetUniformLocation(program, "slice"),
                    job->first_layer + i / surface->record.samples, i % surface->record.samples,
                    width);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        glReadPixels(0, 0, width, height, GL_RGBA_INTEGER, GL_UNSIGNED_INT, values);
        for (size_t k = 0; is_stencil && k < count; k++) {
            texels[(k + 1) * format->texel_bytes - 4] = (uint8_t)values[k][0];
        }
        if (!is_stencil) {
            encode(surface->format, (void *)values, count, texels);
        }
    }
    pt_free(values);
    return program && !pt_hook_failed();
}

// The texture's own settings would get in the way, so they are set aside meanwhile.
static void fetch_texture(Job *job) {
    GLenum target = job->surface.target;
    const GLint settings[][2] = {{GL_TEXTURE_BASE_LEVEL, job->level},
                                 {GL_TEXTURE_MAX_LEVEL, job->level},
                                 {GL_TEXTURE_SWIZZLE_R, GL_RED},
                                 {GL_TEXTURE_SWIZZLE_G, GL_GREEN},
                                 {GL_TEXTURE_SWIZZLE_B, GL_BLUE},
                                 {GL_TEXTURE_SWIZZLE_A, GL_ALPHA},
                                 {GL_DEPTH_STENCIL_TEXTURE_MODE, GL_DEPTH_COMPONENT}};
    GLint saved[PT_COUNT(settings)] = {0};
    glBindTexture(target, (GLuint)job->surface.name);
    for (int i = 0; i < PT_COUNT(settings); i++) {
        glGetTexParameteriv(target, (GLenum)settings[i][0], &saved[i]);
        glTexParameteri(target, (GLenum)settings[i][0], settings[i][1]);
    }
    pt_hook_failed();
    job->ok = fetch_slices(job, false);
    if (job->ok && pt_format_info(job->surface.format)->has_stencil) {
        glTexParameteri(target, GL_DEPTH_STENCIL_TEXTURE_MODE, GL_STENCIL_INDEX);
        job->ok = fetch_slices(job, true);
    }
    for (int i = 0; i < PT_COUNT(settings); i++) {
        glTexParameteri(target, (GLenum)settings[i][0], saved[i]);
    }
    glBindTexture(target, 0);
}

static void create_copy(PtSurface *copy) {
    const PtSurfaceRecord *shape = &copy->record;
    GLenum internal = copy->is_stencil_only ? GL_STENCIL_INDEX8
                      : shape->is_opaque && copy->format == PT_RGBA8
                          ? GL_RGB8
                          : pt_gl_format(copy->format).internal;
    GLuint name = 0;
    glGenTextures(1, &name);
    copy->name = name;
    copy->target = shape->samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;
    GLuint bound = pt_hook_bind(copy->target, name);
    if (shape->samples == 1) {
        glTexStorage2D(copy->target, 1, internal, shape->width, shape->height);
    } else {
        (pt_hook_context->is_es ? glTexStorage2DMultisample : glTexImage2DMultisample)(
            copy->target, shape->samples, internal, shape->width, shape->height, GL_TRUE);
    }
    pt_hook_bind(copy->target, bound);
}

// No shader can read a window or a renderbuffer, so it is first copied to a texture. ES cannot blit
// samples.
static bool copy_to_texture(const PtSurface *surface, PtSurface *copy) {
    static const GLenum IN_THE_WAY[] = {GL_SCISSOR_TEST, GL_FRAMEBUFFER_SRGB,
                                        GL_RASTERIZER_DISCARD};
    const PtFormatInfo *format = pt_format_info(surface->format);
    const GLint bound[] = {pt_hook_integer(GL_READ_FRAMEBUFFER_BINDING),
                           pt_hook_integer(GL_DRAW_FRAMEBUFFER_BINDING)};
    int width = surface->record.width, height = surface->record.height;
    GLboolean were_on[PT_COUNT(IN_THE_WAY)];
    for (int i = 0; i < PT_COUNT(IN_THE_WAY); i++) {
        were_on[i] = glIsEnabled(IN_THE_WAY[i]);
        glDisable(IN_THE_WAY[i]);
    }
    GLuint framebuffers[2] = {0};
    glGenFramebuffers(2, framebuffers);
    pt_hook_failed();
    create_copy(copy);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffers[1]);
    pt_hook_attach(GL_DRAW_FRAMEBUFFER, copy, 0, 0);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, pt_is_window(surface) ? 0 : framebuffers[0]);
    GLenum buffer = (GLenum)pt_hook_integer(GL_READ_BUFFER);
    if (!pt_is_window(surface)) {
        pt_hook_attach(GL_READ_FRAMEBUFFER, surface, 0, 0);
    } else if (!format->has_depth) {
        glReadBuffer(surface->target);
    }
    if (pt_hook_context->is_es && !pt_is_window(surface) && surface->record.samples > 1) {
        glCopyImageSubData((GLuint)surface->name, GL_RENDERBUFFER, 0, 0, 0, 0, (GLuint)copy->name,
                           copy->target, 0, 0, 0, 0, width, height, 1);
    } else {
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height,
                          format->has_depth ? GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT
                                            : GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
    }
    bool ok = !pt_hook_failed();
    glReadBuffer(buffer);
    glDeleteFramebuffers(2, framebuffers);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)bound[0]);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)bound[1]);
    for (int i = 0; i < PT_COUNT(IN_THE_WAY); i++) {
        (were_on[i] ? glEnable : glDisable)(IN_THE_WAY[i]);
    }
    return ok;
}

static void run_job(void *job) {
    fetch_texture(job);
}

bool pt_hook_fetch(const PtSurface *surface, int level, int first_layer, int layer_count,
                   void *texels) {
    Job job = {*surface, level, first_layer, layer_count, .texels = texels};
    bool needs_copy = pt_is_window(surface) || surface->target == GL_RENDERBUFFER;
    bool ok = (needs_copy ? copy_to_texture(surface, &job.surface) : surface->name != 0) &&
              pt_hook_in_helper(run_job, &job, true) && job.ok;
    if (needs_copy) {
        glDeleteTextures(1, &(GLuint){(GLuint)job.surface.name});
    }
    return ok;
}
