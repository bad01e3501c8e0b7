// The inside of PT_SHADER(): the loops that run a twin over a batch. <pixeltwin/twin.h> includes
// this once it has declared PtVertex and PtFragment.
#ifndef PT_TWIN_LOOPS_H
#define PT_TWIN_LOOPS_H

#include "ref_cpu/twin/batch.h"
#include <string.h>

// Item i of a batch, gathered into a struct of floats, and the reverse. Once these are inlined
// and unrolled the struct is just registers.
PT_INLINE void pt_load_item(void *item, size_t size, float arrays[][PT_BATCH_ROOM], int i) {
    PT_UNROLL
    for (size_t k = 0; k < size / sizeof(float); k++) {
        ((float *)item)[k] = arrays[k][i];
    }
}

PT_INLINE void pt_store_item(const void *item, size_t size, float arrays[][PT_BATCH_ROOM], int i) {
    PT_UNROLL
    for (size_t k = 0; k < size / sizeof(float); k++) {
        arrays[k][i] = ((const float *)item)[k];
    }
}

PT_INLINE bool pt_is_rgba8_slot(const PtShader *shader, int slot) {
    return slot < shader->textures.count &&
           shader->textures.fields[slot].type == PT_FIELD_SAMPLER_RGBA8;
}

// Whether the shader has RGBA8 samplers, and this draw gives none of them mipmaps. The fragment
// loop is compiled a second time for that case, which fetches half as many texels.
PT_INLINE bool pt_lacks_mipmaps(const PtShader *shader, const PtBindings *bindings) {
    bool has_rgba8 = false;
    int levels = 0;
    PT_UNROLL
    for (int slot = 0; slot < PT_MAX_TEXTURES; slot++) {
        has_rgba8 |= pt_is_rgba8_slot(shader, slot);
        levels |= pt_is_rgba8_slot(shader, slot) ? bindings->units[slot].last_level : 0;
    }
    return has_rgba8 && levels == 0;
}

// Copies the bindings into the loop's own variables, where the compiler can see that they do not
// change. What the samplers' types promise is written in again as constants, for it to fold away.
PT_INLINE void pt_bind(const PtShader *shader, const PtBindings *bindings, void *uniforms,
                       void *textures, size_t textures_size, bool is_wide, bool lacks_mipmaps) {
    memcpy(uniforms, bindings->uniforms, (size_t)shader->uniforms.size);
    PT_UNROLL
    for (int slot = 0; slot < (int)(textures_size / sizeof(PtTextureUnit)); slot++) {
        PtTextureUnit *unit = (PtTextureUnit *)textures + slot;
        *unit = bindings->units[slot];
        unit->is_wide = is_wide;
        unit->has_one_level = 0;
        if (pt_is_rgba8_slot(shader, slot)) {
            unit->has_one_level = lacks_mipmaps;
            unit->is_rgba8 = 1;
            unit->is_rgba32f = 0;
        }
    }
}

PT_INLINE PtFragment pt_begin_fragment(const PtFragmentBatch *batch, int i) {
    return (PtFragment){.FragCoord = vec4((float)pt_pixel_x(batch->pixel[i]) + 0.5f,
                                          (float)pt_pixel_y(batch->pixel[i]) + 0.5f,
                                          batch->depth[i], batch->inverse_w[i]),
                        .FrontFacing = batch->front_facing[i]};
}

PT_INLINE void pt_end_fragment(const PtShader *shader, const PtFragment *gl, PtFragmentBatch *batch,
                               int i) {
    PT_UNROLL
    for (int output = 0; output <= shader->extra_outputs; output++) {
        pt_store_item(&gl->color[output], sizeof(vec4), batch->color[output], i);
    }
    batch->discarded[i] = gl->discard;
}

// A bit for each float of the varyings that is marked.
PT_INLINE uint64_t pt_marked_floats(const void *marks, size_t size) {
    uint64_t bits = 0;
    PT_UNROLL
    for (size_t k = 0; k < size / sizeof(float); k++) {
        // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): the caller zeroes them
        bits |= (uint64_t)(((const float *)marks)[k] != 0) << k;
    }
    return bits;
}

#if defined(__x86_64__)
#define PT_WIDE __attribute__((target("avx2")))
#else
#define PT_WIDE
#endif

#define PT_VERTEX_LOOP(target, name, shader, is_wide, count)                                       \
    target static void name(const PtBindings *bindings, PtVertexBatch *restrict batch) {           \
        Uniforms u;                                                                                \
        Textures t;                                                                                \
        pt_bind(&shader, bindings, &u, &t, sizeof t, is_wide, false);                              \
        for (int i = 0, end = count; i < end; i++) {                                               \
            Attributes in;                                                                         \
            Varyings out = {0};                                                                    \
            PtVertex gl = {.VertexID = batch->vertex_id[i], .InstanceID = batch->instance_id[i]};  \
            pt_load_item(&in, sizeof in, batch->attributes, i);                                    \
            vertex(&u, &t, &in, &out, &gl);                                                        \
            pt_store_item(&gl.Position, sizeof(vec4), batch->position, i);                         \
            pt_store_item(&out, sizeof out, batch->varyings, i);                                   \
        }                                                                                          \
    }

// Each version stays a function of its own. Given two such loops in one function, gcc may vectorize
// only one, and `make check-vectors` could not tell.
#define PT_FRAGMENT_LOOP(target, name, shader, is_wide, lacks_mipmaps, count)                      \
    target __attribute__((noinline)) static void name(const PtBindings *bindings,                  \
                                                      PtFragmentBatch *restrict batch) {           \
        Uniforms u;                                                                                \
        Textures t;                                                                                \
        pt_bind(&shader, bindings, &u, &t, sizeof t, is_wide, lacks_mipmaps);                      \
        uint64_t derived = 0;                                                                      \
        for (int i = 0, end = count; i < end; i++) {                                               \
            Varyings in[PT_DERIVED + 1];                                                           \
            in[PT_DERIVED] = (Varyings){0};                                                        \
            PtFragment gl = pt_begin_fragment(batch, i);                                           \
            pt_load_item(&in[PT_VALUE], sizeof *in, batch->varyings[PT_VALUE], i);                 \
            pt_load_item(&in[PT_DDX], sizeof *in, batch->varyings[PT_DDX], i);                     \
            pt_load_item(&in[PT_DDY], sizeof *in, batch->varyings[PT_DDY], i);                     \
            fragment(&u, &t, in, &gl);                                                             \
            pt_end_fragment(&shader, &gl, batch, i);                                               \
            derived |= pt_marked_floats(&in[PT_DERIVED], sizeof *in);                              \
        }                                                                                          \
        batch->derived = derived;                                                                  \
    }

#define PT_SHADER_LOOPS(shader)                                                                    \
    _Static_assert(sizeof(Varyings) <= PT_MAX_VARYING_FLOATS * sizeof(float),                      \
                   "too many varyings");                                                           \
    _Static_assert(sizeof(Attributes) <= PT_MAX_ATTRIBUTE_FLOATS * sizeof(float),                  \
                   "too many attributes");                                                         \
    _Static_assert(sizeof(Textures) <= PT_MAX_TEXTURES * sizeof(PtTextureUnit),                    \
                   "too many textures");                                                           \
    PT_VERTEX_LOOP(, plain_vertices, shader, false, batch->count)                                  \
    PT_FRAGMENT_LOOP(, plain_fragments, shader, false, false, batch->count)                        \
    PT_VERTEX_LOOP(PT_WIDE, wide_vertices, shader, true, pt_whole_lanes(batch->count))             \
    PT_FRAGMENT_LOOP(PT_WIDE, wide_fragments, shader, true, false, pt_whole_lanes(batch->count))   \
    PT_FRAGMENT_LOOP(PT_WIDE, wide_one_level, shader, true, true, pt_whole_lanes(batch->count))    \
    static void choose_wide(const PtBindings *bindings, PtFragmentBatch *batch) {                  \
        if (pt_lacks_mipmaps(&shader, bindings)) {                                                 \
            wide_one_level(bindings, batch);                                                       \
        } else {                                                                                   \
            wide_fragments(bindings, batch);                                                       \
        }                                                                                          \
    }                                                                                              \
    static const PtExecutor twin_executor = {.plain = {plain_vertices, plain_fragments, NULL},     \
                                             .wide = {wide_vertices, choose_wide, NULL}};

#endif
