// Saves and restores the state of a context that belongs to another program. Before each operation
// it is noted, and whatever would change our results is set to GL's default. Afterwards it all goes
// back.
#include "common/base/compiler.h"
#include "gpu_gl/internal.h"

enum { NUMBERED_BINDINGS = 12 };

static const GLenum SWITCHES[] = {GL_BLEND,
                                  GL_COLOR_LOGIC_OP,
                                  GL_CULL_FACE,
                                  GL_DEPTH_CLAMP,
                                  GL_DEPTH_TEST,
                                  GL_DITHER,
                                  GL_MULTISAMPLE,
                                  GL_POLYGON_OFFSET_FILL,
                                  GL_POLYGON_SMOOTH,
                                  GL_PRIMITIVE_RESTART,
                                  GL_RASTERIZER_DISCARD,
                                  GL_SCISSOR_TEST,
                                  GL_STENCIL_TEST,
                                  GL_FRAMEBUFFER_SRGB,
                                  GL_LINE_SMOOTH,
                                  GL_POLYGON_OFFSET_LINE,
                                  GL_POLYGON_OFFSET_POINT,
                                  GL_PROGRAM_POINT_SIZE,
                                  GL_SAMPLE_ALPHA_TO_COVERAGE,
                                  GL_SAMPLE_ALPHA_TO_ONE,
                                  GL_SAMPLE_COVERAGE,
                                  GL_SAMPLE_MASK,
                                  GL_TEXTURE_CUBE_MAP_SEAMLESS};

static const GLenum TEXTURES[][2] = {
    {GL_TEXTURE_1D, GL_TEXTURE_BINDING_1D},
    {GL_TEXTURE_1D_ARRAY, GL_TEXTURE_BINDING_1D_ARRAY},
    {GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D},
    {GL_TEXTURE_2D_ARRAY, GL_TEXTURE_BINDING_2D_ARRAY},
    {GL_TEXTURE_3D, GL_TEXTURE_BINDING_3D},
    {GL_TEXTURE_CUBE_MAP, GL_TEXTURE_BINDING_CUBE_MAP},
    {GL_TEXTURE_RECTANGLE, GL_TEXTURE_BINDING_RECTANGLE},
    {GL_TEXTURE_BUFFER, GL_TEXTURE_BINDING_BUFFER},
    {GL_TEXTURE_2D_MULTISAMPLE, GL_TEXTURE_BINDING_2D_MULTISAMPLE},
    {GL_TEXTURE_2D_MULTISAMPLE_ARRAY, GL_TEXTURE_BINDING_2D_MULTISAMPLE_ARRAY}};

// All are 0 by default, but for the alignments.
static const GLenum PIXEL_STORES[] = {
    GL_PACK_ALIGNMENT,      GL_PACK_ROW_LENGTH,    GL_PACK_SKIP_PIXELS, GL_PACK_SKIP_ROWS,
    GL_PACK_SWAP_BYTES,     GL_PACK_IMAGE_HEIGHT,  GL_PACK_SKIP_IMAGES, GL_UNPACK_ALIGNMENT,
    GL_UNPACK_ROW_LENGTH,   GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_IMAGES,
    GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SWAP_BYTES};

// The first two also have numbered bindings, of which we use this many.
static const struct {
    GLenum target, binding, start, size;
    GLuint count;
} BUFFERS[] = {
    {GL_UNIFORM_BUFFER, GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_START, GL_UNIFORM_BUFFER_SIZE,
     NUMBERED_BINDINGS},
    {GL_TRANSFORM_FEEDBACK_BUFFER, GL_TRANSFORM_FEEDBACK_BUFFER_BINDING,
     GL_TRANSFORM_FEEDBACK_BUFFER_START, GL_TRANSFORM_FEEDBACK_BUFFER_SIZE, 1},
    {GL_ARRAY_BUFFER, GL_ARRAY_BUFFER_BINDING, 0, 0, 0},
    {GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING, 0, 0, 0},
    {GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING, 0, 0, 0},
};

static const GLenum STENCIL_QUERIES[2][7] = {
    {GL_STENCIL_FUNC, GL_STENCIL_REF, GL_STENCIL_VALUE_MASK, GL_STENCIL_FAIL,
     GL_STENCIL_PASS_DEPTH_FAIL, GL_STENCIL_PASS_DEPTH_PASS, GL_STENCIL_WRITEMASK},
    {GL_STENCIL_BACK_FUNC, GL_STENCIL_BACK_REF, GL_STENCIL_BACK_VALUE_MASK, GL_STENCIL_BACK_FAIL,
     GL_STENCIL_BACK_PASS_DEPTH_FAIL, GL_STENCIL_BACK_PASS_DEPTH_PASS, GL_STENCIL_BACK_WRITEMASK}};

static const GLenum BLEND_QUERIES[] = {GL_BLEND_SRC_RGB,      GL_BLEND_DST_RGB,
                                       GL_BLEND_SRC_ALPHA,    GL_BLEND_DST_ALPHA,
                                       GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA};

struct PtGlSavedState {
    GLboolean switches[PT_COUNT(SWITCHES)], clips[PT_GL_CLIP_DISTANCES], color_mask[4];
    GLint pixel_stores[PT_COUNT(PIXEL_STORES)];
    struct {
        GLint name, numbered[NUMBERED_BINDINGS];
        GLint64 start[NUMBERED_BINDINGS], size[NUMBERED_BINDINGS];
    } buffers[PT_COUNT(BUFFERS)];
    struct {
        GLint textures[PT_COUNT(TEXTURES)], sampler;
    } units[PT_MAX_TEXTURES];
    GLint active_unit, program, vertex_array, draw_framebuffer, read_framebuffer, renderbuffer;
    GLint viewport[4], scissor[4], stencil[2][7], blend[PT_COUNT(BLEND_QUERIES)], polygon_mode[2];
    GLint depth_func, depth_mask, cull_face, front_face, provoking_vertex, clamp_read_color;
    GLfloat offset_factor, offset_units, point_size, line_width, blend_color[4];
    GLuint restart_index;
    GLint point_origin;
    GLdouble depth_range[2];
};

PtGlSavedState *pt_gl_saved_state_create(PtPool *pool, void *(*get_function)(const char *name)) {
    if (!pt_gladLoadGL(__extension__(GLADloadfunc) get_function) || !PT_GLAD_GL_VERSION_3_3) {
        pt_fail(pool, "no context of OpenGL 3.3 or later is current on this thread");
        return NULL;
    }
    return PT_NEW(pool, PtGlSavedState, 1);
}

static GLint integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

static void note_bindings(PtGlSavedState *saved) {
    saved->program = integer(GL_CURRENT_PROGRAM);
    saved->vertex_array = integer(GL_VERTEX_ARRAY_BINDING);
    saved->draw_framebuffer = integer(GL_DRAW_FRAMEBUFFER_BINDING);
    saved->read_framebuffer = integer(GL_READ_FRAMEBUFFER_BINDING);
    saved->renderbuffer = integer(GL_RENDERBUFFER_BINDING);
    for (int i = 0; i < PT_COUNT(BUFFERS); i++) {
        saved->buffers[i].name = integer(BUFFERS[i].binding);
        for (GLuint k = 0; k < BUFFERS[i].count; k++) {
            glGetIntegeri_v(BUFFERS[i].binding, k, &saved->buffers[i].numbered[k]);
            glGetInteger64i_v(BUFFERS[i].start, k, &saved->buffers[i].start[k]);
            glGetInteger64i_v(BUFFERS[i].size, k, &saved->buffers[i].size[k]);
        }
        glBindBuffer(BUFFERS[i].target, 0);
    }
    saved->active_unit = integer(GL_ACTIVE_TEXTURE);
    for (int unit = PT_MAX_TEXTURES - 1; unit >= 0; unit--) {
        glActiveTexture(GL_TEXTURE0 + unit);
        for (int i = 0; i < PT_COUNT(TEXTURES); i++) {
            saved->units[unit].textures[i] = integer(TEXTURES[i][1]);
        }
        saved->units[unit].sampler = integer(GL_SAMPLER_BINDING);
        glBindSampler(unit, 0);
    }
}

static void restore_bindings(const PtGlSavedState *saved) {
    glUseProgram(saved->program);
    glBindVertexArray(saved->vertex_array);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, saved->draw_framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, saved->read_framebuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, saved->renderbuffer);
    for (int i = 0; i < PT_COUNT(BUFFERS); i++) {
        for (GLuint k = 0; k < BUFFERS[i].count; k++) {
            if (saved->buffers[i].size[k] > 0) {
                glBindBufferRange(BUFFERS[i].target, k, saved->buffers[i].numbered[k],
                                  saved->buffers[i].start[k], saved->buffers[i].size[k]);
            } else {
                glBindBufferBase(BUFFERS[i].target, k, saved->buffers[i].numbered[k]);
            }
        }
        glBindBuffer(BUFFERS[i].target, saved->buffers[i].name);
    }
    for (int unit = 0; unit < PT_MAX_TEXTURES; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        for (int i = 0; i < PT_COUNT(TEXTURES); i++) {
            glBindTexture(TEXTURES[i][0], saved->units[unit].textures[i]);
        }
        glBindSampler(unit, saved->units[unit].sampler);
    }
    glActiveTexture(saved->active_unit);
}

static void note_draw_state(PtGlSavedState *saved) {
    glGetIntegerv(GL_VIEWPORT, saved->viewport);
    glGetIntegerv(GL_SCISSOR_BOX, saved->scissor);
    glGetIntegerv(GL_POLYGON_MODE, saved->polygon_mode);
    glGetBooleanv(GL_COLOR_WRITEMASK, saved->color_mask);
    glGetDoublev(GL_DEPTH_RANGE, saved->depth_range);
    glGetFloatv(GL_POLYGON_OFFSET_FACTOR, &saved->offset_factor);
    glGetFloatv(GL_POLYGON_OFFSET_UNITS, &saved->offset_units);
    glGetFloatv(GL_POINT_SIZE, &saved->point_size);
    glGetFloatv(GL_LINE_WIDTH, &saved->line_width);
    glGetFloatv(GL_BLEND_COLOR, saved->blend_color);
    GLint64 restart_index = 0; // an int would not hold it
    glGetInteger64v(GL_PRIMITIVE_RESTART_INDEX, &restart_index);
    saved->restart_index = (GLuint)restart_index;
    saved->point_origin = integer(GL_POINT_SPRITE_COORD_ORIGIN);
    saved->depth_func = integer(GL_DEPTH_FUNC);
    saved->depth_mask = integer(GL_DEPTH_WRITEMASK);
    saved->cull_face = integer(GL_CULL_FACE_MODE);
    saved->front_face = integer(GL_FRONT_FACE);
    saved->provoking_vertex = integer(GL_PROVOKING_VERTEX);
    saved->clamp_read_color = integer(GL_CLAMP_READ_COLOR);
    for (int i = 0; i < PT_COUNT(BLEND_QUERIES); i++) {
        saved->blend[i] = integer(BLEND_QUERIES[i]);
    }
    for (int i = 0; i < 2 * 7; i++) {
        saved->stencil[i / 7][i % 7] = integer(STENCIL_QUERIES[i / 7][i % 7]);
    }
}

static void restore_draw_state(const PtGlSavedState *saved) {
    glViewport(saved->viewport[0], saved->viewport[1], saved->viewport[2], saved->viewport[3]);
    glScissor(saved->scissor[0], saved->scissor[1], saved->scissor[2], saved->scissor[3]);
    glPolygonMode(GL_FRONT_AND_BACK, saved->polygon_mode[0]);
    glColorMask(saved->color_mask[0], saved->color_mask[1], saved->color_mask[2],
                saved->color_mask[3]);
    glDepthRange(saved->depth_range[0], saved->depth_range[1]);
    glPolygonOffset(saved->offset_factor, saved->offset_units);
    glPointSize(saved->point_size);
    glLineWidth(saved->line_width);
    glBlendColor(saved->blend_color[0], saved->blend_color[1], saved->blend_color[2],
                 saved->blend_color[3]);
    glPrimitiveRestartIndex(saved->restart_index);
    glPointParameteri(GL_POINT_SPRITE_COORD_ORIGIN, saved->point_origin);
    glDepthFunc(saved->depth_func);
    glDepthMask((GLboolean)saved->depth_mask);
    glCullFace(saved->cull_face);
    glFrontFace(saved->front_face);
    glProvokingVertex(saved->provoking_vertex);
    glClampColor(GL_CLAMP_READ_COLOR, saved->clamp_read_color);
    glBlendFuncSeparate(saved->blend[0], saved->blend[1], saved->blend[2], saved->blend[3]);
    glBlendEquationSeparate(saved->blend[4], saved->blend[5]);
    for (int side = 0; side < 2; side++) {
        const GLint *stencil = saved->stencil[side];
        GLenum face = side ? GL_BACK : GL_FRONT;
        glStencilFuncSeparate(face, stencil[0], stencil[1], stencil[2]);
        glStencilOpSeparate(face, stencil[3], stencil[4], stencil[5]);
        glStencilMaskSeparate(face, stencil[6]);
    }
}

// GL keeps at most one flag for each kind of error.
static void forget_errors(void) {
    for (int kind = 0; kind < 8 && glGetError() != GL_NO_ERROR; kind++) {
    }
}

void pt_gl_restore_state(const PtGlSavedState *saved) {
    restore_bindings(saved);
    restore_draw_state(saved);
    for (int i = 0; i < PT_COUNT(SWITCHES); i++) {
        pt_gl_set_enabled(SWITCHES[i], saved->switches[i]);
    }
    for (int i = 0; i < PT_GL_CLIP_DISTANCES; i++) {
        pt_gl_set_enabled(GL_CLIP_DISTANCE0 + i, saved->clips[i]);
    }
    for (int i = 0; i < PT_COUNT(PIXEL_STORES); i++) {
        glPixelStorei(PIXEL_STORES[i], saved->pixel_stores[i]);
    }
    forget_errors();
}

void pt_gl_save_state(PtGlSavedState *saved) {
    note_bindings(saved);
    note_draw_state(saved);
    for (int i = 0; i < PT_COUNT(SWITCHES); i++) {
        saved->switches[i] = glIsEnabled(SWITCHES[i]);
        glDisable(SWITCHES[i]);
    }
    for (int i = 0; i < PT_GL_CLIP_DISTANCES; i++) {
        saved->clips[i] = glIsEnabled(GL_CLIP_DISTANCE0 + i);
        glDisable(GL_CLIP_DISTANCE0 + i);
    }
    for (int i = 0; i < PT_COUNT(PIXEL_STORES); i++) {
        bool aligns =
            PIXEL_STORES[i] == GL_PACK_ALIGNMENT || PIXEL_STORES[i] == GL_UNPACK_ALIGNMENT;
        saved->pixel_stores[i] = integer(PIXEL_STORES[i]);
        glPixelStorei(PIXEL_STORES[i], aligns);
    }
    glPointParameteri(GL_POINT_SPRITE_COORD_ORIGIN, GL_UPPER_LEFT);
    glClampColor(GL_CLAMP_READ_COLOR, GL_FIXED_ONLY);
    forget_errors();
}
