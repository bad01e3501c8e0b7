// WebGL 2 has no multisample textures, but a renderbuffer can be drawn to and resolved in the same
// way. Its single samples cannot be read, so such a pass can be shown, and cannot be verified.
#include "gpu_gl/webgl/webgl.h"

enum { MOST_TEXTURES = 16 };

static struct { GLuint texture, renderbuffer; } stand_ins[MOST_TEXTURES];

// Or MOST_TEXTURES. A free place has the texture 0.
static int place_of(GLuint texture) {
    int place = 0;
    while (place < MOST_TEXTURES && stand_ins[place].texture != texture) {
        place++;
    }
    return place;
}

GLuint pt_webgl_samples_of(GLuint texture) {
    return place_of(texture) < MOST_TEXTURES ? stand_ins[place_of(texture)].renderbuffer : 0;
}

void pt_webgl_free_samples(GLuint texture) {
    int place = place_of(texture);
    if (place < MOST_TEXTURES) {
        glDeleteRenderbuffers(1, &stand_ins[place].renderbuffer);
        stand_ins[place].texture = stand_ins[place].renderbuffer = 0;
    }
}

bool pt_gl_allocate_samples(PtGl *gl, const PtTexture *texture, GLuint name) {
    const PtTextureDesc *desc = &texture->desc;
    int place = place_of(0);
    GLint samples = 0;
    if (place < MOST_TEXTURES && desc->layers == 0) {
        stand_ins[place].texture = name;
        glGenRenderbuffers(1, &stand_ins[place].renderbuffer);
        glBindRenderbuffer(GL_RENDERBUFFER, stand_ins[place].renderbuffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, desc->samples,
                                         pt_gl_format(desc->format).internal, desc->width,
                                         desc->height);
        glGetRenderbufferParameteriv(GL_RENDERBUFFER, GL_RENDERBUFFER_SAMPLES, &samples);
    }
    return samples == desc->samples ||
           pt_fail(gl->backend.pool, "this browser cannot give '%s' %d samples", desc->name,
                   desc->samples);
}

static bool refuse(PtGl *gl, const PtTexture *texture) {
    return pt_fail(gl->backend.pool, "WebGL 2 cannot read the single samples of '%s'",
                   texture->desc.name);
}

bool pt_gl_locate_samples(PtGl *gl, PtTexture *texture, PtVec2 *positions) {
    (void)positions;
    return refuse(gl, texture);
}

bool pt_gl_read_samples(PtGl *gl, PtTexture *texture, PtSlice slice, PtImage *image) {
    (void)slice, (void)image;
    return refuse(gl, texture);
}
