"""Reports marks: on the terminal, for Gradescope's autograder, and as a class's spreadsheet."""

import csv
import json
import textwrap
from dataclasses import dataclass
from pathlib import Path

from exercises.catalog import Check, Exercise

MOST_LINES = 24
LONGEST_LINE = 400


@dataclass(frozen=True)
class Mark:
    exercise: Exercise
    check: Check
    failure: str  # empty if it passed

    @property
    def score(self) -> int:
        return 0 if self.failure else self.check.points

    @property
    def output(self) -> str:
        lines = [line[:LONGEST_LINE] for line in self.failure.splitlines()]
        return "\n".join(lines[:MOST_LINES] + ["..."] * (len(lines) > MOST_LINES))


def show(mark: Mark, previous: Mark | None) -> None:
    if not previous or previous.exercise != mark.exercise:
        print(f"{mark.exercise.title}, in {mark.exercise.file}")
    verdict = "FAIL" if mark.failure else "pass"
    print(f"  {verdict}  {mark.score}/{mark.check.points}  {mark.check.name}", flush=True)
    # A compiler's error fails every check in the same words.
    if mark.failure and not (previous and previous.failure == mark.failure):
        print(textwrap.indent(mark.output, " " * 8), flush=True)


def total(marks: list[Mark]) -> str:
    return (f"{sum(mark.score for mark in marks)} of "
            f"{sum(mark.check.points for mark in marks)} points.")


def write_results(marks: list[Mark], elapsed_s: float, file: Path) -> None:
    results = {
        "score": sum(mark.score for mark in marks),
        "execution_time": round(elapsed_s),
        "output": total(marks),
        "tests": [{"name": f"{mark.exercise.title}: {mark.check.name}",
                   "score": mark.score,
                   "max_score": mark.check.points,
                   "output": mark.output} for mark in marks],
    }
    file.write_text(json.dumps(results, indent=2) + "\n", "utf-8")


def printable(name: str) -> str:
    """A file's name may hold line ends, or bytes that are no UTF-8."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in name)


def write_class(marks: dict[str, list[Mark]], file: Path) -> None:
    """A row for each student. Excel takes a file for UTF-8 only after a byte order mark."""
    with file.open("w", encoding="utf-8-sig", newline="") as stream:
        writer = csv.writer(stream, quoting=csv.QUOTE_NONNUMERIC)
        checks = next(iter(marks.values()))
        writer.writerow(["Submission", "Score", "Out of",
                         *(_as_text(mark.check.name) for mark in checks), "First failure"])
        for name, given in marks.items():
            failure = next((mark.output.splitlines()[0] for mark in given if mark.failure), "")
            writer.writerow([_as_text(name), sum(mark.score for mark in given),
                             sum(mark.check.points for mark in given),
                             *(mark.score for mark in given), _as_text(printable(failure))])


def _as_text(text: str) -> str:
    """A spreadsheet runs `=A1` as a formula, and makes 7 of `007`, even between quotes."""
    return f"'{text}" if text and not text[0].isalpha() else text
