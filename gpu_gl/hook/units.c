// The textures that a draw can sample, and how.
#include "common/maths/glsl.h"
#include "gpu_gl/hook/hook.h"

#include <string.h>

static const char CHANNELS[] = "rgba01";

// What a depth texture gives depends on the API and, in the compatibility profile, on a setting.
static const char *own_swizzle(PtWork *work, const PtSurface *surface, bool compares) {
    if (!pt_format_info(surface->format)->has_depth) {
        return surface->swizzle;
    }
    bool is_unsized = surface->internal_format == GL_DEPTH_COMPONENT ||
                      surface->internal_format == GL_DEPTH_STENCIL;
    GLint mode = pt_hook_context->is_es && is_unsized ? GL_LUMINANCE : GL_RED;
    GLint aspect = GL_DEPTH_COMPONENT;
    glGetTexParameteriv(surface->target, GL_DEPTH_TEXTURE_MODE, &mode);
    glGetTexParameteriv(surface->target, GL_DEPTH_STENCIL_TEXTURE_MODE, &aspect);
    pt_hook_refuse(
        work, aspect == GL_STENCIL_INDEX || surface->is_stencil_only ? "sampling a stencil" : NULL);
    // From GLSL 1.30 a comparison gives one float, which GL_ALPHA must not take away.
    const char *source = work->program->source.chars;
    bool gives_float = compares && !strstr(source, "shadow1D") && !strstr(source, "shadow2D");
    mode = mode == GL_ALPHA && gives_float ? GL_INTENSITY : mode;
    return mode == GL_LUMINANCE   ? "rrr1"
           : mode == GL_INTENSITY ? "rrrr"
           : mode == GL_ALPHA     ? "000r"
                                  : "r001";
}

// Narrows the levels to those that it has room for, and returns whether it has all that are needed
// (section 3.8.14).
static bool settle_levels(const PtSurface *surface, PtSamplingRecord *sampling) {
    int *base = &sampling->TEXTURE_BASE_LEVEL[0].i;
    int *last = &sampling->TEXTURE_MAX_LEVEL[0].i;
    GLint fixed = 0;
    glGetTexParameteriv(surface->target, GL_TEXTURE_IMMUTABLE_LEVELS, &fixed);
    *last = min(*last, (fixed > 0 ? fixed : surface->record.levels) - 1);
    if (surface->record.samples > 1 || surface->record.kind == PT_TEXTURE_BUFFER) {
        sampling->TEXTURE_MIN_FILTER[0].i = sampling->TEXTURE_MAG_FILTER[0].i = PT_NEAREST;
        *base = *last = 0;
    }
    *last = sampling->TEXTURE_MIN_FILTER[0].i < PT_TRILINEAR || (fixed > 0 && *last < *base)
                ? *base
                : *last;
    bool has_all = *base <= *last && *last < surface->record.levels;
    for (int level = *base; has_all && level <= *last; level++) {
        has_all = surface->defined_levels >> level & 1;
    }
    return has_all;
}

static void adapt_sampling(PtWork *work, const PtSurface *surface, GLuint sampler,
                           PtSamplingRecord *sampling) {
    const PtFormatInfo *format = pt_format_info(surface->format);
    const char *own = own_swizzle(work, surface, sampling->TEXTURE_COMPARE_MODE[0].i);
    PtValue32 *swizzles[] = {sampling->TEXTURE_SWIZZLE_R, sampling->TEXTURE_SWIZZLE_G,
                             sampling->TEXTURE_SWIZZLE_B, sampling->TEXTURE_SWIZZLE_A};
    GLint border[4] = {0};
    GLint decoding = GL_DECODE_EXT;
    (sampler ? glGetSamplerParameterIiv : glGetTexParameterIiv)(sampler ? sampler : surface->target,
                                                                GL_TEXTURE_BORDER_COLOR, border);
    (sampler ? glGetSamplerParameteriv : glGetTexParameteriv)(
        sampler ? sampler : surface->target, GL_TEXTURE_SRGB_DECODE_EXT, &decoding);
    pt_hook_refuse(work, format->encoding == PT_SRGB && decoding != GL_DECODE_EXT
                             ? "GL_SKIP_DECODE_EXT"
                             : NULL);
    for (int i = 0; i < 4; i++) {
        swizzles[i]->i = swizzles[i]->i < 4
                             ? (int)(strchr(CHANNELS, own[swizzles[i]->i]) - CHANNELS)
                             : swizzles[i]->i;
        if (format->is_integer) {
            sampling->TEXTURE_BORDER_COLOR[i].f =
                format->encoding == PT_INT ? (float)border[i] : (float)(GLuint)border[i];
        }
    }
    float bias = 0;
    if (pt_hook_context->is_compatible) {
        glGetTexEnvfv(GL_TEXTURE_FILTER_CONTROL, GL_TEXTURE_LOD_BIAS, &bias);
    }
    sampling->TEXTURE_LOD_BIAS[0].f += bias;
    sampling->TEXTURE_COMPARE_MODE[0].i &= format->has_depth && surface->record.samples == 1;
}

static PtId log_unit(PtWork *work, GLenum target) {
    PtUnitRecord unit;
    memset(&unit, 0, sizeof unit);
    GLuint sampler = (GLuint)pt_hook_integer(GL_SAMPLER_BINDING);
    pt_hook_query_sampling(work, target, sampler, &unit.sampling);
    int *base = &unit.sampling.TEXTURE_BASE_LEVEL[0].i;
    GLint fixed = 0;
    glGetTexParameteriv(target, GL_TEXTURE_IMMUTABLE_LEVELS, &fixed);
    *base = min(*base, fixed > 0 ? fixed - 1 : (int)PT_MAX_LEVELS);
    PtSurface *surface =
        pt_hook_surface(target, (GLuint)pt_hook_integer(pt_hook_binding_query(target)), *base);
    if (!surface->unsupported && settle_levels(surface, &unit.sampling)) {
        adapt_sampling(work, surface, sampler, &unit.sampling);
        pt_hook_sync(surface, work->step.is_read);
        unit.surface = surface->id;
        unit.contents = work->step.is_read ? surface->contents : 0;
    }
    pt_hook_refuse(work, surface->unsupported);
    return pt_log(PT_UNIT_RECORD, &unit, sizeof unit);
}

PtId pt_hook_log_units(PtWork *work) {
    const PtHookProgram *program = work->program;
    GLenum active = (GLenum)pt_hook_integer(GL_ACTIVE_TEXTURE);
    PtId units[PT_MAX_TEXTURES];
    for (int i = 0; i < program->sampler_count; i++) {
        GLint unit = 0;
        glGetUniformiv(program->name, program->samplers[i].location, &unit);
        glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
        units[i] = log_unit(work, program->samplers[i].target);
    }
    glActiveTexture(active);
    return pt_log_list(units, program->sampler_count);
}
