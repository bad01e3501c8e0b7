// Which shards fall, and the bodies that they fall as.
#include "common/mesh/triangle.h"
#include "lessons/effects/crash/glass.h"
#include <pixeltwin/effects/crash.h>

enum { SPLINTERS_TO_A_SHARD = 2, MOST_SPLINTERS = 1500 };

static const float THICKNESS_M = 0.006f, KG_PER_M2 = 15;

// A box around a shard that lies in its plane: its pose in the pane's space, and its size.
static PtMat4 box_of(const PtGlass *glass, const PtShard *shard, vec3 *size_m) {
    const PtGlassVertex *first = &glass->internal->vertices[3 * shard->first_triangle];
    vec3 out = pt_unit_or(first->normal, vec3(0, 0, 1));
    vec3 up = pt_unit_or(cross(out, first->tangent), pt_perpendicular(out));
    vec3 right = cross(up, out);
    PtBounds bounds = {vec3(0), vec3(0)};
    for (const PtGlassVertex *vertex = first; vertex < first + 3 * shard->triangle_count;
         vertex++) {
        vec3 away = sub(vertex->position, first->position);
        vec3 own = vec3(dot(away, right), dot(away, up), dot(away, out));
        bounds = (PtBounds){min(bounds.low, own), max(bounds.high, own)};
    }
    *size_m = vec3(scale(xy(sub(bounds.high, bounds.low)), 0.8f), THICKNESS_M);
    PtMat4 pose = {vec4(right, 0), vec4(up, 0), vec4(out, 0), vec4(first->position, 1)};
    return pt_compose(pose, pt_translation(mix(bounds.low, bounds.high, 0.5f)));
}

PtParticles *pt_glass_splinters(PtPool *pool, float step_s, uint32_t seed) {
    static const PtObstacle FLOOR = {0};
    PtParticles *splinters = pt_particles_create(pool, MOST_SPLINTERS, step_s, seed);
    if (splinters) {
        splinters->obstacles = &FLOOR;
        splinters->obstacle_count = 1;
        splinters->stretch_s = 0.004f;
    }
    return splinters;
}

static void throw_splinters(PtGlass *glass, const PtKnock *knock, vec3 place, vec3 velocity) {
    for (int i = 0; knock->splinters && i < SPLINTERS_TO_A_SHARD; i++) {
        vec3 scatter = pt_random_direction(&glass->internal->random);
        float share = pt_random(&glass->internal->random, 0.1f, 1);
        vec3 own = add(scale(velocity, 2 * share - 0.6f), scale(scatter, 0.35f * length(velocity)));
        pt_particles_add(knock->splinters,
                         &(PtParticle){place, add(knock->carried, own), vec3(0.4f, 0.48f, 0.5f),
                                       .size_m = 0.002f + 0.003f * share, .life_s = 0.5f + share});
    }
}

// `share` is how much of the blow it takes.
static void set_free(PtGlass *glass, PtShard *shard, const PtKnock *knock, float share) {
    vec3 size_m;
    PtMat4 box = box_of(glass, shard, &size_m);
    PtMat4 pose = pt_compose(glass->pose, box);
    shard->to_body = pt_inverse(box);
    shard->body =
        pt_body_create(knock->physics, &(PtBodyDesc){pose, KG_PER_M2 * size_m.x * size_m.y + 0.001f,
                                                     size_m, .spin_drag = 1.5f, .can_sleep = true,
                                                     .owner = glass->internal->pool});
    if (!shard->body) {
        return;
    }
    pt_shape_box(knock->physics,
                 &(PtShapeDesc){shard->body, PT_LAYER_DEBRIS, PT_LAYER_FIXED, .friction = 0.4f,
                                .bounce = 0.15f},
                 pt_identity(), size_m);
    vec3 velocity =
        scale(knock->velocity, 0.55f * share * pt_random(&glass->internal->random, 0.3f, 1));
    vec3 outwards = pt_unit_or(sub(xyz(pose.w), knock->point), vec3(0));
    velocity = add(velocity, scale(outwards, 0.35f * length(velocity)));
    pt_body_set_velocity(
        shard->body, add(knock->carried, velocity),
        scale(pt_random_direction(&glass->internal->random), 2 + 3 * length(velocity)));
    throw_splinters(glass, knock, xyz(pose.w), velocity);
}

// Spreads from the frame through the shards that hold, and frees those that it never reaches.
static int drop_islands(PtGlass *glass, const PtKnock *knock) {
    bool is_held[PT_MAX_SHARDS] = {0};
    for (bool has_spread = true; has_spread;) {
        has_spread = false;
        for (int i = 0; i < glass->shard_count; i++) {
            const PtShard *shard = &glass->shards[i];
            bool is_reached = shard->touches_frame;
            for (int k = 0; k < shard->neighbour_count; k++) {
                is_reached |= is_held[shard->neighbours[k]];
            }
            has_spread |= is_reached && !shard->body && !is_held[i];
            is_held[i] = is_reached && !shard->body;
        }
    }
    int count = 0;
    for (int i = 0; i < glass->shard_count; i++) {
        if (!is_held[i] && !glass->shards[i].body && glass->shards[i].triangle_count > 0) {
            set_free(glass, &glass->shards[i], knock, 0.1f);
            count++;
        }
    }
    return count;
}

int pt_glass_knock(PtGlass *glass, const PtKnock *knock) {
    if (!glass->shards) {
        return 0;
    }
    int count = 0;
    for (PtShard *shard = glass->shards; shard < glass->shards + glass->shard_count; shard++) {
        if (shard->body || shard->is_in_corner || shard->triangle_count == 0) {
            continue;
        }
        vec3 size_m;
        vec3 place = pt_transform_point(glass->pose, xyz(box_of(glass, shard, &size_m).w));
        float share = 1 - distance(place, knock->point) / knock->reach_m;
        if (share > 0 && share * length(knock->velocity) > knock->hold) {
            set_free(glass, shard, knock, share);
            count++;
        }
    }
    return count + drop_islands(glass, knock);
}

void pt_glass_age(PtGlass *glass, float step_s) {
    if (!glass->shards) {
        return;
    }
    glass->internal->age_s += step_s;
    for (int i = 0; i < glass->shard_count; i++) {
        glass->shards[i].age_s += glass->shards[i].body ? step_s : 0;
    }
}
