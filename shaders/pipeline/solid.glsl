layout(std140) uniform Uniforms {
    mat4 model;         // from the mesh's own space to the world
    mat4 view;          // from the world to the camera's space
    mat4 projection;    // from there to clip space
    mat4 normal_matrix; // as `model`, for normals
    vec3 paint;
};
