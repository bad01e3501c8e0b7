// A camera stores its pixels as the sensor lay, and says in an Exif tag which way is up.
#include "common/image/decode.h"

#include <libexif/exif-data.h>
#include <string.h>

int pt_exif_orientation(const uint8_t *bytes, size_t size) {
    ExifData *exif = exif_data_new_from_data(bytes, (unsigned)size);
    const ExifEntry *entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : NULL;
    int orientation = entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2
                          ? exif_get_short(entry->data, exif_data_get_byte_order(exif))
                          : PT_UPRIGHT;
    exif_data_unref(exif);
    return orientation >= 1 && orientation <= 8 ? orientation : PT_UPRIGHT;
}

// Orientations 1 to 4 keep rows as rows, and 5 to 8 make them columns.
PtImage *pt_image_upright(PtPool *pool, PtImage *stored, int orientation) {
    if (!stored || orientation == PT_UPRIGHT) {
        return stored;
    }
    bool is_transposed = orientation >= 5;
    bool reverses_x = orientation == 2 || orientation == 3 || orientation >= 7;
    bool reverses_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    PtImage *shown =
        pt_image_create(pool, is_transposed ? stored->height : stored->width,
                        is_transposed ? stored->width : stored->height, stored->channels);
    // Exif counts rows from the top, and an image from the bottom.
    for (int y = 0; shown && y < shown->height; y++) {
        for (int x = 0; x < shown->width; x++) {
            int column = is_transposed ? y : x;
            int row = is_transposed ? x : y;
            memcpy(pt_image_at(shown, x, shown->height - 1 - y),
                   pt_image_at(stored, reverses_x ? stored->width - 1 - column : column,
                               reverses_y ? row : stored->height - 1 - row),
                   (size_t)stored->channels * sizeof(float));
        }
    }
    pt_free(stored);
    return shown;
}
