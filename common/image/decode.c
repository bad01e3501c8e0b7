#include "common/image/decode.h"

#include "common/base/file.h"
#include <pixeltwin/core/base.h>

#include <limits.h>

bool pt_check_image_size(PtPool *pool, const PtEncoded *file, long long width, long long height) {
    if (width < 1 || height < 1) {
        return pt_fail(pool, "%s is broken: its header says %lldx%lld", file->path, width, height);
    }
    if (width > PT_MAX_IMAGE_SIZE || height > PT_MAX_IMAGE_SIZE) {
        return pt_fail(pool, "%s is %lldx%lld, over the limit of %d pixels a side", file->path,
                       width, height, PT_MAX_IMAGE_SIZE);
    }
    return true;
}

bool pt_encoded_read(PtPool *pool, const char *path, PtEncoded *file) {
    *file = (PtEncoded){.path = path, .frame_count = 1};
    const char *bytes = pt_file_read(pool, path, INT_MAX, &file->size);
    file->bytes = (const uint8_t *)bytes;
    file->format = bytes && file->size > 0 ? pt_image_format(path, bytes, file->size) : NULL;
    return bytes != NULL;
}

PtImage *pt_decode_first_frame(PtPool *pool, PtEncoded *file) {
    if (file->format && file->format->decode) {
        return file->format->decode(pool, file);
    }
    if (file->format) {
        pt_fail(pool, "%s is a %s file, and not " PT_DECODED_FORMATS ": convert it to PNG",
                file->path, file->format->name);
    } else {
        pt_fail(pool, "%s is %s", file->path,
                file->size == 0 ? "empty" : "not a " PT_DECODED_FORMATS " picture");
    }
    return NULL;
}

bool pt_check_is_still(PtPool *pool, const PtEncoded *file) {
    return file->frame_count <= 1 ||
           pt_fail(pool,
                   "%s is an animation of %d frames, and not one picture: split it into files, "
                   "as with `ffmpeg -i FILE frame-%%03d.png`",
                   file->path, file->frame_count);
}

PtImage *pt_image_load(PtPool *pool, const char *path) {
    PtEncoded file;
    PtImage *image = pt_encoded_read(pool, path, &file) ? pt_decode_first_frame(pool, &file) : NULL;
    pt_free((void *)file.bytes);
    if (image && !pt_check_is_still(pool, &file)) {
        pt_free(image);
        return NULL;
    }
    return image;
}
