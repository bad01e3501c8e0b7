// Editing a lesson's GLSL in its chapter.
"use strict";

const assert = require("assert").strict;
const zlib = require("zlib");
const {Reader, testInChromium} = require("./reader");

const FILE = "pipeline/sunset.frag";
const PROBLEM = ".CodeMirror .problem";

const linkWith = (texts) =>
    `#edits=${zlib.deflateSync(JSON.stringify(texts)).toString("base64url")}`;

async function startEditing({reader, browser}) {
    await reader.run("first-shader");
    await reader.pause();
    await browser.click("button:Edit GLSL");
    await browser.waitForText(".facts", /interprets the GLSL/);
    assert.equal(await browser.read(".editor select", "value"), FILE);
}

// Types one more statement at the end of main(), and gives its line.
async function typeAtTheEnd({reader, browser}, statement) {
    const line = (await reader.source()).trimEnd().split("\n").length;
    await browser.click(".CodeMirror");
    await browser.press("End", {ctrl: true});
    await browser.press("ArrowUp");
    await browser.type(`${statement}\n`);
    return line;
}

testInChromium("the editor", {
    async "breaks a shader, mends it, and both sides follow"(tools) {
        const {reader, browser} = tools;
        await startEditing(tools);
        const line = await typeAtTheEnd(tools, "color.rgb = shade.bgr;");
        await browser.waitForText(PROBLEM, /shade/);
        assert.match(await browser.read(".places button"), new RegExp(`^${FILE}:${line}: `));
        await reader.expectChange(".gl", async () => {
            for (let i = 0; i <= "shade.bgr;".length; i++) {
                await browser.press("Backspace");
            }
            await browser.type("color.bgr;\n");
        });
        await browser.waitFor(`!document.querySelector("${PROBLEM}")`);
        await reader.checkSidesAgree();
        assert.match(await reader.verify(), /^✓ match/);
    },

    async "meets a finding at its line, and Verify fails on it"(tools) {
        await startEditing(tools);
        const line = await typeAtTheEnd(tools, "color.r = pow(color.g - 0.5, 2.0);");
        await tools.browser.waitForText(PROBLEM, /^domain: `pow\(\)`/);
        assert.match(await tools.browser.read(".places button"), new RegExp(`^${FILE}:${line}: `));
        assert.match(await tools.reader.verify(), /^✗ mismatch/);
    },

    async "tells a pixel's history, each line's values, and what a line assigns"(tools) {
        const {browser} = tools;
        await startEditing(tools);
        await tools.reader.expectChange(".cpu",
            () => typeAtTheEnd(tools, "float column = gl_FragCoord.x; color.r = column / 640.0;"));
        await browser.click(".stage", 100.5 / 640, 50.5 / 360);
        await browser.waitForText(".inspector p", /^Pixel 100,50,/);
        assert.match(await browser.read(".inspector pre"), /screen goes from .* to \(40, /);
        await browser.read(".CodeMirror", "CodeMirror.execCommand('goDocEnd')");
        await browser.waitForText(".CodeMirror", /column = 100\.5;/);
        await browser.read(".CodeMirror", "CodeMirror.focus()");
        await browser.press("ArrowUp");
        await browser.press("ArrowUp");
        await browser.click("button:Show line");
        await browser.waitForText(".inspector p", /Black is .* and white is/);
    },

    async "keeps edits over a reload, downloads them, and resets them"(tools) {
        const {reader, browser, folder} = tools;
        await startEditing(tools);
        const given = await reader.source();
        await reader.remember(".cpu");
        await typeAtTheEnd(tools, "color.rgb = vec3(0.0, 1.0, 0.0); // grün");
        const edited = await reader.source();
        await reader.run("first-shader");
        await reader.pause();
        assert.equal(await reader.source(), edited);
        assert.deepEqual(await browser.evaluate(`[...${Reader.bytesOf(".gl")}.slice(0, 3)]`),
            [0, 255, 0]);
        assert.equal(await reader.download("Download", folder, "sunset.frag"), edited);
        await reader.expectChange(".cpu", () => browser.click("button:Reset file"));
        await reader.open("first-shader");
        assert.equal(await browser.read(".launcher div"), "");
        await startEditing(tools);
        assert.equal(await reader.source(), given);
    },

    async "leaves another tab's edits of another file alone"(tools) {
        const stored = 'localStorage["pixeltwin-edits:first-shader"]';
        await startEditing(tools);
        await tools.browser.evaluate(`${stored} = '{"shared/whole_screen.glsl": "// theirs"}'`);
        await typeAtTheEnd(tools, "// mine");
        assert.match(await tools.browser.evaluate(stored), /theirs.*mine/);
    },

    async "shares a link, whose text stays text and waits for a click"(tools) {
        const {reader, browser} = tools;
        const markup = "</pre></script><img id=markup src=x>";
        await startEditing(tools);
        await typeAtTheEnd(tools, `color.r = 0.0; // ${markup}`);
        const shared = await reader.source();
        await browser.click("button:Share");
        const {hash} = new URL(await browser.waitForText(".editor .link", /#edits=/));
        await typeAtTheEnd(tools, "// only mine");
        await reader.open("first-shader", hash);
        assert.equal(await browser.waitForText(".launcher pre", /main/), shared);
        assert.equal(await browser.evaluate('document.getElementById("markup")'), null);
        await reader.waitForWorkers(0);
        await browser.click("button:Run");
        await reader.watch(1);
        assert.equal(await reader.source(), shared);
        await typeAtTheEnd(tools, "// on the link's");
        await reader.open("first-shader");
        assert.doesNotMatch(await browser.waitForText(".launcher pre", /only mine/), /link's/);
    },

    async "refuses a link that is cut short, too big, or names a file elsewhere"(tools) {
        const links = [[linkWith({[FILE]: "void main() {}"}).slice(0, -8), /damaged/],
            [linkWith({[FILE]: " ".repeat(2 << 20)}), /limit of 1 MiB/],
            [linkWith({"../a.frag": ""}), /damaged/]];
        for (const [hash, words] of links) {
            await tools.reader.open("first-shader", hash);
            await tools.browser.waitForText(".launcher [role=alert]", words);
        }
    },

    async "catches an endless loop before the GPU has it"(tools) {
        const {reader, browser} = tools;
        await startEditing(tools);
        await browser.click("button:GPU");
        const line = await typeAtTheEnd(tools, "while (color.a >= 0.0) { color.a += 1.0; }");
        await browser.waitForText(".places button", new RegExp(`^${FILE}:${line}: .*loop`));
        assert.match(await reader.verify(), /could not run.*loop/s);
        await browser.click("button:Reset file");
        await browser.waitForText(".facts", /The GPU is/);
    },

    async "stops a compiler whose macros multiply"(tools) {
        const macros = Array.from({length: 40}, (_, i) => `#define M${i + 1} M${i} M${i}\n`);
        await startEditing(tools);
        await typeAtTheEnd(tools, `#define M0 ;\n${macros.join("")}M40`);
        await tools.browser.waitForText(".player pre.trouble", /limit|memory/);
        await tools.browser.click("button:Reset file");
        await tools.browser.waitForText(".facts", /The GPU is/);
    },
});
