"""Machines that are short of something, or have more than one of it."""

import json
import os
import re
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PIXELTWIN = Path(os.environ.get("PIXELTWIN", ROOT / "build/pixeltwin")).resolve()
MEGABYTE = 1 << 20
VERIFY = ("verify", "triangle", "--size", "8x8", "--json")


class Machine(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="pixeltwin-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def pixeltwin(self, *arguments, status=0, limits=(), **environment):
        def set_limits():
            for kind, size in limits:
                resource.setrlimit(kind, (size, size))

        outcome = subprocess.run(
            [PIXELTWIN, *arguments], cwd=self.folder, preexec_fn=set_limits, timeout=300,
            env={**os.environ, "PIXELTWIN_DEVICE": "", **environment},
            capture_output=True, text=True)
        self.assertEqual(outcome.returncode, status, outcome.stderr + outcome.stdout)
        return outcome

    def renderer(self, *arguments, **environment):
        return json.loads(self.pixeltwin(*VERIFY, *arguments, **environment).stdout)["renderer"]

    def test_threads_that_cannot_start_are_trouble(self):
        limits = [(resource.RLIMIT_AS, 600 * MEGABYTE), (resource.RLIMIT_STACK, 8 * MEGABYTE)]
        render = ("render", "triangle", "-o", "a.png", "--threads")
        outcome = self.pixeltwin(*render, "200", status=2, limits=limits)
        self.assertIn("cannot start 200 threads", outcome.stderr)
        self.pixeltwin(*render, "1", limits=limits)

    def assert_out_of_memory(self, *arguments):
        for megabytes in (150, 173, 211):
            outcome = self.pixeltwin(*arguments, status=2,
                                     limits=[(resource.RLIMIT_DATA, megabytes * MEGABYTE)])
            self.assertIn("out of memory", outcome.stderr)
            self.assertNotRegex(outcome.stderr, "not JSON|broken")

    def test_a_replay_too_large_for_the_memory_is_not_called_bad(self):
        events = ",".join(['{"frame": 0, "input": {"pointer": [0.5, 0.5]}}'] * 600_000)
        (self.folder / "long.json").write_text(
            '{"format": "pixeltwin-replay", "version": 1, "lesson": "triangle", "last_frame": 0,'
            f'"events": [{events}]}}')
        self.assert_out_of_memory("render", "--replay", "long.json", "-o", "a.png")

    def test_nor_is_a_mesh_or_a_picture(self):
        (self.folder / "a.gltf").write_text('{"nodes": [' + ",".join(["{}"] * 2_000_000) + "]}")
        self.assert_out_of_memory("hit", "a.gltf", "--ray", "0,0,1,0,0,-1")
        (self.folder / "a.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\n" + "f 1 2 3\n" * 2_000_000)
        self.assert_out_of_memory("hit", "a.obj", "--ray", "0,0,1,0,0,-1")
        runs = b"\xff\0\0\0" * (9000 * 9000 // 128 + 1)
        header = b"\0\0\x0a" + bytes(9) + b"\x28\x23" * 2 + b"\x18\0"
        (self.folder / "a.tga").write_bytes(header + runs)
        self.assert_out_of_memory("compare", "a.tga", "a.tga")

    def test_the_option_and_the_environment_choose_a_software_driver(self):
        self.assertIn("softpipe", self.renderer("--device", "softpipe"))
        self.assertIn("softpipe", self.renderer(PIXELTWIN_DEVICE="softpipe"))
        self.assertIn("llvmpipe", self.renderer("--device", "llvmpipe", GALLIUM_DRIVER="softpipe",
                                                PIXELTWIN_DEVICE="softpipe"))
        for device in ("99", "-0.5", "quantum"):
            outcome = self.pixeltwin(*VERIFY, f"--device={device}", status=2)
            self.assertIn(device, outcome.stderr)

    def test_a_device_behind_a_gpu_can_be_listed_and_chosen(self):
        libraries = subprocess.check_output(["/sbin/ldconfig", "-p"], text=True)
        subprocess.run([os.environ.get("CC", "cc"), "-shared", "-fPIC", "-o", "libEGL.so.1",
                        ROOT / "tests/machines/two_devices.c", "-ldl"], cwd=self.folder, check=True)
        machine = {"LD_LIBRARY_PATH": str(self.folder),
                   "REAL_EGL": re.search(r"libEGL\.so\.1 .* => (.*)", libraries)[1]}
        devices = json.loads(self.pixeltwin("list", "--devices", "--json", **machine).stdout)
        self.assertEqual(devices["devices"][0], "(no OpenGL 3.3)")
        last = len(devices["devices"]) - 1
        self.assertIn(devices["devices"][last], self.renderer("--device", str(last), **machine))
        self.assertIn(devices["devices"][last], self.renderer("--device", "software", **machine))
        self.assertIn(devices["devices"][1], self.renderer(**machine))
        self.assertIn("device '0'", self.pixeltwin(*VERIFY, "--device", "0", status=2,
                                                   **machine).stderr)

    def make_glad(self, *settings):
        build = self.folder / "build"
        return subprocess.run(["make", "-C", ROOT, f"BUILD={build}", *settings,
                               build / "glad/src/gl.c"], capture_output=True, text=True)

    def test_a_glad_that_is_too_old_is_named(self):
        glad = self.folder / "glad"
        glad.write_text("#!/bin/sh\necho 'usage: glad [--profile {core,compatibility}]'\n")
        glad.chmod(0o755)
        outcome = self.make_glad(f"GLAD={glad}")
        self.assertEqual(outcome.returncode, 2)
        self.assertIn(f"{glad} is too old: it is glad 1", outcome.stderr)

    def test_stb_needs_neither_a_library_nor_a_pkg_config_file(self):
        needed = subprocess.check_output(["readelf", "--dynamic", PIXELTWIN], text=True)
        self.assertIn("libSDL2", needed)
        self.assertNotIn("libstb", needed)
        without = self.folder / "pkg-config"
        without.write_text('#!/bin/sh\ncase " $* " in *" stb "*) exit 1 ;; esac\n'
                           'exec pkg-config "$@"\n')
        without.chmod(0o755)
        outcome = self.make_glad(f"PKG_CONFIG={without}")
        self.assertEqual(outcome.returncode, 0, outcome.stderr)
