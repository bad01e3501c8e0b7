#include "lessons/props/textures/spray.h"

#include "common/maths/glsl.h"

void pt_spray_pixel(PtBitmap *bitmap, int x, int y, PtVec4 color) {
    if (color.w <= 0) {
        return;
    }
    uint8_t *rgba = bitmap->rgba + ((size_t)y * bitmap->width + x) * 4;
    if (color.w < 1) {
        vec3 under = scale(vec3(rgba[0], rgba[1], rgba[2]), 1.0f / 255);
        float alpha = color.w + pt_from_level(rgba[3]) * (1 - color.w);
        color = vec4(mix(under, xyz(color), color.w / alpha), alpha);
    }
    rgba[0] = (uint8_t)pt_to_level(color.x);
    rgba[1] = (uint8_t)pt_to_level(color.y);
    rgba[2] = (uint8_t)pt_to_level(color.z);
    rgba[3] = (uint8_t)pt_to_level(color.w);
}

void pt_spray(PtBitmap *bitmap, PtSprayEnd from, PtSprayEnd to, float soft) {
    vec2 reach = vec2(max(from.radius, to.radius) + soft);
    vec2 low = max(sub(min(from.point, to.point), reach), vec2(0));
    vec2 high = min(add(max(from.point, to.point), reach), vec2(bitmap->width, bitmap->height));
    vec2 way = sub(to.point, from.point);
    vec2 rate = scale(way, 1 / max(dot(way, way), 1e-6f));
    for (int y = (int)low.y; (float)y < high.y; y++) {
        for (int x = (int)low.x; (float)x < high.x; x++) {
            vec2 offset = sub(add(vec2(x, y), vec2(0.5f)), from.point);
            float along = clamp(dot(offset, rate), 0, 1);
            float inside = mix(from.radius, to.radius, along) - distance(offset, scale(way, along));
            if (inside > -soft / 2) {
                float cover = smoothstep(-soft / 2, soft / 2, inside);
                pt_spray_pixel(bitmap, x, y, vec4(mix(from.color, to.color, along), cover));
            }
        }
    }
}
