// What the GL back end's files share.
#ifndef PT_GPU_GL_INTERNAL_H
#define PT_GPU_GL_INTERNAL_H

#include "common/frame/operations.h"

#include <glad/gl.h>

typedef struct PtEgl PtEgl;
typedef struct PtGlContext PtGlContext;
typedef struct PtGlSavedState PtGlSavedState;

typedef struct PtGlProgram {
    struct PtGlProgram *next;
    PtProgram program;
    bool captures; // the vertex stage alone, linked to have its outputs captured
    GLuint name;
} PtGlProgram;

typedef struct PtGl {
    PtBackend backend;
    PtGlContext *context;  // either this is ours,
    PtGlSavedState *saved; // or we work in the caller's, and keep its state here
    const char *shader_dir;
    PtCache cache;
    PtGlProgram *programs;
    GLuint pass_framebuffer, read_framebuffer, copy_framebuffer;
    GLuint samplers[PT_TRILINEAR + 1][PT_REPEAT + 1]; // by filter and wrap; 0 until one is used
    GLuint vertex_array, uniform_buffer;
    GLint uniform_alignment, max_texture_size;
    bool has_feedback;
} PtGl;

// ---- context.c

// Leaves the context current, with GL's functions loaded. pt_free() frees it.
PtGlContext *pt_gl_context_create(PtPool *pool, const char *device);

// Around each piece of work.
bool pt_gl_context_use(PtGlContext *context);
void pt_gl_context_leave(PtGlContext *context);

// ---- egl.c. The same, for one of the two kinds of context.

PtEgl *pt_egl_create(PtPool *pool, const char *device);
bool pt_egl_use(PtEgl *egl);
void pt_egl_release(PtEgl *egl);

// ---- saved_state.c

PtGlSavedState *pt_gl_saved_state_create(PtPool *pool, void *(*get_function)(const char *name));
void pt_gl_save_state(PtGlSavedState *saved);
void pt_gl_restore_state(const PtGlSavedState *saved);

// ---- program.c. Programs are built when first used. 0 means failure.

GLuint pt_gl_program(PtGl *gl, const PtProgram *program, bool captures);
bool pt_gl_rebuild_programs(PtGl *gl);
void pt_gl_delete_programs(PtGl *gl);
const char **pt_gl_list_files(PtBackend *backend, PtPool *pool, const PtProgramSource *source);

// ---- interface.c

// Checks a linked program against the interface that was declared for it, and binds its block and
// samplers.
bool pt_gl_connect_interface(PtPool *pool, GLuint program, const PtProgramInterface *interface);

// ---- resources.c. These bring the copy up to date, and may change what is bound.

GLuint pt_gl_bind_texture(PtGl *gl, PtTexture *texture); // its name, or 0
void pt_gl_bind_sampler(PtGl *gl, int unit, PtSamplerDesc sampler);
bool pt_gl_bind_vertices(PtGl *gl, PtMesh *mesh);
bool pt_gl_bind_indices(PtGl *gl, PtMesh *mesh);
bool pt_gl_attach(PtGl *gl, GLenum framebuffer, int color_index, PtTexture *texture, int layer);
void pt_gl_detach_all(GLenum framebuffer);

// How a format's texels are named, and sent to and from GL.
typedef struct PtGlFormat {
    GLenum internal, channels, type;
} PtGlFormat;

PtGlFormat pt_gl_format(PtFormat format);

// ---- draw.c

// Takes an attribute from the array buffer that is bound.
void pt_gl_point_attribute(GLuint location, const PtVertexInput *input);

// Sets the program, uniforms, textures and attributes of a draw, whose uniforms are at `offset`.
bool pt_gl_bind_draw(PtGl *gl, const PtDrawCall *draw, bool captures, size_t offset);
bool pt_gl_run_pass(PtGl *gl, const PtRenderPass *pass);

// Puts the draws' uniforms in the uniform buffer, each pt_gl_uniform_room() after the last.
bool pt_gl_upload_uniforms(PtGl *gl, const PtDrawCall *draws, int count);
size_t pt_gl_uniform_room(const PtGl *gl, const PtDrawCall *draw);

// ---- state.c

void pt_gl_set_enabled(GLenum feature, bool enabled);

// Turns off everything that a frame cannot ask for. Dithering, for one, is on by default.
void pt_gl_reset_state(void);
void pt_gl_set_draw_state(const PtRenderPass *pass, const PtDrawCall *draw);

// Clears and cache obey the scissor and the write masks, so this lifts them.
void pt_gl_allow_all_writes(void);

// ---- transfer.c

bool pt_gl_read(PtGl *gl, PtTexture *texture, int layer, PtImage *image);
bool pt_gl_write(PtGl *gl, PtTexture *texture, int layer, const PtImage *image);

// ---- capture.c

bool pt_gl_capture(PtGl *gl, const PtDrawCall *draw, PtCapture *capture);

// The program that captures without transform feedback.
const char *pt_gl_capturing_vertex_stage(PtPool *pool, const PtLayout *varyings,
                                         const char *source);
extern const char pt_gl_capturing_fragment_stage[];

#endif
