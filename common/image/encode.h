// What pt_image_save_png() and pt_image_save_pfm() write, for a caller that has the file open.
#ifndef PT_IMAGE_ENCODE_H
#define PT_IMAGE_ENCODE_H

#include <pixeltwin/core/base.h>

#include <stdio.h>

// False only when out of memory: the stream keeps its own errors.
bool pt_encode_png(PtPool *pool, const PtImage *image, FILE *stream);

// For 1 or 3 channels.
void pt_encode_pfm(const PtImage *image, FILE *stream);

#endif
