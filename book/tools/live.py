"""The parts of a page that run. They are only marked here: lessons/app/web/page/ does the rest."""

import functools
import json
import os
import shlex
from pathlib import Path
from typing import Any

from manifest import Figure
from project import ROOT, BookError, program, run

# What `pixeltwin view` has no use for. Each takes a value.
ONLY_FOR_RENDER = ("-o", "--supersample", "--backend")


def folder() -> Path | None:
    """What `make web` has packed. Without it, the book has only its still pictures."""
    return Path(os.environ["LIVE"]) if os.environ.get("LIVE") else None


def has_exercise(name: str) -> bool:
    packed = folder()
    return packed is not None and (packed / f"exercises/{name}.js").exists()


@functools.cache
def _params_of(lesson: str) -> dict[str, dict[str, Any]]:
    listing = json.loads(run([str(program()), "list", lesson, "--json"], ROOT))
    return {param["name"]: param for param in listing["lessons"][0]["params"]}


def _options(figure: Figure) -> tuple[str, list[tuple[str, str]]] | None:
    """The lesson and its options, if this is a lesson's plain picture."""
    _, command, lesson, *words = shlex.split(figure.command)
    options = list(zip(words[::2], words[1::2]))
    has_files = any(name in ("--mesh", "--brush", "--video", "--replay") for name, _ in options)
    is_plain = command == "render" and ("-o", figure.output) in options and not has_files
    return (lesson, options) if is_plain and figure.output.endswith(".png") else None


def _settings(options: list[tuple[str, str]]) -> dict[str, str]:
    return dict(value.split("=", 1) for name, value in options if name == "--set")


def varied_parameter(figures: list[Figure]) -> str | None:
    """The one parameter in which the pictures differ, if they differ in nothing else."""
    recipes = [recipe for recipe in map(_options, figures) if recipe]
    scenes = {(lesson, *sorted(option for option in options if option[0] not in ("-o", "--set")))
              for lesson, options in recipes}
    if len(recipes) < len(figures) or len(scenes) > 1 or any(
            figure.crop != figures[0].crop for figure in figures):
        return None
    settings = [_settings(options) for _, options in recipes]
    varied = {name for each in settings for name in each
              if any(other.get(name) != each[name] for other in settings)}
    return varied.pop() if len(varied) == 1 else None


def slider(name: str, figure: Figure) -> str:
    """What figure.js needs to draw the picture again."""
    if not (recipe := _options(figure)):
        raise BookError(f"{figure.name} can have no slider: it is not a lesson's plain picture")
    lesson, options = recipe
    if not (param := _params_of(lesson).get(name)):
        raise BookError(f"the lesson {lesson} has no parameter {name}")
    value = _settings(options).get(name, str(param["default"]))
    names = param.get("names", [])
    words = [word for option in options if option[0] not in ONLY_FOR_RENDER for word in option]
    return json.dumps({
        "words": [lesson, *words], "crop": figure.crop, "isGl": ("--backend", "gl") in options,
        "param": param | {"value": names.index(value) if value in names else float(value)}})
