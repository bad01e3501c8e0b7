"""A folder of a whole class's work, as a teacher downloads it."""

import csv
import json
import os
import zipfile
from pathlib import Path
from unittest import mock

from grading import EXERCISES, GradingTest, make, real
from test_submissions import RAYS, rays_with

HASH = EXERCISES["integer-hash"]


class WholeClass(GradingTest):
    def mark(self, lesson: str, folder: Path, *arguments: str) -> dict[str, dict[str, str]]:
        self.results = self.new_folder()
        ending = make("grade", f"LESSON={lesson}", f"CLASS={folder}", f"RESULTS={self.results}",
                      *arguments)
        self.assertEqual(ending.returncode, 0, ending.stderr)
        with (self.results / "marks.csv").open(encoding="utf-8-sig", newline="") as stream:
            return {row["Submission"]: row for row in csv.DictReader(stream)}

    def test_every_kind_of_submission_gets_a_row_and_names_stay_text(self) -> None:
        folder = self.new_folder()
        for name in ("Zoë, \"Z\"", "=1+1", "007", "a\nb", os.fsdecode(b"caf\xe9")):
            (folder / name).mkdir()
            (folder / name / "Speckle.FRAG").write_text(real(HASH))
        (folder / "loose_speckle-2.frag").write_text(real(HASH).replace("seed + uint", "1u + uint"))
        with zipfile.ZipFile(folder / "zipped.ZIP", "w") as archive:
            archive.writestr("week 5\\" + str(HASH.file).replace("/", "\\"), real(HASH))
            archive.writestr("__MACOSX/._speckle.frag", "")
        (folder / "cut.zip").write_bytes((folder / "zipped.ZIP").read_bytes()[:100])
        (folder / "empty").mkdir()
        (folder / ".DS_Store").write_text("")

        rows = self.mark(HASH.lesson, folder)
        self.assertEqual({name: row["Score"] for name, row in rows.items()},
                         {"Zoë, \"Z\"": "10", "'=1+1": "10", "'007": "10", "a\\nb": "10",
                          "caf\\udce9": "10", "loose_speckle-2.frag": "4", "zipped.ZIP": "10",
                          "cut.zip": "0", "empty": "0"})
        self.assertEqual(rows["loose_speckle-2.frag"]["The lesson"], "4")
        self.assertIn("cannot be read", rows["cut.zip"]["First failure"])
        self.assertIn("was not handed in", rows["empty"]["First failure"])
        own = json.loads((self.results / "students/007/results.json").read_text())
        self.assertEqual(own["score"], 10)

    def test_a_crash_or_a_hang_costs_only_its_own_marks(self) -> None:
        folder = self.new_folder()
        for name, text in {"a.c": rays_with("*(volatile int *)0 = 1;"),
                           "b.c": rays_with("for (;;) {}"), "c.c": real(RAYS)}.items():
            (folder / name).write_text(text)
        rows = self.mark(RAYS.lesson, folder, "TIME_LIMIT=3")
        self.assertEqual([row["Score"] for row in rows.values()], ["0", "0", "10"])
        self.assertIn("crashed", rows["a.c"]["First failure"])
        self.assertIn("stopped after", rows["b.c"]["First failure"])

    def test_a_machine_that_cannot_check_marks_nobody(self) -> None:
        folder, results = self.new_folder(), self.new_folder()
        (folder / "right.frag").write_text(real(HASH))
        (results / "marks.csv").write_text("last week's")
        with mock.patch.dict(os.environ, SDL_VIDEODRIVER="dummy", PIXELTWIN_DEVICE=""):
            ending = make("grade", f"LESSON={HASH.lesson}", f"CLASS={folder}", f"RESULTS={results}")
        self.assertIn("the real answer fails", ending.stderr)
        self.assertEqual(list(results.iterdir()), [])
