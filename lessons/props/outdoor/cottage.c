#include "lessons/props/outdoor/cottage.h"

#include "common/maths/glsl.h"
#include "lessons/props/modelling/mesh_builder.h"

PtSurface *pt_cottage(PtPool *pool) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.color = vec3(1, 0.93f, 0.78f);
    pt_builder_box(&builder, vec3(0, 0.3f, 0), vec3(0.8f, 0.6f, 0.8f), 0);
    pt_builder_box(&builder, vec3(0.24f, 0.85f, -0.1f), vec3(0.14f, 0.4f, 0.14f), 0);
    builder.color = vec3(0.2f, 0.5f, 0.85f);
    pt_builder_box(&builder, vec3(-0.15f, 0.21f, 0.4f), vec3(0.22f, 0.4f, 0.04f), 0);
    pt_builder_box(&builder, vec3(0.2f, 0.34f, 0.4f), vec3(0.2f, 0.2f, 0.04f), 0);
    pt_builder_box(&builder, vec3(0, 0.34f, 0), vec3(0.84f, 0.2f, 0.3f), 0);
    builder.color = vec3(0.95f, 0.35f, 0.22f);
    const vec3 eaves[4] = {
        {-0.5f, 0.58f, 0.5f}, {0.5f, 0.58f, 0.5f}, {0.5f, 0.58f, -0.5f}, {-0.5f, 0.58f, -0.5f}};
    for (int i = 0; i < 4; i++) {
        pt_builder_polygon(&builder, (vec3[]){eaves[i], eaves[(i + 1) % 4], {0, 1.1f, 0}}, 3);
    }
    return pt_builder_finish(&builder);
}
