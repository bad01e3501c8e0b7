// The selected pixel: its class, its values in every target, and the command that explains it.
/* global report, IDENTICAL, UNEXPLAINED, byId, make, swatch, viewName */
/* global loadValues, formatValue */
/* exported showPixel */
"use strict";

// Only one pass's values are held at a time, since unpacked they are large.
let loaded = {pass: null, readers: null};
let latestRequest = 0;

function shellWord(word) {
    return /^[\w+=.,/:-]+$/.test(word) ? word : `'${word.replace(/'/g, "'\\''")}'`;
}

function showCommand({lesson, pass, x, y}) {
    const unused = new Map([["{pass}", shellWord(pass.name)], ["{frame}", pass.frame],
        ["{pixel}", `${x},${y}`]]);
    byId("next").hidden = !lesson.command;
    byId("command").textContent = (lesson.command || "").replace(/\{\w+\}/g, (blank) => {
        const word = unused.get(blank);
        return unused.delete(blank) ? word : blank;
    });
}

function formatDifference(cpu, gl) {
    const difference = Number((gl - cpu).toPrecision(3));
    const text = difference !== 0 && Math.abs(difference) < 1e-3 ? difference.toExponential()
        : String(difference);
    return cpu === gl ? "0" : `${difference > 0 ? "+" : ""}${text}`;
}

function valueRows(view, {kind, values}) {
    const row = (name, isBad, ...cells) => make("tr", {className: isBad ? "bad" : ""},
        make("th", {scope: "row"}, swatch(kind), name),
        ...cells.map((cell) => make("td", {}, cell)));
    if (!values) {
        return [row(viewName(view), false, "–", "–", kind === IDENTICAL ? "0" : "–")];
    }
    return values.map(({cpu, gl}, channel) => row(
        viewName(view) + (values.length > 1 ? ` (${["red", "green", "blue"][channel]})` : ""),
        kind === UNEXPLAINED && cpu !== gl,
        formatValue(cpu), formatValue(gl), formatDifference(cpu, gl)));
}

function showValues({pass, x, y}, pixels) {
    const kind = Math.max(...pixels.map((pixel) => pixel.kind));
    const worst = pass.worstPixel;
    const isWorst = kind !== IDENTICAL && x === worst.x && y === worst.y;
    const twin = /\.\w+$/.test(worst.shader) ? "" : `.frag and ${worst.shader}.c`;
    const origin = worst.shader ? `, from ${worst.shader}${twin}` : "";
    byId("pixel-class").replaceChildren(swatch(kind), make("b", {}, report.classes[kind].name),
        isWorst ? ` · the worst pixel${origin}` : "");
    byId("values").replaceChildren(...pass.views.flatMap((view, i) => valueRows(view, pixels[i])));
    byId("pixel-note").textContent = pixels.every((pixel) => pixel.values) ? ""
        : "To stay small, this report leaves out values that are within tolerance in this pass. " +
          "A report of this lesson alone has more room.";
}

function showNoValues(reason) {
    byId("pixel-class").replaceChildren();
    byId("values").replaceChildren();
    byId("pixel-note").textContent = reason;
}

async function showPixel(selection) {
    const {pass, x, y} = selection;
    const request = ++latestRequest;
    byId("pixel-name").textContent = `Pixel ${x},${y}`;
    byId("worst").disabled = pass.worstPixel.kind === IDENTICAL;
    showCommand(selection);
    if (loaded.pass !== pass) {
        loaded = {pass, readers: Promise.all(pass.views.map((view) => loadValues(pass, view)))};
        showNoValues("Loading the values…");
    }
    // By the time that they arrive, another pixel may have been chosen.
    try {
        const readers = await loaded.readers;
        if (request === latestRequest) {
            showValues(selection, readers.map((read) => read(x, y)));
        }
    } catch (error) {
        if (request === latestRequest) {
            showNoValues(`The values cannot be shown: ${error.message}`);
        }
    }
}
