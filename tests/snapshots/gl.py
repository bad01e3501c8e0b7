"""Just enough OpenGL for the tests' programs: `gl.Clear(gl.COLOR_BUFFER_BIT)`.

A float is passed as a GLfloat, a list as an array of them, and a str as a C string.
"""

import ctypes
import re

for library in ("libGL.so.1", "libEGL.so.1"):
    ctypes.CDLL(library, ctypes.RTLD_GLOBAL)
PROCESS = ctypes.CDLL(None)

HEADERS = "".join(open(f"/usr/include/{name}", encoding="latin-1").read()
                  for name in ("GL/gl.h", "GL/glext.h", "EGL/egl.h"))
POINTER_RESULTS = ("eglGetPlatformDisplay", "eglCreateContext", "eglCreatePbufferSurface")
SURFACELESS_PLATFORM = 0x31DD


def floats(values):
    return (ctypes.c_float * len(values))(*values)


def ints(*values):
    return (ctypes.c_int * len(values))(*values)


def convert(value):
    if isinstance(value, list):
        return floats(value)
    if isinstance(value, str):
        return value.encode("utf-8", "surrogateescape")
    return ctypes.c_float(value) if isinstance(value, float) else value


class Api:
    def __init__(self, prefix):
        self.prefix = prefix

    def __getattr__(self, name):
        if name.isupper():
            pattern = f"#define {self.prefix.upper()}_{name}\\s+(\\w+)"
            setattr(self, name, int(re.search(pattern, HEADERS)[1].rstrip("u"), 0))
            return getattr(self, name)
        function = getattr(PROCESS, self.prefix + name)
        if self.prefix + name not in POINTER_RESULTS:
            return lambda *arguments: function(*map(convert, arguments))
        function.restype = ctypes.c_void_p
        return lambda *arguments: ctypes.c_void_p(function(*arguments))


gl, egl = Api("gl"), Api("egl")


class Window:
    """A context and a surface with no display. `api` is core, old or es."""

    def __init__(self, api="core", size=(64, 48), shared=None):
        self.size = size
        self.display = egl.GetPlatformDisplay(SURFACELESS_PLATFORM, None, None)
        egl.Initialize(self.display, None, None)
        egl.BindAPI(egl.OPENGL_ES_API if api == "es" else egl.OPENGL_API)
        config = ctypes.c_void_p()
        wanted = ints(egl.SURFACE_TYPE, egl.PBUFFER_BIT, egl.RENDERABLE_TYPE, egl.OPENGL_BIT,
                      egl.RED_SIZE, 8, egl.ALPHA_SIZE, 8, egl.STENCIL_SIZE, 8, egl.NONE)
        egl.ChooseConfig(self.display, wanted, ctypes.byref(config), 1, ints(0))
        version = {"core": (egl.CONTEXT_MAJOR_VERSION, 3, egl.CONTEXT_MINOR_VERSION, 3),
                   "es": (egl.CONTEXT_MAJOR_VERSION, 2), "old": ()}[api]
        self.context = egl.CreateContext(self.display, config, shared and shared.context,
                                         ints(*version, egl.NONE))
        self.surface = egl.CreatePbufferSurface(
            self.display, config, ints(egl.WIDTH, size[0], egl.HEIGHT, size[1], egl.NONE))
        assert egl.MakeCurrent(self.display, self.surface, self.surface, self.context)
        if api == "core":
            gl.BindVertexArray(new(gl.GenVertexArrays))

    def swap(self):
        egl.SwapBuffers(self.display, self.surface)

    def pixels(self):
        pixels = ctypes.create_string_buffer(4 * self.size[0] * self.size[1])
        gl.ReadPixels(0, 0, *self.size, gl.RGBA, gl.UNSIGNED_BYTE, pixels)
        return pixels.raw


def new(generate):
    name = ints(0)
    generate(1, name)
    return name[0]


def use_program(vertex, fragment):
    program = gl.CreateProgram()
    for kind, text in ((gl.VERTEX_SHADER, vertex), (gl.FRAGMENT_SHADER, fragment)):
        shader = gl.CreateShader(kind)
        gl.ShaderSource(shader, 1, ctypes.byref(ctypes.c_char_p(convert(text))), None)
        gl.CompileShader(shader)
        gl.AttachShader(program, shader)
        gl.DeleteShader(shader)
    gl.BindAttribLocation(program, 0, "position")
    gl.LinkProgram(program)
    gl.UseProgram(program)
    return program


def set_positions(positions):
    gl.BindBuffer(gl.ARRAY_BUFFER, new(gl.GenBuffers))
    gl.BufferData(gl.ARRAY_BUFFER, ctypes.c_size_t(4 * len(positions)), positions, gl.STATIC_DRAW)
    gl.VertexAttribPointer(0, 2, gl.FLOAT, 0, 0, None)
    gl.EnableVertexAttribArray(0)


def new_texture(size, texels=None, formats=None):
    texture = new(gl.GenTextures)
    internal, given = formats or (gl.RGBA, gl.RGBA)
    gl.BindTexture(gl.TEXTURE_2D, texture)
    gl.TexImage2D(gl.TEXTURE_2D, 0, internal, size, size, 0, given, gl.UNSIGNED_BYTE, texels)
    gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
    return texture


def new_framebuffer(texture):
    framebuffer = new(gl.GenFramebuffers)
    gl.BindFramebuffer(gl.FRAMEBUFFER, framebuffer)
    gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0)
    return framebuffer
