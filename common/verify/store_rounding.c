// OpenGL lets a driver store a float as either of the two nearest 8-bit levels (section 2.1.6).
// Allowing for that would excuse half a level in every frame, though most drivers take the nearer.
// So one small draw measures what this driver does.
#include "common/maths/glsl.h"
#include "common/verify/drift.h"

enum { LEVELS = 255, STEPS = 64 }; // a column for each level, and a row for each step past it

static const PtGlslFile GLSL[] = {
    {"store-rounding.vert", "#version 330 core\n"
                            "in vec2 corner;\n"
                            "void main() { gl_Position = vec4(corner, 0.0, 1.0); }\n"},
    {"store-rounding.frag", "#version 330 core\n"
                            "out vec4 color;\n"
                            "void main() {\n"
                            "    vec2 texel = floor(gl_FragCoord.xy);\n"
                            "    color = vec4((texel.x + texel.y / 64.0) / 255.0);\n"
                            "}\n"},
    {NULL, NULL},
};

typedef struct {
    vec2 corner;
} Attributes;

static const PtShader SHADER = {
    .name = "store-rounding", .files = GLSL, .attributes = PT_LAYOUT(Attributes, corner)};

static bool measure(PtPool *pool, PtBackend *tested, PtFormat format, float *worst) {
    PtTexture *target =
        pt_texture_create(pool, &(PtTextureDesc){"levels", LEVELS, STEPS, .format = format});
    PtFrame *frame = target ? pt_frame_create(pool) : NULL;
    if (!frame) {
        return false;
    }
    pt_pass(frame, &(PtPass){.name = "store-rounding", .color[0].texture = target});
    pt_draw(frame, &(PtDraw){.shader = &SHADER});
    const PtImage *stored =
        pt_backend_run(tested, frame) ? pt_backend_read(tested, pool, target, 0) : NULL;
    for (int i = 0; stored && i < LEVELS * STEPS; i++) {
        int level = i % LEVELS;
        int step = i / LEVELS;
        float exact = (float)level + (float)step / STEPS;
        *worst = max(*worst, fabsf(*pt_image_at(stored, level, step) * 255 - exact));
    }
    return stored != NULL;
}

bool pt_measure_store_rounding(PtPool *pool, PtBackend *tested, float *levels) {
    float worst = 0.5f;
    PtPool *scratch = pt_pool_create(pool);
    bool runs_glsl = tested->operations->list_files != NULL; // if not, it is our own rasterizer
    bool ok = scratch && (!runs_glsl || (measure(scratch, tested, PT_RGBA8, &worst) &&
                                         measure(scratch, tested, PT_R8, &worst)));
    pt_pool_destroy(scratch);
    *levels = min(worst + 1.0f / STEPS, 0.99f) - 0.5f;
    return ok;
}
