// Finds the files that a mesh's file mentions. Their names were often written on Windows, where
// letter case does not matter and backslashes part the folders, or as URLs, in a glTF.
#include "common/base/c_locale.h"
#include "common/base/file.h"
#include "common/mesh/import/import.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool exists(const char *path) {
    return access(path, F_OK) == 0;
}

static void decode_percent_signs(char *text) {
    char *end = text;
    for (const char *at = text; *at; at++) {
        if (at[0] == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            *end++ = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        } else {
            *end++ = *at;
        }
    }
    *end = '\0';
}

// `name` is the last piece of `path`. Respells it as its folder has it.
static void match_entry(char *path, char *name) {
    char initial = *name;
    *name = '\0';
    DIR *folder = opendir(name == path ? "." : path);
    *name = initial;
    if (!folder) {
        return;
    }
    for (struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (pt_equal_ignoring_case(entry->d_name, name)) {
            memcpy(name, entry->d_name, strlen(name));
            break;
        }
    }
    closedir(folder);
}

// Respells the path piece by piece, and returns whether it then exists.
static bool match_letter_case(char *path) {
    for (char *name = path; *name; name += strspn(name, "/")) {
        char *end = name + strcspn(name, "/");
        char separator = *end;
        *end = '\0';
        if (end > name && !exists(path)) {
            match_entry(path, name);
        }
        *end = separator;
        name = end;
    }
    return exists(path);
}

const char *pt_import_find_file(PtImport *import, const char *name) {
    const char *slash = strrchr(import->path, '/');
    int folder_length = slash ? (int)(slash + 1 - import->path) : 0;
    // assimp puts the folder in front of some names itself.
    if (strncmp(name, import->path, folder_length) == 0) {
        name += folder_length;
    } else if (name[0] == '/' && exists(name)) {
        return name;
    }
    char *path = pt_format(import->scratch, "%.*s%s", folder_length, import->path, name);
    if (!path) {
        return name;
    }
    char *relative = path + folder_length;
    for (char *at = strchr(relative, '\\'); at; at = strchr(at, '\\')) {
        *at = '/';
    }
    if (match_letter_case(path)) {
        return path;
    }
    const char *as_given = pt_format(import->scratch, "%s", path);
    decode_percent_signs(relative);
    if (match_letter_case(path)) {
        return path;
    }
    // A path on the artist's own disk: the file has usually been sent along beside the mesh.
    bool is_absolute = relative[0] == '/' || strchr(relative, ':');
    const char *last_slash = strrchr(relative, '/');
    if (last_slash) {
        memmove(relative, last_slash + 1, strlen(last_slash + 1) + 1);
    }
    return match_letter_case(path) || is_absolute || !as_given ? path : as_given;
}
