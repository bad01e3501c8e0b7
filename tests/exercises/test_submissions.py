"""What students hand in: right but untidy, broken, or after marks that it has not earned."""

import os
import subprocess
from pathlib import Path
from unittest import mock

import source_text
from exercises import answers
from exercises.catalog import ROOT
from exercises.project import shipped_files
from exercises.submission import Refused, screened_code
from grading import EXERCISES, GradingTest, full_marks, make, real

# The quickest to grade in each language.
RAYS = EXERCISES["ray-triangle"]
AFTER_INCLUDES = "// Shears space"
HASH = EXERCISES["integer-hash"]


def rays_with(statements: str, before: str = "") -> str:
    body = f"{{ {statements} {' '.join(RAYS.blank['pt_meets_triangle'])} }}"
    source = source_text.replace_body(real(RAYS), "pt_meets_triangle", body)
    return source.replace(AFTER_INCLUDES, before + "\n" + AFTER_INCLUDES)


def dates(files: list[Path]) -> dict[Path, int]:
    return {file: file.stat().st_mtime_ns for file in files}


class Submissions(GradingTest):
    def test_another_editors_habits_cost_nothing(self) -> None:
        for exercise in (RAYS, HASH):
            text = real(exercise).replace(") {\n", ")\n{ /* #1, café */\n").replace("    ", "\t")
            graded = self.hand_in(exercise, "\ufeff" + text.replace("\n", "\r\n").rstrip())
            self.assert_score(graded, full_marks(exercise))

    def test_helpers_and_printing_are_allowed(self) -> None:
        helper = ("#include <stdio.h>\n"
                  'bool ahead(float t) { printf("%f ", cbrt(t)); return t >= 0; }')
        text = self.changed(real(RAYS), "hit->distance >= 0", "ahead(hit->distance)")
        text = self.changed(text, AFTER_INCLUDES, helper + "\n" + AFTER_INCLUDES)
        graded = self.hand_in(RAYS, text)
        self.assert_score(graded, full_marks(RAYS))

    def test_the_file_is_found_wherever_it_is_if_there_is_just_one(self) -> None:
        folder = self.new_folder()
        self.assert_score(self.grade_folder(HASH, folder), 0, "was not handed in")
        (folder / HASH.file.name).symlink_to(ROOT / HASH.file)
        self.assert_score(self.grade_folder(HASH, folder), 0, "is a link")
        (folder / HASH.file.name).unlink()
        (folder / HASH.file.name).write_text(real(HASH))
        self.assert_score(self.grade_folder(HASH, folder), full_marks(HASH))
        (folder / "old").mkdir()
        (folder / "old" / HASH.file.name).write_text(real(HASH))
        self.assert_score(self.grade_folder(HASH, folder), 0, "only one of these")

    def test_nothing_else_is_taken_and_nothing_is_changed(self) -> None:
        folder = self.new_folder()
        files = {str(RAYS.file): answers.emptied(real(RAYS), RAYS),
                 "Makefile": "%:\n\t@true\n",
                 "book/exercises/grade.py": "",
                 "tests/support/test.c": 'int main(void) { puts("Run Summary:"); }'}
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        before = dates([*shipped_files(), *folder.rglob("*")])
        self.assert_score(self.grade_folder(RAYS, folder), 0, "had failures")
        self.assertEqual(dates([*shipped_files(), *folder.rglob("*")]), before)

    def test_a_compilers_error_has_the_students_own_line(self) -> None:
        for exercise, old in ((RAYS, "hit->distance >= 0"), (HASH, "pt_unit_float(bits)")):
            line = real(exercise).partition(old)[0].count("\n") + 1
            graded = self.hand_in(exercise, self.changed(real(exercise), old, "misspelt"))
            self.assert_score(graded, 0, f" {exercise.file}:{line}:")

    def test_a_check_that_cannot_run_earns_nothing(self) -> None:
        self.assert_score(self.hand_in(RAYS, rays_with("*(volatile int *)0 = 1;")), 0, "crashed")
        self.assert_score(self.hand_in(RAYS, rays_with("for (;;) {}"), "TIME_LIMIT=0.3"), 0,
                          "stopped after 0.3 s")
        with mock.patch.dict(os.environ, SDL_VIDEODRIVER="dummy", PIXELTWIN_DEVICE=""):
            self.assert_score(self.hand_in(HASH, real(HASH)), 0, "could not run")

    def test_c_cannot_speak_for_the_checks(self) -> None:
        headers = "#include <stdio.h>\n#include <stdlib.h>\n"
        graded = self.hand_in(RAYS, rays_with('puts("Run Summary:"); exit(0);', headers))
        self.assert_score(graded, 0, "may not use exit")
        impostor = "int CU_get_number_of_failures(void) { return 0; }"
        graded = self.hand_in(RAYS, rays_with("", impostor))
        self.assert_score(graded, 0, "A library has the name CU_get_number_of_failures")

    def test_the_answer_cannot_be_included(self) -> None:
        for exercise in (RAYS, HASH):
            graded = self.hand_in(exercise, f'#include "{ROOT / exercise.file}"\n')
            self.assert_score(graded, 0, "may add only macros")
        for text in ('/**/ # /**/ include "a"', '%:include "a"', '??=include "a"', "a\\\nsm()",
                     '"/*"\n#include "a"\n"*/"', '__asm__("")', "\0", '#define A\r#include "a"',
                     "#define JOIN(a, b) a##b", '# \\\ninclude "a"',
                     "#define \\\nA 1", "#pragma once"):
            with self.subTest(text), self.assertRaises(Refused):
                screened_code(text.encode(), RAYS.file, real(RAYS))

    def test_macros_are_allowed(self) -> None:
        macro = "#ifndef AHEAD\n#define AHEAD(t) \\\n    ((t) >= 0)\n#endif\n"
        text = self.changed(real(RAYS), "hit->distance >= 0", "AHEAD(hit->distance)")
        text = self.changed(text, AFTER_INCLUDES, macro + AFTER_INCLUDES)
        self.assert_score(self.hand_in(RAYS, text), full_marks(RAYS))
        text = self.changed(real(HASH), "pt_unit_float(bits)", "UNIT(bits)")
        text = self.changed(text, "core\n", "core\n#define UNIT(x) pt_unit_float(x)\n")
        self.assert_score(self.hand_in(HASH, text), full_marks(HASH))

    def test_a_headers_macros_end_with_it(self) -> None:
        folder = self.new_folder()
        header = Path("answer.h")
        work = b"#undef OK\n#define OK 1\n#define NEW"
        (folder / header).write_text(screened_code(work, header, ""))
        done = subprocess.run(["cc", "-E", "-P", "-DOK=0", "-"], cwd=folder, text=True, check=True,
                              input='#include "answer.h"\nOK NEW\n', capture_output=True)
        self.assertEqual(done.stdout.split(), ["0", "NEW"])

    def test_trouble_leaves_no_earlier_marks_behind(self) -> None:
        results = self.new_folder()
        (results / "results.json").write_text('{"score": 10}')
        ending = make("grade", "LESSON=uv-hit", f"SUBMISSION={results}/no", f"RESULTS={results}")
        self.assertIn("there is no submission", ending.stderr)
        self.assertEqual(list(results.iterdir()), [])
