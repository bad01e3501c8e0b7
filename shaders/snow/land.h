// Land: what <pixeltwin/effects/ground.h> keeps private.
#ifndef PT_SHADERS_SNOW_LAND_H
#define PT_SHADERS_SNOW_LAND_H

#include <pixeltwin/effects/ground.h>

#define PT_LAND_FIELDS hills.waves, window.corner, window.width_m, window.uv_per_m, window.smear

#endif
