// Takes mutants through the scenarios, and the verifier through those that show a fault.
#include "common/base/file.h"
#include "tests/mutants/mutant.h"
#include <pixeltwin/pixeltwin.h>

#include <string.h>

// The twins may be one tolerance apart before the fault, and it may move GL towards the CPU. So
// only a move of more than two is sure to leave them more than one apart.
static const float SHOWS_BEYOND_TOLERANCES = 2;

// Up to the first frame that fails. Returns NULL if the check could not run.
static const PtVerdict *verify(PtPool *pool, const Scenario *scenario, PtBackend *gl,
                               PtBackend *cpu) {
    PtVerifier *verifier =
        pool ? pt_verifier_create(pool, gl, cpu ? cpu : scenario_cpu(pool), NULL) : NULL;
    PtRun *run = verifier ? scenario_start(pool, scenario) : NULL;
    for (PtFrame *frame = scenario_next_frame(run); frame; frame = scenario_next_frame(run)) {
        if (!pt_verifier_check(verifier, frame, scenario_is_shown(run)) ||
            pt_verifier_verdict(verifier)->first_bad) {
            break;
        }
    }
    return run && !pt_error(pool) ? pt_verifier_verdict(verifier) : NULL;
}

static const char *glsl_path_of(PtPool *pool, const Fault *fault) {
    const char *path = fault->file->path;
    const char *stage =
        fault_is_in_twin(fault) ? pt_format(pool, "%.*s.frag", (int)strlen(path) - 2, path) : NULL;
    return stage ? stage : path;
}

// A scenario that fails anyway would seem to catch every fault.
static bool check_passes_unchanged(const Laboratory *laboratory, Scenario *scenario) {
    if (!scenario->passes_unchanged) {
        PtPool *scratch = pt_pool_create(laboratory->pool);
        const PtVerdict *verdict = verify(scratch, scenario, laboratory->unchanged_gl, NULL);
        scenario->passes_unchanged = verdict && verdict->ok;
        if (verdict && !verdict->ok) {
            pt_fail(scratch, "`verify %s` fails with no fault planted", scenario->arguments.chars);
        }
        pt_pool_destroy(scratch);
    }
    return scenario->passes_unchanged;
}

bool mutant_verify(const Laboratory *laboratory, Mutant *mutant, PtBackend *changed) {
    PtPool *scratch = pt_pool_create(laboratory->pool);
    const PtVerdict *verdict =
        fault_is_in_twin(&mutant->fault)
            ? verify(scratch, mutant->scenario, laboratory->unchanged_gl, changed)
            : verify(scratch, mutant->scenario, changed, NULL);
    const PtPassVerdict *bad = verdict ? verdict->first_bad : NULL;
    mutant->fate = bad ? MUTANT_MISCHARGED : MUTANT_MISSED;
    for (int i = 0; bad && i < bad->file_count; i++) {
        if (strcmp(bad->files[i], glsl_path_of(scratch, &mutant->fault)) == 0) {
            mutant->fate = MUTANT_CAUGHT;
        }
    }
    pt_pool_destroy(scratch);
    return verdict != NULL;
}

// The folder is named after the fault, so one that an earlier run left holds no other file.
static bool plant(const Laboratory *laboratory, Mutant *mutant) {
    PtPool *pool = laboratory->pool;
    const Fault *fault = &mutant->fault;
    mutant->folder = pt_format(pool, "%s/%s.%d.%d", laboratory->folder, fault->file->path,
                               fault->line, fault->column);
    char *path =
        mutant->folder ? pt_format(pool, "%s/%s", mutant->folder, fault->file->path) : NULL;
    char *parent = path ? pt_format(pool, "%.*s", (int)(strrchr(path, '/') - path), path) : NULL;
    char *text = fault_apply(pool, fault);
    if (!parent || !text || !pt_folder_create(pool, parent) ||
        !pt_file_write(pool, path, text, strlen(text))) {
        return false;
    }
    mutant->pool = pt_pool_create(NULL);
    if (!mutant->pool) {
        return pt_fail(pool, "out of memory");
    }
    mutant->backend =
        fault_is_in_twin(fault)
            ? twin_backend(mutant, path)
            : pt_gl_backend(mutant->pool, &(PtGlOptions){.shader_dir = mutant->folder});
    return mutant->backend || strstr(pt_error(mutant->pool), "does not compile") ||
           pt_fail(pool, "%s", pt_error(mutant->pool));
}

static void release(Mutant *mutant) {
    pt_pool_destroy(mutant->pool);
    mutant->pool = NULL;
    mutant->backend = NULL;
}

static bool is_undecided(const Mutant *mutant) {
    return mutant->fate <= MUTANT_SLIGHT;
}

// Acts on the movement that has just been measured.
static bool decide(const Laboratory *laboratory, Scenario *scenario, Mutant *mutant) {
    const char *error = pt_error(mutant->pool);
    if (error) {
        mutant->fate = MUTANT_BROKEN;
        return strstr(error, "does not compile") ||
               pt_fail(laboratory->pool, "with %s: %s", mutant->folder, error);
    }
    if (mutant->movement.tolerances > SHOWS_BEYOND_TOLERANCES) {
        return check_passes_unchanged(laboratory, scenario) &&
               mutant_verify(laboratory, mutant, mutant->backend);
    }
    bool has_moved = mutant->fate == MUTANT_SLIGHT || mutant->movement.tolerances > 0;
    mutant->fate = has_moved ? MUTANT_SLIGHT : MUTANT_SILENT;
    return true;
}

static bool try_scenario(const Laboratory *laboratory, Scenario *scenario, Mutant *mutants,
                         int count) {
    Mutant **players = PT_NEW(laboratory->pool, Mutant *, (size_t)count);
    int player_count = 0;
    bool ok = players != NULL;
    for (Mutant *mutant = mutants; ok && mutant < mutants + count; mutant++) {
        if (is_undecided(mutant) &&
            scenario_survey(laboratory->pool, scenario, laboratory->unchanged_gl) &&
            scenario_uses(scenario, mutant->glsl_path)) {
            players[player_count++] = mutant;
            ok = mutant->backend || plant(laboratory, mutant);
        }
    }
    ok = ok && (player_count == 0 || mutants_measure(laboratory, scenario, players, player_count));
    for (int i = 0; ok && i < player_count; i++) {
        ok = decide(laboratory, scenario, players[i]);
        if (!is_undecided(players[i])) {
            release(players[i]);
        }
    }
    pt_free(players);
    return ok && !pt_error(laboratory->pool);
}

// A fault may be within tolerance in its own pass, and grow in a later pass or frame. Where the
// scene gives it more to act on, the same fault is plain to see.
static bool try_later_scenarios(Laboratory *laboratory, Mutant *mutant) {
    Scenarios *all = &laboratory->scenarios;
    Mutant again = {.fault = mutant->fault, .fate = MUTANT_MISSED};
    bool ok = plant(laboratory, &again);
    for (size_t i = (size_t)(mutant->scenario - all->items) + 1;
         ok && i < all->count && again.fate == MUTANT_MISSED; i++) {
        Scenario *scenario = &all->items[i];
        again.scenario = scenario;
        ok = scenario_survey(laboratory->pool, scenario, laboratory->unchanged_gl);
        if (ok && scenario_uses(scenario, mutant->glsl_path)) {
            ok = mutant_verify(laboratory, &again, again.backend) &&
                 (again.fate == MUTANT_MISSED || check_passes_unchanged(laboratory, scenario));
        }
    }
    if (again.fate == MUTANT_CAUGHT) {
        mutant->fate = MUTANT_CAUGHT_LATER;
        mutant->later = again.scenario;
    }
    release(&again);
    return ok;
}

bool mutants_try(Laboratory *laboratory, Mutant *mutants, int count) {
    bool ok = true;
    for (int i = 0; i < count; i++) {
        mutants[i].glsl_path = glsl_path_of(laboratory->pool, &mutants[i].fault);
    }
    for (size_t i = 0; ok && i < laboratory->scenarios.count; i++) {
        ok = try_scenario(laboratory, &laboratory->scenarios.items[i], mutants, count);
    }
    for (int i = 0; i < count; i++) {
        release(&mutants[i]);
        ok = ok &&
             (mutants[i].fate != MUTANT_MISSED || try_later_scenarios(laboratory, &mutants[i]));
    }
    return ok;
}
