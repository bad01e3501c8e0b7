// A reader of the book that `make book` has built, who opens it from disk.
"use strict";

const assert = require("assert").strict;
const fs = require("fs");
const {test} = require("node:test");
const os = require("os");
const path = require("path");
const {pathToFileURL} = require("url");
const {Browser, WITH_WEBGL} = require("./browser");
const {PATIENCE_MS, until} = require("./page");

const BOOK = path.resolve(process.env.BOOK || "build/book");

// By lesson. The last chapter has none.
const CHAPTERS = new Map(fs.readdirSync(BOOK).filter((file) => /^\d.*html$/.test(file) &&
    fs.readFileSync(path.join(BOOK, file), "utf8").includes("data-lesson="))
    .map((file) => [file.slice(3, -5), file]));

class Reader {
    constructor(browser) {
        this.browser = browser;
    }

    open(name, hash = "") {
        const file = path.join(BOOK, CHAPTERS.get(name) ?? `${name}.html`);
        return this.browser.open(pathToFileURL(file).href + hash);
    }

    async frame() {
        return Number(/\d+/.exec(await this.browser.waitForText(".facts", /^Frame/))[0]);
    }

    // Until so many more frames have been stepped.
    async watch(steps) {
        await this.browser.waitFor(`/^Frame (\\d+)/.exec(
            document.querySelector(".facts").textContent)?.[1] >= ${await this.frame() + steps}`);
    }

    async run(name) {
        await this.open(name);
        await this.browser.click("button:Run");
        await this.watch(1);
    }

    // Until a lesson that is paused has drawn all that it was asked to.
    settle() {
        return this.browser.waitFor('document.querySelector(".stage[aria-busy=false]")');
    }

    async pause() {
        await this.browser.click("button:Pause");
        await this.settle();
        return this.frame();
    }

    async slide(name, key) {
        await this.browser.read(`input[name=${name}]`, "focus()");
        await this.browser.press(key);
    }

    source() {
        return this.browser.read(".CodeMirror", "CodeMirror.getValue()");
    }

    async retype(text) {
        await this.browser.click(".CodeMirror");
        await this.browser.press("a", {ctrl: true});
        await this.browser.type(text);
        await until(async () => await this.source() === text, "the editor has the text");
    }

    // Gives the text of the file that the button saves.
    async download(label, folder, name) {
        const file = path.join(folder, name);
        await this.browser.send("Browser.setDownloadBehavior",
            {behavior: "allow", downloadPath: folder}, null);
        await this.browser.click(`button:${label}`);
        await until(() => fs.existsSync(file), `${name} is saved`);
        return fs.readFileSync(file, "utf8");
    }

    waitForWorkers(count) {
        return until(async () => (await this.browser.targets("worker")).length === count,
            `there are ${count} workers`);
    }

    // Stands in for a browser that behaves otherwise.
    runAheadOfWorkers(script) {
        return this.browser.evaluate(`{
            const {createObjectURL} = URL;
            URL.createObjectURL = (blob) =>
                createObjectURL(new Blob([${JSON.stringify(script)}, blob], {type: blob.type}));
        }`);
    }

    async verify() {
        await this.browser.click("button:Verify");
        return this.browser.waitForText(".player [role=status]", /match|could not/,
            5 * PATIENCE_MS);
    }

    // An expression for one side's bytes.
    static bytesOf(selector) {
        return `((it) => it.getContext("2d").getImageData(0, 0, it.width, it.height).data)(
            document.querySelector("${selector}"))`;
    }

    waitForCorner(side, rgb) {
        return this.browser.waitFor(`document.querySelector("${side}") &&
            ${Reader.bytesOf(side)}.slice(0, 3).join() === "${rgb}"`);
    }

    // Keeps what a canvas shows now, for changedShare().
    remember(selector) {
        return this.browser.evaluate(`void (window.remembered = ${Reader.bytesOf(selector)})`);
    }

    // An expression for the share of bytes that are over 8 levels from those remembered.
    static changedShare(selector) {
        return `${Reader.bytesOf(selector)}.filter((byte, i) =>
            Math.abs(byte - remembered[i]) > 8).length / remembered.length`;
    }

    async expectChange(selector, act) {
        await this.remember(selector);
        await act();
        await this.browser.waitFor(`${Reader.changedShare(selector)} > 0.0005`);
    }

    // Two black pictures would match too.
    async checkSidesAgree() {
        await this.settle();
        await this.remember(".cpu");
        assert.ok(await this.browser.evaluate("new Set(remembered).size") > 4);
        assert.ok(await this.browser.evaluate(Reader.changedShare(".gl")) < 0.08);
    }

    async checkLesson(name) {
        await this.run(name);
        assert.equal(await this.browser.read(".gl-trouble"), "");
        const verdict = await this.verify();
        assert.match(verdict, /^✓ match, on \S/, await this.browser.read(".verification"));
        await this.checkSidesAgree();
    }
}

// Runs each body with a reader, a browser and a folder. ONLY picks those whose names match it.
function testBook(title, startBrowser, bodies) {
    const chosen = Object.entries(bodies)
        .filter(([name]) => new RegExp(process.env.ONLY ?? "").test(`${title}: ${name}`));
    test(title, {skip: chosen.length === 0}, async (suite) => {
        const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pixeltwin-"));
        const browser = await startBrowser(path.join(folder, "profile"));
        try {
            for (const [name, body] of chosen) {
                await suite.test(name, async () => {
                    const reader = new Reader(browser);
                    await reader.open("index");
                    await browser.evaluate("localStorage.clear()");
                    browser.errors.length = browser.requests.length = 0;
                    await body({reader, browser, folder});
                    assert.deepEqual(browser.errors, []);
                    assert.deepEqual(
                        browser.requests.filter((url) => !/^(file|data|blob):/.test(url)), []);
                });
            }
        } finally {
            await browser.stop();
            fs.rmSync(folder, {recursive: true, force: true, maxRetries: 10});
        }
    });
}

const testInChromium = (title, bodies) =>
    testBook(title, (profile) => Browser.start(profile, WITH_WEBGL), bodies);

module.exports = {BOOK, CHAPTERS, Reader, testBook, testInChromium};
