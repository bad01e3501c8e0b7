// Morph targets. assimp gives each as a whole copy of its mesh, in the mesh's own space.
#include "common/base/pool.h"
#include "common/mesh/import/import.h"
#include "common/mesh/triangle.h"
#include <pixeltwin/effects/mesh.h>

#include <string.h>

typedef struct {
    const char *names[PT_MAX_MORPH_TARGETS];
    int count;
} Targets;

// The target that a mesh's n-th belongs to, which is added if it is new, or -1 if there is no room.
static int find_target(PtImport *import, Targets *targets, const struct aiMesh *mesh, unsigned n) {
    const struct aiString *given = &mesh->mAnimMeshes[n]->mName;
    const char *name = given->length ? given->data : pt_format(import->scratch, "\n%u", n);
    for (int i = 0; name && i < targets->count; i++) {
        if (strcmp(targets->names[i], name) == 0) {
            return i;
        }
    }
    if (!name || targets->count == PT_MAX_MORPH_TARGETS) {
        pt_fail(import->pool, "%s has more than the limit of %d morph targets", import->path,
                PT_MAX_MORPH_TARGETS);
        return -1;
    }
    targets->names[targets->count] = name;
    return targets->count++;
}

static bool read_offsets(PtImport *import, const PtPuppet *puppet, size_t instance, unsigned n,
                         PtMorphOffset *offsets) {
    const struct aiMesh *mesh = import->instances[instance].mesh;
    const struct aiAnimMesh *target = mesh->mAnimMeshes[n];
    if (target->mVertices && target->mNumVertices != mesh->mNumVertices) {
        return pt_fail(import->pool, "%s is broken (a morph target has %u vertices for %u)",
                       import->path, target->mNumVertices, mesh->mNumVertices);
    }
    for (int i = 0; target->mVertices && i < puppet->surface->vertex_count; i++) {
        PtImportSource source = import->sources[i];
        if (source.instance == instance) {
            vec3 moved = sub(pt_from_assimp(target->mVertices[source.vertex]),
                             pt_from_assimp(mesh->mVertices[source.vertex]));
            offsets[i].position =
                pt_transform_direction(import->instances[instance].transform, moved);
            if (!pt_is_finite(offsets[i].position)) {
                return pt_fail(import->pool, "%s has a morph target that is not finite",
                               import->path);
            }
        }
    }
    return true;
}

// Goes through them once to count them, and again to fill in their offsets.
static bool visit_targets(PtImport *import, Targets *targets, PtPuppet *puppet) {
    size_t vertex_count = (size_t)puppet->surface->vertex_count;
    for (size_t i = 0; i < import->instance_count; i++) {
        const struct aiMesh *mesh = import->instances[i].mesh;
        for (unsigned n = 0; n < mesh->mNumAnimMeshes; n++) {
            int target = find_target(import, targets, mesh, n);
            if (target < 0 ||
                (puppet->offsets &&
                 !read_offsets(import, puppet, i, n, puppet->offsets + target * vertex_count))) {
                return false;
            }
        }
    }
    return true;
}

// Exporters often leave a target's normals out, so they are always worked out afresh.
static bool read_targets(PtImport *import, PtPuppet *puppet) {
    Targets targets = {0};
    size_t vertex_count = (size_t)puppet->surface->vertex_count;
    if (!visit_targets(import, &targets, puppet)) {
        return false;
    }
    if (targets.count == 0) {
        return pt_fail(import->pool, "%s has no morph targets", import->path);
    }
    puppet->target_count = targets.count;
    puppet->offsets = PT_NEW(import->result, PtMorphOffset, vertex_count * (size_t)targets.count);
    bool ok = puppet->offsets && visit_targets(import, &targets, puppet);
    for (int i = 0; ok && i < targets.count; i++) {
        ok = pt_morph_find_normals(import->scratch, puppet->surface,
                                   puppet->offsets + i * vertex_count);
    }
    return ok;
}

PtPuppet *pt_puppet_load_morphs(PtPool *pool, const char *path, const char **note) {
    PtImport import = {.pool = pool,
                       .result = pt_pool_create(pool),
                       .path = path,
                       .may_move_origin = true,
                       .keeps_sources = true};
    PtPuppet puppet = {.surface = pt_import_surface(&import)};
    bool ok = puppet.surface && read_targets(&import, &puppet);
    ok = pt_import_finish(&import, ok, note);
    return pt_pool_give(import.result, ok ? pt_copy(import.result, &puppet, sizeof puppet) : NULL);
}
