"""Runs other people's OpenGL programs under `pixeltwin verify`, and sorts the results."""

import collections
import concurrent.futures
import json
import os
import subprocess
import tempfile

# From best to worst. The first two had nothing unexplained, and nothing that could not be run.
OUTCOMES = ("whole", "finding", "no draw", "unsupported", "unexplained", "trouble")

Result = collections.namedtuple("Result", "name outcome cause unchecked output")


def classify(verdict, errors):
    passes, findings = verdict["passes"], verdict["findings"]
    unsupported = [found for found in findings if found["kind"] == "unsupported"]
    unexplained = [entry for entry in passes if entry["unexplained"]]
    if unexplained:
        worst = unexplained[0]["worst_pixel"]
        return "unexplained", f"{unexplained[0]['unexplained']} pixels: {json.dumps(worst)}"
    if unsupported:
        return "unsupported", unsupported[0]["message"]
    if findings:
        return "finding", "{kind}: {file}:{line}: {message}".format(**findings[0])
    return ("whole", "") if verdict["ok"] else ("no draw", errors.splitlines()[-1])


def verify(pixeltwin, name, command, options=(), environment=None):
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run([os.path.abspath(pixeltwin), "verify", "--json", *options, "--",
                               *command], cwd=folder, env={**os.environ, **(environment or {})},
                              stdin=subprocess.DEVNULL, capture_output=True, text=True,
                              errors="replace", check=False)
    if not done.stdout.strip():
        return Result(name, "trouble", done.stderr.strip().rpartition("\n")[2], 0, done.stderr)
    verdict = json.loads(done.stdout)["lessons"][0]
    outcome, cause = classify(verdict, done.stderr)
    if outcome in OUTCOMES[:2] and done.returncode == 2:
        outcome, cause = "trouble", done.stderr.strip().rpartition("\n")[2]
    shares = [entry["unchecked"] / max(entry["pixels"], 1) for entry in verdict["passes"]]
    return Result(name, outcome, cause, max(shares, default=0), done.stderr)


def run_all(jobs):
    """Each job returns a Result, or None if it does not count. Prints those that are not whole."""
    results = []
    with concurrent.futures.ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for result in pool.map(lambda job: job(), jobs):
            results += [result] if result else []
            if result and result.outcome != "whole":
                print(f"{result.outcome}\t{result.name}\t{result.cause!r}", flush=True)
    counts = collections.Counter(result.outcome for result in results)
    print(f"Of {len(results)}:", ", ".join(f"{counts[key]} {key}" for key in OUTCOMES))
    return results
