// What differs between two steps, in words. A variable that only one of them has is passed over:
// the other's driver has optimized it away, or else a shader has changed, which is said.
#include "common/snapshot/difference.h"

#include "common/base/c_locale.h"
#include "common/base/printable.h"
#include "common/base/text.h"
#include "common/maths/glsl.h"

#include <stdarg.h>
#include <string.h>

enum { OLD, NEW };

typedef struct {
    PtPool *pool;
    const PtComparedStep *sides[2];
    PtSnapshot *snapshots[2];
    const PtStepRecord *steps[2];
    PtDifference *difference;
} Pair;

void pt_add_change(PtPool *pool, PtDifference *difference, const char *format, ...) {
    char words[1000];
    va_list arguments;
    va_start(arguments, format);
    pt_vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    const char *change =
        difference->change_count < PT_MOST_CHANGES ? pt_printable(pool, words) : NULL;
    if (change) {
        difference->changes[difference->change_count++] = change;
    }
}

// The shortest text that tells a float from its neighbours.
static void add_number(PtText *text, float value) {
    char digits[32];
    int precision = 6;
    do {
        pt_snprintf(digits, sizeof digits, "%.*g", precision++, value);
    } while (precision <= 9 && (float)pt_strtod(digits, NULL) != value);
    pt_text_add(text, "%s", digits);
}

static const char *values_text(PtPool *pool, PtSettingType type, const PtValue32 *values,
                               int count) {
    PtText text = {.pool = pool};
    for (int i = 0; i < count; i++) {
        pt_text_add(&text, "%s", i > 0 ? ", " : count > 1 ? "(" : "");
        if (type == PT_SETTING_NUMBER) {
            add_number(&text, values[i].f);
        } else if (type == PT_SETTING_INTEGER) {
            pt_text_add(&text, "%d", values[i].i);
        } else {
            pt_text_add(
                &text, "%s",
                pt_choice_name(type, type == PT_SETTING_FLAG ? values[i].i != 0 : values[i].i));
        }
    }
    pt_text_add(&text, "%s", count > 1 ? ")" : "");
    return text.chars ? text.chars : "";
}

// `subject` is a format for `name`.
static void compare_values(const Pair *pair, const char *subject, const char *name,
                           PtSettingType type, const void *old, const void *new, int count) {
    if (memcmp(old, new, (size_t)count * sizeof(PtValue32)) != 0) {
        char words[400];
        pt_snprintf(words, sizeof words, subject, name);
        pt_add_change(pair->pool, pair->difference, "%s was %s, and is %s", words,
                      values_text(pair->pool, type, old, count),
                      values_text(pair->pool, type, new, count));
    }
}

// ---- State

#define ZERO_UNLESS(condition, first, next)                                                        \
    memset(&state.first, 0,                                                                        \
           (condition) ? 0 : offsetof(PtStateRecord, next) - offsetof(PtStateRecord, first))

PtStateRecord pt_state_in_effect(PtSnapshot *snapshot, const PtStepRecord *step) {
    PtStateRecord state = *PT_STATE_OF(snapshot, step->state);
    bool blends = false;
    for (int i = 0; i < PT_COUNT(state.BLEND); i++) {
        blends |= state.BLEND[i].i;
    }
    PtValue32 *masks[] = {state.STENCIL_VALUE_MASK, state.STENCIL_WRITEMASK,
                          state.STENCIL_BACK_VALUE_MASK, state.STENCIL_BACK_WRITEMASK};
    for (int i = 0; i < PT_COUNT(masks); i++) {
        masks[i]->i &= 0xFF;
    }
    bool is_draw = step->kind == PT_DRAW_STEP;
    ZERO_UNLESS(is_draw, VIEWPORT, SCISSOR_TEST);
    ZERO_UNLESS(state.SCISSOR_TEST[0].i, SCISSOR_BOX, RASTERIZER_DISCARD);
    ZERO_UNLESS(is_draw, PROVOKING_VERTEX, DEPTH_WRITEMASK);
    ZERO_UNLESS(state.CULL_FACE[0].i, CULL_FACE_MODE, FRONT_FACE);
    ZERO_UNLESS(state.DEPTH_TEST[0].i, DEPTH_FUNC, DEPTH_WRITEMASK);
    ZERO_UNLESS(state.STENCIL_TEST[0].i || !is_draw, STENCIL_FUNC, BLEND_SRC_RGB);
    ZERO_UNLESS(is_draw && blends, BLEND_SRC_RGB, FRAMEBUFFER_SRGB);
    ZERO_UNLESS(is_draw, BLEND, COLOR_WRITEMASK);
    ZERO_UNLESS(state.ALPHA_TEST[0].i, ALPHA_TEST_FUNC, SHADE_MODEL);
    ZERO_UNLESS(false, SAMPLE_POSITION, SAMPLE_MASK_VALUE);
    state.SAMPLE_MASK_VALUE[0].i &= state.SAMPLE_MASK[0].i ? 0xFF : 0;
    return state;
}

// A setting for each draw buffer or plane is told by the first of them that differs.
static void compare_settings(const Pair *pair, const char *subject, const PtSetting *setting,
                             const PtValue32 *old, const PtValue32 *new) {
    for (; setting->name; old += setting->count, new += setting->count, setting++) {
        int count = setting->count <= 4 ? setting->count : setting->count / 8, at = 0;
        while (at + count < setting->count &&
               memcmp(old + at, new + at, (size_t)count * sizeof *old) == 0) {
            at += count;
        }
        char name[300];
        pt_snprintf(name, sizeof name, at > 0 ? "%s%s[%d]" : "%s%s", subject, setting->name,
                    at / count);
        compare_values(pair, "%s", name, setting->type, old + at, new + at, count);
    }
}

// ---- Programs

static int line_length(const char *line) {
    return (int)min((int)strcspn(line, "\r\n"), 200);
}

static void compare_sources(const Pair *pair, const char *path, const char *old, const char *new) {
    for (int number = 1; *old || *new; number++) {
        size_t length = strcspn(old, "\r\n");
        if (length != strcspn(new, "\r\n") || memcmp(old, new, length) != 0) {
            old += strspn(old, " \t");
            new += strspn(new, " \t");
            pt_add_change(pair->pool, pair->difference, "%s:%d was `%.*s`, and is `%.*s`", path,
                          number, line_length(old), old, line_length(new), new);
            return;
        }
        old = strchr(old, '\n') ? strchr(old, '\n') + 1 : "";
        new = strchr(new, '\n') ? strchr(new, '\n') + 1 : "";
    }
}

static void compare_programs(const Pair *pair) {
    const PtProgramRecord *old = PT_PROGRAM_OF(pair->snapshots[OLD], pair->steps[OLD]->program);
    const PtProgramRecord *new = PT_PROGRAM_OF(pair->snapshots[NEW], pair->steps[NEW]->program);
    for (PtShaderStage stage = 0; stage < PT_STAGE_COUNT; stage++) {
        PtIds a = pt_record_list(pair->snapshots[OLD], old->stages[stage]);
        PtIds b = pt_record_list(pair->snapshots[NEW], new->stages[stage]);
        for (int i = 0; old->stages[stage] != new->stages[stage] && (i < a.count || i < b.count);
             i++) {
            compare_sources(pair, pt_shader_path(pair->pool, pair->snapshots[NEW], new, stage, i),
                            pt_record_text(pair->snapshots[OLD], pt_id_at(a, i)),
                            pt_record_text(pair->snapshots[NEW], pt_id_at(b, i)));
        }
    }
}

// The search for each goes on from the last one found, and starts over once.
static void compare_uniforms(const Pair *pair) {
    const PtUniformCursor start = {pair->snapshots[OLD], .list = pair->steps[OLD]->uniforms};
    PtUniformCursor old = start, new = {pair->snapshots[NEW], .list = pair->steps[NEW]->uniforms};
    while (pair->difference->change_count < PT_MOST_CHANGES && pt_next_uniform(&new)) {
        bool is_found = false;
        for (int laps = 0; !is_found && laps < 2;) {
            bool has_more = pt_next_uniform(&old);
            is_found = has_more && strcmp(old.name, new.name) == 0;
            old = has_more ? old : start;
            laps += !has_more;
        }
        if (is_found && old.count == new.count) {
            compare_values(pair, "uniform `%s`", new.name,
                           new.type == 'f' ? PT_SETTING_NUMBER : PT_SETTING_INTEGER, old.values,
                           new.values, new.count);
        }
    }
}

// ---- Textures

static const char *shape_of(PtPool *pool, PtSnapshot *snapshot, PtId id) {
    const PtSurfaceRecord *surface = PT_SURFACE_OF(snapshot, id);
    PtText text = {.pool = pool};
    pt_text_add(&text, id ? "%dx%d %s" : "missing or incomplete", surface->width, surface->height,
                pt_record_label(snapshot, surface->format));
    if (surface->samples > 1) {
        pt_text_add(&text, " of %d samples", surface->samples);
    }
    return text.chars ? text.chars : "";
}

static bool compare_shapes(const Pair *pair, const char *subject, PtId old, PtId new) {
    const char *a = shape_of(pair->pool, pair->snapshots[OLD], old),
               *b = shape_of(pair->pool, pair->snapshots[NEW], new);
    if (strcmp(a, b) != 0) {
        pt_add_change(pair->pool, pair->difference, "%s was %s, and is %s", subject, a, b);
    }
    return strcmp(a, b) == 0;
}

static void compare_texels(const Pair *pair, const char *subject,
                           const PtUnitRecord *const units[2]) {
    const PtSurfaceRecord *surface = PT_SURFACE_OF(pair->snapshots[NEW], units[NEW]->surface);
    PtImage *images[2];
    for (int side = OLD; side <= NEW; side++) {
        images[side] = pt_read_contents(
            pair->pool, pair->snapshots[side], &(PtViewRecord){.surface = units[side]->surface},
            units[side]->contents, (PtRect){0, 0, surface->width, surface->height}, 1);
    }
    int count = 0, first = 0;
    for (int i = surface->width * surface->height - 1; images[OLD] && images[NEW] && i >= 0; i--) {
        if (memcmp((const void *)pt_image_at(images[OLD], i, 0),
                   (const void *)pt_image_at(images[NEW], i, 0),
                   (size_t)images[NEW]->channels * sizeof(float)) != 0) {
            first = i;
            count++;
        }
    }
    pt_add_change(pair->pool, pair->difference,
                  count ? "%s has other texels: %d, such as %d,%d"
                        : "%s has other texels, in a later level or layer",
                  subject, count, first % surface->width, first / surface->width);
    pt_free(images[OLD]);
    pt_free(images[NEW]);
}

static void compare_units(const Pair *pair) {
    PtIds old = pt_record_list(pair->snapshots[OLD], pair->steps[OLD]->units);
    PtIds new = pt_record_list(pair->snapshots[NEW], pair->steps[NEW]->units);
    const char *names =
        pt_record_text(pair->snapshots[OLD],
                       PT_PROGRAM_OF(pair->snapshots[OLD], pair->steps[OLD]->program)->samplers);
    for (int i = 0; i < new.count; i++) {
        const char *name = pt_sampler_name(pair->pool, pair->snapshots[NEW], pair->steps[NEW], i);
        int k = pt_line_number(names, name, 0);
        if (k < 0 || k >= old.count) {
            continue;
        }
        const PtUnitRecord *const units[] = {PT_UNIT_OF(pair->snapshots[OLD], old.ids[k]),
                                             PT_UNIT_OF(pair->snapshots[NEW], new.ids[i])};
        char subject[256];
        pt_snprintf(subject, sizeof subject, "the texture of sampler `%.200s`", name);
        if (!compare_shapes(pair, subject, units[OLD]->surface, units[NEW]->surface) ||
            !units[NEW]->surface) {
            continue;
        }
        if (pair->sides[OLD]->texels[k] != pair->sides[NEW]->texels[i]) {
            compare_texels(pair, subject, units);
        }
        pt_snprintf(subject, sizeof subject, "for sampler `%.200s`, ", name);
        compare_settings(pair, subject, pt_sampling_settings,
                         (const PtValue32 *)&units[OLD]->sampling,
                         (const PtValue32 *)&units[NEW]->sampling);
    }
}

// ---- Vertices

static void fetch(const Pair *pair, int side, PtId id, int number, float values[4]) {
    const PtArrayRecord *array = PT_ARRAY_OF(pair->snapshots[side], id);
    PtVertexFormat format = {(PtComponent)array->type, array->count, array->is_normalized,
                             array->is_bgra};
    PtBytes bytes = pt_record_bytes(pair->snapshots[side], array->values);
    size_t size = (size_t)pt_vertex_format_bytes(format);
    if (bytes.size >= size) {
        pt_attribute_decode(format, false,
                            (const char *)bytes.start + (size_t)number * size % bytes.size, values);
    }
}

static void compare_array(const Pair *pair, const char *name, PtId old, PtId new) {
    const PtArrayRecord *array = PT_ARRAY_OF(pair->snapshots[NEW], new);
    bool is_per_instance = array->rate == PT_PER_INSTANCE;
    int count = is_per_instance
                    ? min(pair->steps[OLD]->instance_count, pair->steps[NEW]->instance_count)
                    : min(pair->steps[OLD]->vertex_count, pair->steps[NEW]->vertex_count);
    for (int i = 0, before = pair->difference->change_count;
         i < count && pair->difference->change_count == before && before < PT_MOST_CHANGES; i++) {
        float a[4] = {0}, b[4] = {0};
        fetch(pair, OLD, old, i, a);
        fetch(pair, NEW, new, i, b);
        if (memcmp((const void *)a, (const void *)b, sizeof a) != 0) {
            char subject[300];
            pt_snprintf(subject, sizeof subject, "attribute `%.200s` of %s %d", name,
                        is_per_instance ? "instance" : "vertex",
                        is_per_instance ? i : pair->steps[NEW]->first_vertex + i);
            compare_values(pair, "%s", subject, PT_SETTING_NUMBER, a, b,
                           max(array->count, PT_ARRAY_OF(pair->snapshots[OLD], old)->count));
        }
    }
}

static void compare_vertices(const Pair *pair) {
    const PtStepRecord *a = pair->steps[OLD], *b = pair->steps[NEW];
    compare_values(pair, "%s", "the primitive", PT_SETTING_PRIMITIVE, &a->primitive, &b->primitive,
                   1);
    compare_values(pair, "%s", "the count of instances", PT_SETTING_INTEGER, &a->instance_count,
                   &b->instance_count, 1);
    compare_values(pair, "%s", "the count of vertices", PT_SETTING_INTEGER, &a->vertex_count,
                   &b->vertex_count, 1);
    compare_values(pair, "%s", "the first vertex", PT_SETTING_INTEGER, &a->first_vertex,
                   &b->first_vertex, 1);
    if (a->indices != b->indices) {
        pt_add_change(pair->pool, pair->difference,
                      "the indices differ: there were %zu, and there are %zu",
                      pt_record_bytes(pair->snapshots[OLD], a->indices).size / 4,
                      pt_record_bytes(pair->snapshots[NEW], b->indices).size / 4);
    }
    PtIds old = pt_record_list(pair->snapshots[OLD], a->arrays),
          new = pt_record_list(pair->snapshots[NEW], b->arrays);
    const char *names = pt_record_text(pair->snapshots[OLD],
                                       PT_PROGRAM_OF(pair->snapshots[OLD], a->program)->attributes);
    const char *last = "";
    for (int i = 0, column = 0; i < new.count; i++) {
        const char *name = pt_attribute_name(pair->pool, pair->snapshots[NEW], b, i);
        column = strcmp(name, last) == 0 ? column + 1 : 0;
        last = name;
        int k = pt_line_number(names, name, column);
        if (k >= 0 && k < old.count && old.ids[k] != new.ids[i]) {
            compare_array(pair, name, old.ids[k], new.ids[i]);
        }
    }
}

void pt_list_changes(PtPool *pool, const PtComparedStep *old, const PtComparedStep *new,
                     PtDifference *difference) {
    const PtStepRecord *a = old->step->record, *b = new->step->record;
    Pair pair = {pool, {old, new}, {old->snapshot, new->snapshot}, {a, b}, difference};
    if (b->kind == PT_DRAW_STEP) {
        compare_programs(&pair);
        compare_uniforms(&pair);
        compare_units(&pair);
        compare_vertices(&pair);
    }
    const PtViewRecord *target = pt_first_view(new->snapshot, b);
    bool is_integer =
        target->surface &&
        pt_format_info(
            pt_surface_format(new->snapshot, PT_SURFACE_OF(new->snapshot, target->surface)))
            ->is_integer;
    compare_values(&pair, "%s",
                   target->output < 0 ? "the clear depth and stencil" : "the clear colour",
                   is_integer ? PT_SETTING_INTEGER : PT_SETTING_NUMBER, a->value, b->value,
                   target->output < 0 ? 2 : 4);
    compare_values(&pair, "%s", "the rectangle to copy from", PT_SETTING_INTEGER, a->from, b->from,
                   4);
    compare_values(&pair, "%s", "the rectangle to copy to", PT_SETTING_INTEGER, a->to, b->to, 4);
    compare_values(&pair, "%s", "linear filtering", PT_SETTING_FLAG, &a->is_linear, &b->is_linear,
                   1);
    PtStateRecord states[] = {pt_state_in_effect(old->snapshot, a),
                              pt_state_in_effect(new->snapshot, b)};
    compare_settings(&pair, "", pt_state_settings, (const PtValue32 *)&states[OLD],
                     (const PtValue32 *)&states[NEW]);
    compare_shapes(&pair, "the target", pt_first_view(old->snapshot, a)->surface, target->surface);
    PtValue32 counts[] = {{pt_record_list(old->snapshot, a->targets).count},
                          {pt_record_list(new->snapshot, b->targets).count}};
    compare_values(&pair, "%s", "the count of targets", PT_SETTING_INTEGER, &counts[OLD],
                   &counts[NEW], 1);
}
