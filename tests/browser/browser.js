// Drives headless Chromium through its DevTools protocol, over a pair of pipes.
"use strict";

const {spawn} = require("child_process");
const {once} = require("events");
const fs = require("fs");
const {Page, PATIENCE_MS, until} = require("./page");

const KEY_CODES = {"Backspace": 8, "Tab": 9, "Enter": 13, " ": 32, "End": 35, "Home": 36,
    "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40};

// The GPU is SwiftShader's on every machine.
const WITH_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

class Browser extends Page {
    // `profile` is an empty folder. CHROMIUM names the program, if it is not `chromium` on PATH.
    static async start(profile, moreFlags = ["--disable-gpu"]) {
        const browser = new Browser(profile, moreFlags);
        await once(browser.child, "spawn");
        const {targetId} = await browser.send("Target.createTarget", {url: "about:blank"});
        const tab = await browser.send("Target.attachToTarget", {targetId, flatten: true});
        browser.sessionId = tab.sessionId;
        for (const domain of ["Page", "Runtime", "Log", "Network"]) {
            await browser.send(`${domain}.enable`);
        }
        await browser.resize(1280, 1100);
        return browser;
    }

    constructor(profile, moreFlags) {
        super();
        const flags = ["--headless", "--remote-debugging-pipe", `--user-data-dir=${profile}`,
            ...moreFlags, "--disable-quic", "--no-first-run", "--disable-sync",
            "--disable-background-networking", "--disable-component-update"];
        if (process.getuid() === 0) {
            flags.push("--no-sandbox"); // it refuses to start as root otherwise
        }
        this.child = spawn(process.env.CHROMIUM || "chromium", flags,
            {stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"]});
        Object.assign(this, {waiting: new Map(), lastId: 0, errors: [], requests: []});
        let unread = "";
        this.child.stdio[4].setEncoding("utf8").on("data", (text) => {
            const messages = (unread + text).split("\0");
            unread = messages.pop();
            messages.forEach((message) => this.receive(JSON.parse(message)));
        });
        this.exited = new Promise((resolve) => this.child.on("exit", resolve));
    }

    receive({id, method, params, result, error}) {
        if (id) {
            this.waiting.get(id)(result, error);
            this.waiting.delete(id);
        } else if (method === "Runtime.exceptionThrown") {
            this.errors.push(params.exceptionDetails.exception.description);
        } else if (method === "Log.entryAdded" && params.entry.level === "error") {
            this.errors.push(`${params.entry.text} ${params.entry.url}`);
        } else if (method === "Network.requestWillBeSent") {
            this.requests.push(params.request.url);
        }
    }

    send(method, params = {}, sessionId = this.sessionId) {
        const id = ++this.lastId;
        const message = {id, method, params, sessionId: sessionId || undefined};
        this.child.stdio[3].write(`${JSON.stringify(message)}\0`);
        return new Promise((resolve, reject) => {
            const fail = (reason) => reject(new Error(`${method}: ${reason}`));
            setTimeout(fail, PATIENCE_MS, "no answer").unref();
            this.waiting.set(id, (result, error) => error ? fail(error.message) : resolve(result));
        });
    }

    async evaluate(expression) {
        const answer = await this.send("Runtime.evaluate",
            {expression, returnByValue: true, awaitPromise: true});
        if (answer.exceptionDetails) {
            throw new Error(answer.exceptionDetails.exception.description);
        }
        return answer.result.value;
    }

    // By way of a blank page, or a new hash alone would not load the file again.
    async open(url) {
        for (const step of ["about:blank", url]) {
            await this.send("Page.navigate", {url: step});
            await this.waitFor(`location.protocol === "${new URL(step).protocol}" &&
                document.readyState === "complete"`);
        }
    }

    resize(width, height) {
        return this.send("Emulation.setDeviceMetricsOverride",
            {width, height, deviceScaleFactor: 1, mobile: width < 500});
    }

    // Presses at the first point, and lets go at the last.
    async pointer(points) {
        const types = ["mousePressed", ...points.slice(1).map(() => "mouseMoved"), "mouseReleased"];
        for (const [i, type] of types.entries()) {
            const point = points[Math.min(i, points.length - 1)];
            await (this.hasTouch ? this.touch(type, point) : this.send("Input.dispatchMouseEvent",
                {type, button: "left", clickCount: 1, ...point}));
        }
    }

    async withTouch(act) {
        await this.send("Emulation.setTouchEmulationEnabled", {enabled: this.hasTouch = true});
        try {
            await act();
        } finally {
            await this.send("Emulation.setTouchEmulationEnabled", {enabled: this.hasTouch = false});
        }
    }

    touch(mouseType, point) {
        const type = {mousePressed: "touchStart", mouseMoved: "touchMove"}[mouseType] ?? "touchEnd";
        return this.send("Input.dispatchTouchEvent",
            {type, touchPoints: type === "touchEnd" ? [] : [point]});
    }

    async press(key, {shift = false, ctrl = false} = {}) {
        const text = ctrl ? undefined : {"Enter": "\r", " ": " "}[key];
        for (const type of [text ? "keyDown" : "rawKeyDown", "keyUp"]) {
            await this.send("Input.dispatchKeyEvent", {type, key, text,
                code: /^\w$/.test(key) ? `Key${key.toUpperCase()}` : key,
                windowsVirtualKeyCode: KEY_CODES[key] ?? key.toUpperCase().charCodeAt(0),
                modifiers: (shift ? 8 : 0) + (ctrl ? 2 : 0)});
        }
    }

    type(text) {
        return this.send("Input.insertText", {text});
    }

    async drop(files) {
        for (const type of ["dragEnter", "dragOver", "drop"]) {
            await this.send("Input.dispatchDragEvent",
                {type, x: 600, y: 300, data: {items: [], files, dragOperationsMask: 1}});
        }
    }

    // The page in a frame of another origin, once there is one.
    async frame() {
        let found = null;
        await until(async () => ([found] = await this.targets("iframe")).length, "a frame loads");
        const {sessionId} = await this.send("Target.attachToTarget",
            {targetId: found.targetId, flatten: true}, null);
        return Object.assign(Object.create(this),
            {send: (method, params) => this.send(method, params, sessionId)});
    }

    async targets(wanted) {
        const {targetInfos} = await this.send("Target.getTargets", {}, null);
        return targetInfos.filter(({type}) => type === wanted);
    }

    async screenshot(file) {
        const {data} = await this.send("Page.captureScreenshot");
        fs.writeFileSync(file, data, "base64");
    }

    async stop() {
        this.sessionId = undefined;
        await Promise.race([this.send("Browser.close"), this.exited]);
        await this.exited;
    }
}

module.exports = {Browser, WITH_WEBGL};
