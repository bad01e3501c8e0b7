// What is on show. The address holds it too, so a link can point at one pixel:
// index.html#lesson=NAME&pass=NAME&target=NAME&pixel=X,Y&wipe=PERCENT&zoom=PIXELS_ACROSS
/* global IDENTICAL, byId, clamp, viewName, lessonsInOrder, showVerdict, showLesson, showPass */
/* global showView, showPictures, startPictures, showPixel, copyText, chooseNeighbour */
/* global UNEXPLAINED, LOUPE_SPANS, embedded, showFindings, showSource */
"use strict";

const USUAL = {percent: 50, span: 15}; // the wipe, and the close-ups' width in pixels
const selection = {lesson: null, pass: null, view: null, x: 0, y: 0, ...USUAL};

/**
 * @typedef {{lesson: Lesson, pass?: Pass, view?: View, pixel?: number[], percent?: number,
 *     span?: number}} Place
 */

const ADDRESS_KEYS = ["lesson", "pass", "target", "pixel", "wipe", "zoom"];

/** @type {(lesson: Lesson) => Pass} */
const firstPass = ({passes, picture}) => passes.find((it) => it.isFirstBad) || passes[picture];
const worstView = (pass) => pass.views.find((view) => view.hasWorst) || pass.views[0];

function firstPixel({worstPixel, findings, frame, width, height}) {
    const found = findings.find((it) => it.x >= 0 && it.frame === frame);
    if (found && worstPixel.kind !== UNEXPLAINED) {
        return [found.x, found.y];
    }
    return worstPixel.kind === IDENTICAL ? [width >> 1, height >> 1] : [worstPixel.x, worstPixel.y];
}

// What is left out is chosen for the reader: the first bad pass, and its worst pixel.
function select({
    lesson,
    pass = firstPass(lesson),
    view = pass.ok ? pass.views[0] : worstView(pass),
    pixel = firstPixel(pass),
    percent = selection.percent,
    span = selection.span,
}) {
    byId("bad-link").hidden = true;
    if (lesson !== selection.lesson) {
        showLesson(lesson, (chosen) => choose({lesson, pass: chosen}));
    }
    if (pass !== selection.pass) {
        showPass(lesson, pass, (chosen) =>
            choose({lesson, pass, view: chosen, pixel: [selection.x, selection.y]}));
        showFindings(pass, (x, y) => choose({...selection, pixel: [x, y]}));
        showSource(pass);
    }
    if (view !== selection.view) {
        showView(pass, view);
    }
    Object.assign(selection, {lesson, pass, view, percent, span,
        x: clamp(pixel[0], 0, pass.width - 1), y: clamp(pixel[1], 0, pass.height - 1)});
    showPictures(selection);
    showPixel(selection);
    byId("address").textContent = new URL(addressOfSelection(), location.href).href;
}

function addressOfSelection() {
    const {lesson, pass, view, x, y, percent, span} = selection;
    const names = {lesson: lesson.name, pass: pass.name, target: viewName(view),
        ...percent !== USUAL.percent && {wipe: `${percent}`},
        ...span !== USUAL.span && {zoom: `${span}`}};
    return `#${new URLSearchParams(names)}&pixel=${x},${y}`;
}

// Browsers limit how often the address may change, and a key that is held down repeats faster.
let addressTimer = 0;

// Back leads to the lesson or the pass before, as it was left.
function choose(wanted) {
    const [passBefore, addressBefore] = [selection.pass, addressOfSelection()];
    select(wanted);
    const address = addressOfSelection();
    clearTimeout(addressTimer);
    if (selection.pass === passBefore) {
        addressTimer = setTimeout(() => history.replaceState(null, "", address), 200);
    } else {
        history.replaceState(null, "", addressBefore);
        history.pushState(null, "", address);
    }
}

// Left and right go through the passes. Up and down go through the lessons, but with nothing in
// focus they still scroll the page.
function followArrows(event) {
    const [strip, way] = {ArrowLeft: ["passes", -1], ArrowRight: ["passes", 1],
        ArrowUp: ["lessons", -1], ArrowDown: ["lessons", 1]}[event.key] ?? [];
    const isForOthers = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey ||
        event.target.matches("input") || (strip === "lessons" && !event.target.closest("nav"));
    if (strip && !isForOthers) {
        event.preventDefault();
        chooseNeighbour(byId(strip), way);
    }
}

/**
 * What the address names, as far as the report has it, and the first thing that it lacks.
 * @param {URLSearchParams} names
 * @returns {{found: Place, missing: ?string}}
 */
function findInReport(names) {
    /** @type {Place} */
    const found = {lesson: lessonsInOrder[0], ...USUAL};
    /** @param {string} what */
    const lacking = (what) => ({found, missing: what});
    const unknown = [...names.keys()].find((key) => !ADDRESS_KEYS.includes(key));
    if (unknown !== undefined) {
        return lacking(`A link can name a ${ADDRESS_KEYS.join(", ")}, but not '${unknown}'`);
    }
    if (names.has("lesson")) {
        const lesson = lessonsInOrder.find((it) => it.name === names.get("lesson"));
        if (!lesson) {
            return lacking(`This report has no lesson '${names.get("lesson")}'`);
        }
        found.lesson = lesson;
    }
    const {name, passes} = found.lesson;
    const pass = names.has("pass") ? passes.find((it) => it.name === names.get("pass"))
        : firstPass(found.lesson);
    if (!pass) {
        return lacking(`'${name}' has no pass '${names.get("pass")}'`);
    }
    found.pass = pass;
    found.view = pass.views.find((it) => viewName(it) === names.get("target"));
    if (names.has("target") && !found.view) {
        return lacking(`The pass '${pass.name}' has no target '${names.get("target")}'`);
    }
    const [, x, y] = (/^(\d+),(\d+)$/.exec(names.get("pixel")) || []).map(Number);
    if (names.has("pixel") && !(x < pass.width && y < pass.height)) {
        return lacking(`The pass '${pass.name}' is ${pass.width} × ${pass.height}, ` +
            `and has no pixel '${names.get("pixel")}'`);
    }
    found.pixel = names.has("pixel") ? [x, y] : undefined;
    const [percent, span] = [names.get("wipe") ?? USUAL.percent, names.get("zoom") ?? USUAL.span];
    if (!/^(100|\d\d?)$/.test(`${percent}`)) {
        return lacking(`The wipe goes from 0 to 100, and not to '${percent}'`);
    }
    if (!LOUPE_SPANS.includes(Number(span))) {
        return lacking(`The zoom is ${LOUPE_SPANS.join(", ")} pixels across, and not '${span}'`);
    }
    return {found: {...found, percent: Number(percent), span: Number(span)}, missing: null};
}

function selectFromAddress() {
    clearTimeout(addressTimer);
    const {found, missing} = findInReport(new URLSearchParams(location.hash.slice(1)));
    select(found);
    if (missing) {
        const {lesson, pass, x, y} = selection;
        Object.assign(byId("bad-link"), {hidden: false, textContent: `${missing}. Shown instead: ` +
            `pixel ${x},${y} of the pass '${pass.name}', in '${lesson.name}'.`});
    }
}

showVerdict((lesson) => choose({lesson}));
if (lessonsInOrder.length > 0) {
    startPictures(selection, (change) =>
        choose({...selection, pixel: [selection.x, selection.y], ...change}));
    byId("worst").onclick = () => choose({...selection, view: worstView(selection.pass)});
    byId("copy").onclick = () => copyText(byId("command"), byId("copy"));
    byId("copy-link").onclick = () => copyText(byId("address"), byId("copy-link"));
    if (embedded) {
        byId("link").hidden = true;
        byId("copy").textContent = "Explain";
        byId("copy").onclick = () => parent.postMessage({pass: selection.pass.name,
            frame: selection.pass.frame, pixel: `${selection.x},${selection.y}`}, "*");
    }
    addEventListener("keydown", followArrows);
    addEventListener("hashchange", selectFromAddress);
    selectFromAddress();
}
