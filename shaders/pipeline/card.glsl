layout(std140) uniform Uniforms {
    mat4 transform; // to clip space, from the square's -1 to 1
    vec4 tint;
    float border; // its width, where the square's is 1
};
