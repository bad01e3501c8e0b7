// New images from old ones.
#ifndef PT_IMAGE_CONVERT_H
#define PT_IMAGE_CONVERT_H

#include <pixeltwin/core/base.h>

PtImage *pt_image_channels(PtPool *pool, const PtImage *image, int first, int count);

// Red, green and blue, with each `factor` x `factor` pixels of a gamma-encoded picture averaged as
// light. One channel becomes grey.
PtImage *pt_image_shrink(PtPool *pool, const PtImage *image, int factor);

// Red, green and blue for looking at any target. Values outside 0..1 are brought into it, and
// depths, which crowd together, are spread over it. The range is found in `like`, or if that is
// NULL in the image itself. What is not finite is magenta.
PtImage *pt_image_preview(PtPool *pool, const PtImage *image, const PtImage *like);

// Writes an image of three or four channels into an opaque bitmap of its size, from a column on.
void pt_image_to_bitmap(const PtImage *image, int first_column, PtBitmap *bitmap);

#endif
