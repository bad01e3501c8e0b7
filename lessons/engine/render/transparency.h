// What blending needs done on the CPU.
#ifndef PT_RENDER_TRANSPARENCY_H
#define PT_RENDER_TRANSPARENCY_H

#include <pixeltwin/core/base.h>

void pt_premultiply(uint8_t (*texels)[4], int count);
void pt_sort_far_to_near(PtMat4 view, const PtVec3 *centres, int count, int *order);

#endif
