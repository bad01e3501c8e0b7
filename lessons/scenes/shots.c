#include "lessons/scenes/shots.h"

#include "common/maths/glsl.h"
#include "lessons/props/modelling/mesh_builder.h"
#include <pixeltwin/pixeltwin.h>

PtShots pt_shots(PtPool *pool, PtPhysics *physics, float radius_m, float mass_kg) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.sides = 24;
    builder.color = vec3(0.04f, 0.04f, 0.045f);
    pt_builder_ball(&builder, vec3(0), vec3(radius_m));
    PtShots shots = {physics, pt_model_create(pool, "ball", pt_builder_finish(&builder), 2),
                     radius_m, .mass_kg = mass_kg};
    if (shots.model) {
        shots.model->cull = PT_CULL_BACK;
    }
    return shots;
}

void pt_shots_throw(PtShots *shots, PtVec3 point, PtVec3 velocity) {
    PtBody **body = &shots->bodies[shots->thrown % PT_MAX_SHOTS];
    if (!*body) {
        *body = pt_body_create(shots->physics,
                               &(PtBodyDesc){pt_identity(), shots->mass_kg,
                                             vec3(1.55f * shots->radius_m), .spin_drag = 6});
        PtShapeDesc shape = {*body, PT_LAYER_LOOSE, PT_ALL_LAYERS, .friction = 0.5f,
                             .bounce = 0.08f};
        if (!*body || !pt_shape_ball(shots->physics, &shape, vec3(0), shots->radius_m)) {
            return;
        }
    }
    shots->thrown++;
    vec3 start_velocity = add(velocity, vec3(0, PT_GRAVITY_M_PER_S2 * PT_SHOT_FLIGHT_S, 0));
    vec3 start = sub(point, scale(add(velocity, start_velocity), PT_SHOT_FLIGHT_S / 2));
    pt_body_place(*body, pt_translation(sub(start, scale(normalize(velocity), shots->radius_m))));
    pt_body_set_velocity(*body, start_velocity, vec3(0));
}

bool pt_shots_throw_along(PtShots *shots, PtRay ray, uint32_t layers, float speed) {
    PtImpact found;
    bool is_found = pt_physics_trace(shots->physics, ray, 100, layers, &found);
    if (is_found) {
        pt_shots_throw(shots, found.position,
                       scale(normalize(add(ray.direction, found.normal)), speed));
    }
    return is_found;
}

void pt_shots_add(const PtShots *shots, PtSet *set) {
    for (int i = 0; i < min(shots->thrown, PT_MAX_SHOTS); i++) {
        pt_set_add(set,
                   &(PtPlaced){.model = shots->model, .transform = pt_body_pose(shots->bodies[i])});
    }
}
