// A two-door saloon, 4.2 m long, in pieces. It stands on y = 0 with its springs at rest, and faces
// -z.
#ifndef PT_PROPS_CAR_H
#define PT_PROPS_CAR_H

#include "common/mesh/surface.h"

#define PT_WHEEL_RADIUS_M 0.31f
#define PT_HALF_TRACK_M 0.72f
#define PT_HALF_WHEELBASE_M 1.25f

// Each on the left comes just before its twin on the right.
typedef enum PtCarPiece {
    PT_CAR_BODY,
    PT_CAR_BONNET,
    PT_CAR_BOOT,
    PT_CAR_LEFT_DOOR,
    PT_CAR_RIGHT_DOOR,
    PT_CAR_FRONT_BUMPER,
    PT_CAR_REAR_BUMPER,
    PT_CAR_LEFT_MIRROR,
    PT_CAR_RIGHT_MIRROR,
    PT_CAR_EXHAUST,
    PT_CAR_PIECES,
} PtCarPiece;

typedef enum PtCarPane {
    PT_CAR_WINDSCREEN,
    PT_CAR_REAR_WINDOW,
    PT_CAR_LEFT_DOOR_WINDOW,
    PT_CAR_RIGHT_DOOR_WINDOW,
    PT_CAR_LEFT_BACK_WINDOW,
    PT_CAR_RIGHT_BACK_WINDOW,
    PT_CAR_LEFT_MIRROR_GLASS,
    PT_CAR_RIGHT_MIRROR_GLASS,
    PT_CAR_PANES,
} PtCarPane;

// All but the wheels and the glass, as one part. Its picture is a palette, with a column for each
// material and a row for each piece, and every triangle's UVs name one texel of that.
PtSurface *pt_car_surface(PtPool *pool);
PtCarPiece pt_car_piece_at(PtVec2 uv);
PtBitmap *pt_car_palette(PtPool *pool, PtVec3 paint);

PtSurface *pt_car_pane(PtPool *pool, PtCarPane pane);
PtCarPiece pt_car_pane_holder(PtCarPane pane);

// Around the origin and the x axis.
PtSurface *pt_car_wheel(PtPool *pool);

#endif
