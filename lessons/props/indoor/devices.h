// Things with a lens or a screen. A lens is at the origin and looks down -z, so a device takes the
// same pose as its light or its camera, and none of it is in view.
#ifndef PT_INDOOR_DEVICES_H
#define PT_INDOOR_DEVICES_H

#include <pixeltwin/effects/mesh.h>

// A white disc of radius 1 just in front of a lens. Scale it to fit, tint it, and let it glow.
PtSurface *pt_lens_glow(PtPool *pool);

#define PT_PROJECTOR_LENS_RADIUS_M 0.055f
#define PT_PROJECTOR_LENGTH_M 0.6f
#define PT_PROJECTOR_DROP_M 0.14f // from its lens down to its foot...
#define PT_PROJECTOR_FOOT_M 0.36f // ...and back to the middle of that

// A film projector with two reels.
PtSurface *pt_projector_body(PtPool *pool);

// A tripod that stands on y = 0, with its head at (0, height_m, 0).
PtSurface *pt_tripod(PtPool *pool, float height_m);

// Stage lights that hang from a yoke: 0.24, 0.48 and 0.9 m long, from the lens backwards.
typedef enum PtFixtureKind {
    PT_FIXTURE_FLOOD,
    PT_FIXTURE_FRESNEL,
    PT_FIXTURE_PROFILE,
    PT_FIXTURE_KINDS,
} PtFixtureKind;

#define PT_FIXTURE_LENS_RADIUS_M 0.085f

PtSurface *pt_fixture(PtPool *pool, PtFixtureKind kind);

// It turns about a ball joint, this far above its lens and behind it.
#define PT_CAMERA_JOINT_UP_M 0.13f
#define PT_CAMERA_JOINT_BACK_M 0.25f

PtSurface *pt_security_camera(PtPool *pool);

// A rod that hangs from the origin, under a plate, for a camera's joint.
PtSurface *pt_ceiling_mount(PtPool *pool, float length_m);

// A monitor's screen is a rectangle in the plane z = 0, around the origin, and faces +z.
#define PT_MONITOR_WIDTH_M 1.6f
#define PT_MONITOR_HEIGHT_M 0.9f
#define PT_MONITOR_DEPTH_M 0.1f // of the housing, behind the screen

// All but the screen itself, for hanging on a wall.
PtSurface *pt_monitor_housing(PtPool *pool);

#endif
