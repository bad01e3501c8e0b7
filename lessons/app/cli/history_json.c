#include "lessons/app/cli/history_json.h"

#include "lessons/app/cli/verdict_json.h"
#include "lessons/app/commands.h"

#include <math.h>

static json_t *vec4_json(PtVec4 value) {
    return json_floats((const float[]){value.x, value.y, value.z, value.w}, 4);
}

// What is undefined, or not finite, is null.
static json_t *scalar_json(const PtStep *step, int index) {
    double value = pt_step_value(step, index);
    return step->undefined >> index & 1 || !isfinite(value) ? json_null()
           : step->scalar == PT_SCALAR_FLOAT                ? json_float((float)value)
           : step->scalar == PT_SCALAR_BOOL                 ? json_boolean(value != 0)
                                                            : json_integer((json_int_t)value);
}

static json_t *steps_json(const PtSteps *steps, PtQuestion question) {
    json_t *list = json_array();
    for (const PtStep *step = steps->items; step && step < steps->items + steps->count; step++) {
        if (!pt_is_asked_about(step, question)) {
            continue;
        }
        json_t *values = json_array();
        for (int i = 0; i < step->count; i++) {
            json_array_append_new(values, scalar_json(step, i));
        }
        json_array_append_new(list,
                              json_pack("{so si so so sb}", "file", json_text(step->line.path),
                                        "line", step->line.number, "name", json_text(step->name),
                                        "value", values, "undefined", step->undefined != 0));
    }
    return list;
}

static json_t *samples_json(const PtDrawCall *draw, const PtFragmentRecord *fragment) {
    json_t *list = json_array();
    for (int i = 0; i < fragment->sample_count; i++) {
        const PtSample *sample = &fragment->samples[i];
        json_array_append_new(
            list,
            json_pack("{ss so so so}", "sampler",
                      draw->program.interface.textures.fields[sample->slot].name, "uv",
                      sample->is_fetch
                          ? json_null()
                          : json_floats((const float[]){sample->uv.x, sample->uv.y}, 2),
                      "level",
                      json_float(sample->is_fetch ? (float)sample->texels[0].level : sample->lod),
                      "result", vec4_json(sample->result)));
    }
    return list;
}

static json_t *fragment_json(const PtRenderPass *pass, const PtFragmentRecord *fragment,
                             PtQuestion question) {
    static const char *const OUTCOMES[] = {"passed", "stencil-test", "depth-test", "discarded",
                                           "alpha-test"};
    const PtDrawCall *draw = &pass->draws[fragment->draw];
    json_t *vertices = json_array();
    for (int i = 0; i < fragment->vertex_count; i++) {
        json_array_append_new(vertices,
                              json_pack("{si so}", "vertex", fragment->vertices[i], "steps",
                                        steps_json(&fragment->vertex_steps[i], question)));
    }
    json_t *varyings = json_object();
    for (int i = 0; i < draw->program.interface.varyings.count; i++) {
        const PtField *varying = &draw->program.interface.varyings.fields[i];
        json_object_set_new(varyings, varying->name,
                            json_floats(fragment->varyings + varying->offset / sizeof(float),
                                        varying->size / (int)sizeof(float)));
    }
    json_t *outputs = json_array();
    for (int i = 0; i < pass->color_count; i++) {
        json_array_append_new(
            outputs, vec4_json(fragment->outputs[i + draw->state.extra.skipped_outputs[i]]));
    }
    return json_pack(
        "{si so si si sb so ss so so so sb so so}", "draw", pass->first_draw + fragment->draw,
        "shader", json_text(draw->program.source.name), "instance", fragment->instance, "primitive",
        fragment->triangle, "front_facing", fragment->front_facing, "depth",
        json_float(fragment->depth), "outcome", OUTCOMES[fragment->outcome], "vertices", vertices,
        "varyings", varyings, "steps", steps_json(&fragment->steps, question), "cut_short",
        fragment->steps.is_cut_short, "samples", samples_json(draw, fragment), "outputs", outputs);
}

json_t *history_json(PtPool *pool, const PtCheck *check, PtQuestion question) {
    PtPool *scratch = pt_pool_create(pool);
    const PtHistory *history = scratch ? pt_trace_check(scratch, check, question) : NULL;
    if (!history) {
        return NULL;
    }
    json_t *fragments = json_array();
    for (int i = 0; i < history->fragment_count; i++) {
        json_array_append_new(fragments,
                              fragment_json(check->pass, &history->fragments[i], question));
    }
    pt_pool_destroy(scratch);
    const PtPassVerdict *verdict = check->verdict;
    int row = verdict->height - 1 - question.y;
    json_t *targets = json_array();
    for (const PtTargetPair *target = verdict->targets;
         target < verdict->targets + verdict->target_count; target++) {
        int channels = target->cpu->channels;
        json_array_append_new(
            targets,
            json_pack("{ss so so}", "name", target->name, "cpu",
                      json_floats(pt_image_at(target->cpu, question.x, row), channels), "gl",
                      question.has_tested
                          ? json_floats(pt_image_at(target->tested, question.x, row), channels)
                          : json_null()));
    }
    const PtFinding *finding = pt_finding_at(check, question.x, question.y);
    PtClass kind = verdict->classes[(size_t)row * verdict->width + question.x];
    return json_pack("{ss si so so ss? so}", "name", verdict->name, "frame", verdict->frame,
                     "fragments", fragments, "targets", targets, "class",
                     question.has_tested ? pt_class_name(kind) : NULL, "finding",
                     finding ? finding_json(finding) : json_null());
}
