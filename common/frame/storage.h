// The inside of textures and meshes, for back ends.
#ifndef PT_FRAME_STORAGE_H
#define PT_FRAME_STORAGE_H

#include <pixeltwin/core/frame.h>

typedef struct PtFormatInfo {
    const char *name;
    int channels; // when read back; depth and stencil are two
    int texel_bytes;
    bool is_8_bit, has_depth, has_stencil;
} PtFormatInfo;

const PtFormatInfo *pt_format_info(PtFormat format);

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

enum { PT_MAX_LEVELS = 14 };

struct PtTexture {
    PtResource resource;
    PtTextureDesc desc;
    int layer_count; // at least 1
    int level_count;
    void *levels[PT_MAX_LEVELS]; // each holds all layers; NULL in a render target
};

static inline int pt_level_size(int size, int level) {
    return size >> level > 0 ? size >> level : 1;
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
    // The update that made version v is at v % PT_REMEMBERED_UPDATES. A copy that has fallen
    // further behind than that takes everything again.
    PtVertexRange updates[PT_REMEMBERED_UPDATES];
};

#endif
