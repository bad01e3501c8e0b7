// Render targets whose size follows something else's.
#ifndef PT_RENDER_TARGET_H
#define PT_RENDER_TARGET_H

#include <pixeltwin/core/frame.h>

// `target` if it has the size in `desc`. If not, or if it is NULL, a new one takes its place.
PtTexture *pt_target_refit(PtPool *pool, PtTexture *target, const PtTextureDesc *desc);

#endif
