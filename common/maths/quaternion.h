// Rotations as quaternions, with the real part in w. Those that are given need not be unit length.
#ifndef PT_MATHS_QUATERNION_H
#define PT_MATHS_QUATERNION_H

#include <pixeltwin/core/base.h>

PtMat4 pt_quaternion_rotation(PtVec4 quaternion);

// Spherical linear interpolation: turns from one to the other at a steady rate, the shorter way.
PtVec4 pt_slerp(PtVec4 from, PtVec4 to, float share);

#endif
