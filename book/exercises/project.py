"""A copy of the project with its build folder: this one, or one made from it."""

import os
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from exercises import process
from exercises.catalog import ROOT, Exercise, Trouble

BUILD_LIMIT_S = 1200

# What editors, merges and compilers leave behind may hold an older copy of an answer.
LITTER = ("*~", "#*#", "*.orig", "*.rej", "*.bak", "*.sw?", "*.o", "*.pyc")


@dataclass(frozen=True)
class Project:
    root: Path
    build: Path  # as make is told it

    @property
    def pixeltwin(self) -> Path:
        return self.build / "pixeltwin"

    @property
    def unit_tests(self) -> Path:
        return self.build / "run-exercise-tests"

    def programs_for(self, exercise: Exercise) -> list[Path]:
        return sorted({self.unit_tests if check.tests else self.pixeltwin
                       for check in exercise.checks})

    def make(self, targets: Iterable[Path], limit_s: float = BUILD_LIMIT_S) -> str:
        """Gives the compiler's complaints if that fails, and otherwise nothing."""
        command = ["make", "--no-print-directory", f"BUILD={self.build}", *map(str, targets)]
        ending = process.run(command, self.root, limit_s)
        return f"{ending.accident}\n{ending.err}".strip() or "make failed" if ending.status else ""

    def objects_using(self, file: Path) -> list[Path]:
        """By the compiler's own lists. The paths are from the folder of objects."""
        folder = self.root / self.build / "objects"
        notes = [note.relative_to(folder) for note in folder.rglob("*.d")
                 if file in {Path(word) for word in note.read_text("utf-8").split()}]
        return sorted(note.with_suffix(".o") for note in notes
                      if (self.root / note.with_suffix(".c")).exists())

    def object_file(self, name: Path) -> Path:
        return self.root / self.build / "objects" / name

    def lend_objects(self, root: Path, but_for: Iterable[Path]) -> "Project":
        """Gives a copy of the sources what is compiled already, unless it uses one of the files."""
        inside = not self.build.is_absolute() and ".." not in self.build.parts
        copy = Project(root, self.build if inside else Path("build"))
        ours = self.root / self.build
        for name in ("objects", "glad", "notes"):
            shutil.copytree(ours / name, root / copy.build / name)
        for file in ours.glob("*.o"):
            shutil.copy2(file, root / copy.build)
        for file in but_for:
            for stale in self.objects_using(file):
                copy.object_file(stale).unlink(missing_ok=True)
        return copy


def this_project() -> Project:
    return Project(ROOT, Path(_from_make("BUILD")))


def shipped_files() -> list[Path]:
    """What `make dist` packs, which leaves out .git and all that is built."""
    tops = [ROOT / name for name in _from_make("SHIPPED").split()]
    return sorted(path.relative_to(ROOT) for top in tops for path in [top, *top.rglob("*")]
                  if path.is_file() and not any(map(path.match, LITTER)))


def copy_files(files: Iterable[Path], root: Path) -> None:
    """Keeps their dates, for make."""
    for file in files:
        (root / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(ROOT / file, root / file)
        (root / file).chmod((ROOT / file).stat().st_mode | 0o200)


def _from_make(name: str) -> str:
    if name not in os.environ:
        raise Trouble("run this through make, which knows what is built and shipped")
    return os.environ[name]
