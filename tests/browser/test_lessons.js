// Every lesson runs from its chapter, and verifies on the browser's GPU.
"use strict";

const assert = require("assert").strict;
const {execFileSync} = require("child_process");
const {CHAPTERS, testInChromium} = require("./reader");

const {lessons} = JSON.parse(execFileSync(process.env.PIXELTWIN, ["list", "--json"]));
assert.deepEqual([...CHAPTERS.keys()], lessons.map(({name}) => name));

testInChromium("every lesson",
    Object.fromEntries(lessons.map(({name}) => [name, ({reader}) => reader.checkLesson(name)])));
