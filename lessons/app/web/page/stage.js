// The picture of both sides, and what the pointer and the keys do on it.
"use strict";

const CLICK_SLACK = 4;
const TURN_FOR_A_KEY = 20; // as a drag of so many pixels

/** @type {Record<string, number[]>} */
const ARROWS = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};
/** @type {Record<string, number[]>} */
const WALKS = {KeyA: [-1, 0], KeyD: [1, 0], KeyW: [0, 1], KeyS: [0, -1]};

/** @type {(canvas: HTMLCanvasElement, image: ?ImageData) => void} */
function paint(canvas, image) {
    if (image && (canvas.width !== image.width || canvas.height !== image.height)) {
        Object.assign(canvas, {width: image.width, height: image.height});
    }
    canvas.hidden = !image;
    image && canvas.getContext("2d").putImageData(image, 0, 0);
}

class Stage {
    /**
     * @param {{onInput: (needsStep: boolean) => void, onInspect: (x: number, y: number) => void,
     *     onWipe: () => void}} listener
     */
    constructor(listener) {
        this.listener = listener;
        this.canvases = {gl: make("canvas", {className: "gl"}),
            cpu: make("canvas", {className: "cpu wiped"})};
        this.marker = make("div", {className: "marker", hidden: true});
        /** @type {HTMLElement} */
        this.element = make("div", {className: "stage", tabIndex: 0, role: "application",
            "aria-label": "The picture. Arrow keys turn the camera. With Shift they move a " +
                "marker, and Enter clicks there."}, this.canvases.gl, this.canvases.cpu,
        this.marker);
        this.wipe = new Wipe(this.element, ["CPU", "GPU"], listener.onWipe);
        /** @type {?Lesson} */
        this.lesson = null;
        this.tool = "play"; // or "shift", "orbit" or "inspect"
        this.size = [640, 360];
        this.aim = [0.5, 0.5]; // as shares, from the top left
        /** @type {Set<string>} */
        this.walkKeys = new Set();
        /** @type {Input} */
        this.input = {turn: [0, 0], zoom: 0, walk: [0, 0], pointer: [0, 0],
            pressed: false, held: false, alternate: false, action: false};
        this.resize(this.size);
        this.followPointer();
        this.followKeys();
    }

    /** @param {number[]} size */
    resize(size) {
        this.size = size;
        this.element.style.setProperty("--aspect", `${size[0] / size[1]}`);
        this.element.classList.toggle("enlarged", size[1] < 300);
    }

    /** @param {Drawn} drawn */
    show({cpu, gl}) {
        paint(this.canvases.cpu, cpu);
        paint(this.canvases.gl, gl);
        this.canvases.cpu.classList.toggle("wiped", Boolean(gl));
        this.resize(cpu || gl ? [(cpu ?? gl).width, (cpu ?? gl).height] : this.size);
    }

    /** @returns {Input} what has happened since it was last taken */
    takeInput() {
        const input = {...this.input, walk: [0, 1].map((axis) =>
            [...this.walkKeys].reduce((sum, code) => sum + WALKS[code][axis], 0))};
        Object.assign(this.input, {turn: [0, 0], zoom: 0, pressed: false, action: false});
        return input;
    }

    /** @param {Partial<Input>} change */
    give(change) {
        Object.assign(this.input, change);
        this.listener.onInput(Boolean(change.pressed || change.action || change.held));
    }

    /** @type {(right: number, down: number) => void} */
    turnBy(right, down) {
        this.give({turn: [this.input.turn[0] + right, this.input.turn[1] + down]});
    }

    /** @param {number} notches */
    zoomBy(notches) {
        this.give({zoom: this.input.zoom + notches});
    }

    /** @type {(shares: number[], isShown: boolean) => void} */
    aimAt(shares, isShown) {
        this.aim = shares.map((share) => clamp(share, 0, 0.99999));
        this.marker.hidden = !isShown;
        this.marker.style.setProperty("--pixel-left", `${100 * this.aim[0]}%`);
        this.marker.style.setProperty("--pixel-top", `${100 * this.aim[1]}%`);
    }

    /** @type {(change: Partial<Input>, hasShift: boolean) => void} */
    pointLesson(change, hasShift) {
        // A press that has not been taken yet keeps its place.
        const pointer = this.input.pressed ? this.input.pointer
            : [2 * this.aim[0] - 1, 1 - 2 * this.aim[1]];
        this.give({...change, pointer, alternate: hasShift || this.tool === "shift"});
    }

    /** @param {boolean} hasShift */
    click(hasShift) {
        if (this.tool === "inspect") {
            this.marker.hidden = false;
            const [x, y] = this.aim.map((share, axis) => Math.floor(share * this.size[axis]));
            this.listener.onInspect(x, y);
        } else if (this.tool !== "orbit") {
            this.pointLesson({pressed: true}, hasShift);
        }
    }

    /** @param {PointerEvent} event */
    chooseDrag(event) {
        const isForLesson = this.tool === "shift" ||
            (this.tool === "play" && (this.lesson?.takesDrags || event.shiftKey));
        return event.target === this.wipe.divider ? "wipe"
            : event.button !== 0 ? "orbit" : isForLesson ? "lesson" : "click";
    }

    // A click counts on release, when it is clear that it was not the start of a drag.
    followPointer() {
        const stage = this.element;
        /** @type {?{kind: string, id: number, from: number[], at: number[], travels: boolean}} */
        let drag = null;
        const aim = (/** @type {PointerEvent} */ {clientX, clientY}) => {
            const {left, top, width, height} = stage.getBoundingClientRect();
            this.aimAt([(clientX - left) / width, (clientY - top) / height], false);
        };
        stage.onpointerdown = (event) => {
            const at = [event.clientX, event.clientY];
            drag = {kind: this.chooseDrag(event), id: event.pointerId, from: at, at,
                travels: false};
            if (drag.kind !== "wipe") {
                stage.setPointerCapture(event.pointerId);
            }
            if (drag.kind === "lesson") {
                aim(event);
                this.pointLesson({pressed: true, held: true}, event.shiftKey);
            }
        };
        stage.onpointermove = (event) => {
            if (drag?.id !== event.pointerId) {
                return;
            }
            const {clientX: x, clientY: y} = event;
            drag.travels = drag.travels || Math.hypot(x - drag.from[0],
                y - drag.from[1]) > CLICK_SLACK;
            if (drag.kind === "lesson") {
                aim(event);
                this.pointLesson({held: true}, event.shiftKey);
            } else if (drag.kind !== "wipe" && drag.travels) {
                this.turnBy(x - drag.at[0], y - drag.at[1]);
            }
            drag.at = [x, y];
        };
        stage.onpointerup = stage.onpointercancel = (event) => {
            if (event.type === "pointerup" && /click|wipe/.test(drag?.kind) && !drag.travels) {
                aim(event);
                this.click(event.shiftKey);
            }
            drag = null;
            this.give({held: false});
        };
        stage.oncontextmenu = (event) => event.preventDefault();
        // Until the picture has been clicked, the wheel scrolls the page.
        stage.addEventListener("wheel", (event) => {
            if (document.activeElement === stage && this.lesson?.hasCamera) {
                event.preventDefault();
                this.zoomBy(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) / 50, 1));
            }
        }, {passive: false});
    }

    /** @type {(event: KeyboardEvent) => boolean} whether the key has a use */
    useKey({key, code, shiftKey}) {
        const arrow = ARROWS[key];
        if (arrow && this.lesson?.hasCamera && !shiftKey) {
            this.turnBy(TURN_FOR_A_KEY * arrow[0], TURN_FOR_A_KEY * arrow[1]);
        } else if (arrow) {
            const pixels = this.tool === "inspect" ? 1 : 8;
            this.aimAt(this.aim.map((share, i) => share + pixels * arrow[i] / this.size[i]), true);
        } else if (key === "Enter") {
            this.marker.hidden = false;
            this.click(shiftKey);
        } else if (["+", "=", "-"].includes(key)) {
            this.zoomBy(key === "-" ? -1 : 1);
        } else if (code === "KeyF") {
            this.give({action: true});
        } else if (WALKS[code]) {
            this.walkKeys.add(code);
        } else {
            return false;
        }
        return true;
    }

    followKeys() {
        this.element.onkeydown = (event) => {
            if (!(event.altKey || event.ctrlKey || event.metaKey) && this.useKey(event)) {
                event.preventDefault();
                event.stopPropagation(); // the book has keys of its own
            }
        };
        this.element.onkeyup = (event) => this.walkKeys.delete(event.code);
        this.element.onblur = () => this.walkKeys.clear();
    }
}
