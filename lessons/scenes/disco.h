// The hall, set up for a party: a rig, what its lights can carry, and someone to shine them on.
#ifndef PT_SCENES_DISCO_H
#define PT_SCENES_DISCO_H

#include "lessons/lesson.h"
#include "lessons/props/textures/gobo.h"
#include "lessons/scenes/hall.h"

typedef enum PtDiscoMode { PT_DISCO_PARTY, PT_DISCO_PROJECTOR, PT_DISCO_MIRROR } PtDiscoMode;

enum { PT_DISCO_MAX_LIT = 25 };

typedef struct PtDisco {
    PtHall *hall;
    PtRig *rig;
    PtFog *fog;
    PtParticles *sparks;
    PtWalker *player;
    bool is_steered; // until then, the player walks in a circle

    PtGate *gobo_gates[PT_GOBO_COUNT], *slide_gate;
    PtSlide *slide; // these two are made when first needed
    PtView *capture;
} PtDisco;

// The user's mesh joins the three kinds of fixture. Returns false on failure.
bool pt_disco_create(PtDisco *disco, PtRun *run, const PtBezier *curve);

// Moves the player, and lets the rig give off this many sparks a second from each fixture.
void pt_disco_step(PtDisco *disco, const PtRun *run, float sparks_per_s);

// Fills the set, and adds the passes that make the mode's pictures. Its gates go on the desk.
void pt_disco_prepare(PtDisco *disco, PtRun *run, PtFrame *frame, PtDiscoMode mode, PtDesk *desk);

#endif
