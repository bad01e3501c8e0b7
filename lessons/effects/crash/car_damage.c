// What a blow does to a car: to its shape, its paint, its glass and its joints.
#include "common/maths/random.h"
#include "common/mesh/triangle.h"
#include "lessons/effects/crash/car.h"
#include "lessons/effects/crash/crumple.h"
#include "lessons/effects/crash/glass.h"
#include "lessons/effects/dents/mask.h"
#include "lessons/effects/dents/paintable_mesh.h"
#include "lessons/props/car/car.h"
#include <pixeltwin/effects/crash.h>

enum { STAMPS_IN_A_STEP = 2, BUCKLES = 2, SHARDS_IN_A_SQUARE_M = 130 };

static const float YIELD_M_PER_S = 1.5f, SPRINGS_BACK_M = 0.012f, DENT_RADIUS_M = 0.8f;
static const float CRACKS_EVERY_M = 0.012f;

// A latch gives at this share of the load that breaks its hinge, or when one dent moves it this
// far.
static const float LATCH_SHARE = 0.14f, LATCH_M = 0.02f;

// A mirror's joint is to its door.
static PtCarPiece root_of(const PtCar *car, PtCarPiece piece) {
    bool is_mirror = piece == PT_CAR_LEFT_MIRROR || piece == PT_CAR_RIGHT_MIRROR;
    piece = is_mirror && car->parts[piece].joint ? PT_CAR_LEFT_DOOR + (piece - PT_CAR_LEFT_MIRROR)
                                                 : piece;
    return car->parts[piece].joint ? PT_CAR_BODY : piece;
}

// A bit for each piece that still hangs together with this one.
static uint32_t joined_to(const PtCar *car, PtCarPiece piece) {
    uint32_t pieces = 0;
    for (PtCarPiece other = 0; other < PT_CAR_PIECES; other++) {
        pieces |= (uint32_t)(root_of(car, other) == root_of(car, piece)) << other;
    }
    return pieces;
}

// The nearest point of a pane, in the world.
static vec3 nearest_on(const PtGlass *glass, vec3 point) {
    vec3 nearest = glass->internal->vertices[0].position;
    for (int i = 1; i < pt_mesh_desc(glass->internal->mesh)->vertex_count; i++) {
        vec3 other = glass->internal->vertices[i].position;
        nearest = distance(other, point) < distance(nearest, point) ? other : nearest;
    }
    return pt_transform_point(glass->pose, nearest);
}

// Glass follows the same dent as its frame, so it can never poke through. It cracks as it goes.
static void bend_pane(PtCar *car, PtCarPane pane, const PtDent *dent) {
    PtGlass *glass = car->panes[pane];
    float bent_m = pt_glass_bend(glass, dent);
    if (bent_m < car->internal->cracked_at_m[pane] + CRACKS_EVERY_M) {
        return;
    }
    car->internal->cracked_at_m[pane] = 1.5f * bent_m;
    vec3 point = nearest_on(
        glass, add(dent->centre, scale(pt_random_direction(&car->internal->random), 0.25f)));
    pt_glass_crack(glass, point, min(0.25f + 6 * bent_m, glass->size_m.x));

    // The windscreen is laminated, and a mirror is glued to its back.
    float flex_m = car->glass_flex_m * (pane == PT_CAR_WINDSCREEN ? 3.0f : 1.0f);
    car->internal->cracked_at_m[pane] =
        bent_m > flex_m ? car->internal->cracked_at_m[pane]
                        : min(car->internal->cracked_at_m[pane], flex_m - CRACKS_EVERY_M);
    if (bent_m > flex_m && pane < PT_CAR_LEFT_MIRROR_GLASS &&
        pt_glass_shatter(glass, point,
                         (int)(SHARDS_IN_A_SQUARE_M * glass->size_m.x * glass->size_m.y))) {
        PtKnock knock = {point,
                         pt_transform_direction(glass->pose, scale(dent->way, -5)),
                         pt_body_velocity(car->parts[pt_car_pane_holder(pane)].body, point),
                         .reach_m = 1.1f,
                         .hold = 1,
                         .physics = car->desc.physics,
                         .splinters = car->desc.splinters};
        pt_glass_knock(glass, &knock);
    }
}

void pt_car_dent(PtCar *car, PtCarPiece piece, PtDent *dent) {
    uint32_t pieces = joined_to(car, piece);
    pt_crumple_dent(car->internal->crumple, dent, pieces);
    if (dent->depth_m == 0) {
        return;
    }
    car->dent_count++;
    for (PtCarBall *ball = car->balls; ball < car->balls + car->ball_count; ball++) {
        if (ball->shape && pieces >> ball->piece & 1) {
            PtCarPart *part = &car->parts[ball->piece];
            vec3 before = ball->centre;
            pt_dent_apply(dent, &ball->centre, NULL);
            part->is_open |=
                part->swing_rad > 0 && distance(before, ball->centre) > LATCH_M * car->toughness;
            pt_shape_move(ball->shape, sub(ball->centre, part->centre));
        }
    }
    for (PtCarPane pane = 0; pane < PT_CAR_PANES; pane++) {
        if (pieces >> pt_car_pane_holder(pane) & 1) {
            bend_pane(car, pane, dent);
        }
    }
}

// The last dent has marked the sections around it, so only those are searched.
static void scratch(PtCar *car, vec3 near, float amount) {
    const PtCanvas *canvas = car->desc.kind->internal->canvas;
    int index = pt_crumple_nearest(car->internal->crumple, near);
    if (index < 0) {
        return;
    }
    const PtSurfaceVertex *vertex = &canvas->fine->vertices[index];
    PtStamp stamp = {.point = {vertex->position, canvas->internal->pushes[index], vertex->uv,
                               vertex->mask_uv, canvas->internal->gradients[index], vertex->normal},
                     .brush = car->desc.kind->internal->brush,
                     .goes_through = true,
                     .blend = PT_BLEND_ADD,
                     .inside = vec4(amount)};
    stamp.radius = pt_random(&car->internal->random, 0.2f, 0.36f);
    stamp.turn_rad = pt_random(&car->internal->random, 0, 2 * PT_PI);
    pt_mask_stamp(car->paint->dents, &stamp);
}

// Metal that is pushed in has to go somewhere, so it buckles sideways near by.
static void buckle(PtCar *car, PtCarPiece piece, const PtDent *dent) {
    for (int i = 0; i < BUCKLES; i++) {
        vec3 aside = pt_unit_or(cross(dent->way, pt_random_direction(&car->internal->random)),
                                vec3(0, 1, 0));
        PtDent fold = {add(dent->centre, scale(add(aside, scale(dent->way, 0.5f)), 0.27f)), aside,
                       0.45f * dent->depth_m, 0.28f, 2};
        pt_car_dent(car, piece, &fold);
    }
}

// The skin gives as far as something has pushed into it. Two cars share that between them.
static float take_blow(PtCar *car, const PtImpact *impact, const PtCarBall *ball,
                       vec3 centre_before, bool scratches) {
    vec3 way =
        pt_transform_direction(pt_inverse(pt_car_piece_pose(car, ball->piece)), impact->normal);
    float share = car->softness * (pt_shape_desc(impact->other)->damper > 0 ? 0.5f : 1);
    float depth_m =
        share * (impact->depth_m - SPRINGS_BACK_M) - dot(sub(ball->centre, centre_before), way);
    if (impact->speed < YIELD_M_PER_S || depth_m < 0.002f) {
        return 0;
    }
    PtDent dent = {sub(ball->centre, scale(way, ball->radius_m / 2)), way, depth_m,
                   min(0.25f + 8 * impact->depth_m, DENT_RADIUS_M), 2.5f};
    pt_car_dent(car, ball->piece, &dent);
    if (scratches && depth_m > SPRINGS_BACK_M) {
        vec3 stray = scale(pt_random_direction(&car->internal->random), 0.45f * dent.radius_m);
        scratch(car, add(sub(ball->centre, scale(way, ball->radius_m)), stray),
                min(0.25f + 8 * depth_m, 0.8f));
    }
    if (dent.depth_m > 0.02f) {
        buckle(car, ball->piece, &dent);
    }
    return depth_m;
}

// A part that is off is a plain box on the layer of loose things, and now meets its own car too.
static void break_off(PtCar *car, PtCarPiece piece) {
    PtCarPart *part = &car->parts[piece];
    pt_free(part->joint);
    part->joint = NULL;
    for (PtCarBall *ball = car->balls; ball < car->balls + car->ball_count; ball++) {
        if (ball->shape && root_of(car, ball->piece) == piece) {
            pt_shape_desc(ball->shape)->layer = pt_shape_desc(ball->shape)->meets = 0;
            ball->shape = NULL;
        }
    }
    PtBounds bounds = {vec3(INFINITY), vec3(-INFINITY)};
    for (int i = 0; i < car->internal->crumple->section_count; i++) {
        const PtSection *section = &car->internal->crumple->sections[i];
        if (section->group == (int)piece) {
            bounds = (PtBounds){min(bounds.low, section->bounds.low),
                                max(bounds.high, section->bounds.high)};
        }
    }
    pt_shape_box(car->desc.physics,
                 &(PtShapeDesc){part->body, PT_LAYER_LOOSE, PT_ALL_LAYERS, .friction = 0.4f},
                 pt_translation(sub(mix(bounds.low, bounds.high, 0.5f), part->centre)),
                 scale(sub(bounds.high, bounds.low), 0.85f));
    if (piece == PT_CAR_LEFT_MIRROR || piece == PT_CAR_RIGHT_MIRROR) {
        PtGlass *glass = car->panes[PT_CAR_LEFT_MIRROR_GLASS + (piece - PT_CAR_LEFT_MIRROR)];
        pt_glass_crack(glass, xyz(pt_body_pose(part->body).w), 0.16f);
    }
}

// A joint's load is measured in the part's own weights, so that a heavy door and a light mirror can
// be compared.
static void check_joint(PtCar *car, PtCarPiece piece) {
    PtCarPart *part = &car->parts[piece];
    float load_g = part->joint->load / (part->mass_kg * PT_GRAVITY_M_PER_S2);
    float limit_g = part->breaks_at_g * car->toughness;
    part->is_open |= part->swing_rad > 0 && load_g > LATCH_SHARE * limit_g;
    if (load_g > limit_g) {
        break_off(car, piece);
    }
}

void pt_car_take_damage(PtCar *car, float step_s) {
    for (PtCarPane pane = 0; pane < PT_CAR_PANES; pane++) {
        car->panes[pane]->pose = pt_car_piece_pose(car, pt_car_pane_holder(pane));
        pt_glass_age(car->panes[pane], step_s);
    }
    vec3 before[PT_MAX_CAR_BALLS];
    for (int i = 0; i < car->ball_count; i++) {
        before[i] = car->balls[i].centre;
    }
    int count;
    int blows = 0;
    const PtImpact *impacts = pt_physics_impacts(car->desc.physics, &count);
    for (const PtImpact *impact = impacts; impact < impacts + count; impact++) {
        const PtShapeDesc *shape = pt_shape_desc(impact->shape);
        if (shape->owner == car) {
            blows += take_blow(car, impact, &car->balls[shape->tag], before[shape->tag],
                               blows < STAMPS_IN_A_STEP) > 0;
        }
    }
    for (PtCarPiece piece = 0; piece < PT_CAR_PIECES; piece++) {
        if (car->parts[piece].joint) {
            check_joint(car, piece);
        }
    }
}
