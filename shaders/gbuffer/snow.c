#include "shaders/built_in.h"
#include "shaders/gbuffer/gbuffer_shaders.h"
#include "shaders/gbuffer/output.h"

typedef struct {
    sampler2D mask;
    sampler2D_rgba8 grain;
} Textures;

#include "shaders/snow/snow_surface.h"

PT_INLINE void fragment(const Uniforms *u, const Textures *t, const Varyings *in, PtFragment *gl) {
    write_gbuffer(gl,
                  snow_surface(u, t, in, trodden_at(&u->window, t->mask, xz(in->world_position))));
}

PT_SHADER(pt_snow_gbuffer_shader, PT_BUILT_IN("gbuffer/snow"), PT_SNOW_LAYOUTS,
          .textures = PT_LAYOUT(Textures, mask, grain), .extra_outputs = 2);
