// GLSL that OpenGL takes and WebGL refuses reaches the GPU by way of SPIR-V.
"use strict";

const assert = require("assert").strict;
const {testInChromium} = require("./reader");

// Each draws this colour. The names are some that SPIRV-Cross would change, or let clash.
const COLOR = "51,102,255";
const SKETCHES = {
    "ints that turn into floats": `uniform float step = 2;
        const vec2 PAIR = ivec2(1, 2);
        float fifth(float x) { return x / 5; }
        void mainImage(out vec4 c, vec2 p) {
            c = vec4(fifth(PAIR.x), fifth(step) + 1 / 2, pow(p.x > 0 ? 1 : 0.5, 2), 1);
        }`,
    "globals that are worked out as it runs": `uniform float _a = 0.1;
        float twice = 2.0 * _a;
        void mainImage(out vec4 c, vec2 p) { c = vec4(twice, 2.0 * twice, 1.0, 1.0); }`,
    "GLSL 1.20": `#version 120
        uniform sampler2D texture;
        uniform float level = .2f;
        void main() {
            float opaque = texture2D(texture, vec2(0.5)).a;
            gl_FragColor = vec4(level, level * 2, opaque, 1);
        }`,
    "a member that is named like a function": `#version 120
        struct Look { float texture; };
        uniform Look look = Look(0.2);
        void main() { gl_FragColor = vec4(look.texture, 0.4, 1.0, 1.0); }`,
    "a block whose member is hidden": `#version 330 core
        layout(std140) uniform Look { float red, green; };
        out vec4 c;
        void main() {
            { float red = 1; c.b = red; }
            c.rga = vec3(red + 0.2, green + 0.4, 1);
        }`,
};

// Only what is handed over as it was written gets these macros.
const REFUSING_DRIVER = `{
    const {shaderSource} = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, text) {
        shaderSource.call(this, shader, text.replace("#define lowp", "#error"));
    };
}`;

testInChromium("desktop GLSL", {
    ...Object.fromEntries(Object.entries(SKETCHES).map(([name, text]) =>
        [name, async ({reader}) => {
            await reader.run("playground");
            await reader.pause();
            await reader.retype(text);
            await reader.waitForCorner(".cpu", COLOR);
            await reader.waitForCorner(".gl", COLOR);
            assert.match(await reader.verify(), /^✓ match/);
        }])),

    async "what ES cannot say runs on the CPU, with the GPU's error at its line"(tools) {
        const {reader, browser} = tools;
        await reader.run("playground");
        await reader.pause();
        await reader.retype(`#version 330 core
            noperspective in vec2 uv;
            out vec4 c;
            void main() { c = vec4(0.2, 0.4, 1.0, uv.x); }`);
        await reader.waitForCorner(".cpu", COLOR);
        await browser.waitForText(".gl-trouble", /\.frag:2: .*noperspective/);
        assert.match(await reader.verify(), /^The check could not run/);
    },

    ...Object.fromEntries(["shadows", "materials", "vertex-offset"].map((name) =>
        [`${name} matches its twins with every stage translated`, async ({reader, browser}) => {
            await reader.open(name);
            await reader.runAheadOfWorkers(REFUSING_DRIVER);
            await browser.click("button:Run");
            await browser.waitForText(".gl-trouble", /does not compile/); // glslang is not loaded
            assert.match(await reader.verify(), /^✓ match/, await browser.read(".verification"));
        }])),
});
