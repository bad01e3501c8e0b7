// The large pictures, the wipe between CPU and GL, and the close-ups.
/* global byId, assetUrl, clamp, Wipe */
/* exported LOUPE_SPANS, showPictures, startPictures */
"use strict";

const SIDES = ["cpu", "gl", "map"];
const STAGES = ["wipe-stage", "map-stage"].map(byId);
const LOUPE_SPANS = [3, 7, 15, 31, 63]; // pixels across; odd, so that one is in the middle
/** @type {Wipe} */
let wipe;

const setStyle = (name, value) => byId("results").style.setProperty(name, value);

// A picture from disk taints the canvas. That forbids reading it back, but not showing it.
function drawLoupe(side, x, y, span) {
    const canvas = byId(`${side}-loupe`);
    const cell = Math.max(Math.round(canvas.clientWidth * devicePixelRatio / span), 1);
    const middle = (span - 1) / 2;
    canvas.width = canvas.height = span * cell;
    const context = canvas.getContext("2d");
    context.imageSmoothingEnabled = false;
    if (byId(side).complete && byId(side).naturalWidth > 0) {
        context.drawImage(byId(side), x - middle, y - middle, span, span,
            0, 0, canvas.width, canvas.height);
    }
    for (const { color, margin } of [{ color: "#000", margin: 1.5 },
        { color: "#fff", margin: 0.5 }]) {
        const corner = middle * cell - margin;
        context.strokeStyle = color;
        context.strokeRect(corner, corner, cell + 2 * margin, cell + 2 * margin);
    }
}

function showPictures({pass, view, x, y, percent, span}) {
    wipe.set(percent);
    setStyle("--aspect", pass.width / pass.height);
    setStyle("--pixel-left", `${100 * (x + 0.5) / pass.width}%`);
    setStyle("--pixel-top", `${100 * (y + 0.5) / pass.height}%`);
    setStyle("--pixel-width", `${100 / pass.width}%`);
    setStyle("--pixel-height", `${100 / pass.height}%`);
    // Shrinking without smoothing would drop pixels, and the only bad one might be among them.
    for (const stage of STAGES) {
        stage.classList.toggle("enlarged", stage.clientWidth * devicePixelRatio >= pass.width);
    }
    for (const side of SIDES) {
        if (byId(side).getAttribute("src") !== assetUrl(view[side])) {
            byId(side).src = assetUrl(view[side]);
        }
        drawLoupe(side, x, y, span);
    }
    byId("zoom-in").disabled = span === LOUPE_SPANS[0];
    byId("zoom-out").disabled = span === LOUPE_SPANS[LOUPE_SPANS.length - 1];
}

// The cell under the pointer, when the element is divided into so many columns and rows.
function cellAt(event, columns, rows) {
    const box = event.currentTarget.getBoundingClientRect();
    return [Math.floor((event.clientX - box.left) / box.width * columns),
        Math.floor((event.clientY - box.top) / box.height * rows)];
}

// `onChange` gets what is to differ from the selection.
function startPictures(selection, onChange) {
    const redraw = () => showPictures(selection);
    const zoomBy = (steps) => onChange({span: LOUPE_SPANS[
        clamp(LOUPE_SPANS.indexOf(selection.span) - steps, 0, LOUPE_SPANS.length - 1)]});
    const moveBy = (right, down) => onChange({pixel: [selection.x + right, selection.y + down]});

    wipe = new Wipe(STAGES[0], ["CPU", "GL"], () => onChange({percent: wipe.percent}));
    wipe.slider.id = "wipe";
    byId("view-facts").before(wipe.controls);
    byId("zoom-in").onclick = () => zoomBy(1);
    byId("zoom-out").onclick = () => zoomBy(-1);
    addEventListener("resize", redraw);
    for (const stage of STAGES) {
        stage.onclick = (event) =>
            onChange({pixel: cellAt(event, selection.pass.width, selection.pass.height)});
    }
    for (const side of SIDES) {
        byId(side).onload = redraw;
        byId(`${side}-loupe`).onclick = (event) => {
            const {span} = selection;
            moveBy(...cellAt(event, span, span).map((cell) => cell - (span - 1) / 2));
        };
    }
    const arrows = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};
    for (const picture of [...STAGES, byId("loupes")]) {
        picture.onkeydown = (event) => {
            if (arrows[event.key] && !(event.altKey || event.ctrlKey || event.metaKey)) {
                event.preventDefault();
                moveBy(...arrows[event.key].map((step) => step * (event.shiftKey ? 10 : 1)));
            }
        };
    }
}
