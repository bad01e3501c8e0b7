"""`make handout`: writes a copy of the project with one lesson's answers taken out."""

import argparse
import json
import shutil
import subprocess
import sys
import zlib
from pathlib import Path
from string import Template

from exercises import answers
from exercises.catalog import KIT, ROOT, Exercise, Trouble, exercises_of, handed_out_lesson
from exercises.project import Project, copy_files, shipped_files, this_project

# The rest of tests/ quotes shaders and solves the same problems in other ways.
KEPT_TESTS = ("tests/support/*", "tests/shaders/*", "tests/installed/*", "tests/exercises/*.[ch]",
              "tests/common/mesh/sample_surfaces.[ch]", "*.mk")


def write_handout(project: Project, exercises: list[Exercise], folder: Path) -> None:
    files = shipped_files()
    kept = [file for file in files if file.parts[0] != "tests" or any(map(file.match, KEPT_TESTS))]
    copy_files(kept, folder)
    # The Makefile looks in each of these, and git and zip would drop an empty one.
    for name in {file.parts[1] for file in files if file.match("tests/*/*")}:
        if not (folder / "tests" / name).exists():
            _write(folder / "tests" / name / "README.md", "A handout leaves these tests out.\n")

    quotations = answers.quotations(exercises)
    for page in folder.rglob("*.md"):
        _write(page, quotations.sub("(withheld)", page.read_text("utf-8")))

    withheld: dict[str, list[str]] = {}
    for exercise in exercises:
        _empty(exercise, folder)
        for file, names in exercise.withheld.items():
            withheld.setdefault(str(file), []).extend(names)
    for exercise in exercises:
        shutil.copy(folder / exercise.file, _new(folder / exercise.blank_file))
        if exercise.twin and not exercise.in_c:
            _seal_c(project, exercise.twin, folder)
    _seal_glsl({each.twin for each in exercises if each.twin and each.in_c}, folder)

    _write(folder / "book/withheld.json", json.dumps(withheld, indent=2) + "\n")
    _write(folder / KIT / "lesson", exercises[0].lesson + "\n")
    _write(folder / "EXERCISE.md", _instructions(exercises))


def _empty(exercise: Exercise, folder: Path) -> None:
    file = folder / exercise.file
    _write(file, answers.emptied(file.read_text("utf-8"), exercise))
    if exercise.twin:
        twin = folder / exercise.twin
        _write(twin, answers.emptied_twin(twin.read_text("utf-8"), exercise))


def _seal_c(project: Project, twin: Path, folder: Path) -> None:
    for name in project.objects_using(twin):
        if (folder / name.with_suffix(".c")).exists():
            sealed = _new(folder / KIT / "objects" / name)
            subprocess.run(["strip", "--strip-debug", project.object_file(name), "-o", sealed],
                           check=True)


def _seal_glsl(twins: set[Path], folder: Path) -> None:
    """Writes the rows of the table in unseal.h."""
    rows = ""
    for twin in sorted(twins):
        text = (ROOT / twin).read_bytes() + b"\0"
        packed = zlib.compress(text)
        rows += (f'{{"{twin.relative_to("shaders")}", (char[{len(text)}]){{0}}, {len(text)},\n'
                 f' (const Bytef[]){{{",".join(map(str, packed))}}}, {len(packed)}}},\n')
    if rows:
        _write(folder / KIT / "glsl.inc", rows)


def _instructions(exercises: list[Exercise]) -> str:
    tasks = ""
    for exercise in exercises:
        names = ", ".join(f"`{name}`" for name in exercise.functions)
        points = sum(check.points for check in exercise.checks)
        tasks += (f"## {exercise.title} ({points} points)\n\n{exercise.task}\n\n"
                  f"Write {names} in `{exercise.file}`.\n\n")
        if exercise.twin:
            tasks += (f"Its twin, `{exercise.twin}`, is the answer key. It comes built in, so "
                      "editing it changes nothing.\n\n")
    template = Template((ROOT / "book/exercises/instructions.txt").read_text("utf-8"))
    return template.substitute(lesson=exercises[0].lesson, tasks=tasks.rstrip())


def _new(file: Path) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    return file


def _write(file: Path, text: str) -> None:
    _new(file).write_text(text, "utf-8")


def _empty_folder(name: str) -> Path:
    if not name:
        raise Trouble("say where to write it: make handout LESSON=... DIR=...")
    folder = Path(name).expanduser().resolve()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise Trouble(f"{name} is not an empty folder, and a handout overwrites nothing")
    if any(folder.is_relative_to(ROOT / top) for top in {f.parts[0] for f in shipped_files()}):
        raise Trouble(f"{name} is among the project's sources, and would be built with them")
    return folder


def hand_out(lesson: str, folder_name: str) -> None:
    if handed_out_lesson():
        raise Trouble("this is a handout already. Make handouts in the full project")
    exercises = exercises_of(lesson)
    folder = _empty_folder(folder_name)
    project = this_project()
    if any(exercise.twin and not exercise.in_c for exercise in exercises):
        print("Building the answer key...", file=sys.stderr)
        if errors := project.make([project.pixeltwin, project.unit_tests]):
            raise Trouble(f"the project does not build:\n{errors}")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        write_handout(project, exercises, folder)
    except BaseException:
        # Half a handout may still hold its answers.
        for path in folder.iterdir():
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        raise
    print(f"The handout is in {folder}. It begins at EXERCISE.md.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lesson", default="")
    parser.add_argument("--dir", default="")
    options = parser.parse_args()
    try:
        hand_out(options.lesson, options.dir)
    except (Trouble, OSError, subprocess.CalledProcessError) as error:
        print(f"handout: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
