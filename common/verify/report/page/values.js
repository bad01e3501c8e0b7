// Exact values, loaded when they are first wanted. views.c describes their layout.
/* global WITHIN_TOLERANCE, assetUrl, loadPacked */
/* exported loadValues, formatValue */
"use strict";

// Sums wrap around in the typed arrays just as the differences did in C.
function decodeChannel(planes, count, inLevels) {
    const BIAS = 0x80808080;
    const Bits = inLevels ? Uint8Array : Uint32Array;
    const valueSize = Bits.BYTES_PER_ELEMENT;
    const stepAt = (start) => {
        let step = 0;
        for (let byte = 0; byte < valueSize; byte++) {
            step |= planes[start + byte * count] << (8 * byte);
        }
        return step - BIAS;
    };
    const cpu = new Bits(count);
    const gl = new Bits(count);
    for (let i = 0; i < count; i++) {
        cpu[i] = (i > 0 ? cpu[i - 1] : 0) + stepAt(i);
        gl[i] = cpu[i] + stepAt(valueSize * count + i);
    }
    return inLevels ? {cpu, gl}
        : {cpu: new Float32Array(cpu.buffer), gl: new Float32Array(gl.buffer)};
}

// Gives a function from x and y to that pixel's class and, if they were kept, its values.
async function loadValues(pass, view) {
    const bytes = await loadPacked(assetUrl(view.values));
    const indexOf = (x, y) => (pass.height - 1 - y) * pass.width + x;
    const classes = bytes.subarray(0, pass.width * pass.height);
    const worst = indexOf(pass.worstPixel.x, pass.worstPixel.y);
    let count = 0;
    const slots = new Int32Array(classes.length).map((_, i) =>
        (!view.isSparse || classes[i] > WITHIN_TOLERANCE || i === worst ? count++ : -1));

    const channelSize = (bytes.length - classes.length) / view.channels;
    const channels = Array.from({length: view.channels}, (_, i) =>
        decodeChannel(bytes.subarray(classes.length + i * channelSize), count, view.inLevels));
    return (x, y) => {
        const slot = slots[indexOf(x, y)];
        return {
            kind: classes[indexOf(x, y)],
            values: slot < 0 ? null : channels.map(({cpu, gl}) => ({cpu: cpu[slot], gl: gl[slot]})),
        };
    };
}

// The fewest digits that name this 32-bit float and no other.
function formatValue(value) {
    for (let digits = 1; digits <= 9 && Number.isFinite(value); digits++) {
        const rounded = Number(value.toPrecision(digits));
        if (Math.fround(rounded) === value) {
            return Object.is(value, -0) ? "-0" : String(rounded);
        }
    }
    return String(value);
}
