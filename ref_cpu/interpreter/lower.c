#include "ref_cpu/interpreter/lower.h"

#include "common/base/pool.h"

#include <spirv/unified1/GLSL.std.450.h>
#include <string.h>

enum { MOST_NOTED = 16 };

void pt_unsupported(PtLowering *l, const char *feature) {
    if (!l->builder.has_failed) {
        l->code->unsupported = feature;
        l->code->unsupported_line = l->line;
        l->builder.has_failed = true;
    }
}

const char *pt_name_newer_feature(const uint32_t *instruction) {
    static const struct {
        bool is_extended;
        uint32_t first, last;
        const char *name;
    } FEATURES[] = {
        {false, SpvOpBitFieldInsert, SpvOpBitFieldUExtract,
         "bitfieldInsert() and bitfieldExtract()"},
        {false, SpvOpBitReverse, SpvOpBitCount, "bitfieldReverse() and bitCount()"},
        {false, SpvOpIAddCarry, SpvOpSMulExtended, "extended integer arithmetic"},
        {false, SpvOpDPdxFine, SpvOpFwidthCoarse, "derivatives that are called fine or coarse"},
        {false, SpvOpImageQueryLod, SpvOpImageQuerySamples, "textureQueryLod() and its like"},
        {false, SpvOpEmitStreamVertex, SpvOpEndStreamPrimitive, "vertex streams"},
        {false, SpvOpControlBarrier, SpvOpAtomicXor, "barriers and atomic operations"},
        {true, GLSLstd450Fma, GLSLstd450Ldexp, "fma(), frexp() and ldexp()"},
        {true, GLSLstd450PackSnorm4x8, GLSLstd450UnpackDouble2x32, "the newer packing functions"},
        {true, GLSLstd450FindILsb, GLSLstd450FindUMsb, "findLSB() and findMSB()"},
        {true, GLSLstd450InterpolateAtCentroid, GLSLstd450InterpolateAtOffset,
         "interpolateAtSample() and its like"},
    };
    bool is_extended = pt_opcode(instruction) == SpvOpExtInst;
    uint32_t code = is_extended ? instruction[4] : (uint32_t)pt_opcode(instruction);
    for (int i = 0; i < PT_COUNT(FEATURES); i++) {
        if (FEATURES[i].is_extended == is_extended && code >= FEATURES[i].first &&
            code <= FEATURES[i].last) {
            return FEATURES[i].name;
        }
    }
    return "an operation that GLSL 3.30 does not have";
}

static bool is_same_site(const PtSite *a, const PtSite *b) {
    return a->kind == b->kind && a->rule == b->rule && strcmp(a->name, b->name) == 0;
}

int pt_site(PtLowering *l, PtSite site) {
    PtSites *sites = l->sites;
    if (l->variant == PT_FAST_CODE || !site.name) {
        return 0;
    }
    int *first = &sites->first[l->stage][l->at - l->module->words];
    for (int known = *first; known; known = sites->items[known].next) {
        if (is_same_site(&sites->items[known], &site)) {
            return known;
        }
    }
    sites->count += sites->count == 0;
    PtSite *items =
        sites->count < PT_SITE_BITS
            ? pt_grow(sites->pool, sites->items, &sites->capacity, sites->count + 1, sizeof site)
            : NULL;
    site.name = items ? pt_format(sites->pool, "%s", site.name) : NULL;
    sites->items = items ? items : sites->items;
    if (!site.name) {
        l->builder.has_failed =
            !pt_fail(sites->pool, "it is over the limit of %d operations", PT_SITE_BITS);
        return 0;
    }
    site.stage = l->stage;
    site.line = l->line;
    site.next = *first;
    items[sites->count] = site;
    return *first = (int)sites->count++;
}

PtValue pt_taint(PtLowering *l, PtValue value, PtValue is_bad, PtSite site, PtValue a, PtValue b) {
    if (l->variant == PT_FAST_CODE || is_bad == PT_FALSE) {
        return value;
    }
    return pt_emit(&l->builder,
                   (PtNode){PT_TAINT_OP,
                            {value, is_bad, a, b},
                            .site = pt_site(l, site),
                            .immediate = site.kind == PT_FINDING_UNSTABLE ? 0 : PT_CERTAIN});
}

void pt_decide(PtLowering *l, PtValue value, bool is_branch) {
    if (l->variant != PT_FAST_CODE && !pt_is_constant(&l->builder, value)) {
        pt_op_with(&l->builder, DECIDE, is_branch, value, l->mask);
    }
}

void pt_note(PtLowering *l, const char *name, const PtSpirvId *type, const PtValue *scalars) {
    if (l->variant != PT_TRACED_CODE || !name || (type && type->scalar == PT_SCALAR_SAMPLER)) {
        return;
    }
    const PtSource *source = &l->glsl->stages[l->stage].source;
    if (l->line > source->line_count ||
        pt_is_wrapper(source->lines[l->line > 0 ? l->line - 1 : 0].path)) {
        return;
    }
    if (type && type->op == SpvOpTypeStruct) {
        for (int i = 0, offset = 0; i < type->count; i++) {
            const PtSpirvId *member = pt_part_of(l->module, type, i, &offset);
            pt_note(l, pt_format(l->builder.pool, "%s.%s", name, type->members[i].name), member,
                    scalars + offset);
        }
        return;
    }
    int count = !type ? 1 : type->size < MOST_NOTED ? type->size : MOST_NOTED;
    int site = pt_site(l, (PtSite){.kind = PT_FINDING_KIND_COUNT,
                                   .name = name,
                                   .shown = count,
                                   .scalar = type ? type->scalar : PT_SCALAR_BOOL});
    for (int i = 0; i < count; i++) {
        pt_emit(&l->builder,
                (PtNode){PT_NOTE_OP, {scalars[i], l->mask}, .immediate = i, .site = site});
    }
}

// Each id keeps its room, however often its function is inlined. Room for a small type is rounded
// up, so that code which takes it for a vector or a matrix stays inside.
static PtValue *room_of(PtLowering *l, uint32_t id) {
    const PtSpirvId *definition = pt_id(l->module, id);
    PtItem *item = &l->items[definition - l->module->ids];
    if (!item->scalars) {
        item->scalars = PT_NEW(l->builder.pool, PtValue, (size_t)definition->type->size + 16);
    }
    l->builder.has_failed |= !item->scalars;
    return item->scalars ? item->scalars : l->slots;
}

// Constants are made afresh, as a loop that could not be unrolled takes back all that it made.
const PtValue *pt_scalars(PtLowering *l, uint32_t id) {
    const PtSpirvId *definition = pt_id(l->module, id);
    PtValue *scalars = room_of(l, id);
    bool is_constant = definition->op >= SpvOpConstantTrue && definition->op <= SpvOpConstantNull;
    if (is_constant) {
        pt_constant_scalars(l->module, definition, (uint32_t *)scalars);
    }
    for (int i = 0; is_constant && i < definition->type->size; i++) {
        scalars[i] = pt_int(&l->builder, scalars[i]);
    }
    return scalars;
}

PtValue *pt_result(PtLowering *l) {
    return room_of(l, l->at[2]);
}

static void declare_globals(PtLowering *l) {
    for (const uint32_t *at = l->module->words + 5; at < l->module->main->words;
         at = pt_next_instruction(at)) {
        SpvOp op = pt_opcode(at);
        if ((op == SpvOpTypeFloat || op == SpvOpTypeInt) && at[2] != 32) {
            pt_unsupported(l, "numbers that are not of 32 bits, such as double");
        }
        if (op == SpvOpVariable) {
            l->at = at;
            pt_lower_access(l);
        }
    }
}

static bool lower(PtLowering *l, PtPool *pool) {
    PtPool *scratch = l->builder.pool;
    size_t id_count = (size_t)l->module->id_count + 1;
    int **first_sites = &l->sites->first[l->stage];
    if (!*first_sites && l->variant != PT_FAST_CODE) {
        *first_sites = PT_NEW(l->sites->pool, int, (size_t)(l->module->end - l->module->words));
    }
    l->items = PT_NEW(scratch, PtItem, id_count);
    l->scanned = PT_NEW(scratch, int, id_count);
    l->is_rolled = PT_NEW(scratch, bool, id_count);
    if (pt_error(pool)) {
        return false;
    }
    declare_globals(l);
    PtValue is_discarded = pt_lower_main(l);
    if (l->stage != PT_GEOMETRY_STAGE) {
        pt_write_outputs(l, is_discarded);
    }
    if (l->builder.has_failed || pt_error(pool)) {
        return !pt_error(pool);
    }
    l->code->table = pt_copy(pool, l->table, (size_t)l->code->table_words * sizeof(uint32_t));
    return l->code->table && pt_schedule(pool, &l->builder, l->variant != PT_FAST_CODE, l->code);
}

PtCode *pt_lower(PtPool *pool, const PtLinkedGlsl *glsl, PtShaderStage stage, PtVariant variant,
                 PtSites *sites) {
    PtPool *scratch = pt_pool_create(pool);
    PtLowering *l = scratch ? PT_NEW(scratch, PtLowering, 1) : NULL;
    PtCode *code = l && pt_builder_start(&l->builder, scratch) ? PT_NEW(pool, PtCode, 1) : NULL;
    if (code) {
        l->glsl = glsl;
        l->module = &glsl->stages[stage].module;
        l->stage = stage;
        l->variant = variant;
        l->sites = sites;
        l->code = code;
        l->line = 1;
        l->mask = PT_TRUE;
    }
    bool ok =
        code && (lower(l, pool) ||
                 pt_fail_within(pool, "%s", pt_source_main_path(&glsl->stages[stage].source)));
    pt_pool_destroy(scratch);
    return ok ? code : NULL;
}
