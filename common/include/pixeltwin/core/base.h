// Memory and errors, vectors and transforms, and pictures.
#ifndef PIXELTWIN_CORE_BASE_H
#define PIXELTWIN_CORE_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifndef __cplusplus
#include <stdalign.h>
#endif

// ==== The version

#define PT_VERSION "0.2.0"

// ==== Pools
//
// A pool owns allocations, and remembers why something failed.
//
// Whatever is made in a pool lives until pt_free() or until the pool is destroyed, so it has one
// owner. A function that fails returns false or NULL and leaves a message in the pool. The first
// message stays until it is cleared, so a run of calls needs only one check, at its end.
// A pool, and all that is in it, belongs to one thread at a time.

// Without `nonnull`, gcc warns of the null format that its own -fsanitize=undefined tests for.
#define PT_PRINTF(format_index)                                                                    \
    __attribute__((format(printf, format_index, format_index + 1), nonnull(format_index)))

typedef struct PtPool PtPool;

// Returns NULL when out of memory. A pool with a parent reports its errors to that parent and
// ends with it at the latest: make one for scratch memory. `parent` may be NULL.
PtPool *pt_pool_create(PtPool *parent);

// Frees everything in the pool, newest first. Accepts NULL.
void pt_pool_destroy(PtPool *pool);

// How much memory it holds, with the pools inside it.
size_t pt_pool_bytes(const PtPool *pool);

// Zeroed memory for `count` items, aligned as by malloc. A count of 0 is not a failure.
void *pt_alloc(PtPool *pool, size_t count, size_t item_size);
#define PT_NEW(pool, Type, count) ((Type *)pt_alloc(pool, count, sizeof(Type)))

void *pt_copy(PtPool *pool, const void *bytes, size_t size);
char *pt_format(PtPool *pool, const char *format, ...) PT_PRINTF(2);

// Frees one thing ahead of its pool, with all that it is made of: memory, a texture, a back end, an
// effect. What it was given, such as a deformable's canvas, stays. Accepts NULL.
void pt_free(void *allocation);

// Records a message unless there is one already, and returns false.
bool pt_fail(PtPool *pool, const char *format, ...) PT_PRINTF(2);

// The message, or NULL if nothing has failed.
const char *pt_error(const PtPool *pool);
void pt_clear_error(PtPool *pool);

// ==== Vectors and matrices
//
// Vectors and matrices as plain structs of floats, laid out as GLSL lays them out.
// In a twin, <pixeltwin/twin.h> gives them GLSL's names, and its operations.

typedef struct PtVec2 {
    float x, y;
} PtVec2;

typedef struct PtVec3 {
    float x, y, z;
} PtVec3;

typedef struct PtVec4 {
    float x, y, z, w;
} PtVec4;

// Columns. In a std140 block each one starts at a multiple of 16 bytes.
typedef struct PtMat2 {
    alignas(16) PtVec2 x;
    alignas(16) PtVec2 y;
} PtMat2;

typedef struct PtMat3 {
    alignas(16) PtVec3 x;
    alignas(16) PtVec3 y;
    alignas(16) PtVec3 z;
} PtMat3;

// Four columns: where the x, y and z axes and the origin end up.
typedef struct PtMat4 {
    PtVec4 x, y, z, w;
} PtMat4;

// ==== Transforms
//
// Building and combining transforms. The world is right-handed with y up, in metres; a camera
// looks down its own -z; clip space is OpenGL's, with z from -w (near) to +w (far).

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

// ==== Images
//
// Pictures in memory. Rows run from the bottom up, as in OpenGL; files are flipped on the way.

enum { PT_MAX_IMAGE_SIZE = 16384 }; // pixels along a side, for pictures read from files

// Floats, 1 to 4 to a pixel. An 8-bit level n is held as n / 255. One allocation: see pt_free().
typedef struct PtImage {
    int width, height, channels;
    float *pixels;
} PtImage;

// Red, green, blue and alpha bytes, for artwork. One allocation: see pt_free().
typedef struct PtBitmap {
    int width, height;
    uint8_t *rgba;
} PtBitmap;

PtImage *pt_image_create(PtPool *pool, int width, int height, int channels);
PtBitmap *pt_bitmap_create(PtPool *pool, int width, int height);

// glReadPixels() gives the bottom row first. Files and most other APIs give the top row first.
typedef enum PtRowOrder { PT_BOTTOM_UP, PT_TOP_DOWN } PtRowOrder;

// Copies 8-bit pixels of 1 to 4 channels (grey, grey and alpha, RGB, RGBA), such as those read back
// from a renderer. `row_size` is in bytes, or 0 if rows have no padding. Beware that OpenGL pads
// rows to a multiple of GL_PACK_ALIGNMENT, which starts as 4.
PtImage *pt_image_of_bytes(PtPool *pool, const uint8_t *bytes, int width, int height, int channels,
                           size_t row_size, PtRowOrder order);

static inline float *pt_image_at(const PtImage *image, int x, int y) {
    return image->pixels + ((size_t)y * (size_t)image->width + (size_t)x) * (size_t)image->channels;
}

// The nearest 8-bit level. NaN becomes 0.
static inline int pt_to_level(float value) {
    float low = value > 0 ? value : 0;
    return (int)((low < 1 ? low : 1) * 255 + 0.5f); // NOLINT(bugprone-incorrect-roundings): >= 0
}

static inline float pt_from_level(int level) {
    return (float)level / 255;
}

// ==== Image files
//
// Pictures in files.

// Reads PNG, JPEG, WebP, TIFF, BMP, TGA, GIF, Radiance HDR, PFM or, through ffmpeg, OpenEXR. It
// goes by the file's content (a TGA by its name), and keeps the full depth. The picture is turned
// as its Exif orientation says, and an animation is refused. The values are those stored: no gamma,
// colour profile or exposure is applied. The image is grey, grey and alpha, RGB or RGBA; a palette
// is looked up, and a transparent colour becomes alpha.
PtImage *pt_image_load(PtPool *pool, const char *path);

// Reads the same as 8-bit artwork: upright, gamma-encoded, and with straight alpha. Of an animation
// it takes the first frame.
PtBitmap *pt_bitmap_load(PtPool *pool, const char *path);

// The same from a file's bytes. `name` is for messages.
PtBitmap *pt_bitmap_decode(PtPool *pool, const void *bytes, size_t size, const char *name);

// Writes 8 bits a channel: grey, grey and alpha, RGB or RGBA, as the image has channels.
bool pt_image_save_png(PtPool *pool, const PtImage *image, const char *path);

// Writes a Portable Float Map, which loses nothing. The image must have 1 or 3 channels.
bool pt_image_save_pfm(PtPool *pool, const PtImage *image, const char *path);

#endif
