// The files in a pair of folders, matched by name.
#ifndef PT_APP_LISTING_H
#define PT_APP_LISTING_H

#include <pixeltwin/pixeltwin.h>

typedef struct {
    const char *name; // its path below the folders
    bool is_in[2];
    bool is_picture; // in either folder
} ListedFile;

typedef struct {
    ListedFile *files; // sorted by name
    size_t count;
} Listing;

// Goes into subfolders, and follows links. The first folder need not exist.
bool listing_read(PtPool *pool, const char *const folders[2], Listing *listing);

#endif
