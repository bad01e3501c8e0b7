// Asks yt-dlp for the stream behind a page on a video site.
#include "common/base/json.h"
#include "common/base/pool.h"
#include "common/base/text.h"
#include "common/video/source.h"

#include <string.h>

enum { MAX_ANSWER_SIZE = 65536 };

// It may fetch several pages before it says anything.
#define TIMES_AS_PATIENT 4

static bool is_web_address(const char *text) {
    return strncmp(text, "http://", 7) == 0 || strncmp(text, "https://", 8) == 0;
}

// Cuts the first line off the text.
static char *take_line(char **text) {
    char *line = *text;
    char *end = line + strcspn(line, "\n");
    *text = *end ? end + 1 : end;
    *end = '\0';
    return line;
}

// From a JSON object to lines of HTTP. NULL if there are none.
static const char *headers_of(PtPool *pool, const char *line) {
    PtText headers = {.pool = pool};
    json_t *object = pt_json_parse(pool, line, strlen(line), 0, &(json_error_t){0});
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(object, name, value) {
        const char *text = json_string_value(value);
        if (text && !strpbrk(name, "\r\n") && !strpbrk(text, "\r\n")) {
            pt_text_add(&headers, "%s: %s\r\n", name, text);
        }
    }
    json_decref(object);
    return headers.chars;
}

static bool is_cookie_attribute(const char *piece) {
    static const char *const attributes[] = {"Domain=", "Path=", "Secure", "Expires=", "Version="};
    for (int i = 0; i < PT_COUNT(attributes); i++) {
        size_t length = strlen(attributes[i]);
        if (strncmp(piece, attributes[i], length) == 0 &&
            (piece[length - 1] == '=' || !piece[length])) {
            return true;
        }
    }
    return false;
}

// yt-dlp runs them together, as in "a=1; Path=/; b=2; Path=/". ffmpeg wants one to a line.
static const char *cookies_of(PtPool *pool, char *line) {
    PtText cookies = {.pool = pool};
    char *rest = NULL;
    for (char *piece = strtok_r(line, ";", &rest); piece; piece = strtok_r(NULL, ";", &rest)) {
        piece += strspn(piece, " ");
        // ffmpeg reads only dates there, and yt-dlp gives a count of seconds.
        if (strncmp(piece, "Expires=", 8) != 0) {
            const char *gap = is_cookie_attribute(piece) ? "; " : "\n";
            pt_text_add(&cookies, "%s%s", cookies.chars ? gap : "", piece);
        }
    }
    return cookies.chars;
}

// It prints three lines: the stream's address, its headers and its cookies.
static char *ask(PtPool *pool, const PtSource *source) {
    // clang-format off
    const char *const arguments[] = {
        "yt-dlp", "--ignore-config", "--no-warnings", "--no-playlist", "--playlist-items", "1",
        // One stream that ffmpeg can fetch by itself, and no larger than is needed.
        "--format", "bestvideo*[protocol!*=dash]/best", "--format-sort", "res:480",
        "--print", "%(url)s", "--print", "%(http_headers)j", "--print", "%(cookies|)s",
        "--", source->input, NULL};
    // clang-format on
    char *answer = pt_alloc(pool, MAX_ANSWER_SIZE + 1, 1);
    PtChild *child = answer ? pt_child_start(pool, arguments, NULL) : NULL;
    if (!child) {
        pt_fail_within(pool, "ffmpeg gets no video from it, and a web page needs yt-dlp "
                             "(on Debian, apt install yt-dlp)");
        return NULL;
    }
    float patience_s = TIMES_AS_PATIENT * source->patience_s;
    pt_child_read(child, answer, MAX_ANSWER_SIZE, patience_s);
    bool succeeded = pt_child_finish(child, patience_s);
    if (pt_child_has_stalled(child)) {
        pt_fail(pool, "yt-dlp has stalled: nothing came for %g s", (double)patience_s);
    } else if (!succeeded) {
        pt_fail(pool, "neither ffmpeg nor yt-dlp gets a video from it (%s)",
                pt_child_last_words(pool, child));
    }
    pt_free(child);
    return succeeded ? answer : NULL;
}

bool pt_source_follow_page(PtPool *pool, PtSource *source) {
    char *answer = ask(pool, source);
    if (!answer) {
        return false;
    }
    source->input = take_line(&answer);
    source->headers = headers_of(pool, take_line(&answer));
    source->cookies = cookies_of(pool, take_line(&answer));
    source->is_from_page = true;
    return is_web_address(source->input) ||
           pt_fail(pool, "yt-dlp finds no HTTP or HTTPS stream on that page");
}
