// What to tell ffmpeg, and what its answers mean.
#include "common/base/pool.h"
#include "common/base/printable.h"
#include "common/video/source.h"
#include "common/video/video.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ARGUMENTS = 48, MAX_HEADER_SIZE = 128 };

#define WEB_PROTOCOLS "http,https,httpproxy,tcp,tls,crypto"
#define CUT_OFF "it is cut off: its data ends early"

static const char **append(const char **next, const char *const *words) {
    while (*words) {
        *next++ = *words++;
    }
    return next;
}

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static PtChild *start(PtPool *pool, const PtSource *source, const char *const *input_options,
                      const char *const *output_options) {
    const char *arguments[MAX_ARGUMENTS] = {0};
    const char **next = append(arguments, WORDS("ffmpeg", "-nostdin", "-hide_banner", "-nostats",
                                                "-loglevel", "repeat+level+info"));
    if (source->is_from_page) {
        // A page has no business with the user's files.
        next = append(next, WORDS("-protocol_whitelist", WEB_PROTOCOLS));
    }
    next = source->headers ? append(next, WORDS("-headers", source->headers)) : next;
    next = source->cookies ? append(next, WORDS("-cookies", source->cookies)) : next;
    next = append(next, input_options);
    next = append(next, WORDS("-i", source->input, "-map", "0:V:0")); // V leaves out cover art
    append(next, output_options);
    PtChild *child = pt_child_start(pool, arguments, source->is_on_stdin ? source->path : NULL);
    if (!child) {
        pt_fail_within(pool, "a video needs ffmpeg (on Debian, apt install ffmpeg)");
    }
    return child;
}

// HLG and PQ go to linear light, in which 1 is the 203 nits that ITU-R BT.2408 gives white paper.
// What is brighter than three quarters of that is squeezed smoothly into the rest, up to PQ's
// 10,000 nits.
#define TONE_MAP                                                                                   \
    "format=gbrp16,zscale=transfer=linear:npl=203,format=gbrpf32,zscale=primaries=bt709,"          \
    "tonemap=mobius:param=0.75:peak=49:desat=0,zscale=transfer=iec61966-2-1,format=gbrp,"

// ffmpeg has turned the frames upright before this filter. `sar` is the shape of their pixels.
// Each comes out as a PAM picture, which is a few lines of text and then the bytes.
PtChild *pt_decoder_start(PtPool *pool, const PtSource *source) {
    char *filter = pt_format(
        pool,
        "scale=w='max(1,round(iw*sar*min(1,%d/max(iw*sar,ih))))'"
        ":h='max(1,round(ih*min(1,%d/max(iw*sar,ih))))',"
        "%s%sformat=rgba,vflip,fps=%d:eof_action=pass",
        PT_MAX_VIDEO_SIZE, PT_MAX_VIDEO_SIZE,
        source->is_hdr && !source->states_primaries ? "setparams=color_primaries=bt2020," : "",
        source->is_hdr ? TONE_MAP : "", PT_VIDEO_TICKS_PER_SECOND);
    PtChild *decoder =
        filter ? start(pool, source,
                       WORDS(source->alpha_decoder ? "-c:v" : NULL, source->alpha_decoder),
                       WORDS("-vf", filter, "-fps_mode", "passthrough", "-c:v", "pam", "-threads",
                             "1", "-f", "image2pipe", "pipe:1"))
               : NULL;
    pt_free(filter);
    return decoder;
}

static int side_after(const char *header, const char *name) {
    const char *found = strstr(header, name);
    long side = found ? strtol(found + strlen(name), NULL, 10) : 0;
    return side > 0 && side <= PT_MAX_VIDEO_SIZE ? (int)side : 0;
}

bool pt_decoder_read_size(PtChild *decoder, const PtSource *source, int *width, int *height) {
    char header[MAX_HEADER_SIZE] = "";
    for (size_t length = 0; !strstr(header, "ENDHDR\n"); length++) {
        if (length + 1 == sizeof header ||
            !pt_child_read(decoder, header + length, 1, source->patience_s)) {
            return false;
        }
    }
    *width = side_after(header, "WIDTH");
    *height = side_after(header, "HEIGHT");
    return *width > 0 && *height > 0;
}

bool pt_decoder_read_pixels(PtChild *decoder, const PtSource *source, PtBitmap *frame) {
    size_t size = (size_t)frame->width * (size_t)frame->height * 4;
    return pt_child_read(decoder, frame->rgba, size, source->patience_s) == size;
}

static bool says(const PtChild *child, const char *words) {
    return strstr(pt_child_complaints(child), words) != NULL;
}

static bool line_has(const char *line, const char *words) {
    const char *found = line ? strstr(line, words) : NULL;
    return found && found < line + strcspn(line, "\n");
}

// ffmpeg has described its output by now, as in "Video: pam, rgba(pc, gbr/bt2020/smpte2084". A WebM
// keeps its alpha as a second picture, which only libvpx reads.
bool pt_decoder_learn(PtPool *pool, const PtChild *decoder, PtSource *source) {
    if (source->is_known) {
        return false;
    }
    const char *output = strstr(pt_child_complaints(decoder), "Video: pam");
    const char *alpha = output ? strstr(output, " alpha_mode ") : NULL;
    alpha = output && !alpha ? strstr(output, " ALPHA_MODE ") : alpha;
    source->is_known = true;
    source->is_hdr = line_has(output, "/arib-std-b67") || line_has(output, "/smpte2084");
    source->states_primaries = !line_has(output, "/unknown/");
    source->alpha_decoder = !line_has(alpha, ": 1")          ? NULL
                            : says(decoder, "(vp9 (native)") ? "libvpx-vp9"
                            : says(decoder, "(vp8 (native)") ? "libvpx"
                                                             : NULL;
    if (line_has(strstr(pt_child_complaints(decoder), "DOVI configuration"), "profile: 5,")) {
        return pt_fail(pool,
                       "it is Dolby Vision of profile 5, whose colours ffmpeg cannot convert");
    }
    bool must_restart = source->is_hdr || source->alpha_decoder;
    if (must_restart && !source->path && !pt_is_url(source->input)) {
        return pt_fail(
            pool, "one with HDR or alpha has to be opened twice, so it cannot come from a pipe");
    }
    return must_restart;
}

// Without the level that ffmpeg puts first, and passing over what is only information.
static const char *last_complaint(PtPool *pool, const PtChild *decoder) {
    const char *last = "it gave no reason";
    for (const char *line = pt_child_complaints(decoder); *line;) {
        const char *level = line_has(line, "[error] ")   ? "[error] "
                            : line_has(line, "[fatal] ") ? "[fatal] "
                                                         : "[warning] ";
        last = line_has(line, level) ? strstr(line, level) + strlen(level) : last;
        line += strcspn(line, "\n");
        line += *line != '\0';
    }
    const char *words = pt_format(pool, "%.*s", (int)strcspn(last, "\r\n"), last);
    const char *shown = words ? pt_printable(pool, words) : NULL;
    return shown ? shown : "";
}

// ffmpeg counts these as a success, so its words are all that there is to go by.
static bool says_cut_off(const PtChild *child) {
    return says(child, ": partial file") || says(child, "File ended prematurely") ||
           says(child, "Stream ends prematurely");
}

// With a low score, ffmpeg had only the name's extension to go by.
static bool says_not_media(const PtChild *child) {
    return says(child, "only with low score") ||
           (says(child, "Invalid data found") && !says(child, "moov atom not found"));
}

// An MP4 or MOV is a row of boxes, each of which begins with its size and its type. ffmpeg has a
// different complaint for each place at which its header can end, so this is asked instead.
static bool ends_inside_a_box(const char *path) {
    FILE *file = path ? fopen(path, "rb") : NULL;
    if (!file) {
        return false;
    }
    long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    long at = 0;
    uint8_t box[8];
    while (fseek(file, at, SEEK_SET) == 0 && fread(box, sizeof box, 1, file) == 1) {
        long size = (long)box[0] << 24 | box[1] << 16 | box[2] << 8 | box[3];
        if (size < (long)sizeof box || (at == 0 && memcmp(box + 4, "ftyp", 4) != 0)) {
            break;
        }
        at += size;
    }
    fclose(file);
    return at > length;
}

bool pt_decoder_finish(PtPool *pool, PtChild *decoder, const PtSource *source, bool had_frames) {
    bool succeeded = pt_child_finish(decoder, source->patience_s);
    if (pt_child_has_stalled(decoder)) {
        return pt_fail(pool, "it has stalled: nothing came for %g s", (double)source->patience_s);
    }
    if (!had_frames && pt_is_url(source->input) && says(decoder, ": partial file")) {
        return pt_fail(pool, "it is cut off, or else its index comes last and the server cannot "
                             "send it in parts; then download it first");
    }
    if (says_cut_off(decoder) || (!had_frames && ends_inside_a_box(source->path))) {
        return pt_fail(pool, CUT_OFF);
    }
    if (had_frames && succeeded) {
        return true;
    }
    if (!had_frames && says(decoder, "matches no streams")) {
        return pt_fail(pool, "it has no pictures, only sound or other data");
    }
    if (!had_frames && says_not_media(decoder)) {
        return pt_fail(pool, "it is not a video that ffmpeg can read");
    }
    if (says(decoder, "moov atom not found")) {
        return pt_fail(pool, CUT_OFF ", before its index");
    }
    return pt_fail(pool, "ffmpeg %s (%s)", succeeded ? "found no frame in it" : "failed",
                   last_complaint(pool, decoder));
}

// Some sites turn away all but browsers.
bool pt_decoder_suspects_page(const PtChild *decoder, const PtSource *source) {
    return !source->is_from_page && !says_cut_off(decoder) &&
           strncmp(source->input, "http", 4) == 0 &&
           (says_not_media(decoder) || says(decoder, "403 Forbidden"));
}

// Nothing is decoded. Any other trouble is left for the decoder to meet.
bool pt_source_check_end(PtPool *pool, const PtSource *source) {
    PtChild *child =
        start(pool, source, WORDS("-sseof", "-1"), WORDS("-c", "copy", "-f", "null", "-"));
    if (!child) {
        return false;
    }
    pt_child_finish(child, source->patience_s);
    // A transport stream is made to be cut and joined anywhere.
    bool is_cut_off =
        says_cut_off(child) || (says(child, "corrupt input packet") && !says(child, "[mpegts"));
    pt_free(child);
    return !is_cut_off || pt_fail(pool, CUT_OFF);
}
