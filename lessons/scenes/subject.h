// What a dent lesson shoots at: the barrel, or the user's mesh, fitted to the stage.
#ifndef PT_SCENES_SUBJECT_H
#define PT_SCENES_SUBJECT_H

#include "lessons/scenes/users_mesh.h"

typedef struct PtSubject {
    PtCanvas *canvas;
    bool is_users;
    PtMat4 pose;    // stands it at the origin with its broad side to +z
    float radius_m; // of its footprint

    PtUsersMesh file; // the way from the canvas back to the user's file
} PtSubject;

// Fits a mesh into a box `width_m` across and a metre high. Returns false on failure.
bool pt_subject_create(PtSubject *subject, PtRun *run, int mask_size, float edge_m, float width_m);

// Writes the dented surface as OBJ, in the units and the axes of its file.
bool pt_subject_export(const PtSubject *subject, const PtDeformable *object, PtBackend *backend,
                       PtPool *pool, const char *path);

// Where a shot lands, in the world, and the way that it flies.
typedef struct PtAim {
    PtVec3 point, direction;
} PtAim;

// Picks `count` places on an object, well apart, on broad surfaces that can be seen from `eye`.
void pt_choose_aims(PtDeformable *object, PtVec3 eye, uint32_t seed, PtAim *aims, int count);

#endif
