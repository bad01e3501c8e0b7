// A primitive's indices and attributes, whether they are plain or compressed.
#ifndef PT_GLTF_ATTRIBUTES_H
#define PT_GLTF_ATTRIBUTES_H

#include "common/mesh/gltf/gltf.h"

typedef struct PtGltfAttributes {
    PtGltf *gltf;
    const json_t *accessors;
    size_t vertex_count;
    PtGltfAccessor indices; // it has no width if there are none

    const json_t *draco_ids;
    struct PtDracoMesh *draco;
    size_t draco_point_count;
} PtGltfAttributes;

// pt_free() frees them.
PtGltfAttributes *pt_gltf_attributes(PtGltf *gltf, const json_t *primitive);

// As pt_gltf_accessor(). One that is there has an element for each vertex.
PtGltfAccessor pt_gltf_attribute(PtGltfAttributes *attributes, const char *name, int least,
                                 int most);

// The same, for an attribute of one of its morph targets.
PtGltfAccessor pt_gltf_target(PtGltfAttributes *attributes, const json_t *target, const char *name);

#endif
