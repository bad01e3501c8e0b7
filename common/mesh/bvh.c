#include "common/mesh/bvh.h"

#include "common/mesh/triangle.h"

enum {
    LEAF_SIZE = 4,
    // Below this depth, nodes are halved by count, so no arrangement can make the tree a long
    // chain.
    DEEPEST_SPATIAL_SPLIT = 40,
    STACK_SIZE = DEEPEST_SPATIAL_SPLIT + 32,
};

// A leaf has `count` triangles, from order[first] on. Any other node has a count of 0, and its
// children are nodes[first] and nodes[first + 1].
typedef struct Node {
    PtBounds box;
    int first, count;
} Node;

struct PtBvh {
    const PtSurface *surface;
    int *order;
    Node *nodes; // the root first, and every child after its parent
    int node_count;
};

static PtBounds include(PtBounds box, vec3 point) {
    return (PtBounds){min(point, box.low), max(point, box.high)};
}

// ---- Building

// Cuts the triangles' centres in two across their longest extent, and returns how many come first.
static int partition(int *order, vec3 *centres, int count) {
    PtBounds box = {centres[0], centres[0]};
    for (int i = 1; i < count; i++) {
        box = include(box, centres[i]);
    }
    int axis = pt_largest_axis(sub(box.high, box.low));
    float middle = pt_component(mix(box.low, box.high, 0.5f), axis);
    int below = 0;
    for (int i = 0; i < count; i++) {
        vec3 centre = centres[i];
        int triangle = order[i];
        if (pt_component(centre, axis) < middle) {
            centres[i] = centres[below];
            order[i] = order[below];
            centres[below] = centre;
            order[below++] = triangle;
        }
    }
    return below;
}

static void split(PtBvh *bvh, Node *node, vec3 *centres, int depth) {
    int first = node->first;
    int count = node->count;
    if (count <= LEAF_SIZE) {
        return;
    }
    int below =
        depth < DEEPEST_SPATIAL_SPLIT ? partition(bvh->order + first, centres + first, count) : 0;
    if (below == 0 || below == count) {
        below = count / 2;
    }
    *node = (Node){.first = bvh->node_count};
    Node *children = &bvh->nodes[bvh->node_count];
    bvh->node_count += 2;
    children[0] = (Node){.first = first, .count = below};
    children[1] = (Node){.first = first + below, .count = count - below};
    split(bvh, &children[0], centres, depth + 1);
    split(bvh, &children[1], centres, depth + 1);
}

PtBvh *pt_bvh_create(PtPool *pool, const PtSurface *surface) {
    int count = surface->triangle_count;
    size_t size = sizeof(PtBvh) + (size_t)count * (sizeof(int) + 2 * sizeof(Node));
    vec3 *centres = PT_NEW(pool, vec3, count);
    PtBvh *bvh = centres ? pt_alloc(pool, 1, size) : NULL;
    if (bvh && count > 0) {
        *bvh = (PtBvh){.surface = surface, .order = (int *)(bvh + 1), .node_count = 1};
        bvh->nodes = (Node *)(bvh->order + count);
        for (int triangle = 0; triangle < count; triangle++) {
            bvh->order[triangle] = triangle;
            centres[triangle] = pt_surface_at(surface, triangle, vec3(1.0f / 3)).position;
        }
        bvh->nodes[0].count = count;
        split(bvh, bvh->nodes, centres, 0);
        pt_bvh_refit(bvh);
    }
    pt_free(centres);
    return bvh;
}

PtBvh *pt_bvh_copy(PtPool *pool, const PtBvh *bvh, const PtSurface *surface) {
    PtBvh *copy = pt_copy(pool, bvh,
                          sizeof *bvh + (size_t)surface->triangle_count * sizeof(int) +
                              (size_t)bvh->node_count * sizeof(Node));
    if (copy) {
        copy->surface = surface;
        copy->order = (int *)(copy + 1);
        copy->nodes = (Node *)(copy->order + surface->triangle_count);
    }
    return copy;
}

// ---- Refitting

static void fit_node(const PtBvh *bvh, Node *node) {
    PtBounds box = {vec3(INFINITY), vec3(-INFINITY)};
    if (node->count == 0) {
        PtBounds second = bvh->nodes[node->first + 1].box;
        box = include(include(bvh->nodes[node->first].box, second.low), second.high);
    }
    for (int i = node->first; i < node->first + node->count; i++) {
        for (int k = 0; k < 3; k++) {
            box = include(box, pt_corner(bvh->surface, bvh->order[i] * 3 + k)->position);
        }
    }
    node->box = box;
}

void pt_bvh_refit(PtBvh *bvh) {
    for (int i = bvh->node_count - 1; i >= 0; i--) {
        fit_node(bvh, &bvh->nodes[i]);
    }
}

static void refit_below(PtBvh *copy, const PtBvh *original, const PtBounds *box, int number) {
    const Node *node = &original->nodes[number];
    vec3 overlap = sub(min(node->box.high, box->high), max(node->box.low, box->low));
    if (overlap.x >= 0 && overlap.y >= 0 && overlap.z >= 0) {
        for (int child = 0; node->count == 0 && child < 2; child++) {
            refit_below(copy, original, box, node->first + child);
        }
        fit_node(copy, &copy->nodes[number]);
    }
}

void pt_bvh_refit_within(PtBvh *copy, const PtBvh *original, PtBounds box) {
    if (copy->node_count > 0) {
        refit_below(copy, original, &box, 0);
    }
}

// ---- Tracing

// The slab test. A ray parallel to a slab gets infinite distances, with the signs that it needs.
static bool meets_box(const PtTrace *trace, PtBounds box, double margin, double reach) {
    double enter = 0;
    double leave = reach;
    for (int k = 0; k < 3; k++) {
        double low = (pt_from_origin(trace, box.low, k) - margin) / trace->direction[k];
        double high = (pt_from_origin(trace, box.high, k) + margin) / trace->direction[k];
        enter = fmax(enter, fmin(low, high));
        leave = fmin(leave, fmax(low, high));
    }
    return enter <= leave;
}

bool pt_bvh_trace(const PtBvh *bvh, PtRay ray, float reach, PtRayHit *hit) {
    if (bvh->node_count == 0 || !pt_is_finite(ray.origin) || !(length(ray.direction) > 0)) {
        return false;
    }
    PtTrace trace = pt_trace_of(ray);
    // Every box counts as this much larger, to cover the rounding in pt_meets_triangle().
    PtBounds everything = bvh->nodes[0].box;
    double margin = 1e-6 * max(pt_largest_component(sub(everything.low, ray.origin)),
                               pt_largest_component(sub(everything.high, ray.origin)));
    bool found = false;
    int stack[STACK_SIZE] = {0};
    for (int waiting = 1; waiting > 0;) {
        const Node *node = &bvh->nodes[stack[--waiting]];
        if (!meets_box(&trace, node->box, margin, reach)) {
            continue;
        }
        if (node->count == 0) {
            stack[waiting++] = node->first + 1;
            stack[waiting++] = node->first;
        }
        for (int i = node->first; i < node->first + node->count; i++) {
            PtRayHit candidate = {.triangle = bvh->order[i]};
            vec3 corners[3];
            for (int k = 0; k < 3; k++) {
                corners[k] = pt_corner(bvh->surface, 3 * candidate.triangle + k)->position;
            }
            if (pt_meets_triangle(&trace, corners, &candidate) && candidate.distance <= reach) {
                *hit = candidate;
                reach = candidate.distance;
                found = true;
            }
        }
    }
    return found;
}
