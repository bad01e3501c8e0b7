#include "lessons/app/cli/verdict_json.h"

#include "lessons/app/commands.h"

#include <math.h>

static json_t *tally_json(const PtTally *tally, const char *total_key) {
    const int64_t *count = tally->of_class;
    json_t *causes =
        json_pack("{sI sI sI sI sI sI}", "subpixels", (json_int_t)count[PT_EXPLAINED_BY_SUBPIXELS],
                  "filtering", (json_int_t)count[PT_EXPLAINED_BY_FILTERING], "lod",
                  (json_int_t)count[PT_EXPLAINED_BY_LOD], "depth_tie",
                  (json_int_t)count[PT_EXPLAINED_BY_DEPTH_TIE], "arithmetic",
                  (json_int_t)count[PT_EXPLAINED_BY_ARITHMETIC], "derivatives",
                  (json_int_t)count[PT_EXPLAINED_BY_DERIVATIVES]);
    return json_pack(
        "{sI sI sI sI sI sI so so}", total_key, (json_int_t)tally->total, "identical",
        (json_int_t)count[PT_IDENTICAL], "within_tolerance", (json_int_t)count[PT_WITHIN_TOLERANCE],
        "explained", (json_int_t)pt_tally_explained(tally), "unchecked",
        (json_int_t)count[PT_UNCHECKED], "unexplained", (json_int_t)count[PT_UNEXPLAINED],
        "max_error", json_float(roundf(tally->max_error * 1000) / 1000), "explained_by", causes);
}

static json_t *worst_json(const PtWorst *worst, bool is_vertex) {
    if (worst->kind != PT_UNEXPLAINED) {
        return json_null();
    }
    json_t *object =
        is_vertex ? json_pack("{ss si si si}", "output", worst->name, "draw", worst->draw,
                              "instance", worst->instance, "vertex", worst->vertex)
                  : json_pack("{ss si si}", "target", worst->name, "x", worst->x, "y", worst->y);
    json_object_update_new(object, json_pack("{so so so}", "shader",
                                             worst->shader ? json_text(worst->shader) : json_null(),
                                             "cpu", json_floats(worst->cpu, worst->channels), "gl",
                                             json_floats(worst->tested, worst->channels)));
    if (worst->call) {
        json_object_update_new(object,
                               json_pack("{so ss}", "draw",
                                         worst->draw < 0 ? json_null() : json_integer(worst->draw),
                                         "call", worst->call));
    }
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

json_t *finding_json(const PtFinding *finding) {
    return json_pack("{ss so si ss sI so sb so si so ss*}", "kind",
                     pt_finding_kind_name(finding->kind), "file", json_text(finding->file), "line",
                     finding->line, "pass", finding->pass, "pixels", (json_int_t)finding->pixels,
                     "message", json_text(finding->message), "allowed", finding->allowed, "name",
                     json_text(finding->name), "frame", finding->frame, "pixel",
                     finding->x < 0 ? json_null() : json_pack("[ii]", finding->x, finding->y),
                     "call", finding->call);
}

json_t *verdict_json(const char *name, const PtVerdict *verdict, const char *next_command) {
    json_t *passes = json_array();
    json_t *findings = json_array();
    for (int i = 0; i < verdict->pass_count; i++) {
        json_array_append_new(passes, pass_json(verdict->passes[i]));
        for (int k = 0; k < verdict->passes[i]->finding_count; k++) {
            json_array_append_new(findings, finding_json(&verdict->passes[i]->findings[k]));
        }
    }
    json_t *empty_draws = json_array();
    for (int i = 0; i < verdict->empty_draw_count; i++) {
        const PtEmptyDraw *empty = &verdict->empty_draws[i];
        json_array_append_new(empty_draws, json_pack("{ss si ss so}", "pass", empty->pass, "draw",
                                                     empty->draw, "cause", empty->cause, "message",
                                                     json_text(empty->message)));
    }
    json_t *notes = json_array();
    for (int i = 0; i < verdict->note_count; i++) {
        json_array_append_new(notes, json_text(verdict->notes[i]));
    }
    return json_pack("{so sb so ss? so so so so so}", "name", json_text(name), "ok", verdict->ok,
                     "drift", json_float(verdict->drift), "first_bad_pass",
                     verdict->first_bad ? verdict->first_bad->name : NULL, "explain",
                     next_command ? json_text(next_command) : json_null(), "passes", passes,
                     "findings", findings, "empty_draws", empty_draws, "notes", notes);
}
