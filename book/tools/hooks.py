"""Joins the book's tools to MkDocs, which calls each on_ function at that point of a build."""

import shutil
import sys
from pathlib import Path
from typing import Any

from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File

sys.path.insert(0, str(Path(__file__).parent))

import live
import offline
import reference
import search_index
from directives import Directives
from links import site_problems
from navigation import navigation
from project import CHAPTER, NOT_PAGES, BookError, pages


def on_config(config: Any) -> None:
    root = Path(config.docs_dir).parent
    try:
        config["directives"] = Directives(root)
    except BookError as error:
        raise PluginError(str(error)) from error
    config.markdown_extensions.append(config["directives"])
    config["sections"] = []
    if live.folder():
        config.extra_css.append("assets/live/live.css")
        config.extra_javascript.append("assets/live/live.js")
    config.nav = navigation(pages(root))
    config.theme.static_templates.discard("404.html")  # only a server would show it


def on_files(files: Any, config: Any) -> None:
    for file in list(files):
        is_unused = file.src_uri.endswith((".map", ".d.ts", "tsconfig.json")) or any(
            part in file.src_uri for part in ("/lunr/", "/workers/"))  # the theme's own search
        if is_unused or file.src_uri.startswith((*NOT_PAGES, "withheld.json")):
            files.remove(file)
    directives = config["directives"]
    for figure in directives.figures.values():
        path = f"figures/{figure.file_name}"
        if (directives.root / path).exists():
            files.append(File(path, str(directives.root), config.site_dir, False))


def on_page_markdown(markdown: str, page: Any, config: Any, files: Any) -> str:
    config["directives"].page = page.file.src_uri
    if (chapter := CHAPTER.fullmatch(page.file.src_uri)) and not page.title[0].isdigit():
        page.title = f"{int(chapter['number'])}. {page.title}"
    try:
        return reference.expand(config["directives"].root, markdown)
    except BookError as error:
        raise PluginError(f"book/{page.file.src_uri}: {error}") from error


def on_page_content(html: str, page: Any, config: Any, files: Any) -> None:
    config["sections"] += search_index.sections(page.url, page.title, html)


def on_nav(nav: Any, config: Any, files: Any) -> None:
    # Without an index.md the logo would link to the folder, which is no page.
    config.extra["homepage"] = nav.pages[0].url


def on_post_build(config: Any) -> None:
    site = Path(config.site_dir)
    try:
        offline.copy_katex(site)
    except BookError as error:
        raise PluginError(str(error)) from error
    if packed := live.folder():
        shutil.copytree(packed, site / "assets/live", dirs_exist_ok=True)
    search_index.write(site, config["sections"])
    if problems := config["directives"].problems + site_problems(site):
        raise PluginError("\n".join([f"The book is in {site}, with these faults:", *problems]))
