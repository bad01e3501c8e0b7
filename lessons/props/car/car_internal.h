// What the files that model the car share.
#ifndef PT_PROPS_CAR_INSIDE_H
#define PT_PROPS_CAR_INSIDE_H

#include "common/maths/glsl.h"
#include "lessons/props/car/car.h"
#include "lessons/props/modelling/mesh_builder.h"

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

// A piece's kit, ready for one material. Its "colour" holds the material's number.
static inline PtKit *pt_car_kit(PtKit *kits, int piece, PtCarMaterial material) {
    kits[piece].color = vec3((float)material);
    return &kits[piece];
}

// Each takes a kit for every piece.
void pt_car_add_shell(PtKit *kits);
void pt_car_add_trim(PtKit *kits);

#endif
