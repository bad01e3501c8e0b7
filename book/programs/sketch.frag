// Ripples from two stones. Change anything, and both sides follow.
uniform float waves = 40.0; // 5 to 120, along the picture's height
uniform float apart = 0.5;  // 0 to 1.5, between the two stones

float ripple(vec2 point, vec2 stone) {
    float reach = distance(point, stone);
    return sin(waves * reach - 3.0 * iTime) / (1.0 + 3.0 * reach);
}

void mainImage(out vec4 color, in vec2 pixel) {
    vec2 point = (pixel - 0.5 * iResolution.xy) / iResolution.y;
    vec2 stone = vec2(0.5 * apart, 0.0);
    float height = ripple(point, stone) + ripple(point, -stone);
    vec3 water = mix(vec3(0.02, 0.16, 0.32), vec3(0.55, 0.85, 0.95), 0.45 + 0.4 * height);
    color = vec4(water, 1.0);
}
