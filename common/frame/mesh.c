#include "common/base/pool.h"
#include "common/frame/storage.h"

#include <string.h>

// A matrix has a column of floats in every 16 bytes. Its count is 0 if there is no such format.
static PtVertexFormat format_of(const PtMeshDesc *desc, int index) {
    const PtField *field = &desc->layout.fields[index];
    if (desc->formats && desc->formats[index].count > 0) {
        return desc->formats[index];
    }
    bool is_vector =
        field->type <= PT_FIELD_VEC4 && field->size == (int)(field->type * sizeof(float));
    bool is_matrix = field->type >= PT_FIELD_MAT2 && field->type <= PT_FIELD_MAT4;
    bool is_integer =
        (field->type == PT_FIELD_INT || field->type == PT_FIELD_UINT) && field->size <= 16;
    return (PtVertexFormat){!is_integer                   ? PT_FLOAT32
                            : field->type == PT_FIELD_INT ? PT_INT32
                                                          : PT_UINT32,
                            .count = is_vector || is_integer ? field->size / 4
                                     : is_matrix             ? 2 + (int)field->type - PT_FIELD_MAT2
                                                             : 0};
}

static bool check_layout(PtPool *pool, const PtMeshDesc *desc) {
    const PtLayout *layout = &desc->layout;
    if (layout->count < 1 || layout->count > PT_MAX_ATTRIBUTES) {
        return pt_fail(pool, "its layout has %d attributes, but must have 1 to %d", layout->count,
                       PT_MAX_ATTRIBUTES);
    }
    for (int i = 0; i < layout->count; i++) {
        const PtField *field = &layout->fields[i];
        PtVertexFormat format = format_of(desc, i);
        if (format.count == 0) {
            return pt_fail(pool, "attribute '%s' must be a float or a vector, or have a format",
                           field->name);
        }
        bool needs_four = format.is_bgra || format.type >= PT_INT_2_10_10_10;
        bool may_be_bgra =
            format.is_normalized && (format.type == PT_UINT8 || format.type >= PT_INT_2_10_10_10);
        if ((unsigned)format.type > PT_UINT_2_10_10_10 || format.count > 4 ||
            (needs_four && format.count != 4) || (format.is_bgra && !may_be_bgra) ||
            pt_vertex_format_bytes(format) > field->size) {
            return pt_fail(
                pool, "attribute '%s' has a format that OpenGL lacks, or that does not fit in it",
                field->name);
        }
    }
    return true;
}

static int index_count_of(const PtMeshDesc *desc) {
    return desc->index_count > 0 ? desc->index_count : 3 * desc->triangle_count;
}

static bool check_desc(PtPool *pool, const PtMeshDesc *desc) {
    if (desc->index_count < 0 || desc->index_count > 3 * PT_MAX_VERTICES) {
        return pt_fail(pool, "it has %d indices; the limit is %d", desc->index_count,
                       3 * PT_MAX_VERTICES);
    }
    if (desc->vertex_count < 0 || desc->vertex_count > PT_MAX_VERTICES ||
        desc->triangle_count < 0 || desc->triangle_count > PT_MAX_VERTICES) {
        return pt_fail(pool, "it has %d vertices and %d triangles; the limit for each is %d",
                       desc->vertex_count, desc->triangle_count, PT_MAX_VERTICES);
    }
    if ((desc->vertex_count > 0 && !desc->vertices) ||
        (index_count_of(desc) > 0 && !desc->indices)) {
        return pt_fail(pool, "its vertices or indices are NULL");
    }
    for (int i = 0; i < index_count_of(desc); i++) {
        if (desc->indices[i] >= (uint32_t)desc->vertex_count &&
            !(desc->index_count && desc->indices[i] == PT_RESTART)) {
            return pt_fail(pool, "triangle %d uses vertex %u, but there are only %d", i / 3,
                           desc->indices[i], desc->vertex_count);
        }
    }
    return check_layout(pool, desc);
}

static void finish_mesh(void *mesh) {
    pt_resource_abandon(mesh);
}

// Copies to `*next`, moves that along, and returns where the copy is.
static void *append(char **next, const void *bytes, size_t size) {
    void *start = size > 0 ? memcpy(*next, bytes, size) : *next;
    *next += size;
    return start;
}

PtMesh *pt_mesh_create(PtPool *pool, const PtMeshDesc *desc) {
    const char *name = desc->name ? desc->name : "unnamed";
    if (!check_desc(pool, desc)) {
        pt_fail_within(pool, "mesh '%s'", name);
        return NULL;
    }
    size_t vertex_bytes = (size_t)desc->vertex_count * (size_t)desc->layout.size;
    size_t index_bytes = (size_t)index_count_of(desc) * sizeof(uint32_t);
    size_t name_size = strlen(name) + 1;
    PtMesh *mesh =
        pt_alloc_object(pool, sizeof *mesh + vertex_bytes + index_bytes + name_size, finish_mesh);
    if (!mesh) {
        return NULL;
    }
    char *next = (char *)(mesh + 1);
    mesh->resource = (PtResource){.pool = pool, .version = 1};
    mesh->desc = *desc;
    mesh->desc.index_count = index_count_of(desc);
    mesh->desc.triangle_count = mesh->desc.index_count / 3;
    mesh->desc.indices = append(&next, desc->indices, index_bytes);
    mesh->desc.vertices = mesh->vertices = append(&next, desc->vertices, vertex_bytes);
    mesh->desc.formats = mesh->formats;
    for (int i = 0; i < desc->layout.count; i++) {
        mesh->formats[i] = format_of(desc, i);
    }
    for (int i = 0; i < desc->index_count; i++) {
        mesh->has_restarts |= desc->indices[i] == PT_RESTART;
    }
    mesh->desc.name = append(&next, name, name_size);
    mesh->desc.layout.fields =
        memcpy(mesh->fields, desc->layout.fields, desc->layout.count * sizeof(PtField));
    return mesh;
}

const PtMeshDesc *pt_mesh_desc(const PtMesh *mesh) {
    return &mesh->desc;
}

bool pt_mesh_update(PtMesh *mesh, int first, int count, const void *vertices) {
    if (first < 0 || count < 0 || count > mesh->desc.vertex_count - first) {
        return pt_fail(mesh->resource.pool,
                       "mesh '%s' has %d vertices, so %d from number %d cannot be updated",
                       mesh->desc.name, mesh->desc.vertex_count, count, first);
    }
    if (count > 0) {
        size_t stride = (size_t)mesh->desc.layout.size;
        memmove((char *)mesh->vertices + first * stride, vertices, count * stride);
        mesh->updates[++mesh->resource.version % PT_REMEMBERED_UPDATES] =
            (PtVertexRange){first, count};
    }
    return true;
}
