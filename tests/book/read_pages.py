"""Opens every page of a built book from disk, and reports what a reader would find wrong."""

import re
import sys
from pathlib import Path

from browser import Browser


def page_problems(browser, page):
    browser.open(page)
    problems = browser.each(".problem", "e.textContent")
    problems += browser.each(".arithmatex:not(.problem):not(:has(.katex))",
                             "'this maths is not rendered: ' + e.textContent")
    problems += filter(None, browser.each(
        ".listing code, .arithmatex, .md-typeset__scrollwrap",
        "e.scrollWidth > e.clientWidth + 2 && e.clientWidth && "
        "'this is too wide for the page: ' + e.textContent.slice(0, 60)"))
    problems += filter(None, browser.each(
        ".katex-display .base + .base", "e.offsetLeft <= e.previousSibling.offsetLeft && "
        "'a formula is broken over lines: ' + e.closest('.katex').textContent"))
    problems += [f"a table shows its escape: {code}"
                 for code in browser.each("td code", "e.textContent") if r"\|" in code]
    problems += filter(None, browser.each("img", "!e.naturalWidth && e.src + ' is no picture'"))
    problems += [f"a script failed: {error['exceptionDetails']['exception'].get('description')}"
                 for error in browser.heard("Runtime.exceptionThrown")]
    urls = {sent["requestId"]: sent["request"]["url"]
            for sent in browser.heard("Network.requestWillBeSent")}
    problems += [f"it asks the network for {url}" for url in urls.values()
                 if not url.startswith(("file:", "blob:", "data:"))]
    problems += [f"{urls.get(failure['requestId'])} did not load"
                 for failure in browser.heard("Network.loadingFailed") if not failure["canceled"]]
    return problems


def phone_problems(browser):
    """Of the page that is open. Listings, tables and diagrams may scroll within themselves."""
    browser.resize(360, 740)
    browser.settle()
    problems = browser.each("html", "e.scrollWidth > e.clientWidth && 'it scrolls sideways'")
    problems += browser.each("div.arithmatex", "e.scrollWidth > e.clientWidth + 2 && "
                             "'a formula is cut off: ' + e.querySelector('annotation').textContent")
    problems += browser.each(
        ".diagram text", "parseFloat(getComputedStyle(e).fontSize) * Math.hypot("
        "e.getScreenCTM().a, e.getScreenCTM().b) < 11 && 'a label is too small: ' + e.textContent")
    browser.resize(1280, 900)
    return [f"on a phone, {problem}" for problem in problems if problem]


def search_problems(browser, site):
    """Every option that the manual's tables list is found, and shown in its excerpt."""
    manual = "".join(page.read_text("utf-8") for page in (site / "manual").glob("*.html"))
    options = sorted(set(re.findall(r"<td><code>(--[a-z-]+)", manual)))
    problems = [] if "--report" in options else ["the manual's options were not read"]
    for words in [*options, "voronoi"]:
        results = browser.search(words)
        if not results or not all(words in text.lower() for text in results.values()):
            problems.append(f"a search for {words} does not show it: {results}")
    return problems


def main(site):
    pages = sorted(site.rglob("*.html"))
    with Browser() as browser:
        problems = [f"{page}: {problem}" for page in pages
                    for problem in page_problems(browser, page) + phone_problems(browser)]
        problems += search_problems(browser, site)
    print(f"Opened {len(pages)} pages in Chromium.")
    return "\n".join(problems) or None


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
