#include "lessons/props/modelling/mesh_builder.h"

#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include <pixeltwin/core/base.h>

#include <string.h>

#define SMOOTH_COSINE 0.7f

enum { MAX_COLORS = 32 };

struct PtBuilderTriangle {
    uint32_t corners[3];
    vec3 color;
};

PtMeshBuilder pt_mesh_builder(PtPool *pool) {
    return (PtMeshBuilder){
        .color = {1, 1, 1}, .transform = pt_identity(), .sides = 12, .pool = pool};
}

uint32_t pt_builder_vertex(PtMeshBuilder *builder, PtSurfaceVertex vertex) {
    PtSurfaceVertex *vertices = pt_grow(builder->pool, builder->vertices, &builder->vertex_capacity,
                                        builder->vertex_count + 1, sizeof *vertices);
    if (!vertices) {
        return 0;
    }
    builder->vertices = vertices;
    vertices[builder->vertex_count] = vertex;
    return (uint32_t)builder->vertex_count++;
}

static uint32_t add_vertex(PtMeshBuilder *builder, vec3 position, vec3 normal) {
    return pt_builder_vertex(
        builder,
        (PtSurfaceVertex){.position = pt_transform_point(builder->transform, position),
                          .normal = normalize(pt_transform_direction(builder->transform, normal))});
}

// The corners may come in either order: their normals say which side is the front. A triangle with
// no area, as at the pole of a ball, is left out.
static void add_triangle(PtMeshBuilder *builder, uint32_t a, uint32_t b, uint32_t c) {
    PtBuilderTriangle *triangles =
        pt_grow(builder->pool, builder->triangles, &builder->triangle_capacity,
                builder->triangle_count + 1, sizeof *triangles);
    builder->triangles = triangles ? triangles : builder->triangles;
    if (!triangles || pt_error(builder->pool)) {
        return;
    }
    const PtSurfaceVertex *v = builder->vertices;
    vec3 facing = cross(sub(v[b].position, v[a].position), sub(v[c].position, v[a].position));
    float agreement = dot(facing, add(add(v[a].normal, v[b].normal), v[c].normal));
    if (agreement != 0) {
        triangles[builder->triangle_count++] =
            (PtBuilderTriangle){{a, agreement > 0 ? b : c, agreement > 0 ? c : b}, builder->color};
    }
}

static void add_quad(PtMeshBuilder *builder, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    add_triangle(builder, a, b, c);
    add_triangle(builder, a, c, d);
}

// A corner's number has a bit for each axis, and it has a vertex on each of its three faces. A
// bevel draws those apart, which opens a strip along each edge and a triangle at each corner.
void pt_builder_box(PtMeshBuilder *builder, PtVec3 centre, PtVec3 size, float bevel_m) {
    static const vec3 AXES[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    uint32_t at[8][3];
    for (int corner = 0; corner < 8; corner++) {
        vec3 signs = vec3(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1);
        for (int axis = 0; axis < 3; axis++) {
            vec3 reach = sub(scale(size, 0.5f), scale(sub(vec3(1), AXES[axis]), bevel_m));
            at[corner][axis] =
                add_vertex(builder, add(centre, mul(signs, reach)), mul(signs, AXES[axis]));
        }
        add_triangle(builder, at[corner][0], at[corner][1], at[corner][2]);
    }
    for (int axis = 0; axis < 3; axis++) {
        int second = (axis + 1) % 3;
        int third = (axis + 2) % 3;
        for (int i = 0; i < 2; i++) {
            int first = i << axis;
            add_quad(builder, at[first][axis], at[first | 1 << second][axis],
                     at[first | 1 << second | 1 << third][axis], at[first | 1 << third][axis]);
        }
        for (int i = 0; i < 4; i++) {
            int start = (i & 1) << second | (i >> 1) << third;
            int end = start | 1 << axis;
            add_quad(builder, at[start][second], at[end][second], at[end][third], at[start][third]);
        }
    }
}

// Its faces are cut again, so that every diagonal runs from UV (0, 0) to (1, 1).
PtSurface *pt_box(PtPool *pool) {
    static const struct {
        int axis, corners[4];
    } FACES[] = {{2, {4, 5, 7, 6}}, {0, {5, 1, 3, 7}}, {2, {1, 0, 2, 3}},
                 {0, {0, 4, 6, 2}}, {1, {6, 7, 3, 2}}, {1, {5, 4, 0, 1}}};
    static const vec2 UVS[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    static const int HALVES[] = {0, 1, 2, 0, 2, 3};
    PtMeshBuilder builder = pt_mesh_builder(pool);
    pt_builder_box(&builder, vec3(0), vec3(2), 0);
    PtSurface *box = pt_builder_finish(&builder);
    for (int i = 0; box && i < 3 * box->triangle_count; i++) {
        int corner = HALVES[i % 6];
        box->indices[i] = (uint32_t)(3 * FACES[i / 6].corners[corner] + FACES[i / 6].axis);
        box->vertices[box->indices[i]].uv = UVS[corner];
    }
    return box;
}

PtSurfaceVertex pt_revolved(PtVec3 base, PtVec3 axis, PtVec3 out, PtVec2 point, PtVec2 normal) {
    return (PtSurfaceVertex){.position = add(add(base, scale(axis, point.y)), scale(out, point.x)),
                             .normal = add(scale(axis, normal.y), scale(out, normal.x))};
}

// Walks around both rings, always taking a step on the one that lags, with a triangle for each.
void pt_builder_stitch(PtMeshBuilder *builder, PtRing from, PtRing to) {
    int from_step = 0;
    int to_step = 0;
    while (from_step < from.segments || to_step < to.segments) {
        uint32_t low = from.first + (uint32_t)from_step;
        uint32_t high = to.first + (uint32_t)to_step;
        bool from_lags = (2 * from_step + 1) * to.segments < (2 * to_step + 1) * from.segments;
        add_triangle(builder, low, from_lags ? low + 1 : high + 1, high);
        from_step += from_lags;
        to_step += !from_lags;
    }
}

// Quads between two rings of `sides` vertices that close on themselves, as they have no UVs.
static void add_band(PtMeshBuilder *builder, uint32_t start, uint32_t end) {
    uint32_t sides = (uint32_t)builder->sides;
    for (uint32_t side = 0; side < sides; side++) {
        uint32_t next = (side + 1) % sides;
        add_quad(builder, start + side, start + next, end + next, end + side);
    }
}

static vec2 outward(const vec2 *outline, int segment) {
    vec2 along = normalize(sub(outline[segment + 1], outline[segment]));
    return vec2(along.y, -along.x);
}

// Whether the outline runs smoothly through one of its points.
static bool is_smooth(const vec2 *outline, int count, int point) {
    return point > 0 && point < count - 1 &&
           dot(outward(outline, point - 1), outward(outline, point)) > SMOOTH_COSINE;
}

// Returns the first of the ring's vertices.
static uint32_t add_ring(PtMeshBuilder *builder, vec3 base, vec3 axis, vec2 point, vec2 normal) {
    uint32_t first = (uint32_t)builder->vertex_count;
    vec3 across = pt_perpendicular(axis);
    for (int i = 0; i < builder->sides; i++) {
        float angle = 2 * PT_PI * (float)i / (float)builder->sides;
        vec3 out = add(scale(across, cosf(angle)), scale(cross(axis, across), sinf(angle)));
        PtSurfaceVertex vertex = pt_revolved(base, axis, out, point, normal);
        add_vertex(builder, vertex.position, vertex.normal);
    }
    return first;
}

void pt_builder_revolve(PtMeshBuilder *builder, PtVec3 base, PtVec3 axis, const PtVec2 *outline,
                        int count) {
    uint32_t end = 0;
    for (int i = 0; i < count - 1; i++) {
        vec2 normal = outward(outline, i);
        uint32_t start =
            is_smooth(outline, count, i) ? end : add_ring(builder, base, axis, outline[i], normal);
        normal = is_smooth(outline, count, i + 1) ? add(normal, outward(outline, i + 1)) : normal;
        end = add_ring(builder, base, axis, outline[i + 1], normal);
        add_band(builder, start, end);
    }
}

void pt_builder_cylinder(PtMeshBuilder *builder, PtVec3 from, PtVec3 to, float from_radius_m,
                         float to_radius_m) {
    float length_m = distance(from, to);
    const vec2 outline[] = {{0, 0}, {from_radius_m, 0}, {to_radius_m, length_m}, {0, length_m}};
    int first = from_radius_m > 0 ? 0 : 1;
    int count = (to_radius_m > 0 ? 4 : 3) - first;
    pt_builder_revolve(builder, from, normalize(sub(to, from)), outline + first, count);
}

// A ball's normal is its position; stretching the one by the radii shrinks the other by them.
void pt_builder_ball(PtMeshBuilder *builder, PtVec3 centre, PtVec3 radii) {
    uint32_t sides = (uint32_t)builder->sides;
    uint32_t rings = (sides + 1) / 2;
    uint32_t first = (uint32_t)builder->vertex_count;
    for (uint32_t ring = 0; ring <= rings; ring++) {
        float climb = PT_PI * (float)ring / (float)rings;
        float girth = ring % rings ? sinf(climb) : 0;
        for (uint32_t side = 0; side < sides; side++) {
            float angle = 2 * PT_PI * (float)side / (float)sides;
            vec3 out = vec3(girth * cosf(angle), -cosf(climb), girth * sinf(angle));
            add_vertex(builder, add(centre, mul(out, radii)), divide(out, radii));
        }
    }
    for (uint32_t start = first; start < first + rings * sides; start += sides) {
        add_band(builder, start, start + sides);
    }
}

void pt_builder_polygon(PtMeshBuilder *builder, const PtVec3 *corners, int count) {
    vec3 normal = cross(sub(corners[1], corners[0]), sub(corners[2], corners[0]));
    uint32_t first = (uint32_t)builder->vertex_count;
    for (int i = 0; i < count; i++) {
        uint32_t newest = add_vertex(builder, corners[i], normal);
        if (i >= 2) {
            add_triangle(builder, first, newest - 1, newest);
        }
    }
}

void pt_builder_patch(PtMeshBuilder *builder, const PtVec3 corners[4], const PtVec3 normals[4]) {
    uint32_t first = (uint32_t)builder->vertex_count;
    for (int i = 0; i < 4; i++) {
        add_vertex(builder, corners[i], normals[i]);
    }
    add_quad(builder, first, first + 1, first + 2, first + 3);
}

static bool is_same(vec3 a, vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static int list_colors(const PtMeshBuilder *builder, vec3 colors[MAX_COLORS]) {
    int count = 0;
    for (size_t i = 0; i < builder->triangle_count; i++) {
        int found = 0;
        while (found < count && !is_same(colors[found], builder->triangles[i].color)) {
            found++;
        }
        if (found == MAX_COLORS) {
            pt_fail(builder->pool, "a builder takes at most %d colours", MAX_COLORS);
            return 0;
        }
        colors[found] = builder->triangles[i].color;
        count = max(count, found + 1);
    }
    return count;
}

static void sort_into_parts(const PtMeshBuilder *builder, const vec3 *colors, PtSurface *surface) {
    int sorted = 0;
    for (int part = 0; part < surface->part_count; part++) {
        int first = sorted;
        for (size_t i = 0; i < builder->triangle_count; i++) {
            const PtBuilderTriangle *triangle = &builder->triangles[i];
            if (is_same(triangle->color, colors[part])) {
                memcpy(surface->indices + 3 * sorted++, triangle->corners,
                       sizeof triangle->corners);
            }
        }
        surface->parts[part] = (PtPart){
            .first_triangle = first, .triangle_count = sorted - first, .base_color = colors[part]};
    }
}

PtSurface *pt_builder_finish(PtMeshBuilder *builder) {
    vec3 colors[MAX_COLORS];
    int color_count = list_colors(builder, colors);
    if (color_count == 0) {
        pt_fail(builder->pool, "a builder needs at least one piece");
    }
    PtSurface *surface = pt_error(builder->pool)
                             ? NULL
                             : pt_surface_create_parts(builder->pool, (int)builder->vertex_count,
                                                       (int)builder->triangle_count, color_count);
    if (surface) {
        memcpy(surface->vertices, builder->vertices,
               builder->vertex_count * sizeof *builder->vertices);
        sort_into_parts(builder, colors, surface);
    }
    pt_free(builder->vertices);
    pt_free(builder->triangles);
    *builder = pt_mesh_builder(builder->pool);
    return surface;
}
