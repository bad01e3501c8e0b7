// Asks the driver for a surface's shape and format. The format goes by the sizes of its channels,
// as a driver may have stored it in another than the program named.
#include "common/maths/glsl.h"
#include "gpu_gl/hook/hook.h"

#include <string.h>

typedef struct {
    GLint bits[4], luminance, intensity, depth, stencil;
    GLint type;
    bool is_srgb, is_compressed;
} Channels;

static const struct {
    GLenum target, query;
    PtTextureKind kind;
    bool is_array;
} TARGETS[] = {
    {GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D, PT_TEXTURE_2D, false},
    {GL_TEXTURE_CUBE_MAP, GL_TEXTURE_BINDING_CUBE_MAP, PT_TEXTURE_CUBE, false},
    {GL_TEXTURE_2D_ARRAY, GL_TEXTURE_BINDING_2D_ARRAY, PT_TEXTURE_2D, true},
    {GL_TEXTURE_2D_MULTISAMPLE, GL_TEXTURE_BINDING_2D_MULTISAMPLE, PT_TEXTURE_2D, false},
    {GL_TEXTURE_3D, GL_TEXTURE_BINDING_3D, PT_TEXTURE_3D, true},
    {GL_TEXTURE_RECTANGLE, GL_TEXTURE_BINDING_RECTANGLE, PT_TEXTURE_RECTANGLE, false},
    {GL_TEXTURE_1D, GL_TEXTURE_BINDING_1D, PT_TEXTURE_1D, false},
    {GL_TEXTURE_1D_ARRAY, GL_TEXTURE_BINDING_1D_ARRAY, PT_TEXTURE_1D, true},
    {GL_TEXTURE_2D_MULTISAMPLE_ARRAY, GL_TEXTURE_BINDING_2D_MULTISAMPLE_ARRAY, PT_TEXTURE_2D, true},
    {GL_TEXTURE_BUFFER, GL_TEXTURE_BINDING_BUFFER, PT_TEXTURE_BUFFER, false},
};

static int row_of(GLenum target) {
    int row = PT_COUNT(TARGETS) - 1;
    while (row >= 0 && TARGETS[row].target != target) {
        row--;
    }
    return row;
}

GLenum pt_hook_target_of_face(GLenum target) {
    return target - GL_TEXTURE_CUBE_MAP_POSITIVE_X < 6 ? GL_TEXTURE_CUBE_MAP : target;
}

GLenum pt_hook_binding_query(GLenum target) {
    return target == GL_RENDERBUFFER ? GL_RENDERBUFFER_BINDING
           : row_of(target) < 0      ? 0
                                     : TARGETS[row_of(target)].query;
}

GLuint pt_hook_bind(GLenum target, GLuint name) {
    GLuint bound = (GLuint)pt_hook_integer(pt_hook_binding_query(target));
    (target == GL_RENDERBUFFER ? glBindRenderbuffer : glBindTexture)(target, name);
    return bound;
}

// OpenGL 3.3 cannot tell what kind of texture a name is, but only binds it to the right target.
static GLenum find_target(GLuint name) {
    for (int row = 0; row < PT_COUNT(TARGETS); row++) {
        GLuint bound = (GLuint)pt_hook_integer(TARGETS[row].query);
        pt_hook_failed();
        glBindTexture(TARGETS[row].target, name);
        if (!pt_hook_failed()) {
            glBindTexture(TARGETS[row].target, bound);
            return TARGETS[row].target;
        }
    }
    return 0;
}

// ---- Formats

static bool is_srgb(GLenum internal) {
    static const GLenum SPANS[][2] = {
        {GL_SRGB, GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT},
        {GL_SR8_EXT, GL_SRG8_EXT},
        {GL_COMPRESSED_SRGB_ALPHA_BPTC_UNORM, GL_COMPRESSED_SRGB_ALPHA_BPTC_UNORM},
        {GL_COMPRESSED_SRGB8_ALPHA8_ASTC_4x4, GL_COMPRESSED_SRGB8_ALPHA8_ASTC_12x12}};
    bool found = internal >= GL_COMPRESSED_SRGB8_ETC2 &&
                 internal <= GL_COMPRESSED_SRGB8_ALPHA8_ETC2_EAC && internal % 2;
    for (int i = 0; i < PT_COUNT(SPANS); i++) {
        found |= internal >= SPANS[i][0] && internal <= SPANS[i][1];
    }
    return found;
}

static PtFormat find_format(PtEncoding encoding, const GLint bits[4], PtFormat otherwise) {
    for (PtFormat format = 0; format < PT_FORMAT_COUNT; format++) {
        const PtFormatInfo *info = pt_format_info(format);
        if (!info->has_depth && info->encoding == encoding && info->bits[0] == bits[0] &&
            info->bits[1] == bits[1] && info->bits[2] == bits[2] && info->bits[3] == bits[3]) {
            return format;
        }
    }
    return otherwise;
}

static void choose_depth_format(PtSurface *surface, const Channels *has) {
    surface->format = has->depth > 24   ? (has->stencil ? PT_DEPTH32F_STENCIL8 : PT_DEPTH32F)
                      : has->stencil    ? PT_DEPTH24_STENCIL8
                      : has->depth > 16 ? PT_DEPTH24
                                        : PT_DEPTH16;
    surface->is_stencil_only = has->depth == 0;
    surface->is_exact = true;
}

// Three channels are kept as four, and luminance, alpha and intensity as glGetTexImage() gives
// them.
static void choose_format(PtSurface *surface, const Channels *has) {
    if (has->depth || has->stencil) {
        choose_depth_format(surface, has);
        return;
    }
    PtEncoding encoding = has->is_srgb                        ? PT_SRGB
                          : has->type == GL_FLOAT             ? PT_FLOAT
                          : has->type == GL_INT               ? PT_INT
                          : has->type == GL_UNSIGNED_INT      ? PT_UINT
                          : has->type == GL_SIGNED_NORMALIZED ? PT_SNORM
                                                              : PT_UNORM;
    int size = max(max(has->bits[0], has->bits[3]), max(has->luminance, has->intensity));
    size = has->is_compressed && encoding <= PT_SRGB && size <= 8 ? 8 : size;
    bool is_even = has->bits[0] == has->bits[1] && has->bits[1] == has->bits[2] && !has->bits[3];
    const GLint four[] = {size, size, size, size == 10 ? 2 : size};
    PtFormat exact = is_even ? find_format(encoding, four, PT_FORMAT_COUNT) : PT_FORMAT_COUNT;
    exact = exact == PT_FORMAT_COUNT ? find_format(encoding, has->bits, exact) : exact;
    PtFormat widest = encoding == PT_INT    ? PT_RGBA32I
                      : encoding == PT_UINT ? PT_RGBA32UI
                                            : PT_RGBA32F;
    surface->is_compressed = has->is_compressed;
    surface->is_exact = exact != PT_FORMAT_COUNT && !has->is_compressed;
    surface->format = surface->is_exact ? exact
                      : encoding == PT_SRGB || (encoding == PT_UNORM && size == 8)
                          ? find_format(encoding, four, widest)
                          : widest;
    surface->record.is_opaque =
        !has->bits[3] && !has->intensity && pt_format_info(surface->format)->bits[3];
    char *swizzle = surface->swizzle;
    for (int i = 0; i < 3; i++) {
        swizzle[i] = (char)(has->luminance || has->intensity ? 'r' : has->bits[i] ? "rgb"[i] : '0');
    }
    swizzle[3] = (char)(has->intensity ? 'r' : has->bits[3] ? 'a' : '1');
}

// ---- Textures

static GLint level_parameter(GLenum target, int level, GLenum name) {
    GLint value = 0;
    glGetTexLevelParameteriv(target == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_CUBE_MAP_POSITIVE_X
                                                           : target,
                             level, name, &value);
    return value;
}

static void describe_texture_format(PtSurface *surface, int level) {
    GLenum target = surface->target;
    Channels has = {.luminance = level_parameter(target, level, GL_TEXTURE_LUMINANCE_SIZE),
                    .intensity = level_parameter(target, level, GL_TEXTURE_INTENSITY_SIZE),
                    .depth = level_parameter(target, level, GL_TEXTURE_DEPTH_SIZE),
                    .stencil = level_parameter(target, level, GL_TEXTURE_STENCIL_SIZE),
                    .is_srgb = is_srgb(surface->internal_format),
                    .is_compressed = level_parameter(target, level, GL_TEXTURE_COMPRESSED)};
    for (GLenum i = 0; i < 6; i++) { // these go on through luminance and intensity
        GLint type = level_parameter(target, level, GL_TEXTURE_RED_TYPE + i);
        has.type = has.type ? has.type : type;
    }
    for (GLenum i = 0; i < 4; i++) {
        has.bits[i] = level_parameter(target, level, GL_TEXTURE_RED_SIZE + i);
    }
    // ES has luminance, but no query for it.
    static const GLenum GREYS[] = {GL_LUMINANCE,        GL_LUMINANCE_ALPHA,
                                   GL_LUMINANCE8,       GL_LUMINANCE8_ALPHA8,
                                   GL_LUMINANCE16F_ARB, GL_LUMINANCE_ALPHA16F_ARB,
                                   GL_LUMINANCE32F_ARB, GL_LUMINANCE_ALPHA32F_ARB};
    for (int i = 0; !has.luminance && i < PT_COUNT(GREYS); i++) {
        has.type = surface->internal_format == GREYS[i] && i >= 4 ? GL_FLOAT : has.type;
        has.luminance = surface->internal_format != GREYS[i] ? 0 : i < 4 ? 8 : 32;
    }
    choose_format(surface, &has);
    if (level_parameter(target, level, GL_TEXTURE_BORDER)) {
        surface->unsupported = "a texture with a border of texels";
    }
}

// Its width, its height and its layers.
static void level_size(GLenum target, GLenum face, int level, int size[3]) {
    bool is_row = target == GL_TEXTURE_1D_ARRAY;
    size[0] = level_parameter(face, level, GL_TEXTURE_WIDTH);
    size[1] =
        is_row || target == GL_TEXTURE_BUFFER ? 1 : level_parameter(face, level, GL_TEXTURE_HEIGHT);
    size[2] = target == GL_TEXTURE_CUBE_MAP ? 6
              : !TARGETS[row_of(target)].is_array
                  ? 0
                  : level_parameter(face, level, is_row ? GL_TEXTURE_HEIGHT : GL_TEXTURE_DEPTH);
}

static bool has_level(const PtSurface *surface, int level) {
    const PtSurfaceRecord *whole = &surface->record;
    bool is_cube = surface->target == GL_TEXTURE_CUBE_MAP;
    bool fits = true;
    for (GLenum i = 0; fits && i < (is_cube ? 6 : 1); i++) {
        GLenum face = is_cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + i : surface->target;
        int size[3];
        level_size(surface->target, face, level, size);
        fits = size[0] == pt_level_size(whole->width, level) &&
               size[1] == pt_level_size(whole->height, level) &&
               size[2] == (whole->kind == PT_TEXTURE_3D ? pt_level_size(whole->layers, level)
                                                        : whole->layers) &&
               (GLenum)level_parameter(face, level, GL_TEXTURE_INTERNAL_FORMAT) ==
                   surface->internal_format;
    }
    return fits;
}

// It is given room for all levels, so that it stays the same surface when it gains some.
static void describe_texture(PtSurface *surface, int level) {
    PtSurfaceRecord *whole = &surface->record;
    GLenum target = surface->target;
    int size[3], first[3];
    level_size(target, target, level, size);
    level_size(target, target, 0, first);
    if (size[0] == 0 || level >= PT_MAX_LEVELS) {
        return;
    }
    whole->kind = (int32_t)TARGETS[row_of(target)].kind;
    for (int i = 0; i < 3; i++) {
        bool shrinks = i < 2 || whole->kind == PT_TEXTURE_3D;
        bool is_consistent = first[i] > 0 && pt_level_size(first[i], level) == size[i];
        size[i] =
            !shrinks ? size[i]
            : is_consistent
                ? first[i]
                : size[i] << (i > 0 && size[i] == 1 && whole->kind != PT_TEXTURE_CUBE ? 0 : level);
    }
    whole->width = size[0], whole->height = size[1], whole->layers = size[2];
    whole->samples = max(level_parameter(target, level, GL_TEXTURE_SAMPLES), 1);
    bool has_mipmaps = whole->kind < PT_TEXTURE_RECTANGLE && whole->samples == 1;
    while (has_mipmaps &&
           (size[0] | size[1] | (whole->kind == PT_TEXTURE_3D ? size[2] : 0)) >> whole->levels) {
        whole->levels++;
    }
    surface->internal_format = (GLenum)level_parameter(target, level, GL_TEXTURE_INTERNAL_FORMAT);
    describe_texture_format(surface, level);
    for (int i = 0; i < min(whole->levels, (int)PT_MAX_LEVELS); i++) {
        surface->defined_levels |= (unsigned)has_level(surface, i) << i;
    }
}

// ---- Renderbuffers and windows

static GLint attachment_parameter(GLenum point, GLenum name) {
    GLint value = 0;
    glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, point, name, &value);
    return value;
}

static GLint renderbuffer_parameter(GLenum name) {
    GLint value = 0;
    glGetRenderbufferParameteriv(GL_RENDERBUFFER, name, &value);
    return value;
}

static void describe_color(PtSurface *surface, GLenum point) {
    Channels has = {.type = attachment_parameter(point, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE),
                    .is_srgb = attachment_parameter(
                                   point, GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_SRGB};
    for (GLenum i = 0; i < 4; i++) {
        has.bits[i] = attachment_parameter(point, GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE + i);
    }
    choose_format(surface, &has);
}

static void describe_renderbuffer(PtSurface *surface) {
    surface->record.width = renderbuffer_parameter(GL_RENDERBUFFER_WIDTH);
    surface->record.height = renderbuffer_parameter(GL_RENDERBUFFER_HEIGHT);
    surface->record.samples = max(renderbuffer_parameter(GL_RENDERBUFFER_SAMPLES), 1);
    surface->internal_format = (GLenum)renderbuffer_parameter(GL_RENDERBUFFER_INTERNAL_FORMAT);
    Channels has = {.depth = renderbuffer_parameter(GL_RENDERBUFFER_DEPTH_SIZE),
                    .stencil = renderbuffer_parameter(GL_RENDERBUFFER_STENCIL_SIZE)};
    if (has.depth || has.stencil) {
        choose_depth_format(surface, &has);
        return;
    }
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                              (GLuint)surface->name);
    describe_color(surface, GL_COLOR_ATTACHMENT0);
    glDeleteFramebuffers(1, &framebuffer);
}

static void describe_window(PtSurface *surface) {
    PtWindow window = pt_hook_window();
    pt_hook_fit_window(&window);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    surface->record.width = window.width;
    surface->record.height = window.height;
    surface->record.samples = max(pt_hook_integer(GL_SAMPLES), 1);
    surface->record.is_window = true;
    if (surface->target == GL_DEPTH) {
        choose_depth_format(surface,
                            &(Channels){.depth = attachment_parameter(
                                            GL_DEPTH, GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE),
                                        .stencil = attachment_parameter(
                                            GL_STENCIL, GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE)});
    } else {
        describe_color(surface, pt_hook_context->is_es       ? GL_BACK
                                : surface->target == GL_BACK ? GL_BACK_LEFT
                                                             : GL_FRONT_LEFT);
    }
    if (window.reads_elsewhere) {
        surface->unsupported = "a context that reads from one window and draws to another";
    }
}

void pt_hook_describe(PtSurface *surface, int level) {
    PtSurfaceRecord *whole = &surface->record;
    *whole = (PtSurfaceRecord){.levels = 1, .samples = 1};
    strcpy(surface->swizzle, "rgba"); // NOLINT(clang-analyzer-security.insecureAPI.strcpy)
    surface->target = surface->target ? surface->target : find_target((GLuint)surface->name);
    if (!surface->target) {
        surface->unsupported = "a kind of texture that OpenGL 3.3 lacks";
        return;
    }
    GLuint framebuffer = (GLuint)pt_hook_integer(GL_DRAW_FRAMEBUFFER_BINDING);
    GLuint bound = pt_is_window(surface) ? 0 : pt_hook_bind(surface->target, (GLuint)surface->name);
    if (row_of(surface->target) >= 0) {
        describe_texture(surface, level);
    } else {
        (pt_is_window(surface) ? describe_window : describe_renderbuffer)(surface);
        surface->defined_levels = whole->width > 0 && whole->height > 0;
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    }
    if (!pt_is_window(surface)) {
        pt_hook_bind(surface->target, bound);
    }
    int widest = whole->kind == PT_TEXTURE_BUFFER ? PT_MAX_BUFFER_TEXELS : PT_MAX_TEXTURE_SIZE;
    if (whole->width > widest || whole->height > PT_MAX_TEXTURE_SIZE ||
        whole->layers > PT_MAX_LAYERS || whole->samples > PT_MAX_SAMPLES ||
        (int64_t)whole->width * whole->height * max(whole->layers, 1) * whole->samples >
            PT_MAX_TEXELS) {
        surface->unsupported = "a texture over the limits of its size, its layers or its samples";
    }
}
