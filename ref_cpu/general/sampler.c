#include "ref_cpu/general/sampler.h"

#include "common/base/pool.h"
#include "common/maths/random.h"
#include "ref_cpu/pipeline/merge.h"
#include "ref_cpu/pipeline/sample.h"
#include "ref_cpu/twin/cube_map.h"
#include "ref_cpu/twin/maths.h"

#include <string.h>

enum { BORDER = -1, WEIGHT_STEPS = 256 };

// One sample on its way.
typedef struct {
    const PtTextureUnit *unit;
    const PtTexture *texture;
    const PtSamplerDesc *sampler;
    const PtPerturbation *perturbation;
    PtLookup *lookup;
    int axes, layer; // of a cube, two and its face
    uint32_t random;
    vec4 low, high; // of the texels that were blended
    PtSample *noted;
    bool is_rounded, is_shifted; // which of the perturbation's two kinds of error it takes
} Sampling;

bool pt_perturbs_sampling(const PtPerturbation *p) {
    return p->texel_shift.x != 0 || p->texel_shift.y != 0 || p->rounds_weights || p->levels != 0 ||
           p->explicit_lod != 0 || p->implicit_lod != 0 || p->lod_derivatives.row ||
           p->lod_derivatives.column || p->cube_corner || p->shadow || p->depth != 0;
}

static bool is_nearest(PtFilter filter) {
    return filter == PT_NEAREST || filter == PT_NEAREST_MIPMAP_NEAREST ||
           filter == PT_NEAREST_MIPMAP_LINEAR;
}

static bool magnifies_nearest(const PtSamplerDesc *sampler) {
    return sampler->magnify ? sampler->magnify == PT_MAGNIFY_NEAREST : is_nearest(sampler->filter);
}

bool pt_level_matters(const PtTextureBinding *binding) {
    return pt_levels_in_use(binding) > 1 ||
           magnifies_nearest(binding->sampler) != is_nearest(binding->sampler->filter);
}

// In pt_fetch()'s units, and linear.
static vec4 read_texel(const PtTextureUnit *unit, size_t address) {
    PtTextureUnit moved = *unit;
    moved.words += address * (unit->is_rgba32f ? 4 : 1);
    vec4 value = pt_fetch(&moved, 0, 0, 0, 0);
    if (!unit->is_plain &&
        pt_format_info(unit->binding->texture->desc.format)->encoding == PT_SRGB) {
        value = vec4(pt_srgb_to_linear(value.x), pt_srgb_to_linear(value.y),
                     pt_srgb_to_linear(value.z), value.w);
    }
    return value;
}

static vec4 swizzle(const PtTextureBinding *binding, vec4 value) {
    const PtTexture *texture = binding->texture;
    const char *order = binding->swizzle;
    if (!order[0]) {
        return value;
    }
    float one = pt_format_info(texture->desc.format)->is_integer ? pt_word_to_float(1) : 1;
    const float from[] = {value.x, value.y, value.z, value.w, 0, one};
    float to[4];
    for (int i = 0; i < 4; i++) {
        int place = 0;
        while (place < 5 && "rgba0"[place] != order[i]) {
            place++;
        }
        to[i] = from[place];
    }
    return vec4(to[0], to[1], to[2], to[3]);
}

vec4 pt_general_texel(const PtTextureUnit *unit, size_t address) {
    return unit->defect ? vec4(0, 0, 0, 1)
                        : swizzle(unit->binding, pt_texel_value(unit, read_texel(unit, address)));
}

// ---- Within a level

static PtWrap wrap_of(const Sampling *s, int axis) {
    const PtSamplerDesc *sampler = s->sampler;
    return !sampler->wraps_apart || axis == 0 ? sampler->wrap
           : axis == 1                        ? sampler->wrap_t
                                              : sampler->wrap_r;
}

static int wrap(PtWrap mode, int texel, int size) {
    if (texel >= 0 && texel < size) {
        return texel;
    }
    int period = mode == PT_MIRROR ? 2 * size : size;
    int repeated = (texel % period + period) % period;
    return mode == PT_CLAMP    ? clamp(texel, 0, size - 1)
           : mode >= PT_BORDER ? BORDER
           : repeated < size   ? repeated
                               : period - 1 - repeated;
}

// Whether this is a rerun that looks for the extremes of an anisotropic filter: single texels.
static bool probes_footprint(const Sampling *s) {
    return s->sampler->anisotropy > 1 && s->perturbation->footprint;
}

static float perturbed_share(Sampling *s) {
    s->random = pt_hash(s->random);
    uint32_t seed = s->perturbation->sample_seed;
    float share = (float)(int32_t)s->random * 0x1p-31f;
    return !s->is_shifted ? 0 : !seed ? 1 : seed % 2 ? share : copysignf(1, share);
}

// As pt_taps(), but before wrapping.
static PtTaps find_taps(Sampling *s, int axis, float coordinate, int size, bool takes_nearest) {
    const PtPerturbation *perturbation = s->perturbation;
    PtWrap mode = s->texture->desc.kind == PT_TEXTURE_CUBE && s->sampler->is_seamless
                      ? PT_CLAMP
                      : wrap_of(s, axis);
    float shift = (axis == 0 ? perturbation->texel_shift.x : perturbation->texel_shift.y) *
                  perturbed_share(s);
    shift += !probes_footprint(s) ? 0 : axis == 0 ? perturbation->spread.x : perturbation->spread.y;
    float position = coordinate;
    if (s->texture->desc.kind != PT_TEXTURE_RECTANGLE) {
        float beyond = mode == PT_BORDER || s->lookup->offset[axis] ? 64 : 0;
        coordinate = mode == PT_REPEAT   ? fract(coordinate)
                     : mode == PT_MIRROR ? 2 * fract(coordinate / 2)
                                         : coordinate;
        position =
            clamp(coordinate, -beyond, 1 + beyond + (float)(mode == PT_MIRROR)) * (float)size;
    }
    position = mode == PT_HALF_BORDER ? clamp(position, 0, (float)size) : position;
    position = clamp(position, -0x1p24f, 0x1p24f) + shift;
    int offset = clamp(s->lookup->offset[axis], -64, 64);
    if (takes_nearest) {
        int texel = (int)floorf(position) + offset -
                    (mode == PT_REPEAT && position == (float)size && shift == 0 && !offset);
        s->lookup->path =
            probes_footprint(s) ? s->lookup->path : pt_hash(s->lookup->path + (uint32_t)texel);
        return (PtTaps){texel, texel, 0};
    }
    position -= 0.5f;
    float weight = position - floorf(position);
    if (s->is_rounded) {
        weight = floorf(weight * WEIGHT_STEPS + perturbation->weight_rounding) / WEIGHT_STEPS;
    }
    int first = (int)floorf(position) + offset;
    return (PtTaps){first, first + 1, weight};
}

static vec4 border_of(const Sampling *s) {
    const PtFormatInfo *format = pt_format_info(s->texture->desc.format);
    float values[4];
    pt_texel_of_color(format->encoding == PT_SRGB ? pt_format_info(PT_RGBA8) : format,
                      s->sampler->border, values);
    for (int i = 0; i < 4 && !format->is_integer; i++) {
        bool has_channel = format->bits[i] && (i == 0 || !format->has_depth);
        values[i] = !has_channel ? (float)(i == 3)
                    : format->encoding <= PT_SNORM
                        ? clamp(values[i], -(float)(format->encoding == PT_SNORM), 1)
                        : values[i];
    }
    return scale(vec4(values[0], values[1], values[2], values[3]),
                 s->unit->is_rgba8 ? 255.0f : 1.0f);
}

static vec4 tap(Sampling *s, int x, int y, int layer, int level, float weight) {
    const PtTextureUnit *unit = s->unit;
    size_t address = (size_t)layer * unit->layer_pitch +
                     (size_t)(pt_first_row_of_level(unit->height, level) + y) * unit->row_pitch + x;
    vec4 value =
        x == BORDER || y == BORDER || layer == BORDER ? border_of(s) : read_texel(unit, address);
    if (s->noted && weight > 0 && s->noted->texel_count < PT_COUNT(s->noted->texels)) {
        s->noted->texels[s->noted->texel_count++] =
            (PtTexelRead){x, y, layer, level, weight, pt_texel_value(unit, value)};
    }
    if (s->sampler->compare) {
        bool is_fixed = pt_format_info(s->texture->desc.format)->encoding == PT_UNORM;
        float reference = (is_fixed ? clamp(s->lookup->reference, 0, 1) : s->lookup->reference) +
                          s->perturbation->depth;
        value = vec4((float)pt_passes(s->sampler->compare, reference, value.x), 0, 0, 1);
    }
    if (weight > 0) {
        s->low = min(s->low, value);
        s->high = max(s->high, value);
    }
    return value;
}

// Where three faces meet there is no fourth texel, so the mean of the three stands for it.
static vec4 seamless_tap(Sampling *s, int x, int y, int size, int level, float weight) {
    if ((x >= 0 && x < size) || (y >= 0 && y < size)) {
        PtCubeTexel texel = pt_cross_cube_edge((PtCubeTexel){x, y, s->layer}, size);
        return tap(s, texel.x, texel.y, texel.face, level, weight);
    }
    int inner_x = clamp(x, 0, size - 1);
    int inner_y = clamp(y, 0, size - 1);
    int chosen = s->perturbation->cube_corner;
    if (chosen) {
        return seamless_tap(s, chosen == 1 ? x : inner_x, chosen == 2 ? y : inner_y, size, level,
                            weight);
    }
    vec4 sum = add(seamless_tap(s, x, inner_y, size, level, weight / 3),
                   seamless_tap(s, inner_x, y, size, level, weight / 3));
    return scale(add(sum, tap(s, inner_x, inner_y, s->layer, level, weight / 3)), 1.0f / 3);
}

static vec4 blend(const Sampling *s, vec4 a, vec4 b, float weight) {
    vec4 value = mix(a, b, weight);
    float bias = s->perturbation->weight_rounding;
    return s->is_rounded && s->perturbation->rounds_blends && s->texture->desc.format == PT_RGBA8
               ? vec4(floorf(value.x + bias), floorf(value.y + bias), floorf(value.z + bias),
                      floorf(value.w + bias))
               : value;
}

// What the four tap()s and the mixes below would give, for the usual texture. It is twice as fast.
static vec4 blend_bytes(Sampling *s, PtTaps x, PtTaps y, int level, float share) {
    const PtTextureUnit *unit = s->unit;
    const uint32_t *texels = unit->words + (size_t)s->layer * unit->layer_pitch +
                             (size_t)pt_first_row_of_level(unit->height, level) * unit->row_pitch;
    vec4 values[4];
    for (int i = 0; i < 4; i++) {
        uint32_t bytes = texels[(size_t)(i & 2 ? y.second : y.first) * unit->row_pitch +
                                (i & 1 ? x.second : x.first)];
        values[i] = vec4((float)(bytes & 255), (float)(bytes >> 8 & 255),
                         (float)(bytes >> 16 & 255), (float)(bytes >> 24));
        if (share * (i & 1 ? x.weight : 1 - x.weight) * (i & 2 ? y.weight : 1 - y.weight) > 0) {
            s->low = min(s->low, values[i]);
            s->high = max(s->high, values[i]);
        }
    }
    return blend(s, blend(s, values[0], values[1], x.weight),
                 blend(s, values[2], values[3], x.weight), y.weight);
}

static vec4 filter_level(Sampling *s, const float at[3], int level, bool takes_nearest,
                         float share) {
    const int sizes[] = {pt_level_size(s->unit->width, level),
                         pt_level_size(s->unit->height, level), pt_layers_at(s->texture, level)};
    PtTaps taps[3] = {[2] = {s->layer, s->layer, 0}};
    bool is_seamless = s->texture->desc.kind == PT_TEXTURE_CUBE && s->sampler->is_seamless;
    for (int axis = 0; axis < s->axes && axis < PT_COUNT(taps); axis++) {
        taps[axis] = find_taps(s, axis, at[axis], sizes[axis], takes_nearest);
        PtWrap mode = wrap_of(s, axis);
        mode = is_seamless || (takes_nearest && mode == PT_HALF_BORDER) ? PT_CLAMP : mode;
        if (!is_seamless || takes_nearest) {
            taps[axis].first = wrap(mode, taps[axis].first, sizes[axis]);
            taps[axis].second = wrap(mode, taps[axis].second, sizes[axis]);
        }
    }
    if (s->texture->desc.format == PT_RGBA8 && s->axes == 2 && !takes_nearest && !is_seamless &&
        !s->noted && !s->sampler->compare &&
        (taps[0].first | taps[0].second | taps[1].first | taps[1].second) >= 0) {
        return blend_bytes(s, taps[0], taps[1], level, share);
    }
    int count = takes_nearest ? 1 : 1 << s->axes;
    vec4 values[8] = {0};
    for (int i = 0; i < count; i++) {
        int texel[3];
        float weight = share;
        for (int axis = 0; axis < 3; axis++) {
            texel[axis] = i >> axis & 1 ? taps[axis].second : taps[axis].first;
            weight *= i >> axis & 1 ? taps[axis].weight : 1 - taps[axis].weight;
        }
        values[i] = is_seamless ? seamless_tap(s, texel[0], texel[1], sizes[0], level, weight)
                                : tap(s, texel[0], texel[1], texel[2], level, weight);
    }
    for (int axis = 0; count > 1; axis++) {
        count /= 2;
        for (int i = 0; i < count; i++) {
            values[i] = blend(s, values[2 * i], values[2 * i + 1], taps[axis].weight);
        }
    }
    return values[0];
}

// ---- Between levels

static vec4 filter(Sampling *s, const float at[3], float lod, float share) {
    const PtSamplerDesc *sampler = s->sampler;
    int base = pt_base_level(s->unit->binding);
    bool takes_nearest = lod > 0 ? is_nearest(sampler->filter) : magnifies_nearest(sampler);
    takes_nearest |= probes_footprint(s);
    lod = clamp(lod, 0, (float)s->unit->last_level);
    if (sampler->filter != PT_TRILINEAR && sampler->filter != PT_NEAREST_MIPMAP_LINEAR) {
        int level = max((int)ceilf(lod + 0.5f) - 1, 0);
        s->lookup->path += (uint32_t)level;
        return filter_level(s, at, base + level, takes_nearest, share);
    }
    int level = (int)lod;
    float part = lod - (float)level;
    vec4 finer = filter_level(s, at, base + level, takes_nearest, share * (1 - part));
    return part > 0 ? mix(finer, filter_level(s, at, base + level + 1, takes_nearest, share * part),
                          part)
                    : finer;
}

// The level of detail, and how many samples to take along the footprint, whose long side is
// `along`. The count follows the formula of EXT_texture_filter_anisotropic.
static float find_lod(const Sampling *s, int *count, const float **along) {
    const PtLookup *lookup = s->lookup;
    const PtSamplerDesc *sampler = s->sampler;
    int base = pt_base_level(s->unit->binding);
    const int sizes[] = {pt_level_size(s->unit->width, base), pt_level_size(s->unit->height, base),
                         pt_layers_at(s->texture, base)};
    float squares[2] = {0};
    for (int axis = 0; axis < s->axes; axis++) {
        float size = s->texture->desc.kind == PT_TEXTURE_RECTANGLE ? 1 : (float)sizes[axis];
        squares[0] += (lookup->ddx[axis] * size) * (lookup->ddx[axis] * size);
        squares[1] += (lookup->ddy[axis] * size) * (lookup->ddy[axis] * size);
    }
    float longer = max(squares[0], squares[1]);
    *along = squares[0] > squares[1] ? lookup->ddx : lookup->ddy;
    *count = 1;
    float lod = lookup->lod;
    if (lookup->has_gradients) {
        lod += 0.5f * pt_log2_of_positive(longer);
    }
    if (lookup->has_gradients && sampler->anisotropy > 1 && longer > 1) {
        float ratio =
            clamp(sqrtf(longer / min(squares[0], squares[1])), 1, (float)sampler->anisotropy);
        *count = (int)ceilf(ratio);
        lod -= pt_log2_of_positive(ratio) * (s->perturbation->footprint % 3 == 2 ? 0.0f : 1.0f);
    }
    lod += sampler->lod_bias + (lookup->has_gradients || lookup->is_implicit
                                    ? s->perturbation->implicit_lod
                                    : s->perturbation->explicit_lod);
    return sampler->clamps_lod ? clamp(lod, sampler->min_lod, sampler->max_lod) : lod;
}

static vec4 filter_footprint(Sampling *s) {
    int count = 1;
    const float *along = NULL;
    float lod = find_lod(s, &count, &along);
    if (s->noted) {
        s->noted->lod = clamp(lod, 0, (float)s->unit->last_level);
    }
    if (count == 1) {
        return filter(s, s->lookup->at, lod, 1);
    }
    int footprint = s->perturbation->footprint;
    vec4 sum = vec4(0);
    for (int i = 0; i < count; i++) {
        float step = footprint ? (float)(footprint / 3 % 9) / 4 - 1
                               : ((float)i + 0.5f) / (float)count - 0.5f;
        float at[3];
        for (int axis = 0; axis < 3; axis++) {
            at[axis] = s->lookup->at[axis] + step * along[axis];
        }
        sum = add(sum, filter(s, at, lod, 1 / (float)count));
    }
    return scale(sum, 1 / (float)count);
}

// A driver may filter bytes in fixed point. However it rounds, it stays between the texels that it
// blends, so a flat area has no freedom.
static vec4 perturb_levels(Sampling *s, vec4 value) {
    float errors[4];
    for (int i = 0; i < 4; i++) {
        errors[i] = s->perturbation->levels / 255 *
                    (s->perturbation->flipped >> i & 1 ? -1.0f : 1.0f) * perturbed_share(s);
    }
    value = add(value, vec4(errors[0], errors[1], errors[2], errors[3]));
    value = min(max(value, pt_texel_value(s->unit, s->low)), pt_texel_value(s->unit, s->high));

    // Section 3.8.17 sets no precision for decoding sRGB, so it may give any light that the stored
    // level stands for: half a level each way.
    float *channels[] = {&value.x, &value.y, &value.z};
    for (int i = 0; i < 3 && pt_format_info(s->texture->desc.format)->encoding == PT_SRGB; i++) {
        *channels[i] = pt_srgb_to_linear(
            clamp(pt_linear_to_srgb(*channels[i]) + copysignf(0.5f / 255, errors[i]), 0, 1));
    }
    return value;
}

static void note(const PtTextureUnit *unit, const PtSample *sample) {
    PtGeneralSampling *sampling = (PtGeneralSampling *)unit->sampling;
    PtFragmentRecord *record = sampling->record;
    PtSample *samples = record && record->sample_count < PT_MOST_STEPS
                            ? pt_grow(sampling->pool, record->samples, &sampling->sample_capacity,
                                      (size_t)record->sample_count + 1, sizeof *samples)
                            : NULL;
    if (samples) {
        record->samples = samples;
        samples[record->sample_count++] = *sample;
    }
}

// Turns a direction and its gradients into coordinates on a face, and returns the face.
static int project_on_cube(PtLookup *lookup) {
    vec3 way = vec3(lookup->at[0], lookup->at[1], lookup->at[2]);
    int face = pt_cube_face(way);
    float *vectors[] = {lookup->at, lookup->ddx, lookup->ddy};
    for (int i = 0; i < PT_COUNT(vectors); i++) {
        float *v = vectors[i];
        vec2 on_face =
            i == 0 ? pt_cube_uv(face, way) : pt_cube_uv_change(face, way, vec3(v[0], v[1], v[2]));
        v[0] = on_face.x, v[1] = on_face.y, v[2] = 0;
    }
    return face;
}

vec4 pt_general_sample(const PtTextureUnit *unit, PtLookup *lookup) {
    const PtGeneralSampling *sampling = (const PtGeneralSampling *)unit->sampling;
    const PtPerturbation *perturbation = sampling->perturbation;
    const PtTexture *texture = unit->binding->texture;
    if (unit->defect) {
        return vec4(0, 0, 0, 1);
    }
    PtSample noted;
    bool is_cube = texture->desc.kind == PT_TEXTURE_CUBE;
    Sampling s = {unit,
                  texture,
                  unit->binding->sampler,
                  perturbation,
                  lookup,
                  pt_axes_of(texture->desc.kind) - is_cube,
                  is_cube ? project_on_cube(lookup)
                          : (int)clamp(lookup->layer + 0.5f, 0, (float)unit->last_layer),
                  pt_float_to_word(lookup->at[0]) +
                      pt_hash(pt_float_to_word(lookup->at[1]) + perturbation->sample_seed * 16 +
                              (uint32_t)unit->slot),
                  vec4(INFINITY),
                  vec4(-INFINITY),
                  lookup->is_noted && sampling->record ? &noted : NULL,
                  .is_rounded = false};
    s.is_shifted = !perturbation->rounds_blends || lookup->has_gradients || lookup->is_implicit;
    s.is_rounded = perturbation->rounds_weights && !(s.is_shifted && perturbation->levels != 0);
    bool is_noted = s.noted != NULL;
    if (is_noted) {
        noted = (PtSample){.slot = unit->slot, .uv = {lookup->at[0], lookup->at[1]}};
    }
    vec4 value = pt_texel_value(unit, filter_footprint(&s));
    if (s.sampler->compare && perturbation->shadow) {
        value = perturbation->shadow < 0 ? s.low : s.high;
    } else if (unit->is_8_bit && perturbation->levels != 0 && s.is_shifted) {
        value = perturb_levels(&s, value);
    }
    if (is_noted) {
        // What `simple` drew is what a student wants to see, even if their filter is wrong.
        bool is_simple = unit->is_plain && !lookup->offset[0] && !lookup->offset[1];
        noted.result = value = is_simple ? pt_filter(unit, noted.uv, s.layer, noted.lod) : value;
        note(unit, &noted);
    }
    return swizzle(unit->binding, value);
}

static vec4 filter_for_twin(PtTextureUnit unit, vec2 uv, int layer, float lod, int is_implicit) {
    return pt_general_sample(&unit, &(PtLookup){.at = {uv.x, uv.y},
                                                .layer = (float)layer,
                                                .lod = lod,
                                                .is_implicit = is_implicit,
                                                .is_noted = true});
}

static vec4 filter_cube_for_twin(PtTextureUnit unit, vec3 way, float lod, int is_implicit) {
    return pt_general_sample(&unit, &(PtLookup){.at = {way.x, way.y, way.z},
                                                .lod = lod,
                                                .is_implicit = is_implicit,
                                                .is_noted = true});
}

static float compare_for_twin(PtTextureUnit unit, vec3 point, int right, int up) {
    PtLookup lookup = {
        .at = {point.x, point.y}, .reference = point.z, .offset = {right, up}, .is_noted = true};
    return pt_general_sample(&unit, &lookup).x;
}

static vec4 fetch_for_twin(PtTextureUnit unit, int x, int y, int layer, int level) {
    level += pt_base_level(unit.binding);
    x = min(x, pt_level_size(unit.width, level) - 1);
    y = min(y, pt_level_size(unit.height, level) - 1);
    vec4 value = pt_general_texel(
        &unit, (size_t)layer * unit.layer_pitch +
                   (size_t)(pt_first_row_of_level(unit.height, level) + y) * unit.row_pitch + x);
    if (((const PtGeneralSampling *)unit.sampling)->record) {
        note(&unit, &(PtSample){.slot = unit.slot,
                                .is_fetch = true,
                                .result = value,
                                .texels = {{x, y, layer, level, 1, value}},
                                .texel_count = 1});
    }
    return value;
}

PtGeneralSampling pt_general_sampling(const PtPerturbation *perturbation) {
    return (PtGeneralSampling){
        {filter_for_twin, fetch_for_twin, filter_cube_for_twin, compare_for_twin},
        .perturbation = perturbation};
}
