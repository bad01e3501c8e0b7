// Draws triangles within one tile. Coverage and depth are tested PT_LANES pixels at a time, and
// the fragments that survive are packed together, across triangles, so the shader wastes no lanes.
// For GLSL that takes derivatives they are packed as whole quads.
#include "ref_cpu/tiled/lanes.h"
#include "ref_cpu/tiled/tiled.h"

void pt_lane_table_fill(PtLaneTable *table) {
    memset(table, 0, sizeof *table);
    for (int bits = 0; bits < 1 << PT_LANES; bits++) {
        for (int lane = 0; lane < PT_LANES; lane++) {
            if (bits >> lane & 1) {
                table->lanes[bits][table->counts[bits]++] = lane;
            }
        }
    }
}

// A shader that discards decides whether a fragment exists at all, so its tests have to wait for
// it (late-Z). Any other is tested first (early-Z), which spares shading what is hidden.
static void test_after_shading(const PtCpuDraw *draw, PtFragmentBatch *batch) {
    for (int i = 0; i < batch->count; i++) {
        batch->discarded[i] =
            batch->discarded[i] ||
            pt_test_fragment(draw, pt_pixel_x(batch->pixel[i]), pt_pixel_y(batch->pixel[i]),
                             batch->depth[i]) != PT_PASSED;
    }
}

static void shade(PtFragmentQueue *queue, const PtCpuDraw *draw, bool derives) {
    for (int run = 0, start = 0; run < queue->run_count; start = queue->run_ends[run++]) {
        pt_interpolate_batch(queue->run_triangles[run], &queue->batch, start,
                             queue->run_ends[run] - start, derives);
    }
    draw->loops.fragments(&draw->bindings, &queue->batch);
}

PT_CLONES void pt_tile_flush(PtFragmentQueue *queue) {
    PtFragmentBatch *batch = &queue->batch;
    if (queue->run_count == 0) {
        return;
    }
    // Most derivatives only choose a mip level. So a draw with no mipmaps tries to do without,
    // unless the batch before needed them.
    const PtCpuDraw *draw = queue->run_triangles[0]->draw;
    bool derives = draw->chooses_levels || batch->uses_derivatives;
    shade(queue, draw, derives);
    if (!derives && batch->uses_derivatives) {
        shade(queue, draw, true);
    }
    pt_find_undeclared(&draw->call->program, batch, &queue->undeclared);
    for (int i = 0; pt_shades_quads(draw) && i < batch->count; i++) {
        batch->discarded[i] |= queue->is_helper[i];
    }
    if (draw->call->program.interface.discards) {
        test_after_shading(draw, batch);
    }
    pt_merge_colors(draw, batch);
    batch->count = 0;
    queue->run_count = 0;
}

PT_INLINE void end_run(PtFragmentQueue *queue, const PtTiledTriangle *triangle, int count) {
    if (count > queue->batch.count) {
        queue->run_triangles[queue->run_count] = triangle;
        queue->run_ends[queue->run_count++] = count;
        queue->batch.count = count;
    }
}

// pt_test_fragment() without the stencil, for a group of pixels. The sums are in the same order as
// pt_depth_at()'s, so the bits are the same. Depths are not negative, so they compare as integers.
PT_INLINE void test_depths(const PtTiledTriangle *triangle, const PtDepthTest *state,
                           uint32_t *words, int x, int y, Ints *mask) {
    PtPlane plane = triangle->planes.depth;
    float row = plane.at_origin + plane.per_y * pt_offset_of(&triangle->planes, x, y).y;
    Floats centres = __builtin_convertvector(x + LANE, Floats) + 0.5f;
    Floats depths = row + plane.per_x * (centres - triangle->planes.origin.x);
    Ints incoming = (Ints)depths & (depths > 0);
    const int32_t one = (int32_t)pt_float_to_word(1);
    Ints beyond = incoming > one;
    incoming = (incoming & ~beyond) | (one & beyond);

    Ints stored;
    memcpy(&stored, words, sizeof stored);
    *mask &= ((incoming < stored) & -(int32_t)(state->test & PT_LESS)) |
             ((incoming == stored) & -(int32_t)(state->test >> 1 & 1)) |
             ((incoming > stored) & -(int32_t)(state->test >> 2 & 1));
    if (state->writes) {
        stored = (incoming & *mask) | (stored & ~*mask);
        memcpy(words, &stored, sizeof stored);
    }
}

static unsigned test_one_by_one(const PtTiledTriangle *triangle, int x, int y, unsigned bits) {
    for (int lane = 0; lane < PT_LANES; lane++) {
        if (bits >> lane & 1) {
            float depth =
                pt_depth_at(&triangle->planes, pt_offset_of(&triangle->planes, x + lane, y));
            PtOutcome outcome = pt_test_fragment(triangle->draw, x + lane, y, depth);
            bits ^= (unsigned)(outcome != PT_PASSED) << lane;
        }
    }
    return bits;
}

// An edge function changes by less than 2^29 across a tile. So a value beyond 2^30 keeps its sign
// all over the tile if it is capped there, and the rest fits in 32 bits.
PT_INLINE int32_t edge_at(PtEdge edge, int x, int y) {
    const int64_t cap = 1 << 30;
    int64_t value = (int64_t)edge.a * x + (int64_t)edge.b * y + edge.c;
    return (int32_t)(value < -cap ? -cap : value > cap ? cap : value);
}

// Queues the pixels of a group whose bits are set, and returns the batch's new count.
//
// A whole group has a branch of its own. The processor then guesses where the next one goes in the
// batch, and need not wait for this one's tests.
PT_INLINE int queue_row(PtFragmentQueue *queue, const PtLaneTable *table, int count,
                        int first_pixel, unsigned bits) {
    Ints pixels = first_pixel + LANE;
    if (bits == (1 << PT_LANES) - 1) {
        memcpy(&queue->batch.pixel[count], &pixels, sizeof pixels);
        return count + PT_LANES;
    }
    if (bits) {
        memcpy(&pixels, table->lanes[bits], sizeof pixels);
        pixels += first_pixel;
        memcpy(&queue->batch.pixel[count], &pixels, sizeof pixels);
        return count + table->counts[bits];
    }
    return count;
}

// The same for two rows, in quads. A quad with any bit set is queued whole.
PT_INLINE int queue_quads(PtFragmentQueue *queue, int count, int first_pixel, unsigned lower,
                          unsigned upper) {
    for (int x = 0; x < PT_LANES && (lower | upper); x += 2) {
        unsigned bits = (lower >> x & 3) | (upper >> x & 3) << 2;
        for (int i = 0; i < 4; i++) {
            queue->batch.pixel[count + i] = first_pixel + pt_pixel(x + i % 2, i / 2);
            queue->is_helper[count + i] = !(bits >> i & 1);
        }
        count += bits ? 4 : 0;
    }
    return count;
}

typedef struct {
    int first, last;
} Rows;

// The rows in which a group that starts at `x` can have a pixel inside all three edges. A large or
// thin triangle leaves most of its box empty.
PT_INLINE Rows rows_worth_testing(const PtEdge edges[3], int x, Rows box) {
    Rows rows = box;
    for (int i = 0; i < 3; i++) {
        int32_t best = edge_at(edges[i], x + (edges[i].a > 0 ? PT_LANES - 1 : 0), box.first);
        int32_t step = edges[i].b;
        if (best >= 0) {
            rows.last = step < 0 ? min(rows.last, box.first + best / -step) : rows.last;
        } else {
            rows.first = max(rows.first, step > 0 ? box.first - best / step : box.last + 1);
        }
    }
    return rows;
}

PT_CLONES void pt_tile_draw(PtFragmentQueue *queue, const PtLaneTable *table,
                            const PtTiledTriangle *original, int left, int bottom) {
    const PtTiledTriangle triangle =
        *original; // a copy, which no store below can be thought to change
    const PtCpuDraw *draw = triangle.draw;
    if (queue->run_count > 0 && queue->run_triangles[0]->draw != draw) {
        pt_tile_flush(queue);
    }
    const PtTarget depth = draw->pass->depth;
    const bool tests_now = depth.words && !draw->call->program.interface.discards;
    PtDepthTest depth_state = draw->call->state.depth;
    depth_state.writes &= tests_now;
    // Under these two tests, what is hidden now will still be so when its turn comes.
    const bool only_hides = depth_state.test == PT_LESS || depth_state.test == PT_LESS_EQUAL;
    const bool tests_in_groups =
        depth.words && (tests_now || only_hides) && !draw->call->state.stencil.enabled;
    const bool shades = draw->pass->pass->color_count > 0 || !tests_now;
    const bool takes_quads = pt_shades_quads(draw);
    const int fullest = PT_BATCH_SIZE - (takes_quads ? 2 : 1) * PT_LANES; // with room for a step

    // Groups start at multiples of PT_LANES, so none reaches into another thread's tile.
    const int first_x = max((int)triangle.left, left) & -PT_LANES;
    const int last_x = min((int)triangle.right, left + PT_TILE_SIZE - 1);
    const Rows box = {max((int)triangle.bottom, bottom),
                      min((int)triangle.top, bottom + PT_TILE_SIZE - 1)};
    const PtEdge *edges = triangle.edges;
    int count = queue->batch.count;

    for (int x = first_x; x <= last_x; x += PT_LANES) {
        Ints in_box = (x + LANE >= (int32_t)triangle.left) & (x + LANE <= last_x);
        Rows rows = box.last - box.first < PT_LANES ? box : rows_worth_testing(edges, x, box);
        Ints sides[3];
        for (int i = 0; i < 3; i++) {
            sides[i] = edge_at(edges[i], x, rows.first) + edges[i].a * LANE;
        }
        unsigned below = 0; // the even row of a pair, which waits for the odd one
        for (int y = rows.first; y <= rows.last; y++) {
            Ints mask = in_box & ((sides[0] | sides[1] | sides[2]) >= 0);
            for (int i = 0; i < 3; i++) {
                sides[i] += edges[i].b;
            }
            if (tests_in_groups) {
                test_depths(&triangle, &depth_state, &depth.words[y * depth.row_pitch + x], x, y,
                            &mask);
            }
            unsigned bits = bits_of(&mask);
            if (tests_now && !tests_in_groups && bits) {
                bits = test_one_by_one(original, x, y, bits);
            }
            if (!shades) {
                continue;
            }
            if (!takes_quads) {
                count = queue_row(queue, table, count, pt_pixel(x, y), bits);
            } else if (y % 2 == 0 && y < rows.last) {
                below = bits;
            } else {
                count = y % 2 ? queue_quads(queue, count, pt_pixel(x, y - 1), below, bits)
                              : queue_quads(queue, count, pt_pixel(x, y), bits, 0);
            }
            if (count > fullest) {
                end_run(queue, original, count);
                pt_tile_flush(queue);
                count = 0;
            }
        }
    }
    end_run(queue, original, count);
}
