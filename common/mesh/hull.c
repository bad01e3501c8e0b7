#include <pixeltwin/effects/mesh.h>

#include "common/mesh/triangle.h"

#include <string.h>

enum { MOST_FACES = 2 * PT_HULL_POINTS };

typedef struct {
    double points[PT_HULL_POINTS][3];
    uint32_t faces[MOST_FACES][3];
    int face_count;
} Hull;

// A spiral that covers the sphere evenly. It is visited in long strides, so that the first four
// directions are far apart.
static vec3 direction_of(int index) {
    int turn = index * 37 % PT_HULL_POINTS;
    float y = 1 - (2 * (float)turn + 1) / PT_HULL_POINTS;
    float angle = 2.39996323f * (float)turn;
    return vec3(sqrtf(1 - y * y) * cosf(angle), y, sqrtf(1 - y * y) * sinf(angle));
}

// Directions are spread over the surface's box, or a flat panel's would all find its rim.
static void find_points(Hull *hull, const PtSurface *surface) {
    PtBounds bounds = pt_surface_bounds(surface);
    float padding = max(distance(bounds.low, bounds.high) / 1000, 1e-20f);
    vec3 size = add(sub(bounds.high, bounds.low), vec3(10 * padding));
    for (int i = 0; i < PT_HULL_POINTS; i++) {
        vec3 way = pt_unit_or(divide(direction_of(i), size), vec3(0, 1, 0));
        vec3 best = surface->vertices[0].position;
        for (int k = 1; k < surface->vertex_count; k++) {
            vec3 other = surface->vertices[k].position;
            best = dot(sub(other, best), way) > 0 ? other : best;
        }
        hull->points[i][0] = best.x + (double)way.x * padding;
        hull->points[i][1] = best.y + (double)way.y * padding;
        hull->points[i][2] = best.z + (double)way.z * padding;
    }
}

static bool is_in_front(const Hull *hull, const uint32_t face[3], uint32_t point) {
    double rows[3][3];
    for (int i = 0; i < 9; i++) {
        rows[i / 3][i % 3] = hull->points[face[i / 3]][i % 3] - hull->points[point][i % 3];
    }
    double volume = 0;
    for (int k = 0; k < 3; k++) {
        volume += rows[0][k] * (rows[1][(k + 1) % 3] * rows[2][(k + 2) % 3] -
                                rows[1][(k + 2) % 3] * rows[2][(k + 1) % 3]);
    }
    return volume < 0;
}

static bool has_edge(uint32_t faces[][3], int count, uint32_t from, uint32_t to) {
    for (int i = 0; i < 3 * count; i++) {
        if (faces[i / 3][i % 3] == from && faces[i / 3][(i + 1) % 3] == to) {
            return true;
        }
    }
    return false;
}

// Takes away the faces that the point can see, and joins it to the rim of the hole.
static void add_point(Hull *hull, uint32_t point) {
    uint32_t seen[MOST_FACES][3];
    int seen_count = 0;
    int count = 0;
    for (int i = 0; i < hull->face_count; i++) {
        bool is_seen = is_in_front(hull, hull->faces[i], point);
        memmove(is_seen ? seen[seen_count++] : hull->faces[count++], hull->faces[i], sizeof *seen);
    }
    for (int i = 0; i < 3 * seen_count && count < MOST_FACES; i++) {
        const uint32_t face[3] = {seen[i / 3][i % 3], seen[i / 3][(i + 1) % 3], point};
        if (!has_edge(seen, seen_count, face[1], face[0])) {
            memcpy(hull->faces[count++], face, sizeof face);
        }
    }
    hull->face_count = count;
}

PtSurface *pt_surface_hull(PtPool *pool, const PtSurface *surface) {
    if (surface->vertex_count < 1) {
        pt_fail(pool, "a hull needs at least one vertex");
        return NULL;
    }
    Hull hull = {.faces = {{0, 1, 2}, {0, 2, 1}}, .face_count = 2};
    find_points(&hull, surface);
    for (uint32_t point = 3; point < PT_HULL_POINTS; point++) {
        add_point(&hull, point);
    }
    PtSurface *result = pt_surface_create(pool, PT_HULL_POINTS, hull.face_count);
    if (result) {
        memcpy(result->indices, hull.faces, (size_t)hull.face_count * sizeof *hull.faces);
        for (int i = 0; i < PT_HULL_POINTS; i++) {
            const double *point = hull.points[i];
            result->vertices[i].position = vec3((float)point[0], (float)point[1], (float)point[2]);
        }
    }
    return result;
}
