// Numerical instability. A shader that magnifies its own rounding, such as a sine hash, gives
// wildly different results under any perturbation, and a range that wide would excuse anything. So
// such pixels are found first, by shifting the geometry in tiny steps, and are never explained.
#include "common/maths/glsl.h"
#include "common/verify/classify.h"

enum { STEPS = 12, FEWEST_VALUES = 5, FEWEST_TURNS = 3 };

static const vec2 STEP_PIXELS = {1.0f / 8192, 0.7f / 8192};

typedef struct {
    int pair, channel; // where the two back ends are furthest apart
    float values[STEPS];
} Series;

static Series begin_series(const PtDiff *diff, size_t item) {
    Series series = {0};
    float worst = 0;
    for (int s = 0; s < diff->pair_count; s++) {
        const PtBufferPair *pair = &diff->pairs[s];
        for (int channel = 0; channel < pair->channels; channel++) {
            size_t at = item * pair->channels + channel;
            float excess = pt_excess(pair->tolerances[channel], pair->ours[at], pair->theirs[at]);
            series = excess > worst ? (Series){.pair = s, .channel = channel} : series;
            worst = max(worst, excess);
        }
    }
    return series;
}

// Over such tiny shifts a steep gradient takes many values but keeps its direction, and a tie flips
// back and forth but between only two values. An unstable pixel both takes many values and keeps
// changing direction.
static bool is_unstable(const float values[STEPS], PtTolerance tolerance) {
    int distinct = 1;
    int turns = 0;
    float heading = 0;
    for (int i = 1; i < STEPS; i++) {
        bool is_new = true;
        for (int earlier = 0; earlier < i; earlier++) {
            is_new &= pt_excess(tolerance, values[earlier], values[i]) > 1;
        }
        distinct += is_new;
        if (pt_excess(tolerance, values[i - 1], values[i]) > 1) {
            turns += heading * (values[i] - values[i - 1]) < 0;
            heading = values[i] - values[i - 1];
        }
    }
    return distinct >= FEWEST_VALUES && turns >= FEWEST_TURNS;
}

bool *pt_find_unstable(PtPool *pool, const PtDiff *diff, PtRerun rerun) {
    Series *all = PT_NEW(pool, Series, (size_t)rerun.pixel_count);
    bool *found = PT_NEW(pool, bool, (size_t)rerun.pixel_count);
    if (!all || !found || !diff->freedoms.rasterizes || rerun.pixel_count == 0) {
        return all ? found : NULL;
    }
    for (int i = 0; i < rerun.pixel_count; i++) {
        all[i] = begin_series(diff, (size_t)rerun.pixels[i]);
    }
    for (int step = 0; step < STEPS; step++) {
        rerun.perturbation =
            (PtPerturbation){.value_shift = scale(STEP_PIXELS, (float)step - STEPS / 2.0f)};
        if (!diff->rerun(diff->context, &rerun)) {
            return NULL;
        }
        for (int i = 0; i < rerun.pixel_count; i++) {
            all[i].values[step] = pt_image_at(rerun.results[all[i].pair], i, 0)[all[i].channel];
        }
    }
    for (int i = 0; i < rerun.pixel_count; i++) {
        found[i] = is_unstable(all[i].values, diff->pairs[all[i].pair].tolerances[all[i].channel]);
    }
    return found;
}
