// Spares what lies far before or behind a brush. `z` is in radii from its plane.
float depth_fade(float z) {
    return 1.0 - smoothstep(0.7, 1.0, abs(z));
}
