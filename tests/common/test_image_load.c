#include "common/base/compiler.h"
#include "common/base/file.h"
#include "tests/support/png.h"
#include <pixeltwin/pixeltwin.h>

// As a program would, this has a copy of its own.
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#define STBI_ONLY_PNG
#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized" // gcc 14, in stb's own code
#endif
#include <stb_image.h>
#pragma GCC diagnostic pop
#include <stb_image_write.h>

// The values are from the bottom row up, in units of 1 / `white`.
#define CHECK_VALUES(image, channels, white, ...)                                                  \
    check_values(image, channels, white, (const float[]){__VA_ARGS__},                             \
                 (int)(sizeof((float[]){__VA_ARGS__}) / sizeof(float)), __LINE__)

static void check_values(const PtImage *image, int channels, float white, const float *expected,
                         int count, int line) {
    REQUIRE(image);
    REQUIRE(image->channels == channels && image->width * image->height * channels == count);
    for (int i = 0; i < count; i++) {
        test_check_near(image->pixels[i], expected[i] / white, 0, __FILE__, line, "a value");
    }
}

#define LOAD_PNG(...) pt_image_load(pool, test_write_png(pool, "picture", &(TestPng){__VA_ARGS__}))
#define LOAD(text) pt_image_load(pool, test_write_bytes(pool, "picture", LITERAL(text)))

#define RADIANCE "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n"

// Eight pixels: red is a run, green is plain, blue is two runs, and the exponent is a run.
#define PACKED_ROW                                                                                 \
    "\2\2\0\x08"                                                                                   \
    "\x88\x80"                                                                                     \
    "\x08\0\1\2\3\4\5\6\7"                                                                         \
    "\x84\x10\x84\x20"                                                                             \
    "\x88\x88"

TEST(image_load, reads_grey_png_at_every_depth_without_gamma) {
    CHECK_VALUES(LOAD_PNG(3, 1, 1, PNG_GREY, .rows = LITERAL("\0\xA0")), 1, 1, 1, 0, 1);
    CHECK_VALUES(LOAD_PNG(4, 1, 2, PNG_GREY, .rows = LITERAL("\0\x1B")), 1, 3, 0, 1, 2, 3);
    CHECK_VALUES(LOAD_PNG(2, 1, 4, PNG_GREY, .rows = LITERAL("\0\x7E")), 1, 15, 7, 14);
    CHECK_VALUES(LOAD_PNG(1, 2, 8, PNG_GREY, .rows = LITERAL("\0\x80\0\x03")), 1, 255, 3, 128);
    CHECK_VALUES(LOAD_PNG(1, 1, 16, PNG_GREY, .rows = LITERAL("\0\x12\x34")), 1, 65535, 0x1234);
}

TEST(image_load, reads_png_alpha_palettes_and_transparent_colours) {
    CHECK_VALUES(LOAD_PNG(1, 1, 8, PNG_GREY_ALPHA, .rows = LITERAL("\0\5\6")), 2, 255, 5, 6);
    CHECK_VALUES(LOAD_PNG(1, 1, 16, PNG_RGBA, .rows = LITERAL("\0\0\1\0\2\1\0\1\1")), 4, 65535, 1,
                 2, 256, 257);
    CHECK_VALUES(LOAD_PNG(2, 1, 1, PNG_PALETTE, .rows = LITERAL("\0\x80"), LITERAL("\1\2\3\4\5\6"),
                          LITERAL("\7")),
                 4, 255, 4, 5, 6, 255, 1, 2, 3, 7);
    CHECK_VALUES(
        LOAD_PNG(2, 1, 2, PNG_GREY, .rows = LITERAL("\0\x60"), .transparency = LITERAL("\0\2")), 2,
        3, 1, 3, 2, 0);
    CHECK_VALUES(LOAD_PNG(2, 1, 16, PNG_GREY, .rows = LITERAL("\0\1\2\1\3"),
                          .transparency = LITERAL("\1\2")),
                 2, 65535, 258, 0, 259, 65535);
    CHECK_VALUES(LOAD_PNG(2, 1, 8, PNG_RGB, .rows = LITERAL("\0\1\2\3\1\2\4"),
                          .transparency = LITERAL("\0\1\0\2\0\3")),
                 4, 255, 1, 2, 3, 0, 1, 2, 4, 255);
}

// At 2x2 the passes are the top left pixel, the top right pixel, and the bottom row.
TEST(image_load, reads_interlaced_png) {
    CHECK_VALUES(
        LOAD_PNG(2, 2, 8, PNG_GREY, .rows = LITERAL("\0\1\0\2\0\3\4"), .is_interlaced = true), 1,
        255, 3, 4, 1, 2);
}

TEST(image_load, is_not_flipped_by_the_programs_own_stb_setting) {
    stbi_set_flip_vertically_on_load(true);
    PtImage *image = LOAD_PNG(1, 2, 8, PNG_GREY, .rows = LITERAL("\0\1\0\2"));
    stbi_set_flip_vertically_on_load(false);
    CHECK_VALUES(image, 1, 255, 2, 1);
}

static const char *write_jpeg(void) {
    const char *path = test_path("photo");
    REQUIRE(stbi_write_jpg(path, 1, 1, 3, (uint8_t[]){200, 100, 50}, 100));
    return path;
}

TEST(image_load, reads_jpeg) {
    PtImage *image = pt_image_load(pool, write_jpeg());
    REQUIRE(image && image->channels == 3);
    CHECK_NEAR(image->pixels[0] * 255, 200, 2);
    CHECK_NEAR(image->pixels[2] * 255, 50, 2);
}

TEST(image_load, reads_pfm_in_both_byte_orders) {
    CHECK_VALUES(LOAD("Pf\n1 2\n-1.0\n\0\0\0\x3F\0\0\x20\xC0"), 1, 1, 0.5f, -2.5f);
    CHECK_VALUES(LOAD("PF\n1 1\n1\n\x3F\0\0\0\x3F\x80\0\0\x42\xC8\0\0"), 3, 1, 0.5f, 1, 100);
    // The first byte of the data is that of a line feed.
    CHECK_VALUES(LOAD("Pf\n1 1\n-1\n\n\0\x80\x3F"), 1, 1, 1 + 10 * 0x1p-23f);
}

TEST(image_load, reads_radiance_flat_and_packed) {
    CHECK_VALUES(LOAD(RADIANCE "-Y 2 +X 1\n\x80\x40\x20\x81\xC0\0\0\x83"), 3, 1, 6, 0, 0, 1, 0.5f,
                 0.25f);
    CHECK_VALUES(LOAD(RADIANCE "+Y 2 +X 1\n\x80\0\0\x81\7\7\7\0"), 3, 1, 1, 0, 0, 0, 0, 0);
    CHECK_VALUES(LOAD(RADIANCE "-Y 1 +X 8\n" PACKED_ROW), 3, 1, 128, 0, 16, 128, 1, 16, 128, 2, 16,
                 128, 3, 16, 128, 4, 32, 128, 5, 32, 128, 6, 32, 128, 7, 32);
}

TEST(image_load, refuses_every_file_that_is_cut_short) {
    const char *const paths[] = {
        test_write_png(pool, "png", &(TestPng){1, 1, 8, PNG_GREY, .rows = LITERAL("\0\1")}),
        write_jpeg(),
        test_write_bytes(pool, "pfm", LITERAL("Pf\n1 1\n-1.0\n\0\0\0\x3F")),
        test_write_bytes(pool, "flat", LITERAL(RADIANCE "-Y 1 +X 2\n\1\2\3\4\5\6\7\x80")),
        test_write_bytes(pool, "packed", LITERAL(RADIANCE "-Y 1 +X 8\n" PACKED_ROW)),
    };
    for (int i = 0; i < PT_COUNT(paths); i++) {
        size_t size = 0;
        const char *bytes = pt_file_read(pool, paths[i], 4096, &size);
        REQUIRE(pt_image_load(pool, paths[i]));
        for (size_t kept = 0; kept < size; kept++) {
            const char *path = test_write_bytes(pool, "short", (TestBytes){bytes, kept});
            CHECK_FAILS(pt_image_load(pool, path), "short is ");
        }
    }
}

TEST(image_load, notices_a_changed_byte_in_a_png) {
    const char *path =
        test_write_png(pool, "png", &(TestPng){1, 1, 8, PNG_GREY, .rows = LITERAL("\0\1")});
    size_t size = 0;
    char *bytes = pt_file_read(pool, path, 4096, &size);
    REQUIRE(bytes && bytes[49] == 1); // the pixel
    bytes[49] = 2;
    CHECK_FAILS(pt_image_load(pool, test_write_bytes(pool, "png", (TestBytes){bytes, size})),
                "the chunk at byte 33 fails its checksum");
}

TEST(image_load, names_what_is_wrong_with_a_header) {
    CHECK_FAILS(LOAD(""), "is empty");
    CHECK_FAILS(LOAD("PF is a format"), "is not a PNG, JPEG, WebP");
    CHECK_FAILS(LOAD_PNG(100000, 1, 8, PNG_GREY, .rows = {0}), "100000x1, over the limit");
    CHECK_FAILS(LOAD("PF\n4294967297 1\n-1\n"), "over the limit");
    CHECK_FAILS(LOAD("PF\n-1 1\n-1\n"), "says -1x1");
    CHECK_FAILS(LOAD("PF\n16384 16384\n-1\nabcd"), "take 3221225472 bytes, and it has 4");
    CHECK_FAILS(LOAD("Pf\n1 1\n-1\nabcdefgh"), "take 4 bytes, and it has 8");
    CHECK_FAILS(LOAD("Pf\n1 1\n0.0\nabcd"), "a scale other than 0");
    CHECK_FAILS(LOAD("Pf\r\n1 1\r\n-1\r\nabcd"), "CR LF");
    CHECK_FAILS(LOAD(RADIANCE "-Y 1 +X 20000\n"), "over the limit");
    CHECK_FAILS(LOAD(RADIANCE "+X 1 -Y 1\nabcd"), "turned");
    CHECK_FAILS(LOAD(RADIANCE "-Y 1 +X 8\n\2\2\0\x08\x89\1"), "row 1 of 1");
    CHECK_FAILS(LOAD("#?RADIANCE\nFORMAT=32-bit_rle_xyze\n\n-Y 1 +X 1\nabcd"), "XYZ");
}

TEST(image_of_bytes, takes_either_row_order_and_padding) {
    const uint8_t bytes[] = {1, 2, 3, 4, 5, 6, 7, 8};
    CHECK_VALUES(pt_image_of_bytes(pool, bytes, 1, 2, 4, 0, PT_BOTTOM_UP), 4, 255, 1, 2, 3, 4, 5, 6,
                 7, 8);
    CHECK_VALUES(pt_image_of_bytes(pool, bytes, 1, 2, 3, 4, PT_TOP_DOWN), 3, 255, 5, 6, 7, 1, 2, 3);
    CHECK_FAILS(pt_image_of_bytes(pool, bytes, 2, 1, 4, 2, PT_TOP_DOWN), "at least 8 bytes, not 2");
    CHECK_FAILS(pt_image_of_bytes(pool, bytes, 1, 1, 8, 0, PT_TOP_DOWN), "8 channels");
    CHECK_FAILS(pt_image_of_bytes(pool, NULL, 1, 1, 4, 0, PT_TOP_DOWN), "NULL");
}
