// What a back end implements. Passes and draws that get here have been validated.
#ifndef PT_OPERATIONS_H
#define PT_OPERATIONS_H

#include "common/frame/backend.h"
#include "common/frame/history.h"
#include "common/frame/render_pass.h"

// One way to use the freedom that OpenGL gives a driver. All zeros is the reference's own way.
typedef struct PtNudge {
    PtVec2 shift;        // of every vertex in the window, in pixels
    int subpixel_bits;   // of the grid that vertices snap to
    bool snapped_values; // varyings and depth follow the snapped vertices, as coverage does
    int fill_rule;       // 0 to 7: ours, mirrored in x (1), mirrored in y (2), transposed (4)
    uint32_t jostle;     // if not 0, seeds how a clipped triangle's values slip from its coverage

    PtVec2 texel_shift; // of every filtered sample
    float levels;       // added to what is filtered from an 8-bit texture
    uint32_t scatter;   // if not 0, seeds a sign for `levels` in each sample and channel
    float given_lod;    // added to a level that the shader gives,
    float derived_lod;  // and to one that comes from derivatives

    float rounding;       // in levels: added where a blend mixes two colours in an 8-bit target
    float store_rounding; // in levels: added to every other colour that goes into one
    float depth;          // added to a fragment's depth for the test alone
} PtNudge;

// A run of a pass that leaves the back end's textures as they were.
typedef struct PtRehearsal {
    PtNudge nudge;
    const int *pixels; // y * width + x of each pixel that is wanted; NULL for all
    int pixel_count;
    PtImage *results[PT_MAX_ATTACHMENTS]; // for the first few targets: whole, or pixel_count x 1
} PtRehearsal;

typedef struct PtOperations {
    bool (*run_pass)(PtBackend *backend, const PtPass *pass);
    bool (*capture)(PtBackend *backend, const PtDraw *draw, PtCapture *capture);
    bool (*read)(PtBackend *backend, PtTexture *texture, int layer, PtImage *image);
    bool (*write)(PtBackend *backend, PtTexture *texture, int layer, const PtImage *image);
    void (*finish)(PtBackend *backend);

    // Only a reference has these three. A NaN that an 8-bit target would hide is rehearsed as NaN.
    bool (*rehearse)(PtBackend *backend, const PtPass *pass, const PtRehearsal *rehearsal);
    bool (*recapture)(PtBackend *backend, const PtDraw *draw, const PtNudge *nudge,
                      PtCapture *capture);
    PtHistory *(*trace)(PtBackend *backend, PtPool *pool, const PtPass *pass, int x, int y);

    // Only a back end that runs GLSL has this: a shader's files and all that they include, by their
    // paths under the shader folder. The list ends with NULL.
    const char **(*list_files)(PtBackend *backend, PtPool *pool, const PtShader *shader);
} PtOperations;

// Begins each back end's own struct.
struct PtBackend {
    const PtOperations *operations;
    PtPool *pool;
    const char *name;
    int subpixel_bits; // of the grid that it says it snaps vertices to
};

// Runs one pass of a validated frame, and names the pass in any error.
bool pt_backend_run_pass(PtBackend *backend, const PtPass *pass);

#endif
