// Runs a program with the hook preloaded, until it has drawn its frame. The log and the pipe have
// no names but those under /proc, so nothing is left of them, however this process ends.
#include "lessons/app/snapshot/snapshots.h"

#include "common/base/child.h"
#include "common/base/clock.h"
#include "common/base/file.h"
#include "common/base/pool.h"
#include "common/base/printable.h"
#include "common/snapshot/protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define HOOK_NAME "libpixeltwin-hook.so"

extern char **environ;

enum { LOG, HOOK, PIPE, DESCRIPTORS };

// Without --timeout, a program has this long for each step, and for them all.
enum { PATIENCE_S = 60, LONGEST_RUN_S = 600, GRACE_MS = 1000, LARGEST_LOG_GIGABYTES = 16 };

typedef struct {
    PtPool *pool;
    const Options *options;
    const char *name;
    int descriptors[DESCRIPTORS];
    PtChild *child;
    bool has_swapped; // at the frame that was asked for
    const char *trouble;
} Run;

static void close_descriptors(void *object) {
    const Run *run = object;
    for (int i = 0; i < DESCRIPTORS; i++) {
        close(run->descriptors[i]);
    }
}

// It is beside this program in a build's folder, and under lib/ once installed.
static int open_hook(PtPool *pool) {
    char self[PATH_MAX] = "";
    const char *folder =
        readlink("/proc/self/exe", self, sizeof self - 1) > 0 ? dirname(self) : ".";
    const char *paths[] = {pt_format(pool, "%s/" HOOK_NAME, folder),
                           pt_format(pool, "%s/../lib/pixeltwin/" HOOK_NAME, folder)};
    for (int i = 0; !pt_error(pool) && i < PT_COUNT(paths); i++) {
        int descriptor = open(paths[i], O_RDONLY | O_CLOEXEC);
        if (descriptor >= 0) {
            return descriptor;
        }
    }
    pt_fail(pool, "cannot find " HOOK_NAME " in %s or %s/../lib/pixeltwin", folder, folder);
    return -1;
}

static bool open_descriptors(Run *run) {
    int ends[2] = {-1, -1};
    if (pipe(ends) != 0) {
        pt_fail(run->pool, "cannot make a pipe: %s", strerror(errno));
    }
    close(ends[1]);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    run->descriptors[PIPE] = ends[0];
    run->descriptors[LOG] = pt_temporary_file(run->pool);
    run->descriptors[HOOK] = open_hook(run->pool);
    return !pt_error(run->pool);
}

// The hook goes by /proc too, as LD_PRELOAD cannot hold a path with a space or a colon. A program
// built with AddressSanitizer would object to a library that is loaded before its own.
static char **make_environment(const Run *run) {
    PtPool *pool = run->pool;
    const char *preloaded = getenv("LD_PRELOAD"), *sanitizer = getenv("ASAN_OPTIONS");
    int self = (int)getpid();
    char *const ours[] = {
        pt_format(pool, "LD_PRELOAD=/proc/%d/fd/%d %s", self, run->descriptors[HOOK],
                  preloaded ? preloaded : ""),
        pt_format(pool, "ASAN_OPTIONS=verify_asan_link_order=0:%s", sanitizer ? sanitizer : ""),
        pt_format(pool, PT_LOG_VARIABLE "=/proc/%d/fd/%d", self, run->descriptors[LOG]),
        pt_format(pool, PT_PIPE_VARIABLE "=/proc/%d/fd/%d", self, run->descriptors[PIPE]),
        pt_format(pool, PT_FRAME_VARIABLE "=%d", run->options->frame)};
    size_t count = 0;
    while (environ[count]) {
        count++;
    }
    char **all = PT_NEW(pool, char *, count + PT_COUNT(ours) + 1);
    if (pt_error(pool)) {
        return NULL;
    }
    memcpy(all, ours, sizeof ours);
    char **end = all + PT_COUNT(ours);
    for (char **variable = environ; *variable; variable++) {
        bool is_ours = false;
        for (int i = 0; i < PT_COUNT(ours); i++) {
            is_ours |= strncmp(*variable, ours[i], strcspn(ours[i], "=") + 1) == 0;
        }
        *end = is_ours ? NULL : *variable;
        end += !is_ours;
    }
    return all;
}

// ---- Waiting

static void nap(void) {
    poll(NULL, 0, 3);
}

static off_t log_size(const Run *run) {
    return lseek(run->descriptors[LOG], 0, SEEK_END);
}

static const char *describe_exit(const Run *run, int status) {
    return WIFSIGNALED(status) ? pt_format(run->pool, "%s crashed: %s (signal %d)", run->name,
                                           strsignal(WTERMSIG(status)), WTERMSIG(status))
           : WEXITSTATUS(status)
               ? pt_format(run->pool, "%s exited with status %d", run->name, WEXITSTATUS(status))
               : NULL;
}

// A launcher may end before what it has started has drawn, or has even touched GL. Our one other
// child is the keeper: see common/base/child.c.
static bool has_finished(Run *run) {
    char line[512] = "";
    int status = 0;
    bool has_ended = pt_child_has_ended(run->child, &status);
    ssize_t count = read(run->descriptors[PIPE], line, sizeof line - 1);
    if (count > 0) {
        line[strcspn(line, "\n")] = '\0';
        run->has_swapped = !*line;
        run->trouble = *line ? pt_printable(run->pool, line) : NULL;
        return true;
    }
    bool is_over =
        has_ended &&
        (status != 0 || (count == 0 && (log_size(run) > 0 || count_living_children() <= 1)));
    run->trouble = is_over ? describe_exit(run, status) : NULL;
    return is_over;
}

static void wait_for_frame(Run *run) {
    double limit_s = run->options->timeout_s > 0 ? run->options->timeout_s : LONGEST_RUN_S;
    double start_ms = pt_clock_ms(), last_step_ms = start_ms;
    for (off_t size = 0; !run->trouble && !pt_error(run->pool) && !has_finished(run); nap()) {
        last_step_ms = log_size(run) > size ? pt_clock_ms() : last_step_ms;
        size = log_size(run);
        bool has_stalled =
            run->options->timeout_s == 0 && pt_clock_ms() - last_step_ms > 1000 * PATIENCE_S;
        if (has_stalled || pt_clock_ms() - start_ms > 1000 * limit_s) {
            run->trouble = pt_format(
                run->pool,
                "%s timed out: it has not finished its frame after %.3g s (see --timeout)",
                run->name, has_stalled ? (pt_clock_ms() - start_ms) / 1000 : limit_s);
        } else if (size > (off_t)LARGEST_LOG_GIGABYTES << 30) {
            run->trouble = pt_format(
                run->pool,
                "%s has drawn more than the limit of %d GB, and has not finished its frame",
                run->name, LARGEST_LOG_GIGABYTES);
        }
    }
}

// A script around the program gets a moment to tidy up.
static void end_program(Run *run) {
    pt_child_ask_to_end(run->child);
    for (double end_ms = pt_clock_ms() + GRACE_MS;
         !pt_child_has_ended(run->child, &(int){0}) && pt_clock_ms() < end_ms;) {
        nap();
    }
    pt_free(run->child);
    kill_all_descendants();
}

// ---- The result

static void explain_silence(const Run *run) {
    const char *reason = why_no_preloading(run->pool, run->options->command[0]);
    if (reason) {
        pt_fail(run->pool, "%s %s, so the hook cannot be loaded into it", run->name, reason);
    } else {
        pt_fail(run->pool,
                run->trouble ? "%s, and never drew with OpenGL" : "%s never drew with OpenGL",
                run->trouble ? run->trouble : run->name);
    }
}

static void check_frame_was_reached(Run *run, const PtSnapshot *snapshot) {
    int swaps = 0;
    for (int i = 0; i < snapshot->step_count; i++) {
        swaps += snapshot->steps[i].record->kind == PT_SWAP_STEP;
    }
    if (!run->trouble && !run->has_swapped && run->options->frame > 0) {
        run->trouble = pt_format(run->pool, "%s ended after %d swap%s, before it finished frame %d",
                                 run->name, swaps, swaps == 1 ? "" : "s", run->options->frame);
    }
}

PtSnapshot *snapshot_take(PtPool *pool, const Options *options, const char **trouble) {
    Run *run = pt_alloc_object(pool, sizeof *run, close_descriptors);
    if (!run) {
        return NULL;
    }
    *run =
        (Run){pool, options, pt_printable(pool, options->command[0]), .descriptors = {-1, -1, -1}};
    char **environment = open_descriptors(run) ? make_environment(run) : NULL;
    adopt_orphans();
    fflush(NULL);
    run->child = environment ? pt_child_start_beside(pool, options->command, environment) : NULL;
    if (!run->child) {
        return NULL;
    }
    wait_for_frame(run);
    end_program(run);
    PtSnapshot *snapshot = pt_snapshot_of_log(pool, run->name, run->descriptors[LOG]);
    if (snapshot && snapshot->step_count == 0) {
        explain_silence(run);
    } else if (snapshot) {
        check_frame_was_reached(run, snapshot);
    }
    *trouble = run->trouble;
    pt_free(run);
    return !pt_error(pool) && (options->frame <= 0 || pt_snapshot_prune(snapshot)) ? snapshot
                                                                                   : NULL;
}
