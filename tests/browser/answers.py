"""Prints the real answer to each exercise that a page can mark, and the first chapter's others."""

import json

from exercises.page import fits_a_page
from grading import EXERCISES, full_marks, real
from test_every_exercise import ANSWERS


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
print(json.dumps(answers))
