// A figure's one slider, which draws its last picture again with that picture's own command.
"use strict";

/** @implements {Audience} */
class FigureSlider {
    /** @param {HTMLElement} figure */
    constructor(figure) {
        /** @type {{words: string[], param: Param, crop: ?number[], isGl: boolean}} */
        this.recipe = JSON.parse(figure.dataset.slider);
        /** @type {?Playback} */
        this.playback = null;
        this.slider = new Slider(this.recipe.param,
            (param, value, isFinal) => this.set(param, value, isFinal));
        this.trouble = make("p", {className: "trouble", role: "alert"});
        this.canvas = make("canvas", {hidden: true, role: "img",
            "aria-label": `The same, with ${this.recipe.param.name} as the slider has it`});
        this.frame = make("div", {className: "varied"});
        const last = figure.querySelector(".pictures a:last-child");
        last.replaceWith(this.frame);
        this.frame.append(last, this.canvas);
        figure.querySelector(".pictures").after(
            make("div", {className: "live one-slider"}, this.slider.element, this.trouble));
    }

    /** @type {OnSet} */
    set(param, value, isFinal) {
        takeOver(this);
        const isNew = !this.playback;
        if (isNew) {
            const {words, isGl} = this.recipe;
            this.playback = Object.assign(new Playback(words, this), {isStill: true, isPaused: true,
                usesGl: isGl, shown: {cpu: !isGl, gl: isGl, target: ""}});
        }
        // Until the lesson has said so, it is not known whether this one can be set while it runs.
        this.playback.set({restarts: true, ...param}, value, isFinal);
        isNew && this.playback.run();
    }

    stop() {
        this.playback?.stop();
        this.playback = null;
    }

    onStart() {}

    onSettled() {}

    /** @param {boolean} isBusy */
    onBusy(isBusy) {
        this.frame.setAttribute("aria-busy", `${isBusy}`);
    }

    /** @param {Param[]} params */
    onParams(params) {
        this.slider.param = params.find(({name}) => name === this.recipe.param.name);
    }

    /** @param {Drawn} drawn */
    onFrame({cpu, gl, glTrouble}) {
        const image = gl ?? cpu;
        const [x, y, width, height] = this.recipe.crop ?? [0, 0, image.width, image.height];
        Object.assign(this.canvas, {width, height, hidden: false});
        this.canvas.getContext("2d").putImageData(image, -x, -y);
        this.frame.classList.toggle("enlarged", width < this.frame.clientWidth / 1.5);
        say(this.trouble, glTrouble && `This is the CPU's picture: ${glTrouble}`);
    }

    /** @param {string} message */
    onTrouble(message) {
        say(this.trouble, message);
    }
}
