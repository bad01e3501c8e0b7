// Small coloured lights that skate over a board.
#ifndef PT_SHADERS_PIPELINE_LAMPS_H
#define PT_SHADERS_PIPELINE_LAMPS_H

#include <pixeltwin/core/base.h>

enum { PT_LAMP_COUNT = 3 };

typedef struct PtLamps {
    PtVec4 places[PT_LAMP_COUNT]; // x, y and z, in metres
    PtVec4 colors[PT_LAMP_COUNT]; // red, green and blue; linear
    float reach_m;                // of the board, from its centre to a side
} PtLamps;

#define PT_LAMPS_FIELDS lamps.places, lamps.colors, lamps.reach_m

#endif
