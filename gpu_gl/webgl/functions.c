// OpenGL 3.3's functions, on WebGL 2. A setting that WebGL lacks is dropped only where it asks for
// what WebGL does anyway. Otherwise the call goes through, and fails with GL's own error.
#include "gpu_gl/webgl/webgl.h"

#include <string.h>

void *emscripten_webgl_get_proc_address(const char *name);
void emscripten_glGetBufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, void *bytes);

// WebGL's own, for the functions that are replaced.
static struct {
    PFNGLGETSTRINGPROC GetString;
    PFNGLENABLEPROC Enable, Disable;
    PFNGLSAMPLERPARAMETERFPROC SamplerParameterf;
    PFNGLBINDTEXTUREPROC BindTexture;
    PFNGLDELETETEXTURESPROC DeleteTextures;
    PFNGLTEXIMAGE2DPROC TexImage2D;
    PFNGLSHADERSOURCEPROC ShaderSource;
    PFNGLCOMPILESHADERPROC CompileShader;
    PFNGLLINKPROGRAMPROC LinkProgram;
    PFNGLGETUNIFORMLOCATIONPROC GetUniformLocation;
    void (*DepthRangef)(float near, float far);
} webgl;

static const char *renderer_name;
static GLint color_attachment_count;

// glad loads only the functions of the version that it reads here.
static const GLubyte *get_string(GLenum name) {
    return name == GL_VERSION    ? (const GLubyte *)"3.3 on WebGL 2"
           : name == GL_RENDERER ? (const GLubyte *)renderer_name
                                 : webgl.GetString(name);
}

// ---- Switches and settings

static bool is_always_on(GLenum feature) {
    return feature == GL_FRAMEBUFFER_SRGB || feature == GL_MULTISAMPLE ||
           feature == GL_PRIMITIVE_RESTART || feature == GL_PROGRAM_POINT_SIZE ||
           feature == GL_TEXTURE_CUBE_MAP_SEAMLESS;
}

static bool is_always_off(GLenum feature) {
    return feature == GL_DEPTH_CLAMP ||
           (feature >= GL_CLIP_DISTANCE0 && feature < GL_CLIP_DISTANCE0 + PT_GL_CLIP_DISTANCES);
}

static void enable(GLenum feature) {
    if (!is_always_on(feature)) {
        webgl.Enable(feature);
    }
}

// The back end turns the others off only where they would make no difference.
static void disable(GLenum feature) {
    if (feature == GL_TEXTURE_CUBE_MAP_SEAMLESS ||
        !(is_always_on(feature) || is_always_off(feature))) {
        webgl.Disable(feature);
    }
}

static void require(bool is_as_in_webgl) {
    if (!is_as_in_webgl) {
        webgl.Enable(GL_NONE); // which raises GL_INVALID_ENUM
    }
}

static void polygon_mode(GLenum face, GLenum mode) {
    (void)face;
    require(mode == GL_FILL);
}

static void provoking_vertex(GLenum mode) {
    require(mode == GL_LAST_VERTEX_CONVENTION);
}

static void point_size(GLfloat size) {
    require(size == 1);
}

static void primitive_restart_index(GLuint index) {
    require(index == UINT32_MAX);
}

static void depth_range(GLdouble near, GLdouble far) {
    webgl.DepthRangef((float)near, (float)far);
}

static void sampler_parameter(GLuint sampler, GLenum name, GLfloat value) {
    if (name != GL_TEXTURE_LOD_BIAS || value != 0) {
        webgl.SamplerParameterf(sampler, name, value);
    }
}

// It sets only the border, and WebGL refuses the wrap mode that would show it.
static void float_border(GLuint sampler, GLenum name, const GLfloat *values) {
    (void)sampler, (void)values;
    require(name == GL_TEXTURE_BORDER_COLOR);
}

// ---- Textures and framebuffers

static void bind_texture(GLenum target, GLuint texture) {
    if (target != GL_TEXTURE_2D_MULTISAMPLE) {
        webgl.BindTexture(target, texture);
    }
}

static void delete_textures(GLsizei count, const GLuint *textures) {
    for (int i = 0; i < count; i++) {
        pt_webgl_free_samples(textures[i]);
    }
    webgl.DeleteTextures(count, textures);
}

// A stencil cannot be uploaded. The back end only ever sends a blank one, which is how WebGL starts
// it.
static void tex_image(GLenum target, GLint level, GLint internal, GLsizei width, GLsizei height,
                      GLint border, GLenum format, GLenum type, const void *texels) {
    webgl.TexImage2D(target, level, internal, width, height, border, format, type,
                     format == GL_DEPTH_STENCIL ? NULL : texels);
}

static void draw_buffer(GLenum buffer) {
    glDrawBuffers(1, &buffer);
}

static void framebuffer_texture(GLenum framebuffer, GLenum point, GLuint texture, GLint level) {
    GLuint samples = pt_webgl_samples_of(texture);
    bool is_beyond = point >= GL_COLOR_ATTACHMENT0 + (GLenum)color_attachment_count &&
                     point <= GL_COLOR_ATTACHMENT31;
    if (samples) {
        glFramebufferRenderbuffer(framebuffer, point, GL_RENDERBUFFER, samples);
    } else if (texture || !is_beyond) {
        glFramebufferTexture2D(framebuffer, point, GL_TEXTURE_2D, texture, level);
    }
}

// ---- Programs

// The back end compiles a shader as soon as it has given its text.
static const char *shader_text;

static void shader_source(GLuint shader, GLsizei count, const GLchar *const *texts,
                          const GLint *lengths) {
    (void)shader;
    require(count == 1 && !lengths);
    shader_text = texts[0];
}

static bool try_compiling(GLuint shader, const char *text) {
    GLint is_compiled = 0;
    if (text) {
        webgl.ShaderSource(shader, 1, &text, NULL);
        webgl.CompileShader(shader);
        glGetShaderiv(shader, GL_COMPILE_STATUS, &is_compiled);
    }
    return is_compiled;
}

// If both fail, the log is that of the first, which has the shader's own lines.
static void compile_shader(GLuint shader) {
    GLint kind = 0;
    glGetShaderiv(shader, GL_SHADER_TYPE, &kind);
    bool is_fragment = kind == GL_FRAGMENT_SHADER;
    PtPool *pool = pt_pool_create(NULL);
    const char *as_written = pool ? pt_glsl_to_es(pool, shader_text, is_fragment) : NULL;
    if (as_written && !try_compiling(shader, as_written) &&
        !try_compiling(shader, pt_glsl_translate_to_es(pool, shader_text, is_fragment))) {
        try_compiling(shader, as_written);
    }
    pt_pool_destroy(pool);
}

// Even a vertex stage that is only captured needs a fragment stage.
static void link_program(GLuint program) {
    GLint stage_count = 0;
    glGetProgramiv(program, GL_ATTACHED_SHADERS, &stage_count);
    if (stage_count == 1) {
        GLuint empty = glCreateShader(GL_FRAGMENT_SHADER);
        glShaderSource(empty, 1, &(const char *){"void main() {}\n"}, NULL);
        glCompileShader(empty);
        glAttachShader(program, empty);
        glDeleteShader(empty);
    }
    webgl.LinkProgram(program);
}

static GLint get_uniform_location(GLuint program, const GLchar *name) {
    GLint location = webgl.GetUniformLocation(program, name);
    PtPool *pool = location < 0 && strstr(name, "texture") ? pt_pool_create(NULL) : NULL;
    const char *renamed = pool ? pt_uniform_name_in_es(pool, name) : NULL;
    location = renamed ? webgl.GetUniformLocation(program, renamed) : location;
    pt_pool_destroy(pool);
    return location;
}

// An output with no `layout` must be the only one, and is the first.
static void bind_frag_data_location(GLuint program, GLuint location, const GLchar *name) {
    (void)program, (void)name;
    require(location == 0);
}

static GLADapiproc find_function(const char *name) {
    return strcmp(name, "glGetString") == 0 ? (GLADapiproc)get_string
                                            : __extension__(GLADapiproc)
                                                  emscripten_webgl_get_proc_address(name);
}

#define REPLACE(name, ours) (webgl.name = gl##name, gl##name = ours)

bool pt_webgl_load(const char *renderer) {
    renderer_name = renderer;
    webgl.GetString =
        __extension__(PFNGLGETSTRINGPROC) emscripten_webgl_get_proc_address("glGetString");
    webgl.DepthRangef = (void (*)(float, float))find_function("glDepthRangef");
    if (!pt_gladLoadGL(find_function)) {
        return false;
    }
    REPLACE(Enable, enable);
    REPLACE(Disable, disable);
    REPLACE(SamplerParameterf, sampler_parameter);
    REPLACE(BindTexture, bind_texture);
    REPLACE(DeleteTextures, delete_textures);
    REPLACE(TexImage2D, tex_image);
    REPLACE(ShaderSource, shader_source);
    REPLACE(CompileShader, compile_shader);
    REPLACE(LinkProgram, link_program);
    REPLACE(GetUniformLocation, get_uniform_location);
    glGetBufferSubData = emscripten_glGetBufferSubData; // which WebGL has, and ES lacks
    glPolygonMode = polygon_mode;
    glProvokingVertex = provoking_vertex;
    glPointSize = point_size;
    glPrimitiveRestartIndex = primitive_restart_index;
    glDepthRange = depth_range;
    glSamplerParameterfv = float_border;
    glDrawBuffer = draw_buffer;
    glFramebufferTexture = framebuffer_texture;
    glBindFragDataLocation = bind_frag_data_location;
    glGetIntegerv(GL_MAX_COLOR_ATTACHMENTS, &color_attachment_count);
    return true;
}
