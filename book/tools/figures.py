"""`make figures` and `make check-figures`: draws what the manifest lists, and compares."""

import argparse
import shlex
import shutil
import sys
import tempfile
from pathlib import Path

from likeness import difference
from manifest import Figure, read_manifest
from pictures import encode
from project import ROOT, BookError, program, run

BUDGET_BYTES = 25_000_000


def draw(figure: Figure, scratch: Path) -> Path:
    folder = scratch / "empty"
    folder.mkdir()
    words = [str(ROOT / word) if word.startswith("tests/cases/") else word
             for word in shlex.split(figure.command)[1:]]
    run([str(program()), *words], folder, figure.status)
    if not (folder / figure.output).is_file():
        written = sorted(str(path.relative_to(folder)) for path in folder.rglob("*.png"))
        raise BookError(f"the command wrote no {figure.output}; it wrote {written}")
    encode(figure, folder / figure.output, scratch / figure.file_name)
    return scratch / figure.file_name


def staleness(figure: Figure, kept: Path, fresh: Path) -> str | None:
    if not kept.exists():
        return "it is missing"
    try:
        return difference(figure, kept, fresh)
    except BookError as error:
        return str(error)


def update(root: Path, figure: Figure, may_write: bool) -> str:
    kept = root / "figures" / figure.file_name
    with tempfile.TemporaryDirectory() as scratch:
        fresh = draw(figure, Path(scratch))
        reason = staleness(figure, kept, fresh)
        if not reason:
            return "matches"  # and stays as it is, or every remake would swell the history
        if not may_write:
            raise BookError(f"{reason}. If that is meant, run: make figures ONLY={figure.name}")
        shutil.copyfile(fresh, kept)
        return "written"


def folder_problems(root: Path, figures: dict[str, Figure]) -> list[str]:
    folder = root / "figures"
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    known = {*(folder / figure.file_name for figure in figures.values()),
             *folder.glob("manifest*.toml"), *folder.glob("*.svg")}
    problems = [f"{path.relative_to(root)} is in no manifest"
                for path in files if path not in known]
    if (size := sum(path.stat().st_size for path in files)) > BUDGET_BYTES:
        problems.append(f"figures/ holds {size / 1e6:.1f} MB, over its {BUDGET_BYTES / 1e6:.0f} MB")
    return problems


def update_all(root: Path, prefix: str, may_write: bool) -> list[str]:
    figures = read_manifest(root)
    chosen = [figure for name, figure in figures.items() if name.startswith(prefix)]
    if not chosen:
        return [f"no figure's name begins with '{prefix}'"]
    problems = []
    total = 0
    for figure in chosen:
        try:
            outcome = update(root, figure, may_write)
            size = (root / "figures" / figure.file_name).stat().st_size
            total += size
            print(f"  {outcome} {size / 1000:5.0f} KB  figures/{figure.file_name}", flush=True)
        except BookError as error:
            problems.append(f"figures/{figure.file_name}: {error}")
    print(f"{len(chosen) - len(problems)} of {len(chosen)} figures, {total / 1000:.0f} KB")
    return problems + folder_problems(root, figures)


def main() -> str | None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["make", "check"])
    parser.add_argument("--only", default="", metavar="PREFIX")
    options = parser.parse_args()
    try:
        program()
        return "\n".join(update_all(ROOT, options.only, options.action == "make")) or None
    except BookError as error:
        return str(error)


if __name__ == "__main__":
    sys.exit(main())
