#include "common/maths/affine.h"

#include <math.h>

static double dot_of(PtPoint a, PtPoint b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static PtPoint cross_of(PtPoint a, PtPoint b) {
    return (PtPoint){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

PtAffine pt_affine_identity(void) {
    return pt_affine_scaling((PtPoint){1, 1, 1});
}

PtAffine pt_affine_translation(PtPoint offset) {
    return (PtAffine){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, offset};
}

PtAffine pt_affine_scaling(PtPoint factors) {
    return (PtAffine){{factors.x, 0, 0}, {0, factors.y, 0}, {0, 0, factors.z}, {0, 0, 0}};
}

PtAffine pt_affine_rotation(const double quaternion[4]) {
    double x = quaternion[0], y = quaternion[1], z = quaternion[2], w = quaternion[3];
    double square = x * x + y * y + z * z + w * w;
    double s = square > 0 ? 2 / square : 0;
    return (PtAffine){{1 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w)},
                      {s * (x * y - z * w), 1 - s * (x * x + z * z), s * (y * z + x * w)},
                      {s * (x * z + y * w), s * (y * z - x * w), 1 - s * (x * x + y * y)},
                      {0, 0, 0}};
}

PtAffine pt_affine_of_numbers(const double numbers[16]) {
    return (PtAffine){{numbers[0], numbers[1], numbers[2]},
                      {numbers[4], numbers[5], numbers[6]},
                      {numbers[8], numbers[9], numbers[10]},
                      {numbers[12], numbers[13], numbers[14]}};
}

PtAffine pt_affine_of_matrix(PtMat4 m) {
    return (PtAffine){
        {m.x.x, m.x.y, m.x.z}, {m.y.x, m.y.y, m.y.z}, {m.z.x, m.z.y, m.z.z}, {m.w.x, m.w.y, m.w.z}};
}

PtPoint pt_affine_direction(PtAffine transform, PtPoint direction) {
    PtPoint sum = pt_point_add((PtPoint){0}, transform.x, direction.x);
    return pt_point_add(pt_point_add(sum, transform.y, direction.y), transform.z, direction.z);
}

PtPoint pt_affine_point(PtAffine transform, PtPoint point) {
    return pt_point_add(pt_affine_direction(transform, point), transform.w, 1);
}

PtAffine pt_affine_compose(PtAffine outer, PtAffine inner) {
    return (PtAffine){pt_affine_direction(outer, inner.x), pt_affine_direction(outer, inner.y),
                      pt_affine_direction(outer, inner.z), pt_affine_point(outer, inner.w)};
}

PtAffine pt_affine_add(PtAffine a, PtAffine b, double factor) {
    return (PtAffine){pt_point_add(a.x, b.x, factor), pt_point_add(a.y, b.y, factor),
                      pt_point_add(a.z, b.z, factor), pt_point_add(a.w, b.w, factor)};
}

double pt_affine_determinant(PtAffine transform) {
    return dot_of(transform.x, cross_of(transform.y, transform.z));
}

// The inverse transpose, times the determinant.
static PtAffine cofactors_of(PtAffine m) {
    return (PtAffine){cross_of(m.y, m.z), cross_of(m.z, m.x), cross_of(m.x, m.y), {0, 0, 0}};
}

PtAffine pt_affine_inverse(PtAffine transform) {
    PtAffine rows =
        pt_affine_add((PtAffine){0}, cofactors_of(transform), 1 / pt_affine_determinant(transform));
    PtAffine inverse = {{rows.x.x, rows.y.x, rows.z.x},
                        {rows.x.y, rows.y.y, rows.z.y},
                        {rows.x.z, rows.y.z, rows.z.z},
                        {0, 0, 0}};
    inverse.w = pt_point_add(inverse.w, pt_affine_direction(inverse, transform.w), -1);
    return inverse;
}

PtVec3 pt_affine_normal(PtAffine transform, PtVec3 normal) {
    PtPoint turned = pt_affine_direction(cofactors_of(transform), pt_point_of(normal));
    double size = copysign(sqrt(dot_of(turned, turned)), pt_affine_determinant(transform));
    return isnormal(size) ? pt_point_rounded(pt_point_add((PtPoint){0}, turned, 1 / size))
                          : (PtVec3){0};
}

static PtVec4 column_of(PtPoint p, float w) {
    return (PtVec4){(float)p.x, (float)p.y, (float)p.z, w};
}

PtMat4 pt_affine_rounded(PtAffine transform) {
    return (PtMat4){column_of(transform.x, 0), column_of(transform.y, 0), column_of(transform.z, 0),
                    column_of(transform.w, 1)};
}
