// A shader that magnifies its own rounding gives results all over the scale, whatever the nudge,
// and a range that wide would excuse anything. So such pixels are found first, and never explained.
#include "common/maths/glsl.h"
#include "common/verify/classify.h"

enum { STEPS = 12, FEWEST_VALUES = 5, FEWEST_TURNS = 3 };

static const vec2 STEP_PIXELS = {1.0f / 8192, 0.7f / 8192};

typedef struct {
    int sheet, channel; // that is furthest out
    float values[STEPS];
} Series;

static Series begin_series(const PtTrial *trial, size_t item) {
    Series series = {0};
    float worst = 0;
    for (int s = 0; s < trial->sheet_count; s++) {
        const PtSheet *sheet = &trial->sheets[s];
        for (int channel = 0; channel < sheet->channels; channel++) {
            size_t at = item * sheet->channels + channel;
            float excess =
                pt_excess(sheet->tolerances[channel], sheet->ours[at], sheet->theirs[at]);
            series = excess > worst ? (Series){.sheet = s, .channel = channel} : series;
            worst = max(worst, excess);
        }
    }
    return series;
}

// Along so short a line, a steep slope goes one way, and a tie flips between two values. Only noise
// does both: takes many values, and keeps turning round.
static bool is_noise(const float values[STEPS], PtTolerance tolerance) {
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

bool *pt_find_noise(PtPool *pool, const PtTrial *trial, PtRehearsal rehearsal) {
    Series *all = PT_NEW(pool, Series, (size_t)rehearsal.pixel_count);
    bool *found = PT_NEW(pool, bool, (size_t)rehearsal.pixel_count);
    if (!all || !found || !trial->freedoms.subpixel_bits) {
        return all ? found : NULL;
    }
    for (int i = 0; i < rehearsal.pixel_count; i++) {
        all[i] = begin_series(trial, (size_t)rehearsal.pixels[i]);
    }
    for (int step = 0; step < STEPS; step++) {
        rehearsal.nudge = (PtNudge){.shift = scale(STEP_PIXELS, (float)step - STEPS / 2.0f)};
        if (!trial->rerun(trial->context, &rehearsal)) {
            return NULL;
        }
        for (int i = 0; i < rehearsal.pixel_count; i++) {
            all[i].values[step] =
                pt_image_at(rehearsal.results[all[i].sheet], i, 0)[all[i].channel];
        }
    }
    for (int i = 0; i < rehearsal.pixel_count; i++) {
        found[i] = is_noise(all[i].values, trial->sheets[all[i].sheet].tolerances[all[i].channel]);
    }
    return found;
}
