// For the file of a shader's C twin: GLSL's types and functions, and PT_SHADER().
#ifndef PIXELTWIN_TWIN_H
#define PIXELTWIN_TWIN_H

#include "common/maths/random.h"
#include "ref_cpu/twin/maths.h"
#include "ref_cpu/twin/matrices.h"
#include "ref_cpu/twin/textures.h"

// The stages' signatures are fixed, whatever a shader needs of them.
#pragma GCC diagnostic ignored "-Wunused-parameter"

// ==== Twins
//
// A twin is a file of its own, as this header defines short names such as min, mix and texture. It
// defines four types and two functions by these names, and ends with PT_SHADER():
//
//     typedef struct { mat4 transform; } Uniforms;       // std140, as in the GLSL block
//     typedef struct { sampler2D picture; } Textures;    // or: typedef PtNone Textures;
//     typedef struct { vec3 position; vec2 uv; } Attributes;
//     typedef struct { vec2 texcoord; } Varyings;
//
//     PT_INLINE void vertex(const Uniforms *u, const Textures *t, const Attributes *in,
//                           Varyings *out, PtVertex *gl) {
//         out->texcoord = in->uv;
//         gl->Position = mul(u->transform, vec4(in->position, 1));
//     }
//
//     PT_INLINE void fragment(const Uniforms *u, const Textures *t, const Varyings *in,
//                             PtFragment *gl) {
//         gl->color[0] = textureLod(t->picture, in->texcoord, 0);
//     }
//
//     PT_SHADER(textured_shader, .name = "textured",
//               .uniforms = PT_LAYOUT(Uniforms, transform),
//               .textures = PT_LAYOUT(Textures, picture),
//               .attributes = PT_LAYOUT(Attributes, position, uv),
//               .varyings = PT_LAYOUT(Varyings, texcoord));
//
// Helper functions are PT_INLINE too. To stay vectorized, a twin calls nothing else, puts
// PT_UNROLL before its loops, and samples textures outside any `if`.

// For whichever of the four types a shader has no use for: C has no empty structs.
typedef struct PtNone {
    float nothing;
} PtNone;

// GLSL's built-in variables: gl_Position is gl->Position.
typedef struct PtVertex {
    int VertexID, InstanceID;
    vec4 Position;
} PtVertex;

typedef struct PtFragment {
    vec4 FragCoord;
    int FrontFacing;
    vec4 color[PT_MAX_COLOR_TARGETS]; // the outputs, by location
    int discard;                      // set it to discard, and say `.discards = true`
} PtFragment;

#include "ref_cpu/twin/loops.h"

// Wraps vertex() and fragment() in loops over a batch, and defines `const PtShader shader`.
// The arguments that follow are that struct's other members.
#define PT_SHADER(shader, ...)                                                                     \
    extern const PtShader shader;                                                                  \
    PT_SHADER_LOOPS(shader)                                                                        \
    const PtShader shader = {.twin = &twin_executor, __VA_ARGS__}

#endif
