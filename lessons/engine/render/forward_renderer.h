// Somewhere for things to stand: paved ground at y = 0, a sky, and a sun that casts shadows.
//
//     pt_stage_begin_shadows(stage, frame, &camera);      // then draw what casts them
//     pt_stage_begin_scene(stage, frame, color, depth);   // then draw what is seen
//     pt_stage_draw_backdrop(stage, frame);
#ifndef PT_STAGE_H
#define PT_STAGE_H

#include "common/frame/frame.h"
#include "lessons/engine/render/camera.h"
#include "shaders/shared/scene.h"

typedef struct PtStage {
    PtScene scene; // for the uniforms of whatever is drawn
    PtTexture *shadow_map;

    // For further views of it: see pt_stage_seen_by().
    PtRect viewport, scissor;
    bool clockwise_front;
    PtMat4 culling; // to a clip space outside which nothing needs drawing

    PtMat4 screen_to_direction;
    PtMesh *ground;
    PtTexture *paving;
    PtVec4 footprints[PT_MAX_FOOTPRINTS];
    int footprint_count;
} PtStage;

// The stage's flat grid, for other floors. Its one attribute, `vec2 place`, runs from -1 to 1.
PtMesh *pt_ground_mesh(PtPool *pool);

// Things cast shadows while they are within `radius_m` of `centre`.
PtStage *pt_stage_create(PtPool *pool, PtVec3 centre, float radius_m, uint32_t seed);

// The same with no ground, for a scene that brings its own.
PtStage *pt_stage_create_unpaved(PtPool *pool, PtVec3 centre, float radius_m);

// Moves the sun, whose shadows then cover `radius_m` around `centre`, and `reach_m` before and
// behind it. They move in whole texels, so that their edges do not crawl.
void pt_stage_aim_sun(PtStage *stage, PtVec3 to_sun, PtVec3 centre, float radius_m, float reach_m);

// Darkens the ground around something that stands on it. Only the first few count.
void pt_stage_add_footprint(PtStage *stage, PtVec3 centre, float radius_m);

// Takes the camera for this frame, and begins the pass "shadow".
void pt_stage_begin_shadows(PtStage *stage, PtFrame *frame, const PtCamera *camera);

// Begins the pass "scene".
void pt_stage_begin_scene(const PtStage *stage, PtFrame *frame, PtTexture *color, PtTexture *depth);

// A copy for another camera in the same frame, which shares the shadows. It is drawn as the stage
// is, in a pass of the caller's.
PtStage pt_stage_seen_by(const PtStage *stage, const PtCamera *camera);

// pt_draw(), with the stage's viewport, scissor and winding.
void pt_stage_draw(const PtStage *stage, PtFrame *frame, const PtDraw *draw);

// The ground and the sky. They come last, so that what is hidden of them is never shaded.
void pt_stage_draw_backdrop(const PtStage *stage, PtFrame *frame);
void pt_stage_draw_sky(const PtStage *stage, PtFrame *frame);

#endif
