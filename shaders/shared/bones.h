// Bones are rows of a float texture. The first three texels of each are the rows of its matrix, and
// the fourth is free.
#ifndef PT_SHADERS_SHARED_BONES_H
#define PT_SHADERS_SHARED_BONES_H

#include <pixeltwin/twin.h>

typedef struct {
    vec4 x; // gives the x of a moved point, and so on
    vec4 y;
    vec4 z;
} Pose;

PT_INLINE Pose bone_pose(sampler2D bones, float bone) {
    int row = pt_truncate(bone);
    return (Pose){texelFetch(bones, ivec2(0, row), 0), texelFetch(bones, ivec2(1, row), 0),
                  texelFetch(bones, ivec2(2, row), 0)};
}

// With a w of 1 for a point, or 0 for a direction.
PT_INLINE vec3 posed(Pose pose, vec4 v) {
    return vec3(dot(pose.x, v), dot(pose.y, v), dot(pose.z, v));
}

#endif
