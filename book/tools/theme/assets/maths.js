// Draws the formulas, which Markdown has left between \( and \), or \[ and \].
/* global katex */
"use strict";

/**
 * Formulas that stand side by side are drawn apart, so that a narrow page can stack them.
 * @param {HTMLElement} element
 */
function drawFormula(element) {
    const formula = element.textContent.trim().slice(2, -2);
    const displayMode = element.tagName === "DIV";
    const maySplit = displayMode && !formula.includes("\\begin");
    const parts = maySplit ? formula.split("\\qquad") : [formula];
    element.textContent = "";
    try {
        for (const part of parts) {
            katex.render(part, element.appendChild(document.createElement("span")), {displayMode});
        }
    } catch (error) {
        element.textContent = `${formula}: ${error.message}`;
        element.classList.add("problem");
    }
}

/**
 * A line breaks at an operator. What cannot, such as a matrix, is made smaller.
 * @param {HTMLElement} element
 */
function fitFormula(element) {
    element.style.fontSize = "";
    for (let size = 95; size >= 65 && element.scrollWidth > element.clientWidth + 1; size -= 5) {
        element.style.fontSize = `${size}%`;
    }
}

function fitFormulas() {
    document.querySelectorAll("div.arithmatex").forEach(fitFormula);
}

document.querySelectorAll(".arithmatex").forEach(drawFormula);
fitFormulas();
document.fonts.ready.then(fitFormulas);
addEventListener("resize", fitFormulas);
