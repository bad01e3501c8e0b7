"""The table of contents, which a page joins by existing."""

from pathlib import PurePosixPath

from project import CHAPTER

# By its first chapter's number. A part runs until the next begins.
PARTS = {1: "The pipeline", 15: "Dents", 19: "Projection", 27: "Ground and rock", 30: "Car damage",
         37: "Speed"}
MANUAL = ["browser", "install", "commands", "snapshots", "sketches", "viewer", "verify",
          "findings", "compare", "library", "reference", "snapshot-format", "teaching", "writing",
          "architecture", "limits", "mutants", "measured", "glossary"]


def navigation(pages: list[str]) -> list[str | dict[str, list[str]]]:
    """In the form of `nav` in mkdocs.yml."""
    opening = sorted((page for page in pages if "/" not in page and not CHAPTER.fullmatch(page)),
                     key=lambda page: page != "index.md")
    sections: dict[str, list[str]] = {}
    for page in sorted(pages):
        if chapter := CHAPTER.fullmatch(page):
            first = max((number for number in PARTS if number <= int(chapter["number"])), default=1)
            sections.setdefault(PARTS[first], []).append(page)
    if manual := [page for page in pages if "/" in page]:
        sections["Manual"] = sorted(manual, key=_place_in_manual)
    return [*opening, *({title: members} for title, members in sections.items())]


def _place_in_manual(page: str) -> int:
    name = PurePosixPath(page).stem
    return MANUAL.index(name) if name in MANUAL else len(MANUAL)
