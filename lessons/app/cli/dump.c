#include "lessons/app/cli/dump.h"

#include "common/base/file.h"
#include "common/base/pool.h"
#include "common/frame/operations.h"
#include "lessons/app/cli/dump_files.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    char *stem; // PASS.TARGET
    PtFormat format;
    PtImage *image;
} Entry;

struct Dump {
    PtPool *pool;
    const char *folder;
    PtBackend *backend;
    Entry *entries;
    size_t count, capacity;
};

Dump *dump_create(PtPool *pool, const char *folder, PtBackend *backend) {
    bool ok = pt_folder_create(pool, folder) &&
              (access(folder, W_OK | X_OK) == 0 ||
               pt_fail(pool, "cannot write into %s: %s", folder, strerror(errno)));
    Dump *dump = ok ? PT_NEW(pool, Dump, 1) : NULL;
    if (dump) {
        *dump = (Dump){.pool = pool, .folder = folder, .backend = backend};
    }
    return dump;
}

// A GL program's names may hold anything, such as "../".
static char *stem_of(PtPool *pool, const char *pass, const char *target) {
    char *stem = pt_format(pool, "%.100s.%.100s", pass, target);
    for (char *at = stem; at && *at; at++) {
        *at = *at == '/' || (*at == '.' && at == stem) ? '_' : *at;
    }
    return stem;
}

static Entry *find_entry(Dump *dump, const char *pass, const char *target) {
    char *stem = stem_of(dump->pool, pass, target);
    Entry *entries =
        pt_grow(dump->pool, dump->entries, &dump->capacity, dump->count + 1, sizeof *entries);
    if (!stem || !entries) {
        return NULL;
    }
    dump->entries = entries;
    for (size_t i = 0; i < dump->count; i++) {
        if (strcmp(entries[i].stem, stem) == 0) {
            pt_free(stem);
            return &entries[i];
        }
    }
    entries[dump->count] = (Entry){.stem = stem};
    return &entries[dump->count++];
}

bool dump_add(Dump *dump, const char *pass, const char *target, PtFormat format, PtImage *image) {
    Entry *entry = image ? find_entry(dump, pass, target) : NULL;
    if (entry) {
        pt_free(entry->image);
        entry->format = format;
        entry->image = image;
    }
    return entry != NULL;
}

static bool keep_targets(Dump *dump, const PtRenderPass *pass) {
    const PtAttachment *targets[PT_MAX_ATTACHMENTS];
    int count = pt_pass_attachments(pass, targets);
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        PtTexture *texture = targets[i]->texture;
        ok = dump_add(dump, pass->name, texture->desc.name, texture->desc.format,
                      pt_backend_read(dump->backend, dump->pool, texture, targets[i]->layer));
    }
    return ok;
}

static bool visit(const Dump *dump, bool writes) {
    bool ok = true;
    for (size_t i = 0; ok && i < dump->count; i++) {
        const Entry *entry = &dump->entries[i];
        PtPool *scratch = pt_pool_create(dump->pool);
        char *base = scratch ? pt_format(scratch, "%s/%s", dump->folder, entry->stem) : NULL;
        ok = base && (writes ? dump_files_write(scratch, base, entry->format, entry->image)
                             : dump_files_check(scratch, base, entry->format));
        pt_pool_destroy(scratch);
    }
    return ok;
}

// Every file is checked before any is written, so a refusal changes nothing.
bool dump_write(const Dump *dump) {
    return visit(dump, false) && visit(dump, true);
}

bool dump_run_frame(Dump *dump, PtFrame *frame, bool is_last) {
    bool ok = true;
    for (int i = 0; ok && i < frame->pass_count; i++) {
        const PtRenderPass *pass = &frame->passes[i];
        if (is_last || pass->carries_over) {
            ok = pt_backend_run_pass(dump->backend, pass) && keep_targets(dump, pass);
        }
    }
    return ok && (!is_last || dump_write(dump));
}
