"""`make check-book`: each lesson has a chapter, each figure is shown, each example is fresh."""

import json
import re
import sys
from pathlib import Path

from examples import manual_problems
from manifest import read_manifest
from page_commands import FENCE
from project import CHAPTER, ROOT, BookError, pages, program, read_text, run


def lessons_without_chapters(root: Path) -> list[str]:
    lessons = json.loads(run([str(program()), "list", "--json"], root))["lessons"]
    chapters = {chapter["lesson"] for chapter in map(CHAPTER.fullmatch, pages(root)) if chapter}
    return [f"the lesson {lesson['name']} has no chapter: write book/NN-{lesson['name']}.md"
            for lesson in lessons if lesson["name"] not in chapters]


def unused_figures(root: Path) -> list[str]:
    paths = ["README.md", *(f"book/{page}" for page in pages(root))]
    text = "\n".join(FENCE.sub("", read_text(root, path)) for path in paths)
    text = re.sub(r"\{\{\s*slider\s+\w+", "{{ figure", text)
    asked = {(kind, name)
             for kind, names in re.findall(r"^ *\{\{\s*(figure|diagram)\s([^|]*)\|", text, re.M)
             for name in names.split()}
    files = {("figure", name): figure.file_name for name, figure in read_manifest(root).items()}
    files |= {("diagram", path.stem): path.name for path in sorted(root.glob("figures/*.svg"))}
    return [f"no page shows figures/{file}, and nor does the README"
            for key, file in files.items() if key not in asked and f"figures/{file}" not in text]


if __name__ == "__main__":
    try:
        found = lessons_without_chapters(ROOT) + unused_figures(ROOT) + manual_problems(ROOT)
        sys.exit("\n".join(found) or None)
    except BookError as error:
        sys.exit(str(error))
