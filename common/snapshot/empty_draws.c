// Why is my screen black? Finds the last stage that anything of a draw reached, and says what to
// look at.
#include "common/snapshot/check.h"

#include "common/base/text.h"

#include <math.h>

enum { MOST_HINTS = 4 };

typedef struct {
    PtSnapshot *snapshot;
    const PtStepRecord *step;
    const PtStateRecord *gl;
    const PtRenderPass *pass;
    PtSurvey survey;
    PtText text;
} Inquiry;

// "all 12 triangles face", or "its triangle faces".
static void add_subject(Inquiry *inquiry, int64_t count, const char *one, const char *many) {
    const PtSurvey *survey = &inquiry->survey;
    const char *noun = survey->corners == 1 ? "point" : survey->corners == 2 ? "line" : "triangle";
    if (survey->primitives == 1) {
        pt_text_add(&inquiry->text, "its %s %s", noun, one);
    } else if (count == survey->primitives) {
        pt_text_add(&inquiry->text, "all %lld %ss %s", (long long)count, noun, many);
    } else {
        pt_text_add(&inquiry->text, "of %lld %ss, the %lld that got furthest %s",
                    (long long)survey->primitives, noun, (long long)count, count == 1 ? one : many);
    }
}

static void add_box(Inquiry *inquiry, const PtValue32 box[4]) {
    pt_text_add(&inquiry->text, "%dx%d at %d,%d", box[2].i, box[3].i, box[0].i, box[1].i);
}

// The usual reasons for positions that make no sense: a matrix or an array that was never set.
static void add_hints(Inquiry *inquiry) {
    int hints = 0;
    for (PtUniformCursor uniform = {inquiry->snapshot, .list = inquiry->step->uniforms};
         hints < MOST_HINTS && pt_next_uniform(&uniform);) {
        bool is_zero = uniform.type == 'f' &&
                       (uniform.count > 4 || inquiry->survey.at_origin == inquiry->survey.vertices);
        bool is_finite = true;
        for (int i = 0; uniform.type == 'f' && i < uniform.count; i++) {
            is_zero &= uniform.values[i].f == 0;
            is_finite &= isfinite(uniform.values[i].f) != 0;
        }
        if (is_zero || !is_finite) {
            pt_text_add(&inquiry->text, "; uniform `%s` is %s", uniform.name,
                        !is_finite          ? "not finite"
                        : uniform.count > 1 ? "all zeros"
                                            : "zero");
            hints++;
        }
    }
    PtIds arrays = pt_record_list(inquiry->snapshot, inquiry->step->arrays);
    for (int i = 0; hints < 2 * MOST_HINTS && i < arrays.count; i++) {
        if (PT_ARRAY_OF(inquiry->snapshot, arrays.ids[i])->rate == PT_CONSTANT) {
            pt_text_add(&inquiry->text, "; attribute `%s` has no array enabled",
                        pt_attribute_name(inquiry->text.pool, inquiry->snapshot, inquiry->step, i));
            hints++;
        }
    }
}

static const char *blame_positions(Inquiry *inquiry) {
    static const char *const SIDES[] = {
        "to the left", "to the right",          "below",
        "above",       "before the near plane", "beyond the far plane"};
    const PtSurvey *survey = &inquiry->survey;
    bool is_clipped = survey->clipped == survey->primitives;
    if (survey->at_origin == survey->vertices) {
        pt_text_add(&inquiry->text, "every vertex is at the origin");
    } else if (survey->not_finite == survey->vertices) {
        pt_text_add(&inquiry->text, "every gl_Position is NaN or infinite");
    } else if (is_clipped) {
        add_subject(inquiry, survey->clipped, "lies", "lie");
        pt_text_add(&inquiry->text, " outside the view volume");
        for (int i = 0; i < PT_COUNT(SIDES); i++) {
            if (survey->outside >> i & 1) {
                pt_text_add(&inquiry->text, ", %s", SIDES[i]);
            }
        }
        if (!survey->outside && inquiry->pass->draws->state.extra.disabled_clips != 0xFF) {
            pt_text_add(&inquiry->text, ", or beyond a clip plane");
        }
    } else {
        add_subject(inquiry, survey->primitives - survey->clipped, "has no area, or covers",
                    "have no area, or cover");
        pt_text_add(&inquiry->text, " no pixel's centre");
    }
    add_hints(inquiry);
    return is_clipped ? "clipped" : "degenerate";
}

static const char *blame_culling(Inquiry *inquiry) {
    const PtStateRecord *gl = inquiry->gl;
    if (inquiry->pass->draws->state.extra.culls_all) {
        pt_text_add(&inquiry->text, "GL_CULL_FACE is on, and glCullFace is GL_FRONT_AND_BACK");
        return "culled";
    }
    bool is_back = inquiry->pass->draws->state.cull == PT_CULL_BACK;
    add_subject(inquiry, inquiry->survey.culled, "faces", "face");
    pt_text_add(
        &inquiry->text, " %s, and GL_CULL_FACE is on (glCullFace is %s, and glFrontFace is %s)",
        is_back ? "away" : "the eye", pt_choice_name(PT_SETTING_FACE, gl->CULL_FACE_MODE[0].i),
        pt_choice_name(PT_SETTING_WINDING, gl->FRONT_FACE[0].i));
    return "culled";
}

// For a draw that made no fragment.
static const char *blame_primitives(Inquiry *inquiry) {
    const PtSurvey *survey = &inquiry->survey;
    const PtStateRecord *gl = inquiry->gl;
    const PtDrawCall *call = inquiry->pass->draws;
    if (survey->primitives == 0) {
        pt_text_add(&inquiry->text,
                    call->instance_count == 0 ? "it has 0 instances"
                    : call->program.interface.reflected->input_count > 0 && call->index_count > 0
                        ? "its geometry shader emits nothing"
                        : "its count of vertices, %d, is too small for one of %s",
                    call->index_count,
                    pt_choice_name(PT_SETTING_PRIMITIVE, inquiry->step->primitive));
        return "degenerate";
    }
    bool has_viewport = call->viewport.width > 0 && call->viewport.height > 0;
    if (!has_viewport || (survey->scissored > 0 && !gl->SCISSOR_TEST[0].i)) {
        pt_text_add(&inquiry->text, "%sthe viewport is ",
                    has_viewport ? "it lies outside the target: " : "");
        add_box(inquiry, gl->VIEWPORT);
        return has_viewport ? "clipped" : "degenerate";
    }
    if (survey->scissored > 0) {
        add_subject(inquiry, survey->scissored, "lies", "lie");
        pt_text_add(&inquiry->text, " outside the scissor box, ");
        add_box(inquiry, gl->SCISSOR_BOX);
        pt_text_add(&inquiry->text, ", and GL_SCISSOR_TEST is on");
        return "scissor";
    }
    return survey->culled > 0 && survey->box.width == 0 ? blame_culling(inquiry)
                                                        : blame_positions(inquiry);
}

static const char *blame_writes(Inquiry *inquiry) {
    const PtRenderPass *pass = inquiry->pass;
    const PtPipelineState *state = &pass->draws->state;
    bool writes_color = false;
    for (int i = 0; i < pass->color_count; i++) {
        writes_color |= pt_color_mask(state, i) != 0;
    }
    if (!writes_color && (pass->color_count > 0 || !state->depth.writes)) {
        pt_text_add(&inquiry->text, "its fragments pass, but %s",
                    pass->color_count > 0
                        ? "glColorMask lets no channel be written"
                        : "no colour buffer is drawn to, and depth is not written");
        return "masked";
    }
    pt_text_add(&inquiry->text, "its fragments pass, but leave the values that were there already");
    if (state->blend.enabled) {
        pt_text_add(&inquiry->text, "; GL_BLEND is on, with %s and %s",
                    pt_choice_name(PT_SETTING_FACTOR, inquiry->gl->BLEND_SRC_RGB[0].i),
                    pt_choice_name(PT_SETTING_FACTOR, inquiry->gl->BLEND_DST_RGB[0].i));
    }
    return NULL;
}

static const char *blame_fragments(Inquiry *inquiry) {
    const PtStateRecord *gl = inquiry->gl;
    unsigned outcomes = inquiry->survey.outcomes;
    PtText *text = &inquiry->text;
    if (outcomes >> PT_PASSED & 1) {
        return blame_writes(inquiry);
    }
    pt_text_add(text, "every fragment %s", outcomes & (outcomes - 1) ? "that gets so far " : "");
    if (outcomes >> PT_FAILED_DEPTH & 1) {
        pt_text_add(text,
                    "fails the depth test, %s: it is hidden, or the depth buffer was not cleared",
                    pt_choice_name(PT_SETTING_COMPARISON, gl->DEPTH_FUNC[0].i));
        return "depth-test";
    }
    if (outcomes >> PT_FAILED_STENCIL & 1) {
        pt_text_add(text, "fails the stencil test, %s with a reference of %d and a mask of 0x%02X",
                    pt_choice_name(PT_SETTING_COMPARISON, gl->STENCIL_FUNC[0].i),
                    gl->STENCIL_REF[0].i, (unsigned)gl->STENCIL_VALUE_MASK[0].i & 0xFF);
        return "stencil-test";
    }
    if (outcomes >> PT_FAILED_ALPHA & 1) {
        pt_text_add(text, "fails the alpha test, %s %g",
                    pt_choice_name(PT_SETTING_COMPARISON, gl->ALPHA_TEST_FUNC[0].i),
                    gl->ALPHA_TEST_REF[0].f);
    } else {
        pt_text_add(text, "is discarded by %s", inquiry->pass->draws->program.source.name);
    }
    return "discarded";
}

bool pt_find_why_empty(PtPlayer *player, PtPool *pool, const PtStepCheck *checked,
                       PtEmptyDraw *empty) {
    const PtStepRecord *step = checked->step->record;
    PtRenderPass pass = *checked->check.pass;
    Inquiry inquiry = {
        player->snapshot, step,          PT_STATE_OF(player->snapshot, step->state), &pass,
        {.shades = true}, {.pool = pool}};
    *empty = (PtEmptyDraw){pass.name, checked->step->draw, .cause = "discarded"};
    PtSurvey outline = {0};
    if (inquiry.gl->RASTERIZER_DISCARD[0].i) {
        empty->message = "GL_RASTERIZER_DISCARD is on";
        return true;
    }
    pass.region = (PtRect){0, 0, pass.width, pass.height};
    if (!player->cpu->operations->survey(player->cpu, &pass, &outline)) {
        return false;
    }
    pass.region = outline.box.width > 0 ? outline.box : pass.region;
    inquiry.survey.shades = outline.box.width > 0;
    if (!player->cpu->operations->survey(player->cpu, &pass, &inquiry.survey)) {
        return false;
    }
    // The second survey had a narrower region, and only its fragments count.
    outline.outcomes = inquiry.survey.outcomes;
    inquiry.survey = outline;
    empty->cause = outline.outcomes ? blame_fragments(&inquiry) : blame_primitives(&inquiry);
    empty->message = inquiry.text.chars;
    return empty->message != NULL;
}
