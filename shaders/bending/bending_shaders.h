// The shaders that bend a model by morph targets, and by a list of hits.
#ifndef PT_SHADERS_BENDING_BENDING_SHADERS_H
#define PT_SHADERS_BENDING_BENDING_SHADERS_H

#include "shaders/stage/lit.h"

enum { PT_ACTIVE_TARGETS = 8, PT_MORPH_VERTICES_IN_A_ROW = 256 };

// For both, the textures are the shadow map, the picture, and the data that bend it.
typedef struct PtBendingUniforms {
    PtScene scene;
    PtMat4 model;
    PtMaterial material;
    PtVec4 targets[PT_ACTIVE_TARGETS]; // for morphs: a layer and its weight
    float heat_layer;                  // the target that the heat map shows
    float heat_per_m;                  // 0 for no heat map
    float radius_m, limit_m;           // for hits: of a dent, and of any vertex's move
    int hit_count;
} PtBendingUniforms;

#define PT_BENDING_FIELDS                                                                          \
    PT_SCENE_FIELDS, model, PT_MATERIAL_FIELDS, targets, heat_layer, heat_per_m, radius_m,         \
        limit_m, hit_count

// Fills its viewport with one value.
typedef struct PtRecordUniforms {
    PtVec4 value;
} PtRecordUniforms;

extern const PtShader pt_morph_shader, pt_impact_shader, pt_record_shader;

#endif
