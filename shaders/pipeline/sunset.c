#include "shaders/pipeline/sunset.h"

#include "shaders/built_in.h"

typedef PtSunsetUniforms Uniforms;
typedef PtNone Textures;

#include "shaders/shared/whole_screen.h"

// The signed distance from a point to a circle around the origin: negative inside.
PT_INLINE float circle(vec2 point, float radius) {
    return length(point) - radius;
}

// The exact signed distance to a box around the origin, which reaches `half_size` each way.
PT_INLINE float box(vec2 point, vec2 half_size) {
    vec2 beyond = sub(abs(point), half_size);
    float outside = length(max(beyond, vec2(0)));
    float inside = min(max(beyond.x, beyond.y), 0);
    return outside + inside;
}

// max() keeps what two shapes share, and min() joins them.
PT_INLINE float boat(vec2 point) {
    float hull = max(circle(sub(point, vec2(0, 0.5f)), 0.7f), point.y);
    float mast = box(sub(point, vec2(0, 0.45f)), vec2(0.015f, 0.47f));
    float quarter = max(0.05f - point.x, 0.08f - point.y);
    float sail = max(circle(sub(point, vec2(-0.5f, 0.08f)), 0.97f), quarter);
    return min(hull, min(mast, sail));
}

// How much of a pixel a shape covers.
PT_INLINE float coverage(const Uniforms *u, float signed_distance) {
    float pixels = signed_distance * u->size.y / 2;
    return clamp(0.5f - pixels / u->edge_width, 0, 1);
}

// Blue inside and orange outside, with a band for every 0.1 of distance and a white outline.
PT_INLINE vec3 contours(const Uniforms *u, float signed_distance) {
    vec3 side = signed_distance < 0 ? vec3(0.25f, 0.55f, 0.9f) : vec3(0.9f, 0.55f, 0.2f);
    vec3 banded = scale(side, 0.75f + 0.15f * cos(62.83f * signed_distance));
    return mix(banded, vec3(1), coverage(u, abs(signed_distance) - 0.008f));
}

PT_INLINE void fragment(const Uniforms *u, const Textures *t, const Varyings *in, PtFragment *gl) {
    vec2 point = divide(sub(scale(xy(gl->FragCoord), 2), u->size), vec2(u->size.y));
    float to_boat = boat(sub(point, vec2(-0.55f, -0.3f + 0.02f * sin(2 * u->time))));
    float far_sea = point.y + 0.28f + 0.012f * sin(14 * point.x - u->time);
    float near_sea = point.y + 0.46f + 0.03f * sin(7 * point.x + 2 * u->time);

    vec3 paint =
        mix(vec3(1, 0.55f, 0.3f), vec3(0.3f, 0.2f, 0.5f), smoothstep(-0.4f, 1.1f, point.y));
    paint = mix(paint, vec3(1, 0.9f, 0.6f), coverage(u, circle(sub(point, u->sun), u->sun_radius)));
    paint = mix(paint, vec3(0.3f, 0.3f, 0.55f), coverage(u, far_sea));
    paint = mix(paint, vec3(0.1f, 0.07f, 0.16f), coverage(u, to_boat));
    paint = mix(paint, vec3(0.14f, 0.2f, 0.42f), coverage(u, near_sea));

    if (u->show == PT_SHOW_COORDINATES) {
        paint = vec3(divide(xy(gl->FragCoord), u->size), 0);
    } else if (u->show == PT_SHOW_DISTANCE) {
        paint = contours(u, to_boat);
    }
    gl->color[0] = vec4(paint, 1);
}

PT_SHADER(pt_sunset_shader, PT_BUILT_IN("pipeline/sunset"),
          .uniforms = PT_LAYOUT(Uniforms, size, sun, sun_radius, edge_width, time, show),
          .attributes = PT_LAYOUT(Attributes, corner));
