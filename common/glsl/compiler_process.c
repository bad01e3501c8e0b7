// Runs glslang in a forked process, within limits of time and memory.
#include "common/glsl/compiler.h"

#if PT_HAS_GLSLANG

#include "common/base/clock.h"
#include "common/base/pool.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static void confine_child(void) {
    const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGSEGV, SIGABRT, SIGALRM};
    for (int i = 0; i < PT_COUNT(signals); i++) {
        signal(signals[i], SIG_DFL);
    }
    alarm(PT_COMPILE_SECONDS + 1); // in case the parent is gone
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});

    char pages[32] = "";
    if (read(open("/proc/self/statm", O_RDONLY), pages, sizeof pages - 1) > 0) {
        rlim_t bytes = strtoull(pages, NULL, 10) * (rlim_t)sysconf(_SC_PAGESIZE) +
                       ((rlim_t)PT_COMPILE_MEGABYTES << 20);
        setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes});
    }
}

static _Noreturn void compile_in_child(int pipe, const PtCompilerJob *job) {
    confine_child();
    PtCompilerReply reply = pt_glslang_run(job);
    FILE *stream = fdopen(pipe, "w");
    if (stream) {
        fwrite(&reply, sizeof reply, 1, stream);
        fwrite(reply.bytes, 1, reply.size, stream);
        fclose(stream);
    }
    _exit(0);
}

static bool read_before(int pipe, void *bytes, size_t size, double deadline_ms) {
    for (size_t done = 0; done < size;) {
        int wait_ms = (int)(deadline_ms - pt_clock_ms()) + 1;
        int ready = wait_ms > 0 ? poll(&(struct pollfd){pipe, POLLIN, 0}, 1, wait_ms) : 0;
        ssize_t count = ready > 0 ? read(pipe, (char *)bytes + done, size - done) : ready;
        if (count == 0 || (count < 0 && errno != EINTR)) {
            return false;
        }
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

static bool receive(PtPool *pool, int pipe, const char *path, PtCompilerReply *reply) {
    double deadline_ms = pt_clock_ms() + PT_COMPILE_SECONDS * 1000;
    bool has_header = read_before(pipe, reply, sizeof *reply, deadline_ms);
    reply->bytes = has_header ? pt_alloc(pool, (size_t)reply->size + 1, 1) : NULL;
    if (reply->bytes && read_before(pipe, reply->bytes, reply->size, deadline_ms)) {
        return true;
    }
    if (pt_clock_ms() >= deadline_ms) {
        return pt_fail(
            pool,
            "%s does not compile within the time limit of %d seconds: do its macros multiply?",
            path, PT_COMPILE_SECONDS);
    }
    return pt_fail(
        pool, "%s does not compile: glslang crashed on it, or passed the memory limit of %d MB",
        path, PT_COMPILE_MEGABYTES);
}

bool pt_run_compiler(PtPool *pool, const PtCompilerJob *job, const char *path,
                     PtCompilerReply *reply) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, pt_glslang_start); // here, so that every child inherits its tables
    int ends[2] = {-1, -1};
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child == 0) {
        close(ends[0]);
        compile_in_child(ends[1], job);
    }
    if (child < 0) {
        pt_fail(pool, "cannot start a process to compile GLSL: %s", strerror(errno));
    }
    close(ends[1]);
    bool ok = child > 0 && receive(pool, ends[0], path, reply);
    close(ends[0]);
    if (child > 0) {
        kill(child, SIGKILL);
        while (waitpid(child, NULL, 0) < 0 && errno == EINTR) {
        }
    }
    return ok;
}

#else

bool pt_run_compiler(PtPool *pool, const PtCompilerJob *job, const char *path,
                     PtCompilerReply *reply) {
    (void)job, (void)reply;
    return pt_fail(
        pool, "cannot run %s without a twin: this program was built without glslang 12 or later",
        path);
}

#endif
