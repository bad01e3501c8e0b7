// What the tests do with a page, in any browser. A subclass has evaluate(), open() and pointer().
"use strict";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60000);

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function until(isSo, what, patienceMs = PATIENCE_MS) {
    for (const end = Date.now() + patienceMs; !await isSo(); await sleep(50)) {
        if (Date.now() > end) {
            throw new Error(`never true: ${what}`);
        }
    }
}

// A selector, or "button:NAME" for the first button of that name that is on show.
function find(selector) {
    const name = JSON.stringify(selector.replace(/^button:/, ""));
    return selector.startsWith("button:") ? `[...document.querySelectorAll("button")]
        .find((it) => it.offsetParent && it.textContent === ${name})`
        : `document.querySelector(${name})`;
}

class Page {
    async waitFor(expression, patienceMs) {
        try {
            await until(() => this.evaluate(`!!(${expression})`), expression, patienceMs);
        } catch (error) {
            const said = await this.evaluate(`[...document.querySelectorAll(
                ".trouble, [role=status]")].map((it) => it.textContent).join(" ")`);
            throw new Error([error.message, said, ...this.errors].join("\n"));
        }
    }

    // A property of the first element that matches.
    read(selector, property = "textContent") {
        return this.evaluate(`${find(selector)}.${property}`);
    }

    // Gives the element's text, once it matches.
    async waitForText(selector, pattern, patienceMs) {
        await this.waitFor(`${pattern}.test(${find(selector)}?.textContent ?? "")`, patienceMs);
        return this.read(selector);
    }

    // Places are shares of the element's size, across and down.
    async drag(selector, ...places) {
        await this.waitFor(find(selector));
        await this.read(selector, 'scrollIntoView({block: "center"})');
        const box = await this.read(selector, "getBoundingClientRect().toJSON()");
        await this.pointer(places.map(([across, down]) =>
            ({x: box.x + across * box.width, y: box.y + down * box.height})));
    }

    click(selector, across = 0.5, down = 0.5) {
        return this.drag(selector, [across, down]);
    }
}

module.exports = {Page, PATIENCE_MS, sleep, until};
