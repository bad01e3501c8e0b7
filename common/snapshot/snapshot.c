#include "common/snapshot/snapshot.h"

#include "common/base/pool.h"
#include "common/base/printable.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 1 << 24, LONGEST_LABEL = 2000 };

bool pt_snapshot_is_corrupt(PtSnapshot *snapshot, const char *what) {
    snapshot->is_corrupt = true;
    return pt_fail(snapshot->pool, "%s is corrupt: %s", snapshot->name, what);
}

static int by_id(const void *a, const void *b) {
    PtId first = ((const PtIndexEntry *)a)->id, second = ((const PtIndexEntry *)b)->id;
    return (first > second) - (first < second);
}

PtIndexEntry *pt_record_entry(const PtSnapshot *snapshot, PtId id) {
    return bsearch(&(PtIndexEntry){.id = id}, snapshot->index, snapshot->record_count,
                   sizeof(PtIndexEntry), by_id);
}

static PtBytes find(PtSnapshot *snapshot, PtId id, PtRecordKind kind) {
    static const union {
        PtStateRecord largest;
        PtId aligned;
    } ZEROS;
    const PtIndexEntry *entry = id ? pt_record_entry(snapshot, id) : NULL;
    if (entry && entry->header->kind == kind) {
        return (PtBytes){entry->header + 1, entry->header->size};
    }
    if (id) {
        pt_snapshot_is_corrupt(snapshot, "a record is missing, or is of the wrong kind");
    }
    return (PtBytes){&ZEROS, 0};
}

const void *pt_record(PtSnapshot *snapshot, PtId id, PtRecordKind kind) {
    return find(snapshot, id, kind).start;
}

PtBytes pt_record_bytes(PtSnapshot *snapshot, PtId id) {
    return find(snapshot, id, PT_BYTES_RECORD);
}

PtIds pt_record_list(PtSnapshot *snapshot, PtId id) {
    PtBytes bytes = find(snapshot, id, PT_LIST_RECORD);
    return (PtIds){bytes.start, (int)(bytes.size / sizeof(PtId))};
}

const char *pt_record_text(PtSnapshot *snapshot, PtId id) {
    return find(snapshot, id, PT_TEXT_RECORD).start;
}

const char *pt_record_label(PtSnapshot *snapshot, PtId id) {
    const char *text = pt_record_text(snapshot, id);
    PtIndexEntry *entry = *text ? pt_record_entry(snapshot, id) : NULL;
    if (entry && !entry->label) {
        char *line = pt_format(snapshot->pool, "%.*s", LONGEST_LABEL, text);
        for (char *at = line; at && (at = strpbrk(at, "\t\n"));) {
            *at = ' ';
        }
        entry->label = line ? pt_printable(snapshot->pool, line) : NULL;
        pt_free(line);
    }
    return entry && entry->label ? entry->label : "";
}

PtFormat pt_surface_format(PtSnapshot *snapshot, const PtSurfaceRecord *surface) {
    const char *name = pt_record_text(snapshot, surface->format);
    PtFormat format = 0;
    while (format < PT_FORMAT_COUNT && strcmp(pt_format_info(format)->name, name) != 0) {
        format++;
    }
    return format;
}

PtSlices pt_view_slices(const PtSurfaceRecord *surface, const PtViewRecord *view) {
    bool is_all = view->layer == PT_EVERY_LAYER;
    int layers = pt_level_size(surface->layers, surface->kind == PT_TEXTURE_3D ? view->level : 0);
    return (PtSlices){
        (view->level * pt_level_size(surface->layers, 0) + (is_all ? 0 : view->layer)) *
            surface->samples,
        (is_all ? layers : 1) * surface->samples};
}

const PtViewRecord *pt_first_view(PtSnapshot *snapshot, const PtStepRecord *step) {
    return PT_VIEW_OF(snapshot, pt_id_at(pt_record_list(snapshot, step->targets), 0));
}

int pt_line_number(const char *lines, const char *name, int skipped) {
    for (int number = 0; *lines; number++) {
        size_t length = strcspn(lines, "\n");
        if (length == strlen(name) && strncmp(lines, name, length) == 0 && skipped-- == 0) {
            return number;
        }
        lines += length + (lines[length] != '\0');
    }
    return -1;
}

static const char *line_at(PtPool *pool, const char *lines, int number) {
    for (; number > 0 && strchr(lines, '\n'); number--) {
        lines = strchr(lines, '\n') + 1;
    }
    const char *line = pt_format(pool, "%.*s", (int)strcspn(lines, "\n"), lines);
    const char *printable = line ? pt_printable(pool, line) : NULL;
    return printable ? printable : "";
}

const char *pt_attribute_name(PtPool *pool, PtSnapshot *snapshot, const PtStepRecord *step,
                              int array) {
    return line_at(
        pool, pt_record_text(snapshot, PT_PROGRAM_OF(snapshot, step->program)->attributes), array);
}

const char *pt_sampler_name(PtPool *pool, PtSnapshot *snapshot, const PtStepRecord *step,
                            int unit) {
    return line_at(pool, pt_record_text(snapshot, PT_PROGRAM_OF(snapshot, step->program)->samplers),
                   unit);
}

bool pt_next_uniform(PtUniformCursor *cursor) {
    PtSnapshot *snapshot = cursor->snapshot;
    while (!cursor->next_line || !*cursor->next_line) {
        PtIds pairs = pt_record_list(snapshot, cursor->list);
        if (cursor->next_pair + 1 >= pairs.count) {
            return false;
        }
        cursor->next_line = pt_record_text(snapshot, pairs.ids[cursor->next_pair++]);
        PtBytes bytes = pt_record_bytes(snapshot, pairs.ids[cursor->next_pair++]);
        cursor->values = bytes.start;
        cursor->end = cursor->values + bytes.size / sizeof(PtValue32);
        cursor->count = 0;
    }
    char *rest = NULL;
    long count = strtol(cursor->next_line + 1, &rest, 10);
    cursor->values += cursor->count;
    if (count < 1 || count > 16 || count > cursor->end - cursor->values || *rest++ != ' ') {
        return pt_snapshot_is_corrupt(snapshot, "a draw's uniforms do not fit their names");
    }
    size_t length = strcspn(rest, "\n");
    size_t kept = length < sizeof cursor->name ? length : sizeof cursor->name - 1;
    cursor->type = *cursor->next_line;
    cursor->count = (int)count;
    cursor->name[kept] = '\0';
    for (size_t i = 0; i < kept; i++) { // it is printed, and GLSL's names are ASCII
        cursor->name[i] = rest[i] > ' ' && rest[i] < 0x7F ? rest[i] : '?';
    }
    cursor->next_line = rest + length + (rest[length] != '\0');
    return true;
}

// ---- Opening

static bool is_well_formed(const PtRecordHeader *header) {
    const char *bytes = (const char *)(header + 1);
    if (header->kind == PT_TEXT_RECORD) {
        return header->size > 0 && bytes[header->size - 1] == '\0';
    }
    return header->kind == PT_BYTES_RECORD ||
           (header->kind == PT_LIST_RECORD && header->size % sizeof(PtId) == 0) ||
           (header->kind > PT_LIST_RECORD && header->kind < PT_RECORD_KINDS &&
            header->size == pt_record_size(header->kind));
}

// Counts the records and the steps or, once there is room for them, lists them.
static bool walk(PtSnapshot *snapshot, bool may_be_cut) {
    snapshot->record_count = 0;
    snapshot->step_count = 0;
    for (size_t at = 0, left; (left = snapshot->records.size - at) > 0;) {
        const PtRecordHeader *header = (const void *)((const char *)snapshot->records.start + at);
        if (left < sizeof *header || left < pt_record_span(header->size)) {
            snapshot->records.size = at;
            return may_be_cut || pt_snapshot_is_corrupt(snapshot, "its last record is cut off");
        }
        if (!is_well_formed(header)) {
            return pt_snapshot_is_corrupt(snapshot, "a record has no kind, or the wrong size");
        }
        if (snapshot->index && header->kind == PT_STEP_RECORD) {
            snapshot->steps[snapshot->step_count].record = (const void *)(header + 1);
        } else if (snapshot->index) {
            snapshot->index[snapshot->record_count] = (PtIndexEntry){header->id, .header = header};
        }
        snapshot->step_count += header->kind == PT_STEP_RECORD;
        snapshot->record_count += header->kind != PT_STEP_RECORD;
        if (snapshot->step_count > MOST_STEPS) {
            return pt_fail(snapshot->pool, "%s is over the limit of %d steps", snapshot->name,
                           MOST_STEPS);
        }
        at += pt_record_span(header->size);
    }
    return true;
}

// Each process of a program logs for itself, so a record may be there twice.
static void sort_index(PtSnapshot *snapshot) {
    PtIndexEntry *index = snapshot->index;
    qsort(index, snapshot->record_count, sizeof *index, by_id);
    size_t kept = 0;
    for (size_t i = 0; i < snapshot->record_count; i++) {
        if (kept == 0 || index[i].id != index[kept - 1].id) {
            index[kept++] = index[i];
        }
    }
    snapshot->record_count = kept;
}

PtSnapshot *pt_snapshot_open(PtPool *pool, const char *name, PtBytes records, bool may_be_cut) {
    PtSnapshot opened = {pool, pt_format(pool, "%s", name), .records = records};
    PtSnapshot *snapshot = opened.name ? pt_copy(pool, &opened, sizeof opened) : NULL;
    if (!snapshot || !walk(snapshot, may_be_cut)) {
        return NULL;
    }
    snapshot->index = PT_NEW(pool, PtIndexEntry, snapshot->record_count);
    snapshot->steps = PT_NEW(pool, PtSnapshotStep, (size_t)snapshot->step_count);
    if (!snapshot->index || !snapshot->steps || !walk(snapshot, false)) {
        return NULL;
    }
    sort_index(snapshot);
    for (int i = 0; i < snapshot->step_count; i++) {
        const PtStepRecord *step = snapshot->steps[i].record;
        if (!pt_validate_step(snapshot, step)) {
            return NULL;
        }
        if (step->kind == PT_NAME_STEP && step->call && *pt_record_label(snapshot, step->message)) {
            pt_record_entry(snapshot, step->call)->file = pt_record_label(snapshot, step->message);
        }
    }
    return pt_group_passes(snapshot) ? snapshot : NULL;
}
