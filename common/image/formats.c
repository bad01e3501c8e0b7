// Tells which files are pictures, and which decoder reads each.
#include "common/base/compiler.h"
#include "common/base/file.h"
#include "common/image/decode.h"

#include <string.h>

enum { START_SIZE = 16 }; // more than any signature

// Those without a decoder are here so that a folder's pictures are never taken for other files.
// In a signature, '?' stands for any byte.
// clang-format off
static const PtImageFormat FORMATS[] = {
    {"PNG",          "\x89PNG",       ".png .apng",                 pt_decode_png},
    {"JPEG",         "\xFF\xD8\xFF",  ".jpg .jpeg .jpe .jfif",      pt_decode_jpeg},
    {"Radiance HDR", "#?RADIANCE",    ".hdr",                       pt_decode_radiance},
    {"Radiance HDR", "#?RGBE",        ".rgbe",                      pt_decode_radiance},
    {"GIF",          "GIF8?a",        ".gif",                       pt_decode_gif},
    {"WebP",         "RIFF????WEBP",  ".webp",                      pt_decode_webp},
    {"TIFF",         "II*",           ".tif .tiff .dng",            pt_decode_tiff},
    {"TIFF",         "MM?*",          ".tif",                       pt_decode_tiff},
    {"TIFF",         "II+?\x08",      ".tif",                       pt_decode_tiff},
    {"TIFF",         "MM?+",          ".tif",                       pt_decode_tiff},
    {"OpenEXR",      "v/1\x01",       ".exr",                       pt_decode_exr},
    {"BMP",          NULL,            ".bmp .dib",                  pt_decode_bmp},
    {"PFM",          NULL,            ".pfm",                       pt_decode_pfm},
    {"TGA",          NULL,            ".tga",                       pt_decode_tga},
    {"Netpbm",       NULL,            ".ppm .pgm .pbm .pnm .pam",   NULL},
    {"DDS",          "DDS |",         ".dds",                       NULL},
    {"KTX",          "\xABKTX",       ".ktx .ktx2",                 NULL},
    {"QOI",          "qoif",          ".qoi",                       NULL},
    {"Photoshop",    "8BPS",          ".psd .psb",                  NULL},
    {"JPEG XL",      "\xFF\x0A",      ".jxl",                       NULL},
    {"JPEG 2000",    "????jP  ",      ".jp2 .j2k",                  NULL},
    {"SVG",          "<svg",          ".svg .svgz",                 NULL},
    {"picture",      NULL,            ".avif .heic .heif .ico .cur .pcx .sgi .rgb .rgba .xpm .xbm "
                                      ".xwd .xcf .dpx .astc .pvr .basis .pic .mng", NULL},
    {"video or picture", "????ftyp",  ".mp4 .m4v .mov",             NULL},
    {"video",        "\x1A\x45\xDF\xA3", ".webm .mkv .avi .mpg .mpeg .ogv .y4m .wmv .flv", NULL},
};
// clang-format on

static bool has_signature(const char *start, size_t size, const char *signature) {
    for (size_t i = 0; signature && i < size; i++) {
        if (signature[i] != '?' && signature[i] != start[i]) {
            break;
        }
        if (!signature[i + 1]) {
            return true;
        }
    }
    return false;
}

// Any text may start with two letters, so these are also known by what follows them.
static const char *name_of_short_signature(const char *start, size_t size) {
    if (size >= 10 && memcmp(start, "BM", 2) == 0 && memcmp(start + 6, "\0\0\0", 4) == 0) {
        return "BMP";
    }
    size_t gap = size > 2 && start[0] == 'P' ? strspn(start + 2, " \t\r\n") : 0;
    if (gap == 0 || strspn(start + 2 + gap, "-0123456789#") == 0) {
        return NULL;
    }
    return start[1] == 'F' || start[1] == 'f'   ? "PFM"
           : start[1] >= '1' && start[1] <= '6' ? "Netpbm"
                                                : NULL;
}

static bool has_listed_extension(const char *path, const char *list) {
    char extension[8];
    for (size_t length; (length = strcspn(list, " ")) > 0; list += length + (list[length] == ' ')) {
        memcpy(extension, list, length);
        extension[length] = '\0';
        if (pt_has_extension(path, extension)) {
            return true;
        }
    }
    return false;
}

const PtImageFormat *pt_image_format(const char *path, const char *start, size_t size) {
    const char *name = name_of_short_signature(start, size);
    const PtImageFormat *by_extension = NULL;
    for (const PtImageFormat *format = FORMATS; format < FORMATS + PT_COUNT(FORMATS); format++) {
        if (has_signature(start, size, format->signature) ||
            (name && strcmp(name, format->name) == 0)) {
            return format;
        }
        by_extension = has_listed_extension(path, format->extensions) ? format : by_extension;
    }
    // Of those that we decode, only TGA has no signature.
    bool will_do = by_extension && (!by_extension->decode || by_extension->decode == pt_decode_tga);
    return will_do ? by_extension : NULL;
}

bool pt_is_named_like_image(const char *path) {
    for (int i = 0; i < PT_COUNT(FORMATS); i++) {
        if (has_listed_extension(path, FORMATS[i].extensions)) {
            return true;
        }
    }
    return false;
}

bool pt_may_be_image(const char *path) {
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        return true;
    }
    char start[START_SIZE + 1];
    size_t size = fread(start, 1, START_SIZE, stream);
    start[size] = '\0';
    fclose(stream);
    return pt_image_format(path, start, size) != NULL;
}
