// Finds cracks in what a vertex shader has made.
#ifndef TEST_SUPPORT_CLOSED_H
#define TEST_SUPPORT_CLOSED_H

#include <pixeltwin/pixeltwin.h>

typedef struct Edges {
    PtPool *pool;
    struct Edge *items;
    size_t count, capacity;
} Edges;

// Adds the edges of one instance's triangles, by their gl_Positions.
void test_add_edges(Edges *edges, const PtDraw *draw, const PtCapture *capture, int instance);

// How many have no partner that runs the other way between exactly the same two points.
int test_count_open_edges(Edges *edges);

#endif
