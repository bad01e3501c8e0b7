#include "../shared/scene.glsl"

layout(std140) uniform Uniforms {
    Scene scene;
    vec2 web_scale;
    float reflectance;
    float facets;
    float rims;
    float daylight;
};
