#include "lessons/effects/crash/car.h"
#include "lessons/effects/crash/glass.h"
#include "tests/lessons/support/bending.h"

typedef struct {
    PtPhysics *physics;
    PtCarKind *kind;
    PtCar *cars[2];
    int count;
} Yard;

static Yard create_yard(PtPool *pool) {
    Yard yard = {pt_physics_create(pool, PT_STEP_S, 1), .kind = pt_car_kind_create(pool, 1)};
    REQUIRE(yard.physics && yard.kind);
    return yard;
}

static PtCar *add_car(PtPool *pool, Yard *yard, vec3 place, float speed) {
    PtMat4 pose = pt_translation(add(place, vec3(0, PT_CAR_SAG_M, 0)));
    PtCar *car = pt_car_create(pool, &(PtCarDesc){yard->kind, yard->physics, test_cpu(pool),
                                                  .number = yard->count, .pose = pose,
                                                  .speed = speed, .paint = vec3(0.5f)});
    REQUIRE(car);
    return yard->cars[yard->count++] = car;
}

static void run(Yard *yard, int steps) {
    for (int step = 0; step < steps; step++) {
        for (int i = 0; i < yard->count; i++) {
            pt_car_drive(yard->cars[i]);
        }
        pt_physics_step(yard->physics);
        for (int i = 0; i < yard->count; i++) {
            pt_car_take_damage(yard->cars[i], PT_STEP_S);
        }
    }
}

static vec3 place_of(const PtCar *car) {
    return xyz(pt_car_piece_pose(car, PT_CAR_BODY).w);
}

static bool is_as_new(const PtCar *car) {
    bool is_new = car->dent_count == 0 && !pt_mask_texture(car->paint->dents);
    for (int i = 1; i < PT_CAR_PIECES; i++) {
        is_new &= car->parts[i].joint && !car->parts[i].is_open;
    }
    for (int i = 0; i < PT_CAR_PANES; i++) {
        is_new &= car->panes[i]->hit_count == 0;
    }
    return is_new;
}

// Four springs share the weight of all but the wheels.
TEST(car, bounces_and_settles_where_its_springs_predict) {
    const float springs[] = {18000, 28000, 70000};
    Yard yard = create_yard(pool);
    for (int i = 0; i < PT_COUNT(springs); i++) {
        yard.physics = pt_physics_create(pool, PT_STEP_S, 1);
        yard.count = 0;
        PtCar *car = add_car(pool, &yard, vec3(0, 0.3f, 0), 0);
        car->spring = springs[i];
        car->damper = 1200;
        float mass_kg = 0;
        for (int k = 0; k < PT_CAR_PIECES; k++) {
            mass_kg += car->parts[k].mass_kg;
        }
        float predicted_m = PT_CAR_SAG_M - mass_kg * PT_GRAVITY_M_PER_S2 / (4 * springs[i]);
        int crossings = 0;
        for (int step = 0; step < 360; step++) {
            crossings += (place_of(car).y - predicted_m) * (crossings % 2 ? 1.0f : -1.0f) > 0.01f;
            run(&yard, 1);
        }
        CHECK(crossings >= 2);
        CHECK_NEAR(place_of(car).y, predicted_m, 0.002);
    }
}

TEST(car, has_wheels_that_travel_20_cm_and_turn_on_one_axis) {
    Yard yard = create_yard(pool);
    PtCar *car = add_car(pool, &yard, vec3(0), 0);
    car->spring = 3000;
    car->damper = 4000;
    run(&yard, 120);
    CHECK_NEAR(pt_joint_slid(car->wheels[3].strut), 0.2, 0.002);
    car->spring = 0;
    car->damper = 300;
    for (int step = 0; step < 100; step++) {
        pt_body_push(car->parts[PT_CAR_BODY].body, vec3(0, 14000, 0));
        run(&yard, 1);
    }
    CHECK_NEAR(pt_joint_slid(car->wheels[3].strut), -0.2, 0.002);

    PtCar *driven = add_car(pool, &yard, vec3(20, 0, 0), 6);
    driven->steering = 0.5f;
    run(&yard, 100);
    vec3 axle = xyz(pt_body_pose(driven->wheels[3].tyre).x);
    CHECK_AT(axle, xyz(pt_car_piece_pose(driven, PT_CAR_BODY).x), 0.03);
    CHECK(place_of(driven).x > 22 && place_of(driven).z < -5 && is_as_new(driven));
}

// The body is held by an equal force, so that the joint bears all of it.
static void pull_off(Yard *yard, PtCar *car, PtCarPiece piece, float share) {
    const PtCarPart *part = &car->parts[piece];
    vec3 force = vec3(
        0, 0, share * part->breaks_at_g * car->toughness * part->mass_kg * PT_GRAVITY_M_PER_S2);
    for (int step = 1; step <= 30 && part->joint; step++) {
        pt_body_push(part->body, scale(force, min((float)step / 20, 1)));
        pt_body_push(car->parts[PT_CAR_BODY].body, scale(force, -min((float)step / 20, 1)));
        run(yard, 1);
    }
}

TEST(car, keeps_a_part_below_its_threshold_and_loses_it_above) {
    const PtCarPiece pieces[] = {PT_CAR_LEFT_DOOR, PT_CAR_RIGHT_MIRROR, PT_CAR_REAR_BUMPER,
                                 PT_CAR_EXHAUST, PT_CAR_BOOT};
    Yard yard = create_yard(pool);
    for (int i = 0; i < PT_COUNT(pieces); i++) {
        yard.physics = pt_physics_create(pool, PT_STEP_S, 1);
        yard.count = 0;
        PtCar *car = add_car(pool, &yard, vec3(0), 0);
        car->toughness = i == 1 || i == 3 ? 1 : 0.25f;
        run(&yard, 40);
        pull_off(&yard, car, pieces[i], 0.9f);
        CHECK_THAT(car->parts[pieces[i]].joint, "piece %d came off", (int)pieces[i]);
        run(&yard, 40);
        pull_off(&yard, car, pieces[i], 1.1f);
        CHECK_THAT(!car->parts[pieces[i]].joint, "piece %d held", (int)pieces[i]);

        // Now it is a loose thing, which the ground stops.
        run(&yard, 90);
        float height_m = pt_body_pose(car->parts[pieces[i]].body).w.y;
        CHECK(height_m > 0 && height_m < 1.2f);
    }
}

TEST(car, swings_its_doors_and_lids_only_to_their_stops) {
    Yard yard = create_yard(pool);
    PtCar *car = add_car(pool, &yard, vec3(0), 0);
    for (PtCarPiece piece = PT_CAR_BONNET; piece <= PT_CAR_RIGHT_DOOR; piece++) {
        car->parts[piece].is_open = true;
    }
    run(&yard, 180);
    for (PtCarPiece piece = PT_CAR_BONNET; piece <= PT_CAR_RIGHT_DOOR; piece++) {
        const PtCarPart *part = &car->parts[piece];
        CHECK_NEAR(pt_joint_turned(part->joint), part->swing_rad, 0.02);
        vec3 moved = sub(xyz(pt_body_pose(part->body).w), part->centre);
        CHECK(piece <= PT_CAR_BOOT ? moved.y > 0.15f : moved.x * part->centre.x > 0.3f);
    }
    PtMat4 door = pt_car_piece_pose(car, PT_CAR_LEFT_DOOR);
    CHECK_AT(car->panes[PT_CAR_LEFT_DOOR_WINDOW]->pose.x, door.x, 0);
}

TEST(car, takes_no_damage_while_parked_for_a_minute) {
    Yard yard = create_yard(pool);
    PtCar *car = add_car(pool, &yard, vec3(0), 0);
    run(&yard, 3600);
    CHECK(is_as_new(car));
    CHECK_AT(place_of(car), vec3(0), 0.02);
}

TEST(car, crumples_with_its_collider_and_leaves_another_as_new) {
    Yard yard = create_yard(pool);
    pt_shape_box(yard.physics, &(PtShapeDesc){NULL, PT_LAYER_FIXED, PT_ALL_LAYERS, .friction = 1},
                 pt_translation(vec3(0, 1, -5)), vec3(4, 2, 2));
    PtCar *crashed = add_car(pool, &yard, vec3(0), 14);
    PtCar *parked = add_car(pool, &yard, vec3(6, 0, 0), 0);
    run(&yard, 30);
    CHECK(crashed->dent_count > 0 && pt_mask_texture(crashed->paint->dents) && is_as_new(parked));
    CHECK_NEAR(pt_surface_bounds(pt_crumple_surface(pool, parked->internal->crumple)).low.z, -2.15,
               0.02);

    // The tip of the nose, in the mesh and in the collider, was at z = -2.05.
    const PtCarBall *nose = crashed->balls;
    while (parked->balls[nose - crashed->balls].centre.x != 0) {
        nose++;
    }
    const PtSurface *bent = pt_crumple_surface(pool, crashed->internal->crumple);
    vec3 tip = vec3(NAN);
    for (int i = 0; i < bent->vertex_count; i++) {
        bool is_tip = distance(yard.kind->internal->canvas->fine->vertices[i].position,
                               vec3(0, 0.52f, -2.05f)) < 0.03f;
        tip = is_tip && yard.kind->internal->pieces[i] == PT_CAR_BODY ? bent->vertices[i].position
                                                                      : tip;
    }
    CHECK(tip.z > -1.85f);

    // A ball keeps its size while the metal around it is squeezed, so it lags a little.
    CHECK_NEAR((nose->centre.z - nose->radius_m + 2.05) / (tip.z + 2.05), 0.875, 0.125);
}

// Each corner of a window is also a vertex of its frame.
static float gap_to_frame(PtPool *pool, const PtCar *car, const PtGlass *glass) {
    const PtSurface *bent = pt_crumple_surface(pool, car->internal->crumple);
    float widest_m = 0;
    for (const PtGlassVertex *corner = glass->internal->vertices;
         corner < glass->internal->vertices + pt_mesh_desc(glass->internal->mesh)->vertex_count;
         corner++) {
        float nearest_m =
            fabsf(corner->uv.x - 0.5f) > 0.4999f && fabsf(corner->uv.y - 0.5f) > 0.4999f ? 9 : 0;
        for (int i = 0; nearest_m > 0 && i < bent->vertex_count; i++) {
            nearest_m = min(nearest_m, distance(bent->vertices[i].position, corner->position));
        }
        widest_m = max(widest_m, nearest_m);
    }
    return widest_m;
}

TEST(car, has_windows_that_follow_their_frames_and_then_shatter) {
    Yard yard = create_yard(pool);
    PtCar *car = add_car(pool, &yard, vec3(0), 0);
    const PtGlass *window = car->panes[PT_CAR_LEFT_DOOR_WINDOW];
    const float depths_m[] = {0.022f, 0.1f, 0.1f};
    for (int i = 0; i < PT_COUNT(depths_m); i++) {
        pt_car_dent(car, PT_CAR_LEFT_DOOR,
                    &(PtDent){{-0.8f, 0.9f, -0.4f}, {1, 0, 0}, depths_m[i], 0.8f, 2.5f});
        CHECK_NEAR(gap_to_frame(pool, car, window), 0, 1e-5);
        CHECK(window->hit_count > 0 && (window->shards != NULL) == (i > 0));
    }
    CHECK(car->panes[PT_CAR_LEFT_MIRROR_GLASS]->hit_count > 0 &&
          !car->panes[PT_CAR_LEFT_MIRROR_GLASS]->shards);
    CHECK(car->panes[PT_CAR_RIGHT_DOOR_WINDOW]->hit_count == 0);
}

static PtImage *last_picture(PtPool *pool, PtRun *run, PtBackend *cpu) {
    return test_render(pool, cpu, pt_run_describe(run), run->screen);
}

// The two take their steps in turn, so anything that ODE keeps for the whole program would show.
TEST(car, crashes_the_same_way_for_the_same_seed) {
    PtRun *runs[] = {test_play(pool, "car-crash", "", 0), test_play(pool, "car-crash", "seed=2", 0),
                     test_play(pool, "car-crash", "", 0)};
    for (int frame = 1; frame <= 110; frame++) {
        for (int i = 0; i < PT_COUNT(runs); i++) {
            test_play_on(runs[i], frame);
        }
    }
    const PtImage *first = last_picture(pool, runs[0], test_cpu(pool));
    CHECK(test_count_differences(first, last_picture(pool, runs[1], test_cpu(pool))) > 0);
    CHECK_EQUAL(test_count_differences(first, last_picture(pool, runs[2], test_cpu(pool))), 0);
}
