// The report's page as a reader meets it: opened from disk, with a mouse and a keyboard.
"use strict";

const assert = require("assert").strict;
const {spawnSync} = require("child_process");
const fs = require("fs");
const {test} = require("node:test");
const os = require("os");
const path = require("path");
const {pathToFileURL} = require("url");
const {Browser} = require("./browser");

const program = path.resolve(process.env.PIXELTWIN || "build/pixeltwin");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pixeltwin-"));
const [WIDTH, HEIGHT] = [96, 54];
const SMALL = ["--size", `${WIDTH}x${HEIGHT}`];
const FAULTY = ["pixel-diff", "--set", "wrong_gamma=1", ...SMALL];
let browser = null;

function run(status, words, environment = {}) {
    const outcome = spawnSync(program, words,
        {cwd: folder, encoding: "utf8", env: {...process.env, ...environment}});
    assert.equal(outcome.status, status, outcome.stderr);
    return outcome.stdout;
}

const verify = (status, words, environment) =>
    run(status, ["verify", ...words, "--json", "--report", "report"], environment);

const open = (hash = "") => browser.open(`${pathToFileURL(folder)}/report/index.html${hash}`);
const current = (list) => browser.read(`#${list} [aria-current=true]`);
const sizeOf = (id) => browser.evaluate(`[${id}.naturalWidth, ${id}.naturalHeight]`);

// The table of the selected pixel, as rows of name, CPU, GL and difference.
async function readValues() {
    await browser.waitFor('document.querySelector("#values tr") !== null');
    return browser.evaluate(`[...document.querySelectorAll("#values tr")]
        .map((row) => [...row.cells].map((cell) => cell.textContent))`);
}

async function opensAtTheWorstPixel() {
    const verdict = JSON.parse(verify(1, FAULTY));
    const [lesson] = verdict.lessons;
    const bad = lesson.passes.find((pass) => pass.name === lesson.first_bad_pass);
    const worst = bad.worst_pixel;
    await open();
    assert.match(await browser.read("#verdict"), /1 of 1 did not match/);
    assert.equal(await browser.read("#renderer"), verdict.renderer);
    assert.ok((await current("passes")).startsWith(`✗${lesson.first_bad_pass}`));
    assert.equal(await browser.read("#pixel-name"), `Pixel ${worst.x},${worst.y}`);
    assert.equal(await browser.read("#command"), lesson.explain);
    const levels = (values) => values.map((value) => String(Math.round(255 * value)));
    const rows = (await readValues()).slice(0, 4);
    assert.deepEqual(rows.map((row) => row[1]), levels(worst.cpu));
    assert.deepEqual(rows.map((row) => row[2]), levels(worst.gl));
    assert.match(await browser.read("#pixel-class"), /^unexplained · the worst pixel/);
    for (const side of ["cpu", "gl", "map"]) {
        const [width, height] = await sizeOf(side);
        assert.equal(width * height, bad.pixels);
    }
}

async function followsMouseAndKeys() {
    verify(1, FAULTY);
    await open();
    const worst = await browser.read("#pixel-name");
    const [width, height] = await sizeOf("map");
    await browser.click("#map-stage", 10.5 / width, 20.5 / height);
    assert.equal(await browser.read("#pixel-name"), "Pixel 10,20");
    await browser.press("ArrowRight");
    await browser.press("ArrowDown", {shift: true});
    assert.match(await browser.read("#command"), / --pixel 11,30 /);
    await browser.press("ArrowLeft", {shift: true});
    await browser.press("ArrowLeft", {shift: true});
    await browser.waitFor('location.hash.endsWith("&pixel=0,30")');
    await browser.click("#gl-loupe", 9.5 / 15, 6.5 / 15);
    assert.equal(await browser.read("#pixel-name"), "Pixel 2,29");
    await browser.click("#worst");
    assert.equal(await browser.read("#pixel-name"), worst);

    const hiddenShare = async () => Number(/([\d.]+)%/.exec(await browser.evaluate(
        'getComputedStyle(document.getElementById("cpu")).clipPath'))[1]);
    assert.equal(await hiddenShare(), 50);
    await browser.click(".wipe input", 0.8);
    assert.ok(Math.abs(await hiddenShare() - 20) < 3);
    await browser.press("Home");
    await browser.press("ArrowRight");
    assert.equal(await hiddenShare(), 99);
    assert.equal(await browser.read("#pixel-name"), worst);
}

async function keepsTheWipeAndTheZoomInALink() {
    verify(1, FAULTY);
    await open();
    const worst = await browser.read("#pixel-name");
    await browser.drag("#wipe-stage", [0.5, 0.5], [0.4, 0.5], [0.25, 0.5]);
    assert.equal(await browser.read(".wipe input", "value"), "25");
    assert.equal(await browser.read("#pixel-name"), worst);
    await browser.click("#zoom-in");
    await browser.click("#copy-link");
    const link = await browser.evaluate("getSelection().toString()");
    assert.match(link, /&wipe=25&zoom=\d+&pixel=/);
    await browser.open(link);
    assert.equal(await browser.read("#address"), link);
    assert.equal(await browser.read(".wipe input", "value"), "25");
}

async function movesByArrowsAndBack() {
    verify(0, ["triangle", "shadows", ...SMALL]);
    await open();
    await browser.click("#lessons button");
    await browser.press("ArrowDown");
    assert.equal(await current("lessons"), "✓shadows");
    const last = await current("passes");
    await browser.press("ArrowLeft");
    assert.notEqual(await current("passes"), last);
    await browser.evaluate("scrollTo(0, document.body.scrollHeight)");
    assert.ok(await browser.evaluate("scrollY") > 100);
    assert.ok(await browser.read("#passes", "getBoundingClientRect().top") >= 0);
    await browser.evaluate("history.back()");
    await browser.waitFor(`document.querySelector("#passes [aria-current=true]").textContent ===
        ${JSON.stringify(last)}`);
    await browser.evaluate("history.back()");
    await browser.waitForText("#lesson-name", /triangle/);
}

// The scene's depth owes nothing to an earlier pass, so `verify` and `render` get the same floats.
async function showsExactFloats() {
    verify(0, ["triangle", "perspective", ...SMALL]);
    const depths = ["cpu", "gl"].map((side) => {
        run(0, ["render", "perspective", ...SMALL, "--backend", side, "--dump", side,
            "-o", "picture.png"]);
        const file = fs.readFileSync(path.join(folder, side, "scene.depth.pfm"));
        return file.subarray(-4 * WIDTH * HEIGHT);
    });
    for (const [x, y] of [[0, HEIGHT - 1], [30, 30], [70, 35], [WIDTH - 1, 0]]) {
        await open(`#lesson=perspective&pass=scene&target=depth&pixel=${x},${y}`);
        const row = (await readValues()).find(([name]) => name === "depth");
        assert.deepEqual(row.slice(1, 3).map((text) => Math.fround(Number(text))),
            depths.map((floats) => floats.readFloatLE(4 * ((HEIGHT - 1 - y) * WIDTH + x))));
    }
    assert.equal(await current("lessons"), "✓perspective");
    assert.equal(await current("views"), "✓depth");
    assert.match(await browser.read("#verdict"), /Every pixel is accounted for/);
}

async function opensFailuresFirst() {
    const source = fs.readFileSync(path.join(__dirname, "../../shaders/dents/pick.frag"), "utf8");
    fs.mkdirSync(path.join(folder, "shaders/dents"), {recursive: true});
    fs.writeFileSync(path.join(folder, "shaders/dents/pick.frag"),
        source.replace(/\}\s*$/, "discard; }"));
    verify(1, ["triangle", "uv-hit", ...SMALL, "--shader-dir", "shaders"]);
    await open();
    assert.equal(await browser.read("#lessons"), "✗uv-hit✓triangle");
    assert.equal(await current("lessons"), "✗uv-hit");
    assert.match(await browser.read("#files"), /dents\/pick.frag/);
    await browser.click("#passes button:last-child");
    assert.match(await current("passes"), /^✓/);
    assert.doesNotMatch(await browser.read("#files"), /dents\/pick.frag/);
    await browser.click("#lessons button:last-child");
    assert.equal(await browser.read("#lesson-name"), "triangle");
}

async function keepsNamesAsText() {
    const name = "<!--<script></script><img id=markup src=x> \"'&amp; ]]> {pixel} $&";
    fs.mkdirSync(path.join(folder, name), {recursive: true});
    const renamed = {force_gl_renderer: name, PIXELTWIN_DEVICE: "software"};
    verify(0, ["triangle", "--size", "1x1", "--shader-dir", name], renamed);
    await open();
    assert.ok((await browser.read("#renderer")).startsWith(name));
    const command = await browser.read("#command");
    assert.ok(command.endsWith(`'${name.replace("'", "'\\''")}'`), command);
    assert.equal(await browser.evaluate('document.getElementById("markup")'), null);
    assert.equal(spawnSync("sh", ["-c", command], {cwd: folder}).status, 0);
    assert.equal((await readValues()).length, 4);
}

async function showsTroubleOverAnEarlierMatch() {
    verify(0, ["triangle", ...SMALL]);
    verify(2, ["triangle", ...SMALL], {SDL_VIDEODRIVER: "dummy", PIXELTWIN_DEVICE: ""});
    await open();
    assert.match(await browser.read("#verdict"), /could not be completed/);
    assert.match(await browser.read("#trouble", "innerText"), /OpenGL/);
    assert.equal(await browser.read("#results", "offsetHeight"), 0);
}

async function saysWhatALinkNamesInVain() {
    verify(0, ["triangle", "perspective", ...SMALL]);
    const links = [
        ["#lesson=snow&pixel=1,1", /no lesson 'snow'\. Shown instead: .* in 'triangle'/],
        ["#lesson=perspective&pass=sky", /'perspective' has no pass 'sky'/],
        ["#lesson=perspective&pass=scene&target=%3Cb%3E", /has no target '<b>'/],
        [`#lesson=perspective&pass=scene&pixel=${WIDTH},0`, /96 × 54, and has no pixel '96,0'/],
        ["#lesson=perspective&pixel=-1,3", /no pixel '-1,3'/],
        ["#leson=perspective", /but not 'leson'/],
    ];
    for (const [hash, words] of links) {
        await open(hash);
        assert.match(await browser.read("#bad-link", "innerText"), words);
        assert.ok(await browser.read("#bad-link", "offsetHeight") > 0);
    }
    await browser.click("#lessons button:last-child");
    assert.equal(await browser.read("#bad-link", "offsetHeight"), 0);
    await open(`#lesson=perspective&pass=scene&pixel=${WIDTH - 1},0`);
    assert.equal(await browser.read("#bad-link", "offsetHeight"), 0);
}

async function showsFindingsAndWhatALineAssigns() {
    fs.writeFileSync(path.join(folder, "root.frag"), `void mainImage(out vec4 color, vec2 pixel) {
        float x = pixel.x - 48.0; // <b>
        color = vec4(sqrt(x));
    }`);
    const [found] = JSON.parse(verify(1, ["root.frag", ...SMALL])).lessons[0].findings;
    await open();
    assert.match(await browser.read("#findings"), /^domain root.frag:3: `sqrt\(\)`/);
    assert.equal(await browser.read("#pixel-name"), `Pixel ${found.pixel}`);
    await readValues();
    assert.match(await browser.read("#pixel-class"), /^unchecked/);
    assert.match(await browser.read("#source button.found"), /^3 +color = /);
    await browser.evaluate("source.scrollIntoView()");
    await browser.click("#source button:nth-of-type(2)");
    assert.match(await browser.read("#source [aria-current]"), /48.0; \/\/ <b>$/);
    assert.match(await browser.read("#line-facts"), /Black is -47.5 and white is 47.5/);
    await browser.waitFor(`document.getElementById("line-picture").naturalWidth === ${WIDTH}`);
}

async function showsThePairsOfCompare() {
    const name = "<b>&.png";
    for (const [side, orbit] of [["a", "0,20,3"], ["b", "10,20,3"]]) {
        fs.mkdirSync(path.join(folder, side));
        run(0, ["render", "triangle", ...SMALL, "-o", `${side}/0-same.png`]);
        run(0, ["render", "pixel-diff", ...SMALL, "--orbit", orbit, "-o", `${side}/${name}`]);
    }
    run(1, ["compare", "a", "b", "--report", "report"]);
    await open();
    assert.equal(await browser.read("#verdict"), "Mismatch: 1 of 2 failed");
    assert.equal(await browser.read(".card h3"), `✗${name}`);
    await browser.waitFor(`[...document.querySelectorAll(".bad img")]
        .filter((picture) => picture.naturalWidth === ${WIDTH}).length === 3`);
    await browser.click(".bad .stage", 0.25);
    assert.ok(Math.abs(await browser.read(".bad input", "value") - 25) <= 1);
    await browser.click(".bad .wipe button");
    assert.equal(await browser.read(".bad input", "value"), "100");
}

test("the report in a browser", async (suite) => {
    try {
        browser = await Browser.start(path.join(folder, "profile"));
        for (const body of [opensAtTheWorstPixel, followsMouseAndKeys, showsExactFloats,
            keepsTheWipeAndTheZoomInALink, movesByArrowsAndBack,
            opensFailuresFirst, keepsNamesAsText, showsTroubleOverAnEarlierMatch,
            saysWhatALinkNamesInVain, showsFindingsAndWhatALineAssigns, showsThePairsOfCompare]) {
            await suite.test(body.name, async () => {
                await body();
                assert.deepEqual(browser.errors.splice(0), []);
                assert.deepEqual(browser.requests.filter((url) => !/^(file|data):/.test(url)), []);
            });
        }
    } finally {
        await (browser && browser.stop());
        fs.rmSync(folder, {recursive: true, force: true, maxRetries: 10});
    }
});
