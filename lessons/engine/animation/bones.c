#include "lessons/engine/animation/bones.h"

#include "common/maths/glsl.h"
#include "common/maths/transform.h"

enum { TEXELS_TO_A_BONE = 4 };

PtBones *pt_bones_create(PtPool *pool, int count) {
    PtPool *own = pt_pool_create(pool);
    if (!own) {
        return NULL;
    }
    PtBones bones = {.count = count,
                     .texels = PT_NEW(own, vec4, (size_t)max(count, 1) * TEXELS_TO_A_BONE)};
    if (!bones.texels) {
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
                                                            .pixels = bones.texels});
    return pt_pool_give(own, bones.texture ? pt_copy(own, &bones, sizeof bones) : NULL);
}

void pt_bones_set(PtBones *bones, int bone, PtMat4 transform, float extra) {
    const PtMat4 *m = &transform;
    vec4 *texels = bones->texels + bone * TEXELS_TO_A_BONE;
    texels[0] = vec4(m->x.x, m->y.x, m->z.x, m->w.x);
    texels[1] = vec4(m->x.y, m->y.y, m->z.y, m->w.y);
    texels[2] = vec4(m->x.z, m->y.z, m->z.z, m->w.z);
    texels[3] = vec4(extra);
}

void pt_bones_upload(PtBones *bones) {
    pt_texture_update(bones->texture, bones->texels);
}
