#include "tests/common/mesh/sample_surfaces.h"

#include "common/mesh/key_table.h"
#include "common/mesh/subdivide.h"
#include "common/mesh/weld.h"
#include <pixeltwin/pixeltwin.h>

#include <string.h>

static const vec2 square[6] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};

PtSurface *sample_triangles(PtPool *pool, const vec3 *positions, int triangle_count) {
    PtSurface *surface = pt_surface_create(pool, triangle_count * 3, triangle_count);
    REQUIRE(surface);
    for (int i = 0; i < triangle_count * 3; i++) {
        surface->vertices[i] = (PtSurfaceVertex){.position = positions[i], .uv = xy(positions[i])};
        surface->indices[i] = (uint32_t)i;
    }
    for (int i = 0; i < triangle_count * 3; i++) {
        surface->vertices[i].normal = pt_unit_or(pt_face(surface, i / 3).normal, vec3(0, 0, 1));
    }
    return surface;
}

PtSurface *sample_sheet(PtPool *pool, int cells) {
    vec3 *positions = PT_NEW(pool, vec3, cells * cells * 6);
    REQUIRE(positions);
    for (int i = 0; i < cells * cells * 6; i++) {
        int column = i / 6 % cells;
        int row = i / 6 / cells;
        positions[i] = vec3(divide(add(vec2(column, row), square[i % 6]), vec2(cells)), 0);
    }
    return sample_triangles(pool, positions, cells * cells * 2);
}

PtSurface *sample_cube(PtPool *pool) {
    vec3 positions[36];
    for (int i = 0; i < 36; i++) {
        float side = i < 18 ? 1 : -1;
        vec3 p = vec3((square[i % 6].x * 2 - 1) * side, square[i % 6].y * 2 - 1, side);
        const vec3 turned[3] = {p, {p.z, p.x, p.y}, {p.y, p.z, p.x}};
        positions[i] = turned[i / 6 % 3];
    }
    PtSurface *cube = sample_triangles(pool, positions, 12);
    for (int i = 0; i < 36; i++) {
        cube->vertices[i].uv = square[i % 6];
    }
    return cube;
}

PtSurface *sample_ball(PtPool *pool, float longest_edge) {
    PtSurface *ball = pt_surface_subdivide(pool, sample_cube(pool), longest_edge, 100000);
    REQUIRE(ball);
    for (int i = 0; i < ball->vertex_count; i++) {
        PtSurfaceVertex *vertex = &ball->vertices[i];
        vertex->position = vertex->normal = normalize(vertex->position);
    }
    return ball;
}

int count_open_edges(PtPool *pool, const PtSurface *surface) {
    int corner_count = surface->triangle_count * 3;
    const uint32_t *weld = pt_surface_weld(pool, surface);
    PtKeyTable *edges = pt_key_table_create(pool, 2 * sizeof(uint32_t), corner_count);
    int *uses = PT_NEW(pool, int, corner_count);
    REQUIRE(weld && edges && uses);
    for (int corner = 0; corner < corner_count; corner++) {
        uses[pt_key_table_add_edge(edges, weld[surface->indices[corner]],
                                   weld[surface->indices[pt_next_corner(corner)]])]++;
    }
    int open = 0;
    for (int i = 0; i < edges->count; i++) {
        open += uses[i] != 2;
    }
    return open;
}

bool check_same_corners(const PtSurface *actual, const PtSurface *expected, float tolerance) {
    if (!CHECK_EQUAL(actual->triangle_count, expected->triangle_count)) {
        return false;
    }
    int changed = 0;
    for (int corner = 0; corner < expected->triangle_count * 3; corner++) {
        const PtSurfaceVertex *a = pt_corner(actual, corner);
        const PtSurfaceVertex *b = pt_corner(expected, corner);
        changed +=
            !(distance(a->position, b->position) <= tolerance &&
              distance(a->normal, b->normal) <= tolerance && distance(a->uv, b->uv) <= tolerance);
    }
    return CHECK_EQUAL(changed, 0);
}

static void draw_triangle(MaskTexel *texels, const PtSurface *surface, int triangle, int side) {
    vec2 a = scale(pt_corner(surface, triangle * 3)->mask_uv, (float)side);
    vec2 b = scale(pt_corner(surface, triangle * 3 + 1)->mask_uv, (float)side);
    vec2 c = scale(pt_corner(surface, triangle * 3 + 2)->mask_uv, (float)side);
    vec2 low = clamp(min(min(a, b), c), 0, (float)side - 1);
    vec2 high = clamp(max(max(a, b), c), 0, (float)side - 1);
    float twice_area = pt_cross2(sub(b, a), sub(c, a));
    for (int y = (int)low.y; twice_area != 0 && y <= (int)high.y; y++) {
        for (int x = (int)low.x; x <= (int)high.x; x++) {
            vec2 centre = add(vec2(x, y), vec2(0.5f));
            vec3 areas = vec3(pt_cross2(sub(b, centre), sub(c, centre)),
                              pt_cross2(sub(c, centre), sub(a, centre)),
                              pt_cross2(sub(a, centre), sub(b, centre)));
            vec3 weights = divide(areas, vec3(twice_area));
            float least = min(min(weights.x, weights.y), weights.z);
            MaskTexel *texel = &texels[y * side + x];
            texel->inside_count += least > 0;
            if (least >= 0 && !texel->covered) {
                texel->covered = true;
                texel->position = pt_surface_at(surface, triangle, weights).position;
            }
        }
    }
}

const MaskTexel *draw_mask(PtPool *pool, const PtSurface *surface, int resolution) {
    int texel_count = resolution * resolution;
    MaskTexel *texels = PT_NEW(pool, MaskTexel, texel_count);
    REQUIRE(texels);
    for (int triangle = 0; triangle < surface->triangle_count; triangle++) {
        draw_triangle(texels, surface, triangle, resolution);
    }
    return texels;
}

void write_red_under_blue(PtPool *pool, const char *name) {
    PtImage image = {.width = 1, .height = 2, .channels = 3, .pixels = (float[]){1, 0, 0, 0, 0, 1}};
    REQUIRE(pt_image_save_png(pool, &image, test_write(name, "")));
}

bool is_red_under_blue(const PtBitmap *picture) {
    static const uint8_t rgba[] = {255, 0, 0, 255, 0, 0, 255, 255};
    return picture && picture->width == 1 && picture->height == 2 &&
           memcmp(picture->rgba, rgba, sizeof rgba) == 0;
}

PtSurface *sample_posed(PtPool *pool, const PtPuppet *puppet, int pose) {
    PtSurface *surface = pt_surface_copy(pool, puppet->surface);
    REQUIRE(surface);
    const mat4 *bones = puppet->poses + pose * puppet->bone_count;
    for (int i = 0; i < surface->vertex_count; i++) {
        vec4 point = vec4(surface->vertices[i].position, 1);
        PtInfluence own = puppet->influences[i];
        surface->vertices[i].position =
            xyz(add(add(scale(mul(bones[(int)own.bones.x], point), own.weights.x),
                        scale(mul(bones[(int)own.bones.y], point), own.weights.y)),
                    add(scale(mul(bones[(int)own.bones.z], point), own.weights.z),
                        scale(mul(bones[(int)own.bones.w], point), own.weights.w))));
    }
    return surface;
}
