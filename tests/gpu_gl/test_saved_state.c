// The GL back end in a context that is not its own.
#include "gpu_gl/internal.h"
#include "tests/lessons/support/playing.h"

#include <SDL.h>

static const GLenum WATCHED[] = {GL_CURRENT_PROGRAM,
                                 GL_VERTEX_ARRAY_BINDING,
                                 GL_DRAW_FRAMEBUFFER_BINDING,
                                 GL_READ_FRAMEBUFFER_BINDING,
                                 GL_ARRAY_BUFFER_BINDING,
                                 GL_UNIFORM_BUFFER_BINDING,
                                 GL_PIXEL_PACK_BUFFER_BINDING,
                                 GL_PIXEL_UNPACK_BUFFER_BINDING,
                                 GL_ACTIVE_TEXTURE,
                                 GL_TEXTURE_BINDING_2D,
                                 GL_SAMPLER_BINDING,
                                 GL_VIEWPORT,
                                 GL_SCISSOR_BOX,
                                 GL_COLOR_WRITEMASK,
                                 GL_DEPTH_FUNC,
                                 GL_DEPTH_RANGE,
                                 GL_STENCIL_BACK_REF,
                                 GL_BLEND_SRC_RGB,
                                 GL_PACK_ROW_LENGTH,
                                 GL_UNPACK_ALIGNMENT,
                                 GL_POLYGON_MODE,
                                 GL_PROVOKING_VERTEX,
                                 GL_FRONT_FACE,
                                 GL_DITHER,
                                 GL_RASTERIZER_DISCARD,
                                 GL_COLOR_LOGIC_OP,
                                 GL_CLIP_DISTANCE0};

// Each of these would spoil a frame that was drawn with it.
static void leave_a_mess(void) {
    GLuint names[3];
    glGenBuffers(1, &names[0]);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, names[0]);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, names[0]);
    glBindBuffer(GL_ARRAY_BUFFER, names[0]);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, names[0]);
    glGenSamplers(1, &names[1]);
    glGenTextures(1, &names[2]);
    glActiveTexture(GL_TEXTURE1);
    glBindSampler(1, names[1]);
    glBindTexture(GL_TEXTURE_2D, names[2]);
    glViewport(1, 2, 3, 4);
    glScissor(5, 6, 7, 8);
    glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_TRUE);
    glDepthFunc(GL_NEVER);
    glDepthRange(1, 0);
    glStencilFuncSeparate(GL_BACK, GL_LESS, 0, 3);
    glPixelStorei(GL_PACK_ROW_LENGTH, 3);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 8);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glProvokingVertex(GL_FIRST_VERTEX_CONVENTION);
    glFrontFace(GL_CW);
    glLogicOp(GL_INVERT);
    const GLenum switches[] = {GL_DITHER, GL_RASTERIZER_DISCARD, GL_COLOR_LOGIC_OP,
                               GL_CLIP_DISTANCE0};
    for (int i = 0; i < PT_COUNT(switches); i++) {
        glEnable(switches[i]);
    }
}

static void *find_function(const char *name) {
    void *loader = SDL_LoadFunction(SDL_LoadObject("libEGL.so.1"), "eglGetProcAddress");
    return (__extension__(void *(*)(const char *)) loader)(name);
}

TEST(guest, ignores_the_hosts_state_and_leaves_it_as_it_was) {
    test_gl(pool); // only for its context, which stays current
    leave_a_mess();
    GLint before[PT_COUNT(WATCHED)][4] = {0};
    for (int i = 0; i < PT_COUNT(WATCHED); i++) {
        glGetIntegerv(WATCHED[i], before[i]);
    }
    PtBackend *guest = pt_gl_backend(pool, &(PtGlOptions){.get_function = find_function});
    REQUIRE(guest);
    const PtVerdict *verdict =
        test_verify(pool, &(Playing){.lesson = pt_lesson_find(pool, "brush-stamp")}, guest);
    CHECK_THAT(verdict->ok, "%s", pt_verdict_text(pool, verdict));
    PtTexture *texture = pt_texture_create(pool, &(PtTextureDesc){"own", .width = 2, .height = 2});
    CHECK(glIsTexture(pt_gl_texture_name(guest, texture)));
    CHECK_FAILS(pt_gl_texture_name(test_cpu(pool), texture), "only a GL back end");
    pt_free(guest);

    for (int i = 0; i < PT_COUNT(WATCHED); i++) {
        GLint after[4] = {0};
        glGetIntegerv(WATCHED[i], after);
        CHECK_THAT(memcmp(after, before[i], sizeof after) == 0, "state 0x%X changed", WATCHED[i]);
    }
    CHECK_EQUAL(glGetError(), GL_NO_ERROR);
}

static void *find_nothing(const char *name) {
    (void)name;
    return NULL;
}

TEST(guest, needs_a_context) {
    CHECK_FAILS(pt_gl_backend(pool, &(PtGlOptions){.get_function = find_nothing}), "no context");
}
