// Every lesson runs from its chapter, and verifies on the browser's GPU.
"use strict";

const assert = require("assert").strict;
const {execFileSync} = require("child_process");
const {CHAPTERS, testInChromium} = require("./reader");

const {lessons} = JSON.parse(execFileSync(process.env.PIXELTWIN, ["list", "--json"]));
assert.deepEqual([...CHAPTERS.keys()], lessons.map(({name}) => name));

testInChromium("every lesson",
    Object.fromEntries(lessons.map(({name}) => [name, ({reader}) => reader.checkLesson(name)])));

testInChromium("beyond the defaults", {
    async "multisampling draws, but is not passed unchecked"({reader}) {
        await reader.run("blending");
        await reader.slide("antialias", "End");
        assert.match(await reader.verify(), /could not run.*single samples/);
        assert.equal(await reader.browser.read(".gl-trouble"), "");
        await reader.checkSidesAgree();
    },

    async "every figure's slider draws"({reader, browser}) {
        let drawn = 0;
        for (const name of CHAPTERS.keys()) {
            await reader.open(name);
            const count = await browser.evaluate(`[...document.querySelectorAll("[data-slider]")]
                .map((figure, i) => figure.classList.add("figure" + i)).length`);
            for (let i = 0; i < count; i++, drawn++) {
                await browser.read(`.figure${i} input`, "focus()");
                const isLowest = await browser.evaluate(
                    "document.activeElement.value === document.activeElement.min");
                await browser.press(isLowest ? "ArrowRight" : "ArrowLeft");
                await browser.waitFor(`document.querySelector(".figure${i} [aria-busy=false]")`);
                assert.equal(await browser.read(`.figure${i} .trouble`), "", `${name} ${i}`);
                assert.equal(await browser.read(`.figure${i} canvas`, "hidden"), false);
            }
        }
        assert.ok(drawn > 0);
    },
});
