// Checks of a single frame, for tests.
#include "common/base/pool.h"
#include "common/verify/text.h"
#include "common/verify/verifier.h"

#include <string.h>

static bool is_worth_checking(PtPool *pool, PtFrame *frame) {
    if (!frame || frame->pass_count == 0) {
        return pt_fail(pool, "there is nothing to check: the frame has no passes");
    }
    return pt_frame_validate(frame) || pt_pass_on_error(pool, frame->pool);
}

const PtVerdict *pt_verify(PtPool *pool, PtFrame *frame, PtBackend *tested, PtBackend *cpu) {
    PtPool *own = pt_pool_create(pool);
    PtVerifier *verifier = own ? pt_verifier_create(own, tested, cpu, NULL) : NULL;
    bool ok =
        verifier && is_worth_checking(pool, frame) && pt_verifier_check(verifier, frame, true);
    return pt_pool_give(own, ok ? (void *)pt_verifier_verdict(verifier) : NULL);
}

static PtImage *with_our_alpha(PtPool *pool, const PtImage *picture, const PtImage *ours) {
    bool lacks_alpha = picture->channels == 3 && ours->channels == 4;
    if (picture->width != ours->width || picture->height != ours->height ||
        (picture->channels != ours->channels && !lacks_alpha)) {
        pt_fail(pool, "the picture is %dx%d with %d channels, but the frame's is %dx%d with %d",
                picture->width, picture->height, picture->channels, ours->width, ours->height,
                ours->channels);
        return NULL;
    }
    PtImage *whole = pt_image_create(pool, ours->width, ours->height, ours->channels);
    for (size_t i = 0; whole && i < (size_t)ours->width * (size_t)ours->height; i++) {
        float *pixel = whole->pixels + i * whole->channels;
        memcpy(pixel, ours->pixels + i * ours->channels, (size_t)ours->channels * sizeof(float));
        memcpy(pixel, picture->pixels + i * picture->channels,
               (size_t)picture->channels * sizeof(float));
    }
    return whole;
}

static bool check_picture(PtCheck *check, PtFrame *frame, const PtImage *picture) {
    const PtRenderPass *last = pt_frame_picture_pass(frame);
    if (!last || !picture) {
        pt_fail(check->pool, "both the frame and its caller must have a picture");
        return false;
    }
    for (check->pass = frame->passes; check->pass != last; check->pass++) {
        if (!pt_backend_run_pass(check->cpu, check->pass)) {
            return false;
        }
    }
    if (!pt_check_begin(check, 0)) {
        return false;
    }
    PtTargetPair *pair = &check->verdict->targets[0];
    pair->tested = with_our_alpha(check->pool, picture, pair->cpu);
    bool ok = pair->tested && pt_check_pixels(check);

    // The CPU is left as if it had run the frame, ready for the next.
    for (const PtRenderPass *pass = check->pass; ok && pass < frame->passes + frame->pass_count;
         pass++) {
        ok = pt_backend_run_pass(check->cpu, pass);
    }
    return ok;
}

const PtVerdict *pt_verify_picture(PtPool *pool, PtFrame *frame, const PtImage *picture,
                                   int subpixel_bits, PtBackend *cpu) {
    if (!pt_check_is_reference(pool, cpu) || !is_worth_checking(pool, frame)) {
        return NULL;
    }
    PtPool *own = pt_pool_create(pool);
    PtDriver driver = pt_unmeasured_driver(subpixel_bits ? subpixel_bits : 8);
    PtCheck check = {.pool = own, .cpu = cpu, .driver = &driver};
    if (!own || !check_picture(&check, frame, picture)) {
        pt_pass_on_error(pool, cpu->pool);
        return pt_pool_give(own, NULL);
    }
    PtVerdict verdict = {.ok = check.verdict->ok,
                         .renderer = "the given picture",
                         .passes = pt_copy(own, &check.verdict, sizeof check.verdict),
                         .pass_count = 1,
                         .first_bad = check.verdict->ok ? NULL : check.verdict,
                         .picture = check.verdict};
    return pt_pool_give(own, verdict.passes ? pt_copy(own, &verdict, sizeof verdict) : NULL);
}

typedef struct {
    PtText text;
    PtQuestion question;
    const PtTexture *picture;
} Watch;

static void add_history(void *context, const PtCheck *check) {
    Watch *watch = context;
    if (check->pass->color[0].texture == watch->picture) {
        pt_text_add(&watch->text, "%s", watch->text.length > 0 ? "\n" : "");
        pt_add_history(&watch->text, check, watch->question);
    }
}

const char *pt_explain(PtPool *pool, PtFrame *frame, PtBackend *tested, PtBackend *cpu, int x,
                       int y) {
    PtPool *scratch = is_worth_checking(pool, frame) ? pt_pool_create(pool) : NULL;
    const PtAttachment *picture = scratch ? pt_frame_picture(frame) : NULL;
    if (!picture) {
        pt_fail(pool, "the frame has no picture");
    }
    Watch watch = {{.pool = pool}, {x, y, .has_tested = true}, picture ? picture->texture : NULL};
    PtVerifier *verifier = picture ? pt_verifier_create(scratch, tested, cpu, NULL) : NULL;
    if (verifier) {
        pt_verifier_observe(verifier, add_history, &watch);
        pt_verifier_check(verifier, frame, true);
    }
    pt_pool_destroy(scratch);
    return pt_error(pool) ? pt_error(pool) : watch.text.chars;
}
