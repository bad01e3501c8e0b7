// Builds a car of bodies and joints, and drives it.
#include "lessons/effects/crash/car.h"

#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "lessons/props/car/car.h"
#include <pixeltwin/effects/dents.h>

static const float HUB_KG = 22, TYRE_KG = 18, TORQUE_N_M = 260, BRAKE_N_M = 700;
static const float STEERING_RAD = 0.55f, STEERING_STEP_RAD = 0.035f;

// How the skin gives way under a blow: see PtShapeDesc.
static const float SKIN_SPRING = 1.2e5f, SKIN_DAMPER = 3600;

// The right one of a pair is given. A part with no `swing_rad` is welded on.
// clang-format off
static const struct {
    PtCarPiece piece;
    bool is_pair;
    vec3 centre, size_m;
    float mass_kg, breaks_at_g, swing_rad;
    vec3 hinge, axis;
} PARTS[] = {
    {PT_CAR_BODY,         false, {0, 0.5f, 0},           {1.7f, 1, 4},        940, 0,   0,     {0, 0, 0},            {0, 0, 0}},
    {PT_CAR_BONNET,       false, {0, 0.85f, -1.36f},     {1.4f, 0.1f, 1},     14,  160, 0.5f,  {0, 0.9f, -0.87f},    {1, 0, 0}},
    {PT_CAR_BOOT,         false, {0, 0.9f, 1.68f},       {1.4f, 0.1f, 0.7f},  10,  160, 0.9f,  {0, 0.91f, 1.34f},    {-1, 0, 0}},
    {PT_CAR_LEFT_DOOR,    true,  {0.8f, 0.65f, -0.15f},  {0.1f, 1, 1.15f},    24,  120, 1.1f,  {0.83f, 0.6f, -0.72f}, {0, 1, 0}},
    {PT_CAR_FRONT_BUMPER, false, {0, 0.44f, -2.05f},     {1.6f, 0.12f, 0.2f}, 12,  400, 0,     {0, 0, 0},            {0, 0, 0}},
    {PT_CAR_REAR_BUMPER,  false, {0, 0.44f, 2.05f},      {1.6f, 0.12f, 0.2f}, 12,  400, 0,     {0, 0, 0},            {0, 0, 0}},
    {PT_CAR_LEFT_MIRROR,  true,  {0.92f, 0.96f, -0.55f}, {0.3f, 0.2f, 0.2f},  1,   25,  0,     {0, 0, 0},            {0, 0, 0}},
    {PT_CAR_EXHAUST,      false, {0.42f, 0.19f, 1.75f},  {0.13f, 0.13f, 0.7f}, 6,  40,  0,     {0, 0, 0},            {0, 0, 0}},
};
// clang-format on

// A centre and a radius. Each that is right of the middle has a twin on the left, but for the
// exhaust's.
static const struct {
    PtCarPiece piece;
    vec4 ball;
} BALLS[] = {
    {PT_CAR_BODY, {0.52f, 0.52f, -1.7f, 0.27f}},
    {PT_CAR_BODY, {0, 0.52f, -1.78f, 0.27f}},
    {PT_CAR_BODY, {0.56f, 0.56f, -1.25f, 0.28f}},
    {PT_CAR_BODY, {0.56f, 0.55f, -0.85f, 0.28f}},
    {PT_CAR_BODY, {0.3f, 0.55f, -0.15f, 0.3f}},
    {PT_CAR_BODY, {0.56f, 0.55f, 0.66f, 0.28f}},
    {PT_CAR_BODY, {0.56f, 0.58f, 1.18f, 0.28f}},
    {PT_CAR_BODY, {0.52f, 0.55f, 1.7f, 0.27f}},
    {PT_CAR_BODY, {0, 0.55f, 1.78f, 0.27f}},
    {PT_CAR_BODY, {0.38f, 1.13f, -0.08f, 0.27f}},
    {PT_CAR_BODY, {0.38f, 1.13f, 0.62f, 0.27f}},
    {PT_CAR_BODY, {0.34f, 0.86f, -0.5f, 0.27f}},
    {PT_CAR_BONNET, {0.3f, 0.66f, -1.55f, 0.2f}},
    {PT_CAR_BONNET, {0.3f, 0.7f, -1.1f, 0.2f}},
    {PT_CAR_BOOT, {0.3f, 0.71f, 1.62f, 0.2f}},
    {PT_CAR_LEFT_DOOR, {0.58f, 0.58f, -0.4f, 0.26f}},
    {PT_CAR_LEFT_DOOR, {0.58f, 0.58f, 0.12f, 0.26f}},
    {PT_CAR_FRONT_BUMPER, {0.6f, 0.44f, -1.95f, 0.14f}},
    {PT_CAR_FRONT_BUMPER, {0.2f, 0.44f, -2, 0.14f}},
    {PT_CAR_REAR_BUMPER, {0.6f, 0.44f, 1.95f, 0.14f}},
    {PT_CAR_REAR_BUMPER, {0.2f, 0.44f, 2, 0.14f}},
    {PT_CAR_LEFT_MIRROR, {0.94f, 0.97f, -0.55f, 0.08f}},
    {PT_CAR_EXHAUST, {0.42f, 0.19f, 1.8f, 0.065f}},
};

PtCarKind *pt_car_kind_create(PtPool *pool, uint32_t seed) {
    PtPool *own = pt_pool_create(pool);
    PtCarKindInternal *internal = own ? PT_NEW(own, PtCarKindInternal, 1) : NULL;
    if (!internal) {
        return pt_pool_give(own, NULL);
    }
    *internal = (PtCarKindInternal){
        .canvas =
            pt_canvas_create(own, &(PtCanvasDesc){pt_car_surface(own), 512, 0.3f, .gloss = 1.3f})};
    PtCarKind kind = {.internal = internal};
    internal->wheel = pt_model_create(own, "wheel", pt_car_wheel(own), 0.25f);
    internal->brush = pt_brush_create(own, PT_BRUSH_CRUMPLE, seed);
    kind.cracks = pt_cracks_create(own, 256, seed);
    for (PtCarPane pane = 0; pane < PT_CAR_PANES; pane++) {
        internal->panes[pane] = pt_car_pane(own, pane);
    }
    if (pt_error(own)) {
        return pt_pool_give(own, NULL);
    }
    internal->wheel->cull = PT_CULL_BACK;
    kind.cracks->cell_m = 0.07f;
    const PtSurface *fine = internal->canvas->fine;
    internal->pieces = PT_NEW(own, uint8_t, (size_t)fine->vertex_count);
    PtInfluence *influences =
        internal->pieces ? PT_NEW(own, PtInfluence, (size_t)fine->vertex_count) : NULL;
    for (int i = 0; influences && i < fine->vertex_count; i++) {
        internal->pieces[i] = (uint8_t)pt_car_piece_at(fine->vertices[i].uv);
        influences[i] = (PtInfluence){vec4((float)internal->pieces[i]), vec4(1, 0, 0, 0)};
    }
    internal->mesh = pt_skin_mesh(own, internal->canvas, influences);
    pt_free(influences);
    return pt_pool_give(own, internal->mesh ? pt_copy(own, &kind, sizeof kind) : NULL);
}

static PtBody *add_body(const PtCar *car, vec3 centre, vec3 size_m, float mass_kg, vec3 spin) {
    const PtCarDesc *desc = &car->desc;
    PtBody *body = pt_body_create(
        desc->physics, &(PtBodyDesc){pt_compose(desc->pose, pt_translation(centre)), mass_kg,
                                     .size_m = size_m, .owner = car->internal->pool});
    if (body) {
        pt_body_set_velocity(body, scale(xyz(desc->pose.z), -desc->speed),
                             pt_transform_direction(desc->pose, spin));
    }
    return body;
}

static PtJoint *join(const PtCar *car, PtJointKind kind, PtBody *child, PtBody *parent, vec3 anchor,
                     vec3 axis) {
    return pt_joint_create(car->desc.physics, kind, child, parent,
                           pt_transform_point(car->desc.pose, anchor),
                           pt_transform_direction(car->desc.pose, axis));
}

static void add_parts(PtCar *car) {
    for (int row = 0; row < PT_COUNT(PARTS); row++) {
        for (int is_right = 0; is_right <= PARTS[row].is_pair; is_right++) {
            float side = PARTS[row].is_pair && !is_right ? -1 : 1;
            PtCarPart *part = &car->parts[PARTS[row].piece + is_right];
            *part = (PtCarPart){.centre = mul(PARTS[row].centre, vec3(side, 1, 1)),
                                .mass_kg = PARTS[row].mass_kg,
                                .breaks_at_g = PARTS[row].breaks_at_g,
                                .swing_rad = PARTS[row].swing_rad};
            part->body = add_body(car, part->centre, PARTS[row].size_m, part->mass_kg, vec3(0));
            int parent =
                PARTS[row].piece == PT_CAR_LEFT_MIRROR ? PT_CAR_LEFT_DOOR + is_right : PT_CAR_BODY;
            if (PARTS[row].piece != PT_CAR_BODY) {
                part->joint = join(car, part->swing_rad > 0 ? PT_HINGE : PT_WELD, part->body,
                                   car->parts[parent].body, mul(PARTS[row].hinge, vec3(side, 1, 1)),
                                   scale(PARTS[row].axis, side));
            }
        }
    }
}

// A car's parts overlap, and would fight. So they lie on a layer of its own, which they do not
// meet.
static void add_balls(PtCar *car) {
    uint32_t layer = (uint32_t)PT_FIRST_FREE_LAYER << car->desc.number;
    for (int i = 0; i < 2 * PT_COUNT(BALLS); i++) {
        int is_right = i % 2;
        PtCarPiece piece = BALLS[i / 2].piece;
        vec4 own = BALLS[i / 2].ball;
        if (!is_right && (own.x == 0 || piece == PT_CAR_EXHAUST)) {
            continue;
        }
        piece += is_right && (piece == PT_CAR_LEFT_DOOR || piece == PT_CAR_LEFT_MIRROR);
        PtCarBall *ball = &car->balls[car->ball_count];
        *ball = (PtCarBall){NULL, piece, mul(xyz(own), vec3(is_right ? 1 : -1, 1, 1)), own.w};
        PtShapeDesc shape = {car->parts[piece].body,
                             layer,
                             ~layer,
                             .friction = 0.25f,
                             .spring = SKIN_SPRING,
                             .damper = SKIN_DAMPER,
                             .owner = car,
                             .tag = car->ball_count++};
        ball->shape = pt_shape_ball(car->desc.physics, &shape,
                                    sub(ball->centre, car->parts[piece].centre), ball->radius_m);
    }
}

// The body holds a hub by a strut, which slides and steers. The hub holds the tyre by one hinge.
static void add_wheel(PtCar *car, int number) {
    PtCarWheel *wheel = &car->wheels[number];
    vec3 centre =
        vec3(number % 2 ? PT_HALF_TRACK_M : -PT_HALF_TRACK_M, PT_WHEEL_RADIUS_M - PT_CAR_SAG_M,
             number < 2 ? -PT_HALF_WHEELBASE_M : PT_HALF_WHEELBASE_M);
    vec3 axis = vec3(-1, 0, 0);
    PtBody *hub = add_body(car, centre, vec3(1), HUB_KG, vec3(0));
    wheel->tyre = add_body(car, centre, vec3(0.7f), TYRE_KG,
                           scale(axis, car->desc.speed / PT_WHEEL_RADIUS_M));
    wheel->strut = join(car, PT_STRUT, hub, car->parts[PT_CAR_BODY].body, centre, vec3(0, 1, 0));
    wheel->axle = join(car, PT_HINGE, wheel->tyre, hub, centre, axis);
    pt_shape_ball(car->desc.physics,
                  &(PtShapeDesc){wheel->tyre, PT_LAYER_LOOSE, PT_LAYER_FIXED, .friction = 0.6f},
                  vec3(0), PT_WHEEL_RADIUS_M);
}

static void add_looks(PtCar *car) {
    PtPool *pool = car->internal->pool;
    const PtCarDesc *desc = &car->desc;
    const PtCarKind *kind = desc->kind;
    const char *name = pt_format(pool, "car-%d", desc->number + 1);
    PtBitmap *palette = pt_car_palette(pool, desc->paint);
    car->internal->crumple =
        pt_crumple_create(pool, kind->internal->mesh, kind->internal->pieces, 0.5f);
    car->internal->bones = pt_bones_create(pool, PT_CAR_PIECES);
    car->paint = pt_error(pool) ? NULL
                                : pt_deformable_create(pool, name, kind->internal->canvas,
                                                       desc->private_backend);
    if (!car->paint) {
        return;
    }
    pt_skin(car->paint, car->internal->crumple->mesh, car->internal->bones);
    car->paint->picture =
        pt_texture_create(pool, &(PtTextureDesc){"palette", palette->width, palette->height,
                                                 .filter = PT_NEAREST, .pixels = palette->rgba});
    car->paint->toughness.durability_m = 0.045f;
    car->paint->scratches = 0.9f;
    car->internal->crumple->limit_m = 0.5f;
    for (PtCarPane pane = 0; pane < PT_CAR_PANES && !pt_error(pool); pane++) {
        bool is_mirror = pane >= PT_CAR_LEFT_MIRROR_GLASS;
        car->panes[pane] = pt_glass_create(
            pool, &(PtGlassDesc){pt_format(pool, "%s-%d", name, (int)pane + 1),
                                 kind->internal->panes[pane], kind->cracks, is_mirror ? 600 : 180,
                                 car->internal->random.seed + pane});
        if (car->panes[pane]) {
            car->panes[pane]->reflectance = is_mirror ? 0.85f : 0.16f;
            car->panes[pane]->pose = desc->pose;
        }
    }
}

PtCar *pt_car_create(PtPool *pool, const PtCarDesc *desc) {
    if (!desc->kind || !desc->physics || desc->number < 0 || desc->number >= PT_MAX_CARS) {
        pt_fail(pool, "a car needs a kind, physics, and a number from 0 to %d", PT_MAX_CARS - 1);
        return NULL;
    }
    PtPool *own = pt_pool_create(pool);
    PtCarInternal *internal = own ? PT_NEW(own, PtCarInternal, 1) : NULL;
    if (!internal) {
        return pt_pool_give(own, NULL);
    }
    PtCar *car = PT_NEW(own, PtCar, 1);
    if (!car) {
        return pt_pool_give(own, NULL);
    }
    *internal = (PtCarInternal){.pool = own,
                                .random.seed = pt_hash(desc->seed) + 100 * (uint32_t)desc->number};
    *car = (PtCar){.speed = desc->speed,
                   .is_braking = desc->speed == 0,
                   .spring = 28000,
                   .damper = 1900,
                   .toughness = 1,
                   .softness = 1,
                   .glass_flex_m = 0.03f,
                   .desc = *desc,
                   .internal = internal};
    add_parts(car);
    for (int i = 0; i < PT_CAR_WHEELS; i++) {
        add_wheel(car, i);
    }
    add_balls(car);
    add_looks(car);
    return pt_pool_give(own, pt_error(own) ? NULL : car);
}

PtMat4 pt_car_piece_pose(const PtCar *car, PtCarPiece piece) {
    const PtCarPart *part = &car->parts[piece];
    return pt_compose(pt_body_pose(part->body), pt_translation(scale(part->centre, -1)));
}

void pt_car_drive(PtCar *car) {
    float wanted_rad = -STEERING_RAD * clamp(car->steering, -1, 1);
    car->internal->steering_rad +=
        clamp(wanted_rad - car->internal->steering_rad, -STEERING_STEP_RAD, STEERING_STEP_RAD);
    for (int i = 0; i < PT_CAR_WHEELS; i++) {
        PtCarWheel *wheel = &car->wheels[i];
        float turn_rad = i < 2 ? car->internal->steering_rad : 0;
        wheel->strut->slide =
            (PtFreedom){-PT_CAR_TRAVEL_M, PT_CAR_TRAVEL_M, .spring = clamp(car->spring, 0, 2e5f),
                        .damper = clamp(car->damper, 0, 4000)};
        wheel->strut->turn = (PtFreedom){.low = turn_rad, .high = turn_rad};
        wheel->axle->turn = (PtFreedom){
            -INFINITY, INFINITY, .speed = car->is_braking ? 0 : car->speed / PT_WHEEL_RADIUS_M,
            .strength = car->is_braking ? BRAKE_N_M : TORQUE_N_M};
    }

    // An open lid is held up by a spring, and an open door is left to swing.
    for (PtCarPiece piece = PT_CAR_BONNET; piece <= PT_CAR_RIGHT_DOOR; piece++) {
        PtCarPart *part = &car->parts[piece];
        if (part->joint && part->is_open) {
            part->joint->turn = (PtFreedom){0, part->swing_rad, .speed = 2.5f,
                                            .strength = piece <= PT_CAR_BOOT ? 110 : 8};
        }
    }
}
