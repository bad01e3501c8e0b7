#include "tests/lessons/support/closed.h"

#include "common/base/pool.h"
#include "tests/support/test.h"

#include <stdlib.h>

typedef struct Edge {
    float ends[2][4];
} Edge;

void test_add_edges(Edges *edges, const PtDraw *draw, const PtCapture *capture, int instance) {
    const PtMeshDesc *mesh = pt_mesh_desc(draw->mesh);
    int corner_count = 3 * (draw->triangle_count ? draw->triangle_count : mesh->triangle_count);
    const uint32_t *indices = mesh->indices + 3 * draw->first_triangle;
    edges->items = pt_grow(edges->pool, edges->items, &edges->capacity,
                           edges->count + (size_t)corner_count, sizeof(Edge));
    REQUIRE(edges->items);
    for (int i = 0; i < corner_count; i++) {
        Edge *edge = &edges->items[edges->count++];
        for (int end = 0; end < 2; end++) {
            int vertex = (int)indices[i / 3 * 3 + (i + end) % 3] - capture->first_vertex;
            size_t at = (size_t)(instance * capture->vertex_count + vertex) * capture->stride;
            for (int k = 0; k < 4; k++) {
                edge->ends[end][k] = capture->values[at + k];
            }
        }
    }
}

static int compare_edges(const void *a, const void *b) {
    for (int i = 0; i < 8; i++) {
        float ours = ((const Edge *)a)->ends[i / 4][i % 4];
        float theirs = ((const Edge *)b)->ends[i / 4][i % 4];
        if (ours != theirs) {
            return ours < theirs ? -1 : 1;
        }
    }
    return 0;
}

int test_count_open_edges(Edges *edges) {
    qsort(edges->items, edges->count, sizeof(Edge), compare_edges);
    int open = 0;
    for (const Edge *edge = edges->items; edge < edges->items + edges->count; edge++) {
        Edge back;
        for (int i = 0; i < 8; i++) {
            back.ends[1 - i / 4][i % 4] = edge->ends[i / 4][i % 4];
        }
        open += !bsearch(&back, edges->items, edges->count, sizeof(Edge), compare_edges);
    }
    return open;
}
