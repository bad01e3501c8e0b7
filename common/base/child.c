#include "common/base/child.h"

#include "common/base/clock.h"
#include "common/base/pool.h"
#include "common/base/printable.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { COMPLAINTS_SIZE = 16384, CLOSED = -1 };
enum { OURS, THEIRS }; // the two ends of a socket

// Sockets and not pipes, as one can be written to without the risk of SIGPIPE.
struct PtChild {
    pid_t process, keeper;
    int data[2], errors[2], lifeline[2];
    bool has_stalled, has_succeeded;
    int status;
    char complaints[COMPLAINTS_SIZE];
};

static void close_end(int *end) {
    if (*end != CLOSED) {
        close(*end);
        *end = CLOSED;
    }
}

static bool reap(pid_t *process) {
    int status = -1;
    while (*process > 0 && waitpid(*process, &status, 0) < 0 && errno == EINTR) {
    }
    *process = 0;
    return status == 0;
}

static void end_child(void *object) {
    PtChild *child = object;
    if (child->keeper > 0) {
        kill(-child->keeper, SIGKILL);
    }
    for (int end = OURS; end <= THEIRS; end++) {
        close_end(&child->data[end]);
        close_end(&child->errors[end]);
        close_end(&child->lifeline[end]);
    }
    reap(&child->process);
    reap(&child->keeper);
}

static bool open_ends(int ends[2]) {
    return socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 &&
           fcntl(ends[OURS], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[THEIRS], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[OURS], F_SETFL, O_NONBLOCK) == 0;
}

// Into a process group, or with 0 into a new one. Returns an error number.
static int spawn(pid_t *process, const char *const arguments[], pid_t group, const int streams[3],
                 const char *input_path, char *const environment[]) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < 3; i++) {
        posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    }
    if (input_path) {
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input_path, O_RDONLY, 0);
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    posix_spawnattr_setpgroup(&attributes, group);
    int error = posix_spawnp(process, arguments[0], &actions, &attributes, (char *const *)arguments,
                             environment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    *process = error ? 0 : *process;
    return error;
}

// A program that is killed gets no chance to tidy up, but its sockets do close. So the child's
// group is led by a keeper, which waits for that and then kills the group.
static int start_both(PtChild *child, const char *const arguments[], const char *input_path,
                      char *const environment[]) {
    if (!open_ends(child->lifeline) || !open_ends(child->data) || !open_ends(child->errors)) {
        return errno;
    }
    const char *const keeper[] = {"/bin/sh", "-c", "trap '' TERM; read -r nothing; kill -s KILL 0",
                                  NULL};
    int lifeline = child->lifeline[THEIRS];
    int error =
        spawn(&child->keeper, keeper, 0, (int[]){lifeline, lifeline, lifeline}, NULL, environ);
    const int streams[] = {child->data[THEIRS], child->data[THEIRS], child->errors[THEIRS]};
    const int beside[] = {input_path ? lifeline : STDIN_FILENO, STDERR_FILENO, STDERR_FILENO};
    return error ? error
                 : spawn(&child->process, arguments, child->keeper, environment ? beside : streams,
                         input_path, environment ? environment : environ);
}

static PtChild *start(PtPool *pool, const char *const arguments[], const char *input_path,
                      char *const environment[]) {
    PtChild *child = pt_alloc_object(pool, sizeof *child, end_child);
    if (!child) {
        return NULL;
    }
    *child = (PtChild){
        .data = {CLOSED, CLOSED}, .errors = {CLOSED, CLOSED}, .lifeline = {CLOSED, CLOSED}};
    int error = start_both(child, arguments, input_path, environment);
    if (error) {
        pt_free(child);
        pt_fail(pool, "cannot start %s: %s", arguments[0], strerror(error));
        return NULL;
    }
    close_end(&child->lifeline[THEIRS]);
    close_end(&child->data[THEIRS]);
    close_end(&child->errors[THEIRS]);
    return child;
}

PtChild *pt_child_start(PtPool *pool, const char *const arguments[], const char *input_path) {
    return start(pool, arguments, input_path, NULL);
}

PtChild *pt_child_start_beside(PtPool *pool, const char *const arguments[],
                               char *const environment[]) {
    bool is_usable = !isatty(STDIN_FILENO) && fcntl(STDIN_FILENO, F_GETFD) == 0;
    return start(pool, arguments, is_usable ? NULL : "/dev/null", environment);
}

bool pt_child_has_ended(PtChild *child, int *status) {
    if (child->process > 0 && waitpid(child->process, &child->status, WNOHANG) != 0) {
        child->process = 0;
    }
    *status = child->status;
    return child->process == 0;
}

void pt_child_ask_to_end(const PtChild *child) {
    kill(-child->keeper, SIGTERM);
}

static bool must_retry(ssize_t count) {
    return count < 0 && (errno == EAGAIN || errno == EINTR);
}

static void take_complaints(PtChild *child) {
    const size_t most = COMPLAINTS_SIZE / 4;
    size_t length = strlen(child->complaints);
    if (length + most >= COMPLAINTS_SIZE) {
        length -= most;
        memmove(child->complaints, child->complaints + most, length);
    }
    ssize_t count = read(child->errors[OURS], child->complaints + length, most);
    child->complaints[length + (count > 0 ? (size_t)count : 0)] = '\0';
    if (count <= 0 && !must_retry(count)) {
        close_end(&child->errors[OURS]);
    }
}

// Until the data's socket is ready, or once that is closed, until the other is closed too. The
// complaints are taken meanwhile, or a child that had many would wait for us as we wait for it.
static bool wait_for(PtChild *child, short event, float patience_s) {
    double deadline_ms = pt_clock_ms() + 1000.0 * patience_s;
    while (child->data[OURS] != CLOSED || child->errors[OURS] != CLOSED) {
        struct pollfd ends[] = {{.fd = child->data[OURS], .events = event},
                                {.fd = child->errors[OURS], .events = POLLIN}};
        double left_ms = deadline_ms - pt_clock_ms();
        poll(ends, 2, (int)ceil(fmin(fmax(left_ms, 0), 1000)));
        if (ends[1].revents) {
            take_complaints(child);
        }
        if (ends[0].revents) {
            return true;
        }
        if (left_ms <= 0) {
            child->has_stalled = true;
            end_child(child);
        }
    }
    return false;
}

bool pt_child_write(PtChild *child, const void *bytes, size_t size) {
    size_t done = 0;
    while (done < size && wait_for(child, POLLOUT, INFINITY)) {
        ssize_t count =
            send(child->data[OURS], (const char *)bytes + done, size - done, MSG_NOSIGNAL);
        if (count < 0 && !must_retry(count)) {
            break;
        }
        done += count > 0 ? (size_t)count : 0;
    }
    return done == size;
}

size_t pt_child_read(PtChild *child, void *bytes, size_t size, float patience_s) {
    size_t done = 0;
    while (done < size && wait_for(child, POLLIN, patience_s)) {
        ssize_t count = read(child->data[OURS], (char *)bytes + done, size - done);
        if (count <= 0 && !must_retry(count)) {
            close_end(&child->data[OURS]);
        }
        done += count > 0 ? (size_t)count : 0;
    }
    return done;
}

bool pt_child_has_stalled(const PtChild *child) {
    return child->has_stalled;
}

bool pt_child_finish(PtChild *child, float patience_s) {
    if (child->data[OURS] != CLOSED) {
        shutdown(child->data[OURS], SHUT_WR);
    }
    char dropped[256];
    while (pt_child_read(child, dropped, sizeof dropped, patience_s) > 0) {
    }
    child->has_succeeded |= reap(&child->process);
    end_child(child);
    return child->has_succeeded;
}

const char *pt_child_complaints(const PtChild *child) {
    return child->complaints;
}

const char *pt_child_last_words(PtPool *pool, const PtChild *child) {
    const char *end = child->complaints + strlen(child->complaints);
    while (end > child->complaints && strchr("\r\n ", end[-1])) {
        end--;
    }
    const char *start = end;
    while (start > child->complaints && !strchr("\r\n", start[-1])) {
        start--;
    }
    char *line = start < end ? pt_format(pool, "%.*s", (int)(end - start), start) : NULL;
    const char *shown = line ? pt_printable(pool, line) : NULL;
    pt_free(line);
    return shown ? shown : "it gave no reason";
}
