// A frame is plain data: named passes in order, each with its targets and its draws.
// Describing one draws nothing; a back end runs it. In every struct, zero means the default.
//
//     pt_pass(frame, &(PtPass){.name = "stamp", .color[0] = {mask, .load = PT_KEEP}});
//     pt_draw(frame, &(PtDraw){
//         .shader = &stamp_shader,
//         .uniforms = PT_BYTES(stamp),
//         .textures = {brush},
//         .blend = PT_BLEND_ADD,
//     });
#ifndef PT_FRAME_H
#define PT_FRAME_H

#include "common/frame/resources.h"
#include "common/frame/shader.h"

// In pixels, from the bottom left.
typedef struct PtRect {
    int x, y, width, height;
} PtRect;

typedef struct PtBytes {
    const void *start;
    size_t size;
} PtBytes;

#ifndef __cplusplus
#define PT_BYTES(object) ((PtBytes){&(object), sizeof(object)})
#else
#define PT_BYTES(object) (PtBytes{&(object), sizeof(object)})
#endif

// One bit for each of the three outcomes that passes.
typedef enum PtCompare {
    PT_COMPARE_DEFAULT = 0,
    PT_LESS = 1,
    PT_EQUAL = 2,
    PT_LESS_EQUAL = 3,
    PT_GREATER = 4,
    PT_NOT_EQUAL = 5,
    PT_GREATER_EQUAL = 6,
    PT_ALWAYS = 7,
    PT_NEVER = 8,
} PtCompare;

// Applies when the pass has a depth target.
typedef struct PtDepthState {
    PtCompare test; // PT_LESS by default
    bool read_only;
    float slope_bias, constant_bias; // glPolygonOffset()'s factor and units
} PtDepthState;

typedef enum PtStencilOp {
    PT_STENCIL_KEEP,
    PT_STENCIL_ZERO,
    PT_STENCIL_REPLACE,
    PT_STENCIL_INCREMENT, // stops at 255
    PT_STENCIL_DECREMENT, // stops at 0
    PT_STENCIL_INVERT,
    PT_STENCIL_INCREMENT_WRAP,
    PT_STENCIL_DECREMENT_WRAP,
} PtStencilOp;

typedef struct PtStencilState {
    PtCompare test; // of the reference against what is stored; PT_ALWAYS by default
    uint8_t reference;
    uint8_t ignored_bits; // left out of the test
    uint8_t locked_bits;  // never written
    PtStencilOp on_fail, on_depth_fail, on_pass;
} PtStencilState;

typedef enum PtBlend {
    PT_BLEND_NONE,
    PT_BLEND_ALPHA, // colour: new * alpha + old * (1 - alpha). alpha: new + old * (1 - new)
    PT_BLEND_ADD,
    PT_BLEND_MAX,
    PT_BLEND_MULTIPLY,
} PtBlend;

typedef enum PtCull { PT_CULL_NONE, PT_CULL_BACK, PT_CULL_FRONT } PtCull;

enum { PT_RED = 1, PT_GREEN = 2, PT_BLUE = 4, PT_ALPHA = 8, PT_ALL_CHANNELS = 15 };

typedef struct PtDraw {
    const PtShader *shader;
    PtBytes uniforms; // copied by pt_draw()
    PtTexture *textures[PT_MAX_TEXTURES];

    PtMesh *mesh; // by default a square, whose one attribute, `vec2 corner`, runs from -1 to 1
    int first_triangle;
    int triangle_count; // by default, to the end of the mesh
    PtMesh *instances;  // attributes that advance once per instance
    int instance_count; // by default one for each vertex of `instances`, or else 1

    PtRect viewport; // the whole target by default
    PtRect scissor;  // likewise
    PtCull cull;
    bool clockwise_front; // for mirrored views and models

    // A fault to learn from: a triangle takes every pixel centre on its edges. Only the CPU can do
    // that, so the twins then differ.
    bool no_fill_rule;

    PtDepthState depth;
    PtStencilState stencil;
    PtBlend blend;
    unsigned locked_channels; // PT_RED | ...: never written
} PtDraw;

typedef enum PtLoad {
    PT_CLEAR,
    PT_KEEP, // start from what the target holds
    PT_COPY, // start from a copy of `source`, which has the same size and format
} PtLoad;

typedef struct PtAttachment {
    PtTexture *texture;
    int layer;
    PtLoad load;
    PtVec4 clear_color; // depth always clears to 1, and stencil to 0
    PtTexture *source;
    int source_layer;
} PtAttachment;

// All of a pass's targets have one size.
typedef struct PtPass {
    const char *name; // unique in the frame; copied by pt_pass()
    PtAttachment color[PT_MAX_COLOR_TARGETS];
    PtAttachment depth;

    // Filled in by the frame.
    int width, height, color_count;
    PtDraw *draws;
    int draw_count;
    bool carries_over; // later frames depend on it; known once the frame is validated
} PtPass;

typedef struct PtFrame PtFrame;

// pt_free() frees it. Its textures and meshes must live for as long as it is run.
PtFrame *pt_frame_create(PtPool *pool);

// Forgets all passes, ready for the next frame.
void pt_frame_reset(PtFrame *frame);

// Begins a pass, and adds a draw to it. Mistakes are reported when the frame is validated.
void pt_pass(PtFrame *frame, const PtPass *pass);
void pt_draw(PtFrame *frame, const PtDraw *draw);

// Refuses a frame that a back end could not run, or that OpenGL leaves undefined, and names the
// pass. Everything that runs a frame calls this first.
bool pt_frame_validate(PtFrame *frame);

int pt_frame_pass_count(const PtFrame *frame);
const PtPass *pt_frame_pass(const PtFrame *frame, int index);

// NULL if there is none of that name.
const PtPass *pt_frame_find_pass(const PtFrame *frame, const char *name);

// What the frame shows: the first colour target of its last pass that has one, or NULL.
const PtAttachment *pt_frame_picture(const PtFrame *frame);

#endif
