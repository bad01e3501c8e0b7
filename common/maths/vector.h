// Vectors and matrices as plain structs of floats, laid out as GLSL lays them out.
// common/maths/glsl.h gives them GLSL's names, and its operations.
#ifndef PT_VECTOR_H
#define PT_VECTOR_H

#ifndef __cplusplus
#include <stdalign.h>
#endif

typedef struct PtVec2 {
    float x, y;
} PtVec2;

typedef struct PtVec3 {
    float x, y, z;
} PtVec3;

typedef struct PtVec4 {
    float x, y, z, w;
} PtVec4;

// Columns. In a std140 block each one starts at a multiple of 16 bytes.
typedef struct PtMat2 {
    alignas(16) PtVec2 x;
    alignas(16) PtVec2 y;
} PtMat2;

typedef struct PtMat3 {
    alignas(16) PtVec3 x;
    alignas(16) PtVec3 y;
    alignas(16) PtVec3 z;
} PtMat3;

// Four columns: where the x, y and z axes and the origin end up.
typedef struct PtMat4 {
    PtVec4 x, y, z, w;
} PtMat4;

#endif
