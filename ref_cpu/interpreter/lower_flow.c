// Branches, loops and calls, as masks. SPIR-V says where the two sides of each branch meet again,
// so the source's nesting can be followed by recursion.
#include "common/base/pool.h"
#include "ref_cpu/interpreter/lower.h"

#include <string.h>

enum { MOST_UNROLLED = 32, MOST_UNROLLED_NODES = 6000, MAX_CALL_DEPTH = 64 };

// The ways to leave a stretch of code early.
enum { BREAKS, CONTINUES, LEAVES_SWITCH, RETURNS, DISCARDS, EXIT_COUNT };

// For each way, the lanes that took it. Only those that entered the stretch count.
typedef struct {
    PtValue lanes[EXIT_COUNT];
} Exits;

// The labels at which a stretch ends: `stop` for its own end, and the others for the first exits.
typedef struct {
    uint32_t stop;
    uint32_t exits[RETURNS];
} Labels;

static Exits lower_from(PtLowering *l, uint32_t label, Labels labels);

static Exits exit_by(int way) {
    Exits exits = {0};
    exits.lanes[way] = PT_TRUE;
    return exits;
}

static PtValue any_of(PtLowering *l, Exits exits) {
    PtValue any = PT_FALSE;
    for (int way = 0; way < EXIT_COUNT; way++) {
        any = pt_op(&l->builder, OR, any, exits.lanes[way]);
    }
    return any;
}

// Adds the exits of a stretch that only the lanes of `entered` went into.
static Exits add_exits(PtLowering *l, Exits sum, PtValue entered, Exits more) {
    for (int way = 0; way < EXIT_COUNT; way++) {
        sum.lanes[way] = pt_op(&l->builder, OR, sum.lanes[way],
                               pt_op(&l->builder, AND, entered, more.lanes[way]));
    }
    return sum;
}

static PtValue *save_slots(PtLowering *l) {
    l->builder.work += l->slot_count / 16;
    PtValue *saved = pt_copy(l->builder.pool, l->slots, (size_t)l->slot_count * sizeof(PtValue));
    l->builder.has_failed |= !saved;
    return saved;
}

// Lanes that are not `chosen` get the slots that were saved. It frees those.
static void choose_slots(PtLowering *l, PtValue chosen, PtValue *others) {
    for (int i = 0; others && i < l->slot_count; i++) {
        if (l->slots[i] != others[i]) {
            l->slots[i] = pt_op(&l->builder, SELECT, chosen, l->slots[i], others[i]);
        }
    }
    pt_free(others);
}

// Lowers a stretch for some of the lanes. If there turn out to be none, it is skipped.
static Exits lower_masked(PtLowering *l, PtValue condition, uint32_t label, Labels labels) {
    if (condition == PT_FALSE || condition == PT_TRUE) {
        return condition == PT_TRUE ? lower_from(l, label, labels) : (Exits){0};
    }
    PtValue outer = l->mask;
    l->mask = pt_op(&l->builder, AND, outer, condition);
    pt_op(&l->builder, SKIP, l->mask);
    pt_open_scope(&l->builder);
    Exits exits = lower_from(l, label, labels);
    pt_close_scope(&l->builder);
    pt_op(&l->builder, JOIN, 0);
    l->mask = outer;
    return exits;
}

static Exits lower_only_if(PtLowering *l, Exits so_far, PtValue condition, uint32_t label,
                           Labels labels) {
    PtValue *before = save_slots(l);
    Exits exits = lower_masked(l, condition, label, labels);
    choose_slots(l, condition, before);
    return add_exits(l, so_far, condition, exits);
}

// ---- if and switch

static Exits lower_if(PtLowering *l, PtValue condition, uint32_t if_true, uint32_t if_false,
                      Labels labels) {
    PtValue *other = save_slots(l);
    PtValue opposite = pt_op(&l->builder, NOT, condition);
    Exits otherwise = lower_masked(l, opposite, if_false, labels);
    for (int i = 0; other && i < l->slot_count; i++) {
        PtValue before = other[i];
        other[i] = l->slots[i];
        l->slots[i] = before;
    }
    Exits then = lower_masked(l, condition, if_true, labels);
    choose_slots(l, condition, other);
    return add_exits(l, add_exits(l, (Exits){0}, condition, then), opposite, otherwise);
}

// `a && b` and `a || b` end in a phi, which takes one value from the block that branched.
static void lower_phis(PtLowering *l, uint32_t merge, uint32_t block, PtValue goes_straight) {
    for (const uint32_t *at = pt_next_instruction(pt_id(l->module, merge)->words);
         pt_opcode(at) == SpvOpPhi; at = pt_next_instruction(at)) {
        l->at = at;
        bool is_first = at[4] == block;
        for (int i = 0; i < pt_type_of(l, at[2])->size; i++) {
            PtValue straight = pt_scalars(l, at[is_first ? 3 : 5])[i];
            PtValue round =
                goes_straight == PT_TRUE ? straight : pt_scalars(l, at[is_first ? 5 : 3])[i];
            pt_result(l)[i] = pt_op(&l->builder, SELECT, goes_straight, straight, round);
        }
    }
}

// The case that follows one in the source, and that it falls into. glslang numbers them in order.
static uint32_t case_after(const uint32_t *at, uint32_t label, uint32_t merge) {
    uint32_t next = merge;
    for (int i = 2; i < pt_word_count(at); i += 2) {
        next = at[i] > label && at[i] != merge && (at[i] < next || next == merge) ? at[i] : next;
    }
    return next;
}

static Exits lower_switch(PtLowering *l, uint32_t merge, Labels labels) {
    PtBuilder *b = &l->builder;
    const uint32_t *at = l->at;
    PtValue selector = pt_scalars(l, at[1])[0];
    pt_decide(l, selector, true);
    pt_note(l, "switch", pt_type_of(l, at[1]), &selector);
    PtValue has_a_case = PT_FALSE;
    for (int i = 3; i + 1 < pt_word_count(at); i += 2) {
        has_a_case =
            pt_op(b, OR, has_a_case, pt_op(b, IEQUAL, selector, pt_int(b, (int32_t)at[i])));
    }
    Exits exits = {0};
    PtValue runs = PT_FALSE;
    labels.exits[LEAVES_SWITCH] = merge;
    for (uint32_t label = case_after(at, 0, merge); label != merge; label = labels.stop) {
        runs = pt_op(b, OR, runs, at[2] == label ? pt_op(b, NOT, has_a_case) : PT_FALSE);
        for (int i = 3; i + 1 < pt_word_count(at); i += 2) {
            runs = pt_op(b, OR, runs,
                         at[i + 1] == label ? pt_op(b, IEQUAL, selector, pt_int(b, (int32_t)at[i]))
                                            : PT_FALSE);
        }
        labels.stop = case_after(at, label, merge);
        exits = lower_only_if(l, exits, runs, label, labels);
        runs = pt_op(b, AND, runs, pt_op(b, NOT, any_of(l, exits)));
    }
    exits.lanes[LEAVES_SWITCH] = PT_FALSE;
    return exits;
}

// ---- Loops

typedef struct {
    uint32_t header, body, next, merge; // `next` is where `continue` leads
} Loop;

// Once round. A lane goes round again unless it has any of the exits.
static Exits lower_iteration(PtLowering *l, Loop loop) {
    Exits exits = lower_from(l, loop.body, (Labels){loop.next, {loop.merge, loop.next}});
    exits.lanes[CONTINUES] = PT_FALSE;
    PtValue goes_on = pt_op(&l->builder, NOT, any_of(l, exits));
    return lower_only_if(l, exits, goes_on, loop.next, (Labels){loop.header, {loop.merge}});
}

// A short loop that every lane leaves at the same time is written out. Its counter is then a
// constant, and so are the places of what it indexes. Otherwise this takes back all that it did.
static bool try_unrolling(PtLowering *l, Loop loop, Exits *exits) {
    size_t first_node = l->builder.count;
    PtValue *before = save_slots(l);
    PtValue leaves = PT_FALSE;
    for (int count = 0; leaves == PT_FALSE && count <= MOST_UNROLLED &&
                        l->builder.count < first_node + MOST_UNROLLED_NODES;
         count++) {
        *exits = lower_iteration(l, loop);
        leaves = any_of(l, *exits);
    }
    if (leaves != PT_TRUE && before) {
        memcpy(l->slots, before, (size_t)l->slot_count * sizeof *before);
        l->builder.count = first_node;
        l->is_rolled[loop.header] = true;
    }
    pt_free(before);
    return leaves == PT_TRUE;
}

static void mark_pointer(const PtPointer *pointer, bool *is_changed) {
    for (int i = 0;
         pointer->type && pointer->home == PT_IN_SLOTS && i < pointer->variable->type->size; i++) {
        is_changed[pointer->base + i] = true;
    }
}

static void mark_variable(const PtLowering *l, uint32_t id, bool is_in_callee, bool *is_changed) {
    const PtSpirvId *root = pt_root_of(l, id);
    bool is_global = root->op == SpvOpVariable && pt_storage_of(root) != SpvStorageClassFunction;
    if (is_global ||
        (!is_in_callee && (root->op == SpvOpVariable || root->op == SpvOpFunctionParameter))) {
        mark_pointer(&l->items[root - l->module->ids].pointer, is_changed);
    }
}

// Marks the slots that the instructions from `at` to the label `end` may change.
static void find_changes(PtLowering *l, const uint32_t *at, uint32_t end, bool *is_changed) {
    bool is_in_callee = end == 0;
    for (; pt_opcode(at) != SpvOpFunctionEnd && !(pt_opcode(at) == SpvOpLabel && at[1] == end);
         at = pt_next_instruction(at)) {
        SpvOp op = pt_opcode(at);
        l->builder.work += op == SpvOpStore;
        if (op == SpvOpStore) {
            mark_variable(l, at[1], is_in_callee, is_changed);
        }
        for (int i = op == SpvOpExtInst ? 5 : 4;
             (op == SpvOpFunctionCall || op == SpvOpExtInst) && i < pt_word_count(at); i++) {
            mark_variable(l, at[i], is_in_callee, is_changed);
        }
        if (op == SpvOpFunctionCall && l->scanned[at[3]] != l->scan_number) {
            l->scanned[at[3]] = l->scan_number;
            find_changes(l, pt_id(l->module, at[3])->words, 0, is_changed);
        }
        for (int i = 0; op == SpvOpReturnValue && !is_in_callee && i < l->result.type->size; i++) {
            is_changed[l->result.base + i] = true;
        }
        for (uint32_t id = 0; op == SpvOpEmitVertex && id < l->module->id_count; id++) {
            if (l->module->ids[id].places) {
                mark_pointer(&l->items[id].pointer, is_changed);
            }
        }
    }
}

// One phi's next value may be another phi, so those are copied before any is changed.
static void carry(PtLowering *l, const PtValue *phis, PtValue *next, int count, PtValue first_phi) {
    for (int i = 0; i < count; i++) {
        if (phis[i] >= first_phi && next[i] != phis[i] &&
            l->builder.nodes[next[i]].op == PT_PHI_OP) {
            next[i] = pt_op(&l->builder, MOVE, next[i]);
        }
    }
    for (int i = 0; i < count; i++) {
        if (phis[i] >= first_phi && next[i] != phis[i]) {
            pt_op(&l->builder, CARRY, phis[i], next[i]);
        }
    }
}

// Goes round until no lane is left. One that has left keeps its values, while the others go on.
static Exits lower_rolled(PtLowering *l, Loop loop) {
    PtBuilder *b = &l->builder;
    bool *is_changed = PT_NEW(b->pool, bool, PT_MAX_SLOTS);
    if (!is_changed) {
        b->has_failed = true;
        return (Exits){0};
    }
    l->scan_number++;
    find_changes(l, pt_id(l->module, loop.header)->words, loop.merge, is_changed);
    PtValue first_phi = (PtValue)b->count;
    for (int i = 0; i < l->slot_count; i++) {
        l->slots[i] = is_changed[i] ? pt_op(b, PHI, l->slots[i]) : l->slots[i];
    }
    pt_free(is_changed);
    PtValue outer = l->mask;
    PtValue *phis = save_slots(l);
    const PtValue own_phis[] = {pt_op(b, PHI, outer), pt_op(b, PHI, PT_FALSE),
                                pt_op(b, PHI, PT_FALSE)};
    pt_op(b, LOOP, 0);
    pt_open_scope(b);
    l->mask = own_phis[0];
    Exits once = lower_iteration(l, loop);
    choose_slots(l, l->mask,
                 phis ? pt_copy(b->pool, phis, (size_t)l->slot_count * sizeof *phis) : NULL);

    PtValue own_next[] = {pt_op(b, AND, l->mask, pt_op(b, NOT, any_of(l, once))), PT_FALSE,
                          PT_FALSE};
    Exits exits = {0};
    for (int way = RETURNS; way <= DISCARDS; way++) {
        PtValue now = pt_op(b, AND, l->mask, once.lanes[way]);
        exits.lanes[way] = now == PT_FALSE ? now : pt_op(b, OR, own_phis[1 + way - RETURNS], now);
        own_next[1 + way - RETURNS] = exits.lanes[way];
    }
    pt_op(b, LEAVE, own_next[0]);
    PtValue *next = save_slots(l);
    if (phis && next) {
        carry(l, phis, next, l->slot_count, first_phi);
        carry(l, own_phis, own_next, PT_COUNT(own_next), first_phi);
    }
    pt_close_scope(b);
    pt_op_with(b, REPEAT, 0, 0);
    l->mask = outer;
    pt_free(next);
    pt_free(phis);
    return exits;
}

static Exits lower_loop(PtLowering *l, uint32_t header) {
    const uint32_t *branch = pt_next_instruction(l->at);
    Loop loop = {header, branch[1], .next = l->at[2], .merge = l->at[1]};
    int line = l->line;
    Exits exits = {0};
    if (l->is_rolled[header] || !try_unrolling(l, loop, &exits)) {
        exits = lower_rolled(l, loop);
        if (!l->builder.has_failed) {
            l->builder.nodes[l->builder.count - 1].site = line; // to name it if it never ends
        }
    }
    exits.lanes[BREAKS] = PT_FALSE;
    return exits;
}

// ---- Calls

// glslang hands each argument over in a variable of its own, which takes the parameter's name.
static const uint32_t *bind_parameters(PtLowering *l, const uint32_t *call, const uint32_t *at) {
    for (int i = 4; pt_opcode(at) != SpvOpLabel; at = pt_next_instruction(at)) {
        if (pt_opcode(at) != SpvOpFunctionParameter || !call || i >= pt_word_count(call)) {
            continue;
        }
        PtPointer *argument = &l->items[call[i]].pointer;
        const PtSpirvId *parameter = pt_id(l->module, at[2]);
        if (parameter->type->op != SpvOpTypePointer) {
            l->at = at;
            memcpy(pt_result(l), pt_scalars(l, call[i]),
                   (size_t)parameter->type->size * sizeof(PtValue));
        } else if (argument->variable &&
                   strcmp(argument->variable->qualifiers.name, "param") == 0) {
            argument->name = parameter->qualifiers.name;
        }
        l->items[at[2]].pointer =
            parameter->type->op == SpvOpTypePointer ? *argument : (PtPointer){0};
        i++;
    }
    return at;
}

// `call` is NULL for main(). Returns the lanes that were discarded.
static PtValue lower_call(PtLowering *l, const PtSpirvId *function, const uint32_t *call) {
    if (function->op != SpvOpFunction || ++l->call_depth > MAX_CALL_DEPTH) {
        l->builder.has_failed =
            !pt_fail(l->builder.pool, "its calls are over the limit of %d levels", MAX_CALL_DEPTH);
        return PT_FALSE;
    }
    PtPointer outer_result = l->result;
    int slot_count = l->slot_count;
    int memory_words = l->memory_words;
    int line = l->line;
    const uint32_t *first_block = bind_parameters(l, call, pt_next_instruction(function->words));
    l->result = pt_declare(l, function, function->type);
    Exits exits = lower_from(l, first_block[1], (Labels){0});
    if (call) {
        l->at = call;
        l->line = line;
        const char *name = function->qualifiers.name;
        const char *described =
            l->variant == PT_FAST_CODE
                ? ""
                : pt_format(l->builder.pool, "the result of %.*s()", (int)strcspn(name, "("), name);
        l->result.name = described ? described : "";
        pt_load(l, &l->result, pt_result(l));
    }
    l->result = outer_result;
    l->slot_count = slot_count;
    l->memory_words = memory_words;
    l->call_depth--;
    return exits.lanes[DISCARDS];
}

PtValue pt_lower_main(PtLowering *l) {
    l->at = l->module->main->words;
    return lower_call(l, l->module->main, NULL);
}

// ---- Blocks

static void lower_simple(PtLowering *l) {
    SpvOp op = pt_opcode(l->at);
    if (op == SpvOpLine) {
        l->line = (int)l->at[2];
    } else if (op == SpvOpEmitVertex || op == SpvOpEndPrimitive) {
        pt_lower_emit(l, op == SpvOpEndPrimitive);
    } else if (op != SpvOpPhi && op != SpvOpNoLine && !pt_lower_access(l)) {
        const PtSpirvId *result = pt_id(l->module, pt_word_count(l->at) > 2 ? l->at[2] : 0);
        l->builder.is_mediump = result->qualifiers.is_mediump;
        if (!pt_lower_arithmetic(l) && !pt_lower_function(l) && !pt_lower_texture(l)) {
            pt_unsupported(l, pt_name_newer_feature(l->at));
        }
    }
}

// Where a walk through the blocks has got to.
typedef struct {
    uint32_t block, merge; // `merge` is where the present block's branches will meet, or 0
    const uint32_t *next;  // NULL once the stretch has ended
    Exits exits;
} Walk;

static void go_to(PtLowering *l, Walk *walk, uint32_t label, Labels labels) {
    const PtSpirvId *block = pt_id(l->module, label);
    walk->block = label;
    walk->merge = 0;
    walk->next =
        label != labels.stop && block->op == SpvOpLabel ? pt_next_instruction(block->words) : NULL;
    for (int way = 0; walk->next && way < RETURNS; way++) {
        if (label == labels.exits[way]) {
            walk->next = NULL;
            walk->exits = add_exits(l, walk->exits, PT_TRUE, exit_by(way));
        }
    }
}

static void lower_branch(PtLowering *l, Walk *walk, Labels labels) {
    const uint32_t *at = l->at;
    PtValue condition = pt_scalars(l, at[1])[0];
    pt_decide(l, condition, true);
    pt_note(l, walk->merge ? "if" : "while", NULL, &condition);
    if (!walk->merge && (condition == PT_TRUE || condition == PT_FALSE)) {
        go_to(l, walk, at[condition == PT_TRUE ? 2 : 3], labels);
        return;
    }
    Labels inner = labels;
    inner.stop = walk->merge ? walk->merge : labels.stop;
    walk->exits = lower_if(l, condition, at[2], at[3], inner);
    if (walk->merge) {
        lower_phis(l, walk->merge, walk->block,
                   at[2] == walk->merge ? condition : pt_op(&l->builder, NOT, condition));
    }
    go_to(l, walk, inner.stop, labels);
}

static void step(PtLowering *l, Walk *walk, Labels labels) {
    const uint32_t *at = l->at = walk->next;
    SpvOp op = pt_opcode(at);
    walk->next = pt_next_instruction(at);
    if (op == SpvOpSelectionMerge) {
        walk->merge = at[1];
    } else if (op == SpvOpBranch) {
        go_to(l, walk, at[1], labels);
    } else if (op == SpvOpBranchConditional) {
        lower_branch(l, walk, labels);
    } else if (op == SpvOpSwitch || op == SpvOpLoopMerge) {
        walk->exits =
            op == SpvOpSwitch ? lower_switch(l, walk->merge, labels) : lower_loop(l, walk->block);
        go_to(l, walk, op == SpvOpSwitch ? walk->merge : at[1], labels);
    } else if (op == SpvOpFunctionCall) {
        walk->exits.lanes[DISCARDS] = lower_call(l, pt_id(l->module, at[3]), at);
    } else if (op >= SpvOpKill && op <= SpvOpUnreachable) {
        if (op == SpvOpReturnValue) {
            pt_store(l, &l->result, pt_scalars(l, at[1]));
            pt_note(l, "return", l->result.type, pt_scalars(l, at[1]));
        }
        pt_note(l, op == SpvOpKill ? "discard" : NULL, NULL, &(PtValue){PT_TRUE});
        walk->exits = exit_by(op == SpvOpKill ? DISCARDS : RETURNS);
        walk->next = NULL;
    } else {
        lower_simple(l);
    }
}

// Once some lanes have taken an exit, the rest of the stretch is for the others only.
static Exits lower_rest(PtLowering *l, Walk walk, Labels labels) {
    while (walk.next && !l->builder.has_failed && any_of(l, walk.exits) == PT_FALSE) {
        step(l, &walk, labels);
    }
    PtValue stays = pt_op(&l->builder, NOT, any_of(l, walk.exits));
    if (!walk.next || l->builder.has_failed || stays == PT_FALSE) {
        return walk.exits;
    }
    PtValue outer = l->mask;
    PtValue *before = save_slots(l);
    l->mask = pt_op(&l->builder, AND, outer, stays);
    pt_op(&l->builder, SKIP, l->mask);
    pt_open_scope(&l->builder);
    Exits later = lower_rest(l, (Walk){walk.block, .next = walk.next}, labels);
    pt_close_scope(&l->builder);
    pt_op(&l->builder, JOIN, 0);
    l->mask = outer;
    choose_slots(l, stays, before);
    return add_exits(l, walk.exits, stays, later);
}

static Exits lower_from(PtLowering *l, uint32_t label, Labels labels) {
    Walk walk = {0};
    go_to(l, &walk, label, labels);
    return lower_rest(l, walk, labels);
}
