"""`verify -- PROGRAM`: what passes, what fails, and who is blamed."""

import subprocess
from xml.etree import ElementTree

from case import HERE, NO_GL, SnapshotCase, scene


class Programs(SnapshotCase):
    def assert_draws_checked(self, count, *arguments):
        output = self.pixeltwin("verify", *arguments).stdout
        self.assertIn(f"match ({count} draw", output)
        self.assertNotIn("changed nothing", output)

    def test_each_style_of_program_is_checked(self):
        for count, words in ((3, ["three"]), (2, ["old"]), (1, ["old", "es"]), (1, ["top_down"])):
            with self.subTest(words):
                self.assert_draws_checked(count, *scene(*words))

    def test_threads_contexts_and_child_processes_are_followed(self):
        self.assert_draws_checked(3, *scene("everywhere"))

    def test_blits_copies_and_mipmaps_are_checked_and_replayed(self):
        self.assertEqual(self.verdict("-o", "a.ptsnap", *scene("transfers"))["findings"], [])
        self.render("a.ptsnap", "--backend", "gl")
        self.pixeltwin("compare", "a.ptsnap", "rendered.png", "--tolerance", "3")

    def test_a_launcher_may_end_first(self):
        self.assert_draws_checked(3, "--", "sh", "-c", '"$@" &', "sh", *scene("three")[1:])

    def test_a_later_frame_rests_on_the_earlier_ones(self):
        self.snapshot("late.ptsnap", "--frame", "4", *scene("frames"))
        self.snapshot("first.ptsnap", *scene("frames"))
        names = [entry["name"] for entry in self.verdict("late.ptsnap")["passes"]]
        self.assertEqual(names[-2:], ["trail", "window"])
        self.render("late.ptsnap", "--backend", "gl")
        self.pixeltwin("compare", "late.ptsnap", "rendered.png", "--tolerance", "2")
        self.pixeltwin("compare", "first.ptsnap", "rendered.png", "--tolerance", "2", status=1)

    def test_the_hook_changes_nothing_that_a_program_sees(self):
        alone = subprocess.run(scene("mistakes")[1:], capture_output=True, text=True, check=True,
                               env={"LIBGL_ALWAYS_SOFTWARE": "1"}).stdout
        self.assertIn("seen [1282, 0, 1280, 0, 1286, 0, 8,", alone)
        self.assertIn(alone, self.pixeltwin("verify", *scene("mistakes")).stderr)

    def test_what_cannot_be_run_is_named_and_the_rest_is_checked(self):
        for call, words in (("fixed", "fixed-function"), ("indirect", "indirect draws")):
            outcome = self.pixeltwin("verify", *scene("unsupported", call), status=2)
            self.assertIn("(2 draws checked)", outcome.stdout)
            self.assertRegex(outcome.stderr, f"unsupported: .*{words}")

    def test_a_finding_names_its_file_line_and_draw(self):
        (self.folder / "shaders").mkdir()
        text = (HERE / "scenes.py").read_text().split('PLAIN = """')[1].split('"""')[0]
        text = text.replace("tint * 0.875", "pow(-tint, tint)").replace("\n", "\r\n")
        (self.folder / "shaders/glow.fs").write_bytes(b"\xef\xbb\xbf" + text.encode())
        finding, = self.verdict("-o", "kept.ptsnap", *scene("undefined"), status=1)["findings"]
        self.assertEqual([finding[key] for key in ("kind", "file", "line", "call")],
                         ["domain", "shaders/glow.fs", 6, "draw 0 (glDrawArrays)"])
        (self.folder / "shaders/glow.fs").unlink()
        self.pixeltwin("verify", "kept.ptsnap", "--allow", "domain:glow.fs:6", **NO_GL)

    def test_lines_hold_where_the_front_end_needs_a_later_version(self):
        finding, = self.verdict(*scene("stricter"), status=1)["findings"]
        self.assertEqual((finding["kind"], finding["line"]), ("domain", 4))

    def test_labels_stay_text(self):
        label = '../</script><b a="&">\x1b[2J\udcff'
        self.snapshot("a.ptsnap", *scene("frames", "1", label))
        verdict = self.verdict("a.ptsnap", "--junit", "j.xml", "--report", "report")
        name = verdict["passes"][-2]["name"]
        self.assertRegex(name, '^../</script><b a="&">[^\x1b]+$')
        cases = ElementTree.parse(self.folder / "j.xml").iter("testcase")
        self.assertIn(name, [case.get("name") for case in cases])
        self.assertNotIn("<b a=", (self.folder / "report/index.html").read_text())
        self.pixeltwin("render", "a.ptsnap", "--dump", "dump")
        self.assertEqual(self.files(), ["a.ptsnap", "dump", "j.xml", "report"])


class WrongDrivers(SnapshotCase):
    def setUp(self):
        super().setUp()
        self.shim = str(self.folder / "shim.so")
        subprocess.run(["cc", "-shared", "-fPIC", HERE / "shim.c", "-ldl", "-o", self.shim],
                       check=True)

    def test_the_right_draw_is_blamed(self):
        faults = {0: {"SHIM_FROM": "0.875", "SHIM_TO": "0.86"},
                  1: {"SHIM_FROM": "picture, uv", "SHIM_TO": "picture, uv + 0.5 / 8"}, 2: {}}
        for draw, fault in faults.items():
            verdict = self.verdict(*scene("three"), status=1, LD_PRELOAD=self.shim, **fault)
            self.assertEqual(verdict["passes"][0]["worst_pixel"]["draw"], draw)
        self.pixeltwin("verify", *scene("three"), LD_PRELOAD=self.shim, SHIM_FROM="absent")

    def test_the_next_command_explains_the_pixel(self):
        output = self.pixeltwin("verify", "-o", "bad.ptsnap", "--picture", "bad.png", "--report",
                                "report", *scene("three"), status=1, LD_PRELOAD=self.shim).stdout
        self.assertRegex(output, r"in draw 2 \(glDrawArrays\)(.*\n)+.* 6 \| color = tint")
        command = output.split("Next: ")[1].splitlines()[0].split()
        history = self.pixeltwin(*command[1:], **NO_GL).stdout
        self.assertRegex(history, r"Draw 2 (.*\n)+.*The pixel is unexplained")


class BlackScreens(SnapshotCase):
    def test_each_empty_draw_has_its_cause(self):
        empty = self.verdict(*scene("black"))["empty_draws"]
        self.assertEqual([(entry["draw"], entry["cause"]) for entry in empty], list(enumerate(
            ["depth-test", "clipped", "degenerate", "degenerate", "discarded", "culled", "scissor",
             "stencil-test", "masked"], 1)))
        self.assertIn("at the origin; uniform `projection` is all zeros", empty[2]["message"])
        self.assertIn("faces away, and GL_CULL_FACE is on", empty[5]["message"])

    def test_explain_says_the_same_of_a_pixel(self):
        self.snapshot("black.ptsnap", *scene("black"))
        history = self.pixeltwin("explain", "black.ptsnap", "--pixel", "32,24").stdout
        self.assertRegex(history, r"Draw 1 (.*\n)+    depth .* fails(.*\n)+  Draw 6 .*GL_CULL_FACE")
        entry, = self.json("explain", "black.ptsnap", "--pixel", "32,24")["passes"]
        self.assertEqual([(each["draw"], each["outcome"]) for each in entry["fragments"]],
                         [(0, "passed"), (1, "depth-test"), (5, "discarded"), (8, "stencil-test"),
                          (9, "passed")])
        self.assertIn("scissor", [miss["cause"] for miss in entry["missed"]])

    def test_errors_links_and_framebuffers_are_told_of(self):
        notes = "\n".join(self.verdict(*scene("mistakes"))["notes"])
        for words in ("did not link: .*tnit", "glEnable raised GL_INVALID_ENUM",
                      "incomplete.*nothing is attached"):
            self.assertRegex(notes, words)
