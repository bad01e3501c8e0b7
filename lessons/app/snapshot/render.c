// `render` and `bench` for a snapshot, which the CPU draws from the program's own uploads.
#include "lessons/app/snapshot/snapshots.h"

#include "common/base/clock.h"
#include "common/base/file.h"
#include "lessons/app/cli/dump.h"

#include <math.h>

enum { TURNS = 3 };

static bool is_in_last_frame(const PtSnapshot *snapshot, const PtSnapshotPass *pass) {
    return pass->frame == snapshot->passes[snapshot->pass_count - 1].frame;
}

static bool dump_passes(PtPool *pool, PtSnapshot *snapshot, const Options *options, Dump *dump) {
    PtPlayer *player = pt_player_create(pool, snapshot, &options->cpu);
    bool ok = player != NULL;
    for (const PtSnapshotPass *pass = snapshot->passes;
         ok && pass < snapshot->passes + snapshot->pass_count; pass++) {
        ok = pt_player_replay(player, pass->end, options->use_gl);
        for (int i = 0; ok && is_in_last_frame(snapshot, pass) && i < PT_MAX_ATTACHMENTS; i++) {
            const PtSurfaceRecord *surface =
                pass->views[i] ? PT_SURFACE_OF(snapshot, pass->views[i]->surface) : NULL;
            ok = !surface || dump_add(dump, pass->name, pt_record_label(snapshot, surface->name),
                                      pt_surface_format(snapshot, surface),
                                      pt_player_read(player, pool, pass->views[i]));
        }
    }
    pt_free(player);
    return ok && dump_write(dump);
}

Status snapshot_render(PtPool *pool, const Options *options) {
    PtSnapshot *snapshot = snapshot_get(pool, options, options->words[0], NULL);
    Dump *dump = snapshot && options->dump ? dump_create(pool, options->dump, NULL) : NULL;
    if (pt_error(pool) || (options->output && !pt_file_check_writable(pool, options->output)) ||
        (dump && !dump_passes(pool, snapshot, options, dump))) {
        return TROUBLE;
    }
    const PtImage *picture =
        options->output ? pt_snapshot_render(pool, snapshot, &options->cpu, options->use_gl) : NULL;
    return (picture ? pt_image_save_png(pool, picture, options->output) : !pt_error(pool))
               ? SUCCESS
               : TROUBLE;
}

static int64_t count_triangles(PtSnapshot *snapshot, const PtSnapshotPass *pass) {
    int64_t total = 0;
    for (int i = pass->first; i < pass->end; i++) {
        const PtStepRecord *step = snapshot->steps[i].record;
        int64_t count = step->indices ? (int64_t)pt_record_bytes(snapshot, step->indices).size / 4
                                      : step->vertex_count;
        int64_t each = step->primitive == PT_TRIANGLES ? count / 3
                       : step->primitive == PT_QUADS   ? count / 4 * 2
                       : step->primitive <= PT_TRIANGLE_FAN || step->primitive > PT_QUADS
                           ? count - 2
                           : 0;
        total += step->kind == PT_DRAW_STEP && each > 0 ? each * step->instance_count : 0;
    }
    return total;
}

// A snapshot keeps the driver's pictures, but not its times.
static json_t *report(const char *name, int64_t triangles, double ms, const char *indent) {
    if (indent) {
        printf("%s%-*s %10lld %9.2f %9s %7s\n", indent, *indent ? 20 : 22, name,
               (long long)triangles, ms, "-", "-");
    }
    return json_pack("{so sI so sn sn}", "name", json_text(name), "triangles",
                     (json_int_t)triangles, "cpu_ms", json_float((float)ms), "gl_ms", "ratio");
}

// The best of a few turns, since the first also compiles the shaders.
json_t *snapshot_bench(PtPool *pool, const Options *options, const char *path) {
    PtSnapshot *snapshot = snapshot_get(pool, options, path, NULL);
    PtPlayer *player = snapshot ? pt_player_create(pool, snapshot, &options->cpu) : NULL;
    double *best = player ? PT_NEW(pool, double, (size_t)snapshot->pass_count) : NULL;
    for (int i = 0; best && i < TURNS * snapshot->pass_count; i++) {
        int number = i % snapshot->pass_count;
        bool ok = pt_player_replay(player, number > 0 ? player->next_step : 0, false) &&
                  pt_player_replay(player, snapshot->passes[number].first, false);
        double start = pt_clock_ms();
        if (!ok || !pt_player_replay(player, snapshot->passes[number].end, false)) {
            return NULL;
        }
        best[number] = fmin(pt_clock_ms() - start, i == number ? INFINITY : best[number]);
    }
    if (!best) {
        return NULL;
    }
    int64_t triangles = 0;
    double ms = 0;
    for (int i = 0; i < snapshot->pass_count; i++) {
        triangles += count_triangles(snapshot, &snapshot->passes[i]);
        ms += best[i];
    }
    if (!options->json) {
        printf("%-22s %10s %9s %9s %7s\n", "", "triangles", "CPU ms", "GL ms", "ratio");
    }
    json_t *result = report(path, triangles, ms, options->json ? NULL : ""), *passes = json_array();
    for (int i = 0; i < snapshot->pass_count; i++) {
        const PtSnapshotPass *pass = &snapshot->passes[i];
        json_array_append_new(passes, report(pass->name, count_triangles(snapshot, pass), best[i],
                                             options->json ? NULL : "  "));
    }
    json_object_set_new(result, "passes", passes);
    return result;
}
