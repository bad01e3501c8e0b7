// Snow, tracks, grass and rocks, and someone to walk among them.
#ifndef PIXELTWIN_EFFECTS_GROUND_H
#define PIXELTWIN_EFFECTS_GROUND_H

#include <pixeltwin/effects/scene.h>

// ==== Land
//
// A place on the land is an x and a z, in metres. Both of these are laid out for a std140 block.

enum { PT_WAVES = 4 };

typedef struct PtHills {
    alignas(16) PtVec4 waves[PT_WAVES]; // cycles per metre along x and z, phase, amplitude
} PtHills;

// The square of ground that the mask of tracks covers.
typedef struct PtWindow {
    alignas(16) PtVec2 corner; // its least x and z
    float width_m;
    float uv_per_m; // 1 / width_m. Drivers round a division in their own ways, and a fine mask
                    // shows it
    float smear;    // 1 lets its outermost texels run on for ever
} PtWindow;

// ==== Hills
//
// An endless, rolling ground, and how to be a long way from home on it.
//
// A float 5 km from zero moves in steps of half a millimetre. So places in the world are doubles,
// and all that is simulated and drawn is measured in floats from an `origin` near the player.

typedef struct PtPlace {
    double x, z;
} PtPlace;

// Hills that rise and fall by up to `height_m`, measured from `origin`. The same seed gives the
// same land from any origin. At 1.3 m their steepest slope is 30 degrees.
PtHills pt_hills(uint32_t seed, float height_m, PtPlace origin);

// A PtGroundHeight, whose context is a PtHills.
float pt_hill_height(const void *hills, float x, float z);

// The point of the ground at an x and a z, and its normal there.
PtVec3 pt_hill_point(const PtHills *hills, PtVec2 place);
PtVec3 pt_hill_normal(const PtHills *hills, PtVec2 place);

// ==== Stored tracks
//
// Keeps tracks that have left the window, in a fixed number of tiles on one render target. Nothing
// is read back. When it is full, the tile that was trodden longest ago makes room.

enum { PT_TILES_ACROSS_WINDOW = 8, PT_MAX_STORED_TILES = 4096 };

typedef struct PtTrackStore PtTrackStore;

PtTexture *pt_track_store_texture(const PtTrackStore *store);

// ==== Tracks
//
// A mask of where things have pressed into the ground, from 0 (untouched) to 1 (right down). It
// covers a square window, which may follow a player for ever. Any ground will do. In each frame:
//
//     pt_tracks_step(tracks, centre, step_s);
//     PtMat4 to_clip = pt_tracks_begin_ground(tracks, frame);   // then draw it, two-sided
//     pt_tracks_capture(tracks, frame, &makers);                // then read pt_tracks_mask()
//
// The last two may be repeated without a step, and give the same mask.

typedef struct PtTracksDesc {
    int size;         // texels along a side: 256 by default, and at least 8
    double width_m;   // 20.48 by default
    int stored_tiles; // if not 0, tracks that leave the window are kept
} PtTracksDesc;

typedef struct PtTracks {
    float capture_m;     // how far above the ground a thing begins to count; 0.25 at first
    float low_m, high_m; // the heights that the camera sees; -3 and 3 at first
    float refill_per_s;  // what the mask loses in a second
    PtPlace origin;      // of the ground's and the makers' positions
    bool from_above, forgets, smears, unsnapped; // faults to learn from

    // Only to read.
    PtTrackStore *store;

    struct PtTracksInternal *internal;
} PtTracks;

PtTracks *pt_tracks_create(PtPool *pool, const PtTracksDesc *desc);

// Begins a frame, with the window around `centre`, a place in the world.
void pt_tracks_step(PtTracks *tracks, PtPlace centre, float step_s);

// Begins the pass "ground-depth", and returns its camera.
PtMat4 pt_tracks_begin_ground(const PtTracks *tracks, PtFrame *frame);

// The passes "maker-depth" and "tracks", and "store" if there is something to keep.
void pt_tracks_capture(PtTracks *tracks, PtFrame *frame, const PtSet *makers);

// R32F, with u along x and v along z; and where it lies, measured from the origin.
PtTexture *pt_tracks_mask(const PtTracks *tracks);
PtWindow pt_tracks_window(const PtTracks *tracks);

// ==== Snow
//
// Snow on endless hills, pressed down by tracks.
//
//     pt_tracks_step(snow->tracks, centre, step_s);
//     pt_snow_capture(snow, frame, &makers);
//     pt_snow_begin_shadows(snow, frame, stage, &camera, &things);
//     pt_stage_begin_scene(stage, frame, color, depth);
//     pt_set_draw(&things, frame, stage);
//     pt_snow_draw(snow, frame, stage);

typedef struct PtSnowDesc {
    PtTracksDesc tracks;
    uint32_t seed;
    float hill_height_m; // up to 1.3
    float cell_m; // of the finest ring, which is about 7.7 m wide: 0.08 by default, from 0.015
} PtSnowDesc;

typedef struct PtSnow {
    float depth_m;    // 0.25 at first
    PtVec2 focus;     // where the mesh is finest, and the shadows are
    bool tints_rings; // to tell them apart

    // Only to read.
    PtTracks *tracks;
    PtHills hills; // the ground under the snow

    struct PtSnowInternal *internal;
} PtSnow;

PtSnow *pt_snow_create(PtPool *pool, const PtSnowDesc *desc);

// From now on, positions are measured from this place in the world.
void pt_snow_set_origin(PtSnow *snow, PtPlace origin);

// The passes that bring its tracks up to date.
void pt_snow_capture(PtSnow *snow, PtFrame *frame, const PtSet *makers);

// Gives the stage a low winter sun, begins the pass "shadow", and draws the snow and `things`
// there.
void pt_snow_begin_shadows(const PtSnow *snow, PtFrame *frame, PtStage *stage,
                           const PtCamera *camera, const PtSet *things);

// For the deferred renderer, where the two functions around this one do not serve. Only the snow
// within about 7 m of the focus casts shadows.
void pt_set_add_snow(PtSet *set, const PtSnow *snow);

// The snow and the sky, in the stage's scene.
void pt_snow_draw(const PtSnow *snow, PtFrame *frame, const PtStage *stage);

// ==== Grass
//
// A round patch of dry grass that stands in snow, and lies flat wherever that is trodden.

typedef struct PtGrass {
    PtPlace centre;  // in the world; change it at any time
    int blade_count; // likewise, up to the number that it was made with

    struct PtGrassInternal *internal;
} PtGrass;

PtGrass *pt_grass_create(PtPool *pool, float radius_m, int blade_count, uint32_t seed);

// It is one instanced draw.
void pt_set_add_grass(PtSet *set, const PtGrass *grass, const PtSnow *snow);

// Without a draw list: for the snow's shadow pass, and its scene.
void pt_grass_cast(const PtGrass *grass, PtFrame *frame, const PtSnow *snow, const PtStage *stage);
void pt_grass_draw(const PtGrass *grass, PtFrame *frame, const PtSnow *snow, const PtStage *stage);

// ==== A walk cycle
//
// How someone walks: where their feet, knees and hips are from one moment to the next. A foot on
// the ground stays exactly where it is, while the other arcs to its next place.

#define PT_LEG_BONE_M 0.37f // the thigh and the shin alike
#define PT_ANKLE_HEIGHT_M 0.10f
#define PT_HALF_STANCE_M 0.10f
#define PT_TOP_SPEED_M_PER_S 1.8f

enum { PT_LEFT, PT_RIGHT };

// The ground's height at (x, z). Slopes up to about 30 degrees can be walked on.
typedef float PtGroundHeight(const void *context, float x, float z);

typedef struct PtGaitDesc {
    PtVec3 position;        // its y is taken from the ground
    float heading_rad;      // around the y axis: 0 faces -z, and a quarter turn faces -x
    float lift_m;           // how high a foot is raised: 0.09 by default, and 0.4 at most
    PtGroundHeight *ground; // NULL for level ground at y = 0
    const void *context;
} PtGaitDesc;

typedef struct PtFoot {
    PtMat4 pose; // of the point on the sole that is under the ankle, with the toes towards -z
    bool is_planted;

    PtVec3 place; // on the ground under it
    float heading_rad;
} PtFoot;

typedef struct PtGait {
    PtVec3 position; // on the ground, under the hips
    float heading_rad, speed_m_per_s;
    PtFoot feet[2]; // PT_LEFT and PT_RIGHT
    float lift_m;   // may be changed at any time

    // pt_gait_step() keeps these.
    int last_raised;
    float swing; // how far that foot has come, from 0 to 1
    PtGroundHeight *ground;
    const void *context;
} PtGait;

typedef struct PtLeg {
    PtVec3 hip, knee, ankle;
} PtLeg;

// At rest, with the feet side by side.
PtGait pt_gait_standing(const PtGaitDesc *desc);

// Turns towards the wanted velocity, whose y is ignored, and speeds up or slows down to match it.
// Given zero, it stops, draws its feet together, and then nothing changes any more.
void pt_gait_step(PtGait *gait, PtVec3 wanted_m_per_s, float step_s);

// Adds `offset` to every position, for a world that moves its origin. From then on the ground is
// asked about the new positions.
void pt_gait_shift(PtGait *gait, PtVec3 offset);

// The point between the hips, facing -z. It sinks as far as it must for both feet to be in reach.
PtMat4 pt_gait_pelvis(const PtGait *gait);

PtLeg pt_gait_leg(const PtGait *gait, int side);

// ==== Walkers
//
// A person who walks about, scripted or steered.
//
//     pt_gait_step(&walker->gait, scale(pt_orbit_way(orbit, walk), PT_STROLL_M_PER_S), step_s);
//     pt_walker_add(walker, &set);

#define PT_STROLL_M_PER_S 1.15f

typedef struct PtWalker {
    PtGait gait; // where they are, and their feet

    struct PtWalkerInternal *internal;
} PtWalker;

PtWalker *pt_walker_create(PtPool *pool, const PtGaitDesc *desc);

// Adds every piece as it is now posed, or only the two boots, which are all that leaves tracks.
void pt_walker_add(const PtWalker *walker, PtSet *set);
void pt_walker_add_boots(const PtWalker *walker, PtSet *set);

// A script: the velocity that leads to the level circle around `centre`, and then round it,
// anticlockwise from above if the speed is positive.
PtVec3 pt_walker_circling(const PtWalker *walker, PtVec3 centre, float radius_m,
                          float speed_m_per_s);

// ==== Rock shapes
//
// The shapes of rocks: a texture array with a heightmap in each layer, baked by the back end.

typedef struct PtRockRecipe {
    uint32_t seed;
    int octaves;     // 1 to 6
    float frequency; // of the first, in bumps along a radius; up to 16
    float roughness; // how high each is, against the one before
    int craters;     // up to 24
    bool by_face;    // a fault to learn from: each face of the cube gets noise of its own
} PtRockRecipe;

typedef enum PtRockDirections {
    PT_DIRECTIONS_BY_FORMULA,
    PT_DIRECTIONS_BAKED,
    PT_DIRECTIONS_UNSIGNED, // a fault to learn from: baked with no room for a minus sign
} PtRockDirections;

typedef struct PtRockShapes {
    // Change these at any time. What depends on them is then baked again.
    PtRockRecipe recipe;
    PtRockDirections directions;

    // Only to read.
    int count;
    PtTexture *height_maps, *direction_map;

    struct PtRockShapesInternal *internal;
} PtRockShapes;

// Adds the passes "bake-0", "bake-1"... and "directions", when they are due.
void pt_rock_shapes_bake(PtRockShapes *shapes, PtFrame *frame);

// ==== Rocks
//
// Any number of different rocks, drawn from one subdivided cube in one draw for each fineness of
// it.
//
//     pt_rock_shapes_bake(rocks->shapes, frame);
//     pt_pass(frame, &(PtPass){.name = "scene", ...});
//     pt_rocks_draw(rocks, frame, &camera, list, count);

typedef struct PtRock {
    PtVec3 centre;
    float radius_m; // of the sphere that it is made from
    PtVec3 axis;    // of unit length
    float angle_rad;
    int shape;  // a layer of the heightmaps
    float rust; // from 0, which is grey, to 1
} PtRock;

typedef struct PtRocks {
    float strength;    // multiplies the heights: 0 leaves spheres; 0.5 at first, and at most 1
    float cell_pixels; // each rock gets the coarsest cube whose cells are no wider; 9 at first
    PtVec3 to_sun;
    bool flat_normals, swims; // faults to learn from

    // Only to read.
    PtRockShapes *shapes;
    int capacity;

    struct PtRocksInternal *internal;
} PtRocks;

PtRocks *pt_rocks_create(PtPool *pool, int capacity, int shape_count, uint32_t seed);

// Draws those that are in view into the present pass, and ignores any beyond the capacity. Call it
// once a frame: they are uploaded to one mesh for each level.
void pt_rocks_draw(PtRocks *rocks, PtFrame *frame, const PtCamera *camera, const PtRock *list,
                   int count);

// Stars and a planet, behind whatever the present pass holds.
void pt_rocks_draw_space(const PtRocks *rocks, PtFrame *frame, const PtCamera *camera);

#endif
