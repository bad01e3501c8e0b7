// The back-end interface, on the software rasterizer.
#include "common/base/file.h"
#include "common/base/pool.h"
#include "common/frame/operations.h"
#include "ref_cpu/debug/debug.h"
#include "ref_cpu/pipeline/pipeline.h"
#include "ref_cpu/pipeline/sample.h"

typedef struct {
    PtBackend backend;
    PtCpuResources resources;
    bool is_simple;
    PtTiler *tiler; // even then, for general draws
} CpuBackend;

// One run of a pass. Its parts point to each other, so it must stay where it is.
typedef struct {
    CpuBackend *cpu;
    const PtRenderPass *description;
    PtCpuPass pass;
    PtGeneralSampling sampling;
    bool is_simple;
} Run;

static bool can_run_wide_loops(void) {
#if defined(__x86_64__)
    return __builtin_cpu_supports("avx2");
#else
    return true;
#endif
}

static bool begin_run(Run *run, PtBackend *backend, const PtRenderPass *description,
                      PtPerturbation perturbation, bool is_simple) {
    CpuBackend *cpu = (CpuBackend *)backend;
    pt_cache_sweep(&cpu->resources.cache, false);
    *run = (Run){cpu, description, .sampling = pt_general_sampling(&run->pass.perturbation),
                 .is_simple = is_simple};
    run->pass = (PtCpuPass){.pool = pt_pool_create(backend->pool),
                            .region = description ? description->region : (PtRect){0},
                            .wide = !is_simple && can_run_wide_loops(),
                            .plain_sampling = &pt_plain_sampling,
                            .general_sampling = &run->sampling.functions,
                            .perturbation = perturbation};
    return run->pass.pool != NULL;
}

static bool end_run(Run *run, bool ok) {
    for (int i = 0; ok && i < run->pass.draw_count; i++) {
        PtInterpreted *interpreted = run->pass.draws[i].bindings.interpreted;
        ok = !interpreted || pt_check_ended(run->pass.pool, interpreted);
    }
    ok = pt_tiler_finish(run->cpu->tiler, run->pass.pool) && ok;
    pt_pool_destroy(run->pass.pool);
    return ok;
}

// A rerun of a few scattered pixels loads only those.
static bool load_targets(Run *run, const PtRerun *rerun) {
    PtCpuPass *pass = &run->pass;
    bool is_sparse = rerun && rerun->pixels &&
                     rerun->pixel_count < pass->region.width * pass->region.height / 32;
    for (int i = 0; is_sparse && i < rerun->pixel_count; i++) {
        pt_load_targets(pass, pt_pixel_in(pass->pass->region, rerun->pixels[i]));
    }
    if (!is_sparse) {
        pt_load_targets(pass, pass->region);
    }
    pass->is_loaded = true;
    return pt_transfer(pass, &run->cpu->resources.cache);
}

// Each stretch of ordinary draws goes to the traversal, which also loads the targets if it is
// first.
static bool draw_all(Run *run, const PtRerun *rerun) {
    PtCpuPass *pass = &run->pass;
    PtCpuDraw *draws = pass->draws;
    int count = pass->draw_count;
    pass->is_loaded = false;
    bool ok = pt_tiler_make_room(run->cpu->tiler, pass->room_words) &&
              ((count > 0 && !draws[0].is_general && !pass->pass->blit.source) ||
               load_targets(run, rerun));
    for (int first = 0, end = 0; ok && first < count; first = end) {
        for (end = first + 1; end < count && !draws[first].is_general && !draws[end].is_general;) {
            end++;
        }
        pass->draws = draws + first;
        pass->draw_count = end - first;
        ok = draws[first].is_general ? pt_draw_general(run->cpu->tiler, &draws[first])
             : run->is_simple        ? pt_raster_simple(pass)
                                     : pt_raster_tiled(run->cpu->tiler, pass);
        pass->is_loaded = true;
    }
    pass->draws = draws;
    pass->draw_count = count;
    return ok;
}

static bool run_pass(PtBackend *backend, const PtRenderPass *description) {
    Run run;
    bool ok = begin_run(&run, backend, description, (PtPerturbation){0},
                        ((CpuBackend *)backend)->is_simple) &&
              pt_prepare_pass(&run.pass, &run.cpu->resources, description) && draw_all(&run, NULL);
    for (int i = 0; ok && i < description->color_count; i++) {
        ok = !description->color[i].makes_mipmaps ||
             pt_make_mipmaps(&run.cpu->resources.cache, description->color[i].texture);
    }
    return end_run(&run, ok);
}

static bool probe_pixel(void *context, int pixel, PtRecorder *recorder) {
    const Run *whole = context;
    Run run;
    bool ok =
        begin_run(&run, &whole->cpu->backend, whole->description, whole->pass.perturbation, false);
    run.pass.recorder = recorder;
    ok = ok && pt_choose_pixels(&run.pass, run.description, &pixel, 1) &&
         pt_begin_tracking(&run.pass, run.description) &&
         pt_prepare_rerun(&run.pass, &run.cpu->resources, run.description) && draw_all(&run, NULL);
    return end_run(&run, ok);
}

static bool interprets_any(Run *run) {
    bool any = run->cpu->resources.interprets;
    for (int i = 0; i < run->description->draw_count; i++) {
        any |= run->description->draws[i].program.glsl != NULL;
    }
    return any;
}

static bool prepare_evidence(Run *run, const PtRerun *rerun) {
    PtCpuPass *pass = &run->pass;
    size_t count = (size_t)pass->region.width * (size_t)pass->region.height;
    pass->paths = rerun->paths ? PT_NEW(pass->pool, uint32_t, count) : NULL;
    pass->watched = rerun->watched_line ? PT_NEW(pass->pool, vec4, count) : NULL;
    pass->watched_file = rerun->watched_file;
    pass->watched_line = rerun->watched_line;
    for (size_t i = 0; pass->watched && i < count; i++) {
        pass->watched[i] = vec4(NAN);
    }
    return !pt_error(pass->pool) &&
           (!rerun->pixels ||
            pt_choose_pixels(pass, run->description, rerun->pixels, rerun->pixel_count)) &&
           (!rerun->findings || !interprets_any(run) || pt_begin_tracking(pass, run->description));
}

// `simple` does not mark NaNs. Where the values must be its own, it draws over what `tiled` has.
static bool rerun_pass(PtBackend *backend, const PtRenderPass *description, const PtRerun *rerun) {
    bool is_simple = ((CpuBackend *)backend)->is_simple && !rerun->pixels;
    Run run;
    bool ok = begin_run(&run, backend, description, rerun->perturbation, is_simple) &&
              (!rerun->findings ||
               pt_check_supported(&run.pass, &run.cpu->resources, description, rerun->findings));
    if (ok && rerun->findings && rerun->findings->everywhere) {
        return end_run(&run, true);
    }
    run.is_simple = false;
    ok = ok && prepare_evidence(&run, rerun) &&
         pt_prepare_rerun(&run.pass, &run.cpu->resources, description) && draw_all(&run, rerun);
    run.is_simple = is_simple;
    ok = ok && (!is_simple || run.pass.tracking || draw_all(&run, rerun));
    if (ok) {
        pt_read_rerun(&run.pass, rerun);
    }
    for (int i = 0; ok && run.pass.tracking && i < run.pass.draw_count; i++) {
        PtInterpreted *interpreted = run.pass.draws[i].bindings.interpreted;
        ok = !interpreted || pt_check_ended(run.pass.pool, interpreted);
    }
    return end_run(&run, ok && (!run.pass.tracking ||
                                pt_gather_findings(&run.pass, rerun->findings, probe_pixel, &run)));
}

static PtHistory *trace(PtBackend *backend, PtPool *pool, const PtRenderPass *description,
                        const PtPerturbation *perturbation, int x, int y) {
    Run run;
    PtTracer tracer;
    bool ok = begin_run(&run, backend, description, *perturbation, true);
    run.sampling.pool = pool;
    run.pass.region = pt_pixel_in(description->region, y * description->region.width + x);
    run.pass.traced_slice = y / description->region.height;
    pt_begin_tracing(&tracer, &run.pass, &run.sampling);
    ok = ok && (!interprets_any(&run) || pt_begin_tracking(&run.pass, description)) &&
         pt_prepare_rerun(&run.pass, &run.cpu->resources, description) &&
         pt_tiler_make_room(run.cpu->tiler, run.pass.room_words) && load_targets(&run, NULL);
    PtHistory *history = ok ? pt_trace_pixel(&tracer, run.cpu->tiler) : NULL;
    return end_run(&run, history != NULL) ? history : NULL;
}

static bool survey_pass(PtBackend *backend, const PtRenderPass *description, PtSurvey *survey) {
    Run run;
    bool ok = begin_run(&run, backend, description, (PtPerturbation){0}, false);
    run.pass.survey = survey;
    survey->outside = ~0u;
    // With no fragments, it has no need of scratch targets.
    ok = ok && (survey->shades ? pt_prepare_rerun : pt_prepare_pass)(&run.pass, &run.cpu->resources,
                                                                     description);
    ok = ok && pt_tiler_make_room(run.cpu->tiler, run.pass.room_words) &&
         (!survey->shades || load_targets(&run, NULL));
    for (int i = 0; ok && i < description->draw_count; i++) {
        ok = pt_draw_general(run.cpu->tiler, &run.pass.draws[i]);
    }
    return end_run(&run, ok);
}

// In a checked run, a position that is undefined is given as an origin, as a varying is.
static void capture_range(const PtCpuDraw *draw, PtVertexBatch *batch, int first, int count,
                          PtCapture *capture) {
    PtGeometry geometry = {.draw = draw, .instance_count = capture->instance_count};
    pt_shade_vertices(&geometry, first, count, batch);
    float *value = capture->values + (size_t)first * (size_t)capture->stride;
    for (int i = 0; i < batch->count; i++) {
        bool is_undefined = draw->pass->tracking && batch->undefined[i];
        for (int k = 0; k < capture->stride; k++) {
            *value++ = k >= 4         ? batch->varyings[k - 4][i]
                       : is_undefined ? pt_word_to_float(PT_ORIGIN_NAN)
                                      : batch->position[k][i];
        }
    }
}

// All vertices, or those in a rerun's list. Of these, near neighbours go in one batch.
static void capture_all(const PtCpuDraw *draw, PtVertexBatch *batch, const PtRerun *rerun,
                        PtCapture *capture) {
    const int *wanted = rerun ? rerun->pixels : NULL;
    int count = wanted ? rerun->pixel_count : capture->vertex_count * capture->instance_count;
    for (int i = 0; i < count;) {
        int first = wanted ? wanted[i] : i;
        int last = first;
        for (i++; i < count; i++) {
            int next = wanted ? wanted[i] : i;
            if (next >= first + PT_BATCH_SIZE || next > last + PT_LANES) {
                break;
            }
            last = next;
        }
        capture_range(draw, batch, first, last - first + 1, capture);
    }
}

static bool capture_with(PtBackend *backend, const PtDrawCall *call, const PtRerun *rerun,
                         PtCapture *capture) {
    CpuBackend *cpu = (CpuBackend *)backend;
    Run run;
    PtCpuDraw draw;
    PtTracking tracking = {0};
    bool ok = begin_run(&run, backend, NULL, rerun ? rerun->perturbation : (PtPerturbation){0},
                        cpu->is_simple);
    run.pass.tracking =
        rerun && (call->program.glsl || cpu->resources.interprets) ? &tracking : NULL;
    ok = ok && pt_prepare_draw(&draw, &run.pass, &cpu->resources, call) &&
         pt_tiler_make_room(cpu->tiler, run.pass.room_words);
    if (ok) {
        run.pass.draws = &draw;
        run.pass.draw_count = 1;
        capture_all(&draw, &pt_tiler_worker(cpu->tiler, 0)->vertex_batch, rerun, capture);
    }
    return end_run(&run, ok);
}

static bool capture_draw(PtBackend *backend, const PtDrawCall *call, PtCapture *capture) {
    return capture_with(backend, call, NULL, capture);
}

static const PtLinkedGlsl *find_glsl(PtBackend *backend, const PtProgram *program, bool always) {
    return pt_glsl_to_run(&(PtCpuPass){.perturbation.interprets = always},
                          &((CpuBackend *)backend)->resources, program);
}

static bool reload_glsl(PtBackend *backend, const char *shader_dir) {
    PtCpuResources *resources = &((CpuBackend *)backend)->resources;
    pt_forget_twins_glsl(resources);
    pt_free((void *)resources->shader_dir);
    resources->interprets = true;
    resources->shader_dir = pt_format(backend->pool, "%s", shader_dir);
    return resources->shader_dir != NULL;
}

static bool read_texture(PtBackend *backend, PtTexture *texture, int slice, PtImage *image) {
    PtTarget target;
    if (!pt_texels_target(&((CpuBackend *)backend)->resources.cache, texture, slice, &target)) {
        return false;
    }
    pt_target_read(&target, image);
    return true;
}

static bool write_texture(PtBackend *backend, PtTexture *texture, int slice, const PtImage *image) {
    PtTarget target;
    if (!pt_texels_target(&((CpuBackend *)backend)->resources.cache, texture, slice, &target)) {
        return false;
    }
    pt_target_write(&target, image);
    return true;
}

static bool write_texels(PtBackend *backend, PtTexture *texture, int slice, PtRect rect,
                         const void *texels) {
    PtTarget target;
    if (!pt_texels_target(&((CpuBackend *)backend)->resources.cache, texture, slice, &target)) {
        return false;
    }
    pt_target_upload(&target, rect, texels);
    return true;
}

static void destroy(void *object) {
    CpuBackend *cpu = object;
    pt_cache_sweep(&cpu->resources.cache, true);
    pt_pool_destroy(cpu->backend.pool);
}

PtBackend *pt_cpu_backend(PtPool *pool, const PtCpuOptions *options) {
    static const PtOperations operations = {.run_pass = run_pass,
                                            .capture = capture_draw,
                                            .read = read_texture,
                                            .write = write_texture,
                                            .rerun = rerun_pass,
                                            .recapture = capture_with,
                                            .trace = trace,
                                            .survey = survey_pass,
                                            .write_texels = write_texels,
                                            .find_glsl = find_glsl,
                                            .reload_glsl = reload_glsl};
    PtCpuOptions chosen = options ? *options : (PtCpuOptions){0};
    if (chosen.threads < 0 || chosen.threads > PT_MAX_THREADS) {
        pt_fail(pool, "cannot run %d threads: the limit is %d", chosen.threads, PT_MAX_THREADS);
        return NULL;
    }
    const char *folder = chosen.interprets ? chosen.shader_dir : NULL;
    if (folder && !pt_is_folder(folder)) {
        pt_fail(pool, "the shader folder %s does not exist", folder);
        return NULL;
    }
    PtPool *own = pt_pool_create(pool);
    CpuBackend *cpu = own ? pt_alloc_object(pool, sizeof *cpu, destroy) : NULL;
    if (!cpu) {
        return NULL;
    }
    bool is_simple = chosen.raster == PT_RASTER_SIMPLE;
    cpu->backend = (PtBackend){.operations = &operations,
                               .pool = own,
                               .name = is_simple ? "CPU (simple)" : "CPU (tiled)",
                               .subpixel_bits = PT_SUBPIXEL_BITS};
    cpu->resources = (PtCpuResources){.cache.pool = own,
                                      .interprets = chosen.interprets,
                                      .shader_dir = folder ? pt_format(own, "%s", folder) : NULL};
    cpu->is_simple = is_simple;
    cpu->tiler = pt_tiler_create(own, is_simple ? 1 : chosen.threads);
    if (!cpu->tiler) {
        pt_free(cpu);
        return NULL;
    }
    return &cpu->backend;
}
