#include "common/base/thread_pool.h"
#include "tests/support/test.h"

#include <poll.h>
#include <stdatomic.h>

enum { THREADS = 5, MOST_ITEMS = 300 };

typedef struct {
    int runs[MOST_ITEMS];
    atomic_int inside[THREADS], clashes, arrived;
} Counts;

static void count_run(void *context, int item, int thread) {
    Counts *counts = context;
    counts->clashes += counts->inside[thread]++;
    counts->runs[item]++;
    counts->inside[thread]--;
}

TEST(thread_pool, runs_each_item_once_and_no_two_at_once_as_one_thread) {
    PtThreadPool *threads = pt_thread_pool_create(pool, THREADS);
    REQUIRE(threads);
    Counts counts = {0};
    for (int round = 0; round < 20; round++) {
        for (int count = 0; count <= MOST_ITEMS; count++) {
            REQUIRE(pt_parallel_for(threads, count, count_run, &counts));
        }
    }
    for (int item = 0; item < MOST_ITEMS; item++) {
        CHECK_EQUAL(counts.runs[item], 20 * (MOST_ITEMS - item));
    }
    CHECK_EQUAL(counts.clashes, 0);
}

// It gives up after a minute, so that a thread that is never woken fails the test.
static void wait_for_all(void *context, int item, int thread) {
    (void)thread;
    Counts *counts = context;
    counts->arrived++;
    for (int tries = 0; counts->arrived < THREADS && tries < 60000; tries++) {
        poll(NULL, 0, 1);
    }
    counts->runs[item] = counts->arrived;
}

TEST(thread_pool, wakes_every_thread_when_there_is_work_for_all) {
    PtThreadPool *threads = pt_thread_pool_create(pool, THREADS);
    for (int round = 0; round < 10; round++) {
        Counts counts = {0};
        REQUIRE(threads && pt_parallel_for(threads, THREADS, wait_for_all, &counts));
        CHECK_EQUAL(counts.runs[0], THREADS);
        poll(NULL, 0, round); // so that they are found asleep, too
    }
}
