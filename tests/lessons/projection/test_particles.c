// How particles are born, fly, collide and die, against the formulas of mechanics.
#include "common/maths/glsl.h"
#include "tests/support/test.h"
#include <pixeltwin/effects.h>

static const float STEP_S = 1.0f / 60;

static PtParticles *create(PtPool *pool, int capacity, uint32_t seed) {
    PtParticles *particles = pt_particles_create(pool, capacity, STEP_S, seed);
    REQUIRE(particles);
    return particles;
}

static PtParticle *launch(PtParticles *particles, vec3 position, vec3 velocity) {
    REQUIRE(pt_particles_add(
        particles, &(PtParticle){.position = position, .velocity = velocity, .life_s = 10}));
    return &particles->live[particles->count - 1];
}

static void play(PtParticles *particles, PtEmitter *emitter, int steps) {
    for (int i = 0; i < steps; i++) {
        pt_particles_step(particles);
        if (emitter) {
            pt_particles_emit(particles, emitter);
        }
    }
}

static PtParticles *weightless_beside(PtPool *pool, const PtObstacle *obstacle) {
    PtParticles *particles = create(pool, 8, 0);
    particles->gravity = vec3(0);
    particles->obstacles = obstacle;
    particles->obstacle_count = 1;
    particles->bounce = 0.5f;
    particles->friction = 0;
    return particles;
}

TEST(particles, fall_along_the_parabola) {
    PtParticles *particles = create(pool, 1, 0);
    const PtParticle *particle = launch(particles, vec3(1, 20, 0), vec3(2, 3, -1));
    play(particles, NULL, 120);
    CHECK_NEAR(distance(particle->position, vec3(5, 20 + 3 * 2 - 9.81f * 2, -2)), 0, 1e-3);
    CHECK_NEAR(particle->velocity.y, 3 - 9.81 * 2, 1e-3);
}

TEST(particles, are_born_at_the_rate_with_its_fraction_carried_over) {
    const float rates[] = {0, 0.75f, 25.1f, 1234.3f};
    for (int i = 0; i < PT_COUNT(rates); i++) {
        PtParticles *particles = create(pool, 3000, 0);
        play(particles, &(PtEmitter){.rate_per_s = rates[i], .lifetime_s = 9}, 120);
        CHECK_EQUAL(particles->count, floorf(2 * rates[i]));
    }
}

// At 600 a second and 6 m/s, a steady jet has one in each centimetre, and no rows.
TEST(particles, leave_evenly_within_a_step) {
    PtParticles *particles = create(pool, 100, 0);
    particles->gravity = vec3(0);
    play(particles, &(PtEmitter){.velocity = {6, 0, 0}, .rate_per_s = 600, .lifetime_s = 9}, 5);
    REQUIRE(particles->count >= 49);
    for (int i = 0; i < particles->count; i++) {
        CHECK_NEAR(particles->live[i].position.x, 0.49 - 0.01 * i, 1e-4);
    }
}

// The mean cosine over a cap of 60 degrees is half way between 0.5 and 1.
TEST(particles, leave_from_the_whole_line_and_fill_the_cone) {
    PtParticles *particles = create(pool, 4000, 0);
    particles->gravity = vec3(0);
    PtEmitter emitter = {.half_line = {2, 0, 0},
                         .velocity = {0, 0, 0.01f},
                         .spread_deg = 60,
                         .rate_per_s = 240000,
                         .lifetime_s = 1};
    play(particles, &emitter, 1);
    vec3 mean = vec3(0);
    float mean_square = 0;
    float share = 1 / (float)particles->count;
    for (int i = 0; i < particles->count; i++) {
        const PtParticle *particle = &particles->live[i];
        REQUIRE(particle->velocity.z >= 0.00499f && fabsf(particle->position.x) < 2.001f);
        mean = add(mean, scale(particle->velocity, 100 * share));
        mean_square += particle->position.x * particle->position.x * share;
    }
    CHECK_NEAR(distance(mean, vec3(0, 0, 0.75f)), 0, 0.02);
    CHECK_NEAR(mean_square, 4.0 / 3, 0.06);
}

TEST(particles, die_on_time_and_stay_within_their_store) {
    PtParticles *particles = create(pool, 500, 0);
    const PtParticle *store = particles->live;
    PtEmitter emitter = {.rate_per_s = 300, .lifetime_s = 0.5f};
    play(particles, &emitter, 100);
    CHECK_NEAR(particles->count, 150, 1);

    emitter = (PtEmitter){.rate_per_s = 1e12f, .lifetime_s = 1e12f};
    play(particles, &emitter, 100);
    CHECK(particles->count == 500 && particles->live == store && emitter.owed < 1);
    CHECK(!pt_particles_add(particles, &(PtParticle){.life_s = 1}));
    CHECK_FAILS(pt_particles_create(pool, 0, STEP_S, 0), "room");
}

// It meets the floor half way through the step. Friction takes 0.25 x 6 m/s of its 3 m/s.
TEST(particles, rebound_for_the_rest_of_the_step) {
    PtParticles *particles = weightless_beside(pool, &(PtObstacle){.centre = {0, 1, 0}});
    particles->friction = 0.25f;
    particles->life_after_hit_s = 0.3f;
    const PtParticle *particle = launch(particles, vec3(0, 1.05f, 0), vec3(3, -6, 0));
    play(particles, NULL, 1);
    CHECK_NEAR(distance(particle->velocity, vec3(1.5f, 3, 0)), 0, 1e-4);
    CHECK_NEAR(distance(particle->position, vec3(4.5f / 120, 1.025f, 0)), 0, 2e-4);
    CHECK_NEAR(particle->life_s, 0.3, 1e-6);
}

// Each step is 5 m long. The ball is met at 45 degrees, so a full bounce turns it by 90.
TEST(particles, do_not_tunnel) {
    PtObstacle pane = {.shape = PT_OBSTACLE_BOX, .half_size = {0.001f, 1, 1}};
    PtParticles *particles = weightless_beside(pool, &pane);
    const PtParticle *hits = launch(particles, vec3(-2, 0.9f, 0), vec3(300, 0, 0));
    const PtParticle *misses = launch(particles, vec3(-2, 0.9f, 0), vec3(300, 30, 0));
    play(particles, NULL, 1);
    CHECK_NEAR(hits->position.x, -0.001 - 3.001 / 2, 1e-3);
    CHECK_NEAR(misses->position.x, 3, 1e-3);

    PtObstacle ball = {.shape = PT_OBSTACLE_BALL, .radius_m = 0.2f};
    particles = weightless_beside(pool, &ball);
    particles->bounce = 1;
    hits = launch(particles, vec3(-2, 0.2f * sqrtf(0.5f), 0), vec3(300, 0, 0));
    play(particles, NULL, 1);
    CHECK_NEAR(distance(hits->velocity, vec3(0, 300, 0)), 0, 0.1);
}

static PtParticles *shower(PtPool *pool, uint32_t seed, int *found_inside) {
    PtObstacle obstacles[] = {
        {.shape = PT_OBSTACLE_BALL, .centre = {-1, 0.2f, 0}, .radius_m = 0.4f},
        {.shape = PT_OBSTACLE_BOX, .centre = {0.5f, 0.2f, 0}, .half_size = {0.3f, 0.3f, 0.3f}},
        {.shape = PT_OBSTACLE_FLOOR}};
    PtParticles *particles = create(pool, 2000, seed);
    particles->obstacles = obstacles;
    particles->obstacle_count = PT_COUNT(obstacles);
    particles->scatter = 1;
    PtEmitter emitter = {.position = {0, 0.7f, 0},
                         .half_line = {1, 0, 0},
                         .velocity = {0, -3, 0},
                         .spread_deg = 30,
                         .variety = 0.5f,
                         .rate_per_s = 1500,
                         .lifetime_s = 1};
    for (int step = 0; step < 60; step++) {
        obstacles[0].centre.x += 0.03f;
        play(particles, &emitter, 1);
        for (int i = 0; i < particles->count; i++) {
            vec3 at = particles->live[i].position;
            bool in_box = fabsf(at.x - 0.5f) < 0.3f && at.y < 0.5f && fabsf(at.z) < 0.3f;
            *found_inside += in_box || at.y < 0 || distance(at, obstacles[0].centre) < 0.4f;
        }
    }
    particles->obstacle_count = 0;
    return particles;
}

TEST(particles, never_end_inside_obstacles_that_move_and_overlap) {
    int found_inside = 0;
    CHECK(shower(pool, 0, &found_inside)->count > 1200);
    CHECK_EQUAL(found_inside, 0);
}

TEST(particles, follow_from_the_seed) {
    int found_inside = 0;
    const PtParticle *first = shower(pool, 5, &found_inside)->live;
    const PtParticle *again = shower(pool, 5, &found_inside)->live;
    const PtParticle *other = shower(pool, 6, &found_inside)->live;
    for (int i = 0; i < 1000; i++) {
        CHECK(distance(first[i].position, again[i].position) == 0);
        CHECK(distance(first[i].position, other[i].position) > 0);
    }
}
