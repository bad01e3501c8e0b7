"""Files for a page on disk, which may run scripts but not read files. parts.js loads them."""

import base64
import zlib
from pathlib import Path


def write_packed(file: Path, contents: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    packed = base64.b64encode(zlib.compress(contents, 9)).decode()
    file.write_text(f'document.currentScript.packedValues = "{packed}";\n', "utf-8")
