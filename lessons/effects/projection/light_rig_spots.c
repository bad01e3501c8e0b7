// What the rig gives off: light, and particles.
#include <pixeltwin/effects/projection.h>

#include "common/maths/glsl.h"

static const float THROW_M = 3;
static const float SHORTEST_RANGE_M = 1;
static const float LONGEST_RANGE_M = 20;

// How many times `way` can be added to `from` before it passes `low` or `high`.
static float steps_within(float from, float way, float low, float high) {
    return way == 0 ? INFINITY : ((way > 0 ? high : low) - from) / way;
}

// A light is paid for in every pixel of its pyramid's far part, which is mostly under the floor.
// So it ends soon after the last of its four edges has left the room: a spot begins to fade at
// three quarters of its range.
static float range_in(PtBounds room, PtMat4 pose, float cone_deg) {
    float spread = tanf(radians(cone_deg) / 2);
    float furthest_m = 0;
    for (int i = 0; i < 4; i++) {
        vec3 corner = vec3(i % 2 ? spread : -spread, i / 2 ? spread : -spread, -1);
        vec3 way = pt_transform_direction(pose, corner);
        float out_m = min(steps_within(pose.w.x, way.x, room.low.x, room.high.x),
                          steps_within(pose.w.z, way.z, room.low.z, room.high.z));
        out_m = min(out_m, steps_within(pose.w.y, way.y, room.low.y, room.high.y));
        furthest_m = max(furthest_m, out_m);
    }
    return clamp(furthest_m / 0.75f, SHORTEST_RANGE_M, LONGEST_RANGE_M);
}

// To spin a picture we roll its light, and not its gate, which many lights can then share.
void pt_rig_light(const PtRig *rig, const PtDesk *desk, PtTheatre *theatre) {
    theatre->spot_count = 0;
    for (int i = 0; i < min(rig->lit_count, theatre->max_spots); i++) {
        const PtRigFixture *fixture = &rig->fixtures[i];
        if (length(fixture->color) == 0) {
            continue;
        }
        PtMat4 roll = pt_rotation(vec3(0, 0, 1), i % 2 ? -desk->spin_rad : desk->spin_rad);
        PtMat4 pose = pt_compose(fixture->pose, roll);
        pose.w = vec4(fixture->pivot, 1); // so that the beam already has some width at the lens
        theatre->spots[theatre->spot_count++] =
            (PtSpotLight){.pose = pose,
                          .gate = desk->gates[i % desk->gate_count],
                          .cone_deg = desk->cone_deg,
                          .color = scale(fixture->color, desk->brightness),
                          .throw_m = THROW_M,
                          .range_m = range_in(theatre->room, pose, desk->cone_deg)};
    }
}

void pt_rig_emit(PtRig *rig, PtParticles *particles, const PtEmitter *emitter) {
    for (PtRigFixture *each = rig->fixtures; each < rig->fixtures + rig->lit_count; each++) {
        PtEmitter own = *emitter;
        own.position = pt_transform_point(each->pose, emitter->position);
        own.half_line = pt_transform_direction(each->pose, emitter->half_line);
        own.velocity = pt_transform_direction(each->pose, emitter->velocity);
        own.color = mul(emitter->color, each->color);
        own.owed = each->sparks_owed;
        pt_particles_emit(particles, &own);
        each->sparks_owed = own.owed;
    }
}
