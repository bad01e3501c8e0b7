#version 330 core

layout(std140) uniform Uniforms {
    vec2 size; // of the picture, in pixels
    vec2 sun;  // its centre, where the picture is 2 high
    float sun_radius;
    float edge_width; // in pixels
    float time;
    int show;
};

out vec4 color;

const int SHOW_COORDINATES = 1, SHOW_DISTANCE = 2;

// The signed distance from a point to a circle around the origin: negative inside.
float circle(vec2 point, float radius) {
    return length(point) - radius;
}

// The exact signed distance to a box around the origin, which reaches `half_size` each way.
float box(vec2 point, vec2 half_size) {
    vec2 beyond = abs(point) - half_size;
    float outside = length(max(beyond, 0.0));
    float inside = min(max(beyond.x, beyond.y), 0.0);
    return outside + inside;
}

// max() keeps what two shapes share, and min() joins them.
float boat(vec2 point) {
    float hull = max(circle(point - vec2(0.0, 0.5), 0.7), point.y);
    float mast = box(point - vec2(0.0, 0.45), vec2(0.015, 0.47));
    float quarter = max(0.05 - point.x, 0.08 - point.y);
    float sail = max(circle(point - vec2(-0.5, 0.08), 0.97), quarter);
    return min(hull, min(mast, sail));
}

// How much of a pixel a shape covers. It falls linearly from 1 to 0 over `edge_width` pixels, and
// is 0.5 on the outline. A pixel is 2 / size.y wide.
float coverage(float signed_distance) {
    float pixels = signed_distance * size.y / 2.0;
    return clamp(0.5 - pixels / edge_width, 0.0, 1.0);
}

// Blue inside and orange outside, with a band for every 0.1 of distance and a white outline.
vec3 contours(float signed_distance) {
    vec3 side = signed_distance < 0.0 ? vec3(0.25, 0.55, 0.9) : vec3(0.9, 0.55, 0.2);
    vec3 banded = side * (0.75 + 0.15 * cos(62.83 * signed_distance));
    return mix(banded, vec3(1.0), coverage(abs(signed_distance) - 0.008));
}

void main() {
    vec2 point = (2.0 * gl_FragCoord.xy - size) / size.y;
    float to_boat = boat(point - vec2(-0.55, -0.3 + 0.02 * sin(2.0 * time)));
    float far_sea = point.y + 0.28 + 0.012 * sin(14.0 * point.x - time);
    float near_sea = point.y + 0.46 + 0.03 * sin(7.0 * point.x + 2.0 * time);

    vec3 paint = mix(vec3(1.0, 0.55, 0.3), vec3(0.3, 0.2, 0.5), smoothstep(-0.4, 1.1, point.y));
    paint = mix(paint, vec3(1.0, 0.9, 0.6), coverage(circle(point - sun, sun_radius)));
    paint = mix(paint, vec3(0.3, 0.3, 0.55), coverage(far_sea));
    paint = mix(paint, vec3(0.1, 0.07, 0.16), coverage(to_boat));
    paint = mix(paint, vec3(0.14, 0.2, 0.42), coverage(near_sea));

    if (show == SHOW_COORDINATES) {
        paint = vec3(gl_FragCoord.xy / size, 0.0);
    } else if (show == SHOW_DISTANCE) {
        paint = contours(to_boat);
    }
    color = vec4(paint, 1.0);
}
