#include "ref_cpu/interpreter/interpreter.h"

#include "common/base/pool.h"
#include "ref_cpu/interpreter/machine.h"

#include <string.h>

static void free_compiled(void *compiled) {
    pt_pool_destroy(((PtCompiled *)compiled)->pool);
}

const PtCompiled *pt_compile(PtCache *cache, PtLinkedGlsl *glsl, PtVariant variant) {
    PtCompiled *compiled = pt_cache_entry(cache, &glsl->resource, sizeof *compiled, free_compiled);
    if (compiled && !compiled->pool) {
        compiled->glsl = glsl;
        compiled->pool = compiled->sites.pool = pt_pool_create(cache->pool);
    }
    bool ok = compiled && compiled->pool;
    for (int stage = 0; ok && stage < PT_STAGE_COUNT; stage++) {
        const PtCode **code = &compiled->code[variant][stage];
        if (!*code && glsl->stages[stage].source.text) {
            *code = pt_lower(compiled->pool, glsl, stage, variant, &compiled->sites);
            ok = *code != NULL;
        }
    }
    return ok ? compiled : NULL;
}

PtSourceLine pt_source_line(const PtLinkedGlsl *glsl, PtShaderStage stage, int line) {
    return pt_line_to_blame(&glsl->stages[stage].source, line);
}

const char *pt_find_unsupported(const PtCompiled *compiled, PtVariant variant, PtSourceLine *line) {
    for (int stage = 0; stage < PT_STAGE_COUNT; stage++) {
        const PtCode *code = compiled->code[variant][stage];
        if (code && code->unsupported) {
            *line = pt_source_line(compiled->glsl, stage, code->unsupported_line);
            return code->unsupported;
        }
    }
    return NULL;
}

bool pt_check_ended(PtPool *pool, PtInterpreted *interpreted) {
    int endless = interpreted->endless;
    PtSourceLine line = pt_source_line(interpreted->compiled->glsl, endless % PT_STAGE_COUNT,
                                       endless / PT_STAGE_COUNT);
    return endless == 0 || pt_fail(pool,
                                   "%s:%d: this loop has not ended within the limit of %d "
                                   "operations for one run of the shader",
                                   line.path, line.number, PT_MAX_STEPS);
}

static size_t words_of(const PtCode *code) {
    return (size_t)code->register_words + (size_t)code->memory_words * PT_BATCH_SIZE;
}

size_t pt_room_words(const PtInterpreted *interpreted) {
    size_t most = 0;
    for (int stage = 0; stage < PT_STAGE_COUNT; stage++) {
        size_t words = interpreted->code[stage] ? words_of(interpreted->code[stage]) : 0;
        most = words > most ? words : most;
    }
    return most * (interpreted->tracks ? 2 : 1);
}

// A room keeps the prelude's results for as long as it is used for the same stage of the same draw.
static void run(const PtBindings *bindings, PtShaderStage stage, void *batch, int count,
                PtRoom *room, uint32_t *faults, uint32_t *paths) {
    PtInterpreted *draw = bindings->interpreted;
    const PtCode *code = draw->code[stage];
    uint32_t own_paths[PT_BATCH_SIZE];
    PtMachine m; // too large to zero for each batch
    m.draw = draw, m.bindings = bindings, m.stage = stage, m.code = code;
    m.batch = batch, m.count = count, m.first = 0, m.end = 1;
    m.registers = room->words, m.memory = room->words + code->register_words,
    m.shadow = words_of(code);
    m.faults = memset(faults, 0, sizeof(uint32_t[PT_BATCH_SIZE]));
    m.paths = memset(paths ? paths : own_paths, 0, sizeof own_paths);
    memset(m.arguments, 0, sizeof m.arguments);
    if (draw->endless) {
        return;
    }
    if (room->draw != draw || room->stage != (int)stage) {
        pt_execute(&m, 0, code->prelude_count);
        room->draw = draw;
        room->stage = (int)stage;
    }
    m.end = (count + PT_BLOCK - 1) / PT_BLOCK;
    pt_execute(&m, code->prelude_count, code->count);
}

static void run_vertices(const PtBindings *bindings, PtVertexBatch *batch) {
    run(bindings, PT_VERTEX_STAGE, batch, batch->count, batch->room, batch->undefined, NULL);
}

static void run_primitives(const PtBindings *bindings, PtPrimitiveBatch *batch) {
    memset(batch->emitted_counts, 0, sizeof batch->emitted_counts);
    run(bindings, PT_GEOMETRY_STAGE, batch, batch->count, batch->room, batch->undefined, NULL);
}

static void run_fragments(const PtBindings *bindings, PtFragmentBatch *batch) {
    batch->derived = 0;
    run(bindings, PT_FRAGMENT_STAGE, batch, batch->count, batch->room, batch->undefined,
        batch->path);
}

const PtShaderLoops pt_interpreter_loops = {run_vertices, run_fragments, run_primitives};
