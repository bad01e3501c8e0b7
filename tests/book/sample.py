"""A small project in a temporary folder, for the tools to work on."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from project import ROOT, program

FIGURE = """
[triangle-small]
command = "pixeltwin render triangle --size 160x90 -o t.png"
alt = "A triangle"
"""


class SampleCase(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.site = self.root / "build/book"
        self.write("README.md", "")

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text, encoding="utf-8")

    def use_program(self, script):
        """Puts a shell script in pixeltwin's place."""
        self.write("program", f"#!/bin/sh\n{script}\n")
        (self.root / "program").chmod(0o755)
        self.enterContext(mock.patch.dict(os.environ, PIXELTWIN=str(self.root / "program")))

    def build(self):
        shutil.copy(ROOT / "mkdocs.yml", self.root)
        shutil.copytree(ROOT / "book/tools", self.root / "book/tools", dirs_exist_ok=True)
        return subprocess.run([sys.executable, "-B", "-m", "mkdocs", "build"], cwd=self.root,
                              env=os.environ | {"PIXELTWIN": str(program())},
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)

    def assert_one(self, problems, pattern):
        self.assertEqual(len(problems), 1, problems)
        self.assertRegex(problems[0], pattern)
