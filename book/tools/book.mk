# The book, its figures and their checks. The Makefile includes this.

.PHONY: book site figures check-figures check-book test-book test-book-tools test-book-commands \
    test-book-pages lint-python lint-theme lint-programs examples

# Debian's own, because another python3 on PATH does not see the modules that apt installs.
BOOK_PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)
KATEX ?= /usr/share/javascript/katex

# PIXELTWIN=path uses a program that is built already.
BOOK_PROGRAM = $(or $(PIXELTWIN),$(BUILD)/pixeltwin)
BOOK_NEEDS := $(if $(PIXELTWIN),,$(BUILD)/pixeltwin)
BOOK_RUN = KATEX='$(KATEX)' PIXELTWIN='$(BOOK_PROGRAM)' PYTHONPATH='$(CURDIR)/book/tools' \
    $(BOOK_PYTHON) -B

book: web $(BOOK_NEEDS)
	@$(BOOK_PYTHON) -c 'import mkdocs' 2>/dev/null && test -f '$(KATEX)/katex.js' || \
	    { echo "MkDocs or KaTeX is missing: run 'make setup book'." >&2; exit 2; }
	@LIVE='$(WEB)/site' $(BOOK_RUN) -m mkdocs build --site-dir '$(abspath $(BUILD))/book'
	@echo "The book is in $(BUILD)/book/index.html"

# For a static host, or to unpack and open from disk.
site: book
	@cd $(BUILD) && rm -f pixeltwin-book-$(VERSION).zip && \
	    $(BOOK_PYTHON) -m zipfile --create pixeltwin-book-$(VERSION).zip book
	@echo "$(BUILD)/pixeltwin-book-$(VERSION).zip"

# ONLY=prefix takes the figures, or for test-book-commands the pages, whose names begin so.
figures: $(BOOK_NEEDS)
	@$(BOOK_RUN) -m figures make --only '$(ONLY)'

check-figures: $(BOOK_NEEDS)
	@$(BOOK_RUN) -m figures check --only '$(ONLY)'

examples:
	@$(BOOK_RUN) -m examples

check-book: $(BOOK_NEEDS)
	@$(BOOK_RUN) -m completeness

test-book: test-book-tools test-book-commands test-book-pages

test-book-tools: $(BOOK_NEEDS)
	@$(BOOK_RUN) -m unittest discover --buffer --start-directory tests/book

test-book-commands: $(BOOK_NEEDS)
	@$(BOOK_RUN) -m page_commands --only '$(ONLY)'

test-book-pages: book
	@$(BOOK_RUN) tests/book/read_pages.py '$(BUILD)/book'

PYTHON_FILES := $(call find,.ci book tests $(FOLDERS),*.py)
MYPY = mypy --strict --cache-dir $(BUILD)/mypy --no-error-summary

lint: lint-python lint-theme lint-programs

# The book's programs stand alone, and are built by their readers.
lint-programs: $(BUILD)/glad/src/gl.c
	@clang-format --dry-run --Werror $(call find,book/programs,*.c)
	@clang-tidy --quiet $(call find,book/programs,*.c) -- $(SOURCE_FLAGS) \
	    -DgladLoadGL=pt_gladLoadGL 2>/dev/null

lint-theme:
	@NODE_PATH=/usr/share/nodejs eslint --format unix $(call find,book lessons,*.js)
	@tsc --project book/tools/theme
	@tsc --project lessons/app/web/page
	@tsc --project lessons/app/web/worker

lint-python:
	@flake8 $(PYTHON_FILES)
	@$(MYPY) $(filter-out tests/%,$(PYTHON_FILES))
