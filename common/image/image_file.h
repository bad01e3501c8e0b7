// Pictures in files.
#ifndef PT_IMAGE_FILE_H
#define PT_IMAGE_FILE_H

#include "common/image/image.h"

// Reads PNG, JPEG, BMP, TGA, GIF, Radiance HDR or PFM at full depth, going by the file's content (a
// TGA by its name). It is turned as its Exif orientation says, and an animation is refused. The
// values are those stored: no gamma, colour profile or exposure is applied. The image is grey, grey
// and alpha, RGB or RGBA; a palette is looked up, and a transparent colour becomes alpha.
PtImage *pt_image_load(PtPool *pool, const char *path);

// Reads PNG, JPEG, BMP, TGA, GIF or HDR as 8-bit artwork.
PtBitmap *pt_bitmap_load(PtPool *pool, const char *path);

// The same from a file's bytes. `name` is for messages.
PtBitmap *pt_bitmap_decode(PtPool *pool, const void *bytes, size_t size, const char *name);

// Writes 8 bits a channel: grey, grey and alpha, RGB or RGBA, as the image has channels.
bool pt_image_save_png(PtPool *pool, const PtImage *image, const char *path);

// Writes a Portable Float Map, which loses nothing. The image must have 1 or 3 channels.
bool pt_image_save_pfm(PtPool *pool, const PtImage *image, const char *path);

#endif
