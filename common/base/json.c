#include "common/base/json.h"

#include "common/base/c_locale.h"

#include <errno.h>

json_t *pt_json_parse(PtPool *pool, const char *text, size_t size, size_t flags,
                      json_error_t *error) {
    void *saved = pt_use_c_locale();
    errno = 0;
    json_t *root = json_loadb(text, size, flags, error);
    if (!root && (errno == ENOMEM || error->text[0] == '\0')) {
        pt_fail(pool, "out of memory while reading %.1f MB of JSON", (double)size / 1e6);
    }
    pt_restore_locale(saved);
    return root;
}
