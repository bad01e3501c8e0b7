// Any number of different rocks, drawn from one subdivided cube in one draw for each fineness of
// it.
//
//     pt_rock_shapes_bake(rocks->shapes, frame);
//     pt_pass(frame, &(PtPass){.name = "scene", ...});
//     pt_rocks_draw(rocks, frame, &camera, list, count);
#ifndef PT_ROCKS_H
#define PT_ROCKS_H

#include "lessons/effects/ground/rock_shapes.h"
#include "lessons/engine/render/camera.h"

// The cube has 2, 4, 8... 64 cells along an edge.
enum { PT_ROCK_LEVELS = 6 };

typedef struct PtRock {
    PtVec3 centre;
    float radius_m; // of the sphere that it is made from
    PtVec3 axis;    // of unit length
    float angle_rad;
    int shape;  // a layer of the heightmaps
    float rust; // from 0, which is grey, to 1
} PtRock;

typedef struct PtRocks {
    // Change these at any time.
    float strength;    // multiplies the heights: 0 leaves spheres; 0.5 at first, and at most 1
    float cell_pixels; // each rock gets the coarsest cube whose cells are no wider; 9 at first
    PtVec3 to_sun;
    bool flat_normals, swims; // faults to learn from

    PtRockShapes *shapes;
    int capacity;
    PtMesh *cubes[PT_ROCK_LEVELS], *instances[PT_ROCK_LEVELS];
    struct PtRockInstance *sorted;
    PtTexture *grain;
} PtRocks;

PtRocks *pt_rocks_create(PtPool *pool, int capacity, int shape_count, uint32_t seed);

// Draws those that are in view into the present pass, and ignores any beyond the capacity. Call it
// once a frame: they are uploaded to one mesh for each level.
void pt_rocks_draw(PtRocks *rocks, PtFrame *frame, const PtCamera *camera, const PtRock *list,
                   int count);

// Stars and a planet, behind whatever the present pass holds.
void pt_rocks_draw_space(const PtRocks *rocks, PtFrame *frame, const PtCamera *camera);

#endif
