layout(std140) uniform Uniforms {
    mat4 model;
    mat4 view_projection;
    mat4 sun_projection; // from the world to the shadow map's clip space
    vec3 to_sun;
    float depth_bias; // in the map's depth, from 0 to 1
    vec3 paint;      // linear
    float normal_offset; // in metres
    float filter_width;  // in texels, up to 3
};
