// Follows which values are undefined, as Valgrind does for C. Making one is no fault. It only
// counts once it reaches a branch, a texture coordinate or an output.
#include "ref_cpu/interpreter/machine.h"

#include <string.h>

#define EACH_LANE for (int lane = m->first * PT_BLOCK; lane < m->end * PT_BLOCK; lane++)

PT_INLINE uint32_t greater(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

PT_INLINE bool is_nan(uint32_t word) {
    return (word & 0x7FFFFFFF) > 0x7F800000;
}

PT_INLINE uint32_t origin_at(const PtMachine *m, const PtInstruction *instruction, int operand,
                             int lane) {
    return pt_lane(pt_origins_of(m, pt_operand(m, instruction, operand)), lane).u;
}

// A choice is as defined as what it chooses. A defined `false` decides an "and", and `true` an
// "or".
PT_INLINE void track_pure(const PtMachine *m, const PtInstruction *instruction, uint32_t *results) {
    PtOp op = instruction->op;
    uint32_t nan_origin = pt_op_info(op).accuracy == PT_NOT_A_FLOAT || !instruction->site
                              ? 0
                              : PT_CERTAIN | (uint32_t)instruction->site;
    uint32_t decisive = op == PT_AND_OP ? 0 : ~0u;
    for (int block = m->first; block < m->end; block++) {
        const uint32_t *in[4], *origins[4];
        for (int i = 0; i < 4; i++) {
            in[i] = pt_block_of(pt_operand(m, instruction, i), block);
            origins[i] = in[i] + m->shadow;
        }
        uint32_t *out = results + (ptrdiff_t)block * PT_BLOCK;
        const uint32_t *values = out - m->shadow;
        if (op == PT_SELECT_OP) {
            PT_INDEPENDENT for (int k = 0; k < PT_BLOCK; k++) {
                out[k] = greater(origins[0][k],
                                 (origins[1][k] & in[0][k]) | (origins[2][k] & ~in[0][k]));
            }
        } else if (op == PT_AND_OP || op == PT_OR_OP) {
            PT_INDEPENDENT for (int k = 0; k < PT_BLOCK; k++) {
                bool is_decided = ((in[0][k] == decisive) & (origins[0][k] == 0)) |
                                  ((in[1][k] == decisive) & (origins[1][k] == 0));
                out[k] = is_decided ? 0 : greater(origins[0][k], origins[1][k]);
            }
        } else {
            PT_INDEPENDENT for (int k = 0; k < PT_BLOCK; k++) {
                uint32_t origin = greater(greater(origins[0][k], origins[1][k]),
                                          greater(origins[2][k], origins[3][k]));
                out[k] = ((origin < PT_CERTAIN) & is_nan(values[k])) ? greater(origin, nan_origin)
                                                                     : origin;
            }
        }
    }
}

// Asking whether something is NaN is the right way to guard against one.
static void forgive_nans(const PtMachine *m, uint32_t *results) {
    const PtSites *sites = &m->draw->compiled->sites;
    EACH_LANE {
        size_t site = results[lane] & PT_SITE_BITS;
        results[lane] =
            site < sites->count && sites->items[site].kind == PT_FINDING_NAN ? 0 : results[lane];
    }
}

PT_INLINE void track_input(const PtMachine *m, const PtInstruction *instruction,
                           uint32_t *results) {
    uint32_t *values = results - m->shadow;
    bool is_varying = instruction->use == PT_AS_VARYING;
    uint32_t site_count =
        (uint32_t)m->draw->compiled->sites.count; // an integer may look like a NaN
    PT_INDEPENDENT EACH_LANE {
        bool has_origin = is_varying & (values[lane] - PT_ORIGIN_NAN < site_count);
        results[lane] = has_origin ? (values[lane] & PT_SITE_BITS) | PT_CERTAIN : 0;
        values[lane] = has_origin ? 0 : values[lane];
    }
}

static void track_output(const PtMachine *m, const PtInstruction *instruction) {
    int use = (int)instruction->use;
    if (use >= 0 && !(m->draw->written_colors >> use & 1)) {
        return;
    }
    EACH_LANE {
        uint32_t origin = origin_at(m, instruction, 0, lane);
        if (origin && use == PT_AS_VARYING) {
            m->batch[instruction->immediate + lane] = PT_ORIGIN_NAN | (origin & PT_SITE_BITS);
        } else if (origin && pt_lane(pt_operand(m, instruction, 1), lane).u) {
            m->faults[lane] = greater(m->faults[lane], origin);
        }
    }
}

static void track_derivative(const PtMachine *m, const PtInstruction *instruction,
                             uint32_t *results) {
    bool is_x = instruction->op == PT_DDX_OP;
    EACH_LANE {
        uint32_t origin = greater(origin_at(m, instruction, 0, lane),
                                  origin_at(m, instruction, 0, lane ^ (is_x ? 1 : 2)));
        results[lane] =
            origin < PT_CERTAIN && is_nan((results - m->shadow)[lane]) && instruction->site
                ? PT_CERTAIN | (uint32_t)instruction->site
                : origin;
    }
}

// The origin of its first operand, which some instructions then replace with their own site.
PT_INLINE void track_unary(const PtMachine *m, const PtInstruction *instruction,
                           uint32_t *results) {
    PtOp op = instruction->op;
    uint32_t own = (uint32_t)instruction->site |
                   (op == PT_TAINT_OP ? (uint32_t)instruction->immediate : PT_CERTAIN);
    for (int block = m->first; block < m->end; block++) {
        const uint32_t *origins =
            pt_block_of(pt_origins_of(m, pt_operand(m, instruction, 0)), block);
        const uint32_t *is_bad = pt_block_of(pt_operand(m, instruction, 1), block);
        const uint32_t *doubts = is_bad + m->shadow;
        uint32_t *out = results + (ptrdiff_t)block * PT_BLOCK;
        PT_INDEPENDENT for (int k = 0; k < PT_BLOCK; k++) {
            uint32_t origin = greater(origins[k], doubts[k]);
            bool takes_own = ((op == PT_READ_OP) & (origin == PT_UNWRITTEN)) |
                             ((op == PT_TAINT_OP) & (is_bad[k] != 0) & (origin < PT_CERTAIN));
            out[k] = takes_own ? own : origin;
        }
    }
}

// Keeps the operands from which the origin that is asked about arose.
static void find_example(const PtMachine *m, const PtInstruction *instruction,
                         const uint32_t *results) {
    PtProbe *probe = m->draw->probe;
    bool is_taint = instruction->op == PT_TAINT_OP;
    for (int lane = m->first * PT_BLOCK;
         !probe->is_own_example && lane < m->end * PT_BLOCK && lane < m->count; lane++) {
        bool is_new = (results[lane] & PT_SITE_BITS) == (probe->origin & PT_SITE_BITS) &&
                      origin_at(m, instruction, 0, lane) != results[lane] &&
                      origin_at(m, instruction, 1, lane) != results[lane];
        if (is_new && (!probe->has_example || lane == probe->lane)) {
            for (int i = 0; i < 4; i++) {
                probe->example[i] =
                    pt_lane(pt_operand(m, instruction, is_taint ? 2 + i % 2 : i), lane);
            }
            probe->has_example = true;
            probe->is_own_example = lane == probe->lane || m->stage != PT_FRAGMENT_STAGE;
        }
    }
}

PT_CLONES void pt_track(PtMachine *m, const PtInstruction *instruction) {
    uint32_t *results = m->registers + m->shadow + instruction->result;
    switch (instruction->op) {
    case PT_CONSTANT_OP:
    case PT_DEPTH_RANGE_OP:
    case PT_TOP_ROW_OP:
    case PT_UNIFORM_OP:
    case PT_TABLE_OP:
    case PT_SIZE_OP:
    case PT_READ_OP:
    case PT_TAINT_OP:
        if (instruction->op == PT_CONSTANT_OP) {
            memset(results, 0, sizeof(uint32_t[PT_BLOCK]));
        }
        track_unary(m, instruction, results);
        break;
    case PT_UNWRITTEN_OP:
    case PT_SAMPLED_OP:
        EACH_LANE {
            results[lane] =
                instruction->op == PT_UNWRITTEN_OP ? PT_UNWRITTEN : m->sampled_origins[lane];
        }
        return;
    case PT_INPUT_OP:
        track_input(m, instruction, results);
        return;
    case PT_OUTPUT_OP:
        track_output(m, instruction);
        return;
    case PT_DDX_OP:
    case PT_DDY_OP:
        track_derivative(m, instruction, results);
        return;
    case PT_LOAD_OP:
    case PT_STORE_OP:
        pt_access_memory(m, instruction, m->shadow);
        EACH_LANE {
            uint32_t *origin = instruction->op == PT_LOAD_OP ? &results[lane] : &m->faults[lane];
            bool counts =
                instruction->op == PT_LOAD_OP || pt_lane(pt_operand(m, instruction, 2), lane).u;
            *origin = counts && origin_at(m, instruction, 0, lane)
                          ? origin_at(m, instruction, 0, lane)
                          : *origin;
        }
        return;
    case PT_FORGET_OP:
        for (size_t i = 0; i < (size_t)m->registers[instruction->operands[0]] * PT_BATCH_SIZE;
             i++) {
            m->memory[m->shadow + (size_t)instruction->immediate * PT_BATCH_SIZE + i] =
                PT_UNWRITTEN;
        }
        return;
    case PT_DECIDE_OP:
        for (int lane = m->first * PT_BLOCK; instruction->immediate && lane < m->end * PT_BLOCK;
             lane++) {
            m->faults[lane] =
                greater(m->faults[lane], origin_at(m, instruction, 0, lane) &
                                             pt_lane(pt_operand(m, instruction, 1), lane).u);
        }
        return;
    case PT_ADDRESS_OP: // textures.c has seen to these
        break;
    default:
        if (instruction->op >= PT_CONSTANT_OP) {
            return;
        }
        track_pure(m, instruction, results);
        if (instruction->op == PT_IS_NAN_OP) {
            forgive_nans(m, results);
        }
    }
    if (m->draw->probe && m->draw->probe->origin) {
        find_example(m, instruction, results);
    }
}
