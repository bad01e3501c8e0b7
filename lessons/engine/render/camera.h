// Cameras: what <pixeltwin/effects/scene.h> keeps private.
#ifndef PT_RENDER_CAMERA_H
#define PT_RENDER_CAMERA_H

#include <pixeltwin/effects/scene.h>

// False if it lies wholly outside what `to_clip` sees.
bool pt_ball_is_seen(PtMat4 to_clip, PtVec3 centre, float radius_m);

#endif
