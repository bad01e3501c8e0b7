// Whether a fragment is in one of its material's holes. Below 0, the cutoff gives way to a pattern
// of 16 thresholds that repeats every few pixels, so an alpha of a half keeps every second one.
bool fails_alpha_test(Material material, float alpha) {
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.75, 0.5625)));
    float threshold = material.alpha_cutoff < 0.0 ? dither : material.alpha_cutoff;
    return alpha * (1.0 - material.transparency) < threshold;
}
