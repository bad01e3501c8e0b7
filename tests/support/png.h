// Writes tiny PNG files in the forms that stb_image_write cannot.
#ifndef TEST_SUPPORT_PNG_H
#define TEST_SUPPORT_PNG_H

#include "tests/support/test.h"

enum { PNG_GREY = 0, PNG_RGB = 2, PNG_PALETTE = 3, PNG_GREY_ALPHA = 4, PNG_RGBA = 6 };

typedef struct {
    const char *bytes;
    size_t size;
} TestBytes;

// A string literal's bytes, without the closing zero.
#define LITERAL(text) ((TestBytes){text, sizeof(text) - 1})

typedef struct {
    int width, height, bits, color_type;
    TestBytes rows; // from the top down, each after its filter byte
    TestBytes palette, transparency;
    bool is_interlaced;
} TestPng;

// These write to test_path(name), creating its folder, and return that path.
const char *test_write_bytes(PtPool *pool, const char *name, TestBytes bytes);
const char *test_write_png(PtPool *pool, const char *name, const TestPng *png);

#endif
