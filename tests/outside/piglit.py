"""Checks piglit's execution tests of GLSL, and fails if under 99% are checked whole.

Only tests that the driver itself passes count. One that raises a finding is listed, to be read.
"""

import argparse
import functools
import glob
import os
import random
import re
import subprocess
import sys
import tempfile

import programs

ENVIRONMENT = {"PIGLIT_PLATFORM": "surfaceless_egl", "LP_NUM_THREADS": "0"}
PASSED = 'PIGLIT: {"result": "pass"'


def has_both_stages_and_a_draw(path):
    with open(path, encoding="latin-1") as file:
        text = file.read()
    patterns = (r"^\[vertex shader", r"^\[fragment shader", r"^\s*draw ")
    return all(re.search(pattern, text, re.MULTILINE) for pattern in patterns)


def list_tests(root):
    paths = [path for folder in ("tests", "generated_tests")
             for path in glob.glob(f"{root}/{folder}/spec/glsl-[123]*/**/*.shader_test",
                                   recursive=True)]
    return sorted(os.path.relpath(path, root) for path in paths if has_both_stages_and_a_draw(path))


def check(pixeltwin, root, name):
    is_script = name.endswith(".shader_test")
    words = ["shader_runner", f"{root}/{name}"] if is_script else name.split()
    command = [f"{root}/bin/{words[0]}", *words[1:], "-auto", "-fbo"]
    environment = {**ENVIRONMENT, "PIGLIT_SOURCE_DIR": root}
    result = programs.verify(pixeltwin, name, command, ["--threads", "1"], environment)
    # Whatever does not pass under the hook is run alone, as the hook may be the cause.
    if PASSED in result.output:
        return result
    with tempfile.TemporaryDirectory() as folder:
        alone = subprocess.run(command, env={**os.environ, **environment}, cwd=folder, check=False,
                               capture_output=True, text=True, errors="replace")
    return result._replace(outcome="trouble") if PASSED in alone.stdout else None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pixeltwin")
    parser.add_argument("--count", type=int, default=0, help="of a sample; 0 for all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--list", help="a file of other tests to run: scripts, or command lines")
    options = parser.parse_args()
    root = glob.glob("/usr/lib/*/piglit")[0]
    if options.list:
        with open(options.list, encoding="utf-8") as file:
            names = file.read().splitlines()
    else:
        names = list_tests(root)
    print(f"There are {len(names)} tests.", flush=True)
    names = random.Random(options.seed).sample(names, options.count) if options.count else names
    results = programs.run_all(functools.partial(check, options.pixeltwin, root, name)
                               for name in names)
    good = sum(result.outcome in programs.OUTCOMES[:2] for result in results)
    print(f"{good / max(len(results), 1):.2%} have nothing unexplained or unsupported.")
    return not results or good < 0.99 * len(results)


if __name__ == "__main__":
    sys.exit(main())
