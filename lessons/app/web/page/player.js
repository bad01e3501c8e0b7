// A lesson or a sketch on the page, with all its controls.
"use strict";

/** @type {?Runner} */
let running = null;

/** @param {Runner} runner takes the place of whatever else the page is running */
function takeOver(runner) {
    if (running !== runner) {
        running?.stop();
    }
    running = runner;
}

/**
 * @typedef {object} Programme
 * @property {string[]} words the lesson or the sketch's file, and options
 * @property {Drafts} drafts
 * @property {Texts} [editable] as given. By default, all of a lesson's GLSL
 * @property {Texts} [fixed] more files, which are not shown
 * @property {string[]} [favourites] the files to open first
 * @property {boolean} [isExercise] which is marked, and neither verified nor shared
 * @property {() => void} onStop
 */

/** @implements {Audience} */
class Player {
    /** @param {Programme} programme */
    constructor(programme) {
        takeOver(this);
        this.programme = programme;
        /** @type {Playback} */
        this.playback = new Playback(programme.words, this);
        const {playback} = this;
        /** @type {Stage} */
        this.stage = new Stage({
            onInput: (needsStep) => playback.ask(needsStep && playback.isPaused ? {steps: 1} : {}),
            onInspect: (x, y) => this.inspect((engine) =>
                this.inspector.explain(engine, this.editor, x, y)),
            onWipe: () => this.chooseSides()});
        this.sliders = new Sliders((param, value, isFinal) => playback.set(param, value, isFinal));
        this.targets = new Targets((target) => {
            playback.shown.target = target;
            playback.ask({});
        });
        this.inspector = new Inspector();
        this.verification = new Verification();
        /** @type {?Editor} */
        this.editor = null;
        /** @type {(() => void)[]} */
        this.awaitingSettled = [];
        this.hasStarted = false;
        this.lines = {facts: make("p", {className: "facts"}, "Loading…"), hint: make("p", {}),
            notes: make("p", {"aria-live": "polite"}),
            gl: make("p", {className: "trouble gl-trouble", "aria-live": "polite"}),
            trouble: make("pre", {className: "trouble", role: "alert"})};
        this.buttons = this.makeButtons();
        this.side = make("div", {className: "source"});
        this.element = this.layOut();
        this.watcher = new IntersectionObserver((changes) => {
            playback.isInView = changes.pop().isIntersecting;
            playback.wake();
        });
        this.watcher.observe(this.stage.element);
        if (programme.editable || !programme.drafts.isEmpty) {
            this.openEditor().then(() => playback.run(), (error) => this.onTrouble(error.message));
        } else {
            playback.run();
        }
    }

    makeButtons() {
        const {playback, stage} = this;
        const step = () => {
            this.pause(true);
            playback.ask({steps: 1});
        };
        const walks = Object.entries({KeyA: "Left", KeyW: "Ahead", KeyS: "Back", KeyD: "Right"})
            .map(([code, label]) => make("button", {tabIndex: -1, className: "held",
                onpointerdown: () => stage.walkKeys.add(code),
                onpointerup: () => stage.walkKeys.delete(code),
                onpointerleave: () => stage.walkKeys.delete(code)}, label));
        const tools = Object.entries({play: "Play", shift: "Play, with Shift",
            orbit: "Turn the camera",
            inspect: "Inspect a pixel"}).map(([value, label]) => make("option", {value}, label));
        return {pause: button("Pause", () => this.pause(!playback.isPaused)),
            step: button("Step", step),
            restart: button("Restart", () => playback.reset()),
            defaults: button("Default settings", () => {
                playback.settings.clear();
                playback.orbit = null;
                playback.reset();
            }),
            edit: button("Edit GLSL", () => this.openEditor().then(() => this.editor.mirror.focus(),
                (error) => this.onTrouble(error.message))),
            verify: button("Verify", () => this.verify(), {hidden: this.programme.isExercise}),
            stop: button("Stop", () => this.stop()),
            tool: make("select", {onchange: () => this.chooseTool(this.buttons.tool.value)},
                ...tools),
            zoom: row(button("−", () => stage.zoomBy(-1), {"aria-label": "Zoom out"}),
                button("+", () => stage.zoomBy(1), {"aria-label": "Zoom in"})),
            action: button("F", () => stage.give({action: true}), {title: "The lesson's switch"}),
            walk: row(...walks)};
    }

    layOut() {
        const {stage, lines, buttons} = this;
        buttons.zoom.hidden = buttons.action.hidden = buttons.walk.hidden = true;
        const element = make("div", {className: "live player"},
            make("div", {className: "view"}, make("div", {className: "mat"}, stage.element),
                stage.wipe.controls),
            make("div", {className: "panel"},
                row(buttons.pause, buttons.step, buttons.restart, buttons.edit, buttons.verify,
                    buttons.stop),
                row(make("label", {}, "Pointer ", buttons.tool), buttons.zoom, buttons.action,
                    buttons.walk),
                lines.facts, lines.gl, lines.hint, lines.notes),
            this.side,
            make("div", {className: "rest"}, lines.trouble, this.verification.element,
                this.inspector.element, this.targets.element, this.sliders.element,
                row(buttons.defaults)));
        stage.element.addEventListener("keydown", (event) => {
            const pressed = {" ": buttons.pause, ".": buttons.step}[event.key];
            pressed?.click();
            pressed && event.preventDefault();
        });
        return element;
    }

    stop() {
        running = running === this ? null : running;
        this.playback.stop();
        this.verification.clear();
        this.watcher.disconnect();
        this.element.remove();
        this.programme.onStop();
    }

    /** @param {boolean} isPaused */
    pause(isPaused) {
        this.playback.isPaused = isPaused;
        this.buttons.pause.textContent = isPaused ? "Play" : "Pause";
        this.playback.ask({});
    }

    /** @param {string} tool */
    chooseTool(tool) {
        this.stage.tool = this.buttons.tool.value = tool;
    }

    chooseSides() {
        const {percent} = this.stage.wipe;
        Object.assign(this.playback.shown, {cpu: percent > 0, gl: percent < 100});
        this.playback.ask({});
    }

    // ---- What the playback tells

    /** @param {Lesson} lesson */
    onStart(lesson) {
        const {buttons, stage} = this;
        stage.lesson = lesson;
        if (!this.hasStarted) {
            stage.wipe.set(100 * lesson.wipe);
        }
        this.hasStarted = true;
        const controls = this.playback.isSketch ? "" : lesson.controls ?? "";
        say(this.lines.hint, controls);
        buttons.zoom.hidden = !lesson.hasCamera;
        buttons.action.hidden = !/\bF\b/.test(controls);
        buttons.walk.hidden = !lesson.takesWalks;
        buttons.verify.disabled = !lesson.renderer;
        buttons.defaults.hidden = lesson.params.length === 0;
    }

    /** @param {Param[]} params */
    onParams(params) {
        this.sliders.show(params);
    }

    /** @param {boolean} isBusy */
    onBusy(isBusy) {
        this.stage.element.setAttribute("aria-busy", `${isBusy}`);
    }

    /** @returns {Input} */
    takeInput() {
        return this.stage.takeInput();
    }

    /** @param {Drawn} drawn */
    onFrame(drawn) {
        const {lines, playback: {lesson, usesGl, interprets}} = this;
        this.stage.show(drawn);
        this.targets.show(drawn);
        const glTrouble = drawn.glTrouble ??
            (usesGl ? "" : "the browser keeps taking the GPU away");
        this.stage.wipe.controls.hidden = this.stage.wipe.divider.hidden = Boolean(glTrouble);
        say(lines.gl, glTrouble && `Only the CPU's side is shown: ${glTrouble}`);
        if (remarksIn(glTrouble).length > 0) {
            lines.gl.append("\nWebGL 2 takes GLSL ES 3.00, which lacks some of OpenGL's.");
        }
        say(lines.facts, `Frame ${drawn.frame}. The CPU ${interprets ? "interprets the GLSL"
            : "runs the C twins"}.${glTrouble ? "" : ` The GPU is ${lesson.renderer}.`}`);
        say(lines.trouble, "");
        if (drawn.notes) {
            say(lines.notes, drawn.notes.trim().split("\n").pop());
        }
    }

    async onSettled() {
        if (this.editor && this.playback.interprets) {
            await this.offerFiles();
            /** @type {{file: string, line: number, kind: string, message: string}[]} */
            const findings = await this.playback.engine.call("findings");
            const remarks = new Map(findings.map(({file, line, kind, message}) =>
                [`${file}:${line}:${kind}`, {file, line, text: `${kind}: ${message}`}]));
            this.editor.showProblems([...remarksIn(this.lines.gl.textContent),
                ...remarks.values()]);
            this.awaitingSettled.splice(0).forEach((resume) => resume());
        }
    }

    /** @param {string} message */
    onTrouble(message) {
        say(this.lines.trouble, message);
        say(this.lines.facts, this.editor ? "It waits for the GLSL to be mended." : "");
        this.offerFiles().finally(() => this.editor?.showProblems(remarksIn(message)));
    }

    // ---- The GLSL

    async offerFiles() {
        const {editor, playback, programme: {editable, drafts, favourites = []}} = this;
        const isFirst = editor?.files.size === 0;
        editor?.offer(editable ?? await playback.engine.call("files").catch(() => ({})));
        const paths = [...editor?.files.keys() ?? []];
        if (isFirst && paths.length > 0) {
            editor.open([...Object.keys(drafts.texts), ...favourites,
                ...paths.filter((path) => path.endsWith(".frag")), ...paths]
                .find((path) => paths.includes(path)));
        }
    }

    /** @returns {Texts} with the reader's edits */
    texts() {
        const {fixed, editable, drafts} = this.programme;
        return {...fixed, ...editable, ...drafts.texts};
    }

    applyEdits() {
        this.verification.clear();
        this.inspector.show("");
        this.playback.edit(this.texts());
    }

    async openEditor() {
        await loadCodeMirror();
        if (this.editor) {
            return;
        }
        this.editor = new Editor(this.programme.drafts, {
            onEdit: () => this.applyEdits(), shares: !this.programme.isExercise,
            onWatch: (file, line) => this.inspect((engine) => this.inspector.watch(engine, file,
                line))});
        this.side.prepend(this.editor.element);
        this.editor.element.append(this.lines.trouble);
        this.element.classList.add("editing");
        this.buttons.edit.hidden = true;
        this.chooseTool("inspect");
        if (this.programme.editable || this.playback.frame >= 0) {
            await this.offerFiles();
        }
        this.applyEdits();
    }

    /**
     * A twin has no lines to show, so this opens the editor, and waits for the interpreter.
     * @param {(engine: Engine) => Promise<void>} look
     */
    async inspect(look) {
        this.pause(true);
        try {
            if (!this.editor) {
                await Promise.all([this.openEditor(),
                    new Promise((resume) => this.awaitingSettled.push(() => resume(null)))]);
            }
            this.inspector.show("Following it…");
            await look(this.playback.engine);
        } catch (error) {
            this.inspector.show(error.message);
        }
    }

    // It has the processor to itself.
    verify() {
        const {playback} = this;
        const isEdited = !playback.isSketch && !this.programme.drafts.isEmpty;
        this.pause(true);
        this.editor && clearTimeout(this.editor.timer);
        if (JSON.stringify(playback.texts) !== JSON.stringify(this.texts())) {
            this.applyEdits();
        }
        return this.verification.run({files: playback.files(), words: [...playback.words,
            ...playback.scene(), ...playback.isSketch ? ["--frame", `${playback.frame}`] : [],
            ...isEdited ? ["--shaders", "glsl", "--shader-dir", "shaders"] : []]}, false);
    }
}
