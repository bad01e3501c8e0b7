#include "common/base/pool.h"
#include "common/verify/check.h"

#include <string.h>

PtPerturbation pt_unperturbed(const PtCheck *check) {
    return (PtPerturbation){.sample_positions =
                                check->has_sample_positions ? check->sample_positions : NULL};
}

bool pt_check_begin(PtCheck *check, int frame_number) {
    const PtRenderPass *pass = check->pass;
    PtPassVerdict *verdict = PT_NEW(check->pool, PtPassVerdict, 1);
    if (!verdict) {
        return false;
    }
    const PtAttachment *targets[PT_MAX_ATTACHMENTS];
    int height = pass->region.height * pt_slice_count(pass);
    *verdict = (PtPassVerdict){
        .name = pt_format(check->pool, "%s", pass->name),
        .ok = true,
        .run_count = 1,
        .frame = frame_number,
        .width = pass->region.width,
        .height = height,
        .classes = PT_NEW(check->pool, uint8_t, (size_t)pass->region.width * (size_t)height),
        .target_count = pt_pass_attachments(pass, targets)};
    check->verdict = verdict;
    check->narrowing =
        pt_copy(check->pool, &(PtNarrowing){.pool = check->pool}, sizeof(PtNarrowing));

    check->findings = (PtFindings){
        check->pool, .marks = PT_NEW(check->pool, uint16_t,
                                     (size_t)pass->region.width * (size_t)pass->region.height)};
    if (pass->sample_count > 1 && check->tested && check->tested->operations->locate_samples &&
        !(check->has_sample_positions = check->tested->operations->locate_samples(
              check->tested, targets[0]->texture, check->sample_positions))) {
        return false;
    }
    PtRerun rerun = {.perturbation = pt_unperturbed(check), .findings = &check->findings};
    for (int i = 0; i < verdict->target_count; i++) {
        const PtTextureDesc *desc = &targets[i]->texture->desc;
        rerun.results[i] = pt_image_create(check->pool, pass->region.width, height,
                                           pt_format_info(desc->format)->channels);
        verdict->targets[i] = (PtTargetPair){pt_format(check->pool, "%s", desc->name), desc->format,
                                             .cpu = rerun.results[i]};
    }
    return !pt_error(check->pool) && (check->cpu->operations->rerun(check->cpu, pass, &rerun) ||
                                      pt_fail_within(check->cpu->pool, "pass '%s'", pass->name));
}

static bool rerun_pass(void *context, const PtRerun *rerun) {
    const PtCheck *check = context;
    if (check->progress) {
        check->progress(check->progress_context, check->pass->name, rerun->pixel_count);
    }
    PtRerun placed = *rerun;
    placed.perturbation.sample_positions = pt_unperturbed(check).sample_positions;
    return pt_rerun_narrowed(check->narrowing, check->cpu, check->pass, &placed);
}

// The shader of the last fragment that the pixel kept.
static const char *find_shader(const PtCheck *check, int x, int y) {
    PtPool *scratch = pt_pool_create(check->pool);
    PtPerturbation plain = pt_unperturbed(check);
    const PtHistory *history =
        scratch ? check->cpu->operations->trace(check->cpu, scratch, check->pass, &plain, x, y)
                : NULL;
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
    PtDiff diff = {.item_count = verdict->width * verdict->height,
                   .freedoms = {check->driver, .rasterizes = true,
                                .samples = pass->blit.source != NULL, .is_window = pass->is_window,
                                .is_one_draw = pass->draw_count == 1},
                   .tested = check->tested,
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

bool pt_check_pixels(PtCheck *check) {
    PtPassVerdict *verdict = check->verdict;
    PtDiff diff = pt_pixel_diff(check);
    verdict->target_count = diff.pair_count;
    PtDiffSummary summary;
    bool *is_chaotic = PT_NEW(check->pool, bool, (size_t)diff.item_count);
    size_t known = check->findings.count;
    bool ok = is_chaotic && pt_mark_unchecked(check, &diff) &&
              pt_classify(check->pool, &diff, verdict->classes, is_chaotic, &summary) &&
              (summary.worst_class != PT_UNEXPLAINED || pt_mark_chaotic(check, is_chaotic));
    pt_free(is_chaotic);
    if (!ok) {
        return false;
    }
    if (check->findings.count > known) {
        pt_summarize(&diff, verdict->classes, &summary);
    }
    verdict->pixels = summary.tally;
    verdict->worst_pixel = describe_worst(check, &summary);
    verdict->ok &= summary.worst_class != PT_UNEXPLAINED;
    pt_count_findings(check);
    return !pt_error(check->pool);
}
