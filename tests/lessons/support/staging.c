#include "tests/lessons/support/staging.h"

#include "lessons/props/modelling/mesh_builder.h"
#include <pixeltwin/pixeltwin.h>

#include <string.h>

Staging *test_staging(PtPool *pool, int pixels) {
    Staging staging = {.pool = pool,
                       .theatre = pt_theatre_create(pool, 3, 256),
                       .gate = pt_gate_create(pool, "gate", 64),
                       .view =
                           pt_view_create(pool, NULL, test_target(pool, pixels, pixels, PT_RGBA8)),
                       .set = {.pool = pool}};
    REQUIRE(!pt_error(pool));
    PtTheatre *theatre = staging.theatre;
    theatre->from_above = theatre->from_below = theatre->background = vec3(0);
    theatre->spots[theatre->spot_count++] = (PtSpotLight){.pose = pt_identity(),
                                                          .gate = staging.gate,
                                                          .cone_deg = 90,
                                                          .color = vec3(1),
                                                          .throw_m = 2,
                                                          .range_m = 12};
    test_look(&staging, vec3(0), vec3(0, 0, -1), 4);
    Staging *kept = pt_copy(pool, &staging, sizeof staging);
    REQUIRE(kept);
    return kept;
}

void test_add_box(Staging *staging, vec3 low, vec3 high) {
    PtSurface *surface = pt_box(staging->pool);
    REQUIRE(surface);
    pt_surface_transform(surface, pt_compose(pt_translation(mix(low, high, 0.5f)),
                                             pt_scaling(scale(sub(high, low), 0.5f))));
    pt_set_add(&staging->set,
               &(PtPlaced){.model = pt_model_create(staging->pool, "box", surface, 0),
                           .transform = pt_identity()});
}

void test_look(Staging *staging, vec3 eye, vec3 target, float half_width_m) {
    staging->view->camera =
        (PtCamera){.view = pt_inverse(pt_aiming(eye, target)),
                   .projection = pt_orthographic(half_width_m, half_width_m, 0, 50),
                   .eye = eye,
                   .pixel_rad = 0.001f};
}

PtFrame *test_stage_surfaces(Staging *staging) {
    PtFrame *frame = pt_frame_create(staging->pool);
    REQUIRE(frame);
    pt_gate_draw(staging->gate, frame);
    pt_theatre_cast(staging->theatre, frame, &staging->set);
    pt_theatre_draw_surfaces(staging->theatre, frame, staging->view, &staging->set);
    return frame;
}

PtImage *test_stage_light(Staging *staging, PtBackend *backend) {
    PtFrame *frame = test_stage_surfaces(staging);
    pt_theatre_draw_light(staging->theatre, frame, staging->view);
    return test_render(staging->pool, backend, frame, staging->view->light);
}

vec4 test_seen_at(const Staging *staging, const PtImage *image, vec3 position) {
    const PtCamera *camera = &staging->view->camera;
    vec4 clip = mul(camera->projection, mul(camera->view, vec4(position, 1)));
    vec2 place = scale(xy(clip), 1 / clip.w);
    REQUIRE(fabsf(place.x) < 1 && fabsf(place.y) < 1 && image->channels == 4);
    const float *pixel = pt_image_at(image, (int)((place.x + 1) / 2 * (float)image->width),
                                     (int)((place.y + 1) / 2 * (float)image->height));
    return vec4(pixel[0], pixel[1], pixel[2], pixel[3]);
}

PtTexture *test_quarters(PtPool *pool, int width, int height) {
    const uint8_t from_the_bottom[2][2][4] = {{{0, 0, 255, 255}, {255, 255, 255, 255}},
                                              {{255, 0, 0, 255}, {0, 255, 0, 255}}};
    uint8_t *pixels = PT_NEW(pool, uint8_t, (size_t)width * height * 4);
    REQUIRE(pixels);
    for (int i = 0; i < width * height; i++) {
        memcpy(pixels + (size_t)i * 4,
               from_the_bottom[i / width * 2 / height][i % width * 2 / width], 4);
    }
    return test_texture(pool, (PtTextureDesc){.width = width, .height = height, .pixels = pixels});
}
