// Copies that scale, filter or resolve (OpenGL 3.3, section 4.3.2), and mipmaps of a render target.
#include "ref_cpu/general/general.h"

#include <stdlib.h>

static vec4 in_linear(const PtTarget *target, vec4 value, float (*convert)(float)) {
    bool is_srgb = pt_format_info(target->format)->encoding == PT_SRGB;
    return is_srgb ? vec4(convert(value.x), convert(value.y), convert(value.z), value.w) : value;
}

static vec4 load(const PtTarget *source, int index) {
    return in_linear(source, pt_target_load(source, index), pt_srgb_to_linear);
}

// The mean of a texel's samples. Depth and integers cannot be averaged, and take the first.
static vec4 resolve(const PtTarget *source, int samples, int x, int y) {
    const PtFormatInfo *format = pt_format_info(source->format);
    int index = pt_target_index(source, x, y);
    vec4 sum = load(source, index);
    if (format->has_depth || format->is_integer) {
        return sum;
    }
    for (int sample = 1; sample < samples; sample++) {
        sum = add(sum, load(source, sample * source->slice_pitch + index));
    }
    return scale(sum, 1 / (float)samples);
}

static void blit_pixel(const PtCpuPass *pass, const PtTarget *source, const PtTarget *target, int x,
                       int y) {
    const PtBlit *blit = &pass->pass->blit;
    int samples = blit->source->sample_count;
    int last_x = pt_level_size(blit->source->desc.width, blit->level) - 1;
    int last_y = pt_level_size(blit->source->desc.height, blit->level) - 1;
    vec2 share = divide(vec2((float)(x - blit->to.x) + 0.5f, (float)(y - blit->to.y) + 0.5f),
                        vec2(blit->to.width, blit->to.height));
    vec2 place = add(add(vec2(blit->from.x, blit->from.y),
                         mul(share, vec2(blit->from.width, blit->from.height))),
                     pass->perturbation.texel_shift);
    place = sub(place, vec2(blit->is_linear ? 0.5f : 0));
    int xs[] = {clamp((int)floorf(place.x), 0, last_x), clamp((int)floorf(place.x) + 1, 0, last_x)};
    int ys[] = {clamp((int)floorf(place.y), 0, last_y), clamp((int)floorf(place.y) + 1, 0, last_y)};
    vec4 value = resolve(source, samples, xs[0], ys[0]);
    if (blit->is_linear) {
        vec4 upper = mix(resolve(source, samples, xs[0], ys[1]),
                         resolve(source, samples, xs[1], ys[1]), fract(place.x));
        value = mix(mix(value, resolve(source, samples, xs[1], ys[0]), fract(place.x)), upper,
                    fract(place.y));
    }
    int index = pt_target_index(target, x, y);
    pt_target_store_any(target, index, in_linear(target, value, pt_linear_to_srgb));
    if (target->stencil) {
        target->stencil[index] = source->stencil[pt_target_index(source, xs[0], ys[0])];
    }
}

bool pt_blit(const PtCpuPass *pass, PtCache *cache) {
    const PtBlit *blit = &pass->pass->blit;
    PtTarget source;
    if (!pt_texels_target(cache, blit->source,
                          pt_slice_number(blit->source, blit->level, blit->layer), &source)) {
        return false;
    }
    PtRect to = blit->to;
    PtRect rect = pt_rect_intersect(
        (PtRect){to.x + min(to.width, 0), to.y + min(to.height, 0), abs(to.width), abs(to.height)},
        pass->region);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            blit_pixel(pass, &source, pass->pass->color_count > 0 ? &pass->color[0] : &pass->depth,
                       x, y);
        }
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
                sum = add(sum, load(&from, i / 4 * from.slice_pitch +
                                               pt_target_index(&from, min(2 * x + i % 2, last_x),
                                                               min(2 * y + i / 2 % 2, last_y))));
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
