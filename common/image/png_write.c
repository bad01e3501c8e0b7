// PNG files, as https://www.w3.org/TR/png/ lays them out. The rows are compressed in bands that
// need nothing of each other, so threads can share them, and no picture is ever held twice.
#include "common/base/compiler.h"
#include "common/base/file.h"
#include "common/image/encode.h"
#include <pixeltwin/core/base.h>

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { BAND_BYTES = 1 << 19, BANDS_AT_ONCE = 8, ZLIB_WRAPPING = 6 };

typedef struct {
    uint8_t *rows; // two, each after a pixel of zeros, which stands for what is left of the picture
    uint8_t *filtered, *packed;
    size_t filtered_size, packed_size;
    uLong checksum;
} Band;

typedef struct {
    const PtPngRows *picture;
    size_t row_size, packed_room;
    int band_height, first_band;
    Band bands[BANDS_AT_ONCE];
} Encoder;

// Each level's step from whichever neighbour is nearest to the plane through all three.
PT_CLONES static void filter_paeth(const uint8_t *restrict row, const uint8_t *restrict above,
                                   int channels, size_t size, uint8_t *restrict steps) {
    for (size_t i = 0; i < size; i++) {
        int16_t left = row[i], up = above[i + channels], corner = above[i];
        int16_t left_error = (int16_t)abs(up - corner);
        int16_t up_error = (int16_t)abs(left - corner);
        int16_t corner_error = (int16_t)abs(left + up - 2 * corner);
        int16_t other = up_error <= corner_error ? up : corner;
        bool takes_left = (left_error <= up_error) & (left_error <= corner_error);
        steps[i] = (uint8_t)(row[i + channels] - (takes_left ? left : other));
    }
}

static void filter_band(const Encoder *encoder, int first, int end, Band *band) {
    enum { PAETH_FILTER = 4 };
    const PtPngRows *picture = encoder->picture;
    size_t padded_size = encoder->row_size + (size_t)picture->channels;
    memset(band->rows, 0, 2 * padded_size);
    uint8_t *steps = band->filtered;
    for (int y = first - (first > 0); y < end; y++) {
        uint8_t *row = band->rows + y % 2 * padded_size;
        picture->fill(picture->context, y, row + picture->channels);
        if (y >= first) {
            *steps++ = PAETH_FILTER;
            filter_paeth(row, band->rows + (y + 1) % 2 * padded_size, picture->channels,
                         encoder->row_size, steps);
            steps += encoder->row_size;
        }
    }
    band->filtered_size = (size_t)(steps - band->filtered);
    band->checksum = adler32_z(1, band->filtered, band->filtered_size);
}

// Steps have runs, but few longer repeats, and Z_RLE saves the search for those. A flush ends on a
// whole byte, so the bands can be joined.
static void pack_band(void *context, int item, int thread) {
    (void)thread;
    Encoder *encoder = context;
    Band *band = &encoder->bands[item];
    int first = (encoder->first_band + item) * encoder->band_height;
    bool is_last = first + encoder->band_height >= encoder->picture->height;
    filter_band(encoder, first, is_last ? encoder->picture->height : first + encoder->band_height,
                band);
    z_stream stream = {.next_in = band->filtered,
                       .avail_in = (uInt)band->filtered_size,
                       .next_out = band->packed + 2,
                       .avail_out = (uInt)encoder->packed_room};
    band->packed_size = 0;
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, -MAX_WBITS, 8, Z_RLE) == Z_OK) {
        deflate(&stream, is_last ? Z_FINISH : Z_SYNC_FLUSH);
        band->packed_size = stream.total_out;
        deflateEnd(&stream);
    }
}

static void store_big_endian(uint8_t bytes[4], uint32_t number) {
    for (int i = 0; i < 4; i++) {
        bytes[i] = (uint8_t)(number >> (24 - 8 * i));
    }
}

static void write_chunk(FILE *stream, const char type[4], const uint8_t *bytes, size_t size) {
    uint8_t number[4];
    store_big_endian(number, (uint32_t)size);
    fwrite(number, 1, 4, stream);
    fwrite(type, 1, 4, stream);
    fwrite(bytes, 1, size, stream);
    store_big_endian(number, (uint32_t)crc32_z(crc32_z(0, (const Bytef *)type, 4), bytes, size));
    fwrite(number, 1, 4, stream);
}

// Together they are one zlib stream, which has two bytes before it and a checksum after.
static bool write_bands(PtPool *pool, Encoder *encoder, int band_count, FILE *stream) {
    uLong checksum = 1;
    for (; encoder->first_band < band_count; encoder->first_band += BANDS_AT_ONCE) {
        int left = band_count - encoder->first_band;
        int count = left < BANDS_AT_ONCE ? left : BANDS_AT_ONCE;
        PtThreadPool *threads = encoder->picture->threads;
        if (threads && !pt_parallel_for(threads, count, pack_band, encoder)) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            Band *band = &encoder->bands[i];
            if (!threads) {
                pack_band(encoder, i, 0);
            }
            if (band->packed_size == 0) {
                return pt_fail(pool, "out of memory while compressing a picture");
            }
            size_t before = encoder->first_band + i == 0 ? 2 : 0;
            checksum = adler32_combine(checksum, band->checksum, (z_off_t)band->filtered_size);
            memcpy(band->packed, (uint8_t[]){0x78, 0x01}, 2);
            store_big_endian(band->packed + 2 + band->packed_size, (uint32_t)checksum);
            write_chunk(stream, "IDAT", band->packed + 2 - before,
                        before + band->packed_size + (i + 1 == left ? 4 : 0));
        }
    }
    return true;
}

bool pt_encode_png_rows(PtPool *pool, const PtPngRows *picture, FILE *stream) {
    static const uint8_t color_types[] = {[1] = 0, [2] = 4, [3] = 2, [4] = 6}; // by channel count
    uint8_t header[13] = {[8] = 8 /* bits a channel */, color_types[picture->channels]};
    store_big_endian(header, (uint32_t)picture->width);
    store_big_endian(header + 4, (uint32_t)picture->height);

    Encoder encoder = {picture, .row_size = (size_t)picture->width * (size_t)picture->channels};
    int most_rows = (int)(BAND_BYTES / encoder.row_size) + 1;
    encoder.band_height = most_rows < picture->height ? most_rows : picture->height;
    int band_count = (picture->height - 1) / encoder.band_height + 1;
    size_t band_size = (encoder.row_size + 1) * (size_t)encoder.band_height;
    encoder.packed_room = band_size + band_size / 4 + 64;
    PtPool *scratch = pt_pool_create(pool);
    bool ok = scratch != NULL;
    for (int i = 0; ok && i < band_count && i < BANDS_AT_ONCE; i++) {
        Band *band = &encoder.bands[i];
        ok = (band->rows = pt_alloc(scratch, encoder.row_size + (size_t)picture->channels, 2)) &&
             (band->filtered = pt_alloc(scratch, band_size, 1)) &&
             (band->packed = pt_alloc(scratch, encoder.packed_room + ZLIB_WRAPPING, 1));
    }
    if (ok) {
        fputs("\x89PNG\r\n\x1A\n", stream);
        write_chunk(stream, "IHDR", header, sizeof header);
        ok = write_bands(pool, &encoder, band_count, stream);
        write_chunk(stream, "IEND", header, 0);
    }
    pt_pool_destroy(scratch);
    return ok;
}

bool pt_save_png_rows(PtPool *pool, const PtPngRows *picture, const char *path) {
    PtOutput *output = pt_output_open(pool, path);
    if (output && !pt_encode_png_rows(pool, picture, output->stream)) {
        pt_free(output);
        return false;
    }
    return output && pt_output_commit(output);
}

static void fill_from_image(const void *context, int y, uint8_t *levels) {
    const PtImage *image = context;
    const float *values = pt_image_at(image, 0, image->height - 1 - y);
    for (int i = 0, count = image->width * image->channels; i < count; i++) {
        levels[i] = (uint8_t)pt_to_level(values[i]);
    }
}

PtPngRows pt_png_rows_of_image(const PtImage *image) {
    return (PtPngRows){image->width, image->height, image->channels, fill_from_image,
                       .context = image};
}

bool pt_image_save_png(PtPool *pool, const PtImage *image, const char *path) {
    PtPngRows rows = pt_png_rows_of_image(image);
    return pt_save_png_rows(pool, &rows, path);
}
