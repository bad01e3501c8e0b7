#include "lessons/app/cli/verdict_json.h"

#include "lessons/app/commands.h"

#include <math.h>

static json_t *tally_json(const PtTally *tally, const char *total_key) {
    const int64_t *count = tally->of_class;
    json_t *causes = json_pack(
        "{sI sI sI sI}", "subpixels", (json_int_t)count[PT_EXPLAINED_BY_SUBPIXELS], "filtering",
        (json_int_t)count[PT_EXPLAINED_BY_FILTERING], "lod", (json_int_t)count[PT_EXPLAINED_BY_LOD],
        "depth_tie", (json_int_t)count[PT_EXPLAINED_BY_DEPTH_TIE]);
    return json_pack("{sI sI sI sI sI so so}", total_key, (json_int_t)tally->total, "identical",
                     (json_int_t)count[PT_IDENTICAL], "within_tolerance",
                     (json_int_t)count[PT_WITHIN_TOLERANCE], "explained",
                     (json_int_t)pt_tally_explained(tally), "unexplained",
                     (json_int_t)count[PT_UNEXPLAINED], "max_error",
                     json_float(roundf(tally->max_error * 1000) / 1000), "explained_by", causes);
}

// JSON has no NaN or infinity, so those are null.
static json_t *values_json(const float *values, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(list, isfinite(values[i]) ? json_float(values[i]) : json_null());
    }
    return list;
}

static json_t *worst_json(const PtWorst *worst, bool is_vertex) {
    if (worst->kind != PT_UNEXPLAINED) {
        return json_null();
    }
    json_t *object =
        is_vertex ? json_pack("{ss si si si}", "output", worst->name, "draw", worst->draw,
                              "instance", worst->instance, "vertex", worst->vertex)
                  : json_pack("{ss si si}", "target", worst->name, "x", worst->x, "y", worst->y);
    json_object_update_new(object, json_pack("{ss? so so}", "shader", worst->shader, "cpu",
                                             values_json(worst->cpu, worst->channels), "gl",
                                             values_json(worst->tested, worst->channels)));
    return object;
}

static json_t *pass_json(const PtPassVerdict *pass) {
    json_t *files = json_array();
    for (int i = 0; i < pass->file_count; i++) {
        json_array_append_new(files, json_text(pass->files[i]));
    }
    json_t *object = json_pack("{ss sb ss?}", "name", pass->name, "ok", pass->ok, "drift_source",
                               pass->drift_source);
    json_object_update_new(object, tally_json(&pass->pixels, "pixels"));
    json_object_update_new(
        object, json_pack("{si si so so so so}", "runs", pass->run_count, "frame", pass->frame,
                          "vertex_stage", tally_json(&pass->vertices, "vertices"), "worst_pixel",
                          worst_json(&pass->worst_pixel, false), "worst_vertex",
                          worst_json(&pass->worst_vertex, true), "shader_files", files));
    return object;
}

json_t *verdict_json(const char *name, const PtVerdict *verdict, const char *next_command) {
    json_t *passes = json_array();
    for (int i = 0; i < verdict->pass_count; i++) {
        json_array_append_new(passes, pass_json(verdict->passes[i]));
    }
    return json_pack("{ss sb so ss? so so}", "name", name, "ok", verdict->ok, "drift",
                     json_float(verdict->drift), "first_bad_pass",
                     verdict->first_bad ? verdict->first_bad->name : NULL, "explain",
                     next_command ? json_text(next_command) : json_null(), "passes", passes);
}
