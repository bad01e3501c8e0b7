// The usual matrices, written out for the chapter on transforms. Other lessons take theirs from
// <pixeltwin/core/base.h>.
#ifndef PT_RENDER_PLAIN_MATRICES_H
#define PT_RENDER_PLAIN_MATRICES_H

#include <pixeltwin/core/base.h>

PtMat4 pt_model_matrix(PtVec3 size, float turn_rad, PtVec3 position);
PtMat4 pt_view_matrix(PtVec3 eye, PtVec3 target, PtVec3 up);
PtMat4 pt_projection_matrix(float vertical_fov_rad, float aspect, float near, float far);
PtMat4 pt_normal_matrix(PtMat4 model);

#endif
