// One frame of a cartoon: a beach ball bounces over rolling hills, under a sun with coloured rays.
#ifndef PT_SHADERS_SLIDE_CARTOON_H
#define PT_SHADERS_SLIDE_CARTOON_H

#include <pixeltwin/core/frame.h>

// The picture is 1 high, from the bottom left. A turn is an angle's cosine and sine.
typedef struct PtCartoonUniforms {
    PtVec2 sun, sun_turn;
    PtVec2 ball, ball_turn;
    PtVec2 ball_radii; // unequal while it is squashed or stretched
    float scroll;      // of the hills, which are as they began when it reaches 1
    float pixel;       // the size of one
} PtCartoonUniforms;

extern const PtShader pt_cartoon_shader;

#endif
