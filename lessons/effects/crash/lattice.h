// A grid of bones under a panel that faces up its own y. Each is a body on a slider, with a
// collider, and with so much friction that it stays wherever it is pushed.
#ifndef PT_LATTICE_H
#define PT_LATTICE_H

#include "common/mesh/rigged_mesh.h"
#include "lessons/engine/animation/bones.h"
#include "lessons/engine/physics/world.h"

typedef struct PtLatticeDesc {
    const PtSurface *surface; // in the space of the shape's body
    PtShapeDesc shape;        // for every bone's collider; its body is what they slide on
    float spacing_m;          // about
} PtLatticeDesc;

typedef struct PtLattice {
    // Change these at any time.
    float yield;   // the newtons that it takes to move a bone
    float damping; // how many more for each m/s
    float limit_m;
    bool tilts; // with their neighbours; if not, the normals miss the dents

    int columns, rows;
    PtVec2 corner, spacing_m; // along x and z
    struct PtLatticeBone *items;
    PtBones *bones; // in the panel's space
} PtLattice;

PtLattice *pt_lattice_create(PtPool *pool, PtPhysics *physics, const PtLatticeDesc *desc);

// The four bones around a point of the surface.
PtInfluence pt_lattice_influence(const PtLattice *lattice, PtVec3 point);

// Before each step of the physics, and before each frame.
void pt_lattice_brake(PtLattice *lattice, float step_s);
void pt_lattice_pose(PtLattice *lattice);

// Where a bone now is, in the panel's space.
PtVec3 pt_lattice_place(const PtLattice *lattice, int bone);

#endif
