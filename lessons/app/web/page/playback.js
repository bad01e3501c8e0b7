// Keeps a lesson or a sketch going in an engine. It holds all that the reader has chosen, so the
// engine can be replaced at any time.
"use strict";

const STEP_MS = 1000 / 60;
const THUMBNAIL_MS = 150;
const MOST_CONTEXTS_LOST = 3;

// A machine that cannot keep up plays slowly, and does not fall further and further behind.
const MOST_STEPS_AT_ONCE = 6;

/** @type {(folder: string, texts: Texts) => Texts} */
const inFolder = (folder, texts) =>
    Object.fromEntries(Object.entries(texts).map(([path, text]) => [folder + path, text]));

class Playback {
    /**
     * @param {string[]} words the lesson or the sketch's file, and options, as for `pixeltwin view`
     * @param {Audience} audience
     */
    constructor(words, audience) {
        this.words = words;
        this.audience = audience;
        this.isSketch = words[0].endsWith(".frag");
        this.engine = new Engine();

        /** @type {Map<string, number>} the parameters that the reader has set */
        this.settings = new Map();
        /** @type {Texts} a sketch's files, or those of a lesson's that are replaced */
        this.texts = {};
        /** @type {?number[]} once the reader has moved the camera */
        this.orbit = null;
        this.interprets = this.isSketch;
        this.usesGl = true;
        this.isPaused = false;
        this.isStill = false; // it starts at the lesson's chosen frame
        this.isInView = true;
        this.shown = {cpu: true, gl: true, target: ""};

        /** @type {?Lesson} */
        this.lesson = null;
        this.frame = -1;
        this.hasFailed = this.hasGlFailed = this.hasEnded = false;
        this.contextsLost = 0;
        this.steppedMs = this.thumbnailMs = 0;

        this.due = {start: true, edit: false, draw: false, steps: 0};
        /** @type {Set<string>} */
        this.dueSettings = new Set();
        this.wake = () => {};
    }

    /** @param {Partial<Playback["due"]>} work */
    ask(work) {
        Object.assign(this.due, {draw: true}, work);
        this.hasFailed = false;
        this.audience.onBusy(true);
        this.wake();
    }

    reset() {
        this.frame = -1;
        this.ask({start: true});
    }

    /** @type {(param: Param, value: number, isFinal: boolean) => void} */
    set({name, restarts}, value, isFinal) {
        this.settings.set(name, value);
        if (!restarts) {
            this.dueSettings.add(name);
        }
        if (isFinal && (restarts || this.isStill || this.hasGlFailed)) {
            this.reset();
        } else {
            this.ask({});
        }
    }

    /**
     * From now on the CPU interprets the GLSL too.
     * @param {Texts} texts
     */
    edit(texts) {
        this.texts = texts;
        this.interprets = true;
        this.ask({edit: true, start: this.due.start || this.isSketch || this.hasGlFailed});
    }

    /** @returns {Texts} as the engine's folder has them */
    files() {
        return inFolder(this.isSketch ? "" : "shaders/", this.texts);
    }

    /** @returns {string[]} the options that set the scene up as the reader has it */
    scene() {
        const known = [...this.settings].filter(([name]) =>
            !this.lesson || this.lesson.params.some((param) => param.name === name));
        return [...known.flatMap(([name, value]) => ["--set", `${name}=${value}`]),
            ...this.orbit && this.lesson?.hasCamera ? ["--orbit", this.orbit.join(",")] : []];
    }

    stop() {
        this.hasEnded = true;
        this.engine.stop();
        this.wake();
    }

    async run() {
        while (!this.hasEnded) {
            const plays = !this.isPaused && this.isInView;
            if (!this.hasFailed && (plays || this.due.draw || this.due.start)) {
                const nextFrame = new Promise(requestAnimationFrame);
                await this.takeTurn(plays).catch((error) => this.fail(error));
                await nextFrame;
            } else {
                this.audience.onBusy(false);
                await new Promise((resolve) => Object.assign(this, {wake: resolve}));
                this.steppedMs = performance.now();
            }
        }
    }

    /** @param {Error} error */
    fail(error) {
        if (!this.hasEnded && !(error instanceof ContextLost)) {
            this.hasFailed = !this.due.edit && !this.due.start; // or it is out of date already
            this.audience.onTrouble(error.message);
        }
    }

    recover() {
        this.usesGl = this.usesGl && ++this.contextsLost < MOST_CONTEXTS_LOST;
        this.ask({start: true});
    }

    /** @param {boolean} plays */
    async takeTurn(plays) {
        const due = this.due;
        this.due = {start: false, edit: false, draw: false, steps: 0};
        const starts = due.start || Boolean(this.engine.ending) || !this.lesson;
        if (this.engine.ending) {
            this.engine = new Engine();
        }
        const {engine} = this;
        engine.onLost = () => this.recover();
        if (this.interprets) {
            await engine.loadCompiler();
        }
        if (starts || due.edit) {
            await engine.call("write", {files: this.files()});
            due.steps = starts ? await this.start() : (await engine.call("edit"), due.steps);
        }
        for (const name of [...this.dueSettings]) {
            this.dueSettings.delete(name);
            Object.assign(this.lesson, await engine.call("set",
                {name, value: this.settings.get(name)}));
            this.audience.onParams(this.lesson.params);
        }
        const steps = due.steps || (plays ? this.stepsDue() : 0);
        if (steps > 0 || due.draw) {
            await this.draw(steps, plays && !starts);
        }
        if (starts || due.edit) {
            await this.audience.onSettled();
            this.steppedMs = performance.now(); // the time spent compiling is not made up for
        }
    }

    /**
     * A sketch's uniforms may have changed, so it gets its settings later, and its time goes on.
     * @returns {Promise<number>} how many steps to begin with
     */
    async start() {
        const options = this.isSketch ? [] : [...this.scene(), "--shader-dir", "shaders",
            "--shaders", this.interprets ? "glsl" : "twin"];
        const orbit = this.isSketch && this.lesson?.hasCamera && this.orbit;
        this.lesson = null;
        this.lesson = await this.engine.call("start", {usesGl: this.usesGl, arguments:
            ["view", ...this.words, ...options, ...orbit ? ["--orbit", orbit.join(",")] : []]});
        this.dueSettings = new Set(this.lesson.params.map(({name}) => name)
            .filter((name) => this.isSketch && this.settings.has(name)));
        this.audience.onStart(this.lesson);
        this.audience.onParams(this.lesson.params);
        return 1 + (this.isStill ? this.lesson.lastFrame : this.isSketch ? Math.max(this.frame, 0)
            : 0);
    }

    stepsDue() {
        const steps = Math.floor((performance.now() - this.steppedMs) / STEP_MS);
        this.steppedMs += steps * STEP_MS;
        return Math.min(steps, MOST_STEPS_AT_ONCE);
    }

    /**
     * Reading a target back is slow, so a running lesson has its thumbnails renewed one by one.
     * @type {(steps: number, isHurried: boolean) => Promise<void>}
     */
    async draw(steps, isHurried) {
        const input = this.audience.takeInput?.();
        if (input) {
            const {orbit} = await this.engine.call("steer", {...input, seconds: steps / 60});
            this.orbit = this.orbit || input.zoom || input.turn.some(Boolean) ? orbit : null;
            isHurried = isHurried || input.turn.some(Boolean);
        }
        const isDue = performance.now() > this.thumbnailMs + THUMBNAIL_MS;
        this.thumbnailMs = isDue ? performance.now() : this.thumbnailMs;
        const thumbnails = this.isStill ? "" : !isHurried ? "all" : isDue ? "next" : "";
        /** @type {Drawn} */
        const drawn = await this.engine.call("draw", {...this.shown, steps, thumbnails});
        this.frame = drawn.frame;
        this.hasGlFailed = Boolean(drawn.glTrouble && this.lesson.renderer);
        this.audience.onFrame(drawn);
    }
}
