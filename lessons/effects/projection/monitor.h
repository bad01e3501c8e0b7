// A screen in the world that shows one, two or three pictures: whole, side by side, or one large
// beside two small. Each is cropped to fill its place.
#ifndef PT_MONITOR_H
#define PT_MONITOR_H

#include "common/frame/frame.h"
#include "lessons/engine/render/camera.h"

enum { PT_MONITOR_INPUTS = 3, PT_MONITOR_LINES = 54 };

// Change all but the last at any time.
typedef struct PtMonitor {
    PtMat4 pose;   // of the screen's middle. It faces its +z, and may be scaled alike on all axes
    PtVec2 size_m; // before that; 1.6 by 0.9 at first

    PtTexture *pictures[PT_MONITOR_INPUTS]; // RGBA8 and gamma-encoded. NULL shows snow
    int picture_count;

    float brightness; // multiplies the light; 1 at first
    int pixelation;   // texels along the side of a block; 1 at first
    float scan_lines; // how dark it is between them, from 0 to 1
    float noise;      // from the darkest speck to the brightest, where 1 is black to white
    uint32_t seed;    // of the noise: change it with every frame

    PtTexture *no_signal;
} PtMonitor;

PtMonitor *pt_monitor_create(PtPool *pool);

// Adds a draw for each picture. They are in levels already, so this belongs after tone mapping, in
// a pass with the scene's depth such as pt_view_develop()'s.
void pt_monitor_draw(const PtMonitor *monitor, PtFrame *frame, const PtCamera *camera);

#endif
