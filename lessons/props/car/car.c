// Joins the car's pieces into one surface.
#include "lessons/props/car/car.h"
#include "common/mesh/key_table.h"
#include "common/mesh/surface.h"
#include "lessons/props/car/car_internal.h"

#include <string.h>

enum { PALETTE_SIZE = 16 };

PtBitmap *pt_car_palette(PtPool *pool, PtVec3 paint) {
    const vec3 colors[PT_CAR_MATERIALS] = {[PT_PAINT] = paint,
                                           [PT_RUBBER] = vec3(0.012f),
                                           [PT_CHROME] = {0.5f, 0.52f, 0.55f},
                                           [PT_IRON] = {0.16f, 0.16f, 0.17f},
                                           [PT_CLOTH] = {0.3f, 0.19f, 0.1f},
                                           [PT_WHITE_LAMP] = {1, 1, 0.92f},
                                           [PT_RED_LAMP] = {0.2f, 0.002f, 0.004f},
                                           [PT_AMBER_LAMP] = {1, 0.33f, 0.01f}};
    PtBitmap *palette = pt_bitmap_create(pool, PALETTE_SIZE, PALETTE_SIZE);
    for (int i = 0; palette && i < PALETTE_SIZE * PALETTE_SIZE; i++) {
        vec3 color = colors[i % PALETTE_SIZE * PT_CAR_MATERIALS / PALETTE_SIZE];
        const float channels[] = {color.x, color.y, color.z, 1};
        for (int k = 0; k < 4; k++) {
            palette->rgba[4 * i + k] = (uint8_t)pt_to_level(sqrtf(channels[k]));
        }
    }
    return palette;
}

PtCarPiece pt_car_piece_at(PtVec2 uv) {
    return (PtCarPiece)(uv.y * PALETTE_SIZE);
}

// Patches come with four vertices each, and here those that are equal become one.
static int add_piece(PtKeyTable *vertices, uint32_t *indices, const PtSurface *piece, int row) {
    for (const PtPart *part = piece->parts; part < piece->parts + piece->part_count; part++) {
        for (int corner = 3 * part->first_triangle;
             corner < 3 * (part->first_triangle + part->triangle_count); corner++) {
            PtSurfaceVertex vertex = piece->vertices[piece->indices[corner]];
            vertex.uv = vec2((part->base_color.x + 0.5f) / PT_CAR_MATERIALS,
                             ((float)row + 0.5f) / PALETTE_SIZE);
            indices[corner] = (uint32_t)pt_key_table_add(vertices, &vertex);
        }
    }
    return 3 * piece->triangle_count;
}

static PtSurface *join_pieces(PtPool *pool, PtPool *scratch) {
    PtMeshBuilder builders[PT_CAR_PIECES];
    for (int i = 0; i < PT_CAR_PIECES; i++) {
        builders[i] = pt_mesh_builder(scratch);
    }
    pt_car_add_shell(builders);
    pt_car_add_trim(builders);
    PtSurface *pieces[PT_CAR_PIECES];
    size_t corner_count = 0;
    for (int i = 0; i < PT_CAR_PIECES; i++) {
        if (!(pieces[i] = pt_builder_finish(&builders[i]))) {
            return NULL;
        }
        corner_count += 3 * (size_t)pieces[i]->triangle_count;
    }
    PtKeyTable *vertices = pt_key_table_create(scratch, sizeof(PtSurfaceVertex), corner_count);
    uint32_t *indices = PT_NEW(scratch, uint32_t, corner_count);
    if (!vertices || !indices) {
        return NULL;
    }
    for (int i = 0, used = 0; i < PT_CAR_PIECES; i++) {
        used += add_piece(vertices, indices + used, pieces[i], i);
    }
    PtSurface *car = pt_surface_create(pool, vertices->count, (int)(corner_count / 3));
    PtPool *pictures = car ? pt_pool_create(pool) : NULL;
    if (!pictures) {
        return NULL;
    }
    memcpy(car->vertices, vertices->keys, (size_t)vertices->count * sizeof *car->vertices);
    memcpy(car->indices, indices, corner_count * sizeof *indices);
    car->parts[0].picture = pt_car_palette(pictures, vec3(0.5f));
    return pt_surface_take_pictures(car, pictures);
}

PtSurface *pt_car_surface(PtPool *pool) {
    PtPool *scratch = pt_pool_create(pool);
    PtSurface *car = scratch ? join_pieces(pool, scratch) : NULL;
    pt_pool_destroy(scratch);
    return car;
}
