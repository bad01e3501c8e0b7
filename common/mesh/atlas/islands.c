// The islands of a surface's mask_uv, and the gaps between them.
#include "common/mesh/atlas/unwrap.h"
#include "common/mesh/atlas/uv_scan.h"
#include "common/mesh/triangle.h"
#include "common/mesh/weld.h"

// A bilinear tap reads one texel past a border, and each side needs that texel for its padding.
enum { LEAST_GAP_TEXELS = 2 };

// Coarser masks are judged as if they had this many texels a side. A new atlas would not help
// them, since its padding would take nearly all the room.
enum { COARSEST_JUDGED = 128 };

// Union-find: follows the links to the vertex that stands for an island, and shortens them.
static uint32_t find_root(uint32_t *links, uint32_t vertex) {
    while (links[vertex] != vertex) {
        links[vertex] = links[links[vertex]];
        vertex = links[vertex];
    }
    return vertex;
}

int *pt_number_islands(PtPool *scratch, const PtSurface *surface, int *count) {
    uint32_t *links = pt_surface_weld_islands(scratch, surface);
    int *numbers = PT_NEW(scratch, int, surface->vertex_count); // of roots, from 1
    int *islands = PT_NEW(scratch, int, surface->triangle_count);
    if (!links || !numbers || !islands) {
        return NULL;
    }
    for (int corner = 0; corner < surface->triangle_count * 3; corner++) {
        uint32_t root = find_root(links, surface->indices[corner]);
        links[find_root(links, surface->indices[pt_next_corner(corner)])] = root;
    }
    *count = 0;
    for (int triangle = 0; triangle < surface->triangle_count; triangle++) {
        int *number = &numbers[find_root(links, surface->indices[triangle * 3])];
        *number = *number ? *number : ++*count;
        islands[triangle] = *number - 1;
    }
    return islands;
}

// A texel of `owners` holds its island's number plus 1, or 0.
static bool has_foreign_neighbour(const int *owners, int resolution, int x, int y) {
    int own = owners[y * resolution + x];
    for (int row = max(y - LEAST_GAP_TEXELS, 0); row <= min(y + LEAST_GAP_TEXELS, resolution - 1);
         row++) {
        int last = min(x + LEAST_GAP_TEXELS, resolution - 1);
        for (int column = max(x - LEAST_GAP_TEXELS, 0); column <= last; column++) {
            int other = owners[row * resolution + column];
            if (other != 0 && other != own) {
                return true;
            }
        }
    }
    return false;
}

bool pt_find_crowding(PtPool *scratch, const PtSurface *surface, const int *islands, int resolution,
                      bool *is_crowded) {
    resolution = max(resolution, (int)COARSEST_JUDGED);
    int *owners = PT_NEW(scratch, int, (size_t)resolution *resolution);
    *is_crowded = false;
    for (int triangle = 0; owners && triangle < surface->triangle_count; triangle++) {
        vec2 texels[3];
        for (int k = 0; k < 3; k++) {
            texels[k] = scale(pt_corner(surface, triangle * 3 + k)->mask_uv, (float)resolution);
        }
        PtCellRange rows = pt_scan_rows(texels, resolution);
        for (int y = rows.first; y < rows.end && !*is_crowded; y++) {
            PtCellRange run = pt_scan_columns(texels, y, resolution);
            for (int x = run.first; x < run.end; x++) {
                owners[y * resolution + x] = islands[triangle] + 1;
                *is_crowded |= has_foreign_neighbour(owners, resolution, x, y);
            }
        }
    }
    return owners != NULL;
}
