// Exercises in the page earn what `make grade` gives the same answers.
"use strict";

const assert = require("assert").strict;
const {execFileSync} = require("child_process");
const path = require("path");
const {PATIENCE_MS} = require("./page");
const {testInChromium} = require("./reader");

const TOTAL = ".source > [role=status]";

const answers = JSON.parse(execFileSync("python3", ["-B", path.join(__dirname, "answers.py")],
    {env: {...process.env, PYTHONPATH: "book:book/tools:tests/exercises"}}));
const realAnswerTo = (name) => answers.find((it) => it.name === name);

async function openExercise({reader, browser}, {lesson, exercise}) {
    await reader.open(lesson);
    await browser.click(`[data-exercise=${exercise}] button`);
    await browser.waitFor('document.querySelector(".CodeMirror")?.CodeMirror.getValue()');
}

async function mark({reader, browser}, text) {
    text && await reader.retype(text);
    await browser.click("button:Mark");
    return parseInt(await browser.waitForText(TOTAL, /points/, 5 * PATIENCE_MS));
}

testInChromium("exercises", {
    async "the blank earns nothing, and the answer is there to hand in"(tools) {
        const answer = realAnswerTo("first-shader-homework");
        await openExercise(tools, answer);
        assert.equal(await mark(tools), 0);
        assert.equal(await mark(tools, answer.text), 10);
        assert.equal(await tools.reader.download("Download to hand in", tools.folder,
            answer.file), answer.text);
    },

    async "what `make grade` refuses earns nothing"(tools) {
        const answer = realAnswerTo("first-shader-homework");
        await openExercise(tools, answer);
        assert.equal(await mark(tools, `#pragma debug(on)\n${answer.text}`), 0);
        assert.match(await tools.browser.read(".marks pre"), /:1: An answer may not use/);
    },

    ...Object.fromEntries(answers.map((answer) => [`answer ${answer.name}`, async (tools) => {
        await openExercise(tools, answer);
        assert.equal(await mark(tools, answer.text), answer.points,
            await tools.browser.read(".marks"));
        assert.equal(await tools.browser.read(".gl-trouble"), "");
    }])),
});
