// Runs the program, away from the page. The two modules' own JavaScript goes ahead of this.
"use strict";

const EXTENSIONS = ["EXT_color_buffer_float", "EXT_float_blend", "OES_texture_float_linear"];

// glslang is told to free nothing, so now and then it is started afresh.
const FULLEST_COMPILER_BYTES = 128 << 20;
const MOST_KEPT_STAGES = 256;

/** @type {Emscripten} */ let engine;
/** @type {?WebAssembly.Module} */ let compilerModule = null;
/** @type {?Emscripten} */ let compiler = null;
/** @type {?WebGL2RenderingContext} */ let gl = null;
/** @type {string[]} */ let printed = [];

/** @typedef {{isCompiled: boolean, bytes: Uint8Array}} Compiled */
/** @type {Map<string, Compiled>} */
const compiledStages = new Map();
let lastCompiled = new Uint8Array();

/**
 * @param {(settings: object) => unknown} create
 * @param {WebAssembly.Module} module
 * @param {object} settings
 * @returns {Emscripten} ready at once, as the module is compiled already
 */
function instantiate(create, module, settings) {
    const instance = {...settings,
        /** @type {(imports: WebAssembly.Imports, take: Function) => WebAssembly.Exports} */
        instantiateWasm(imports, take) {
            const made = new WebAssembly.Instance(module, imports);
            take(made);
            return made.exports;
        }};
    create(instance);
    return /** @type {any} */ (instance);
}

/** @returns {string} why there is no context, or nothing */
function createContext() {
    const canvas = typeof OffscreenCanvas === "undefined" ? null : new OffscreenCanvas(1, 1);
    const context = canvas?.getContext("webgl2", {antialias: false, depth: false});
    if (!context) {
        return "this browser gives no WebGL 2";
    }
    const lacking = EXTENSIONS.filter((name) => !context.getExtension(name));
    if (lacking.length > 0) {
        return `this browser's WebGL 2 lacks ${lacking.join(" and ")}`;
    }
    gl = context;
    canvas.addEventListener("webglcontextlost", () => postMessage({event: "lost"}));
    engine.GL.makeContextCurrent(engine.GL.registerContext(gl, {majorVersion: 2}));
    return "";
}

// Chromium names the GPU only through the extension.
function rendererName() {
    const plain = gl.getParameter(gl.RENDERER);
    const more = /^WebKit/.test(plain) && gl.getExtension("WEBGL_debug_renderer_info");
    return String(more ? gl.getParameter(more.UNMASKED_RENDERER_WEBGL) : plain);
}

/** @type {(stage: number, isEs: number, toEs: number, texts: Uint8Array) => Compiled} */
function runCompiler(stage, isEs, toEs, texts) {
    if (!compiler || compiler.HEAPU8.length > FULLEST_COMPILER_BYTES) {
        compiler = instantiate(createCompiler, compilerModule, {printErr() {}});
    }
    const address = compiler._malloc(texts.length);
    compiler.HEAPU8.set(texts, address);
    const reply = compiler._web_compile(stage, isEs, toEs, address, texts.length) / 4;
    const [isCompiled, size, bytes] = compiler.HEAPU32.subarray(reply, reply + 3);
    return {isCompiled: isCompiled !== 0, bytes: compiler.HEAPU8.slice(bytes, bytes + size)};
}

// What imports.js passes on from the C.
const host = {
    /** @type {(text: number, size: number) => boolean} */
    openWebGl(text, size) {
        const trouble = gl ? "" : createContext();
        engine.stringToUTF8(trouble || rendererName(), text, size);
        return !trouble;
    },

    /**
     * @type {(stage: number, isEs: number, toEs: number, address: number, size: number) => number}
     */
    compile(stage, isEs, toEs, address, size) {
        const texts = engine.HEAPU8.slice(address, address + size);
        const key = `${stage} ${isEs} ${toEs} ${new TextDecoder().decode(texts)}`;
        if (!compiledStages.has(key)) {
            if (compiledStages.size === MOST_KEPT_STAGES) {
                compiledStages.clear();
            }
            postMessage({event: "compiling"}); // so that the page can end this worker in time
            try {
                compiledStages.set(key, runCompiler(stage, isEs, toEs, texts));
            } catch (error) {
                compiler = null;
                return 0;
            } finally {
                postMessage({event: "compiled"});
            }
        }
        const {isCompiled, bytes} = compiledStages.get(key);
        lastCompiled = bytes;
        return isCompiled ? bytes.length : -bytes.length;
    },

    /** @type {(address: number) => void} */
    takeCompiled: (address) => engine.HEAPU8.set(lastCompiled, address),
};

/** A bitmap's rows run from the bottom up.
 * @type {(bitmap: {width: number, height: number, rgba: number}) => ImageData} */
function copyBitmap({width, height, rgba}) {
    const image = new ImageData(width, height);
    for (let y = 0; y < height; y++) {
        const row = rgba + 4 * width * (height - 1 - y);
        image.data.set(engine.HEAPU8.subarray(row, row + 4 * width), 4 * width * y);
    }
    return image;
}

/** @type {(request: object, buffers: Transferable[]) => any} */
function callEngine(request, buffers) {
    const text = JSON.stringify(request);
    const size = engine.lengthBytesUTF8(text) + 1;
    const address = engine._malloc(size);
    engine.stringToUTF8(text, address, size);
    const reply = engine.UTF8ToString(engine._web_call(address));
    engine._free(address);
    return JSON.parse(reply, (key, value) => {
        const image = typeof value?.rgba === "number" && value.width ? copyBitmap(value) : null;
        buffers.push(...image ? [image.data.buffer] : []);
        return image ?? value;
    });
}

/** @type {(folder: string) => [string, Uint8Array][]} */
function filesIn(folder) {
    /** @type {string[]} */
    const names = engine.FS.readdir(folder);
    return names.filter((name) => name[0] !== ".").flatMap((name) => {
        const path = `${folder}/${name}`;
        return engine.FS.isDir(engine.FS.stat(path).mode) ? filesIn(path)
            : [/** @type {[string, Uint8Array]} */ ([path, engine.FS.readFile(path)])];
    });
}

// Any other call is the C's: see web.h.
/** @type {Record<string, (request: any) => unknown>} */
const OWN_CALLS = {
    load({module}) {
        engine = instantiate(createEngine, module, {host,
            print: (/** @type {string} */ line) => printed.push(line),
            printErr: (/** @type {string} */ text) => postMessage({event: "progress", text})});
        engine.FS.mkdirTree("/work/shaders");
        engine.FS.chdir("/work");
    },
    loadCompiler({module}) {
        compilerModule = module;
    },
    // These take the place of all earlier files.
    write({files}) {
        filesIn("/work").forEach(([path]) => engine.FS.unlink(path));
        for (const [path, contents] of Object.entries(files)) {
            engine.FS.mkdirTree(`/work/${path}`.replace(/\/[^/]*$/, ""));
            engine.FS.writeFile(path, contents);
        }
    },
    read: ({folder}) => Object.fromEntries(filesIn(folder)),
};

// What is thrown leaves the C halfway through something, so the page ends this worker.
onmessage = ({data: request}) => {
    /** @type {Transferable[]} */
    const buffers = [];
    printed = [];
    try {
        const own = OWN_CALLS[request.call];
        const result = own ? own(request) : callEngine(request, buffers);
        postMessage(gl?.isContextLost() ? {event: "lost"} : {result, printed: printed.join("\n")},
            buffers);
    } catch (error) {
        postMessage(gl?.isContextLost() ? {event: "lost"} : {event: "crashed", text: `${error}`});
    }
};
