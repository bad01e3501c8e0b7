#include "common/maths/glsl.h"
#include "lessons/effects/projection/particles.h"
#include "lessons/engine/render/deferred_renderer.h"
#include "shaders/particles/particle_shaders.h"
#include <pixeltwin/effects/physics.h>

static PtStreakView streak_view(const PtParticles *particles, const PtFrame *frame,
                                const PtCamera *camera) {
    const PtPass *pass = pt_frame_pass(frame, pt_frame_pass_count(frame) - 1);
    vec2 half_screen = vec2((float)pass->width / 2, (float)pass->height / 2);
    return (PtStreakView){.to_clip = pt_compose(camera->projection, camera->view),
                          .half_screen = half_screen,
                          .pixels_per_m = fabsf(camera->projection.y.y) * half_screen.y,
                          .stretch_s = particles->stretch_s,
                          .fade_s = max(particles->fade_s, 1e-6f)};
}

// Light adds up in any order, so nothing is sorted, and no particle hides another.
static void draw_streaks(PtParticles *particles, PtFrame *frame, PtDraw draw) {
    if (!particles->internal->is_uploaded) {
        particles->internal->is_uploaded =
            pt_mesh_update(particles->internal->instances, 0, particles->count, particles->live);
    }
    draw.instances = particles->internal->instances;
    draw.instance_count = particles->count;
    draw.depth.read_only = true;
    draw.blend = PT_BLEND_ADD;
    pt_draw(frame, &draw);
}

// A count of 0 would ask for every instance in the store.
static bool can_draw(const PtParticles *particles, const PtFrame *frame) {
    return particles->count > 0 && pt_frame_pass_count(frame) > 0;
}

void pt_particles_draw_glowing(PtParticles *particles, PtFrame *frame, const PtCamera *camera) {
    if (!can_draw(particles, frame)) {
        return;
    }
    PtSparkUniforms uniforms = {.view = streak_view(particles, frame, camera)};
    draw_streaks(particles, frame,
                 (PtDraw){.shader = &pt_spark_shader, .uniforms = PT_BYTES(uniforms)});
}

void pt_particles_draw_lit(PtParticles *particles, PtFrame *frame, const PtCamera *camera,
                           const PtParticleLighting *lighting) {
    if (!can_draw(particles, frame)) {
        return;
    }
    const PtTheatre *theatre = lighting->theatre;
    PtDropUniforms uniforms = {.view = streak_view(particles, frame, camera),
                               .spot = pt_theatre_spot(theatre, lighting->spot),
                               .ambient = lighting->ambient,
                               .lit_s = lighting->once_per_drop ? 0 : particles->stretch_s};
    draw_streaks(particles, frame,
                 (PtDraw){.shader = &pt_drop_shader,
                          .uniforms = PT_BYTES(uniforms),
                          .textures = {theatre->spots[lighting->spot].gate->target,
                                       theatre->internal->shadows}});
}
