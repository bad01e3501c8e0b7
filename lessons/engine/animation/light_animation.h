// Ways to animate a row of lights. Each is a function of the time and of a light's place in the
// row, so there is no state, and lights can come and go.
#ifndef PT_CUE_H
#define PT_CUE_H

typedef enum PtStyle {
    PT_STYLE_STILL,
    PT_STYLE_SWEEP,  // all swing from side to side together
    PT_STYLE_WAVE,   // the same swing, later and later along the row
    PT_STYLE_CROSS,  // neighbours swing opposite ways
    PT_STYLE_CIRCLE, // each draws a circle
    PT_STYLE_CHASE,  // they stay still, and a pulse of brightness runs along them
} PtStyle;

#define PT_STYLE_NAMES "still", "sweep", "wave", "cross", "circle", "chase"

typedef struct PtCue {
    float right, ahead; // how far it leans that way, from -1 to 1
    float level;        // of brightness, from 0 to 1
} PtCue;

// Every style repeats when `cycles` has grown by 1.
PtCue pt_cue(PtStyle style, int index, float cycles);

#endif
