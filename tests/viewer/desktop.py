"""An X server of the tests' own, and a viewer on it that is worked through xdotool."""

import os
import queue
import re
import signal
import subprocess
import threading

from program import PATIENCE_S, PIXELTWIN, ProgramCase

# What the panels take of the window at 96 dpi, as in lessons/app/viewer/panels.c.
BAR_HEIGHT, STRIP_HEIGHT, SIDE_WIDTH = 38, 104, 240
SLIDER_MARGIN, SLIDER_HEIGHT = 12, 35

LEFT, RIGHT, WHEEL_UP = 1, 3, 4

# A shell's background job ignores Ctrl-C, and the viewers would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


class Server:
    """Xvfb finds a free display itself, and writes its number once it is ready."""

    def __init__(self, *options):
        self.process = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-dpi", "96",
             "-screen", "0", "1600x1000x24", *options],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        number = self.process.stdout.readline().strip()
        if not number:
            raise RuntimeError("Xvfb did not start")
        self.display = ":" + number
        self.environment = {**os.environ, "DISPLAY": self.display, "SDL_VIDEODRIVER": "x11"}

    def xdotool(self, *words):
        return subprocess.run(
            ["xdotool", *map(str, words)], env=self.environment, check=True, text=True,
            stdout=subprocess.PIPE, timeout=PATIENCE_S).stdout

    def close(self):
        self.process.terminate()
        self.process.communicate()


class Viewer:
    """The viewer takes events in order, so its answer to one shows that it has had all before."""

    def __init__(self, server, folder, arguments, environment):
        self.server, self.folder = server, folder
        self.window = None
        self.printed = ""
        self.lines = queue.Queue()
        self.process = subprocess.Popen(
            [PIXELTWIN, "view", *arguments], cwd=folder, env={**server.environment, **environment},
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self.reader = threading.Thread(target=self.read_lines)
        self.reader.start()

    def read_lines(self):
        with self.process.stdout:
            for line in self.process.stdout:
                self.printed += line
                self.lines.put(line)
        self.lines.put(None)

    def wait_for(self, pattern):
        """Skips to the next line that matches."""
        try:
            while line := self.lines.get(timeout=PATIENCE_S):
                if match := re.search(pattern, line):
                    return match
        except queue.Empty:
            pass
        raise AssertionError(f"the viewer never printed /{pattern}/, but:\n{self.printed}")

    def find_window(self):
        self.wait_for("Press H")
        self.window = int(self.server.xdotool(
            "search", "--sync", "--onlyvisible", "--name", "^Pixeltwin").split()[0])
        self.server.xdotool("windowfocus", "--sync", self.window)
        self.point(0, 0)

    def press(self, *keys):
        self.server.xdotool("key", *keys)

    def point(self, x, y):
        """From the top left of the picture, which lies under the bar."""
        self.server.xdotool("mousemove", "--window", self.window, x, y + BAR_HEIGHT)

    def click(self, x, y, button=LEFT):
        self.point(x, y)
        self.server.xdotool("click", button)

    def drag(self, start, end, button=LEFT):
        self.point(*start)
        self.server.xdotool("mousedown", button)
        self.point(*end)
        self.server.xdotool("mouseup", button)

    def size(self):
        geometry = self.server.xdotool("getwindowgeometry", self.window)
        return tuple(map(int, re.search(r"Geometry: (\d+)x(\d+)", geometry).groups()))

    def resize(self, width, height):
        """To a picture of this size."""
        self.server.xdotool("windowsize", "--sync", self.window, width + SIDE_WIDTH,
                            height + BAR_HEIGHT + STRIP_HEIGHT)

    def slide(self, row, share):
        travel = SIDE_WIDTH - 2 * SLIDER_MARGIN - 1
        self.click(self.size()[0] - SIDE_WIDTH + SLIDER_MARGIN + round(share * travel),
                   SLIDER_MARGIN + row * SLIDER_HEIGHT + SLIDER_HEIGHT * 3 // 4)

    def screenshot(self):
        self.press("p")
        frame, name = self.wait_for(r"Saved (?:frame (\d+)|the picture) as (.*)").groups()
        self.frame = frame and int(frame)
        return (self.folder / name).read_bytes()

    def wait_for_exit(self):
        status = self.process.wait(PATIENCE_S)
        self.reader.join()
        if status != 0:
            raise AssertionError(f"the viewer exits with {status}:\n{self.printed}")

    def quit(self):
        self.press("q")
        self.wait_for_exit()

    def close(self):
        self.process.kill()
        self.process.wait()
        self.reader.join()


class ViewerCase(ProgramCase):
    server_options = ()

    @classmethod
    def setUpClass(cls):
        cls.server = Server(*cls.server_options)
        cls.addClassCleanup(cls.server.close)

    def view(self, *arguments, **environment):
        viewer = Viewer(self.server, self.folder, arguments, environment)
        self.addCleanup(viewer.close)
        viewer.find_window()
        return viewer
