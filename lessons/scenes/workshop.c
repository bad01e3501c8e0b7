#include "lessons/scenes/workshop.h"

#include "common/mesh/subdivide.h"
#include "common/mesh/triangle.h"
#include "lessons/engine/overlay/stroke.h"
#include "lessons/props/car/bonnet.h"
#include "lessons/scenes/users_mesh.h"
#include <pixeltwin/pixeltwin.h>

enum { STEPS_BETWEEN_THROWS = 9, LIFT_STEP = 60, SLICE_POINTS = 56, MOST_ADDED_TRIANGLES = 60000 };

static const float BALL_RADIUS_M = 0.085f, BALL_KG = 20, SLOWEST_HIT_M_PER_S = 0.8f,
                   LIFT_RAD_PER_S = 1;

// An x and a z on the bonnet, and a share of the speed.
static const vec3 AIMS[] = {{-0.25f, 0.14f, 1}, {0.26f, 0.24f, 0.75f}, {0.08f, -0.25f, 0.87f}};

static PtMat4 panel_pose(const PtWorkshop *workshop) {
    vec3 hinge = vec3(0, 0, PT_BONNET_LENGTH_M / 2);
    PtMat4 swing = pt_compose(pt_rotation(vec3(1, 0, 0), workshop->lift_rad),
                              pt_translation(scale(hinge, -1)));
    return pt_compose(pt_compose(pt_translation(add(vec3(0, workshop->height_m, 0), hinge)), swing),
                      pt_rotation(vec3(0, 1, 0), workshop->turn_rad));
}

bool pt_workshop_create(PtWorkshop *workshop, PtRun *run, PtSurface *users) {
    PtPool *pool = run->pool;
    uint32_t seed = run->options.seed;
    *workshop = (PtWorkshop){.run = run, .random.seed = seed, .things.pool = pool};
    workshop->physics = pt_physics_create(pool, PT_STEP_S, seed);
    if (pt_error(pool)) {
        return false;
    }
    workshop->stage = pt_stage_create(pool, vec3(0, 0.4f, 0), 1.9f, seed);
    workshop->shots = pt_shots(pool, workshop->physics, BALL_RADIUS_M, BALL_KG);
    workshop->surface = users ? users : pt_bonnet(pool);
    workshop->trestles = users ? NULL : pt_model_create(pool, "trestles", pt_trestles(pool), 0.4f);
    workshop->height_m = PT_TRESTLE_HEIGHT_M;
    if (users) {
        PtBounds bounds = pt_surface_bounds(users);
        workshop->height_m = PT_TRESTLE_HEIGHT_M + 0.05f - bounds.high.y / 2;
        workshop->turn_rad = bounds.high.z > 1.2f * bounds.high.x ? radians(75) : 0;
    }
    workshop->panel =
        pt_body_create(workshop->physics, &(PtBodyDesc){.pose = panel_pose(workshop)});
    workshop->collider_desc = (PtShapeDesc){workshop->panel, PT_PANEL_LAYER, PT_LAYER_LOOSE,
                                            .friction = 0.5f, .owner = workshop};
    return !pt_error(pool);
}

bool pt_workshop_create_fine(PtWorkshop *workshop, PtRun *run) {
    PtSurface *users = NULL;
    if (run->options.mesh_path) {
        users =
            pt_users_mesh_load(run, PT_WORKSHOP_MESH_HEIGHT_M, PT_WORKSHOP_MESH_WIDTH_M).surface;
        users = users ? pt_surface_subdivide(run->pool, users, 0.04f, MOST_ADDED_TRIANGLES) : NULL;
    }
    return pt_workshop_create(workshop, run, users);
}

void pt_workshop_collide_as(PtWorkshop *workshop, const PtSurface *surface) {
    if (surface) {
        pt_free(workshop->collider);
        workshop->collider = pt_shape_mesh(workshop->physics, &workshop->collider_desc, surface);
    }
}

// Straight down on the bonnet. The user's mesh is aimed at from the front, in a few tries.
static void throw_scripted(PtWorkshop *workshop, int number, float speed) {
    PtRandom *random = &workshop->random;
    if (!workshop->trestles) {
        PtRay ray = {pt_run_camera(workshop->run).eye, vec3(0)};
        bool is_thrown = false;
        for (int tries = 0; tries < 20 && !is_thrown; tries++) {
            int triangle =
                (int)pt_random(random, 0, (float)(workshop->surface->triangle_count - 1));
            vec3 point = pt_surface_at(workshop->surface, triangle, vec3(1.0f / 3)).position;
            ray.direction = normalize(sub(point, ray.origin));
            is_thrown = pt_shots_throw_along(&workshop->shots, ray, PT_PANEL_LAYER, speed);
        }
        return;
    }
    vec3 aim = AIMS[number % PT_COUNT(AIMS)];
    float stray_m = number < PT_COUNT(AIMS) ? 0.015f : 0.2f;
    aim.x += pt_random(random, -stray_m, stray_m);
    aim.y += pt_random(random, -stray_m, stray_m);
    pt_shots_throw(&workshop->shots,
                   pt_transform_point(panel_pose(workshop), vec3(aim.x, 0.09f, aim.y)),
                   vec3(0, -speed * aim.z, 0));
}

// The panel is not moved but given a velocity, so that whatever lies on it is carried along.
static void swing_panel(PtWorkshop *workshop, float goal_rad) {
    PtMat4 now = panel_pose(workshop);
    float turn_rad = clamp(0.15f * (goal_rad - workshop->lift_rad), -LIFT_RAD_PER_S * PT_STEP_S,
                           LIFT_RAD_PER_S * PT_STEP_S);
    workshop->lift_rad += turn_rad;
    pt_body_place(workshop->panel, now);
    pt_body_set_velocity(workshop->panel,
                         scale(xyz(sub(panel_pose(workshop).w, now.w)), 1 / PT_STEP_S),
                         vec3(turn_rad / PT_STEP_S, 0, 0));
}

void pt_workshop_step(PtWorkshop *workshop) {
    PtRun *run = workshop->run;
    PtWorkshopParams *params = run->params;
    int number = run->frame_number / STEPS_BETWEEN_THROWS;
    if (run->frame_number % STEPS_BETWEEN_THROWS == 0 && number < (int)params->hits) {
        throw_scripted(workshop, number, params->speed);
    }
    if (run->input.pressed) {
        PtCamera camera = pt_run_camera(run);
        pt_shots_throw_along(&workshop->shots, pt_camera_ray(&camera, run->input.pointer),
                             PT_PANEL_LAYER, params->speed);
    }
    if (run->input.action) {
        params->lift = params->lift > 0 ? 0 : 35;
    }
    swing_panel(workshop, run->frame_number < LIFT_STEP ? 0 : radians(params->lift));
    pt_physics_step(workshop->physics);

    int count;
    const PtImpact *impacts = pt_physics_impacts(workshop->physics, &count);
    workshop->hit_count = 0;
    for (int i = 0; i < count && workshop->hit_count < PT_MAX_SHOTS; i++) {
        if (impacts[i].speed > SLOWEST_HIT_M_PER_S) {
            workshop->hits[workshop->hit_count++] = impacts[i];
        }
    }
}

PtSet *pt_workshop_things(PtWorkshop *workshop) {
    workshop->things.count = 0;
    pt_set_add(&workshop->things,
               &(PtPlaced){.model = workshop->trestles, .transform = pt_identity()});
    pt_shots_add(&workshop->shots, &workshop->things);
    return &workshop->things;
}

void pt_workshop_line(const PtWorkshop *workshop, PtFrame *frame, PtVec3 from, PtVec3 to,
                      PtVec4 color) {
    const PtRun *run = workshop->run;
    PtMat4 to_clip =
        pt_compose(workshop->stage->scene.view_projection, pt_body_pose(workshop->panel));
    vec4 start = mul(to_clip, vec4(from, 1));
    vec4 end = mul(to_clip, vec4(to, 1));
    vec2 half = vec2((float)run->options.width / 2, (float)run->options.height / 2);
    if (min(start.w, end.w) > 0.2f) {
        pt_stroke(frame, mul(add(scale(xy(start), 1 / start.w), vec2(1.0f)), half),
                  mul(add(scale(xy(end), 1 / end.w), vec2(1.0f)), half),
                  (float)pt_run_scaled(run, distance(from, to) > 0 ? 1.6f : 5), color);
    }
}

static vec3 corner_of(PtBounds box, int number) {
    return vec3(number & 1 ? box.high.x : box.low.x, number & 2 ? box.high.y : box.low.y,
                number & 4 ? box.high.z : box.low.z);
}

void pt_workshop_box(const PtWorkshop *workshop, PtFrame *frame, PtBounds box, PtVec4 color) {
    for (int corner = 0; corner < 8 && pt_is_finite(box.low); corner++) {
        for (int axis = 1; axis < 8; axis *= 2) {
            vec3 from = corner_of(box, corner);
            vec3 to = corner_of(box, corner | axis);
            if (distance(from, to) > 0) {
                pt_workshop_line(workshop, frame, from, to, color);
            }
        }
    }
}

// Feels for the collider with a row of rays.
static void draw_slice(const PtWorkshop *workshop, PtFrame *frame, float z) {
    PtMat4 pose = pt_body_pose(workshop->panel);
    vec3 last = vec3(NAN);
    for (int i = 0; i < SLICE_POINTS; i++) {
        vec3 above = vec3(PT_WORKSHOP_MESH_WIDTH_M * ((float)i / (SLICE_POINTS - 1) - 0.5f), 2, z);
        PtRay ray = {pt_transform_point(pose, above), scale(xyz(pose.y), -1)};
        PtImpact found;
        vec3 point = pt_physics_trace(workshop->physics, ray, 3, PT_PANEL_LAYER, &found)
                         ? pt_transform_point(pt_inverse(pose), found.position)
                         : vec3(NAN);
        if (pt_is_finite(add(last, point))) {
            pt_workshop_line(workshop, frame, last, point, vec4(1, 0.85f, 0.1f, 1));
        }
        last = point;
    }
}

void pt_workshop_draw(PtWorkshop *workshop, PtFrame *frame, const char *caption) {
    PtRun *run = workshop->run;
    PtStage *stage = workshop->stage;
    PtCamera camera = pt_run_camera(run);

    // A low sun brings out shallow dents.
    pt_stage_aim_sun(stage, normalize(vec3(-0.9f, 0.4f, 0.1f)), vec3(0, 0.5f, 0), 1.5f, 3);
    stage->scene.sun_color = vec3(2.6f, 2.3f, 1.85f);
    pt_stage_begin_shadows(stage, frame, &camera);
    pt_set_cast(&workshop->things, frame, stage->scene.sun_projection, (PtRect){0});
    pt_stage_begin_scene(stage, frame, run->screen, run->depth);
    pt_set_draw(&workshop->things, frame, stage);
    pt_stage_draw_backdrop(stage, frame);
    for (int i = 0; ((const PtWorkshopParams *)run->params)->outline && i < PT_COUNT(AIMS); i++) {
        draw_slice(workshop, frame, AIMS[i].y);
    }
    pt_overlay_label(run->overlay, run->options.width / 2, pt_run_scaled(run, 8), caption);
}
