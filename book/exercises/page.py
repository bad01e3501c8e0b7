"""Packs each exercise in GLSL for the book's pages. As in a handout, homework has only its keys."""

import base64
import json
import os
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from exercises import answers, homework, submission
from exercises.catalog import (HOMEWORK, KIT, ROOT, Check, Exercise, Trouble, all_exercises,
                               handed_out)
from exercises.project import this_project
from packing import write_packed

RULES = {"extension": submission.EXTENSION.pattern, "disguise": submission.DISGUISE.pattern,
         "macroLine": submission.MACRO_LINE.pattern.replace("?P<", "?<")}


def fits_a_page(exercise: Exercise) -> bool:
    """Unit tests need a C compiler, and a handout has the keys of only its own homework."""
    if exercise.is_homework:
        return not handed_out() or exercise in handed_out()
    return not exercise.in_c and not any(check.tests for check in exercise.checks)


def _key(exercise: Exercise, check: Check) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        folder = ROOT / KIT if handed_out() else Path(scratch)
        if not handed_out():
            homework.write_key(this_project(), exercise, check, folder)
        return base64.b64encode((folder / homework.key_name(exercise, check)).read_bytes()).decode()


def _describe_check(exercise: Exercise, check: Check) -> dict[str, Any]:
    settings = (setting.partition("=") for setting in check.settings)
    return {"name": check.name, "points": check.points, "verify": check.verify,
            "onlyPass": check.only_pass,
            "settings": {name: float(value) for name, _, value in settings},
            "key": _key(exercise, check) if exercise.is_homework else None}


def _describe(exercise: Exercise) -> dict[str, Any]:
    text = (ROOT / exercise.file).read_text("utf-8")
    common = {"title": exercise.title, "rules": RULES,
              "checks": [_describe_check(exercise, check) for check in exercise.checks]}
    if not exercise.is_homework:
        return common | {"words": [exercise.lesson], "blank": answers.emptied(text, exercise),
                         "path": exercise.file.relative_to("shaders").as_posix(), "given": {}}
    scene = exercise.file.with_suffix(".frag")
    return common | {"words": [scene.name], "blank": text, "path": exercise.file.name,
                     "given": {file.name: (ROOT / file).read_text("utf-8")
                               for file in (scene, HOMEWORK / "scene.glsl")}}


def pack_all(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    exercises = list(filter(fits_a_page, all_exercises()))
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        for exercise, description in zip(exercises, threads.map(_describe, exercises)):
            write_packed(folder / f"{exercise.name}.js", json.dumps(description).encode())


if __name__ == "__main__":
    try:
        pack_all(Path(sys.argv[1]))
    except Trouble as error:
        sys.exit(str(error))
