#include "lessons/effects/dents/patches.h"

#include "common/mesh/atlas/atlas.h"
#include "common/mesh/triangle.h"
#include "common/mesh/weld.h"
#include "lessons/effects/dents/paintable_mesh.h"

// The surface's own triangles must still be drawn first, and then each round of its padding.
enum {
    TILES_A_SIDE = 32,
    TILE_COUNT = TILES_A_SIDE * TILES_A_SIDE,
    KEY_COUNT = (1 + PT_PADDING_ROUNDS) * TILE_COUNT
};

// In average texels. Where UVs are crushed, a texel stands for a long way, but not a flat one.
static const float LONGEST_TEXEL = 8;

typedef struct {
    vec3 position, normal;
    vec2 mask_uv;
} Vertex;

typedef struct {
    const PtCanvas *canvas;
    const PtSurface *padded;
    const uint32_t *weld; // of the fine surface
    float texel_size;     // on average
    int *keys;            // for each triangle, and later for each probe
    int *triangle_order, *triangle_starts, *probe_order, *probe_starts;

    // Each patch has vertices of its own, so that a draw of a few patches shades only a few
    // vertices.
    Vertex *vertices;
    uint32_t *indices;
    int vertex_count;
    int *places; // where each of the surface's vertices was last put, counted from 1
} Builder;

// ---- Sorting

static int tile_of(vec2 uv) {
    vec2 tile = clamp(scale(uv, TILES_A_SIDE), 0, TILES_A_SIDE - 1);
    return (int)tile.y * TILES_A_SIDE + (int)tile.x;
}

// A counting sort. `starts` begins as zeros, and gets the place of each key's first item in
// `order`.
static void sort_by_key(const int *keys, int count, int *order, int starts[KEY_COUNT + 1]) {
    for (int i = 0; i < count; i++) {
        starts[keys[i]]++;
    }
    for (int key = 0; key < KEY_COUNT; key++) {
        starts[key + 1] += starts[key];
    }
    for (int i = count - 1; i >= 0; i--) {
        order[--starts[keys[i]]] = i;
    }
}

static void sort_all(const Builder *builder) {
    const PtSurface *fine = builder->canvas->fine;
    const PtSurface *padded = builder->padded;
    int per_round = max((padded->triangle_count - fine->triangle_count) / PT_PADDING_ROUNDS, 1);
    for (int i = 0; i < padded->triangle_count; i++) {
        int round = i < fine->triangle_count ? 0 : 1 + (i - fine->triangle_count) / per_round;
        builder->keys[i] =
            round * TILE_COUNT + tile_of(pt_surface_at(padded, i, vec3(1.0f / 3)).mask_uv);
    }
    sort_by_key(builder->keys, padded->triangle_count, builder->triangle_order,
                builder->triangle_starts);
    for (int i = 0; i < fine->vertex_count; i++) {
        builder->keys[i] = tile_of(builder->canvas->internal->push_uvs[i]);
    }
    sort_by_key(builder->keys, fine->vertex_count, builder->probe_order, builder->probe_starts);
}

// ---- Patches

// The step along the surface that changes u by a texel, and leaves v as it is.
static vec3 texel_step(const Builder *builder, vec3 gradient_u, vec3 gradient_v) {
    vec3 along = pt_unit_or(cross(gradient_v, cross(gradient_u, gradient_v)), vec3(0));
    float size = 1 / (dot(along, gradient_u) * (float)builder->canvas->atlas.resolution);
    return scale(along, size > 0 ? min(size, LONGEST_TEXEL * builder->texel_size) : 0);
}

static PtProbe probe_of(const Builder *builder, int vertex) {
    const PtCanvasInternal *canvas = builder->canvas->internal;
    const PtSurfaceVertex *own = &builder->padded->vertices[builder->weld[vertex]];
    PtUvGradients gradients = canvas->gradients[builder->weld[vertex]];
    vec3 texel_u = texel_step(builder, gradients.u, gradients.v);
    vec3 texel_v = texel_step(builder, gradients.v, gradients.u);
    return (PtProbe){
        vertex,       own->position, own->normal, canvas->pushes[vertex],
        own->mask_uv, texel_u,       texel_v,     2 * (length(texel_u) + length(texel_v))};
}

static void include(PtPatch *patch, PtBounds *box, vec3 position, float radius, vec2 uv) {
    *box = (PtBounds){min(box->low, sub(position, vec3(radius))),
                      max(box->high, add(position, vec3(radius)))};
    patch->low_uv = min(patch->low_uv, uv);
    patch->high_uv = max(patch->high_uv, uv);
}

// Where padding is drawn, so must be the triangles that it overlaps. So the bounds have a margin.
static PtPatch add_patch(Builder *builder, int key, PtProbe *probes) {
    const int *triangles = &builder->triangle_starts[key], *own = &builder->probe_starts[key];
    PtPatch patch = {triangles[0],    triangles[1] - triangles[0], own[0],
                     own[1] - own[0], .low_uv = vec2(INFINITY),    .high_uv = vec2(-INFINITY)};
    PtBounds box = {vec3(INFINITY), vec3(-INFINITY)};
    for (int corner = 3 * triangles[0], first = builder->vertex_count; corner < 3 * triangles[1];
         corner++) {
        uint32_t index =
            builder->padded->indices[3 * builder->triangle_order[corner / 3] + corner % 3];
        if (builder->places[index] <= first) {
            const PtSurfaceVertex *vertex = &builder->padded->vertices[index];
            builder->vertices[builder->vertex_count++] =
                (Vertex){vertex->position, vertex->normal, vertex->mask_uv};
            builder->places[index] = builder->vertex_count;
            include(&patch, &box, vertex->position, PT_ATLAS_PADDING * builder->texel_size,
                    vertex->mask_uv);
        }
        builder->indices[corner] = (uint32_t)builder->places[index] - 1;
    }
    for (int i = own[0]; i < own[1]; i++) {
        probes[i] = probe_of(builder, builder->probe_order[i]);
        include(&patch, &box, probes[i].position, probes[i].radius, probes[i].uv);
    }
    vec2 margin = vec2(PT_ATLAS_PADDING / (float)builder->canvas->atlas.resolution);
    patch.low_uv = sub(patch.low_uv, margin);
    patch.high_uv = add(patch.high_uv, margin);
    patch.centre = mix(box.low, box.high, 0.5f);
    patch.radius = distance(box.low, box.high) / 2;
    return patch;
}

static bool prepare(PtPool *scratch, Builder *builder) {
    const PtCanvas *canvas = builder->canvas;
    PtSurface *smooth = pt_surface_copy(scratch, canvas->fine);
    builder->weld = smooth ? pt_surface_weld(scratch, smooth) : NULL;
    const vec3 *normals =
        builder->weld ? pt_surface_shared_normals(scratch, smooth, builder->weld, 0) : NULL;
    for (int i = 0; normals && i < smooth->vertex_count; i++) {
        smooth->vertices[i].normal = normals[i];
    }
    builder->padded =
        normals ? pt_surface_with_padding(scratch, smooth, canvas->atlas.resolution) : NULL;
    if (!builder->padded) {
        return false;
    }
    size_t triangle_count = (size_t)builder->padded->triangle_count;
    size_t vertex_count = (size_t)builder->padded->vertex_count;
    builder->texel_size =
        1 / (canvas->internal->mask_uv_per_unit * (float)canvas->atlas.resolution);
    return (builder->keys = PT_NEW(scratch, int, triangle_count + vertex_count)) &&
           (builder->triangle_order = PT_NEW(scratch, int, triangle_count)) &&
           (builder->triangle_starts = PT_NEW(scratch, int, KEY_COUNT + 1)) &&
           (builder->probe_order = PT_NEW(scratch, int, vertex_count)) &&
           (builder->probe_starts = PT_NEW(scratch, int, KEY_COUNT + 1)) &&
           (builder->vertices = PT_NEW(scratch, Vertex, 3 * triangle_count)) &&
           (builder->indices = PT_NEW(scratch, uint32_t, 3 * triangle_count)) &&
           (builder->places = PT_NEW(scratch, int, vertex_count));
}

PtPatches *pt_patches_create(PtPool *pool, const PtCanvas *canvas) {
    PtPatches patches = {.probes = PT_NEW(pool, PtProbe, (size_t)canvas->fine->vertex_count),
                         .items = PT_NEW(pool, PtPatch, KEY_COUNT)};
    PtPool *scratch = patches.probes && patches.items ? pt_pool_create(pool) : NULL;
    Builder builder = {.canvas = canvas};
    if (scratch && prepare(scratch, &builder)) {
        sort_all(&builder);
        for (int key = 0; key < KEY_COUNT; key++) {
            patches.items[patches.count] = add_patch(&builder, key, patches.probes);
            patches.count += patches.items[patches.count].triangle_count +
                                 patches.items[patches.count].probe_count >
                             0;
        }
        patches.mesh = pt_mesh_create(
            pool, &(PtMeshDesc){"islands", PT_LAYOUT(Vertex, position, normal, mask_uv),
                                builder.vertices, builder.vertex_count, builder.indices,
                                .triangle_count = builder.padded->triangle_count});
    }
    pt_pool_destroy(scratch);
    return patches.mesh ? pt_copy(pool, &patches, sizeof patches) : NULL;
}
