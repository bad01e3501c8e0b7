// pipeline/sample.c, with the errors that a driver is allowed, and a record of what was read.
#include "common/base/pool.h"
#include "common/maths/random.h"
#include "ref_cpu/debug/debug.h"
#include "ref_cpu/pipeline/sample.h"

static PtDebugSampling *sampling_of(const PtTextureUnit *unit) {
    return (PtDebugSampling *)unit->sampling;
}

static void note(PtDebugSampling *sampling, const PtSample *sample) {
    PtFragmentRecord *record = sampling->record;
    PtSample *samples = record
                            ? pt_grow(sampling->pool, record->samples, &sampling->sample_capacity,
                                      (size_t)record->sample_count + 1, sizeof *samples)
                            : NULL;
    if (samples) {
        record->samples = samples;
        samples[record->sample_count++] = *sample;
    }
}

static void add_texel(const PtTextureUnit *unit, PtSample *sample, PtTexelRead texel) {
    if (texel.weight > 0) {
        texel.value =
            pt_texel_value(unit, pt_fetch(unit, texel.x, texel.y, texel.layer, texel.level));
        sample->texels[sample->texel_count++] = texel;
    }
}

// pt_filter_level(), with its taps shifted and listed.
static vec4 filter_level(const PtTextureUnit *unit, PtSample *sample, int layer, int level,
                         float share) {
    int width = max(unit->width >> level, 1);
    int height = max(unit->height >> level, 1);
    vec2 uv =
        add(sample->uv, divide(sampling_of(unit)->perturbation.texel_shift, vec2(width, height)));
    PtTaps x = pt_taps(unit, uv.x, width);
    PtTaps y = pt_taps(unit, uv.y, height);
    for (int tap = 0; tap < 4; tap++) {
        float weight = (tap & 1 ? x.weight : 1 - x.weight) * (tap & 2 ? y.weight : 1 - y.weight);
        add_texel(unit, sample,
                  (PtTexelRead){.x = tap & 1 ? x.second : x.first,
                                .y = tap & 2 ? y.second : y.first,
                                .layer = layer,
                                .level = level,
                                .weight = share * weight});
    }
    return pt_filter_level(unit, uv, layer, level);
}

// A driver may filter bytes in fixed point. However it rounds, it stays between the texels that it
// blends, so a flat area has no freedom.
static vec4 perturb_levels(const PtPerturbation *perturbation, const PtSample *sample) {
    vec4 low = sample->result;
    vec4 high = sample->result;
    for (int i = 0; i < sample->texel_count; i++) {
        low = min(low, sample->texels[i].value);
        high = max(high, sample->texels[i].value);
    }
    uint32_t place = pt_float_to_word(sample->uv.x) + pt_hash(pt_float_to_word(sample->uv.y));
    uint32_t bits = perturbation->sign_seed
                        ? pt_hash(pt_hash(place) + perturbation->sign_seed * 16 + sample->slot)
                        : 0;
    vec4 signs = vec4(bits & 1 ? -1 : 1, bits & 2 ? -1 : 1, bits & 4 ? -1 : 1, bits & 8 ? -1 : 1);
    return min(max(add(sample->result, scale(signs, perturbation->levels / 255)), low), high);
}

static vec4 filter(PtTextureUnit unit, vec2 uv, int layer, float lod, int is_implicit) {
    const PtPerturbation *perturbation = &sampling_of(&unit)->perturbation;
    lod = clamp(lod + (is_implicit ? perturbation->implicit_lod : perturbation->explicit_lod), 0,
                (float)unit.last_level);
    PtSample sample = {.slot = unit.slot, .uv = uv, .lod = lod};
    int level = (int)lod;
    float share = lod - (float)level;
    vec4 filtered = filter_level(&unit, &sample, layer, level, 1 - share);
    if (share > 0) {
        filtered = mix(filtered, filter_level(&unit, &sample, layer, level + 1, share), share);
    }
    sample.result = pt_texel_value(&unit, filtered);
    if (unit.is_8_bit && perturbation->levels != 0) {
        sample.result = perturb_levels(perturbation, &sample);
    }
    note(sampling_of(&unit), &sample);
    return sample.result;
}

static vec4 fetch(PtTextureUnit unit, int x, int y, int layer, int level) {
    PtSample sample = {.slot = unit.slot, .is_fetch = true};
    add_texel(&unit, &sample, (PtTexelRead){x, y, layer, level, .weight = 1});
    sample.result = sample.texels[0].value;
    note(sampling_of(&unit), &sample);
    return sample.result;
}

PtDebugSampling pt_debug_sampling(PtPerturbation perturbation) {
    return (PtDebugSampling){{filter, fetch}, .perturbation = perturbation};
}

bool pt_perturbs_sampling(const PtPerturbation *perturbation) {
    return length(perturbation->texel_shift) > 0 || perturbation->levels != 0 ||
           perturbation->explicit_lod != 0 || perturbation->implicit_lod != 0;
}
