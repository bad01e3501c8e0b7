#include "common/verify/drift.h"

#include "common/base/pool.h"
#include "common/maths/glsl.h"

#include <string.h>

// Two shares of each error are tracked: all of it, and the part that earlier runs had already left
// in persistent targets. The difference between them is what this frame adds.
enum { TOTAL, STORED, SHARES };

// What the driver holds in one slice of a texture, less what the second CPU would. NULL for zeros.
typedef struct {
    PtImage *shares[SHARES];
    const char *source; // the pass in which it arose
} Error;

typedef struct {
    PtCacheEntry copy;
    int slice_count;
    Error slices[];
} TextureErrors;

struct PtDrift {
    PtPool *pool;
    PtCache errors;
};

static void forget(Error *error) {
    pt_free(error->shares[TOTAL]);
    pt_free(error->shares[STORED]);
    pt_free((void *)error->source);
    *error = (Error){0};
}

static void finish_errors(void *object) {
    TextureErrors *errors = object;
    for (int slice = 0; slice < errors->slice_count; slice++) {
        forget(&errors->slices[slice]);
    }
}

static void finish_drift(void *drift) {
    pt_cache_sweep(&((PtDrift *)drift)->errors, true);
}

PtDrift *pt_drift_create(PtPool *pool) {
    PtPool *own = pt_pool_create(pool);
    PtPool *contents = own ? pt_pool_create(own) : NULL; // made first, so that it ends last
    PtDrift *drift = contents ? pt_alloc_object(own, sizeof *drift, finish_drift) : NULL;
    if (drift) {
        *drift = (PtDrift){contents, .errors.pool = contents};
    }
    return pt_pool_give(own, drift);
}

static Error *errors_of(PtDrift *drift, PtTexture *texture) {
    int count = pt_slice_number(texture, texture->level_count, 0);
    size_t size = sizeof(TextureErrors) + (size_t)count * sizeof(Error);
    TextureErrors *errors = pt_cache_entry(&drift->errors, &texture->resource, size, finish_errors);
    if (errors) {
        errors->slice_count = count;
    }
    return errors ? errors->slices : NULL;
}

static size_t value_count(const PtImage *image) {
    return (size_t)image->width * (size_t)image->height * (size_t)image->channels;
}

static PtImage *zeros_like(PtPool *pool, const PtImage *image) {
    return pt_image_create(pool, image->width, image->height, image->channels);
}

// ---- What a pass inherits from its inputs

// A slice that the pass reads, and that has an error.
typedef struct {
    PtTexture *texture;
    int slice;
    const Error *error;
    const PtImage *drivers; // its contents
} Input;

typedef struct {
    PtDrift *drift;
    const PtCheck *check;
    PtPool *scratch;
    Input *inputs;
    size_t input_count, input_capacity;
    PtImage *inherited[SHARES][PT_MAX_ATTACHMENTS]; // NULL if there is no such input
    PtImage *unaccounted[PT_MAX_ATTACHMENTS];       // NULL for zeros
} Step;

static bool find_inputs(Step *step) {
    for (PtCacheEntry *copy = step->drift->errors.first; copy; copy = copy->next_of_owner) {
        PtTexture *texture = (PtTexture *)copy->resource;
        const Error *slices = ((TextureErrors *)copy)->slices;
        for (int slice = 0; slice < ((TextureErrors *)copy)->slice_count; slice++) {
            if (!slices[slice].shares[TOTAL] || !pt_pass_reads(step->check->pass, texture)) {
                continue;
            }
            step->inputs = pt_grow(step->scratch, step->inputs, &step->input_capacity,
                                   step->input_count + 1, sizeof(Input));
            const PtImage *drivers =
                pt_backend_read(step->check->cpu, step->scratch, texture, slice);
            if (!step->inputs || !drivers) {
                return false;
            }
            step->inputs[step->input_count++] = (Input){texture, slice, &slices[slice], drivers};
        }
    }
    return true;
}

// `error` may be NULL.
static bool give_input(const Step *step, const Input *input, const PtImage *error) {
    PtImage *contents = zeros_like(step->scratch, input->drivers);
    for (size_t i = 0; contents && i < value_count(contents); i++) {
        contents->pixels[i] = input->drivers->pixels[i] - (error ? error->pixels[i] : 0);
    }
    bool ok =
        contents && pt_backend_write(step->check->cpu, input->texture, input->slice, contents);
    pt_free(contents);
    return ok;
}

// Draws the pass from the second CPU's inputs, and sees how far that moves its results.
static bool inherit(Step *step, int share) {
    const PtCheck *check = step->check;
    PtRerun rerun = {.perturbation = pt_unperturbed(check)};
    bool ok = true;
    for (size_t i = 0; ok && i < step->input_count; i++) {
        ok = give_input(step, &step->inputs[i], step->inputs[i].error->shares[share]);
    }
    for (int t = 0; ok && t < check->verdict->target_count; t++) {
        ok = (rerun.results[t] = zeros_like(step->scratch, check->verdict->targets[t].cpu));
    }
    ok = ok && check->cpu->operations->rerun(check->cpu, check->pass, &rerun);
    for (int t = 0; ok && t < check->verdict->target_count; t++) {
        PtImage *moved = step->inherited[share][t] = rerun.results[t];
        for (size_t i = 0; i < value_count(moved); i++) {
            float difference = check->verdict->targets[t].cpu->pixels[i] - moved->pixels[i];
            moved->pixels[i] = isfinite(difference) ? difference : 0;
        }
    }
    return ok;
}

static bool find_inherited(Step *step) {
    bool ok = find_inputs(step) &&
              (step->input_count == 0 || (inherit(step, TOTAL) && inherit(step, STORED)));
    for (size_t i = 0; ok && i < step->input_count; i++) {
        ok = give_input(step, &step->inputs[i], NULL);
    }
    return ok;
}

// ---- What the pass adds

static bool find_unaccounted(Step *step) {
    const PtPassVerdict *verdict = step->check->verdict;
    if (verdict->pixels.of_class[PT_WITHIN_TOLERANCE] == 0) {
        return true;
    }
    PtDiff diff = pt_pixel_diff(step->check);
    for (int t = 0; t < diff.pair_count; t++) {
        PtFormat format = verdict->targets[t].format;
        for (int channel = 0; channel < diff.pairs[t].channels; channel++) {
            diff.pairs[t].tolerances[channel] = pt_arithmetic_tolerance(format, channel);
        }
    }
    return pt_find_unaccounted(step->scratch, &diff, verdict->classes, step->unaccounted);
}

// ---- Adding up

static float value_at(const PtImage *image, size_t i) {
    return image ? image->pixels[i] : 0;
}

// A pass that magnifies its input can make one frame's error large. That is no drift, so what is
// new counts for one tolerance at most. A value fails when it adds to what was stored, and the sum
// is beyond tolerance. The verdict then shows the second CPU's value in place of the first's.
static void store(const Step *step, int t, Error *error) {
    PtPassVerdict *verdict = step->check->verdict;
    const PtTargetPair *target = &verdict->targets[t];
    float *total = error->shares[TOTAL]->pixels;
    float *stored = error->shares[STORED]->pixels;
    for (size_t i = 0; i < value_count(target->cpu); i++) {
        size_t channels = (size_t)target->cpu->channels;
        float drivers = target->tested->pixels[i];
        PtTolerance tolerance = pt_target_tolerance(target->format, (int)(i % channels));
        float added = total[i] - stored[i];
        added /= max(pt_excess(tolerance, drivers - added, drivers), 1);
        bool adds_up = added * stored[i] > 0;
        total[i] = stored[i] = stored[i] + added;
        if (adds_up && pt_excess(tolerance, drivers - total[i], drivers) > 1) {
            target->cpu->pixels[i] = drivers - total[i];
            verdict->classes[i / channels] = PT_UNEXPLAINED;
            verdict->drift_source = verdict->drift_source
                                        ? verdict->drift_source
                                        : pt_format(step->check->pool, "%s", error->source);
        }
    }
}

static bool is_all_zeros(const PtImage *image) {
    for (size_t i = 0; image && i < value_count(image); i++) {
        if (image->pixels[i] != 0) {
            return false;
        }
    }
    return true;
}

static bool add_up(const Step *step, int t, const PtAttachment *attachment, Error *error) {
    const PtImage *unaccounted = step->unaccounted[t];
    bool is_source = !is_all_zeros(unaccounted);
    if (pt_format_info(attachment->texture->desc.format)->is_integer) {
        return true;
    }
    if (!is_source && (step->input_count == 0 || is_all_zeros(step->inherited[TOTAL][t]))) {
        return true;
    }
    PtPool *pool = step->drift->pool;
    const PtImage *like = step->check->verdict->targets[t].cpu;
    *error = (Error){
        {zeros_like(pool, like), zeros_like(pool, like)},
        pt_format(pool, "%s", is_source ? step->check->pass->name : step->inputs[0].error->source)};
    if (!error->shares[TOTAL] || !error->shares[STORED] || !error->source) {
        return false;
    }
    for (size_t i = 0; i < value_count(like); i++) {
        error->shares[TOTAL]->pixels[i] =
            value_at(step->inherited[TOTAL][t], i) + value_at(unaccounted, i);
        error->shares[STORED]->pixels[i] = value_at(step->inherited[STORED][t], i);
    }
    if (attachment->texture->desc.persistent) {
        store(step, t, error);
    }
    return true;
}

// One slice's part of an error. The slices of a target lie one above another.
static Error slice_of(const PtDrift *drift, const Error *whole, int slice, int height) {
    Error part = {.source = whole->source ? pt_format(drift->pool, "%s", whole->source) : NULL};
    for (int share = 0; whole->source && share < SHARES; share++) {
        const PtImage *all = whole->shares[share];
        PtImage *image = part.shares[share] =
            pt_image_create(drift->pool, all->width, height, all->channels);
        if (image) {
            memcpy(image->pixels, pt_image_at(all, 0, slice * height),
                   value_count(image) * sizeof(float));
        }
    }
    return part;
}

bool pt_check_drift(PtDrift *drift, const PtCheck *check) {
    pt_cache_sweep(&drift->errors, false);
    Step step = {drift, check, .scratch = pt_pool_create(check->pool)};
    const PtAttachment *targets[PT_MAX_ATTACHMENTS];
    int count = pt_pass_attachments(check->pass, targets);
    Error errors[PT_MAX_ATTACHMENTS] = {0};
    bool ok = step.scratch && find_inherited(&step) && find_unaccounted(&step);
    for (int t = 0; ok && t < count; t++) {
        ok = add_up(&step, t, targets[t], &errors[t]);
    }
    // Only now, as a target's old error may be an input's.
    for (int t = 0; ok && t < count; t++) {
        Error *slices = errors_of(drift, targets[t]->texture);
        ok = slices != NULL;
        int first = pt_first_slice(targets[t]);
        for (int i = 0; ok && i < pt_slice_count(check->pass); i++) {
            forget(&slices[first + i]);
            slices[first + i] = slice_of(drift, &errors[t], i, check->pass->height);
        }
        forget(&errors[t]);
    }
    pt_pool_destroy(step.scratch);
    if (ok && check->verdict->drift_source) {
        pt_summarize_pixels(check);
    }
    return ok && !pt_error(check->pool);
}
