#include "tests/app/outputs.h"

#include "common/base/file.h"
#include <pixeltwin/pixeltwin.h>

#include <stdlib.h>
#include <string.h>

const char *write_cube(void) {
    return test_write("cube.obj", "v 100 0 0\nv 104 0 0\nv 104 4 0\nv 100 4 0\n"
                                  "v 100 0 4\nv 104 0 4\nv 104 4 4\nv 100 4 4\n"
                                  "f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\n"
                                  "f 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n");
}

static const char *read_bytes(PtPool *pool, const char *name, size_t *size) {
    const char *bytes = pt_file_read(pool, test_path(name), SIZE_MAX, size);
    REQUIRE(bytes);
    return bytes;
}

bool have_same_bytes(PtPool *pool, const char *name, const char *other) {
    size_t size = 0;
    size_t other_size = 0;
    const char *bytes = read_bytes(pool, name, &size);
    const char *other_bytes = read_bytes(pool, other, &other_size);
    return size == other_size && memcmp(bytes, other_bytes, size) == 0;
}

PtBitmap *read_png(PtPool *pool, const char *name) {
    PtBitmap *bitmap = pt_bitmap_load(pool, test_path(name));
    REQUIRE(bitmap);
    return bitmap;
}

PtImage *read_pfm(PtPool *pool, const char *name) {
    size_t size = 0;
    const char *bytes = read_bytes(pool, name, &size);
    REQUIRE(size > 2 && bytes[0] == 'P');
    char *end = NULL;
    int width = (int)strtol(bytes + 2, &end, 10);
    int height = (int)strtol(end, &end, 10);
    PtImage *image = pt_image_create(pool, width, height, bytes[1] == 'F' ? 3 : 1);
    REQUIRE(image && strtod(end, &end) != 0);
    size_t pixels_size = sizeof(float) * width * height * image->channels;
    REQUIRE(end + 1 + pixels_size == bytes + size);
    memcpy(image->pixels, end + 1, pixels_size);
    return image;
}
