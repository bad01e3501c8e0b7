#include "common/base/pool.h"
#include "common/frame/storage.h"

#include <string.h>

const PtFormatInfo *pt_format_info(PtFormat format) {
    static const PtFormatInfo formats[] = {
        [PT_RGBA8] = {"RGBA8", 4, 4, .is_8_bit = true},
        [PT_R8] = {"R8", 1, 1, .is_8_bit = true},
        [PT_R32F] = {"R32F", 1, 4, .is_8_bit = false},
        [PT_RGBA32F] = {"RGBA32F", 4, 16, .is_8_bit = false},
        [PT_DEPTH32F] = {"DEPTH32F", 1, 4, .has_depth = true},
        [PT_DEPTH32F_STENCIL8] = {"DEPTH32F_STENCIL8", 2, 8, .has_depth = true,
                                  .has_stencil = true},
    };
    return &formats[format];
}

static bool check_desc(PtPool *pool, const PtTextureDesc *desc) {
    if (desc->width < 1 || desc->height < 1 || desc->width > PT_MAX_TEXTURE_SIZE ||
        desc->height > PT_MAX_TEXTURE_SIZE) {
        return pt_fail(pool, "it is %dx%d, but a side must be 1 to %d", desc->width, desc->height,
                       PT_MAX_TEXTURE_SIZE);
    }
    if (desc->layers < 0 || desc->layers > PT_MAX_LAYERS) {
        return pt_fail(pool, "it has %d layers; the limit is %d", desc->layers, PT_MAX_LAYERS);
    }
    if ((int64_t)desc->width * desc->height * desc->layers > PT_MAX_TEXELS) {
        return pt_fail(pool, "its layers together are over the limit of %d texels", PT_MAX_TEXELS);
    }
    if ((unsigned)desc->format > PT_DEPTH32F_STENCIL8 || (unsigned)desc->filter > PT_TRILINEAR ||
        (unsigned)desc->wrap > PT_REPEAT) {
        return pt_fail(pool, "its format, filter or wrap is not one of the named values");
    }
    if (desc->pixels && (pt_format_info(desc->format)->has_depth || desc->persistent)) {
        return pt_fail(pool, "a depth or persistent texture is a render target: give no pixels");
    }
    if (!desc->pixels && desc->filter == PT_TRILINEAR) {
        return pt_fail(pool, "a render target has no mipmaps: use PT_BILINEAR or PT_NEAREST");
    }
    return true;
}

static size_t level_bytes(const PtTexture *texture, int level) {
    const PtTextureDesc *desc = &texture->desc;
    return (size_t)pt_level_size(desc->width, level) * pt_level_size(desc->height, level) *
           texture->layer_count * pt_format_info(desc->format)->texel_bytes;
}

size_t pt_texture_bytes(const PtTexture *texture) {
    size_t bytes = 0;
    for (int level = 0; level < texture->level_count; level++) {
        bytes += level_bytes(texture, level);
    }
    return bytes;
}

static void finish_texture(void *texture) {
    pt_resource_abandon(texture);
}

PtTexture *pt_texture_create(PtPool *pool, const PtTextureDesc *desc) {
    const char *name = desc->name ? desc->name : "unnamed";
    if (!check_desc(pool, desc)) {
        pt_fail_within(pool, "texture '%s'", name);
        return NULL;
    }
    PtTexture head = {.resource = {.pool = pool, .version = 1},
                      .desc = *desc,
                      .layer_count = desc->layers > 0 ? desc->layers : 1,
                      .level_count = 1};
    while (desc->filter == PT_TRILINEAR && (desc->width | desc->height) >> head.level_count) {
        head.level_count++;
    }

    // One allocation: the struct, the levels, the name.
    size_t pixel_bytes = desc->pixels ? pt_texture_bytes(&head) : 0;
    size_t name_size = strlen(name) + 1;
    PtTexture *texture =
        pt_alloc_object(pool, sizeof head + pixel_bytes + name_size, finish_texture);
    if (!texture) {
        return NULL;
    }
    *texture = head;
    char *next = (char *)(texture + 1);
    for (int level = 0; desc->pixels && level < texture->level_count; level++) {
        texture->levels[level] = next;
        next += level_bytes(texture, level);
    }
    texture->desc.name = memcpy(next, name, name_size);
    texture->desc.pixels = texture->levels[0];
    if (desc->pixels) {
        pt_texture_update(texture, desc->pixels);
    }
    return texture;
}

const PtTextureDesc *pt_texture_desc(const PtTexture *texture) {
    return &texture->desc;
}

bool pt_texture_update(PtTexture *texture, const void *pixels) {
    if (!texture->levels[0]) {
        return pt_fail(texture->resource.pool,
                       "texture '%s' is a render target: draw into it instead of updating it",
                       texture->desc.name);
    }
    memmove(texture->levels[0], pixels, level_bytes(texture, 0));
    pt_texture_build_mipmaps(texture);
    texture->resource.version++;
    return true;
}

PtSampler *pt_sampler_create(PtPool *pool, const PtSamplerDesc *desc) {
    if ((unsigned)desc->filter > PT_TRILINEAR || (unsigned)desc->wrap > PT_REPEAT) {
        pt_fail(pool, "a sampler's filter or wrap is not one of the named values");
        return NULL;
    }
    return pt_copy(pool, &(PtSampler){*desc}, sizeof(PtSampler));
}
