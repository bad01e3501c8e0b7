// Lays all of a program's uniforms out in one run of words: each block as std140, and then the
// loose ones, packed. Stages that declare the same name share its place.
#include "common/base/pool.h"
#include "common/frame/layout.h"
#include "common/glsl/linked.h"

#include <string.h>

enum { MAX_UNIFORM_WORDS = 1 << 16 };

typedef struct {
    PtPool *pool;
    PtLinkedGlsl *glsl;
    const PtProgramInterface *declared;
    const PtModule *module;
    int word_count;
} Linker;

static int round_up(int words, int alignment) {
    return (words + alignment - 1) / alignment * alignment;
}

// The rules of std140 (OpenGL 3.3, section 2.11.4), in words. Returns where the next thing may go.
static int lay_out(const PtModule *module, const PtSpirvId *type, bool is_row_major, int at,
                   int *places) {
    if (type->op == SpvOpTypeArray || type->op == SpvOpTypeStruct) {
        at = round_up(at, 4);
        for (int i = 0; type->size > 0 && i < type->count; i++) {
            int offset = 0;
            const PtSpirvId *part = pt_part_of(module, type, i, &offset);
            bool is_member = type->op == SpvOpTypeStruct;
            at = lay_out(module, part, is_row_major || (is_member && type->members[i].is_row_major),
                         at, places + offset);
            at = is_member ? at : round_up(at, 4);
        }
        return round_up(at, 4);
    }
    bool is_matrix = type->op == SpvOpTypeMatrix;
    int rows = is_matrix ? type->element->size : type->size;
    bool is_transposed = is_matrix && is_row_major;
    at = round_up(at, is_matrix || rows > 2 ? 4 : rows > 1 ? 2 : 1);
    for (int i = 0; i < type->size; i++) {
        places[i] = at + (is_transposed ? i % rows * 4 + i / rows : i / rows * 4 + i % rows);
    }
    return at + (is_transposed ? 4 * rows : is_matrix ? 4 * type->count : rows);
}

static bool link_block(Linker *linker, const PtSpirvId *type, const char *name, const char *prefix,
                       int *places) {
    PtLinkedGlsl *glsl = linker->glsl;
    int number = 0;
    while (number < glsl->block_count && strcmp(glsl->blocks[number].name, name) != 0) {
        number++;
    }
    bool is_new = number == glsl->block_count;
    if (is_new && number == (linker->declared ? 1 : PT_MAX_BLOCKS)) {
        return pt_fail(linker->pool, "it has more than %d uniform blocks", number);
    }
    int start = is_new ? round_up(linker->word_count, PT_BLOCK_ALIGNMENT / 4)
                       : glsl->blocks[number].offset / 4;
    int end = lay_out(linker->module, type, false, start, places);
    if (!is_new) {
        return 4 * (end - start) == glsl->blocks[number].size ||
               pt_fail(linker->pool, "the stages declare the uniform block '%s' differently", name);
    }
    glsl->blocks[glsl->block_count++] = (PtBlock){name, 4 * start, 4 * (end - start)};
    linker->word_count = end;
    return pt_list_leaves_of(linker->pool, linker->module, type,
                             (PtLeaf){prefix, .places = places, .block = number}, &glsl->uniforms);
}

// Each element of an array of blocks is a block.
static bool link_blocks(Linker *linker, const PtSpirvId *variable) {
    bool is_array = variable->type->op == SpvOpTypeArray;
    const PtSpirvId *type = is_array ? variable->type->element : variable->type;
    bool ok = true;
    for (int i = 0; ok && i < (is_array ? variable->type->count : 1); i++) {
        const char *name =
            pt_format(linker->pool, is_array ? "%s[%d]" : "%s", type->qualifiers.name, i);
        ok = name && link_block(linker, type, name, *variable->qualifiers.name ? name : "",
                                variable->places + i * type->size);
    }
    return ok;
}

static bool link_sampler(Linker *linker, const PtLeaf *leaf) {
    PtLeaves *samplers = &linker->glsl->samplers;
    const PtLeaf *known = pt_find_leaf(samplers, leaf->name);
    const PtLayout *listed = linker->declared ? &linker->declared->textures : NULL;
    const PtField *field = listed ? pt_layout_find(listed, leaf->name) : NULL;
    if (listed && !field) {
        return pt_fail(linker->pool,
                       "the GLSL has the sampler '%s', which the C twin does not list", leaf->name);
    }
    if (!known && samplers->count == PT_MAX_TEXTURES) {
        return pt_fail(linker->pool, "it is over the limit of %d samplers", PT_MAX_TEXTURES);
    }
    pt_place_leaf(leaf, field   ? (int)(field - listed->fields)
                        : known ? known->places[0]
                                : (int)samplers->count);
    return known || pt_add_leaf(linker->pool, samplers, *leaf);
}

// Only the first `earlier` uniforms can be from another stage.
static bool link_loose(Linker *linker, const PtLeaf *leaf, size_t earlier) {
    PtLeaves *uniforms = &linker->glsl->uniforms;
    const PtLeaf *known = pt_find_leaf(&(PtLeaves){uniforms->items, .count = earlier}, leaf->name);
    if (known) {
        pt_place_leaf(leaf, known->places[0]);
        return (known->block < 0 && known->scalar == leaf->scalar && known->rows == leaf->rows &&
                known->columns == leaf->columns) ||
               pt_fail(linker->pool, "the stages give the uniform '%s' different types",
                       leaf->name);
    }
    if (linker->declared) {
        return pt_fail(linker->pool, "uniform '%s' must be inside the std140 block", leaf->name);
    }
    pt_place_leaf(leaf, linker->word_count);
    linker->word_count += leaf->rows * leaf->columns;
    return pt_add_leaf(linker->pool, uniforms, *leaf);
}

static bool link_variable(Linker *linker, PtSpirvId *variable, size_t earlier) {
    if (!pt_allocate_places(linker->pool, variable)) {
        return false;
    }
    if (pt_storage_of(variable) == SpvStorageClassUniform) {
        return link_blocks(linker, variable);
    }
    if (strcmp(variable->qualifiers.name, "gl_DepthRange") == 0) {
        pt_place_leaf(&(PtLeaf){.rows = 3, .columns = 1, .places = variable->places},
                      PT_AT_DEPTH_RANGE);
        return true;
    }
    PtLeaves leaves = {0};
    bool ok = pt_list_leaves_of(
        linker->pool, linker->module, variable->type,
        (PtLeaf){variable->qualifiers.name, .places = variable->places, .block = -1}, &leaves);
    for (size_t i = 0; ok && i < leaves.count; i++) {
        const PtLeaf *leaf = &leaves.items[i];
        ok = leaf->scalar != PT_SCALAR_SAMPLER
                 ? (linker->declared && !variable->is_used) || link_loose(linker, leaf, earlier)
                 : !variable->is_used || link_sampler(linker, leaf);
    }
    pt_free(leaves.items);
    return ok;
}

static bool is_uniform(const PtSpirvId *id) {
    return id->op == SpvOpVariable && (pt_storage_of(id) == SpvStorageClassUniform ||
                                       pt_storage_of(id) == SpvStorageClassUniformConstant);
}

static bool initialize(PtPool *pool, const PtModule *module, uint32_t *words) {
    for (const PtSpirvId *id = module->ids; id < module->ids + module->id_count; id++) {
        const PtSpirvId *value =
            is_uniform(id) && pt_word_count(id->words) > 4 ? pt_id(module, id->words[4]) : NULL;
        uint32_t *scalars = value && value->type == id->type
                                ? PT_NEW(pool, uint32_t, (size_t)id->type->size)
                                : NULL;
        if (scalars) {
            pt_constant_scalars(module, value, scalars);
        }
        for (int i = 0; scalars && i < id->type->size; i++) {
            if (id->places[i] != PT_NOWHERE) {
                words[id->places[i]] = scalars[i];
            }
        }
        pt_free(scalars);
    }
    return !pt_error(pool);
}

bool pt_link_uniforms(PtPool *pool, PtLinkedGlsl *glsl, const PtProgramInterface *declared) {
    Linker linker = {pool, glsl, .declared = declared};
    bool ok = true;
    for (int stage = 0; stage < PT_STAGE_COUNT; stage++) {
        const PtModule *module = linker.module = &glsl->stages[stage].module;
        size_t earlier = glsl->uniforms.count;
        for (uint32_t id = 0; ok && id < module->id_count; id++) {
            ok = !is_uniform(&module->ids[id]) || link_variable(&linker, &module->ids[id], earlier);
            ok = ok && (linker.word_count <= MAX_UNIFORM_WORDS ||
                        pt_fail(pool, "its uniforms are over the limit of %d numbers",
                                MAX_UNIFORM_WORDS));
        }
    }
    if (ok && declared && 4 * linker.word_count > round_up(declared->uniforms.size, 16)) {
        return pt_fail(pool, "the uniforms take %d bytes in GLSL but %d in C",
                       4 * linker.word_count, declared->uniforms.size);
    }
    glsl->initial_uniforms = ok ? PT_NEW(pool, uint32_t, (size_t)linker.word_count) : NULL;
    PtField *fields = ok ? PT_NEW(pool, PtField, glsl->samplers.count) : NULL;
    ok = glsl->initial_uniforms && fields;
    for (int stage = 0; ok && stage < PT_STAGE_COUNT; stage++) {
        ok = !glsl->stages[stage].source.text ||
             initialize(pool, &glsl->stages[stage].module, glsl->initial_uniforms);
    }
    for (size_t i = 0; ok && i < glsl->samplers.count; i++) {
        fields[i] = (PtField){glsl->samplers.items[i].name, .type = PT_FIELD_SAMPLER};
    }
    if (ok && !declared) {
        glsl->interface.uniforms.size = 4 * linker.word_count;
        glsl->interface.textures = (PtLayout){fields, .count = (int)glsl->samplers.count};
    }
    return ok;
}
