"""Each exercise's checks tell right from wrong."""

import tomllib
from pathlib import Path

from exercises import answers
from exercises.catalog import all_exercises
from grading import EXERCISES, GradingTest, real


class EveryExercise(GradingTest):
    def test_its_name_is_its_own(self) -> None:
        self.assertEqual([exercise.name for exercise in all_exercises()], list(EXERCISES))

    def test_the_real_answer_passes(self) -> None:
        for lesson in {exercise.lesson for exercise in EXERCISES.values()}:
            with self.subTest(lesson):
                graded = self.grade(f"LESSON={lesson}")
                self.assertEqual(set(graded.outputs), {""}, graded.printed)

    def test_the_emptied_one_builds_without_warnings_and_fails_every_check(self) -> None:
        for exercise in EXERCISES.values():
            with self.subTest(exercise.name):
                graded = self.hand_in(exercise, answers.emptied(real(exercise), exercise))
                self.assert_ran(graded)
                self.assert_score(graded, 0)

    def test_another_answer_earns_what_it_gets_right(self) -> None:
        """Each is a plausible change to the real answer, with the points that it should keep."""
        files = sorted(Path(__file__).with_name("answers").glob("*.toml"))
        table = {f"{file.stem}: {name}": answer for file in files
                 for name, answer in tomllib.loads(file.read_text("utf-8")).items()}
        self.assertTrue(table)
        for name, answer in table.items():
            with self.subTest(name):
                exercise = EXERCISES[answer["exercise"]]
                graded = self.hand_in(exercise, self.changed(real(exercise), *answer["change"]))
                self.assert_ran(graded)
                self.assert_score(graded, answer["points"])
