#include "lessons/scenes/users_mesh.h"

#include "common/maths/glsl.h"

PtUsersMesh pt_users_mesh_load(PtRun *run, float height_m, float width_m) {
    const char *note = NULL;
    vec3 origin;
    PtSurface *surface = pt_surface_load_near(run->pool, run->options.mesh_path, &origin, &note);
    PtUsersMesh mesh = pt_users_mesh_fit(run, surface, note, height_m, width_m);
    mesh.file_origin = origin;
    return mesh;
}

PtUsersMesh pt_users_mesh_fit(PtRun *run, PtSurface *surface, const char *note, float height_m,
                              float width_m) {
    if (!surface) {
        return (PtUsersMesh){0};
    }
    if (note) {
        pt_text_add(&run->notes, "%s\n", note);
    }
    PtBounds bounds = pt_surface_bounds(surface);
    vec3 size = sub(bounds.high, bounds.low);
    float units_per_m = max(size.y / height_m, hypotf(size.x, size.z) / width_m);
    if (!isnormal(units_per_m)) {
        pt_fail(run->pool, "%s has no size, or one too large to measure", run->options.mesh_path);
        return (PtUsersMesh){0};
    }

    // Moving first and scaling after keeps the digits of a mesh that lies far from its origin.
    vec3 foot = add(bounds.low, mul(size, vec3(0.5f, 0, 0.5f)));
    for (int i = 0; i < surface->vertex_count; i++) {
        vec3 *position = &surface->vertices[i].position;
        *position = divide(sub(*position, foot), vec3(units_per_m));
    }
    return (PtUsersMesh){surface, divide(size, vec3(units_per_m)), units_per_m, foot,
                         .file_origin = vec3(0)};
}
