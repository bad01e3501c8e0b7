// PNG files, as https://www.w3.org/TR/png/ lays them out. A report has hundreds, and stb's writer
// is several times slower than this one.
#include "common/base/deflate.h"
#include "common/base/file.h"
#include "common/image/encode.h"
#include <pixeltwin/core/base.h>

#include <stdlib.h>
#include <zlib.h>

// Whichever neighbour is nearest to the plane through all three.
static int predict_paeth(int left, int above, int corner) {
    int left_error = abs(above - corner);
    int above_error = abs(left - corner);
    int corner_error = abs(left + above - 2 * corner);
    int other = above_error <= corner_error ? above : corner;
    return left_error <= above_error && left_error <= corner_error ? left : other;
}

// Rows from the top down, each a filter's number and then every level's step from its prediction.
static uint8_t *filter_rows(PtPool *pool, const PtImage *image, size_t *size) {
    enum { PAETH_FILTER = 4 };
    int channels = image->channels;
    int row_size = image->width * channels;
    *size = (size_t)(row_size + 1) * (size_t)image->height;
    uint8_t *filtered = pt_alloc(pool, *size, 1);
    // These start with a pixel of zeros, which stands for what is left of the picture.
    uint8_t *row = pt_alloc(pool, (size_t)row_size + (size_t)channels, 1);
    uint8_t *above = pt_alloc(pool, (size_t)row_size + (size_t)channels, 1);
    if (!filtered || !row || !above) {
        return NULL;
    }
    for (int y = 0; y < image->height; y++) {
        const float *values = pt_image_at(image, 0, image->height - 1 - y);
        for (int i = 0; i < row_size; i++) {
            row[channels + i] = (uint8_t)pt_to_level(values[i]);
        }
        uint8_t *steps = filtered + (size_t)y * (size_t)(row_size + 1);
        *steps++ = PAETH_FILTER;
        for (int i = 0; i < row_size; i++) {
            steps[i] = row[channels + i] - predict_paeth(row[i], above[channels + i], above[i]);
        }
        uint8_t *spare = above;
        above = row;
        row = spare;
    }
    return filtered;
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

bool pt_encode_png(PtPool *pool, const PtImage *image, FILE *stream) {
    static const uint8_t color_types[] = {[1] = 0, [2] = 4, [3] = 2, [4] = 6}; // by channel count
    uint8_t header[13] = {[8] = 8 /* bits a channel */, color_types[image->channels]};
    store_big_endian(header, (uint32_t)image->width);
    store_big_endian(header + 4, (uint32_t)image->height);

    PtPool *scratch = pt_pool_create(pool);
    size_t size = 0;
    const uint8_t *filtered = scratch ? filter_rows(scratch, image, &size) : NULL;
    const uint8_t *packed = filtered ? pt_deflate(scratch, filtered, size, &size) : NULL;
    if (packed) {
        fputs("\x89PNG\r\n\x1A\n", stream);
        write_chunk(stream, "IHDR", header, sizeof header);
        write_chunk(stream, "IDAT", packed, size);
        write_chunk(stream, "IEND", header, 0);
    }
    pt_pool_destroy(scratch);
    return packed != NULL;
}

bool pt_image_save_png(PtPool *pool, const PtImage *image, const char *path) {
    PtOutput *output = pt_output_open(pool, path);
    if (output && !pt_encode_png(pool, image, output->stream)) {
        pt_free(output);
        return false;
    }
    return output && pt_output_commit(output);
}
