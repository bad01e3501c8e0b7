// Frames, what they draw with, and the two back ends that run them.
#ifndef PIXELTWIN_CORE_FRAME_H
#define PIXELTWIN_CORE_FRAME_H

#include <pixeltwin/core/base.h>

// ==== Layouts
//
// Describes a C struct by its members' names, so that it can be matched against GLSL.
//
//     typedef struct { PtVec3 position; PtVec2 uv; } Vertex;
//     PtLayout layout = PT_LAYOUT(Vertex, position, uv);

typedef enum PtFieldType {
    PT_FIELD_OTHER,
    PT_FIELD_FLOAT, // these four have the value of their number of components
    PT_FIELD_VEC2,
    PT_FIELD_VEC3,
    PT_FIELD_VEC4,
    PT_FIELD_MAT2,
    PT_FIELD_MAT3,
    PT_FIELD_MAT4,
    PT_FIELD_INT,
    PT_FIELD_UINT,
    PT_FIELD_SAMPLER,
    PT_FIELD_SAMPLER_RGBA8,
    PT_FIELD_SAMPLER_ARRAY,
} PtFieldType;

// An array has its elements' type, and the size of the whole.
typedef struct PtField {
    const char *name;
    PtFieldType type;
    int offset, size;
} PtField;

typedef struct PtLayout {
    const PtField *fields;
    int count;
    int size; // of the struct
} PtLayout;

// Takes up to 32 members. One of a nested struct is written as in GLSL: `light.color`.
#ifndef __cplusplus
#define PT_LAYOUT(Type, ...)                                                                       \
    {                                                                                              \
        (const PtField[]){PT_EACH(PT_FIELD, Type, __VA_ARGS__)}, PT_ARGUMENT_COUNT(__VA_ARGS__),   \
            (int)sizeof(Type)                                                                      \
    }
#else
#define PT_LAYOUT(Type, ...)                                                                       \
    ([] {                                                                                          \
        static const PtField fields[] = {PT_EACH(PT_FIELD, Type, __VA_ARGS__)};                    \
        return PtLayout{fields, PT_ARGUMENT_COUNT(__VA_ARGS__), (int)sizeof(Type)};                \
    }())
#endif

// NULL if there is no such member.
const PtField *pt_layout_find(const PtLayout *layout, const char *name);

#include <pixeltwin/detail/layout_macros.h>

// ==== Textures, samplers and meshes
//
// What frames draw with, and draw into.
//
// These objects hold only a description and input data. Each back end keeps its own copy of
// whatever it draws, so one PtTexture can hold different pixels on the CPU and on GL.
// pt_free() frees one, with all its copies.

enum {
    PT_MAX_TEXTURE_SIZE = 8192,
    PT_MAX_LAYERS = 256,
    PT_MAX_TEXELS = 1 << 26, // in all layers together
    PT_MAX_VERTICES = 1 << 25,
};

typedef enum PtFormat {
    PT_RGBA8,
    PT_R8,
    PT_R32F,
    PT_RGBA32F,
    PT_DEPTH32F,
    PT_DEPTH32F_STENCIL8,
} PtFormat;

typedef enum PtFilter {
    PT_BILINEAR,
    PT_NEAREST,
    PT_TRILINEAR, // a texture made with it gets mipmaps from its pixels, and cannot be drawn into
} PtFilter;

typedef enum PtWrap { PT_CLAMP, PT_REPEAT } PtWrap;

typedef struct PtTextureDesc {
    const char *name;
    int width, height;
    int layers; // 1 or more makes it an array
    PtFormat format;

    // How it is sampled, unless a draw gives it a sampler.
    PtFilter filter;
    PtWrap wrap;

    // Bytes or floats, as the format has it: rows from the bottom up, layer after layer. They are
    // copied. Without them the texture is a render target.
    const void *pixels;
    bool gamma_encoded; // makes the mipmaps average light, not levels

    // A render target that carries over from frame to frame. It starts at zero, or at depth 1.
    bool persistent;
} PtTextureDesc;

// A sampler is a way of reading any texture. PT_TRILINEAR reads mipmaps if the texture has them,
// and the other filters read level 0.
typedef struct PtSamplerDesc {
    PtFilter filter;
    PtWrap wrap;
} PtSamplerDesc;

typedef struct PtMeshDesc {
    const char *name;
    PtLayout layout; // floats and vectors
    const void *vertices;
    int vertex_count;
    const uint32_t *indices; // three to a triangle; a mesh of per-instance data has none
    int triangle_count;
} PtMeshDesc;

typedef struct PtTexture PtTexture;
typedef struct PtSampler PtSampler;
typedef struct PtMesh PtMesh;

PtTexture *pt_texture_create(PtPool *pool, const PtTextureDesc *desc);
const PtTextureDesc *pt_texture_desc(const PtTexture *texture);

// What it takes on a GPU, mipmaps included.
size_t pt_texture_bytes(const PtTexture *texture);

// Replaces the pixels of a texture that was made with some. Like all updates, it shows in the
// next pass that runs, even one that was described earlier.
bool pt_texture_update(PtTexture *texture, const void *pixels);

PtSampler *pt_sampler_create(PtPool *pool, const PtSamplerDesc *desc);

// The vertices and indices are copied.
PtMesh *pt_mesh_create(PtPool *pool, const PtMeshDesc *desc);
const PtMeshDesc *pt_mesh_desc(const PtMesh *mesh);

// Replaces `count` vertices, starting at `first`. Only these are uploaded again.
bool pt_mesh_update(PtMesh *mesh, int first, int count, const void *vertices);

// ==== Shaders
//
// Describes a shader to both back ends: where its GLSL is, its C twin, and what the two share.
// PT_SHADER() in <pixeltwin/twin.h> fills one in.

// All within what OpenGL 3.3 guarantees.
enum {
    PT_MAX_COLOR_TARGETS = 4,
    PT_MAX_TEXTURES = 16,
    PT_MAX_ATTRIBUTES = 16,
    PT_MAX_ATTRIBUTE_FLOATS = 4 * PT_MAX_ATTRIBUTES,
    PT_MAX_VARYING_FLOATS = 48,
    PT_MAX_UNIFORM_BYTES = 16384,
};

typedef struct PtGlslFile {
    const char *path;
    const char *text;
} PtGlslFile;

typedef struct PtShader {
    // Its source is NAME.vert and NAME.frag. They, and what they #include, are looked for in the GL
    // back end's shader folder, if it has one, and then in `files`, which ends with a NULL path.
    const char *name;
    const PtGlslFile *files;

    // Its interface.
    PtLayout uniforms;   // one std140 block
    PtLayout textures;   // in the order of a draw's textures
    PtLayout attributes; // found by name in the draw's mesh, or else in its instances
    PtLayout varyings;
    PtLayout flat;        // the varyings that take their triangle's last vertex
    PtLayout derivatives; // the varyings of which the twin takes dFdx() or dFdy()
    int extra_outputs;    // colours that it writes besides the first
    bool discards;

    const struct PtExecutor *twin; // its C code, which PT_SHADER() supplies
} PtShader;

// ==== Passes and draws
//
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

// A test of a new value against a stored one. Bits 0, 1 and 2 let less, equal and greater pass.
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
    uint8_t ignored_bits; // left out of the test: the complement of a read mask
    uint8_t locked_bits;  // never written: the complement of a write mask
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
    const PtSampler *samplers[PT_MAX_TEXTURES]; // by default each texture's own filter and wrap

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
    unsigned locked_channels; // PT_RED | ...: never written, as with glColorMask()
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

// pt_free() frees it. Its textures, samplers and meshes must live for as long as it is run.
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

// ==== Back ends
//
// A back end runs frames. pt_cpu_backend() and pt_gl_backend() make one, and pt_free() frees it.
// It reports errors to the pool that it was made in.

typedef struct PtBackend PtBackend;

// For GL, the driver's name and version.
const char *pt_backend_name(const PtBackend *backend);

// Validates the frame and runs all its passes.
bool pt_backend_run(PtBackend *backend, PtFrame *frame);

// For a frame that will not be looked at: runs only the passes that later frames depend on.
bool pt_backend_run_carry_over(PtBackend *backend, PtFrame *frame);

// Waits until all that was asked for has been drawn.
void pt_backend_finish(PtBackend *backend);

// What this back end holds in one layer of a texture, with as many channels as the format has.
// With depth and stencil, the stencil is the second channel, from 0 to 255.
PtImage *pt_backend_read(PtBackend *backend, PtPool *pool, PtTexture *texture, int layer);

// The reverse, for a render target.
bool pt_backend_write(PtBackend *backend, PtTexture *texture, int layer, const PtImage *image);

// What a draw's vertex stage puts out. One allocation: see pt_free().
typedef struct PtCapture {
    int first_vertex, vertex_count; // of the mesh: the span that the draw uses
    int instance_count;
    int stride;    // floats for each vertex: gl_Position, then the varyings in order
    float *values; // the first instance's vertices, then the second's...
} PtCapture;

// Runs the vertex stage alone, on the textures as they are now: transform feedback, on GL.
// The draw belongs to a frame that has been validated.
PtCapture *pt_backend_capture(PtBackend *backend, PtPool *pool, const PtDraw *draw);

// ==== The CPU back end
//
// The software rasterizer: a back end in plain C that needs no GL and no GPU.

enum { PT_MAX_THREADS = 256 };

// Both give the same bits, with any number of threads and on any CPU.
typedef enum PtRaster {
    PT_RASTER_TILED,  // bins triangles, draws tiles on threads, and shades in batches
    PT_RASTER_SIMPLE, // one triangle and one pixel at a time
} PtRaster;

typedef struct PtCpuOptions {
    PtRaster raster;
    int threads; // one for each core by default
} PtCpuOptions;

// `options` may be NULL.
PtBackend *pt_cpu_backend(PtPool *pool, const PtCpuOptions *options);

// ==== The GL back end
//
// The OpenGL 3.3 back end.

typedef struct PtGlOptions {
    // GLSL found here, by the same relative path, is used instead of what a shader has built in.
    const char *shader_dir;

    // Set this, to SDL_GL_GetProcAddress or its like, to work in the caller's own context. That
    // must be current whenever the back end is used or freed. Each call leaves the context's state
    // as it found it, but takes any error that was waiting for glGetError().
    void *(*get_function)(const char *name);

    // For a context of its own: a number from pt_gl_devices(), "software", or one of Mesa's drivers
    // for that, "llvmpipe", "softpipe" or "zink". A process can have only one of those three. The
    // default is PIXELTWIN_DEVICE from the environment, or else the first device that works.
    const char *device;
} PtGlOptions;

// The name of each device, by its number. The list ends with NULL.
const char **pt_gl_devices(PtPool *pool);

// By default it makes a context of its own, which needs no display. `options` may be NULL.
PtBackend *pt_gl_backend(PtPool *pool, const PtGlOptions *options);

// Builds every shader that has been used again, from its files as they are now. One that fails
// stays as it was, and the first failure is reported.
bool pt_gl_reload(PtBackend *backend);

// The GL name of a back end's copy of a texture, for the caller's own draws. 0 on failure.
unsigned pt_gl_texture_name(PtBackend *backend, PtTexture *texture);

#endif
