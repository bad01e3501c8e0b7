const int LAMBERT = 0, BLINN_PHONG = 1, GGX = 2;

layout(std140) uniform Uniforms {
    mat4 view_projection;
    vec4 light_positions[2];
    vec4 light_colors[2]; // linear, at a distance of 1
    vec3 eye;
    float ambient;
    vec3 centre;
    float roughness;
    vec3 paint; // linear
    float metallic;
    int model;
    int tone_maps;
    int encodes;
};
