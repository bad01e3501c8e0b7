// Every lesson's GLSL, on the interpreter: a third reading of each shader.
#include "lessons/lesson.h"
#include "tests/support/backends.h"

// The twins stand where a driver would.
TEST(lessons, interpreted_match_their_twins_and_have_no_findings) {
    for (const PtLesson *const *lesson = pt_lessons; *lesson; lesson++) {
        PtPool *scratch = pt_pool_create(pool);
        PtRun *run = pt_run_create(
            scratch, *lesson, &(PtRunOptions){160, 90, 1, .private_backend = test_cpu(scratch)});
        PtVerifier *verifier =
            pt_verifier_create(scratch, test_cpu(scratch),
                               pt_cpu_backend(scratch, &(PtCpuOptions){.interprets = true}), NULL);
        REQUIRE(run && verifier);
        for (int left = (*lesson)->best_frame; left >= 0; left--) {
            PtFrame *frame = pt_run_step(run) ? pt_run_describe(run) : NULL;
            REQUIRE(frame && pt_verifier_check(verifier, frame, left == 0));
        }
        const PtVerdict *verdict = pt_verifier_verdict(verifier);
        CHECK_THAT(verdict->ok, "%s: %s", (*lesson)->name, pt_verdict_text(pool, verdict));
        pt_pool_destroy(scratch);
    }
}
