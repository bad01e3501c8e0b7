// The light that casts no shadows: from all round, from small lamps, and things' own glow.
// Textures: a view's albedo, normal and position.
#ifndef PT_SHADERS_THEATRE_AMBIENT_H
#define PT_SHADERS_THEATRE_AMBIENT_H

#include "shaders/theatre/spot.h"

typedef struct PtAmbientUniforms {
    PtVec4 lamp_positions[PT_MAX_LAMPS];
    PtVec4 lamp_colors[PT_MAX_LAMPS];
    alignas(16) PtVec3 from_above;
    alignas(16) PtVec3 from_below;
    alignas(16) PtVec3 room_low;
    alignas(16) PtVec3 room_high;
} PtAmbientUniforms;

extern const PtShader pt_ambient_shader;

#endif
