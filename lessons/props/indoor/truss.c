#include "lessons/props/indoor/truss.h"

#include "common/maths/glsl.h"
#include <pixeltwin/core/base.h>

// A bay has a length of each of the three main tubes, and a brace across each face.
enum { BAYS = 64, SIDES = 5, TUBES = 6 * BAYS };

PtSurface *pt_truss(PtPool *pool, const PtBezier *curve) {
    PtSurface *truss = pt_surface_create(pool, TUBES * 2 * SIDES, TUBES * 2 * SIDES);
    if (!truss) {
        return NULL;
    }
    truss->parts[0].base_color = vec3(0.75f, 0.77f, 0.8f);
    uint32_t *index = truss->indices;
    for (uint32_t side = 0; side < TUBES * SIDES; side++) {
        uint32_t here = 2 * side;
        uint32_t next = 2 * (side - side % SIDES + (side + 1) % SIDES);
        const uint32_t corners[] = {here, next, next + 1, here, next + 1, here + 1};
        for (int i = 0; i < 6; i++) {
            *index++ = corners[i];
        }
    }
    pt_truss_bend(truss, curve);
    return truss;
}

// Returns the vertex after the tube's last.
static PtSurfaceVertex *lay_tube(PtSurfaceVertex *vertex, vec3 from, vec3 to, float radius_m) {
    PtMat4 axes = pt_aiming(to, from);
    for (int i = 0; i < SIDES; i++) {
        float angle = 2 * PT_PI * (float)i / SIDES;
        vec3 normal = pt_transform_direction(axes, vec3(cosf(angle), sinf(angle), 0));
        vec3 out = scale(normal, radius_m);
        *vertex++ = (PtSurfaceVertex){.position = add(from, out), .normal = normal};
        *vertex++ = (PtSurfaceVertex){.position = add(to, out), .normal = normal};
    }
    return vertex;
}

static void find_joints(const PtBezier *curve, int bay, vec3 joints[3]) {
    float t = pt_bezier_t_at(curve, pt_bezier_length(curve) * (float)bay / BAYS);
    joints[0] = pt_bezier_point(curve, t);
    PtMat4 section = pt_aiming(joints[0], add(joints[0], pt_bezier_direction(curve, t)));
    joints[1] = pt_transform_point(section, scale(vec3(0.58f, 1, 0), PT_TRUSS_HEIGHT_M));
    joints[2] = pt_transform_point(section, scale(vec3(-0.58f, 1, 0), PT_TRUSS_HEIGHT_M));
}

void pt_truss_bend(PtSurface *truss, const PtBezier *curve) {
    PtSurfaceVertex *vertex = truss->vertices;
    vec3 joints[2][3];
    find_joints(curve, 0, joints[0]);
    // The two ends of a bay swap places in `joints` each time, which makes the braces zigzag.
    for (int bay = 1; bay <= BAYS; bay++) {
        find_joints(curve, bay, joints[bay % 2]);
        for (int i = 0; i < 3; i++) {
            vertex = lay_tube(vertex, joints[0][i], joints[1][i], 0.016f);
            vertex = lay_tube(vertex, joints[0][i], joints[1][(i + 1) % 3], 0.008f);
        }
    }
}
