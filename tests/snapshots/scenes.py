"""The programs that the tests check. Usage: scenes.py SCENE [ARGUMENT...]"""

import ctypes
import hashlib
import os
import random
import subprocess
import sys
import threading
import time

from gl import Window, gl, ints, new, new_framebuffer, new_texture, set_positions, use_program

VERTEX = """#version 330
in vec2 position;
uniform mat4 projection;
out vec2 uv;
void main() {
    uv = position * 0.5 + 0.5;
    gl_Position = projection * vec4(position, 0, 1);
}
"""
PLAIN = """#version 330
uniform vec4 tint;
out vec4 color;
void main() {
    if (tint.a < 0) discard;
    color = tint * 0.875;
}
"""
TEXTURED = """#version 330
uniform sampler2D picture;
in vec2 uv;
out vec4 color;
void main() {
    color = texture(picture, uv);
}
"""
TRIANGLE = [-1, -1, 1, -1, 0, 1]
NOISE = random.Random(1).randbytes(8 * 8 * 4)


class Brush:
    def __init__(self, fragment=PLAIN):
        self.program = use_program(VERTEX, fragment)

    def draw(self, x=0, y=0, size=0.5, tint=(1, 0.5, 0.25, 1), z=0, count=3, w=1):
        gl.UseProgram(self.program)
        gl.UniformMatrix4fv(gl.GetUniformLocation(self.program, "projection"), 1, 0,
                            [size, 0, 0, 0, 0, size, 0, 0, 0, 0, w, 0, x, y, z, w])
        gl.Uniform4fv(gl.GetUniformLocation(self.program, "tint"), 1, list(tint))
        gl.DrawArrays(gl.TRIANGLES, 0, count)


def begin(**options):
    window = Window(**options)
    set_positions(TRIANGLE)
    gl.ClearColor(0.125, 0.125, 0.25, 1.0)
    gl.Clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT)
    return window


def three(change=""):
    """A plain triangle, a textured one and a blended one, with one thing changed."""
    window = begin()
    plain = Brush(PLAIN.replace("0.875", "0.75") if change == "shader" else PLAIN)
    textured = Brush(TEXTURED)
    new_texture(8, NOISE[:140] + bytes(4) + NOISE[144:] if change == "texel" else NOISE)
    if change == "filter":
        gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST)
    first = [lambda: plain.draw(-0.5), lambda: textured.draw(0.5)]
    for draw in reversed(first) if change == "reorder" else first:
        draw()
    if change == "extra":
        plain.draw(0, -0.8, 0.1)
    if change == "vertex":
        set_positions([-1, -1, 1, -1, 0.25, 1])
    gl.Enable(gl.BLEND)
    gl.BlendFunc(gl.SRC_ALPHA, gl.ONE if change == "state" else gl.ONE_MINUS_SRC_ALPHA)
    plain.draw(0, 0, 0.6, (0.25, 1.01 if change == "uniform" else 1, 0.5, 0.75))
    window.swap()


def overlap(order):
    window = begin()
    brush = Brush()
    for red in map(int, order):
        brush.draw(tint=(red, 0.5, 0.5, 1))
    window.swap()


def black():
    """One draw for each way of drawing nothing, after one that draws."""
    window = begin()
    brush = Brush()
    gl.Enable(gl.DEPTH_TEST)
    brush.draw(size=4)
    brush.draw(z=0.5)
    gl.Disable(gl.DEPTH_TEST)
    brush.draw(x=3)
    brush.draw(size=0, w=0)
    brush.draw(count=2)
    brush.draw(tint=(1, 1, 1, -1))
    gl.Scissor(0, 0, 2, 2)
    gl.FrontFace(gl.CW)
    gl.StencilFunc(gl.EQUAL, 1, 255)
    for switch in (gl.CULL_FACE, gl.SCISSOR_TEST, gl.STENCIL_TEST):
        gl.Enable(switch)
        brush.draw(tint=(0, 1, 0, 1))
        gl.Disable(switch)
    gl.ColorMask(0, 0, 0, 0)
    brush.draw(tint=(0, 1, 0, 1))
    window.swap()


def mistakes():
    """Prints what it sees of its errors, its state and its pixels."""
    window = begin()
    use_program(VERTEX, PLAIN.replace("tint *", "tnit *"))
    seen = [gl.GetError(), gl.GetError()]
    gl.PixelStorei(gl.PACK_ALIGNMENT, 8)
    gl.ActiveTexture(gl.TEXTURE3)
    gl.Enable(12345)
    texture = new_texture(8, NOISE)
    brush = Brush(TEXTURED)
    gl.Uniform1i(gl.GetUniformLocation(brush.program, "picture"), 3)
    brush.draw()
    seen += [gl.GetError(), gl.GetError()]
    gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, new(gl.GenFramebuffers))
    brush.draw()
    seen += [gl.GetError(), gl.GetError()]
    for name in (gl.PACK_ALIGNMENT, gl.ACTIVE_TEXTURE, gl.TEXTURE_BINDING_2D, gl.READ_BUFFER,
                 gl.READ_FRAMEBUFFER_BINDING, gl.COPY_READ_BUFFER, gl.CURRENT_PROGRAM):
        value = ints(0)
        gl.GetIntegerv(name, value)
        seen.append(value[0])
    print("seen", seen, texture, hashlib.sha256(window.pixels()).hexdigest(), flush=True)


def old(api="old"):
    """Client arrays and a luminance texture; and on the desktop, quads and built-in state."""
    window = Window(api)
    gl.Clear(gl.COLOR_BUFFER_BIT)
    new_texture(8, NOISE, (gl.LUMINANCE_ALPHA, gl.LUMINANCE_ALPHA))
    corners = (ctypes.c_float * 8)(-0.8, -0.7, 0.6, -0.8, 0.7, 0.8, -0.6, 0.5)
    if api == "es":
        use_program("attribute vec4 position; varying vec2 uv;"
                    "void main() { uv = position.xy; gl_Position = position; }",
                    "precision highp float; uniform sampler2D picture; varying vec2 uv;"
                    "void main() { gl_FragColor = texture2D(picture, uv); }")
        gl.VertexAttribPointer(0, 2, gl.FLOAT, 0, 0, corners)
        gl.EnableVertexAttribArray(0)
        gl.DrawElements(gl.TRIANGLE_FAN, 4, gl.UNSIGNED_BYTE, bytes([0, 1, 2, 3]))
        return window.swap()
    use_program("uniform sampler2D picture;"
                "void main() { gl_TexCoord[0] = gl_TextureMatrix[0] * gl_Vertex;"
                "gl_FrontColor = gl_Color * texture2DLod(picture, vec2(0.3125), 0.0);"
                "gl_Position = ftransform(); }",
                "uniform sampler2D picture;"
                "void main() { gl_FragColor = gl_Color * texture2D(picture, gl_TexCoord[0].st); }")
    gl.Rotatef(20.0, 0.0, 0.0, 1.0)
    gl.Color3f(1.0, 0.5, 0.75)
    gl.VertexPointer(2, gl.FLOAT, 0, corners)
    gl.EnableClientState(gl.VERTEX_ARRAY)
    gl.DrawArrays(gl.QUADS, 0, 4)
    gl.Begin(gl.TRIANGLES)
    for i in range(3):
        gl.Color3f(i / 2, 1.0, 0.0)
        gl.Vertex2f(TRIANGLE[2 * i] / 3, TRIANGLE[2 * i + 1] / 3)
    gl.End()
    return window.swap()


def unsupported(call):
    window = begin(api="old")
    if call == "fixed":
        gl.Rectf(0.6, 0.6, 0.9, 0.9)
    brush = Brush()
    brush.draw(-0.5)
    if call == "indirect":
        gl.BindBuffer(gl.DRAW_INDIRECT_BUFFER, new(gl.GenBuffers))
        gl.BufferData(gl.DRAW_INDIRECT_BUFFER, ctypes.c_size_t(16), ints(3, 1, 0, 0),
                      gl.STATIC_DRAW)
        gl.DrawArraysIndirect(gl.TRIANGLES, None)
    brush.draw(0.25)
    window.swap()


def undefined():
    window = begin()
    Brush(PLAIN.replace("tint * 0.875", "pow(-tint, tint)")).draw()
    window.swap()


def stricter():
    """GLSL that a driver takes and glslang does not, with a finding in its fourth line."""
    window = begin()
    Brush("#version 140\nuniform vec4 tint; out vec4 color;\nvoid main() {\n"
          "color = vec4(sqrt(-abs(inverse(mat2(tint))[0][0])));\n}").draw()
    window.swap()


def top_down():
    window = begin()
    Brush("#version 330\nlayout(origin_upper_left, pixel_center_integer) in vec4 gl_FragCoord;\n"
          "out vec4 color; void main() { color = vec4(fract(gl_FragCoord.xy / 4), 0, 1); }").draw()
    window.swap()


def transfers():
    """A multisample target, a blit, a copy, mipmaps, an upload over a drawing, and indices."""
    window = begin(size=(8, 8))
    plain, textured = Brush(), Brush(TEXTURED)
    gl.BindFramebuffer(gl.FRAMEBUFFER, new(gl.GenFramebuffers))
    for point, kind in ((gl.COLOR_ATTACHMENT0, gl.RGBA8),
                        (gl.DEPTH_STENCIL_ATTACHMENT, gl.DEPTH24_STENCIL8)):
        buffer = new(gl.GenRenderbuffers)
        gl.BindRenderbuffer(gl.RENDERBUFFER, buffer)
        gl.RenderbufferStorageMultisample(gl.RENDERBUFFER, 4, kind, 8, 8)
        gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, buffer)
    gl.Clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT)
    gl.Enable(gl.DEPTH_TEST)
    plain.draw(size=0.9)
    gl.Disable(gl.DEPTH_TEST)
    gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, 0)
    gl.BlitFramebuffer(0, 0, 8, 8, 0, 0, 8, 8, gl.COLOR_BUFFER_BIT, gl.NEAREST)
    gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
    new_texture(8, NOISE)
    gl.CopyTexSubImage2D(gl.TEXTURE_2D, 0, 1, 1, 0, 0, 6, 6)
    gl.TexSubImage2D(gl.TEXTURE_2D, 0, 3, 3, 2, 2, gl.RGBA, gl.UNSIGNED_BYTE, NOISE)
    gl.GenerateMipmap(gl.TEXTURE_2D)
    gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_NEAREST)
    textured.draw(count=0)
    gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, new(gl.GenBuffers))
    gl.BufferData(gl.ELEMENT_ARRAY_BUFFER, ctypes.c_size_t(12), ints(2, 0, 1), gl.STATIC_DRAW)
    gl.DrawElements(gl.TRIANGLES, 3, gl.UNSIGNED_INT, None)
    window.swap()


def frames(count="5", label="trail"):
    """A target that gains a triangle in each frame, and is shown in the window."""
    window = begin()
    plain, textured = Brush(), Brush(TEXTURED)
    framebuffer = new_framebuffer(new_texture(32))
    gl.Clear(gl.COLOR_BUFFER_BIT)
    for frame in range(int(count)):
        gl.PushDebugGroup(gl.DEBUG_SOURCE_APPLICATION, 0, -1, label)
        gl.BindFramebuffer(gl.FRAMEBUFFER, framebuffer)
        gl.Viewport(0, 0, 32, 32)
        plain.draw(frame % 5 * 0.3 - 0.6, 0, 0.2)
        gl.PopDebugGroup()
        gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
        gl.Viewport(0, 0, *window.size)
        gl.Clear(gl.COLOR_BUFFER_BIT)
        textured.draw(size=1)
        window.swap()


def everywhere():
    """A draw in this thread, one in another with a shared context, and one in a child process."""
    window = begin()
    brush = Brush()
    brush.draw()

    def work():
        begin(shared=window)
        brush.draw(0.25)
        gl.Finish()

    thread = threading.Thread(target=work)
    thread.start()
    thread.join()
    subprocess.run([sys.executable, "-B", __file__, "ends", "exit", "0"], check=True)
    window.swap()


def ends(how, status="0"):
    begin()
    if how != "empty":
        Brush().draw()
    if how == "crash":
        ctypes.string_at(0)
    if how == "hang":
        daemon = subprocess.Popen(["sleep", "1000"], start_new_session=True)
        print("processes", os.getpid(), daemon.pid, flush=True)
        time.sleep(1000)
    sys.exit(int(status))


def many(count, width="1280", height="720"):
    """Small textured triangles, with a depth test, all over the window."""
    window = begin(size=(int(width), int(height)))
    brush, chance = Brush(TEXTURED), random.Random(2)
    new_texture(256, chance.randbytes(256 * 256 * 4))
    gl.GenerateMipmap(gl.TEXTURE_2D)
    gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR)
    gl.Enable(gl.DEPTH_TEST)
    for _ in range(int(count)):
        brush.draw(chance.uniform(-1, 1), chance.uniform(-1, 1), 0.12, z=chance.uniform(-1, 1))
    window.swap()


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
