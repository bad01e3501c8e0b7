// Cameras, and the orbit that the user steers one by.
#ifndef PT_CAMERA_H
#define PT_CAMERA_H

#include "common/mesh/bvh.h"

// How far a user may take the camera.
#define PT_NEAREST_ORBIT_M 0.25f
#define PT_FARTHEST_ORBIT_M 40.0f
#define PT_FARTHEST_TARGET_M 1000.0f

typedef struct PtOrbit {
    PtVec3 target;
    float distance_m;
    float yaw_deg;   // 0 looks from +z, and 90 from +x
    float pitch_deg; // above the horizon, short of 90
} PtOrbit;

typedef struct PtCamera {
    PtMat4 view, projection;
    PtVec3 eye;
    float pixel_rad; // the angle that one pixel spans
} PtCamera;

// It sees 30 degrees up and down, or more if the picture is narrow.
PtCamera pt_orbit_camera(PtOrbit orbit, int width, int height);

// One that looks down the -z of `pose`, and sees `vertical_fov_deg` up and down.
PtCamera pt_posed_camera(PtMat4 pose, float vertical_fov_deg, int width, int height);

// The direction over the ground that is `walk.x` to the camera's right, and `walk.y` ahead of it.
PtVec3 pt_orbit_way(PtOrbit orbit, PtVec2 walk);

// Takes (x, y, 1, 0), with x and y from -1 to 1 across the picture, to a direction in the world.
PtMat4 pt_camera_screen_to_direction(const PtCamera *camera);
PtRay pt_camera_ray(const PtCamera *camera, PtVec2 screen);

// False if it lies wholly outside what `to_clip` sees.
bool pt_ball_is_seen(PtMat4 to_clip, PtVec3 centre, float radius_m);

#endif
