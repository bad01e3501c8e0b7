// The inside of textures and meshes, for back ends.
#ifndef PT_FRAME_STORAGE_H
#define PT_FRAME_STORAGE_H

#include "common/frame/format.h"

// ---- Each back end's cache of resources (cache.c). The two may be freed in either order.

typedef struct PtResource {
    PtPool *pool;
    struct PtCacheEntry *copies;
    uint64_t version; // starts at 1, and counts updates
} PtResource;

// The first member of a back end's own copy of a resource.
typedef struct PtCacheEntry {
    PtResource *resource; // NULL once that is freed
    const struct PtCache *owner;
    struct PtCacheEntry *next_of_resource, *next_of_owner;
    uint64_t version; // of the data that it holds; 0 when new
} PtCacheEntry;

typedef struct PtCache {
    PtPool *pool;
    PtCacheEntry *first;
} PtCache;

// Finds the back end's copy, or makes a zeroed one of `size` bytes, to be freed through `finish`.
void *pt_cache_entry(PtCache *cache, PtResource *resource, size_t size, void (*finish)(void *copy));

// Frees the copies whose resources are gone or, with `all`, every one.
void pt_cache_sweep(PtCache *cache, bool all);

// Tells the copies of a resource that it is being freed.
void pt_resource_abandon(PtResource *resource);

// ---- Textures and samplers

enum { PT_MAX_LEVELS = 14, PT_MAX_SAMPLES = 8, PT_MAX_BUFFER_TEXELS = 1 << 20 };

struct PtTexture {
    PtResource resource;
    PtTextureDesc desc;
    PtSamplerDesc sampler;                      // its own filter and wrap
    int layer_count, level_count, sample_count; // each at least 1
    void *levels[PT_MAX_LEVELS];                // each holds all layers; NULL in a render target
};

static inline int pt_level_size(int size, int level) {
    return size >> level > 0 ? size >> level : 1;
}

static inline int pt_axes_of(PtTextureKind kind) {
    return kind == PT_TEXTURE_1D || kind == PT_TEXTURE_BUFFER ? 1
           : kind == PT_TEXTURE_3D || kind == PT_TEXTURE_CUBE ? 3
                                                              : 2;
}

static inline int pt_layers_at(const PtTexture *texture, int level) {
    return pt_level_size(texture->layer_count, texture->desc.kind == PT_TEXTURE_3D ? level : 0);
}

// A slice is one sample of one layer of one level: a 2D picture. pt_backend_read() numbers them.
typedef struct PtSlice {
    int level, layer, sample;
} PtSlice;

static inline int pt_slice_number(const PtTexture *texture, int level, int layer) {
    return (level * texture->layer_count + layer) * texture->sample_count;
}

static inline PtSlice pt_slice_at(const PtTexture *texture, int number) {
    int layer = number / texture->sample_count;
    return (PtSlice){layer / texture->layer_count, layer % texture->layer_count,
                     number % texture->sample_count};
}

static inline bool pt_has_slice(const PtTexture *texture, int number) {
    PtSlice slice = pt_slice_at(texture, number);
    return number >= 0 && slice.level < texture->level_count &&
           slice.layer < pt_layers_at(texture, slice.level);
}

// Fills levels 1 and up from level 0.
void pt_texture_build_mipmaps(PtTexture *texture);

struct PtSampler {
    PtSamplerDesc desc;
};

// ---- Meshes

enum { PT_REMEMBERED_UPDATES = 64 };

typedef struct PtVertexRange {
    int first, count;
} PtVertexRange;

struct PtMesh {
    PtResource resource;
    PtMeshDesc desc;
    void *vertices;
    PtField fields[PT_MAX_ATTRIBUTES];
    PtVertexFormat formats[PT_MAX_ATTRIBUTES]; // of each field, or of each column of a matrix
    bool has_restarts;
    int first_vertex; // a snapshot keeps only those that its draw uses
    // The update that made version v is at v % PT_REMEMBERED_UPDATES. A copy that has fallen
    // further behind than that takes everything again.
    PtVertexRange updates[PT_REMEMBERED_UPDATES];
};

#endif
