#include "lessons/scenes/users_mesh.h"

#include "common/maths/glsl.h"

PtMeshFile pt_users_mesh_file(const PtRun *run) {
    return (PtMeshFile){run->options.mesh_path, run->options.mesh_up, .may_move_origin = true};
}

PtUsersMesh pt_users_mesh_load(PtRun *run, float height_m, float width_m) {
    PtMeshFile file = pt_users_mesh_file(run);
    return pt_users_mesh_fit(run, pt_mesh_file_surface(run->pool, &file), &file, height_m, width_m);
}

PtUsersMesh pt_users_mesh_fit(PtRun *run, PtSurface *surface, const PtMeshFile *file,
                              float height_m, float width_m) {
    if (!surface) {
        return (PtUsersMesh){0};
    }
    if (file->note) {
        pt_text_add(&run->notes, "%s\n", file->note);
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
    return (PtUsersMesh){surface,      divide(size, vec3(units_per_m)),
                         units_per_m,  foot,
                         file->origin, file->states_up ? PT_UP_AS_STATED : file->up};
}
