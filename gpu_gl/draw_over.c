// Draws of our own, which copy to a colour target what cannot be read back from where it is.
#include "gpu_gl/internal.h"

bool pt_gl_draw_over(PtGl *gl, const char *fragment_text, const PtImage *size,
                     const PtPipelineState *state) {
    static const char VERTEX_TEXT[] = "#version 330 core\n"
                                      "void main() { gl_Position = vec4(gl_VertexID / 2 * 4 - 1, "
                                      "gl_VertexID % 2 * 4 - 1, 0, 1); }\n";
    GLuint program = fragment_text ? pt_gl_build_own_program(gl, VERTEX_TEXT, fragment_text) : 0;
    PtRect whole = {0, 0, size->width, size->height};
    pt_gl_set_draw_state(&(PtRenderPass){.width = whole.width, .height = whole.height},
                         &(PtDrawCall){.state = *state, .viewport = whole, .scissor = whole});
    glUseProgram(program);
    pt_gl_disable_attributes(gl);
    if (program) {
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }
    glDeleteProgram(program);
    return program != 0;
}

// A shader cannot read a stencil. So each of its bits is tested by a draw that adds that bit's
// value.
bool pt_gl_draw_stencil(PtGl *gl, const PtImage *size) {
    bool ok = true;
    for (int bit = 1; ok && bit < 256; bit *= 2) {
        PtPipelineState state = pt_gl_plain_state;
        state.stencil = state.back_stencil =
            (PtStencilTest){true, PT_EQUAL, (uint8_t)bit, .read_mask = (uint8_t)bit};
        state.blend = (PtBlendState){
            true, {PT_OP_ADD, PT_CONSTANT_COLOR, PT_FACTOR_ONE}, .constant.x = pt_from_level(bit)};
        ok = pt_gl_draw_over(
            gl, "#version 330 core\nout vec4 one;\nvoid main() { one = vec4(1); }\n", size, &state);
    }
    return ok;
}
