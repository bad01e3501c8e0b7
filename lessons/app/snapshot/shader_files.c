// GL is given a shader's text, and never its name. So the files nearby are searched for that text,
// the nearest first, and only so far that a search from a home folder stays quick.
#include "lessons/app/snapshot/snapshots.h"

#include "common/base/file.h"
#include "common/base/pool.h"
#include "common/base/printable.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_ENTRIES = 50000, MOST_BYTES_READ = 64 << 20, SLACK_BYTES = 16 };

typedef struct {
    PtIndexEntry *entry;
    const char *text;
    size_t least, most; // bytes in its file
} Wanted;

typedef struct {
    PtSnapshot *snapshot;
    PtPool *pool;
    Wanted *wanted;
    size_t wanted_count, wanted_capacity;
    const char **folders; // a queue
    size_t folder_count, folder_capacity;
    size_t entries, bytes_read;
} Search;

// A program may read its file by lines, and so change their ends, or add one at the end.
static bool is_same_text(const char *a, const char *b) {
    for (a = pt_skip_byte_order_mark(a), b = pt_skip_byte_order_mark(b);; a++, b++) {
        a += *a == '\r';
        b += *b == '\r';
        if (*a != *b || !*a) {
            return !a[strspn(a, " \r\n")] && !b[strspn(b, " \r\n")];
        }
    }
}

static void want(Search *search, PtId source) {
    PtIndexEntry *entry = pt_record_entry(search->snapshot, source);
    const char *text = pt_record_text(search->snapshot, source);
    for (size_t i = 0; i < search->wanted_count; i++) {
        entry = search->wanted[i].entry == entry ? NULL : entry;
    }
    Wanted *all = entry && !entry->file && *text
                      ? pt_grow(search->pool, search->wanted, &search->wanted_capacity,
                                search->wanted_count + 1, sizeof *all)
                      : NULL;
    if (all) {
        size_t slack = SLACK_BYTES, size = strlen(text);
        for (const char *at = text; *at; at++) {
            slack += *at == '\n';
        }
        search->wanted = all;
        all[search->wanted_count++] =
            (Wanted){entry, text, size > slack ? size - slack : 1, size + slack};
    }
}

static void try_file(Search *search, const char *path, size_t size) {
    char *text = NULL;
    for (size_t i = 0; i < search->wanted_count; i++) {
        Wanted *wanted = &search->wanted[i];
        if (size < wanted->least || size > wanted->most) {
            continue;
        }
        search->bytes_read += text ? 0 : size;
        if (!text && !(text = pt_file_peek(search->pool, path, size, NULL))) {
            pt_clear_error(search->pool); // it only goes without its name
            return;
        }
        if (is_same_text(text, wanted->text)) {
            wanted->entry->file = pt_printable(search->snapshot->pool, path);
            search->wanted[i--] = search->wanted[--search->wanted_count];
        }
    }
    pt_free(text);
}

static void add_folder(Search *search, const char *prefix) {
    const char **all = pt_grow(search->pool, search->folders, &search->folder_capacity,
                               search->folder_count + 1, sizeof *all);
    if (all && prefix) {
        search->folders = all;
        all[search->folder_count++] = prefix;
    }
}

static bool goes_on(const Search *search) {
    return search->wanted_count > 0 && search->entries < MOST_ENTRIES &&
           search->bytes_read < MOST_BYTES_READ && !pt_error(search->pool);
}

// Hidden folders, and links to folders, are left alone.
static void search_folder(Search *search, const char *prefix) {
    struct dirent **entries = NULL;
    int count = scandir(*prefix ? prefix : ".", &entries, NULL, alphasort);
    for (int i = 0; i < count; i++, search->entries++) {
        char *path = entries[i]->d_name[0] != '.' && goes_on(search)
                         ? pt_format(search->pool, "%s%s", prefix, entries[i]->d_name)
                         : NULL;
        struct stat status;
        if (path && lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
            add_folder(search, pt_format(search->pool, "%s/", path));
        } else if (path && stat(path, &status) == 0 && S_ISREG(status.st_mode)) {
            try_file(search, path, (size_t)status.st_size);
        }
        pt_free(path);
        free(entries[i]);
    }
    free(entries);
}

bool snapshot_name_shaders(PtSnapshot *snapshot) {
    Search search = {snapshot, .pool = pt_pool_create(snapshot->pool)};
    for (size_t i = 0; search.pool && i < snapshot->record_count; i++) {
        const PtIndexEntry *entry = &snapshot->index[i];
        for (int stage = 0; entry->header->kind == PT_PROGRAM_RECORD && stage < PT_STAGE_COUNT;
             stage++) {
            PtIds sources =
                pt_record_list(snapshot, PT_PROGRAM_OF(snapshot, entry->id)->stages[stage]);
            for (int k = 0; k < sources.count; k++) {
                want(&search, sources.ids[k]);
            }
        }
    }
    if (search.pool) {
        add_folder(&search, "");
    }
    for (size_t i = 0; i < search.folder_count && goes_on(&search); i++) {
        search_folder(&search, search.folders[i]);
    }
    pt_pool_destroy(search.pool);
    return !pt_error(snapshot->pool);
}
