// UV padding: rectangles in mask space along the borders of the islands.
#include "common/mesh/atlas/atlas.h"
#include "common/mesh/key_table.h"
#include "common/mesh/triangle.h"
#include "common/mesh/weld.h"
#include <pixeltwin/effects/dents.h>

#include <string.h>

// The first triangle to reach a texel keeps it. So all borders get a narrow rectangle before any
// gets its full one: where islands lie close, each still has the texels that a bilinear tap reads.
static const float widths_texels[PT_PADDING_ROUNDS] = {1, PT_ATLAS_PADDING};

// A rectangle starts this far inside its triangle. The two share no vertices, so once a rasterizer
// has snapped them to its grid, a texel centre could otherwise fall between them.
#define TUCK_TEXELS 0.125f

// A sliver's map from texels to positions can be absurdly steep. Past the border, a texel may be at
// most this many times as long as the surface's average texel.
#define MOST_STRETCH 4

// A step of one texel, as seen in the mask and on the surface.
typedef struct Step {
    vec2 mask_uv;
    vec3 position;
} Step;

typedef struct Border {
    const PtSurfaceVertex *from, *to;
    Step along, outward;
    bool two_sided; // its triangle is a mere line in the mask, so both sides are outside
} Border;

static vec2 mask_edge(const PtSurface *surface, int corner) {
    return sub(pt_corner(surface, pt_next_corner(corner))->mask_uv,
               pt_corner(surface, corner)->mask_uv);
}

static float average_texel_length(const PtSurface *surface, int resolution) {
    double mask_area = pt_total_mask_area(surface);
    return mask_area > 0 ? (float)sqrt(pt_total_area(surface) / mask_area) / (float)resolution : 0;
}

// travel / texels, but no longer than `limit`.
static vec3 per_texel(vec3 travel, float texels, float limit) {
    return scale(pt_unit_or(travel, vec3(0)), min(length(travel) / texels, limit));
}

static Border measure_border(const PtSurface *surface, int corner, int resolution, float limit) {
    float texel = 1 / (float)resolution;
    vec2 edge = mask_edge(surface, corner);
    vec2 along = xy(pt_unit_or(vec3(edge, 0), vec3(1, 0, 0)));
    vec3 position_along = per_texel(pt_edge(surface, corner), length(edge) / texel, limit);

    // From the third corner to the edge's start is partly along the edge, and the rest is outward.
    int third = pt_next_corner(pt_next_corner(corner));
    vec2 back = scale(mask_edge(surface, third), (float)resolution);
    float height_texels = pt_cross2(along, back);
    vec2 outward = height_texels > 0 ? vec2(-along.y, along.x) : vec2(along.y, -along.x);
    vec3 travel = sub(pt_edge(surface, third), scale(position_along, dot(back, along)));
    return (Border){
        .from = pt_corner(surface, corner),
        .to = pt_corner(surface, pt_next_corner(corner)),
        .along = {scale(along, texel), position_along},
        .outward = {scale(outward, texel), per_texel(travel, fabsf(height_texels), limit)},
        .two_sided = fabsf(height_texels) < 1e-3f,
    };
}

static PtSurfaceVertex moved(PtSurfaceVertex vertex, Step step, float texels) {
    vertex.position = add(vertex.position, scale(step.position, texels));
    vertex.mask_uv = add(vertex.mask_uv, scale(step.mask_uv, texels));
    return vertex;
}

static void add_rectangle(PtSurface *result, const Border *border, float width_texels) {
    PtSurfaceVertex start = moved(*border->from, border->along, -width_texels);
    PtSurfaceVertex end = moved(*border->to, border->along, width_texels);
    float inner_texels = border->two_sided ? -width_texels : -TUCK_TEXELS;
    static const uint32_t pattern[6] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < 6; i++) {
        result->indices[result->triangle_count * 3 + i] = result->vertex_count + pattern[i];
    }
    result->triangle_count += 2;
    result->vertices[result->vertex_count++] = moved(start, border->outward, inner_texels);
    result->vertices[result->vertex_count++] = moved(start, border->outward, width_texels);
    result->vertices[result->vertex_count++] = moved(end, border->outward, width_texels);
    result->vertices[result->vertex_count++] = moved(end, border->outward, inner_texels);
}

// Lists the corners whose edges belong to one triangle only.
static int *find_borders(PtPool *scratch, const PtSurface *surface, int *count) {
    int corner_count = surface->triangle_count * 3;
    const uint32_t *weld = pt_surface_weld_islands(scratch, surface);
    PtKeyTable *edges = pt_key_table_create(scratch, 2 * sizeof(uint32_t), corner_count);
    int *owners = PT_NEW(scratch, int, corner_count); // for each edge: a corner, or -1 if shared
    if (!weld || !edges || !owners) {
        return NULL;
    }
    for (int corner = 0; corner < corner_count; corner++) {
        uint32_t from = weld[surface->indices[corner]];
        uint32_t to = weld[surface->indices[pt_next_corner(corner)]];
        uint32_t third = weld[surface->indices[pt_next_corner(pt_next_corner(corner))]];
        // A collapsed triangle is its own neighbour, and would hide a border that it lies on.
        if (from != to && to != third && third != from) {
            int known_edges = edges->count;
            int edge = pt_key_table_add_edge(edges, from, to);
            owners[edge] = edge < known_edges ? -1 : corner;
        }
    }
    for (int edge = 0; edge < edges->count; edge++) {
        if (owners[edge] >= 0) {
            owners[(*count)++] = owners[edge];
        }
    }
    return owners;
}

PtSurface *pt_surface_with_padding(PtPool *pool, const PtSurface *surface, int resolution) {
    PtPool *scratch = pt_pool_create(pool);
    int border_count = 0;
    const int *borders = scratch ? find_borders(scratch, surface, &border_count) : NULL;
    int rectangle_count = border_count * PT_PADDING_ROUNDS;
    PtSurface *result = borders
                            ? pt_surface_create(pool, surface->vertex_count + rectangle_count * 4,
                                                surface->triangle_count + rectangle_count * 2)
                            : NULL;
    if (result) {
        result->vertex_count = surface->vertex_count;
        result->triangle_count = surface->triangle_count;
        memcpy(result->vertices, surface->vertices,
               result->vertex_count * sizeof *result->vertices);
        memcpy(result->indices, surface->indices, result->triangle_count * sizeof(uint32_t[3]));
        float limit = MOST_STRETCH * average_texel_length(surface, resolution);
        for (int round = 0; round < PT_PADDING_ROUNDS; round++) {
            for (int i = 0; i < border_count; i++) {
                Border border = measure_border(surface, borders[i], resolution, limit);
                add_rectangle(result, &border, widths_texels[round]);
            }
        }
    }
    pt_pool_destroy(scratch);
    return result;
}
