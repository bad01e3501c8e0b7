// The line of text that lies over the picture for a while.
#include "common/base/clock.h"
#include "common/base/pool.h"
#include "lessons/app/viewer/viewer.h"

#include <stdarg.h>
#include <stdio.h>

enum { MESSAGE_MS = 6000 };

void viewer_say(Viewer *viewer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(viewer->message, sizeof viewer->message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s\n", viewer->message);
    viewer->message_is_error = false;
    viewer->message_until_ms = pt_clock_ms() + MESSAGE_MS;
}

void viewer_show_error(Viewer *viewer) {
    if (pt_error(viewer->pool)) {
        viewer_say(viewer, "%s", pt_error(viewer->pool));
        viewer->message_is_error = true;
        pt_clear_error(viewer->pool);
    }
}
