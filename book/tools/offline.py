"""What the site needs in order to work from disk."""

import os
import shutil
from pathlib import Path

from project import BookError


def copy_katex(site: Path) -> None:
    source = Path(os.environ.get("KATEX", "/usr/share/javascript/katex"))
    if not (source / "katex.js").exists():
        raise BookError(f"there is no KaTeX in {source}: run 'make setup book', or set KATEX")
    target = site / "assets/katex"
    (target / "fonts").mkdir(parents=True, exist_ok=True)
    for name in ("katex.js", "katex.min.css"):
        shutil.copyfile(source / name, target / name)
    for font in (source / "fonts").glob("*.woff2"):  # browsers try the other formats only after it
        shutil.copyfile(font, target / "fonts" / font.name)
