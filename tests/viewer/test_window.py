"""The keys, and the kinds of screen that the viewer may find itself on."""

import json
import subprocess
import time

from desktop import BAR_HEIGHT, SIDE_WIDTH, STRIP_HEIGHT, ViewerCase
from program import PATIENCE_S, ROOT, png_size

SCENE = ("perspective", "--size", "320x180", "--frame", "5")


class Keys(ViewerCase):
    def test_each_view_has_a_picture_of_its_own(self):
        viewer = self.view(*SCENE)
        pictures = []
        for key in ("2", "4", "x", "Tab"):
            viewer.press(key)
            pictures.append(viewer.screenshot())
        self.assert_same(pictures[0], self.render(*SCENE))
        self.assertEqual(len(set(pictures)), len(pictures))
        viewer.quit()

    def test_an_enlarged_target_outlasts_a_resize(self):
        viewer = self.view(*SCENE)
        plain = viewer.screenshot()
        viewer.press("Tab")
        enlarged = viewer.screenshot()
        self.assertTrue(enlarged != plain, "nothing is enlarged")
        viewer.resize(1, 1)
        viewer.screenshot()
        viewer.resize(320, 180)
        self.assert_same(viewer.screenshot(), enlarged)
        viewer.press("Escape")
        self.assert_same(viewer.screenshot(), plain)
        viewer.quit()

    def test_history_is_of_the_pixel_under_the_pointer(self):
        viewer = self.view(*SCENE)
        viewer.screenshot()
        viewer.point(100, 120)
        viewer.press("m", "e")
        viewer.wait_for("frame 5, pixel 100,120")
        viewer.wait_for("CPU .* GL ")
        viewer.quit()

    def test_the_bracket_goes_through_every_lesson(self):
        lessons = json.loads(self.pixeltwin("list", "--json").stdout)["lessons"]
        viewer = self.view(lessons[-1]["name"], "--size", "160x90", "--frame", "0")
        for lesson in lessons:
            viewer.press("bracketright", "p")
            self.assertEqual(viewer.wait_for("Saved .* as (.*)-1.png")[1], lesson["name"])
        viewer.quit()


class LectureRoom(ViewerCase):
    def test_large_text_takes_its_room_from_the_picture(self):
        viewer = self.view("perspective", "--size", "640x360", "--frame", "5")
        plain = viewer.screenshot()
        viewer.press("t")
        viewer.screenshot()
        self.assertEqual(png_size(viewer.screenshot()), (460, 254))
        viewer.press("t")
        viewer.screenshot()
        self.assert_same(viewer.screenshot(), plain)
        viewer.quit()

    def test_a_narrow_window_keeps_its_other_buttons_behind_more(self):
        viewer = self.view(*SCENE)
        viewer.press("2")
        viewer.screenshot()
        viewer.click(viewer.size()[0] - 20, -BAR_HEIGHT // 2)
        viewer.screenshot()
        viewer.click(110, 20)  # after Reset, the first that did not fit
        viewer.screenshot()
        wireframe = viewer.screenshot()
        viewer.press("x")
        self.assert_same(viewer.screenshot(), self.render(*SCENE))
        self.assert_different(wireframe, self.render(*SCENE))
        viewer.quit()

    def test_the_fill_rule_shows_under_the_first_wipe(self):
        pictures = []
        for rule in ("on", "off"):
            viewer = self.view("triangle", "--frame", "0", "--set", f"fill_rule={rule}")
            pictures.append(viewer.screenshot())
            viewer.quit()
        self.assert_different(*pictures)


class FullScreen(ViewerCase):
    def test_f11_fills_the_screen_and_escape_comes_back(self):
        # It is the window manager that grants it.
        manager = subprocess.Popen(["openbox", "--sm-disable", "--startup", "echo ready"],
                                   env=self.server.environment, stdout=subprocess.PIPE,
                                   stderr=subprocess.DEVNULL)
        self.addCleanup(manager.communicate)
        self.addCleanup(manager.terminate)
        manager.stdout.readline()
        viewer = self.view(*SCENE)
        for key, size in {"F11": (1600 - SIDE_WIDTH, 1000 - BAR_HEIGHT - STRIP_HEIGHT),
                          "Escape": (320, 180)}.items():
            viewer.press(key)
            deadline = time.monotonic() + PATIENCE_S
            while png_size(viewer.screenshot()) != size:
                self.assertLess(time.monotonic(), deadline, key)
        viewer.quit()


class WithoutGl(ViewerCase):
    server_options = ("-extension", "GLX")

    def test_the_cpu_is_shown_alone(self):
        viewer = self.view(*SCENE, SDL_VIDEO_GL_DRIVER="missing", SDL_VIDEO_EGL_DRIVER="missing",
                           PIXELTWIN_DEVICE="")
        self.assertIn("CPU's side alone: no OpenGL", viewer.printed)
        viewer.press("4")
        viewer.wait_for("Without GL")
        self.assert_same(viewer.screenshot(), self.render(*SCENE))
        viewer.quit()


class DenseScreen(ViewerCase):
    # SDL asks RandR first, for which Xvfb's screen has no size in millimetres.
    server_options = ("-dpi", "192", "-extension", "RANDR")

    def test_panels_double_and_the_picture_keeps_the_real_pixels(self):
        viewer = self.view(*SCENE)
        viewer.press("2")
        picture = viewer.screenshot()
        self.assertEqual(png_size(picture), (320, 180))
        self.assert_same(picture, self.render(*SCENE))
        self.assertEqual(viewer.size(),
                         (320 + 2 * SIDE_WIDTH, 180 + 2 * (BAR_HEIGHT + STRIP_HEIGHT)))
        viewer.point(100, BAR_HEIGHT + 120)  # the bar is twice as high as point() takes it to be
        viewer.press("e")
        viewer.wait_for("pixel 100,120")
        viewer.quit()


class Devices(ViewerCase):
    def test_gl_runs_on_the_chosen_device_or_else_on_the_displays(self):
        scene = ("perspective", "--size", "320x180", "--frame", "0")
        pictures = []
        for device in ("softpipe", ""):
            viewer = self.view(*scene, PIXELTWIN_DEVICE=device, LIBGL_ALWAYS_SOFTWARE="1")
            viewer.press("1")
            pictures.append(viewer.screenshot())
            viewer.quit()
            self.assert_same(pictures[-1], self.render(*scene, "--backend", "gl",
                                                       "--device", device or "llvmpipe"))
        self.assert_different(*pictures)


class Snapshots(ViewerCase):
    def test_a_snapshot_is_shown_step_by_step(self):
        path = str(ROOT / "tests/fuzz/seeds/snapshot/file")
        viewer = self.view(path)
        viewer.press("2")
        whole = viewer.screenshot()
        viewer.press("Up")
        self.assert_different(viewer.screenshot(), whole)
        viewer.press("space", "l", "x", "r", "g", "Escape", "h", "Escape", "Down", "m")
        self.assert_same(viewer.screenshot(), whole)
        viewer.point(320, 180)
        viewer.press("e")
        viewer.wait_for("Draw 2 ")
        viewer.quit()
