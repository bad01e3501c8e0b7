// The interpreter's loop: one `switch`, each of whose cases is a loop that the compiler vectorizes.
#include "ref_cpu/interpreter/machine.h"
#include "ref_cpu/twin/maths.h"

#include <string.h>

// In C these would be undefined for some numbers. In GLSL they are too, so any result will do.
PT_INLINE int32_t pt_float_to_int(float x) {
    return (int32_t)pt_clamp1(x, -0x1p31f, 0x1.fffffep30f);
}

PT_INLINE uint32_t pt_float_to_uint(float x) {
    return x < 0x1p31f ? (uint32_t)pt_float_to_int(x)
                       : (uint32_t)pt_float_to_int(x - 0x1p31f) + (1u << 31);
}

// A double holds the quotient well enough, and its division vectorizes.
PT_INLINE int32_t pt_divide_ints(int32_t a, int32_t b) {
    double quotient = (double)a / (b + (b == 0));
    return (int32_t)(quotient < INT32_MAX ? quotient : INT32_MAX);
}

PtOpInfo pt_op_info(PtOp op) {
#define INFO(name, count, accuracy, member, value) {count, PT_##accuracy},
    static const PtOpInfo INFOS[] = {PT_PURE_OPS(INFO)};
    return INFOS[op];
}

PtScalar pt_evaluate(PtOp op, const PtScalar operands[4]) {
    PtScalar a = operands[0], b = operands[1], c = operands[2], d = operands[3];
#define EVALUATE(name, count, accuracy, member, value)                                             \
    case PT_##name##_OP:                                                                           \
        return (PtScalar){.member = (value)};
    switch (op) {
        PT_PURE_OPS(EVALUATE)
    default:
        return a;
    }
}

#define EACH_BLOCK for (int block = m->first, end_block = m->end; block < end_block; block++)
#define EACH_LANE PT_INDEPENDENT for (int k = 0; k < PT_BLOCK; k++)
#define OPERAND(number) pt_block_of(pt_operand(m, instruction, number), block)
#define RESULT (m->registers + instruction->result + (ptrdiff_t)block * PT_BLOCK)

// Each case looks up only the operands that it has.
#define RUN(name, count, accuracy, member, value)                                                  \
    case PT_##name##_OP:                                                                           \
        for (size_t left = blocks, at[4] = {START(0), START(1), START(2), START(3)}; left > 0;     \
             left--) {                                                                             \
            EACH_LANE {                                                                            \
                PtScalar a = {.u = words[at[0] + k]}, b = {.u = words[at[1] + k]},                 \
                         c = {.u = words[at[2] + k]}, d = {.u = words[at[3] + k]};                 \
                (void)b, (void)c, (void)d;                                                         \
                out[k] = (PtScalar){.member = (value)}.u;                                          \
            }                                                                                      \
            out += PT_BLOCK;                                                                       \
            at[0] += steps[0], at[1] += steps[1], at[2] += steps[2], at[3] += steps[3];            \
        }                                                                                          \
        break;
#define START(number) (instruction->operands[number] + first * steps[number])

PT_INLINE void run_pure(const PtMachine *m, const PtInstruction *given) {
    const PtInstruction copy = *given, *instruction = &copy; // which no store can change
    const uint8_t *steps = instruction->steps;
    const size_t first = (size_t)m->first;
    const size_t blocks = (size_t)m->end - first;
    const uint32_t *words = m->registers;
    uint32_t *out = m->registers + instruction->result + first * PT_BLOCK;
    switch (instruction->op) {
        PT_PURE_OPS(RUN)
    default:
        break;
    }
}

PT_INLINE void fill(const PtMachine *m, const PtInstruction *instruction, uint32_t word) {
    EACH_BLOCK {
        uint32_t *out = RESULT;
        EACH_LANE {
            out[k] = word;
        }
    }
}

// Lanes that are not at work may hold any offset, so each is kept within the array.
PT_INLINE void gather(const PtMachine *m, const PtInstruction *instruction, const uint32_t *words,
                      size_t count) {
    const uint32_t last = (uint32_t)count - 1 - (uint32_t)instruction->immediate;
    words += instruction->immediate;
    if (instruction->steps[0] == 0) {
        fill(m, instruction, words[min(m->registers[instruction->operands[0]], last)]);
        return;
    }
    EACH_BLOCK {
        const uint32_t *offsets = OPERAND(0);
        uint32_t *out = RESULT;
        EACH_LANE {
            out[k] = words[(int)min(offsets[k], last)];
        }
    }
}

PT_INLINE void copy_blocks(const PtMachine *m, uint32_t *to, PtOperand from) {
    EACH_BLOCK {
        memcpy(to + (ptrdiff_t)block * PT_BLOCK, pt_block_of(from, block), PT_BLOCK * sizeof *to);
    }
}

// A quad lies within one block.
PT_INLINE void derive(const PtMachine *m, const PtInstruction *instruction) {
    PtDerivatives lines = m->draw->perturbation->derivatives;
    bool is_x = instruction->op == PT_DDX_OP;
    int starts[4];
    for (int lane = 0; lane < 4; lane++) {
        starts[lane] = is_x ? pt_row_start(lane, lines.row) : pt_column_start(lane, lines.column);
    }
    EACH_BLOCK {
        const uint32_t *in = OPERAND(0);
        uint32_t *out = RESULT;
        EACH_LANE {
            int start = (k & ~3) + starts[k & 3];
            out[k] = (PtScalar){.f = (PtScalar){.u = in[start + 2 - is_x]}.f -
                                     (PtScalar){.u = in[start]}.f}
                         .u;
        }
    }
}

void pt_access_memory(const PtMachine *m, const PtInstruction *instruction, size_t shadow) {
    uint32_t *memory = m->memory + shadow + (size_t)instruction->immediate * PT_BATCH_SIZE;
    uint32_t last = (uint32_t)(m->code->memory_words - 1 - instruction->immediate);
    PtOperand addresses = pt_operand(m, instruction, 0);
    PtOperand values = pt_operand(m, instruction, 1);
    values.words += shadow;
    for (int lane = m->first * PT_BLOCK; lane < m->end * PT_BLOCK; lane++) {
        uint32_t *word =
            &memory[(size_t)min(pt_lane(addresses, lane).u, last) * PT_BATCH_SIZE + (size_t)lane];
        if (instruction->op == PT_LOAD_OP) {
            m->registers[shadow + instruction->result + (size_t)lane] = *word;
        } else if (pt_lane(pt_operand(m, instruction, 2), lane).u) {
            *word = pt_lane(values, lane).u;
        }
    }
}

static void emit(const PtMachine *m, const PtInstruction *instruction) {
    PtPrimitiveBatch *batch = (PtPrimitiveBatch *)m->batch;
    const PtProgramInterface *interface = &m->draw->call->program.interface;
    int most = interface->reflected->max_vertices;
    for (int lane = m->first * PT_BLOCK; lane < min(m->end * PT_BLOCK, m->count); lane++) {
        int count = batch->emitted_counts[lane];
        if (!pt_lane(pt_operand(m, instruction, 0), lane).u) {
            continue;
        }
        if (instruction->immediate && count > 0) {
            batch->emitted[lane * most + count - 1].ends_strip = true;
        } else if (!instruction->immediate && count < most) {
            PtEmitted *vertex = &batch->emitted[lane * most + batch->emitted_counts[lane]++];
            vertex->ends_strip = false;
            vertex->origin = batch->undefined[lane];
            for (int row = 0; row < 4 + interface->varying_floats; row++) {
                vertex->values[row] = batch->outputs[row][lane];
            }
        }
    }
}

// Narrows the blocks at work to those from the first to the last in which a lane has the mask.
// The lanes beyond the batch's count hold leftovers, which must not keep a loop going.
PT_INLINE bool find_active(const PtMachine *m, const PtInstruction *instruction, int *first,
                           int *end) {
    *first = m->end;
    *end = 0;
    EACH_BLOCK {
        const uint32_t *mask = OPERAND(0);
        int count = m->count - block * PT_BLOCK;
        uint32_t any = 0;
        for (int k = 0; k < PT_BLOCK; k++) {
            any |= mask[k] & -(uint32_t)(k < count);
        }
        *first = any && block < *first ? block : *first;
        *end = any ? block + 1 : *end;
    }
    return *end > 0;
}

PT_INLINE void run_other(PtMachine *m, const PtInstruction *instruction) {
    uint32_t *result = m->registers + instruction->result;
    const PtDrawCall *call = m->draw->call;
    switch (instruction->op) {
    case PT_CONSTANT_OP:
    case PT_UNWRITTEN_OP:
        fill(m, instruction, (uint32_t)instruction->immediate);
        break;
    case PT_UNIFORM_OP:
        gather(m, instruction, call->uniforms.start, call->uniforms.size / sizeof(uint32_t));
        break;
    case PT_TABLE_OP:
        gather(m, instruction, m->code->table, (size_t)m->code->table_words);
        break;
    case PT_DEPTH_RANGE_OP:
        fill(
            m, instruction,
            (PtScalar){.f = instruction->immediate ? call->state.depth.far : call->state.depth.near}
                .u);
        break;
    case PT_TOP_ROW_OP:
        fill(m, instruction, (uint32_t)m->draw->top_row);
        break;
    case PT_INPUT_OP:
        copy_blocks(m, result, (PtOperand){m->batch + instruction->immediate, PT_BLOCK});
        break;
    case PT_OUTPUT_OP:
        copy_blocks(m, m->batch + instruction->immediate, pt_operand(m, instruction, 0));
        break;
    case PT_READ_OP:
    case PT_TAINT_OP:
        copy_blocks(m, result, pt_operand(m, instruction, 0));
        break;
    case PT_SAMPLED_OP:
        copy_blocks(m, result, (PtOperand){m->sampled[instruction->immediate], PT_BLOCK});
        break;
    case PT_DDX_OP:
    case PT_DDY_OP:
        derive(m, instruction);
        break;
    case PT_LOAD_OP:
    case PT_STORE_OP:
        pt_access_memory(m, instruction, 0);
        break;
    case PT_FORGET_OP:
        memset(m->memory + (size_t)instruction->immediate * PT_BATCH_SIZE, 0,
               m->registers[instruction->operands[0]] * sizeof(uint32_t[PT_BATCH_SIZE]));
        break;
    case PT_EMIT_OP:
        emit(m, instruction);
        break;
    case PT_ARGUMENT_OP:
        m->arguments[instruction->immediate] = pt_operand(m, instruction, 1);
        break;
    case PT_DECIDE_OP:
        EACH_BLOCK {
            const uint32_t *value = OPERAND(0), *mask = OPERAND(1);
            uint32_t *paths = m->paths + (ptrdiff_t)block * PT_BLOCK;
            EACH_LANE {
                paths[k] =
                    mask[k] ? (paths[k] ^ paths[k] >> 15) * 0x2C1B3C6Du + value[k] + 1 : paths[k];
            }
        }
        break;
    case PT_NOTE_OP:
        pt_take_note(m, instruction);
        break;
    default:
        pt_execute_texture(m, instruction);
    }
}

PT_CLONES bool pt_execute(PtMachine *m, int first, int end) {
    const PtInstruction *code = m->code->instructions;
    const PtPerturbation *perturbation = m->draw->perturbation;
    const bool is_perturbed = perturbation->noise || perturbation->fuses || perturbation->halves;
    const bool tracks = m->draw->tracks;
    int8_t outer[PT_MAX_NESTING + 1][2];
    int depth = 0;
    int steps = 0;
    for (int at = first; at < end; at++) {
        const PtInstruction *instruction = &code[at];
        int active[2];
        if (instruction->op < PT_CONSTANT_OP) {
            run_pure(m, instruction);
        } else if (instruction->op < PT_SKIP_OP) {
            run_other(m, instruction);
            steps += instruction->op == PT_SAMPLE_OP ? PT_STEPS_IN_A_SAMPLE : 0;
        } else if (instruction->op == PT_SKIP_OP &&
                   find_active(m, instruction, &active[0], &active[1])) {
            outer[depth][0] = (int8_t)m->first, outer[depth++][1] = (int8_t)m->end;
            m->first = active[0], m->end = active[1];
        } else if (instruction->op == PT_JOIN_OP && depth > 0) {
            depth--;
            m->first = (uint8_t)outer[depth][0], m->end = (uint8_t)outer[depth][1];
        } else if (instruction->op == PT_REPEAT_OP) {
            steps += at - instruction->immediate;
            if (steps > PT_MAX_STEPS) {
                m->draw->endless = instruction->site * PT_STAGE_COUNT + (int)m->stage;
                return false;
            }
            at = instruction->immediate;
        } else if (instruction->op == PT_SKIP_OP ||
                   (instruction->op == PT_LEAVE_OP &&
                    !find_active(m, instruction, &active[0], &active[1]))) {
            at = instruction->immediate;
        }
        if (is_perturbed) {
            pt_perturb_result(m, instruction);
        }
        if (tracks) {
            pt_track(m, instruction);
        }
    }
    return true;
}
