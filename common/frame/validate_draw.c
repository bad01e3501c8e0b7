// Checks one draw: its shader's description, what is bound to it, and its state.
#include "common/base/pool.h"
#include "common/frame/draw_call.h"
#include "common/frame/layout.h"

#include <math.h>

enum { MAX_TRIANGLES_PER_DRAW = 1 << 30, FARTHEST_SCISSOR = 1 << 20 };

// The back ends treat these structs as arrays, so every member must be listed, in order.
static bool check_complete(PtPool *pool, const PtLayout *layout, const char *what,
                           PtFieldType first_type, PtFieldType last_type) {
    int offset = 0;
    for (int i = 0; i < layout->count && layout->fields[i].offset == offset; i++) {
        const PtField *field = &layout->fields[i];
        bool is_array = field->type == PT_FIELD_VEC4 && field->size != sizeof(PtVec4);
        if (field->type < first_type || field->type > last_type || is_array) {
            return pt_fail(pool, "'%s' cannot be among the %s: use %s", field->name, what,
                           first_type == PT_FIELD_FLOAT ? "a float or a vector" : "a sampler");
        }
        offset += field->size;
    }
    return offset == layout->size ||
           pt_fail(pool, "its layout must list all the %s, in their struct's order", what);
}

static bool check_shader(PtPool *pool, const PtShader *shader) {
    if (shader->uniforms.size > PT_MAX_UNIFORM_BYTES) {
        return pt_fail(pool, "its uniforms are over the limit of %d bytes", PT_MAX_UNIFORM_BYTES);
    }
    if (shader->attributes.count > PT_MAX_ATTRIBUTES) {
        return pt_fail(pool, "it has more than %d attributes", PT_MAX_ATTRIBUTES);
    }
    if (shader->extra_outputs < 0 || shader->extra_outputs >= PT_MAX_COLOR_TARGETS) {
        return pt_fail(pool, "extra_outputs must be 0 to %d", PT_MAX_COLOR_TARGETS - 1);
    }
    return check_complete(pool, &shader->attributes, "attributes", PT_FIELD_FLOAT, PT_FIELD_VEC4) &&
           check_complete(pool, &shader->varyings, "varyings", PT_FIELD_FLOAT, PT_FIELD_VEC4) &&
           check_complete(pool, &shader->textures, "textures", PT_FIELD_SAMPLER,
                          PT_FIELD_SAMPLER_ARRAY);
}

static bool check_texture(PtPool *pool, const PtField *sampler, const PtTexture *texture) {
    if (!texture) {
        return pt_fail(pool, "it gets no texture for '%s'", sampler->name);
    }
    const PtTextureDesc *desc = &texture->desc;
    if ((sampler->type == PT_FIELD_SAMPLER_ARRAY) != (desc->layers > 0)) {
        return pt_fail(pool, "'%s' is a %s, but texture '%s' is %s array", sampler->name,
                       pt_field_type_name(sampler->type), desc->name, desc->layers ? "an" : "no");
    }
    if (sampler->type == PT_FIELD_SAMPLER_RGBA8 && desc->format != PT_RGBA8) {
        return pt_fail(pool, "'%s' is a sampler2D_rgba8, but texture '%s' is %s", sampler->name,
                       desc->name, pt_format_info(desc->format)->name);
    }
    return true;
}

static bool check_bindings(PtPool *pool, const PtPass *pass, const PtDraw *draw) {
    const PtShader *shader = draw->shader;
    if (draw->uniforms.size != (size_t)shader->uniforms.size) {
        return pt_fail(pool, "it takes %d bytes of uniforms, but gets %zu", shader->uniforms.size,
                       draw->uniforms.size);
    }
    if (pass->color_count > shader->extra_outputs + 1) {
        return pt_fail(pool, "it writes %d of the pass's %d colour targets",
                       shader->extra_outputs + 1, pass->color_count);
    }
    for (int slot = 0; slot < PT_MAX_TEXTURES; slot++) {
        if (slot >= shader->textures.count && draw->textures[slot]) {
            return pt_fail(pool, "it takes %d textures, but gets more", shader->textures.count);
        }
        if (slot < shader->textures.count &&
            !check_texture(pool, &shader->textures.fields[slot], draw->textures[slot])) {
            return false;
        }
    }
    for (int i = 0; i < shader->attributes.count; i++) {
        const PtField *wanted = &shader->attributes.fields[i];
        PtMesh *mesh = NULL;
        const PtField *found = pt_draw_find_attribute(draw, wanted->name, &mesh);
        if (!found || found->type != wanted->type) {
            return pt_fail(pool, "it needs the attribute '%s %s', which mesh '%s' lacks",
                           pt_field_type_name(wanted->type), wanted->name, draw->mesh->desc.name);
        }
    }
    return true;
}

static bool check_counts(PtPool *pool, const PtDraw *draw) {
    const PtMeshDesc *mesh = &draw->mesh->desc;
    if (draw->first_triangle < 0 || draw->triangle_count < 0 ||
        draw->triangle_count > mesh->triangle_count - draw->first_triangle) {
        return pt_fail(pool, "it asks for triangles beyond the %d of mesh '%s'",
                       mesh->triangle_count, mesh->name);
    }
    if (draw->instances == draw->mesh) {
        return pt_fail(pool, "mesh '%s' cannot be its own instances", mesh->name);
    }
    if (draw->instance_count < 0 ||
        (draw->instances && draw->instance_count > draw->instances->desc.vertex_count)) {
        return pt_fail(pool, "there is no data for %d instances", draw->instance_count);
    }
    return (int64_t)draw->instance_count * draw->triangle_count <= MAX_TRIANGLES_PER_DRAW ||
           pt_fail(pool, "it is over the limit of %d triangles", MAX_TRIANGLES_PER_DRAW);
}

static bool lies_within(PtRect rect, int low, int right, int top) {
    return rect.x >= low && rect.y >= low && rect.width >= 0 && rect.height >= 0 &&
           (int64_t)rect.x + rect.width <= right && (int64_t)rect.y + rect.height <= top;
}

static bool check_state(PtPool *pool, const PtPass *pass, const PtDraw *draw) {
    if (!lies_within(draw->viewport, 0, pass->width, pass->height)) {
        return pt_fail(pool, "its viewport reaches outside the %dx%d target", pass->width,
                       pass->height);
    }
    if (!lies_within(draw->scissor, -FARTHEST_SCISSOR, FARTHEST_SCISSOR, FARTHEST_SCISSOR)) {
        return pt_fail(pool, "its scissor has a negative size, or lies absurdly far out");
    }
    const PtStencilState *stencil = &draw->stencil;
    if ((unsigned)draw->cull > PT_CULL_FRONT || (unsigned)draw->blend > PT_BLEND_MULTIPLY ||
        (unsigned)draw->depth.test > PT_NEVER || (unsigned)stencil->test > PT_NEVER ||
        (unsigned)(stencil->on_fail | stencil->on_depth_fail | stencil->on_pass) >
            PT_STENCIL_DECREMENT_WRAP ||
        draw->locked_channels > PT_ALL_CHANNELS) {
        return pt_fail(pool, "some of its state is not one of the named values");
    }
    if (!isfinite(draw->depth.slope_bias) || !isfinite(draw->depth.constant_bias)) {
        return pt_fail(pool, "its depth bias is not finite");
    }
    const PtTexture *depth = pass->depth.texture;
    if (pt_draw_uses_stencil(draw) && (!depth || depth->desc.format != PT_DEPTH32F_STENCIL8)) {
        return pt_fail(pool, "it uses the stencil, which needs a PT_DEPTH32F_STENCIL8 target");
    }
    return true;
}

bool pt_draw_validate(PtPool *pool, const PtPass *pass, const PtDraw *draw) {
    if (!draw->shader || !draw->shader->name) {
        return pt_fail(pool, "it has no shader, or one without a name");
    }
    if (!check_shader(pool, draw->shader) || !check_bindings(pool, pass, draw)) {
        return pt_fail_within(pool, "shader '%s'", draw->shader->name);
    }
    return check_counts(pool, draw) && check_state(pool, pass, draw);
}
