"""What the book's search looks through: each section's heading, prose and code."""

import json
from dataclasses import asdict, dataclass
from html.parser import HTMLParser
from pathlib import Path

# Maths is TeX until the browser has drawn it, and a figure's command repeats in every chapter.
UNSEARCHED_CLASSES = {"arithmatex", "headerlink", "diagram", "commands"}
BLOCKS = {"p", "li", "td", "th", "div", "pre"}


@dataclass
class Section:
    url: str
    page: str
    heading: str = ""
    prose: str = ""
    code: str = ""


class _Reader(HTMLParser):
    def __init__(self, url: str, title: str) -> None:
        super().__init__()
        self.sections = [Section(url, title)]
        self.open: list[tuple[str, bool]] = []  # each tag, and whether its text is left out

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if tag in ("h2", "h3"):
            first = self.sections[0]
            self.sections.append(Section(f"{first.url}#{attributes['id']}", first.page))
        classes = set((attributes.get("class") or "").split())
        if "arithmatex" in classes:
            self.handle_data("…")
        self.open.append((tag, tag in ("script", "style") or bool(classes & UNSEARCHED_CLASSES)))

    def handle_endtag(self, tag: str) -> None:
        if tag in BLOCKS:
            self.handle_data(" ")
        # An <img> has no end, and closes with its parent.
        while self.open and self.open.pop()[0] != tag:
            pass

    def handle_data(self, data: str) -> None:
        if any(is_left_out for _, is_left_out in self.open):
            return
        tags = {tag for tag, _ in self.open}
        section = self.sections[-1]
        if tags & {"h1", "h2", "h3"}:
            section.heading += data
        elif "pre" in tags:
            section.code += data
        else:
            section.prose += data


def sections(url: str, title: str, html: str) -> list[Section]:
    reader = _Reader(url, title)
    reader.feed(html)
    return reader.sections


def write(site: Path, found: list[Section]) -> None:
    """As a script, because a page on disk may load one but may fetch nothing."""
    rows = [{key: " ".join(text.split()) for key, text in asdict(section).items()}
            for section in found]
    (site / "assets/search-index.js").write_text(
        f"const searchIndex = {json.dumps(rows)};\n", encoding="utf-8")
