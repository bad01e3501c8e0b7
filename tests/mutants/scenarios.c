#include "tests/mutants/scenarios.h"

#include "common/base/pool.h"
#include "common/frame/operations.h"
#include <pixeltwin/pixeltwin.h>

#include <math.h>
#include <string.h>

// How far a number is turned towards an end of its range. The end itself often switches an effect
// off, as no shots do, and would hide what the other numbers do.
static const float TURN = 0.75f;

// ---- Listing

static Scenario *add_scenario(PtPool *pool, Scenarios *scenarios, const PtLesson *lesson) {
    Scenario *items =
        pt_grow(pool, scenarios->items, &scenarios->capacity, scenarios->count + 1, sizeof *items);
    void *params = pt_lesson_initial_params(pool, lesson);
    if (!items || !params) {
        return NULL;
    }
    scenarios->items = items;
    Scenario *scenario = &items[scenarios->count++];
    *scenario = (Scenario){lesson, params, .arguments.pool = pool};
    pt_text_add(&scenario->arguments, "%s --size %dx%d", lesson->name, SCENARIO_WIDTH,
                SCENARIO_HEIGHT);
    return scenario;
}

// Through the text that the report prints, so that the printed command plays the very same frames.
static void set_param(PtPool *pool, Scenario *scenario, const PtParam *param, float value) {
    const char *text = param->names ? param->names[(int)value] : pt_format(pool, "%g", value);
    if (scenario && text && pt_param_parse(pool, param, scenario->params, text)) {
        pt_text_add(&scenario->arguments, " --set %s=%s", param->name, text);
    }
}

static void add_choices(PtPool *pool, Scenarios *scenarios, const PtLesson *lesson) {
    for (int i = 0; i < lesson->param_count; i++) {
        const PtParam *param = &lesson->params[i];
        for (int value = 0; !param->fault_in_pass && param->names && param->names[value]; value++) {
            if (value != (int)param->initial) {
                set_param(pool, add_scenario(pool, scenarios, lesson), param, (float)value);
            }
        }
    }
}

static void add_turned(PtPool *pool, Scenarios *scenarios, const PtLesson *lesson, bool up) {
    Scenario *scenario = NULL;
    for (int i = 0; i < lesson->param_count; i++) {
        const PtParam *param = &lesson->params[i];
        float value = param->initial + TURN * ((up ? param->max : param->min) - param->initial);
        value = param->whole ? rintf(value) : value;
        if (!param->fault_in_pass && !param->names && value != param->initial) {
            scenario = scenario ? scenario : add_scenario(pool, scenarios, lesson);
            set_param(pool, scenario, param, value);
        }
    }
}

bool scenarios_list(PtPool *pool, const PtLesson *const *lessons, Scenarios *scenarios) {
    *scenarios = (Scenarios){0};
    for (int i = 0; lessons[i]; i++) {
        add_scenario(pool, scenarios, lessons[i]);
    }
    for (int i = 0; lessons[i]; i++) {
        add_choices(pool, scenarios, lessons[i]);
    }
    for (int i = 0; lessons[i]; i++) {
        add_turned(pool, scenarios, lessons[i], false);
        add_turned(pool, scenarios, lessons[i], true);
    }
    return !pt_error(pool);
}

// ---- Playing

PtBackend *scenario_cpu(PtPool *pool) {
    return pt_cpu_backend(pool, &(PtCpuOptions){.threads = 1});
}

PtRun *scenario_start(PtPool *pool, const Scenario *scenario) {
    PtRunOptions options = {SCENARIO_WIDTH, SCENARIO_HEIGHT, .seed = 1, .params = scenario->params,
                            .private_backend = scenario_cpu(pool)};
    return options.private_backend ? pt_run_create(pool, scenario->lesson, &options) : NULL;
}

bool scenario_is_shown(const PtRun *run) {
    return run->frame_number == run->lesson->best_frame;
}

PtFrame *scenario_next_frame(PtRun *run) {
    return run && !scenario_is_shown(run) && pt_run_step(run) ? pt_run_describe(run) : NULL;
}

// ---- Which files it uses

static const char **files_of(const Scenario *scenario, const PtProgram *program) {
    for (size_t i = 0; i < scenario->shader_count; i++) {
        if (scenario->shaders[i].id == program->id) {
            return scenario->shaders[i].files;
        }
    }
    return NULL;
}

static void add_shader(PtPool *pool, Scenario *scenario, const PtProgram *program, PtBackend *gl) {
    if (files_of(scenario, program)) {
        return;
    }
    ShaderFiles *shaders = pt_grow(pool, scenario->shaders, &scenario->shader_capacity,
                                   scenario->shader_count + 1, sizeof *shaders);
    if (shaders) {
        scenario->shaders = shaders;
        shaders[scenario->shader_count++] =
            (ShaderFiles){program->id, gl->operations->list_files(gl, pool, &program->source)};
    }
}

bool scenario_survey(PtPool *pool, Scenario *scenario, PtBackend *gl) {
    if (scenario->is_surveyed) {
        return true;
    }
    PtPool *scratch = pt_pool_create(pool);
    PtRun *run = scratch ? scenario_start(scratch, scenario) : NULL;
    for (const PtFrame *frame = scenario_next_frame(run); frame; frame = scenario_next_frame(run)) {
        for (int i = 0; i < frame->pass_count; i++) {
            const PtRenderPass *pass = &frame->passes[i];
            bool is_checked = pass->carries_over || scenario_is_shown(run);
            for (int draw = 0; is_checked && draw < pass->draw_count; draw++) {
                add_shader(pool, scenario, &pass->draws[draw].program, gl);
            }
        }
    }
    pt_pool_destroy(scratch);
    scenario->is_surveyed = !pt_error(pool);
    return scenario->is_surveyed;
}

static bool is_among(const char **files, const char *path) {
    while (files && *files && strcmp(*files, path) != 0) {
        files++;
    }
    return files && *files;
}

bool scenario_uses(const Scenario *scenario, const char *path) {
    bool uses = false;
    for (size_t i = 0; i < scenario->shader_count; i++) {
        uses |= is_among(scenario->shaders[i].files, path);
    }
    return uses;
}

bool scenario_pass_uses(const Scenario *scenario, const PtRenderPass *pass, const char *path) {
    bool uses = false;
    for (int i = 0; i < pass->draw_count; i++) {
        uses |= is_among(files_of(scenario, &pass->draws[i].program), path);
    }
    return uses;
}
