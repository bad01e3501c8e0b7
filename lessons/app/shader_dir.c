#include "lessons/app/shader_dir.h"

#include "common/base/file.h"
#include "common/base/inputs.h"
#include "common/glsl/source.h"
#include "lessons/app/folder.h"
#include "lessons/app/sketch/sketch.h"
#include "shaders/built_in.h"

#include <ctype.h>
#include <limits.h>
#include <unistd.h>
#include <zlib.h>

enum { LONGEST_NAME = 128, MOST_SLIPS = 2 };

static bool ends_in_any(const char *name, const char *const *endings) {
    while (*endings && !pt_has_extension(name, *endings)) {
        endings++;
    }
    return *endings != NULL;
}

static bool has_shader_extension(const char *name) {
    static const char *const extensions[] = {
        ".vert", ".frag", ".glsl", ".geom", ".comp", ".tesc",  ".tese",  ".vs",     ".fs",
        ".gs",   ".vsh",  ".fsh",  ".vp",   ".fp",   ".glslv", ".glslf", ".shader", NULL};
    return ends_in_any(name, extensions);
}

// What editors and version control leave about, and the twins in a whole copy of shaders/.
static bool is_left_alone(const char *name) {
    static const char *const endings[] = {"~", "#", ".bak", ".orig", ".old", ".c", ".h", NULL};
    return name[0] == '.' || strstr(name, "/.") || ends_in_any(name, endings);
}

// Levenshtein's distance, with letter case ignored. `real` is shorter than LONGEST_NAME.
static int edit_distance(const char *given, const char *real) {
    int length = (int)strlen(real);
    int row[LONGEST_NAME] = {0};
    for (int j = 0; j <= length; j++) {
        row[j] = j;
    }
    for (; *given; given++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int changed = diagonal + (tolower((unsigned char)*given) != real[j - 1]);
            diagonal = row[j];
            row[j] = min(changed, min(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

static const char *base_name(const char *path) {
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

// The file's own name counts for more than its folder's, as the right file is often misplaced.
static const char *nearest_built_in(const char *name) {
    const char *nearest = pt_built_in_glsl[0].path;
    int least = INT_MAX;
    for (const PtGlslFile *file = pt_built_in_glsl; file->path; file++) {
        int distance = 4 * edit_distance(base_name(name), base_name(file->path)) +
                       edit_distance(name, file->path);
        nearest = distance < least ? file->path : nearest;
        least = min(least, distance);
    }
    return nearest;
}

// Also corners.farg, a bare "corners", and the corners.frag.txt that Notepad saves.
static bool is_meant_as_shader(const char *name) {
    const char *base = base_name(name);
    bool is_meant = has_shader_extension(name);
    for (const PtGlslFile *file = pt_built_in_glsl; !is_meant && file->path; file++) {
        const char *real = base_name(file->path);
        size_t length = strlen(name);
        is_meant = edit_distance(name, file->path) <= MOST_SLIPS ||
                   strncmp(base, real, strlen(real)) == 0 ||
                   (strncmp(name, file->path, length) == 0 && file->path[length] == '.');
    }
    return is_meant;
}

// Joins a stage as the GL back end would, and marks the folder's files that it reads. It keeps the
// first error: the files after that point were not reached.
static void mark_stage(PtPool *pool, const char *path, const Folder *folder,
                       const PtGlslFile *files, const char *stage, bool *is_used,
                       const char **error) {
    PtSource source = {0};
    if (!pt_has_extension(stage, ".glsl") &&
        !pt_source_load(pool, path, &(PtProgramSource){.files = files}, stage, &source)) {
        *error = *error ? *error : pt_format(pool, "%s", pt_error(pool));
        pt_clear_error(pool);
    }
    for (size_t i = 0; i < folder->count; i++) {
        is_used[i] |= strcmp(folder->files[i].name, stage) == 0;
        for (int k = 0; k < source.path_count; k++) {
            is_used[i] |= strcmp(folder->files[i].name, source.paths[k]) == 0;
        }
    }
}

// Of the built-in GLSL, and of the sketches that the command names.
static const char *mark_used(PtPool *pool, const Options *options, const Folder *folder,
                             bool *is_used) {
    const char *error = NULL;
    for (int word = -1; word < options->word_count && !pt_error(pool); word++) {
        const PtLesson *sketch = word >= 0 && is_sketch_path(options->words[word])
                                     ? find_lesson_or_sketch(pool, options->words[word])
                                     : NULL;
        const PtGlslFile *files = word < 0 ? pt_built_in_glsl
                                  : sketch ? as_sketch(sketch)->shader->files
                                           : NULL;
        for (const PtGlslFile *stage = files; stage && stage->path; stage++) {
            mark_stage(pool, options->gl.shader_dir, folder, files, stage->path, is_used, &error);
        }
    }
    return error;
}

static bool check_files(PtPool *pool, const Options *options) {
    const char *path = options->gl.shader_dir;
    Folder folder;
    bool *is_used = folder_read(pool, path, &folder) ? PT_NEW(pool, bool, folder.count) : NULL;
    if (!is_used) {
        return false;
    }
    const char *error = mark_used(pool, options, &folder, is_used);
    const FolderFile *stray = NULL;
    bool has_any = false;
    for (size_t i = 0; i < folder.count; i++) {
        const FolderFile *file = &folder.files[i];
        has_any |= is_used[i];
        if (!is_used[i] && !is_left_alone(file->name) && is_meant_as_shader(file->name)) {
            pt_note_input(pool, file->path);
            stray = stray && strcmp(stray->name, file->name) < 0 ? stray : file;
        }
    }
    if (stray) {
        return pt_fail(pool,
                       "%s overrides no built-in GLSL, and no shader includes it. The nearest name "
                       "is %s%s%s",
                       stray->path, nearest_built_in(stray->name), error ? ". Also, " : "",
                       error ? error : "");
    }
    if (!has_any) {
        fprintf(stderr, "Nothing in %s replaces built-in GLSL, as %s/%s would.\n", path, path,
                pt_built_in_glsl[0].path);
    }
    return !pt_error(pool);
}

bool shader_dir_check(PtPool *pool, const Options *options) {
    const char *folder = options->gl.shader_dir;
    if (!pt_is_folder(folder)) {
        return pt_fail(pool, "the shader folder %s %s", folder,
                       access(folder, F_OK) == 0 ? "is a file" : "does not exist");
    }
    PtPool *scratch = pt_error(pool) ? NULL : pt_pool_create(pool);
    bool ok = scratch && check_files(scratch, options);
    pt_pool_destroy(scratch);
    return ok;
}

bool shader_dir_changes(PtPool *pool, const char *folder, const PtLesson *lesson,
                        const char *name) {
    const PtGlslFile *file =
        as_sketch(lesson) ? as_sketch(lesson)->shader->files : pt_built_in_glsl;
    while (file->path && strcmp(file->path, name) != 0) {
        file++;
    }
    char *path = file->path ? pt_format(pool, "%s/%s", folder, name) : NULL;
    char *text = path && access(path, R_OK) == 0 ? pt_file_read(pool, path, INT_MAX, NULL) : NULL;
    bool differs = text && strcmp(text, file->text) != 0;
    pt_free(text);
    pt_free(path);
    return differs;
}

// By their contents, as a file's time may be kept only to the second. A file can vanish while an
// editor saves it, so errors are kept from the caller's pool.
uint64_t shader_dir_stamp(const char *folder) {
    PtPool *pool = pt_pool_create(NULL);
    Folder found = {0};
    uint64_t stamp = pool && folder_read(pool, folder, &found);
    for (const FolderFile *file = found.files; file && file < found.files + found.count; file++) {
        size_t size = 0;
        const char *text = !is_left_alone(file->name) && has_shader_extension(file->name)
                               ? pt_file_peek(pool, file->path, INT_MAX, &size)
                               : NULL;
        uLong of_name = crc32_z(0, (const Bytef *)file->name, strlen(file->name));
        stamp += text ? crc32_z(of_name, (const Bytef *)text, size) : 0;
    }
    pt_pool_destroy(pool);
    return stamp;
}
