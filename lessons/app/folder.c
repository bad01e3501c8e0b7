#include "lessons/app/folder.h"
#include "common/base/pool.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    PtPool *pool;
    Folder *folder;
    size_t root_length; // of the part of each path that is not the file's name
} Walk;

// The folders that the walk is inside. A link back to one of them would lead round for ever.
typedef struct Ancestor {
    struct stat status;
    const struct Ancestor *parent;
} Ancestor;

static bool has_come_round(const Ancestor *folder) {
    for (const Ancestor *above = folder->parent; above; above = above->parent) {
        if (above->status.st_dev == folder->status.st_dev &&
            above->status.st_ino == folder->status.st_ino) {
            return true;
        }
    }
    return false;
}

static bool add_file(const Walk *walk, const char *path, bool is_regular) {
    Folder *folder = walk->folder;
    FolderFile *files =
        pt_grow(walk->pool, folder->files, &folder->capacity, folder->count + 1, sizeof *files);
    if (files) {
        folder->files = files;
        files[folder->count++] = (FolderFile){path, path + walk->root_length, is_regular};
    }
    return files != NULL;
}

static bool visit(const Walk *walk, const char *path, const Ancestor *parent) {
    Ancestor here = {.parent = parent};
    bool exists = stat(path, &here.status) == 0;
    if (!exists && errno != ENOENT) {
        return pt_fail(walk->pool, "cannot read %s: %s", path, strerror(errno));
    }
    if (!parent && (!exists || !S_ISDIR(here.status.st_mode))) {
        return pt_fail(walk->pool, "cannot read %s: it is no folder", path);
    }
    if (!exists || !S_ISDIR(here.status.st_mode)) {
        return add_file(walk, path, exists && S_ISREG(here.status.st_mode));
    }
    if (has_come_round(&here)) {
        return true;
    }
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, NULL, NULL);
    bool ok = count >= 0 || pt_fail(walk->pool, "cannot read %s: %s", path, strerror(errno));
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (ok && strcmp(name, ".") != 0 && strcmp(name, "..") != 0) {
            const char *child = pt_format(walk->pool, "%s/%s", path, name);
            ok = child && visit(walk, child, &here);
        }
        free(entries[i]);
    }
    free(entries);
    return ok;
}

bool folder_read(PtPool *pool, const char *path, Folder *folder) {
    *folder = (Folder){0};
    return visit(&(Walk){pool, folder, strlen(path) + 1}, path, NULL);
}
