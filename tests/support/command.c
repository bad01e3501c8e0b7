#include "tests/support/command.h"

#include "common/base/pool.h"
#include "common/base/text.h"
#include "shaders/built_in.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

// A command that hangs is ended, so that it fails one test and does not stall them all.
enum { PATIENCE_S = 300, CANNOT_RUN = 127 };

const char *const test_without_gl[] = {"SDL_VIDEODRIVER=dummy", "PIXELTWIN_DEVICE=", NULL};

static size_t count_words(const char *const *words) {
    size_t count = 0;
    while (words && words[count]) {
        count++;
    }
    return count;
}

static bool sets_same_name(const char *const *settings, const char *setting) {
    for (; settings && *settings; settings++) {
        if (strncmp(*settings, setting, strcspn(setting, "=") + 1) == 0) {
            return true;
        }
    }
    return false;
}

// `first`, which may be NULL, and then `second`. With `as_settings`, a name is set only once.
static char **join(PtPool *pool, const char *const *first, const char *const *second,
                   bool as_settings) {
    char **words = PT_NEW(pool, char *, count_words(first) + count_words(second) + 1);
    REQUIRE(words);
    size_t count = 0;
    for (; first && first[count]; count++) {
        words[count] = (char *)first[count];
    }
    for (; second && *second; second++) {
        if (!as_settings || !sets_same_name(first, *second)) {
            words[count++] = (char *)*second;
        }
    }
    return words;
}

// The tests have threads, so between fork() and execve() nothing may allocate or take a lock.
static int run_and_wait(PtPool *pool, const TestCommand *command, int out, int err) {
    char **arguments = join(pool, WORDS(test_beside("pixeltwin")), command->arguments, false);
    char **environment = join(pool, command->environment, (const char *const *)environ, true);
    const char *folder = command->folder ? command->folder : test_path("");
    pid_t child = fork();
    if (child == 0) {
        alarm(PATIENCE_S);
        struct rlimit limit = {command->file_size_limit, command->file_size_limit};
        if (limit.rlim_cur > 0) {
            setrlimit(RLIMIT_FSIZE, &limit);
        }
        if (chdir(folder) == 0 && dup2(out, STDOUT_FILENO) >= 0 && dup2(err, STDERR_FILENO) >= 0) {
            execve(arguments[0], arguments, environment);
        }
        _exit(CANNOT_RUN);
    }
    int status = 0;
    REQUIRE(child > 0 && waitpid(child, &status, 0) == child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static const char *read_and_close(PtPool *pool, FILE *stream) {
    long size = fseek(stream, 0, SEEK_END) == 0 ? ftell(stream) : -1;
    char *text = size >= 0 ? pt_alloc(pool, (size_t)size + 1, 1) : NULL;
    rewind(stream);
    bool is_read = text && fread(text, 1, (size_t)size, stream) == (size_t)size;
    fclose(stream);
    REQUIRE(is_read);
    return text;
}

static void release_json(void *object) {
    json_decref(*(json_t **)object);
}

TestOutcome test_command(PtPool *pool, const TestCommand *command) {
    PtText line = {.pool = pool};
    pt_text_add(&line, "pixeltwin");
    for (size_t i = 0; i < count_words(command->arguments); i++) {
        pt_text_add(&line, " %s", command->arguments[i]);
    }
    // Files and not pipes, so that a talkative command never waits for a reader.
    FILE *out = tmpfile();
    FILE *err = tmpfile();
    json_t **json = pt_alloc_object(pool, sizeof *json, release_json);
    REQUIRE(out && err && json);
    TestOutcome outcome = {line.chars,
                           .status = run_and_wait(pool, command, fileno(out), fileno(err))};
    outcome.out = read_and_close(pool, out);
    outcome.err = read_and_close(pool, err);
    outcome.json = *json = json_loads(outcome.out, JSON_REJECT_DUPLICATES, NULL);
    REQUIRE(outcome.status != CANNOT_RUN);
    return outcome;
}

bool test_check_status(TestOutcome outcome, int status, const char *file, int line) {
    return test_check(outcome.status == status, file, line, "`%s` exits with %d, not %d:\n%s%s",
                      outcome.line, outcome.status, status, outcome.err, outcome.out);
}

bool test_check_refused(TestOutcome outcome, const char *cause, const char *file, int line) {
    const char *end = strchr(outcome.err, '\n');
    return test_check_status(outcome, 2, file, line) &&
           test_check(!*outcome.out && end && !end[1] && strstr(outcome.err, cause), file, line,
                      "`%s` should print just one line, with \"%s\":\n%s%s", outcome.line, cause,
                      outcome.err, outcome.out);
}

json_t *test_json_at(json_t *json, const char *path) {
    while (json && *path) {
        size_t length = strcspn(path, ".");
        char key[128];
        snprintf(key, sizeof key, "%.*s", (int)length, path);
        json = json_is_array(json) ? json_array_get(json, strtoul(path, NULL, 10))
                                   : json_object_get(json, key);
        path += length + (path[length] == '.');
    }
    return json;
}

double test_json_number(json_t *json, const char *path) {
    json_t *value = test_json_at(json, path);
    return json_is_number(value) ? json_number_value(value) : NAN;
}

const char *test_json_text(json_t *json, const char *path) {
    const char *text = json_string_value(test_json_at(json, path));
    return text ? text : "";
}

const char *test_change_glsl(PtPool *pool, const char *path, const char *before,
                             const char *after) {
    const PtGlslFile *file = pt_built_in_glsl;
    while (file->path && strcmp(file->path, path) != 0) {
        file++;
    }
    REQUIRE(file->path);
    const char *place = strstr(file->text, before);
    REQUIRE(place && !strstr(place + 1, before));
    test_write(pt_format(pool, "shaders/%s", path),
               pt_format(pool, "%.*s%s%s", (int)(place - file->text), file->text, after,
                         place + strlen(before)));
    return test_path("shaders");
}
