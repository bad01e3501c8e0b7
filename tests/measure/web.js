// The browser's figures: the CPU's side against one native thread, taken in turns, the time from a
// click on Run to a moving picture, and the size of what is loaded. Usage: web.js [LESSON...]
"use strict";

const {execFileSync} = require("child_process");
const fs = require("fs");
const os = require("os");
const path = require("path");
const zlib = require("zlib");
const {Browser, WITH_WEBGL} = require("../browser/browser");
const {BOOK, CHAPTERS, Reader} = require("../browser/reader");

const median = (numbers) => [...numbers].sort((a, b) => a - b)
    .slice((numbers.length - 1) >> 1, (numbers.length >> 1) + 1)
    .reduce((sum, each, _, middle) => sum + each / middle.length, 0);

// As `bench` does: on from the lesson's best frame, after a warm-up, with no reading back.
async function timeInWorker(lesson, load) {
    /* global Worker, Blob, WebAssembly */
    const worker = new Worker(URL.createObjectURL(new Blob([await load("worker")])));
    const call = (request) => new Promise((resolve) => {
        worker.onmessage = ({data}) => data.event || resolve(data.result);
        worker.postMessage(request);
    });
    await call({call: "load", module: await WebAssembly.compile(await load("engine"))});
    const {lastFrame} = await call({call: "start", arguments: ["view", lesson]});
    await call({call: "draw", steps: lastFrame + 1, cpu: true});
    const times = [];
    while (times.length < 10 + 25) {
        times.push((await call({call: "draw", steps: 1, cpu: true})).ms);
    }
    worker.terminate();
    return times.slice(10);
}

async function measure(browser, lesson) {
    const reader = new Reader(browser);
    await reader.open(lesson);
    const clickedMs = Date.now();
    await browser.click("button:Run");
    await browser.waitForText(".facts", /^Frame [1-9]/);
    const startS = (Date.now() - clickedMs) / 1000;
    await browser.click("button:Stop");
    const parts = fs.readFileSync(path.join(__dirname, "../../common/verify/report/page/parts.js"));
    const webMs = median(await browser.evaluate(`{${parts}
        (${timeInWorker})("${lesson}", (name) => loadPacked("assets/live/" + name + ".js"))}`));
    const nativeMs = JSON.parse(execFileSync(process.env.PIXELTWIN,
        ["bench", lesson, "--threads", "1", "--json"], {stdio: "pipe"})).lessons[0].cpu_ms;
    return {lesson, startS, nativeMs, webMs, ratio: webMs / nativeMs};
}

async function main(lessons) {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pixeltwin-"));
    const browser = await Browser.start(folder, WITH_WEBGL);
    const rows = [];
    for (const lesson of lessons) {
        const row = await measure(browser, lesson);
        rows.push(row);
        console.log(`${lesson.padEnd(16)} moves after ${row.startS.toFixed(1)} s; native ` +
            `${row.nativeMs.toFixed(1)} ms, browser ${row.webMs.toFixed(1)}: ` +
            `${row.ratio.toFixed(2)}`);
    }
    await browser.stop();
    fs.rmSync(folder, {recursive: true, force: true, maxRetries: 10});
    for (const key of ["ratio", "startS"]) {
        const all = rows.map((row) => row[key]);
        console.log(`${key}: median ${median(all).toFixed(2)},`,
            `most ${Math.max(...all).toFixed(2)}`);
    }
    for (const name of ["live", "worker", "engine", "compiler", "codemirror"]) {
        const packed = zlib.gzipSync(fs.readFileSync(path.join(BOOK, `assets/live/${name}.js`)));
        console.log(`${name}.js is ${(packed.length / 1e6).toFixed(2)} MB gzipped`);
    }
}

main(process.argv.length > 2 ? process.argv.slice(2) : [...CHAPTERS.keys()]);
