// The words and lists of the page: the verdict, lessons, passes, targets and counts.
/* global report, UNCHECKED, UNEXPLAINED, byId, assetUrl, make, swatch, formatCount, viewName */
/* global markCurrent */
/* exported lessonsInOrder, showVerdict, showLesson, showPass, showView */
"use strict";

const lessonsInOrder = [...report.lessons].sort((a, b) => a.ok - b.ok);

const stateOf = (ok) => (ok ? "good" : "bad");
const plural = (count, one, many) => `${formatCount(count)} ${count === 1 ? one : many}`;

function sign(ok) {
    const label = ok ? "match" : "mismatch";
    return make("span", {className: `sign ${stateOf(ok)}`, role: "img", "aria-label": label},
        ok ? "✓" : "✗");
}

function choice(ok, onclick, ...children) {
    return make("button", {className: stateOf(ok), onclick}, ...children);
}

function showCounts(id, counts, withEmpty) {
    const rows = counts.map((count, kind) => make("li", {className: count ? "" : "none"},
        swatch(kind), report.classes[kind].name, make("b", {}, formatCount(count))));
    const shown = rows.filter((_, kind) => withEmpty || counts[kind] || kind === UNEXPLAINED);
    byId(id).replaceChildren(...shown);
}

function showVerdict(onChoose) {
    const failures = report.lessons.filter((lesson) => !lesson.ok).length;
    let verdict = failures ? `✗ ${failures} of ${report.lessons.length} did not match`
        : "✓ Every pixel is accounted for";
    const unchecked = report.lessons.flatMap((lesson) => lesson.passes)
        .reduce((sum, pass) => sum + pass.pixels[UNCHECKED], 0);
    if (!failures && unchecked) {
        verdict = `✓ A match, but for ${plural(unchecked, "unchecked pixel", "unchecked pixels")}`;
    }
    if (report.trouble !== null) {
        verdict = "⚠ The check could not be completed";
    }
    document.title = `${verdict} · Pixeltwin`;
    document.body.className = report.trouble === null ? stateOf(failures === 0) : "trouble";
    byId("verdict").textContent = verdict;
    Object.assign(byId("trouble"), {textContent: report.trouble, hidden: report.trouble === null});

    const renderers = new Set(report.lessons.map((lesson) => lesson.renderer));
    byId("renderer").textContent = [...renderers].join("; ");
    byId("renderer").parentElement.hidden = byId("results").hidden = report.lessons.length === 0;
    byId("lessons").replaceChildren(...lessonsInOrder.map((lesson) =>
        choice(lesson.ok, () => onChoose(lesson), sign(lesson.ok), lesson.name)));
}

function passSummary(pass) {
    if (pass.ok) {
        return `${pass.width} × ${pass.height}`;
    }
    const pixels = pass.pixels[UNEXPLAINED];
    if (!pixels && pass.findings.length > 0) {
        return plural(pass.findings.length, "finding", "findings");
    }
    return pixels ? plural(pixels, "bad pixel", "bad pixels")
        : plural(pass.vertices[UNEXPLAINED], "bad vertex", "bad vertices");
}

function showLesson(lesson, onChoose) {
    markCurrent(byId("lessons"), lessonsInOrder.indexOf(lesson));
    const firstBad = lesson.passes.find((pass) => pass.isFirstBad);
    byId("lesson-name").textContent = lesson.name;
    byId("lesson-facts").textContent = [
        firstBad ? `The first bad pass is '${firstBad.name}'` : "No pixel is unexplained",
        plural(lesson.passes.length, "pass", "passes"),
        `drift ${(100 * lesson.drift).toFixed(3)}%`,
    ].join(" · ");
    byId("remarks-card").hidden = !lesson.remarks;
    byId("remarks").textContent = lesson.remarks;
    byId("passes").replaceChildren(...lesson.passes.map((pass) => {
        const thumbnail = make("img", {src: assetUrl(pass.views[0].gl), alt: ""});
        const button = choice(pass.ok, () => onChoose(pass), thumbnail, sign(pass.ok), pass.name,
            make("small", {}, passSummary(pass)));
        button.classList.toggle("enlarged", pass.width < 128 && pass.height < 72);
        return button;
    }));
}

function describeVertex(worst) {
    return `Worst: ${worst.output} of vertex ${worst.vertex}, instance ${worst.instance}, ` +
        `draw ${worst.draw}, from ${worst.shader}${/\.\w+$/.test(worst.shader) ? "" : ".vert"} ` +
        `(${report.classes[worst.kind].name})\n` +
        `CPU ${worst.cpu}\nGL  ${worst.gl}`;
}

function showPass(lesson, pass, onChoose) {
    markCurrent(byId("passes"), lesson.passes.indexOf(pass));
    byId("pass-name").replaceChildren(sign(pass.ok), pass.name);
    const which = pass.ok ? "the last" : "the first to fail";
    byId("pass-facts").textContent = `frame ${pass.frame}` +
        (pass.runs > 1 ? `, ${which} of ${formatCount(pass.runs)} runs` : "") +
        (pass.driftSource ? ` · it drifts: small errors of '${pass.driftSource}' add up` : "") +
        (pass.vertices[UNEXPLAINED] ? " · its vertex stage does not match: see below" : "");
    byId("views").replaceChildren(...pass.views.map((view) => {
        const ok = view.counts[UNEXPLAINED] === 0 && (pass.ok || view.counts[UNCHECKED] === 0);
        return choice(ok, () => onChoose(view), sign(ok), viewName(view));
    }));

    byId("totals-name").textContent =
        `Pixels, over all targets and ${plural(pass.runs, "run", "runs")}`;
    showCounts("totals", pass.pixels, false);
    showCounts("vertices", pass.vertices, false);
    byId("worst-vertex").textContent = pass.worstVertex ? describeVertex(pass.worstVertex) : "";
    const files = pass.files.length ? pass.files : ["(none)"];
    byId("files").replaceChildren(...files.map((file) => make("li", {}, file)));
}

function showView(pass, view) {
    markCurrent(byId("views"), pass.views.indexOf(view));
    showCounts("legend", view.counts, true);
    const isAsStored = view.inLevels && view.part === "colour";
    byId("view-facts").textContent = `${pass.width} × ${pass.height}, ${view.format}. ` +
        "CPU on the left, GL on the right." +
        (isAsStored ? "" : " Brightness is scaled to the CPU's range; magenta is not finite.");
}
