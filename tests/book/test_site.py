import re

import figures
from browser import Browser
from read_pages import page_problems, phone_problems
from sample import FIGURE, SampleCase

EXERCISES = """
[[exercise]]
name = "glow"
lesson = "triangle"
title = "Shade it"
file = "glow.c"
functions = ["fragment"]
task = "Make it *glow*."
"""
DIAGRAM = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><title>Edges</title>
<style>text { font-size: SIZEpx }</style><marker id="tip"/>

<path marker-end="url(#tip)" d="M0 0h9"/><text fill="currentColor">*a*</text></svg>"""
CHAPTER = r"""# Triangles

Inline $\frac{a}{b^{{2}}}$, and

$$w_0 + w_1 = 1$$

{{ twins glow.c glow.frag helper
   fragment=main }}

{{ figure triangle-small | A [link](manual/verify.md#zeppelins), and $|x|$. }}

{{ diagram small | Small. }}

{{ diagram large | Large. }}

{{ exercise triangle }}
"""
MANUAL = """# Verifying

## Zeppelins

{{ file glow.frag }}

{{ figure triangle-small | Again. }}

Write `{{ listing PATH NAME }}`.

## Options

""" + "Words. " * 80 + "Give `--report` a folder, such as `<b>(a+b</b>`.\n"


class Site(SampleCase):
    def setUp(self):
        super().setUp()
        helper = f"// {'x' * 97}\nint helper() {{ return 1 < 2; }}\n\n"
        self.write("glow.c", helper + "void fragment(void) { c_answer(); }\n")
        self.write("glow.frag", helper + "void main() { glsl_answer(); }\n")
        self.write("book/exercises/tasks/01-triangle.toml", EXERCISES)
        self.write("book/01-triangle.md", CHAPTER)
        self.write("book/manual/verify.md", MANUAL)
        self.write("figures/small.svg", DIAGRAM.replace("SIZE", "2"))
        self.write("figures/large.svg", DIAGRAM.replace("SIZE", "7"))
        self.write("figures/manifest.toml", FIGURE)
        figures.update_all(self.root, "", may_write=True)

    def build_well(self):
        done = self.build()
        self.assertEqual(done.returncode, 0, done.stdout)
        return "".join(path.read_text() for path in self.site.rglob("*")
                       if path.suffix in (".html", ".json", ".js"))

    def test_a_reader_gets_everything_from_disk(self):
        everything = self.build_well()
        for text in ("c_answer", "glsl_answer", "Make it <em>glow</em>", "1. Triangles"):
            self.assertIn(text, everything)
        self.assertEqual({path.name for path in self.site.iterdir() if path.is_dir()},
                         {"assets", "figures", "manual"})

        browser = self.enterContext(Browser())
        self.assertEqual(page_problems(browser, self.site / "manual/verify.html"), [])
        self.assertEqual(page_problems(browser, self.site / "01-triangle.html"), [])
        self.assertEqual(browser.each(".katex annotation", "e.textContent"),
                         [r"\frac{a}{b^{{2}}}", "w_0 + w_1 = 1", "|x|"])
        browser.wait_for(".command .md-clipboard")
        self.assertEqual(browser.each(".command .md-clipboard", "document.querySelector("
                                      "e.dataset.clipboardTarget).textContent"),
                         ["pixeltwin render triangle --size 160x90 -o t.png"])
        self.assertEqual(browser.each(".diagram text", "getComputedStyle(e).fontSize"),
                         ["2px", "7px"])
        self.assertEqual(browser.each("marker", "e.id"), ["small-tip", "large-tip"])

        for width, rows in {1280: 2, 1920: 1}.items():
            browser.resize(width, 900)
            self.assertEqual(page_problems(browser, self.site / "01-triangle.html"), [])
            self.assertEqual(len(set(browser.each(".twins .listing", "e.offsetTop"))), rows)

    def test_search_takes_what_is_typed_as_it_stands(self):
        self.build_well()
        browser = self.enterContext(Browser())
        browser.open(self.site / "manual/verify.html")
        for words, place in {"ZEPPELIN": "manual/verify.html#zeppelins",
                             "--report": "manual/verify.html#options",
                             "<b>(a+b": "manual/verify.html#options",
                             "folder report": "manual/verify.html#options",
                             "c_answer": "01-triangle.html"}.items():
            results = browser.search(words)
            self.assertEqual(list(results), [f"{self.site.as_uri()}/{place}"], words)
            self.assertIn(words.split()[0].lower(), "".join(results.values()).lower())
        for absent in ("frac", "w_0", "--folder", "report zeppelins"):
            self.assertEqual(browser.search(absent), {}, absent)
        browser.search("--report")
        browser.press("Enter")
        browser.wait_for("#options:target")
        self.assertEqual(browser.each("#finder", "e.open"), [False])

    def test_colours_follow_the_system_until_the_reader_chooses(self):
        self.build_well()
        browser = self.enterContext(Browser())

        def is_dark_when(scheme):
            browser.prefer(scheme)
            browser.settle()
            color = browser.each("body", "getComputedStyle(e).backgroundColor")[0]
            return int(re.findall(r"\d+", color)[0]) < 128

        browser.open(self.site / "01-triangle.html")
        self.assertEqual([is_dark_when("dark"), is_dark_when("light")], [True, False])
        browser.each("#colours", "e.click()")
        browser.open(self.site / "01-triangle.html")
        self.assertTrue(is_dark_when("light"))
        browser.each("#colours", "e.click()")
        self.assertEqual([is_dark_when("light"), is_dark_when("dark")], [False, True])

    def test_the_contents_show_the_open_chapter(self):
        for number in range(2, 60):
            self.write(f"book/{number:02}-more.md", "# More\n\n" + "Words.\n\n" * 60)
        self.build_well()
        browser = self.enterContext(Browser())
        browser.open(self.site / "50-more.html")
        browser.settle()
        top, = browser.each("a.md-nav__link--active", "e.parentElement.getBoundingClientRect().top")
        self.assertTrue(50 < top < 850, top)

    def test_the_browser_finds_what_the_build_cannot(self):
        self.write("figures/tiny.svg", DIAGRAM.replace("SIZE", "0.1"))
        self.write("wide.c", f"// {'x' * 120}\n")
        self.write("figures/triangle-small.jpg", "not a picture")
        self.write("book/manual/verify.md", MANUAL + "\n{{ file wide.c }}\n\n$\\nonsense$\n\n"
                   "$$\\frac{" + "x" * 60 + "}{2}$$\n\n<p style='width: 500px'>Wide.</p>\n\n"
                   "{{ diagram tiny | Tiny. }}\n\n"
                   "<script>new Image().src = 'http://book.invalid/'; absent()</script>\n")
        self.build_well()
        with Browser() as browser:
            problems = "\n".join(page_problems(browser, self.site / "manual/verify.html") +
                                 phone_problems(browser))
        for text in ("too wide", "is no picture", "\\nonsense", "absent is not defined",
                     "asks the network for http://book.invalid/", "did not load",
                     "scrolls sideways", "formula is cut off", "label is too small"):
            self.assertIn(text, problems)

    def test_each_fault_fails_the_build_with_its_page_and_name(self):
        faults = {
            "{{ listing glow.c absent }}": "glow.c has no function or struct called absent",
            "{{ twins glow.c glow.frag fragment }}": "glow.frag has no function",
            "{{ file gone.c }}": "gone.c",
            "{{ figure unlisted | Caption. }}": "unlisted",
            "{{ figure unmade | Caption. }}": "make figures ONLY=unmade",
            "{{ figure triangle-small }}": "triangle-small: write",
            "{{ diagram undrawn | Caption. }}": "undrawn.svg",
            "{{ diagram untitled | Caption. }}": "untitled.svg needs",
            "{{ exercise snow }}": "no exercise for snow",
            "{{ slider tint triangle-small | Caption. }}": "triangle has no parameter tint",
            "{{ figure on off | Caption. }}": "write {{ slider fill_rule on off | ... }}",
            "{{ table x }}": "unknown directive table",
            "See {{ file glow.c }} here.": "alone in its paragraph",
            "[a](nowhere.md)": "nowhere.md",
            "[a](manual/verify.md#blimps)": "#blimps",
            "[a](#nothing)": "#nothing",
            "![a](http://book.invalid/a.png)": "network",
        }
        self.write("figures/manifest-more.toml", FIGURE.replace("triangle-small", "unmade"))
        for value in ("on", "off"):
            self.write(f"figures/{value}.jpg", "not a picture")
            self.write(f"figures/manifest-{value}.toml", FIGURE.replace("triangle-small", value)
                       .replace(" -o ", f" --set fill_rule={value} -o "))
        self.write("figures/untitled.svg", '<svg viewBox="0 0 1 1"/>')
        for number, text in enumerate(faults):
            self.write(f"book/fault{number}.md", f"# Fault\n\n{text}\n")
        done = self.build()
        self.assertNotEqual(done.returncode, 0)
        self.assertIn("BuildError", done.stdout)  # and not merely MkDocs's own count of warnings
        for number, said in enumerate(faults.values()):
            self.assertRegex(done.stdout, f"book/fault{number}.md: .*{re.escape(said)}")

    def test_a_handout_withholds_its_answers_whether_or_not_it_has_the_file(self):
        self.write("book/withheld.json", '{"glow.c": ["fragment"], "glow.frag": ["main"]}')
        for _ in range(2):
            everything = self.build_well()
            self.assertNotIn("_answer", everything)
            self.assertIn("x" * 97, everything)
            for name in ("fragment", "main"):
                self.assertIn(f"<code>{name}</code> is this handout's exercise", everything)
            (self.root / "glow.frag").unlink(missing_ok=True)
