// Four ways to bend metal, breaking glass, and a car that has both.
#ifndef PIXELTWIN_EFFECTS_CRASH_H
#define PIXELTWIN_EFFECTS_CRASH_H

#include <pixeltwin/effects/dents.h>
#include <pixeltwin/effects/physics.h>

// ==== Morph targets
//
// A model with damaged shapes, which the vertex shader blends in by weights that hits raise.

enum { PT_TARGETS_IN_A_BOX = 4 };

// Whatever lands in the box adds its damage, times `influence`, to each of these targets.
typedef struct PtHitBox {
    PtBounds bounds;
    struct {
        int target;
        float influence;
    } links[PT_TARGETS_IN_A_BOX];
} PtHitBox;

typedef struct PtMorph {
    PtMat4 transform;
    float weights[PT_MAX_MORPH_TARGETS]; // from -1 to 1; the eight that are farthest from 0 show
    int heat_target;                     // what it moves is shown as a heat map; -1 for none
    float min_speed, full_speed;         // in m/s: for no damage, and for a damage of 1
    PtHitBox *boxes;                     // at first, one around what each target moves
    int box_count;

    // Only to read.
    const PtPuppet *puppet;
    PtModel *model;

    struct PtMorphInternal *internal;
} PtMorph;

// The puppet must outlive it.
PtMorph *pt_morph_create(PtPool *pool, const PtPuppet *puppet, float gloss);

// `point` is in the world. Returns whether any box took it.
bool pt_morph_hit(PtMorph *morph, PtVec3 point, float speed);

// The weight that is farthest from 0, without its sign.
float pt_morph_damage(const PtMorph *morph);

// The surface with every target at one weight, to make a damaged collider of.
PtSurface *pt_morph_wreck(PtPool *pool, const PtPuppet *puppet, float weight);

void pt_set_add_morph(PtSet *set, const PtMorph *morph);

// Without a draw list: for the stage's shadow pass, or its scene.
void pt_morph_draw(const PtMorph *morph, PtFrame *frame, const PtStage *stage, bool is_shadow);

// ==== A lattice of bones
//
// A grid of bones under a panel that faces up its own y. Each is a body on a slider, with a
// collider, and with so much friction that it stays wherever it is pushed.

typedef struct PtLatticeDesc {
    const PtSurface *surface; // in the space of the shape's body
    PtShapeDesc shape;        // for every bone's collider; its body is what they slide on
    float spacing_m;          // about
} PtLatticeDesc;

typedef struct PtLattice {
    float yield;   // the newtons that it takes to move a bone
    float damping; // how many more for each m/s
    float limit_m;
    bool tilts; // with their neighbours; if not, the normals miss the dents

    // Only to read.
    int columns, rows;
    PtBones *bones; // in the panel's space

    struct PtLatticeInternal *internal;
} PtLattice;

PtLattice *pt_lattice_create(PtPool *pool, PtPhysics *physics, const PtLatticeDesc *desc);

// The four bones around a point of the surface.
PtInfluence pt_lattice_influence(const PtLattice *lattice, PtVec3 point);

// Before each step of the physics, and before each frame.
void pt_lattice_brake(PtLattice *lattice, float step_s);
void pt_lattice_pose(PtLattice *lattice);

// Where a bone now is, in the panel's space.
PtVec3 pt_lattice_place(const PtLattice *lattice, int bone);

// ==== Dents as a warp of space
//
// One dent, as a way of moving all of space. Whatever it is applied to bends together: paint, trim,
// glass and colliders.

typedef struct PtDent {
    PtVec3 centre;
    PtVec3 way; // of unit length
    float depth_m, radius_m;
    float falloff; // from 2, for a bowl, to 6, for a spike
} PtDent;

// How sheet metal answers a blow. Impulses are in N s.
typedef struct PtMetal {
    float yield;     // what it springs back from
    float stiffness; // how much more it takes for each metre of depth
    float radius_m, falloff;
} PtMetal;

// Its depth is 0 if the impulse is below the yield.
PtDent pt_metal_dent(const PtMetal *metal, PtVec3 point, PtVec3 way, float impulse);

// The greatest depth at which space does not fold over.
float pt_dent_deepest(const PtDent *dent);

// Moves a point, and turns the normal there, which may be NULL.
void pt_dent_apply(const PtDent *dent, PtVec3 *position, PtVec3 *normal);

// ==== Vertices moved by the CPU
//
// A mesh whose vertices the CPU moves. They are sorted into small sections, so that a dent visits
// and uploads only those that it comes near.

#define PT_ALL_GROUPS 0xFFFFFFFFu

typedef struct PtSection {
    int first_vertex, vertex_count;
    int group;
    PtBounds bounds;
    bool is_touched; // by the last dent
} PtSection;

typedef struct PtCrumple {
    float limit_m; // the farthest that it gives along one way; change it at any time

    // Only to read.
    PtMesh *mesh; // to draw: the same triangles in the same order
    PtSection *sections;
    int section_count;
    int visited; // how many vertices the last dent looked at, and uploaded

    struct PtCrumpleInternal *internal;
} PtCrumple;

// The mesh's vertices begin with a position and a normal. `groups` has a number below 32 for each,
// or is NULL. A section is a cube of side `section_m`, or everything if that is 0.
PtCrumple *pt_crumple_create(PtPool *pool, const PtMesh *mesh, const uint8_t *groups,
                             float section_m);

// Dents those groups that have a bit in `groups`. First it makes the dent shallower, if it would go
// past the limit or fold the mesh over.
void pt_crumple_dent(PtCrumple *crumple, PtDent *dent, uint32_t groups);

// The present shape, with positions and normals. pt_free() frees it.
PtSurface *pt_crumple_surface(PtPool *pool, const PtCrumple *crumple);

// ==== Hits in a texture
//
// A model that keeps a list of its hits in a small float target, two texels to each. The vertex
// shader goes through the whole list in every frame. When it is full, a new hit takes the oldest
// one's place, and that dent vanishes.

typedef struct PtImpacts {
    // The radius and the limit change the dents that are there already.
    PtMat4 transform; // it only turns and moves
    float radius_m;
    float limit_m; // no vertex moves as far as this
    bool shows_heat;

    // Only to read.
    const PtModel *model;
    PtTexture *target;
    int capacity, count; // in hits

    struct PtImpactsInternal *internal;
} PtImpacts;

// The target has any size with at least two texels. Many may share one model. Its pass is
// "record-NAME".
PtImpacts *pt_impacts_create(PtPool *pool, const char *name, const PtModel *model, int width,
                             int height);

// Both are in the world. `push` is how far the force of the hit moves the middle of its dent.
void pt_impacts_add(PtImpacts *impacts, PtVec3 point, PtVec3 push);

// Adds a pass for the hits since the last call, if there are any.
void pt_impacts_record(PtImpacts *impacts, PtFrame *frame);

void pt_set_add_impacts(PtSet *set, const PtImpacts *impacts);

// Without a draw list: for the stage's shadow pass, or its scene.
void pt_impacts_draw(const PtImpacts *impacts, PtFrame *frame, const PtStage *stage,
                     bool is_shadow);

// ==== Crack textures
//
// What any number of panes share: a brush, and a web of fine cracks that the back end bakes.

#define PT_WEB_SIZE_M 1.6f

typedef struct PtCracks {
    // After a change the web is baked again.
    float cell_m;  // the width of one of its cells; 0.045 at first
    float sharpen; // the gain of the high-pass; 1 at first

    // Only to read.
    PtTexture *noise, *web; // to look at: the Voronoi noise, and its high-pass

    struct PtCracksInternal *internal;
} PtCracks;

// The web has `size` texels to a side.
PtCracks *pt_cracks_create(PtPool *pool, int size, uint32_t seed);

// Adds the passes "voronoi" and "high-pass", when they are due.
void pt_cracks_bake(PtCracks *cracks, PtFrame *frame);

// ==== Glass
//
// A pane of laminated glass, which cracks, bends, and in the end falls into shards.
//
//     pt_glass_crack(glass, point, radius_m);       // when it is hit
//
//     pt_cracks_bake(cracks, frame);                // in each frame
//     pt_glass_describe_stamps(glass, frame);
//     pt_set_add_glass(set, glass);

enum { PT_MAX_SHARDS = 1000, PT_MAX_SHARD_NEIGHBOURS = 24 };

typedef struct PtGlassDesc {
    const char *name;         // its pass is "cracks-NAME"
    const PtSurface *surface; // its UVs cover the unit square once, and run counter-clockwise
    const PtCracks *cracks;
    float texels_per_m; // of its two targets, which are not made until the first crack
    uint32_t seed;
} PtGlassDesc;

typedef struct PtShard {
    int first_triangle, triangle_count; // no two of these share a vertex
    int neighbours[PT_MAX_SHARD_NEIGHBOURS], neighbour_count;
    bool touches_frame, is_in_corner;

    PtBody *body; // NULL while it holds
    PtMat4 to_body;
    float age_s; // since it came loose
} PtShard;

typedef struct PtGlass {
    PtMat4 pose;       // it only turns and moves
    float reflectance; // head on: 0.1 at first, and 1 for a mirror
    float spread;      // how far the web shows around a hit, in radii of the crack; 0.6 at first
    float facets;      // multiplies the cracks' normals; 1 at first

    // Only to read.
    PtVec2 size_m;
    int hit_count;
    PtTexture *crack_target, *reveal_target;

    PtShard *shards; // NULL while it is whole
    int shard_count;

    struct PtGlassInternal *internal;
} PtGlass;

PtGlass *pt_glass_create(PtPool *pool, const PtGlassDesc *desc);

// The UV of the glass that is nearest to a point of the world, and about how far away that is.
PtVec2 pt_glass_locate(const PtGlass *glass, PtVec3 point, float *distance_m);

// Queues a star of cracks, turned at random.
void pt_glass_crack(PtGlass *glass, PtVec3 point, float radius_m);

// Bends whatever has not come loose, by a dent in the pane's own space. Returns how far the whole
// pane now is from its first shape, or 0 once it has shattered.
float pt_glass_bend(PtGlass *glass, const PtDent *dent);

// Whatever has not come loose, in the pane's own space. pt_free() frees it.
PtSurface *pt_glass_surface(PtPool *pool, const PtGlass *glass);

void pt_glass_describe_stamps(PtGlass *glass, PtFrame *frame);
void pt_set_add_glass(PtSet *set, const PtGlass *glass);

// Without a draw list: on a stage, after all that is opaque.
void pt_glass_draw(PtGlass *glass, PtFrame *frame, const PtStage *stage);

// ---- Shattering

// Cuts it, as it now is, into shards that are smallest near `point`. They all hold, so nothing
// shows.
bool pt_glass_shatter(PtGlass *glass, PtVec3 point, int shard_count);

typedef struct PtKnock {
    PtVec3 point, velocity; // of the blow, in the world, as the pane sees it
    PtVec3 carried;         // the pane's own velocity
    float reach_m;          // at which the blow has faded to nothing
    float hold;             // the m/s that a shard can stand
    PtPhysics *physics;
    PtParticles *splinters; // may be NULL
} PtKnock;

// Frees the shards that are struck hard enough, but for those in the corners, and any that are then
// cut off from the frame. Returns how many.
int pt_glass_knock(PtGlass *glass, const PtKnock *knock);

// Particles that suit a knock.
PtParticles *pt_glass_splinters(PtPool *pool, float step_s, uint32_t seed);

// Lets the shards' edges show, little by little.
void pt_glass_age(PtGlass *glass, float step_s);

// ==== The car's pieces
//
// A two-door saloon, 4.2 m long, in pieces. It stands on y = 0 with its springs at rest, and faces
// -z.

#define PT_WHEEL_RADIUS_M 0.31f
#define PT_HALF_TRACK_M 0.72f
#define PT_HALF_WHEELBASE_M 1.25f

// Each on the left comes just before its twin on the right.
typedef enum PtCarPiece {
    PT_CAR_BODY,
    PT_CAR_BONNET,
    PT_CAR_BOOT,
    PT_CAR_LEFT_DOOR,
    PT_CAR_RIGHT_DOOR,
    PT_CAR_FRONT_BUMPER,
    PT_CAR_REAR_BUMPER,
    PT_CAR_LEFT_MIRROR,
    PT_CAR_RIGHT_MIRROR,
    PT_CAR_EXHAUST,
    PT_CAR_PIECES,
} PtCarPiece;

typedef enum PtCarPane {
    PT_CAR_WINDSCREEN,
    PT_CAR_REAR_WINDOW,
    PT_CAR_LEFT_DOOR_WINDOW,
    PT_CAR_RIGHT_DOOR_WINDOW,
    PT_CAR_LEFT_BACK_WINDOW,
    PT_CAR_RIGHT_BACK_WINDOW,
    PT_CAR_LEFT_MIRROR_GLASS,
    PT_CAR_RIGHT_MIRROR_GLASS,
    PT_CAR_PANES,
} PtCarPane;

// ==== Cars
//
// A car that drives, crumples, loses parts and breaks its windows.
//
//     pt_car_drive(car);                    // for every car,
//     pt_physics_step(physics);             // once,
//     pt_car_take_damage(car, step_s);      // and for every car again
//
// To draw it: pt_cracks_bake() and pt_car_describe_stamps(), and then pt_set_add_car().

enum { PT_MAX_CARS = 24, PT_CAR_WHEELS = 4, PT_MAX_CAR_BALLS = 64 };

#define PT_CAR_TRAVEL_M 0.2f // of the suspension, each way from where its spring is slack
#define PT_CAR_SAG_M 0.09f   // of that, what the prop was modelled with

// What any number of cars share.
typedef struct PtCarKind {
    PtCracks *cracks;

    struct PtCarKindInternal *internal;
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
    float speed;    // that the engine tries for, in m/s
    float steering; // from -1 to 1, to the right
    bool is_braking;
    float spring, damper; // of each wheel, in N/m and N s/m; the damper up to 4000
    float toughness;      // multiplies what it takes to open a part, or to break it off
    float softness;       // from 0 to 1: the share of an overlap that stays as a dent
    float glass_flex_m;   // how far a side window bends before it shatters

    // Only to read.
    PtCarDesc desc; // what it was made from
    PtCarPart parts[PT_CAR_PIECES];
    PtCarBall balls[PT_MAX_CAR_BALLS];
    int ball_count;
    PtCarWheel wheels[PT_CAR_WHEELS];

    PtDeformable *paint;
    PtGlass *panes[PT_CAR_PANES];
    int dent_count;

    struct PtCarInternal *internal;
} PtCar;

PtCarKind *pt_car_kind_create(PtPool *pool, uint32_t seed);
PtCar *pt_car_create(PtPool *pool, const PtCarDesc *desc);

// From the car's space, where the prop is modelled, to where that piece now is in the world.
PtMat4 pt_car_piece_pose(const PtCar *car, PtCarPiece piece);

void pt_car_drive(PtCar *car);

// ---- Damage

void pt_car_take_damage(PtCar *car, float step_s);

// A dent in the car's space, in one piece and in all that is still joined to it.
void pt_car_dent(PtCar *car, PtCarPiece piece, PtDent *dent);

// ---- Drawing

void pt_car_describe_stamps(PtCar *car, PtFrame *frame);

// With its wheels and its glass.
void pt_set_add_car(PtSet *set, const PtCar *car);

// Without a draw list: for the stage's shadow pass, and its scene. The glass comes last of all.
void pt_car_cast(const PtCar *car, PtFrame *frame, const PtStage *stage);
void pt_car_draw(const PtCar *car, PtFrame *frame, const PtStage *stage);

// Of several cars, the farthest pane first.
void pt_cars_draw_glass(PtCar *const *cars, int count, PtFrame *frame, const PtStage *stage);

#endif
