"""Keeps the code in the manual's pages the same as the files that it comes from.

The README links to those pages as plain Markdown, so they hold their examples in full, each under
a comment that names its source: <!-- file PATH --> or <!-- listing PATH NAME... -->.
"""

import re
import sys
from pathlib import Path

import source_text
from listings import LANGUAGES
from project import ROOT, BookError, pages, read_text

EXAMPLE = re.compile(r"^(?P<mark><!-- (?:file|listing) (?P<path>\S+)(?P<names>[\w ]*)-->\n)"
                     r"(?:```\w*\n(?:.*\n)*?```\n)?", re.MULTILINE)


def refreshed(root: Path, markdown: str) -> str:
    def refresh(example: re.Match[str]) -> str:
        source = read_text(root, example["path"])
        try:
            parts = [source_text.find(source, name).text(source)
                     for name in example["names"].split()]
        except source_text.NotFound as error:
            raise BookError(f"{example['path']} has {error}") from error
        language = LANGUAGES.get(Path(example["path"]).suffix, "text").lower()
        code = "\n\n".join(parts) or source.rstrip()
        return f"{example['mark']}```{language}\n{code}\n```\n"

    return EXAMPLE.sub(refresh, markdown)


def manual_problems(root: Path) -> list[str]:
    problems = []
    for path in (f"book/{page}" for page in pages(root) if page.startswith("manual/")):
        markdown = read_text(root, path)
        if refreshed(root, markdown) != markdown:
            problems.append(f"{path} has an example that is out of date: run `make examples`")
        if re.search(r"^\{\{", markdown, re.MULTILINE):
            problems.append(f"{path} has a directive, which plain Markdown would show as it is")
    return problems


if __name__ == "__main__":
    try:
        for page in pages(ROOT):
            old = read_text(ROOT, f"book/{page}")
            if (new := refreshed(ROOT, old)) != old:
                (ROOT / "book" / page).write_text(new, encoding="utf-8")
    except BookError as error:
        sys.exit(str(error))
