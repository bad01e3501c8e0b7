// The decoders behind pt_image_load().
#ifndef PT_IMAGE_DECODE_H
#define PT_IMAGE_DECODE_H

#include <pixeltwin/core/base.h>

#define PT_DECODED_FORMATS "PNG, JPEG, BMP, TGA, GIF, Radiance HDR or PFM"

// A whole file, followed by a zero that `size` does not count, so that a header can be read as
// text.
typedef struct PtEncoded {
    const char *path;
    const uint8_t *bytes;
    size_t size;
    const struct PtImageFormat *format; // NULL if it is no picture
    int frame_count;                    // known once it is decoded
} PtEncoded;

typedef struct PtImageFormat {
    const char *name;
    const char *signature, *extensions;
    PtImage *(*decode)(PtPool *pool, PtEncoded *file); // NULL if we have none
} PtImageFormat;

// ---- decode.c

bool pt_encoded_read(PtPool *pool, const char *path, PtEncoded *file);
PtImage *pt_decode_first_frame(PtPool *pool, PtEncoded *file);

// Refuses a decoded file that has more frames.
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

// ---- decode_stb.c, decode_radiance.c and decode_pfm.c

PtImage *pt_decode_png(PtPool *pool, PtEncoded *file);
PtImage *pt_decode_jpeg(PtPool *pool, PtEncoded *file);
PtImage *pt_decode_bmp(PtPool *pool, PtEncoded *file);
PtImage *pt_decode_tga(PtPool *pool, PtEncoded *file);
PtImage *pt_decode_gif(PtPool *pool, PtEncoded *file);
PtImage *pt_decode_radiance(PtPool *pool, PtEncoded *file);
PtImage *pt_decode_pfm(PtPool *pool, PtEncoded *file);

// ---- orientation.c

enum { PT_UPRIGHT = 1 };

// The Orientation tag, from 1 to 8, in Exif data that begins with "Exif" and two zeros.
int pt_exif_orientation(const uint8_t *bytes, size_t size);

// The picture as it is shown. It takes the place of `stored`, which may be NULL.
PtImage *pt_image_upright(PtPool *pool, PtImage *stored, int orientation);

#endif
