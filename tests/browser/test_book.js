// All the tests of the book's live parts, one after another.
"use strict";

for (const part of ["player", "editor", "desktop_glsl", "fallbacks", "playground", "exercises",
    "lessons", "firefox"]) {
    require(`./test_${part}`);
}
