// The shaders that draw a field of snow, and the grass in it.
#ifndef PT_SHADERS_SNOW_SNOW_SHADERS_H
#define PT_SHADERS_SNOW_SNOW_SHADERS_H

#include "shaders/shared/scene.h"
#include "shaders/snow/land.h"

// The depth of the bare hills, on a grid.
typedef struct PtEarthUniforms {
    PtMat4 to_clip;
    PtHills hills;
    PtVec2 centre;
    float cell_m;
} PtEarthUniforms;

// One of the square rings of which the snow is made. Lengths in cells are in the finest ring's.
typedef struct PtRing {
    alignas(16) PtVec2 anchor; // the place from which all rings count
    PtVec2 centre;             // in cells from there
    PtVec2 focus;              // where the player is, in its own cells from its centre
    float cell_m;
    float spacing;               // 1, 2, 4...: cells from one of its vertices to the next
    float blend_from, blend_per; // where it starts to turn into the next ring, and how fast
} PtRing;

// Textures: the mask, the shadow map and the grain. The caster takes only the first.
typedef struct PtSnowUniforms {
    PtScene scene;
    PtHills hills;
    PtWindow window;
    PtRing ring;
    PtVec3 tint;
    float depth_m;
    PtVec2 grain_shift; // in repeats of the grain
    float grain_m;      // the width of one
    float haze_m;       // from the eye to where nothing more can be seen
} PtSnowUniforms;

#define PT_SNOW_FIELDS                                                                             \
    PT_SCENE_FIELDS, PT_LAND_FIELDS, ring.anchor, ring.centre, ring.focus, ring.cell_m,            \
        ring.spacing, ring.blend_from, ring.blend_per, tint, depth_m, grain_shift, grain_m, haze_m

// Textures: the mask and the shadow map. The caster takes only the first.
typedef struct PtGrassUniforms {
    PtScene scene;
    PtHills hills;
    PtWindow window;
    PtVec2 centre;
    float depth_m;
} PtGrassUniforms;

#define PT_GRASS_FIELDS PT_SCENE_FIELDS, PT_LAND_FIELDS, centre, depth_m

extern const PtShader pt_earth_shader, pt_snow_shader, pt_snow_caster_shader, pt_grass_shader,
    pt_grass_caster_shader;

#endif
