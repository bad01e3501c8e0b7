// Someone 1.7 m tall in a yellow coat, in rigid pieces that face -z. The satchel and the red mitten
// are on their left, so a mirror image is easy to tell.
#ifndef PT_OUTDOOR_PERSON_H
#define PT_OUTDOOR_PERSON_H

#include <pixeltwin/effects/mesh.h>

// The right one, from the body's origin.
#define PT_SHOULDER_M ((PtVec3){0.175f, 0.415f, 0})

typedef enum PtPersonPiece {
    PT_PERSON_BODY,     // with the head; its origin is between the hips
    PT_PERSON_LEFT_ARM, // each limb hangs down -y from its upper joint
    PT_PERSON_RIGHT_ARM,
    PT_PERSON_THIGH,
    PT_PERSON_SHIN,

    // A boot stands on y = 0, under the ankle. The arch lies between its heel and its sole, and the
    // sole curves inwards, towards the other foot.
    PT_PERSON_LEFT_BOOT,
    PT_PERSON_RIGHT_BOOT,
    PT_PERSON_PIECES,
} PtPersonPiece;

// `bone_m` is the length of the thigh and of the shin.
PtSurface *pt_person_piece(PtPool *pool, PtPersonPiece piece, float bone_m);

#endif
