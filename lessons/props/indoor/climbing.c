#include "lessons/props/indoor/climbing.h"

#include "common/maths/glsl.h"
#include "lessons/props/modelling/mesh_builder.h"
#include <pixeltwin/core/base.h>

enum { STEPS = 4, RUNGS = 10 };

PtSurface *pt_steps(PtPool *pool) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.color = vec3(0.36f, 0.37f, 0.39f);
    for (int i = 0; i < STEPS; i++) {
        vec3 size = vec3(1.3f, 0.18f, 0.3f * (float)(STEPS - i));
        pt_builder_box(&builder, vec3(0, size.y * ((float)i + 0.5f), size.z / 2), size, 0);
    }
    return pt_builder_finish(&builder);
}

PtSurface *pt_ladder(PtPool *pool) {
    const float length_m = 3.35f;
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.color = vec3(0.45f, 0.24f, 0.08f);
    builder.transform =
        pt_compose(pt_translation(vec3(0, 0, 1)), pt_rotation(vec3(1, 0, 0), -0.29f));
    for (int side = -1; side <= 1; side += 2) {
        pt_builder_box(&builder, vec3(0.22f * (float)side, length_m / 2, 0),
                       vec3(0.05f, length_m, 0.07f), 0);
    }
    for (int i = 1; i <= RUNGS; i++) {
        pt_builder_box(&builder, vec3(0, length_m * (float)i / (RUNGS + 1), 0),
                       vec3(0.42f, 0.05f, 0.04f), 0);
    }
    return pt_builder_finish(&builder);
}
