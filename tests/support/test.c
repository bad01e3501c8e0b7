#include "tests/support/test.h"

#include "common/base/file.h"

#include <CUnit/Basic.h>
#include <ftw.h>
#include <libgen.h>
#include <limits.h>
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_TESTS = 2048, MAX_FAILURES_SHOWN = 10, WORKERS = 2 };

static struct {
    const char *suite, *name;
    void (*run)(void);
} tests[MAX_TESTS];
static int test_count;
static const char *program;

static struct {
    PtPool *pool;
    char *folder;
    int failures;
    jmp_buf stop;
} current;

void test_register(const char *suite, const char *name, void (*run)(void)) {
    if (test_count == MAX_TESTS) {
        abort();
    }
    tests[test_count].suite = suite;
    tests[test_count].name = name;
    tests[test_count++].run = run;
}

bool test_check(bool passed, const char *file, int line, const char *format, ...) {
    if (!passed && ++current.failures > MAX_FAILURES_SHOWN) {
        return false;
    }
    char message[8192] = "";
    if (!passed) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(message, sizeof message, format, arguments);
        va_end(arguments);
    }
    return CU_assertImplementation(passed, (unsigned)line, message, file, "", CU_FALSE);
}

void test_stop(const char *file, int line, const char *condition) {
    test_check(false, file, line, "%s", condition);
    longjmp(current.stop, 1);
}

bool test_check_near(double actual, double expected, double tolerance, const char *file, int line,
                     const char *name) {
    return test_check(actual == expected || fabs(actual - expected) <= tolerance, file, line,
                      "%s is %.9g, not %.9g (within %g)", name, actual, expected, tolerance);
}

bool test_check_contains(const char *text, const char *part, const char *file, int line) {
    return test_check(text && strstr(text, part), file, line, "\"%s\" is not in \"%s\"", part,
                      text ? text : "(null)");
}

const char *test_path(const char *name) {
    if (!current.folder) {
        const char *parent = getenv("TMPDIR");
        current.folder = pt_format(current.pool, "%s/pixeltwin-XXXXXX", parent ? parent : "/tmp");
        REQUIRE(current.folder && mkdtemp(current.folder));
    }
    return pt_format(current.pool, "%s/%s", current.folder, name);
}

const char *test_write(const char *name, const char *text) {
    const char *path = test_path(name);
    char *folder = pt_format(current.pool, "%s", path);
    *strrchr(folder, '/') = '\0';
    REQUIRE(pt_folder_create(current.pool, folder));
    REQUIRE(pt_file_write(current.pool, path, text, strlen(text)));
    return path;
}

const char *test_model(const char *name) {
    const char *folder = getenv("ASSIMP_MODELS");
    return pt_format(current.pool, "%s/%s", folder ? folder : "/usr/share/assimp/models", name);
}

const char *test_case(const char *name) {
    char folder[PATH_MAX];
    REQUIRE(realpath("tests/cases", folder));
    return pt_format(current.pool, "%s/%s", folder, name);
}

const char *test_beside(const char *name) {
    char path[PATH_MAX];
    REQUIRE(realpath(program, path));
    return pt_format(current.pool, "%s/%s", dirname(path), name);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

void test_run(void (*body)(PtPool *pool)) {
    current.pool = pt_pool_create(NULL);
    current.folder = NULL;
    current.failures = 0;
    if (!current.pool) {
        abort();
    }
    if (setjmp(current.stop) == 0) {
        body(current.pool);
    }
    if (pt_error(current.pool)) {
        CHECK_THAT(false, "the test left an error: %s", pt_error(current.pool));
    }
    if (current.folder) {
        nftw(current.folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    }
    pt_pool_destroy(current.pool);
}

static bool is_chosen(int test, int word_count, char **words) {
    char full_name[256];
    snprintf(full_name, sizeof full_name, "%s.%s", tests[test].suite, tests[test].name);
    bool has_choice = false, is_named = false;
    for (int i = 0; i < word_count; i++) {
        bool excludes = words[i][0] == '-';
        bool matches = strncmp(full_name, words[i] + excludes, strlen(words[i] + excludes)) == 0;
        if (excludes && matches) {
            return false;
        }
        has_choice |= !excludes;
        is_named |= matches;
    }
    return is_named || !has_choice;
}

// Runs every `worker_count`th test, of those that the words choose. Gives the exit status.
static int run_share(int worker, int worker_count, int word_count, char **words) {
    if (CU_initialize_registry() != CUE_SUCCESS) {
        return 2;
    }
    for (int i = worker; i < test_count; i += worker_count) {
        if (!is_chosen(i, word_count, words)) {
            continue;
        }
        CU_pSuite suite = CU_get_suite(tests[i].suite);
        suite = suite ? suite : CU_add_suite(tests[i].suite, NULL, NULL);
        if (!CU_add_test(suite, tests[i].name, tests[i].run)) {
            return 2;
        }
    }
    CU_basic_set_mode(getenv("VERBOSE") ? CU_BRM_VERBOSE : CU_BRM_NORMAL);
    CU_basic_run_tests();
    bool passed = CU_get_number_of_tests_run() > 0 && CU_get_number_of_failures() == 0;
    CU_cleanup_registry();
    return passed ? 0 : 1;
}

// A run of all the tests, or all but a few, is shared between two processes, as most tests keep
// only one core busy.
int main(int argc, char **argv) {
    program = argv[0];
    if (argc > 1 && argv[1][0] != '-') {
        return run_share(0, 1, argc - 1, argv + 1);
    }
    for (int worker = 0; worker < WORKERS; worker++) {
        if (fork() == 0) {
            return run_share(worker, WORKERS, argc - 1, argv + 1);
        }
    }
    int passed = 0;
    for (int status; wait(&status) > 0;) {
        passed += status == 0;
    }
    printf("%d of %d shares of the tests passed.\n", passed, WORKERS);
    return passed == WORKERS ? 0 : 1;
}
