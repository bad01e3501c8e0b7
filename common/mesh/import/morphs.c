// Morph targets, as offsets in the world.
#include "common/base/pool.h"
#include "common/mesh/import/import.h"
#include "common/mesh/triangle.h"

#include <string.h>

typedef struct {
    const char *names[PT_MAX_MORPH_TARGETS];
    int count;
} Targets;

// One with no name, or with the name of an earlier one in its mesh, goes by its number.
static const char *name_of(PtPool *pool, const PtFileGeometry *geometry, int n) {
    const char *name = geometry->morphs[n].name;
    for (int i = 0; name && i < n; i++) {
        const char *earlier = geometry->morphs[i].name;
        name = earlier && strcmp(earlier, name) == 0 ? NULL : name;
    }
    return name && *name ? name : pt_format(pool, "\n%d", n);
}

// The target that a mesh's n-th belongs to, which is added if it is new, or -1 if there is no room.
static int find_target(const PtFileScene *scene, Targets *targets, const PtFileGeometry *geometry,
                       int n) {
    const char *name = name_of(scene->pool, geometry, n);
    for (int i = 0; name && i < targets->count; i++) {
        if (strcmp(targets->names[i], name) == 0) {
            return i;
        }
    }
    if (!name || targets->count == PT_MAX_MORPH_TARGETS) {
        pt_fail(scene->pool, "%s has more than the limit of %d morph targets", scene->path,
                PT_MAX_MORPH_TARGETS);
        return -1;
    }
    targets->names[targets->count] = name;
    return targets->count++;
}

// For each mesh, the target that each of its own belongs to.
static int **number_targets(const PtFileScene *scene, Targets *targets) {
    int **numbers = PT_NEW(scene->pool, int *, scene->mesh_count);
    for (size_t i = 0; numbers && i < scene->mesh_count; i++) {
        const PtFileGeometry *geometry = scene->meshes[i].geometry;
        numbers[i] = PT_NEW(scene->pool, int, (size_t)geometry->morph_count);
        for (int n = 0; numbers[i] && !pt_error(scene->pool) && n < geometry->morph_count; n++) {
            numbers[i][n] = find_target(scene, targets, geometry, n);
        }
    }
    if (targets->count == 0) {
        pt_fail(scene->pool, "%s has no morph targets", scene->path);
    }
    return pt_error(scene->pool) ? NULL : numbers;
}

static bool read_offsets(PtImport *import, int *const *numbers, PtPuppet *puppet) {
    size_t vertex_count = (size_t)puppet->surface->vertex_count;
    for (size_t i = 0; i < vertex_count; i++) {
        PtImportSource source = import->sources[i];
        const PtFileGeometry *geometry = import->scene.meshes[source.mesh].geometry;
        PtAffine placement = pt_import_placement(import, geometry, source.point);
        for (int n = 0; n < geometry->morph_count; n++) {
            const vec3 *given = geometry->morphs[n].positions;
            vec3 offset = pt_point_rounded(
                pt_affine_direction(placement, pt_point_of(given ? given[source.point] : vec3(0))));
            puppet->offsets[numbers[source.mesh][n] * vertex_count + i].position = offset;
            if (!pt_is_finite(offset)) {
                return pt_fail(import->pool, "%s has a morph target that is not finite",
                               import->scene.path);
            }
        }
    }
    return true;
}

// Exporters often leave a target's normals out, so they are always worked out afresh.
static bool read_targets(PtImport *import, PtPuppet *puppet) {
    Targets targets = {0};
    int **numbers = number_targets(&import->scene, &targets);
    if (!numbers) {
        return false;
    }
    size_t vertex_count = (size_t)puppet->surface->vertex_count;
    puppet->target_count = targets.count;
    puppet->offsets = PT_NEW(import->result, PtMorphOffset, vertex_count * (size_t)targets.count);
    bool ok = puppet->offsets && read_offsets(import, numbers, puppet);
    for (int i = 0; ok && i < targets.count; i++) {
        ok = pt_morph_find_normals(import->scene.pool, puppet->surface,
                                   puppet->offsets + i * vertex_count);
    }
    return ok;
}

PtPuppet *pt_mesh_file_morphs(PtPool *pool, PtMeshFile *file) {
    PtImport import = {pool, pt_pool_create(pool), file, .keeps_sources = true};
    PtPuppet puppet = {.surface = pt_import_surface(&import)};
    bool ok = pt_import_finish(&import, puppet.surface && read_targets(&import, &puppet));
    return pt_pool_give(import.result, ok ? pt_copy(import.result, &puppet, sizeof puppet) : NULL);
}
