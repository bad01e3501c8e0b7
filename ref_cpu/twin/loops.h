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

// A cube map of another format never gets to a vectorized loop.
PT_INLINE bool pt_is_rgba8_slot(const PtShader *shader, int slot, bool is_wide) {
    PtFieldType type =
        slot < shader->textures.count ? shader->textures.fields[slot].type : PT_FIELD_OTHER;
    return type == PT_FIELD_SAMPLER_RGBA8 || (is_wide && type == PT_FIELD_SAMPLER_CUBE);
}

PT_INLINE bool pt_has_rgba8(const PtShader *shader) {
    bool has_rgba8 = false;
    PT_UNROLL
    for (int slot = 0; slot < PT_MAX_TEXTURES; slot++) {
        has_rgba8 |= pt_is_rgba8_slot(shader, slot, true);
    }
    return has_rgba8;
}

// The fragment loop is compiled a second time, to read only level 0 of RGBA8 textures, which takes
// half as many texels. That is right where they have no mipmaps, or are magnified. A batch tries it
// unless the one before needed more, and is shaded again if it turns out to need more itself.
PT_INLINE void pt_shade_wide(PtFragmentLoop *whole, PtFragmentLoop *one_level, bool has_rgba8,
                             const PtBindings *bindings, PtFragmentBatch *batch) {
    if (has_rgba8 && !batch->needs_more) {
        one_level(bindings, batch);
    }
    if (!has_rgba8 || batch->needs_more) {
        whole(bindings, batch);
    }
}

// Copies the bindings into the loop's own variables, where the compiler can see that they do not
// change. What the samplers' types promise is written in again as constants, for it to fold away.
PT_INLINE void pt_bind(const PtShader *shader, const PtBindings *bindings, void *uniforms,
                       void *textures, size_t textures_size, bool is_wide, bool has_one_level,
                       uint32_t *needs_more) {
    memcpy(uniforms, bindings->uniforms, (size_t)shader->uniforms.size);
    PT_UNROLL
    for (int slot = 0; slot < (int)(textures_size / sizeof(PtTextureUnit)); slot++) {
        PtTextureUnit *unit = (PtTextureUnit *)textures + slot;
        *unit = bindings->units[slot];
        unit->is_wide = is_wide;
        unit->has_one_level = 0;
        unit->needs_more = NULL;
        if (pt_is_rgba8_slot(shader, slot, is_wide)) {
            unit->has_one_level = has_one_level;
            unit->needs_more = is_wide ? needs_more : NULL;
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

// On x86, gcc does not order instructions to save registers unless it is asked, and a shader's loop
// has far more values than there are registers.
#if defined(__x86_64__) && __GNUC__ >= 12 && !defined(__clang__)
#define PT_WIDE __attribute__((target("avx2"), optimize("schedule-insns", "sched-pressure")))
#elif defined(__x86_64__)
#define PT_WIDE __attribute__((target("avx2")))
#else
#define PT_WIDE
#endif

#define PT_VERTEX_LOOP(target, name, shader, is_wide, count)                                       \
    target static void name(const PtBindings *bindings, PtVertexBatch *restrict batch) {           \
        Uniforms u;                                                                                \
        Textures t;                                                                                \
        pt_bind(&shader, bindings, &u, &t, sizeof t, is_wide, false, NULL);                        \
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
#define PT_FRAGMENT_LOOP(target, name, shader, is_wide, has_one_level, count)                      \
    target __attribute__((noinline)) static void name(const PtBindings *bindings,                  \
                                                      PtFragmentBatch *restrict batch) {           \
        Uniforms u;                                                                                \
        Textures t;                                                                                \
        uint32_t needs_more = 0;                                                                   \
        pt_bind(&shader, bindings, &u, &t, sizeof t, is_wide, has_one_level, &needs_more);         \
        uint64_t derived = 0, used = 0;                                                            \
        for (int i = 0, end = count; i < end; i++) {                                               \
            Varyings in[PT_USED + 1];                                                              \
            in[PT_DERIVED] = in[PT_USED] = (Varyings){0};                                          \
            PtFragment gl = pt_begin_fragment(batch, i);                                           \
            pt_load_item(&in[PT_VALUE], sizeof *in, batch->varyings[PT_VALUE], i);                 \
            pt_load_item(&in[PT_DDX], sizeof *in, batch->varyings[PT_DDX], i);                     \
            pt_load_item(&in[PT_DDY], sizeof *in, batch->varyings[PT_DDY], i);                     \
            fragment(&u, &t, in, &gl);                                                             \
            pt_end_fragment(&shader, &gl, batch, i);                                               \
            used |= pt_marked_floats(&in[PT_USED], sizeof *in);                                    \
            derived |= pt_marked_floats(&in[PT_DERIVED], sizeof *in);                              \
        }                                                                                          \
        batch->needs_more = needs_more >> 31;                                                      \
        batch->uses_derivatives = used != 0;                                                       \
        batch->derived = derived;                                                                  \
    }

// A batch is never empty. A compiler that knows so adds no scalar loop for the items left over.
PT_INLINE int pt_wide_count(int count) {
    return max(pt_whole_lanes(count), PT_LANES);
}

// They take most of a twin's time to compile, so a handout does without them.
#ifdef PT_NO_WIDE_LOOPS
#define PT_WIDE_LOOPS(shader)                                                                      \
    static const PtExecutor twin_executor = {.plain = {plain_vertices, plain_fragments, NULL},     \
                                             .wide = {plain_vertices, plain_fragments, NULL}};
#else
#define PT_WIDE_LOOPS(shader)                                                                      \
    PT_VERTEX_LOOP(PT_WIDE, wide_vertices, shader, true, pt_wide_count(batch->count))              \
    PT_FRAGMENT_LOOP(PT_WIDE, wide_fragments, shader, true, false, pt_wide_count(batch->count))    \
    PT_FRAGMENT_LOOP(PT_WIDE, wide_one_level, shader, true, true, pt_wide_count(batch->count))     \
    static void choose_wide(const PtBindings *bindings, PtFragmentBatch *batch) {                  \
        pt_shade_wide(wide_fragments, wide_one_level, pt_has_rgba8(&shader), bindings, batch);     \
    }                                                                                              \
    static const PtExecutor twin_executor = {.plain = {plain_vertices, plain_fragments, NULL},     \
                                             .wide = {wide_vertices, choose_wide, NULL}};
#endif

#define PT_SHADER_LOOPS(shader)                                                                    \
    _Static_assert(sizeof(Varyings) <= PT_MAX_VARYING_FLOATS * sizeof(float),                      \
                   "too many varyings");                                                           \
    _Static_assert(sizeof(Attributes) <= PT_MAX_ATTRIBUTE_FLOATS * sizeof(float),                  \
                   "too many attributes");                                                         \
    _Static_assert(sizeof(Textures) <= PT_MAX_TEXTURES * sizeof(PtTextureUnit),                    \
                   "too many textures");                                                           \
    PT_VERTEX_LOOP(, plain_vertices, shader, false, batch->count)                                  \
    PT_FRAGMENT_LOOP(, plain_fragments, shader, false, false, batch->count)                        \
    PT_WIDE_LOOPS(shader)

#endif
