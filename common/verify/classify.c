#include "common/verify/classify.h"

#include "common/maths/glsl.h"

// The items that are still unexplained. For each of their values, `low` and `high` are the range of
// all that the CPU has got for it so far.
typedef struct {
    int *items;
    int count;
    int width; // values in an item, over all pairs
    float *low, *high;
    PtImage *results[PT_MAX_ATTACHMENTS]; // one for each pair
} Suspects;

static PtClass plain_class(const PtDiff *diff, size_t item, float *max_error) {
    PtClass worst = PT_IDENTICAL;
    for (const PtBufferPair *pair = diff->pairs; pair < diff->pairs + diff->pair_count; pair++) {
        const float *ours = pair->ours + item * pair->channels;
        const float *theirs = pair->theirs + item * pair->channels;
        for (int channel = 0; channel < pair->channels; channel++) {
            if (ours[channel] == theirs[channel]) {
                continue;
            }
            PtTolerance tolerance = pair->tolerances[channel];
            float excess = pt_excess(tolerance, ours[channel], theirs[channel]);
            worst = excess > 1 || worst == PT_UNEXPLAINED ? PT_UNEXPLAINED : PT_WITHIN_TOLERANCE;
            float levels =
                fabsf(ours[channel] - theirs[channel]) * (tolerance.absolute > 0 ? 255 : 1);
            *max_error = max(*max_error, isinf(excess) ? INFINITY : levels);
        }
    }
    return worst;
}

static bool gather_suspects(PtPool *pool, const PtDiff *diff, const uint8_t *classes,
                            Suspects *suspects) {
    for (int s = 0; s < diff->pair_count; s++) {
        suspects->width += diff->pairs[s].channels;
        suspects->results[s] = pt_image_create(pool, suspects->count, 1, diff->pairs[s].channels);
    }
    suspects->items = PT_NEW(pool, int, (size_t)suspects->count);
    suspects->low = PT_NEW(pool, float, (size_t)suspects->count * suspects->width);
    suspects->high = PT_NEW(pool, float, (size_t)suspects->count * suspects->width);
    if (pt_error(pool)) {
        return false;
    }
    size_t at = 0;
    for (int item = 0, found = 0; item < diff->item_count; item++) {
        if (classes[item] != PT_UNEXPLAINED) {
            continue;
        }
        suspects->items[found++] = item;
        for (int s = 0; s < diff->pair_count; s++) {
            const PtBufferPair *pair = &diff->pairs[s];
            for (int channel = 0; channel < pair->channels; channel++, at++) {
                suspects->low[at] = pair->ours[(size_t)item * pair->channels + channel];
                suspects->high[at] = suspects->low[at];
            }
        }
    }
    return true;
}

// Widens a suspect's ranges to hold the newest rerun's results. Returns whether all the driver's
// values are now within tolerance of those ranges. A result that is not finite widens nothing, and
// a value that is not finite is never inside.
static bool widen(const PtDiff *diff, Suspects *suspects, int suspect) {
    float *low = suspects->low + (size_t)suspect * suspects->width;
    float *high = suspects->high + (size_t)suspect * suspects->width;
    bool is_inside = true;
    for (int s = 0; s < diff->pair_count && suspects->results[s]; s++) {
        const PtBufferPair *pair = &diff->pairs[s];
        size_t first = (size_t)suspects->items[suspect] * pair->channels;
        const float *results = pt_image_at(suspects->results[s], suspect, 0);
        for (int channel = 0; channel < pair->channels; channel++, low++, high++) {
            float ours = pair->ours[first + channel];
            float theirs = pair->theirs[first + channel];
            if (isfinite(results[channel])) {
                *low = min(*low, results[channel]);
                *high = max(*high, results[channel]);
            }
            float nearest = isfinite(ours) ? clamp(theirs, *low, *high) : ours;
            is_inside &= pt_excess(pair->tolerances[channel], nearest, theirs) <= 1;
        }
    }
    return is_inside;
}

static PtRerun rerun_of(const PtDiff *diff, const Suspects *suspects) {
    PtRerun rerun = {.pixels = suspects->items, .pixel_count = suspects->count};
    for (int s = 0; s < diff->pair_count; s++) {
        rerun.results[s] = suspects->results[s];
    }
    return rerun;
}

static void move_suspect(Suspects *suspects, int from, int to) {
    size_t width = (size_t)suspects->width;
    for (size_t k = 0; k < width; k++) {
        suspects->low[to * width + k] = suspects->low[from * width + k];
        suspects->high[to * width + k] = suspects->high[from * width + k];
    }
    suspects->items[to] = suspects->items[from];
}

// The control experiment. Reruns always use the `tiled` traversal, so if `simple` drew the pixel
// and got another value, as it may in a student's hands, they say nothing about that value. Such
// suspects stay unexplained.
static bool drop_unrepeatable(const PtDiff *diff, Suspects *suspects) {
    PtRerun rerun = rerun_of(diff, suspects);
    if (!diff->rerun(diff->context, &rerun)) {
        return false;
    }
    int kept = 0;
    for (int suspect = 0; suspect < suspects->count; suspect++) {
        bool is_repeated = true;
        for (int s = 0; s < diff->pair_count; s++) {
            const PtBufferPair *pair = &diff->pairs[s];
            const float *first = pair->ours + (size_t)suspects->items[suspect] * pair->channels;
            const float *again = pt_image_at(suspects->results[s], suspect, 0);
            for (int channel = 0; channel < pair->channels; channel++) {
                is_repeated &= again[channel] == first[channel];
            }
        }
        if (is_repeated) {
            move_suspect(suspects, suspect, kept++);
        }
    }
    suspects->count = kept;
    return true;
}

// These stay unexplained too: see instability.c.
static bool drop_unstable(PtPool *pool, const PtDiff *diff, Suspects *suspects) {
    const bool *is_unstable = pt_find_unstable(pool, diff, rerun_of(diff, suspects));
    int kept = 0;
    for (int suspect = 0; is_unstable && suspect < suspects->count; suspect++) {
        if (!is_unstable[suspect]) {
            move_suspect(suspects, suspect, kept++);
        }
    }
    suspects->count = kept;
    return is_unstable != NULL;
}

static bool try_perturbation(const PtDiff *diff, const PtPerturbation *perturbation, PtClass cause,
                             Suspects *suspects, uint8_t *classes) {
    PtRerun rerun = rerun_of(diff, suspects);
    rerun.perturbation = *perturbation;
    if (!diff->rerun(diff->context, &rerun)) {
        return false;
    }
    int kept = 0;
    for (int suspect = 0; suspect < suspects->count; suspect++) {
        if (widen(diff, suspects, suspect)) {
            classes[suspects->items[suspect]] = (uint8_t)cause;
        } else {
            move_suspect(suspects, suspect, kept++);
        }
    }
    suspects->count = kept;
    return true;
}

static bool explain(PtPool *pool, const PtDiff *diff, int suspect_count, uint8_t *classes) {
    PtPool *scratch = pt_pool_create(pool);
    Suspects suspects = {.count = suspect_count};
    bool ok = scratch && gather_suspects(scratch, diff, classes, &suspects) &&
              drop_unrepeatable(diff, &suspects) && drop_unstable(scratch, diff, &suspects);
    for (int number = 0; number < PT_ROUNDS; number++) {
        PtRound round;
        pt_plan_round(number, &diff->freedoms, suspects.count, &round);
        for (int i = 0; ok && i < round.count && suspects.count > 0; i++) {
            ok = try_perturbation(diff, &round.perturbations[i], round.cause, &suspects, classes);
        }
    }
    pt_pool_destroy(scratch);
    return ok;
}

static void consider_as_worst(const PtDiff *diff, int item, PtClass kind, PtDiffSummary *summary) {
    if (kind > summary->worst_class) {
        summary->worst_class = kind;
        summary->worst_excess = -1;
    }
    for (int s = 0; s < diff->pair_count; s++) {
        const PtBufferPair *pair = &diff->pairs[s];
        for (int channel = 0; channel < pair->channels; channel++) {
            size_t at = (size_t)item * pair->channels + channel;
            float excess = pt_excess(pair->tolerances[channel], pair->ours[at], pair->theirs[at]);
            if (excess > summary->worst_excess) {
                summary->worst_excess = excess;
                summary->worst_item = item;
                summary->worst_pair = s;
                summary->worst_channel = channel;
            }
        }
    }
}

static void count_classes(const PtDiff *diff, const uint8_t *classes, PtDiffSummary *summary) {
    for (int item = 0; item < diff->item_count; item++) {
        summary->tally.of_class[classes[item]]++;
        if (classes[item] != PT_IDENTICAL && classes[item] >= summary->worst_class) {
            consider_as_worst(diff, item, classes[item], summary);
        }
    }
}

void pt_summarize(const PtDiff *diff, const uint8_t *classes, PtDiffSummary *summary) {
    *summary = (PtDiffSummary){.tally.total = diff->item_count};
    for (int item = 0; item < diff->item_count; item++) {
        plain_class(diff, (size_t)item, &summary->tally.max_error);
    }
    count_classes(diff, classes, summary);
}

bool pt_classify(PtPool *pool, const PtDiff *diff, uint8_t *classes, PtDiffSummary *summary) {
    *summary = (PtDiffSummary){.tally.total = diff->item_count};
    int suspect_count = 0;
    for (int item = 0; item < diff->item_count; item++) {
        classes[item] = (uint8_t)plain_class(diff, (size_t)item, &summary->tally.max_error);
        suspect_count += classes[item] == PT_UNEXPLAINED;
    }
    if (suspect_count > 0 && !explain(pool, diff, suspect_count, classes)) {
        return false;
    }
    count_classes(diff, classes, summary);
    return true;
}

static void measure_outside(const PtDiff *diff, const Suspects *suspects, int suspect,
                            PtImage *const unaccounted[PT_MAX_ATTACHMENTS]) {
    const float *low = suspects->low + (size_t)suspect * suspects->width;
    const float *high = suspects->high + (size_t)suspect * suspects->width;
    for (int s = 0; s < diff->pair_count; s++) {
        const PtBufferPair *pair = &diff->pairs[s];
        for (int channel = 0; channel < pair->channels; channel++, low++, high++) {
            size_t at = (size_t)suspects->items[suspect] * pair->channels + channel;
            float nearest = clamp(pair->theirs[at], *low, *high);
            float excess = pt_excess(pair->tolerances[channel], nearest, pair->theirs[at]);
            unaccounted[s]->pixels[at] = excess > 1 ? pair->theirs[at] - nearest : 0;
        }
    }
}

bool pt_find_unaccounted(PtPool *pool, const PtDiff *diff, const uint8_t *classes,
                         PtImage *unaccounted[PT_MAX_ATTACHMENTS]) {
    uint8_t *strict = PT_NEW(pool, uint8_t, (size_t)diff->item_count);
    Suspects suspects = {0};
    for (int item = 0; strict && item < diff->item_count; item++) {
        if (classes[item] == PT_WITHIN_TOLERANCE) {
            strict[item] = (uint8_t)plain_class(diff, (size_t)item, &(float){0});
            suspects.count += strict[item] == PT_UNEXPLAINED;
        }
    }
    bool ok = strict && (suspects.count == 0 || gather_suspects(pool, diff, strict, &suspects));
    for (int number = 0; number < PT_DRIFT_ROUNDS; number++) {
        PtRound round;
        pt_plan_drift_round(number, &diff->freedoms, suspects.count, &round);
        for (int i = 0; ok && i < round.count && suspects.count > 0; i++) {
            ok = try_perturbation(diff, &round.perturbations[i], PT_WITHIN_TOLERANCE, &suspects,
                                  strict);
        }
    }
    for (int s = 0; ok && suspects.count > 0 && s < diff->pair_count; s++) {
        unaccounted[s] = pt_image_create(pool, diff->item_count, 1, diff->pairs[s].channels);
        ok = unaccounted[s] != NULL;
    }
    for (int suspect = 0; ok && suspect < suspects.count; suspect++) {
        measure_outside(diff, &suspects, suspect, unaccounted);
    }
    return ok;
}
