// A dim interior, lit by spot lights that carry pictures and cast shadows.
//
// Its lighting is deferred. A view first records what each pixel shows, and then every light adds
// itself to the pixels in its beam, so one more light does not draw the scene once more.
//
//     pt_gate_draw(gate, frame);
//     pt_theatre_cast(theatre, frame, set);
//     pt_theatre_draw_surfaces(theatre, frame, view, set);   // then decals
//     pt_theatre_draw_light(theatre, frame, view);           // then whatever gives off light
//     pt_view_develop(view, frame);                          // then labels
#ifndef PT_THEATRE_H
#define PT_THEATRE_H

#include "lessons/engine/render/draw_list.h"
#include "lessons/engine/render/gbuffer.h"
#include "lessons/engine/render/light_cookie.h"
#include "shaders/theatre/spot.h"

// A spot light starts this far from its lens, so that its own housing casts no shadow.
#define PT_SPOT_NEAR_M 0.25f

typedef struct PtSpotLight {
    PtMat4 pose; // it shines down its -z, and the top of its picture is towards its y
    const PtGate *gate;
    float cone_deg; // from one side of the beam to the other, below 180
    PtVec3 color;   // the light on a white wall that faces it...
    float throw_m;  // ...from this far away
    float range_m;  // it has faded out by here
    bool casts_no_shadows;
} PtSpotLight;

// A small light that shines all round, and through things.
typedef struct PtLamp {
    PtVec3 position;
    PtVec3 color; // on a white wall about a metre away
} PtLamp;

// Change all but the last four at any time. Colours are linear light.
typedef struct PtTheatre {
    PtSpotLight *spots;
    int spot_count;
    PtLamp lamps[PT_MAX_LAMPS];
    PtVec3 from_above, from_below; // light that comes from everywhere
    PtBounds room;                 // that light is dimmer in its corners
    PtVec3 background;
    float lift_texels; // how far above a surface its shadow is looked up; 2 at first

    int max_spots;
    int shadow_size;    // texels along the side of one spot's tile
    PtTexture *shadows; // a square of those tiles
    PtMesh *pyramid;
} PtTheatre;

PtTheatre *pt_theatre_create(PtPool *pool, int max_spots, int shadow_size);

// A red, a green and a blue spot, `spread_m` apart, whose pictures add up to that of `whole` on a
// wall that faces it from its throw.
void pt_spot_split(const PtSpotLight *whole, float spread_m, PtSpotLight three[3]);

// The pass "shadows", which serves all views.
void pt_theatre_cast(const PtTheatre *theatre, PtFrame *frame, const PtSet *set);

// The passes "surfaces" and "light". Both have the view's depth.
void pt_theatre_draw_surfaces(const PtTheatre *theatre, PtFrame *frame, const PtView *view,
                              const PtSet *set);
void pt_theatre_draw_light(const PtTheatre *theatre, PtFrame *frame, const PtView *view);

// ---- For other shaders that a spot lights. They also take its gate's target, and `shadows`.

PtSpot pt_theatre_spot(const PtTheatre *theatre, int index);

// Takes `pyramid`, which has one attribute, `vec3 position`, to the world, where it holds the beam.
PtMat4 pt_spot_volume(const PtSpotLight *light);

#endif
