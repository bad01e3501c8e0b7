// Bone textures. <pixeltwin/effects/scene.h> declares what is here.
#include <pixeltwin/effects/scene.h>

#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include <pixeltwin/core/base.h>

typedef struct PtBonesInternal {
    PtVec4 *texels;
} PtBonesInternal;

enum { TEXELS_TO_A_BONE = 4 };

PtBones *pt_bones_create(PtPool *pool, int count) {
    PtPool *own = pt_pool_create(pool);
    PtBonesInternal *internal = own ? PT_NEW(own, PtBonesInternal, 1) : NULL;
    if (!internal) {
        return pt_pool_give(own, NULL);
    }
    *internal =
        (PtBonesInternal){.texels = PT_NEW(own, vec4, (size_t)max(count, 1) * TEXELS_TO_A_BONE)};
    PtBones bones = {.count = count, .internal = internal};
    if (!internal->texels) {
        return pt_pool_give(own, NULL);
    }
    for (int i = 0; i < count; i++) {
        pt_bones_set(&bones, i, pt_identity(), 0);
    }
    bones.texture = pt_texture_create(own, &(PtTextureDesc){.name = "bones",
                                                            .width = TEXELS_TO_A_BONE,
                                                            .height = count,
                                                            .format = PT_RGBA32F,
                                                            .filter = PT_NEAREST,
                                                            .pixels = internal->texels});
    return pt_pool_give(own, bones.texture ? pt_copy(own, &bones, sizeof bones) : NULL);
}

void pt_bones_set(PtBones *bones, int bone, PtMat4 transform, float extra) {
    const PtMat4 *m = &transform;
    vec4 *texels = bones->internal->texels + bone * TEXELS_TO_A_BONE;
    texels[0] = vec4(m->x.x, m->y.x, m->z.x, m->w.x);
    texels[1] = vec4(m->x.y, m->y.y, m->z.y, m->w.y);
    texels[2] = vec4(m->x.z, m->y.z, m->z.z, m->w.z);
    texels[3] = vec4(extra);
}

void pt_bones_upload(PtBones *bones) {
    pt_texture_update(bones->texture, bones->internal->texels);
}
