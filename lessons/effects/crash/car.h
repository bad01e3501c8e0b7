// A car that drives, crumples, loses parts and breaks its windows.
//
//     pt_car_drive(car);                    // for every car,
//     pt_physics_step(physics);             // once,
//     pt_car_take_damage(car, step_s);      // and for every car again
//
// To draw it: pt_cracks_bake() and pt_car_describe_stamps(), then cast and draw it on a stage, and
// last of all draw its glass.
#ifndef PT_CAR_H
#define PT_CAR_H

#include "lessons/effects/crash/crumple.h"
#include "lessons/effects/crash/glass.h"
#include "lessons/effects/dents/skin.h"
#include "lessons/props/car/car.h"

enum { PT_MAX_CARS = 24, PT_CAR_WHEELS = 4, PT_MAX_CAR_BALLS = 64 };

#define PT_CAR_TRAVEL_M 0.2f // of the suspension, each way from where its spring is slack
#define PT_CAR_SAG_M 0.09f   // of that, what the prop was modelled with

// What any number of cars share.
typedef struct PtCarKind {
    PtCanvas *canvas;
    PtMesh *mesh;
    uint8_t *pieces; // of its vertices
    PtSurface *panes[PT_CAR_PANES];
    PtModel *wheel;
    PtTexture *brush;
    PtCracks *cracks;
} PtCarKind;

typedef struct PtCarDesc {
    const PtCarKind *kind;
    PtPhysics *physics;
    PtBackend *private_backend;
    PtParticles *splinters; // may be NULL
    int number;             // its own, below PT_MAX_CARS: it picks a layer, and names its passes
    uint32_t seed;
    PtMat4 pose;
    float speed; // forwards, in m/s
    PtVec3 paint;
} PtCarDesc;

typedef struct PtCarPart {
    PtBody *body;
    PtJoint *joint; // NULL for the body, and once it has come off
    PtVec3 centre;  // of its mass, in the car's space
    float mass_kg;
    float breaks_at_g; // its joint's load, over its weight
    float swing_rad;   // how far it opens; 0 if it is fixed
    bool is_open;
} PtCarPart;

// The collider is a cluster of balls just under the skin, which dents move along with it.
typedef struct PtCarBall {
    PtShape *shape; // NULL once its part has come off
    PtCarPiece piece;
    PtVec3 centre; // in the car's space
    float radius_m;
} PtCarBall;

typedef struct PtCarWheel {
    PtBody *tyre;
    PtJoint *strut, *axle;
} PtCarWheel;

typedef struct PtCar {
    // Change these at any time.
    float speed;    // that the engine tries for, in m/s
    float steering; // from -1 to 1, to the right
    bool is_braking;
    float spring, damper; // of each wheel, in N/m and N s/m; the damper up to 4000
    float toughness;      // multiplies what it takes to open a part, or to break it off
    float softness;       // from 0 to 1: the share of an overlap that stays as a dent
    float glass_flex_m;   // how far a side window bends before it shatters

    PtPool *pool;
    PtCarDesc desc;
    PtRandom random;
    PtCarPart parts[PT_CAR_PIECES];
    PtCarBall balls[PT_MAX_CAR_BALLS];
    int ball_count;
    PtCarWheel wheels[PT_CAR_WHEELS];
    float steering_rad;

    PtCrumple *crumple;
    PtDeformable *paint;
    PtBones *bones;
    PtGlass *panes[PT_CAR_PANES];
    float cracked_at_m[PT_CAR_PANES]; // how far each was bent when it last cracked
    int dent_count;
} PtCar;

PtCarKind *pt_car_kind_create(PtPool *pool, uint32_t seed);
PtCar *pt_car_create(PtPool *pool, const PtCarDesc *desc);

// From the car's space, where the prop is modelled, to where that piece now is in the world.
PtMat4 pt_car_piece_pose(const PtCar *car, PtCarPiece piece);

void pt_car_drive(PtCar *car);

// ---- Damage (car_damage.c)

void pt_car_take_damage(PtCar *car, float step_s);

// A dent in the car's space, in one piece and in all that is still joined to it.
void pt_car_dent(PtCar *car, PtCarPiece piece, PtDent *dent);

// ---- Drawing (car_draw.c)

void pt_car_describe_stamps(PtCar *car, PtFrame *frame);
void pt_car_cast(const PtCar *car, PtFrame *frame, const PtStage *stage);
void pt_car_draw(const PtCar *car, PtFrame *frame, const PtStage *stage);

// Of several cars, the farthest pane first.
void pt_cars_draw_glass(PtCar *const *cars, int count, PtFrame *frame, const PtStage *stage);

#endif
