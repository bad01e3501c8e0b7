"""Finds a student's file, and refuses one that reaches beyond the exercise."""

import re
import zipfile
import zlib
from pathlib import Path, PurePosixPath

MAX_FILE_BYTES = 1 << 20

LITERAL_OR_COMMENT = re.compile(
    r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(//[^\n]*|/\*[\s\S]*?\*/)""")

# Other spellings of `#`, and what joins two halves of a word: `##`, or a backslash at a line's end.
DISGUISE = re.compile(r"%:|\?\?|##|\S\\\s*$")
STANDARD_HEADER = re.compile(
    r"#include<(assert|float|limits|math|std(bool|def|int|io|lib)|string)\.h>")
MACRO_LINE = re.compile(
    r"\s*#\s*(?:(?:define|undef)\s+(?P<name>\w+)|(?:ifn?def|if|elif|else|endif)\b)", re.ASCII)
EXTENSION = re.compile(r"\b(?:__\w*|asm|_Pragma|PT_PRAGMA)\b")


class Refused(Exception):
    """The work earns nothing. The message tells the student why."""


def handed_in(submission: Path, file: Path) -> bytes:
    """A submission is a folder, a zip archive, or the file itself under any name."""
    try:
        if submission.is_dir():
            found = submission / _choose(
                [path.relative_to(submission).as_posix() for path in submission.rglob("*")], file)
            if not found.resolve().is_relative_to(submission.resolve()):
                raise Refused(f"{file} is a link to a file that was not handed in.")
            return _read(found)
        if submission.suffix.lower() != ".zip":
            return _read(submission)
        with zipfile.ZipFile(submission) as archive:
            with archive.open(_choose(archive.namelist(), file)) as member:
                return member.read(MAX_FILE_BYTES + 1)
    # A RuntimeError is for a password, or an unknown compression.
    except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise Refused(f"{submission.name} cannot be read: {error}") from error


def _choose(names: list[str], file: Path) -> str:
    """It may be in its usual place, in a folder that zip added, or alone, in any letter case."""
    paths = {name: PurePosixPath(name.replace("\\", "/").lower()) for name in names}
    found = ([name for name, path in paths.items() if path.parts == file.parts]
             or [name for name, path in paths.items() if path.match(str(file))]
             or [name for name, path in paths.items() if path.name == file.name])
    if not found:
        raise Refused(f"{file} was not handed in.")
    if len(found) > 1:
        raise Refused(f"Hand in only one of these: {', '.join(sorted(found))}")
    return found[0]


def _read(path: Path) -> bytes:
    if not path.is_file():
        raise Refused(f"{path.name} is not a file.")
    with path.open("rb") as stream:
        return stream.read(MAX_FILE_BYTES + 1)


def screened_code(work: bytes, file: Path, original: str) -> str:
    """The work without its comments, so that the compiler gets only what has been looked at."""
    if len(work) > MAX_FILE_BYTES:
        raise Refused(f"{file.name} must be a text file of at most {MAX_FILE_BYTES >> 20} MiB.")
    text = re.sub(r"\r\n?", "\n", work.decode("utf-8-sig", errors="replace"))
    if "\0" in text:
        raise Refused(f"{file.name} holds zero bytes, as UTF-16 does: save it as UTF-8.")
    in_c = file.suffix in (".c", ".h")
    code = _without_comments(text)
    known = _without_comments(original)
    known_lines = set(map(_unspaced, known.split("\n")))
    known_words = set(EXTENSION.findall(known))
    macros = []
    for number, line in enumerate(code.split("\n"), 1):
        place = f"{file.name}:{number}: {line.strip()[:80]}"
        if words := set(EXTENSION.findall(line)) - known_words:
            raise Refused(f"{place}\nAn answer may not use {min(words)}.")
        if _unspaced(line) in known_lines:
            continue
        macro = MACRO_LINE.match(line)
        if disguise := DISGUISE.search(line):
            raise Refused(f"{place}\nAn answer may not use {disguise[0].strip()}.")
        if "#" in line and not macro and not (in_c and STANDARD_HEADER.fullmatch(_unspaced(line))):
            raise Refused(f"{place}\nOf the preprocessor's lines, an answer may add only macros, "
                          "conditions, and C's standard headers.")
        macros += [macro["name"]] if macro and macro["name"] else []
    return _with_macros_confined(code, macros) if in_c and macros else code


def _with_macros_confined(code: str, macros: list[str]) -> str:
    """The tests include a student's header, and its macros must not rewrite them."""
    before, after = ("".join(f'#pragma {verb}_macro("{name}")\n' for name in macros)
                     for verb in ("push", "pop"))
    return f"{before}#line 1\n{code}\n\n{after}"


def _without_comments(text: str) -> str:
    return LITERAL_OR_COMMENT.sub(
        lambda match: re.sub(r"[^\n]", " ", match[0]) if match[1] else match[0], text)


def _unspaced(line: str) -> str:
    return "".join(line.split())
