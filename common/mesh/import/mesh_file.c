// Every corner first gets a vertex of its own, which makes it easy to give it a normal. Equal
// vertices are shared at the end.
#include "common/mesh/mesh_file.h"

#include "common/base/file.h"
#include "common/base/pool.h"
#include "common/mesh/import/import.h"
#include "common/mesh/key_table.h"
#include "common/mesh/triangle.h"

#include <limits.h>
#include <string.h>

static const struct {
    const char *extension;
    bool (*read)(PtFileScene *scene);
} FORMATS[] = {{".obj", pt_read_obj}, {".gltf", pt_read_gltf}, {".glb", pt_read_gltf},
               {".fbx", pt_read_fbx}, {".ply", pt_read_ply},   {".stl", pt_read_stl}};

static bool read_bytes(PtFileScene *scene) {
    size_t size = 0;
    const char *bytes = pt_file_read(scene->pool, scene->path, INT_MAX, &size);
    if (!bytes) {
        return false;
    }
    scene->bytes = pt_skip_byte_order_mark(bytes);
    scene->size = size - (size_t)(scene->bytes - bytes);
    if (strspn(scene->bytes, " \t\r\n") == scene->size) {
        return pt_fail(scene->pool, "%s is empty", scene->path);
    }
    if (strncmp(bytes, "\xFF\xFE", 2) == 0 || strncmp(bytes, "\xFE\xFF", 2) == 0) {
        return pt_fail(scene->pool, "%s is UTF-16 text: save it as UTF-8", scene->path);
    }
    return true;
}

static bool read_scene(PtFileScene *scene) {
    if (pt_is_folder(scene->path)) {
        return pt_fail(scene->pool, "cannot read %s: it is a folder", scene->path);
    }
    for (int i = 0; i < PT_COUNT(FORMATS); i++) {
        if (pt_has_extension(scene->path, FORMATS[i].extension)) {
            return read_bytes(scene) && FORMATS[i].read(scene) && !pt_error(scene->pool);
        }
    }
    return pt_fail(scene->pool,
                   "cannot read %s: a mesh must be .obj, .gltf, .glb, .fbx, .ply or .stl",
                   scene->path);
}

// Parts share no vertices, as each may have its own use for their UVs and colours.
typedef struct {
    PtSurfaceVertex vertex;
    int part;
    PtImportSource source;
} Key;

static bool share_vertices(PtImport *import, PtSurface *corners) {
    size_t key_size = import->sources ? sizeof(Key) : offsetof(Key, source);
    PtKeyTable *distinct = pt_key_table_create(import->scene.pool, key_size, corners->vertex_count);
    if (!distinct) {
        return false;
    }
    for (int corner = 0, part = 0; corner < corners->triangle_count * 3; corner++) {
        const PtPart *own = &corners->parts[part];
        part += corner == 3 * (own->first_triangle + own->triangle_count);
        Key key = {.vertex = *pt_corner(corners, corner), .part = part};
        key.vertex.normal = add(key.vertex.normal, vec3(0)); // -0 becomes +0
        key.source = import->sources ? import->sources[corners->indices[corner]] : key.source;
        corners->indices[corner] = (uint32_t)pt_key_table_add(distinct, &key);
    }
    corners->vertex_count = distinct->count;
    for (int i = 0; i < distinct->count; i++) {
        Key key;
        memcpy(&key, (const char *)distinct->keys + i * key_size, key_size);
        corners->vertices[i] = key.vertex;
        if (import->sources) {
            import->sources[i] = key.source;
        }
    }
    pt_free(distinct);
    return true;
}

static PtSurface *make_surface(PtImport *import) {
    PtFileScene *scene = &import->scene;
    if (scene->triangle_count == 0) {
        pt_fail(scene->pool, "%s has no triangles", scene->path);
        return NULL;
    }
    scene->mesh_count -= scene->meshes[scene->mesh_count - 1].triangle_count == 0;
    int corner_count = 3 * scene->triangle_count;
    PtSurface *corners = pt_surface_create_parts(scene->pool, corner_count, scene->triangle_count,
                                                 (int)scene->mesh_count);
    if (import->keeps_sources) {
        import->sources = PT_NEW(scene->pool, PtImportSource, (size_t)corner_count);
    }
    if (!corners || pt_error(scene->pool) || !pt_import_place(import, corners)) {
        return NULL;
    }
    pt_free(scene->corners);
    if (!pt_import_parts(import, corners) || !pt_make_missing_normals(scene->pool, corners) ||
        !share_vertices(import, corners)) {
        return NULL;
    }
    PtSurface *surface = pt_surface_copy(import->result ? import->result : import->pool, corners);
    PtPool *pictures = import->pictures;
    import->pictures = NULL;
    return pt_surface_take_pictures(surface, pictures);
}

PtSurface *pt_import_surface(PtImport *import) {
    // Loading clears the errors that it can live with, and must not clear an earlier one.
    import->scene = (PtFileScene){
        .pool = pt_error(import->pool) ? NULL : pt_pool_create(import->pool),
        .path = import->file->path,
        .wants_animation = import->keeps_bind_pose,
    };
    import->pictures = import->scene.pool ? pt_pool_create(import->pool) : NULL;
    bool ok = import->pictures && read_scene(&import->scene) &&
              pt_poser_start(&import->poser, &import->scene, import->file->up);
    import->file->states_up = import->scene.states_up;
    return ok ? make_surface(import) : NULL;
}

bool pt_import_finish(PtImport *import, bool ok) {
    const char *note = ok ? import->scene.note : NULL;
    import->file->note = note ? pt_format(import->pool, "%s", note) : NULL;
    pt_pool_destroy(import->scene.pool);
    pt_pool_destroy(import->pictures);
    return ok;
}

PtSurface *pt_mesh_file_surface(PtPool *pool, PtMeshFile *file) {
    PtImport import = {.pool = pool, .file = file};
    PtSurface *surface = pt_import_surface(&import);
    pt_import_finish(&import, surface != NULL);
    return surface;
}

// ---- The public forms

static void *with_note(void *result, const PtMeshFile *file, const char **note) {
    if (note) {
        *note = file->note;
    } else {
        pt_free((void *)file->note);
    }
    return result;
}

PtSurface *pt_surface_load_near(PtPool *pool, const char *path, PtVec3 *origin, const char **note) {
    PtMeshFile file = {.path = path, .may_move_origin = origin != NULL};
    PtSurface *surface = pt_mesh_file_surface(pool, &file);
    if (origin) {
        *origin = file.origin;
    }
    return with_note(surface, &file, note);
}

PtSurface *pt_surface_load(PtPool *pool, const char *path, const char **note) {
    return pt_surface_load_near(pool, path, NULL, note);
}

PtPuppet *pt_puppet_load_morphs(PtPool *pool, const char *path, const char **note) {
    PtMeshFile file = {.path = path, .may_move_origin = true};
    return with_note(pt_mesh_file_morphs(pool, &file), &file, note);
}

PtPuppet *pt_puppet_load_skeleton(PtPool *pool, const char *path, const char **note) {
    PtMeshFile file = {.path = path};
    return with_note(pt_mesh_file_skeleton(pool, &file), &file, note);
}
