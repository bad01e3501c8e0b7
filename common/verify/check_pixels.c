#include "common/base/pool.h"
#include "common/verify/check.h"

#include <string.h>

bool pt_check_begin(PtCheck *check, int frame_number) {
    const PtRenderPass *pass = check->pass;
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

    PtRerun rerun = {0};
    for (int i = 0; i < verdict->target_count; i++) {
        const PtTextureDesc *desc = &targets[i]->texture->desc;
        rerun.results[i] = pt_image_create(check->pool, pass->width, pass->height,
                                           pt_format_info(desc->format)->channels);
        verdict->targets[i] = (PtTargetPair){pt_format(check->pool, "%s", desc->name), desc->format,
                                             .cpu = rerun.results[i]};
    }
    return !pt_error(check->pool) && (check->cpu->operations->rerun(check->cpu, pass, &rerun) ||
                                      pt_fail_within(check->cpu->pool, "pass '%s'", pass->name));
}

static bool rerun_pass(void *context, const PtRerun *rerun) {
    const PtCheck *check = context;
    return check->cpu->operations->rerun(check->cpu, check->pass, rerun);
}

// The shader of the last fragment that the pixel kept.
static const char *find_shader(const PtCheck *check, int x, int y) {
    PtPool *scratch = pt_pool_create(check->pool);
    const PtHistory *history =
        scratch ? check->cpu->operations->trace(check->cpu, scratch, check->pass, x, y) : NULL;
    const char *name = NULL;
    for (int i = 0; history && i < history->fragment_count; i++) {
        if (history->fragments[i].outcome == PT_PASSED) {
            name = check->pass->draws[history->fragments[i].draw].program.source.name;
        }
    }
    pt_pool_destroy(scratch);
    return name;
}

static PtWorst describe_worst(const PtCheck *check, const PtDiffSummary *summary) {
    const PtPassVerdict *verdict = check->verdict;
    const PtTargetPair *target = &verdict->targets[summary->worst_pair];
    int x = summary->worst_item % verdict->width;
    int y = summary->worst_item / verdict->width;
    PtWorst worst = {.kind = summary->worst_class,
                     .frame = verdict->frame,
                     .name = target->name,
                     .shader =
                         summary->worst_class == PT_UNEXPLAINED ? find_shader(check, x, y) : NULL,
                     .x = x,
                     .y = verdict->height - 1 - y,
                     .format = target->format,
                     .channels = target->cpu->channels,
                     .excess = summary->worst_excess};
    memcpy(worst.cpu, pt_image_at(target->cpu, x, y), (size_t)worst.channels * sizeof(float));
    memcpy(worst.tested, pt_image_at(target->tested, x, y), (size_t)worst.channels * sizeof(float));
    return worst;
}

PtDiff pt_pixel_diff(const PtCheck *check) {
    const PtRenderPass *pass = check->pass;
    const PtPassVerdict *verdict = check->verdict;
    PtDiff diff = {.item_count = pass->width * pass->height,
                   .freedoms.subpixel_bits = check->subpixel_bits,
                   .rerun = rerun_pass,
                   .context = (void *)check};
    for (int i = 0; i < verdict->target_count && verdict->targets[i].tested; i++) {
        const PtTargetPair *target = &verdict->targets[i];
        diff.pairs[diff.pair_count++] =
            pt_pair_targets(target->format, target->cpu, target->tested);
    }
    for (int i = 0; i < pass->draw_count; i++) {
        pt_add_freedoms_of(&diff.freedoms, &pass->draws[i]);
        diff.freedoms.blends |= pass->draws[i].state.blend.enabled;
        diff.freedoms.tests_depth |=
            pass->depth.texture && pass->draws[i].state.depth.test != PT_ALWAYS;
    }
    return diff;
}

void pt_summarize_pixels(const PtCheck *check) {
    PtDiff diff = pt_pixel_diff(check);
    PtDiffSummary summary;
    pt_summarize(&diff, check->verdict->classes, &summary);
    check->verdict->pixels = summary.tally;
    check->verdict->worst_pixel = describe_worst(check, &summary);
    check->verdict->ok &= summary.worst_class != PT_UNEXPLAINED;
}

bool pt_check_pixels(const PtCheck *check) {
    PtPassVerdict *verdict = check->verdict;
    PtDiff diff = pt_pixel_diff(check);
    verdict->target_count = diff.pair_count;
    PtDiffSummary summary;
    if (!pt_classify(check->pool, &diff, verdict->classes, &summary)) {
        return false;
    }
    verdict->pixels = summary.tally;
    verdict->worst_pixel = describe_worst(check, &summary);
    verdict->ok &= summary.worst_class != PT_UNEXPLAINED;
    return !pt_error(check->pool);
}
