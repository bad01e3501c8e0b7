// A chapter's lesson, played with a mouse, a finger and the keyboard.
"use strict";

const assert = require("assert").strict;
const fs = require("fs");
const http = require("http");
const {once} = require("events");
const path = require("path");
const zlib = require("zlib");
const {BOOK, CHAPTERS, Reader, testInChromium} = require("./reader");

const CURRENT_TARGET = ".strip [aria-current=true]";

// A barrel that only the reader shoots at.
async function startWithoutShots({reader, browser}) {
    await reader.run("vertex-offset");
    await reader.slide("shots", "Home");
    await browser.click("button:Restart");
    await reader.watch(2);
    await reader.pause();
}

testInChromium("the player", {
    async "shoots the barrel, and both sides dent it"({reader, browser}) {
        await startWithoutShots({reader, browser});
        await reader.remember(".cpu");
        await browser.click(".stage", 0.52, 0.5);
        await browser.click("button:Play");
        await reader.watch(60);
        await reader.pause();
        assert.ok(await browser.evaluate(Reader.changedShare(".cpu")) > 0.001);
        assert.ok(await browser.evaluate(Reader.changedShare(".gl")) > 0.001);
        await reader.checkSidesAgree();
    },

    async "paints under a finger"({reader, browser}) {
        await reader.run("masking");
        await reader.watch(40);
        await reader.pause();
        await browser.withTouch(() => reader.expectChange(".cpu", async () => {
            await browser.drag(".stage", [0.3, 0.7], [0.32, 0.8]);
        }));
    },

    async "pauses, steps, orbits and wipes"({reader, browser}) {
        await reader.run("transforms");
        const frame = await reader.pause();
        await browser.click("button:Step");
        await browser.waitForText(".facts", new RegExp(`^Frame ${frame + 1}\\.`));
        await reader.expectChange(".cpu", () => browser.drag(".stage", [0.2, 0.5], [0.4, 0.6]));
        await reader.checkSidesAgree();
        await browser.drag(".stage", [0.5, 0.5], [0.6, 0.5], [0.8, 0.5]);
        assert.equal(await browser.read(".wipe input", "value"), "80");
        assert.equal(await reader.frame(), frame + 1);
    },

    async "works from the keyboard alone"({reader, browser}) {
        await reader.open("transforms");
        await browser.read("button:Run", "focus()");
        await browser.press("Enter");
        await reader.watch(1);
        await browser.press(" ");
        await browser.waitForText("button:Play", /Play/);
        await reader.settle();
        await reader.expectChange(".cpu", () => browser.press("ArrowRight"));
        await reader.expectChange(".cpu", () => reader.slide("order", "End"));
        await browser.read("button:Stop", "focus()");
        await browser.press("Enter");
        assert.equal(await browser.evaluate("document.activeElement.textContent"), "Run");
    },

    async "shows each pass's target"({reader, browser}) {
        await reader.run("shadows");
        await reader.pause();
        await browser.click(".strip button:nth-child(2)");
        assert.match(await browser.read(CURRENT_TARGET), /shadow/);
        await browser.waitFor('((it) => it.width === it.height)(document.querySelector(".cpu"))');
        await reader.checkSidesAgree();
        await browser.press("ArrowLeft");
        assert.match(await browser.read(CURRENT_TARGET), /^Picture/);
    },

    async "says mismatch for a fault, with a result to copy"({reader, browser}) {
        await reader.run("pixel-diff");
        await reader.slide("wrong_gamma", "End");
        assert.match(await reader.verify(), /^✗ mismatch, on .*SwiftShader/);
        await browser.click("button:Copy the result");
        assert.match(await browser.evaluate("getSelection().toString()"),
            /^Pixeltwin \d.*Chrome.*\n\$ pixeltwin verify pixel-diff --set wrong_gamma=1\n/);
    },

    async "draws a figure again as its slider moves"({reader, browser}) {
        await reader.open("first-shader");
        await reader.slide("edge_width", "Home");
        await browser.waitFor('document.querySelector(".varied[aria-busy=false] canvas")');
        await reader.expectChange(".varied canvas", () => browser.press("End"));
    },

    async "loads on demand and once, and leaves no worker behind"({reader, browser}) {
        const loaded = () => browser.requests.filter((url) => /live\/(engine|compiler)/.test(url))
            .map((url) => path.basename(url));
        await reader.open("triangle");
        assert.deepEqual(loaded(), []);
        for (let round = 0; round < 2; round++) {
            await browser.click("button:Run");
            await reader.watch(1);
            await reader.waitForWorkers(1);
            await browser.click("button:Stop");
            await reader.waitForWorkers(0);
        }
        assert.deepEqual(loaded(), ["engine.js"]);
        const engine = fs.readFileSync(path.join(BOOK, "assets/live/engine.js"));
        assert.ok(zlib.gzipSync(engine).length < 3e6);
    },

    async "runs from a folder of a host that sends no headers of its own"({reader, browser}) {
        const server = http.createServer(({url}, response) => {
            const file = path.join(BOOK, url.replace("/course/", ""));
            const type = {".html": "text/html", ".css": "text/css", ".svg": "image/svg+xml"};
            response.setHeader("Content-Type", type[path.extname(file)] ?? "text/javascript");
            fs.createReadStream(file).on("error", () => response.writeHead(404).end())
                .pipe(response);
        }).listen(0, "127.0.0.1");
        try {
            await once(server, "listening");
            const site = `http://127.0.0.1:${server.address().port}/course/`;
            await browser.open(site + CHAPTERS.get("triangle"));
            await browser.click("button:Run");
            await reader.watch(1);
            assert.match(await reader.verify(), /^✓ match/);
            browser.requests = browser.requests.filter((url) => !url.startsWith(site));
        } finally {
            server.close();
            server.closeAllConnections();
        }
    },
});
