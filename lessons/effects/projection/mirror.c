#include <pixeltwin/effects/projection.h>

#include "common/maths/glsl.h"
#include "shaders/mirrors/glass.h"

// Any nearer to the glass's plane, and depths would all be alike.
static const float NEAREST_EYE_M = 0.005f;

// In the mirror's own space, reflecting is just changing the sign of z.
PtMat4 pt_mirror_reflection(const PtMirror *mirror) {
    PtMat4 flipped = pt_compose(pt_scaling(vec3(1, 1, -1)), pt_inverse(mirror->pose));
    return pt_compose(mirror->pose, flipped);
}

// Makes the near plane, z + w = 0 in clip space, the same as `plane`, which is in view space and
// has the eye behind it. The far plane tilts too, and is put through the farthest corner of the old
// frustum, so that nothing is lost (Lengyel, 2005).
static PtMat4 with_near_plane(PtMat4 projection, vec4 plane) {
    vec4 far_corner = vec4(copysignf(1, plane.x), copysignf(1, plane.y), 1, 1);
    vec4 row = scale(plane, 2 / dot(plane, mul(pt_inverse(projection), far_corner)));
    projection.x.z = row.x - projection.x.w;
    projection.y.z = row.y - projection.y.w;
    projection.z.z = row.z - projection.z.w;
    projection.w.z = row.w - projection.w.w;
    return projection;
}

PtCamera pt_mirror_camera(const PtMirror *mirror, const PtCamera *camera) {
    PtMat4 reflection = pt_mirror_reflection(mirror);
    PtCamera image = *camera;
    image.view = pt_compose(camera->view, reflection);
    image.eye = pt_transform_point(reflection, camera->eye);
    if (!mirror->is_unclipped) {
        PtMat4 glass = pt_compose(image.view, mirror->pose);
        vec4 plane = vec4(xyz(glass.z), -dot(xyz(glass.z), xyz(glass.w)));
        image.projection = with_near_plane(camera->projection, plane);
    }
    return image;
}

// For the square from -1 to 1.
static PtMat4 glass_to_clip(const PtMirror *mirror, PtMat4 view_projection) {
    PtMat4 to_world = pt_compose(mirror->pose, pt_scaling(vec3(scale(mirror->size_m, 0.5f), 1)));
    return pt_compose(view_projection, to_world);
}

// A corner behind the eye would land on the wrong side of the picture. So an edge that crosses the
// near plane counts only as far as that.
static int outline_on_screen(PtMat4 to_clip, vec2 outline[8]) {
    const vec2 corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    int count = 0;
    for (int i = 0; i < 4; i++) {
        vec4 from = mul(to_clip, vec4(corners[i], 0, 1));
        vec4 to = mul(to_clip, vec4(corners[(i + 1) % 4], 0, 1));
        float from_depth = from.z + from.w;
        float to_depth = to.z + to.w;
        if (from_depth > 0) {
            outline[count++] = scale(xy(from), 1 / from.w);
        }
        if ((from_depth > 0) != (to_depth > 0)) {
            vec4 crossing = mix(from, to, from_depth / (from_depth - to_depth));
            outline[count++] = scale(xy(crossing), 1 / crossing.w);
        }
    }
    return count;
}

PtRect pt_mirror_box(const PtMirror *mirror, const PtCamera *camera, int width, int height) {
    vec2 outline[8];
    PtMat4 to_clip = glass_to_clip(mirror, pt_compose(camera->projection, camera->view));
    vec2 low = vec2(1);
    vec2 high = vec2(-1);
    for (int i = outline_on_screen(to_clip, outline) - 1; i >= 0; i--) {
        low = min(low, clamp(outline[i], -1, 1));
        high = max(high, clamp(outline[i], -1, 1));
    }
    float eye_m = dot(sub(camera->eye, xyz(mirror->pose.w)), xyz(mirror->pose.z));
    if (eye_m < NEAREST_EYE_M || low.x >= high.x || low.y >= high.y) {
        return (PtRect){0};
    }
    vec2 half = vec2(0.5f * (float)width, 0.5f * (float)height);
    low = mul(add(low, vec2(1)), half);
    high = mul(add(high, vec2(1)), half);
    return (PtRect){(int)low.x, (int)low.y, (int)ceilf(high.x) - (int)low.x,
                    (int)ceilf(high.y) - (int)low.y};
}

// Stretches the part of clip space that lands in `box` over the whole of it.
static PtMat4 zoom_to(PtRect box, int width, int height) {
    vec3 zoom = vec3((float)width / (float)box.width, (float)height / (float)box.height, 1);
    vec3 middle = vec3((float)(2 * box.x + box.width) / (float)width - 1,
                       (float)(2 * box.y + box.height) / (float)height - 1, 0);
    return pt_compose(pt_scaling(zoom), pt_translation(scale(middle, -1)));
}

bool pt_mirror_begin(const PtMirror *mirror, PtFrame *frame, const PtStage *stage,
                     const PtCamera *camera, const PtPass *pass, PtStage *view) {
    if (!pass->color[0].texture) {
        return false;
    }
    const PtTextureDesc *target = pt_texture_desc(pass->color[0].texture);
    PtRect box = pt_mirror_box(mirror, camera, target->width, target->height);
    if (box.width == 0 || box.height == 0) {
        return false;
    }
    PtCamera image = pt_mirror_camera(mirror, camera);
    *view = pt_stage_seen_by(stage, &image);
    view->clockwise_front = !mirror->keeps_winding;
    view->scissor = box;
    view->culling = pt_compose(zoom_to(box, target->width, target->height), view->culling);
    pt_pass(frame, pass);
    return true;
}

void pt_mirror_draw_glass(const PtMirror *mirror, PtFrame *frame, const PtStage *stage,
                          PtTexture *reflection) {
    PtMirrorGlassUniforms uniforms = {glass_to_clip(mirror, stage->scene.view_projection),
                                      mirror->reflectance};
    pt_stage_draw(stage, frame,
                  &(PtDraw){.shader = &pt_mirror_glass_shader,
                            .uniforms = PT_BYTES(uniforms),
                            .textures = {reflection}});
}
