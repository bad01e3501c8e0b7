// The shaders that bake the shapes of rocks, draw them, and paint the sky behind them.
#ifndef PT_SHADERS_ASTEROIDS_ASTEROID_SHADERS_H
#define PT_SHADERS_ASTEROIDS_ASTEROID_SHADERS_H

#include <pixeltwin/core/frame.h>

#include <stdint.h>

// A map holds a cube's six faces, three across and two up. Each has a texel for every corner of its
// cells, so the texels along an edge belong to the same points as those of the next face.
enum { PT_FACE_CELLS = 64, PT_FACE_TEXELS = PT_FACE_CELLS + 1 };
enum { PT_MAX_OCTAVES = 6, PT_MAX_CRATERS = 24 };

// Writes a height, and in xyz its gradient.
typedef struct PtHeightsUniforms {
    PtVec4 craters[PT_MAX_CRATERS]; // a unit vector to the middle, and the radius, which is not 0
    PtVec3 long_axis;               // its length is how far the rock is drawn out
    float crater_count;
    float octaves, frequency, roughness;
    float by_face; // 1 gives each face noise of its own, which leaves cracks
    uint32_t seed;
} PtHeightsUniforms;

// Writes direction * gain + bias.
typedef struct PtDirectionsUniforms {
    float gain, bias;
} PtDirectionsUniforms;

// Textures: the array of heights, the directions, and the grain.
typedef struct PtRockUniforms {
    PtMat4 view_projection;
    PtVec3 eye;
    float pixel_rad;
    PtVec3 to_sun;
    float strength;
    float from_texture; // the share of a direction that is read, and not worked out
    float gain, bias;   // as the directions were written
    float flat_normals, swim;
} PtRockUniforms;

typedef struct PtSpaceUniforms {
    PtMat4 screen_to_direction;
    PtVec3 to_sun;
    float pixel_rad;
} PtSpaceUniforms;

extern const PtShader pt_heights_shader, pt_directions_shader, pt_rock_shader, pt_space_shader;

#endif
