#include "lessons/props/modelling/mesh_builder.h"

#include "common/maths/glsl.h"
#include "common/maths/transform.h"

#include <string.h>

#define SMOOTH_COSINE 0.7f

enum { MAX_COLORS = 32 };

struct PtKitTriangle {
    uint32_t corners[3];
    vec3 color;
};

PtKit pt_kit(PtPool *pool) {
    return (PtKit){.color = {1, 1, 1}, .transform = pt_identity(), .sides = 12, .pool = pool};
}

static uint32_t add_vertex(PtKit *kit, vec3 position, vec3 normal) {
    PtSurfaceVertex *vertices = pt_grow(kit->pool, kit->vertices, &kit->vertex_capacity,
                                        kit->vertex_count + 1, sizeof *vertices);
    if (!vertices) {
        return 0;
    }
    kit->vertices = vertices;
    vertices[kit->vertex_count] =
        (PtSurfaceVertex){.position = pt_transform_point(kit->transform, position),
                          .normal = normalize(pt_transform_direction(kit->transform, normal))};
    return (uint32_t)kit->vertex_count++;
}

// The corners may come in either order: their normals say which side is the front. A triangle with
// no area, as at the pole of a ball, is left out.
static void add_triangle(PtKit *kit, uint32_t a, uint32_t b, uint32_t c) {
    PtKitTriangle *triangles = pt_grow(kit->pool, kit->triangles, &kit->triangle_capacity,
                                       kit->triangle_count + 1, sizeof *triangles);
    kit->triangles = triangles ? triangles : kit->triangles;
    if (!triangles || pt_error(kit->pool)) {
        return;
    }
    const PtSurfaceVertex *v = kit->vertices;
    vec3 facing = cross(sub(v[b].position, v[a].position), sub(v[c].position, v[a].position));
    float agreement = dot(facing, add(add(v[a].normal, v[b].normal), v[c].normal));
    if (agreement != 0) {
        triangles[kit->triangle_count++] =
            (PtKitTriangle){{a, agreement > 0 ? b : c, agreement > 0 ? c : b}, kit->color};
    }
}

static void add_quad(PtKit *kit, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    add_triangle(kit, a, b, c);
    add_triangle(kit, a, c, d);
}

// A corner's number has a bit for each axis, and it has a vertex on each of its three faces. A
// bevel draws those apart, which opens a strip along each edge and a triangle at each corner.
void pt_kit_box(PtKit *kit, PtVec3 centre, PtVec3 size, float bevel_m) {
    static const vec3 AXES[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    uint32_t at[8][3];
    for (int corner = 0; corner < 8; corner++) {
        vec3 signs = vec3(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1);
        for (int axis = 0; axis < 3; axis++) {
            vec3 reach = sub(scale(size, 0.5f), scale(sub(vec3(1), AXES[axis]), bevel_m));
            at[corner][axis] =
                add_vertex(kit, add(centre, mul(signs, reach)), mul(signs, AXES[axis]));
        }
        add_triangle(kit, at[corner][0], at[corner][1], at[corner][2]);
    }
    for (int axis = 0; axis < 3; axis++) {
        int second = (axis + 1) % 3;
        int third = (axis + 2) % 3;
        for (int i = 0; i < 2; i++) {
            int first = i << axis;
            add_quad(kit, at[first][axis], at[first | 1 << second][axis],
                     at[first | 1 << second | 1 << third][axis], at[first | 1 << third][axis]);
        }
        for (int i = 0; i < 4; i++) {
            int start = (i & 1) << second | (i >> 1) << third;
            int end = start | 1 << axis;
            add_quad(kit, at[start][second], at[end][second], at[end][third], at[start][third]);
        }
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
static uint32_t add_ring(PtKit *kit, vec3 base, vec3 axis, vec2 point, vec2 normal) {
    uint32_t first = (uint32_t)kit->vertex_count;
    vec3 across = pt_perpendicular(axis);
    for (int i = 0; i < kit->sides; i++) {
        float angle = 2 * PT_PI * (float)i / (float)kit->sides;
        vec3 out = add(scale(across, cosf(angle)), scale(cross(axis, across), sinf(angle)));
        add_vertex(kit, add(add(base, scale(axis, point.y)), scale(out, point.x)),
                   add(scale(axis, normal.y), scale(out, normal.x)));
    }
    return first;
}

void pt_kit_turn(PtKit *kit, PtVec3 base, PtVec3 axis, const PtVec2 *outline, int count) {
    uint32_t sides = (uint32_t)kit->sides;
    uint32_t end = 0;
    for (int i = 0; i < count - 1; i++) {
        vec2 normal = outward(outline, i);
        uint32_t start =
            is_smooth(outline, count, i) ? end : add_ring(kit, base, axis, outline[i], normal);
        normal = is_smooth(outline, count, i + 1) ? add(normal, outward(outline, i + 1)) : normal;
        end = add_ring(kit, base, axis, outline[i + 1], normal);
        for (uint32_t side = 0; side < sides; side++) {
            uint32_t next = (side + 1) % sides;
            add_quad(kit, start + side, start + next, end + next, end + side);
        }
    }
}

void pt_kit_cylinder(PtKit *kit, PtVec3 from, PtVec3 to, float from_radius_m, float to_radius_m) {
    float length_m = distance(from, to);
    const vec2 outline[] = {{0, 0}, {from_radius_m, 0}, {to_radius_m, length_m}, {0, length_m}};
    int first = from_radius_m > 0 ? 0 : 1;
    int count = (to_radius_m > 0 ? 4 : 3) - first;
    pt_kit_turn(kit, from, normalize(sub(to, from)), outline + first, count);
}

// A ball's normal is its position; stretching the one by the radii shrinks the other by them.
void pt_kit_ball(PtKit *kit, PtVec3 centre, PtVec3 radii) {
    uint32_t sides = (uint32_t)kit->sides;
    uint32_t rings = (sides + 1) / 2;
    uint32_t first = (uint32_t)kit->vertex_count;
    for (uint32_t ring = 0; ring <= rings; ring++) {
        float climb = PT_PI * (float)ring / (float)rings;
        float girth = ring % rings ? sinf(climb) : 0;
        for (uint32_t side = 0; side < sides; side++) {
            float angle = 2 * PT_PI * (float)side / (float)sides;
            vec3 out = vec3(girth * cosf(angle), -cosf(climb), girth * sinf(angle));
            add_vertex(kit, add(centre, mul(out, radii)), divide(out, radii));
        }
    }
    for (uint32_t start = first; start < first + rings * sides; start += sides) {
        for (uint32_t side = 0; side < sides; side++) {
            uint32_t next = start + (side + 1) % sides;
            add_quad(kit, start + side, next, next + sides, start + side + sides);
        }
    }
}

void pt_kit_polygon(PtKit *kit, const PtVec3 *corners, int count) {
    vec3 normal = cross(sub(corners[1], corners[0]), sub(corners[2], corners[0]));
    uint32_t first = (uint32_t)kit->vertex_count;
    for (int i = 0; i < count; i++) {
        uint32_t newest = add_vertex(kit, corners[i], normal);
        if (i >= 2) {
            add_triangle(kit, first, newest - 1, newest);
        }
    }
}

void pt_kit_patch(PtKit *kit, const PtVec3 corners[4], const PtVec3 normals[4]) {
    uint32_t first = (uint32_t)kit->vertex_count;
    for (int i = 0; i < 4; i++) {
        add_vertex(kit, corners[i], normals[i]);
    }
    add_quad(kit, first, first + 1, first + 2, first + 3);
}

static bool is_same(vec3 a, vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static int list_colors(const PtKit *kit, vec3 colors[MAX_COLORS]) {
    int count = 0;
    for (size_t i = 0; i < kit->triangle_count; i++) {
        int found = 0;
        while (found < count && !is_same(colors[found], kit->triangles[i].color)) {
            found++;
        }
        if (found == MAX_COLORS) {
            pt_fail(kit->pool, "a kit takes at most %d colours", MAX_COLORS);
            return 0;
        }
        colors[found] = kit->triangles[i].color;
        count = max(count, found + 1);
    }
    return count;
}

static void sort_into_parts(const PtKit *kit, const vec3 *colors, PtSurface *surface) {
    int sorted = 0;
    for (int part = 0; part < surface->part_count; part++) {
        int first = sorted;
        for (size_t i = 0; i < kit->triangle_count; i++) {
            const PtKitTriangle *triangle = &kit->triangles[i];
            if (is_same(triangle->color, colors[part])) {
                memcpy(surface->indices + 3 * sorted++, triangle->corners,
                       sizeof triangle->corners);
            }
        }
        surface->parts[part] = (PtPart){
            .first_triangle = first, .triangle_count = sorted - first, .base_color = colors[part]};
    }
}

PtSurface *pt_kit_finish(PtKit *kit) {
    vec3 colors[MAX_COLORS];
    int color_count = list_colors(kit, colors);
    if (color_count == 0) {
        pt_fail(kit->pool, "a kit needs at least one piece");
    }
    PtSurface *surface = pt_error(kit->pool)
                             ? NULL
                             : pt_surface_create_parts(kit->pool, (int)kit->vertex_count,
                                                       (int)kit->triangle_count, color_count);
    if (surface) {
        memcpy(surface->vertices, kit->vertices, kit->vertex_count * sizeof *kit->vertices);
        sort_into_parts(kit, colors, surface);
    }
    pt_free(kit->vertices);
    pt_free(kit->triangles);
    *kit = pt_kit(kit->pool);
    return surface;
}
