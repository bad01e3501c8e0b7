// The files in a folder and below it.
#ifndef PT_APP_FOLDER_H
#define PT_APP_FOLDER_H

#include <pixeltwin/pixeltwin.h>

typedef struct {
    const char *path; // begins with the folder's
    const char *name; // the rest of the path
    bool is_regular;
} FolderFile;

typedef struct {
    FolderFile *files;
    size_t count, capacity;
} Folder;

// Follows links. The files are in no particular order.
bool folder_read(PtPool *pool, const char *path, Folder *folder);

#endif
