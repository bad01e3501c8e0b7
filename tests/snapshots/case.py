"""Runs pixeltwin on the scenes, in a folder that lasts for one test."""

import json
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "viewer"))

from program import ProgramCase  # noqa: E402

NO_GL = {"__EGL_VENDOR_LIBRARY_FILENAMES": "/nowhere", "DISPLAY": ""}


def scene(*words):
    return ["--", sys.executable, "-B", str(HERE / "scenes.py"), *words]


class SnapshotCase(ProgramCase):
    def pixeltwin(self, *arguments, status=0, **environment):
        return super().pixeltwin(*arguments, status=status,
                                 **{"LIBGL_ALWAYS_SOFTWARE": "1", **environment})

    def json(self, command, *arguments, **options):
        return json.loads(self.pixeltwin(command, "--json", *arguments, **options).stdout)

    def verdict(self, *arguments, **options):
        return self.json("verify", *arguments, **options)["lessons"][0]

    def snapshot(self, name, *arguments, **environment):
        self.pixeltwin("snapshot", "-o", name, *arguments, **environment)
        return name

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())
