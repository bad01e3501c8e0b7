layout(std140) uniform Uniforms {
    mat4 to_brush;
    vec3 way;
    float amount;
    vec2 fade;
    float bend;
    float bend_radius;
};
