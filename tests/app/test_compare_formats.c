// A picture that was not compared whole is never a pass.
#include "common/base/compiler.h"
#include "common/base/file.h"
#include "tests/support/command.h"
#include "tests/support/png.h"
#include <pixeltwin/pixeltwin.h>

#include <stb_image_write.h>
#include <string.h>
#include <zlib.h>

static TestBytes bytes_of(PtPool *pool, const char *name) {
    TestBytes file = {0};
    file.bytes = pt_file_read(pool, test_path(name), 1 << 20, &file.size);
    REQUIRE(file.bytes);
    return file;
}

static TestBytes inserted(PtPool *pool, TestBytes file, size_t place, TestBytes more) {
    char *bytes = pt_alloc(pool, file.size + more.size, 1);
    REQUIRE(bytes);
    memcpy(bytes, file.bytes, place);
    memcpy(bytes + place, more.bytes, more.size);
    memcpy(bytes + place + more.size, file.bytes + place, file.size - place);
    return (TestBytes){bytes, file.size + more.size};
}

// Adds a chunk of under 200 bytes to a PNG, just before its last.
static void add_chunk(PtPool *pool, const char *name, const char *type, TestBytes data) {
    uint8_t chunk[256] = {[3] = (uint8_t)data.size};
    memcpy(chunk + 4, type, 4);
    memcpy(chunk + 8, data.bytes, data.size);
    uLong sum = crc32_z(0, chunk + 4, 4 + data.size);
    for (int i = 0; i < 4; i++) {
        chunk[8 + data.size + i] = (uint8_t)(sum >> (24 - 8 * i));
    }
    TestBytes file = bytes_of(pool, name);
    test_write_bytes(
        pool, name,
        inserted(pool, file, file.size - 12, (TestBytes){(char *)chunk, data.size + 12}));
}

// One pixel, with a frame for each digit: '0' is red and '1' is blue.
static void write_gif(PtPool *pool, const char *name, const char *frames) {
    TestBytes file = LITERAL("GIF89a\1\0\1\0\x80\0\0\xFF\0\0\0\0\xFF;");
    for (; *frames; frames++) {
        file =
            inserted(pool, file, file.size - 1,
                     *frames == '0' ? LITERAL("!\xF9\4\0\5\0\0\0,\0\0\0\0\1\0\1\0\0\2\2\x44\1\0")
                                    : LITERAL("!\xF9\4\0\5\0\0\0,\0\0\0\0\1\0\1\0\0\2\2\x4C\1\0"));
    }
    test_write_bytes(pool, name, file);
}

static void write_red_or_blue(PtPool *pool, const char *name, bool is_blue) {
    const uint8_t rgb[] = {is_blue ? 0 : 255, 0, is_blue ? 255 : 0};
    const char *path = test_write(name, "");
    if (pt_has_extension(name, ".gif")) {
        write_gif(pool, name, is_blue ? "1" : "0");
    } else {
        REQUIRE(pt_has_extension(name, ".tga") ? stbi_write_tga(path, 1, 1, 3, rgb)
                                               : stbi_write_bmp(path, 1, 1, 3, rgb));
    }
}

TEST(compare_formats, bmp_tga_and_gif_are_compared_in_folders) {
    const char *const names[] = {"shot.bmp", "shot.TGA", "shot.gif", "bmp-with-no-extension"};
    for (int i = 0; i < PT_COUNT(names); i++) {
        write_red_or_blue(pool, pt_format(pool, "golden/%s", names[i]), false);
        write_red_or_blue(pool, pt_format(pool, "actual/%s", names[i]), false);
    }
    test_write("golden/notes.txt", "BMW");
    CHECK_STATUS(PIXELTWIN(pool, "compare", "golden", "actual"), 0);
    for (int i = 0; i < PT_COUNT(names); i++) {
        write_red_or_blue(pool, pt_format(pool, "actual/%s", names[i]), true);
        TestOutcome outcome = PIXELTWIN(pool, "compare", "golden", "actual", "--json");
        CHECK_STATUS(outcome, 1);
        CHECK_EQUAL(test_json_number(outcome.json, "failed"), i + 1);
        CHECK_EQUAL(test_json_number(outcome.json, "max_error"), 255);
    }
}

TEST(compare_formats, a_file_that_is_cut_short_is_not_filled_in) {
    static const uint8_t black[40 * 40 * 3];
    REQUIRE(stbi_write_bmp(test_path("a.bmp"), 40, 40, 3, black));
    REQUIRE(stbi_write_tga(test_path("a.tga"), 40, 40, 3, black));
    write_gif(pool, "a.gif", "0");
    const char *const names[] = {"a.bmp", "a.tga", "a.gif"};
    for (int i = 0; i < PT_COUNT(names); i++) {
        TestBytes file = bytes_of(pool, names[i]);
        const char *cut = test_write_bytes(pool, pt_format(pool, "cut-%s", names[i]),
                                           (TestBytes){file.bytes, file.size - 4});
        CHECK_REFUSED(PIXELTWIN(pool, "compare", names[i], cut), "cut short");
        CHECK_FAILS(pt_bitmap_load(pool, cut), "cut short");
    }
}

TEST(compare_formats, one_without_a_decoder_passes_only_on_the_same_bytes) {
    write_red_or_blue(pool, "golden/a.bmp", false);
    write_red_or_blue(pool, "actual/a.bmp", false);
    const char *const names[] = {"b.avif", "b.DDS", "b.ppm", "b.heic", "b.mp4", "b.svg"};
    for (int i = 0; i < PT_COUNT(names); i++) {
        test_write(pt_format(pool, "golden/%s", names[i]), "one");
        CHECK_STATUS(PIXELTWIN(pool, "compare", "golden", "actual"), 1);
        test_write(pt_format(pool, "actual/%s", names[i]), "two");
        CHECK_REFUSED(PIXELTWIN(pool, "compare", "golden", "actual"), "convert it to PNG");
        test_write(pt_format(pool, "actual/%s", names[i]), "one");
        CHECK_STATUS(PIXELTWIN(pool, "compare", "golden", "actual"), 0);
    }
    test_write("golden/frame", "P3 1 1 255 0 0 0");
    test_write("actual/frame", "P3 1 1 255 9 9 9");
    CHECK_REFUSED(PIXELTWIN(pool, "compare", "golden", "actual"), "Netpbm");
}

TEST(compare_formats, an_animation_does_not_pass_on_its_first_frame) {
    write_gif(pool, "red-red.gif", "00");
    write_gif(pool, "red-blue.gif", "01");
    write_gif(pool, "blue-red.gif", "10");
    write_gif(pool, "red.gif", "0");
    CHECK_REFUSED(PIXELTWIN(pool, "compare", "red-red.gif", "red-blue.gif"), "2 frames");
    CHECK_REFUSED(PIXELTWIN(pool, "compare", "red.gif", "red-blue.gif"), "red-blue.gif is an anim");
    CHECK_STATUS(PIXELTWIN(pool, "compare", "red-red.gif", "blue-red.gif"), 1);
    CHECK_STATUS(PIXELTWIN(pool, "compare", "red-blue.gif", "red-blue.gif"), 0);

    const char *const names[] = {"a.png", "b.png"};
    for (int i = 0; i < PT_COUNT(names); i++) {
        test_write_png(pool, names[i], &(TestPng){1, 1, 8, PNG_GREY, .rows = LITERAL("\0\7")});
        add_chunk(pool, names[i], "fcTL", (TestBytes){(char[26]){0}, 26});
        add_chunk(pool, names[i], "fdAT", (TestBytes){names[i], 5});
    }
    CHECK_REFUSED(PIXELTWIN(pool, "compare", "a.png", "b.png"), "2 frames");
    CHECK_FAILS(pt_image_load(pool, test_path("a.png")), "an animation");
}

// A TIFF header, and a directory with the one tag, whose value comes between these two.
#define BEFORE_ORIENTATION "MM\0*\0\0\0\x08\0\1\x01\x12\0\3\0\0\0\1\0"
#define AFTER_ORIENTATION "\0\0\0\0\0\0"

TEST(compare_formats, all_eight_orientations_are_shown_as_exif_defines_them) {
    // Stored as the rows "123" and "456". These are the rows on show, from the top.
    const char *const shown[] = {"123456", "321654", "654321", "456123",
                                 "142536", "415263", "635241", "362514"};
    for (int orientation = 1; orientation <= 8; orientation++) {
        char exif[] = BEFORE_ORIENTATION "?" AFTER_ORIENTATION;
        exif[sizeof BEFORE_ORIENTATION - 1] = (char)orientation;
        const char *path = test_write_png(
            pool, "a.png", &(TestPng){3, 2, 8, PNG_GREY, .rows = LITERAL("\0\1\2\3\0\4\5\6")});
        add_chunk(pool, "a.png", "eXIf", LITERAL(exif));
        const PtImage *image = pt_image_load(pool, path);
        REQUIRE(image && image->width == (orientation <= 4 ? 3 : 2));
        for (int i = 0; i < 6; i++) {
            const float *pixel =
                pt_image_at(image, i % image->width, image->height - 1 - i / image->width);
            CHECK_EQUAL(pt_to_level(*pixel), shown[orientation - 1][i] - '0');
        }
    }
}

TEST(compare_formats, jpegs_that_are_shown_opposite_ways_up_differ) {
    REQUIRE(stbi_write_jpg(test_path("a.jpg"), 1, 2, 1, (uint8_t[]){0, 255}, 100));
    TestBytes upside_down = LITERAL("\xFF\xE1\0\x22"
                                    "Exif\0\0" BEFORE_ORIENTATION "\3" AFTER_ORIENTATION);
    test_write_bytes(pool, "b.jpg", inserted(pool, bytes_of(pool, "a.jpg"), 20, upside_down));
    TestOutcome outcome = PIXELTWIN(pool, "compare", "a.jpg", "b.jpg", "--json");
    CHECK_STATUS(outcome, 1);
    CHECK_EQUAL(test_json_number(outcome.json, "different"), 2);
}
