// --record: saves the run as it goes, so that little is lost however the viewer ends.
#include "common/base/clock.h"
#include "common/base/file.h"
#include "common/maths/glsl.h"
#include "lessons/app/commands.h"
#include "lessons/app/viewer/viewer.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

// Each save writes the whole file, so a long recording is saved less often.
enum { LEAST_PAUSE_MS = 100, PAUSE_PER_SAVE_TIME = 20, PAUSE_AFTER_FAILURE_MS = 10000 };

// To FILE.bak or, if that is taken, FILE.bak2 and so on.
static bool keep_earlier_file(Viewer *viewer, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return true;
    }
    char *backup = pt_format(viewer->pool, "%s.bak", path);
    for (int number = 2; backup && lstat(backup, &status) == 0; number++) {
        pt_free(backup);
        backup = pt_format(viewer->pool, "%s.bak%d", path, number);
    }
    if (!backup || rename(path, backup) != 0) {
        return pt_fail(viewer->pool, "cannot keep %s as a backup: %s", path, strerror(errno));
    }
    fprintf(stderr, "The earlier %s is kept as %s\n", path, backup);
    return true;
}

// What has been changed since the last step goes at the end, and is taken off again: the next step
// will record the controls as they are by then.
static bool save(Viewer *viewer) {
    Session *session = viewer->session;
    Replay *recording = &session->recording;
    size_t count = recording->count;
    PtOutput *output = replay_record(session->pool, recording, viewer->run)
                           ? pt_output_open(viewer->pool, viewer->options.record)
                           : NULL;
    recording->last_frame = max(viewer->run->frame_number, 0);
    bool ok = output && replay_write(viewer->pool, recording, output) && pt_output_flush(output) &&
              (viewer->has_recorded || keep_earlier_file(viewer, output->real_path));
    recording->count = max((int)count, min((int)recording->count, 1));
    if (!ok) {
        pt_free(output);
        return false;
    }
    viewer->has_recorded = true;
    return pt_output_commit(output);
}

// A pipe can take only one document, so that waits for the end.
void recording_keep_up(Viewer *viewer) {
    const char *path = viewer->options.record;
    double start_ms = pt_clock_ms();
    struct stat status;
    if (!path || start_ms < viewer->next_save_ms || viewer->run->frame_number < 0 ||
        (stat(path, &status) == 0 && !S_ISREG(status.st_mode))) {
        return;
    }
    bool ok = save(viewer);
    double end_ms = pt_clock_ms();
    viewer->next_save_ms =
        end_ms + (ok ? fmax(LEAST_PAUSE_MS, PAUSE_PER_SAVE_TIME * (end_ms - start_ms))
                     : PAUSE_AFTER_FAILURE_MS);
}

bool recording_finish(Viewer *viewer) {
    if (!viewer->options.record) {
        return true;
    }
    bool ok = save(viewer);
    if (ok) {
        fprintf(stderr, "Recorded %s up to frame %d in %s\n", viewer->run->lesson->name,
                viewer->session->recording.last_frame, viewer->options.record);
    }
    return ok;
}
