// Can the artist's UVs serve for a mask?
#include "common/mesh/atlas/unwrap.h"
#include "common/mesh/atlas/uv_scan.h"
#include "common/mesh/triangle.h"

#define ROUNDING 1e-4f      // how far past 0 or 1 an exporter may leave a coordinate
#define SIZEABLE_SHARE 0.02 // of the surface's area

// A generated atlas spreads the surface evenly over about half of the square. This is a sixteenth
// of that density, which makes a texel four times as wide.
#define STARVED_DENSITY (0.5 / 16)

static bool has_uvs(const PtSurface *surface) {
    for (int i = 0; i < surface->part_count; i++) {
        if (!surface->parts[i].has_uvs) {
            return false;
        }
    }
    return true;
}

static bool stays_in_square(const PtSurface *surface) {
    for (int corner = 0; corner < surface->triangle_count * 3; corner++) {
        vec2 uv = pt_corner(surface, corner)->uv;
        if (!(distance(uv, clamp(uv, 0, 1)) <= ROUNDING)) {
            return false;
        }
    }
    return true;
}

static void get_uvs(const PtSurface *surface, int triangle, float factor, vec2 corners[3]) {
    for (int k = 0; k < 3; k++) {
        corners[k] = scale(pt_corner(surface, triangle * 3 + k)->uv, factor);
    }
}

// Whether a sizeable share of the surface has no more than `density`, which is a triangle's share
// of the square over its share of the surface.
static bool is_sparser_than(const PtSurface *surface, double total_area, double density) {
    double sparse_share = 0;
    for (int triangle = 0; triangle < surface->triangle_count; triangle++) {
        double share = pt_face(surface, triangle).area / total_area;
        sparse_share += pt_uv_area(surface, triangle) <= density * share ? share : 0;
    }
    return sparse_share > SIZEABLE_SHARE;
}

static bool overlaps(const PtSurface *surface, int resolution, bool *taken) {
    for (int triangle = 0; triangle < surface->triangle_count; triangle++) {
        vec2 corners[3];
        get_uvs(surface, triangle, (float)resolution, corners);
        PtCellRange rows = pt_scan_rows(corners, resolution);
        for (int y = rows.first; y < rows.end; y++) {
            PtCellRange columns = pt_scan_columns(corners, y, resolution);
            for (int x = columns.first; x < columns.end; x++) {
                if (taken[y * resolution + x]) {
                    return true;
                }
                taken[y * resolution + x] = true;
            }
        }
    }
    return false;
}

bool pt_find_uv_fault(PtPool *scratch, const PtSurface *surface, int resolution,
                      const char **fault) {
    bool *taken = PT_NEW(scratch, bool, resolution *resolution);
    if (!taken) {
        return false;
    }
    double area = pt_total_area(surface);
    if (!has_uvs(surface)) {
        *fault = "are missing";
    } else if (!stays_in_square(surface)) {
        *fault = "leave 0..1";
    } else if (is_sparser_than(surface, area, 0)) {
        *fault = "have no area";
    } else if (overlaps(surface, resolution, taken)) {
        *fault = "overlap";
    } else if (is_sparser_than(surface, area, STARVED_DENSITY)) {
        *fault = "give part of the surface too few texels";
    } else {
        *fault = NULL;
    }
    return true;
}
