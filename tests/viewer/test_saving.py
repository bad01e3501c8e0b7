"""A recording outlasts whatever ends the viewer, and costs no earlier one."""

import json
import signal
import time

from desktop import Server, Viewer, ViewerCase
from program import PATIENCE_S
from test_recording import BARREL, QUIET_RANGE, SHOW_CPU


class Saving(ViewerCase):
    def shoot(self, viewer):
        viewer.press(SHOW_CPU)
        viewer.click(*BARREL)
        viewer.press(*["period"] * 4)
        return viewer.screenshot()

    def recording(self):
        return json.loads((self.folder / "live.json").read_text())

    def test_a_hang_up_saves_it(self):
        # Under nohup, the viewer would inherit the order to ignore it.
        self.addCleanup(signal.signal, signal.SIGHUP, signal.signal(signal.SIGHUP, signal.SIG_DFL))
        viewer = self.view(*QUIET_RANGE, "--record", "live.json")
        picture = self.shoot(viewer)
        viewer.process.send_signal(signal.SIGHUP)
        viewer.wait_for_exit()
        self.assert_same(self.render("--replay", "live.json"), picture)

    def test_it_is_on_disk_before_a_kill(self):
        viewer = self.view(*QUIET_RANGE, "--record", "live.json")
        picture = self.shoot(viewer)
        end = time.monotonic() + PATIENCE_S
        while self.recording()["last_frame"] != viewer.frame and time.monotonic() < end:
            time.sleep(0.05)
        viewer.close()
        self.assert_same(self.render("--replay", "live.json"), picture)

    def test_losing_the_display_saves_it_and_is_trouble(self):
        server = Server()
        self.addCleanup(server.close)
        viewer = Viewer(server, self.folder, (*QUIET_RANGE, "--record", "live.json"), {})
        self.addCleanup(viewer.close)
        viewer.find_window()
        picture = self.shoot(viewer)
        server.process.terminate()
        viewer.wait_for("the display has gone")
        self.assertEqual(viewer.process.wait(PATIENCE_S), 2)
        self.assert_same(self.render("--replay", "live.json"), picture)

    def test_earlier_recordings_are_kept(self):
        (self.folder / "live.json").write_text("the first")
        for lesson in ("triangle", "perspective"):
            self.view(lesson, "--frame", "0", "--record", "live.json").quit()
        self.assertEqual((self.folder / "live.json.bak").read_text(), "the first")
        self.assertEqual(json.loads((self.folder / "live.json.bak2").read_text())["lesson"],
                         "triangle")
        self.assertEqual(self.recording()["lesson"], "perspective")
        self.assertEqual(len(list(self.folder.iterdir())), 3)
