// One way of looking at the things in a scene. A model or an effect has one function that draws it,
// and that goes by the pass's kind, so shadow maps and both renderers can share a draw list.
#ifndef PT_RENDER_SCENE_PASS_H
#define PT_RENDER_SCENE_PASS_H

#include <pixeltwin/effects/scene.h>

typedef enum PtScenePassKind {
    PT_DEPTH_PASS,       // depth alone, as for a shadow map
    PT_FORWARD_PASS,     // what is opaque, lit as it is drawn
    PT_GBUFFER_PASS,     // what is opaque, recorded for the deferred renderer to light
    PT_TRANSPARENT_PASS, // blended over the finished picture
} PtScenePassKind;

typedef struct PtScenePass {
    PtScenePassKind kind;
    PtScene scene;         // the camera, and the light if the pass needs any
    PtMat4 culling;        // to a clip space outside which nothing needs drawing
    PtTexture *shadow_map; // the sun's, in a forward pass
    float daylight;        // in a transparent pass: how bright it is, where 1 is a sunny day

    // These go into every draw.
    PtRect viewport, scissor;
    bool is_mirrored, is_two_sided;
    PtDepthState depth;
    PtStencilState stencil;
    PtBlend blend;
} PtScenePass;

PtScenePass pt_depth_pass(PtMat4 to_clip);

// The forward renderer's three: the sun's shadow map, the scene, and its glass.
PtScenePass pt_sun_pass(const PtStage *stage);
PtScenePass pt_forward_pass(const PtStage *stage);
PtScenePass pt_transparent_pass(const PtStage *stage);

typedef struct PtNamedTexture {
    const char *name; // of a sampler in the shader; NULL ends a list
    PtTexture *texture;
} PtNamedTexture;

// pt_draw(), with the pass's state. The shader gets those of `textures` that it names, and the
// pass's own if it names a `shadow_map`, so one list serves all of an effect's shaders.
void pt_scene_pass_draw(const PtScenePass *pass, PtFrame *frame, PtDraw draw,
                        const PtNamedTexture *textures);

// The same for one part of a model, whose picture is the shader's `picture`, unless `textures` has
// one.
void pt_scene_pass_draw_part(const PtScenePass *pass, PtFrame *frame, PtDraw draw,
                             const PtModelPart *part, const PtNamedTexture *textures);

// Whether an alpha test may cut any part. Depth alone then needs the parts' materials too.
bool pt_model_has_holes(const PtModel *model);

// What a draw list knows of one kind of effect.
typedef struct PtEffectType {
    void (*draw)(const PtEffectEntry *effect, PtFrame *frame, const PtScenePass *pass);
    bool is_transparent; // it is drawn in transparent passes, and in no others
} PtEffectType;

// Draws a model or an effect, if it belongs in this kind of pass and may be in view.
void pt_placed_draw(const PtPlaced *placed, PtFrame *frame, const PtScenePass *pass);

// The same for a whole list: in its order or, in a transparent pass, from far to near.
void pt_set_draw_in(const PtSet *set, PtFrame *frame, const PtScenePass *pass);

#endif
