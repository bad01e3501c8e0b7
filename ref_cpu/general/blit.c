// Clears, copies that scale, filter or resolve (OpenGL 3.3, sections 4.2.3 and 4.3.2), and mipmaps
// of a render target.
#include "ref_cpu/general/general.h"
#include "ref_cpu/pipeline/blend.h"

#include <stdlib.h>

static vec4 in_linear(const PtTarget *target, vec4 value, float (*convert)(float)) {
    bool is_srgb = pt_format_info(target->format)->encoding == PT_SRGB;
    return is_srgb ? vec4(convert(value.x), convert(value.y), convert(value.z), value.w) : value;
}

static vec4 load(const PtTarget *source, int index, bool skips_srgb) {
    vec4 value = pt_target_load(source, index);
    return skips_srgb ? value : in_linear(source, value, pt_srgb_to_linear);
}

static void store(const PtTransfer *transfer, const PtTarget *target, int index, vec4 value,
                  int stencil) {
    value = transfer->skips_srgb ? value : in_linear(target, value, pt_linear_to_srgb);
    if (transfer->color_mask != PT_ALL_CHANNELS) {
        value = pt_mask_channels(transfer->color_mask, value, pt_target_load(target, index));
    }
    pt_target_store_any(target, index, value);
    if (target->stencil) {
        target->stencil[index] = (uint8_t)((stencil & transfer->stencil_mask) |
                                           (target->stencil[index] & ~transfer->stencil_mask));
    }
}

typedef struct {
    const PtCpuPass *pass;
    PtTransfer transfer;
    PtTarget source;
    int samples; // that are resolved into one
} Blit;

// The mean of a texel's samples. Depth and integers cannot be averaged, and take the first.
static vec4 resolve(const Blit *blit, int x, int y) {
    const PtTarget *source = &blit->source;
    const PtFormatInfo *format = pt_format_info(source->format);
    int index = pt_target_index(source, x, y);
    vec4 sum = load(source, index, blit->transfer.skips_srgb);
    if (format->has_depth || format->is_integer) {
        return sum;
    }
    for (int sample = 1; sample < blit->samples; sample++) {
        sum =
            add(sum, load(source, sample * source->slice_pitch + index, blit->transfer.skips_srgb));
    }
    return scale(sum, 1 / (float)blit->samples);
}

// A pixel whose centre falls outside the source is left as it is.
static void blit_pixel(const Blit *b, const PtTarget *target, int x, int y) {
    const PtBlit *blit = &b->pass->pass->blit;
    int last_x = pt_level_size(blit->source->desc.width, blit->level) - 1;
    int last_y = pt_level_size(blit->source->desc.height, blit->level) - 1;
    vec2 share = divide(vec2((float)(x - blit->to.x) + 0.5f, (float)(y - blit->to.y) + 0.5f),
                        vec2(blit->to.width, blit->to.height));
    vec2 place = add(add(vec2(blit->from.x, blit->from.y),
                         mul(share, vec2(blit->from.width, blit->from.height))),
                     b->pass->perturbation.texel_shift);
    if (place.x < 0 || place.y < 0 || place.x > (float)last_x + 1 || place.y > (float)last_y + 1) {
        return;
    }
    place = sub(place, vec2(blit->is_linear ? 0.5f : 0));
    int xs[] = {clamp((int)floorf(place.x), 0, last_x), clamp((int)floorf(place.x) + 1, 0, last_x)};
    int ys[] = {clamp((int)floorf(place.y), 0, last_y), clamp((int)floorf(place.y) + 1, 0, last_y)};
    vec4 value = resolve(b, xs[0], ys[0]);
    if (blit->is_linear) {
        vec4 upper = mix(resolve(b, xs[0], ys[1]), resolve(b, xs[1], ys[1]), fract(place.x));
        value = mix(mix(value, resolve(b, xs[1], ys[0]), fract(place.x)), upper, fract(place.y));
    }
    store(&b->transfer, target, pt_target_index(target, x, y), value,
          b->source.stencil ? b->source.stencil[pt_target_index(&b->source, xs[0], ys[0])] : 0);
}

static void blit_all(Blit blit, const PtTarget *target, PtRect rect) {
    const PtRenderPass *pass = blit.pass->pass;
    PtRect to = pass->blit.to;
    rect = pt_rect_intersect(rect, (PtRect){to.x + min(to.width, 0), to.y + min(to.height, 0),
                                            abs(to.width), abs(to.height)});
    PtTarget source = blit.source;
    bool copies_samples = pass->sample_count == pass->blit.source->sample_count;
    blit.samples = copies_samples ? 1 : pass->blit.source->sample_count;
    for (int sample = 0; sample < pass->sample_count; sample++) {
        PtTarget slice = pt_target_slice(target, sample);
        blit.source = pt_target_slice(&source, copies_samples ? sample : 0);
        for (int y = rect.y; y < rect.y + rect.height; y++) {
            for (int x = rect.x; x < rect.x + rect.width; x++) {
                blit_pixel(&blit, &slice, x, y);
            }
        }
    }
}

static void clear_all(const PtRenderPass *pass, const PtTarget *target, PtRect rect) {
    const float *value = pass->transfer->value;
    for (int number = 0; number < pt_slice_count(pass); number++) {
        PtTarget slice = pt_target_slice(target, number);
        for (int y = rect.y; y < rect.y + rect.height; y++) {
            for (int x = rect.x; x < rect.x + rect.width; x++) {
                store(pass->transfer, &slice, pt_target_index(&slice, x, y),
                      vec4(value[0], value[1], value[2], value[3]),
                      target->stencil ? (int)value[1] : 0);
            }
        }
    }
}

bool pt_transfer(const PtCpuPass *pass, PtCache *cache) {
    const PtRenderPass *description = pass->pass;
    const PtBlit *given = &description->blit;
    const PtTarget *target = description->color_count > 0 ? &pass->color[0] : &pass->depth;
    Blit blit = {pass, .transfer = {pass->region, PT_ALL_CHANNELS, .stencil_mask = 0xFF}};
    blit.transfer = description->transfer ? *description->transfer : blit.transfer;
    PtRect rect = pt_rect_intersect(blit.transfer.scissor, pass->region);
    if (blit.transfer.clears) {
        clear_all(description, target, rect);
    } else if (given->source) {
        if (!pt_texels_target(cache, given->source,
                              pt_slice_number(given->source, given->level, given->layer),
                              &blit.source)) {
            return false;
        }
        blit_all(blit, target, rect);
    }
    return true;
}

static bool halve(PtCache *cache, PtTexture *texture, int level, int layer) {
    PtTarget from, to;
    int depth = texture->desc.kind == PT_TEXTURE_3D && pt_layers_at(texture, level - 1) > 1 ? 2 : 1;
    if (!pt_texels_target(cache, texture, pt_slice_number(texture, level - 1, layer * depth),
                          &from) ||
        !pt_texels_target(cache, texture, pt_slice_number(texture, level, layer), &to)) {
        return false;
    }
    int last_x = pt_level_size(texture->desc.width, level - 1) - 1;
    int last_y = pt_level_size(texture->desc.height, level - 1) - 1;
    for (int y = 0; y < pt_level_size(texture->desc.height, level); y++) {
        for (int x = 0; x < pt_level_size(texture->desc.width, level); x++) {
            vec4 sum = vec4(0);
            for (int i = 0; i < 4 * depth; i++) {
                sum = add(sum, load(&from,
                                    i / 4 * from.slice_pitch +
                                        pt_target_index(&from, min(2 * x + i % 2, last_x),
                                                        min(2 * y + i / 2 % 2, last_y)),
                                    false));
            }
            pt_target_store_any(
                &to, pt_target_index(&to, x, y),
                in_linear(&to, scale(sum, 0.25f / (float)depth), pt_linear_to_srgb));
        }
    }
    return true;
}

bool pt_make_mipmaps(PtCache *cache, PtTexture *texture) {
    bool ok = true;
    for (int level = 1; level < texture->level_count; level++) {
        for (int layer = 0; ok && layer < pt_layers_at(texture, level); layer++) {
            ok = halve(cache, texture, level, layer);
        }
    }
    return ok;
}
