"""Editing GLSL while the viewer runs."""

import shutil

from desktop import ViewerCase
from program import ROOT

SCENE = ("triangle", "--size", "320x180", "--frame", "0")
LINE = "vec3 front = mix(smooth_paint, flat_paint, flatness);"
GOOD, BROKEN = "vec3 front = flat_paint.bgr;", "vec3 front = no_such_paint;"
LINE_3_Y = 84  # on the page of GLSL


class Reload(ViewerCase):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "shaders/pipeline", self.folder / "glsl/pipeline")
        self.shader = self.folder / "glsl/pipeline/corners.frag"
        self.original = self.shader.read_text()
        number = self.original[:self.original.index(LINE)].count("\n") + 1
        self.error = rf"corners\.frag:{number}\b.*no_such_paint"

    def edit(self, line):
        """By renaming, so that the viewer never sees half a file."""
        draft = self.folder / "draft"
        draft.write_text(self.original.replace(LINE, line))
        draft.replace(self.shader)

    def render_on_gl(self):
        return self.render(*SCENE, "--backend", "gl", "--shader-dir", "glsl")

    def test_an_edit_shows_and_a_broken_one_leaves_the_last_good_shader(self):
        viewer = self.view(*SCENE, "--shader-dir", "glsl")
        viewer.press("1")
        first = viewer.screenshot()

        self.edit(GOOD)
        viewer.wait_for("reloaded")
        edited = viewer.screenshot()
        self.assert_different(edited, first)
        self.assert_same(edited, self.render_on_gl())

        self.edit(BROKEN)
        viewer.wait_for(self.error)
        self.assert_same(viewer.screenshot(), edited)

        self.edit(LINE)
        viewer.wait_for("reloaded")
        self.assert_same(viewer.screenshot(), first)
        viewer.quit()

    def test_broken_from_the_start_shows_the_cpu_until_it_is_mended(self):
        self.edit(BROKEN)
        viewer = self.view(*SCENE, "--shader-dir", "glsl")
        viewer.wait_for(self.error)
        viewer.press("1")
        self.assert_same(viewer.screenshot(), self.render(*SCENE))

        self.edit(GOOD)
        viewer.wait_for("reloaded")
        self.assert_same(viewer.screenshot(), self.render_on_gl())
        viewer.quit()


class Sketch(ViewerCase):
    SCENE = ("mine.frag", "--size", "320x180", "--frame", "0")

    def write(self, tone, declaration="uniform float gain = 0.5;"):
        draft = self.folder / "draft"
        draft.write_text(f"{declaration}\nvoid mainImage(out vec4 color, vec2 pixel) {{\n"
                         f"    float ramp = pixel.x / iResolution.x;\n"
                         f"    color = vec4({tone});\n}}\n")
        draft.replace(self.folder / "mine.frag")

    def test_both_sides_follow_a_save_and_keep_the_sliders(self):
        self.write("gain * ramp")
        viewer = self.view(*self.SCENE, "--set", "gain=1")
        self.write("gain * ramp, added, 0, 1", "uniform float added = 1.0, gain = 0.5;")
        viewer.wait_for("reloaded")
        for key, backend in ("1", "gl"), ("2", "cpu"):
            viewer.press(key)
            edited = viewer.screenshot()
            rendered = self.render(*self.SCENE, "--set", "gain=1", "--backend", backend)
            self.assert_same(edited, rendered)

        self.write("no_such_tone")
        viewer.wait_for(r"mine\.frag:4\b.*no_such_tone")
        self.assert_same(viewer.screenshot(), edited)
        viewer.quit()

    def test_a_picked_line_shows_in_the_place_of_the_picture(self):
        self.write("ramp")
        ramp = self.render(*self.SCENE)
        self.write("1.0 - ramp")
        viewer = self.view(*self.SCENE)
        viewer.press("2", "g")
        viewer.click(100, LINE_3_Y)
        viewer.wait_for(r"Watching mine\.frag:3")
        self.assert_same(viewer.screenshot(), ramp)
        viewer.press("Escape")
        self.assert_same(viewer.screenshot(), self.render(*self.SCENE))
        viewer.quit()
