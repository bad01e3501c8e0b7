"""Prints the real answer to each exercise that a page can mark, the first chapter's others, and
some that open with lines which `make grade` may refuse."""

import json

from exercises.catalog import ROOT
from exercises.page import fits_a_page
from exercises.submission import Refused, screened_code
from grading import EXERCISES, full_marks, real
from test_every_exercise import ANSWERS

OPENINGS = ["#define HALF 0.5", "  #  if 1\n#endif", "// #pragma", "/*\n#extension */", "#line 7",
            "#define JOIN(a, b) a##b", "const int LINE = __LINE__;", "const int HAL\\\nF = 1;",
            "/* */ #pragma debug(on)"]


def describe(name, exercise, text, points):
    return {"name": name, "exercise": exercise.name, "lesson": exercise.lesson,
            "file": exercise.file.name, "text": text, "points": points}


answers = [describe(exercise.name, exercise, real(exercise), full_marks(exercise))
           for exercise in EXERCISES.values() if fits_a_page(exercise)]
for name, answer in ANSWERS.items():
    exercise = EXERCISES[answer["exercise"]]
    if exercise.lesson == "first-shader":
        text = real(exercise)
        for old, new in zip(answer["change"][::2], answer["change"][1::2]):
            text = text.replace(old, new)
        answers.append(describe(name, exercise, text, answer["points"]))
exercise = EXERCISES["first-shader-homework"]
for opening in OPENINGS:
    text, points = f"{opening}\n{real(exercise)}", full_marks(exercise)
    try:
        screened_code(text.encode(), exercise.file, (ROOT / exercise.file).read_text("utf-8"))
    except Refused:
        points = 0
    answers.append(describe(f"that opens with {opening!r}", exercise, text, points))
print(json.dumps(answers))
