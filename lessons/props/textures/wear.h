// How much damage paint can take at each point, from 0 to 1: blotches, crossed by fine scratches.
#ifndef PT_TEXTURES_WEAR_H
#define PT_TEXTURES_WEAR_H

#include <pixeltwin/core/frame.h>

#define PT_WEAR_SIZE_M 0.5f

// It repeats both ways.
PtTexture *pt_wear_pattern(PtPool *pool);

#endif
