// A snapshot may come from anyone, so every number that a step holds is checked before it is used.
// Texels and indices are checked as they are read.
#include "common/snapshot/snapshot.h"
#include "common/verify/measures.h"

#include "common/maths/glsl.h"

enum { FARTHEST = 1 << 25 };

static bool is_within(int32_t value, int low, int high) {
    return value >= low && value <= high;
}

static bool are_settings_valid(const PtSetting *setting, const PtValue32 *values) {
    bool ok = true;
    for (; setting->name; setting++) {
        for (int i = 0; i < setting->count; i++, values++) {
            ok &= setting->type == PT_SETTING_INTEGER || setting->type == PT_SETTING_NUMBER ||
                  pt_choice_name(setting->type, values->i);
        }
    }
    return ok;
}

static bool is_surface_valid(PtSnapshot *snapshot, const PtSurfaceRecord *surface) {
    int widest = surface->kind == PT_TEXTURE_BUFFER ? PT_MAX_BUFFER_TEXELS : PT_MAX_TEXTURE_SIZE;
    return pt_surface_format(snapshot, surface) < PT_FORMAT_COUNT &&
           is_within(surface->kind, 0, PT_TEXTURE_BUFFER) && is_within(surface->width, 1, widest) &&
           is_within(surface->height, 1, PT_MAX_TEXTURE_SIZE) &&
           is_within(surface->layers, 0, PT_MAX_LAYERS) &&
           is_within(surface->levels, 1, PT_MAX_LEVELS) &&
           is_within(surface->samples, 1, PT_MAX_SAMPLES) &&
           (int64_t)surface->width * surface->height * max(surface->layers, 1) * surface->samples <=
               PT_MAX_TEXELS;
}

static bool is_view_valid(PtSnapshot *snapshot, const PtViewRecord *view) {
    const PtSurfaceRecord *surface = PT_SURFACE_OF(snapshot, view->surface);
    return is_surface_valid(snapshot, surface) && is_within(view->level, 0, surface->levels - 1) &&
           is_within(
               view->layer, PT_EVERY_LAYER,
               pt_level_size(surface->layers, surface->kind == PT_TEXTURE_3D ? view->level : 0) -
                   1) &&
           is_within(view->output, -1, PT_MAX_COLOR_TARGETS - 1);
}

// Colours come in the order of their draw buffers, and then depth. Only a step that is not run can
// have depth and stencil apart.
static bool are_targets_valid(PtSnapshot *snapshot, const PtStepRecord *step) {
    PtIds targets = pt_record_list(snapshot, step->targets);
    bool is_run = step->kind <= PT_BLIT_STEP;
    int last_place = -1, samples = 0;
    for (int i = 0; i < targets.count; i++) {
        const PtViewRecord *view = PT_VIEW_OF(snapshot, targets.ids[i]);
        const PtSurfaceRecord *surface = PT_SURFACE_OF(snapshot, view->surface);
        if (!is_view_valid(snapshot, view)) {
            return false;
        }
        int place = view->output < 0 ? PT_MAX_COLOR_TARGETS : view->output;
        bool fits = step->width > 0 && step->width <= pt_level_size(surface->width, view->level) &&
                    step->height > 0 &&
                    step->height <= pt_level_size(surface->height, view->level) &&
                    surface->kind != PT_TEXTURE_BUFFER;
        bool has_depth = pt_format_info(pt_surface_format(snapshot, surface))->has_depth;
        if (((is_run || step->kind == PT_UNSUPPORTED_STEP) && !fits) ||
            (is_run && (place <= last_place || has_depth != (view->output < 0) ||
                        (samples && samples != surface->samples)))) {
            return false;
        }
        last_place = place;
        samples = surface->samples;
    }
    bool has_one = step->kind >= PT_CLEAR_STEP && step->kind <= PT_UPLOAD_STEP;
    return has_one ? targets.count == 1 : targets.count <= PT_MAX_ATTACHMENTS + 1;
}

static bool is_unit_valid(PtSnapshot *snapshot, const PtUnitRecord *unit) {
    const PtSurfaceRecord *surface = PT_SURFACE_OF(snapshot, unit->surface);
    int base = unit->sampling.TEXTURE_BASE_LEVEL[0].i;
    return are_settings_valid(pt_sampling_settings, (const PtValue32 *)&unit->sampling) &&
           (!unit->surface ||
            (is_surface_valid(snapshot, surface) && base >= 0 &&
             is_within(unit->sampling.TEXTURE_MAX_LEVEL[0].i, base, surface->levels - 1)));
}

static bool is_array_valid(PtSnapshot *snapshot, const PtStepRecord *step,
                           const PtArrayRecord *array) {
    if (!is_within(array->type, 0, PT_UINT_2_10_10_10) || !is_within(array->count, 1, 4) ||
        !is_within(array->rate, 0, PT_CONSTANT) || (array->is_bgra && array->count != 4)) {
        return false;
    }
    const int counts[] = {step->vertex_count, step->instance_count, 1};
    PtVertexFormat format = {(PtComponent)array->type, .count = array->count};
    return pt_record_bytes(snapshot, array->values).size ==
           (size_t)counts[array->rate] * (size_t)pt_vertex_format_bytes(format);
}

static bool is_draw_valid(PtSnapshot *snapshot, const PtStepRecord *step) {
    PtIds units = pt_record_list(snapshot, step->units);
    PtIds arrays = pt_record_list(snapshot, step->arrays);
    const PtProgramRecord *program = PT_PROGRAM_OF(snapshot, step->program);
    bool ok = units.count <= PT_MAX_TEXTURES && arrays.count <= PT_MAX_ATTRIBUTES &&
              program->stages[PT_VERTEX_STAGE] && program->stages[PT_FRAGMENT_STAGE] &&
              is_within(step->primitive, 0, PT_POLYGON) &&
              is_within(step->vertex_count, 0, PT_MAX_VERTICES) &&
              is_within(step->instance_count, 0, PT_MAX_VERTICES) &&
              is_within(step->first_vertex, 0, INT32_MAX - PT_MAX_VERTICES) &&
              pt_record_bytes(snapshot, step->indices).size / 4 <= (size_t)3 * PT_MAX_VERTICES;
    for (int i = 0; ok && i < units.count; i++) {
        ok = is_unit_valid(snapshot, PT_UNIT_OF(snapshot, units.ids[i]));
    }
    for (int i = 0; ok && i < arrays.count; i++) {
        ok = is_array_valid(snapshot, step, PT_ARRAY_OF(snapshot, arrays.ids[i]));
    }
    return ok;
}

static bool is_blit_valid(PtSnapshot *snapshot, const PtStepRecord *step) {
    bool ok = is_view_valid(snapshot, PT_VIEW_OF(snapshot, step->source));
    for (int i = 0; i < 4; i++) {
        ok &= is_within(step->from[i], -FARTHEST, FARTHEST) &&
              is_within(step->to[i], -FARTHEST, FARTHEST);
    }
    return ok;
}

// What a driver is allowed rests on these, so they may be no wider than the specification's.
static bool is_driver_valid(const PtDriverRecord *driver) {
    PtDriver widest = pt_unmeasured_driver(4);
    return is_within(driver->subpixel_bits, 4, 8) && is_within(driver->stated_bits, 4, 8) &&
           is_within(driver->weight_bits, 1, 16) && is_within(driver->row, 0, 2) &&
           is_within(driver->column, 0, 2) && driver->lod_low >= widest.lod_low &&
           driver->lod_low <= 0 && driver->lod_high >= 0 && driver->lod_high <= widest.lod_high &&
           driver->store_rounding >= 0 && driver->store_rounding < 0.5f;
}

bool pt_validate_step(PtSnapshot *snapshot, const PtStepRecord *step) {
    bool is_run = step->kind <= PT_BLIT_STEP;
    const PtId texts[] = {step->call, step->message, step->group, step->framebuffer};
    for (int i = 0; i < PT_COUNT(texts); i++) {
        pt_record_text(snapshot, texts[i]);
    }
    const char *fault =
        !is_within(step->kind, 0, PT_STEP_KINDS - 1) || step->frame < 0 ? "a step is of no kind"
        : !are_targets_valid(snapshot, step) ? "a step's targets make no sense"
        : !are_settings_valid(pt_state_settings,
                              (const PtValue32 *)PT_STATE_OF(snapshot, step->state))
            ? "a step has a setting that OpenGL lacks"
        : is_run && !is_driver_valid(PT_DRIVER_OF(snapshot, step->driver))
            ? "its driver's measures are out of range"
        : (step->kind == PT_DRAW_STEP ? !is_draw_valid(snapshot, step) : step->units != 0)
            ? "a draw's program, textures or vertices make no sense"
        : (step->kind == PT_BLIT_STEP ? !is_blit_valid(snapshot, step) : step->source != 0)
            ? "a blit's source makes no sense"
            : NULL;
    return fault ? pt_snapshot_is_corrupt(snapshot, fault) : !pt_error(snapshot->pool);
}
