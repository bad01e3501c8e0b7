#include "common/base/pool.h"

#include "common/base/c_locale.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { MESSAGE_SIZE = 4096 };

// Stands just before each allocation, and links it into its pool's ring.
typedef struct Block {
    alignas(max_align_t) struct Block *older;
    struct Block *newer;
    void (*finish)(void *object);
    PtPool *owned; // destroyed in its place: see pt_pool_give()
    size_t size;
} Block;

struct PtPool {
    Block ring;
    char *message; // the outermost pool's, which all its descendants share
};

static void link_block(Block *block) {
    block->older->newer = block;
    block->newer->older = block;
}

static void free_block(Block *block) {
    if (block->finish) {
        block->finish(block + 1);
    }
    block->older->newer = block->newer;
    block->newer->older = block->older;
    free(block);
}

static void free_contents(void *object) {
    PtPool *pool = object;
    while (pool->ring.older != &pool->ring) {
        free_block(pool->ring.older); // NOLINT(clang-analyzer-unix.Malloc): a ring is beyond it
    }
}

static PtPool *create_outermost(void) {
    Block *block = calloc(1, sizeof(Block) + sizeof(PtPool) + MESSAGE_SIZE);
    if (!block) {
        return NULL;
    }
    *block = (Block){.older = block, .newer = block, .finish = free_contents};
    return (PtPool *)(block + 1);
}

PtPool *pt_pool_create(PtPool *parent) {
    PtPool *pool =
        parent ? pt_alloc_object(parent, sizeof(PtPool), free_contents) : create_outermost();
    if (pool) {
        pool->ring.older = pool->ring.newer = &pool->ring;
        pool->message = parent ? parent->message : (char *)(pool + 1);
    }
    return pool;
}

void pt_pool_destroy(PtPool *pool) {
    pt_free(pool);
}

// NOLINTNEXTLINE(misc-no-recursion): pools nest only a few deep
size_t pt_pool_bytes(const PtPool *pool) {
    size_t sum = 0;
    for (const Block *block = pool->ring.older; block != &pool->ring; block = block->older) {
        bool is_pool = block->finish == free_contents;
        sum += sizeof *block + block->size +
               (is_pool ? pt_pool_bytes((const PtPool *)(block + 1)) : 0);
    }
    return sum;
}

static bool fits(size_t count, size_t item_size) {
    return item_size == 0 || count <= (PTRDIFF_MAX - sizeof(Block)) / item_size;
}

static void *out_of_memory(PtPool *pool, size_t count, size_t item_size) {
    pt_fail(pool, "out of memory (asked for %.0f MB)", (double)count * (double)item_size / 1e6);
    return NULL;
}

void *pt_alloc(PtPool *pool, size_t count, size_t item_size) {
    Block *block = fits(count, item_size) ? calloc(1, sizeof(Block) + count * item_size) : NULL;
    if (!block) {
        return out_of_memory(pool, count, item_size);
    }
    *block = (Block){.older = pool->ring.older, .newer = &pool->ring, .size = count * item_size};
    link_block(block);
    return block + 1;
}

void *pt_alloc_object(PtPool *pool, size_t size, void (*finish)(void *object)) {
    Block *object = pt_alloc(pool, 1, size);
    if (object) {
        object[-1].finish = finish;
    }
    return object;
}

void *pt_grow(PtPool *pool, void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (items && needed <= *capacity) {
        return items;
    }
    size_t count = needed > *capacity * 2 ? needed : *capacity * 2;
    if (!items) {
        items = pt_alloc(pool, count, item_size);
        *capacity = items ? count : 0;
        return items;
    }
    Block *block = fits(count, item_size)
                       ? realloc((Block *)items - 1, sizeof(Block) + count * item_size)
                       : NULL;
    if (!block) {
        return out_of_memory(pool, count, item_size);
    }
    block->size = count * item_size;
    link_block(block);
    memset((char *)(block + 1) + *capacity * item_size, 0, (count - *capacity) * item_size);
    *capacity = count;
    return block + 1;
}

void *pt_copy(PtPool *pool, const void *bytes, size_t size) {
    void *copy = pt_alloc(pool, size, 1);
    if (copy && size > 0) {
        memcpy(copy, bytes, size);
    }
    return copy;
}

char *pt_format(PtPool *pool, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)pt_vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = pt_alloc(pool, size, 1);
    if (text) {
        va_start(arguments, format);
        pt_vsnprintf(text, size, format, arguments);
        va_end(arguments);
    }
    return text;
}

void pt_free(void *allocation) {
    if (allocation) {
        Block *block = (Block *)allocation - 1;
        free_block(block->owned ? (Block *)block->owned - 1 : block);
    }
}

void *pt_pool_give(PtPool *parts, void *object) {
    if (object) {
        ((Block *)object - 1)->owned = parts;
    } else {
        pt_pool_destroy(parts);
    }
    return object;
}

bool pt_fail(PtPool *pool, const char *format, ...) {
    if (!pt_error(pool)) {
        va_list arguments;
        va_start(arguments, format);
        pt_vsnprintf(pool->message, MESSAGE_SIZE, format, arguments);
        va_end(arguments);
    }
    return false;
}

bool pt_fail_within(PtPool *pool, const char *format, ...) {
    char context[MESSAGE_SIZE];
    char cause[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    pt_vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);
    memcpy(cause, pool->message, sizeof cause);
    pt_clear_error(pool);
    return pt_fail(pool, "%s: %s", context, cause);
}

const char *pt_error(const PtPool *pool) {
    return pool->message[0] ? pool->message : NULL;
}

void pt_clear_error(PtPool *pool) {
    pool->message[0] = '\0';
}

bool pt_is_out_of_memory(const PtPool *pool) {
    return strstr(pool->message, "out of memory") != NULL;
}
