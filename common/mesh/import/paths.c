// Finds the files that a mesh's file mentions. Their names were often written on Windows, where
// letter case does not matter and backslashes part the folders, or as URLs, in a glTF.
#include "common/base/c_locale.h"
#include "common/base/compiler.h"
#include "common/mesh/import/file_scene.h"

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

const char *pt_last_piece(const char *name) {
    for (const char *at = strpbrk(name, "/\\"); at; at = strpbrk(name, "/\\")) {
        name = at + 1;
    }
    return name;
}

// `path` ends in `relative`, and may be respelt.
static bool is_found_as(char *path, char *relative) {
    if (match_letter_case(path)) {
        return true;
    }
    decode_percent_signs(relative);
    return match_letter_case(path);
}

const char *pt_scene_find_file(const PtFileScene *scene, const char *name) {
    if (name[0] == '/' && exists(name)) {
        return name;
    }
    const char *slash = strrchr(scene->path, '/');
    int folder_length = slash ? (int)(slash + 1 - scene->path) : 0;
    // The path may be one on the artist's own disk, and the file sent along beside the mesh.
    const char *const places[][2] = {
        {"", name}, {"", pt_last_piece(name)}, {"textures/", pt_last_piece(name)}};
    char *paths[PT_COUNT(places)];
    for (int i = 0; i < PT_COUNT(places); i++) {
        paths[i] = pt_format(scene->pool, "%.*s%s%s", folder_length, scene->path, places[i][0],
                             places[i][1]);
        if (!paths[i]) {
            return name;
        }
        char *relative = paths[i] + folder_length;
        for (char *at = strchr(relative, '\\'); at; at = strchr(at, '\\')) {
            *at = '/';
        }
        if (is_found_as(paths[i], relative)) {
            return paths[i];
        }
    }
    bool is_absolute = name[0] == '/' || name[0] == '\\' || strchr(name, ':');
    return paths[is_absolute ? 1 : 0];
}
