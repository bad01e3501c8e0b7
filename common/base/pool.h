// Pools: what <pixeltwin/core/base.h> keeps private.
#ifndef PT_BASE_POOL_H
#define PT_BASE_POOL_H

#include "common/base/compiler.h"
#include <pixeltwin/core/base.h>

// One zeroed object, on which `finish` is called just before it is freed.
void *pt_alloc_object(PtPool *pool, size_t size, void (*finish)(void *object));

// Makes room for at least `needed` items in `items` (NULL at first), doubling `*capacity`. Returns
// the array, which may have moved; new items are zero. On failure the old array stays valid.
void *pt_grow(PtPool *pool, void *items, size_t *capacity, size_t needed, size_t item_size);

// For a thing of many allocations: make them all in a new pool, `parts`, and end with this. From
// then on pt_free(object) destroys that pool. Returns `object`, which must lie in `parts` or in a
// pool inside it. If it is NULL, `parts` is destroyed at once.
void *pt_pool_give(PtPool *parts, void *object);

// Puts "context: " before the present message, and returns false.
bool pt_fail_within(PtPool *pool, const char *format, ...) PT_PRINTF(2);

// Whether that is the cause. Code that can do without something should not go on after it.
bool pt_is_out_of_memory(const PtPool *pool);

#endif
