// Smooth seeded noise, for generated artwork.
#ifndef PT_MATHS_NOISE_H
#define PT_MATHS_NOISE_H

#include <pixeltwin/core/base.h>

#include <stdint.h>

// Between 0 and 1, with features about one unit wide. It repeats every `period` units, both ways.
float pt_noise(PtVec2 point, int period, uint32_t seed);

// The average of `octaves` layers of that, each twice as fine and half as strong as the last.
float pt_fractal_noise(PtVec2 point, int period, int octaves, uint32_t seed);

#endif
