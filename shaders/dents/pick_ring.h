// A ring around the UV that a pick pass found, with no trip through the program.
// Texture: the pick pass's target.
#ifndef PT_SHADERS_DENTS_PICK_RING_H
#define PT_SHADERS_DENTS_PICK_RING_H

#include <pixeltwin/core/frame.h>

extern const PtShader pt_pick_ring_shader;

#endif
