// Points and affine transforms in doubles, for mesh files. On a map, a house may stand 4,000 km
// from the origin, where floats are a quarter of a metre apart.
#ifndef PT_MATHS_AFFINE_H
#define PT_MATHS_AFFINE_H

#include <pixeltwin/core/base.h>

typedef struct PtPoint {
    double x, y, z;
} PtPoint;

// Four columns: where the x, y and z axes and the origin end up.
typedef struct PtAffine {
    PtPoint x, y, z, w;
} PtAffine;

// a + b * factor
static inline PtPoint pt_point_add(PtPoint a, PtPoint b, double factor) {
    return (PtPoint){a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor};
}

static inline PtPoint pt_point_of(PtVec3 v) {
    return (PtPoint){v.x, v.y, v.z};
}

static inline PtVec3 pt_point_rounded(PtPoint p) {
    return (PtVec3){(float)p.x, (float)p.y, (float)p.z};
}

PtAffine pt_affine_identity(void);
PtAffine pt_affine_translation(PtPoint offset);
PtAffine pt_affine_scaling(PtPoint factors);

// From a quaternion of any length, with its real part last.
PtAffine pt_affine_rotation(const double quaternion[4]);

// From a 4x4 matrix, column by column.
PtAffine pt_affine_of_numbers(const double numbers[16]);
PtAffine pt_affine_of_matrix(PtMat4 matrix);

// outer * inner: applies `inner` first.
PtAffine pt_affine_compose(PtAffine outer, PtAffine inner);
PtAffine pt_affine_inverse(PtAffine transform);
double pt_affine_determinant(PtAffine transform);

// a + b * factor, as skinning blends its bones.
PtAffine pt_affine_add(PtAffine a, PtAffine b, double factor);

PtPoint pt_affine_point(PtAffine transform, PtPoint point);
PtPoint pt_affine_direction(PtAffine transform, PtPoint direction);

// Of unit length, or zero if nothing is left of it.
PtVec3 pt_affine_normal(PtAffine transform, PtVec3 normal);

PtMat4 pt_affine_rounded(PtAffine transform);

#endif
