// What the GL back end's files share.
#ifndef PT_GPU_GL_INTERNAL_H
#define PT_GPU_GL_INTERNAL_H

#include "common/frame/operations.h"
#include "gpu_gl/formats.h"

#include <glad/gl.h>

// In a browser, webgl/ takes the place of the files for contexts, transfers and multisampling.
#ifdef __EMSCRIPTEN__
enum { PT_GL_IS_WEBGL = true };
#else
enum { PT_GL_IS_WEBGL = false };
#endif

typedef struct PtEgl PtEgl;
typedef struct PtGlContext PtGlContext;
typedef struct PtGlSavedState PtGlSavedState;

typedef struct PtGlProgram {
    struct PtGlProgram *next;
    PtProgram program;
    bool captures; // the vertex stage alone, linked to have its outputs captured
    GLuint name;
    GLint attributes[PT_MAX_ATTRIBUTES]; // the location of each of the interface's, or -1
    GLint *uniforms;                     // and of each of a loaded shader's
} PtGlProgram;

typedef struct PtGlSampler {
    GLuint name;
    PtSamplerDesc desc; // what it is set to
    PtEncoding encoding;
} PtGlSampler;

typedef struct PtGl {
    PtBackend backend;
    PtGlContext *context;  // either this is ours,
    PtGlSavedState *saved; // or we work in the caller's, and keep its state here
    const char *shader_dir;
    PtCache cache;
    PtGlProgram *programs;
    GLuint pass_framebuffer, read_framebuffer, copy_framebuffer, samples_framebuffer;
    PtGlSampler samplers[PT_MAX_TEXTURES];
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

// ---- program.c. Programs are built when first used. NULL or 0 means failure.

const PtGlProgram *pt_gl_program(PtGl *gl, const PtProgram *program, bool captures);
GLuint pt_gl_build_own_program(PtGl *gl, const char *vertex_text, const char *fragment_text);
bool pt_gl_rebuild_programs(PtGl *gl);
void pt_gl_delete_programs(PtGl *gl);
const char **pt_gl_list_files(PtBackend *backend, PtPool *pool, const PtProgramSource *source);

// ---- interface.c

// Checks a linked program against the interface that was declared for it, and binds its block and
// samplers.
bool pt_gl_connect_interface(PtPool *pool, GLuint program, const PtProgramInterface *interface);

// ---- reflected.c. The same for a loaded shader: before it is linked, after, and for each draw.

void pt_gl_bind_outputs(PtPool *scratch, GLuint program, const struct PtLinkedGlsl *glsl);
bool pt_gl_connect_reflected(PtPool *pool, PtGlProgram *program, const struct PtLinkedGlsl *glsl);
void pt_gl_set_reflected_uniforms(PtGl *gl, const PtGlProgram *program, const PtDrawCall *draw,
                                  size_t offset);

// ---- meshes.c and textures.c. These bring the copy up to date, and may change what is bound.

bool pt_gl_bind_vertices(PtGl *gl, PtMesh *mesh);
bool pt_gl_bind_indices(PtGl *gl, PtMesh *mesh);
GLuint pt_gl_bind_texture(PtGl *gl, PtTexture *texture); // its name, or 0
bool pt_gl_bind_unit(PtGl *gl, int unit, const PtTextureBinding *binding);

enum { PT_GL_ALL_LAYERS = -1 };
bool pt_gl_attach(PtGl *gl, GLenum framebuffer, int color_index, PtTexture *texture, int level,
                  int layer);
void pt_gl_attach_name(GLenum framebuffer, int color_index, const PtTexture *texture, GLuint name,
                       int level, int layer);
void pt_gl_detach_all(GLenum framebuffer);

GLenum pt_gl_binding_of(const PtTexture *texture);
void pt_gl_set_swizzle(const PtTexture *texture); // which is bound

// ---- multisample.c

bool pt_gl_allocate_samples(PtGl *gl, const PtTexture *texture, GLuint name);
bool pt_gl_locate_samples(PtGl *gl, PtTexture *texture, PtVec2 *positions);
bool pt_gl_read_samples(PtGl *gl, PtTexture *texture, PtSlice slice, PtImage *image);

// ---- draw_over.c. Both draw over the whole target that is bound.

bool pt_gl_draw_over(PtGl *gl, const char *fragment_text, const PtImage *size,
                     const PtPipelineState *state);

// Adds the stencil, as levels, to the red of a target of 8 bits.
bool pt_gl_draw_stencil(PtGl *gl, const PtImage *size);

// ---- draw.c

void pt_gl_clear(PtFormat kind, int color_index, PtVec4 color);
void pt_gl_disable_attributes(PtGl *gl);

// Takes an attribute from the array buffer that is bound.
void pt_gl_point_attribute(GLint location, const PtVertexInput *input);

// Sets the program, uniforms, textures and attributes of a draw, whose uniforms are at `offset`.
bool pt_gl_bind_draw(PtGl *gl, const PtDrawCall *draw, bool captures, size_t offset);
bool pt_gl_run_pass(PtGl *gl, const PtRenderPass *pass);

// Puts the draws' uniforms in the uniform buffer, each pt_gl_uniform_room() after the last.
bool pt_gl_upload_uniforms(PtGl *gl, const PtDrawCall *draws, int count);
size_t pt_gl_uniform_room(const PtGl *gl, const PtDrawCall *draw);

// ---- state.c

enum { PT_GL_CLIP_DISTANCES = 8 };

extern const PtPipelineState pt_gl_plain_state; // that only writes colours

GLenum pt_gl_comparison(PtCompare test);
void pt_gl_set_enabled(GLenum feature, bool enabled);

// Turns off everything that a frame cannot ask for. Dithering, for one, is on by default.
void pt_gl_reset_state(void);
void pt_gl_set_draw_state(const PtRenderPass *pass, const PtDrawCall *draw);

// Clears and copies obey the scissor and the write masks, so this lifts them.
void pt_gl_allow_all_writes(void);

// ---- transfer.c

bool pt_gl_read(PtGl *gl, PtTexture *texture, int slice, PtImage *image);
bool pt_gl_write(PtGl *gl, PtTexture *texture, int slice, const PtImage *image);
void pt_gl_decode_blocks(PtCompressed compressed, PtImage *image);

// ---- capture.c

bool pt_gl_capture(PtGl *gl, const PtDrawCall *draw, PtCapture *capture);

// The program that captures without transform feedback.
const char *pt_gl_capturing_vertex_stage(PtPool *pool, const PtProgramInterface *interface,
                                         const char *source);
extern const char pt_gl_capturing_fragment_stage[];

#endif
