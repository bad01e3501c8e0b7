// A list of transforms in a texture, for a vertex shader to pick from. Uniforms would hold 256.
#ifndef PT_BONES_H
#define PT_BONES_H

#include "common/frame/resources.h"

typedef struct PtBones {
    int count;
    PtVec4 *texels;
    PtTexture *texture;
} PtBones;

// All leave a vertex where it is, at first.
PtBones *pt_bones_create(PtPool *pool, int count);

// `extra` is for the shader to use as it likes. Nothing shows until the upload.
void pt_bones_set(PtBones *bones, int bone, PtMat4 transform, float extra);
void pt_bones_upload(PtBones *bones);

#endif
