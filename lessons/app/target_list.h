// The targets of a lesson's passes, as the viewer and the browser show them in a strip.
#ifndef PT_APP_TARGET_LIST_H
#define PT_APP_TARGET_LIST_H

#include "common/frame/render_pass.h"

enum { MAX_TARGETS = 64, NAME_SIZE = 64 };

// A target as one pass leaves it.
typedef struct {
    char pass[NAME_SIZE];
    int attachment;     // its place among the pass's
    PtTexture *texture; // NULL from a resize until the next frame
    int layer;
    bool is_current; // its pass is in the present frame; if not, the target is persistent
    void *thumbnail; // the owner's, or NULL
} Target;

typedef struct {
    Target items[MAX_TARGETS];
    int count;
    int enlarged; // -1 for the lesson's picture
    void (*free_thumbnail)(void *thumbnail);
} TargetList;

// Adds the frame's targets, and drops those of earlier frames that are not persistent.
void targets_list(TargetList *list, const PtFrame *frame);
void targets_forget(TargetList *list);

// Before a resize, which frees textures. Their targets keep their places in the strip.
void targets_let_go(TargetList *list);

// Whether this pass leaves the target as it is shown. NULL stands for those of earlier frames.
bool target_is_left_by(const Target *target, const PtRenderPass *pass);

// Whether one of the frame's passes draws what is on show.
bool targets_show_pass(const TargetList *list, const PtFrame *frame, const PtRenderPass *pass);

// A small picture of it, which is at least `height` high unless the target is smaller.
PtBitmap *target_thumbnail(PtPool *pool, PtBackend *backend, const Target *target, int height);

#endif
