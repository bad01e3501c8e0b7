#include "lessons/scenes/shooting_range.h"

#include "common/base/pool.h"
#include "common/maths/glsl.h"

static const float BALL_RADIUS_M = 0.04f;
static const float FLIGHT_S = 0.15f;

static PtTexture *load_brush(PtPool *pool, const char *path) {
    PtBitmap *picture = pt_bitmap_load(pool, path);
    PtTexture *brush = picture ? pt_brush_of_picture(pool, picture) : NULL;
    if (picture && !brush) {
        pt_fail_within(pool, "%s cannot be a brush", path);
    }
    pt_free(picture);
    return brush;
}

bool pt_range_create(PtRange *range, PtRun *run) {
    PtPool *pool = run->pool;
    *range = (PtRange){
        .run = run,
        .things.pool = pool,
        .stage = pt_stage_create(pool, vec3(0, 0.3f, 0), 1.9f, run->options.seed),
        .ball_model = pt_model_create(pool, "ball", pt_ball(pool, vec3(0.05f, 0.05f, 0.06f)), 2)};
    PtTexture *users = run->options.brush_path ? load_brush(pool, run->options.brush_path) : NULL;
    for (int shape = 0; shape < PT_COUNT(range->brushes); shape++) {
        range->brushes[shape] = users ? users : pt_brush_create(pool, shape, run->options.seed);
    }
    if (range->ball_model) {
        range->ball_model->cull = PT_CULL_BACK;
    }
    return !pt_error(pool);
}

PtDeformable *pt_range_add(PtRange *range, const char *name, const PtCanvas *canvas,
                           PtMat4 transform, float footprint_m) {
    PtRun *run = range->run;
    PtDeformable *object =
        pt_deformable_create(run->pool, name, canvas, run->options.private_backend);
    if (object) {
        object->transform = transform;
        range->names[range->target_count] = name;
        range->targets[range->target_count++] = object;
    }
    if (footprint_m > 0) {
        pt_stage_add_footprint(range->stage, xyz(transform.w), footprint_m);
    }
    return object;
}

PtAim pt_range_aim(PtDeformable *object, PtVec3 point, PtVec3 direction) {
    return (PtAim){pt_transform_point(object->transform, point), normalize(direction)};
}

bool pt_range_point(PtRange *range, PtHit *hit, PtAim *aim) {
    PtCamera camera = pt_run_camera(range->run);
    PtRay ray = pt_camera_ray(&camera, range->run->input.pointer);
    bool found = pt_deformables_trace(range->targets, range->target_count, ray, INFINITY, hit);
    float distance_m = found ? hit->distance_m : range->run->orbit.distance_m;
    *aim = (PtAim){add(ray.origin, scale(ray.direction, distance_m)), ray.direction};
    return found;
}

bool pt_range_trace(PtRange *range, PtAim aim, PtHit *hit) {
    PtRay ray = {sub(aim.point, scale(aim.direction, 0.6f)), aim.direction};
    return pt_deformables_trace(range->targets, range->target_count, ray, INFINITY, hit);
}

void pt_range_throw(PtRange *range, PtAim aim, float speed, const PtDeformer *deformer) {
    PtProjectile *ball = &range->balls[range->thrown++ % PT_MAX_BALLS];
    *ball = (PtProjectile){.radius_m = BALL_RADIUS_M, .deformer = *deformer};
    pt_projectile_aim(ball, aim.point, scale(aim.direction, speed), FLIGHT_S);
}

static int ball_count(const PtRange *range) {
    return min(range->thrown, (int)PT_MAX_BALLS);
}

const PtProjectile *pt_range_step(PtRange *range, PtHit *hit) {
    const PtProjectile *last = NULL;
    for (int i = 0; i < ball_count(range); i++) {
        PtHit found;
        if (pt_projectile_step(&range->balls[i], range->targets, range->target_count, PT_STEP_S,
                               &found)) {
            last = &range->balls[i];
            *hit = found;
        }
    }
    return last;
}

static void report_memory(PtRange *range, int target) {
    const PtDeformable *object = range->targets[target];
    size_t bytes = pt_mask_bytes(object->dents) + pt_mask_bytes(object->coat);
    if (bytes > range->mask_bytes[target]) {
        int size = object->canvas->atlas.resolution;
        pt_text_add(&range->run->notes, "Frame %d: the %s's %dx%d masks take %.2f MiB.\n",
                    range->run->frame_number, range->names[target], size, size,
                    (double)bytes / (1 << 20));
        range->mask_bytes[target] = bytes;
    }
}

static PtMat4 ball_transform(const PtProjectile *ball) {
    return pt_compose(pt_translation(ball->position), pt_scaling(vec3(ball->radius_m)));
}

void pt_range_describe(PtRange *range, PtFrame *frame) {
    PtRun *run = range->run;
    PtStage *stage = range->stage;
    PtSet *things = &range->things;
    things->count = 0;
    for (int i = 0; i < range->target_count; i++) {
        pt_deformable_describe_stamps(range->targets[i], frame);
        report_memory(range, i);
        pt_set_add_deformable(things, range->targets[i]);
    }
    for (int i = 0; i < ball_count(range); i++) {
        pt_set_add(things, &(PtPlaced){.model = range->ball_model,
                                       .transform = ball_transform(&range->balls[i])});
    }

    PtCamera camera = pt_run_camera(run);
    pt_stage_begin_shadows(stage, frame, &camera);
    pt_set_cast(things, frame, stage->scene.sun_projection, (PtRect){0});
    pt_stage_begin_scene(stage, frame, run->screen, run->depth);
    pt_set_draw(things, frame, stage);
    pt_stage_draw_backdrop(stage, frame);
}

void pt_range_begin_overlay(PtRange *range, PtFrame *frame) {
    pt_pass(frame, &(PtPass){.name = "overlay", .color[0] = {range->run->screen, .load = PT_KEEP}});
}

PtRect pt_range_inset_square(const PtRun *run, float across, float up, float side) {
    int width = run->options.width;
    int height = run->options.height;
    int size = pt_run_scaled(run, side);
    return (PtRect){clamp((int)(across * (float)width) - size / 2, 0, width - size),
                    clamp((int)(up * (float)height) - size / 2, 0, height - size), size, size};
}

void pt_range_draw_inset(PtRange *range, PtFrame *frame, const PtDeformable *object, PtRect square,
                         const char *label) {
    PtRun *run = range->run;
    pt_overlay_draw_plate(frame, square, vec4(0.08f, 0.09f, 0.11f, 1));
    pt_deformable_draw_islands(object, frame, square);
    int below = pt_overlay_font(run->overlay)->height * 7 / 5 + pt_run_scaled(run, 3);
    pt_overlay_label(run->overlay, square.x + square.width / 2, square.y - below, label);
}
