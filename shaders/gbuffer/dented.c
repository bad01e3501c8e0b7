#include "shaders/built_in.h"
#include "shaders/gbuffer/gbuffer_shaders.h"
#include "shaders/gbuffer/output.h"

typedef struct {
    sampler2D dents, blows;
    sampler2D_rgba8 picture;
    sampler2D coat, wear;
} Textures;

#include "shaders/dents/dented_vertex.h"

PT_INLINE void fragment(const Uniforms *u, const Textures *t, const Varyings *in, PtFragment *gl) {
    write_gbuffer(gl, dented_surface(u, t, in, gl));
}

PT_SHADER(pt_dented_gbuffer_shader, PT_BUILT_IN("gbuffer/dented"), PT_DENTED_LAYOUTS,
          .textures = PT_LAYOUT(Textures, dents, blows, picture, coat, wear), .extra_outputs = 2);
