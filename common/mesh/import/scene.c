// Runs assimp. It gets its files through us, so that we can find misspelt ones, tell which were
// missing, and take off byte-order marks: it would drop the line that follows one, without a word.
#include "common/base/c_locale.h"
#include "common/base/file.h"
#include "common/base/pool.h"
#include "common/mesh/import/import.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <limits.h>
#include <string.h>

typedef struct Files {
    PtImport *import;
    PtFileContents mesh; // read once, though assimp opens it several times
} Files;

typedef struct OpenFile {
    struct aiFile callbacks; // first, so that a pointer to it is a pointer to the whole
    PtFileContents contents;
    size_t position;
} OpenFile;

static PtFileContents read_contents(PtPool *pool, const char *path) {
    size_t size = 0;
    const char *bytes = pt_file_read(pool, path, INT_MAX, &size);
    // A glTF's buffer is raw numbers, and may begin with any bytes at all.
    const char *start =
        bytes && !pt_has_extension(path, ".bin") ? pt_skip_byte_order_mark(bytes) : bytes;
    return (PtFileContents){start, bytes ? size - (size_t)(start - bytes) : 0};
}

static size_t read_items(struct aiFile *callbacks, char *items, size_t item_size, size_t count) {
    OpenFile *file = (OpenFile *)callbacks;
    size_t items_left = item_size ? (file->contents.size - file->position) / item_size : 0;
    count = count < items_left ? count : items_left;
    if (count > 0) {
        memcpy(items, file->contents.bytes + file->position, count * item_size);
        file->position += count * item_size;
    }
    return count;
}

static size_t tell_position(struct aiFile *callbacks) {
    return ((OpenFile *)callbacks)->position;
}

static size_t tell_size(struct aiFile *callbacks) {
    return ((OpenFile *)callbacks)->contents.size;
}

static enum aiReturn seek(struct aiFile *callbacks, size_t offset, enum aiOrigin origin) {
    OpenFile *file = (OpenFile *)callbacks;
    offset += origin == aiOrigin_CUR ? file->position : 0;
    offset += origin == aiOrigin_END ? file->contents.size : 0;
    if (offset > file->contents.size) {
        return aiReturn_FAILURE;
    }
    file->position = offset;
    return aiReturn_SUCCESS;
}

static PtFileContents read_companion(PtImport *import, const char *name) {
    const char *path = pt_import_find_file(import, name);
    PtFileContents contents = read_contents(import->scratch, path);
    if (pt_is_out_of_memory(import->scratch)) {
        return contents;
    }
    if (!contents.bytes && !import->missing_file) {
        import->missing_file = pt_format(import->scratch, "%s", pt_error(import->scratch));
    }
    pt_clear_error(import->scratch);
    return contents;
}

static struct aiFile *open_file(struct aiFileIO *system, const char *name, const char *mode) {
    (void)mode;
    Files *files = (Files *)system->UserData;
    PtFileContents contents =
        strcmp(name, files->import->path) == 0 ? files->mesh : read_companion(files->import, name);
    OpenFile *file = contents.bytes ? PT_NEW(files->import->scratch, OpenFile, 1) : NULL;
    if (!file) {
        return NULL;
    }
    file->contents = contents;
    file->callbacks = (struct aiFile){.ReadProc = read_items,
                                      .TellProc = tell_position,
                                      .FileSizeProc = tell_size,
                                      .SeekProc = seek};
    return &file->callbacks;
}

static void close_file(struct aiFileIO *system, struct aiFile *file) {
    (void)system;
    pt_free(file);
}

static bool fail_as_broken(const PtImport *import) {
    if (import->missing_file && !pt_has_extension(import->path, ".obj")) {
        return pt_fail(import->pool, "%s needs another file: %s", import->path,
                       import->missing_file);
    }
    const char *cause = aiGetErrorString();
    if (strstr(cause, "bad_alloc")) {
        return pt_fail(import->pool, "out of memory while reading %s", import->path);
    }
    return pt_fail(import->pool, "%s is broken or cut short (%.*s)", import->path,
                   (int)strcspn(cause, "\r\n"), cause);
}

// assimp's own validation also refuses files for flaws in things that we never look at.
static bool check_indices(const PtImport *import, const struct aiMesh *mesh) {
    for (unsigned i = 0; i < mesh->mNumFaces; i++) {
        for (unsigned k = 0; k < mesh->mFaces[i].mNumIndices; k++) {
            if (!mesh->mVertices || mesh->mFaces[i].mIndices[k] >= mesh->mNumVertices) {
                return pt_fail(import->pool, "%s is broken (a face uses vertex %u of only %u)",
                               import->path, mesh->mFaces[i].mIndices[k], mesh->mNumVertices);
            }
        }
    }
    return true;
}

static void release_scene(void *owner) {
    aiReleaseImport(*(const struct aiScene **)owner);
}

static bool prepare(PtImport *import, PtFileContents *mesh) {
    if (!pt_import_check_complete(import->pool, import->path, mesh->bytes, mesh->size)) {
        return false;
    }
    if (pt_has_extension(import->path, ".obj")) {
        return pt_import_tidy_obj(import, mesh);
    }
    return !pt_is_gltf(import->path) || pt_import_inspect_gltf(import, *mesh);
}

bool pt_import_scene(PtImport *import) {
    Files files = {import, read_contents(import->scratch, import->path)};
    const struct aiScene **owner = pt_alloc_object(import->scratch, sizeof *owner, release_scene);
    if (!owner || !files.mesh.bytes || !prepare(import, &files.mesh)) {
        return false;
    }
    struct aiFileIO system = {open_file, close_file, (aiUserData)&files};
    void *saved = pt_use_c_locale();
    *owner = aiImportFileEx(import->path, 0, &system);
    pt_restore_locale(saved);
    if (!*owner || pt_error(import->pool)) {
        return fail_as_broken(import);
    }
    for (unsigned i = 0; i < (*owner)->mNumMeshes; i++) {
        if (!check_indices(import, (*owner)->mMeshes[i])) {
            return false;
        }
        pt_import_unpack_uvs(import, (*owner)->mMeshes[i]);
    }
    import->scene = *owner;
    return true;
}
