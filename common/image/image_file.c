#include <pixeltwin/core/base.h>

#include "common/base/file.h"
#include "common/image/encode.h"

// The sign of the scale gives the byte order. PFM's rows run from the bottom up, like ours.
void pt_encode_pfm(const PtImage *image, FILE *stream) {
    fprintf(stream, "%s\n%d %d\n%s\n", image->channels == 1 ? "Pf" : "PF", image->width,
            image->height, __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? "-1.0" : "1.0");
    fwrite(image->pixels, sizeof(float) * (size_t)image->channels,
           (size_t)image->width * (size_t)image->height, stream);
}

bool pt_image_save_pfm(PtPool *pool, const PtImage *image, const char *path) {
    if (image->channels != 1 && image->channels != 3) {
        return pt_fail(pool, "cannot write %s: PFM holds 1 or 3 channels, not %d", path,
                       image->channels);
    }
    PtOutput *output = pt_output_open(pool, path);
    if (!output) {
        return false;
    }
    pt_encode_pfm(image, output->stream);
    return pt_output_commit(output);
}
