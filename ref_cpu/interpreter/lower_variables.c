// Variables, and the parts of composite values.
#include "common/base/pool.h"
#include "ref_cpu/interpreter/lower.h"

#include <string.h>

static PtValue unwritten(PtLowering *l) {
    return l->variant == PT_FAST_CODE ? 0 : pt_op(&l->builder, UNWRITTEN, 0);
}

void pt_forget(PtLowering *l, const PtPointer *pointer) {
    if (pointer->home == PT_IN_MEMORY) {
        pt_op_with(&l->builder, FORGET, pointer->base, pt_int(&l->builder, pointer->type->size));
    }
    for (int i = 0; pointer->home == PT_IN_SLOTS && i < pointer->type->size; i++) {
        l->slots[pointer->base + i] = unwritten(l);
    }
}

PtPointer pt_declare(PtLowering *l, const PtSpirvId *variable, const PtSpirvId *type) {
    bool is_large = variable->op == SpvOpVariable && type->size > PT_MOST_IN_SLOTS &&
                    pt_storage_of(variable) != SpvStorageClassOutput;
    int *used = is_large ? &l->memory_words : &l->slot_count;
    int limit = is_large ? PT_MAX_MEMORY_WORDS : PT_MAX_SLOTS;
    if (type->size > limit - *used) {
        l->builder.has_failed =
            !pt_fail(l->builder.pool, "its variables are over the limit of %d numbers", limit);
        return (PtPointer){variable, pt_id(l->module, 0), .name = ""};
    }
    PtPointer pointer = {variable, type, is_large ? PT_IN_MEMORY : PT_IN_SLOTS, *used,
                         .name = variable->qualifiers.name};
    *used += type->size;
    l->code->memory_words =
        l->memory_words > l->code->memory_words ? l->memory_words : l->code->memory_words;
    pt_forget(l, &pointer);
    return pointer;
}

PtValue pt_bounded(PtLowering *l, PtValue index, int count, const char *name) {
    PtBuilder *b = &l->builder;
    PtValue last = pt_int(b, count - 1);
    PtSite site = {.kind = PT_FINDING_OUT_OF_RANGE,
                   .name = name,
                   .rule = "is indexed with %s, but its last element is %s",
                   .shown = 2,
                   .scalar = PT_SCALAR_INT};
    return pt_taint(l, pt_op(b, UMIN, index, last), pt_op(b, ULESS, last, index), site, index,
                    last);
}

static int greatest_common_divisor(int a, int b) {
    return b == 0 ? a : greatest_common_divisor(b, a % b);
}

static void index_dynamically(PtLowering *l, PtPointer *pointer, PtValue index) {
    PtBuilder *b = &l->builder;
    const PtSpirvId *type = pointer->type;
    int step = type->element->size;
    if (pointer->home == PT_IN_UNIFORMS && type->count > 1) {
        const int *places = pointer->variable->places + pointer->offset;
        step = places[step] - places[0];
    }
    index = pt_bounded(l, index, type->count, pointer->name);
    pointer->index = pt_op(b, IADD, pointer->index, pt_op(b, IMUL, index, pt_int(b, step)));
    pointer->step = greatest_common_divisor(pointer->step, step);
    pointer->reach += (type->count - 1) * step;
    pointer->type = type->element;
}

static const char *name_of_part(PtLowering *l, const PtPointer *whole, int index) {
    PtPool *pool = l->builder.pool;
    const PtSpirvId *type = whole->type;
    const char *name = NULL;
    if (l->variant == PT_FAST_CODE) {
        return "";
    }
    if (type->op == SpvOpTypeStruct && index >= 0) {
        name = pt_format(pool, "%s%s%s", whole->name, *whole->name ? "." : "",
                         type->members[index].name);
    } else if (type->op == SpvOpTypeVector && index >= 0) {
        name = pt_format(pool, "%s.%c", whole->name, "xyzw"[index & 3]);
    } else {
        name = index < 0 ? pt_format(pool, "%s[]", whole->name)
                         : pt_format(pool, "%s[%d]", whole->name, index);
    }
    return name ? name : "";
}

static void lower_access_chain(PtLowering *l) {
    PtPointer pointer = l->items[l->at[3]].pointer;
    for (int i = 4; pointer.type && i < pt_word_count(l->at); i++) {
        PtValue index = pt_scalars(l, l->at[i])[0];
        int constant = l->builder.nodes[index].immediate;
        bool is_fixed =
            pt_is_constant(&l->builder, index) && constant >= 0 && constant < pointer.type->count;
        const char *name = name_of_part(l, &pointer, is_fixed ? constant : -1);
        if (is_fixed) {
            int offset = 0;
            pointer.type = pt_part_of(l->module, pointer.type, constant, &offset);
            pointer.offset += offset;
        } else if (pointer.type->size > 0 && pointer.type->op != SpvOpTypeStruct) {
            index_dynamically(l, &pointer, index);
        } else {
            pt_unsupported(l, "arrays with no size");
        }
        pointer.name = name;
    }
    l->items[l->at[2]].pointer = pointer;
}

// The type of one of a composite's scalars.
static PtScalarType scalar_at(const PtModule *module, const PtSpirvId *type, int index) {
    while (type->op == SpvOpTypeArray || type->op == SpvOpTypeStruct) {
        int part = type->op == SpvOpTypeArray ? index / type->element->size : type->count - 1;
        int offset = 0;
        const PtSpirvId *inner = pt_part_of(module, type, part, &offset);
        while (offset > index) {
            inner = pt_part_of(module, type, --part, &offset);
        }
        type = inner;
        index -= offset;
    }
    return type->scalar;
}

static PtValue load_uniform(PtLowering *l, const PtPointer *pointer, int scalar) {
    PtBuilder *b = &l->builder;
    int place = pointer->variable->places[scalar];
    PtScalarType type = scalar_at(l->module, pointer->variable->type, scalar);
    if (place >= PT_AT_DEPTH_RANGE) {
        PtValue ends[] = {pt_op_with(b, DEPTH_RANGE, 0, 0), pt_op_with(b, DEPTH_RANGE, 1, 0)};
        return place < PT_AT_DEPTH_RANGE + 2 ? ends[place - PT_AT_DEPTH_RANGE]
                                             : pt_op(b, SUB, ends[1], ends[0]);
    }
    if (type == PT_SCALAR_SAMPLER) {
        return pt_op(b, IADD, pointer->index, pt_int(b, place));
    }
    PtValue word = pt_op_with(b, UNIFORM, place, pointer->index);
    return type == PT_SCALAR_BOOL ? pt_op(b, NOT, pt_op(b, IEQUAL, word, 0)) : word;
}

static PtValue load_fixed(PtLowering *l, const PtPointer *pointer, int scalar) {
    if (pointer->home == PT_IN_SLOTS) {
        return l->slots[pointer->base + scalar];
    }
    int place = pointer->variable->places[scalar];
    return place == PT_NOWHERE ? unwritten(l) : pt_load_input(l, place);
}

// A small variable is indexed by choosing among all the scalars that the index could reach.
static PtValue load_scalar(PtLowering *l, const PtPointer *pointer, int scalar) {
    PtBuilder *b = &l->builder;
    switch (pointer->home) {
    case PT_IN_MEMORY:
        return pt_op_with(b, LOAD, pointer->base + scalar, pointer->index);
    case PT_IN_TABLE:
        return pt_op_with(b, TABLE, pointer->base + scalar, pointer->index);
    case PT_IN_UNIFORMS:
        return load_uniform(l, pointer, scalar);
    default:
        break;
    }
    PtValue value = load_fixed(l, pointer, scalar);
    for (int offset = pointer->step; offset > 0 && offset <= pointer->reach;
         offset += pointer->step) {
        PtValue is_this = pt_op(b, IEQUAL, pointer->index, pt_int(b, offset));
        value = pt_op(b, SELECT, is_this, load_fixed(l, pointer, scalar + offset), value);
    }
    return value;
}

// An unwritten value is blamed on the line that first reads it.
void pt_load(PtLowering *l, const PtPointer *pointer, PtValue *scalars) {
    for (int i = 0; pointer->type && i < pointer->type->size; i++) {
        scalars[i] = load_scalar(l, pointer, pointer->offset + i);
        if (l->variant != PT_FAST_CODE && l->builder.nodes[scalars[i]].may_be_unwritten) {
            int site = pt_site(l, (PtSite){.kind = PT_FINDING_UNINITIALIZED,
                                           .name = pointer->name,
                                           .rule = "is read before it is written"});
            scalars[i] = pt_emit(&l->builder, (PtNode){PT_READ_OP, {scalars[i]}, .site = site});
        }
    }
}

// Slots need no mask: where a branch ends, each lane picks the values of the side that it took.
void pt_store(PtLowering *l, const PtPointer *pointer, const PtValue *scalars) {
    PtBuilder *b = &l->builder;
    for (int i = 0; pointer->type && pointer->home <= PT_IN_MEMORY && i < pointer->type->size;
         i++) {
        int first = pointer->base + pointer->offset + i;
        if (pointer->home == PT_IN_MEMORY) {
            pt_op_with(b, STORE, first, pointer->index, scalars[i], l->mask);
            continue;
        }
        for (int offset = 0; offset <= pointer->reach;
             offset += pointer->step ? pointer->step : 1) {
            PtValue is_this = pt_op(b, IEQUAL, pointer->index, pt_int(b, offset));
            l->slots[first + offset] =
                pt_op(b, SELECT, is_this, scalars[i], l->slots[first + offset]);
        }
    }
}

// To index a constant array, glslang first copies all of it to a variable of this name.
static bool store_as_table(PtLowering *l, PtPointer *pointer, const PtSpirvId *value) {
    if (value->op != SpvOpConstantComposite ||
        strcmp(pointer->variable->qualifiers.name, "indexable") != 0) {
        return false;
    }
    int *first = &l->items[value - l->module->ids].pointer.base; // one more than its place
    size_t needed = (size_t)l->code->table_words + (size_t)value->type->size;
    uint32_t *table =
        *first ? l->table
               : pt_grow(l->builder.pool, l->table, &l->table_capacity, needed, sizeof *table);
    if (table && !*first) {
        l->table = table;
        pt_constant_scalars(l->module, value, table + l->code->table_words);
        *first = l->code->table_words + 1;
        l->code->table_words = (int)needed;
    }
    *pointer = (PtPointer){pointer->variable, pointer->type, PT_IN_TABLE, *first - 1,
                           .name = "a constant array"};
    return table != NULL;
}

const PtSpirvId *pt_root_of(const PtLowering *l, uint32_t pointer) {
    const PtSpirvId *root = pt_id(l->module, pointer);
    while (root->op == SpvOpAccessChain) {
        root = pt_id(l->module, root->words[3]);
    }
    return root;
}

static void lower_store(PtLowering *l) {
    PtPointer *pointer = &l->items[l->at[1]].pointer;
    if (!pointer->type || pointer->type->size != pt_type_of(l, l->at[2])->size) {
        pt_unsupported(l, "this kind of assignment");
    } else if (!store_as_table(l, pointer, pt_id(l->module, l->at[2]))) {
        const PtValue *scalars = pt_scalars(l, l->at[2]);
        const PtSpirvId *root = pt_root_of(l, l->at[1]);
        const char *own = root->qualifiers.name;
        bool is_temporary = root->op == SpvOpVariable &&
                            (strcmp(own, "param") == 0 || strcmp(own, "indexable") == 0 ||
                             (!*own && !root->type->is_block));
        pt_store(l, pointer, scalars);
        pt_note(l, is_temporary ? NULL : pointer->name, pointer->type, scalars);
    }
}

static void lower_variable(PtLowering *l) {
    const PtSpirvId *variable = pt_id(l->module, l->at[2]);
    PtPointer *pointer = &l->items[l->at[2]].pointer;
    SpvStorageClass storage = pt_storage_of(variable);
    if (storage == SpvStorageClassFunction || storage == SpvStorageClassPrivate ||
        storage == SpvStorageClassOutput) {
        *pointer = pt_declare(l, variable, variable->type);
        if (pt_word_count(l->at) > 4) {
            pt_store(l, pointer, pt_scalars(l, l->at[4]));
        }
    } else if (variable->places) {
        *pointer = (PtPointer){variable, variable->type,
                               storage == SpvStorageClassInput ? PT_IN_INPUTS : PT_IN_UNIFORMS,
                               .name = variable->qualifiers.name};
    } else if (variable->is_used) {
        pt_unsupported(l, "storage buffers and atomic counters");
    }
}

// Where the part lies that an instruction's literal indices name, from its word `first` on.
static int offset_of_part(const PtLowering *l, const PtSpirvId *type, int first) {
    int sum = 0;
    for (int i = first; i < pt_word_count(l->at); i++) {
        int offset = 0;
        type = pt_part_of(l->module, type, l->at[i] < (uint32_t)type->count ? (int)l->at[i] : 0,
                          &offset);
        sum += offset;
    }
    return sum;
}

static void copy(PtLowering *l, PtValue *to, uint32_t id, int first, int count) {
    memcpy(to, pt_scalars(l, id) + first, (size_t)count * sizeof *to);
}

static void lower_composite(PtLowering *l, const PtSpirvId *type, PtValue *result) {
    const uint32_t *at = l->at;
    switch (pt_opcode(at)) {
    case SpvOpCompositeConstruct:
        for (int i = 3, done = 0;
             i < pt_word_count(at) && done + pt_type_of(l, at[i])->size <= type->size; i++) {
            copy(l, result + done, at[i], 0, pt_type_of(l, at[i])->size);
            done += pt_type_of(l, at[i])->size;
        }
        pt_widen_old_shadow(l, result);
        break;
    case SpvOpCompositeExtract:
        copy(l, result, at[3], offset_of_part(l, pt_type_of(l, at[3]), 4), type->size);
        break;
    case SpvOpCompositeInsert:
        copy(l, result, at[4], 0, type->size);
        copy(l, result + offset_of_part(l, type, 5), at[3], 0, pt_type_of(l, at[3])->size);
        break;
    case SpvOpVectorShuffle:
        for (int i = 0, first_size = pt_type_of(l, at[3])->size; i < type->size; i++) {
            int index = (int)(at[5 + i] & 7);
            result[i] = index < first_size ? pt_scalars(l, at[3])[index]
                                           : pt_scalars(l, at[4])[index - first_size];
        }
        break;
    case SpvOpVectorExtractDynamic: {
        int count = pt_type_of(l, at[3])->size;
        PtValue index = pt_bounded(l, pt_scalars(l, at[4])[0], count, "a vector");
        const PtValue *vector = pt_scalars(l, at[3]);
        result[0] = vector[0];
        for (int i = 1; i < count; i++) {
            result[0] = pt_op(&l->builder, SELECT,
                              pt_op(&l->builder, IEQUAL, index, pt_int(&l->builder, i)), vector[i],
                              result[0]);
        }
        break;
    }
    default: // the same bits, under another type
        copy(l, result, at[3], 0, type->size);
    }
}

bool pt_lower_access(PtLowering *l) {
    switch (pt_opcode(l->at)) {
    case SpvOpVariable:
        lower_variable(l);
        return true;
    case SpvOpAccessChain:
        lower_access_chain(l);
        return true;
    case SpvOpLoad:
        pt_load(l, &l->items[l->at[3]].pointer, pt_result(l));
        return true;
    case SpvOpStore:
        lower_store(l);
        return true;
    case SpvOpUndef:
        for (int i = 0; i < pt_type_of(l, l->at[2])->size; i++) {
            pt_result(l)[i] = unwritten(l);
        }
        return true;
    case SpvOpCompositeConstruct:
    case SpvOpCompositeExtract:
    case SpvOpCompositeInsert:
    case SpvOpVectorShuffle:
    case SpvOpVectorExtractDynamic:
    case SpvOpCopyObject:
    case SpvOpBitcast:
    case SpvOpImage:
        lower_composite(l, pt_type_of(l, l->at[2]), pt_result(l));
        return true;
    default:
        return false;
    }
}
