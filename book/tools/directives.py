"""A Markdown extension that turns each {{ directive }} paragraph into what it asks for."""

import re
import textwrap
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from markdown.blockprocessors import BlockProcessor
from markdown.extensions import Extension

import illustrations
import listings
import live
from manifest import read_manifest
from project import CHAPTER, BookError, read_toml

DIRECTIVE = re.compile(r"\{\{\s*(?P<kind>\w+)(?P<words>[^|]*?)(?:\|(?P<caption>.*))?\}\}",
                       re.DOTALL)
USAGE = {
    "listing": "PATH NAME...",
    "twins": "C_PATH GLSL_PATH NAME...",
    "file": "PATH...",
    "figure": "NAME [NAME [NAME]] | Caption.",
    "slider": "PARAMETER NAME [NAME [NAME]] | Caption.",
    "playground": "PATH",
    "diagram": "NAME | Caption.",
    "exercise": "LESSON",
}
EXERCISES = "book/exercises/tasks"
HOMEWORK = "book/exercises/homework"
NO_SCRIPTS = '<div class="commands"><noscript>With JavaScript, this would run.</noscript></div>'


class Directives(Extension):
    def __init__(self, root: Path) -> None:
        super().__init__()
        self.root = root
        self.figures = read_manifest(root)
        self.page = ""  # the one being converted, as a path from book/
        self.problems: list[str] = []  # gathered, so that one build reports them all

    def extendMarkdown(self, markdown: Any) -> None:
        # Ahead of tables, for which a caption's bar could be taken.
        markdown.parser.blockprocessors.register(_Processor(markdown.parser, self), "directive", 78)


class _Processor(BlockProcessor):
    def __init__(self, parser: Any, book: Directives) -> None:
        super().__init__(parser)
        self.book = book

    def test(self, parent: Element, block: str) -> bool:
        return bool(DIRECTIVE.fullmatch(block.strip()))

    def run(self, parent: Element, blocks: list[str]) -> None:
        directive = DIRECTIVE.fullmatch(blocks.pop(0).strip())
        assert directive
        try:
            self.expand(parent, directive["kind"], directive["words"].split(),
                        (directive["caption"] or "").strip())
        except BookError as error:
            self.book.problems.append(f"book/{self.book.page}: {error}")
            SubElement(parent, "p", {"class": "problem"}).text = str(error)

    def expand(self, parent: Element, kind: str, words: list[str], caption: str) -> None:
        root = self.book.root
        match kind, words, bool(caption):
            case "listing", [path, _, *_], False:
                self.add_html(parent, listings.listing(root, path, words[1:]))
            case "twins", [c_path, glsl_path, _, *_], False:
                self.add_html(parent, listings.twins(root, c_path, glsl_path, words[2:]))
            case "file", [_, *_], False:
                for path in words:
                    self.add_html(parent, listings.whole_file(root, path))
            case "figure", [_] | [_, _] | [_, _, _], True:
                self.add_pictures(parent, words, caption)
            case "slider", [parameter, *names], True if 1 <= len(names) <= 3:
                self.add_pictures(parent, names, caption, parameter)
            case "playground", [path], False:
                box = SubElement(parent, "div", {"data-playground": ""})
                self.add_html(box, listings.whole_file(root, path))
                self.add_html(box, NO_SCRIPTS)
            case "diagram", [name], True:
                self.add_figure(parent, illustrations.diagram(root, name), caption)
            case "exercise", [lesson], False:
                self.add_exercises(parent, lesson)
            case _ if kind in USAGE:
                raise BookError(f"{kind} {' '.join(words)}: write {{{{ {kind} {USAGE[kind]} }}}}")
            case _:
                raise BookError(f"unknown directive {kind}; there are {', '.join(USAGE)}")

    def add_html(self, parent: Element, html: str) -> None:
        SubElement(parent, "p").text = self.parser.md.htmlStash.store(html)

    def add_figure(self, parent: Element, html: str, caption: str) -> Element:
        figure = SubElement(parent, "figure")
        self.add_html(figure, html)
        below = SubElement(figure, "figcaption")
        SubElement(below, "p").text = caption
        return below

    def add_pictures(self, parent: Element, names: list[str], caption: str,
                     parameter: str | None = None) -> None:
        for name in names:
            if name not in self.book.figures:
                raise BookError(f"no manifest has a figure called {name}")
        figures = [self.book.figures[name] for name in names]
        html = illustrations.pictures(self.book.root, figures, "../" * self.book.page.count("/"))
        if not parameter and (varied := live.varied_parameter(figures)):
            raise BookError(f"{' and '.join(names)} differ only in {varied}: "
                            f"write {{{{ slider {varied} {' '.join(names)} | ... }}}}")
        below = self.add_figure(parent, html, caption)
        self.add_html(below, illustrations.commands(figures))
        chapter = CHAPTER.fullmatch(self.book.page)
        if parameter:
            parent[-1].set("data-slider", live.slider(parameter, figures[-1]))
        elif chapter and names == [f"{chapter['lesson']}-result"]:
            parent[-1].set("data-lesson", chapter["lesson"])
            self.add_html(below, NO_SCRIPTS)

    def add_exercises(self, parent: Element, lesson: str) -> None:
        files = sorted(path.name for path in (self.book.root / EXERCISES).glob("*.toml"))
        tables = {file: read_toml(self.book.root, f"{EXERCISES}/{file}") for file in files}
        exercises = [exercise for table in tables.values() for exercise in table["exercise"]
                     if exercise["lesson"] == lesson]
        if not exercises:
            raise BookError(f"{EXERCISES} has no exercise for {lesson}")
        for exercise in exercises:
            functions = ", ".join(f"`{name}`" for name in exercise["functions"])
            self.add_task(parent, "Practice", exercise["name"], exercise,
                          f"Write {functions} in `{exercise['file']}`.", f"LESSON={lesson}")
        for file, table in tables.items():
            if file.partition("-")[2] == f"{lesson}.toml" and "homework" in table:
                self.add_task(parent, "Homework", f"{lesson}-homework", table["homework"],
                              f"Write it in `{HOMEWORK}/{lesson}.glsl`.", f"HOMEWORK={lesson}")

    def add_task(self, parent: Element, kind: str, name: str, table: dict[str, Any], where: str,
                 choice: str) -> None:
        box = SubElement(parent, "div", {"class": "admonition question"})
        if live.has_exercise(name):
            box.set("data-exercise", name)
        SubElement(box, "p", {"class": "admonition-title"}).text = f"{kind}: {table['title']}"
        self.parser.parseChunk(box, textwrap.dedent(table["task"]).strip())
        SubElement(box, "p").text = (
            f"{where} To get a copy to work in, run `make handout {choice} DIR=../{kind.lower()}`. "
            "There, `make grade` marks it.")
