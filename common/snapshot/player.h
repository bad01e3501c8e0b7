// Gives a snapshot's steps to the CPU back end.
//
//     contents.c    texels, from tiles             programs.c    GLSL and uniforms
//     player.c      textures, and whole steps      draws.c       state, vertices and units
#ifndef PT_SNAPSHOT_PLAYER_H
#define PT_SNAPSHOT_PLAYER_H

#include "common/frame/operations.h"
#include "common/glsl/linked.h"
#include "common/snapshot/snapshot.h"

// What is kept for one record: a surface's texture, or a program's GLSL.
typedef struct PtPlayed {
    PtTexture *texture;
    PtId contents; // of the driver's, that it holds
    int last_step; // that uses it
    struct PtPlayedProgram *programs;
} PtPlayed;

typedef struct PtPlayer {
    PtPool *pool;
    PtSnapshot *snapshot;
    PtBackend *cpu;
    PtPlayed *played; // in the order of the snapshot's index
    size_t texture_bytes;
    int next_step; // of a replay
} PtPlayer;

// pt_free() frees it.
PtPlayer *pt_player_create(PtPool *pool, PtSnapshot *snapshot, const PtCpuOptions *options);

// ---- A replay draws every step on the CPU, from the program's own uploads.

// Goes on to just before a step, or starts again if it is past that. If it `takes_drivers`, it
// loads what the driver made of each step in place of drawing it.
bool pt_player_replay(PtPlayer *player, int end, bool takes_drivers);

// The first layer of a view as it would be shown: with its samples resolved, and opaque if it is a
// window.
PtImage *pt_player_read(PtPlayer *player, PtPool *pool, const PtViewRecord *view);

// Replays all of a snapshot, and reads its picture.
PtImage *pt_snapshot_render(PtPool *pool, PtSnapshot *snapshot, const PtCpuOptions *options,
                            bool takes_drivers);

// ---- One step

// Gives the CPU what the driver had before a step.
bool pt_player_load_inputs(PtPlayer *player, const PtStepRecord *step);

// Frees the textures that no later step uses.
void pt_player_finish_step(PtPlayer *player, int number);

// A draw, a clear or a blit, as a pass that lives in `pool`. OpenGL does not say which diagonal a
// quad is cut along, so there is a choice of two. NULL if the CPU cannot run it.
PtRenderPass *pt_player_build(PtPlayer *player, PtPool *pool, const PtSnapshotStep *step,
                              int diagonal);

// For a surface. NULL on failure.
PtTexture *pt_player_texture(PtPlayer *player, PtId id);

// ---- contents.c

// A tile that differs between two contents. `before` is NULL if those lack it.
typedef struct PtTileChange {
    int slice;
    PtRect rect;
    const PtFormatInfo *format;
    const uint8_t *before, *after;
} PtTileChange;

typedef bool PtTileVisitor(void *context, const PtTileChange *tile);

// Of some slices, or with a count of -1 all; and within a rectangle, or with NULL anywhere.
bool pt_visit_changes(PtSnapshot *snapshot, const PtViewRecord *view, PtSlices slices,
                      const PtRect *within, PtTileVisitor *visit, void *context);

// The driver's texels within a region of some of a view's slices, one above another.
PtImage *pt_read_contents(PtPool *pool, PtSnapshot *snapshot, const PtViewRecord *view,
                          PtId contents, PtRect region, int slice_count);

// ---- programs.c

// The name of one of a program's shaders: its file, or else the program's label.
const char *pt_shader_path(PtPool *pool, PtSnapshot *snapshot, const PtProgramRecord *program,
                           PtShaderStage stage, int number);

// Sets a draw's program and uniforms.
bool pt_player_bind_program(PtPlayer *player, PtPool *pool, const PtStepRecord *step,
                            PtDrawCall *call);

// ---- draws.c

PtRect pt_scissor_of(const PtStateRecord *state, const PtStepRecord *step);

// Adds the step's draw to a pass that has its targets.
bool pt_player_add_draw(PtPlayer *player, PtPool *pool, const PtStepRecord *step, int diagonal,
                        PtRenderPass *pass);

#endif
