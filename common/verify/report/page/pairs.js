// The page of `pixeltwin compare`: a card for each pair of pictures, with the failures first.
/* global report, byId, assetUrl, make, formatCount, Wipe */
"use strict";

/** @typedef {{file: string, width: number, height: number}} Picture */
/**
 * @typedef {{name: string, paths: string[], ok: boolean, text: string, pictures: ?Picture[]}} Pair
 */

/**
 * Several pictures lie on top of each other. A click opens the last at its full size.
 * @type {(pictures: Picture[], names: string[]) => HTMLElement}
 */
function pairStage(pictures, names) {
    const images = pictures.map(
        (picture, i) => make("img", {src: assetUrl(picture.file), alt: names[i], loading: "lazy"}));
    const stage = make("a", {className: "stage", href: images[images.length - 1].src}, ...images);
    stage.classList.toggle("enlarged", pictures[0].width < 600);
    stage.style.setProperty("--aspect", pictures[0].width / pictures[0].height);
    return stage;
}

/** @type {(stage: HTMLElement, below: HTMLElement) => HTMLElement} */
const pairPanel = (stage, below) => make("div", {}, make("div", {className: "mat"}, stage), below);

/** @type {(pair: Pair) => HTMLElement} */
function pairWipe(pair) {
    const stage = pairStage([pair.pictures[1], pair.pictures[0]], [pair.paths[1], pair.paths[0]]);
    stage.removeAttribute("href");
    stage.lastElementChild.className = "wiped";
    const wipe = new Wipe(stage, ["A", "B"]);
    stage.onclick = (event) =>
        wipe.set(100 * (event.clientX - stage.getBoundingClientRect().left) / stage.clientWidth);
    return pairPanel(stage, wipe.controls);
}

/** @type {(pair: Pair) => HTMLElement[]} */
function pairPanels(pair) {
    const names = [`A: ${pair.paths[0]}`, `B: ${pair.paths[1]}`, "Their difference"];
    const panels = pair.pictures.map((picture, i) =>
        picture && pairPanel(pairStage([picture], [names[i]]), make("p", {}, names[i])));
    return panels[2] ? [pairWipe(pair), panels[2]] : panels.filter(Boolean);
}

/** @type {(pair: Pair) => HTMLElement} */
function pairCard(pair) {
    const sign = make("span", {className: "sign"}, pair.ok ? "✓" : "✗");
    const card = make("section", {className: `card ${pair.ok ? "good" : "bad"}`},
        make("h3", {}, sign, make("bdi", {}, pair.name)), make("pre", {}, pair.text));
    if (pair.pictures.some(Boolean)) {
        card.append(make("div", {className: "pair"}, ...pairPanels(pair)));
    }
    return card;
}

/** @type {(pairs: Pair[]) => void} */
function showPairs(pairs) {
    const failed = pairs.filter((pair) => !pair.ok);
    const count = `${formatCount(failed.length)} of ${formatCount(pairs.length)}`;
    document.querySelector("header").className =
        report.trouble ? "trouble" : failed.length ? "bad" : "good";
    byId("verdict").textContent = report.trouble ? "The comparison could not be finished" :
        `${failed.length ? "Mismatch" : "Match"}: ${count} failed`;
    byId("trouble").hidden = !report.trouble;
    byId("trouble").textContent = report.trouble;
    for (const pair of [...failed, ...pairs.filter((other) => other.ok)]) {
        byId("pairs").append(pairCard(pair));
    }
}

showPairs(report.lessons);
