// Cuts a pane into Voronoi cells. The cells are found on the pane laid flat, in metres, and the
// pane's own triangles are cut by them, so the shards have whatever shape it has come to have.
#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "common/maths/polygon.h"
#include "lessons/effects/crash/glass.h"
#include "lessons/effects/crash/glass_internal.h"

static const float NEAREST_SITE_M = 0.012f, CORNER_SHARE = 0.16f;

typedef struct {
    PtGlass *glass;
    const PtMeshDesc *whole;
    PtGlassVertex *vertices;
    size_t count, capacity;
} Cutter;

// Squaring the distance crowds them towards the blow.
static void choose_sites(PtGlass *glass, vec2 blow, vec2 *sites, int count) {
    vec2 size = glass->size_m;
    float reach_m = length(max(blow, sub(size, blow)));
    for (int i = 0; i < count;) {
        float out = pt_random(&glass->internal->random, 0, 1);
        float angle = pt_random(&glass->internal->random, 0, 2 * PT_PI);
        float radius_m = min(NEAREST_SITE_M, reach_m / 20) + reach_m * out * out;
        vec2 site = sites[i] = add(blow, scale(vec2(cosf(angle), sinf(angle)), radius_m));
        bool is_good = min(site.x, site.y) > 0 && site.x < size.x && site.y < size.y;
        for (int other = 0; is_good && other < i; other++) {
            is_good = distance(sites[other], site) > reach_m / 1000;
        }
        i += is_good;
    }
}

static PtPolygonCorner laid_flat(const Cutter *cutter, const PtGlassVertex *vertex) {
    vec2 size = cutter->glass->size_m;
    return (PtPolygonCorner){(double)vertex->uv.x * size.x, (double)vertex->uv.y * size.y,
                             PT_NO_NEIGHBOUR};
}

static double area_of(PtPolygonCorner a, PtPolygonCorner b, PtPolygonCorner c) {
    return ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2;
}

// The point of one of the pane's triangles that lies at `place`.
static PtGlassVertex vertex_at(const Cutter *cutter, const PtGlassVertex *const corners[3],
                               PtPolygonCorner place) {
    PtPolygonCorner flat[3] = {laid_flat(cutter, corners[0]), laid_flat(cutter, corners[1]),
                               laid_flat(cutter, corners[2])};
    double position[3] = {0};
    vec2 size = cutter->glass->size_m;
    PtGlassVertex vertex = {.uv = {(float)(place.x / size.x), (float)(place.y / size.y)}};
    for (int k = 0; k < 3; k++) {
        double share = area_of(place, flat[(k + 1) % 3], flat[(k + 2) % 3]) /
                       area_of(flat[0], flat[1], flat[2]);
        position[0] += share * corners[k]->position.x;
        position[1] += share * corners[k]->position.y;
        position[2] += share * corners[k]->position.z;
        vertex.normal = add(vertex.normal, scale(corners[k]->normal, (float)share));
        vertex.tangent = add(vertex.tangent, scale(corners[k]->tangent, (float)share));
    }
    vertex.position = vec3((float)position[0], (float)position[1], (float)position[2]);
    return vertex;
}

// A wedge runs from an edge of the cell, its first two corners, to the cell's site. Within one, the
// distance to that edge is linear, so the rasterizer can interpolate it.
static void cut_wedge(Cutter *cutter, const PtPolygonCorner wedge[3], int shard) {
    double edge_m = hypot(wedge[1].x - wedge[0].x, wedge[1].y - wedge[0].y);
    for (int triangle = 0; edge_m > 1e-9 && triangle < cutter->whole->triangle_count; triangle++) {
        const PtGlassVertex *corners[3];
        PtPolygon piece;
        piece.count = 3;
        for (int k = 0; k < 3; k++) {
            corners[k] =
                &cutter->glass->internal->vertices[cutter->whole->indices[3 * triangle + k]];
            piece.corners[k] = laid_flat(cutter, corners[k]);
        }
        for (int k = 0; k < 3 && piece.count > 0; k++) {
            pt_polygon_cut(&piece, wedge[k], wedge[(k + 1) % 3]);
        }
        size_t added = pt_polygon_area(&piece) > 1e-14 ? 3 * ((size_t)piece.count - 2) : 0;
        PtGlassVertex *vertices =
            pt_grow(cutter->glass->internal->pool, cutter->vertices, &cutter->capacity,
                    cutter->count + added + 1, sizeof *vertices);
        if (!vertices) {
            return;
        }
        cutter->vertices = vertices;
        for (size_t i = 0; i < added; i++) {
            PtPolygonCorner place = piece.corners[i % 3 ? i / 3 + i % 3 : 0];
            vertices[cutter->count] = vertex_at(cutter, corners, place);
            vertices[cutter->count++].piece =
                vec2((float)shard, (float)(2 * area_of(wedge[0], wedge[1], place) / edge_m));
        }
    }
}

static void cut_shard(Cutter *cutter, const vec2 *sites, int count, int index, PtShard *shard) {
    vec2 size = cutter->glass->size_m;
    PtPolygon cell = pt_voronoi_cell(sites, count, index, size);
    shard->first_triangle = (int)(cutter->count / 3);
    for (int i = 0; i < cell.count; i++) {
        PtPolygonCorner corner = cell.corners[i];
        cut_wedge(cutter,
                  (PtPolygonCorner[]){corner,
                                      cell.corners[(i + 1) % cell.count],
                                      {sites[index].x, sites[index].y, 0}},
                  index);
        if (corner.neighbour == PT_NO_NEIGHBOUR) {
            shard->touches_frame = true;
            double from_corner_m =
                fmin(corner.x, size.x - corner.x) + fmin(corner.y, size.y - corner.y);
            shard->is_in_corner |= from_corner_m < CORNER_SHARE * min(size.x, size.y);
        } else if (shard->neighbour_count < PT_MAX_SHARD_NEIGHBOURS) {
            shard->neighbours[shard->neighbour_count++] = corner.neighbour;
        }
    }
    shard->triangle_count = (int)(cutter->count / 3) - shard->first_triangle;
}

bool pt_glass_shatter(PtGlass *glass, PtVec3 point, int shard_count) {
    PtPool *pool = glass->internal->pool;
    if (glass->shards || shard_count < 1 || shard_count > PT_MAX_SHARDS || !pt_is_finite(point)) {
        return pt_fail(pool, "glass shatters once, at a finite point, into 1 to %d shards",
                       PT_MAX_SHARDS);
    }
    vec2 sites[PT_MAX_SHARDS];
    choose_sites(glass, mul(pt_glass_locate(glass, point, NULL), glass->size_m), sites,
                 shard_count);
    Cutter cutter = {.glass = glass, .whole = pt_mesh_desc(glass->internal->mesh)};
    PtShard *shards = PT_NEW(pool, PtShard, (size_t)shard_count);
    for (int i = 0; shards && i < shard_count; i++) {
        cut_shard(&cutter, sites, shard_count, i, &shards[i]);
    }
    uint32_t *indices = PT_NEW(pool, uint32_t, cutter.count);
    PtBones *bones = pt_bones_create(pool, shard_count);
    if (pt_error(pool)) {
        return false;
    }
    for (uint32_t i = 0; i < cutter.count; i++) {
        indices[i] = i;
    }
    pt_free(glass->internal->vertices);
    glass->internal->vertices = cutter.vertices;
    glass->internal->mesh =
        pt_glass_mesh(glass, (int)cutter.count, indices, (int)(cutter.count / 3));
    glass->internal->bones = bones;
    glass->shards = shards;
    glass->shard_count = shard_count;
    pt_free(indices);
    return glass->internal->mesh != NULL;
}
