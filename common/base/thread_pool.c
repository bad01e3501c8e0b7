// Whichever thread is free takes the next item, and the caller takes items too. Nobody waits for a
// thread that has taken none. So on a busy machine, where a thread may not get a core for many
// milliseconds, the caller simply does the work itself.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for sched_getaffinity()
#include "common/base/thread_pool.h"

#include "common/base/clock.h"
#include "common/base/pool.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdint.h>
#include <string.h>
#include <unistd.h>

// About what it costs to sleep and be woken. To poll for longer would waste more than it can save.
static const double POLL_MS = 0.04;

typedef struct {
    PtThreadPool *threads;
    int number;
    pthread_t handle;
} Worker;

struct PtThreadPool {
    PtPool *pool;
    int thread_count, started_count;

    // The present loop. It changes only while no item is taken and unfinished.
    PtLoopBody *body;
    void *context;
    int64_t first;

    // Items are numbered on from loop to loop, so a late thread cannot take one of the wrong loop.
    _Atomic int64_t offered, taken, finished;

    atomic_bool is_polling; // one worker at most
    pthread_mutex_t lock;
    pthread_cond_t has_work, is_done;
    bool must_end;
    Worker workers[];
};

int pt_core_count(void) {
#if defined(CPU_COUNT) && defined(__linux__)
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int)count : 1;
}

static bool has_work(PtThreadPool *threads) {
    return threads->taken < threads->offered;
}

static bool is_done(PtThreadPool *threads) {
    return threads->finished == threads->offered;
}

static bool poll_until(bool (*condition)(PtThreadPool *), PtThreadPool *threads) {
    double end_ms = pt_clock_ms() + POLL_MS;
    while (!condition(threads)) {
        if (pt_clock_ms() > end_ms) {
            return false;
        }
    }
    return true;
}

// A sleeper tests its condition under the lock, so passing through the lock loses no signal.
static void wake_one(PtThreadPool *threads, pthread_cond_t *condition) {
    pthread_mutex_lock(&threads->lock);
    pthread_mutex_unlock(&threads->lock);
    pthread_cond_signal(condition);
}

// A thread that joins a loop wakes one more if items are left, so a short loop wakes only a few.
static void take_items(PtThreadPool *threads, int thread) {
    int64_t loop = -1;
    for (int64_t item = threads->taken; item < threads->offered; item = threads->taken) {
        if (!atomic_compare_exchange_weak(&threads->taken, &item, item + 1)) {
            continue;
        }
        int64_t end = threads->offered;
        if (loop != threads->first && item + 1 < end) {
            wake_one(threads, &threads->has_work);
        }
        loop = threads->first;
        threads->body(threads->context, (int)(item - threads->first), thread);
        if (++threads->finished == end && thread != 0) {
            wake_one(threads, &threads->is_done);
        }
    }
}

// False when the pool is ending.
static bool wait_for_work(PtThreadPool *threads) {
    if (!atomic_exchange(&threads->is_polling, true)) {
        bool has_come = poll_until(has_work, threads);
        threads->is_polling = false;
        if (has_come) {
            return true;
        }
    }
    pthread_mutex_lock(&threads->lock);
    while (!has_work(threads) && !threads->must_end) {
        pthread_cond_wait(&threads->has_work, &threads->lock);
    }
    bool goes_on = !threads->must_end;
    pthread_mutex_unlock(&threads->lock);
    return goes_on;
}

static void *run_worker(void *object) {
    const Worker *worker = object;
    while (wait_for_work(worker->threads)) {
        take_items(worker->threads, worker->number);
    }
    return NULL;
}

// Workers inherit a mask that blocks signals, which are left to the program's own threads.
static bool start_workers(PtThreadPool *threads) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int error = 0;
    while (!error && threads->started_count < threads->thread_count - 1) {
        Worker *worker = &threads->workers[threads->started_count];
        *worker = (Worker){threads, .number = threads->started_count + 1};
        error = pthread_create(&worker->handle, NULL, run_worker, worker);
        threads->started_count += !error;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return !error ||
           pt_fail(threads->pool,
                   "cannot start %d threads, only %d (%s): a limit on processes or on memory "
                   "may be reached, so ask for fewer",
                   threads->thread_count, threads->started_count + 1, strerror(error));
}

static void end_workers(void *object) {
    PtThreadPool *threads = object;
    pthread_mutex_lock(&threads->lock);
    threads->must_end = true;
    pthread_mutex_unlock(&threads->lock);
    pthread_cond_broadcast(&threads->has_work);
    for (int i = 0; i < threads->started_count; i++) {
        pthread_join(threads->workers[i].handle, NULL);
    }
    pthread_cond_destroy(&threads->has_work);
    pthread_cond_destroy(&threads->is_done);
    pthread_mutex_destroy(&threads->lock);
}

PtThreadPool *pt_thread_pool_create(PtPool *pool, int thread_count) {
    size_t size = sizeof(PtThreadPool) + (size_t)(thread_count - 1) * sizeof(Worker);
    PtThreadPool *threads = pt_alloc_object(pool, size, end_workers);
    if (threads) {
        threads->pool = pool;
        threads->thread_count = thread_count;
        pthread_mutex_init(&threads->lock, NULL);
        pthread_cond_init(&threads->has_work, NULL);
        pthread_cond_init(&threads->is_done, NULL);
    }
    return threads;
}

bool pt_parallel_for(PtThreadPool *threads, int count, PtLoopBody *body, void *context) {
    if (count <= 1 || threads->thread_count == 1) {
        for (int item = 0; item < count; item++) {
            body(context, item, 0);
        }
        return true;
    }
    if (threads->started_count < threads->thread_count - 1 && !start_workers(threads)) {
        return false;
    }
    threads->body = body;
    threads->context = context;
    threads->first = threads->offered;
    threads->offered += count;
    take_items(threads, 0);
    if (!poll_until(is_done, threads)) {
        pthread_mutex_lock(&threads->lock);
        while (!is_done(threads)) {
            pthread_cond_wait(&threads->is_done, &threads->lock);
        }
        pthread_mutex_unlock(&threads->lock);
    }
    return true;
}
