#include "lessons/effects/projection/particles.h"

#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "lessons/engine/physics/obstacle.h"

enum { MOST_CONTACTS = 3, BATCH = 256 };

PtParticles *pt_particles_create(PtPool *pool, int capacity, float step_s, uint32_t seed) {
    if (capacity < 1 || capacity > PT_MAX_VERTICES || !(step_s > 0)) {
        pt_fail(pool, "particles need room for 1 to %d, and a step that takes time",
                PT_MAX_VERTICES);
        return NULL;
    }
    PtPool *own = pt_pool_create(pool);
    PtParticlesInternal *internal = own ? PT_NEW(own, PtParticlesInternal, 1) : NULL;
    if (!internal) {
        return pt_pool_give(own, NULL);
    }
    *internal = (PtParticlesInternal){.step_s = step_s, .random = {.seed = seed}};
    PtParticles particles = {.gravity = {0, -9.81f, 0},
                             .bounce = 0.3f,
                             .friction = 0.1f,
                             .life_after_hit_s = INFINITY,
                             .stretch_s = 0.02f,
                             .fade_s = 0.2f,
                             .live = PT_NEW(own, PtParticle, (size_t)capacity),
                             .capacity = capacity,
                             .internal = internal};
    if (!particles.live) {
        return pt_pool_give(own, NULL);
    }
    internal->instances = pt_mesh_create(
        own,
        &(PtMeshDesc){.name = "particles",
                      .layout = PT_LAYOUT(PtParticle, position, velocity, color, size_m, life_s),
                      .vertices = particles.live,
                      .vertex_count = capacity});
    return pt_pool_give(own, pt_error(own) ? NULL : pt_copy(own, &particles, sizeof particles));
}

// Anywhere in a ball of radius 1: the first point of its cube that falls inside.
static vec3 random_in_ball(PtRandom *random) {
    vec3 point;
    do {
        point.x = pt_random(random, -1, 1);
        point.y = pt_random(random, -1, 1);
        point.z = pt_random(random, -1, 1);
    } while (dot(point, point) > 1);
    return point;
}

// Friction goes by how hard the hit is, so a particle that slides is slowed alike at any step.
static void rebound(PtParticles *particles, PtParticle *particle, vec3 normal) {
    float impact = max(-dot(particle->velocity, normal), 0);
    vec3 along = add(particle->velocity, scale(normal, impact));
    float kept = max(1 - particles->friction * impact / max(length(along), 1e-6f), 0);
    vec3 away =
        add(normal, scale(random_in_ball(&particles->internal->random), particles->scatter));
    away = scale(away, 1 / max(length(away), 1));
    particle->velocity = add(scale(along, kept), scale(away, particles->bounce * impact));
    particle->life_s = min(particle->life_s, particles->life_after_hit_s);
}

// An obstacle may have been moved onto it. False if the way out of one leads into another.
static bool push_out(const PtParticles *particles, PtParticle *particle) {
    int pushes = 0;
    for (int i = 0; i < particles->obstacle_count; i++) {
        vec3 normal;
        float depth = pt_obstacle_depth(&particles->obstacles[i], particle->position, &normal);
        if (depth > 0) {
            if (++pushes > MOST_CONTACTS) {
                return false;
            }
            particle->position = add(particle->position, scale(normal, depth + PT_OBSTACLE_SKIN_M));
            i = -1;
        }
    }
    return true;
}

// Under constant gravity, the mean of the first and last velocity gives the exact way.
PT_INLINE vec3 free_move(vec3 velocity, vec3 gravity, float time_s) {
    return scale(add(velocity, scale(gravity, time_s / 2)), time_s);
}

// Flies to the first surface on its way, rebounds, and goes on for the time that is left.
static void fly_among_obstacles(PtParticles *particles, PtParticle *particle, float time_s) {
    bool is_free = push_out(particles, particle);
    for (int contacts = 0; is_free && contacts < MOST_CONTACTS; contacts++) {
        vec3 move = free_move(particle->velocity, particles->gravity, time_s);
        PtContact contact = {.share = 1};
        for (int i = 0; i < particles->obstacle_count; i++) {
            pt_obstacle_sweep(&particles->obstacles[i], particle->position, move, &contact);
        }
        move = add(scale(move, contact.share), scale(contact.normal, PT_OBSTACLE_SKIN_M));
        particle->position = add(particle->position, move);
        particle->velocity =
            add(particle->velocity, scale(particles->gravity, time_s * contact.share));
        if (contact.share == 1) {
            return;
        }
        rebound(particles, particle, contact.normal);
        time_s *= 1 - contact.share;
        is_free = push_out(particles, particle);
    }
    particle->life_s = is_free ? particle->life_s : 0;
}

// The boxes around the moves of a batch, with an array for each side so that tests vectorize.
typedef struct {
    float low[3][BATCH], high[3][BATCH];
    int is_near[BATCH];
} Moves;

PT_INLINE void mark_near(Moves *moves, int count, const PtObstacle *obstacle) {
    vec3 low;
    vec3 high;
    pt_obstacle_bounds(obstacle, &low, &high);
    for (int i = 0; i < count; i++) {
        moves->is_near[i] |= (moves->low[0][i] <= high.x) & (moves->high[0][i] >= low.x) &
                             (moves->low[1][i] <= high.y) & (moves->high[1][i] >= low.y) &
                             (moves->low[2][i] <= high.z) & (moves->high[2][i] >= low.z);
    }
}

// Most particles are near nothing, and cost only a few additions and comparisons.
static void step_batch(PtParticles *particles, PtParticle *batch, int count, float time_s) {
    vec3 gravity = particles->gravity;
    vec3 ends[BATCH];
    Moves moves;
    for (int i = 0; i < count; i++) {
        ends[i] = add(batch[i].position, free_move(batch[i].velocity, gravity, time_s));
        vec3 low = min(batch[i].position, ends[i]);
        vec3 high = max(batch[i].position, ends[i]);
        moves.low[0][i] = low.x, moves.low[1][i] = low.y, moves.low[2][i] = low.z;
        moves.high[0][i] = high.x, moves.high[1][i] = high.y, moves.high[2][i] = high.z;
        moves.is_near[i] = false;
    }
    for (int i = 0; i < particles->obstacle_count; i++) {
        mark_near(&moves, count, &particles->obstacles[i]);
    }
    for (int i = 0; i < count; i++) {
        batch[i].life_s -= time_s;
        if (moves.is_near[i]) {
            fly_among_obstacles(particles, &batch[i], time_s);
        } else {
            batch[i].position = ends[i];
            batch[i].velocity = add(batch[i].velocity, scale(gravity, time_s));
        }
    }
}

void pt_particles_step(PtParticles *particles) {
    PtParticle *live = particles->live;
    int count = particles->count;
    for (int first = 0; first < count; first += BATCH) {
        step_batch(particles, live + first, min(count - first, BATCH), particles->internal->step_s);
    }
    // The last takes the place of each that has died, so the store never has gaps.
    for (int i = count - 1; i >= 0; i--) {
        if (live[i].life_s <= 0) {
            live[i] = live[--count];
        }
    }
    particles->count = count;
    particles->internal->is_uploaded = false;
}

bool pt_particles_add(PtParticles *particles, const PtParticle *particle) {
    if (particles->count == particles->capacity) {
        return false;
    }
    particles->live[particles->count++] = *particle;
    particles->internal->is_uploaded = false;
    return true;
}

// Even over a cap of the sphere, since slices of a sphere that are equally thick have equal areas.
static vec3 random_in_cone(PtRandom *random, vec3 axis, float least_cosine) {
    float cosine = pt_random(random, least_cosine, 1);
    vec3 aside = cross(axis, random_in_ball(random));
    float sine = sqrtf(max(1 - cosine * cosine, 0));
    return add(scale(axis, cosine), scale(aside, sine / max(length(aside), 1e-6f)));
}

static PtParticle newborn(PtRandom *random, const PtEmitter *emitter, float least_cosine) {
    float least = 1 - emitter->variety;
    float most = 1 + emitter->variety;
    float speed = length(emitter->velocity);
    vec3 axis = speed > 0 ? scale(emitter->velocity, 1 / speed) : vec3(0, 1, 0);
    PtParticle particle = {.color = emitter->color};
    particle.position = add(emitter->position, scale(emitter->half_line, pt_random(random, -1, 1)));
    speed *= pt_random(random, least, most);
    particle.velocity = scale(random_in_cone(random, axis, least_cosine), speed);
    particle.size_m = emitter->size_m * pt_random(random, least, most);
    particle.life_s = emitter->lifetime_s * pt_random(random, least, most);
    return particle;
}

// Each has flown for as long as it has been due. If all set off together, they would fall in rows.
void pt_particles_emit(PtParticles *particles, PtEmitter *emitter) {
    float due = emitter->owed + max(emitter->rate_per_s, 0) * particles->internal->step_s;
    int births = (int)min(due, (float)(particles->capacity - particles->count));
    float least_cosine = cosf(radians(emitter->spread_deg));
    for (int i = 1; i <= births; i++) {
        PtParticle particle = newborn(&particles->internal->random, emitter, least_cosine);
        float age_s = (due - (float)i) / emitter->rate_per_s;
        particle.life_s -= age_s;
        fly_among_obstacles(particles, &particle, age_s);
        if (particle.life_s > 0) {
            pt_particles_add(particles, &particle);
        }
    }
    emitter->owed = fract(due);
}
