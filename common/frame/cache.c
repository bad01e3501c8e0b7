#include "common/frame/storage.h"

void *pt_copy_of(PtCopies *copies, PtResource *resource, size_t size, void (*finish)(void *copy)) {
    for (PtCopy *copy = resource->copies; copy; copy = copy->next_of_resource) {
        if (copy->owner == copies) {
            return copy;
        }
    }
    PtCopy *copy = pt_alloc_object(copies->pool, size, finish);
    if (copy) {
        *copy = (PtCopy){.resource = resource,
                         .owner = copies,
                         .next_of_resource = resource->copies,
                         .next_of_owner = copies->first};
        resource->copies = copies->first = copy;
    }
    return copy;
}

static void leave_resource(PtCopy *copy) {
    PtCopy **link = &copy->resource->copies;
    while (*link != copy) {
        link = &(*link)->next_of_resource;
    }
    *link = copy->next_of_resource;
}

void pt_copies_sweep(PtCopies *copies, bool all) {
    PtCopy **link = &copies->first;
    while (*link) {
        PtCopy *copy = *link;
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
    for (PtCopy *copy = resource->copies; copy; copy = copy->next_of_resource) {
        copy->resource = NULL;
    }
}
