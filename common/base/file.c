#include "common/base/file.h"

#include "common/base/c_locale.h"
#include "common/base/compiler.h"
#include "common/base/inputs.h"
#include "common/base/pool.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool check_readable(PtPool *pool, const char *path, size_t size_limit, size_t *size) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return pt_fail(pool, "cannot read %s: %s", path, strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return pt_fail(pool, "cannot read %s: it is %s", path,
                       S_ISDIR(status.st_mode) ? "a folder" : "not a regular file");
    }
    if ((size_t)status.st_size > size_limit) {
        return pt_fail(pool, "cannot read %s: its %.1f MB are over the limit of %.1f MB", path,
                       (double)status.st_size / 1e6, (double)size_limit / 1e6);
    }
    *size = (size_t)status.st_size;
    return true;
}

char *pt_file_read(PtPool *pool, const char *path, size_t size_limit, size_t *size) {
    return pt_note_input(pool, path) ? pt_file_peek(pool, path, size_limit, size) : NULL;
}

char *pt_file_peek(PtPool *pool, const char *path, size_t size_limit, size_t *size) {
    size_t length = 0;
    if (!check_readable(pool, path, size_limit, &length)) {
        return NULL;
    }
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        pt_fail(pool, "cannot read %s: %s", path, strerror(errno));
        return NULL;
    }
    char *bytes = pt_alloc(pool, length + 1, 1);
    if (bytes && fread(bytes, 1, length, stream) != length) {
        pt_fail(pool, "cannot read %s: %s", path,
                ferror(stream) ? strerror(errno) : "it shrank while it was read");
        pt_free(bytes);
        bytes = NULL;
    }
    fclose(stream);
    if (size) {
        *size = length;
    }
    return bytes;
}

FILE *pt_file_open(PtPool *pool, const char *path) {
    if (!pt_note_input(pool, path) || !check_readable(pool, path, SIZE_MAX, &(size_t){0})) {
        return NULL;
    }
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        pt_fail(pool, "cannot read %s: %s", path, strerror(errno));
    }
    return stream;
}

// Where the text is within a regular file's first kilobyte, or -1.
static ptrdiff_t find_near_start(const char *path, const char *text) {
    struct stat status;
    char start[1024] = "";
    FILE *stream = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (stream) {
        start[fread(start, 1, sizeof start - 1, stream)] = '\0';
        fclose(stream);
    }
    return strstr(start, text) ? strstr(start, text) - start : -1;
}

bool pt_file_opens_with(const char *path, const char *text) {
    return find_near_start(path, text) >= 0;
}

bool pt_file_begins_with(const char *path, const char *text) {
    return find_near_start(path, text) == 0;
}

int pt_temporary_file(PtPool *pool) {
    const char *folder = getenv("TMPDIR");
    folder = folder && *folder ? folder : "/tmp";
    char *path = pt_format(pool, "%s/pixeltwin-XXXXXX", folder);
    int descriptor = path ? mkstemp(path) : -1;
    if (descriptor < 0) {
        pt_fail(pool, "cannot make a temporary file in %s: %s", folder, strerror(errno));
    } else {
        unlink(path);
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    }
    pt_free(path);
    return descriptor;
}

const char *pt_skip_byte_order_mark(const char *text) {
    return strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? text + 3 : text;
}

// The temporary files that exist now. A signal's handler may take no lock, hence the atomics.
static char *_Atomic unfinished[64];

static void exchange_unfinished(char *old_path, char *new_path) {
    for (int i = 0; i < PT_COUNT(unfinished); i++) {
        if (atomic_compare_exchange_strong(&unfinished[i], &(char *){old_path}, new_path)) {
            return;
        }
    }
}

void pt_remove_unfinished_files(void) {
    for (int i = 0; i < PT_COUNT(unfinished); i++) {
        const char *path = unfinished[i];
        if (path) {
            unlink(path);
        }
    }
}

static void discard_output(void *object) {
    PtOutput *output = object;
    if (output->stream) {
        fclose(output->stream);
    }
    if (output->temporary_path) {
        unlink(output->temporary_path);
        exchange_unfinished(output->temporary_path, NULL);
    }
    pt_free(output->temporary_path);
    pt_free(output->real_path);
    pt_free(output->path);
}

// A folder, a device or a pipe.
static bool is_special(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

// Renaming asks only the folder's leave, and would replace a file that is marked read-only.
static bool check_replaceable(PtPool *pool, const char *path) {
    if (pt_is_folder(path)) {
        return pt_fail(pool, "cannot write %s: it is a folder", path);
    }
    if (pt_is_input(path)) {
        return pt_fail(pool, "cannot write %s: it is also an input, which would be lost", path);
    }
    return access(path, W_OK) == 0 || errno == ENOENT ||
           pt_fail(pool, "cannot write %s: %s", path, strerror(errno));
}

// Processes in different containers can have one number, so a name may be taken already.
static FILE *create_temporary(PtOutput *output, size_t path_size) {
    FILE *stream = NULL;
    errno = EEXIST;
    for (int attempt = 0; !stream && errno == EEXIST; attempt++) {
        pt_snprintf(output->temporary_path, path_size, attempt ? "%s.%ld-%d.part" : "%s.%ld.part",
                    output->real_path, (long)getpid(), attempt);
        stream = fopen(output->temporary_path, "wbx");
    }
    if (stream) {
        exchange_unfinished(NULL, output->temporary_path);
    } else {
        output->temporary_path[0] = '\0';
    }
    return stream;
}

PtOutput *pt_output_open(PtPool *pool, const char *path) {
    if (!check_replaceable(pool, path)) {
        return NULL;
    }
    bool in_place = is_special(path);
    char resolved[PATH_MAX];
    const char *target = realpath(path, resolved) ? resolved : path;
    // The names are made first, so that a pool that is destroyed frees them after the output.
    size_t temporary_size = strlen(target) + 48;
    char *given_path = pt_format(pool, "%s", path);
    char *real_path = pt_format(pool, "%s", target);
    char *temporary_path = in_place ? NULL : pt_alloc(pool, temporary_size, 1);
    if (!given_path || !real_path || (!in_place && !temporary_path)) {
        return NULL;
    }
    PtOutput *output = pt_alloc_object(pool, sizeof *output, discard_output);
    if (!output) {
        return NULL;
    }
    *output = (PtOutput){
        .pool = pool, .path = given_path, .real_path = real_path, .temporary_path = temporary_path};
    output->stream = in_place ? fopen(path, "wb") : create_temporary(output, temporary_size);
    if (!output->stream) {
        pt_fail(pool, "cannot write %s: %s", path, strerror(errno));
        pt_free(output);
        return NULL;
    }
    return output;
}

bool pt_output_flush(PtOutput *output) {
    return (fflush(output->stream) == 0 && !ferror(output->stream)) ||
           pt_fail(output->pool, "cannot write %s: %s", output->path, strerror(errno));
}

bool pt_output_commit(PtOutput *output) {
    bool ok = !ferror(output->stream);
    ok = fclose(output->stream) == 0 && ok;
    output->stream = NULL;
    ok = ok && (!output->temporary_path || rename(output->temporary_path, output->real_path) == 0);
    if (!ok) {
        pt_fail(output->pool, "cannot write %s: %s", output->path, strerror(errno));
    } else if (output->temporary_path) {
        output->temporary_path[0] = '\0'; // the name is free for others now
    }
    pt_free(output);
    return ok;
}

bool pt_file_write(PtPool *pool, const char *path, const void *bytes, size_t size) {
    PtOutput *output = pt_output_open(pool, path);
    if (!output) {
        return false;
    }
    fwrite(bytes, 1, size, output->stream);
    return pt_output_commit(output);
}

bool pt_file_check_writable(PtPool *pool, const char *path) {
    // A pipe is left unopened: its reader would take the closing for the end of the data.
    if (is_special(path)) {
        return check_replaceable(pool, path);
    }
    PtOutput *output = pt_output_open(pool, path);
    bool ok = output != NULL;
    pt_free(output);
    return ok;
}

bool pt_is_same_file(const char *path, const char *other) {
    struct stat first, second;
    return path && other && stat(path, &first) == 0 && stat(other, &second) == 0 &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

// Puts the folder's path in `folder`, and returns the rest.
static const char *split_path(const char *path, char folder[PATH_MAX]) {
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    pt_snprintf(folder, PATH_MAX, "%.*s.", (int)(name - path), path);
    return name;
}

bool pt_is_same_output(const char *path, const char *other) {
    if (!path || !other || is_special(path)) {
        return false;
    }
    char folders[2][PATH_MAX];
    bool has_same_name = strcmp(split_path(path, folders[0]), split_path(other, folders[1])) == 0;
    return pt_is_same_file(path, other) ||
           (has_same_name &&
            (strcmp(folders[0], folders[1]) == 0 || pt_is_same_file(folders[0], folders[1])));
}

bool pt_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool pt_folder_create(PtPool *pool, const char *path) {
    char *prefix = pt_format(pool, "%s/", path);
    if (!prefix) {
        return false;
    }
    bool ok = path[0] != '\0' || pt_fail(pool, "cannot create a folder with an empty name");
    for (char *slash = strchr(prefix + 1, '/'); ok && slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        int error = mkdir(prefix, 0777) == 0 ? 0 : errno; // another process may get there first
        if (error && !pt_is_folder(prefix)) {
            ok = pt_fail(pool, "cannot create the folder %s: %s", prefix,
                         error == EEXIST ? "a file has that name" : strerror(error));
        }
        *slash = '/';
    }
    pt_free(prefix);
    return ok;
}

bool pt_has_extension(const char *path, const char *extension) {
    size_t path_length = strlen(path);
    size_t length = strlen(extension);
    return path_length >= length && pt_equal_ignoring_case(path + path_length - length, extension);
}
