// Browsers that lack something, or take it away.
"use strict";

const assert = require("assert").strict;
const {Browser} = require("./browser");
const {Reader, testBook, testInChromium} = require("./reader");

async function checkOnlyTheCpuRuns({reader, browser}, reason) {
    assert.match(await browser.read(".gl-trouble"), reason);
    assert.equal(await browser.read("button:Verify", "disabled"), true);
    await reader.watch(2);
    assert.ok(await browser.evaluate(`new Set(${Reader.bytesOf(".cpu")}).size`) > 4);
}

testBook("without WebGL", (profile) => Browser.start(profile, ["--disable-gpu",
    "--disable-software-rasterizer"]), {
    async "the CPU's side runs, and says why it is alone"(tools) {
        await tools.reader.run("lighting");
        await checkOnlyTheCpuRuns(tools, /no WebGL 2/);
    },

    async "homework is still marked"({reader, browser}) {
        await reader.open("first-shader");
        await browser.click("[data-exercise=first-shader-homework] button");
        await browser.click("button:Mark");
        await browser.waitForText(".marks", /The picture differs/);
    },
});

testInChromium("a browser's limits", {
    async "without JavaScript, a chapter has its pictures and no dead controls"({reader, browser}) {
        await browser.send("Emulation.setScriptExecutionDisabled", {value: true});
        try {
            await reader.open("first-shader");
            assert.ok(await browser.read("[data-lesson] img", "naturalWidth") > 0);
            assert.ok(await browser.read("[data-slider] img", "offsetHeight") > 0);
            assert.equal(await browser.evaluate('document.querySelector(".live")'), null);
        } finally {
            await browser.send("Emulation.setScriptExecutionDisabled", {value: false});
        }
    },

    async "a missing extension is named"({reader, browser}) {
        await reader.open("lighting");
        await reader.runAheadOfWorkers(`const {getExtension} = WebGL2RenderingContext.prototype;
            WebGL2RenderingContext.prototype.getExtension = function (name) {
                return name === "EXT_float_blend" ? null : getExtension.call(this, name);
            };`);
        await browser.click("button:Run");
        await reader.watch(1);
        await checkOnlyTheCpuRuns({reader, browser}, /lacks EXT_float_blend$/);
    },

    async "a lost context comes back, with the reader's settings"({reader, browser}) {
        await reader.open("transforms");
        await reader.runAheadOfWorkers(`new BroadcastChannel("test").onmessage = () =>
            gl.getExtension("WEBGL_lose_context").loseContext();`);
        await browser.click("button:Run");
        await reader.watch(1);
        await reader.slide("order", "End");
        await browser.click("button:Step");
        await reader.settle();
        await browser.evaluate('new BroadcastChannel("test").postMessage("lose")');
        await browser.waitForText(".facts", /^Frame 0\..*The GPU is/);
        await reader.checkSidesAgree();
        await reader.waitForWorkers(1);
        assert.equal(await browser.read("input[name=order]", "value"), "1");
    },
});
