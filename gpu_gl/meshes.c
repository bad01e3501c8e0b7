// GL's copies of meshes.
#include "gpu_gl/internal.h"

typedef struct {
    PtCacheEntry copy;
    GLuint vertices, indices;
} MeshCopy;

static void delete_mesh(void *copy) {
    glDeleteBuffers(1, &((MeshCopy *)copy)->vertices);
    glDeleteBuffers(1, &((MeshCopy *)copy)->indices);
}

static void upload_vertices(MeshCopy *copy, const PtMesh *mesh) {
    GLsizeiptr stride = mesh->desc.layout.size;
    uint64_t version = copy->copy.version;
    if (version == 0 || mesh->resource.version - version > PT_REMEMBERED_UPDATES) {
        glBufferData(GL_ARRAY_BUFFER, mesh->desc.vertex_count * stride, mesh->vertices,
                     version == 0 ? GL_STATIC_DRAW : GL_DYNAMIC_DRAW);
        version = mesh->resource.version;
    }
    while (version < mesh->resource.version) {
        PtVertexRange range = mesh->updates[++version % PT_REMEMBERED_UPDATES];
        glBufferSubData(GL_ARRAY_BUFFER, range.first * stride, range.count * stride,
                        (char *)mesh->vertices + range.first * stride);
    }
    copy->copy.version = version;
}

bool pt_gl_bind_vertices(PtGl *gl, PtMesh *mesh) {
    MeshCopy *copy = pt_cache_entry(&gl->cache, &mesh->resource, sizeof *copy, delete_mesh);
    if (!copy) {
        return false;
    }
    if (!copy->vertices) {
        glGenBuffers(1, &copy->vertices);
    }
    glBindBuffer(GL_ARRAY_BUFFER, copy->vertices);
    upload_vertices(copy, mesh);
    return true;
}

bool pt_gl_bind_indices(PtGl *gl, PtMesh *mesh) {
    MeshCopy *copy = pt_cache_entry(&gl->cache, &mesh->resource, sizeof *copy, delete_mesh);
    if (!copy) {
        return false;
    }
    bool is_new = !copy->indices;
    if (is_new) {
        glGenBuffers(1, &copy->indices);
    }
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, copy->indices);
    if (is_new) {
        GLsizeiptr bytes = (GLsizeiptr)sizeof(uint32_t) * mesh->desc.index_count;
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, bytes, mesh->desc.indices, GL_STATIC_DRAW);
    }
    return true;
}
