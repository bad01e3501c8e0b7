#include "lessons/app/allowed.h"

#include "common/base/file.h"
#include "common/base/pool.h"
#include "common/base/text.h"
#include "common/verify/check.h"

#include <string.h>

enum { MAX_FILE_BYTES = 1 << 20 };

bool allowed_add(PtPool *pool, Allowed *allowed, const char *pattern) {
    const char **patterns = pt_read_allowance(pool, pattern, &(PtAllowance){0})
                                ? pt_grow(pool, allowed->patterns, &allowed->capacity,
                                          allowed->count + 1, sizeof *patterns)
                                : NULL;
    if (patterns) {
        allowed->patterns = patterns;
        patterns[allowed->count++] = pattern;
    }
    return patterns != NULL;
}

bool allowed_add_file(PtPool *pool, Allowed *allowed, const char *path) {
    size_t size = 0;
    const char *text = pt_file_read(pool, path, MAX_FILE_BYTES, &size);
    if (!text || strlen(text) != size) {
        return pt_fail(pool, "%s holds zero bytes, as UTF-16 does: save it as UTF-8", path);
    }
    text = pt_skip_byte_order_mark(text);
    for (int number = 1; *text; number++) {
        text += strspn(text, " \t");
        size_t length = strcspn(text, "\r\n");
        size_t kept = length;
        while (kept > 0 && strchr(" \t", text[kept - 1])) {
            kept--;
        }
        const char *pattern = pt_format(pool, "%.*s", (int)kept, text);
        if (!pattern || (kept > 0 && *text != '#' && !allowed_add(pool, allowed, pattern))) {
            return pt_fail_within(pool, "%s:%d", path, number);
        }
        text += length;
        text += *text == '\r';
        text += *text == '\n';
    }
    return true;
}

bool allowed_apply(const Allowed *allowed, PtVerifier *verifier) {
    bool ok = true;
    for (size_t i = 0; ok && i < allowed->count; i++) {
        ok = pt_verifier_allow(verifier, allowed->patterns[i]);
    }
    return ok;
}
