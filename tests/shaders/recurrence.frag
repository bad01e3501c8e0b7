#version 330 core

layout(std140) uniform Uniforms {
    vec2 gains;
    float added;
    float slip;
};

uniform sampler2D first;
uniform sampler2D second;

out vec4 color;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    float sum = gains.x * texelFetch(first, texel, 0).x + gains.y * texelFetch(second, texel, 0).x;
    color = vec4(sum + added + slip);
}
