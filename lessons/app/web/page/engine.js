// The program, in a worker. Ending the worker is what frees its memory, and what stops a check.
"use strict";

const SITE = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
const COMPILE_LIMIT_S = 8;

/** @type {Map<string, Promise<any>>} */
const downloads = new Map();

/**
 * One of the files that pack_live.py writes. Each is loaded once, unless that fails.
 * @template T
 * @param {string} name
 * @param {(bytes: Uint8Array) => T | Promise<T>} convert
 * @returns {Promise<T>}
 */
function loadOnce(name, convert) {
    if (!downloads.has(name)) {
        downloads.set(name, loadPacked(`${SITE}${name}.js`).then(convert));
        downloads.get(name).catch(() => downloads.delete(name));
    }
    return downloads.get(name);
}

/** @type {(name: string) => Promise<WebAssembly.Module>} */
const loadModule = (name) => loadOnce(name, (bytes) => WebAssembly.compile(bytes));

/** @type {(bytes: Uint8Array) => string} */
const asScriptUrl = (bytes) => URL.createObjectURL(new Blob([bytes], {type: "text/javascript"}));

class ContextLost extends Error {}

class Engine {
    constructor() {
        /** @type {?Worker} */
        this.worker = null;
        /** @type {?Error} why it has ended */
        this.ending = null;
        /** @type {{resolve: (reply: any) => void, reject: (error: Error) => void}[]} */
        this.waiting = [];
        this.hasCompiler = false;
        this.compileTimer = 0;
        this.printed = ""; // by the latest call
        /** @type {(line: string) => void} */
        this.onProgress = () => {};
        this.onLost = () => {};
        this.started = this.start();
    }

    async start() {
        try {
            if (typeof WebAssembly === "undefined") {
                throw new Error("it has no WebAssembly");
            }
            const [script, module] =
                await Promise.all([loadOnce("worker", asScriptUrl), loadModule("engine")]);
            if (!this.ending) {
                this.worker = new Worker(script);
                this.worker.onmessage = ({data}) => this.hear(data);
                this.worker.onerror = (event) => this.hear({event: "crashed", text: event.message});
                await this.send({call: "load", module});
            }
        } catch (error) {
            this.stop(new Error(`This browser cannot run the program: ${error.message}`));
        }
    }

    /** @param {{event?: string, text?: string, result?: any, printed?: string}} message */
    hear({event, text, result, printed}) {
        clearTimeout(this.compileTimer);
        if (!event) {
            this.printed = printed;
            const {resolve, reject} = this.waiting.shift();
            result?.error ? reject(new Error(result.error)) : resolve(result);
        } else if (event === "progress") {
            this.onProgress(text);
        } else if (event === "compiling") {
            const error = new Error("The shader does not compile within the time limit of " +
                `${COMPILE_LIMIT_S} seconds: do its macros multiply?`);
            this.compileTimer = setTimeout(() => this.stop(error), 1000 * COMPILE_LIMIT_S);
        } else if (event === "lost") {
            this.stop(new ContextLost("The browser took the GPU away."));
            this.onLost();
        } else if (event === "crashed") {
            this.stop(new Error(`The program crashed, perhaps for want of memory: ${text}`));
        }
    }

    /** @type {(message: object) => Promise<any>} */
    send(message) {
        return new Promise((resolve, reject) => {
            if (this.ending) {
                throw this.ending;
            }
            this.waiting.push({resolve, reject});
            this.worker.postMessage(message);
        });
    }

    /**
     * web.h and worker.js have the calls. They are answered in order.
     * @type {(call: string, request?: object) => Promise<any>}
     */
    async call(call, request = {}) {
        await this.started;
        return this.send({call, ...request});
    }

    async loadCompiler() {
        if (!this.hasCompiler) {
            await this.started;
            await this.call("loadCompiler", this.ending ? {}
                : {module: await loadModule("compiler")});
            this.hasCompiler = true;
        }
    }

    stop(reason = new Error("It was stopped.")) {
        clearTimeout(this.compileTimer);
        this.ending = this.ending ?? reason;
        if (this.worker) {
            this.worker.onmessage = null;
            this.worker.terminate();
        }
        this.waiting.splice(0).forEach(({reject}) => reject(this.ending));
    }
}
