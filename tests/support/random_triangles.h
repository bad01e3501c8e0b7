// Seeded triangles in clip space, for tests that need many.
#ifndef TEST_SUPPORT_RANDOM_TRIANGLES_H
#define TEST_SUPPORT_RANDOM_TRIANGLES_H

#include "tests/support/drawing.h"

// Three vertices for each, with colours from 0 to 1 and a w from 1/2 to 2. On the screen, whose
// sides are at -1 and 1, each corner is within `reach` of some point in view. Some cross the sides;
// none crosses the near or the far plane.
TestVertex *test_random_triangles(PtPool *pool, uint32_t seed, int count, float reach);

// The same, large, with about one number in four replaced by one that breaks arithmetic: zero, NaN,
// infinity, the largest and the smallest floats.
TestVertex *test_wild_triangles(PtPool *pool, uint32_t seed, int count);

// Those numbers, round and round.
enum { TEST_WILD_NUMBERS = 14 };
float test_wild_number(int index);

#endif
