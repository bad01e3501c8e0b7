// Threads that share out the items of a loop.
#ifndef PT_BASE_THREAD_POOL_H
#define PT_BASE_THREAD_POOL_H

#include <pixeltwin/core/base.h>

typedef struct PtThreadPool PtThreadPool;

// How many cores this process may run on.
int pt_core_count(void);

// `thread_count` includes the caller, so 1 starts no thread. The others start when there is first
// work for them. pt_free() ends them.
PtThreadPool *pt_thread_pool_create(PtPool *pool, int thread_count);

// `thread` is below the pool's thread count, and no two items that run at once have the same.
typedef void PtLoopBody(void *context, int item, int thread);

// Calls `body` for each item from 0 to count - 1, in any order, and returns when all are done.
// It fails, with none done, if the threads cannot be started.
bool pt_parallel_for(PtThreadPool *threads, int count, PtLoopBody *body, void *context);

#endif
