// Watches a sketch and --shader-dir, and reloads GLSL when it is saved.
#include "common/base/clock.h"
#include "lessons/app/shader_dir.h"
#include "lessons/app/sketch/sketch.h"
#include "lessons/app/viewer/viewer.h"

enum { POLL_MS = 150, ERROR_LINES = 4 };

// One slip can bring a screenful of errors. The first is the one to mend, and the picture should
// stay in view.
static char *first_lines(PtPool *pool, const char *text) {
    const char *end = text;
    for (int line = 0; line < ERROR_LINES && *end; line++) {
        end += strcspn(end, "\n");
        end += *end == '\n';
    }
    return pt_format(pool, "%.*s%s", (int)(end - text), text, *end ? "The rest is on stderr." : "");
}

void reload_keep_error(Viewer *viewer) {
    pt_free(viewer->shader_error);
    viewer->shader_error = NULL;
    if (pt_error(viewer->pool)) {
        fprintf(stderr, "%s\n", pt_error(viewer->pool));
        viewer->shader_error = first_lines(viewer->pool, pt_error(viewer->pool));
        pt_clear_error(viewer->pool);
    }
}

// Time goes on from where it was, unless that would leave a gap in a recording.
static void reload_sketch(Viewer *viewer) {
    const Sketch *sketch = as_sketch(viewer->run->lesson);
    uint64_t stamp = sketch ? sketch_stamp(sketch) : 0;
    if (stamp == viewer->sketch_stamp) {
        return;
    }
    viewer->sketch_stamp = stamp;
    int frame_number = viewer->run->frame_number;
    session_restart(viewer);
    if (!pt_error(viewer->pool)) {
        viewer->run->frame_number =
            viewer->options.record ? -1 : frame_number - (frame_number >= 0);
        viewer_say(viewer, "The GLSL is reloaded.");
    }
    reload_keep_error(viewer);
}

static void reload_folder(Viewer *viewer) {
    const char *folder = viewer->options.gl.shader_dir;
    uint64_t stamp = folder && viewer->backends[GL] ? shader_dir_stamp(folder) : 0;
    bool has_changed = viewer->shader_stamp != 0 && viewer->shader_stamp != stamp;
    viewer->shader_stamp = stamp;
    if (!has_changed) {
        return;
    }
    PtBackend *cpu = viewer->backends[CPU];
    if (pt_gl_reload(viewer->backends[GL]) && shader_dir_check(viewer->pool, &viewer->options) &&
        (!viewer->options.cpu.interprets || cpu->operations->reload_glsl(cpu, folder))) {
        viewer_say(viewer, "The GLSL is reloaded.");
        viewer->must_restart |= viewer->gl_has_stalled;
    }
    reload_keep_error(viewer);
    viewer->must_draw = true;
}

void reload_changed_shaders(Viewer *viewer) {
    if (pt_clock_ms() >= viewer->next_poll_ms) {
        viewer->next_poll_ms = pt_clock_ms() + POLL_MS;
        reload_sketch(viewer);
        reload_folder(viewer);
    }
}
