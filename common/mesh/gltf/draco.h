// Draco's decoder, for KHR_draco_mesh_compression. The library has only a C++ interface.
#ifndef PT_GLTF_DRACO_H
#define PT_GLTF_DRACO_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct PtDracoMesh PtDracoMesh;

// NULL if the bytes are not a Draco mesh.
PtDracoMesh *pt_draco_decode(const void *bytes, size_t size, size_t *point_count,
                             size_t *triangle_count);
void pt_draco_free(PtDracoMesh *mesh);

// Three for each triangle.
void pt_draco_indices(const PtDracoMesh *mesh, uint32_t *indices);

// `width` for each point. An integer keeps its value. False if there is no such attribute.
bool pt_draco_attribute(const PtDracoMesh *mesh, uint32_t id, int width, float *numbers);

#ifdef __cplusplus
}
#endif

#endif
