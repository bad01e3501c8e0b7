// Cube maps (OpenGL 3.3, section 3.8.10).
#include "ref_cpu/general/sampler.h"

// Table 3.21: the directions in which each face looks, and in which its s and its t grow.
static const struct {
    vec3 major, s, t;
} FACES[] = {{{1, 0, 0}, {0, 0, -1}, {0, -1, 0}}, {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
             {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}},   {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
             {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}},  {{0, 0, -1}, {-1, 0, 0}, {0, -1, 0}}};

static int face_of(vec3 way) {
    if (fabsf(way.z) >= fabsf(way.x) && fabsf(way.z) >= fabsf(way.y)) {
        return 4 + (way.z < 0);
    }
    return fabsf(way.y) >= fabsf(way.x) ? 2 + (way.y < 0) : way.x < 0;
}

static vec3 vector_of(const float components[3]) {
    return vec3(components[0], components[1], components[2]);
}

// A coordinate is a quotient, so its derivative follows the quotient rule.
int pt_project_on_cube(PtLookup *lookup) {
    vec3 way = vector_of(lookup->at);
    vec3 ddx = vector_of(lookup->ddx);
    vec3 ddy = vector_of(lookup->ddy);
    int face = face_of(way);
    vec3 major = FACES[face].major;
    float distance = dot(way, major);
    for (int i = 0; i < 2; i++) {
        vec3 axis = i == 0 ? FACES[face].s : FACES[face].t;
        float share = dot(way, axis) / distance;
        lookup->at[i] = 0.5f * share + 0.5f;
        lookup->ddx[i] = 0.5f * (dot(ddx, axis) - share * dot(ddx, major)) / distance;
        lookup->ddy[i] = 0.5f * (dot(ddy, axis) - share * dot(ddy, major)) / distance;
    }
    lookup->at[2] = lookup->ddx[2] = lookup->ddy[2] = 0;
    return face;
}

bool pt_cross_cube_edge(int size, int *x, int *y, int *face) {
    if ((*x < 0 || *x >= size) && (*y < 0 || *y >= size)) {
        return false;
    }
    // In half texels from the cube's middle, the texel is folded over the edge.
    vec3 way = add(scale(FACES[*face].major, (float)(size - 1)),
                   add(scale(FACES[*face].s, (float)clamp(2 * *x + 1 - size, -size, size)),
                       scale(FACES[*face].t, (float)clamp(2 * *y + 1 - size, -size, size))));
    *face = face_of(way);
    *x = ((int)dot(way, FACES[*face].s) + size - 1) / 2;
    *y = ((int)dot(way, FACES[*face].t) + size - 1) / 2;
    return true;
}
