#include "lessons/effects/crash/crumple.h"

#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "common/mesh/key_table.h"

#include <string.h>

// How every vertex begins.
typedef struct {
    vec3 position, normal;
} Vertex;

static size_t stride_of(const PtCrumple *crumple) {
    return (size_t)pt_mesh_desc(crumple->mesh)->layout.size;
}

static Vertex *vertex_at(const PtCrumple *crumple, int index) {
    return (Vertex *)(crumple->internal->vertices + (size_t)index * stride_of(crumple));
}

static void fit_bounds(const PtCrumple *crumple, PtSection *section) {
    section->bounds = (PtBounds){vec3(INFINITY), vec3(-INFINITY)};
    for (int i = section->first_vertex; i < section->first_vertex + section->vertex_count; i++) {
        section->bounds.low = min(section->bounds.low, vertex_at(crumple, i)->position);
        section->bounds.high = max(section->bounds.high, vertex_at(crumple, i)->position);
    }
}

// Counts each section's vertices, gives each a run of places, and returns every vertex's place.
static uint32_t *sort_into_sections(PtPool *pool, PtPool *scratch, PtCrumple *crumple,
                                    const PtMeshDesc *desc, const uint8_t *groups,
                                    float section_m) {
    size_t count = (size_t)desc->vertex_count;
    PtKeyTable *cubes = pt_key_table_create(scratch, sizeof(vec4), count);
    uint32_t *places = PT_NEW(scratch, uint32_t, count);
    for (size_t i = 0; cubes && places && i < count; i++) {
        const Vertex *vertex =
            (const Vertex *)((const char *)desc->vertices + i * (size_t)desc->layout.size);
        vec3 scaled = scale(vertex->position, section_m > 0 ? 1 / section_m : 0);
        vec4 key =
            add(vec4(sub(scaled, fract(scaled)), groups ? (float)(groups[i] % 32) : 0), vec4(0));
        places[i] = (uint32_t)pt_key_table_add(cubes, &key);
    }
    PtSection *sections = cubes && places ? PT_NEW(pool, PtSection, (size_t)cubes->count) : NULL;
    if (!sections) {
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        sections[places[i]].vertex_count++;
    }
    for (int i = 0, first = 0; i < cubes->count; i++) {
        int next = first + sections[i].vertex_count;
        sections[i] = (PtSection){.first_vertex = first, .group = (int)((vec4 *)cubes->keys)[i].w};
        first = next;
    }
    for (size_t i = 0; i < count; i++) {
        PtSection *section = &sections[places[i]];
        places[i] = (uint32_t)(section->first_vertex + section->vertex_count++);
    }
    crumple->sections = sections;
    crumple->section_count = cubes->count;
    return places;
}

static bool fill(PtPool *pool, PtPool *scratch, PtCrumple *crumple, PtMeshDesc desc,
                 const uint32_t *places) {
    size_t stride = (size_t)desc.layout.size;
    crumple->internal->vertices = pt_alloc(pool, (size_t)desc.vertex_count, stride);
    crumple->internal->rest = PT_NEW(pool, vec3, (size_t)desc.vertex_count);
    crumple->internal->sources = PT_NEW(pool, uint32_t, (size_t)desc.vertex_count);
    uint32_t *indices = PT_NEW(scratch, uint32_t, 3 * (size_t)desc.triangle_count);
    if (pt_error(pool)) {
        return false;
    }
    for (uint32_t i = 0; i < (uint32_t)desc.vertex_count; i++) {
        const char *vertex = (const char *)desc.vertices + i * stride;
        memcpy(crumple->internal->vertices + places[i] * stride, vertex, stride);
        memcpy(&crumple->internal->rest[places[i]], vertex, sizeof(vec3));
        crumple->internal->sources[places[i]] = i;
    }
    for (int i = 0; i < 3 * desc.triangle_count; i++) {
        indices[i] = places[desc.indices[i]];
    }
    desc.vertices = crumple->internal->vertices;
    desc.indices = indices;
    crumple->mesh = pt_mesh_create(pool, &desc);
    for (int i = 0; crumple->mesh && i < crumple->section_count; i++) {
        fit_bounds(crumple, &crumple->sections[i]);
    }
    return crumple->mesh != NULL;
}

PtCrumple *pt_crumple_create(PtPool *pool, const PtMesh *mesh, const uint8_t *groups,
                             float section_m) {
    const PtMeshDesc *desc = mesh ? pt_mesh_desc(mesh) : NULL;
    const PtField *position = desc ? pt_layout_find(&desc->layout, "position") : NULL;
    const PtField *normal = desc ? pt_layout_find(&desc->layout, "normal") : NULL;
    if (!position || !normal || position->offset != 0 || normal->offset != sizeof(vec3) ||
        normal->type != PT_FIELD_VEC3) {
        pt_fail(pool, "a mesh to crumple must begin with a vec3 position and a vec3 normal");
        return NULL;
    }
    PtPool *own = pt_pool_create(pool);
    PtCrumpleInternal *internal = own ? PT_NEW(own, PtCrumpleInternal, 1) : NULL;
    if (!internal) {
        return pt_pool_give(own, NULL);
    }
    PtCrumple crumple = {.limit_m = INFINITY, .internal = internal};
    PtPool *scratch = pt_pool_create(own);
    uint32_t *places =
        scratch ? sort_into_sections(own, scratch, &crumple, desc, groups, section_m) : NULL;
    bool ok = places && fill(own, scratch, &crumple, *desc, places);
    pt_pool_destroy(scratch);
    return pt_pool_give(own, ok ? pt_copy(own, &crumple, sizeof crumple) : NULL);
}

// Marks the sections that the dent reaches, and returns how far it has been pushed that way
// already.
static float find_sections(PtCrumple *crumple, const PtDent *dent, uint32_t groups) {
    float given_m = 0;
    for (PtSection *section = crumple->sections;
         section < crumple->sections + crumple->section_count; section++) {
        vec3 nearest = min(max(dent->centre, section->bounds.low), section->bounds.high);
        section->is_touched =
            groups >> section->group & 1 && distance(nearest, dent->centre) < dent->radius_m;
        for (int k = 0; section->is_touched && k < section->vertex_count; k++) {
            int i = section->first_vertex + k;
            vec3 position = vertex_at(crumple, i)->position;
            if (distance(position, dent->centre) < dent->radius_m / 2) {
                given_m = max(given_m, dot(sub(position, crumple->internal->rest[i]), dent->way));
            }
        }
    }
    return given_m;
}

void pt_crumple_dent(PtCrumple *crumple, PtDent *dent, uint32_t groups) {
    float left_m = crumple->limit_m - find_sections(crumple, dent, groups);
    dent->depth_m = max(min(dent->depth_m, min(left_m, pt_dent_deepest(dent))), 0);
    crumple->visited = 0;
    for (PtSection *section = crumple->sections;
         section < crumple->sections + crumple->section_count; section++) {
        if (!section->is_touched || dent->depth_m == 0) {
            continue;
        }
        for (int k = 0; k < section->vertex_count; k++) {
            Vertex *vertex = vertex_at(crumple, section->first_vertex + k);
            pt_dent_apply(dent, &vertex->position, &vertex->normal);
        }
        fit_bounds(crumple, section);
        pt_mesh_update(crumple->mesh, section->first_vertex, section->vertex_count,
                       vertex_at(crumple, section->first_vertex));
        crumple->visited += section->vertex_count;
    }
}

PtSurface *pt_crumple_surface(PtPool *pool, const PtCrumple *crumple) {
    const PtMeshDesc *desc = pt_mesh_desc(crumple->mesh);
    PtSurface *surface = pt_surface_create(pool, desc->vertex_count, desc->triangle_count);
    for (int i = 0; surface && i < desc->vertex_count; i++) {
        surface->vertices[crumple->internal->sources[i]] = (PtSurfaceVertex){
            .position = vertex_at(crumple, i)->position, .normal = vertex_at(crumple, i)->normal};
    }
    for (int i = 0; surface && i < 3 * desc->triangle_count; i++) {
        surface->indices[i] = crumple->internal->sources[desc->indices[i]];
    }
    return surface;
}

int pt_crumple_nearest(const PtCrumple *crumple, PtVec3 point) {
    int nearest = -1;
    float nearest_m = INFINITY;
    for (const PtSection *section = crumple->sections;
         section < crumple->sections + crumple->section_count; section++) {
        for (int k = 0; section->is_touched && k < section->vertex_count; k++) {
            float distance_m =
                distance(vertex_at(crumple, section->first_vertex + k)->position, point);
            nearest = distance_m < nearest_m
                          ? (int)crumple->internal->sources[section->first_vertex + k]
                          : nearest;
            nearest_m = min(nearest_m, distance_m);
        }
    }
    return nearest;
}
