// The ways in which the lessons are played to show a fault. They are made from the lessons'
// parameter tables, so a new lesson joins by being in the catalog.
#ifndef TEST_MUTANTS_SCENARIOS_H
#define TEST_MUTANTS_SCENARIOS_H

#include "common/frame/render_pass.h"
#include "lessons/lesson.h"

enum { SCENARIO_WIDTH = 320, SCENARIO_HEIGHT = 180 };

typedef struct {
    const void *id;     // of its program
    const char **files; // ends with NULL
} ShaderFiles;

typedef struct {
    const PtLesson *lesson;
    void *params;
    PtText arguments; // that make `pixeltwin verify` play it

    // These are found out when first needed, and kept.
    bool is_surveyed, passes_unchanged;
    ShaderFiles *shaders;
    size_t shader_count, shader_capacity;
} Scenario;

typedef struct {
    Scenario *items;
    size_t count, capacity;
} Scenarios;

// First every lesson as it starts. Then each other value of each choice, one at a time; then all of
// a lesson's numbers turned down together, and turned up. Parameters marked as faults never move.
// `lessons` ends with NULL.
bool scenarios_list(PtPool *pool, const PtLesson *const *lessons, Scenarios *scenarios);

// With one thread: these frames are too small to gain from more.
PtBackend *scenario_cpu(PtPool *pool);

// Starts the scenario. Its frames then come one by one, and NULL after the best or on failure.
PtRun *scenario_start(PtPool *pool, const Scenario *scenario);
PtFrame *scenario_next_frame(PtRun *run);

// Whether the frame just described is the last, of which verify checks every pass.
bool scenario_is_shown(const PtRun *run);

// Finds out, without drawing, which GLSL files the passes that verify checks are made of.
bool scenario_survey(PtPool *pool, Scenario *scenario, PtBackend *gl);
bool scenario_uses(const Scenario *scenario, const char *path);
bool scenario_pass_uses(const Scenario *scenario, const PtRenderPass *pass, const char *path);

#endif
