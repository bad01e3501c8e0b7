#include "tests/support/reports.h"

#include "common/base/file.h"
#include "common/base/pool.h"

#include <fcntl.h>
#include <limits.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static void release_verdicts(void *object) {
    json_decref(*(json_t **)object);
}

json_t *test_read_report(PtPool *pool, const char *folder) {
    const char *page = pt_file_read(pool, pt_format(pool, "%s/index.html", folder), INT_MAX, NULL);
    const char *opening = "type=\"application/json\">";
    const char *start = page ? strstr(page, opening) : NULL;
    json_t **json = pt_alloc_object(pool, sizeof *json, release_verdicts);
    REQUIRE(start && json);
    start += strlen(opening);
    *json = json_loadb(start, strcspn(start, "<"), 0, NULL);
    REQUIRE(*json);
    return *json;
}

const char *test_xpath(PtPool *pool, const char *path, const char *expression) {
    const char *answer_path = test_path("xpath.txt");
    const char *const *words =
        WORDS("xmllint", "--xpath", pt_format(pool, "string(%s)", expression), path);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, answer_path,
                                     O_WRONLY | O_CREAT | O_TRUNC, 0600);
    pid_t child = 0;
    int error = posix_spawnp(&child, words[0], &actions, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    int status = -1;
    REQUIRE(error == 0 && waitpid(child, &status, 0) == child && status == 0);
    size_t size = 0;
    char *answer = pt_file_read(pool, answer_path, INT_MAX, &size);
    REQUIRE(answer);
    if (size > 0 && answer[size - 1] == '\n') {
        answer[size - 1] = '\0';
    }
    return answer;
}
