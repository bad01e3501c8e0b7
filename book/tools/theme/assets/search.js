// Finds the sections that have every word of a query. No character is an operator.
/* global searchIndex */
"use strict";

const MOST_RESULTS = 30;
const EXCERPT_BEFORE = 60;
const EXCERPT_LENGTH = 200;

const finder = /** @type {HTMLDialogElement} */ (document.getElementById("finder"));
const queryField = finder.querySelector("input");

/**
 * Matches any of the words where a word of the text begins. `_` parts the words of a name, and a
 * dash of any length is a hyphen.
 * @param {string[]} words
 */
function patternOf(words) {
    const choices = words.map((word) => (/^[\p{L}\d]/u.test(word) ? "(?<![\\p{L}\\d])" : "") +
        word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/[-–]/g, "[-–]"));
    return new RegExp(choices.join("|"), "giu");
}

/**
 * A heading counts for most, then prose, then code. It is 0 if the pattern is in none.
 * @param {Section} section
 * @param {RegExp} pattern
 */
function weightOf(section, pattern) {
    /** @param {string} text */
    const count = (text) => (text.match(pattern) ?? []).length;
    return 10 * count(section.heading) + 3 * Math.sqrt(count(section.prose)) +
        Math.min(count(section.code), 1);
}

/**
 * The best first.
 * @param {string[]} words
 */
function findSections(words) {
    const patterns = words.map((word) => patternOf([word]));
    const phrase = patternOf([words.join(" ")]);
    return searchIndex
        .map((section) => ({section, weights: patterns.map((each) => weightOf(section, each))}))
        .filter(({weights}) => !weights.includes(0))
        .map(({section, weights}) => (
            {section, score: Math.min(...weights) + 2 * weightOf(section, phrase)}))
        .sort((a, b) => b.score - a.score)
        .map(({section}) => section);
}

/**
 * Some lines around the whole phrase, or else around the first word that is found.
 * @param {Section} section
 * @param {string[]} words
 */
function excerptOf(section, words) {
    const text = `${section.prose} ${section.code}`;
    const found = [[words.join(" ")], words].map((each) => text.search(patternOf(each)))
        .find((place) => place >= 0) ?? 0;
    const start = text.lastIndexOf(" ", found - EXCERPT_BEFORE) + 1;
    const end = text.indexOf(" ", Math.max(start + EXCERPT_LENGTH, found + EXCERPT_BEFORE));
    return (start > 0 ? "… " : "") + (end < 0 ? text.slice(start) : `${text.slice(start, end)} …`);
}

/**
 * An element of this text, with the words marked.
 * @param {string} tag
 * @param {string} text
 * @param {string[]} words
 */
function marked(tag, text, words) {
    const element = document.createElement(tag);
    let done = 0;
    for (const match of text.matchAll(patternOf(words))) {
        const mark = document.createElement("mark");
        mark.textContent = match[0];
        element.append(text.slice(done, match.index), mark);
        done = match.index + match[0].length;
    }
    element.append(text.slice(done));
    return element;
}

/**
 * @param {Section} section
 * @param {string[]} words
 */
function resultOf(section, words) {
    const title = section.url.includes("#") ? `${section.page} › ${section.heading}` : section.page;
    const link = document.createElement("a");
    link.href = finder.dataset.base + section.url;
    link.append(marked("b", title, words), marked("span", excerptOf(section, words), words));
    link.addEventListener("click", () => finder.close());
    const item = document.createElement("li");
    item.append(link);
    return item;
}

function showResults() {
    if (typeof searchIndex === "undefined") {
        return; // it calls this again when it has loaded
    }
    const words = queryField.value.split(/\s+/).filter(Boolean);
    const sections = words.length ? findSections(words) : [];
    const shown = sections.slice(0, MOST_RESULTS);
    finder.querySelector("ol").replaceChildren(...shown.map((each) => resultOf(each, words)));
    const count = `Sections found: ${sections.length}.` +
        (shown.length < sections.length ? ` These are the best ${shown.length}.` : "");
    finder.querySelector("[role=status]").textContent = words.length ? count : "";
}

function openFinder() {
    finder.showModal();
    queryField.select();
}

/** @param {KeyboardEvent} event */
function moveAmongResults(event) {
    event.stopPropagation(); // the theme turns the page on N and P
    const stops = [queryField, ...finder.querySelectorAll("a")];
    const place = stops.findIndex((stop) => stop === document.activeElement);
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
        event.preventDefault();
        stops[place + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
    } else if (event.key === "Enter" && place === 0) {
        event.preventDefault();
        stops[1]?.click();
    }
}

queryField.addEventListener("focus", () => {
    const script = document.createElement("script");
    script.src = `${finder.dataset.base}assets/search-index.js`;
    script.addEventListener("load", showResults);
    document.head.append(script);
}, {once: true});
queryField.addEventListener("input", showResults);
finder.addEventListener("keydown", moveAmongResults);
finder.addEventListener("click", (event) => event.target === finder && finder.close());
document.getElementById("open-search").addEventListener("click", openFinder);
document.addEventListener("keydown", (event) => {
    if (event.key === "/") {
        event.preventDefault();
        openFinder();
    }
});
