// What the GL back end's files share.
#ifndef PT_GL_INTERNAL_H
#define PT_GL_INTERNAL_H

#include "common/frame/operations.h"

#include <glad/gl.h>

typedef struct PtEgl PtEgl;
typedef struct PtGlContext PtGlContext;
typedef struct PtGlHost PtGlHost;

typedef struct PtGlProgram {
    struct PtGlProgram *next;
    const PtShader *shader;
    bool captures; // the vertex stage alone, linked to have its outputs captured
    GLuint name;
} PtGlProgram;

typedef struct PtGl {
    PtBackend backend;
    PtGlContext *context; // either this is ours,
    PtGlHost *host;       // or we work in the caller's
    const char *shader_dir;
    PtCopies copies;
    PtGlProgram *programs;
    GLuint pass_framebuffer, read_framebuffer, copy_framebuffer;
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

// ---- guest.c

PtGlHost *pt_gl_host_create(PtPool *pool, void *(*get_function)(const char *name));
void pt_gl_host_enter(PtGlHost *host);
void pt_gl_host_leave(const PtGlHost *host);

// ---- program.c. Programs are built when first used. 0 means failure.

GLuint pt_gl_program(PtGl *gl, const PtShader *shader, bool captures);
bool pt_gl_rebuild_programs(PtGl *gl);
void pt_gl_delete_programs(PtGl *gl);
const char **pt_gl_list_files(PtBackend *backend, PtPool *pool, const PtShader *shader);

// ---- interface.c

// Holds a linked program against the C twin's description, and binds its block and samplers.
bool pt_gl_connect_interface(PtPool *pool, GLuint program, const PtShader *shader);

// ---- resources.c. These bring the copy up to date, and may change what is bound.

GLuint pt_gl_bind_texture(PtGl *gl, PtTexture *texture); // its name, or 0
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
void pt_gl_point_attribute(GLuint location, const PtField *field, int stride, bool per_instance);

// Sets the program, uniforms, textures and attributes of a draw, whose uniforms are at `offset`.
bool pt_gl_bind_draw(PtGl *gl, const PtDraw *draw, bool captures, size_t offset);
bool pt_gl_run_pass(PtGl *gl, const PtPass *pass);

// Puts the draws' uniforms in the uniform buffer, each pt_gl_uniform_room() after the last.
bool pt_gl_upload_uniforms(PtGl *gl, const PtDraw *draws, int count);
size_t pt_gl_uniform_room(const PtGl *gl, const PtDraw *draw);

// ---- state.c

void pt_gl_set_enabled(GLenum feature, bool enabled);

// Turns off everything that a frame cannot ask for. Dithering, for one, is on by default.
void pt_gl_reset_state(void);
void pt_gl_set_draw_state(const PtPass *pass, const PtDraw *draw);

// Clears and copies obey the scissor and the write masks, so this lifts them.
void pt_gl_allow_all_writes(void);

// ---- transfer.c

bool pt_gl_read(PtGl *gl, PtTexture *texture, int layer, PtImage *image);
bool pt_gl_write(PtGl *gl, PtTexture *texture, int layer, const PtImage *image);

// ---- capture.c

bool pt_gl_capture(PtGl *gl, const PtDraw *draw, PtCapture *capture);

// The program that captures without transform feedback.
const char *pt_gl_capturing_vertex_stage(PtPool *pool, const PtShader *shader, const char *source);
extern const char pt_gl_capturing_fragment_stage[];

#endif
