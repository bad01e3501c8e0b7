// From assimp's scene to a surface. Every corner first gets a vertex of its own, which makes it
// easy to give it a normal; equal vertices are shared at the end.
#include <pixeltwin/effects/mesh.h>

#include "common/base/file.h"
#include "common/base/pool.h"
#include "common/mesh/import/import.h"
#include "common/mesh/key_table.h"
#include "common/mesh/surface.h"
#include "common/mesh/triangle.h"

#include <string.h>

static bool check_kind(PtPool *pool, const char *path) {
    static const char *const extensions[] = {".obj", ".gltf", ".glb", ".fbx", ".ply", ".stl"};
    if (pt_is_folder(path)) {
        return pt_fail(pool, "cannot read %s: it is a folder", path);
    }
    for (int i = 0; i < PT_COUNT(extensions); i++) {
        if (pt_has_extension(path, extensions[i])) {
            return true;
        }
    }
    return pt_fail(pool, "cannot read %s: a mesh must be .obj, .gltf, .glb, .fbx, .ply or .stl",
                   path);
}

// assimp lists a matrix by rows.
PtMat4 pt_import_matrix(struct aiMatrix4x4 m) {
    return (mat4){vec4(m.a1, m.b1, m.c1, m.d1), vec4(m.a2, m.b2, m.c2, m.d2),
                  vec4(m.a3, m.b3, m.c3, m.d3), vec4(m.a4, m.b4, m.c4, m.d4)};
}

static bool add_instance(PtImport *import, const struct aiNode *node, const struct aiMesh *mesh,
                         mat4 transform) {
    int64_t triangle_count = 0;
    for (unsigned i = 0; i < mesh->mNumFaces; i++) {
        triangle_count += max((int)mesh->mFaces[i].mNumIndices - 2, 0);
    }
    if (triangle_count == 0) {
        return true;
    }
    if (triangle_count > PT_MAX_TRIANGLES - import->triangle_count) {
        return pt_fail(import->pool, "%s has more than the limit of %d triangles", import->path,
                       PT_MAX_TRIANGLES);
    }
    transform =
        import->stands_on_bones ? pt_import_bind_pose(import, mesh, node, transform) : transform;
    PtImportInstance instance = {mesh, node, transform, (int)triangle_count};
    import->instances = pt_grow(import->scratch, import->instances, &import->instance_capacity,
                                import->instance_count + 1, sizeof instance);
    if (import->instances) {
        import->instances[import->instance_count++] = instance;
        import->triangle_count += instance.triangle_count;
    }
    return import->instances != NULL;
}

static bool add_node(PtImport *import, const struct aiNode *node, mat4 parent) {
    mat4 transform = pt_compose(parent, pt_import_matrix(node->mTransformation));
    bool ok = true;
    for (unsigned i = 0; ok && i < node->mNumMeshes; i++) {
        ok = node->mMeshes[i] < import->scene->mNumMeshes
                 ? add_instance(import, node, import->scene->mMeshes[node->mMeshes[i]], transform)
                 : pt_fail(import->pool, "%s is broken (a node's mesh is missing)", import->path);
    }
    for (unsigned i = 0; ok && i < node->mNumChildren; i++) {
        ok = add_node(import, node->mChildren[i], transform);
    }
    return ok;
}

// A normal that is missing or useless is left zero.
static PtSurfaceVertex read_vertex(const struct aiMesh *mesh, unsigned index) {
    PtSurfaceVertex vertex = {.position = pt_from_assimp(mesh->mVertices[index])};
    if (mesh->mNormals) {
        vertex.normal = pt_unit_or(pt_from_assimp(mesh->mNormals[index]), vec3(0));
    }
    // assimp has already turned glTF's v, which runs down, to run up like everyone else's.
    if (mesh->mTextureCoords[0] && pt_is_finite(pt_from_assimp(mesh->mTextureCoords[0][index]))) {
        vertex.uv = xy(pt_from_assimp(mesh->mTextureCoords[0][index]));
    }
    return vertex;
}

static bool copy_instance(PtImport *import, const PtImportInstance *instance, PtSurface *corners,
                          int first_triangle) {
    unsigned *triangles =
        pt_import_triangles(import->scratch, instance->mesh, instance->triangle_count);
    if (!triangles) {
        return false;
    }
    PtSurface piece = {.vertices = &corners->vertices[first_triangle * 3],
                       .indices = &corners->indices[first_triangle * 3],
                       .vertex_count = instance->triangle_count * 3,
                       .triangle_count = instance->triangle_count};
    for (int i = 0; i < piece.vertex_count; i++) {
        piece.indices[i] = (uint32_t)(first_triangle * 3 + i);
        piece.vertices[i] = read_vertex(instance->mesh, triangles[i]);
        if (import->sources) {
            import->sources[piece.indices[i]] =
                (PtImportSource){(uint32_t)(instance - import->instances), triangles[i]};
        }
    }
    pt_surface_transform(&piece, instance->transform);
    pt_free(triangles);
    return true;
}

static PtSurface *gather_corners(PtImport *import) {
    PtSurface *corners =
        pt_surface_create_parts(import->scratch, import->triangle_count * 3, import->triangle_count,
                                (int)import->instance_count);
    unsigned *materials = PT_NEW(import->scratch, unsigned, import->instance_count);
    if (import->keeps_sources) {
        import->sources =
            PT_NEW(import->scratch, PtImportSource, (size_t)import->triangle_count * 3);
    }
    if (pt_error(import->scratch)) {
        return NULL;
    }
    int last = -1;
    int triangle_count = 0;
    for (size_t i = 0; i < import->instance_count; i++) {
        const PtImportInstance *instance = &import->instances[i];
        bool has_uvs = instance->mesh->mTextureCoords[0] != NULL;
        if (last < 0 || materials[last] != instance->mesh->mMaterialIndex ||
            corners->parts[last].has_uvs != has_uvs) {
            corners->parts[++last] = (PtPart){.first_triangle = triangle_count, .has_uvs = has_uvs};
            materials[last] = instance->mesh->mMaterialIndex;
        }
        if (!copy_instance(import, instance, corners, triangle_count)) {
            return NULL;
        }
        corners->parts[last].triangle_count += instance->triangle_count;
        triangle_count += instance->triangle_count;
    }
    corners->part_count = last + 1;
    return pt_import_materials(import, corners->parts, materials, last + 1) ? corners : NULL;
}

static bool check_positions(const PtImport *import, const PtSurface *corners) {
    for (int i = 0; i < corners->vertex_count; i++) {
        if (!pt_is_finite(corners->vertices[i].position)) {
            return pt_fail(import->pool, "%s has a position that is not finite, in triangle %d",
                           import->path, i / 3 + 1);
        }
    }
    return true;
}

typedef struct {
    PtSurfaceVertex vertex;
    PtImportSource source;
} Key;

static PtSurface *share_vertices(PtImport *import, PtSurface *corners) {
    size_t key_size = import->sources ? sizeof(Key) : sizeof(PtSurfaceVertex);
    PtKeyTable *distinct = pt_key_table_create(import->scratch, key_size, corners->vertex_count);
    if (!distinct) {
        return NULL;
    }
    for (int corner = 0; corner < corners->triangle_count * 3; corner++) {
        Key key = {.vertex = *pt_corner(corners, corner)};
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
    PtSurface *surface = pt_surface_copy(import->result ? import->result : import->pool, corners);
    PtPool *pictures = import->pictures;
    import->pictures = NULL;
    return pt_surface_take_pictures(surface, pictures);
}

static bool find_instances(PtImport *import) {
    import->instance_count = 0;
    import->triangle_count = 0;
    if (!pt_import_scene(import)) {
        return false;
    }
    bool is_moved_as_text = pt_has_extension(import->path, ".obj");
    mat4 home = pt_translation(is_moved_as_text ? vec3(0) : sub(vec3(0), import->origin));
    return !import->scene->mRootNode || add_node(import, import->scene->mRootNode, home);
}

PtSurface *pt_import_surface(PtImport *import) {
    // Loading clears the errors that it can live with, and must not clear an earlier one.
    import->scratch = pt_error(import->pool) ? NULL : pt_pool_create(import->pool);
    import->pictures = import->scratch ? pt_pool_create(import->pool) : NULL;
    if (!import->pictures || !check_kind(import->pool, import->path) || !find_instances(import)) {
        return NULL;
    }
    import->origin = import->may_move_origin ? pt_import_far_origin(import) : vec3(0);
    if (pt_largest_component(import->origin) > 0 && !find_instances(import)) {
        return NULL;
    }
    if (import->instance_count == 0) {
        pt_fail(import->pool, "%s has no triangles", import->path);
        return NULL;
    }
    if (import->missing_file) {
        import->note = pt_format(import->pool, "%s is shown without its materials: %s",
                                 import->path, import->missing_file);
    }
    PtSurface *corners = gather_corners(import);
    bool ok = corners && check_positions(import, corners) &&
              pt_make_missing_normals(import->scratch, corners);
    return ok ? share_vertices(import, corners) : NULL;
}

bool pt_import_finish(PtImport *import, bool ok, const char **note) {
    pt_pool_destroy(import->scratch);
    pt_pool_destroy(import->pictures);
    if (note) {
        *note = ok ? import->note : NULL;
    }
    if (!note || !ok) {
        pt_free((void *)import->note);
    }
    return ok;
}

PtSurface *pt_surface_load_near(PtPool *pool, const char *path, PtVec3 *origin, const char **note) {
    PtImport import = {.pool = pool, .path = path, .may_move_origin = origin != NULL};
    PtSurface *surface = pt_import_surface(&import);
    if (origin) {
        *origin = import.origin;
    }
    return pt_import_finish(&import, surface != NULL, note) ? surface : NULL;
}

PtSurface *pt_surface_load(PtPool *pool, const char *path, const char **note) {
    return pt_surface_load_near(pool, path, NULL, note);
}
