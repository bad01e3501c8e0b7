// Reads what `pixeltwin render` wrote. Names are within the test's folder.
#ifndef TEST_APP_OUTPUTS_H
#define TEST_APP_OUTPUTS_H

#include "tests/support/command.h"
#include <pixeltwin/pixeltwin.h>

// A cube from (100, 0, 0) to (104, 4, 4), of six quads without UVs. Returns its path.
const char *write_cube(void);

// Renders at 64x36, and checks that it succeeds.
#define RENDER_SMALL(pool, lesson, name, ...)                                                      \
    CHECK_STATUS(PIXELTWIN(pool, "render", lesson, "-o", name, "--size", "64x36", __VA_ARGS__), 0)

bool have_same_bytes(PtPool *pool, const char *name, const char *other);
PtBitmap *read_png(PtPool *pool, const char *name);
PtImage *read_pfm(PtPool *pool, const char *name);

#endif
