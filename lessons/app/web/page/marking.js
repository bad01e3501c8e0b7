// The checks of `make grade`, for an exercise in GLSL.
"use strict";

/** @typedef {{failure: string, picture?: HTMLElement}} Mark the failure is empty if it passed */

/**
 * What submission.py would refuse in the file that is handed in, by that file's own patterns.
 * @type {(exercise: Exercise, answer: string) => string}
 */
function refusalOf({rules, blank, path}, answer) {
    /** @type {(text: string) => string[]} */
    const linesOf = (text) => text.replace(/\/\/.*|\/\*[^]*?\*\//g,
        (comment) => comment.replace(/./g, " ")).split("\n");
    const unspaced = (/** @type {string} */ line) => line.replace(/\s/g, "");
    const known = new Set(linesOf(blank).map(unspaced));
    for (const [i, line] of linesOf(answer).entries()) {
        const word = new RegExp(rules.extension).exec(line) ??
            new RegExp(rules.disguise).exec(line);
        const isOtherDirective = line.includes("#") &&
            !new RegExp(`^${rules.macroLine}`).test(line);
        if (!known.has(unspaced(line)) && (word || isOtherDirective)) {
            return `${path}:${i + 1}: An answer may not use ${word?.[0].trim() ??
                "other lines of the preprocessor than macros and conditions"}.`;
        }
    }
    return "";
}

/** @type {(engine: Engine, exercise: Exercise, answer: string, check: Check) => Promise<Mark>} */
async function markHomework(engine, {given, path}, answer, {key, settings}) {
    const bytes = new Uint8Array(await (await fetch(`data:;base64,${key}`)).arrayBuffer());
    await engine.call("write", {files: {...given, [path]: answer, "key.png": bytes}});
    const {failure, picture} =
        await engine.call("mark", {key: "key.png", files: [...Object.keys(given), path], settings});
    const canvas = make("canvas", {role: "img", "aria-label": "The three pictures"});
    paint(canvas, picture);
    return {failure, picture: make("p", {}, "Yours, the right one, and the wrong pixels:", canvas)};
}

/**
 * The answer runs on the GPU, against the C twin. An endless loop must not get there, so first the
 * CPU interprets it.
 * @type {(engine: Engine, exercise: Exercise, answer: string, check: Check) => Promise<Mark>}
 */
async function markPractice(engine, {path}, answer, {verify, onlyPass}) {
    const words = [...verify, "--shader-dir", "shaders"];
    await engine.call("write", {files: {[`shaders/${path}`]: answer}});
    const {lastFrame} = await engine.call("start", {arguments: ["view", ...words, "--shaders",
        "glsl"]});
    await engine.call("draw", {steps: lastFrame + 1, cpu: true});
    await engine.call("command", {arguments: ["verify", ...words, "--json",
        "--picture", "verdict.png", ...onlyPass ? ["--keep-going"] : []]});
    /** @type {{passes: any[], findings: any[]}} */
    const {passes, findings} = JSON.parse(engine.printed).lessons[0];
    const checked = passes.filter(({name}) => !onlyPass || name === onlyPass);
    const bad = checked.find(({ok}) => !ok);
    if (!bad) {
        return {failure: checked.length > 0 ? "" : `The pass '${onlyPass}' did not run.`};
    }
    const {"./verdict.png": png} = await engine.call("read", {folder: "."});
    const undefinedLines = findings.map(({file, line, kind, message}) =>
        `It is undefined. ${file}:${line}: ${kind}: ${message}`);
    return {
        failure: undefinedLines.join("\n") || `Pass '${bad.name}' differs in frame ${bad.frame}: ` +
            `${bad.unexplained} pixels, ${bad.vertex_stage.unexplained} vertices.`,
        picture: make("p", {}, "The CPU's twin, yours on the GPU, and their difference:",
            make("img",
                {src: await asDataUrl(new Blob([png], {type: "image/png"})),
                    alt: "The three pictures"}))};
}

/**
 * A check that cannot run earns nothing.
 * @type {(engine: Engine, exercise: Exercise, answer: string, check: Check) => Promise<Mark>}
 */
async function markCheck(engine, exercise, answer, check) {
    const refusal = refusalOf(exercise, answer);
    if (refusal) {
        return {failure: refusal};
    }
    try {
        await engine.loadCompiler();
        return await (check.key ? markHomework : markPractice)(engine, exercise, answer, check);
    } catch (error) {
        return {failure: `The check could not run. ${error.message}`};
    }
}
