// The back-end interface, on OpenGL. Every operation begins and ends here.
#include "common/base/file.h"
#include "common/base/pool.h"
#include "gpu_gl/internal.h"
#include <pixeltwin/core/frame.h>

static bool begin(PtBackend *backend) {
    PtGl *gl = (PtGl *)backend;
    if (gl->saved) {
        pt_gl_save_state(gl->saved);
    } else if (!pt_gl_context_use(gl->context)) {
        return false;
    }
    pt_cache_sweep(&gl->cache, false);
    return true;
}

static bool end(PtBackend *backend, bool ok) {
    GLenum error = glGetError();
    if (((PtGl *)backend)->saved) {
        pt_gl_restore_state(((PtGl *)backend)->saved);
    } else {
        pt_gl_context_leave(((PtGl *)backend)->context);
    }
    if (error == GL_OUT_OF_MEMORY) {
        return pt_fail(backend->pool, "the GL driver is out of memory");
    }
    return error == GL_NO_ERROR ? ok : pt_fail(backend->pool, "GL reports error 0x%X", error);
}

static bool run_pass(PtBackend *backend, const PtRenderPass *pass) {
    return begin(backend) && end(backend, pt_gl_run_pass((PtGl *)backend, pass));
}

static bool capture_draw(PtBackend *backend, const PtDrawCall *draw, PtCapture *capture) {
    return begin(backend) && end(backend, pt_gl_capture((PtGl *)backend, draw, capture));
}

static bool read_texture(PtBackend *backend, PtTexture *texture, int slice, PtImage *image) {
    return begin(backend) && end(backend, pt_gl_read((PtGl *)backend, texture, slice, image));
}

static bool write_texture(PtBackend *backend, PtTexture *texture, int slice, const PtImage *image) {
    return begin(backend) && end(backend, pt_gl_write((PtGl *)backend, texture, slice, image));
}

static bool locate_samples(PtBackend *backend, PtTexture *texture, PtVec2 *positions) {
    return begin(backend) &&
           end(backend, pt_gl_locate_samples((PtGl *)backend, texture, positions));
}

static void finish(PtBackend *backend) {
    if (begin(backend)) {
        glFinish();
        end(backend, true);
    }
}

static void destroy(void *object) {
    PtGl *gl = object;
    if (gl->saved || (gl->context && pt_gl_context_use(gl->context))) {
        pt_cache_sweep(&gl->cache, true);
        pt_gl_delete_programs(gl);
        GLuint framebuffers[] = {gl->pass_framebuffer, gl->read_framebuffer, gl->copy_framebuffer,
                                 gl->samples_framebuffer};
        glDeleteFramebuffers(PT_COUNT(framebuffers), framebuffers);
        for (int unit = 0; unit < PT_COUNT(gl->samplers); unit++) {
            glDeleteSamplers(1, &gl->samplers[unit].name);
        }
        glDeleteVertexArrays(1, &gl->vertex_array);
        glDeleteBuffers(1, &gl->uniform_buffer);
    }
    pt_pool_destroy(gl->backend.pool);
}

// A new framebuffer names colour buffer 0 for both drawing and reading. Until OpenGL 4.1, that
// makes it incomplete whenever it holds depth alone, even if it is only used the other way.
static GLuint create_framebuffer(void) {
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    return framebuffer;
}

static bool start(PtGl *gl, const PtGlOptions *options) {
    PtPool *pool = gl->backend.pool;
    if (options->shader_dir) {
        if (!pt_is_folder(options->shader_dir)) {
            return pt_fail(pool, "the shader folder %s does not exist", options->shader_dir);
        }
        gl->shader_dir = pt_format(pool, "%s", options->shader_dir);
        if (!gl->shader_dir) {
            return false;
        }
    }
    if (options->get_function) {
        gl->saved = pt_gl_saved_state_create(pool, options->get_function);
    } else {
        gl->context = pt_gl_context_create(pool, options->device);
    }
    if (!(gl->saved || gl->context) || !begin(&gl->backend)) {
        return false;
    }
    pt_gl_reset_state();
    gl->pass_framebuffer = create_framebuffer();
    gl->read_framebuffer = create_framebuffer();
    gl->copy_framebuffer = create_framebuffer();
    gl->samples_framebuffer = create_framebuffer();
    glGenVertexArrays(1, &gl->vertex_array);
    glGenBuffers(1, &gl->uniform_buffer);
    glGetIntegerv(GL_SUBPIXEL_BITS, &gl->backend.subpixel_bits);
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &gl->max_texture_size);
    glGetIntegerv(GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT, &gl->uniform_alignment);
    gl->uniform_alignment = gl->uniform_alignment > 16 ? gl->uniform_alignment : 16;
    GLint feedback_buffers = 0;
    glGetIntegerv(GL_MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS, &feedback_buffers);
    gl->has_feedback = glGetError() == GL_NO_ERROR && feedback_buffers > 0;
    gl->backend.name = pt_format(pool, "%s, OpenGL %s", (const char *)glGetString(GL_RENDERER),
                                 (const char *)glGetString(GL_VERSION));
    return end(&gl->backend, gl->backend.name != NULL);
}

PtBackend *pt_gl_backend(PtPool *pool, const PtGlOptions *options) {
    static const PtOperations operations = {.run_pass = run_pass,
                                            .capture = capture_draw,
                                            .read = read_texture,
                                            .write = write_texture,
                                            .finish = finish,
                                            .locate_samples = locate_samples,
                                            .list_files = pt_gl_list_files};
    PtPool *own = pt_pool_create(pool);
    PtGl *gl = own ? pt_alloc_object(pool, sizeof *gl, destroy) : NULL;
    if (!gl) {
        return NULL;
    }
    gl->backend = (PtBackend){.operations = &operations, .pool = own};
    gl->cache.pool = own;
    if (!start(gl, options ? options : &(PtGlOptions){0})) {
        pt_free(gl);
        return NULL;
    }
    return &gl->backend;
}

static bool check_is_gl(PtBackend *backend) {
    return backend->operations->run_pass == run_pass ||
           pt_fail(backend->pool, "only a GL back end can do that");
}

bool pt_gl_reload(PtBackend *backend) {
    return check_is_gl(backend) && begin(backend) &&
           end(backend, pt_gl_rebuild_programs((PtGl *)backend));
}

PtImage *pt_gl_decompress(PtBackend *backend, PtPool *pool, PtCompressed compressed, int width,
                          int height) {
    PtImage *image = check_is_gl(backend) ? pt_image_create(pool, width, height, 4) : NULL;
    if (!image || !begin(backend)) {
        return NULL;
    }
    pt_gl_decode_blocks(compressed, image);
    return end(backend, true) || pt_fail_within(backend->pool, "cannot decompress the format 0x%X",
                                                compressed.gl_format)
               ? image
               : NULL;
}

unsigned pt_gl_texture_name(PtBackend *backend, PtTexture *texture) {
    if (!check_is_gl(backend) || !begin(backend)) {
        return 0;
    }
    GLuint name = pt_gl_bind_texture((PtGl *)backend, texture);
    return end(backend, name != 0) ? name : 0;
}
