// What the page's scripts share. They are plain scripts, as a page on disk cannot load modules.
/* global make */
/* exported report, IDENTICAL, WITHIN_TOLERANCE, UNCHECKED, UNEXPLAINED, byId, embedded, assetUrl */
/* exported swatch, formatCount, viewName */
"use strict";

/** @typedef {{target: string, part: string}} View */
/**
 * @typedef {{name: string, width: number, height: number, isFirstBad: boolean, views: View[]}} Pass
 */
/** @typedef {{name: string, passes: Pass[], picture: number}} Lesson */

const report = JSON.parse(document.getElementById("verdicts").textContent);

// The classes run from best to worst, as PtClass does.
const IDENTICAL = 0;
const WITHIN_TOLERANCE = 1;
const UNCHECKED = report.classes.length - 2;
const UNEXPLAINED = report.classes.length - 1;

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);

// In the book's playground the page has no folder, and its files come as addresses of their own.
const embedded = JSON.parse(byId("embedded")?.textContent ?? "null");
const assetUrl = (name) => embedded?.[name] ?? `report-files/${name}`;

const formatCount = (count) => count.toLocaleString("en");

function swatch(kind) {
    const element = make("span", {className: "swatch"});
    element.style.background = `rgb(${report.classes[kind].color})`;
    return element;
}

function viewName(view) {
    const isPlain = ["colour", "red", view.target].includes(view.part);
    return isPlain ? view.target : `${view.target} (${view.part})`;
}
