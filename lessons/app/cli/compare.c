// pixeltwin compare: two pictures or snapshots, or the like-named ones of two folders.
#include "lessons/app/cli/compare.h"

#include "common/base/file.h"
#include "common/image/convert.h"
#include "common/image/decode.h"
#include "lessons/app/cli/listing.h"
#include "lessons/app/snapshot/snapshots.h"
#include <pixeltwin/pixeltwin.h>

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// Whether `path`, which need not exist yet, is `input` or lies below it.
static bool is_within(PtPool *pool, const char *path, const char *input) {
    char resolved[PATH_MAX];
    char *place = pt_format(pool, "%s", realpath(path, resolved) ? resolved : path);
    while (place && !pt_is_folder(place) && !pt_is_same_file(place, input) &&
           strcmp(place, ".") != 0) {
        place = dirname(place);
    }
    // Climbing by ".." and not by name sees through links. The root is its own parent.
    while (place && !pt_is_same_file(place, input)) {
        char *parent = pt_format(pool, "%s/..", place);
        place = parent && pt_is_folder(parent) && !pt_is_same_file(parent, place) ? parent : NULL;
    }
    return place != NULL;
}

// A difference picture must not replace a golden one, nor be compared by the next run.
static bool check_diff_path(PtPool *pool, const Options *options, const char *path) {
    for (int side = 0; path && side < 2; side++) {
        if (is_within(pool, path, options->words[side])) {
            return pt_fail(pool, "--diff would write into %s, which is being compared",
                           options->words[side]);
        }
    }
    return true;
}

static bool create_parent_folder(PtPool *pool, const char *path) {
    char *copy = pt_format(pool, "%s", path);
    return copy && pt_folder_create(pool, dirname(copy));
}

static bool is_undecodable(const PtEncoded *file) {
    return file->format && !file->format->decode;
}

// What was not decoded, such as an animation's later frames, matches only if the bytes are the
// same.
static const PtComparison *compare_whole(PtPool *pool, double tolerance, PtEncoded files[2],
                                         PtImage *images[2]) {
    static const PtComparison SAME_BYTES = {.ok = true, .psnr = INFINITY};
    bool has_same_bytes = files[0].size == files[1].size &&
                          memcmp(files[0].bytes, files[1].bytes, files[0].size) == 0;
    if (has_same_bytes && is_undecodable(&files[0])) {
        return &SAME_BYTES;
    }
    images[0] = pt_decode_first_frame(pool, &files[0]);
    images[1] = images[0] ? pt_decode_first_frame(pool, &files[1]) : NULL;
    const PtComparison *comparison = pt_compare(pool, images[0], images[1], tolerance);
    bool is_settled = !comparison || !comparison->ok || has_same_bytes ||
                      (pt_check_is_still(pool, &files[0]) && pt_check_is_still(pool, &files[1]));
    return is_settled ? comparison : NULL;
}

// A snapshot's picture is the CPU's. The difference is kept in `lasting`.
static const PtComparison *compare_snapshots(PtPool *pool, PtPool *lasting, const Options *options,
                                             const char *const paths[2], PtImage *images[2],
                                             ComparedPair *pair) {
    PtSnapshot *snapshots[2] = {NULL};
    for (int side = 0; side < 2 && !pt_error(pool); side++) {
        if (!pt_is_snapshot_path(paths[side])) {
            images[side] = pt_image_load(pool, paths[side]);
        } else if ((snapshots[side] = snapshot_get(pool, options, paths[side], NULL))) {
            images[side] = pt_snapshot_render(pool, snapshots[side], &options->cpu, false);
        }
    }
    const PtComparison *comparison = pt_compare(pool, images[0], images[1], options->tolerance);
    bool has_both = snapshots[0] && snapshots[1];
    return comparison &&
                   (comparison->ok || !has_both ||
                    pt_find_difference(lasting, snapshots[0], snapshots[1], &pair->difference))
               ? comparison
               : NULL;
}

// Snapshots have no pictures to open beside it, so theirs shows the old, the new and the
// difference.
static PtImage *side_by_side(PtPool *pool, PtImage *const images[2], const PtImage *difference) {
    enum { GAP = 4 };
    const PtImage *panels[] = {pt_image_preview(pool, images[0], NULL),
                               pt_image_preview(pool, images[1], images[0]), difference};
    int width = difference->width;
    PtImage *sheet =
        pt_error(pool) ? NULL : pt_image_create(pool, 3 * width + 2 * GAP, difference->height, 3);
    for (int y = 0; sheet && y < sheet->height; y++) {
        for (int x = 0; x < 3 * width; x++) {
            memcpy(pt_image_at(sheet, x + x / width * GAP, y),
                   pt_image_at(panels[x / width], x % width, y), 3 * sizeof(float));
        }
    }
    return sheet;
}

// Among the files of folders, only those that differ get a picture, so that they stand out.
static bool compare_files(PtPool *pool, PtPool *lasting, const Options *options,
                          const char *const paths[2], const char *diff, ComparedPair *pair) {
    PtEncoded files[2];
    PtImage *images[2] = {NULL};
    bool has_snapshot = pt_is_snapshot_path(paths[0]) || pt_is_snapshot_path(paths[1]);
    const PtComparison *comparison =
        has_snapshot ? compare_snapshots(pool, lasting, options, paths, images, pair)
        : pt_encoded_read(pool, paths[0], &files[0]) && pt_encoded_read(pool, paths[1], &files[1])
            ? compare_whole(pool, options->tolerance, files, images)
            : NULL;
    if (!comparison) {
        return false;
    }
    pair->by_bytes = !images[0];
    pair->comparison = *comparison;
    bool is_in_folder = pair->name != NULL;
    if (!diff || !comparison->same_size || (is_in_folder && comparison->ok)) {
        return true;
    }
    if (is_in_folder &&
        !(check_diff_path(pool, options, diff) && create_parent_folder(pool, diff))) {
        return false;
    }
    pair->diff = diff;
    PtImage *picture = pt_difference_picture(pool, images[0], images[1], options->tolerance);
    picture = picture && has_snapshot ? side_by_side(pool, images, picture) : picture;
    return picture && pt_image_save_png(pool, picture, diff);
}

// All its pixels count as different, so that a script which reads only that count sees a failure.
static bool count_lone_file(PtPool *pool, const char *const paths[2], int side,
                            ComparedPair *pair) {
    PtEncoded file;
    bool is_snapshot = pt_is_snapshot_path(paths[side]);
    if (!is_snapshot && !pt_encoded_read(pool, paths[side], &file)) {
        return false;
    }
    const PtImage *image =
        is_snapshot || is_undecodable(&file) ? &(PtImage){0} : pt_decode_first_frame(pool, &file);
    if (!image) {
        return false;
    }
    PtComparison *comparison = &pair->comparison;
    *comparison = side == 0 ? (PtComparison){.width_a = image->width, .height_a = image->height}
                            : (PtComparison){.width_b = image->width, .height_b = image->height};
    comparison->pixels = (int64_t)image->width * image->height;
    comparison->different = comparison->pixels > 0 ? comparison->pixels : 1;
    comparison->max_error = INFINITY;
    comparison->psnr = -INFINITY;
    pair->missing = paths[1 - side];
    return true;
}

static char *join(PtPool *pool, const char *folder, const char *name, const char *extension) {
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    return pt_format(pool, "%s%s%s%s", folder, slash, name, extension);
}

static bool compare_listed(PtPool *pool, const Options *options, const ListedFile *file,
                           ComparedPair *pair) {
    const char *const paths[2] = {join(pool, options->words[0], file->name, ""),
                                  join(pool, options->words[1], file->name, "")};
    // The extension is added and not swapped, because a dump has both x.png and x.pfm.
    const char *extension = pt_has_extension(file->name, ".png") ? "" : ".png";
    const char *diff = options->diff ? join(pool, options->diff, file->name, extension) : NULL;
    pair->name = file->name;
    PtPool *scratch = pt_pool_create(pool);
    bool ok = scratch && !pt_error(pool) &&
              (file->is_in[0] && file->is_in[1]
                   ? compare_files(scratch, pool, options, paths, diff, pair)
                   : count_lone_file(scratch, paths, file->is_in[0] ? 0 : 1, pair));
    pt_pool_destroy(scratch);
    return ok;
}

static Status compare_folders(PtPool *pool, const Options *options) {
    Listing listing;
    if (!listing_read(pool, options->words, &listing)) {
        return TROUBLE;
    }
    ComparedFolders folders = {.pairs = PT_NEW(pool, ComparedPair, listing.count),
                               .skipped = PT_NEW(pool, const char *, listing.count)};
    for (size_t i = 0; i < listing.count && !pt_error(pool); i++) {
        ComparedPair *pair = &folders.pairs[folders.count];
        if (!listing.files[i].is_picture) {
            folders.skipped[folders.skipped_count++] = listing.files[i].name;
        } else if (compare_listed(pool, options, &listing.files[i], pair)) {
            folders.count++;
            folders.failed_count += !pair->comparison.ok;
        }
    }
    if (folders.count == 0) {
        pt_fail(pool, "there are no pictures (" PT_DECODED_FORMATS ") in %s or %s",
                options->words[0], options->words[1]);
    }
    if (pt_error(pool) || (options->diff && !pt_folder_create(pool, options->diff))) {
        return TROUBLE;
    }
    print_compared_folders(pool, options, &folders);
    return folders.failed_count == 0 ? SUCCESS : MISMATCH;
}

static bool check_inputs(PtPool *pool, const char *const paths[2]) {
    for (int side = 0; side < 2; side++) {
        struct stat status;
        if (stat(paths[side], &status) != 0) {
            return pt_fail(pool, "cannot read %s: %s", paths[side], strerror(errno));
        }
    }
    int folder_side = pt_is_folder(paths[0]) ? 0 : 1;
    return pt_is_folder(paths[0]) == pt_is_folder(paths[1]) ||
           pt_fail(pool, "%s is a folder and %s is a file: give two files or two folders",
                   paths[folder_side], paths[1 - folder_side]);
}

Status command_compare(PtPool *pool, const Options *options) {
    if (!check_inputs(pool, options->words) || !check_diff_path(pool, options, options->diff)) {
        return TROUBLE;
    }
    if (pt_is_folder(options->words[0])) {
        return compare_folders(pool, options);
    }
    ComparedPair pair = {0};
    if (!compare_files(pool, pool, options, options->words, options->diff, &pair)) {
        return TROUBLE;
    }
    print_compared_pair(pool, options, &pair);
    if (options->diff && !pair.diff) {
        fprintf(stderr, "%s was not written, because %s.\n", options->diff,
                pair.by_bytes ? "the files were not decoded" : "the sizes differ");
    }
    return pair.comparison.ok ? SUCCESS : MISMATCH;
}
