// A sample of the lessons in Firefox, whose WebGL runs on the system's own GL.
"use strict";

const assert = require("assert").strict;
const {Firefox} = require("./firefox");
const {testBook} = require("./reader");

const SAMPLE = ["triangle", "textures", "shadows", "materials", "blending", "vertex-offset",
    "cctv"];

testBook("Firefox", Firefox.start, {
    ...Object.fromEntries(SAMPLE.map((name) => [name, ({reader}) => reader.checkLesson(name)])),

    async "interprets a sketch"({reader, browser}) {
        await reader.run("playground");
        assert.match(await browser.read(".facts"), /interprets the GLSL. The GPU is/);
        assert.match(await reader.verify(), /^✓ match/);
    },

    // The uniform block is then in one stage that is translated, and in one that is not.
    async "takes an int for a float"({reader, browser}) {
        await reader.run("shadows");
        await reader.pause();
        await browser.click("button:Edit GLSL");
        await browser.waitForText(".facts", /interprets the GLSL/);
        await browser.read(".CodeMirror",
            "CodeMirror.replaceRange('const float ONE = 1;', {line: Infinity})");
        assert.match(await reader.verify(), /^✓ match/);
        assert.match(await browser.read(".verification"), /--shader-dir/);
    },
});
