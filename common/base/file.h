// Whole files in, whole files out.
#ifndef PT_BASE_FILE_H
#define PT_BASE_FILE_H

#include <pixeltwin/core/base.h>

#include <stdio.h>

// The file's bytes, followed by a zero that `*size` does not count. `size` may be NULL.
// Anything but a regular file of at most `size_limit` bytes is refused unread.
char *pt_file_read(PtPool *pool, const char *path, size_t size_limit, size_t *size);

// The same, for a look at a file that is about to be replaced: it does not count as an input.
char *pt_file_peek(PtPool *pool, const char *path, size_t size_limit, size_t *size);

// Opens an input that is too large to read whole. It must be a regular file.
FILE *pt_file_open(PtPool *pool, const char *path);

// Whether a regular file has `text` within its first kilobyte, or at its very start.
bool pt_file_opens_with(const char *path, const char *text);
bool pt_file_begins_with(const char *path, const char *text);

// The descriptor of a new file with no name, which is gone once it is closed. -1 on failure.
int pt_temporary_file(PtPool *pool);

// Where the text starts: after the UTF-8 byte-order mark, if an editor has put one there.
const char *pt_skip_byte_order_mark(const char *text);

// A file being written. It takes its name only when it is complete, so a failure leaves no half
// of a file and does not harm an earlier one. Freeing it uncommitted discards it.
typedef struct PtOutput {
    FILE *stream;
    PtPool *pool;
    char *path;
    char *real_path;      // where `path` leads, if it is a link
    char *temporary_path; // NULL when the path is a device or a pipe, which cannot be replaced
} PtOutput;

PtOutput *pt_output_open(PtPool *pool, const char *path);

// Checks every write made so far. After it, little is left that could make a commit fail.
bool pt_output_flush(PtOutput *output);

// Checks every write made so far, gives the file its name, and frees `output`.
bool pt_output_commit(PtOutput *output);

// Removes what there is so far of every open output. It is safe in a signal's handler.
void pt_remove_unfinished_files(void);

bool pt_file_write(PtPool *pool, const char *path, const void *bytes, size_t size);

// Fails as pt_output_open() would, but changes nothing: ask before the work of filling a file.
bool pt_file_check_writable(PtPool *pool, const char *path);

// Whether both exist and are one file, however they are spelled. Either may be NULL.
bool pt_is_same_file(const char *path, const char *other);

// Whether writing both would write one file. They need not exist yet, and either may be NULL.
bool pt_is_same_output(const char *path, const char *other);

// Creates a folder and any of its parents that are missing.
bool pt_folder_create(PtPool *pool, const char *path);
bool pt_is_folder(const char *path);

// Whether the path ends in `extension` (with its dot), in any letter case.
bool pt_has_extension(const char *path, const char *extension);

#endif
