// The room that the indoor lessons share: its models, its set and its lighting.
//
//     hall = pt_hall_create(pool, &(PtHallDesc){.seed = seed, .max_spots = 1});
//     pt_hall_furnish(hall);
//     pt_hall_stand(hall, hall->models.globe, vec3(1, 0, -2), 0);
//     pt_hall_keep(hall);
//
// Then, each frame: pt_hall_clear(), add whatever moves to `set`, and draw that with `theatre`.
#ifndef PT_SCENES_HALL_H
#define PT_SCENES_HALL_H

#include "lessons/engine/render/draw_list_trace.h"
#include "lessons/props/indoor/devices.h"
#include "lessons/props/indoor/furniture.h"
#include "lessons/props/indoor/room.h"
#include <pixeltwin/effects.h>

// The room is 10 m wide, 8 m deep and 4 m high: see room.h. Its pale wall is at this z.
#define PT_HALL_SCREEN_Z_M (-PT_ROOM_HALF_DEPTH_M)

// The furniture stands along the two side walls, and leaves the floor free between these x.
#define PT_HALL_FREE_HALF_WIDTH_M 3.3f

#define PT_HALL_TRIPOD_HEIGHT_M 1.1f

// See furniture.h and devices.h for their sizes and origins.
typedef struct PtHallModels {
    PtModel *room, *table, *chair, *sofa, *crate, *plant, *column, *globe, *vase;
    PtModel *lamp_stand, *lamp_shade;
    PtModel *projector, *tripod, *fixtures[PT_FIXTURE_KINDS], *lens_glow, *camera, *monitor;
    PtBounds fixture_bounds[PT_FIXTURE_KINDS];
} PtHallModels;

typedef struct PtHallDesc {
    uint32_t seed;
    int max_spots;   // 1 by default
    int shadow_size; // of each spot's map; 512 by default
} PtHallDesc;

typedef struct PtHall {
    PtHallModels models;
    PtSet set; // its first item is the room, which casts no shadows
    PtTheatre *theatre;
    size_t kept_count;
    uint32_t seed;
} PtHall;

// The bare room, lit at level 1.
PtHall *pt_hall_create(PtPool *pool, const PtHallDesc *desc);

// Adds furniture, which differs a little from seed to seed, and keeps all that is in the set.
void pt_hall_furnish(PtHall *hall);

// Adds a model, upright. With no yaw its front faces +z, and with 90 degrees +x.
void pt_hall_stand(PtHall *hall, const PtModel *model, PtVec3 position, float yaw_deg);

// Adds a projector with that pose, its lens alight, on a tripod that reaches the floor.
void pt_hall_add_projector(PtHall *hall, PtMat4 pose, PtVec3 lens_color);

// Adds a rod from the ceiling down to `end`. It makes a new model, so keep it.
void pt_hall_add_mount(PtHall *hall, PtVec3 end);

// pt_hall_clear() takes away whatever has been added since the last pt_hall_keep().
void pt_hall_keep(PtHall *hall);
void pt_hall_clear(PtHall *hall);

// Sets the lamps and the ambient light: 0 is dark, 1 suits a projector, and 4 is a bright room.
void pt_hall_light(PtHall *hall, float level);

// What is under the pointer, which runs from -1 to 1 across the camera's picture.
bool pt_hall_point(const PtHall *hall, const PtCamera *camera, PtVec2 pointer, PtSetHit *hit);

#endif
