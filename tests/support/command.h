// Runs the `pixeltwin` that lies beside the test program, as a user would, but with no shell:
//
//     TestOutcome outcome = PIXELTWIN(pool, "list", "--json");
//     CHECK_STATUS(outcome, 0);
//     CHECK(json_is_array(test_json_at(outcome.json, "lessons.0.params")));
#ifndef TEST_SUPPORT_COMMAND_H
#define TEST_SUPPORT_COMMAND_H

#include "tests/support/test.h"

#include <jansson.h>

// A list of strings that ends with NULL.
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    const char *const *arguments;   // those after the program's name
    const char *const *environment; // "NAME=VALUE", on top of the tests' own; may be NULL
    const char *folder;             // to run in; NULL for the test's own, that of test_path()
    size_t file_size_limit;         // writes beyond it fail, as on a full disk; 0 for none
} TestCommand;

// All of it belongs to the pool.
typedef struct {
    const char *line; // the arguments, for messages
    int status;       // after a signal, 128 plus its number
    const char *out, *err;
    json_t *json; // NULL unless all of `out` is one JSON object or array
} TestOutcome;

TestOutcome test_command(PtPool *pool, const TestCommand *command);
#define PIXELTWIN(pool, ...) test_command(pool, &(TestCommand){.arguments = WORDS(__VA_ARGS__)})

// An environment in which no GL context can be made.
extern const char *const test_without_gl[];

// A failure shows the command and what it printed.
#define CHECK_STATUS(outcome, status) test_check_status(outcome, status, __FILE__, __LINE__)

// Exit status 2, nothing on stdout, and one line on stderr that contains `cause`.
#define CHECK_REFUSED(outcome, cause) test_check_refused(outcome, cause, __FILE__, __LINE__)

// Follows keys and indices, as in "lessons.0.name". Where nothing of the kind is there, they give
// NULL, NaN and "".
json_t *test_json_at(json_t *json, const char *path);
double test_json_number(json_t *json, const char *path);
const char *test_json_text(json_t *json, const char *path);

// Copies a built-in GLSL file, such as "dents/pick.frag", with `after` in the place of `before`,
// which must occur exactly once. Returns the folder for --shader-dir, the same throughout a test.
const char *test_change_glsl(PtPool *pool, const char *path, const char *before, const char *after);

bool test_check_status(TestOutcome outcome, int status, const char *file, int line);
bool test_check_refused(TestOutcome outcome, const char *cause, const char *file, int line);

#endif
