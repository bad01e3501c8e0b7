// A pool owns allocations, and remembers why something failed.
//
// Whatever is made in a pool lives until pt_free() or until the pool is destroyed, so it has one
// owner. A function that fails returns false or NULL and leaves a message in the pool. The first
// message stays until it is cleared, so a run of calls needs only one check, at its end.
// A pool, and all that is in it, belongs to one thread at a time.
#ifndef PT_POOL_H
#define PT_POOL_H

#include "common/base/compiler.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct PtPool PtPool;

// Returns NULL when out of memory. A pool with a parent reports its errors to that parent and
// ends with it at the latest: make one for scratch memory. `parent` may be NULL.
PtPool *pt_pool_create(PtPool *parent);

// Frees everything in the pool, newest first. Accepts NULL.
void pt_pool_destroy(PtPool *pool);

// How much memory it holds, with the pools inside it.
size_t pt_pool_bytes(const PtPool *pool);

// Zeroed memory for `count` items, aligned as by malloc. A count of 0 is not a failure.
void *pt_alloc(PtPool *pool, size_t count, size_t item_size);
#define PT_NEW(pool, Type, count) ((Type *)pt_alloc(pool, count, sizeof(Type)))

// One zeroed object, on which `finish` is called just before it is freed.
void *pt_alloc_object(PtPool *pool, size_t size, void (*finish)(void *object));

// Makes room for at least `needed` items in `items` (NULL at first), doubling `*capacity`. Returns
// the array, which may have moved; new items are zero. On failure the old array stays valid.
void *pt_grow(PtPool *pool, void *items, size_t *capacity, size_t needed, size_t item_size);

void *pt_copy(PtPool *pool, const void *bytes, size_t size);
char *pt_format(PtPool *pool, const char *format, ...) PT_PRINTF(2);

// Frees one thing ahead of its pool, with all that it is made of: memory, a texture, a back end, an
// effect. What it was given, such as a deformable's canvas, stays. Accepts NULL.
void pt_free(void *allocation);

// For a thing of many allocations: make them all in a new pool, `parts`, and end with this. From
// then on pt_free(object) destroys that pool. Returns `object`, which must lie in `parts` or in a
// pool inside it. If it is NULL, `parts` is destroyed at once.
void *pt_pool_give(PtPool *parts, void *object);

// Records a message unless there is one already, and returns false.
bool pt_fail(PtPool *pool, const char *format, ...) PT_PRINTF(2);

// Puts "context: " before the present message, and returns false.
bool pt_fail_within(PtPool *pool, const char *format, ...) PT_PRINTF(2);

// The message, or NULL if nothing has failed.
const char *pt_error(const PtPool *pool);
void pt_clear_error(PtPool *pool);

// Whether that is the cause. Code that can do without something should not go on after it.
bool pt_is_out_of_memory(const PtPool *pool);

#endif
