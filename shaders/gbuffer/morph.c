#include "shaders/built_in.h"
#include "shaders/gbuffer/gbuffer_shaders.h"
#include "shaders/gbuffer/output.h"

typedef struct {
    sampler2D_rgba8 picture;
    sampler2DArray offsets;
} Textures;

#include "shaders/bending/morph_vertex.h"

PT_INLINE void fragment(const Uniforms *u, const Textures *t, const Varyings *in, PtFragment *gl) {
    write_gbuffer(gl, sheet_surface(u, t, in, gl));
}

PT_SHADER(pt_morph_gbuffer_shader, PT_BUILT_IN("gbuffer/morph"), PT_SHEET_LAYOUTS,
          .textures = PT_LAYOUT(Textures, picture, offsets), .extra_outputs = 2);
