#include "lessons/props/modelling/box.h"

#include "common/maths/glsl.h"

enum { FACES = 6 };

PtSurface *pt_box(PtPool *pool) {
    static const vec3 NORMALS[FACES] = {{0, 0, 1},  {1, 0, 0}, {0, 0, -1},
                                        {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}};
    static const vec2 UVS[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    static const int CORNERS[] = {0, 1, 2, 0, 2, 3};
    PtSurface *box = pt_surface_create(pool, 4 * FACES, 2 * FACES);
    for (int face = 0; box && face < FACES; face++) {
        vec3 normal = NORMALS[face];
        vec3 up = normal.y == 0 ? vec3(0, 1, 0) : vec3(0, 0, -1);
        vec3 right = cross(up, normal);
        for (int i = 0; i < 4; i++) {
            vec3 across = add(scale(right, 2 * UVS[i].x - 1), scale(up, 2 * UVS[i].y - 1));
            box->vertices[4 * face + i] =
                (PtSurfaceVertex){.position = add(normal, across), .normal = normal, .uv = UVS[i]};
        }
        for (int i = 0; i < 6; i++) {
            box->indices[6 * face + i] = (uint32_t)(4 * face + CORNERS[i]);
        }
    }
    return box;
}
