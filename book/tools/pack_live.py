"""Writes what the book's pages load in order to run, from the two modules and the scripts."""

import argparse
import json
import shutil
from pathlib import Path

from packing import write_packed
from project import ROOT

WEB = ROOT / "lessons/app/web"
REPORT = ROOT / "common/verify/report/page"

# Of what is built in from Debian's binary packages. libraries.mk saves those of the rest.
COPYRIGHTS = ["emscripten", "fonts-dejavu-core", "libcglm-dev", "libstb-dev", "libjs-codemirror"]


def joined(*files: Path) -> str:
    return "\n".join(file.read_text("utf-8") for file in files)


def pack(modules: Path, codemirror: Path, licences: Path, version: str) -> None:
    site = modules / "site"
    for name in ("engine", "compiler"):
        write_packed(site / f"{name}.js", (modules / f"{name}.wasm").read_bytes())
    write_packed(site / "worker.js", joined(modules / "engine.js", modules / "compiler.js",
                                            WEB / "worker/worker.js").encode())
    write_packed(site / "codemirror.js", joined(codemirror / "lib/codemirror.js",
                                                codemirror / "mode/clike/clike.js").encode())
    (site / "live.css").write_text(joined(codemirror / "lib/codemirror.css", REPORT / "parts.css",
                                          WEB / "page/live.css"), "utf-8")
    shutil.copytree(licences, site / "licences", dirs_exist_ok=True)
    for package in COPYRIGHTS:
        shutil.copyfile(f"/usr/share/doc/{package}/copyright", site / f"licences/{package}.txt")

    # In a block, so that their names stay out of the other scripts' way.
    scripts = sorted(WEB.glob("page/*.js"), key=lambda file: (file.stem == "start", file))
    (site / "live.js").write_text(f'"use strict";\n{{\nconst VERSION = {json.dumps(version)};\n'
                                  f"{joined(REPORT / 'parts.js', *scripts)}}}\n", "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for folder in ("modules", "codemirror", "licences"):
        parser.add_argument(folder, type=Path)
    parser.add_argument("version")
    pack(**vars(parser.parse_args()))
