// The look of a worn print in an old projector, for any picture.
//
//     gate->picture = pt_old_film_draw(film, frame, pt_slide_at(slide, frame, time_s), time_s);
#ifndef PT_OLD_FILM_H
#define PT_OLD_FILM_H

#include "common/frame/frame.h"

// Change any of the first six at any time. A speed is in changes a second, and 0 freezes its
// effect.
typedef struct PtOldFilm {
    float age;           // 0 is a clean copy, and 1 is all sepia; 0.5 at first
    float flicker_speed; // 14 at first
    float scratch_speed; // of each of the three lines; 2 at first
    float noise_speed;   // of the grain, the dust and the picture's unsteadiness; 24 at first
    float brightness;    // multiplies the light, and burns out what passes white; 1 at first
    uint32_t seed;

    PtPool *pool;
    int size;          // texels along the result's longer side
    PtTexture *target; // it is made when needed, and follows the picture's shape
} PtOldFilm;

PtOldFilm *pt_old_film_create(PtPool *pool, int size);

// Adds the pass "film", and gives its target. Both pictures are RGBA8 and gamma-encoded. After a
// failure, which goes to the pool, it gives `picture` back.
PtTexture *pt_old_film_draw(PtOldFilm *film, PtFrame *frame, PtTexture *picture, float time_s);

#endif
