// A CUnit suite for a program that has a GL context, and a renderer, of its own.
#include <pixeltwin/pixeltwin.h>

#include <CUnit/Basic.h>
#include <SDL.h>
#include <SDL_opengl.h>
#include <math.h>

enum { SIZE = 64 };

extern const PtShader glow_shader;

static PtPool *pool;

static PtFrame *describe_glow(PtVec4 tint) {
    PtTexture *target =
        pt_texture_create(pool, &(PtTextureDesc){.name = "picture", .width = SIZE, .height = SIZE});
    PtFrame *frame = pt_frame_create(pool);
    pt_pass(frame, &(PtPass){.name = "glow", .color[0].texture = target});
    pt_draw(frame, &(PtDraw){.shader = &glow_shader, .uniforms = PT_BYTES(tint)});
    return frame;
}

static void runs_in_our_context(void) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(1, 2, 3, 4);
    PtBackend *gl = pt_gl_backend(
        pool, &(PtGlOptions){.shader_dir = ".", .get_function = SDL_GL_GetProcAddress});
    const PtVerdict *verdict =
        pt_verify(pool, describe_glow((PtVec4){1, 1, 1, 1}), gl, pt_cpu_backend(pool, NULL));
    CU_ASSERT(verdict && verdict->ok);
    CU_ASSERT(glIsEnabled(GL_SCISSOR_TEST));
    puts(pt_verdict_text(pool, verdict));
}

// It stands in for any renderer: all that is needed of one is its pixels.
static void render_glow(uint8_t rgba[SIZE][SIZE][4]) {
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            double inside =
                fmax(1 - hypot(x + 0.5 - SIZE / 2.0, y + 0.5 - SIZE / 2.0) * 2 / SIZE, 0);
            memset(rgba[y][x], (int)lround(255 * inside * inside * (3 - 2 * inside)), 4);
        }
    }
}

static void checks_our_pixels(void) {
    static uint8_t rgba[SIZE][SIZE][4];
    render_glow(rgba);
    PtImage *ours = pt_image_of_bytes(pool, **rgba, SIZE, SIZE, 4, 0, PT_BOTTOM_UP);
    PtBackend *cpu = pt_cpu_backend(pool, NULL);
    const PtVerdict *same =
        pt_verify_picture(pool, describe_glow((PtVec4){1, 1, 1, 1}), ours, 0, cpu);
    const PtVerdict *tinted =
        pt_verify_picture(pool, describe_glow((PtVec4){1, 0.97f, 1, 1}), ours, 0, cpu);
    CU_ASSERT(same && same->ok);
    CU_ASSERT(tinted && !tinted->ok);
}

int main(void) {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    if (!SDL_GL_CreateContext(SDL_CreateWindow("", 0, 0, SIZE, SIZE, SDL_WINDOW_OPENGL))) {
        fprintf(stderr, "%s\n", SDL_GetError());
        return 2;
    }
    pool = pt_pool_create(NULL);
    CU_initialize_registry();
    CU_pSuite suite = CU_add_suite("glow", NULL, NULL);
    CU_ADD_TEST(suite, runs_in_our_context);
    CU_ADD_TEST(suite, checks_our_pixels);
    CU_basic_run_tests();
    pt_pool_destroy(pool);
    return CU_get_number_of_failures() > 0;
}
