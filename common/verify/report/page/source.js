// A pass's findings, and its GLSL with what each line assigns.
/* global UNCHECKED, byId, assetUrl, make, swatch, formatCount */
/* exported showFindings, showSource */
"use strict";

/**
 * @typedef {{kind: string, file: string, line: number, source: string, message: string,
 *     pixels: number, frame: number, x: number, y: number, allowed: boolean}} Finding
 */
/**
 * @typedef {{file: string, number: number, text: string, picture: ?string,
 *     black: number, white: number}} Line
 */

/**
 * @param {{findings: Finding[], frame: number}} pass
 * @param {(x: number, y: number) => void} onChoose
 */
function showFindings({findings, frame}, onChoose) {
    byId("findings-card").hidden = findings.length === 0;
    byId("findings").replaceChildren(...findings.map((found) => {
        const place = make("button", {onclick: () => onChoose(found.x, found.y)},
            `${formatCount(found.pixels)} unchecked, such as ${found.x},${found.y}`);
        place.disabled = found.frame !== frame;
        return make("li", {className: found.allowed ? "trouble" : "bad"},
            make("div", {}, swatch(UNCHECKED),
                make("b", {}, found.allowed ? `${found.kind} (allowed)` : found.kind),
                ` ${found.file}:${found.line}: ${found.message}`),
            make("code", {}, found.source), found.x < 0 ? "It reaches a position." : place);
    }));
}

/** @param {Line} line */
function showLine(line) {
    const short = (/** @type {number} */ value) => Number(value.toPrecision(4));
    Object.assign(byId("line-picture"), {src: assetUrl(line.picture), hidden: false});
    byId("line-facts").textContent = `${line.file}:${line.number}, at its last run in a pixel. ` +
        `Black is ${short(line.black)} and white is ${short(line.white)}. A vector shows as red, ` +
        "green and blue. In the stripes the line does not run, or gives NaN.";
}

/** @param {{findings: Finding[], lines: Line[]}} pass */
function showSource({findings, lines}) {
    const source = byId("source");
    byId("source-card").hidden = lines.length === 0;
    byId("line-picture").hidden = true;
    byId("line-facts").textContent = "";
    /** @param {Line} line */
    const findingsAt = (line) =>
        findings.filter((found) => found.file === line.file && found.line === line.number);
    source.replaceChildren(...lines.flatMap((line, i) => {
        const row = make("button", {disabled: !line.picture},
            make("span", {}, String(line.number)), line.text);
        row.classList.toggle("found", findingsAt(line).length > 0);
        row.onclick = () => {
            source.querySelector("[aria-current]")?.removeAttribute("aria-current");
            row.setAttribute("aria-current", "true");
            showLine(line);
        };
        const heading = lines[i - 1]?.file === line.file ? [] : [make("h4", {}, line.file)];
        return [...heading, row, ...findingsAt(line).map((found) =>
            make("p", {className: "found"}, `${found.kind}: ${found.message}`))];
    }));
    const first = source.querySelector("button.found");
    first?.click();
    source.scrollTop = first ? first.offsetTop - source.clientHeight / 2 : 0;
}
