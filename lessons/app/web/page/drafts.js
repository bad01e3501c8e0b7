// The reader's edits: kept in the browser, saved as files, and carried by a link.
"use strict";

const LARGEST_TEXT = 1 << 20;
const LINK_KEY = "#edits=";

/** @type {(value: any) => boolean} */
const areTexts = (value) => typeof value === "object" && value !== null &&
    Object.entries(value).every(([path, text]) =>
        typeof text === "string" && /^([\w-]+\/)*[\w-][\w. -]*\.\w+$/.test(path));

/** @type {(name: string, text: string) => void} */
function download(name, text) {
    const href = URL.createObjectURL(new Blob([text], {type: "application/octet-stream"}));
    make("a", {href, download: name}).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @type {(blob: Blob) => Promise<string>} */
const asDataUrl = (blob) => new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.readAsDataURL(blob);
});

/** @type {(texts: Texts) => Promise<string>} */
async function linkTo(texts) {
    const packed = new Response(JSON.stringify(texts)).body
        .pipeThrough(new CompressionStream("deflate"));
    const base64 = (await asDataUrl(await new Response(packed).blob())).split(",")[1];
    const safe = base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
    return new URL(LINK_KEY + safe, location.href).href;
}

/** @returns {Promise<?Texts>} what the page's address carries */
async function textsInLink() {
    if (!location.hash.startsWith(LINK_KEY)) {
        return null;
    }
    let size = 0;
    const limit = new TransformStream({transform(chunk, onward) {
        size += chunk.length;
        size > LARGEST_TEXT ? onward.error() : onward.enqueue(chunk);
    }});
    const base64 = location.hash.slice(LINK_KEY.length).replace(/-/g, "+").replace(/_/g, "/");
    const texts = await fetch(`data:;base64,${base64}`)
        .then(({body}) => body.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit))
        .then((stream) => new Response(stream).json()).catch(() => null);
    if (!areTexts(texts)) {
        throw new Error(size > LARGEST_TEXT ? "This link's edits are over the limit of 1 MiB."
            : "This link's edits are damaged. Was it copied whole?");
    }
    return texts;
}

// The files that differ from how they were given.
class Drafts {
    /**
     * Work on a link's edits is kept apart, so that it never replaces the reader's own.
     * @param {string} name
     * @param {?Texts} linked
     */
    constructor(name, linked = null) {
        this.key = `pixeltwin-edits:${name}${linked ? location.hash : ""}`;
        this.isKept = true;
        /** @type {Texts} */
        this.texts = this.stored() ?? linked ?? {};
    }

    /** @returns {?Texts} */
    stored() {
        try {
            const texts = JSON.parse(localStorage.getItem(this.key));
            return areTexts(texts) ? texts : null;
        } catch (error) {
            return null;
        }
    }

    get isEmpty() {
        return Object.keys(this.texts).length === 0;
    }

    /** @type {(path: string, text: ?string) => void} null drops it */
    put(path, text) {
        const changed = (/** @type {Texts} */ texts) => Object.fromEntries(
            Object.entries({...texts, [path]: text}).filter(([, each]) => each !== null));
        this.texts = changed(this.texts);
        try {
            // Another tab may have edited other files since.
            localStorage.setItem(this.key, JSON.stringify(changed(this.stored() ?? this.texts)));
            this.isKept = true;
        } catch (error) {
            this.isKept = false;
        }
    }
}
