// Drives Firefox through Marionette, its own protocol for WebDriver's commands.
"use strict";

const {spawn} = require("child_process");
const {once} = require("events");
const fs = require("fs");
const net = require("net");
const path = require("path");
const {Page, until} = require("./page");

// It chooses a free port, and writes that into the profile. Its own traffic goes nowhere.
const PREFERENCES = {"marionette.port": 0, "webgl.force-enabled": true,
    "network.dns.disabled": true, "network.proxy.type": 0};

class Firefox extends Page {
    // FIREFOX names the program, if it is not `firefox-esr` on PATH. It needs a display.
    static async start(profile) {
        fs.mkdirSync(profile);
        fs.writeFileSync(path.join(profile, "user.js"), Object.entries(PREFERENCES)
            .map(([name, value]) => `user_pref("${name}", ${value});\n`).join(""));
        const child = spawn(process.env.FIREFOX || "firefox-esr",
            ["--marionette", "--no-remote", "--profile", profile],
            {stdio: "ignore", env: {...process.env, HOME: profile}});
        await once(child, "spawn");
        const file = path.join(profile, "MarionetteActivePort");
        const port = () => fs.existsSync(file) && Number(fs.readFileSync(file, "utf8"));
        process.on("exit", () => child.kill());
        await until(port, "Firefox has started");
        const browser = new Firefox(child, net.connect(port(), "127.0.0.1"));
        await once(browser.socket, "data");
        await browser.send("WebDriver:NewSession");
        return browser;
    }

    constructor(child, socket) {
        super();
        Object.assign(this, {socket, waiting: new Map(), lastId: 0, errors: [], requests: []});
        this.exited = once(child, "exit");
        let unread = Buffer.alloc(0);
        // Each message is its length, a colon and JSON.
        socket.on("data", (bytes) => {
            unread = Buffer.concat([unread, bytes]);
            for (let start; (start = unread.indexOf(":") + 1) > 0;) {
                const end = start + parseInt(unread.subarray(0, start).toString());
                if (end > unread.length) {
                    break;
                }
                const {1: id, 2: error, 3: result} = JSON.parse(unread.subarray(start, end));
                this.waiting.get(id)?.(result, error);
                unread = unread.subarray(end);
            }
        });
    }

    send(command, parameters = {}) {
        const text = JSON.stringify([0, ++this.lastId, command, parameters]);
        this.socket.write(`${Buffer.byteLength(text)}:${text}`);
        return new Promise((resolve, reject) => this.waiting.set(this.lastId, (result, error) =>
            error ? reject(new Error(`${command}: ${error.message}`)) : resolve(result?.value)));
    }

    evaluate(expression) {
        return this.send("WebDriver:ExecuteScript",
            {script: "return window.eval(arguments[0]);", args: [expression]});
    }

    async open(url) {
        await this.send("WebDriver:Navigate", {url: "about:blank"});
        await this.send("WebDriver:Navigate", {url});
    }

    pointer(points) {
        const [first, ...rest] = points.map(({x, y}) =>
            ({type: "pointerMove", x: Math.round(x), y: Math.round(y)}));
        return this.send("WebDriver:PerformActions", {actions: [{type: "pointer", id: "mouse",
            actions: [first, {type: "pointerDown", button: 0}, ...rest,
                {type: "pointerUp", button: 0}]}]});
    }

    async stop() {
        await this.send("Marionette:Quit", {flags: ["eForceQuit"]});
        this.socket.destroy();
        await this.exited;
    }
}

module.exports = {Firefox};
