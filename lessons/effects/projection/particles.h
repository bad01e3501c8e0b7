// Particles that fall, bounce and fade, drawn as streaks along their velocity in one draw.
//
//     pt_particles_step(particles);                          // each step of the game
//     pt_particles_emit(particles, &emitter);                // then for any number of emitters
//
//     pt_theatre_draw_light(theatre, frame, view);           // each frame, and in that pass:
//     pt_particles_draw_glowing(particles, frame, &view->camera);
#ifndef PT_PARTICLES_H
#define PT_PARTICLES_H

#include "common/maths/random.h"
#include "lessons/engine/physics/obstacle.h"
#include "lessons/engine/render/deferred_renderer.h"

// The store is uploaded as it is: these are the attributes of an instance.
typedef struct PtParticle {
    PtVec3 position, velocity;
    PtVec3 color; // linear: the light that it gives off, or the share that it passes on
    float size_m; // across it, where it is at least half as bright as in its middle
    float life_s; // that it has left
} PtParticle;

// Change any of it at any time.
typedef struct PtEmitter {
    PtVec3 position;
    PtVec3 half_line; // they start anywhere within this of `position`; zero for a point
    PtVec3 velocity;  // in m/s
    float spread_deg; // how far from that direction they may leave; 180 is any way
    float variety;    // from 0 to 1: the share by which speed, size and life may be more or less
    float rate_per_s;
    float lifetime_s, size_m;
    PtVec3 color;

    float owed; // the fraction of a particle left over from the last step; start it at zero
} PtEmitter;

// Change those before `live` at any time.
typedef struct PtParticles {
    PtVec3 gravity; // 9.81 m/s^2 downwards at first

    const PtObstacle *obstacles; // not copied
    int obstacle_count;
    float bounce;           // the share of its speed into a surface that a particle gets back
    float friction;         // the speed along a surface that it loses, for each m/s of impact
    float scatter;          // from 0 to 1: how far a rebound strays, as from a rough surface
    float life_after_hit_s; // the most that it has left after a hit; no limit at first

    float stretch_s; // a streak is as long as the way that its particle goes in this time
    float fade_s;    // it dims over this much of the end of its life

    PtParticle *live; // in no particular order
    int count, capacity;
    float step_s;
    PtRandom random;
    PtMesh *instances;
    bool is_uploaded;
} PtParticles;

// It never holds more than `capacity`, and allocates nothing more.
PtParticles *pt_particles_create(PtPool *pool, int capacity, float step_s, uint32_t seed);

// Moves them all on by one step. A particle collides as a point, and never ends inside an obstacle.
void pt_particles_step(PtParticles *particles);

// Adds those that the emitter gave off during the step just taken, as far as there is room.
void pt_particles_emit(PtParticles *particles, PtEmitter *emitter);

// Adds one, for a burst of your own. False if there is no room.
bool pt_particles_add(PtParticles *particles, const PtParticle *particle);

// ---- Drawing. Each adds light to the present pass, behind whatever its depth target holds.

void pt_particles_draw_glowing(PtParticles *particles, PtFrame *frame, const PtCamera *camera);

typedef struct PtParticleLighting {
    const PtTheatre *theatre;
    int spot;           // its gate and its shadows have been drawn
    PtVec3 ambient;     // what reaches them besides. For a second spot, draw again without this
    bool once_per_drop; // a streak takes the light at its middle all along, which blurs a picture
} PtParticleLighting;

void pt_particles_draw_lit(PtParticles *particles, PtFrame *frame, const PtCamera *camera,
                           const PtParticleLighting *lighting);

#endif
