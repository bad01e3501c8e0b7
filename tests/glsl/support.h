// Short ways to try GLSL that has no twin.
#ifndef TEST_GLSL_SUPPORT_H
#define TEST_GLSL_SUPPORT_H

#include "common/base/text.h"
#include "tests/support/drawing.h"

// Stages called a.vert, a.geom and a.frag. The first two may be NULL. A text that does not begin
// with '#' is GLSL 3.30, and its first line is still line 1.
PtShader *test_try_stages(PtPool *pool, const char *vertex, const char *geometry,
                          const char *fragment);
PtShader *test_stages(PtPool *pool, const char *vertex, const char *geometry, const char *fragment);

// A fragment stage with `out vec4 color` and `in vec2 uv` declared for it.
PtShader *test_fragment(PtPool *pool, const char *text);

// One draw into a new RGBA32F target.
PtFrame *test_one_draw(PtPool *pool, int width, int height, PtDraw draw);

const PtVerdict *test_verdict(PtPool *pool, PtFrame *frame);

// The frame must match GL, with no finding. Returns the CPU's picture.
#define AGREED(frame) test_agreed(pool, frame, __FILE__, __LINE__)
const PtImage *test_agreed(PtPool *pool, PtFrame *frame, const char *file, int line);

// A mesh of `vec4 place`: x and y in the pixels of a target 8 across, z in clip space, and a value.
PtMesh *test_places(PtPool *pool, const vec4 *places, int count, const uint32_t *indices,
                    int index_count);

// Such a mesh's vertex stage, which passes the value on as `flat float value` and `float smoothly`.
extern const char *const TEST_PLACE_STAGE;

#endif
