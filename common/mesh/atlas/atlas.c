#include "common/mesh/atlas/atlas.h"

#include "common/mesh/atlas/unwrap.h"
#include "common/mesh/key_table.h"
#include "common/mesh/surface.h"
#include "common/mesh/triangle.h"

#include <string.h>

// ---- With the surface's own UVs

// Whether the islands keep their distance shows only once they are known, so this too may find a
// fault.
static bool keep_uvs(PtPool *pool, PtPool *scratch, const PtSurface *surface, PtAtlas *atlas) {
    atlas->surface = pt_surface_copy(pool, surface);
    for (int i = 0; atlas->surface && i < surface->vertex_count; i++) {
        atlas->surface->vertices[i].mask_uv = clamp(surface->vertices[i].uv, 0, 1);
    }
    const int *islands =
        atlas->surface ? pt_number_islands(scratch, atlas->surface, &atlas->island_count) : NULL;
    bool is_crowded = false;
    if (!islands ||
        (atlas->island_count > 1 &&
         !pt_find_crowding(scratch, atlas->surface, islands, atlas->resolution, &is_crowded))) {
        return false;
    }
    if (is_crowded) {
        pt_free(atlas->surface);
        atlas->surface = NULL;
        atlas->uv_fault = "have islands less than two texels apart";
    }
    return true;
}

// ---- With new ones

// A vertex on a border is needed once by each chart that meets there.
typedef struct ChartVertex {
    uint32_t chart, vertex;
} ChartVertex;

static PtSurfaceVertex placed(PtSurfaceVertex vertex, const PtCharts *charts,
                              const PtChart *chart) {
    vec2 in_box = sub(pt_chart_project(chart, vertex.position), chart->low);
    vec2 texels = add(chart->place, scale(in_box, charts->texels_per_unit));
    vertex.mask_uv = divide(texels, vec2((float)charts->resolution));
    return vertex;
}

static PtSurface *cut_along_charts(PtPool *pool, PtPool *scratch, const PtSurface *surface,
                                   const PtCharts *charts) {
    size_t corner_count = (size_t)surface->triangle_count * 3;
    PtKeyTable *table = pt_key_table_create(scratch, sizeof(ChartVertex), corner_count);
    uint32_t *indices = PT_NEW(scratch, uint32_t, corner_count);
    if (!table || !indices) {
        return NULL;
    }
    for (int chart = 0; chart < charts->count; chart++) {
        const int *triangles = &charts->triangles[charts->items[chart].first];
        for (int i = 0; i < charts->items[chart].count * 3; i++) {
            int corner = triangles[i / 3] * 3 + i % 3;
            ChartVertex key = {(uint32_t)chart, surface->indices[corner]};
            indices[corner] = (uint32_t)pt_key_table_add(table, &key);
        }
    }
    PtSurface *result =
        pt_surface_create_parts(pool, table->count, surface->triangle_count, surface->part_count);
    if (result) {
        pt_surface_share_pictures(result, surface);
        memcpy(result->indices, indices, corner_count * sizeof *indices);
        memcpy(result->parts, surface->parts, surface->part_count * sizeof *surface->parts);
        const ChartVertex *keys = table->keys;
        for (int i = 0; i < table->count; i++) {
            result->vertices[i] =
                placed(surface->vertices[keys[i].vertex], charts, &charts->items[keys[i].chart]);
        }
    }
    return result;
}

static bool unwrap(PtPool *pool, PtPool *scratch, const PtSurface *surface, PtAtlas *atlas) {
    PtCharts charts;
    if (!pt_grow_charts(scratch, surface, atlas->resolution, &charts) ||
        !pt_pack_charts(scratch, surface, atlas->resolution, &charts) ||
        !pt_nest_charts(scratch, surface, &charts)) {
        return false;
    }
    atlas->surface = cut_along_charts(pool, scratch, surface, &charts);
    atlas->resolution = charts.resolution;
    atlas->island_count = charts.count;
    return atlas->surface != NULL;
}

bool pt_surface_atlas(PtPool *pool, const PtSurface *surface, int resolution, PtAtlas *atlas) {
    *atlas = (PtAtlas){.resolution = resolution};
    if (resolution < 1 || resolution > PT_MAX_ATLAS_RESOLUTION) {
        return pt_fail(pool, "a mask must be 1 to %d texels a side, not %d",
                       PT_MAX_ATLAS_RESOLUTION, resolution);
    }
    if (!isnormal((float)pt_total_area(surface))) {
        return pt_fail(pool,
                       "the surface has no area that can be measured, so it can have no mask");
    }
    PtPool *scratch = pt_pool_create(pool);
    bool ok = scratch && pt_find_uv_fault(scratch, surface, resolution, &atlas->uv_fault) &&
              (atlas->uv_fault || keep_uvs(pool, scratch, surface, atlas)) &&
              (!atlas->uv_fault || unwrap(pool, scratch, surface, atlas));
    pt_pool_destroy(scratch);
    return ok;
}
