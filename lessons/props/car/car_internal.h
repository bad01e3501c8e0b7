// What the files that model the car share.
#ifndef PT_CAR_CAR_INTERNAL_H
#define PT_CAR_CAR_INTERNAL_H

#include "common/maths/glsl.h"
#include "lessons/props/modelling/mesh_builder.h"
#include <pixeltwin/effects/crash.h>

#define PT_MIRROR_PLACE_M ((vec3){0.94f, 0.97f, -0.52f}) // of the right one's glass

typedef enum PtCarMaterial {
    PT_PAINT,
    PT_RUBBER,
    PT_CHROME,
    PT_IRON,
    PT_CLOTH,
    PT_WHITE_LAMP,
    PT_RED_LAMP,
    PT_AMBER_LAMP,
    PT_CAR_MATERIALS,
} PtCarMaterial;

// A piece's builder, ready for one material. Its "colour" holds the material's number.
static inline PtMeshBuilder *pt_car_kit(PtMeshBuilder *builders, int piece,
                                        PtCarMaterial material) {
    builders[piece].color = vec3((float)material);
    return &builders[piece];
}

// Each takes a builder for every piece.
void pt_car_add_shell(PtMeshBuilder *builders);
void pt_car_add_trim(PtMeshBuilder *builders);

#endif
