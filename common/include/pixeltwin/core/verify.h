// Checking one back end against the other, or one picture against another.
#ifndef PIXELTWIN_CORE_VERIFY_H
#define PIXELTWIN_CORE_VERIFY_H

#include <pixeltwin/core/frame.h>

// ==== Verification
//
// Compares a back end, usually GL, with the CPU, pass by pass and with no budget of bad pixels.
//
// The CPU draws each pass from the other's inputs, so a fault is charged to the pass that made it.
// Where the two are further apart than the tolerance, the CPU draws the pass again with the
// freedoms that OpenGL gives a driver. A value outside all those results fails the pass.

// What became of one pixel or vertex, from best to worst.
typedef enum PtClass {
    PT_IDENTICAL,
    PT_WITHIN_TOLERANCE,
    PT_EXPLAINED_BY_SUBPIXELS,   // where vertices snap to, and who owns an edge
    PT_EXPLAINED_BY_FILTERING,   // the precision of a filter's weights and sums
    PT_EXPLAINED_BY_LOD,         // the choice of mip level
    PT_EXPLAINED_BY_DEPTH_TIE,   // two surfaces at one depth
    PT_EXPLAINED_BY_ARITHMETIC,  // fused and reordered operations, and the precision of functions
    PT_EXPLAINED_BY_DERIVATIVES, // coarse or fine
    PT_UNCHECKED,                // it rests on undefined behaviour, and has a finding
    PT_UNEXPLAINED,
    PT_CLASS_COUNT,
} PtClass;

const char *pt_class_name(PtClass kind); // "identical", "explained by filtering"...

typedef struct PtTally {
    int64_t total;
    int64_t of_class[PT_CLASS_COUNT];
    float max_error; // in levels, which are 1/255; infinity if a value was not finite
} PtTally;

int64_t pt_tally_explained(const PtTally *tally);

// The pixel or vertex that is furthest out, among those of the worst class.
typedef struct PtWorst {
    PtClass kind;
    int frame;
    const char *name;   // of the target, or of the vertex stage's output
    const char *shader; // that drew it, if it is unexplained and one did; or NULL
    int x, y;           // of a pixel, from the top left
    int draw, instance, vertex;
    PtFormat format; // a vertex's values are floats
    int channels;
    float cpu[4], tested[4];
    float excess; // its error, in tolerances

    // Only in a snapshot, which is checked step by step. They may be NULL.
    const char *call;  // "draw 3 (glDrawElements)"
    const char *lines; // the last that its shader ran there, with their values
} PtWorst;

typedef struct PtTargetPair {
    const char *name;
    PtFormat format;
    PtImage *cpu, *tested;
} PtTargetPair;

typedef enum PtFindingKind {
    PT_FINDING_UNINITIALIZED,
    PT_FINDING_DOMAIN,
    PT_FINDING_NAN,
    PT_FINDING_OUT_OF_RANGE,
    PT_FINDING_DIVERGENT_DERIVATIVE,
    PT_FINDING_UNSTABLE,
    PT_FINDING_FEEDBACK_LOOP,
    PT_FINDING_INCOMPLETE_TEXTURE,
    PT_FINDING_UNSUPPORTED,
    PT_FINDING_KIND_COUNT,
} PtFindingKind;

const char *pt_finding_kind_name(PtFindingKind kind); // "uninitialized", "out-of-range"...

// Undefined behaviour that reaches a target, a position, a branch or a texture coordinate. Only
// shaders that are run from their GLSL have findings. One fails its pass, unless it is allowed.
typedef struct PtFinding {
    PtFindingKind kind;
    const char *file;
    int line;            // where it arose, or 0 if that is in no shader
    const char *source;  // that line's text
    const char *name;    // of the variable or the function
    const char *message; // with the values at one pixel
    const char *pass;
    int64_t pixels;  // that it leaves unchecked, in all runs of the pass
    int frame, x, y; // that pixel, from the top left; x is -1 if it has none
    bool allowed;
    const char *call; // as in a PtWorst
} PtFinding;

// The verdict on all runs of the pass of one name.
typedef struct PtPassVerdict {
    const char *name;
    bool ok;
    int run_count;
    PtTally pixels;     // a pixel has the worst class that it has in any target
    PtTally vertices;   // what the vertex stage put out
    const char **files; // its GLSL, by path under the shader folder
    int file_count;

    // The rest is from its first run that failed or, if none did, its last.
    int frame;
    PtWorst worst_pixel, worst_vertex;

    // If it failed because errors within tolerance have added up, the pass that makes them. The
    // CPU's values at the unexplained pixels are then those that it reaches on its own results.
    const char *drift_source;

    int width, height;
    uint8_t *classes; // a PtClass for each pixel, with rows from the bottom up
    PtTargetPair targets[PT_MAX_COLOR_TARGETS + 1]; // colour first
    int target_count;

    PtFinding *findings; // of all its runs
    int finding_count;

    const struct PtListing *listing; // for a report; see pt_verifier_watch_lines()
} PtPassVerdict;

// A draw of a snapshot that changed nothing. It fails nothing either.
typedef struct PtEmptyDraw {
    const char *pass;
    int draw;
    const char *cause; // the stage that removed it: "clipped", "culled", "depth-test"...
    const char *message;
} PtEmptyDraw;

typedef struct PtVerdict {
    bool ok;
    const char *renderer;
    PtPassVerdict **passes; // in the order of their first runs
    int pass_count;
    const PtPassVerdict *first_bad; // or NULL
    const PtPassVerdict *picture;   // the pass that finished the picture, or NULL

    // The largest share of pixels beyond tolerance, in the picture or a persistent target, between
    // the tested back end and a CPU that has run every frame on its own results.
    float drift;

    // Only a snapshot has these. The notes tell of GL errors and the like.
    PtEmptyDraw *empty_draws;
    const char **notes;
    int empty_draw_count, note_count;
    int checked_draw_count;
} PtVerdict;

// ---- One frame. These return NULL, with the reason in the pool, if the check could not run.

// `cpu` lends its textures to the check: what they held before is lost.
const PtVerdict *pt_verify(PtPool *pool, PtFrame *frame, PtBackend *tested, PtBackend *cpu);

// Compares a picture that another renderer made with the frame's own. Only the pass that finishes
// the picture is rerun. An image of three channels is taken to have the right alpha.
// `subpixel_bits` is that renderer's GL_SUBPIXEL_BITS, or 0 for 8.
const PtVerdict *pt_verify_picture(PtPool *pool, PtFrame *frame, const PtImage *picture,
                                   int subpixel_bits, PtBackend *cpu);

// A table of the passes and, after a failure, what is known about it. For a NULL verdict, the
// pool's error. Never NULL, so it suits a test's message.
const char *pt_verdict_text(PtPool *pool, const PtVerdict *verdict);

// All that happened to a pixel of the frame's picture, with each line of GLSL that ran for it.
// `y` counts from the top. With no GL, `tested` can be a second CPU. On failure, the pool's error.
// Never NULL.
const char *pt_explain(PtPool *pool, PtFrame *frame, PtBackend *tested, PtBackend *cpu, int x,
                       int y);

// ---- A run of frames

typedef struct PtVerifier PtVerifier;

// `free_running` is a second CPU back end, which plays every frame on its own results, for the
// verdict's `drift`. It may be NULL: drift that a driver's freedoms cannot account for fails either
// way.
PtVerifier *pt_verifier_create(PtPool *pool, PtBackend *tested, PtBackend *cpu,
                               PtBackend *free_running);

// Runs and checks the next frame: every pass if it `is_shown`, or else those that carry over.
// False means that the check could not run. A mismatch is in the verdict.
bool pt_verifier_check(PtVerifier *verifier, PtFrame *frame, bool is_shown);

// Accepts findings from now on: "KIND", "KIND:FILE" or "KIND:FILE:LINE". FILE is the end of a path.
bool pt_verifier_allow(PtVerifier *verifier, const char *pattern);

// Lets a report show the GLSL that is interpreted, and what each line assigns over the whole
// picture, for the first bad pass and for those that draw the picture. It runs them again for each
// line.
void pt_verifier_watch_lines(PtVerifier *verifier);

// So far. It changes with the next check.
const PtVerdict *pt_verifier_verdict(const PtVerifier *verifier);

// ==== Reports
//
// Verdicts as a web page, FOLDER/index.html, that opens from disk with no server and no network.
//
//     PtReport *report = pt_report_create(pool, "report");
//     pt_report_add(report, "shadows", pt_verify(pool, frame, gl, cpu), NULL);
//     bool is_written = pt_report_finish(report);

typedef struct PtReport PtReport;

// Creates the folder, or replaces an earlier report in it. It refuses to replace anything else,
// such as your own index.html. Until pt_report_finish(), the page says that the run did not finish.
// Of several runs into one folder, the last to finish has the page. Returns NULL on failure, which
// pt_report_add() and pt_report_finish() accept.
PtReport *pt_report_create(PtPool *pool, const char *folder);

// Takes all it needs, so the verdict may be freed. A NULL verdict is a check that could not run.
// `next_command`, if not NULL, is shown for the reader to copy. The page puts what is selected in
// the place of the first {pass}, {frame} and {pixel} in it.
//
// A bad pass keeps the exact values of every pixel. So does a good one, until the report has grown
// large; from then on it keeps those of its explained pixels and its worst.
bool pt_report_add(PtReport *report, const char *name, const PtVerdict *verdict,
                   const char *next_command);

// Writes the page, and returns whether it could. If a verdict could not be added, or the pool holds
// an error, the page gives the reason and does not claim a match.
bool pt_report_finish(PtReport *report);

// ==== Comparing pictures
//
// Compares two pictures from any source, pixel by pixel.
//
// Pixels are compared as red, green, blue and alpha: grey stands for all three colours, and a
// picture without alpha is opaque. Errors are in levels, which are 1/255, and a pixel's error is
// that of its worst channel. NaN differs from everything; an infinity equals itself.

// Between pictures of different sizes, every pixel of the larger one is different, by infinity.
typedef struct PtComparison {
    bool ok;
    bool same_size;
    int width_a, height_a, width_b, height_b;
    int64_t pixels;
    int64_t different; // pixels whose error is above the tolerance
    double tolerance;
    double max_error; // within the tolerance or not; infinity for NaN

    // In decibels, for a peak of 1; infinity for equal pictures. Alpha counts as a fourth channel
    // unless both are opaque throughout.
    double psnr;

    // The first pixel with the largest error, from the top left, and its RGBA in each picture.
    int worst_x, worst_y;
    float worst_a[4], worst_b[4];

    int64_t ignored, max_pixels; // by the options of `pixeltwin compare`; otherwise 0
} PtComparison;

// An error of exactly `tolerance` levels passes. Returns NULL, with the reason in the pool, if the
// check could not run. That includes a NULL picture, so a failed load needs no check of its own.
const PtComparison *pt_compare(PtPool *pool, const PtImage *a, const PtImage *b, double tolerance);

// The result in a few lines. For NULL, the pool's error. Never NULL, so it suits a test's message.
const char *pt_comparison_text(PtPool *pool, const PtComparison *comparison);

// A dim, grey `a`, on which different pixels are yellow in a red glow, and those that only the
// tolerance lets pass are blue. The pictures must be of one size.
PtImage *pt_difference_picture(PtPool *pool, const PtImage *a, const PtImage *b, double tolerance);

#endif
