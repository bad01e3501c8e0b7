#include "lessons/engine/animation/light_animation.h"

#include "common/maths/glsl.h"

static const float LIGHTS_PER_WAVE = 8;

PtLightPose pt_animate_light(PtStyle style, int index, float cycles) {
    float together = 2 * PT_PI * cycles;
    float delayed = together - 2 * PT_PI * (float)index / LIGHTS_PER_WAVE;
    switch (style) {
    case PT_STYLE_SWEEP:
        return (PtLightPose){.right = sinf(together), .level = 1};
    case PT_STYLE_WAVE:
        return (PtLightPose){.right = sinf(delayed), .level = 1};
    case PT_STYLE_CROSS:
        return (PtLightPose){.right = index % 2 ? -sinf(together) : sinf(together), .level = 1};
    case PT_STYLE_CIRCLE:
        return (PtLightPose){.right = sinf(delayed), .ahead = cosf(delayed), .level = 1};
    case PT_STYLE_CHASE:
        return (PtLightPose){.level = smoothstep(0, 1, cosf(delayed))};
    default:
        return (PtLightPose){.level = 1};
    }
}
