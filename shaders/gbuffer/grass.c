#include "shaders/built_in.h"
#include "shaders/gbuffer/gbuffer_shaders.h"
#include "shaders/gbuffer/output.h"

typedef struct {
    sampler2D mask;
} Textures;

#include "shaders/snow/grass_vertex.h"

// A blade is too thin to have sides worth lighting apart, so it is lit as the ground is.
PT_INLINE void fragment(const Uniforms *u, const Textures *t, const Varyings *in, PtFragment *gl) {
    write_gbuffer(gl, (Surface){in->world_position, vec3(0, 1, 0), in->albedo, 0, vec3(0)});
}

PT_SHADER(pt_grass_gbuffer_shader, PT_BUILT_IN("gbuffer/grass"), PT_GRASS_LAYOUTS,
          .textures = PT_LAYOUT(Textures, mask), .extra_outputs = 2);
