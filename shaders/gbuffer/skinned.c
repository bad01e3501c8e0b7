#include "shaders/built_in.h"
#include "shaders/gbuffer/gbuffer_shaders.h"
#include "shaders/gbuffer/output.h"

typedef struct {
    sampler2D dents, blows;
    sampler2D_rgba8 picture;
    sampler2D coat, wear, skeleton;
} Textures;

#include "shaders/dents/skinned_vertex.h"

PT_INLINE void fragment(const Uniforms *u, const Textures *t, const Varyings *in, PtFragment *gl) {
    write_gbuffer(gl, dented_surface(u, t, in, gl));
}

PT_SHADER(pt_skinned_gbuffer_shader, PT_BUILT_IN("gbuffer/skinned"), PT_SKINNED_LAYOUTS,
          .textures = PT_LAYOUT(Textures, dents, blows, picture, coat, wear, skeleton),
          .extra_outputs = 2);
