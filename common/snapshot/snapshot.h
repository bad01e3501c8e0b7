// A snapshot, opened: its records by their ids, and its steps in passes.
//
//     snapshot.c    finds records          validate.c    refuses a step that makes no sense
//     file.c        loads and saves        passes.c      groups and names steps
//     prune.c       drops what the last frame does not rest on
#ifndef PT_SNAPSHOT_SNAPSHOT_H
#define PT_SNAPSHOT_SNAPSHOT_H

#include "common/frame/render_pass.h"
#include "common/snapshot/records.h"

enum { PT_SNAPSHOT_VERSION = 1, PT_SNAPSHOT_GIGABYTES = 4 };

typedef struct PtIndexEntry {
    PtId id;
    const PtRecordHeader *header;
    const char *label; // a text's, once it has been asked for
    const char *file;  // that holds a shader's text, or NULL
} PtIndexEntry;

typedef struct PtSnapshotStep {
    const PtStepRecord *record;
    int pass; // or -1, for a step that draws nothing
    int draw; // its number in that pass, or -1 for a clear or a blit
} PtSnapshotStep;

// Steps in a row that draw to the same targets, in one debug group.
typedef struct PtSnapshotPass {
    const char *name;
    int first, end; // of its steps. Uploads and notes may lie among them
    int frame, width, height, slices;
    const PtViewRecord *views[PT_MAX_ATTACHMENTS]; // by draw buffer, then depth; NULL where unused
} PtSnapshotPass;

typedef struct PtSnapshot {
    PtPool *pool;
    const char *name;
    PtBytes records;
    PtIndexEntry *index; // sorted by id, and with no steps
    size_t record_count;
    PtSnapshotStep *steps;
    int step_count;
    PtSnapshotPass *passes;
    int pass_count;
    bool is_corrupt; // a record that was asked for is not there, or not what it should be
} PtSnapshot;

// The records must be aligned, and last as long as the pool. If the last may be cut short, as when
// its writer was killed, it is dropped.
PtSnapshot *pt_snapshot_open(PtPool *pool, const char *name, PtBytes records, bool may_be_cut);

// Says so in the pool, and returns false.
bool pt_snapshot_is_corrupt(PtSnapshot *snapshot, const char *what);

// ---- Records. None gives NULL: for 0, or for a corrupt id, they give zeros or nothing.

typedef struct PtIds {
    const PtId *ids;
    int count;
} PtIds;

static inline PtId pt_id_at(PtIds list, int index) {
    return index < list.count ? list.ids[index] : 0;
}

const void *pt_record(PtSnapshot *snapshot, PtId id, PtRecordKind kind);
PtBytes pt_record_bytes(PtSnapshot *snapshot, PtId id);
PtIds pt_record_list(PtSnapshot *snapshot, PtId id);
const char *pt_record_text(PtSnapshot *snapshot, PtId id);

// A text as one printable line.
const char *pt_record_label(PtSnapshot *snapshot, PtId id);

// NULL if there is none.
PtIndexEntry *pt_record_entry(const PtSnapshot *snapshot, PtId id);

#define PT_RECORD(snapshot, id, Type, KIND)                                                        \
    ((const Pt##Type##Record *)pt_record(snapshot, id, PT_##KIND##_RECORD))
#define PT_SURFACE_OF(snapshot, id) PT_RECORD(snapshot, id, Surface, SURFACE)
#define PT_VIEW_OF(snapshot, id) PT_RECORD(snapshot, id, View, VIEW)
#define PT_PROGRAM_OF(snapshot, id) PT_RECORD(snapshot, id, Program, PROGRAM)
#define PT_STATE_OF(snapshot, id) PT_RECORD(snapshot, id, State, STATE)
#define PT_UNIT_OF(snapshot, id) PT_RECORD(snapshot, id, Unit, UNIT)
#define PT_ARRAY_OF(snapshot, id) PT_RECORD(snapshot, id, Array, ARRAY)
#define PT_DRIVER_OF(snapshot, id) PT_RECORD(snapshot, id, Driver, DRIVER)

// PT_FORMAT_COUNT for a name that is no format's, which validation refuses.
PtFormat pt_surface_format(PtSnapshot *snapshot, const PtSurfaceRecord *surface);

// The slices that a view is of.
typedef struct PtSlices {
    int first, count;
} PtSlices;

PtSlices pt_view_slices(const PtSurfaceRecord *surface, const PtViewRecord *view);

// The first view of a step's targets. It is all zeros if there is none.
const PtViewRecord *pt_first_view(PtSnapshot *snapshot, const PtStepRecord *step);

// The number of the line that is `name`, after skipping some that are too; or -1.
int pt_line_number(const char *lines, const char *name, int skipped);

// The name of the attribute that one of a draw's arrays feeds, and of a unit's sampler.
const char *pt_attribute_name(PtPool *pool, PtSnapshot *snapshot, const PtStepRecord *step,
                              int array);
const char *pt_sampler_name(PtPool *pool, PtSnapshot *snapshot, const PtStepRecord *step, int unit);

// One line of a draw's uniforms. Start with {snapshot, step->uniforms}.
typedef struct PtUniformCursor {
    PtSnapshot *snapshot;
    PtId list;
    int next_pair;
    const char *next_line;
    const PtValue32 *values, *end;
    char type;
    int count;
    char name[256];
} PtUniformCursor;

bool pt_next_uniform(PtUniformCursor *cursor);

// ---- validate.c

bool pt_validate_step(PtSnapshot *snapshot, const PtStepRecord *step);

// ---- passes.c

bool pt_group_passes(PtSnapshot *snapshot);

// The colour target that was drawn to last, and its pass. NULL if there is none.
const PtViewRecord *pt_snapshot_picture(PtSnapshot *snapshot, int *pass);

// NULL, with the names that there are in the pool's error.
const PtSnapshotPass *pt_snapshot_find_pass(PtSnapshot *snapshot, const char *name);

// "draw 3 (glDrawElements)", or "glClear".
const char *pt_step_title(PtPool *pool, PtSnapshot *snapshot, const PtSnapshotStep *step);

// ---- prune.c

bool pt_snapshot_prune(PtSnapshot *snapshot);

// ---- file.c. What they make lasts as long as the pool.

bool pt_is_snapshot_path(const char *path);
PtSnapshot *pt_snapshot_load(PtPool *pool, const char *path);
bool pt_snapshot_save(PtSnapshot *snapshot, const char *path);

// Opens the hook's log.
PtSnapshot *pt_snapshot_of_log(PtPool *pool, const char *name, int descriptor);

#endif
