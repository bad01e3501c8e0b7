// Cuts polygons into triangles by clipping ears. assimp can do this too, but it folds a triangle
// over where a cut runs through a corner, as in a plain L shape, and aborts on an empty face.
#include "common/mesh/import/import.h"
#include "common/mesh/triangle.h"

#include <string.h>

// What is left of a polygon.
typedef struct Ring {
    const struct aiMesh *mesh;
    unsigned *indices;
    int count;
    vec3 normal;
} Ring;

static unsigned index_at(const Ring *ring, int corner) {
    return ring->indices[(corner + ring->count) % ring->count];
}

static vec3 position_at(const Ring *ring, int corner) {
    return pt_from_assimp(ring->mesh->mVertices[index_at(ring, corner)]);
}

// The signed areas of a fan add up to the polygon's, whether it is convex or not.
static vec3 normal_of(const Ring *ring) {
    vec3 hub = position_at(ring, 0);
    vec3 sum = vec3(0);
    for (int i = 1; i + 1 < ring->count; i++) {
        sum = add(sum, cross(sub(position_at(ring, i), hub), sub(position_at(ring, i + 1), hub)));
    }
    return pt_unit_or(sum, vec3(0));
}

// Positive if `point` is to the left of the edge, seen from the polygon's front.
static float side_of(const Ring *ring, vec3 from, vec3 to, vec3 point) {
    return dot(cross(sub(to, from), sub(point, from)), ring->normal);
}

// An ear is a convex corner whose triangle holds no other corner, not even on its border.
static bool is_ear(const Ring *ring, int corner) {
    vec3 a = position_at(ring, corner - 1);
    vec3 b = position_at(ring, corner);
    vec3 c = position_at(ring, corner + 1);
    bool ear = side_of(ring, a, b, c) > 0;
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

// Writes count - 2 triangles, and returns where they end.
static unsigned *clip_ears(Ring *ring, unsigned *triangles) {
    ring->normal = normal_of(ring);
    bool has_ears = true; // one that crosses itself may have none, and is then cut as a fan
    for (int corner = 1; ring->count >= 3;) {
        for (int tried = 0; has_ears && ring->count > 3 && !is_ear(ring, corner); corner++) {
            has_ears = ++tried < ring->count;
        }
        corner %= ring->count;
        for (int k = -1; k <= 1; k++) {
            *triangles++ = index_at(ring, corner + k);
        }
        ring->count--;
        memmove(&ring->indices[corner], &ring->indices[corner + 1],
                (ring->count - corner) * sizeof *ring->indices);
    }
    return triangles;
}

unsigned *pt_import_triangles(PtPool *pool, const struct aiMesh *mesh, int triangle_count) {
    // No polygon can have more corners than the one that would make all of the triangles.
    Ring ring = {.mesh = mesh, .indices = PT_NEW(pool, unsigned, triangle_count + 2)};
    unsigned *triangles = ring.indices ? PT_NEW(pool, unsigned, triangle_count * 3) : NULL;
    unsigned *end = triangles;
    for (unsigned i = 0; triangles && i < mesh->mNumFaces; i++) {
        ring.count = (int)mesh->mFaces[i].mNumIndices;
        if (ring.count >= 3) {
            memcpy(ring.indices, mesh->mFaces[i].mIndices, ring.count * sizeof *ring.indices);
            end = clip_ears(&ring, end);
        }
    }
    pt_free(ring.indices);
    return triangles;
}
