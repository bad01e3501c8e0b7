"""Measures what threads cost on a busy machine, and fails if it is over half as much again.

Usage: busy.py PIXELTWIN
"""

import os
import statistics
import subprocess
import sys
import tempfile

PIXELTWIN = sys.argv[1]
CORES = len(os.sched_getaffinity(0))
LIMIT = 1.5


def cpu_seconds(folder, *options):
    child = subprocess.Popen([PIXELTWIN, "render", "snow", "--size", "160x90", *options,
                              "-o", f"{folder}/snow.png"], stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit("render failed")
    return usage.ru_utime + usage.ru_stime


def main():
    hogs = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(2 * CORES)]
    try:
        with tempfile.TemporaryDirectory() as folder:
            pairs = [(cpu_seconds(folder), cpu_seconds(folder, "--threads", "1")) for _ in range(5)]
    finally:
        for hog in hogs:
            hog.kill()
            hog.wait()
    ratio = statistics.median(default / one for default, one in pairs)
    print(f"Beside {len(hogs)} busy processes on {CORES} cores, the default takes {ratio:.2f} "
          f"times the CPU time of one thread. The limit is {LIMIT}.")
    return ratio > LIMIT


if __name__ == "__main__":
    sys.exit(main())
