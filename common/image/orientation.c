// A camera stores its pixels as the sensor lay, and says in an Exif tag which way is up.
#include "common/image/decode.h"

#include <libexif/exif-data.h>
#include <string.h>

// libexif expects the word that comes before the data in a JPEG.
int pt_exif_orientation(PtPool *pool, const uint8_t *bytes, size_t size) {
    const char word[] = "Exif\0";
    size_t skipped = size >= sizeof word && memcmp(bytes, word, sizeof word) == 0 ? sizeof word : 0;
    size_t whole_size = sizeof word + size - skipped;
    uint8_t *whole = pt_alloc(pool, whole_size, 1);
    if (!whole) {
        return PT_UPRIGHT;
    }
    memcpy(whole, word, sizeof word);
    memcpy(whole + sizeof word, bytes + skipped, size - skipped);
    ExifData *exif = exif_data_new_from_data(whole, (unsigned)whole_size);
    const ExifEntry *entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : NULL;
    int orientation = PT_UPRIGHT;
    if (entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2) {
        orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif));
    } else if (entry && entry->format == EXIF_FORMAT_LONG && entry->size >= 4) {
        orientation = (int)(exif_get_long(entry->data, exif_data_get_byte_order(exif)) & 0xFFFF);
    }
    exif_data_unref(exif);
    pt_free(whole);
    return orientation;
}

// Orientations 1 to 4 keep rows as rows, and 5 to 8 make them columns.
PtPixels *pt_pixels_upright(PtPool *pool, PtPixels *stored, int orientation) {
    if (!stored || orientation <= PT_UPRIGHT || orientation > 8) {
        return stored;
    }
    bool is_transposed = orientation >= 5;
    bool reverses_x = orientation == 2 || orientation == 3 || orientation >= 7;
    bool reverses_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    PtPixels *shown = pt_pixels_create(pool, is_transposed ? stored->height : stored->width,
                                       is_transposed ? stored->width : stored->height,
                                       stored->channels, stored->type);
    for (int y = 0; shown && y < shown->height; y++) {
        for (int x = 0; x < shown->width; x++) {
            int column = is_transposed ? y : x;
            int row = is_transposed ? x : y;
            memcpy(pt_pixels_at(shown, x, y),
                   pt_pixels_at(stored, reverses_x ? stored->width - 1 - column : column,
                                reverses_y ? stored->height - 1 - row : row),
                   pt_pixel_size(stored));
        }
    }
    if (shown) {
        shown->is_linear = stored->is_linear;
        shown->is_premultiplied = stored->is_premultiplied;
    }
    pt_free(stored);
    return shown;
}
