// Short ways to build a small frame, run it, and check what it drew.
#ifndef TEST_SUPPORT_DRAWING_H
#define TEST_SUPPORT_DRAWING_H

#include "common/maths/glsl.h"
#include "tests/shaders/test_shaders.h"
#include "tests/support/backends.h"

// ---- Resources. One that cannot be made ends the test.

PtTexture *test_texture(PtPool *pool, PtTextureDesc desc);
PtTexture *test_target(PtPool *pool, int width, int height, PtFormat format);

PtMesh *test_mesh(PtPool *pool, const TestVertex *vertices, int vertex_count,
                  const uint32_t *indices, int triangle_count);

// Each three vertices in turn make a triangle.
PtMesh *test_triangles(PtPool *pool, const TestVertex *vertices, int triangle_count);

PtMesh *test_instances(PtPool *pool, const TestInstance *instances, int count);

// Two counter-clockwise triangles that fill the viewport, at a depth from 0 to 1.
PtMesh *test_sheet(PtPool *pool, float depth, vec4 color);

// A vertex that lands at (x, y) in the pixels of a square target, with every channel 1.
TestVertex test_vertex_at(float x, float y, int target_size);

// ---- Frames

// A new frame, whose first pass has begun. That is called "first" unless it has a name.
PtFrame *test_frame(PtPool *pool, PtPass pass);

// pt_draw(), with painted_shader unless the draw has another.
void test_draw(PtFrame *frame, PtDraw draw);

PtImage *test_read(PtPool *pool, PtBackend *backend, PtTexture *texture, int layer);

// Runs the frame, and reads the texture's first layer.
PtImage *test_render(PtPool *pool, PtBackend *backend, PtFrame *frame, PtTexture *texture);

// Runs one draw on empty RGBA32F targets, and reads what the shader wrote to one of its outputs.
PtImage *test_render_output(PtPool *pool, PtBackend *backend, int width, int height, PtDraw draw,
                            int output);

// Adds one draw up in an empty square target: with test_vertex_at(), how often each pixel is drawn.
PtImage *test_count_coverage(PtPool *pool, PtBackend *backend, int target_size, PtDraw draw);

// ---- Checks

// Compares as many channels as the image has.
#define CHECK_PIXEL(image, x, y, expected, tolerance)                                              \
    test_check_pixel(image, x, y, expected, tolerance, __FILE__, __LINE__)

// One string for each row, the top one first. A digit is the value of the first channel, to within
// a thousandth; a dot is 0.
#define CHECK_PICTURE(image, ...)                                                                  \
    test_check_picture(image, (const char *const[]){__VA_ARGS__, NULL}, __FILE__, __LINE__)

// How many pixels are not the same in every bit.
int test_count_differences(const PtImage *a, const PtImage *b);

bool test_check_pixel(const PtImage *image, int x, int y, vec4 expected, float tolerance,
                      const char *file, int line);
bool test_check_picture(const PtImage *image, const char *const rows[], const char *file, int line);

// The frame's one pass must draw something, and the same bits in `simple` and on any threads.
void test_check_same_bits(PtPool *pool, PtFrame *frame);

#endif
