#include "common/verify/classify.h"

#include "common/maths/glsl.h"

// The items that are still unexplained, and the range of all our results for each of their values.
typedef struct {
    int *items;
    int count;
    int width; // values in an item, over all sheets
    float *low, *high;
    PtImage *results[PT_MAX_ATTACHMENTS]; // one for each sheet
} Suspects;

static PtClass plain_class(const PtTrial *trial, size_t item, float *max_error) {
    PtClass worst = PT_IDENTICAL;
    for (const PtSheet *sheet = trial->sheets; sheet < trial->sheets + trial->sheet_count;
         sheet++) {
        const float *ours = sheet->ours + item * sheet->channels;
        const float *theirs = sheet->theirs + item * sheet->channels;
        for (int channel = 0; channel < sheet->channels; channel++) {
            if (ours[channel] == theirs[channel]) {
                continue;
            }
            PtTolerance tolerance = sheet->tolerances[channel];
            float excess = pt_excess(tolerance, ours[channel], theirs[channel]);
            worst = excess > 1 || worst == PT_UNEXPLAINED ? PT_UNEXPLAINED : PT_WITHIN_TOLERANCE;
            float levels =
                fabsf(ours[channel] - theirs[channel]) * (tolerance.absolute > 0 ? 255 : 1);
            *max_error = max(*max_error, isinf(excess) ? INFINITY : levels);
        }
    }
    return worst;
}

static bool gather_suspects(PtPool *pool, const PtTrial *trial, const uint8_t *classes,
                            Suspects *suspects) {
    for (int s = 0; s < trial->sheet_count; s++) {
        suspects->width += trial->sheets[s].channels;
        suspects->results[s] = pt_image_create(pool, suspects->count, 1, trial->sheets[s].channels);
    }
    suspects->items = PT_NEW(pool, int, (size_t)suspects->count);
    suspects->low = PT_NEW(pool, float, (size_t)suspects->count * suspects->width);
    suspects->high = PT_NEW(pool, float, (size_t)suspects->count * suspects->width);
    if (pt_error(pool)) {
        return false;
    }
    size_t at = 0;
    for (int item = 0, found = 0; item < trial->item_count; item++) {
        if (classes[item] != PT_UNEXPLAINED) {
            continue;
        }
        suspects->items[found++] = item;
        for (int s = 0; s < trial->sheet_count; s++) {
            const PtSheet *sheet = &trial->sheets[s];
            for (int channel = 0; channel < sheet->channels; channel++, at++) {
                suspects->low[at] = sheet->ours[(size_t)item * sheet->channels + channel];
                suspects->high[at] = suspects->low[at];
            }
        }
    }
    return true;
}

// Widens a suspect's ranges by the newest results, and says whether they now take in its values.
// A result that is not finite widens nothing, and a value that is not finite is never taken in.
static bool widen(const PtTrial *trial, Suspects *suspects, int suspect) {
    float *low = suspects->low + (size_t)suspect * suspects->width;
    float *high = suspects->high + (size_t)suspect * suspects->width;
    bool is_inside = true;
    for (int s = 0; s < trial->sheet_count && suspects->results[s]; s++) {
        const PtSheet *sheet = &trial->sheets[s];
        size_t first = (size_t)suspects->items[suspect] * sheet->channels;
        const float *results = pt_image_at(suspects->results[s], suspect, 0);
        for (int channel = 0; channel < sheet->channels; channel++, low++, high++) {
            float ours = sheet->ours[first + channel];
            float theirs = sheet->theirs[first + channel];
            if (isfinite(results[channel])) {
                *low = min(*low, results[channel]);
                *high = max(*high, results[channel]);
            }
            float nearest = isfinite(ours) ? clamp(theirs, *low, *high) : ours;
            is_inside &= pt_excess(sheet->tolerances[channel], nearest, theirs) <= 1;
        }
    }
    return is_inside;
}

static PtRehearsal rehearsal_of(const PtTrial *trial, const Suspects *suspects) {
    PtRehearsal rehearsal = {.pixels = suspects->items, .pixel_count = suspects->count};
    for (int s = 0; s < trial->sheet_count; s++) {
        rehearsal.results[s] = suspects->results[s];
    }
    return rehearsal;
}

static void move_suspect(Suspects *suspects, int from, int to) {
    size_t width = (size_t)suspects->width;
    for (size_t k = 0; k < width; k++) {
        suspects->low[to * width + k] = suspects->low[from * width + k];
        suspects->high[to * width + k] = suspects->high[from * width + k];
    }
    suspects->items[to] = suspects->items[from];
}

// These stay unexplained.
static bool drop_noise(PtPool *pool, const PtTrial *trial, Suspects *suspects) {
    const bool *is_noise = pt_find_noise(pool, trial, rehearsal_of(trial, suspects));
    int kept = 0;
    for (int suspect = 0; is_noise && suspect < suspects->count; suspect++) {
        if (!is_noise[suspect]) {
            move_suspect(suspects, suspect, kept++);
        }
    }
    suspects->count = kept;
    return is_noise != NULL;
}

static bool try_nudge(const PtTrial *trial, const PtNudge *nudge, PtClass cause, Suspects *suspects,
                      uint8_t *classes) {
    PtRehearsal rehearsal = rehearsal_of(trial, suspects);
    rehearsal.nudge = *nudge;
    if (!trial->rerun(trial->context, &rehearsal)) {
        return false;
    }
    int kept = 0;
    for (int suspect = 0; suspect < suspects->count; suspect++) {
        if (widen(trial, suspects, suspect)) {
            classes[suspects->items[suspect]] = (uint8_t)cause;
        } else {
            move_suspect(suspects, suspect, kept++);
        }
    }
    suspects->count = kept;
    return true;
}

static bool explain(PtPool *pool, const PtTrial *trial, int suspect_count, uint8_t *classes) {
    PtPool *scratch = pt_pool_create(pool);
    Suspects suspects = {.count = suspect_count};
    bool ok = scratch && gather_suspects(scratch, trial, classes, &suspects) &&
              drop_noise(scratch, trial, &suspects);
    for (int number = 0; number < PT_ROUNDS; number++) {
        PtRound round;
        pt_plan_round(number, &trial->freedoms, suspects.count, &round);
        for (int i = 0; ok && i < round.count && suspects.count > 0; i++) {
            ok = try_nudge(trial, &round.nudges[i], round.cause, &suspects, classes);
        }
    }
    pt_pool_destroy(scratch);
    return ok;
}

static void consider_as_worst(const PtTrial *trial, int item, PtClass kind, PtRuling *ruling) {
    if (kind > ruling->worst_class) {
        ruling->worst_class = kind;
        ruling->worst_excess = -1;
    }
    for (int s = 0; s < trial->sheet_count; s++) {
        const PtSheet *sheet = &trial->sheets[s];
        for (int channel = 0; channel < sheet->channels; channel++) {
            size_t at = (size_t)item * sheet->channels + channel;
            float excess =
                pt_excess(sheet->tolerances[channel], sheet->ours[at], sheet->theirs[at]);
            if (excess > ruling->worst_excess) {
                ruling->worst_excess = excess;
                ruling->worst_item = item;
                ruling->worst_sheet = s;
                ruling->worst_channel = channel;
            }
        }
    }
}

static void count_classes(const PtTrial *trial, const uint8_t *classes, PtRuling *ruling) {
    for (int item = 0; item < trial->item_count; item++) {
        ruling->tally.of_class[classes[item]]++;
        if (classes[item] != PT_IDENTICAL && classes[item] >= ruling->worst_class) {
            consider_as_worst(trial, item, classes[item], ruling);
        }
    }
}

void pt_review(const PtTrial *trial, const uint8_t *classes, PtRuling *ruling) {
    *ruling = (PtRuling){.tally.total = trial->item_count};
    for (int item = 0; item < trial->item_count; item++) {
        plain_class(trial, (size_t)item, &ruling->tally.max_error);
    }
    count_classes(trial, classes, ruling);
}

bool pt_judge(PtPool *pool, const PtTrial *trial, uint8_t *classes, PtRuling *ruling) {
    *ruling = (PtRuling){.tally.total = trial->item_count};
    int suspect_count = 0;
    for (int item = 0; item < trial->item_count; item++) {
        classes[item] = (uint8_t)plain_class(trial, (size_t)item, &ruling->tally.max_error);
        suspect_count += classes[item] == PT_UNEXPLAINED;
    }
    if (suspect_count > 0 && !explain(pool, trial, suspect_count, classes)) {
        return false;
    }
    count_classes(trial, classes, ruling);
    return true;
}

static void measure_outside(const PtTrial *trial, const Suspects *suspects, int suspect,
                            PtImage *const unaccounted[PT_MAX_ATTACHMENTS]) {
    const float *low = suspects->low + (size_t)suspect * suspects->width;
    const float *high = suspects->high + (size_t)suspect * suspects->width;
    for (int s = 0; s < trial->sheet_count; s++) {
        const PtSheet *sheet = &trial->sheets[s];
        for (int channel = 0; channel < sheet->channels; channel++, low++, high++) {
            size_t at = (size_t)suspects->items[suspect] * sheet->channels + channel;
            float nearest = clamp(sheet->theirs[at], *low, *high);
            float excess = pt_excess(sheet->tolerances[channel], nearest, sheet->theirs[at]);
            unaccounted[s]->pixels[at] = excess > 1 ? sheet->theirs[at] - nearest : 0;
        }
    }
}

bool pt_find_unaccounted(PtPool *pool, const PtTrial *trial, const uint8_t *classes,
                         PtImage *unaccounted[PT_MAX_ATTACHMENTS]) {
    uint8_t *strict = PT_NEW(pool, uint8_t, (size_t)trial->item_count);
    Suspects suspects = {0};
    for (int item = 0; strict && item < trial->item_count; item++) {
        if (classes[item] == PT_WITHIN_TOLERANCE) {
            strict[item] = (uint8_t)plain_class(trial, (size_t)item, &(float){0});
            suspects.count += strict[item] == PT_UNEXPLAINED;
        }
    }
    bool ok = strict && (suspects.count == 0 || gather_suspects(pool, trial, strict, &suspects));
    for (int number = 0; number < PT_DRIFT_ROUNDS; number++) {
        PtRound round;
        pt_plan_drift_round(number, &trial->freedoms, suspects.count, &round);
        for (int i = 0; ok && i < round.count && suspects.count > 0; i++) {
            ok = try_nudge(trial, &round.nudges[i], PT_WITHIN_TOLERANCE, &suspects, strict);
        }
    }
    for (int s = 0; ok && suspects.count > 0 && s < trial->sheet_count; s++) {
        unaccounted[s] = pt_image_create(pool, trial->item_count, 1, trial->sheets[s].channels);
        ok = unaccounted[s] != NULL;
    }
    for (int suspect = 0; ok && suspect < suspects.count; suspect++) {
        measure_outside(trial, &suspects, suspect, unaccounted);
    }
    return ok;
}
