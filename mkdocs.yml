# `make book` builds this. The navigation follows from the files: see book/tools/navigation.py.
site_name: Pixeltwin
docs_dir: book
site_dir: build/book
use_directory_urls: false  # a browser opens no index.html for a folder on disk
strict: true

hooks:
  - book/tools/hooks.py

theme:
  name: material
  custom_dir: book/tools/theme
  font: false  # or it asks Google for them
  favicon: assets/icon.svg
  logo: assets/icon.svg
  features:
    - navigation.sections
    - toc.integrate  # leaves the right of the window to the listings
  palette: {scheme: default}  # assets/colours.js changes it

# Its search reads the dashes of an option as operators. Ours is in assets/search.js.
plugins: []

extra:
  generator: false

extra_css:
  - assets/katex/katex.min.css
  - assets/book.css
  - assets/search.css

extra_javascript:
  - assets/katex/katex.js
  - assets/maths.js
  - assets/search.js
  - assets/sidebar.js

markdown_extensions:
  - admonition
  - tables
  - toc: {permalink: true, toc_depth: 2}
  - pymdownx.arithmatex: {generic: true}
  - pymdownx.highlight
  - pymdownx.superfences
