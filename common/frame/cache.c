#include "common/base/pool.h"
#include "common/frame/storage.h"

void *pt_cache_entry(PtCache *cache, PtResource *resource, size_t size,
                     void (*finish)(void *copy)) {
    for (PtCacheEntry *copy = resource->copies; copy; copy = copy->next_of_resource) {
        if (copy->owner == cache) {
            return copy;
        }
    }
    PtCacheEntry *copy = pt_alloc_object(cache->pool, size, finish);
    if (copy) {
        *copy = (PtCacheEntry){.resource = resource,
                               .owner = cache,
                               .next_of_resource = resource->copies,
                               .next_of_owner = cache->first};
        resource->copies = cache->first = copy;
    }
    return copy;
}

static void leave_resource(PtCacheEntry *copy) {
    PtCacheEntry **link = &copy->resource->copies;
    while (*link != copy) {
        link = &(*link)->next_of_resource;
    }
    *link = copy->next_of_resource;
}

void pt_cache_sweep(PtCache *cache, bool all) {
    PtCacheEntry **link = &cache->first;
    while (*link) {
        PtCacheEntry *copy = *link;
        if (copy->resource && !all) {
            link = &copy->next_of_owner;
            continue;
        }
        if (copy->resource) {
            leave_resource(copy);
        }
        *link = copy->next_of_owner;
        pt_free(copy);
    }
}

// The copies are not freed here: a GL one needs its context, which may not be current now.
void pt_resource_abandon(PtResource *resource) {
    for (PtCacheEntry *copy = resource->copies; copy; copy = copy->next_of_resource) {
        copy->resource = NULL;
    }
}
