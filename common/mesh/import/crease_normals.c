// Normals for files that have none: smooth where faces meet gently, and hard across creases.
#include "common/mesh/import/import.h"
#include "common/mesh/triangle.h"
#include "common/mesh/weld.h"

#define CREASE_COSINE 0.766f // 40 degrees

// Every corner at a position is compared with every other. At the hub of a larger fan than this,
// that would take too long, so it is smoothed in several pieces.
enum { LARGEST_FAN = 64 };

// The corners at one position.
typedef struct Fan {
    int count;
    int corners[LARGEST_FAN];
    vec3 face_normals[LARGEST_FAN];
} Fan;

static void swap_corners(Fan *fan, int a, int b) {
    int corner = fan->corners[a];
    vec3 normal = fan->face_normals[a];
    fan->corners[a] = fan->corners[b];
    fan->face_normals[a] = fan->face_normals[b];
    fan->corners[b] = corner;
    fan->face_normals[b] = normal;
}

// Moves the corners that can be reached from `first` by gentle steps next to it, and returns where
// they end. Going by steps keeps a rounded tip in one piece, though its far sides differ widely.
static int gather_smooth_group(Fan *fan, int first) {
    int end = first + 1;
    for (int member = first; member < end; member++) {
        for (int other = end; other < fan->count; other++) {
            if (dot(fan->face_normals[member], fan->face_normals[other]) >= CREASE_COSINE) {
                swap_corners(fan, other, end++);
            }
        }
    }
    return end;
}

static void smooth_fan(PtSurface *surface, Fan *fan) {
    for (int first = 0, end = 0; first < fan->count; first = end) {
        end = gather_smooth_group(fan, first);
        vec3 sum = vec3(0);
        for (int i = first; i < end; i++) {
            float angle_rad = pt_corner_angle_rad(surface, fan->corners[i]);
            sum = add(sum, scale(fan->face_normals[i], angle_rad));
        }
        vec3 normal = pt_unit_or(sum, pt_unit_or(fan->face_normals[first], vec3(0, 1, 0)));
        for (int i = first; i < end; i++) {
            PtSurfaceVertex *vertex = &surface->vertices[surface->indices[fan->corners[i]]];
            vertex->normal = length(vertex->normal) > 0 ? vertex->normal : normal;
        }
    }
}

static bool lacks_normals(const PtSurface *surface) {
    for (int i = 0; i < surface->vertex_count; i++) {
        if (length(surface->vertices[i].normal) == 0) {
            return true;
        }
    }
    return false;
}

bool pt_make_missing_normals(PtPool *pool, PtSurface *surface) {
    if (!lacks_normals(surface)) {
        return true;
    }
    // A linked list of corners for each position. Links count from 1, and 0 ends a list.
    uint32_t *weld = pt_surface_weld(pool, surface);
    int *heads = PT_NEW(pool, int, surface->vertex_count);
    int *links = PT_NEW(pool, int, surface->triangle_count * 3);
    bool ok = weld && heads && links;
    for (int corner = 0; ok && corner < surface->triangle_count * 3; corner++) {
        int *head = &heads[weld[surface->indices[corner]]];
        links[corner] = *head;
        *head = corner + 1;
    }
    Fan fan;
    for (int i = 0; ok && i < surface->vertex_count; i++) {
        for (int link = heads[i]; link > 0;) {
            for (fan.count = 0; link > 0 && fan.count < LARGEST_FAN; link = links[link - 1]) {
                fan.corners[fan.count] = link - 1;
                fan.face_normals[fan.count++] = pt_face(surface, (link - 1) / 3).normal;
            }
            smooth_fan(surface, &fan);
        }
    }
    pt_free(links);
    pt_free(heads);
    pt_free(weld);
    return ok;
}
