// Rigid bodies, and particles.
#ifndef PIXELTWIN_EFFECTS_PHYSICS_H
#define PIXELTWIN_EFFECTS_PHYSICS_H

#include <pixeltwin/effects/scene.h>

// ==== Rigid bodies
//
// Rigid bodies, joints and contacts, from ODE at a fixed step, above ground at y = 0.
//
// ODE ends the program when it meets a mass of zero, a NaN or a vast speed, so these functions keep
// all three from it. pt_free() frees a shape, a joint, or a body with its shapes and joints.

#define PT_GRAVITY_M_PER_S2 9.81f
#define PT_FASTEST_M_PER_S 60.0f

typedef struct PtPhysics PtPhysics;
typedef struct PtBody PtBody;
typedef struct PtShape PtShape;

// Two shapes collide if each one's layer is among those that the other meets. Bits above these are
// free for whatever must not collide with itself, such as the parts of one car.
enum { PT_LAYER_FIXED = 1, PT_LAYER_LOOSE = 2, PT_LAYER_DEBRIS = 4, PT_FIRST_FREE_LAYER = 8 };
#define PT_ALL_LAYERS 0xFFFFFFFFu

// One shape was struck by another, during the last step.
typedef struct PtImpact {
    PtShape *shape, *other;
    PtVec3 position;
    PtVec3 normal;   // the way that `shape` is pushed
    PtVec3 velocity; // of the other, as `shape` sees it
    float speed;     // along the normal, in m/s
    float impulse;   // that it takes to stop that, in N s
    float depth_m;   // by which they overlapped, at most
} PtImpact;

// The same seed and the same calls give the same motion, whatever other worlds there are.
PtPhysics *pt_physics_create(PtPool *pool, float step_s, uint32_t seed);
void pt_physics_step(PtPhysics *physics);

// One for each pair of shapes, if the first has an owner. They last until the next step.
const PtImpact *pt_physics_impacts(const PtPhysics *physics, int *count);

// The nearest shape on one of `layers` along a ray. Fills in `shape`, `position` and `normal`.
bool pt_physics_trace(const PtPhysics *physics, PtRay ray, float reach_m, uint32_t layers,
                      PtImpact *found);

// ---- Bodies. A pose turns and moves, and its origin is the centre of mass.

typedef struct PtBodyDesc {
    PtMat4 pose;
    float mass_kg;   // 0 makes one that nothing can move, which keeps the velocity it is given
    PtVec3 size_m;   // of a solid box that is as hard to turn
    float spin_drag; // the share of its spin that it loses in a second, roughly
    bool is_weightless;
    bool can_sleep; // once it has come to rest

    // If not NULL, the body leaves the world when this pool ends, with its shapes and joints.
    PtPool *owner;
} PtBodyDesc;

PtBody *pt_body_create(PtPhysics *physics, const PtBodyDesc *desc);
PtMat4 pt_body_pose(const PtBody *body);
PtVec3 pt_body_velocity(const PtBody *body, PtVec3 point);
void pt_body_place(PtBody *body, PtMat4 pose);
void pt_body_set_velocity(PtBody *body, PtVec3 m_per_s, PtVec3 rad_per_s);

// A force in newtons at its centre, for all of the next step.
void pt_body_push(PtBody *body, PtVec3 force);

// ---- Shapes

typedef struct PtShapeDesc {
    PtBody *body; // NULL for one that is fixed in the world
    uint32_t layer, meets;
    float friction, bounce; // a contact takes the geometric mean of the one, and the greater other

    // If not 0, a contact yields: its force in N is `spring` for each metre of overlap, and
    // `damper` for each m/s.
    float spring, damper;

    void *owner; // for whoever reads the impacts
    int tag;
} PtShapeDesc;

// Places are in the body's space.
PtShape *pt_shape_ball(PtPhysics *physics, const PtShapeDesc *desc, PtVec3 centre, float radius_m);
PtShape *pt_shape_box(PtPhysics *physics, const PtShapeDesc *desc, PtMat4 pose, PtVec3 size_m);

// A copy of the triangles, with both their sides. Only balls and rays meet it. To change it, make a
// new one: ODE loses track of a mesh that leaves its first bounds.
PtShape *pt_shape_mesh(PtPhysics *physics, const PtShapeDesc *desc, const PtSurface *surface);

// All but `body` may be changed at any time.
PtShapeDesc *pt_shape_desc(PtShape *shape);

// For a ball or a box.
void pt_shape_move(PtShape *shape, PtVec3 centre);

// ---- Joints

typedef enum PtJointKind {
    PT_WELD,
    PT_HINGE,  // turns about its axis
    PT_SLIDER, // slides along it
    PT_STRUT,  // does both
} PtJointKind;

// One way in which a joint can move, in metres and newtons, or radians and newton metres. It is
// measured from where the joint was made, and all of it may be changed at any time.
typedef struct PtFreedom {
    float low, high; // its stops; they may be infinite

    // A motor tries for this speed, with up to this force. At a speed of 0 it is friction.
    float speed, strength;

    // The force back for each unit of position and of speed; not on a strut's turn.
    float spring, damper;
} PtFreedom;

typedef struct PtJoint {
    PtFreedom slide, turn;
    float load; // the force that it bore over the last step, on average, in newtons
} PtJoint;

// Joins `child` to `parent` as they stand, with both freedoms locked. The anchor and the axis are
// in the world.
PtJoint *pt_joint_create(PtPhysics *physics, PtJointKind kind, PtBody *child, PtBody *parent,
                         PtVec3 anchor, PtVec3 axis);
float pt_joint_slid(const PtJoint *joint);
float pt_joint_turned(const PtJoint *joint);

// ==== Obstacles
//
// Simple solids for moving points to run into.

// A point that is stopped rests this far outside, so that rounding does not put it inside.
#define PT_OBSTACLE_SKIN_M 1e-4f

typedef enum PtObstacleShape {
    PT_OBSTACLE_FLOOR, // everything lower than `centre`
    PT_OBSTACLE_BALL,
    PT_OBSTACLE_BOX, // with its edges along the world's axes
} PtObstacleShape;

// All zeros is a floor at y = 0.
typedef struct PtObstacle {
    PtObstacleShape shape;
    PtVec3 centre;
    float radius_m;   // of a ball
    PtVec3 half_size; // of a box
} PtObstacle;

// ==== Particles
//
// Particles that fall, bounce and fade, drawn as streaks along their velocity in one draw.
//
//     pt_particles_step(particles);                          // each step of the game
//     pt_particles_emit(particles, &emitter);                // then for any number of emitters
//
//     pt_theatre_draw_light(theatre, frame, view);           // each frame, and in that pass:
//     pt_particles_draw_glowing(particles, frame, &view->camera);

// The store is uploaded as it is: these are the attributes of an instance.
typedef struct PtParticle {
    PtVec3 position, velocity;
    PtVec3 color; // linear: the light that it gives off, or the share that it passes on
    float size_m; // across it, where it is at least half as bright as in its middle
    float life_s; // that it has left
} PtParticle;

typedef struct PtEmitter {
    PtVec3 position;
    PtVec3 half_line; // they start anywhere within this of `position`; zero for a point
    PtVec3 velocity;  // in m/s
    float spread_deg; // how far from that direction they may leave; 180 is any way
    float variety;    // from 0 to 1: the share by which speed, size and life may be more or less
    float rate_per_s;
    float lifetime_s, size_m;
    PtVec3 color;

    float owed; // the fraction of a particle left over from the last step; start it at zero
} PtEmitter;

typedef struct PtParticles {
    PtVec3 gravity; // 9.81 m/s^2 downwards at first

    const PtObstacle *obstacles; // not copied
    int obstacle_count;
    float bounce;           // the share of its speed into a surface that a particle gets back
    float friction;         // the speed along a surface that it loses, for each m/s of impact
    float scatter;          // from 0 to 1: how far a rebound strays, as from a rough surface
    float life_after_hit_s; // the most that it has left after a hit; no limit at first

    float stretch_s; // a streak is as long as the way that its particle goes in this time
    float fade_s;    // it dims over this much of the end of its life

    // Only to read.
    PtParticle *live; // in no particular order
    int count, capacity;

    struct PtParticlesInternal *internal;
} PtParticles;

// It never holds more than `capacity`, and allocates nothing more.
PtParticles *pt_particles_create(PtPool *pool, int capacity, float step_s, uint32_t seed);

// Moves them all on by one step. A particle collides as a point, and never ends inside an obstacle.
void pt_particles_step(PtParticles *particles);

// Adds those that the emitter gave off during the step just taken, as far as there is room.
void pt_particles_emit(PtParticles *particles, PtEmitter *emitter);

// Adds one, for a burst of your own. False if there is no room.
bool pt_particles_add(PtParticles *particles, const PtParticle *particle);

// ---- Drawing. Each adds light to the present pass, behind whatever its depth target holds.

void pt_particles_draw_glowing(PtParticles *particles, PtFrame *frame, const PtCamera *camera);

typedef struct PtParticleLighting {
    const PtTheatre *theatre;
    int spot;           // its gate and its shadows have been drawn
    PtVec3 ambient;     // what reaches them besides. For a second spot, draw again without this
    bool once_per_drop; // a streak takes the light at its middle all along, which blurs a picture
} PtParticleLighting;

void pt_particles_draw_lit(PtParticles *particles, PtFrame *frame, const PtCamera *camera,
                           const PtParticleLighting *lighting);

#endif
