// Daylight: what <pixeltwin/effects/scene.h> keeps private.
#ifndef PT_SHADERS_SHARED_SCENE_H
#define PT_SHADERS_SHARED_SCENE_H

#include <pixeltwin/effects/scene.h>

enum { PT_MAX_FOOTPRINTS = 4 }; // dark patches on the ground

// For the PT_LAYOUT of uniforms that have a member `scene`.
#define PT_SCENE_FIELDS                                                                            \
    scene.view_projection, scene.sun_projection, scene.eye, scene.pixel_rad, scene.to_sun,         \
        scene.shadow_texel_m, scene.sun_color, scene.zenith_color, scene.horizon_color,            \
        scene.bounce_color

#endif
