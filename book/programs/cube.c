// A chequered cube, drawn into a texture, which is then the picture on a larger cube.
#include <glad/gl.h>

#include <SDL.h>
#include <cglm/cglm.h>
#include <stdio.h>
#include <stdlib.h>

enum { INNER_SIZE = 256 };

static const char *const VERTEX_SHADER = "#version 330 core\n"
                                         "uniform mat4 transform;\n"
                                         "layout(location = 0) in vec2 corner;\n"
                                         "layout(location = 1) in vec2 corner_uv;\n"
                                         "out vec2 uv;\n"
                                         "void main() {\n"
                                         "    uv = corner_uv;\n"
                                         "    gl_Position = transform * vec4(corner, 0.0, 1.0);\n"
                                         "}\n";

static const char *const FRAGMENT_SHADER = "#version 330 core\n"
                                           "uniform sampler2D picture;\n"
                                           "uniform vec3 tint;\n"
                                           "in vec2 uv;\n"
                                           "out vec4 color;\n"
                                           "void main() {\n"
                                           "    color = texture(picture, uv) * vec4(tint, 1.0);\n"
                                           "}\n";

static void require(int is_well, const char *otherwise) {
    if (!is_well) {
        fprintf(stderr, "cube: %s\n", otherwise);
        exit(1);
    }
}

static SDL_Window *open_window(void) {
    require(SDL_Init(SDL_INIT_VIDEO) == 0, SDL_GetError());
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_Window *window = SDL_CreateWindow("Cube", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          640, 360, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
    require(window && SDL_GL_CreateContext(window), SDL_GetError());
    require(gladLoadGL((GLADloadfunc)SDL_GL_GetProcAddress), "cannot load OpenGL");
    SDL_GL_SetSwapInterval(1);
    return window;
}

static GLuint make_square(void) {
    static const float VERTICES[4][4] = {
        {-1, -1, 0, 0}, {1, -1, 1, 0}, {1, 1, 1, 1}, {-1, 1, 0, 1}};
    static const GLushort INDICES[6] = {0, 1, 2, 0, 2, 3};
    GLuint array, buffers[2];
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glGenBuffers(2, buffers);
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, sizeof VERTICES, VERTICES, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof INDICES, INDICES, GL_STATIC_DRAW);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof VERTICES[0], (void *)0);
    glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof VERTICES[0], (void *)8);
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
    return array;
}

static void add_stage(GLuint program, GLenum stage, const char *source) {
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    GLint is_compiled = 0;
    char log[1024] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &is_compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    require(is_compiled, log);
    glAttachShader(program, shader);
    glDeleteShader(shader); // it lasts as long as it is attached
}

static GLuint make_program(void) {
    GLuint program = glCreateProgram();
    add_stage(program, GL_VERTEX_SHADER, VERTEX_SHADER);
    add_stage(program, GL_FRAGMENT_SHADER, FRAGMENT_SHADER);
    glLinkProgram(program);
    GLint is_linked = 0;
    char log[1024] = "";
    glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    require(is_linked, log);
    return program;
}

// With no texels, it is only room to draw into.
static GLuint make_texture(int size, GLint filter, const void *texels) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

static GLuint make_framebuffer(GLuint color, int size) {
    GLuint framebuffer, depth;
    glGenRenderbuffers(1, &depth);
    glBindRenderbuffer(GL_RENDERBUFFER, depth);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, size, size);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color, 0);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
    require(glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE,
            "the framebuffer is incomplete");
    return framebuffer;
}

// Each face is the same square, moved out along z and then turned to its side.
static void draw_cube(GLuint program, GLuint texture, int width, int height, float angle) {
    static const float TINTS[6][3] = {{1, 1, 1},          {1, 0.8f, 0.6f},    {0.7f, 1, 0.7f},
                                      {0.6f, 0.7f, 0.9f}, {0.8f, 0.7f, 0.9f}, {1, 1, 0.7f}};
    glViewport(0, 0, width, height);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, texture);
    glUniform1i(glGetUniformLocation(program, "picture"), 0);
    for (int face = 0; face < 6; face++) {
        mat4 transform;
        glm_perspective(glm_rad(45), (float)width / (float)height, 1, 20, transform);
        glm_translate_z(transform, -5);
        glm_rotate(transform, angle, (vec3){1, 1.5f, 0});
        glm_rotate(transform, face < 4 ? (float)face * GLM_PI_2f : ((float)face - 4.5f) * GLM_PIf,
                   face < 4 ? GLM_YUP : GLM_XUP);
        glm_translate_z(transform, 1);
        glUniformMatrix4fv(glGetUniformLocation(program, "transform"), 1, GL_FALSE, transform[0]);
        glUniform3fv(glGetUniformLocation(program, "tint"), 1, TINTS[face]);
        glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT, (void *)0);
    }
}

int main(void) {
    static const GLubyte TEXELS[4][4] = {
        {230, 80, 40, 255}, {255, 240, 200, 255}, {255, 240, 200, 255}, {230, 80, 40, 255}};
    SDL_Window *window = open_window();
    GLuint program = make_program();
    GLuint checker = make_texture(2, GL_NEAREST, TEXELS);
    GLuint inner = make_texture(INNER_SIZE, GL_LINEAR, NULL);
    GLuint framebuffer = make_framebuffer(inner, INNER_SIZE);
    glBindVertexArray(make_square());
    glUseProgram(program);
    glEnable(GL_DEPTH_TEST);

    for (int frame = 0; !SDL_QuitRequested(); frame++) {
        float angle = 0.8f + (float)frame / 60;
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glClearColor(0.25f, 0.55f, 0.8f, 1);
        draw_cube(program, checker, INNER_SIZE, INNER_SIZE, -angle);

        int width, height;
        SDL_GL_GetDrawableSize(window, &width, &height);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glClearColor(0.11f, 0.12f, 0.15f, 1);
        draw_cube(program, inner, width, height, angle);
        SDL_GL_SwapWindow(window);
        SDL_FlushEvents(SDL_QUIT + 1, SDL_LASTEVENT); // all but a request to quit
    }
    SDL_Quit();
    return 0;
}
