// Building and combining transforms. The world is right-handed with y up, in metres; a camera
// looks down its own -z; clip space is OpenGL's, with z from -w (near) to +w (far).
#ifndef PT_TRANSFORM_H
#define PT_TRANSFORM_H

#include "common/maths/vector.h"

PtMat4 pt_identity(void);
PtMat4 pt_translation(PtVec3 offset);
PtMat4 pt_rotation(PtVec3 axis, float angle_rad);
PtMat4 pt_scaling(PtVec3 factors);

// outer * inner: applies `inner` first.
PtMat4 pt_compose(PtMat4 outer, PtMat4 inner);
PtMat4 pt_inverse(PtMat4 matrix);

PtMat4 pt_look_at(PtVec3 eye, PtVec3 target, PtVec3 up);

// Stands something at `position`, with its -z towards `target` and its y as near upright as can be.
PtMat4 pt_aiming(PtVec3 position, PtVec3 target);

PtMat4 pt_perspective(float vertical_fov_rad, float aspect, float near_m, float far_m);
PtMat4 pt_orthographic(float half_width_m, float half_height_m, float near_m, float far_m);

// For affine transforms: neither divides by w.
PtVec3 pt_transform_point(PtMat4 matrix, PtVec3 point);
PtVec3 pt_transform_direction(PtMat4 matrix, PtVec3 direction);

// How much a transform enlarges, if it does so alike on all axes.
float pt_scale_of(PtMat4 matrix);

// Some unit vector at right angles to a unit vector.
PtVec3 pt_perpendicular(PtVec3 direction);

#endif
