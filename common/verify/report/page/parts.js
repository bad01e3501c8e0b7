// The parts that a report shares with the book's player: elements, packed files, the wipe and the
// strip. parts.css goes with it.
/* exported make, clamp, loadPacked, copyText, Wipe, markCurrent, chooseNeighbour */
"use strict";

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/**
 * Strings become text nodes, so no name is ever read as markup.
 * @type {(tag: string, properties: Record<string, any>, ...children: (Node | string)[]) => any}
 */
function make(tag, properties, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(properties)) {
        if (name === "role" || name.startsWith("aria-")) {
            element.setAttribute(name, value);
        } else {
            Object.assign(element, {[name]: value});
        }
    }
    element.append(...children);
    return element;
}

/**
 * A page on disk may not read other files, but it may run scripts. So bytes come as a script that
 * holds them, deflated and in base64.
 * @type {(url: string) => Promise<Uint8Array>}
 */
async function loadPacked(url) {
    const script = make("script", {src: url});
    await new Promise((resolve) => {
        script.onload = script.onerror = resolve;
        document.head.append(script);
    });
    script.remove();
    if (!script.packedValues) {
        throw new Error(`${url} is missing or damaged`);
    }
    const packed = await fetch(`data:;base64,${script.packedValues}`);
    // @ts-ignore: this TypeScript is older than DecompressionStream
    const stream = packed.body.pipeThrough(new DecompressionStream("deflate"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Copies what an element shows. Where the browser refuses, the text is at least selected.
 * @type {(element: HTMLElement, button: HTMLElement) => Promise<void>}
 */
async function copyText(element, button) {
    const label = button.dataset.label = button.dataset.label ?? button.textContent;
    getSelection().selectAllChildren(element);
    try {
        await navigator.clipboard.writeText(element.textContent);
        button.textContent = "Copied";
    } catch (error) {
        button.textContent = "Press Ctrl+C";
    }
    setTimeout(() => button.replaceChildren(label), 2000);
}

// Shows a stage's `.wiped` picture on the left of a divider, and the one under it on the right.
class Wipe {
    /**
     * @param {HTMLElement} stage
     * @param {string[]} names of the left side, and of the right
     * @param {() => void} onChange
     */
    constructor(stage, [left, right], onChange = () => {}) {
        this.stage = stage;
        this.percent = 50;
        /** @type {(percent: number) => void} */
        const choose = (percent) => {
            this.set(percent);
            onChange();
        };
        this.slider = make("input", {type: "range", autocomplete: "off",
            "aria-label": `Wipe: the share that shows ${left}`,
            oninput: () => choose(Number(this.slider.value))});
        this.controls = make("div", {className: "wipe"},
            make("button", {title: `Show only ${left}`, onclick: () => choose(100)}, left),
            this.slider,
            make("button", {title: `Show only ${right}`, onclick: () => choose(0)}, right));
        this.divider = make("div", {className: "divider"});
        this.followDrags(choose);
        stage.append(this.divider);
        this.set(this.percent);
    }

    /** @param {number} percent */
    set(percent) {
        this.slider.value = this.percent = clamp(Math.round(percent), 0, 100);
        this.stage.style.setProperty("--wipe", `${this.percent}%`);
    }

    /**
     * A click that does not travel is left for the stage, as the divider may lie on its very aim.
     * @param {(percent: number) => void} choose
     */
    followDrags(choose) {
        const divider = /** @type {HTMLElement} */ (this.divider);
        let pressedX = 0;
        let hasTravelled = false;
        divider.onpointerdown = (event) => {
            [pressedX, hasTravelled] = [event.clientX, false];
            divider.setPointerCapture(event.pointerId);
        };
        divider.onpointermove = (event) => {
            const box = this.stage.getBoundingClientRect();
            if (divider.hasPointerCapture(event.pointerId) &&
                (hasTravelled || Math.abs(event.clientX - pressedX) > 3)) {
                hasTravelled = true;
                choose(100 * (event.clientX - box.left) / box.width);
            }
        };
        divider.onclick = (event) => hasTravelled && event.stopPropagation();
    }
}

/**
 * Marks one of a strip's buttons, and scrolls the strip alone to show it. The buttons stay in place
 * when the choice changes, so the keyboard's focus does too.
 * @type {(strip: HTMLElement, index: number) => void}
 */
function markCurrent(strip, index) {
    [...strip.children].forEach((button, i) => button.setAttribute("aria-current",
        `${i === index}`));
    const frame = strip.getBoundingClientRect();
    const box = strip.children[index].getBoundingClientRect();
    strip.scrollLeft += Math.max(box.right + 4 - frame.right, 0) +
        Math.min(box.left - 4 - frame.left, 0);
    strip.scrollTop += Math.max(box.bottom - frame.bottom, 0) + Math.min(box.top - frame.top, 0);
}

/**
 * Clicks the button before or after the current one, if there is one.
 * @type {(strip: HTMLElement, way: number) => void}
 */
function chooseNeighbour(strip, way) {
    const buttons = /** @type {HTMLElement[]} */ ([...strip.children]);
    const next = buttons[buttons.findIndex((it) => it.matches("[aria-current=true]")) + way];
    next?.focus({preventScroll: true});
    next?.click();
}
