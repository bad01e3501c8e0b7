"""Handouts, from the teacher's command to the student's full marks."""

import json
import re
import shutil
from pathlib import Path

import source_text
from exercises import answers
from exercises.catalog import KIT, ROOT, Exercise
from exercises.project import this_project
from grading import EXERCISES, GradingTest, full_marks, make, real


class Handout(GradingTest):
    def hand_out(self, exercise: Exercise) -> Path:
        folder = self.new_folder() / "week 1"
        ending = make("handout", f"LESSON={exercise.lesson}", f"DIR={folder}")
        self.assertEqual(ending.returncode, 0, ending.stderr)
        return folder

    def assert_no_answer(self, exercise: Exercise, files: list[Path]) -> None:
        quotations = answers.quotations([exercise])
        self.assertRegex(real(exercise), quotations)
        for file in files:
            if file.is_file() and file.parent.name != "figures":
                self.assertIsNone(quotations.search(file.read_text("latin-1")), file)

    def test_none_holds_its_answer(self) -> None:
        for exercise in EXERCISES.values():
            with self.subTest(exercise.name):
                folder = self.hand_out(exercise)
                self.assert_no_answer(exercise, list(folder.rglob("*")))
                self.assertFalse({".git", "build"} & {path.name for path in folder.iterdir()})
                self.assertIn(exercise.task, (folder / "EXERCISE.md").read_text("utf-8"))
                withheld = json.loads((folder / "book/withheld.json").read_text("utf-8"))
                self.assertEqual(withheld[str(exercise.file)], exercise.functions)
                if exercise.twin:
                    self.assertEqual(withheld[str(exercise.twin)], exercise.twin_functions)
                for sealed in (folder / KIT).rglob("*.o"):
                    self.assertNotIn(b".debug_", sealed.read_bytes())
                shutil.rmtree(folder)

    def work_through(self, exercise: Exercise) -> None:
        assert exercise.twin
        folder = self.hand_out(exercise)
        # Nothing is lent that was compiled from either twin, so the key must be the handout's own.
        handout = this_project().lend_objects(folder, but_for=exercise.withheld)
        (folder / handout.build / "glsl.o").unlink()
        build = f"BUILD={handout.build}"
        ending = make(build, folder=folder)
        self.assertEqual((ending.returncode, ending.stderr), (0, ""))
        self.assert_no_answer(exercise, [folder / handout.pixeltwin])

        graded = self.grade(build, folder=folder)
        self.assert_ran(graded)
        self.assert_score(graded, 0)
        self.assertRegex(graded.printed, r"Pixel \d+,\d+ of '.*': CPU \(.+\), GL \(.+\)")
        picture = re.findall(r"their difference in '[^']*': (.*)", graded.printed)[0]
        self.assertTrue(Path(picture).read_bytes().startswith(b"\x89PNG"))

        self.tamper_with(folder, exercise)
        self.assert_score(self.grade_folder(exercise, folder), 0, "differs")

        work = (folder / exercise.file).read_text("utf-8")
        for name in exercise.functions:
            answer = source_text.find(real(exercise), name)
            body = real(exercise)[answer.body_start:answer.body_end]
            work = source_text.replace_body(work, name, body)
        (folder / exercise.file).write_text(work, "utf-8")
        self.assert_score(self.grade(build, folder=folder), full_marks(exercise))

        # What the teacher would refuse, the student hears of first.
        (folder / exercise.file).write_text(work + "#pragma once\n", "utf-8")
        self.assert_score(self.grade(build, folder=folder), 0, "may add only macros")
        self.assertIn("grades only itself", make("grade", "SUBMISSION=.", folder=folder).stderr)

    def tamper_with(self, folder: Path, exercise: Exercise) -> None:
        """Makes the other twin as empty as the student's own, which does give a match."""
        assert exercise.twin
        twin = (ROOT / exercise.twin).read_text("utf-8")
        (folder / exercise.twin).write_text(answers.emptied(twin, exercise), "utf-8")

    def test_masking_in_c(self) -> None:
        self.work_through(EXERCISES["marks"])

    def test_vertex_offset_in_glsl(self) -> None:
        self.work_through(EXERCISES["dent"])

    def test_refusals(self) -> None:
        folder = self.new_folder()
        (folder / "mine").write_text("keep")
        for arguments, message in [
            (["LESSON=masking", f"DIR={folder}"], "is not an empty folder"),
            (["LESSON=masking", f"DIR={folder}/mine"], "is not an empty folder"),
            (["LESSON=masking", "DIR=shaders/new"], "among the project's sources"),
            (["LESSON=masking"], "say where"),
            (["LESSON=masks", f"DIR={folder}/new"], "one of: first-shader, triangle, "),
        ]:
            with self.subTest(arguments):
                ending = make("handout", *arguments)
                self.assertNotEqual(ending.returncode, 0)
                self.assertIn(message, ending.stderr)
        self.assertEqual([path.read_text() for path in folder.iterdir()], ["keep"])
