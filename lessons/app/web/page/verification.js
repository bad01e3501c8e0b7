// `pixeltwin verify`, in an engine of its own, and its report in a frame.
"use strict";

/** @type {Record<string, string>} */
const MEDIA_TYPES = {png: "image/png", js: "text/javascript", css: "text/css"};

/** @typedef {{words: string[], files: Record<string, string | Uint8Array>}} Job */

/** @type {(words: string[]) => string} as a shell would take it */
const commandLine = (words) => ["pixeltwin", ...words]
    .map((word) => /^[\w+=.,/:-]+$/.test(word) ? word
        : `'${word.replace(/'/g, "'\\''")}'`).join(" ");

/**
 * The report's page, with each of its files as an address.
 * @type {(files: Record<string, Uint8Array>) => Promise<Blob>}
 */
async function embedReport({"report/index.html": index, ...others}) {
    /** @type {Texts} */
    const urls = {};
    for (const [path, bytes] of Object.entries(others)) {
        const type = `${MEDIA_TYPES[path.split(".").pop()]};charset=utf-8`;
        urls[path.split("/").pop()] = await asDataUrl(new Blob([bytes], {type}));
    }
    const page = new DOMParser().parseFromString(new TextDecoder().decode(index), "text/html");
    for (const name of ["src", "href"]) {
        page.querySelectorAll(`[${name}^="report-files/"]`).forEach((element) =>
            element.setAttribute(name, urls[element.getAttribute(name).split("/").pop()]));
    }
    page.head.append(make("script", {id: "embedded", type: "application/json"},
        JSON.stringify(urls)));
    // eslint-disable-next-line no-restricted-syntax
    return new Blob(["<!DOCTYPE html>", page.documentElement.outerHTML], {type: "text/html"});
}

class Verification {
    constructor() {
        /** @type {?Engine} */
        this.engine = null;
        /** @type {?Job} */
        this.job = null;
        this.status = make("p", {role: "status", className: "verdict"});
        this.progress = make("p", {});
        this.text = make("pre", {tabIndex: 0});
        this.history = make("pre", {tabIndex: 0});
        this.report = make("div", {});
        const copy = button("Copy the result", () => copyText(this.text, copy));
        this.actions = row(copy, button("Show the report", () => this.run(this.job, true)));
        this.cancel = button("Cancel", () => this.stop());
        this.actions.hidden = this.cancel.hidden = true;
        this.element = make("div", {className: "verification"}, this.status, this.progress,
            this.cancel, this.text, this.actions, this.report, this.history);
        this.hearReport = (/** @type {MessageEvent} */ {source, data}) =>
            source === this.report.firstChild?.contentWindow && this.explain(data);
    }

    stop() {
        this.engine?.stop();
    }

    // What it says no longer holds.
    clear() {
        this.stop();
        this.engine = null;
        [this.status, this.progress, this.text, this.history].forEach((each) => say(each, ""));
        URL.revokeObjectURL(this.report.firstChild?.src);
        this.report.replaceChildren();
        removeEventListener("message", this.hearReport);
        this.actions.hidden = this.cancel.hidden = true;
    }

    /** @type {(words: string[]) => Promise<{ok: boolean, error?: Error}>} */
    async command(words) {
        this.stop();
        const engine = this.engine = new Engine();
        engine.onProgress = (line) => say(this.progress, line.replace(/\[[#.]+\] /, ""));
        await engine.loadCompiler();
        await engine.call("write", {files: this.job.files});
        return engine.call("command", {arguments: words});
    }

    /** @type {(job: Job, withReport: boolean) => Promise<void>} */
    async run(job, withReport) {
        this.clear();
        this.job = job;
        this.status.className = "verdict";
        say(this.status, "Checking every pass, pixel by pixel…");
        this.cancel.hidden = false;
        const words = ["verify", ...job.words];
        const checking = this.command([...words, ...withReport ? ["--report", "report"] : []]);
        const {engine} = this;
        const {ok, error} = await checking.catch((caught) => ({ok: false, error: caught}));
        const {printed} = engine;
        const files = withReport && await engine.call("read", {folder: "report"}).catch(() => null);
        const page = files?.["report/index.html"] && await embedReport(files);
        engine.stop();
        if (engine !== this.engine) {
            return;
        }
        const renderer = /, on (.*)\.$/.exec(printed)?.[1];
        this.status.classList.add(error ? "trouble" : ok ? "good" : "bad");
        say(this.status, error ? `The check could not run. ${error.message}`
            : `${ok ? "✓ match" : "✗ mismatch"}, on ${renderer}`);
        say(this.text, [`Pixeltwin ${VERSION}, in ${navigator.userAgent}`,
            `$ ${commandLine(words)}`,
            printed, error?.message].filter(Boolean).join("\n"));
        say(this.progress, "");
        [this.cancel.hidden, this.actions.hidden] = [true, false];
        if (page) {
            this.report.append(make("iframe", {title: "The report",
                src: URL.createObjectURL(page)}));
            addEventListener("message", this.hearReport);
        }
    }

    /** @param {{pass: string, frame: number, pixel: string}} place the report's selection */
    async explain({pass, frame, pixel}) {
        const isSnapshot = this.job.words[0].endsWith(".ptsnap");
        say(this.history, `Following pixel ${pixel}…`);
        const explaining = this.command(["explain", ...this.job.words, `--pass=${pass}`,
            "--pixel", pixel, ...isSnapshot ? [] : ["--frame", `${frame}`]]);
        const {engine} = this;
        const text = await explaining.then(() => engine.printed, (error) => error.message);
        engine.stop();
        if (engine === this.engine) {
            say(this.progress, "");
            say(this.history, text);
            this.history.scrollIntoView({block: "nearest"});
        }
    }
}
