// Brings a page's marked parts to life. Nothing more is loaded until one of them is used.
"use strict";

/** @type {(selector: string) => HTMLElement[]} */
const marked = (selector) =>
    /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

marked("[data-lesson]").forEach(offerLesson);
marked("[data-slider]").forEach((figure) => new FigureSlider(figure));
marked("[data-exercise]").forEach(offerExercise);
marked("[data-playground]").forEach((still) => new Playground(still));

// A browser may keep a page that has been left, for its Back button.
addEventListener("pagehide", () => running?.stop());
