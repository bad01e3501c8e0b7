// A sketch's uniforms: those that we fill in, and its own, which become parameters.
#include "common/base/c_locale.h"
#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "lessons/app/sketch/sketch.h"

#include <ctype.h>
#include <string.h>

typedef enum {
    RESOLUTION,
    TIME,
    TIME_DELTA,
    FRAME_RATE,
    FRAME,
    SHADERTOY_MOUSE,
    MOUSE,
    DATE,
    SAMPLE_RATE,
    CHANNEL_RESOLUTION,
    EYE,
    MODEL,
    VIEW,
    PROJECTION,
    MODEL_VIEW,
    VIEW_PROJECTION,
    MODEL_VIEW_PROJECTION,
    ITS_OWN,
} Meaning;

// In small letters, and without underscores, a `u` before them or `matrix` after.
static const char *const SPELLINGS[ITS_OWN] = {
    [RESOLUTION] = " iresolution resolution ",
    [TIME] = " itime iglobaltime ichanneltime time ",
    [TIME_DELTA] = " itimedelta ",
    [FRAME_RATE] = " iframerate ",
    [FRAME] = " iframe ",
    [SHADERTOY_MOUSE] = " imouse ",
    [MOUSE] = " mouse ",
    [DATE] = " idate ",
    [SAMPLE_RATE] = " isamplerate ",
    [CHANNEL_RESOLUTION] = " ichannelresolution ",
    [EYE] = " eye cameraposition viewpos ",
    [MODEL] = " model ",
    [VIEW] = " view ",
    [PROJECTION] = " projection proj ",
    [MODEL_VIEW] = " modelview normal ",
    [VIEW_PROJECTION] = " viewprojection ",
    [MODEL_VIEW_PROJECTION] = " modelviewprojection mvp ",
};

static Meaning meaning_of(const PtLeaf *leaf, bool draws_mesh) {
    char word[48] = " ";
    size_t length = 1;
    for (const char *c = leaf->name + (leaf->name[0] == 'u'); *c && *c != '[' && length < 40; c++) {
        word[length] = (char)tolower((unsigned char)*c);
        length += *c != '_';
    }
    length -= length > 7 && strncmp(word + length - 6, "matrix", 6) == 0 ? 6 : 0;
    memcpy(word + length, " ", 2);
    Meaning meaning = RESOLUTION;
    while (meaning < ITS_OWN && !strstr(SPELLINGS[meaning], word)) {
        meaning++;
    }
    bool fits = (meaning >= MODEL) == (leaf->columns > 1) && (meaning < EYE || draws_mesh);
    return fits ? meaning : ITS_OWN;
}

static const PtLinkedGlsl *glsl_of(const Sketch *sketch) {
    return sketch->shader->internal->program.glsl;
}

// ---- Parameters

// The comment at the end of the line that declares a uniform, or "".
static const char *comment_on(PtPool *pool, const PtLinkedGlsl *glsl, const char *name) {
    size_t length = strcspn(name, ".[");
    for (int stage = 0; stage < PT_STAGE_COUNT; stage++) {
        const char *text = glsl->stages[stage].source.text;
        while (text && (text = strstr(text, "\nuniform "))) {
            text++;
            const char *end = text + strcspn(text, ";\n");
            const char *comment = end + (*end == ';') + strspn(end + (*end == ';'), " \t");
            for (; text < end && strncmp(comment, "//", 2) == 0; text++) {
                if (strchr(" ,", text[0]) && strncmp(text + 1, name, length) == 0 &&
                    strchr(" ,;=[", text[1 + length])) {
                    comment += 2 + strspn(comment + 2, " \t");
                    return pt_format(pool, "%.*s", (int)strcspn(comment, "\n"), comment);
                }
            }
        }
    }
    return "";
}

// "0 to 10", at the start of a comment.
static void read_range(const char *comment, PtParam *param) {
    char *end = NULL;
    double low = pt_strtod(comment, &end);
    bool has_both = end != comment && strncmp(end, " to ", 4) == 0;
    const char *second = has_both ? end + 4 : "";
    double high = pt_strtod(second, &end);
    if (end != second && low < high && fabs(low) < 1e30 && fabs(high) < 1e30) {
        param->min = (float)low;
        param->max = (float)high;
    }
}

static PtParam make_param(PtPool *pool, const PtLinkedGlsl *glsl, const PtLeaf *leaf, int part,
                          const char *comment) {
    static const char *const SWITCH[] = {"off", "on", NULL};
    union {
        uint32_t bits;
        int32_t whole;
        float number;
    } word = {glsl->initial_uniforms[leaf->places[part]]};
    bool is_bool = leaf->scalar == PT_SCALAR_BOOL;
    bool is_whole = leaf->scalar != PT_SCALAR_FLOAT;
    float initial = is_bool                          ? (float)(word.bits != 0)
                    : leaf->scalar == PT_SCALAR_UINT ? (float)word.bits
                    : is_whole                       ? (float)word.whole
                                                     : word.number;
    float reach = is_whole ? 10 : 1;
    PtParam param = {leaf->rows > 1 ? pt_format(pool, "%s.%c", leaf->name, "xyzw"[part])
                                    : leaf->name,
                     .initial = initial,
                     .min = min(2 * initial, 0),
                     .max = is_bool           ? 1
                            : initial > reach ? 2 * initial
                                              : reach,
                     .whole = is_whole,
                     .is_unbounded = !is_bool,
                     .names = is_bool ? SWITCH : NULL,
                     .help = comment};
    read_range(is_bool ? "" : comment, &param);
    return param;
}

bool sketch_make_params(PtPool *pool, Sketch *sketch) {
    const PtLinkedGlsl *glsl = glsl_of(sketch);
    PtParam *params = PT_NEW(pool, PtParam, 4 * glsl->uniforms.count);
    sketch->first_params = PT_NEW(pool, int, glsl->uniforms.count);
    int count = 0;
    for (size_t i = 0; !pt_error(pool) && i < glsl->uniforms.count; i++) {
        const PtLeaf *leaf = &glsl->uniforms.items[i];
        bool has_sliders = leaf->columns == 1 && meaning_of(leaf, sketch->draws_mesh) == ITS_OWN;
        const char *comment = has_sliders ? comment_on(pool, glsl, leaf->name) : NULL;
        sketch->first_params[i] = has_sliders ? count : -1;
        for (int part = 0; comment && part < leaf->rows; part++, count++) {
            params[count] = make_param(pool, glsl, leaf, part, comment);
            params[count].offset = (size_t)count * sizeof(float);
        }
    }
    sketch->lesson.params = params;
    sketch->lesson.param_count = count;
    sketch->lesson.params_size = (size_t)count * sizeof(float);
    return !pt_error(pool);
}

// ---- Values

// A number or a vector is the first column. The date is always the same, so that a frame is too.
// The model matrix is the identity.
static mat4 value_of(Meaning meaning, const SketchInputs *inputs) {
    const PtRun *run = inputs->run;
    const vec4 vectors[EYE] = {[RESOLUTION] = vec4(run->options.width, run->options.height, 1, 0),
                               [TIME] = vec4(run->time_s),
                               [TIME_DELTA] = vec4(PT_STEP_S),
                               [FRAME_RATE] = vec4(PT_FRAMES_PER_SECOND),
                               [FRAME] = vec4(run->frame_number),
                               [SHADERTOY_MOUSE] = inputs->mouse,
                               [MOUSE] = vec4(inputs->pointer.x, inputs->pointer.y, 0, 0),
                               [DATE] = vec4(2000, 0, 1, run->time_s),
                               [SAMPLE_RATE] = vec4(44100),
                               [CHANNEL_RESOLUTION] =
                                   vec4(inputs->picture_size.x, inputs->picture_size.y, 1, 0)};
    if (meaning < EYE) {
        return (mat4){.x = vectors[meaning]};
    }
    PtCamera camera = pt_run_camera(run);
    mat4 matrix = meaning == VIEW || meaning >= MODEL_VIEW ? camera.view : pt_identity();
    matrix = meaning == PROJECTION || meaning >= VIEW_PROJECTION
                 ? pt_compose(camera.projection, matrix)
                 : matrix;
    return meaning == EYE ? (mat4){.x = vec4(camera.eye, 1)} : matrix;
}

static bool is_initialized(const PtLinkedGlsl *glsl, const PtLeaf *leaf) {
    bool any = false;
    for (int i = 0; i < leaf->rows * leaf->columns; i++) {
        any |= glsl->initial_uniforms[leaf->places[i]] != 0;
    }
    return any;
}

// A matrix of the sketch's own is the identity, unless its GLSL says otherwise.
void sketch_set_uniforms(const Sketch *sketch, const SketchInputs *inputs) {
    const PtLinkedGlsl *glsl = glsl_of(sketch);
    for (size_t i = 0; i < glsl->uniforms.count; i++) {
        const PtLeaf *leaf = &glsl->uniforms.items[i];
        Meaning meaning = meaning_of(leaf, sketch->draws_mesh);
        if (sketch->first_params[i] >= 0) {
            pt_shader_set_leaf(sketch->shader, leaf,
                               (const float *)inputs->run->params + sketch->first_params[i]);
        } else if (meaning != ITS_OWN || !is_initialized(glsl, leaf)) {
            mat4 value = meaning == ITS_OWN ? pt_identity() : value_of(meaning, inputs);
            float columns[4][4];
            float numbers[16];
            memcpy(columns, &value, sizeof columns);
            for (int k = 0; k < leaf->rows * leaf->columns; k++) {
                numbers[k] = columns[k / leaf->rows][k % leaf->rows];
            }
            pt_shader_set_leaf(sketch->shader, leaf, numbers);
        }
    }
}
