// Render targets whose size follows something else's.
#ifndef PT_TARGET_H
#define PT_TARGET_H

#include "common/frame/resources.h"

// `target` if it has the size in `desc`. If not, or if it is NULL, a new one takes its place.
PtTexture *pt_target_refit(PtPool *pool, PtTexture *target, const PtTextureDesc *desc);

#endif
