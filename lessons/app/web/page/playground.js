// The playground: a sketch of the reader's own, or a snapshot.
"use strict";

const LARGEST_SNAPSHOT = 512 << 20;

/**
 * A sketch's stages take the playground's own names, and what they include keeps its own.
 * @type {(files: File[]) => Promise<Texts>}
 */
async function readSketch(files) {
    const withEnding = (/** @type {RegExp} */ ending) => files.filter(({name}) =>
        ending.test(name));
    const fragments = withEnding(/\.(frag|fs)(\.txt)?$/i);
    const [main, second] = fragments.length > 0 ? fragments : withEnding(/\.(glsl|txt)$/i);
    const [vertex] = withEnding(/\.(vert|vs)$/i);
    if (!main || second) {
        throw new Error(main ? `Give one sketch at a time, and not ${main.name} and ${second.name}.`
            : `${files[0].name} is neither a sketch (.frag) nor a snapshot (.ptsnap).`);
    }
    /** @type {Texts} */
    const texts = {};
    for (const file of files) {
        const path = file === main ? "sketch.frag" : file === vertex ? "sketch.vert" : file.name;
        const text = file.size > LARGEST_TEXT ? null : await file.text();
        if (text === null || text.includes("\0") || !areTexts({[path]: text})) {
            throw new Error(text === null ? `${file.name} is over the limit of 1 MiB.`
                : text.includes("\0")
                    ? `${file.name} holds zero bytes, as UTF-16 does: save it as UTF-8.`
                    : `Name ${file.name} with plain letters and digits.`);
        }
        texts[path] = text;
    }
    return texts;
}

class Playground {
    /** @param {HTMLElement} still which lists the first sketch */
    constructor(still) {
        this.launcher = new Launcher(still, "playground", {words: ["sketch.frag"],
            editable: {"sketch.frag": still.querySelector("pre code").textContent}});
        this.verification = new Verification();
        this.trouble = make("p", {className: "trouble", role: "alert"});
        const chooser = make("input", {type: "file", multiple: true, onchange: async () => {
            await this.take([...chooser.files]);
            chooser.value = "";
        }});
        still.before(make("div", {className: "live wide"},
            make("label", {}, "Drop a sketch or a snapshot on this page, or choose one: ", chooser),
            this.trouble, this.verification.element));
        addEventListener("dragover", (event) => event.preventDefault());
        addEventListener("drop", (event) => {
            if (event.dataTransfer.files.length > 0) {
                event.preventDefault();
                event.stopPropagation(); // or the editor would paste it
                this.take([...event.dataTransfer.files]);
            }
        }, {capture: true});
    }

    stop() {
        this.verification.clear();
    }

    /** @param {File[]} files */
    async take(files) {
        const snapshot = files.find(({name}) => /\.ptsnap$/i.test(name));
        say(this.trouble, "");
        try {
            await (snapshot ? this.verifySnapshot(snapshot)
                : this.runSketch(await readSketch(files)));
        } catch (error) {
            say(this.trouble, error.message);
        }
    }

    /** @param {File} file */
    async verifySnapshot(file) {
        if (file.size > LARGEST_SNAPSHOT) {
            throw new Error(`${file.name} is over the limit of ${LARGEST_SNAPSHOT >> 20} MiB.`);
        }
        takeOver(this);
        const name = file.name.replace(/^[-.]|\//g, "_").replace(/ptsnap$/i, "ptsnap");
        const files = {[name]: new Uint8Array(await file.arrayBuffer())};
        await this.verification.run({words: [name], files}, true);
    }

    /**
     * In the editor, Ctrl+Z brings back what each file held before.
     * @param {Texts} texts
     */
    async runSketch(texts) {
        await loadCodeMirror();
        this.launcher.player ?? this.launcher.run();
        const {player} = this.launcher;
        await player.openEditor();
        await player.offerFiles();
        const stale = player.editor.files.has("sketch.vert") ? {"sketch.vert": ""} : {};
        Object.entries({...stale, ...texts}).forEach(([path, text]) => player.editor.replace(path,
            text));
        player.editor.open("sketch.frag");
        player.applyEdits();
    }
}
