#include "lessons/app/compare/listing.h"

#include "common/base/file.h"
#include "common/image/decode.h"
#include "common/snapshot/snapshot.h"
#include "lessons/app/folder.h"

#include <stdlib.h>
#include <string.h>

// An empty or garbled shot.png has no signature, and must be reported and not skipped. But macOS
// keeps a file's attributes in ._shot.png. Opening a pipe to look at it would wait for a writer.
static bool is_picture(const FolderFile *file) {
    return strncmp(strrchr(file->path, '/'), "/._", 3) != 0 &&
           (pt_is_named_like_image(file->path) || pt_is_snapshot_path(file->path) ||
            (file->is_regular && pt_may_be_image(file->path)));
}

static int by_name(const void *left, const void *right) {
    return strcmp(((const ListedFile *)left)->name, ((const ListedFile *)right)->name);
}

static void merge_namesakes(Listing *listing) {
    ListedFile *files = listing->files;
    qsort(files, listing->count, sizeof *files, by_name);
    size_t kept = 1;
    for (size_t i = 1; i < listing->count; i++) {
        ListedFile *last = &files[kept - 1];
        if (by_name(last, &files[i]) == 0) {
            last->is_in[0] = last->is_in[1] = true;
            last->is_picture = last->is_picture || files[i].is_picture;
        } else {
            files[kept++] = files[i];
        }
    }
    listing->count = kept;
}

bool listing_read(PtPool *pool, const char *const folders[2], Listing *listing) {
    Folder sides[2] = {{0}};
    if ((pt_is_folder(folders[0]) && !folder_read(pool, folders[0], &sides[0])) ||
        !folder_read(pool, folders[1], &sides[1])) {
        return false;
    }
    *listing = (Listing){.files = PT_NEW(pool, ListedFile, sides[0].count + sides[1].count)};
    if (!listing->files) {
        return false;
    }
    for (int side = 0; side < 2; side++) {
        for (size_t i = 0; i < sides[side].count; i++) {
            ListedFile *file = &listing->files[listing->count++];
            file->name = sides[side].files[i].name;
            file->is_in[side] = true;
            file->is_picture = is_picture(&sides[side].files[i]);
        }
    }
    if (listing->count > 0) {
        merge_namesakes(listing);
    }
    return true;
}
