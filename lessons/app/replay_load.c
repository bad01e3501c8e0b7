#include "common/base/file.h"
#include "common/base/json.h"
#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "common/video/video.h"
#include "lessons/app/commands.h"
#include "lessons/app/replay.h"
#include "lessons/app/sketch/sketch.h"

#include <string.h>

static bool check_range(PtPool *pool, const char *name, double value, double low, double high) {
    return (value >= low && value <= high) ||
           pt_fail(pool, "its %s is %.10g, outside %.10g to %.10g", name, value, low, high);
}

static bool read_size(PtPool *pool, json_t *size, Controls *controls) {
    json_int_t sides[2] = {0};
    json_error_t error;
    if (json_unpack_ex(size, &error, JSON_STRICT, "[II]", &sides[0], &sides[1]) != 0) {
        return pt_fail(pool, "size: %s", error.text);
    }
    controls->width = (int)sides[0];
    controls->height = (int)sides[1];
    return check_range(pool, "width", (double)sides[0], 1, PT_MAX_TEXTURE_SIZE) &&
           check_range(pool, "height", (double)sides[1], 1, PT_MAX_TEXTURE_SIZE);
}

static bool read_orbit(PtPool *pool, json_t *object, PtOrbit *orbit) {
    double x = 0, y = 0, z = 0, distance_m = 0, yaw = 0, pitch = 0;
    json_error_t error;
    if (json_unpack_ex(object, &error, JSON_STRICT, "{s[FFF] sF sF sF}", "target", &x, &y, &z,
                       "distance", &distance_m, "yaw", &yaw, "pitch", &pitch) != 0) {
        return pt_fail(pool, "orbit: %s", error.text);
    }
    if (!check_range(pool, "target", fmax(fmax(fabs(x), fabs(y)), fabs(z)), 0,
                     PT_FARTHEST_TARGET_M) ||
        !check_range(pool, "distance", distance_m, PT_NEAREST_ORBIT_M, PT_FARTHEST_ORBIT_M) ||
        !check_range(pool, "yaw", yaw, -360, 360) || !check_range(pool, "pitch", pitch, 1, 89)) {
        return false;
    }
    *orbit = (PtOrbit){vec3(x, y, z), (float)distance_m, (float)yaw, (float)pitch};
    return true;
}

static bool read_input(PtPool *pool, json_t *object, PtInput *input) {
    double x = 0, y = 0, right = 0, ahead = 0;
    int pressed = 0, held = 0, shift = 0, action = 0;
    json_error_t error;
    if (json_unpack_ex(object, &error, JSON_STRICT, "{s?[FF] s?b s?b s?b s?b s?[FF]}", "pointer",
                       &x, &y, "pressed", &pressed, "held", &held, "shift", &shift, "action",
                       &action, "walk", &right, &ahead) != 0) {
        return pt_fail(pool, "input: %s", error.text);
    }
    if (!check_range(pool, "pointer", x, -1, 1) || !check_range(pool, "pointer", y, -1, 1) ||
        !check_range(pool, "walk", right, -1, 1) || !check_range(pool, "walk", ahead, -1, 1)) {
        return false;
    }
    *input = (PtInput){vec2(x, y),         .pressed = pressed, .held = held,
                       .alternate = shift, .action = action,   .walk = vec2(right, ahead)};
    return true;
}

// Presets go first, as on the command line.
static bool read_settings(PtPool *pool, json_t *set, const PtLesson *lesson, Controls *controls) {
    void *params = pt_copy(pool, controls->params, lesson->params_size);
    if (!json_is_object(set) || !params) {
        return pt_fail(pool, "'set' must be an object");
    }
    controls->params = params;
    for (int presets = 1; presets >= 0; presets--) {
        const char *name = NULL;
        json_t *value = NULL;
        json_object_foreach(set, name, value) {
            const PtParam *param = pt_lesson_param(lesson, name);
            if (!param || !json_is_number(value)) {
                return pt_fail(pool, param ? "'%s' must be a number" : "there is no parameter '%s'",
                               name);
            }
            // The lesson may have sized an array by it.
            if (param->restarts && controls->frame > 0 &&
                (float)json_number_value(value) != pt_param_get(param, params)) {
                return pt_fail(pool, "'%s' can be changed only at frame 0", name);
            }
            if ((param->preset != NULL) == presets &&
                !pt_param_set(pool, param, params, json_number_value(value))) {
                return false;
            }
        }
    }
    return true;
}

static bool read_event(PtPool *pool, json_t *event, Replay *replay) {
    json_int_t frame = 0;
    json_t *size = NULL, *orbit = NULL, *set = NULL, *input = NULL;
    json_error_t error;
    if (json_unpack_ex(event, &error, JSON_STRICT, "{sI s?o s?o s?o s?o}", "frame", &frame, "size",
                       &size, "orbit", &orbit, "set", &set, "input", &input) != 0) {
        return pt_fail(pool, "%s", error.text);
    }
    Controls *controls = &replay->controls[replay->count - 1];
    if (!check_range(pool, "frame", (double)frame, controls->frame, replay->last_frame + 1)) {
        return false;
    }
    if (frame > controls->frame) {
        controls[1] = controls[0];
        controls++;
        controls->frame = (int)frame;
        controls->input.pressed = controls->input.action = false;
        replay->count++;
    }
    return (!size || read_size(pool, size, controls)) &&
           (!orbit || read_orbit(pool, orbit, &controls->orbit)) &&
           (!set || read_settings(pool, set, replay->lesson, controls)) &&
           (!input || read_input(pool, input, &controls->input));
}

static bool read_events(PtPool *pool, json_t *events, Replay *replay) {
    replay->controls = PT_NEW(pool, Controls, json_array_size(events) + 1);
    if (!json_is_array(events) || !replay->controls) {
        return pt_fail(pool, "'events' must be an array");
    }
    replay->controls[replay->count++] =
        (Controls){.width = 640,
                   .height = 360,
                   .orbit = replay->lesson->orbit,
                   .params = pt_lesson_initial_params(pool, replay->lesson)};
    for (size_t i = 0; i < json_array_size(events) && !pt_error(pool); i++) {
        if (!read_event(pool, json_array_get(events, i), replay)) {
            return pt_fail_within(pool, "event %zu", i + 1);
        }
    }
    return !pt_error(pool);
}

static const char *beside(PtPool *pool, const char *replay_path, const char *name) {
    const char *slash = strrchr(replay_path, '/');
    bool is_relative = name && name[0] != '/' && !pt_is_url(name) && slash;
    return name ? pt_format(pool, "%.*s%s", is_relative ? (int)(slash + 1 - replay_path) : 0,
                            replay_path, name)
                : NULL;
}

static bool read_replay(PtPool *pool, json_t *root, const char *path, Replay *replay) {
    const char *format = json_string_value(json_object_get(root, "format"));
    if (!format || strcmp(format, REPLAY_FORMAT) != 0) {
        return pt_fail(pool, "it is no replay: its 'format' is not '" REPLAY_FORMAT "'");
    }
    double version = json_number_value(json_object_get(root, "version"));
    if (version != REPLAY_VERSION) {
        return version > REPLAY_VERSION
                   ? pt_fail(pool, "it is of version %g, from a newer Pixeltwin; this one reads %d",
                             version, REPLAY_VERSION)
                   : pt_fail(pool, "its 'version' is missing or wrong");
    }
    const char *lesson = NULL, *mesh = NULL, *brush = NULL, *video = NULL, *up = "";
    json_int_t seed = 1, last_frame = 0;
    json_t *events = NULL;
    json_error_t error;
    if (json_unpack_ex(root, &error, JSON_STRICT, "{ss sF ss s?I sI s?s s?s s?s s?s so}", "format",
                       &format, "version", &version, "lesson", &lesson, "seed", &seed, "last_frame",
                       &last_frame, "mesh", &mesh, "brush", &brush, "video", &video, "up", &up,
                       "events", &events) != 0) {
        return pt_fail(pool, "%s", error.text);
    }
    *replay = (Replay){find_lesson_or_sketch(pool, lesson),
                       (uint32_t)seed,
                       beside(pool, path, mesh),
                       beside(pool, path, brush),
                       beside(pool, path, video),
                       pt_up_axis_of(up),
                       .last_frame = (int)last_frame};
    if (*up && !replay->up) {
        return pt_fail(pool, "its 'up' is not x, y, z, -x, -y or -z");
    }
    return replay->lesson && check_range(pool, "seed", (double)seed, 0, UINT32_MAX) &&
           check_range(pool, "last_frame", (double)last_frame, 0, MAX_FRAME) &&
           read_events(pool, events, replay);
}

Replay *replay_load(PtPool *pool, const char *path) {
    size_t size = 0;
    char *bytes = pt_file_read(pool, path, MAX_REPLAY_BYTES, &size);
    Replay *replay = bytes ? PT_NEW(pool, Replay, 1) : NULL;
    if (!replay) {
        return NULL;
    }
    const char *text = pt_skip_byte_order_mark(bytes);
    json_error_t error;
    json_t *root =
        pt_json_parse(pool, text, size - (size_t)(text - bytes), JSON_REJECT_DUPLICATES, &error);
    bool ok = root ? read_replay(pool, root, path, replay)
                   : pt_fail(pool, "it is not JSON in UTF-8: line %d: %s", error.line, error.text);
    json_decref(root);
    pt_free(bytes);
    return ok || pt_fail_within(pool, "cannot replay %s", path) ? replay : NULL;
}
