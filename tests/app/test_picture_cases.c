// Photos and videos as cameras and editors save them, from tests/cases/pictures and from ffmpeg.
#include "common/base/compiler.h"
#include "common/base/file.h"
#include "tests/app/outputs.h"
#include "tests/support/png.h"
#include "tests/support/videos.h"

#include <pixeltwin/effects.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <tiffio.h>

static const char *picture(PtPool *pool, const char *name) {
    return test_case(pt_format(pool, "pictures/%s", name));
}

static double mean_error(const PtBitmap *a, const PtBitmap *b) {
    REQUIRE(a && b && a->width == b->width && a->height == b->height);
    double sum = 0;
    for (int i = 0; i < 4 * a->width * a->height; i++) {
        sum += abs(a->rgba[i] - b->rgba[i]);
    }
    return sum / (4.0 * a->width * a->height);
}

static const PtBitmap *projected(PtPool *pool, const char *option, const char *path) {
    CHECK_STATUS(
        PIXELTWIN(pool, "render", "projector", "--size", "320x180", "-o", "out.png", option, path),
        0);
    return read_png(pool, "out.png");
}

TEST(picture_cases, a_photo_is_upright_wherever_it_is_read) {
    const char *photo = picture(pool, "orient6.jpg"), *upright = picture(pool, "ref.png");
    CHECK(mean_error(projected(pool, "--brush", photo), projected(pool, "--brush", upright)) < 0.2);
    test_write("a.mtl", pt_format(pool, "newmtl a\nmap_Kd %s\n", photo));
    const PtSurface *surface = pt_surface_load(
        pool,
        test_write("a.obj",
                   "mtllib a.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n"),
        NULL);
    REQUIRE(surface);
    CHECK(mean_error(surface->parts->picture, pt_bitmap_load(pool, upright)) < 3);
}

static const PtBitmap *first_frame(PtPool *pool, const char *path) {
    PtVideo *video = pt_video_open(pool, path, 0);
    REQUIRE(video);
    return pt_video_at(video, 0, &(bool){0});
}

TEST(picture_cases, hdr_video_is_tone_mapped) {
    const uint8_t *pixel =
        projected(pool, "--video", picture(pool, "hlg.mp4"))->rgba + 4 * ((179 - 50) * 320 + 125);
    CHECK(abs(pixel[0] - 205) <= 3 && abs(pixel[1] - 97) <= 3 && abs(pixel[2] - 97) <= 3);
    const char *plain = picture(pool, "sdr709.mp4");
    const char *to_pq =
        "zscale=tin=iec61966-2-1:min=bt709:pin=bt709:t=smpte2084:p=bt2020:m=bt2020nc:"
        "npl=203,format=yuv420p10le";
    FFMPEG(pool, "-i", plain, "-vf", to_pq, "-color_trc", "smpte2084", "-color_primaries", "bt2020",
           "-colorspace", "bt2020nc", "-c:v", "ffv1", test_path("pq.mkv"));
    CHECK(mean_error(first_frame(pool, test_path("pq.mkv")), first_frame(pool, plain)) < 4);
    CHECK(mean_error(first_frame(pool, picture(pool, "hlg.mp4")), first_frame(pool, plain)) < 4);
}

TEST(picture_cases, a_webm_keeps_its_alpha) {
    const PtBitmap *disc = projected(pool, "--brush", picture(pool, "disc.png"));
    CHECK(mean_error(projected(pool, "--video", picture(pool, "alpha.webm")), disc) < 0.2);
    FFMPEG(pool, "-i", picture(pool, "disc.png"), "-c:v", "libvpx", "-auto-alt-ref", "0",
           "-pix_fmt", "yuva420p", test_path("vp8.webm"));
    CHECK(mean_error(projected(pool, "--video", "vp8.webm"), disc) < 0.2);
}

TEST(picture_cases, compare_passes_nothing_that_differs) {
    CHECK_STATUS(PIXELTWIN(pool, "compare", picture(pool, "golden"), picture(pool, "actual")), 1);
    CHECK_REFUSED(
        PIXELTWIN(pool, "compare", picture(pool, "anim1.png"), picture(pool, "anim2.png")),
        "an animation");
}

static void check_cuts_are_refused(PtPool *pool, const char *name) {
    TestBytes file = {0};
    file.bytes = pt_file_read(pool, test_path(name), 1 << 24, &file.size);
    REQUIRE(file.bytes);
    for (size_t tenths = 1; tenths < 10; tenths += 4) {
        const char *cut = test_write_bytes(pool, pt_format(pool, "cut-%s", name),
                                           (TestBytes){file.bytes, file.size * tenths / 10});
        CHECK_FAILS(pt_image_load(pool, cut), "cut short");
    }
}

TEST(picture_cases, webp_and_tiff_have_the_pixels_of_the_png) {
    const char *const kinds[][3] = {{"a.webp", "-lossless", "1"},
                                    {"a.tif", "-compression_algo", "lzw"},
                                    {"deep.tif", "-pix_fmt", "rgb48le"},
                                    {"alpha.tif", "-pix_fmt", "rgba"}};
    FFMPEG(pool, "-i", picture(pool, "ref.png"), "-pix_fmt", "rgb48be", test_path("deep.png"));
    for (int i = 0; i < PT_COUNT(kinds); i++) {
        const char *png =
            i == 2 ? test_path("deep.png") : picture(pool, i == 3 ? "disc.png" : "ref.png");
        FFMPEG(pool, "-i", png, kinds[i][1], kinds[i][2], test_path(kinds[i][0]));
        CHECK_STATUS(PIXELTWIN(pool, "compare", png, kinds[i][0]), 0);
        CHECK_EQUAL(
            mean_error(pt_bitmap_load(pool, test_path(kinds[i][0])), pt_bitmap_load(pool, png)), 0);
        check_cuts_are_refused(pool, kinds[i][0]);
    }
    FFMPEG(pool, "-f", "lavfi", "-i", "testsrc=s=64x36:d=1:r=3", "-c:v", "libwebp_anim",
           "-lossless", "1", test_path("moving.webp"));
    CHECK_FAILS(pt_image_load(pool, test_path("moving.webp")), "an animation");
}

// Two pages of 20x3 floats, in tiles, with a plane for each channel, and lying on their side.
TEST(picture_cases, a_tiff_may_be_floats_in_tiles_and_planes_and_turned) {
    TIFF *tiff = TIFFOpen(test_path("a.tif"), "wb");
    REQUIRE(tiff);
    const uint32_t fields[][2] = {{TIFFTAG_IMAGEWIDTH, 20},
                                  {TIFFTAG_IMAGELENGTH, 3},
                                  {TIFFTAG_SAMPLESPERPIXEL, 3},
                                  {TIFFTAG_BITSPERSAMPLE, 32},
                                  {TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_IEEEFP},
                                  {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB},
                                  {TIFFTAG_PLANARCONFIG, PLANARCONFIG_SEPARATE},
                                  {TIFFTAG_TILEWIDTH, 16},
                                  {TIFFTAG_TILELENGTH, 16},
                                  {TIFFTAG_ORIENTATION, ORIENTATION_RIGHTTOP}};
    for (int page = 0; page < 2; page++) {
        for (int i = 0; i < PT_COUNT(fields); i++) {
            TIFFSetField(tiff, fields[i][0], fields[i][1]);
        }
        for (int tile = 0; tile < 6; tile++) {
            float values[16 * 16];
            for (int i = 0; i < 16 * 16; i++) {
                int plane = tile / 2, row = i / 16;
                values[i] = (float)(1000 * plane + 100 * row + tile % 2 * 16 + i % 16);
            }
            TIFFWriteEncodedTile(tiff, (uint32_t)tile, values, sizeof values);
        }
        TIFFWriteDirectory(tiff);
        if (page == 0) {
            const PtImage *image = pt_image_load(pool, test_path("a.tif"));
            CHECK(image && image->width == 3 && image->height == 20 &&
                  pt_image_at(image, 0, 0)[2] == 2219 && pt_image_at(image, 2, 19)[1] == 1000);
        }
    }
    TIFFClose(tiff);
    CHECK_FAILS(pt_image_load(pool, test_path("a.tif")), "2 frames");
}

TEST(picture_cases, openexr_keeps_its_floats_and_is_shown_as_light) {
    PtImage *light = pt_image_create(pool, 40, 30, 3);
    REQUIRE(light);
    for (int i = 0; i < 40 * 30 * 3; i++) {
        light->pixels[i] = i == 0 ? 0.25f : (float)(i % 97) * 0.375f - 2;
    }
    PtOutput *planes = pt_output_open(pool, test_path("planes"));
    REQUIRE(planes);
    for (int i = 0; i < 40 * 30 * 3; i++) {
        fwrite(pt_image_at(light, i % 40, 29 - i / 40 % 30) + (i / 1200 + 1) % 3, sizeof(float), 1,
               planes->stream);
    }
    REQUIRE(pt_output_commit(planes));
    const char *const formats[] = {"float", "half"};
    for (int i = 0; i < PT_COUNT(formats); i++) {
        const char *name = pt_format(pool, "%s.exr", formats[i]);
        FFMPEG(pool, "-f", "rawvideo", "-s", "40x30", "-pix_fmt", "gbrpf32", "-i",
               test_path("planes"), "-format", formats[i], "-compression", i ? "zip16" : "none",
               test_path(name));
        const PtComparison *result =
            pt_compare(pool, pt_image_load(pool, test_path(name)), light, 0);
        CHECK_THAT(result && result->ok, "%s", pt_comparison_text(pool, result));
        const PtBitmap *shown = pt_bitmap_load(pool, test_path(name));
        CHECK(shown && shown->rgba[0] == 137);
        check_cuts_are_refused(pool, name);
    }
    TestCommand bare = {WORDS("compare", "half.exr", "float.exr"),
                        .environment = WORDS("PATH=/nowhere")};
    CHECK_REFUSED(test_command(pool, &bare), "needs ffmpeg");
}
