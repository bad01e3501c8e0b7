// The playground, with files of the reader's own.
"use strict";

const assert = require("assert").strict;
const {execFileSync} = require("child_process");
const fs = require("fs");
const path = require("path");
const {testInChromium} = require("./reader");

const VERDICT = ".verification [role=status]";

async function drop({browser, folder}, files) {
    const paths = Object.entries(files).map(([name, contents]) => {
        contents && fs.writeFileSync(path.join(folder, name), contents);
        return path.join(folder, name);
    });
    await browser.drop(paths);
}

// Of the book's own OpenGL program, with one piece of its text replaced.
function takeSnapshot(folder, ...change) {
    const source = fs.readFileSync(path.join(__dirname, "../../book/programs/cube.c"), "utf8");
    fs.writeFileSync(path.join(folder, "cube.c"), source.replace(...change));
    execFileSync("sh", ["-ec", `
        glad --quiet --reproducible --api gl:core=3.3 --extensions '' --out-path glad c
        cc cube.c glad/src/gl.c -Iglad/include $(pkg-config --cflags --libs sdl2) -lm -o cube
        rm -f cube.ptsnap
        "$0" snapshot --frame 1 -o cube.ptsnap -- ./cube`, path.resolve(process.env.PIXELTWIN)],
    {cwd: folder, env: {...process.env, SDL_VIDEODRIVER: "offscreen"}, stdio: "pipe"});
}

testInChromium("the playground", {
    async "runs its first sketch, with a slider for each uniform"({reader}) {
        await reader.run("playground");
        await reader.pause();
        await reader.expectChange(".gl", () => reader.slide("waves", "Home"));
        await reader.checkSidesAgree();
        assert.match(await reader.verify(), /^✓ match/);
    },

    async "takes sketches as their authors save them"(tools) {
        const sketches = [
            ["255,0,0", {"Old One.FRAG": "\uFEFFprecision mediump float;\r\nuniform float u_time;" +
                "\r\nvoid main() { gl_FragColor = vec4(1.0, 0.0, 0.0 * u_time, 1.0); }\r\n"}],
            ["0,255,0", {"es.frag": "#version 300 es\nprecision highp float;\nout vec4 c;\n" +
                "void main() { c = vec4(0, 1, 0, 1); }"}],
            ["0,0,255", {"blue.glsl": "vec4 blue() { return vec4(0, 0, 1, 1); }",
                "core.frag": '#version 330 core\n#include "blue.glsl"\nout vec4 c;\n' +
                "void main() { c = blue(); }"}]];
        await tools.reader.open("playground");
        for (const [rgb, files] of sketches) {
            await drop(tools, files);
            await tools.reader.waitForCorner(".cpu", rgb);
            await tools.reader.waitForCorner(".gl", rgb);
        }
    },

    async "draws a mesh with a vertex shader"(tools) {
        await tools.reader.open("playground");
        await drop(tools, {
            "a.vert": "attribute vec3 position, normal; uniform mat4 mvp; varying vec3 n;\n" +
                "void main() { n = normal; gl_Position = mvp * vec4(position, 1.0); }",
            "a.frag": "varying vec3 n;\nvoid main() { gl_FragColor = vec4(0.5 + 0.5 * n, 1.0); }"});
        await tools.browser.waitFor('!document.querySelector("input[name=waves]")');
        await tools.reader.watch(2);
        await tools.reader.pause();
        await tools.reader.expectChange(".gl",
            () => tools.browser.drag(".stage", [0.1, 0.5], [0.3, 0.8]));
        await tools.reader.checkSidesAgree();
    },

    async "says what is wrong with a file"(tools) {
        await tools.reader.open("playground");
        await drop(tools, {"a.png": "\x89PNG"});
        await tools.browser.waitForText("[role=alert]", /a.png is neither/);
        await drop(tools, {"a.frag": Buffer.from("void main() {}", "utf16le")});
        await tools.browser.waitForText("[role=alert]", /save it as UTF-8/);
        await drop(tools, {"a.ptsnap": "not one"});
        await tools.browser.waitForText(VERDICT, /could not run.*a\.ptsnap/);
    },

    async "verifies a snapshot, and explains a pixel from its report"(tools) {
        const {browser, folder} = tools;
        await tools.reader.open("playground");
        takeSnapshot(folder, "", "");
        await drop(tools, {"cube.ptsnap": null});
        await browser.waitForText(VERDICT, /^✓ match, on llvmpipe/);
        takeSnapshot(folder, "glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);", "");
        await drop(tools, {"cube.ptsnap": null});
        await browser.waitForText(VERDICT, /^✗ mismatch/);
        assert.match(await browser.read(".verification pre"), /incomplete-texture/);
        const report = await browser.frame();
        await report.waitFor('document.querySelector("#values tr") && gl.naturalWidth > 0');
        await report.read("button:Explain", "click()");
        await browser.waitForText(".verification > pre:last-child", /Draw \d/);
    },
});
