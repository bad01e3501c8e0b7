"""Checks every scene of glmark2 on GL and on ES, a trace of one, and every lesson as a program.

Each must have nothing unexplained or unsupported, and under 1% of each pass unchecked unless a
finding that has been read is the cause. It needs a display.
Usage: real.py PIXELTWIN [PART-OF-A-NAME]
"""

import functools
import json
import os
import subprocess
import sys
import tempfile

import programs

PIXELTWIN = os.path.abspath(sys.argv[1])

# The scenes of its standard run, and those that that leaves out.
SCENES = """
    build:use-vbo=false build:use-vbo=true texture:texture-filter=nearest
    texture:texture-filter=linear texture:texture-filter=mipmap shading:shading=gouraud
    shading:shading=blinn-phong-inf shading:shading=phong shading:shading=cel
    bump:bump-render=high-poly bump:bump-render=normals bump:bump-render=height
    effect2d:kernel=0,1,0;1,-4,1;0,1,0; effect2d:kernel=1,1,1,1,1;1,1,1,1,1;1,1,1,1,1;
    pulsar:light=false:quads=5:texture=false pulsar:light=true:texture=true
    desktop:blur-radius=5:effect=blur:passes=1:separable=true:windows=4
    desktop:effect=shadow:windows=4
    buffer:columns=200:interleave=false:update-dispersion=0.9:update-fraction=0.5:update-method=map
    buffer:columns=200:interleave=true:update-method=subdata
    ideas:speed=duration jellyfish terrain shadow refract
    conditionals:fragment-steps=5:vertex-steps=5
    function:fragment-complexity=medium:fragment-steps=5
    loop:fragment-loop=false:fragment-steps=5:vertex-steps=5
    loop:fragment-steps=5:fragment-uniform=true:vertex-steps=5
""".split()

# What these shaders do that GLSL leaves undefined.
TRUE_FINDINGS = {}


def list_jobs(folder):
    for program in ("glmark2", "glmark2-es2"):
        for scene in SCENES:
            yield f"{program} {scene}", [program, "-b", scene], ["--frame", "2"]
    trace = f"{folder}/jellyfish.trace"
    subprocess.run(["apitrace", "trace", "-o", trace, "glmark2", "-b", "jellyfish:nframes=4"],
                   capture_output=True, check=True)
    yield "glretrace jellyfish", ["glretrace", trace], []
    listing = subprocess.run([PIXELTWIN, "list", "--json"], capture_output=True, check=True)
    for lesson in json.loads(listing.stdout)["lessons"]:
        yield (f"lesson {lesson['name']}",
               [PIXELTWIN, "render", lesson["name"], "--backend", "gl", "-o", "out.png"], [])


def is_good(result):
    is_known = any(scene in result.name and words in result.cause
                   for scene, words in TRUE_FINDINGS.items())
    return result.outcome == "whole" or (result.outcome == "finding" and
                                         (result.unchecked < 0.01 or is_known))


def main():
    with tempfile.TemporaryDirectory() as folder:
        results = programs.run_all(functools.partial(programs.verify, PIXELTWIN, *job)
                                   for job in list_jobs(folder) if "".join(sys.argv[2:]) in job[0])
    for result in results:
        if result.unchecked > 0 or not is_good(result):
            print(f"{'ok' if is_good(result) else 'FAILED'}: {result.name} has at most "
                  f"{result.unchecked:.3%} of a pass unchecked")
    return not results or not all(map(is_good, results))


if __name__ == "__main__":
    sys.exit(main())
