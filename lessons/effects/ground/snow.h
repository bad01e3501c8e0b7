// Snow on endless hills, pressed down by tracks.
//
//     pt_tracks_step(snow->tracks, centre, step_s);
//     pt_snow_capture(snow, frame, &makers);
//     pt_snow_begin_shadows(snow, frame, stage, &camera, &things);
//     pt_stage_begin_scene(stage, frame, color, depth);
//     pt_set_draw(&things, frame, stage);
//     pt_snow_draw(snow, frame, stage);
#ifndef PT_SNOW_H
#define PT_SNOW_H

#include "lessons/effects/ground/tracks.h"

enum { PT_SNOW_RINGS = 5 };

typedef struct PtSnowDesc {
    PtTracksDesc tracks;
    uint32_t seed;
    float hill_height_m; // up to 1.3
    float cell_m; // of the finest ring, which is about 7.7 m wide: 0.08 by default, from 0.015
} PtSnowDesc;

typedef struct PtSnow {
    // Change these at any time.
    float depth_m;    // 0.25 at first
    PtVec2 focus;     // where the mesh is finest, and the shadows are
    bool tints_rings; // to tell them apart

    PtTracks *tracks;
    PtHills hills; // the ground under the snow
    PtSnowDesc desc;
    struct PtRings *rings, *earth;
    PtTexture *grain;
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

// The snow and the sky, in the stage's scene.
void pt_snow_draw(const PtSnow *snow, PtFrame *frame, const PtStage *stage);

#endif
