// Compares one pair of files, and makes its pictures.
#include "lessons/app/compare/compare.h"

#include "common/image/decode.h"
#include "common/verify/report.h"
#include "lessons/app/snapshot/snapshots.h"

#include <math.h>
#include <string.h>

enum { GAP = 4 }; // between the panels of a snapshot's picture

// The two are decoded at once, so each has a pool of its own, with no parent.
typedef struct {
    PtPool *pool;
    PtEncoded file;
    PtSnapshot *snapshot;
    PtPixels *pixels; // NULL if it is missing, or of a format that we cannot decode
} Side;

typedef struct {
    Comparisons *all;
    PtPool *pool;
    ComparedPair *pair;
    Side sides[2];
    bool has_same_bytes;
    uint8_t *marks;
} Job;

// ---- Reading

static bool is_undecodable(const Side *side) {
    return side->file.format && !side->file.format->decode;
}

// A snapshot's picture is the CPU's.
static void read_side(Job *job, Side *side, const char *path) {
    const Options *options = job->all->options;
    if (!pt_is_snapshot_path(path)) {
        pt_encoded_read(job->pool, path, &side->file);
        return;
    }
    side->snapshot = snapshot_get(job->pool, options, path, NULL);
    const PtImage *image =
        side->snapshot ? pt_snapshot_render(job->pool, side->snapshot, &options->cpu, false) : NULL;
    if (image) {
        PtPixels view = pt_pixels_of_image(image);
        side->pixels = pt_copy(side->pool, &view, sizeof view);
    }
}

static void decode_side(void *context, int item, int thread) {
    (void)thread;
    Side *side = &((Job *)context)->sides[item];
    if (side->file.bytes && !is_undecodable(side)) {
        side->pixels = pt_decode_first_frame(side->pool, &side->file);
    }
}

static bool read_sides(Job *job) {
    Side *sides = job->sides;
    for (int i = 0; i < 2 && !pt_error(job->pool); i++) {
        if (!(sides[i].pool = pt_pool_create(NULL))) {
            return pt_fail(job->pool, "out of memory");
        }
        if (job->pair->missing != job->pair->paths[i]) {
            read_side(job, &sides[i], job->pair->paths[i]);
        }
    }
    if (pt_error(job->pool) || !pt_parallel_for(job->all->threads, 2, decode_side, job)) {
        return false;
    }
    job->has_same_bytes = sides[0].file.bytes && sides[1].file.bytes &&
                          sides[0].file.size == sides[1].file.size &&
                          memcmp(sides[0].file.bytes, sides[1].file.bytes, sides[0].file.size) == 0;
    for (int i = 0; i < 2; i++) {
        pt_free((void *)sides[i].file.bytes);
        if (pt_error(sides[i].pool)) {
            pt_fail(job->pool, "%s", pt_error(sides[i].pool));
        }
    }
    return !pt_error(job->pool);
}

// ---- Comparing

// All its pixels count as different, so that a script which reads only that count sees a failure.
static PtComparison total_mismatch(const Side sides[2]) {
    const PtPixels *a = sides[0].pixels ? sides[0].pixels : &(PtPixels){0};
    const PtPixels *b = sides[1].pixels ? sides[1].pixels : &(PtPixels){0};
    int64_t count = (int64_t)(a->width ? a : b)->width * (a->width ? a : b)->height;
    return (PtComparison){.width_a = a->width,
                          .height_a = a->height,
                          .width_b = b->width,
                          .height_b = b->height,
                          .pixels = count,
                          .different = count > 0 ? count : 1,
                          .max_error = INFINITY,
                          .psnr = -INFINITY};
}

// What was not decoded, such as an animation's later frames, matches only if the bytes are the
// same. Otherwise it is trouble, unless it is to be updated anyway.
static bool settle_the_rest(Job *job) {
    for (int i = 0; i < 2 && !job->has_same_bytes; i++) {
        PtEncoded *file = &job->sides[i].file;
        if (is_undecodable(&job->sides[i])) {
            pt_decode_first_frame(job->pool, file);
        }
        pt_check_is_still(job->pool, file);
    }
    if (pt_error(job->pool) && job->all->options->updates) {
        pt_clear_error(job->pool);
        job->pair->by_bytes = true;
        job->pair->comparison = total_mismatch(job->sides);
    }
    return !pt_error(job->pool);
}

static bool compare_sides(Job *job, bool wants_marks) {
    ComparedPair *pair = job->pair;
    const Side *a = &job->sides[0], *b = &job->sides[1];
    if (pair->missing) {
        pair->comparison = total_mismatch(job->sides);
        return true;
    }
    pair->by_bytes = !a->pixels || !b->pixels;
    pair->comparison = (PtComparison){.ok = true, .psnr = INFINITY};
    if (!pair->by_bytes &&
        !pt_compare_pixels(job->pool, a->pixels, b->pixels, &job->all->options->rules,
                           &pair->comparison, wants_marks ? &job->marks : NULL)) {
        return false;
    }
    if (pair->comparison.ok) {
        return settle_the_rest(job);
    }
    return !a->snapshot || !b->snapshot ||
           pt_find_difference(job->all->pool, a->snapshot, b->snapshot, &pair->difference);
}

// B's bytes under A's name must be a file of the kind that the name says.
static bool choose_to_update(Job *job) {
    ComparedPair *pair = job->pair;
    if (!job->all->options->updates || pair->comparison.ok || pair->missing == pair->paths[1]) {
        return true;
    }
    const PtImageFormat *old = job->sides[0].file.format, *new = job->sides[1].file.format;
    if (pt_is_snapshot_path(pair->paths[0]) != pt_is_snapshot_path(pair->paths[1]) ||
        (old && new &&strcmp(old->name, new->name) != 0)) {
        return pt_fail(job->pool, "--update cannot copy %s over %s, which has another format",
                       pair->paths[1], pair->paths[0]);
    }
    return pair->is_updated = true;
}

// ---- Pictures

static void fill_shown(const void *pixels, int y, uint8_t *levels) {
    pt_pixels_show_row(pixels, y, levels);
}

static PtPngRows rows_of(const Job *job, const PtPixels *pixels) {
    return pixels ? (PtPngRows){pixels->width, pixels->height, 4,
                                fill_shown,    pixels,         job->all->threads}
                  : (PtPngRows){0};
}

// Snapshots have no pictures to open beside it, so theirs shows the old, the new and the
// difference.
static bool save_side_by_side(const Job *job, const PtPngRows panels[3], const char *path) {
    int width = panels[2].width;
    PtImage *sheet = pt_image_create(job->pool, 3 * width + 2 * GAP, panels[2].height, 3);
    uint8_t *row = sheet ? pt_alloc(job->pool, (size_t)width, 4) : NULL;
    for (int i = 0; row && i < 3; i++) {
        const PtPngRows *panel = &panels[i];
        for (int y = 0; y < panel->height; y++) {
            panel->fill(panel->context, y, row);
            float *values = pt_image_at(sheet, i * (width + GAP), sheet->height - 1 - y);
            for (int k = 0; k < 3 * width; k++) {
                values[k] = pt_from_level(row[k / 3 * panel->channels + k % 3]);
            }
        }
    }
    return row && pt_image_save_png(job->pool, sheet, path);
}

static bool write_outputs(Job *job, const char *diff) {
    const Comparisons *all = job->all;
    ComparedPair *pair = job->pair;
    bool has_snapshot = job->sides[0].snapshot || job->sides[1].snapshot;
    bool is_shown = all->report && !(pair->comparison.ok && pair->comparison.different == 0);
    // Among the files of folders, only those that differ get a picture, so that they stand out.
    pair->diff = job->marks && !(pair->name && pair->comparison.ok) ? diff : NULL;
    PtPngRows pictures[3] = {0};
    pictures[0] = rows_of(job, job->sides[0].pixels);
    pictures[1] = rows_of(job, job->sides[1].pixels);
    if (!is_shown && !has_snapshot) {
        pt_free(job->sides[1].pixels); // to make room
    }
    if (job->marks && (pair->diff || is_shown)) {
        pictures[2] = pt_difference_rows(job->pool, job->sides[0].pixels, job->marks);
        pictures[2].threads = all->threads;
    }
    if (pt_error(job->pool) || (pair->diff && pair->name &&
                                !(check_output_path(job->pool, all->options, "--diff", diff) &&
                                  create_parent_folder(job->pool, diff)))) {
        return false;
    }
    if (pair->diff && !(has_snapshot ? save_side_by_side(job, pictures, diff)
                                     : pt_save_png_rows(job->pool, &pictures[2], diff))) {
        return false;
    }
    PtPairOutcome outcome = {pair->name ? pair->name : pair->paths[1],
                             {pair->paths[0], pair->paths[1]},
                             pair_is_ok(pair),
                             pair_text(job->pool, pair),
                             is_shown ? pictures : NULL};
    return outcome.text && (!all->report || pt_report_add_pair(all->report, &outcome)) &&
           (!all->junit || pt_junit_add_pair(all->junit, outcome.name, outcome.ok, outcome.text));
}

bool compare_pair(Comparisons *all, ComparedPair *pair, const char *diff) {
    Job job = {all, pt_pool_create(all->pool), .pair = pair};
    bool ok = job.pool && read_sides(&job) && compare_sides(&job, diff || all->report) &&
              choose_to_update(&job) && write_outputs(&job, diff);
    pt_pool_destroy(job.sides[0].pool);
    pt_pool_destroy(job.sides[1].pool);
    pt_pool_destroy(job.pool);
    return ok;
}
