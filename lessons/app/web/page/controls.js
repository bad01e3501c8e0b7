// Buttons, a slider for each parameter, and the strip of targets.
"use strict";

/**
 * @type {(label: string, onclick: (event: Event) => unknown, more?: object) => HTMLButtonElement}
 */
const button = (label, onclick, more = {}) => make("button", {onclick, ...more}, label);

/** @type {(...children: (Node | string)[]) => HTMLElement} */
const row = (...children) => make("div", {className: "row"}, ...children);

/** @type {(element: HTMLElement, text: ?string) => void} */
function say(element, text) {
    if (element.textContent !== (text ?? "")) {
        element.textContent = text;
    }
}

/** @typedef {(param: Param, value: number, isFinal: boolean) => void} OnSet */

class Slider {
    /**
     * @param {Param} param
     * @param {OnSet} onSet
     */
    constructor(param, onSet) {
        this.param = param;
        const tell = (/** @type {Event} */ event) => {
            this.showValue(Number(this.input.value));
            onSet(this.param, Number(this.input.value), event.type === "change");
        };
        this.input = make("input", {type: "range", name: param.name, "aria-label": param.name,
            autocomplete: "off", oninput: tell, onchange: tell});
        this.value = make("span", {"aria-hidden": "true"});
        this.element = make("label", {className: "slider"}, make("span", {}, param.name),
            this.value, this.input, make("small", {}, param.help));
        this.show(param);
    }

    /** @param {number} value */
    showValue(value) {
        const {names, fault, default: usual} = this.param;
        this.value.textContent = names?.[value] ?? `${Number(value.toPrecision(4))}`;
        this.input.setAttribute("aria-valuetext", this.value.textContent);
        this.element.classList.toggle("fault", fault && value !== usual);
    }

    /**
     * One that is in the reader's hand is ahead of the engine, and stays.
     * @param {Param} param
     */
    show(param) {
        this.param = param;
        if (document.activeElement !== this.input) {
            const {min, max, whole, step = whole ? 1 : "any", value} = param;
            Object.assign(this.input, {min, max, step, value});
            this.showValue(value);
        }
    }
}

class Sliders {
    /** @param {OnSet} onSet */
    constructor(onSet) {
        this.onSet = onSet;
        this.element = make("div", {className: "sliders", role: "group",
            "aria-label": "Parameters"});
        /** @type {Slider[]} */
        this.sliders = [];
    }

    /** @param {Param[]} params */
    show(params) {
        const names = (/** @type {Param[]} */ list) => list.map((it) => it.name + it.help).join();
        if (names(params) !== names(this.sliders.map((slider) => slider.param))) {
            this.sliders = params.map((param) => new Slider(param, this.onSet));
            this.element.replaceChildren(...this.sliders.map((slider) => slider.element));
        }
        params.forEach((param, i) => this.sliders[i].show(param));
    }
}

class Targets {
    /** @param {(key: string) => void} onChoose gets "" for the lesson's picture */
    constructor(onChoose) {
        this.onChoose = onChoose;
        this.chosen = "";
        /** @type {Map<string, HTMLElement>} */
        this.buttons = new Map();
        /** @type {HTMLElement} */
        this.element = make("div", {className: "strip", role: "group", "aria-label": "Targets"});
        this.element.onkeydown = (event) => {
            if (ARROWS[event.key]?.[0] && !event.altKey) {
                event.preventDefault();
                chooseNeighbour(this.element, ARROWS[event.key][0]);
            }
        };
    }

    mark() {
        markCurrent(this.element, Math.max([...this.buttons.keys()].indexOf(this.chosen), 0));
    }

    /** @type {(target: Target) => HTMLElement} */
    buttonFor({key, pass, name}) {
        const onclick = () => {
            this.onChoose(this.chosen = key);
            this.mark();
        };
        return this.buttons.get(key) ??
            make("button", {onclick}, make("canvas", {}), pass, make("small", {}, name));
    }

    /** @param {Drawn} drawn */
    show({targets, cpu, gl}) {
        const all = [{key: "", pass: "Picture", name: "as finished", thumbnail: null}, ...targets];
        if (all.map(({key}) => key).join() !== [...this.buttons.keys()].join()) {
            this.buttons = new Map(all.map((target) => [target.key, this.buttonFor(target)]));
            this.element.replaceChildren(...this.buttons.values());
            this.mark();
        }
        const isRenewed = targets.some(({thumbnail}) => thumbnail);
        all[0].thumbnail = isRenewed && !this.chosen ? cpu ?? gl : null;
        for (const {key, thumbnail} of all.filter((target) => target.thumbnail)) {
            paint(this.buttons.get(key).querySelector("canvas"), thumbnail);
        }
    }
}
