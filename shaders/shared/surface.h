// What a fragment shows, before any light falls on it. A forward shader lights this at once, and
// a G-buffer shader stores it.
#ifndef PT_SHADERS_SHARED_SURFACE_H
#define PT_SHADERS_SHARED_SURFACE_H

#include <pixeltwin/twin.h>

typedef struct {
    vec3 position;
    vec3 normal;
    vec3 albedo;
    float gloss;
    vec3 emission; // the light that it gives off itself
} Surface;

#endif
