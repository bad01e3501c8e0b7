// The log, which all of a program's processes append to, and the count of frames.
#include "common/base/c_locale.h"
#include "common/snapshot/protocol.h"
#include "gpu_gl/hook/hook.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_NOTES = 40, FULL_BUFFER = 8 << 20 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static char log_path[64], pipe_path[64];
static int last_frame;

static struct {
    PtPool *pool, *scratch;
    int file, pipe;
    char *buffer;
    size_t size, capacity;
    PtId *known; // a hash table of the records that are in the log
    size_t known_count, known_capacity;
    int frame, note_count;
    bool has_drawn;
} hook = {.pipe = -1};

// The program may change its environment, so that is read before it starts.
__attribute__((constructor)) static void read_settings(void) {
    const char *log = getenv(PT_LOG_VARIABLE), *pipe = getenv(PT_PIPE_VARIABLE);
    const char *frame = getenv(PT_FRAME_VARIABLE);
    if (log && pipe && frame) {
        strncpy(log_path, log, sizeof log_path - 1);
        strncpy(pipe_path, pipe, sizeof pipe_path - 1);
        last_frame = (int)strtol(frame, NULL, 10);
    }
}

bool pt_hook_is_on(void) {
    return log_path[0] != '\0';
}

// The process stays until it is ended, so that whatever started it does not go on to other things.
static _Noreturn void end(const char *line) {
    fflush(stdout);
    signal(SIGTERM, SIG_DFL);
    if (dprintf(hook.pipe, "%s\n", line) < 0) {
        fprintf(stderr, "pixeltwin's hook: %s\n", line);
        _exit(2);
    }
    while (poll(&(struct pollfd){.fd = hook.pipe}, 1, -1) <= 0) { // until nobody reads the pipe
    }
    raise(SIGKILL);
    _exit(2);
}

_Noreturn void pt_hook_give_up(const char *reason) {
    end(reason);
}

void *pt_hook_need(const void *allocation) {
    if (!allocation) {
        end("the hook is out of memory");
    }
    return (void *)allocation;
}

static void lock_for_fork(void) {
    pthread_mutex_lock(&lock);
}

static void unlock_after_fork(void) {
    pthread_mutex_unlock(&lock);
}

void pt_hook_lock(void) {
    pthread_mutex_lock(&lock);
    if (!hook.pool) {
        hook.pipe = open(pipe_path, O_WRONLY | O_CLOEXEC);
        hook.file = open(log_path, O_WRONLY | O_APPEND | O_CLOEXEC);
        if (hook.file < 0) {
            end("the hook cannot open its log");
        }
        hook.pool = pt_hook_need(pt_pool_create(NULL));
        pthread_atfork(lock_for_fork, unlock_after_fork, unlock_after_fork);
    }
}

// One write, so that another process's records cannot land in the middle of ours.
static void flush(void) {
    errno = ENOSPC;
    if (hook.size > 0 && write(hook.file, hook.buffer, hook.size) != (ssize_t)hook.size) {
        end(PT_HOOK_FORMAT(hook.pool, "the hook cannot write its log: %s", strerror(errno)));
    }
    hook.size = 0;
}

void pt_hook_unlock(void) {
    int saved = errno;
    flush();
    pt_pool_destroy(hook.scratch);
    hook.scratch = NULL;
    pthread_mutex_unlock(&lock);
    errno = saved;
}

PtPool *pt_hook_pool(void) {
    return hook.pool;
}

PtPool *pt_hook_scratch(void) {
    return hook.scratch = hook.scratch ? hook.scratch : pt_hook_need(pt_pool_create(hook.pool));
}

static PtId *place_of(PtId id) {
    size_t at = id & (hook.known_capacity - 1);
    while (hook.known[at] && hook.known[at] != id) {
        at = (at + 1) & (hook.known_capacity - 1);
    }
    return &hook.known[at];
}

// Returns whether it was not known yet.
static bool remember(PtId id) {
    if (2 * hook.known_count >= hook.known_capacity) {
        PtId *old = hook.known;
        size_t count = hook.known_capacity;
        hook.known_capacity = count ? 2 * count : 1024;
        hook.known = PT_HOOK_NEW(hook.pool, PtId, hook.known_capacity);
        for (size_t i = 0; i < count; i++) {
            if (old[i]) {
                *place_of(old[i]) = old[i];
            }
        }
        pt_free(old);
    }
    PtId *place = place_of(id);
    bool is_new = !*place;
    hook.known_count += is_new;
    *place = id;
    return is_new;
}

PtId pt_log(PtRecordKind kind, const void *bytes, size_t size) {
    PtRecordHeader header = {pt_id_of(kind, bytes, size), kind, (uint32_t)size};
    if (kind == PT_STEP_RECORD || remember(header.id)) {
        size_t span = pt_record_span(size);
        hook.buffer =
            pt_hook_need(pt_grow(hook.pool, hook.buffer, &hook.capacity, hook.size + span, 1));
        char *record = hook.buffer + hook.size;
        memset(record + span - 8, 0, 8);
        memcpy(record, &header, sizeof header);
        memcpy(record + sizeof header, bytes, size);
        hook.size += span;
    }
    if (hook.size > FULL_BUFFER) {
        flush();
    }
    return header.id;
}

PtId pt_log_text(const char *text) {
    return text ? pt_log(PT_TEXT_RECORD, text, strlen(text) + 1) : 0;
}

PtId pt_log_list(const PtId *ids, int count) {
    return count > 0 ? pt_log(PT_LIST_RECORD, ids, (size_t)count * sizeof *ids) : 0;
}

void pt_log_step(PtStepRecord step) {
    step.frame = hook.frame;
    hook.has_drawn |= step.kind == PT_DRAW_STEP || step.kind == PT_UNSUPPORTED_STEP;
    pt_log(PT_STEP_RECORD, &step, sizeof step);
}

// A program that errs in one frame errs in all, so each thing is said once.
void pt_log_note(const char *format, ...) {
    char text[2000];
    va_list arguments;
    va_start(arguments, format);
    pt_vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (hook.note_count < MOST_NOTES && remember(pt_id_of(PT_STEP_RECORD, text, strlen(text)))) {
        hook.note_count++;
        pt_log_step((PtStepRecord){.kind = PT_NOTE_STEP, .message = pt_log_text(text)});
    }
    // A draw that GL refuses is still the program's attempt at a frame.
    hook.has_drawn |= strncmp(text, "glDraw", 6) == 0 && strncmp(text, "glDrawBuffer", 12) != 0;
}

int pt_hook_frames_left(void) {
    return last_frame < 0 ? 0 : last_frame - hook.frame;
}

int pt_hook_frame(void) {
    return hook.frame;
}

void pt_hook_swapped(void) {
    pt_log_step((PtStepRecord){.kind = PT_SWAP_STEP});
    if (last_frame < 0 ? hook.has_drawn : hook.frame == last_frame) {
        flush();
        end("");
    }
    hook.frame++;
}
