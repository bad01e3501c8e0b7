#include "lessons/engine/render/deferred_renderer.h"

#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "lessons/engine/render/scene_pass.h"
#include "shaders/theatre/ambient.h"
#include "shaders/theatre/spotlight.h"
#include <pixeltwin/core/base.h>

static PtMesh *create_pyramid(PtPool *pool) {
    typedef struct {
        vec3 position;
    } Vertex;
    const Vertex vertices[] = {
        {{0, 0, 0}}, {{-1, -1, -1}}, {{1, -1, -1}}, {{1, 1, -1}}, {{-1, 1, -1}}};
    const uint32_t indices[] = {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 1, 1, 3, 2, 1, 4, 3};
    return pt_mesh_create(pool, &(PtMeshDesc){.name = "beam",
                                              .layout = PT_LAYOUT(Vertex, position),
                                              .vertices = vertices,
                                              .vertex_count = PT_COUNT(vertices),
                                              .indices = indices,
                                              .triangle_count = PT_COUNT(indices) / 3});
}

static int tiles_across(int max_spots) {
    return (int)ceilf(sqrtf((float)max_spots));
}

PtTheatre *pt_theatre_create(PtPool *pool, int max_spots, int shadow_size) {
    PtPool *own = pt_pool_create(pool);
    PtTheatreInternal *internal = own ? PT_NEW(own, PtTheatreInternal, 1) : NULL;
    if (!internal) {
        return pt_pool_give(own, NULL);
    }
    int side = tiles_across(max_spots) * shadow_size;
    *internal = (PtTheatreInternal){
        .shadow_size = shadow_size,
        .shadows = pt_texture_create(own, &(PtTextureDesc){.name = "shadow-maps",
                                                           .width = side,
                                                           .height = side,
                                                           .format = PT_DEPTH32F,
                                                           .filter = PT_NEAREST}),
        .pyramid = create_pyramid(own)};
    PtTheatre theatre = {.spots = PT_NEW(own, PtSpotLight, (size_t)max_spots),
                         .from_above = {0.050f, 0.058f, 0.085f},
                         .from_below = {0.035f, 0.030f, 0.030f},
                         .room = {{-1000, 0, -1000}, {1000, 1000, 1000}},
                         .background = {0.004f, 0.005f, 0.008f},
                         .lift_texels = 2,
                         .max_spots = max_spots,
                         .internal = internal};
    return pt_pool_give(own, pt_error(own) ? NULL : pt_copy(own, &theatre, sizeof theatre));
}

static PtRect shadow_tile(const PtTheatre *theatre, int index) {
    int across = tiles_across(theatre->max_spots);
    int size = theatre->internal->shadow_size;
    return (PtRect){index % across * size, index / across * size, size, size};
}

// A projector is a camera run backwards, and has a camera's matrix.
PtSpot pt_theatre_spot(const PtTheatre *theatre, int index) {
    const PtSpotLight *light = &theatre->spots[index];
    float cone = radians(light->cone_deg);
    PtMat4 lens = pt_perspective(cone, 1, PT_SPOT_NEAR_M, light->range_m);
    PtRect tile = shadow_tile(theatre, index);
    float half_tile = (float)tile.width / 2;
    return (PtSpot){.to_clip = pt_compose(lens, pt_inverse(light->pose)),
                    .position = xyz(light->pose.w),
                    .throw_m = light->throw_m,
                    .color = light->color,
                    .lift_rad = theatre->lift_texels * tanf(cone / 2) / half_tile,
                    .tile = vec3((float)tile.x + half_tile, (float)tile.y + half_tile, half_tile),
                    .near_m = PT_SPOT_NEAR_M,
                    .range_m = light->range_m};
}

PtMat4 pt_spot_volume(const PtSpotLight *light) {
    float half_width = light->range_m * tanf(radians(light->cone_deg) / 2);
    return pt_compose(light->pose, pt_scaling(vec3(half_width, half_width, light->range_m)));
}

// Turning the outer two inwards would make their pictures wedges. Their beams are sheared instead,
// so that every slice of each stays parallel to the wall.
void pt_spot_split(const PtSpotLight *whole, float spread_m, PtSpotLight three[3]) {
    const vec3 channels[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (int i = 0; i < 3; i++) {
        vec4 aside = scale(whole->pose.x, (float)(i - 1) * spread_m);
        three[i] = *whole;
        three[i].color = mul(whole->color, channels[i]);
        three[i].pose.w = add(whole->pose.w, aside);
        three[i].pose.z = add(whole->pose.z, scale(aside, 1 / whole->throw_m));
    }
}

void pt_theatre_cast(const PtTheatre *theatre, PtFrame *frame, const PtSet *set) {
    pt_pass(frame, &(PtPass){.name = "shadows", .depth = {.texture = theatre->internal->shadows}});
    for (int i = 0; i < theatre->spot_count; i++) {
        if (!theatre->spots[i].casts_no_shadows) {
            pt_set_cast(set, frame, pt_theatre_spot(theatre, i).to_clip, shadow_tile(theatre, i));
        }
    }
}

static PtScenePass pass_of(const PtView *view, PtScenePassKind kind) {
    PtMat4 view_projection = pt_compose(view->camera.projection, view->camera.view);
    return (PtScenePass){.kind = kind,
                         .scene = {.view_projection = view_projection,
                                   .eye = view->camera.eye,
                                   .pixel_rad = view->camera.pixel_rad},
                         .culling = view_projection,
                         .is_mirrored = view->is_mirrored};
}

// The background is a surface too: one that glows, far beyond the reach of any light.
void pt_theatre_draw_surfaces(const PtTheatre *theatre, PtFrame *frame, const PtView *view,
                              const PtSet *set) {
    vec3 sky = theatre->background;
    vec4 encoded = vec4(sqrtf(sky.x), sqrtf(sky.y), sqrtf(sky.z), 0);
    pt_view_pass(view, frame,
                 &(PtPass){.name = "surfaces",
                           .color = {{view->albedo, .clear_color = encoded},
                                     {view->normal, .clear_color = {0, 0, 0, 1}},
                                     {view->position, .clear_color = {0, -1000, 0, 1}}},
                           .depth = {.texture = view->depth}});
    PtScenePass pass = pass_of(view, PT_GBUFFER_PASS);
    pt_set_draw_in(set, frame, &pass);
}

static void draw_ambient(const PtTheatre *theatre, PtFrame *frame, const PtView *view) {
    PtAmbientUniforms uniforms = {.from_above = theatre->from_above,
                                  .from_below = theatre->from_below,
                                  .room_low = theatre->room.low,
                                  .room_high = theatre->room.high};
    for (int i = 0; i < PT_MAX_LAMPS; i++) {
        uniforms.lamp_positions[i] = vec4(theatre->lamps[i].position, 1);
        uniforms.lamp_colors[i] = vec4(theatre->lamps[i].color, 0);
    }
    pt_draw(frame, &(PtDraw){.shader = &pt_ambient_shader,
                             .uniforms = PT_BYTES(uniforms),
                             .textures = {view->albedo, view->normal, view->position},
                             .depth = {PT_ALWAYS, .read_only = true}});
}

// Each spot draws the far faces of its beam, which cover the right pixels even from inside it. A
// surface that lies behind them is out of the beam, and fails the depth test.
void pt_theatre_draw_light(const PtTheatre *theatre, PtFrame *frame, const PtView *view) {
    pt_view_pass(view, frame,
                 &(PtPass){.name = "light",
                           .color[0] = {.texture = view->light},
                           .depth = {view->depth, .load = PT_KEEP}});
    draw_ambient(theatre, frame, view);
    PtMat4 view_projection = pt_compose(view->camera.projection, view->camera.view);
    for (int i = 0; i < theatre->spot_count; i++) {
        const PtSpotLight *light = &theatre->spots[i];
        PtSpotlightUniforms uniforms = {.spot = pt_theatre_spot(theatre, i),
                                        .volume_to_clip =
                                            pt_compose(view_projection, pt_spot_volume(light)),
                                        .eye = view->camera.eye};
        pt_draw(frame, &(PtDraw){.shader = &pt_spotlight_shader,
                                 .uniforms = PT_BYTES(uniforms),
                                 .textures = {view->albedo, view->normal, view->position,
                                              light->gate->target, theatre->internal->shadows},
                                 .mesh = theatre->internal->pyramid,
                                 .cull = PT_CULL_FRONT,
                                 .clockwise_front = view->is_mirrored,
                                 .depth = {PT_GREATER, .read_only = true},
                                 .blend = PT_BLEND_ADD});
    }
}

// A G-buffer holds one surface for each pixel, so glass cannot go through it. It is drawn forward,
// with the ambient light for a sky, and no sun.
void pt_theatre_draw_transparent(const PtTheatre *theatre, PtFrame *frame, const PtView *view,
                                 const PtSet *set) {
    PtScenePass pass = pass_of(view, PT_TRANSPARENT_PASS);
    pass.scene.zenith_color = pass.scene.horizon_color = theatre->from_above;
    pass.scene.bounce_color = theatre->from_below;
    pass.daylight = length(add(theatre->from_above, theatre->from_below));
    pass.depth.read_only = true;
    pass.blend = PT_BLEND_ALPHA;
    pt_set_draw_in(set, frame, &pass);
}
