#include "common/verify/text.h"

#include "common/base/c_locale.h"

enum { MOST_FRAGMENTS = 200 };

static const char *const COMPARISONS[] = {
    "",       "less", "equal", "less or equal", "greater", "not equal", "greater or equal",
    "always", "never"};
static const char *const BLENDS[] = {"replace", "alpha", "add", "max", "multiply", "custom"};

static void add_vec4(PtText *text, PtFormat format, PtVec4 value, int channels) {
    pt_add_values(text, format, (const float[]){value.x, value.y, value.z, value.w}, channels);
}

static void add_color(PtText *text, const PtTexture *texture, PtVec4 value) {
    const PtFormatInfo *format = pt_format_info(texture->desc.format);
    add_vec4(text, texture->desc.format, value, format->has_depth ? 1 : format->channels);
}

static void add_state(PtText *text, const PtRenderPass *pass, const PtPixelState *state) {
    for (int i = 0; i < pass->color_count; i++) {
        pt_text_add(text, " %s ", pass->color[i].texture->desc.name);
        add_color(text, pass->color[i].texture, state->colors[i]);
    }
    if (pass->depth.texture) {
        pt_text_add(text, " depth %.7g", state->depth);
    }
    if (pass->depth.texture && pt_format_info(pass->depth.texture->desc.format)->has_stencil) {
        pt_text_add(text, " stencil %d", state->stencil);
    }
    pt_text_add(text, "\n");
}

static void add_sample(PtText *text, const PtDrawCall *draw, const PtSample *sample) {
    const PtTexture *texture = draw->textures[sample->slot].texture;
    const char *name = draw->program.interface.textures.fields[sample->slot].name;
    if (!sample->is_fetch) {
        pt_text_add(text, "    sample   %s at (%.6g, %.6g), level %.3g = ", name, sample->uv.x,
                    sample->uv.y, sample->lod);
        add_vec4(text, PT_RGBA32F, sample->result,
                 pt_format_info(texture->desc.format)->channels == 4 ? 4 : 1);
        pt_text_add(text, "\n");
    }
    for (const PtTexelRead *texel = sample->texels; texel < sample->texels + sample->texel_count;
         texel++) {
        if (sample->is_fetch) {
            pt_text_add(text, "    fetch    %s, ", name);
        } else {
            pt_text_add(text, "               %.4f of ", texel->weight);
        }
        pt_text_add(text, "texel %d,%d", texel->x, texel->y);
        if (texture->desc.layers > 0) {
            pt_text_add(text, " layer %d", texel->layer);
        }
        if (texture->level_count > 1) {
            pt_text_add(text, " level %d", texel->level);
        }
        pt_text_add(text, " = ");
        add_color(text, texture, texel->value);
        pt_text_add(text, "\n");
    }
}

static void add_tests(PtText *text, const PtRenderPass *pass, const PtFragmentRecord *fragment,
                      const PtPixelState *before) {
    const PtDrawCall *draw = &pass->draws[fragment->draw];
    if (fragment->outcome == PT_DISCARDED) {
        pt_text_add(text, "    discarded by the shader\n");
        return;
    }
    if (fragment->outcome == PT_FAILED_ALPHA) {
        pt_text_add(text, "    alpha    %.7g against %.7g (%s): fails\n", fragment->outputs[0].w,
                    draw->state.extra.alpha_reference, COMPARISONS[draw->state.extra.alpha_test]);
        return;
    }
    const PtStencilTest *stencil =
        fragment->front_facing ? &draw->state.stencil : &draw->state.back_stencil;
    if (stencil->enabled) {
        pt_text_add(text, "    stencil  %d against %d (%s): %s, and leaves %d\n",
                    stencil->reference, before->stencil, COMPARISONS[stencil->test],
                    fragment->outcome == PT_FAILED_STENCIL ? "fails" : "passes",
                    fragment->after.stencil);
    }
    if (pass->depth.texture && fragment->outcome != PT_FAILED_STENCIL) {
        pt_text_add(text, "    depth    %.9g against %.9g (%s): %s\n", fragment->depth,
                    before->depth, COMPARISONS[draw->state.depth.test],
                    fragment->outcome == PT_FAILED_DEPTH ? "fails" : "passes");
    }
}

static void add_fragment(PtText *text, const PtRenderPass *pass, const PtFragmentRecord *fragment,
                         const PtPixelState *before, PtQuestion question) {
    const PtDrawCall *draw = &pass->draws[fragment->draw];
    // What a hidden fragment read and put out never mattered.
    bool mattered = fragment->outcome == PT_PASSED || fragment->outcome >= PT_DISCARDED;
    const char *primitive = fragment->vertex_count == 1   ? "point"
                            : fragment->vertex_count == 2 ? "line"
                                                          : "triangle";
    pt_text_add(text, "\n  Draw %d (shader %s), %s %d", pass->first_draw + fragment->draw,
                draw->program.source.name, primitive, fragment->triangle);
    pt_text_add(text, *draw->mesh->desc.name ? " of mesh '%s'" : "%s", draw->mesh->desc.name);
    pt_text_add(text, ", instance %d, %s face\n", fragment->instance,
                fragment->front_facing ? "front" : "back");
    for (int i = 0; mattered && i < fragment->vertex_count; i++) {
        char heading[32];
        pt_snprintf(heading, sizeof heading, "vertex %d:", fragment->vertices[i]);
        pt_add_steps(text, heading, &fragment->vertex_steps[i], question);
    }
    pt_text_add(text, "    barycentrics (%.5f, %.5f, %.5f)\n", fragment->weights.x,
                fragment->weights.y, fragment->weights.z);
    for (int i = 0; i < draw->program.interface.varyings.count; i++) {
        const PtField *varying = &draw->program.interface.varyings.fields[i];
        pt_text_add(text, "    varying  %s = ", varying->name);
        pt_add_values(text, PT_RGBA32F, fragment->varyings + varying->offset / sizeof(float),
                      varying->size / (int)sizeof(float));
        pt_text_add(text, "\n");
    }
    if (mattered) {
        pt_add_steps(text, "fragment", &fragment->steps, question);
    }
    for (int i = 0; mattered && !question.line && i < fragment->sample_count; i++) {
        add_sample(text, draw, &fragment->samples[i]);
    }
    add_tests(text, pass, fragment, before);
    for (int i = 0; fragment->outcome == PT_PASSED && i < pass->color_count; i++) {
        pt_text_add(text, "    output   ");
        add_vec4(text, PT_RGBA32F, fragment->outputs[i + draw->state.extra.skipped_outputs[i]], 4);
        pt_text_add(
            text, "\n    blend    %s%s: %s goes from ",
            BLENDS[draw->state.extra.is_unblended[i] ? 0
                                                     : pt_find_blend_preset(&draw->state.blend)],
            pt_color_mask(&draw->state, i) != PT_ALL_CHANNELS ? ", with channels locked" : "",
            pass->color[i].texture->desc.name);
        add_color(text, pass->color[i].texture, before->colors[i]);
        pt_text_add(text, " to ");
        add_color(text, pass->color[i].texture, fragment->after.colors[i]);
        pt_text_add(text, "\n");
    }
}

void pt_add_fragments(PtText *text, const PtRenderPass *pass, const PtHistory *history,
                      PtQuestion question) {
    int first =
        history->fragment_count > MOST_FRAGMENTS ? history->fragment_count - MOST_FRAGMENTS : 0;
    if (first > 0) {
        pt_text_add(text, "  Of %d fragments, these are the last %d.\n", history->fragment_count,
                    MOST_FRAGMENTS);
    }
    for (int i = first; i < history->fragment_count; i++) {
        add_fragment(text, pass, &history->fragments[i],
                     i > 0 ? &history->fragments[i - 1].after : &history->start, question);
    }
}

void pt_add_result(PtText *text, const PtPassVerdict *verdict, PtQuestion question) {
    int x = question.x, row = verdict->height - 1 - question.y;
    for (int i = 0; i < verdict->target_count; i++) {
        const PtTargetPair *target = &verdict->targets[i];
        pt_text_add(text, "  %-10s CPU ", target->name);
        pt_add_values(text, target->format, pt_image_at(target->cpu, x, row),
                      target->cpu->channels);
        if (question.has_tested) {
            pt_text_add(text, "   GL ");
            pt_add_values(text, target->format, pt_image_at(target->tested, x, row),
                          target->tested->channels);
        }
        pt_text_add(text, "\n");
    }
    if (question.has_tested) {
        PtClass kind = verdict->classes[(size_t)row * verdict->width + x];
        pt_text_add(text, "  The pixel is %s.\n", pt_class_name(kind));
        if (kind == PT_UNEXPLAINED) {
            pt_add_drift(text, verdict);
        }
    }
}

const PtHistory *pt_trace_check(PtPool *pool, const PtCheck *check, PtQuestion question) {
    const PtPassVerdict *verdict = check->verdict;
    if (question.x < 0 || question.y < 0 || question.x >= verdict->width ||
        question.y >= verdict->height) {
        pt_fail(pool, "pixel %d,%d is outside pass '%s', which is %dx%d", question.x, question.y,
                verdict->name, verdict->width, verdict->height);
        return NULL;
    }
    PtPerturbation unperturbed = pt_unperturbed(check);
    return check->cpu->operations->trace(check->cpu, pool, check->pass, &unperturbed, question.x,
                                         verdict->height - 1 - question.y);
}

bool pt_add_history(PtText *text, const PtCheck *check, PtQuestion question) {
    const PtRenderPass *pass = check->pass;
    int x = question.x;
    int y = question.y;
    int row = check->verdict->height - 1 - y;
    PtPool *scratch = pt_pool_create(text->pool);
    const PtHistory *history = scratch ? pt_trace_check(scratch, check, question) : NULL;
    if (!history) {
        return false;
    }
    pt_text_add(text,
                "Pass '%s', frame %d, pixel %d,%d: gl_FragCoord is (%d.5, %d.5)\n  It starts as",
                pass->name, check->verdict->frame, x, y, x, row % pass->height);
    add_state(text, pass, &history->start);
    pt_text_add(text, "%s", history->fragment_count == 0 ? "  No triangle covers it.\n" : "");
    pt_add_fragments(text, pass, history, question);
    pt_text_add(text, "\n");
    pt_add_result(text, check->verdict, question);
    if (pt_finding_at(check, x, y)) {
        pt_add_finding(text, pt_finding_at(check, x, y));
    }
    pt_pool_destroy(scratch);
    return !text->failed;
}
