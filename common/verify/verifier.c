// Takes frames through the checks, pass by pass, and sums the results up.
#include "common/verify/verifier.h"

#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "common/verify/drift.h"
#include "common/verify/listing.h"

#include <string.h>

typedef struct {
    PtPassVerdict *verdict;
    PtPool *evidence; // holds the pictures and names of the run that the verdict shows
    size_t file_capacity, finding_capacity;
    const void **programs; // the ids of those whose files are listed
    size_t program_count, program_capacity;
} Record;

struct PtVerifier {
    PtPool *pool;
    PtBackend *tested, *cpu, *free_running;
    PtDrift *drift;
    PtVerdict *verdict;
    Record *records;
    size_t record_capacity, pass_capacity;
    int frame_number;
    bool watches_lines;
    PtCheckObserver *observer;
    void *observer_context;
    PtProgress *progress;
    void *progress_context;
    PtAllowance *allowances;
    size_t allowance_count, allowance_capacity;

    // The render targets of which the CPU has the tested back end's contents, in this frame.
    const PtTexture **shared;
    size_t shared_count, shared_capacity;
};

bool pt_check_is_reference(PtPool *pool, const PtBackend *cpu) {
    return (cpu && cpu->operations->rerun) || pt_fail(pool, "the reference must be a CPU back end");
}

bool pt_pass_on_error(PtPool *pool, const PtPool *from) {
    return pt_error(from) && pt_fail(pool, "%s", pt_error(from));
}

PtVerifier *pt_verifier_create(PtPool *pool, PtBackend *tested, PtBackend *cpu,
                               PtBackend *free_running) {
    if (!tested || tested == cpu || tested == free_running || (cpu && cpu == free_running)) {
        pt_fail(pool, "a check needs back ends that are there, and are not one and the same");
        return NULL;
    }
    PtPool *own = pt_check_is_reference(pool, cpu) ? pt_pool_create(pool) : NULL;
    if (!own) {
        return NULL;
    }
    PtVerdict verdict = {.renderer = pt_format(own, "%s", tested->name)};
    PtVerifier verifier = {own,
                           tested,
                           cpu,
                           free_running,
                           pt_drift_create(own),
                           .verdict = pt_copy(own, &verdict, sizeof verdict)};
    return pt_pool_give(own, pt_error(own) ? NULL : pt_copy(own, &verifier, sizeof verifier));
}

void pt_verifier_observe(PtVerifier *verifier, PtCheckObserver *observer, void *context) {
    verifier->observer = observer;
    verifier->observer_context = context;
}

void pt_verifier_tell_progress(PtVerifier *verifier, PtProgress *progress, void *context) {
    verifier->progress = progress;
    verifier->progress_context = context;
}

bool pt_verifier_allow(PtVerifier *verifier, const char *pattern) {
    PtAllowance *all = pt_grow(verifier->pool, verifier->allowances, &verifier->allowance_capacity,
                               verifier->allowance_count + 1, sizeof *all);
    verifier->allowances = all ? all : verifier->allowances;
    bool ok = all && pt_read_allowance(verifier->pool, pattern, &all[verifier->allowance_count]);
    verifier->allowance_count += ok;
    return ok;
}

void pt_verifier_watch_lines(PtVerifier *verifier) {
    verifier->watches_lines = true;
}

const PtVerdict *pt_verifier_verdict(const PtVerifier *verifier) {
    return verifier->verdict;
}

// ---- Giving the CPU the tested back end's inputs

static bool share_input(PtVerifier *verifier, PtTexture *texture) {
    for (size_t i = 0; i < verifier->shared_count; i++) {
        if (verifier->shared[i] == texture) {
            return true;
        }
    }
    bool ok = true;
    for (int slice = 0;
         ok && !texture->desc.pixels && slice < pt_slice_number(texture, texture->level_count, 0);
         slice++) {
        PtImage *image = pt_has_slice(texture, slice)
                             ? pt_backend_read(verifier->tested, verifier->pool, texture, slice)
                             : NULL;
        ok = !pt_has_slice(texture, slice) ||
             (image && pt_backend_write(verifier->cpu, texture, slice, image));
        pt_free(image);
    }
    const PtTexture **shared = pt_grow(verifier->pool, verifier->shared, &verifier->shared_capacity,
                                       verifier->shared_count + 1, sizeof *shared);
    if (shared) {
        verifier->shared = shared;
        shared[verifier->shared_count++] = texture;
    }
    return ok && shared;
}

static bool share_inputs(PtVerifier *verifier, const PtRenderPass *pass) {
    const PtAttachment *targets[PT_MAX_ATTACHMENTS];
    bool ok = !pass->blit.source || share_input(verifier, pass->blit.source);
    for (int i = pt_pass_attachments(pass, targets) - 1; ok && i >= 0; i--) {
        PtLoad load = targets[i]->load;
        ok = load == PT_CLEAR ||
             share_input(verifier, load == PT_KEEP ? targets[i]->texture : targets[i]->source);
    }
    for (const PtDrawCall *draw = pass->draws; draw < pass->draws + pass->draw_count; draw++) {
        for (int slot = 0; ok && slot < draw->program.interface.textures.count; slot++) {
            ok = share_input(verifier, draw->textures[slot].texture);
        }
    }
    return ok;
}

static void unshare(PtVerifier *verifier, const PtTexture *texture) {
    for (size_t i = 0; i < verifier->shared_count; i++) {
        verifier->shared[i] = verifier->shared[i] == texture ? NULL : verifier->shared[i];
    }
}

// ---- Summing up

static bool add_file(PtPool *pool, Record *record, const char *path) {
    PtPassVerdict *verdict = record->verdict;
    for (int i = 0; i < verdict->file_count; i++) {
        if (strcmp(verdict->files[i], path) == 0) {
            return true;
        }
    }
    const char **files = pt_grow(pool, verdict->files, &record->file_capacity,
                                 (size_t)verdict->file_count + 1, sizeof *files);
    if (files) {
        verdict->files = files;
        files[verdict->file_count++] = path;
    }
    return files != NULL;
}

static bool add_program(PtVerifier *verifier, Record *record, const PtProgram *program) {
    for (size_t i = 0; i < record->program_count; i++) {
        if (record->programs[i] == program->id) {
            return true;
        }
    }
    PtBackend *tested = verifier->tested;
    const void **programs = pt_grow(verifier->pool, record->programs, &record->program_capacity,
                                    record->program_count + 1, sizeof *programs);
    if (!programs) {
        return false;
    }
    record->programs = programs;
    programs[record->program_count++] = program->id;
    const char **files = tested->operations->list_files(tested, verifier->pool, &program->source);
    while (files && *files && add_file(verifier->pool, record, *files)) {
        files++;
    }
    return files && !*files;
}

static Record *find_record(PtVerifier *verifier, const char *name) {
    PtVerdict *all = verifier->verdict;
    for (int i = 0; i < all->pass_count; i++) {
        if (strcmp(all->passes[i]->name, name) == 0) {
            return &verifier->records[i];
        }
    }
    PtPool *pool = verifier->pool;
    size_t needed = (size_t)all->pass_count + 1;
    Record *records =
        pt_grow(pool, verifier->records, &verifier->record_capacity, needed, sizeof *records);
    verifier->records = records ? records : verifier->records;
    PtPassVerdict **passes =
        pt_grow(pool, all->passes, &verifier->pass_capacity, needed, sizeof *passes);
    all->passes = passes ? passes : all->passes;
    PtPassVerdict *verdict = PT_NEW(pool, PtPassVerdict, 1);
    if (!records || !passes || !verdict) {
        return NULL;
    }
    verdict->ok = true;
    verdict->name = "";
    passes[all->pass_count] = records[all->pass_count].verdict = verdict;
    return &records[all->pass_count++];
}

// Takes over the check's pool.
static const PtPassVerdict *record_run(PtVerifier *verifier, const PtCheck *check) {
    Record *record = find_record(verifier, check->pass->name);
    if (!record) {
        return NULL;
    }
    PtPassVerdict *sum = record->verdict;
    if (!pt_add_findings(verifier->pool, sum, &record->finding_capacity, check->verdict)) {
        return NULL;
    }
    PtPassVerdict before = *sum;
    if (before.ok) {
        pt_pool_destroy(record->evidence);
        record->evidence = check->pool;
        *sum = *check->verdict;
        sum->files = before.files;
        sum->file_count = before.file_count;
        sum->findings = before.findings;
        sum->finding_count = before.finding_count;
    }
    sum->run_count = before.run_count + 1;
    sum->pixels = before.pixels;
    sum->vertices = before.vertices;
    pt_tally_add(&sum->pixels, &check->verdict->pixels);
    pt_tally_add(&sum->vertices, &check->verdict->vertices);
    if (!before.ok) {
        pt_pool_destroy(check->pool);
    }
    if (!sum->ok && !verifier->verdict->first_bad) {
        verifier->verdict->first_bad = sum;
    }
    bool ok = true;
    bool has_files = verifier->tested->operations->list_files != NULL;
    for (int i = 0; ok && has_files && i < check->pass->draw_count; i++) {
        ok = add_program(verifier, record, &check->pass->draws[i].program);
    }
    return ok ? sum : NULL;
}

// ---- Checking

// A target's slices, one above another.
static PtImage *read_target(PtBackend *backend, PtPool *pool, const PtRenderPass *pass,
                            const PtAttachment *target) {
    if (pt_slice_count(pass) == 1) {
        return pt_backend_read(backend, pool, target->texture, pt_first_slice(target));
    }
    int channels = pt_format_info(target->texture->desc.format)->channels;
    PtImage *all =
        pt_image_create(pool, pass->width, pass->height * pt_slice_count(pass), channels);
    for (int i = 0; all && i < pt_slice_count(pass); i++) {
        PtImage slice = {pass->width, pass->height, channels,
                         pt_image_at(all, 0, i * pass->height)};
        all =
            backend->operations->read(backend, target->texture, pt_first_slice(target) + i, &slice)
                ? all
                : NULL;
    }
    return all;
}

static bool measure_drift(PtVerifier *verifier, const PtRenderPass *pass,
                          const PtAttachment *target, const PtImage *tested) {
    PtImage *own = read_target(verifier->free_running, verifier->pool, pass, target);
    if (own) {
        PtBufferPair pair = pt_pair_targets(target->texture->desc.format, own, tested);
        float share = pt_share_beyond(&pair, own->width * own->height);
        verifier->verdict->drift = max(verifier->verdict->drift, share);
    }
    pt_free(own);
    return own != NULL;
}

static bool run_and_read(PtVerifier *verifier, const PtCheck *check, const PtAttachment *picture) {
    const PtRenderPass *pass = check->pass;
    if (pt_was_not_run(check)) {
        verifier->free_running = NULL; // it cannot follow
    }
    bool ok = pt_backend_run_pass(verifier->tested, pass) &&
              (!verifier->free_running || pt_backend_run_pass(verifier->free_running, pass));
    const PtAttachment *targets[PT_MAX_ATTACHMENTS];
    for (int i = pt_pass_attachments(pass, targets) - 1; ok && i >= 0; i--) {
        PtTexture *texture = targets[i]->texture;
        PtImage *image = read_target(verifier->tested, check->pool, pass, targets[i]);
        check->verdict->targets[i].tested = image;
        unshare(verifier, texture);
        bool drifts = verifier->free_running && (texture->desc.persistent || targets[i] == picture);
        ok = image && (!drifts || measure_drift(verifier, pass, targets[i], image));
    }
    return ok;
}

static bool check_pass(PtVerifier *verifier, const PtRenderPass *pass,
                       const PtAttachment *picture) {
    PtCheck check = {pt_pool_create(verifier->pool),
                     pass,
                     verifier->cpu,
                     verifier->tested,
                     .allowances = verifier->allowances,
                     .allowance_count = (int)verifier->allowance_count,
                     .progress = verifier->progress,
                     .progress_context = verifier->progress_context};
    if (!check.pool || !share_inputs(verifier, pass) ||
        !pt_check_begin(&check, verifier->frame_number) ||
        !run_and_read(verifier, &check, picture) || !pt_check_pixels(&check) ||
        !pt_check_vertices(&check)) {
        return false;
    }
    // After a failure the history is known to be wrong, and there is no more to learn from it.
    bool is_good_so_far = check.verdict->ok && !verifier->verdict->first_bad;
    if (pass->carries_over && is_good_so_far && !pt_check_drift(verifier->drift, &check)) {
        return false;
    }
    bool is_of_interest = (!check.verdict->ok && !verifier->verdict->first_bad) ||
                          (picture && pass->color[0].texture == picture->texture);
    if (verifier->watches_lines && is_of_interest && !pt_was_not_run(&check) &&
        !(check.verdict->listing = pt_watch_all_lines(check.pool, verifier->cpu, pass))) {
        return false;
    }
    if (verifier->observer) {
        verifier->observer(verifier->observer_context, &check);
    }
    const PtPassVerdict *sum = record_run(verifier, &check);
    if (picture == &pass->color[0]) {
        verifier->verdict->picture = sum;
    }
    return sum && !pt_error(verifier->pool);
}

bool pt_verifier_check(PtVerifier *verifier, PtFrame *frame, bool is_shown) {
    bool ok = pt_frame_validate(frame);
    const PtRenderPass *last = ok && is_shown ? pt_frame_picture_pass(frame) : NULL;
    const PtAttachment *picture = last ? &last->color[0] : NULL;
    verifier->shared_count = 0;
    for (int i = 0; ok && i < frame->pass_count; i++) {
        if (is_shown || frame->passes[i].carries_over) {
            ok = check_pass(verifier, &frame->passes[i], picture);
        }
    }
    verifier->frame_number++;
    verifier->verdict->ok =
        ok && verifier->verdict->pass_count > 0 && !verifier->verdict->first_bad;
    if (!ok) {
        pt_pass_on_error(verifier->pool, frame->pool);
        pt_pass_on_error(verifier->pool, verifier->tested->pool);
        pt_pass_on_error(verifier->pool, verifier->cpu->pool);
    }
    return ok;
}
