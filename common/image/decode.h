// The decoders behind pt_image_load().
#ifndef PT_IMAGE_DECODE_H
#define PT_IMAGE_DECODE_H

#include "common/image/pixels.h"

#define PT_DECODED_FORMATS "PNG, JPEG, WebP, TIFF, BMP, TGA, GIF, OpenEXR, Radiance HDR or PFM"

// A whole file, followed by a zero that `size` does not count, so that a header can be read as
// text.
typedef struct PtEncoded {
    const char *path;
    const uint8_t *bytes;
    size_t size;
    const struct PtImageFormat *format; // NULL if it is no picture

    // These are known once it is decoded.
    int frame_count;        // or of pages
    bool has_more_channels; // than a picture can hold
    int orientation;
} PtEncoded;

typedef struct PtImageFormat {
    const char *name;
    const char *signature, *extensions;
    PtPixels *(*decode)(PtPool *pool, PtEncoded *file); // NULL if we have none
} PtImageFormat;

// ---- decode.c

bool pt_encoded_read(PtPool *pool, const char *path, PtEncoded *file);

// Turned upright.
PtPixels *pt_decode_first_frame(PtPool *pool, PtEncoded *file);

// Refuses a decoded file that has more frames, or more channels.
bool pt_check_is_still(PtPool *pool, const PtEncoded *file);

// Refuses a size, as a header states it, that is empty or over the limit.
bool pt_check_image_size(PtPool *pool, const PtEncoded *file, long long width, long long height);

// ---- formats.c

// From a file's first `size` bytes, which are followed by a zero, or failing that from its name.
const PtImageFormat *pt_image_format(const char *path, const char *start, size_t size);

bool pt_is_named_like_image(const char *path);

// Whether the file has a format. One that cannot be opened also counts, so that it is not passed
// over in silence: loading it says what is wrong.
bool pt_may_be_image(const char *path);

// ---- The decoders, which give the pixels as they are stored

PtPixels *pt_decode_png(PtPool *pool, PtEncoded *file);
PtPixels *pt_decode_jpeg(PtPool *pool, PtEncoded *file);
PtPixels *pt_decode_webp(PtPool *pool, PtEncoded *file);
PtPixels *pt_decode_tiff(PtPool *pool, PtEncoded *file);
PtPixels *pt_decode_exr(PtPool *pool, PtEncoded *file);
PtPixels *pt_decode_bmp(PtPool *pool, PtEncoded *file);
PtPixels *pt_decode_tga(PtPool *pool, PtEncoded *file);
PtPixels *pt_decode_gif(PtPool *pool, PtEncoded *file);
PtPixels *pt_decode_radiance(PtPool *pool, PtEncoded *file);
PtPixels *pt_decode_pfm(PtPool *pool, PtEncoded *file);

// ---- orientation.c

enum { PT_UPRIGHT = 1 };

// The Orientation tag in Exif data. It ought to be from 1 to 8.
int pt_exif_orientation(PtPool *pool, const uint8_t *bytes, size_t size);

// The picture as it is shown. It takes the place of `stored`, which may be NULL.
PtPixels *pt_pixels_upright(PtPool *pool, PtPixels *stored, int orientation);

#endif
