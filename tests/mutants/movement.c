// How far a fault moves the targets: a back end against its like. It takes only the tolerances from
// the verifier, so that a mistake there cannot hide itself here.
#include "common/frame/operations.h"
#include "common/verify/classify.h"
#include "tests/mutants/mutant.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

// One pass, with what the unchanged GLSL left in its targets. Those are read when first needed.
typedef struct {
    PtPool *pool;
    PtBackend *backend;
    const PtRenderPass *pass;
    int frame;
    const PtAttachment *picture; // or NULL
    PtImage *targets[PT_MAX_ATTACHMENTS];
} Unchanged;

static float tolerances_apart(PtTolerance tolerance, float before, float after) {
    if (before == after || (isnan(before) && isnan(after))) {
        return 0;
    }
    float allowed = fmaxf(tolerance.absolute, tolerance.relative * fabsf(before));
    bool is_measurable = allowed > 0 && isfinite(before) && isfinite(after);
    return is_measurable ? fabsf(after - before) / allowed : INFINITY;
}

static float furthest_move(PtFormat format, const PtImage *before, const PtImage *after) {
    size_t channels = (size_t)before->channels;
    size_t count = (size_t)before->width * (size_t)before->height * channels;
    if (memcmp((const char *)before->pixels, (const char *)after->pixels, count * sizeof(float)) ==
        0) {
        return 0;
    }
    float furthest = 0;
    for (size_t channel = 0; channel < channels; channel++) {
        PtTolerance tolerance = pt_target_tolerance(format, (int)channel);
        for (size_t i = channel; i < count; i += channels) {
            float move = tolerances_apart(tolerance, before->pixels[i], after->pixels[i]);
            furthest = move > furthest ? move : furthest;
        }
    }
    return furthest;
}

static float share_beyond_two_levels(const PtImage *before, const PtImage *after) {
    int pixel_count = before->width * before->height;
    int count = 0;
    for (int pixel = 0; pixel < pixel_count; pixel++) {
        bool differs = false;
        for (int i = pixel * before->channels; i < (pixel + 1) * before->channels; i++) {
            int levels = pt_to_level(after->pixels[i]) - pt_to_level(before->pixels[i]);
            differs |= levels < -2 || levels > 2;
        }
        count += differs;
    }
    return (float)count / (float)pixel_count;
}

static void compare_targets(Unchanged *unchanged, Mutant *mutant) {
    Movement *movement = &mutant->movement;
    const PtAttachment *targets[PT_MAX_ATTACHMENTS];
    for (int i = pt_pass_attachments(unchanged->pass, targets) - 1; i >= 0; i--) {
        PtTexture *texture = targets[i]->texture;
        if (!unchanged->targets[i]) {
            unchanged->targets[i] =
                pt_backend_read(unchanged->backend, unchanged->pool, texture, targets[i]->layer);
        }
        const PtImage *before = unchanged->targets[i];
        PtImage *after = pt_backend_read(mutant->backend, mutant->pool, texture, targets[i]->layer);
        if (!before || !after) {
            return;
        }
        float move = furthest_move(texture->desc.format, before, after);
        if (move > movement->tolerances) {
            movement->tolerances = move;
            movement->frame = unchanged->frame;
            snprintf(movement->pass, sizeof movement->pass, "%s", unchanged->pass->name);
        }
        if (targets[i] == unchanged->picture) {
            movement->picture_share = share_beyond_two_levels(before, after);
        }
        pt_free(after);
    }
}

static void follow_pass(Unchanged *unchanged, Mutant *mutant) {
    if (pt_error(mutant->pool) || !pt_backend_run_pass(mutant->backend, unchanged->pass)) {
        return;
    }
    // The same GLSL on the same inputs needs no reading back.
    if (mutant->movement.tolerances > 0 ||
        scenario_pass_uses(mutant->scenario, unchanged->pass, mutant->glsl_path)) {
        compare_targets(unchanged, mutant);
    }
}

bool mutants_measure(const Laboratory *laboratory, const Scenario *scenario, Mutant **mutants,
                     int count) {
    for (int i = 0; i < count; i++) {
        mutants[i]->scenario = scenario;
        mutants[i]->movement = (Movement){0};
    }
    PtPool *scratch = pt_pool_create(laboratory->pool);
    PtRun *run = scratch ? scenario_start(scratch, scenario) : NULL;
    if (!run) {
        pt_pool_destroy(scratch);
        return false;
    }
    for (const PtFrame *frame = scenario_next_frame(run); frame; frame = scenario_next_frame(run)) {
        bool is_shown = scenario_is_shown(run);
        for (const PtRenderPass *pass = frame->passes; pass < frame->passes + frame->pass_count;
             pass++) {
            if (!is_shown && !pass->carries_over) {
                continue;
            }
            Unchanged unchanged = {pt_pool_create(scratch),
                                   fault_is_in_twin(&mutants[0]->fault) ? laboratory->unchanged_cpu
                                                                        : laboratory->unchanged_gl,
                                   pass, run->frame_number,
                                   .picture =
                                       is_shown ? pt_frame_picture_pass(frame)->color : NULL};
            bool ok = unchanged.pool && pt_backend_run_pass(unchanged.backend, pass);
            for (int i = 0; ok && i < count; i++) {
                follow_pass(&unchanged, mutants[i]);
            }
            pt_pool_destroy(unchanged.pool);
        }
    }
    pt_pool_destroy(scratch);
    return !pt_error(laboratory->pool);
}
