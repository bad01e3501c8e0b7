#include "common/verify/check.h"

#include <string.h>

bool pt_check_begin(PtCheck *check, int frame_number) {
    const PtPass *pass = check->pass;
    PtPassVerdict *verdict = PT_NEW(check->pool, PtPassVerdict, 1);
    if (!verdict) {
        return false;
    }
    const PtAttachment *targets[PT_MAX_ATTACHMENTS];
    *verdict = (PtPassVerdict){
        .name = pt_format(check->pool, "%s", pass->name),
        .ok = true,
        .run_count = 1,
        .frame = frame_number,
        .width = pass->width,
        .height = pass->height,
        .classes = PT_NEW(check->pool, uint8_t, (size_t)pass->width * (size_t)pass->height),
        .target_count = pt_pass_attachments(pass, targets)};
    check->verdict = verdict;

    PtRehearsal rehearsal = {0};
    for (int i = 0; i < verdict->target_count; i++) {
        const PtTextureDesc *desc = &targets[i]->texture->desc;
        rehearsal.results[i] = pt_image_create(check->pool, pass->width, pass->height,
                                               pt_format_info(desc->format)->channels);
        verdict->targets[i] = (PtTargetPair){pt_format(check->pool, "%s", desc->name), desc->format,
                                             .cpu = rehearsal.results[i]};
    }
    return !pt_error(check->pool) &&
           (check->cpu->operations->rehearse(check->cpu, pass, &rehearsal) ||
            pt_fail_within(check->cpu->pool, "pass '%s'", pass->name));
}

static bool rerun(void *context, const PtRehearsal *rehearsal) {
    const PtCheck *check = context;
    return check->cpu->operations->rehearse(check->cpu, check->pass, rehearsal);
}

// The shader of the last fragment that the pixel kept.
static const char *find_shader(const PtCheck *check, int x, int y) {
    PtPool *scratch = pt_pool_create(check->pool);
    const PtHistory *history =
        scratch ? check->cpu->operations->trace(check->cpu, scratch, check->pass, x, y) : NULL;
    const char *name = NULL;
    for (int i = 0; history && i < history->fragment_count; i++) {
        if (history->fragments[i].outcome == PT_PASSED) {
            name = check->pass->draws[history->fragments[i].draw].shader->name;
        }
    }
    pt_pool_destroy(scratch);
    return name;
}

static PtWorst describe_worst(const PtCheck *check, const PtRuling *ruling) {
    const PtPassVerdict *verdict = check->verdict;
    const PtTargetPair *target = &verdict->targets[ruling->worst_sheet];
    int x = ruling->worst_item % verdict->width;
    int y = ruling->worst_item / verdict->width;
    PtWorst worst = {.kind = ruling->worst_class,
                     .frame = verdict->frame,
                     .name = target->name,
                     .shader =
                         ruling->worst_class == PT_UNEXPLAINED ? find_shader(check, x, y) : NULL,
                     .x = x,
                     .y = verdict->height - 1 - y,
                     .format = target->format,
                     .channels = target->cpu->channels,
                     .excess = ruling->worst_excess};
    memcpy(worst.cpu, pt_image_at(target->cpu, x, y), (size_t)worst.channels * sizeof(float));
    memcpy(worst.tested, pt_image_at(target->tested, x, y), (size_t)worst.channels * sizeof(float));
    return worst;
}

PtTrial pt_pixel_trial(const PtCheck *check) {
    const PtPass *pass = check->pass;
    const PtPassVerdict *verdict = check->verdict;
    PtTrial trial = {.item_count = pass->width * pass->height,
                     .freedoms.subpixel_bits = check->subpixel_bits,
                     .rerun = rerun,
                     .context = (void *)check};
    for (int i = 0; i < verdict->target_count && verdict->targets[i].tested; i++) {
        const PtTargetPair *target = &verdict->targets[i];
        trial.sheets[trial.sheet_count++] =
            pt_target_sheet(target->format, target->cpu, target->tested);
    }
    for (int i = 0; i < pass->draw_count; i++) {
        pt_add_freedoms_of(&trial.freedoms, &pass->draws[i]);
        trial.freedoms.blends |= pass->draws[i].blend != PT_BLEND_NONE;
        trial.freedoms.tests_depth |= pass->depth.texture && pass->draws[i].depth.test != PT_ALWAYS;
    }
    return trial;
}

void pt_review_pixels(const PtCheck *check) {
    PtTrial trial = pt_pixel_trial(check);
    PtRuling ruling;
    pt_review(&trial, check->verdict->classes, &ruling);
    check->verdict->pixels = ruling.tally;
    check->verdict->worst_pixel = describe_worst(check, &ruling);
    check->verdict->ok &= ruling.worst_class != PT_UNEXPLAINED;
}

bool pt_check_pixels(const PtCheck *check) {
    PtPassVerdict *verdict = check->verdict;
    PtTrial trial = pt_pixel_trial(check);
    verdict->target_count = trial.sheet_count;
    PtRuling ruling;
    if (!pt_judge(check->pool, &trial, verdict->classes, &ruling)) {
        return false;
    }
    verdict->pixels = ruling.tally;
    verdict->worst_pixel = describe_worst(check, &ruling);
    verdict->ok &= ruling.worst_class != PT_UNEXPLAINED;
    return !pt_error(check->pool);
}
