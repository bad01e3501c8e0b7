// `pixeltwin view`, as far as it goes with no display. tests/viewer/ has the rest.
#include "common/base/compiler.h"
#include "tests/support/command.h"

#include <unistd.h>

TEST(view, with_no_display_it_points_to_render) {
    const char *const *environments[] = {
        WORDS("DISPLAY=", "WAYLAND_DISPLAY=", "SDL_VIDEODRIVER="),
        WORDS("DISPLAY=unused", "SDL_VIDEODRIVER=offscreen"),
    };
    for (int i = 0; i < PT_COUNT(environments); i++) {
        TestCommand command = {WORDS("view", "triangle", "--record", "a.json"),
                               .environment = environments[i]};
        TestOutcome outcome = test_command(pool, &command);
        CHECK_REFUSED(outcome, "no display");
        CHECK_CONTAINS(outcome.err, "pixeltwin render");
        CHECK(access(test_path("a.json"), F_OK) != 0);
    }
}

TEST(view, a_recording_that_could_not_be_saved_is_refused_at_the_start) {
    TestCommand command = {WORDS("view", "--record", "missing/a.json"),
                           .environment = test_without_gl};
    CHECK_REFUSED(test_command(pool, &command), "missing/a.json");
}
