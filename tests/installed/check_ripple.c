// Checks a shader that has no twin, and explains one of its pixels.
#include <pixeltwin/pixeltwin.h>

#include <stdio.h>

int main(void) {
    PtPool *pool = pt_pool_create(NULL);
    PtShader *shader = pt_shader_load(pool, &(PtShaderDesc){.fragment = "ripple.frag"});
    pt_shader_set(shader, "rings", 1, (float[]){40});
    PtTexture *target = pt_texture_create(pool, &(PtTextureDesc){"picture", 256, .height = 256});
    PtFrame *frame = pt_frame_create(pool);
    pt_pass(frame, &(PtPass){.name = "ripple", .color[0].texture = target});
    pt_draw(frame, &(PtDraw){.shader = shader});

    PtBackend *gl = pt_gl_backend(pool, NULL);
    const PtVerdict *verdict = pt_verify(pool, frame, gl, pt_cpu_backend(pool, NULL));
    puts(pt_verdict_text(pool, verdict));
    puts(pt_explain(pool, frame, gl, pt_cpu_backend(pool, NULL), 10, 20));
    int status = pt_error(pool) ? 2 : !verdict->ok;
    pt_pool_destroy(pool);
    return status;
}
