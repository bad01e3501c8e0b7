#include "tests/shaders/test_shaders.h"
#include <pixeltwin/twin.h>

typedef PtNone Uniforms;
typedef PtNone Textures;
typedef TestVertex Attributes;

typedef struct {
    vec4 smooth_color, flat_color;
    vec2 ids;
} Varyings;

PT_INLINE void vertex(const Uniforms *u, const Textures *t, const Attributes *in, Varyings *out,
                      PtVertex *gl) {
    out->smooth_color = in->color;
    out->flat_color = in->color;
    out->ids = vec2((float)gl->VertexID, (float)gl->InstanceID);
    gl->Position = in->position;
}

PT_INLINE void fragment(const Uniforms *u, const Textures *t, const Varyings *in, PtFragment *gl) {
    gl->color[0] = in->smooth_color;
    gl->color[1] = in->flat_color;
    gl->color[2] = gl->FragCoord;
    gl->color[3] = vec4(gl->FrontFacing ? 1.0f : 2.0f, in->ids.x, in->ids.y, 0);
}

PT_SHADER(painted_shader, .name = "painted", .files = test_glsl,
          .attributes = PT_LAYOUT(Attributes, position, color),
          .varyings = PT_LAYOUT(Varyings, smooth_color, flat_color, ids),
          .flat = PT_LAYOUT(Varyings, flat_color, ids), .extra_outputs = 3);
