// The GLSL, in CodeMirror, with errors, findings and values at their lines.
"use strict";

const TYPING_PAUSE_MS = 400;

/** @returns {Promise<void>} */
const loadCodeMirror = () => loadOnce("codemirror", (bytes) => new Promise((onload) =>
    document.head.append(make("script", {src: asScriptUrl(bytes), onload}))));

/** @type {(path: string) => string} the engine names a lesson's edited file with its folder */
const plainPath = (path) => path.replace(/^shaders\//, "");

/** @type {(message: string) => Remark[]} each `file:line: words` in it */
const remarksIn = (message) => [...message.matchAll(/([\w./-]+\.\w+):(\d+):? *(.*)/g)]
    .map(([, file, line, text]) => ({file, line: Number(line), text}));

class Editor {
    /**
     * loadCodeMirror() must have finished.
     * @param {Drafts} drafts
     * @param {{onEdit: () => void, onWatch: (file: string, line: number) => void, shares:
     *     boolean}} listener
     */
    constructor(drafts, listener) {
        this.drafts = drafts;
        this.listener = listener;
        /** @type {Map<string, {given: ?string, doc: any}>} */
        this.files = new Map();
        /** @type {Map<string, (() => void)[]>} how to take back each kind of remark */
        this.erasers = new Map();
        this.timer = 0;
        this.chooser = make("select", {"aria-label": "File",
            onchange: () => this.open(this.chooser.value)});
        this.warning = make("p", {className: "trouble"});
        this.link = make("code", {className: "link"});
        this.places = make("div", {className: "places"});
        const frame = make("div", {});
        const share = button("Share", async () => {
            this.link.textContent = await linkTo(drafts.texts);
            copyText(this.link, share);
        }, {title: "Copy a link that carries your edits", hidden: !listener.shares});
        const watch = (/** @type {number} */ line) => listener.onWatch(this.chooser.value, line +
            1);
        this.element = make("div", {className: "editor"},
            row(this.chooser,
                button("Reset file", () => this.reset(), {title: "Ctrl+Z brings your edits back"}),
                button("Download", () =>
                    download(this.chooser.value.split("/").pop(), this.mirror.getValue())),
                share,
                button("Show line", () => watch(this.mirror.getCursor().line),
                    {title: "Picture what the cursor's line assigns, or click a line's number"})),
            this.link, frame, this.warning, this.places);
        // Tab moves on, as everywhere else on the page. Lines indent themselves.
        this.mirror = new CodeMirror(frame, {lineNumbers: true, lineWrapping: true, indentUnit: 4,
            screenReaderLabel: "GLSL", extraKeys: {"Tab": false, "Shift-Tab": false}});
        this.mirror.on("gutterClick", (/** @type {any} */ _, /** @type {number} */ line) =>
            watch(line));
        frame.onkeydown = (/** @type {Event} */ event) => event.stopPropagation();
    }

    /** @param {Texts} given the files as they were before any edit; those it has already stay */
    offer(given) {
        const paths = Object.keys({...given, ...this.drafts.texts});
        paths.filter((path) => !this.files.has(path)).forEach((path) =>
            this.add(path, given[path]));
    }

    /** @type {(path: string, given?: ?string) => void} */
    add(path, given = null) {
        const doc = new CodeMirror.Doc(this.drafts.texts[path] ?? given ?? "",
            "x-shader/x-fragment");
        doc.on("change", () => this.noteChange(path));
        this.files.set(path, {given, doc});
        this.listFiles();
    }

    listFiles() {
        const chosen = this.chooser.value;
        this.chooser.replaceChildren(...[...this.files.keys()].sort().map((path) => make("option",
            {value: path, selected: path === chosen}, path, path in this.drafts.texts ? " •"
                : "")));
    }

    /** @param {string} path */
    noteChange(path) {
        const {given, doc} = this.files.get(path);
        this.drafts.put(path, doc.getValue() === (given ?? "") ? null : doc.getValue());
        say(this.warning, this.drafts.isKept ? ""
            : "This browser does not let the page keep your edits. Download them before you go.");
        this.listFiles();
        this.link.textContent = "";
        this.remark("values", []);
        clearTimeout(this.timer);
        this.timer = setTimeout(this.listener.onEdit, TYPING_PAUSE_MS);
    }

    /** @type {(path: string, line?: number) => void} */
    open(path, line = 0) {
        const {doc} = this.files.get(path);
        this.chooser.value = path;
        if (this.mirror.getDoc() !== doc) {
            this.mirror.swapDoc(doc);
        }
        this.mirror.refresh();
        if (line > 0) {
            this.mirror.scrollTo(0, this.mirror.heightAtLine(line - 1, "local") - 100);
        }
    }

    /** @type {(path: string, text: string) => void} as an edit that can be undone */
    replace(path, text) {
        if (!this.files.has(path)) {
            this.add(path);
        }
        this.files.get(path).doc.setValue(text);
    }

    reset() {
        this.replace(this.chooser.value, this.files.get(this.chooser.value).given ?? "");
    }

    /**
     * Takes the place of the earlier remarks of this kind.
     * @type {(kind: "problem" | "values", remarks: Remark[]) => void}
     */
    remark(kind, remarks) {
        this.mirror.operation(() => {
            this.erasers.get(kind)?.forEach((erase) => erase());
            this.erasers.set(kind, remarks.flatMap(({file, line, text}) => {
                const doc = this.files.get(plainPath(file))?.doc;
                const handle = doc?.getLineHandle(clamp(line - 1, 0, doc.lastLine()));
                if (!handle) {
                    return [];
                }
                const widget = doc.addLineWidget(handle, make("div", {className: kind}, text));
                doc.addLineClass(handle, "background", `has-${kind}`);
                return [() => widget.clear(),
                    () => doc.removeLineClass(handle, "background", `has-${kind}`)];
            }));
        });
    }

    /** @param {Remark[]} problems errors or findings, each of which gets a button to its line */
    showProblems(problems) {
        this.remark("problem", problems);
        this.places.replaceChildren(...problems.filter(({file}) => this.files.has(plainPath(file)))
            .map(({file, line, text}) => button(`${plainPath(file)}:${line}: ${text}`,
                () => this.open(plainPath(file), line))));
    }
}
