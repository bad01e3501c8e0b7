#include "tests/mutants/mutant.h"

enum { REQUIRED_PERCENT = 99 };

// The usual way to test pictures, for comparison, lets this share of the pixels differ.
static const float PIXEL_BUDGET = 0.01f;

static void add_mutant(PtText *report, const Mutant *mutant) {
    const Fault *fault = &mutant->fault;
    pt_text_add(report, "  shaders/%s:%d:%d: %.*s to %s\n", fault->file->path, fault->line,
                fault->column, fault->length, fault->file->text + fault->offset,
                fault->replacement);
    if (mutant->fate >= MUTANT_MISCHARGED) {
        const Movement *movement = &mutant->movement;
        pt_text_add(report, "      moves pass '%s' by %.3g tolerances in frame %d\n",
                    movement->pass, movement->tolerances, movement->frame);
        pt_text_add(report,
                    fault_is_in_twin(fault)
                        ? "      pixeltwin verify %s, built with what is in %s\n"
                        : "      pixeltwin verify %s --shader-dir %s\n",
                    mutant->scenario->arguments.chars, mutant->folder);
    }
    if (mutant->later) {
        pt_text_add(report, "      but it fails in %s\n", mutant->later->arguments.chars);
    }
}

static void add_list(PtText *report, const char *heading, MutantFate fate, const Mutant *mutants,
                     int count) {
    bool has_heading = false;
    for (int i = 0; i < count; i++) {
        if (mutants[i].fate == fate) {
            pt_text_add(report, "%s", has_heading ? "" : heading);
            has_heading = true;
            add_mutant(report, &mutants[i]);
        }
    }
    pt_text_add(report, "%s", has_heading ? "\n" : "");
}

static int count_files(const Mutant *mutants, int count) {
    int file_count = 0;
    for (int i = 0; i < count; i++) {
        bool is_first = mutants[i].fate != MUTANT_BROKEN;
        for (int earlier = 0; earlier < i; earlier++) {
            is_first &= mutants[earlier].fate == MUTANT_BROKEN ||
                        mutants[earlier].fault.file != mutants[i].fault.file;
        }
        file_count += is_first;
    }
    return file_count;
}

int mutants_report(PtText *report, const Mutant *mutants, int count) {
    add_list(report, "In files that no scenario uses:\n", MUTANT_UNUSED, mutants, count);
    add_list(report, "Change nothing:\n", MUTANT_SILENT, mutants, count);
    add_list(report, "Charged to the wrong pass:\n", MUTANT_MISCHARGED, mutants, count);
    add_list(report, "Missed at first:\n", MUTANT_CAUGHT_LATER, mutants, count);
    add_list(report, "Missed:\n", MUTANT_MISSED, mutants, count);

    int of_fate[MUTANT_FATE_COUNT] = {0};
    int over_budget = 0;
    for (const Mutant *mutant = mutants; mutant < mutants + count; mutant++) {
        of_fate[mutant->fate]++;
        over_budget +=
            mutant->fate >= MUTANT_CAUGHT && mutant->movement.picture_share > PIXEL_BUDGET;
    }
    int caught = of_fate[MUTANT_CAUGHT] + of_fate[MUTANT_CAUGHT_LATER];
    int shown = caught + of_fate[MUTANT_MISCHARGED] + of_fate[MUTANT_MISSED];
    pt_text_add(report, "%d faults in %d files, besides %d that did not compile\n",
                count - of_fate[MUTANT_BROKEN], count_files(mutants, count),
                of_fate[MUTANT_BROKEN]);
    pt_text_add(report, "%5d change nothing\n", of_fate[MUTANT_UNUSED] + of_fate[MUTANT_SILENT]);
    pt_text_add(report, "%5d move a target by at most twice the tolerance\n",
                of_fate[MUTANT_SLIGHT]);
    pt_text_add(report, "%5d move one by more\n", shown);
    if (shown == 0) {
        pt_text_add(report, "So the verifier was not put to the test: plant more.\n");
        return 2;
    }
    pt_text_add(report, "%5d of those (%.1f%%) are caught, in a pass that uses the changed file\n",
                caught, 100.0 * caught / shown);
    pt_text_add(report, "%5d of those (%.1f%%) are caught in the first scenario that shows them\n",
                of_fate[MUTANT_CAUGHT], 100.0 * of_fate[MUTANT_CAUGHT] / shown);
    pt_text_add(report,
                "%5d of those (%.1f%%) would fail \"%g%% of the final picture's pixels may differ "
                "by more than 2 levels\" there\n",
                over_budget, 100.0 * over_budget / shown, 100 * PIXEL_BUDGET);
    bool passes = 100 * caught >= REQUIRED_PERCENT * shown;
    pt_text_add(report, "The verifier must catch %d%%: %s.\n", REQUIRED_PERCENT,
                passes ? "passed" : "FAILED");
    return passes ? 0 : 1;
}
