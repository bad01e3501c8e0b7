#include "common/verify/suspects.h"

#include "common/maths/glsl.h"

#include <string.h>

enum { OURS, THEIRS, OFFSET, FIRST_RANGE, ROWS = FIRST_RANGE + 2 * PT_RANGES };
enum { MOST_VALUES = PT_MAX_ATTACHMENTS * 4 + PT_MAX_PAIR_CHANNELS };

static float *row_of(const PtSuspects *s, int suspect, int row) {
    return s->values + ((size_t)suspect * ROWS + (size_t)row) * (size_t)s->width;
}

static float *lows(const PtSuspects *s, int suspect, int range) {
    return row_of(s, suspect, FIRST_RANGE + 2 * range);
}

bool pt_suspects_gather(PtPool *pool, const PtDiff *diff, const uint8_t *classes, int count,
                        int stride, PtSuspects *s) {
    *s = (PtSuspects){diff, .count = (count + stride - 1) / stride};
    for (int i = 0; i < diff->pair_count; i++) {
        const PtBufferPair *pair = &diff->pairs[i];
        memcpy(s->tolerances + s->width, pair->tolerances,
               (size_t)pair->channels * sizeof(PtTolerance));
        s->width += pair->channels;
        s->results[i] = pt_image_create(pool, s->count, 1, pair->channels);
    }
    s->suspects = PT_NEW(pool, PtSuspect, (size_t)s->count);
    s->items = PT_NEW(pool, int, (size_t)s->count);
    s->paths = PT_NEW(pool, uint32_t, (size_t)s->count);
    s->values = PT_NEW(pool, float, (size_t)s->count *ROWS *(size_t)s->width);
    for (int item = 0, seen = 0; !pt_error(pool) && item < diff->item_count; item++) {
        if (classes[item] != PT_UNEXPLAINED || seen++ % stride != 0) {
            continue;
        }
        int suspect = (seen - 1) / stride;
        s->suspects[suspect].item = item;
        for (int i = 0, at = 0; i < diff->pair_count; at += diff->pairs[i++].channels) {
            size_t channels = (size_t)diff->pairs[i].channels;
            memcpy(row_of(s, suspect, OURS) + at, diff->pairs[i].ours + item * channels,
                   channels * sizeof(float));
            memcpy(row_of(s, suspect, THEIRS) + at, diff->pairs[i].theirs + item * channels,
                   channels * sizeof(float));
        }
    }
    return !pt_error(pool);
}

PtRerun pt_suspects_rerun(PtSuspects *s) {
    PtRerun rerun = {.pixels = s->items, .pixel_count = s->count, .paths = s->paths};
    for (int i = 0; i < s->count; i++) {
        s->items[i] = s->suspects[i].item;
    }
    memcpy(rerun.results, s->results, sizeof rerun.results);
    return rerun;
}

static bool run(PtSuspects *s, PtPerturbation perturbation) {
    PtRerun rerun = pt_suspects_rerun(s);
    rerun.perturbation = perturbation;
    return s->count == 0 || s->diff->rerun(s->diff->context, &rerun);
}

static void read_result(const PtSuspects *s, int suspect, float *result) {
    for (int i = 0; i < s->diff->pair_count; result += s->diff->pairs[i++].channels) {
        memcpy(result, pt_image_at(s->results[i], suspect, 0),
               (size_t)s->diff->pairs[i].channels * sizeof(float));
    }
}

static void move_suspect(PtSuspects *s, int from, int to) {
    if (from != to) {
        s->suspects[to] = s->suspects[from];
        memcpy(row_of(s, to, 0), row_of(s, from, 0), ROWS * (size_t)s->width * sizeof(float));
    }
}

void pt_suspects_drop(PtSuspects *s, const bool *is_dropped) {
    int kept = 0;
    for (int suspect = 0; suspect < s->count; suspect++) {
        if (!is_dropped[suspect]) {
            move_suspect(s, suspect, kept++);
        }
    }
    s->count = kept;
}

// In tolerances, of the value that is furthest outside.
static float distance_outside(const PtSuspects *s, const float *values, const float *low,
                              const float *high) {
    float worst = 0;
    for (int i = 0; i < s->width; i++) {
        float nearest = s->tolerances[i].is_integer ? low[i] : clamp(values[i], low[i], high[i]);
        worst = max(worst, pt_excess(s->tolerances[i], nearest, values[i]));
    }
    return worst;
}

static float distance_to_range(const PtSuspects *s, int suspect, int range, const float *values) {
    return distance_outside(s, values, lows(s, suspect, range), lows(s, suspect, range) + s->width);
}

// When all ranges are taken, the one furthest from the driver's values makes way. A result that is
// not a number joins none.
static void add_result(PtSuspects *s, int suspect, const float *result, uint32_t path) {
    PtSuspect *own = &s->suspects[suspect];
    int chosen = own->range_count;
    int furthest = 0;
    float most = -1;
    bool is_new = true;
    for (int range = 0; range < own->range_count; range++) {
        float distance = distance_to_range(s, suspect, range, row_of(s, suspect, THEIRS));
        furthest = distance > most ? range : furthest;
        most = max(most, distance);
        chosen = own->paths[range] == path ? range : chosen;
        is_new &= distance_to_range(s, suspect, range, result) > 1;
    }
    own->outcomes += is_new;
    bool starts = chosen == own->range_count;
    chosen = chosen == PT_RANGES ? furthest : chosen;
    own->range_count = max(own->range_count, chosen + 1);
    own->paths[chosen] = path;
    float *low = lows(s, suspect, chosen);
    for (int i = 0; i < s->width; i++) {
        bool replaces = starts || s->tolerances[i].is_integer;
        if (replaces || isfinite(result[i])) {
            low[i] = replaces ? result[i] : min(low[i], result[i]);
            low[s->width + i] = replaces ? result[i] : max(low[s->width + i], result[i]);
        }
    }
}

// Two ranges are joined if the jump between them is no more than each varies by itself, as on
// either side of an edge within one steep gradient.
static bool lies_between(const PtSuspects *s, int suspect, int first, int second) {
    const float *a = lows(s, suspect, first);
    const float *b = lows(s, suspect, second);
    float low[MOST_VALUES] = {0}, high[MOST_VALUES] = {0};
    for (int i = 0, top = s->width; i < s->width; i++, top++) {
        float jump = max(a[i], b[i]) - min(a[top], b[top]) - (a[top] - a[i]) - (b[top] - b[i]);
        if (s->tolerances[i].is_integer ||
            !(jump <= 0 || pt_excess(s->tolerances[i], a[i], a[i] + jump) <= 1)) {
            return false;
        }
        low[i] = min(a[i], b[i]);
        high[i] = max(a[top], b[top]);
    }
    return distance_outside(s, row_of(s, suspect, THEIRS), low, high) <= 1;
}

static bool is_explained(const PtSuspects *s, int suspect) {
    int count = s->suspects[suspect].range_count;
    bool is_inside = false;
    for (int range = 0; !is_inside && range < count; range++) {
        is_inside = distance_to_range(s, suspect, range, row_of(s, suspect, THEIRS)) <= 1 ||
                    (count > 1 && lies_between(s, suspect, range, (range + 1) % count));
    }
    return is_inside;
}

bool pt_suspects_check_repeatable(PtPool *pool, PtSuspects *s) {
    bool *differs = PT_NEW(pool, bool, (size_t)s->count);
    if (!differs || !run(s, (PtPerturbation){0})) {
        return false;
    }
    for (int suspect = 0; suspect < s->count; suspect++) {
        float result[MOST_VALUES] = {0};
        const float *ours = row_of(s, suspect, OURS);
        read_result(s, suspect, result);
        for (int i = 0; i < s->width; i++) {
            differs[suspect] |= pt_excess((PtTolerance){.is_integer = s->tolerances[i].is_integer},
                                          ours[i], result[i]) > 0;
        }
        add_result(s, suspect, ours, s->paths[suspect]);
    }
    pt_suspects_drop(s, differs);
    return true;
}

bool pt_suspects_calibrate(PtSuspects *s) {
    bool ok = run(s, (PtPerturbation){.interprets = true});
    for (int suspect = 0; ok && suspect < s->count; suspect++) {
        float *offsets = row_of(s, suspect, OFFSET);
        read_result(s, suspect, offsets);
        for (int i = 0; i < s->width; i++) {
            float ours = row_of(s, suspect, OURS)[i];
            offsets[i] = s->tolerances[i].is_integer || ours == offsets[i] ? 0 : ours - offsets[i];
        }
        add_result(s, suspect, row_of(s, suspect, OURS), s->paths[suspect]);
    }
    return ok;
}

bool pt_suspects_try(PtSuspects *s, const PtPerturbation *perturbation, PtClass cause,
                     uint8_t *classes) {
    if (!run(s, *perturbation)) {
        return false;
    }
    int kept = 0;
    for (int suspect = 0; suspect < s->count; suspect++) {
        float result[MOST_VALUES] = {0};
        read_result(s, suspect, result);
        for (int i = 0; perturbation->interprets && i < s->width; i++) {
            float offset = row_of(s, suspect, OFFSET)[i];
            result[i] = offset != 0 ? result[i] + offset : result[i];
        }
        add_result(s, suspect, result, s->paths[suspect]);
        if (is_explained(s, suspect)) {
            classes[s->suspects[suspect].item] = (uint8_t)cause;
        } else {
            move_suspect(s, suspect, kept++);
        }
    }
    s->count = kept;
    return true;
}

float pt_suspect_outside(const PtSuspects *s, int suspect, int value) {
    float theirs = row_of(s, suspect, THEIRS)[value];
    float low = row_of(s, suspect, OURS)[value];
    float high = low;
    for (int range = 0; range < s->suspects[suspect].range_count; range++) {
        low = min(lows(s, suspect, range)[value], low);
        high = max(lows(s, suspect, range)[s->width + value], high);
    }
    float nearest = clamp(theirs, low, high);
    return !s->tolerances[value].is_integer && pt_excess(s->tolerances[value], nearest, theirs) > 1
               ? theirs - nearest
               : 0;
}
