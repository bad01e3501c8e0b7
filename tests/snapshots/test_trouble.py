"""Programs and files that cannot be checked."""

import os
import re
import struct
import subprocess
import zlib

from case import SnapshotCase, scene


class Programs(SnapshotCase):
    def refusal(self, *arguments):
        """Of both commands, which leave no file."""
        before = self.files()
        self.pixeltwin("snapshot", "-o", "x.ptsnap", *arguments, status=2, TMPDIR=str(self.folder))
        outcome = self.pixeltwin("verify", *arguments, status=2, TMPDIR=str(self.folder))
        self.assertEqual(self.files(), before)
        return outcome

    def test_each_has_its_cause(self):
        subprocess.run(["cc", "-static", "-xc", "-", "-o", self.folder / "static"],
                       input=b"int main(void) { return 0; }", check=True)
        for words, cause in ((["--", "./absent"], "cannot start ./absent: No such file"),
                             (["--", "./static"], "statically linked"),
                             (["--", "true"], "never drew with OpenGL"),
                             (scene("ends", "exit", "3"), "exited with status 3"),
                             (["--frame", "9", *scene("frames")], "ended after 5 swaps")):
            self.assertIn(cause, self.refusal(*words).stderr)

    def test_what_was_drawn_before_a_crash_is_checked(self):
        outcome = self.refusal(*scene("ends", "crash"))
        self.assertIn("crashed: Segmentation fault", outcome.stderr)
        self.assertIn("match (1 draw checked)", outcome.stdout)
        verdicts = self.json("verify", "--junit", "j.xml", *scene("ends", "crash"), status=2)
        self.assertFalse(verdicts["ok"])
        self.assertIn('errors="1"', (self.folder / "j.xml").read_text())

    def test_a_hang_leaves_no_process(self):
        script = "setsid sleep 1000 & echo processes $$ $!; trap '' TERM; sleep 1000"
        words = ["--timeout", "1", "--", "sh", "-c", script]
        errors = self.pixeltwin("verify", *words, status=2).stderr
        self.assertIn("timed out", errors)
        for process in re.search(r"processes (\d+) (\d+)", errors).groups():
            self.assertFalse(os.path.exists(f"/proc/{process}"))

    def test_a_run_with_no_draw_never_passes(self):
        self.assertIn("no draw", self.pixeltwin("verify", *scene("ends", "empty"), status=2).stderr)

    def test_bad_usage_is_refused(self):
        (self.folder / "game.trace").write_text("mine")
        for words in (["snapshot", "--", "true"], ["snapshot", "-o", "x.ptsnap", "true"],
                      ["snapshot", "-o", "game.trace", "--", "cat", "game.trace"],
                      ["verify", "--size", "8x8", *scene("three")],
                      ["verify", "--all", "--", "true"],
                      ["verify", "triangle", "--timeout", "1"]):
            self.pixeltwin(*words, status=2)
        self.assertEqual((self.folder / "game.trace").read_text(), "mine")


class Files(SnapshotCase):
    def test_a_bad_file_is_refused_by_name(self):
        good = (self.folder / self.snapshot("good.ptsnap", *scene("three"))).read_bytes()
        records = zlib.decompress(good[24:])
        bad = {"cut off": good[:len(good) // 2],
               "no snapshot": b"hello, this is some text, and no more",
               "corrupt": good[:500] + bytes([good[500] ^ 1]) + good[501:],
               "line ends": good.replace(b"\r\n", b"\n"),
               "newer": good[:8] + struct.pack("<Q", 2) + good[16:],
               "too large": good[:16] + struct.pack("<Q", 1 << 40) + good[24:],
               "wrong size": good[:24] + zlib.compress(bytes(len(records)))}
        for cause, content in bad.items():
            (self.folder / "bad.ptsnap").write_bytes(content)
            errors = self.pixeltwin("verify", "bad.ptsnap", status=2).stderr
            self.assertRegex(errors, f"bad.ptsnap .*{cause}")

    def test_it_holds_no_environment_and_each_thing_once(self):
        self.snapshot("a.ptsnap", *scene("many", "40", "64", "48"), SECRET="swordfish")
        records = zlib.decompress((self.folder / "a.ptsnap").read_bytes()[24:])
        self.assertNotIn(b"swordfish", records)
        self.assertNotIn(str(self.folder).encode(), records)
        self.assertEqual(records.count(b"uniform sampler2D picture"), 1)
        self.assertLess(len(records), 4 * 256 * 256 * 4)

    def test_a_snapshot_of_version_1_opens(self):
        path = os.path.join(os.path.dirname(__file__), "../fuzz/seeds/snapshot/file")
        self.assertIn("match (3 draws checked)", self.pixeltwin("verify", path).stdout)
        self.assertEqual(self.json("bench", path)["lessons"][0]["triangles"], 3)
