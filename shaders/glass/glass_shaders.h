// The shaders that crack glass, and the one that draws it.
#ifndef PT_SHADERS_GLASS_GLASS_SHADERS_H
#define PT_SHADERS_GLASS_GLASS_SHADERS_H

#include "shaders/shared/scene.h"

#include <stdint.h>

typedef struct PtVoronoiUniforms {
    float cells_per_texel;
    uint32_t seed;
} PtVoronoiUniforms;

// Textures: the Voronoi noise.
typedef struct PtHighPassUniforms {
    float gain;
} PtHighPassUniforms;

// Textures: the brush. Adds to two targets: the cracks, and the round mask.
typedef struct PtCrackUniforms {
    PtVec2 centre;    // in texels
    PtVec2 per_texel; // in the brush's radii
    PtVec2 turn;      // a cosine and a sine
    float spread;     // the round mask's radius, in the brush's
} PtCrackUniforms;

// Textures: the pieces' bones, the cracks, the round mask, and the web.
typedef struct PtPaneUniforms {
    PtScene scene;
    PtVec2 web_scale;
    float reflectance; // head on: 1 makes a mirror
    float facets;      // multiplies the cracks' normals
    float rims;        // how strongly the edges of shards show
    float daylight;    // how bright broken glass is: 1 on a sunny day
} PtPaneUniforms;

extern const PtShader pt_voronoi_shader, pt_high_pass_shader, pt_crack_shader, pt_pane_shader;

#endif
