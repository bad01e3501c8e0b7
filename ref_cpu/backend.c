// The back-end interface, on the software rasterizer.
#include "common/base/pool.h"
#include "common/frame/operations.h"
#include "ref_cpu/debug/debug.h"
#include "ref_cpu/pipeline/pipeline.h"
#include "ref_cpu/pipeline/sample.h"
#include "ref_cpu/tiled/tiled.h"
#include <pixeltwin/core/frame.h>

typedef struct {
    PtBackend backend;
    PtCache cache;
    bool is_simple;
    PtTiler *tiler; // even then, for reruns
} CpuBackend;

static bool can_run_wide_loops(void) {
#if defined(__x86_64__)
    return __builtin_cpu_supports("avx2");
#else
    return true;
#endif
}

// Its pool is for the caller to destroy.
static PtCpuPass begin_work(CpuBackend *cpu, PtRect region, bool is_simple) {
    pt_cache_sweep(&cpu->cache, false);
    return (PtCpuPass){.pool = pt_pool_create(cpu->backend.pool),
                       .region = region,
                       .wide = !is_simple && can_run_wide_loops(),
                       .sampling = &pt_plain_sampling};
}

static bool run_pass(PtBackend *backend, const PtRenderPass *description) {
    CpuBackend *cpu = (CpuBackend *)backend;
    PtRect whole = {0, 0, description->width, description->height};
    PtCpuPass pass = begin_work(cpu, whole, cpu->is_simple);
    bool ok = pass.pool && pt_prepare_pass(&pass, &cpu->cache, description) &&
              (cpu->is_simple ? pt_raster_simple(&pass) : pt_raster_tiled(cpu->tiler, &pass));
    pt_pool_destroy(pass.pool);
    return ok;
}

static void perturb(PtCpuPass *pass, const PtDebugSampling *sampling) {
    pass->perturbation = sampling->perturbation;
    if (pt_perturbs_sampling(&pass->perturbation)) {
        pass->sampling = &sampling->functions;
        pass->wide = false;
    }
}

// `simple` has no hooks for the verifier, so `tiled` does every rerun. Where the values must be
// `simple`'s own, that then draws over them, and only the marks of NaNs are left from `tiled`.
static bool rerun_pass(PtBackend *backend, const PtRenderPass *description, const PtRerun *rerun) {
    CpuBackend *cpu = (CpuBackend *)backend;
    bool is_simple = cpu->is_simple && !rerun->pixels;
    PtCpuPass pass =
        begin_work(cpu, (PtRect){0, 0, description->width, description->height}, is_simple);
    PtDebugSampling sampling = pt_debug_sampling(rerun->perturbation);
    perturb(&pass, &sampling);
    bool ok = pass.pool && (!rerun->pixels || pt_choose_pixels(&pass, description, rerun)) &&
              pt_prepare_rerun(&pass, &cpu->cache, description) &&
              pt_raster_tiled(cpu->tiler, &pass) && (!is_simple || pt_raster_simple(&pass));
    if (ok) {
        pt_read_rerun(&pass, rerun);
    }
    pt_pool_destroy(pass.pool);
    return ok;
}

static PtHistory *trace(PtBackend *backend, PtPool *pool, const PtRenderPass *description, int x,
                        int y) {
    CpuBackend *cpu = (CpuBackend *)backend;
    PtCpuPass pass = begin_work(cpu, (PtRect){x, y, 1, 1}, true);
    PtDebugSampling sampling = pt_debug_sampling((PtPerturbation){0});
    sampling.pool = pool;
    pass.sampling = &sampling.functions;
    bool ok = pass.pool && pt_prepare_rerun(&pass, &cpu->cache, description);
    PtHistory *history = ok ? pt_trace_pixel(&pass, &sampling) : NULL;
    pt_pool_destroy(pass.pool);
    return history;
}

static void capture_all(const PtCpuDraw *draw, PtVertexBatch *batch, PtCapture *capture) {
    PtGeometry geometry = {.draw = draw, .instance_count = capture->instance_count};
    int count = capture->vertex_count * capture->instance_count;
    float *value = capture->values;
    for (int first = 0; first < count; first += PT_BATCH_SIZE) {
        pt_shade_vertices(&geometry, first, min(count - first, (int)PT_BATCH_SIZE), batch);
        for (int i = 0; i < batch->count; i++) {
            for (int k = 0; k < capture->stride; k++) {
                *value++ = k < 4 ? batch->position[k][i] : batch->varyings[k - 4][i];
            }
        }
    }
}

static bool recapture(PtBackend *backend, const PtDrawCall *description,
                      const PtPerturbation *perturbation, PtCapture *capture) {
    CpuBackend *cpu = (CpuBackend *)backend;
    PtCpuPass pass = begin_work(cpu, (PtRect){0}, cpu->is_simple);
    PtDebugSampling sampling = pt_debug_sampling(*perturbation);
    perturb(&pass, &sampling);
    PtVertexBatch *batch = pass.pool ? PT_NEW(pass.pool, PtVertexBatch, 1) : NULL;
    PtCpuDraw draw;
    bool ok = batch && pt_prepare_draw(&draw, &pass, &cpu->cache, description);
    if (ok) {
        capture_all(&draw, batch, capture);
    }
    pt_pool_destroy(pass.pool);
    return ok;
}

static bool capture_draw(PtBackend *backend, const PtDrawCall *description, PtCapture *capture) {
    return recapture(backend, description, &(PtPerturbation){0}, capture);
}

static bool read_texture(PtBackend *backend, PtTexture *texture, int layer, PtImage *image) {
    PtTarget target;
    if (!pt_texels_target(&((CpuBackend *)backend)->cache, texture, layer, &target)) {
        return false;
    }
    pt_target_read(&target, image);
    return true;
}

static bool write_texture(PtBackend *backend, PtTexture *texture, int layer, const PtImage *image) {
    PtTarget target;
    if (!pt_texels_target(&((CpuBackend *)backend)->cache, texture, layer, &target)) {
        return false;
    }
    pt_target_write(&target, image);
    return true;
}

static void destroy(void *object) {
    CpuBackend *cpu = object;
    pt_cache_sweep(&cpu->cache, true);
    pt_pool_destroy(cpu->backend.pool);
}

PtBackend *pt_cpu_backend(PtPool *pool, const PtCpuOptions *options) {
    static const PtOperations operations = {.run_pass = run_pass,
                                            .capture = capture_draw,
                                            .read = read_texture,
                                            .write = write_texture,
                                            .rerun = rerun_pass,
                                            .recapture = recapture,
                                            .trace = trace};
    PtCpuOptions chosen = options ? *options : (PtCpuOptions){0};
    if (chosen.threads < 0 || chosen.threads > PT_MAX_THREADS) {
        pt_fail(pool, "cannot run %d threads: the limit is %d", chosen.threads, PT_MAX_THREADS);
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
    cpu->cache.pool = own;
    cpu->is_simple = is_simple;
    cpu->tiler = pt_tiler_create(own, is_simple ? 1 : chosen.threads);
    if (!cpu->tiler) {
        pt_free(cpu);
        return NULL;
    }
    return &cpu->backend;
}
