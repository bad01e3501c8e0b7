#include "lessons/scenes/subject.h"

#include "common/base/pool.h"
#include "common/maths/glsl.h"

static PtSurface *load(PtSubject *subject, PtRun *run, float width_m) {
    PtUsersMesh mesh = pt_users_mesh_load(run, 0.95f, width_m);
    vec3 size = mesh.size_m;
    subject->file = mesh;
    subject->file.surface = NULL;

    // A flat mesh is held above the ground, which would hide its dents.
    float lift_m = size.y < 0.25f ? 0.25f : 0;
    float turn_deg = size.z > size.x ? 65.0f : size.z > 0.3f * size.x ? 25.0f : 0;
    subject->pose = pt_compose(pt_translation(vec3(0, lift_m, 0)),
                               pt_rotation(vec3(0, 1, 0), radians(turn_deg)));
    subject->radius_m = 0.4f * max(min(size.x, size.z), 0.1f);
    return mesh.surface;
}

bool pt_subject_create(PtSubject *subject, PtRun *run, int mask_size, float edge_m, float width_m) {
    *subject = (PtSubject){.is_users = run->options.mesh_path != NULL,
                           .pose = pt_identity(),
                           .radius_m = PT_BARREL_RADIUS_M,
                           .file.file_scale = 1};
    PtSurface *surface =
        subject->is_users ? load(subject, run, width_m) : pt_barrel(run->pool, run->options.seed);
    if (!surface) {
        return false;
    }
    subject->canvas = pt_canvas_create(run->pool, &(PtCanvasDesc){.surface = surface,
                                                                  .mask_resolution = mask_size,
                                                                  .longest_edge = edge_m,
                                                                  .gloss = 1,
                                                                  .closed = !subject->is_users});
    pt_free(surface);
    if (!subject->canvas) {
        return subject->is_users && pt_fail_within(run->pool, "%s", run->options.mesh_path);
    }
    const PtAtlas *atlas = &subject->canvas->atlas;
    if (atlas->uv_fault) {
        pt_text_add(
            &run->notes,
            "The mesh's UVs %s, so its mask has an atlas of its own: %d islands in %dx%d.\n",
            atlas->uv_fault, atlas->island_count, atlas->resolution, atlas->resolution);
    }
    return true;
}

bool pt_subject_export(const PtSubject *subject, const PtDeformable *object, PtBackend *backend,
                       PtPool *pool, const char *path) {
    const PtUsersMesh *file = &subject->file;
    PtMat4 turn_back = pt_inverse(pt_up_axis_rotation(file->file_up));
    PtSurface *surface = pt_deformable_capture(object, backend, pool);
    for (int i = 0; surface && i < surface->vertex_count; i++) {
        PtSurfaceVertex *vertex = &surface->vertices[i];
        vertex->position = pt_transform_direction(
            turn_back, add(scale(vertex->position, file->file_scale), file->file_offset));
        vertex->normal = pt_transform_direction(turn_back, vertex->normal);
    }
    return surface &&
           pt_surface_save_obj_at(pool, surface,
                                  pt_transform_direction(turn_back, file->file_origin), path);
}
