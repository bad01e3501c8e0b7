// Cuts polygons into triangles by clipping ears.
#include "common/base/pool.h"
#include "common/mesh/import/file_scene.h"
#include "common/mesh/triangle.h"

#include <string.h>

// What is left of a polygon.
typedef struct Ring {
    const PtPoint *points;
    PtFileCorner *corners;
    int count;
    PtPoint hub; // positions are measured from here, so that floats will do
    vec3 normal;
} Ring;

static const PtFileCorner *corner_at(const Ring *ring, int corner) {
    return &ring->corners[(corner + ring->count) % ring->count];
}

static vec3 position_at(const Ring *ring, int corner) {
    return pt_point_rounded(
        pt_point_add(ring->points[corner_at(ring, corner)->point], ring->hub, -1));
}

// The signed areas of a fan add up to the polygon's, whether it is convex or not.
static vec3 normal_of(const Ring *ring) {
    vec3 sum = vec3(0);
    for (int i = 1; i + 1 < ring->count; i++) {
        sum = add(sum, cross(position_at(ring, i), position_at(ring, i + 1)));
    }
    return pt_unit_or(sum, vec3(0));
}

// Positive if `point` is to the left of the edge, seen from the polygon's front.
static float side_of(const Ring *ring, vec3 from, vec3 to, vec3 point) {
    return dot(cross(sub(to, from), sub(point, from)), ring->normal);
}

static bool is_convex_at(const Ring *ring, int corner) {
    return side_of(ring, position_at(ring, corner - 1), position_at(ring, corner),
                   position_at(ring, corner + 1)) > 0;
}

static bool is_convex(const Ring *ring) {
    int corner = 0;
    while (corner < ring->count && is_convex_at(ring, corner)) {
        corner++;
    }
    return corner == ring->count;
}

// An ear is a convex corner whose triangle holds no other corner, not even on its border.
static bool is_ear(const Ring *ring, int corner) {
    vec3 a = position_at(ring, corner - 1);
    vec3 b = position_at(ring, corner);
    vec3 c = position_at(ring, corner + 1);
    bool ear = is_convex_at(ring, corner);
    for (int other = corner + 2; ear && other < corner + ring->count - 1; other++) {
        vec3 point = position_at(ring, other);
        bool outside = side_of(ring, a, b, point) < 0 || side_of(ring, b, c, point) < 0 ||
                       side_of(ring, c, a, point) < 0;
        // A polygon with a hole reaches it by a slit, and so passes some positions twice.
        ear = outside || distance(point, a) == 0 || distance(point, b) == 0 ||
              distance(point, c) == 0;
    }
    return ear;
}

static void clip_ears(Ring *ring, PtFileCorner *triangles) {
    bool has_ears = true; // one that crosses itself may have none, and is then cut as a fan
    for (int corner = 1; ring->count >= 3;) {
        for (int tried = 0; has_ears && ring->count > 3 && !is_ear(ring, corner); corner++) {
            has_ears = ++tried < ring->count;
        }
        corner %= ring->count;
        for (int k = -1; k <= 1; k++) {
            *triangles++ = *corner_at(ring, corner + k);
        }
        ring->count--;
        memmove(&ring->corners[corner], &ring->corners[corner + 1],
                (ring->count - corner) * sizeof *ring->corners);
    }
}

static bool triangulate(const PtFileScene *scene, Ring *ring, PtFileCorner *triangles) {
    ring->normal = ring->count > 3 ? normal_of(ring) : vec3(0);
    if (ring->count == 3 || is_convex(ring)) {
        for (int i = 1; i + 1 < ring->count; i++) {
            *triangles++ = ring->corners[0];
            *triangles++ = ring->corners[i];
            *triangles++ = ring->corners[i + 1];
        }
        return true;
    }
    if (ring->count > PT_MAX_CONCAVE_CORNERS) {
        return pt_fail(scene->pool, "%s has a concave face with more than the limit of %d corners",
                       scene->path, PT_MAX_CONCAVE_CORNERS);
    }
    clip_ears(ring, triangles);
    return true;
}

bool pt_scene_add_polygon(PtFileScene *scene, PtFileCorner *corners, size_t count) {
    if (count < 3) {
        return true;
    }
    PtFileMesh *mesh = &scene->meshes[scene->mesh_count - 1];
    const PtFileGeometry *geometry = mesh->geometry;
    for (size_t i = 0; i < count; i++) {
        if (corners[i].point >= geometry->point_count) {
            return pt_scene_broken(scene, "a face uses vertex %u of only %zu", corners[i].point,
                                   geometry->point_count);
        }
    }
    size_t first = 3 * (size_t)scene->triangle_count;
    PtFileCorner *all = pt_scene_has_room(scene, (double)count - 2)
                            ? pt_grow(scene->pool, scene->corners, &scene->corner_capacity,
                                      first + 3 * (count - 2), sizeof *all)
                            : NULL;
    if (!all) {
        return false;
    }
    scene->corners = all;
    scene->triangle_count += (int)count - 2;
    mesh->triangle_count += (int)count - 2;
    Ring ring = {geometry->points, corners, (int)count, .hub = geometry->points[corners->point]};
    return triangulate(scene, &ring, all + first);
}
