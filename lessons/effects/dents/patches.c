#include "lessons/effects/dents/patches.h"

#include "common/mesh/atlas/atlas.h"
#include "common/mesh/triangle.h"
#include "common/mesh/weld.h"

#include <string.h>

// The surface's own triangles must still be drawn first, and then each round of its padding.
enum { LAYER_COUNT = 1 + PT_PADDING_ROUNDS, KEY_COUNT = LAYER_COUNT * PT_TILE_COUNT };

typedef struct {
    vec3 position, normal;
    vec2 mask_uv;
} Vertex;

int pt_tile_at(float uv) {
    return (int)clamp(uv * PT_TILES_A_SIDE, 0, PT_TILES_A_SIDE - 1);
}

static int tile_of(vec2 uv) {
    return pt_tile_at(uv.y) * PT_TILES_A_SIDE + pt_tile_at(uv.x);
}

// A counting sort: lists the items in the order of their keys. `starts` begins as zeros, and gets
// the place of each key's first item, and then the end.
static int *sort_by_key(PtPool *pool, const int *keys, int count, int *starts, int key_count) {
    int *order = PT_NEW(pool, int, (size_t)count);
    for (int i = 0; i < count; i++) {
        starts[keys[i]]++;
    }
    for (int key = 0; key < key_count; key++) {
        starts[key + 1] += starts[key];
    }
    for (int i = count - 1; order && i >= 0; i--) {
        order[--starts[keys[i]]] = i;
    }
    return order;
}

static PtSurface *padded_copy(PtPool *scratch, const PtSurface *fine, int resolution) {
    PtSurface *smooth = pt_surface_copy(scratch, fine);
    uint32_t *weld = smooth ? pt_surface_weld(scratch, smooth) : NULL;
    vec3 *normals = weld ? pt_surface_shared_normals(scratch, smooth, weld, 0) : NULL;
    for (int i = 0; normals && i < smooth->vertex_count; i++) {
        smooth->vertices[i].normal = normals[i];
    }
    return normals ? pt_surface_with_padding(scratch, smooth, resolution) : NULL;
}

// Each patch has vertices of its own, so that a draw of a few patches shades only a few vertices.
typedef struct {
    const PtSurface *padded;
    int *places; // of each of the surface's vertices, counted from 1, where it was last put
    Vertex *vertices;
    uint32_t *indices;
    int vertex_count;
} Builder;

static PtPatch add_patch(Builder *builder, const int *order, int first, int end) {
    int first_vertex = builder->vertex_count;
    PtBounds box = {vec3(INFINITY), vec3(-INFINITY)};
    PtPatch patch = {first, end - first, .low_uv = vec2(INFINITY), .high_uv = vec2(-INFINITY)};
    for (int corner = 3 * first; corner < 3 * end; corner++) {
        uint32_t index = builder->padded->indices[3 * order[corner / 3] + corner % 3];
        if (builder->places[index] <= first_vertex) {
            const PtSurfaceVertex *own = &builder->padded->vertices[index];
            builder->vertices[builder->vertex_count++] =
                (Vertex){own->position, own->normal, own->mask_uv};
            builder->places[index] = builder->vertex_count;
            box = (PtBounds){min(box.low, own->position), max(box.high, own->position)};
            patch.low_uv = min(patch.low_uv, own->mask_uv);
            patch.high_uv = max(patch.high_uv, own->mask_uv);
        }
        builder->indices[corner] = (uint32_t)builder->places[index] - 1;
    }
    patch.centre = mix(box.low, box.high, 0.5f);
    patch.radius = distance(box.low, box.high) / 2;
    return patch;
}

static bool sort_triangles(PtPool *pool, PtPool *scratch, const PtSurface *padded, int own_count,
                           PtPatches *patches) {
    size_t count = (size_t)padded->triangle_count;
    int *keys = PT_NEW(scratch, int, count);
    int *starts = PT_NEW(scratch, int, KEY_COUNT + 1);
    Builder builder = {padded, PT_NEW(scratch, int, (size_t)padded->vertex_count),
                       PT_NEW(scratch, Vertex, 3 * count),
                       .indices = PT_NEW(scratch, uint32_t, 3 * count)};
    patches->items = PT_NEW(pool, PtPatch, KEY_COUNT);
    if (pt_error(pool)) {
        return false;
    }
    int per_round = max((padded->triangle_count - own_count) / PT_PADDING_ROUNDS, 1);
    for (int i = 0; i < padded->triangle_count; i++) {
        int layer = i < own_count ? 0 : 1 + (i - own_count) / per_round;
        keys[i] = layer * PT_TILE_COUNT + tile_of(pt_surface_at(padded, i, vec3(1.0f / 3)).mask_uv);
    }
    const int *order = sort_by_key(scratch, keys, padded->triangle_count, starts, KEY_COUNT);
    for (int key = 0; order && key < KEY_COUNT; key++) {
        if (starts[key] < starts[key + 1]) {
            patches->items[patches->count++] =
                add_patch(&builder, order, starts[key], starts[key + 1]);
        }
    }
    patches->mesh =
        !order ? NULL
               : pt_mesh_create(
                     pool, &(PtMeshDesc){"islands", PT_LAYOUT(Vertex, position, normal, mask_uv),
                                         builder.vertices, builder.vertex_count, builder.indices,
                                         .triangle_count = padded->triangle_count});
    return patches->mesh != NULL;
}

PtPatches *pt_patches_create(PtPool *pool, const PtSurface *fine, const PtVec2 *push_uvs,
                             int resolution) {
    PtPatches *patches = PT_NEW(pool, PtPatches, 1);
    PtPool *scratch = patches ? pt_pool_create(pool) : NULL;
    int *tiles = scratch ? PT_NEW(scratch, int, (size_t)fine->vertex_count) : NULL;
    const PtSurface *padded = tiles ? padded_copy(scratch, fine, resolution) : NULL;
    bool ok = padded && sort_triangles(pool, scratch, padded, fine->triangle_count, patches);
    for (int i = 0; ok && i < fine->vertex_count; i++) {
        tiles[i] = tile_of(push_uvs[i]);
    }
    ok = ok && (patches->vertices = sort_by_key(pool, tiles, fine->vertex_count,
                                                patches->tile_starts, PT_TILE_COUNT));
    pt_pool_destroy(scratch);
    return ok ? patches : NULL;
}
