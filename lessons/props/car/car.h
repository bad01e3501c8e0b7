// The car's pieces: what <pixeltwin/effects/crash.h> keeps private.
#ifndef PT_CAR_H
#define PT_CAR_H

#include <pixeltwin/effects/crash.h>

// All but the wheels and the glass, as one part. Its picture is a palette, with a column for each
// material and a row for each piece, and every triangle's UVs name one texel of that.
PtSurface *pt_car_surface(PtPool *pool);

PtCarPiece pt_car_piece_at(PtVec2 uv);

PtBitmap *pt_car_palette(PtPool *pool, PtVec3 paint);

PtCarPiece pt_car_pane_holder(PtCarPane pane);

PtSurface *pt_car_pane(PtPool *pool, PtCarPane pane);

// Around the origin and the x axis.
PtSurface *pt_car_wheel(PtPool *pool);

#endif
