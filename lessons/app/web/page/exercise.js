// An exercise, solved and marked under its task.
"use strict";

class Attempt {
    /**
     * @param {string} name
     * @param {Exercise} exercise
     * @param {() => void} onStop
     */
    constructor(name, exercise, onStop) {
        const {words, path, blank, given} = this.exercise = exercise;
        this.drafts = new Drafts(`exercise ${name}`);
        /** @type {?Engine} */
        this.engine = null;
        this.player = new Player({words, drafts: this.drafts, editable: {[path]: blank},
            fixed: given,
            isExercise: true, onStop: () => {
                this.engine?.stop();
                this.engine = null;
                onStop();
            }});
        this.total = make("p", {role: "status", className: "verdict"});
        this.marks = make("ul", {className: "marks"});
        this.player.side.append(
            row(button("Mark", () => this.mark(), {className: "main"}),
                button("Download to hand in", () => download(path.split("/").pop(),
                    this.answer()))),
            this.total, this.marks);
    }

    answer() {
        return this.drafts.texts[this.exercise.path] ?? this.exercise.blank;
    }

    async mark() {
        const {exercise} = this;
        const answer = this.answer();
        this.player.pause(true);
        this.engine?.stop();
        const engine = this.engine = new Engine();
        this.total.className = "verdict";
        say(this.total, "Marking…");
        this.marks.replaceChildren();
        let [earned, most, lastFailure] = [0, 0, ""];
        for (const check of exercise.checks) {
            const {failure, picture} = await markCheck(engine, exercise, answer, check);
            if (engine !== this.engine) {
                return;
            }
            const points = failure ? 0 : check.points;
            [earned, most] = [earned + points, most + check.points];
            // A compiler's error fails every check in the same words.
            const isNews = failure && failure !== lastFailure;
            this.marks.append(make("li", {},
                make("b", {className: failure ? "bad" : "good"},
                    `${failure ? "✗" : "✓"} ${points}/${check.points} `), check.name,
                ...isNews ? [make("pre", {}, failure), picture ?? ""] : []));
            lastFailure = failure;
        }
        engine.stop();
        this.total.classList.add(earned === most ? "good" : "bad");
        say(this.total, `${earned} of ${most} points.`);
    }
}

/** @param {HTMLElement} task */
function offerExercise(task) {
    const name = task.dataset.exercise;
    const trouble = make("p", {className: "trouble", role: "alert"});
    const open = button("Solve it here", async () => {
        try {
            const exercise = await loadOnce(`exercises/${name}`,
                (bytes) => JSON.parse(new TextDecoder().decode(bytes)));
            const attempt = new Attempt(name, exercise, () => open.removeAttribute("hidden"));
            task.after(attempt.player.element);
            open.hidden = true;
            attempt.player.stage.element.focus();
            say(trouble, "");
        } catch (error) {
            say(trouble, error.message);
        }
    }, {className: "main"});
    task.append(make("div", {className: "live"}, row(open), trouble));
}
