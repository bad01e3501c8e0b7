// Particles as streaks that add light. The mesh is the default square, and its instances have
// `position`, `velocity`, `color`, `size_m` and `life_s`.
#ifndef PT_SHADERS_PARTICLES_PARTICLE_SHADERS_H
#define PT_SHADERS_PARTICLES_PARTICLE_SHADERS_H

#include "shaders/theatre/spot.h"

typedef struct PtStreakView {
    alignas(16) PtMat4 to_clip;
    PtVec2 half_screen; // in pixels
    float pixels_per_m; // where w is 1
    float stretch_s;
    float fade_s;
} PtStreakView;

#define PT_STREAK_VIEW_FIELDS                                                                      \
    view.to_clip, view.half_screen, view.pixels_per_m, view.stretch_s, view.fade_s

// A spark gives off its own colour.
typedef struct PtSparkUniforms {
    PtStreakView view;
} PtSparkUniforms;

// A drop passes on the light of a spot. Textures: the gate and the shadow maps.
typedef struct PtDropUniforms {
    PtStreakView view;
    PtSpot spot;
    PtVec3 ambient;
    float lit_s; // the light is looked up along this much of its way
} PtDropUniforms;

extern const PtShader pt_spark_shader, pt_drop_shader;

#endif
