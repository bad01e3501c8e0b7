// From nodes to instructions. The fewer registers they use, the more of them stay in the cache.
#include "common/base/pool.h"
#include "ref_cpu/interpreter/builder.h"

enum { WORTH_SKIPPING = 6 }; // instructions

typedef struct {
    int uses;        // 0 if it is not needed
    PtValue carry;   // of a phi
    PtValue partner; // of a skip, a loop or a leave: its join or repeat. Of a repeat: its loop
    PtValue loop;    // the innermost that it lies in, or 0
    PtValue last_use;
    PtValue next_to_end, first_to_end; // lists of the values whose last use is one node
    int position;
    uint32_t place;
} Plan;

typedef struct {
    PtNode *nodes;
    Plan *plans;
    PtValue *stack;
    int count;
    bool fuses_all;
} Scheduler;

static bool has_register(PtOp op) {
    return op < PT_CARRY_OP && op != PT_ARGUMENT_OP && op != PT_SAMPLE_OP;
}

// A node is needed if it has an effect, or if one that is needed uses it. A phi needs its carry.
static void count_uses(const Scheduler *s) {
    int waiting = 0;
    for (PtValue value = 0; value < s->count; value++) {
        if (s->nodes[value].op == PT_CARRY_OP) {
            s->plans[s->nodes[value].operands[0]].carry = value;
        } else if (s->nodes[value].op > PT_CARRY_OP || value == PT_FALSE) {
            s->plans[value].uses = 1;
            s->stack[waiting++] = value;
        }
    }
    while (waiting > 0) {
        PtValue value = s->stack[--waiting];
        const PtValue *operands = s->nodes[value].operands;
        const PtValue needs[] = {operands[0], operands[1], operands[2], operands[3],
                                 s->plans[value].carry};
        for (int i = 0; i < PT_COUNT(needs); i++) {
            if (s->plans[needs[i]].uses++ == 0) {
                s->stack[waiting++] = needs[i];
            }
        }
    }
}

// Takes over a product that nothing else uses. Code for reruns takes any, as a driver may.
static bool absorb(const Scheduler *s, const PtNode *sum, PtValue value) {
    const PtNode *node = &s->nodes[value];
    bool can = node->op == PT_MUL_OP && (s->plans[value].uses == 1 || s->fuses_all) &&
               node->scope == sum->scope && node->is_uniform == sum->is_uniform;
    s->plans[value].uses -= can;
    return can;
}

// Each instruction goes over all lanes and through memory, so one that does more is worth having.
// The product is still rounded, and the bits are the same.
static void fuse(const Scheduler *s, PtNode *sum) {
    PtValue a = sum->operands[0];
    PtValue b = sum->operands[1];
    const PtValue *first = s->nodes[a].operands;
    const PtValue *second = s->nodes[b].operands;
    bool adds = sum->op == PT_ADD_OP;
    PtNode fused;
    if (absorb(s, sum, a)) {
        fused = adds && absorb(s, sum, b)
                    ? (PtNode){PT_DOT2_OP, .operands = {first[0], first[1], second[0], second[1]}}
                    : (PtNode){adds ? PT_MUL_ADD_OP : PT_MUL_SUB_OP,
                               .operands = {first[0], first[1], b}};
    } else if (absorb(s, sum, b)) {
        fused =
            (PtNode){adds ? PT_MUL_ADD_OP : PT_SUB_MUL_OP, .operands = {second[0], second[1], a}};
    } else {
        return;
    }
    sum->op = fused.op;
    for (int i = 0; i < 4; i++) {
        sum->operands[i] = fused.operands[i];
    }
}

static int cost_of(PtOp op) {
    return op == PT_SAMPLE_OP || op == PT_LOOP_OP   ? WORTH_SKIPPING
           : op == PT_DECIDE_OP || op == PT_NOTE_OP ? 0
                                                    : 1;
}

// Pairs each opening with its end, and drops skips over less work than they are themselves.
static void match_brackets(const Scheduler *s) {
    int depth = 0;
    int work = 0;
    PtValue loop = 0;
    for (PtValue value = 0; value < s->count; value++) {
        PtOp op = s->nodes[value].op;
        Plan *plan = &s->plans[value];
        plan->loop = loop;
        work += plan->uses > 0 && !s->nodes[value].is_uniform ? cost_of(op) : 0;
        plan->position = work;
        if (op == PT_SKIP_OP || op == PT_LOOP_OP || op == PT_LEAVE_OP) {
            s->stack[depth++] = value;
            loop = op == PT_LOOP_OP ? value : loop;
        } else if (op == PT_JOIN_OP) {
            Plan *skip = &s->plans[s->stack[--depth]];
            skip->partner = value;
            skip->uses = plan->uses = work - skip->position > WORTH_SKIPPING;
        } else if (op == PT_REPEAT_OP) {
            s->plans[s->stack[--depth]].partner = value;
            plan->partner = s->stack[--depth];
            s->plans[plan->partner].partner = value;
            loop = s->plans[plan->partner].loop;
        }
    }
}

// A value from before a loop is needed again next time round, so it lives to the loop's end.
static void find_last_uses(const Scheduler *s) {
    for (PtValue user = 0; user < s->count; user++) {
        for (int i = 0; s->plans[user].uses > 0 && i < 4; i++) {
            PtValue value = s->nodes[user].operands[i];
            PtValue end = user;
            for (PtValue loop = s->plans[user].loop; loop > value; loop = s->plans[loop].loop) {
                end = s->plans[loop].partner;
            }
            s->plans[value].last_use =
                end > s->plans[value].last_use ? end : s->plans[value].last_use;
        }
    }
    for (PtValue value = 0; value < s->count; value++) {
        Plan *plan = &s->plans[value];
        if (plan->uses > 0 && has_register(s->nodes[value].op) && !s->nodes[value].is_uniform) {
            Plan *end = &s->plans[plan->last_use > value ? plan->last_use : value];
            plan->next_to_end = end->first_to_end;
            end->first_to_end = value;
        }
    }
}

// A result never shares its register with an operand. Returns how many words they all take.
static uint32_t allocate_registers(const Scheduler *s) {
    uint32_t words = 0;
    for (PtValue value = 0; value < s->count; value++) {
        if (s->plans[value].uses > 0 && s->nodes[value].is_uniform) {
            s->plans[value].place = words;
            words += PT_BLOCK;
        }
    }
    int free_count = 0;
    for (PtValue value = 0; value < s->count; value++) {
        Plan *plan = &s->plans[value];
        if (plan->uses > 0 && has_register(s->nodes[value].op) && !s->nodes[value].is_uniform) {
            plan->place = free_count > 0 ? (uint32_t)s->stack[--free_count]
                                         : (words += PT_BATCH_SIZE) - PT_BATCH_SIZE;
        }
        for (PtValue ended = plan->first_to_end; ended; ended = s->plans[ended].next_to_end) {
            s->stack[free_count++] = (int)s->plans[ended].place;
        }
    }
    return words;
}

static PtInstruction encode(const Scheduler *s, PtValue value) {
    const PtNode *node = &s->nodes[value];
    const Plan *plan = &s->plans[value];
    PtInstruction instruction = {
        node->op,           plan->place,      .immediate = node->immediate,
        .site = node->site, .use = node->use, .is_mediump = node->is_mediump};
    bool is_carry = node->op == PT_CARRY_OP;
    for (int i = is_carry; i < 4; i++) {
        instruction.operands[i - is_carry] = s->plans[node->operands[i]].place;
        instruction.steps[i - is_carry] = s->nodes[node->operands[i]].is_uniform ? 0 : PT_BLOCK;
    }
    if (is_carry || node->op == PT_PHI_OP) {
        instruction.op = PT_MOVE_OP;
        instruction.result = s->plans[is_carry ? node->operands[0] : value].place;
    } else if (plan->partner) {
        instruction.immediate = s->plans[plan->partner].position;
    }
    return instruction;
}

bool pt_schedule(PtPool *pool, PtBuilder *builder, bool fuses_all, PtCode *code) {
    Scheduler s = {builder->nodes, PT_NEW(builder->pool, Plan, builder->count),
                   PT_NEW(builder->pool, PtValue, builder->count), (int)builder->count, fuses_all};
    if (!s.plans || !s.stack) {
        return false;
    }
    count_uses(&s);
    for (PtValue value = 0; value < s.count; value++) {
        if (s.plans[value].uses > 0 &&
            (s.nodes[value].op == PT_ADD_OP || s.nodes[value].op == PT_SUB_OP)) {
            fuse(&s, &s.nodes[value]);
        }
    }
    match_brackets(&s);
    find_last_uses(&s);
    uint32_t words = allocate_registers(&s);
    if (words > PT_MAX_REGISTERS * PT_BATCH_SIZE) {
        return pt_fail(pool, "it is over the limit of %d values in use at once", PT_MAX_REGISTERS);
    }
    code->register_words = (int)words;

    for (int is_prelude = 1; is_prelude >= 0; is_prelude--) {
        code->prelude_count = code->count;
        for (PtValue value = 0; value < s.count; value++) {
            if (s.plans[value].uses > 0 && s.nodes[value].is_uniform == is_prelude) {
                s.plans[value].position = code->count++;
            }
        }
    }
    code->instructions = PT_NEW(pool, PtInstruction, (size_t)code->count);
    for (PtValue value = 0; code->instructions && value < s.count; value++) {
        if (s.plans[value].uses > 0) {
            code->instructions[s.plans[value].position] = encode(&s, value);
        }
    }
    return code->instructions != NULL;
}
