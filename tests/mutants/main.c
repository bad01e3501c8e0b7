// `make mutants` tests the verifier: it plants faults in the GLSL and in the C twins, and
// counts how many are caught.
#include "common/base/file.h"
#include "shaders/built_in.h"
#include "tests/mutants/mutant.h"
#include <pixeltwin/pixeltwin.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Mutants that are tried side by side share work, but each holds a GL context and its textures.
enum { MOST_AT_ONCE = 40 };

static bool parse_whole(const char *text, uint32_t *number) {
    char *end = NULL;
    unsigned long long value = strtoull(text, &end, 10);
    *number = (uint32_t)value;
    return isdigit((unsigned char)*text) && !*end && value <= UINT32_MAX;
}

// Mesa keeps compiled shaders on disk, which spares each mutant compiling the unchanged ones again.
// But hundreds that will never be used again do not belong in the user's own cache.
static bool confine_shader_cache(PtPool *pool, const char *folder) {
    const char *cache = pt_format(pool, "%s/shader-cache", folder);
    return cache && pt_folder_create(pool, cache) &&
           ((setenv("MESA_SHADER_CACHE_DIR", cache, 1) == 0 &&
             setenv("MESA_SHADER_CACHE_MAX_SIZE", "64M", 1) == 0) ||
            pt_fail(pool, "cannot set the environment"));
}

// Tries faults in order until `wanted` have compiled or none is left, and returns how many it took.
static int try_faults(Laboratory *laboratory, const Faults *faults, uint32_t wanted,
                      Mutant *mutants) {
    size_t tried = 0;
    uint32_t compiled = 0;
    while (compiled < wanted && tried < faults->count) {
        Mutant *group = mutants + tried;
        int count = 0;
        while (count < MOST_AT_ONCE && compiled + count < wanted && tried < faults->count) {
            group[count++].fault = faults->items[tried++];
        }
        fprintf(stderr, "Faults %u to %u of %u\n", compiled + 1, compiled + count, wanted);
        if (!mutants_try(laboratory, group, count)) {
            break;
        }
        for (int i = 0; i < count; i++) {
            compiled += group[i].fate != MUTANT_BROKEN;
        }
    }
    return (int)tried;
}

static int by_place(const void *first, const void *second) {
    const Fault *a = &((const Mutant *)first)->fault;
    const Fault *b = &((const Mutant *)second)->fault;
    return a->file == b->file ? a->offset - b->offset : strcmp(a->file->path, b->file->path);
}

// Returns an exit status.
static int run_side(Laboratory *laboratory, const char *side, const PtGlslFile *files,
                    uint32_t wanted, uint32_t seed) {
    PtPool *pool = laboratory->pool;
    Faults faults;
    if (!files || !faults_deal(pool, files, seed, &faults)) {
        return 2;
    }
    Mutant *mutants = PT_NEW(pool, Mutant, faults.count);
    int count = pt_error(pool) ? 0 : try_faults(laboratory, &faults, wanted, mutants);
    if (pt_error(pool)) {
        return 2;
    }
    qsort(mutants, (size_t)count, sizeof *mutants, by_place);
    PtText report = {.pool = pool};
    int status = mutants_report(&report, mutants, count);
    if (pt_error(pool)) {
        return 2;
    }
    printf("\n==== In %s, of %zu possible faults\n\n%s", side, faults.count, report.chars);
    return status;
}

static int run(PtPool *pool, uint32_t wanted, uint32_t seed, const char *folder) {
    Laboratory laboratory = {.pool = pool, .folder = folder};
    if (!confine_shader_cache(pool, folder) ||
        !scenarios_list(pool, pt_lessons, &laboratory.scenarios) ||
        !(laboratory.unchanged_gl = pt_gl_backend(pool, NULL))) {
        return 2;
    }
    laboratory.unchanged_cpu = scenario_cpu(pool);
    printf("Seed %u; %zu scenarios; %s\n", seed, laboratory.scenarios.count,
           pt_backend_name(laboratory.unchanged_gl));
    int in_glsl = run_side(&laboratory, "the GLSL", pt_built_in_glsl, wanted, seed);
    int in_twins = pt_error(pool)
                       ? 2
                       : run_side(&laboratory, "the C twins", twins_read(pool, pt_built_in_glsl),
                                  (wanted + 3) / 4, seed);
    return in_glsl > in_twins ? in_glsl : in_twins;
}

int main(int argument_count, char **arguments) {
    uint32_t wanted = 0;
    uint32_t seed = 0;
    if (argument_count != 4 || !parse_whole(arguments[1], &wanted) ||
        !parse_whole(arguments[2], &seed)) {
        fprintf(stderr, "Usage: run-mutants COUNT SEED FOLDER, with two whole numbers\n");
        return 2;
    }
    PtPool *pool = pt_pool_create(NULL);
    int status = pool ? run(pool, wanted, seed, arguments[3]) : 2;
    if (!pool || pt_error(pool)) {
        fprintf(stderr, "run-mutants: %s\n", pool ? pt_error(pool) : "out of memory");
    }
    pt_pool_destroy(pool);
    return status;
}
