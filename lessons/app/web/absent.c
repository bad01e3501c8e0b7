// What the program leaves out in a browser: running other programs, and users' meshes, pictures and
// videos. The page never asks for these.
#include "common/image/decode.h"
#include "common/mesh/mesh_file.h"
#include "common/video/video.h"
#include "lessons/app/snapshot/snapshots.h"

static void *refuse(PtPool *pool, const char *path) {
    pt_fail(pool, "a browser cannot use %s: install the program for that", path);
    return NULL;
}

PtSurface *pt_mesh_file_surface(PtPool *pool, PtMeshFile *file) {
    return refuse(pool, file->path);
}

PtPuppet *pt_mesh_file_morphs(PtPool *pool, PtMeshFile *file) {
    return refuse(pool, file->path);
}

PtPuppet *pt_mesh_file_skeleton(PtPool *pool, PtMeshFile *file) {
    return refuse(pool, file->path);
}

bool pt_surface_save_obj_at(PtPool *pool, const PtSurface *surface, PtVec3 origin,
                            const char *path) {
    (void)surface, (void)origin;
    return refuse(pool, path);
}

PtImage *pt_image_load(PtPool *pool, const char *path) {
    return refuse(pool, path);
}

PtBitmap *pt_bitmap_load(PtPool *pool, const char *path) {
    return refuse(pool, path);
}

bool pt_is_named_like_image(const char *path) {
    (void)path;
    return false;
}

PtVideo *pt_video_open(PtPool *pool, const char *path_or_url, float patience_s) {
    (void)patience_s;
    return refuse(pool, path_or_url);
}

const PtBitmap *pt_video_at(PtVideo *video, float time_s, bool *has_changed) {
    (void)video, (void)time_s;
    *has_changed = false;
    return NULL;
}

bool pt_is_url(const char *text) {
    (void)text;
    return false;
}

PtSnapshot *snapshot_take(PtPool *pool, const Options *options, const char **trouble) {
    (void)trouble;
    return refuse(pool, options->command[0]);
}
