#include "common/base/pool.h"
#include "common/frame/storage.h"

#include <string.h>

static int full_level_count(const PtTextureDesc *desc) {
    int count = 1;
    while ((desc->width | desc->height | (desc->kind == PT_TEXTURE_3D ? desc->layers : 0)) >>
           count) {
        count++;
    }
    return count;
}

static bool check_size(PtPool *pool, const PtTextureDesc *desc) {
    int widest = desc->kind == PT_TEXTURE_BUFFER ? PT_MAX_BUFFER_TEXELS : PT_MAX_TEXTURE_SIZE;
    if (desc->width < 1 || desc->height < 1 || desc->width > widest ||
        desc->height > PT_MAX_TEXTURE_SIZE) {
        return pt_fail(pool, "it is %dx%d, but a side must be 1 to %d", desc->width, desc->height,
                       widest);
    }
    if (desc->layers < 0 || desc->layers > PT_MAX_LAYERS) {
        return pt_fail(pool, "it has %d layers; the limit is %d", desc->layers, PT_MAX_LAYERS);
    }
    if (desc->samples < 0 || desc->samples > PT_MAX_SAMPLES ||
        (desc->samples & (desc->samples - 1))) {
        return pt_fail(pool, "it has %d samples, but can have 2, 4 or 8", desc->samples);
    }
    if ((int64_t)desc->width * desc->height * (desc->layers + !desc->layers) *
            (desc->samples + !desc->samples) >
        PT_MAX_TEXELS) {
        return pt_fail(pool, "its layers together are over the limit of %d texels", PT_MAX_TEXELS);
    }
    return (desc->levels >= 0 && desc->levels <= full_level_count(desc)) ||
           pt_fail(pool, "it has %d levels, but room for %d", desc->levels, full_level_count(desc));
}

static bool check_kind(PtPool *pool, const PtTextureDesc *desc, bool has_mipmaps) {
    PtTextureKind kind = desc->kind;
    if (pt_axes_of(kind) == 1 && desc->height != 1) {
        return pt_fail(pool, "a 1D or buffer texture has a height of 1");
    }
    if (kind == PT_TEXTURE_CUBE && (desc->width != desc->height || desc->layers != 6)) {
        return pt_fail(pool, "a cube has six square layers");
    }
    if (kind == PT_TEXTURE_3D && (desc->layers == 0 || pt_format_info(desc->format)->has_depth)) {
        return pt_fail(pool, "a 3D texture needs a depth in `layers`, and a colour format");
    }
    if (kind >= PT_TEXTURE_RECTANGLE && (desc->layers > 0 || has_mipmaps)) {
        return pt_fail(pool, "a rectangle or buffer texture has no layers and no mipmaps");
    }
    if (desc->samples > 1 && (kind != PT_TEXTURE_2D || desc->pixels || has_mipmaps)) {
        return pt_fail(pool, "a multisample texture is a 2D render target with no mipmaps");
    }
    if (desc->compressed.gl_format && (kind != PT_TEXTURE_2D || desc->layers || has_mipmaps ||
                                       !desc->pixels || !desc->compressed.blocks.start)) {
        return pt_fail(pool, "a compressed texture is 2D, and has blocks, pixels and no mipmaps");
    }
    return desc->pixels || (kind != PT_TEXTURE_BUFFER && desc->format != PT_RGB9_E5) ||
           pt_fail(pool, "a buffer texture, or one of RGB9_E5, needs pixels");
}

static bool check_desc(PtPool *pool, const PtTextureDesc *desc) {
    if ((unsigned)desc->format >= PT_FORMAT_COUNT ||
        (unsigned)desc->filter > PT_NEAREST_MIPMAP_LINEAR || (unsigned)desc->wrap > PT_BORDER ||
        (unsigned)desc->kind > PT_TEXTURE_BUFFER) {
        return pt_fail(pool, "its format, filter, wrap or kind is not one of the named values");
    }
    if (desc->swizzle[0] && (desc->swizzle[4] || strspn(desc->swizzle, "rgba01") != 4)) {
        return pt_fail(pool, "its swizzle must be four of r, g, b, a, 0 and 1");
    }
    const PtFormatInfo *format = pt_format_info(desc->format);
    bool makes_mipmaps = desc->filter >= PT_TRILINEAR && desc->levels == 0;
    if (desc->pixels && (format->has_stencil || desc->persistent)) {
        return pt_fail(pool, "a stencil or persistent texture is a render target: give no pixels");
    }
    if (!desc->pixels && makes_mipmaps) {
        return pt_fail(
            pool,
            "a render target has no mipmaps: use PT_BILINEAR or PT_NEAREST, or give it `levels`");
    }
    if (makes_mipmaps && format->encoding >= PT_SHARED_EXPONENT) {
        return pt_fail(pool, "mipmaps cannot be made of %s: give `levels` of your own",
                       format->name);
    }
    return check_size(pool, desc) && check_kind(pool, desc, makes_mipmaps || desc->levels > 1);
}

static size_t level_bytes(const PtTexture *texture, int level) {
    const PtTextureDesc *desc = &texture->desc;
    return (size_t)pt_level_size(desc->width, level) * pt_level_size(desc->height, level) *
           pt_layers_at(texture, level) * texture->sample_count *
           pt_format_info(desc->format)->texel_bytes;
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
                      .sampler = {desc->filter, .wrap = desc->wrap},
                      .layer_count = desc->layers > 0 ? desc->layers : 1,
                      .level_count = desc->levels > 0               ? desc->levels
                                     : desc->filter >= PT_TRILINEAR ? full_level_count(desc)
                                                                    : 1,
                      .sample_count = desc->samples > 1 ? desc->samples : 1};

    // One allocation: the struct, the levels, any compressed blocks, the name.
    size_t pixel_bytes = desc->pixels ? pt_texture_bytes(&head) : 0;
    size_t block_bytes = desc->compressed.gl_format ? desc->compressed.blocks.size : 0;
    size_t name_size = strlen(name) + 1;
    PtTexture *texture =
        pt_alloc_object(pool, sizeof head + pixel_bytes + block_bytes + name_size, finish_texture);
    if (!texture) {
        return NULL;
    }
    *texture = head;
    char *next = (char *)(texture + 1);
    for (int level = 0; desc->pixels && level < texture->level_count; level++) {
        texture->levels[level] = next;
        next += level_bytes(texture, level);
    }
    if (block_bytes > 0) {
        texture->desc.compressed.blocks.start =
            memcpy(next, desc->compressed.blocks.start, block_bytes);
    }
    texture->desc.name = memcpy(next + block_bytes, name, name_size);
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
    bool has_own_levels = texture->desc.levels > 0;
    memmove(texture->levels[0], pixels,
            has_own_levels ? pt_texture_bytes(texture) : level_bytes(texture, 0));
    if (!has_own_levels && texture->level_count > 1) {
        pt_texture_build_mipmaps(texture);
    }
    texture->resource.version++;
    return true;
}

PtSampler *pt_sampler_create(PtPool *pool, const PtSamplerDesc *desc) {
    if ((unsigned)desc->filter > PT_NEAREST_MIPMAP_LINEAR ||
        (unsigned)(desc->wrap | desc->wrap_t | desc->wrap_r) > PT_BORDER ||
        (unsigned)desc->magnify > PT_MAGNIFY_LINEAR || (unsigned)desc->compare > PT_NEVER) {
        pt_fail(pool, "a sampler's filter, wrap or comparison is not one of the named values");
        return NULL;
    }
    if ((unsigned)desc->base_level >= PT_MAX_LEVELS ||
        (unsigned)desc->level_count > PT_MAX_LEVELS || (unsigned)desc->anisotropy > 16) {
        pt_fail(pool, "a sampler's levels or anisotropy are out of range");
        return NULL;
    }
    return pt_copy(pool, &(PtSampler){*desc}, sizeof(PtSampler));
}
