// pixeltwin compare: two pictures or snapshots, or the like-named ones of two folders.
#include "lessons/app/compare/compare.h"

#include "common/base/file.h"
#include "common/base/inputs.h"
#include "common/image/decode.h"
#include "lessons/app/compare/listing.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static char *join(PtPool *pool, const char *folder, const char *name, const char *extension) {
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    return pt_format(pool, "%s%s%s%s", folder, slash, name, extension);
}

static void compare_listed(Comparisons *all, const ListedFile *file) {
    const Options *options = all->options;
    ComparedPair *pair = &all->pairs[all->count++];
    pair->name = file->name;
    for (int side = 0; side < 2; side++) {
        pair->paths[side] = join(all->pool, options->words[side], file->name, "");
        pair->missing = file->is_in[side] ? pair->missing : pair->paths[side];
    }
    // The extension is added and not swapped, because a dump has both x.png and x.pfm.
    const char *extension = pt_has_extension(file->name, ".png") ? "" : ".png";
    const char *diff = options->diff ? join(all->pool, options->diff, file->name, extension) : NULL;
    if (!pt_error(all->pool)) {
        compare_pair(all, pair, diff);
    }
}

static bool compare_folders(Comparisons *all) {
    PtPool *pool = all->pool;
    const Options *options = all->options;
    Listing listing;
    if (!listing_read(pool, options->words, &listing)) {
        return false;
    }
    all->pairs = PT_NEW(pool, ComparedPair, listing.count);
    all->skipped = PT_NEW(pool, const char *, listing.count);
    for (size_t i = 0; i < listing.count && !pt_error(pool); i++) {
        if (listing.files[i].is_picture) {
            compare_listed(all, &listing.files[i]);
        } else {
            all->skipped[all->skipped_count++] = listing.files[i].name;
        }
    }
    if (all->count == 0) {
        pt_fail(pool, "there are no pictures (" PT_DECODED_FORMATS ") in %s or %s",
                options->words[0], options->words[1]);
    }
    return !pt_error(pool) && (!options->diff || pt_folder_create(pool, options->diff));
}

static bool compare_files(Comparisons *all) {
    const char *const *paths = all->options->words;
    all->pairs = PT_NEW(all->pool, ComparedPair, 1);
    if (!all->pairs) {
        return false;
    }
    all->pairs[all->count++] =
        (ComparedPair){.paths = {paths[0], paths[1]},
                       .missing = pt_is_same_file(paths[0], paths[0]) ? NULL : paths[0]};
    return compare_pair(all, all->pairs, all->options->diff);
}

// With --update, A may be still to make.
static bool check_inputs(PtPool *pool, const Options *options) {
    const char *const *paths = options->words;
    bool is_new = false;
    for (int side = 0; side < 2; side++) {
        if (stat(paths[side], &(struct stat){0}) == 0) {
            pt_note_input(pool, paths[side]);
        } else if (side == 0 && errno == ENOENT && options->updates && *paths[0]) {
            is_new = true;
        } else {
            return pt_fail(pool, "cannot read %s: %s", paths[side], strerror(errno));
        }
    }
    int folder_side = pt_is_folder(paths[0]) ? 0 : 1;
    return is_new || pt_is_folder(paths[0]) == pt_is_folder(paths[1]) ||
           pt_fail(pool, "%s is a folder and %s is a file: give two files or two folders",
                   paths[folder_side], paths[1 - folder_side]);
}

Status command_compare(PtPool *pool, const Options *options) {
    int threads = options->cpu.threads ? options->cpu.threads : pt_core_count();
    Comparisons all = {pool, options,
                       .threads = pt_thread_pool_create(pool, threads < 8 ? threads : 8)};
    check_inputs(pool, options);
    begin_outputs(&all);
    bool ok = !pt_error(pool) &&
              (pt_is_folder(options->words[1]) ? compare_folders(&all) : compare_files(&all)) &&
              update_files(&all);
    finish_outputs(&all);
    if (!ok || pt_error(pool)) {
        return TROUBLE;
    }
    print_comparisons(&all);
    for (size_t i = 0; i < all.count; i++) {
        ok &= pair_is_ok(&all.pairs[i]);
    }
    return ok ? SUCCESS : MISMATCH;
}
