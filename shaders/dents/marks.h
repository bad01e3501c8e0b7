// What a mask does to a surface's look: its albedo, with its gloss as a fourth component.
// `toughness` is a fixed pattern from 0 to 1, which gives a smooth mask a ragged edge.
#ifndef PT_SHADERS_DENTS_MARKS_H
#define PT_SHADERS_DENTS_MARKS_H

#include <pixeltwin/twin.h>

// Bare steel shows wherever the damage exceeds what the paint can take. The look turns into
// (0.42, 0.43, 0.45) with a gloss of 2, by a smoothstep as the excess goes from 0.05 to 0.3.
PT_INLINE vec4 scratched(vec4 look, float damage, float toughness) {
    return mix(look, vec4(0.42f, 0.43f, 0.45f, 2), smoothstep(0.05f, 0.3f, damage - toughness));
}

// Soot gathers in dents, and dulls them. It is (0.03, 0.024, 0.018) with a gloss of 0.1, and covers
// 0.92 times a smoothstep, from 0 to 1, of the damage: counted once at no toughness, rising evenly
// to three times at a toughness of 1.
PT_INLINE vec4 dirtied(vec4 look, float damage, float toughness) {
    float cover = 0.92f * smoothstep(0, 1, damage * (1 + 2 * toughness));
    return mix(look, vec4(0.03f, 0.024f, 0.018f, 0.1f), cover);
}

// Lays paint with a gloss of 0.3 over the look. The coat's w is its alpha, the share that it hides,
// and its colour has been multiplied by that already.
PT_INLINE vec4 coated(vec4 look, vec4 coat) {
    return add(scale(look, 1 - coat.w), vec4(xyz(coat), 0.3f * coat.w));
}

// Hot metal: red comes first, then green makes it yellow, and blue makes it white. They grow
// as the second, third and fourth powers of the heat, and at a heat of 1 are (3, 0.9, 0.12).
PT_INLINE vec3 heat_color(float heat) {
    float squared = heat * heat;
    return vec3(3 * squared, 0.9f * squared * heat, 0.12f * squared * squared);
}

#endif
