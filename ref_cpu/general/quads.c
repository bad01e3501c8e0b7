// Rasterizes pieces, tile by tile, and shades their fragments. A shader that takes derivatives gets
// whole quads of 2x2 pixels. Those of a quad that are not covered are helpers: they are shaded, so
// that their neighbours can subtract, and then dropped.
#include "common/base/pool.h"
#include "ref_cpu/general/general.h"
#include "ref_cpu/pipeline/merge.h"

#include <string.h>

// The pieces that may touch each tile, in order.
typedef struct {
    PtTiler *tiler;
    const PtPieces *pieces;
    int tiles_across;
    int *starts; // where each tile's list begins among the entries
    int *entries;
} Bins;

typedef struct {
    const PtCpuDraw *draw;
    const PtReflectedInterface *reflected;
    PtWorker *worker;
    bool tests_early;
    unsigned whole; // the coverage of every pixel in hand, if the piece covers them all; or 0
    int group;      // lanes that go together: 4 for quads, or else 1
    PtGridPoint samples[PT_MAX_SAMPLES];
    const PtPiece *pieces[PT_BATCH_SIZE];
    uint8_t coverage[PT_BATCH_SIZE]; // of the triangle
    uint8_t passed[PT_BATCH_SIZE];   // and after any early tests; 0 for a helper
} Queue;

// The second and third vertices' weights, divided by w.
static vec2 weights_over_w(const PtPlanes *planes, vec2 offset) {
    return vec2(pt_plane_at(planes->weights_over_w[0], offset),
                pt_plane_at(planes->weights_over_w[1], offset));
}

static float blend_row(const PtPiece *piece, int row, vec2 weights) {
    const float *const *varyings = piece->triangle.varyings;
    return varyings[0][row] + weights.x * (varyings[1][row] - varyings[0][row]) +
           weights.y * (varyings[2][row] - varyings[0][row]);
}

static bool is_clipped_away(const Queue *queue, const PtPiece *piece, vec2 place) {
    const PtPlanes *planes = &piece->triangle.planes;
    vec2 at = sub(place, planes->origin);
    vec2 weights = scale(weights_over_w(planes, at), 1 / pt_plane_at(planes->inverse_w, at));
    const PtExtraState *extra = &queue->draw->call->state.extra;
    float values[PT_MAX_CLIP_DISTANCES] = {0};
    int count = min(queue->reflected->clip_count, (int)PT_MAX_CLIP_DISTANCES);
    for (int i = 0; i < count; i++) {
        values[i] = blend_row(piece, queue->reflected->clip_row + i, weights);
    }
    vec4 vertex = vec4(values[0], values[1], values[2], values[3]);
    bool is_away = false;
    for (int i = 0; i < PT_MAX_CLIP_DISTANCES; i++) {
        float distance = extra->clip_planes ? dot(extra->clip_planes[i], vertex) : values[i];
        is_away |= distance < 0 && !(extra->disabled_clips >> i & 1);
    }
    return is_away;
}

PT_INLINE unsigned cover(const Queue *queue, const PtPiece *piece, int x, int y) {
    const PtEdge *edges = piece->triangle.edges;
    unsigned coverage = 0;
    for (int sample = 0; sample < queue->draw->pass->pass->sample_count; sample++) {
        int64_t at_x = x * PT_SUBPIXELS + queue->samples[sample].x;
        int64_t at_y = y * PT_SUBPIXELS + queue->samples[sample].y;
        int64_t sides = (edges[0].a * at_x + edges[0].b * at_y + edges[0].c) |
                        (edges[1].a * at_x + edges[1].b * at_y + edges[1].c) |
                        (edges[2].a * at_x + edges[2].b * at_y + edges[2].c);
        bool is_in = sides >= 0 &&
                     (queue->reflected->clip_count == 0 ||
                      !is_clipped_away(queue, piece,
                                       scale(vec2((float)at_x, (float)at_y), 1.0f / PT_SUBPIXELS)));
        coverage |= (unsigned)is_in << sample;
    }
    return coverage;
}

// A centroid is any place that is both in the pixel and in the triangle.
static vec2 centroid_of(const PtCpuPass *pass, unsigned coverage) {
    int count = __builtin_popcount(coverage);
    int wanted = pass->perturbation.centroid;
    vec2 sum = vec2(0);
    for (int sample = 0, seen = 0; sample < pass->pass->sample_count; sample++) {
        if (coverage >> sample & 1 && (wanted < 0 || seen++ == wanted % count)) {
            sum = add(sum, pt_sample_position(pass, sample));
        }
    }
    return scale(sum, wanted < 0 ? 1 / (float)count : 1);
}

// What pt_interpolate_batch() leaves out.
static void interpolate_more(const Queue *queue, PtFragmentBatch *batch, int lane) {
    const PtReflectedInterface *reflected = queue->reflected;
    const PtCpuPass *pass = queue->draw->pass;
    const PtPiece *piece = queue->pieces[lane];
    const PtPlanes *planes = &piece->triangle.planes;
    vec2 offset =
        pt_offset_of(planes, pt_pixel_x(batch->pixel[lane]), pt_pixel_y(batch->pixel[lane]));
    vec2 weights = scale(weights_over_w(planes, offset), 1 / batch->inverse_w[lane]);
    batch->point_coord[0][lane] = weights.x;
    batch->point_coord[1][lane] = weights.y;
    batch->primitive_id[lane] = piece->source.number;

    unsigned coverage = queue->coverage[lane];
    bool is_partial = coverage && coverage != (1u << pass->pass->sample_count) - 1;
    uint64_t centroids = is_partial ? reflected->centroid_mask : 0;
    uint64_t rows = (reflected->noperspective_mask | centroids) &
                    ~queue->draw->call->program.interface.flat_mask;
    for (; rows; rows &= rows - 1) {
        int row = __builtin_ctzll(rows);
        vec2 at = centroids >> row & 1 ? add(offset, sub(centroid_of(pass, coverage), vec2(0.5f)))
                                       : offset;
        vec2 factors = reflected->noperspective_mask >> row & 1
                           ? vec2(piece->w[1], piece->w[2])
                           : vec2(1 / pt_plane_at(planes->inverse_w, at));
        batch->varyings[PT_VALUE][row][lane] =
            blend_row(piece, row, mul(weights_over_w(planes, at), factors));
    }
}

static void merge_lane(const Queue *queue, const PtFragmentBatch *batch, int lane) {
    const PtCpuDraw *draw = queue->draw;
    const PtPiece *piece = queue->pieces[lane];
    int x = pt_pixel_x(batch->pixel[lane]);
    int y = pt_pixel_y(batch->pixel[lane]);
    unsigned coverage = batch->discarded[lane] ? 0 : queue->passed[lane];
    PtOutcome outcome = coverage ? PT_PASSED : PT_DISCARDED;
    if (draw->call->state.alpha_to_coverage) {
        coverage &= pt_alpha_coverage(draw->pass, batch->color[0][3][lane]);
    }
    const PtExtraState *extra = &draw->call->state.extra;
    if (coverage && extra->alpha_test &&
        !pt_passes(extra->alpha_test, clamp(batch->color[0][3][lane], 0, 1),
                   extra->alpha_reference)) {
        coverage = 0;
        outcome = PT_FAILED_ALPHA;
    }
    coverage &= ~extra->locked_samples;
    if (coverage && !queue->tests_early) {
        coverage = pt_test_samples(
            piece, x, y, coverage,
            queue->reflected->writes_depth ? &batch->written_depth[lane] : NULL, &outcome);
    }
    pt_write_samples(piece, batch, lane, coverage, outcome);
    if (draw->pass->survey && !(draw->pass->survey->outcomes >> outcome & 1)) {
        draw->pass->survey->outcomes |= 1u << outcome;
    }
    if (draw->pass->recorder) {
        draw->pass->recorder->end(draw->pass->recorder, piece, batch, lane, outcome);
    }
}

static void flush(Queue *queue) {
    const PtCpuDraw *draw = queue->draw;
    const PtReflectedInterface *reflected = queue->reflected;
    PtFragmentBatch *batch = &queue->worker->queue.batch;
    for (int start = 0, lane = 1; lane <= batch->count; lane++) {
        if (lane == batch->count || queue->pieces[lane] != queue->pieces[start]) {
            pt_interpolate_batch(&queue->pieces[start]->triangle, batch, start, lane - start, true);
            start = lane;
        }
    }
    bool needs_more =
        reflected->noperspective_mask || reflected->centroid_mask || reflected->reads_primitive;
    for (int lane = 0; lane < batch->count; lane++) {
        if (needs_more) {
            interpolate_more(queue, batch, lane);
        }
        batch->watched[0][lane] = NAN;
        batch->undefined[lane] = batch->path[lane] = 0;
        if (draw->pass->recorder && queue->passed[lane]) {
            draw->pass->recorder->probe.lane = lane;
            draw->pass->recorder->begin(draw->pass->recorder, queue->pieces[lane]);
        }
    }
    if (batch->count > 0) {
        draw->loops.fragments(&draw->bindings, batch);
        pt_find_undeclared(&draw->call->program, batch, &queue->worker->queue.undeclared);
    }
    for (int lane = 0; lane < batch->count; lane++) {
        if (queue->passed[lane]) {
            merge_lane(queue, batch, lane);
        }
    }
    batch->count = 0;
}

// Queues one pixel, or the quad whose lower left pixel that is, if any of it is wanted and covered.
PT_INLINE void queue_group(Queue *queue, const PtPiece *piece, PtRect box, int left, int bottom) {
    const PtCpuPass *pass = queue->draw->pass;
    PtFragmentBatch *batch = &queue->worker->queue.batch;
    unsigned any = 0;
    for (int i = 0; i < queue->group; i++) {
        int lane = batch->count + i;
        int x = left + (i & 1);
        int y = bottom + (i >> 1);
        bool is_wanted =
            x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height &&
            (!pass->wanted || pass->wanted[y * pass->wanted_pitch + x / 8] >> x % 8 & 1);
        unsigned coverage =
            is_wanted || (queue->group > 1 && queue->reflected->centroid_mask)
                ? (is_wanted && queue->whole ? queue->whole : cover(queue, piece, x, y))
                : 0;
        queue->coverage[lane] = (uint8_t)coverage;
        coverage = is_wanted ? coverage : 0;
        any |= queue->passed[lane] =
            (uint8_t)(coverage && queue->tests_early
                          ? pt_test_samples(piece, x, y, coverage, NULL, &(PtOutcome){0})
                          : coverage);
        queue->pieces[lane] = piece;
        batch->pixel[lane] = pt_pixel(x, y);
    }
    batch->count += any ? queue->group : 0;
    if (batch->count == PT_BATCH_SIZE || (any && pass->recorder)) {
        flush(queue);
    }
}

// It goes up columns eight pixels wide, which keeps a batch's pixels together, and so makes them
// likelier to take the same branches.
static void draw_piece(Queue *queue, const PtPiece *piece, PtRect tile) {
    const PtTiledTriangle *triangle = &piece->triangle;
    const PtCpuPass *pass = queue->draw->pass;
    PtRect box = pt_rect_intersect(tile, (PtRect){triangle->left, triangle->bottom,
                                                  triangle->right - triangle->left + 1,
                                                  triangle->top - triangle->bottom + 1});
    unsigned all = (1u << pass->pass->sample_count) - 1;
    queue->whole = queue->reflected->clip_count == 0 && box.width * box.height > 16 ? all : 0;
    for (int corner = 0; queue->whole && corner < 4; corner++) {
        queue->whole *= cover(queue, piece, box.x + corner % 2 * (box.width - 1),
                              box.y + corner / 2 * (box.height - 1)) == all;
    }
    int step = queue->group > 1 ? 2 : 1;
    int shift = pt_quads_begin_at_odd_rows(pass->pass) != pass->perturbation.shifts_quads;
    for (int column = box.x & -8; column < box.x + box.width; column += 8) {
        for (int y = ((box.y + shift) & -step) - shift; y < box.y + box.height; y += step) {
            const uint8_t *wanted = pass->wanted ? &pass->wanted[column / 8] : NULL;
            if (wanted && !(wanted[max(y, 0) * pass->wanted_pitch] |
                            wanted[(y + step - 1) * pass->wanted_pitch])) {
                continue;
            }
            for (int x = max(column, box.x & -step); x < min(column + 8, box.x + box.width);
                 x += step) {
                queue_group(queue, piece, box, x, y);
            }
        }
    }
}

// Early-Z needs a fragment's depth, and whether it will exist, to be known before it is shaded.
static bool can_test_early(const PtCpuDraw *draw) {
    const PtProgramInterface *shader = &draw->call->program.interface;
    const PtPipelineState *state = &draw->call->state;
    return !shader->discards && !shader->reflected->writes_depth && !state->alpha_to_coverage &&
           !state->extra.alpha_test && !state->extra.locked_samples;
}

static void draw_tile(void *context, int tile, int thread) {
    const Bins *bins = context;
    if (bins->starts[tile] == bins->starts[tile + 1]) {
        return;
    }
    const PtCpuDraw *draw = bins->pieces->draw;
    const PtCpuPass *pass = draw->pass;
    const PtProgramInterface *interface = &draw->call->program.interface;
    const PtExtraState *extra = &draw->call->state.extra;
    Queue queue = {draw, interface->reflected, pt_tiler_worker(bins->tiler, thread),
                   .group = pt_shades_quads(draw) ? 4 : 1};
    queue.worker->queue.batch.count = 0;
    queue.tests_early = can_test_early(draw) && !pass->recorder && !pass->survey;
    for (int sample = 0; sample < pass->pass->sample_count; sample++) {
        vec2 position = scale(extra->uses_centres ? vec2(0.5f) : pt_sample_position(pass, sample),
                              PT_SUBPIXELS);
        queue.samples[sample] = (PtGridPoint){(int32_t)position.x, (int32_t)position.y};
    }
    PtRect rect = {tile % bins->tiles_across * PT_TILE_SIZE,
                   tile / bins->tiles_across * PT_TILE_SIZE, PT_TILE_SIZE, PT_TILE_SIZE};
    for (int entry = bins->starts[tile]; entry < bins->starts[tile + 1]; entry++) {
        draw_piece(&queue, &bins->pieces->items[bins->entries[entry]], rect);
    }
    flush(&queue);
}

// Counts each tile's pieces or, once there is room for them, lists them from the last to the first.
static void sort_pieces(const Bins *bins) {
    for (size_t i = bins->pieces->count; i-- > 0;) {
        const PtTiledTriangle *triangle = &bins->pieces->items[i].triangle;
        for (int row = triangle->bottom / PT_TILE_SIZE; row <= triangle->top / PT_TILE_SIZE;
             row++) {
            for (int column = triangle->left / PT_TILE_SIZE;
                 column <= triangle->right / PT_TILE_SIZE; column++) {
                int *start = &bins->starts[row * bins->tiles_across + column];
                if (bins->entries) {
                    bins->entries[--*start] = (int)i;
                } else {
                    ++*start;
                }
            }
        }
    }
}

bool pt_draw_pieces(PtTiler *tiler, const PtPieces *pieces) {
    const PtCpuPass *pass = pieces->draw->pass;
    Bins bins = {tiler, pieces,
                 .tiles_across = (pass->pass->width + PT_TILE_SIZE - 1) / PT_TILE_SIZE};
    int tile_count = bins.tiles_across * ((pass->pass->height + PT_TILE_SIZE - 1) / PT_TILE_SIZE);
    bins.starts = pieces->count > 0 ? PT_NEW(pieces->pool, int, (size_t)tile_count + 1) : NULL;
    if (!bins.starts) {
        return pieces->count == 0;
    }
    sort_pieces(&bins);
    int64_t total = 0;
    for (int tile = 0; tile <= tile_count; tile++) {
        total += bins.starts[tile];
        bins.starts[tile] = (int)(total & INT32_MAX);
    }
    bins.entries = total <= INT32_MAX ? PT_NEW(pieces->pool, int, (size_t)total) : NULL;
    if (!bins.entries) {
        return pt_fail(pieces->pool, "out of memory while binning triangles");
    }
    sort_pieces(&bins);
    return pt_tiler_for(tiler, pass, tile_count, draw_tile, &bins);
}
