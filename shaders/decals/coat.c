#include "shaders/decals/coat.h"

#include "shaders/built_in.h"
#include <pixeltwin/twin.h>

typedef PtNone Uniforms;

typedef struct {
    sampler2D paints;
} Textures;

#include "shaders/shared/whole_screen.h"

PT_INLINE void fragment(const Uniforms *u, const Textures *t, const Varyings *in, PtFragment *gl) {
    vec4 paint = texelFetch(t->paints, ivec2(xy(gl->FragCoord)), 0);
    gl->discard = paint.w <= 0;
    gl->color[0] = vec4(divide(xyz(paint), vec3(paint.w)), paint.w);
}

PT_SHADER(pt_coat_shader, PT_BUILT_IN("decals/coat"), .textures = PT_LAYOUT(Textures, paints),
          .attributes = PT_LAYOUT(Attributes, corner), .discards = true);
