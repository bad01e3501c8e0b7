// The large pictures, the wipe between CPU and GL, and the close-ups.
/* global byId, assetUrl, clamp */
/* exported showPictures, startPictures */
"use strict";

const SIDES = ["cpu", "gl", "map"];
const STAGES = ["wipe-stage", "map-stage"].map(byId);
const LOUPE_SPANS = [3, 7, 15, 31, 63]; // pixels across; odd, so that one is in the middle
let loupeZoom = 2;

const setStyle = (name, value) => byId("results").style.setProperty(name, value);

// A picture from disk taints the canvas. That forbids reading it back, but not showing it.
function drawLoupe(side, x, y) {
    const span = LOUPE_SPANS[loupeZoom];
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

function showPictures({pass, view, x, y}) {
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
        drawLoupe(side, x, y);
    }
    byId("zoom-in").disabled = loupeZoom === 0;
    byId("zoom-out").disabled = loupeZoom === LOUPE_SPANS.length - 1;
}

function setWipe(percent) {
    byId("wipe").value = percent;
    setStyle("--wipe", `${percent}%`);
}

// The cell under the pointer, when the element is divided into so many columns and rows.
function cellAt(event, columns, rows) {
    const box = event.currentTarget.getBoundingClientRect();
    return [Math.floor((event.clientX - box.left) / box.width * columns),
        Math.floor((event.clientY - box.top) / box.height * rows)];
}

function startPictures(selection, onChoose) {
    const redraw = () => showPictures(selection);
    const zoomBy = (steps) => {
        loupeZoom = clamp(loupeZoom - steps, 0, LOUPE_SPANS.length - 1);
        redraw();
    };
    const moveBy = (right, down) => onChoose(selection.x + right, selection.y + down);

    setWipe(50);
    byId("wipe").oninput = (event) => setWipe(event.target.value);
    byId("only-cpu").onclick = () => setWipe(100);
    byId("only-gl").onclick = () => setWipe(0);
    byId("zoom-in").onclick = () => zoomBy(1);
    byId("zoom-out").onclick = () => zoomBy(-1);
    addEventListener("resize", redraw);
    for (const stage of STAGES) {
        stage.onclick = (event) =>
            onChoose(...cellAt(event, selection.pass.width, selection.pass.height));
    }
    for (const side of SIDES) {
        byId(side).onload = redraw;
        byId(`${side}-loupe`).onclick = (event) => {
            const span = LOUPE_SPANS[loupeZoom];
            moveBy(...cellAt(event, span, span).map((cell) => cell - (span - 1) / 2));
        };
    }
    const arrows = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};
    addEventListener("keydown", (event) => {
        const isForOthers = event.altKey || event.ctrlKey || event.metaKey ||
            event.target === byId("wipe");
        // With nothing in focus, up and down still scroll the page.
        const scrolls = event.target === document.body && /Up|Down/.test(event.key);
        if (arrows[event.key] && !isForOthers && !scrolls) {
            event.preventDefault();
            moveBy(...arrows[event.key].map((step) => step * (event.shiftKey ? 10 : 1)));
        }
    });
}
