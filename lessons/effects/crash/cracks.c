#include "lessons/effects/crash/cracks.h"

#include "common/base/pool.h"
#include "common/maths/random.h"
#include "lessons/props/textures/crack_brush.h"
#include "shaders/glass/glass_shaders.h"

PtCracks *pt_cracks_create(PtPool *pool, int size, uint32_t seed) {
    PtPool *own = pt_pool_create(pool);
    PtCracksInternal *internal = own ? PT_NEW(own, PtCracksInternal, 1) : NULL;
    if (!internal) {
        return pt_pool_give(own, NULL);
    }
    const float zero = 0;
    *internal = (PtCracksInternal){.seed = seed, .brush = pt_crack_brush(own, seed)};
    PtCracks cracks = {.cell_m = 0.045f, .sharpen = 1, .internal = internal};
    PtTextureDesc square = {"voronoi", size, size, .format = PT_R32F, .persistent = true};
    cracks.noise = pt_texture_create(own, &square);
    square.name = "web";
    cracks.web = pt_texture_create(own, &square);
    internal->blank =
        pt_texture_create(own, &(PtTextureDesc){"blank", 1, 1, .format = PT_R32F, .pixels = &zero});
    return pt_pool_give(own, pt_error(own) ? NULL : pt_copy(own, &cracks, sizeof cracks));
}

void pt_cracks_bake(PtCracks *cracks, PtFrame *frame) {
    if (cracks->cell_m == cracks->internal->baked_cell_m &&
        cracks->sharpen == cracks->internal->baked_sharpen) {
        return;
    }
    cracks->internal->baked_cell_m = cracks->cell_m;
    cracks->internal->baked_sharpen = cracks->sharpen;
    float texels = (float)pt_texture_desc(cracks->web)->width;
    PtVoronoiUniforms voronoi = {PT_WEB_SIZE_M / texels / fmaxf(cracks->cell_m, 0.005f),
                                 pt_hash(cracks->internal->seed)};
    pt_pass(frame, &(PtPass){.name = "voronoi", .color[0] = {.texture = cracks->noise}});
    pt_draw(frame, &(PtDraw){.shader = &pt_voronoi_shader, .uniforms = PT_BYTES(voronoi)});

    // A valley is the steeper the smaller the cells are, and the gain makes up for that.
    PtHighPassUniforms high_pass = {1.7f * cracks->sharpen / voronoi.cells_per_texel};
    pt_pass(frame, &(PtPass){.name = "high-pass", .color[0] = {.texture = cracks->web}});
    pt_draw(frame, &(PtDraw){.shader = &pt_high_pass_shader,
                             .uniforms = PT_BYTES(high_pass),
                             .textures = {cracks->noise}});
}
