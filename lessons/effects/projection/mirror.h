// A flat mirror. What it reflects is drawn first, in a pass of its own, and its glass then shows
// that picture in the scene.
//
//     PtStage view;
//     bool is_seen = pt_mirror_begin(&mirror, frame, stage, &camera, &pass, &view);
//     if (is_seen) {
//         pt_set_draw(&set, frame, &view);
//         pt_stage_draw_backdrop(&view, frame);
//     }
//     pt_stage_begin_scene(stage, frame, color, depth);
//     if (is_seen) {
//         pt_mirror_draw_glass(&mirror, frame, stage, pass.color[0].texture);
//     }
#ifndef PT_MIRROR_H
#define PT_MIRROR_H

#include "lessons/engine/render/forward_renderer.h"

typedef struct PtMirror {
    PtMat4 pose; // of the middle of the glass, which faces its +z; it must not scale
    PtVec2 size_m;
    PtVec3 reflectance; // the share of each colour's light that comes back

    // Two mistakes to learn from.
    bool is_unclipped, keeps_winding;
} PtMirror;

// Takes each point to its image, as far behind the glass as it is in front.
PtMat4 pt_mirror_reflection(const PtMirror *mirror);

// The image of a camera that is in front of the glass. Its near plane is the glass.
PtCamera pt_mirror_camera(const PtMirror *mirror, const PtCamera *camera);

// The pixels that the glass may cover. Its width is 0 if the camera cannot see the glass's face.
PtRect pt_mirror_box(const PtMirror *mirror, const PtCamera *camera, int width, int height);

// Begins `pass`, whose targets have the size of the camera's picture, and gives the stage as the
// mirror sees it, cut down to the mirror's box. If there is no box it does nothing, and says false.
bool pt_mirror_begin(const PtMirror *mirror, PtFrame *frame, const PtStage *stage,
                     const PtCamera *camera, const PtPass *pass, PtStage *view);

// Into the camera's own pass. `reflection` is RGBA8.
void pt_mirror_draw_glass(const PtMirror *mirror, PtFrame *frame, const PtStage *stage,
                          PtTexture *reflection);

#endif
