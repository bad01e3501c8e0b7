#include "lessons/engine/render/target.h"

PtTexture *pt_target_refit(PtPool *pool, PtTexture *target, const PtTextureDesc *desc) {
    if (target && pt_texture_desc(target)->width == desc->width &&
        pt_texture_desc(target)->height == desc->height) {
        return target;
    }
    pt_free(target);
    return pt_texture_create(pool, desc);
}
