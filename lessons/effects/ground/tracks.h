// A mask of where things have pressed into the ground, from 0 (untouched) to 1 (right down). It
// covers a square window, which may follow a player for ever. Any ground will do. In each frame:
//
//     pt_tracks_step(tracks, centre, step_s);
//     PtMat4 to_clip = pt_tracks_begin_ground(tracks, frame);   // then draw it, two-sided
//     pt_tracks_capture(tracks, frame, &makers);                // then read pt_tracks_mask()
//
// The last two may be repeated without a step, and give the same mask.
#ifndef PT_TRACKS_H
#define PT_TRACKS_H

#include "lessons/effects/ground/hills.h"
#include "lessons/effects/ground/track_store.h"
#include "lessons/engine/render/draw_list.h"

typedef struct PtTracksDesc {
    int size;         // texels along a side: 256 by default, and at least 8
    double width_m;   // 20.48 by default
    int stored_tiles; // if not 0, tracks that leave the window are kept: see track_store.h
} PtTracksDesc;

typedef struct PtTracks {
    // Change these at any time.
    float capture_m;     // how far above the ground a thing begins to count; 0.25 at first
    float low_m, high_m; // the heights that the camera sees; -3 and 3 at first
    float refill_per_s;  // what the mask loses in a second
    PtPlace origin;      // of the ground's and the makers' positions
    bool from_above, forgets, smears, unsnapped; // faults to learn from

    int size;
    double texel_m;
    PtPlace centre, last_centre; // in texels
    float refill;                // in this frame
    int newest;
    PtTexture *ground_depth, *maker_depth, *masks[2];
    PtTrackStore *store;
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

#endif
