"""What all of the book's tools share: where things are, and how to run the program."""

import os
import re
import shlex
import shutil
import subprocess
import tomllib
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
NOT_PAGES = ("tools/", "exercises/")
CHAPTER = re.compile(r"(?P<number>\d+)-(?P<lesson>[a-z0-9-]+)\.md")


class BookError(Exception):
    """Something that an author must mend. Its message names the thing."""


def pages(root: Path) -> list[str]:
    """As paths from book/."""
    paths = (path.relative_to(root / "book").as_posix() for path in (root / "book").rglob("*.md"))
    return sorted(path for path in paths if not path.startswith(NOT_PAGES))


def read_text(root: Path, path: str) -> str:
    try:
        return (root / path).read_text(encoding="utf-8")
    except (OSError, UnicodeError) as error:
        raise BookError(f"cannot read {path}: {getattr(error, 'strerror', error)}") from error


def read_toml(root: Path, path: str) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(root, path))
    except tomllib.TOMLDecodeError as error:
        raise BookError(f"{path}: {error}") from error


def program() -> Path:
    name = os.environ.get("PIXELTWIN", str(ROOT / "build/pixeltwin"))
    found = shutil.which(name)
    if not found:
        raise BookError(f"cannot run {name}: run make, or set PIXELTWIN")
    return Path(found).absolute()


def run(arguments: list[str], folder: Path, status: int = 0, path: str | None = None) -> str:
    """Gives the standard output. GL is always llvmpipe, so that a GPU does not change the book."""
    environment = {**os.environ, "PIXELTWIN_DEVICE": "llvmpipe"}
    if path:
        environment["PATH"] = path
    done = subprocess.run(arguments, cwd=folder, env=environment, stdin=subprocess.DEVNULL,
                          capture_output=True, text=True, errors="replace")
    if done.returncode != status:
        said = (done.stderr or done.stdout)[-1000:].rstrip()
        raise BookError(f"{shlex.join(arguments)} exited with {done.returncode}, not {status}"
                        + (f":\n{said}" if said else ""))
    return done.stdout
