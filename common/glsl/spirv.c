// The header has a table of which instructions have results. This gives it a name of ours.
#define SPV_ENABLE_UTILITY_CODE
#define SpvHasResultAndType pt_spirv_has_result_and_type

#include "common/glsl/spirv.h"

#include "common/base/pool.h"

#include <string.h>

extern inline void SpvHasResultAndType(SpvOp opcode, bool *hasResult, bool *hasResultType);

enum { HEADER_WORDS = 5, MAX_MEMBERS = 1 << 12 };

static const PtQualifiers UNQUALIFIED = {.name = "", .location = -1};

const PtSpirvId *pt_part_of(const PtModule *module, const PtSpirvId *type, int index, int *offset) {
    if (type->op != SpvOpTypeStruct) {
        *offset = type->element->size * index;
        return type->element;
    }
    *offset = 0;
    for (int i = 0; i < index && i < type->count; i++) {
        *offset += pt_id(module, type->words[2 + i])->size;
    }
    return pt_id(module, index >= 0 && index < type->count ? type->words[2 + index] : 0);
}

void pt_constant_scalars(const PtModule *module, const PtSpirvId *constant, uint32_t *scalars) {
    memset(scalars, 0, (size_t)constant->type->size * sizeof *scalars);
    if (constant->op == SpvOpConstant || constant->op == SpvOpConstantTrue) {
        scalars[0] = constant->op == SpvOpConstant ? constant->words[3] : ~0u;
    }
    int done = 0;
    for (int i = 3; constant->op == SpvOpConstantComposite && i < pt_word_count(constant->words);
         i++) {
        const PtSpirvId *part = pt_id(module, constant->words[i]);
        if (done + part->type->size <= constant->type->size) {
            pt_constant_scalars(module, part, scalars + done);
            done += part->type->size;
        }
    }
}

static PtQualifiers *member_of(PtPool *pool, PtSpirvId *type, uint32_t index) {
    size_t known = type->member_capacity;
    PtQualifiers *members = index < MAX_MEMBERS
                                ? pt_grow(pool, type->members, &type->member_capacity,
                                          (size_t)index + 1, sizeof *members)
                                : NULL;
    if (!members) {
        pt_fail(pool, "a struct is over the limit of %d members", MAX_MEMBERS);
        return NULL;
    }
    for (; known < type->member_capacity; known++) {
        members[known] = UNQUALIFIED;
    }
    type->members = members;
    return &members[index];
}

static void decorate(PtQualifiers *qualifiers, const uint32_t *decoration) {
    qualifiers->is_flat |= decoration[0] == SpvDecorationFlat;
    qualifiers->is_noperspective |= decoration[0] == SpvDecorationNoPerspective;
    qualifiers->is_centroid |= decoration[0] == SpvDecorationCentroid;
    qualifiers->is_row_major |= decoration[0] == SpvDecorationRowMajor;
    qualifiers->is_mediump |= decoration[0] == SpvDecorationRelaxedPrecision;
    qualifiers->is_second_source |= decoration[0] == SpvDecorationIndex && decoration[1] == 1;
    if (decoration[0] == SpvDecorationLocation) {
        qualifiers->location = (int)decoration[1];
    }
}

// Names and decorations come before the instructions that define their ids.
static bool annotate(PtPool *pool, PtModule *module, const uint32_t *words) {
    SpvOp op = pt_opcode(words);
    bool is_member = op == SpvOpMemberName || op == SpvOpMemberDecorate;
    PtSpirvId *id = &module->ids[words[1] < module->id_count ? words[1] : 0];
    PtQualifiers *qualifiers = is_member ? member_of(pool, id, words[2]) : &id->qualifiers;
    const uint32_t *rest = words + 2 + is_member;
    if (qualifiers && (op == SpvOpName || op == SpvOpMemberName)) {
        qualifiers->name = (const char *)rest;
    } else if (qualifiers) {
        decorate(qualifiers, rest);
        id->is_block |= !is_member && rest[0] == SpvDecorationBlock;
    }
    return qualifiers != NULL;
}

static bool measure_type(PtPool *pool, const PtModule *module, PtSpirvId *type) {
    const uint32_t *words = type->words;
    int64_t size = 1;
    switch (type->op) {
    case SpvOpTypeBool:
        type->scalar = PT_SCALAR_BOOL;
        break;
    case SpvOpTypeInt:
    case SpvOpTypeFloat:
        type->scalar = type->op == SpvOpTypeFloat ? PT_SCALAR_FLOAT
                       : words[3]                 ? PT_SCALAR_INT
                                                  : PT_SCALAR_UINT;
        break;
    case SpvOpTypeImage:
    case SpvOpTypeSampledImage:
        type->scalar = PT_SCALAR_SAMPLER;
        type->element = pt_id(module, words[2]);
        break;
    case SpvOpTypePointer:
        type->element = pt_id(module, words[3]);
        break;
    case SpvOpTypeVector:
    case SpvOpTypeMatrix:
    case SpvOpTypeArray:
        type->element = pt_id(module, words[2]);
        type->count =
            (int)(type->op == SpvOpTypeArray ? pt_id(module, words[3])->words[3] : words[3]);
        type->scalar = type->element->scalar;
        type->depth = type->element->depth + 1;
        size = (int64_t)type->element->size * (uint32_t)type->count;
        break;
    case SpvOpTypeStruct:
        type->count = pt_word_count(words) - 2;
        size = 0;
        for (int i = 0; i < type->count; i++) {
            const PtSpirvId *member = pt_id(module, words[2 + i]);
            size += member->size;
            type->depth = member->depth < type->depth ? type->depth : member->depth + 1;
        }
        if (!member_of(pool, type, (uint32_t)type->count)) {
            return false;
        }
        break;
    default:
        size = 0;
    }
    if (size > PT_MAX_TYPE_SCALARS || type->depth > PT_MAX_TYPE_DEPTH) {
        return pt_fail(pool,
                       "an array or a struct is over the limit of %d numbers, or of %d levels",
                       PT_MAX_TYPE_SCALARS, PT_MAX_TYPE_DEPTH);
    }
    type->size = (int)size;
    return true;
}

static bool define(PtPool *pool, PtModule *module, const uint32_t *words) {
    bool has_result = false;
    bool has_type = false;
    SpvHasResultAndType(pt_opcode(words), &has_result, &has_type);
    uint32_t number = has_result ? words[1 + has_type] : 0;
    if (number == 0 || number >= module->id_count) {
        return true;
    }
    PtSpirvId *id = &module->ids[number];
    id->op = pt_opcode(words);
    id->words = words;
    id->type = has_type ? pt_id(module, words[1]) : id->type;
    id->type = id->op == SpvOpVariable ? id->type->element : id->type;
    return id->op < SpvOpTypeVoid || id->op > SpvOpTypePointer || measure_type(pool, module, id);
}

static void read_mode(PtModule *module, const uint32_t *words) {
    static const int INPUT_COUNTS[] = {1, 2, 4, 3, 6};
    uint32_t mode = words[2];
    if (mode >= SpvExecutionModeInputPoints && mode <= SpvExecutionModeInputTrianglesAdjacency) {
        module->input_count = INPUT_COUNTS[mode - SpvExecutionModeInputPoints];
    } else if (mode >= SpvExecutionModeOutputPoints &&
               mode <= SpvExecutionModeOutputTriangleStrip) {
        module->output_mode = (SpvExecutionMode)mode;
    } else if (mode == SpvExecutionModeOutputVertices) {
        module->max_vertices = (int)words[3];
    }
    module->counts_from_top |= mode == SpvExecutionModeOriginUpperLeft;
    module->has_whole_centres |= mode == SpvExecutionModePixelCenterInteger;
}

static void note_uses(PtModule *module, const uint32_t *words) {
    SpvOp op = pt_opcode(words);
    bool is_call = op == SpvOpFunctionCall || op == SpvOpExtInst;
    if (op == SpvOpStore || op == SpvOpLoad || op == SpvOpAccessChain) {
        pt_id(module, words[op == SpvOpStore ? 1 : 3])->is_used = true;
    }
    for (int i = op == SpvOpExtInst ? 5 : 4; is_call && i < pt_word_count(words); i++) {
        pt_id(module, words[i])->is_used = true;
    }
    module->discards |= op == SpvOpKill;
    module->has_mediump |= op == SpvOpDecorate && words[2] == SpvDecorationRelaxedPrecision;
    module->takes_derivatives |=
        (op >= SpvOpDPdx && op <= SpvOpFwidthCoarse) || op == SpvOpImageSampleImplicitLod ||
        op == SpvOpImageSampleDrefImplicitLod || op == SpvOpImageSampleProjImplicitLod ||
        op == SpvOpImageSampleProjDrefImplicitLod;
}

bool pt_module_read(PtPool *pool, const uint32_t *words, size_t count, PtModule *module) {
    static const uint32_t NO_WORDS[16] = {1 << 16};
    if (count < HEADER_WORDS || words[0] != SpvMagicNumber || words[3] > 2 * count) {
        return pt_fail(pool, "the compiler gave no SPIR-V");
    }
    *module = (PtModule){words, words + count, PT_NEW(pool, PtSpirvId, (size_t)words[3] + 1),
                         .id_count = words[3]};
    for (uint32_t i = 0; module->ids && i <= module->id_count; i++) {
        module->ids[i] =
            (PtSpirvId){.type = module->ids, .element = module->ids, .qualifiers = UNQUALIFIED};
    }
    bool ok = module->ids != NULL;
    uint32_t entry = 0;
    if (ok) {
        module->ids[0].words = NO_WORDS;
    }
    for (const uint32_t *at = words + HEADER_WORDS; ok && at < module->end;
         at = pt_next_instruction(at)) {
        SpvOp op = pt_opcode(at);
        if (pt_word_count(at) == 0 || pt_word_count(at) > module->end - at) {
            return pt_fail(pool, "the compiler's SPIR-V is cut short");
        }
        bool annotates = op == SpvOpName || op == SpvOpMemberName || op == SpvOpDecorate ||
                         op == SpvOpMemberDecorate;
        ok = annotates ? annotate(pool, module, at) : define(pool, module, at);
        entry = op == SpvOpEntryPoint ? at[2] : entry;
        if (op == SpvOpExecutionMode) {
            read_mode(module, at);
        }
        note_uses(module, at);
    }
    module->main = ok ? pt_id(module, entry) : NULL;
    return ok && (module->main->op == SpvOpFunction || pt_fail(pool, "it has no main()"));
}
