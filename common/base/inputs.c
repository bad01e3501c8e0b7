#include "common/base/inputs.h"

#include "common/base/file.h"
#include "common/base/pool.h"

#include <sys/stat.h>

// The inode's number only makes the search quick. A file that is deleted may pass it on to another.
typedef struct {
    ino_t inode;
    const char *path;
} Input;

typedef struct {
    PtPool *pool;
    Input *items;
    size_t count, capacity;
} Inputs;

static Inputs *inputs; // NULL unless they are protected

static void stop_protecting(void *object) {
    (void)object;
    inputs = NULL;
}

bool pt_protect_inputs(PtPool *pool) {
    PtPool *own = pt_pool_create(pool);
    inputs = own ? pt_alloc_object(pool, sizeof *inputs, stop_protecting) : NULL;
    if (inputs) {
        inputs->pool = own;
    }
    return inputs != NULL;
}

static bool is_listed(const char *path, ino_t inode) {
    for (size_t i = 0; i < inputs->count; i++) {
        if (inputs->items[i].inode == inode && pt_is_same_file(inputs->items[i].path, path)) {
            return true;
        }
    }
    return false;
}

bool pt_is_input(const char *path) {
    struct stat status;
    return inputs && stat(path, &status) == 0 && is_listed(path, status.st_ino);
}

void pt_release_input(const char *path) {
    for (size_t i = 0; inputs && i < inputs->count; i++) {
        if (pt_is_same_file(inputs->items[i].path, path)) {
            inputs->items[i] = inputs->items[--inputs->count];
            return;
        }
    }
}

bool pt_note_input(PtPool *pool, const char *path) {
    struct stat status;
    if (!inputs || !path || stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        is_listed(path, status.st_ino)) {
        return true;
    }
    const char *copy = pt_format(inputs->pool, "%s", path);
    Input *items =
        pt_grow(inputs->pool, inputs->items, &inputs->capacity, inputs->count + 1, sizeof *items);
    inputs->items = items ? items : inputs->items;
    if (!copy || !items) {
        return pt_fail(pool, "out of memory");
    }
    items[inputs->count++] = (Input){status.st_ino, copy};
    return true;
}
