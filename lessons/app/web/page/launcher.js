// A button named Run, and the player that takes a still picture's place. A link's edits are shown
// as text, and nothing runs until that button is pressed.
"use strict";

class Launcher {
    /**
     * @param {HTMLElement} still
     * @param {string} name under which the edits are kept
     * @param {Omit<Programme, "drafts" | "onStop">} programme
     */
    constructor(still, name, programme) {
        this.still = still;
        this.name = name;
        this.programme = programme;
        /** @type {?Player} */
        this.player = null;
        /** @type {?Texts} */
        this.linked = null;
        this.button = button("Run", () => this.run(), {className: "main"});
        this.notice = make("div", {});
        this.element = make("div", {className: "live launcher"}, this.button, this.notice);
        still.append(this.element);
        this.showNotice();
        addEventListener("hashchange", () => location.hash.startsWith(LINK_KEY) &&
            this.showNotice());
    }

    async showNotice() {
        this.player?.stop();
        try {
            this.linked = await textsInLink();
        } catch (error) {
            this.linked = null;
            this.notice.replaceChildren(make("p", {className: "trouble", role: "alert"},
                error.message));
            return;
        }
        this.drafts = new Drafts(this.name, this.linked);
        this.describeDrafts();
    }

    describeDrafts() {
        const listings = Object.entries(this.drafts.texts).map(([path, text]) =>
            make("details", {}, make("summary", {}, path), make("pre", {}, text)));
        this.notice.replaceChildren(...this.drafts.isEmpty ? [] : [
            make("p", {}, this.linked ? "This link carries edits. They run only when you press Run."
                : "Your edits were kept, and Run goes on with them."), ...listings]);
    }

    run() {
        this.drafts = this.drafts ?? new Drafts(this.name);
        this.player = new Player({...this.programme, drafts: this.drafts, onStop: () => {
            this.player = null;
            this.still.hidden = false;
            this.describeDrafts();
        }});
        this.player.buttons.stop.addEventListener("click", () => this.button.focus());
        this.still.hidden = true;
        this.still.before(this.player.element);
        this.player.stage.element.focus({preventScroll: true});
        this.player.buttons.pause.scrollIntoView({block: "nearest"});
    }
}

/**
 * The editor opens at the first of the lesson's files that the chapter lists.
 * @param {HTMLElement} figure a chapter's opening picture
 */
function offerLesson(figure) {
    const {lesson} = figure.dataset;
    const favourites = [...document.querySelectorAll(".listing .path")]
        .map((heading) => plainPath(heading.lastChild.textContent.trim()));
    return new Launcher(figure, lesson, {words: [lesson], favourites});
}
