// One pixel's history, and what one line assigns over the whole picture.
"use strict";

const MOST_VALUES_SHOWN = 4;

/** @type {(step: Step) => string} */
function describeStep({name, value}) {
    const words = value.map((each) => each === null ? "undefined"
        : typeof each === "number" ? `${Number(each.toPrecision(5))}` : `${each}`);
    return words.length === 0 ? name
        : `${name} = ${words.length > 1 ? `(${words.join(", ")})` : words[0]}`;
}

/** @type {(steps: Step[]) => Remark[]} one for each line, with its first few values and its last */
function valuesByLine(steps) {
    /** @type {Map<string, Step[]>} */
    const lines = new Map();
    for (const step of steps) {
        const key = `${step.file}:${step.line}`;
        lines.has(key) ? lines.get(key).push(step) : lines.set(key, [step]);
    }
    return [...lines.values()].map((runs) => {
        const texts = runs.map(describeStep);
        const more = texts.length - MOST_VALUES_SHOWN;
        if (more > 0) {
            texts.splice(MOST_VALUES_SHOWN - 1, more, `${more} more`);
        }
        return {file: runs[0].file, line: runs[0].line, text: texts.join(";  ")};
    });
}

class Inspector {
    constructor() {
        this.heading = make("p", {"aria-live": "polite"});
        this.history = make("pre", {tabIndex: 0});
        this.canvas = make("canvas", {hidden: true, role: "img",
            "aria-label": "What the line assigns"});
        this.element = make("div", {className: "inspector"}, this.heading, this.canvas,
            this.history);
    }

    /** @type {(heading: string, history?: string, image?: ?ImageData) => void} */
    show(heading, history = "", image = null) {
        say(this.heading, heading);
        say(this.history, history);
        paint(this.canvas, image);
    }

    /**
     * The editor gets the values of the last fragment that each pass kept, or else of its last.
     * @type {(engine: Engine, editor: Editor, x: number, y: number) => Promise<void>}
     */
    async explain(engine, editor, x, y) {
        /** @type {PassHistory[]} */
        const passes = await engine.call("explain", {x, y});
        this.show(passes.length > 0 ? `Pixel ${x},${y}, from the top left, as the CPU drew it:`
            : "No pass of this frame draws this target.", passes.map(({text}) => text).join("\n"));
        const steps = passes.flatMap(({fragments}) => {
            const kept = fragments.filter(({outcome}) => outcome === "passed");
            const last = (kept.length > 0 ? kept : fragments).slice(-1)[0];
            return last ? [...last.vertices.flatMap((vertex) => vertex.steps), ...last.steps] : [];
        });
        editor.remark("values", valuesByLine(steps));
        const here = steps.find(({file}) => plainPath(file) === editor.chooser.value);
        const last = steps.filter(({file}) => editor.files.has(plainPath(file))).pop();
        if (here || last) {
            editor.open(plainPath((here ?? last).file), (here ?? last).line);
        }
    }

    /** @type {(engine: Engine, file: string, line: number) => Promise<void>} */
    async watch(engine, file, line) {
        const last = (await engine.call("watch", {file, line})).pop();
        const short = (/** @type {number} */ value) => Number(value.toPrecision(4));
        this.show(!last ? `${file}:${line} assigns nothing in a fragment of this frame.`
            : `What ${file}:${line} assigns, in the pass '${last.pass}'. Black is ` +
              `${short(last.black)} and white is ${short(last.white)}. ` +
              "In the stripes it does not run.",
        "", last?.picture);
    }
}
