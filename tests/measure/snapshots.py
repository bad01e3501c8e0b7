"""Measures the time and the memory that `verify -- PROGRAM` takes. Usage: snapshots.py PIXELTWIN"""

import os
import subprocess
import sys
import tempfile
import time

SCENES = os.path.join(os.path.dirname(os.path.abspath(__file__)), "../snapshots/scenes.py")
RUNS = [("1,000 draws at 1280x720", [], ["many", "1000"]),
        ("10,000 draws", [], ["many", "10000"]),
        ("frame 100", ["--frame", "100"], ["frames", "101"]),
        ("frame 1000", ["--frame", "1000"], ["frames", "1001"])]


def main():
    for name, options, scene in RUNS:
        with tempfile.TemporaryDirectory() as folder:
            start = time.monotonic()
            path = f"{folder}/a.ptsnap"
            child = subprocess.Popen([sys.argv[1], "verify", "-o", path, *options, "--",
                                      sys.executable, "-B", SCENES, *scene],
                                     stdout=subprocess.DEVNULL)
            _, status, usage = os.wait4(child.pid, 0)
            if status != 0:
                sys.exit(f"{name}: verify failed")
            print(f"{name}: {time.monotonic() - start:.1f} s, {usage.ru_maxrss >> 10} MB, "
                  f"and a file of {os.path.getsize(path) / 1e6:.2f} MB", flush=True)


if __name__ == "__main__":
    main()
