// A travel poster, to project. Its lettering shows at once whether it is mirrored or upside down.
#ifndef PT_TEXTURES_POSTER_H
#define PT_TEXTURES_POSTER_H

#include <pixeltwin/core/base.h>

// 640x480 and opaque. The seed shapes the mountains, and moves the sun, the trees and the boat.
PtBitmap *pt_poster(PtPool *pool, uint32_t seed);

#endif
