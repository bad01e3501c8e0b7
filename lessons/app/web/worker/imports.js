// The functions that the C declares and the worker defines. emcc joins this to its own library.
"use strict";

mergeInto(LibraryManager.library, {
    pt_host_open_webgl__deps: ["$GL"],
    /** @type {typeof host.openWebGl} */
    pt_host_open_webgl: function (text, size) {
        return Module.host.openWebGl(text, size);
    },
    /** @type {typeof host.compile} */
    pt_host_compile: function (stage, isEs, toEs, texts, size) {
        return Module.host.compile(stage, isEs, toEs, texts, size);
    },
    /** @type {typeof host.takeCompiled} */
    pt_host_take_compiled: function (bytes) {
        Module.host.takeCompiled(bytes);
    },
});
