// What pt_image_save_png() and pt_image_save_pfm() write, for a caller that has the file open.
#ifndef PT_IMAGE_ENCODE_H
#define PT_IMAGE_ENCODE_H

#include "common/base/thread_pool.h"
#include <pixeltwin/core/base.h>

#include <stdio.h>

// A picture of 8-bit levels that is made a row at a time.
typedef struct PtPngRows {
    int width, height, channels;
    void (*fill)(const void *context, int y, uint8_t *levels); // y counts from the top
    const void *context;
    PtThreadPool *threads; // may be NULL; they change no byte of the file
} PtPngRows;

PtPngRows pt_png_rows_of_image(const PtImage *image);

// False only when out of memory: the stream keeps its own errors.
bool pt_encode_png_rows(PtPool *pool, const PtPngRows *picture, FILE *stream);
bool pt_save_png_rows(PtPool *pool, const PtPngRows *picture, const char *path);

// For 1 or 3 channels.
void pt_encode_pfm(const PtImage *image, FILE *stream);

#endif
