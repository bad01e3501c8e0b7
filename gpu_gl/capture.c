// Captures what a draw's vertex stage puts out.
#include "common/base/text.h"
#include "gpu_gl/internal.h"

#include <math.h>
#include <string.h>

enum { ROW_LENGTH = 1024 };

static GLuint attach_target(PtGl *gl, int width, int height) {
    GLuint target = 0;
    glGenRenderbuffers(1, &target);
    glBindRenderbuffer(GL_RENDERBUFFER, target);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA32F, width, height);
    glBindFramebuffer(GL_FRAMEBUFFER, gl->copy_framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, target);
    glDrawBuffer(GL_COLOR_ATTACHMENT0);
    return target;
}

// ---- By transform feedback. Drawn as points, each vertex comes out once and in order.

static bool capture_by_feedback(PtGl *gl, PtCapture *capture) {
    GLsizeiptr bytes = (GLsizeiptr)sizeof(float) * capture->stride * capture->vertex_count *
                       capture->instance_count;
    GLuint target = attach_target(gl, 1, 1); // nothing is drawn, but GL wants one all the same
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer);
    glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, bytes, NULL, GL_STREAM_READ);

    glEnable(GL_RASTERIZER_DISCARD);
    glBeginTransformFeedback(GL_POINTS);
    glDrawArraysInstanced(GL_POINTS, capture->first_vertex, capture->vertex_count,
                          capture->instance_count);
    glEndTransformFeedback();
    glDisable(GL_RASTERIZER_DISCARD);

    glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, bytes, capture->values);
    glDeleteBuffers(1, &buffer);
    glDeleteRenderbuffers(1, &target);
    return true;
}

// ---- By pixels. GL layered on Vulkan may lack transform feedback. There the vertex stage gets a
// ---- new main(), which makes three copies of a vertex into a triangle around a pixel of its own,
// ---- coloured by one of its outputs.

const char *pt_gl_capturing_vertex_stage(PtPool *pool, const PtProgramInterface *interface,
                                         const char *source) {
    const PtLayout *varyings = &interface->varyings;
    const char *version = strstr(source, "#version");
    int head = version ? (int)(strchr(version, '\n') + 1 - source) : 0;
    PtText text = {.pool = pool};
    pt_text_add(&text,
                "%.*s"
                "uniform ivec4 pt_capture; // output, first vertex, vertices, rows\n"
                "int pt_item() { return gl_VertexID / 3; }\n"
                "vec2 pt_corner() { return vec2(equal(ivec2(gl_VertexID %% 3), ivec2(1, 2))); }\n"
                "#define gl_VertexID (pt_capture.y + pt_item() %% pt_capture.z)\n"
                "#define gl_InstanceID (pt_item() / pt_capture.z)\n"
                "#define main pt_main\n%s#undef main\n"
                "flat out vec4 pt_value;\n"
                "void main() {\n"
                "    pt_main();\n"
                "    pt_value = gl_Position;\n",
                head, source, source + head);
    for (int i = 0; i < varyings->count; i++) {
        const PtField *varying = &varyings->fields[i];
        bool is_integer = interface->reflected->integer_mask >> varying->offset / sizeof(float) & 1;
        pt_text_add(&text, "    if (pt_capture.x == %d) pt_value.%.*s = %s(%s%s);\n", i + 1,
                    varying->size / (int)sizeof(float), "xyzw", is_integer ? "uintBitsToFloat" : "",
                    varying->name, is_integer ? " + 0u" : "");
    }
    pt_text_add(&text,
                "    vec2 pt_place = vec2(pt_item() %% %d, pt_item() / %d) + 1.4 * pt_corner();\n"
                "    gl_Position = vec4(pt_place / vec2(%d, pt_capture.w) * 2.0 - 1.0, 0.0, 1.0);\n"
                "}\n",
                ROW_LENGTH, ROW_LENGTH, ROW_LENGTH);
    return text.chars;
}

const char pt_gl_capturing_fragment_stage[] = "#version 330 core\n"
                                              "flat in vec4 pt_value;\n"
                                              "out vec4 color;\n"
                                              "void main() { color = pt_value; }\n";

static bool upload_copies(PtGl *gl, const PtDrawCall *draw, const PtCapture *capture, int count) {
    const PtLayout *layout = &draw->program.interface.attributes;
    char *bytes = pt_alloc(gl->backend.pool, 3 * (size_t)count, (size_t)layout->size);
    for (int i = 0; bytes && i < layout->count; i++) {
        const PtVertexInput *input = &draw->attributes[i];
        int offset = layout->fields[i].offset;
        for (size_t copy = 0; copy < 3 * (size_t)count; copy++) {
            size_t vertex = input->per_instance
                                ? copy / 3 / capture->vertex_count
                                : capture->first_vertex + copy / 3 % capture->vertex_count;
            float values[4];
            pt_fetch_attribute(input, (int)vertex, values);
            memcpy(bytes + copy * layout->size + offset, values,
                   (size_t)input->components * sizeof(float));
        }
        pt_gl_point_attribute(
            pt_gl_program(gl, &draw->program, true)->attributes[i],
            &(PtVertexInput){.offset = offset,
                             .stride = layout->size,
                             .as_integers = input->as_integers,
                             .format = {input->as_integers ? PT_INT32 : PT_FLOAT32,
                                        .count = input->components}});
    }
    if (bytes) {
        glBufferData(GL_ARRAY_BUFFER, 3 * (GLsizeiptr)count * layout->size, bytes, GL_STREAM_DRAW);
    }
    pt_free(bytes);
    return bytes != NULL;
}

static void read_outputs(PtGl *gl, const PtProgram *program, PtCapture *capture, int rows,
                         PtVec4 *pixels) {
    int count = capture->vertex_count * capture->instance_count;
    const PtLayout *varyings = &program->interface.varyings;
    GLint settings = glGetUniformLocation(pt_gl_program(gl, program, true)->name, "pt_capture");
    for (int output = 0, first = 0; output <= varyings->count; output++) {
        size_t size = output ? (size_t)varyings->fields[output - 1].size : sizeof(PtVec4);
        glUniform4i(settings, output, capture->first_vertex, capture->vertex_count, rows);
        glClearBufferfv(GL_COLOR, 0, (const float[]){NAN, NAN, NAN, NAN});
        glDrawArrays(GL_TRIANGLES, 0, 3 * count);
        glReadPixels(0, 0, ROW_LENGTH, rows, GL_RGBA, GL_FLOAT, pixels);
        for (size_t i = 0; i < (size_t)count; i++) {
            memcpy(capture->values + i * capture->stride + first, &pixels[i], size);
        }
        first += (int)(size / sizeof(float));
    }
}

static bool capture_by_pixels(PtGl *gl, const PtDrawCall *draw, PtCapture *capture) {
    int count = capture->vertex_count * capture->instance_count;
    int rows = (count + ROW_LENGTH - 1) / ROW_LENGTH;
    PtVec4 *pixels = PT_NEW(gl->backend.pool, PtVec4, (size_t)rows * ROW_LENGTH);
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    bool ok = pixels && upload_copies(gl, draw, capture, count);
    if (ok) {
        GLuint target = attach_target(gl, ROW_LENGTH, rows);
        glReadBuffer(GL_COLOR_ATTACHMENT0);
        PtRect whole = {0, 0, ROW_LENGTH, rows};
        pt_gl_set_draw_state(
            &(PtRenderPass){.width = ROW_LENGTH, .height = rows},
            &(PtDrawCall){.viewport = whole, .scissor = whole, .state = pt_gl_plain_state});
        read_outputs(gl, &draw->program, capture, rows, pixels);
        glReadBuffer(GL_NONE);
        glDeleteRenderbuffers(1, &target);
    }
    glDeleteBuffers(1, &buffer);
    pt_free(pixels);
    return ok;
}

bool pt_gl_capture(PtGl *gl, const PtDrawCall *draw, PtCapture *capture) {
    return pt_gl_upload_uniforms(gl, draw, 1) && pt_gl_bind_draw(gl, draw, true, 0) &&
           (gl->has_feedback ? capture_by_feedback(gl, capture)
                             : capture_by_pixels(gl, draw, capture));
}
