// What traced code tells of its assignments: all of one lane's, or one line's in every lane.
#include "common/base/pool.h"
#include "ref_cpu/interpreter/machine.h"

#include <string.h>

static void add_step(const PtMachine *m, const PtInstruction *instruction, const PtSite *site) {
    const PtProbe *probe = m->draw->probe;
    PtSteps *steps = probe->steps;
    if (instruction->immediate == 0) {
        PtStep *items = steps->count < PT_MOST_STEPS
                            ? pt_grow(probe->pool, steps->items, &steps->capacity, steps->count + 1,
                                      sizeof *items)
                            : NULL;
        steps->is_cut_short = !items;
        if (items) {
            steps->items = items;
            items[steps->count++] =
                (PtStep){pt_source_line(m->draw->compiled->glsl, site->stage, site->line),
                         site->name, site->scalar, .count = site->shown};
        }
    }
    if (!steps->is_cut_short && steps->count > 0) {
        PtStep *step = &steps->items[steps->count - 1];
        PtOperand value = pt_operand(m, instruction, 0);
        step->words[instruction->immediate] = pt_lane(value, probe->lane).u;
        step->undefined |= (unsigned)(m->draw->tracks &&
                                      pt_lane(pt_origins_of(m, value), probe->lane).u >= PT_CERTAIN)
                           << instruction->immediate;
    }
}

// A single number shows as grey.
static void watch(const PtMachine *m, const PtInstruction *instruction, const PtSite *site) {
    PtFragmentBatch *batch = (PtFragmentBatch *)m->batch;
    for (int lane = m->first * PT_BLOCK; lane < m->end * PT_BLOCK; lane++) {
        PtScalar word = pt_lane(pt_operand(m, instruction, 0), lane);
        float value = site->scalar == PT_SCALAR_FLOAT  ? word.f
                      : site->scalar == PT_SCALAR_INT  ? (float)word.i
                      : site->scalar == PT_SCALAR_UINT ? (float)word.u
                                                       : (float)(word.u != 0);
        for (int channel = instruction->immediate;
             pt_lane(pt_operand(m, instruction, 1), lane).u && channel < 4; channel++) {
            bool takes_it = channel == instruction->immediate || (site->shown == 1 && channel < 3);
            batch->watched[channel][lane] = takes_it ? value : (float)(channel == 3);
        }
    }
}

void pt_take_note(PtMachine *m, const PtInstruction *instruction) {
    const PtInterpreted *draw = m->draw;
    const PtSite *site = &draw->compiled->sites.items[instruction->site];
    int lane = draw->probe ? draw->probe->lane : -1;
    bool is_probed = draw->probe && lane >= m->first * PT_BLOCK && lane < m->end * PT_BLOCK &&
                     draw->probe->steps && pt_lane(pt_operand(m, instruction, 1), lane).u;
    if (instruction->immediate < 0) {
        if (is_probed) {
            pt_note_fetch(m, -1 - instruction->immediate,
                          pt_lane(pt_operand(m, instruction, 0), lane).u);
        }
        return;
    }
    if (is_probed) {
        add_step(m, instruction, site);
    }
    PtSourceLine line = pt_source_line(draw->compiled->glsl, site->stage, site->line);
    if (m->stage == PT_FRAGMENT_STAGE && line.number == draw->watched_line &&
        pt_path_ends_with(line.path, draw->watched_file)) {
        watch(m, instruction, site);
    }
}
