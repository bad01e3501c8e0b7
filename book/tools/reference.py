"""The API reference, made from the public headers.

A header is cut into sections at its lines `// ==== Title`. The comment that follows a title is the
section's prose, and the rest is shown as code. A page asks for a header's sections with
<!-- reference HEADER -->, and for a list of every name with <!-- index -->.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from project import BookError, read_text

PUBLIC = "common/include/pixeltwin"
SECTION = re.compile(r"^// ==== (?P<title>.*)\n(?P<prose>(?://.*\n)*)"
                     r"(?P<code>(?:(?!// ==== ).*\n)*)", re.MULTILINE)
REQUEST = re.compile(r"^<!-- reference (\S+) -->$", re.MULTILINE)
NOT_SHOWN = re.compile(r'^#include .*\n|\n*    struct \w+ \*internal;.*|^#endif\n*\Z', re.MULTILINE)
DECLARED = re.compile(r"^(?:\w[^(\n]*\b)?(pt_\w+|Pt\w+)\(|^\} (Pt\w+);|^typedef struct \w+ (\w+);"
                      r"|^#define (PT_\w+)|^extern const \w+ (\w+)", re.MULTILINE)


@dataclass(frozen=True)
class Section:
    title: str
    prose: str
    code: str

    @property
    def anchor(self) -> str:
        return re.sub(r"[\s-]+", "-", re.sub(r"[^\w\s-]", "", self.title.lower()))

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys("".join(groups) for groups in DECLARED.findall(self.code)))

    def markdown(self) -> str:
        return f"### {self.title}\n\n{self.prose}\n\n```c\n{self.code}\n```\n"


def sections(root: Path, header: str) -> list[Section]:
    source = NOT_SHOWN.sub("", read_text(root, f"{PUBLIC}/{header}"))
    found = [Section(match["title"], _prose(match["prose"]), match["code"].strip())
             for match in SECTION.finditer(source)]
    if not found:
        raise BookError(f"{PUBLIC}/{header} has no line `// ==== Title`")
    return found


def expand(root: Path, markdown: str) -> str:
    shown = {header: sections(root, header) for header in REQUEST.findall(markdown)}
    if not shown:
        return markdown
    for path in sorted((root / PUBLIC).rglob("*.h")):
        header = path.relative_to(root / PUBLIC).as_posix()
        if header not in shown and SECTION.search(read_text(root, f"{PUBLIC}/{header}")):
            raise BookError(f"the reference leaves out {header}")
    anchors = {name: section.anchor
               for group in shown.values() for section in group for name in section.names}
    index = " ".join(f"[`{name}`](#{anchors[name]})"
                     for name in sorted(anchors, key=lambda name: name.lower().replace("_", "")))
    markdown = REQUEST.sub(lambda request: "\n".join(map(Section.markdown, shown[request[1]])),
                           markdown)
    return markdown.replace("<!-- index -->", f"## Every name\n\n{index}")


def _prose(comment: str) -> str:
    """Indented lines are code in both notations. In the others, C's names become code too."""
    lines = (line[3:] for line in comment.splitlines())
    name = re.compile(r"(?<![`\w])(pt_\w+(?:\(\))?|Pt[A-Z]\w+|PT_\w+(?:\(\))?|<pixeltwin/\S+>)")
    return "\n".join(line if line.startswith("    ") else name.sub(r"`\1`", line)
                     for line in lines).strip("\n")
