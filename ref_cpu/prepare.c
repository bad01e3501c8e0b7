#include "ref_cpu/prepare.h"

#include "common/base/pool.h"
#include "ref_cpu/general/general.h"

typedef struct PtTwinsGlsl {
    struct PtTwinsGlsl *next;
    const void *id;
    PtLinkedGlsl *glsl; // NULL if it cannot be had
} PtTwinsGlsl;

// A rerun can do without a twin's GLSL: there is then only less that it can explain.
static PtLinkedGlsl *link_twins_glsl(PtCpuResources *resources, const PtProgram *program) {
    PtPool *pool = resources->cache.pool;
    PtTwinsGlsl *known = resources->twins_glsl;
    while (known && known->id != program->id) {
        known = known->next;
    }
    if (known) {
        return known->glsl;
    }
    PtLinkedGlsl *glsl =
        pt_glsl_link(pool, resources->shader_dir, &program->source, &program->interface);
    if (!glsl && (resources->interprets || pt_is_out_of_memory(pool))) {
        return NULL;
    }
    pt_clear_error(pool);
    known = pt_copy(pool, &(PtTwinsGlsl){resources->twins_glsl, program->id, glsl}, sizeof *known);
    resources->twins_glsl = known ? known : resources->twins_glsl;
    return glsl;
}

void pt_forget_twins_glsl(PtCpuResources *resources) {
    while (resources->twins_glsl) {
        PtTwinsGlsl *known = resources->twins_glsl;
        resources->twins_glsl = known->next;
        pt_free(known->glsl);
        pt_free(known);
    }
}

PtLinkedGlsl *pt_glsl_to_run(const PtCpuPass *pass, PtCpuResources *resources,
                             const PtProgram *program) {
    bool interprets = resources->interprets || pass->perturbation.interprets;
    return program->glsl || !interprets ? program->glsl : link_twins_glsl(resources, program);
}

static uint32_t written_colors(const PtCpuPass *pass, const PtDrawCall *call) {
    uint32_t bits = 0;
    for (int i = 0; pass->pass && i < pass->pass->color_count; i++) {
        const PtFormatInfo *format = pt_format_info(pass->pass->color[i].texture->desc.format);
        for (int channel = 0; channel < 4; channel++) {
            bool is_written =
                pt_color_mask(&call->state, i) >> channel & 1 && format->bits[channel];
            bits |= (uint32_t)is_written
                    << (4 * (i + call->state.extra.skipped_outputs[i]) + channel);
        }
    }
    return bits | (call->state.extra.alpha_test ? PT_ALPHA : 0);
}

static bool prepare_interpreter(PtCpuDraw *draw, PtCpuPass *pass, PtCache *cache,
                                PtLinkedGlsl *glsl) {
    PtVariant variant = pass->watched || (pass->recorder && !pass->recorder->probe.origin)
                            ? PT_TRACED_CODE
                        : pass->tracking || pass->paths ? PT_CHECKED_CODE
                                                        : PT_FAST_CODE;
    const PtCompiled *compiled = pt_compile(cache, glsl, variant);
    PtSourceLine line;
    const char *unsupported = compiled ? pt_find_unsupported(compiled, variant, &line) : NULL;
    if (unsupported) {
        return pt_fail(pass->pool, "%s:%d: unsupported: %s", line.path, line.number, unsupported);
    }
    PtDrawCall *call = compiled ? pt_copy(pass->pool, draw->call, sizeof *call) : NULL;
    PtInterpreted *interpreted = call ? PT_NEW(pass->pool, PtInterpreted, 1) : NULL;
    if (!interpreted) {
        return false;
    }
    call->program.interface = glsl->interface;
    *interpreted = (PtInterpreted){compiled,
                                   compiled->code[variant],
                                   call,
                                   &pass->perturbation,
                                   pass->tracking != NULL,
                                   written_colors(pass, call),
                                   pass->recorder ? &pass->recorder->probe : NULL,
                                   pass->watched_file,
                                   .watched_line = pass->watched_line,
                                   .top_row = pass->pass ? pass->pass->height - 1 : 0};
    draw->call = call;
    draw->loops = pt_interpreter_loops;
    draw->bindings.interpreted = interpreted;
    size_t words = pt_room_words(interpreted);
    pass->room_words = words > pass->room_words ? words : pass->room_words;
    return true;
}

// Section 3.8.14: an integer texture cannot be filtered. Sections 2.11.7 and 3.9.2: a sampler must
// be of its texture's type, and compare just if it is a shadow sampler.
static PtTextureDefect find_defect(const PtCpuPass *pass, const PtLinkedGlsl *glsl,
                                   const PtTextureBinding *binding, int slot) {
    const PtFormatInfo *format = pt_format_info(binding->texture->desc.format);
    const PtSamplerDesc *sampler = binding->sampler;
    PtScalarType type = !format->is_integer          ? PT_SCALAR_FLOAT
                        : format->encoding == PT_INT ? PT_SCALAR_INT
                                                     : PT_SCALAR_UINT;
    bool has_filter =
        binding->texture->sample_count == 1 && binding->texture->desc.kind != PT_TEXTURE_BUFFER;
    bool filters =
        (sampler->filter != PT_NEAREST && sampler->filter != PT_NEAREST_MIPMAP_NEAREST) ||
        sampler->magnify == PT_MAGNIFY_LINEAR;
    for (size_t i = 0; glsl && i < glsl->samplers.count; i++) {
        const PtLeaf *leaf = &glsl->samplers.items[i];
        bool compares = has_filter && sampler->compare && format->has_depth;
        if (leaf->places[0] == slot && (leaf->sampled != type || leaf->is_shadow != compares ||
                                        (format->is_integer && has_filter && filters))) {
            return PT_INCOMPLETE;
        }
    }
    return binding->is_incomplete                                   ? PT_INCOMPLETE
           : pass->pass && pt_is_feedback_loop(pass->pass, binding) ? PT_FEEDBACK_LOOP
                                                                    : PT_NO_DEFECT;
}

// Returns whether the vectorized sampler can read them all.
static bool prepare_units(PtCpuDraw *draw, const PtCpuPass *pass, PtCache *cache,
                          const PtLinkedGlsl *glsl) {
    bool are_usual = true;
    for (int slot = 0; slot < draw->call->program.interface.textures.count; slot++) {
        PtTextureUnit *unit = &draw->bindings.units[slot];
        if (!pt_texels_unit(cache, &draw->call->textures[slot], unit)) {
            return false;
        }
        unit->defect = find_defect(pass, glsl, unit->binding, slot);
        unit->is_plain &= !unit->defect;
        unit->is_usual_shadow_map &= !unit->defect;
        unit->is_usual_cube_map &= !unit->defect;
        bool needs_more =
            glsl || !unit->is_plain || pass->recorder || pt_perturbs_sampling(&pass->perturbation);
        unit->sampling = needs_more ? pass->general_sampling : pass->plain_sampling;
        unit->slot = slot;
        draw->chooses_levels |= pt_level_matters(unit->binding);
        are_usual &= unit->is_plain || unit->is_usual_shadow_map || unit->is_usual_cube_map;
    }
    return are_usual;
}

static bool is_same_test(const PtStencilTest *a, const PtStencilTest *b) {
    return a->test == b->test && a->reference == b->reference && a->read_mask == b->read_mask &&
           a->write_mask == b->write_mask && a->on_fail == b->on_fail &&
           a->on_depth_fail == b->on_depth_fail && a->on_pass == b->on_pass;
}

static bool has_general_state(const PtDrawCall *call) {
    const PtPipelineState *state = &call->state;
    const PtBlendState *blend = &state->blend;
    int factor = max(max((int)blend->color.source, (int)blend->color.destination),
                     max((int)blend->alpha.source, (int)blend->alpha.destination));
    return state->extra.is_used || call->primitive != PT_TRIANGLES || !pt_is_indexed(call) ||
           call->mesh->has_restarts || state->polygon_mode || state->first_vertex_provokes ||
           state->depth.clamps || state->depth.near != 0 || state->depth.far != 1 ||
           (blend->enabled && factor >= PT_CONSTANT_COLOR) ||
           (state->stencil.enabled && !is_same_test(&state->stencil, &state->back_stencil));
}

static bool is_general(const PtCpuPass *pass, const PtDrawCall *call) {
    const PtReflectedInterface *reflected = call->program.interface.reflected;
    bool is_ordinary = pass->pass && pt_slice_count(pass->pass) == 1 &&
                       (!pass->depth.words || pt_is_fast_format(pass->depth.format));
    for (int i = 0; is_ordinary && i < pass->pass->color_count; i++) {
        is_ordinary = pt_is_fast_format(pass->color[i].format);
    }
    // `simple` has no quads, and those of `tiled` begin at even rows.
    bool has_quads = is_ordinary && pass->wide && !pt_quads_begin_at_odd_rows(pass->pass);
    return !is_ordinary || pass->wanted || pass->tracking || pass->watched || pass->survey ||
           has_general_state(call) || reflected->input_count ||
           (reflected->takes_derivatives && !has_quads) || reflected->writes_depth ||
           reflected->reads_primitive || reflected->noperspective_mask || reflected->clip_count;
}

bool pt_prepare_draw(PtCpuDraw *draw, PtCpuPass *pass, PtCpuResources *resources,
                     const PtDrawCall *call) {
    PtRect visible = pt_rect_intersect(call->viewport, call->scissor);
    *draw = (PtCpuDraw){.pass = pass,
                        .call = call,
                        .bindings.uniforms = call->uniforms.start,
                        .vertex_range = pt_vertex_range_of(call),
                        .bounds = pt_rect_intersect(visible, pass->region)};
    PtLinkedGlsl *glsl = pt_glsl_to_run(pass, resources, &call->program);
    if (pt_error(pass->pool) ||
        (glsl && !prepare_interpreter(draw, pass, &resources->cache, glsl))) {
        return false;
    }
    if (!glsl && !call->program.twin) {
        return pt_fail(pass->pool, "shader '%s' has no C twin", call->program.source.name);
    }
    bool are_usual = prepare_units(draw, pass, &resources->cache, glsl);
    draw->bindings.is_wide =
        pass->wide && !pass->recorder && !pt_perturbs_sampling(&pass->perturbation);
    if (!glsl) {
        draw->loops = draw->bindings.is_wide && are_usual ? call->program.twin->wide
                                                          : call->program.twin->plain;
    }
    const PtProgramInterface *interface = &draw->call->program.interface;
    draw->vertex_floats = interface->reflected->input_count ? interface->reflected->input_floats
                                                            : interface->varying_floats;
    draw->is_general = is_general(pass, draw->call);
    return !pt_error(pass->pool);
}

static bool prepare_target(PtCache *cache, const PtAttachment *attachment, PtTarget *target,
                           PtTarget *source) {
    return !attachment->texture ||
           (pt_texels_target(cache, attachment->texture, pt_first_slice(attachment), target) &&
            (!attachment->source ||
             pt_texels_target(
                 cache, attachment->source,
                 pt_slice_number(attachment->source, attachment->level, attachment->source_layer),
                 source)));
}

bool pt_prepare_pass(PtCpuPass *pass, PtCpuResources *resources, const PtRenderPass *description) {
    PtCache *cache = &resources->cache;
    pass->pass = description;
    pass->draws = PT_NEW(pass->pool, PtCpuDraw, (size_t)description->draw_count);
    pass->draw_count = description->draw_count;
    bool ok = pass->draws &&
              prepare_target(cache, &description->depth, &pass->depth, &pass->depth_source);
    for (int i = 0; ok && i < description->color_count; i++) {
        ok =
            prepare_target(cache, &description->color[i], &pass->color[i], &pass->color_sources[i]);
    }
    for (int i = 0; ok && i < description->draw_count; i++) {
        ok = pt_prepare_draw(&pass->draws[i], pass, resources, &description->draws[i]);
        pass->draws[i].number = i;
    }
    return ok;
}

static void load_target(const PtCpuPass *pass, const PtAttachment *attachment,
                        const PtTarget *target, const PtTarget *source, PtRect rect) {
    for (int slice = 0; attachment->texture && slice < pt_slice_count(pass->pass); slice++) {
        PtTarget to = pt_target_slice(target, slice);
        if (attachment->load == PT_CLEAR) {
            pt_target_clear(&to, rect, attachment->clear_color);
        } else if (attachment->load == PT_COPY) {
            PtTarget from = pt_target_slice(source, slice);
            pt_target_copy(&to, &from, rect);
        }
    }
}

void pt_load_targets(const PtCpuPass *pass, PtRect rect) {
    if (pass->is_loaded) {
        return;
    }
    for (int i = 0; i < pass->pass->color_count; i++) {
        load_target(pass, &pass->pass->color[i], &pass->color[i], &pass->color_sources[i], rect);
    }
    load_target(pass, &pass->pass->depth, &pass->depth, &pass->depth_source, rect);
}
