// What a back end implements. Passes and draws that get here have been validated.
#ifndef PT_FRAME_OPERATIONS_H
#define PT_FRAME_OPERATIONS_H

#include "common/frame/history.h"
#include "common/frame/perturbation.h"
#include <pixeltwin/core/frame.h>

#define PT_UNDEFINED_NAN 0x7FE00000u

typedef struct PtOperations {
    bool (*run_pass)(PtBackend *backend, const PtRenderPass *pass);
    bool (*capture)(PtBackend *backend, const PtDrawCall *draw, PtCapture *capture);
    bool (*read)(PtBackend *backend, PtTexture *texture, int slice, PtImage *image);
    bool (*write)(PtBackend *backend, PtTexture *texture, int slice, const PtImage *image);
    void (*finish)(PtBackend *backend);

    // Only a reference has the next seven. A rerun gives NaN where an 8-bit target would hide one.
    // A recapture gives PT_UNDEFINED_NAN, with any payload, for what it knows to be undefined. Its
    // rerun's pixels are vertices, in rising order, and others need not be written.
    bool (*rerun)(PtBackend *backend, const PtRenderPass *pass, const PtRerun *rerun);
    bool (*recapture)(PtBackend *backend, const PtDrawCall *draw, const PtRerun *rerun,
                      PtCapture *capture);
    PtHistory *(*trace)(PtBackend *backend, PtPool *pool, const PtRenderPass *pass,
                        const PtPerturbation *perturbation, int x, int y);

    bool (*survey)(PtBackend *backend, const PtRenderPass *pass, PtSurvey *survey);

    // Writes part of a slice, from texels in the texture's own format.
    bool (*write_texels)(PtBackend *backend, PtTexture *texture, int slice, PtRect rect,
                         const void *texels);

    // The GLSL that it would interpret for a program, or NULL. Unless `always`, a twin has none.
    const struct PtLinkedGlsl *(*find_glsl)(PtBackend *backend, const PtProgram *program,
                                            bool always);

    // From now on it runs every shader from its GLSL, which it reads afresh. Its targets stay.
    bool (*reload_glsl)(PtBackend *backend, const char *shader_dir);

    // Where in a pixel a multisample texture's samples lie. It may be NULL.
    bool (*locate_samples)(PtBackend *backend, PtTexture *texture, PtVec2 *positions);

    // Only a back end that runs GLSL has this: a shader's files and all that they include, by their
    // paths under the shader folder. The list ends with NULL.
    const char **(*list_files)(PtBackend *backend, PtPool *pool, const PtProgramSource *source);
} PtOperations;

// The first member of each back end's own struct.
struct PtBackend {
    const PtOperations *operations;
    PtPool *pool;
    const char *name;
    int subpixel_bits;         // of the grid that it says it snaps vertices to
    struct PtDriver *measured; // see common/verify/driver.h; NULL until that is needed
};

// Runs one pass of a validated frame, and names the pass in any error.
bool pt_backend_run_pass(PtBackend *backend, const PtRenderPass *pass);

// pt_backend_capture(), for a draw call; and the room for one, with no values yet.
PtCapture *pt_capture_create(PtPool *pool, const PtDrawCall *call);
PtCapture *pt_backend_capture_call(PtBackend *backend, PtPool *pool, const PtDrawCall *call);

#endif
