// Gives a run's findings their pixels.
#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "common/verify/check.h"

#include <stdlib.h>
#include <string.h>

enum { CONFIRMING_RUNS = 6 };

const char *pt_finding_kind_name(PtFindingKind kind) {
    static const char *const NAMES[PT_FINDING_KIND_COUNT] = {
        "uninitialized",        "domain",   "nan",           "out-of-range",
        "divergent-derivative", "unstable", "feedback-loop", "incomplete-texture",
        "unsupported"};
    return (unsigned)kind < PT_FINDING_KIND_COUNT ? NAMES[kind] : "unknown";
}

bool pt_read_allowance(PtPool *pool, const char *pattern, PtAllowance *allowance) {
    size_t length = strcspn(pattern, ":");
    PtFindingKind kind = 0;
    while (kind < PT_FINDING_UNSUPPORTED &&
           (strncmp(pattern, pt_finding_kind_name(kind), length) != 0 ||
            pt_finding_kind_name(kind)[length])) {
        kind++;
    }
    if (kind == PT_FINDING_UNSUPPORTED) {
        return pt_fail(pool,
                       "cannot allow '%s': it must begin with uninitialized, domain, nan, "
                       "out-of-range, divergent-derivative, "
                       "unstable, feedback-loop or incomplete-texture",
                       pattern);
    }
    char *file = pattern[length] ? pt_format(pool, "%s", pattern + length + 1) : NULL;
    char *colon = file ? strrchr(file, ':') : NULL;
    bool has_line = colon && colon[1] && !colon[1 + strspn(colon + 1, "0123456789")];
    *allowance = (PtAllowance){kind, file, has_line ? strtol(colon + 1, NULL, 10) : -1};
    if (has_line) {
        *colon = '\0';
    }
    return !pt_error(pool) &&
           (!file || *file ||
            pt_fail(pool, "cannot allow '%s': write KIND, KIND:FILE or KIND:FILE:LINE", pattern));
}

static bool is_allowed(const PtCheck *check, const PtFinding *finding) {
    for (int i = 0; i < check->allowance_count; i++) {
        const PtAllowance *allowance = &check->allowances[i];
        if (allowance->kind == finding->kind && pt_path_ends_with(finding->file, allowance->file) &&
            (allowance->line < 0 || allowance->line == finding->line)) {
            return true;
        }
    }
    return false;
}

static int pixel_count(const PtCheck *check) {
    return check->verdict->width * check->verdict->height;
}

static uint16_t *mark_of(const PtCheck *check, int item) {
    return &check->findings.marks[item % (check->pass->region.width * check->pass->region.height)];
}

static bool differs(const PtDiff *diff, int item, PtImage *const *results, int number) {
    bool is_beyond = false;
    for (int i = 0; i < diff->pair_count; i++) {
        const PtBufferPair *pair = &diff->pairs[i];
        const float *others = results ? pt_image_at(results[i], number, 0)
                                      : pair->theirs + (size_t)item * pair->channels;
        for (int channel = 0; channel < pair->channels; channel++) {
            is_beyond |=
                pt_excess(pair->tolerances[channel],
                          pair->ours[(size_t)item * pair->channels + channel], others[channel]) > 1;
        }
    }
    return is_beyond;
}

// An instability counts only where it shows: where the driver, or another driver's arithmetic,
// moves the pixel beyond tolerance. So a sine hash that dithers by one level is let be.
static bool confirm_instability(PtPool *scratch, const PtCheck *check, const PtDiff *diff,
                                uint8_t *classes) {
    int *items = PT_NEW(scratch, int, (size_t)pixel_count(check));
    PtRerun rerun = {.pixels = items};
    for (int item = 0; items && item < pixel_count(check); item++) {
        int mark = *mark_of(check, item);
        if (mark && check->findings.items[mark - 1].kind == PT_FINDING_UNSTABLE &&
            !differs(diff, item, NULL, 0)) {
            items[rerun.pixel_count++] = item;
            classes[item] = PT_IDENTICAL;
        }
    }
    for (int i = 0; rerun.pixel_count > 0 && i < diff->pair_count; i++) {
        rerun.results[i] = pt_image_create(scratch, rerun.pixel_count, 1, diff->pairs[i].channels);
    }
    rerun.paths = PT_NEW(scratch, uint32_t, (size_t)rerun.pixel_count);
    for (int run = 0; items && rerun.pixel_count > 0 && run < CONFIRMING_RUNS; run++) {
        rerun.perturbation.noise = (uint32_t)run + 1;
        if (pt_error(scratch) || !diff->rerun(diff->context, &rerun)) {
            return false;
        }
        int kept = 0;
        for (int i = 0; i < rerun.pixel_count; i++) {
            bool shows = differs(diff, items[i], rerun.results, i);
            classes[items[i]] = shows ? PT_UNCHECKED : PT_IDENTICAL;
            items[kept] = items[i];
            kept += !shows;
        }
        rerun.pixel_count = kept;
    }
    return !pt_error(scratch);
}

bool pt_was_not_run(const PtCheck *check) {
    const PtFindings *findings = &check->findings;
    return findings->everywhere &&
           findings->items[findings->everywhere - 1].kind == PT_FINDING_UNSUPPORTED;
}

bool pt_mark_unchecked(const PtCheck *check, const PtDiff *diff) {
    const PtFindings *findings = &check->findings;
    uint8_t *classes = check->verdict->classes;
    if (findings->count == 0) {
        return true;
    }
    bool was_not_run = pt_was_not_run(check);
    for (int item = 0; item < pixel_count(check); item++) {
        uint16_t *mark = mark_of(check, item);
        if (!*mark && findings->everywhere && (was_not_run || differs(diff, item, NULL, 0))) {
            *mark = (uint16_t)findings->everywhere;
        }
        classes[item] = *mark ? PT_UNCHECKED : PT_IDENTICAL;
    }
    PtPool *scratch = pt_pool_create(check->pool);
    bool ok = scratch && confirm_instability(scratch, check, diff, classes);
    pt_pool_destroy(scratch);
    return ok;
}

static bool has_parted(const PtStep *ours, const PtStep *theirs) {
    bool is_apart = ours->name != theirs->name;
    for (int i = 0; i < ours->count; i++) {
        float a, b;
        memcpy(&a, &ours->words[i], sizeof a);
        memcpy(&b, &theirs->words[i], sizeof b);
        is_apart |= ours->scalar == PT_SCALAR_FLOAT ? fabsf(a - b) > 0.01f * max(fabsf(a), 0.1f)
                                                    : ours->words[i] != theirs->words[i];
    }
    return is_apart;
}

static const PtSteps *last_steps(PtPool *pool, const PtCheck *check, int item, uint32_t noise) {
    const PtHistory *history = check->cpu->operations->trace(
        check->cpu, pool, check->pass, &(PtPerturbation){.noise = noise},
        item % check->pass->region.width, item / check->pass->region.width);
    const PtSteps *steps = NULL;
    for (int i = 0; history && i < history->fragment_count; i++) {
        steps = history->fragments[i].outcome == PT_PASSED ? &history->fragments[i].steps : steps;
    }
    return steps && steps->count > 0 ? steps : NULL;
}

// Finds the line at which two runs of the pixel, with different roundings, first part ways. A twin
// has no lines to name, and its pixel stays unexplained.
static int blame_chaos(PtCheck *check, int item) {
    PtFindings *findings = &check->findings;
    PtPool *scratch = pt_pool_create(check->pool);
    const PtSteps *ours = scratch ? last_steps(scratch, check, item, 0) : NULL;
    const PtStep *parting = NULL;
    for (uint32_t noise = 3; ours && !parting && noise < 3 + CONFIRMING_RUNS; noise++) {
        const PtSteps *theirs = last_steps(scratch, check, item, noise);
        for (size_t i = 0; theirs && !parting && i < ours->count && i < theirs->count; i++) {
            parting = has_parted(&ours->items[i], &theirs->items[i]) ? &ours->items[i] : NULL;
        }
    }
    PtFinding *items = parting ? pt_grow(findings->pool, findings->items, &findings->capacity,
                                         findings->count + 1, sizeof *items)
                               : NULL;
    if (items) {
        const char *text = parting->line.text + strspn(parting->line.text, " \t");
        findings->items = items;
        items[findings->count++] =
            (PtFinding){PT_FINDING_UNSTABLE,
                        pt_format(findings->pool, "%s", parting->line.path),
                        parting->line.number,
                        pt_format(findings->pool, "%.*s", (int)strcspn(text, "\r\n"), text),
                        pt_format(findings->pool, "%s", parting->name),
                        pt_format(findings->pool,
                                  "`%s` is where rounding errors have grown so large that each "
                                  "driver will get another result",
                                  parting->name),
                        .x = item % check->pass->region.width,
                        .y = check->verdict->height - 1 - item / check->pass->region.width};
    }
    pt_pool_destroy(scratch);
    return items ? (int)findings->count : 0;
}

bool pt_mark_chaotic(PtCheck *check, const bool *is_chaotic) {
    int number = 0;
    for (int item = 0, tries = 0; item < pixel_count(check); item++) {
        if (is_chaotic[item] && !number && tries++ < 4) {
            number = blame_chaos(check, item);
        }
    }
    for (int item = 0; number && item < pixel_count(check); item++) {
        if (is_chaotic[item]) {
            check->verdict->classes[item] = PT_UNCHECKED;
            *mark_of(check, item) = (uint16_t)number;
        }
    }
    return !pt_error(check->pool);
}

// A finding's example may be a pixel that turned out not to count.
void pt_count_findings(PtCheck *check) {
    PtPassVerdict *verdict = check->verdict;
    PtFindings *findings = &check->findings;
    for (int item = 0; findings->count > 0 && item < pixel_count(check); item++) {
        PtFinding *finding = verdict->classes[item] == PT_UNCHECKED
                                 ? &findings->items[*mark_of(check, item) - 1]
                                 : NULL;
        if (finding && finding->pixels++ == 0 &&
            (finding->x < 0 ||
             verdict->classes[(check->pass->region.height - 1 - finding->y) * verdict->width +
                              finding->x] != PT_UNCHECKED)) {
            finding->x = item % verdict->width;
            finding->y = verdict->height - 1 - item / verdict->width;
        }
    }
    verdict->findings =
        findings->count > 0 ? PT_NEW(check->pool, PtFinding, findings->count) : NULL;
    for (size_t i = 0; verdict->findings && findings->items && i < findings->count; i++) {
        PtFinding *finding = &findings->items[i];
        finding->pass = verdict->name;
        finding->frame = verdict->frame;
        finding->allowed = is_allowed(check, finding);
        if (finding->pixels > 0 || (int)i + 1 == findings->everywhere) {
            verdict->findings[verdict->finding_count++] = *finding;
            verdict->ok &= finding->allowed;
        }
    }
}

const PtFinding *pt_finding_at(const PtCheck *check, int x, int y) {
    int item = (check->verdict->height - 1 - y) * check->verdict->width + x;
    return check->verdict->classes[item] == PT_UNCHECKED
               ? &check->findings.items[*mark_of(check, item) - 1]
               : NULL;
}

bool pt_add_findings(PtPool *pool, PtPassVerdict *sum, size_t *capacity, const PtPassVerdict *run) {
    for (const PtFinding *found = run->findings; found < run->findings + run->finding_count;
         found++) {
        PtFinding *known = sum->findings;
        while (known < sum->findings + sum->finding_count &&
               (known->kind != found->kind || known->line != found->line ||
                strcmp(known->file, found->file) != 0 || strcmp(known->name, found->name) != 0)) {
            known++;
        }
        if (known < sum->findings + sum->finding_count) {
            known->pixels += found->pixels;
            continue;
        }
        PtFinding *items =
            pt_grow(pool, sum->findings, capacity, (size_t)sum->finding_count + 1, sizeof *items);
        if (!items) {
            return false;
        }
        sum->findings = items;
        PtFinding *kept = &items[sum->finding_count++];
        *kept = *found;
        const char **texts[] = {&kept->file,    &kept->source, &kept->name,
                                &kept->message, &kept->pass,   &kept->call};
        for (int i = 0; i < PT_COUNT(texts); i++) {
            *texts[i] = *texts[i] ? pt_format(pool, "%s", *texts[i]) : NULL;
        }
    }
    return !pt_error(pool);
}
