// Decal pictures: what <pixeltwin/effects/projection.h> keeps private.
#ifndef PT_PROJECTION_DECAL_PICTURE_H
#define PT_PROJECTION_DECAL_PICTURE_H

#include <pixeltwin/effects/projection.h>

// Its colours are premultiplied, so that those of transparent texels never bleed into an edge. Its
// mip levels lie side by side in one plain texture of twice the width, because a driver may choose
// one level of a real mipmap for each 2x2 pixels, though they show surfaces far apart. With
// s = 2^-n, level n runs from s / 2 to s across that texture, and from 0 to s up it.
struct PtDecalPicture {
    PtTexture *levels;
    int width, height; // of level 0: powers of two, from 32 to 1024
    float aspect;      // of the picture as it was given: its width over its height
};

#endif
