// What is on show. The address holds it too, so a link can point at one pixel:
// index.html#lesson=NAME&pass=NAME&target=NAME&pixel=X,Y
/* global IDENTICAL, byId, clamp, viewName, lessonsInOrder, showVerdict, showLesson, showPass */
/* global showView, showPictures, startPictures, showPixel, copyCommand */
/* global UNEXPLAINED, showFindings, showSource */
"use strict";

const selection = {lesson: null, pass: null, view: null, x: 0, y: 0};

/** @typedef {{lesson: Lesson, pass?: Pass, view?: View, pixel?: number[]}} Place */

const ADDRESS_KEYS = ["lesson", "pass", "target", "pixel"];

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
    Object.assign(selection, {lesson, pass, view,
        x: clamp(pixel[0], 0, pass.width - 1), y: clamp(pixel[1], 0, pass.height - 1)});
    showPictures(selection);
    showPixel(selection);
}

// Browsers limit how often the address may change, and a key that is held down repeats faster.
let addressTimer = 0;

function choose(wanted) {
    select(wanted);
    const {lesson, pass, view, x, y} = selection;
    const names = {lesson: lesson.name, pass: pass.name, target: viewName(view)};
    const address = `#${new URLSearchParams(names)}&pixel=${x},${y}`;
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => history.replaceState(null, "", address), 200);
}

/**
 * What the address names, as far as the report has it, and the first thing that it lacks.
 * @param {URLSearchParams} names
 * @returns {{found: Place, missing: ?string}}
 */
function findInReport(names) {
    /** @type {Place} */
    const found = {lesson: lessonsInOrder[0]};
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
    return {found, missing: null};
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
    startPictures(selection, (x, y) => choose({...selection, pixel: [x, y]}));
    byId("worst").onclick = () => choose({...selection, view: worstView(selection.pass)});
    byId("copy").onclick = copyCommand;
    addEventListener("hashchange", selectFromAddress);
    selectFromAddress();
}
