// Old film: what <pixeltwin/effects/projection.h> keeps private.
#ifndef PT_PROJECTION_OLD_FILM_H
#define PT_PROJECTION_OLD_FILM_H

#include <pixeltwin/effects/projection.h>

typedef struct PtOldFilmInternal {
    PtPool *pool;
    int size;          // texels along the result's longer side
    PtTexture *target; // it is made when needed, and follows the picture's shape
} PtOldFilmInternal;

#endif
