// Asks the driver for the state that common/snapshot/settings.h lists.
#include "gpu_gl/hook/hook.h"

#include <string.h>

typedef struct {
    const char *text;
    GLenum name;
    PtSettingType type;
    int count, otherwise;
} Query;

#define QUERY(name, type, count, otherwise)                                                        \
    {"GL_" #name, GL_##name, PT_SETTING_##type, count, otherwise},
static const Query STATE[] = {PT_QUERIED_STATE(QUERY)};
static const Query SAMPLER[] = {PT_SAMPLER_STATE(QUERY)};
static const Query TEXTURE[] = {PT_TEXTURE_STATE(QUERY)};

#define ENUMERANT(name) GL_##name,
#define CHOICES(type)                                                                              \
    [PT_SETTING_##type] = (const GLenum[]){PT_CHOICES_OF_##type(ENUMERANT) GL_INVALID_INDEX},
static const GLenum *const ENUMERANTS[PT_SETTING_TYPE_COUNT] = {PT_ENUMERATIONS(CHOICES)};

int pt_hook_choice(PtSettingType type, GLenum value) {
    for (int i = 0; ENUMERANTS[type][i] != GL_INVALID_INDEX; i++) {
        if (ENUMERANTS[type][i] == value) {
            return i;
        }
    }
    return -1;
}

// Whose state it is: a sampler object's, a bound texture's, or with neither the context's.
typedef struct {
    GLuint sampler;
    GLenum target;
} Owner;

static void ask(Owner owner, const Query *query, PtValue32 *values) {
    if (owner.sampler && query->type == PT_SETTING_NUMBER) {
        glGetSamplerParameterfv(owner.sampler, query->name, &values->f);
    } else if (owner.sampler) {
        glGetSamplerParameteriv(owner.sampler, query->name, &values->i);
    } else if (owner.target && query->type == PT_SETTING_NUMBER) {
        glGetTexParameterfv(owner.target, query->name, &values->f);
    } else if (owner.target) {
        glGetTexParameteriv(owner.target, query->name, &values->i);
    } else if (query->type == PT_SETTING_NUMBER) {
        glGetFloatv(query->name, &values->f);
    } else {
        glGetIntegerv(query->name, &values->i);
    }
}

// Returns where the next setting goes. A query that fails writes nothing.
static PtValue32 *ask_all(PtWork *work, Owner owner, const Query *queries, int count,
                          PtValue32 *values) {
    for (const Query *query = queries; query < queries + count; values += query++->count) {
        bool is_choice = query->type > PT_SETTING_NUMBER;
        for (int i = 0; i < query->count; i++) {
            values[i] =
                query->type == PT_SETTING_NUMBER
                    ? (PtValue32){.f = (float)query->otherwise}
                    : (PtValue32){is_choice ? (int32_t)ENUMERANTS[query->type][query->otherwise]
                                            : query->otherwise};
        }
        ask(owner, query, values);
        for (int i = 0; i < query->count; i++) {
            int choice = is_choice ? pt_hook_choice(query->type, (GLenum)values[i].i) : 0;
            if (choice < 0) {
                pt_hook_refuse(work, PT_HOOK_FORMAT(pt_hook_scratch(), "a %s of 0x%04X",
                                                    query->text, values[i].i));
            }
            values[i].i = is_choice                        ? choice * (choice > 0)
                          : query->type == PT_SETTING_FLAG ? values[i].i != 0
                                                           : values[i].i;
        }
    }
    return values;
}

static void query_buffer(PtWork *work, GLuint buffer) {
    static const GLenum SHARED[] = {GL_BLEND_SRC_RGB,      GL_BLEND_DST_RGB,
                                    GL_BLEND_SRC_ALPHA,    GL_BLEND_DST_ALPHA,
                                    GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA};
    GLboolean mask[4] = {0};
    glGetBooleanv(GL_COLOR_WRITEMASK, mask);
    glGetBooleani_v(GL_COLOR_WRITEMASK, buffer, mask);
    for (int i = 0; i < 4; i++) {
        work->state.COLOR_WRITEMASK[4 * buffer + i].i = mask[i];
    }
    pt_hook_failed();
    bool blends = glIsEnabledi(GL_BLEND, buffer);
    blends = pt_hook_failed() ? glIsEnabled(GL_BLEND) : blends;
    work->state.BLEND[buffer].i = blends;
    for (int i = 0; blends && buffer > 0 && i < PT_COUNT(SHARED); i++) {
        GLint own = pt_hook_integer(SHARED[i]);
        glGetIntegeri_v(SHARED[i], buffer, &own);
        if (own != pt_hook_integer(SHARED[i]) && work->step.kind == PT_DRAW_STEP) {
            pt_hook_refuse(work, "a blend function for each target");
        }
    }
}

void pt_hook_query_state(PtWork *work) {
    PtStateRecord *state = &work->state;
    ask_all(work, (Owner){0}, STATE, PT_COUNT(STATE), (PtValue32 *)state);
    for (int i = 0; i < work->view_count && work->views[i].record.output >= 0; i++) {
        query_buffer(work, (GLuint)work->views[i].record.output);
    }
    for (GLenum i = 0; i < PT_COUNT(state->CLIP_DISTANCE); i++) {
        GLdouble plane[4] = {0};
        state->CLIP_DISTANCE[i].i = glIsEnabled(GL_CLIP_DISTANCE0 + i);
        if (state->CLIP_DISTANCE[i].i && pt_hook_context->is_compatible) {
            glGetClipPlane(GL_CLIP_PLANE0 + i, plane);
        }
        for (GLenum k = 0; k < 4; k++) {
            state->CLIP_PLANE[4 * i + k].f = (float)plane[k];
        }
    }
    int samples = work->view_count > 0 ? work->views[0].surface->record.samples : 1;
    for (int i = 0; samples > 1 && i < samples; i++) {
        glGetMultisamplefv(GL_SAMPLE_POSITION, (GLuint)i, &state->SAMPLE_POSITION[2 * i].f);
    }
    glGetIntegeri_v(GL_SAMPLE_MASK_VALUE, 0, &state->SAMPLE_MASK_VALUE[0].i);
    PtValue32 *masks[] = {state->SAMPLE_MASK_VALUE, state->STENCIL_VALUE_MASK,
                          state->STENCIL_WRITEMASK, state->STENCIL_BACK_VALUE_MASK,
                          state->STENCIL_BACK_WRITEMASK};
    for (int i = 0; i < PT_COUNT(masks); i++) {
        masks[i]->i &= 0xFF;
    }
}

void pt_hook_query_sampling(PtWork *work, GLenum target, GLuint sampler,
                            PtSamplingRecord *sampling) {
    PtValue32 *rest =
        ask_all(work, (Owner){sampler, target}, SAMPLER, PT_COUNT(SAMPLER), (PtValue32 *)sampling);
    ask_all(work, (Owner){.target = target}, TEXTURE, PT_COUNT(TEXTURE), rest);
}

enum { POINTS = 1, LINES = 2, POLYGONS = 4, ANY = 7, SAMPLES = 8 };

static unsigned what_is_drawn(const PtWork *work, GLenum primitive) {
    if (work->program->record.stages[1]) {
        glGetProgramiv(work->program->name, GL_GEOMETRY_OUTPUT_TYPE, (GLint *)&primitive);
    }
    int mode = work->state.POLYGON_MODE[0].i;
    bool is_line = primitive <= GL_LINE_STRIP || primitive == GL_LINES_ADJACENCY ||
                   primitive == GL_LINE_STRIP_ADJACENCY;
    unsigned kind = primitive == GL_POINTS           ? POINTS
                    : is_line || mode == PT_OUTLINES ? LINES
                    : mode == PT_CORNERS             ? POINTS
                                                     : POLYGONS;
    bool has_samples = work->view_count > 0 && work->views[0].surface->record.samples > 1 &&
                       work->state.MULTISAMPLE[0].i;
    return kind | (has_samples ? SAMPLES : 0);
}

void pt_hook_check_features(PtWork *work, GLenum primitive) {
#define SWITCH(name, affects)                                                                      \
    { #name, name, affects }
    static const struct {
        const char *text;
        GLenum name;
        unsigned affects;
    } SWITCHES[] = {SWITCH(GL_POINT_SMOOTH, POINTS),
                    SWITCH(GL_LINE_SMOOTH, LINES),
                    SWITCH(GL_LINE_STIPPLE, LINES),
                    SWITCH(GL_POLYGON_SMOOTH, POLYGONS),
                    SWITCH(GL_POLYGON_STIPPLE, POLYGONS),
                    SWITCH(GL_SAMPLE_COVERAGE, SAMPLES),
                    SWITCH(GL_SAMPLE_ALPHA_TO_ONE, SAMPLES),
                    SWITCH(GL_SAMPLE_SHADING, SAMPLES),
                    SWITCH(GL_COLOR_LOGIC_OP, ANY),
                    SWITCH(GL_DEPTH_BOUNDS_TEST_EXT, ANY),
                    SWITCH(GL_STENCIL_TEST_TWO_SIDE_EXT, ANY),
                    SWITCH(GL_CONSERVATIVE_RASTERIZATION_NV, ANY)};
    unsigned drawn = what_is_drawn(work, primitive);
    for (int i = 0; i < PT_COUNT(SWITCHES); i++) {
        pt_hook_refuse(work, SWITCHES[i].affects & drawn && glIsEnabled(SWITCHES[i].name)
                                 ? SWITCHES[i].text
                                 : NULL);
    }
    GLint replaces = 0;
    if (drawn & POINTS && pt_hook_context->is_compatible && glIsEnabled(GL_POINT_SPRITE)) {
        glGetTexEnviv(GL_POINT_SPRITE, GL_COORD_REPLACE, &replaces);
    }
    const PtStateRecord *state = &work->state;
    const char *source = work->program->source.chars;
    for (int i = 0; i < PT_COUNT(state->CLIP_PLANE); i++) {
        pt_hook_refuse(work, state->CLIP_PLANE[i].f != 0 && !strstr(source, "gl_ClipVertex") &&
                                     !strstr(source, "gl_ClipDistance")
                                 ? "glClipPlane() with no gl_ClipVertex, which is undefined"
                                 : NULL);
    }
    bool is_quad = primitive >= GL_QUADS && primitive <= GL_POLYGON;
    bool is_depth_split =
        work->view_count > 1 && work->views[work->view_count - 2].record.output < 0;
    pt_hook_refuse(
        work,
        replaces && strstr(source, "gl_TexCoord") ? "GL_COORD_REPLACE"
        : pt_hook_integer(GL_CLIP_ORIGIN) == GL_UPPER_LEFT ||
                pt_hook_integer(GL_CLIP_DEPTH_MODE) == GL_ZERO_TO_ONE
            ? "glClipControl()"
        : pt_hook_integer(GL_TRANSFORM_FEEDBACK_ACTIVE) &&
                !pt_hook_integer(GL_TRANSFORM_FEEDBACK_PAUSED)
            ? "transform feedback"
        : pt_hook_context->is_compatible && pt_hook_integer(GL_RENDER_MODE) != GL_RENDER
            ? "glRenderMode()"
        : pt_hook_integer(GL_CLAMP_FRAGMENT_COLOR) == GL_TRUE  ? "GL_CLAMP_FRAGMENT_COLOR"
        : state->POLYGON_MODE[0].i != state->POLYGON_MODE[1].i ? "a polygon mode for each face"
        : is_quad && state->POLYGON_MODE[0].i != PT_FILL ? "the outlines of quads and polygons"
        : is_depth_split                                 ? "depth and stencil in separate buffers"
                                                         : NULL);
}
