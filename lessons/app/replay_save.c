#include "common/base/file.h"
#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "lessons/app/commands.h"
#include "lessons/app/replay.h"

#include <limits.h>
#include <string.h>

static bool same_orbit(PtOrbit a, PtOrbit b) {
    return distance(a.target, b.target) == 0 && a.distance_m == b.distance_m &&
           a.yaw_deg == b.yaw_deg && a.pitch_deg == b.pitch_deg;
}

// A press lasts one step, so the next step has none unless it says so.
static bool continues(PtInput before, PtInput now) {
    return distance(before.pointer, now.pointer) == 0 && !now.pressed && before.held == now.held &&
           before.alternate == now.alternate && !now.action && distance(before.walk, now.walk) == 0;
}

bool replay_record(PtPool *pool, Replay *replay, const PtRun *run) {
    const PtRunOptions *options = &run->options;
    size_t params_size = run->lesson->params_size;
    Controls now = {run->frame_number + 1, options->width, options->height, run->orbit, run->input,
                    .params = NULL};
    if (replay->count == 0) {
        *replay = (Replay){run->lesson,
                           options->seed,
                           options->mesh_path,
                           options->brush_path,
                           .video = options->video_path,
                           .up = options->mesh_up};
    } else {
        const Controls *last = &replay->controls[replay->count - 1];
        now.params = memcmp(last->params, run->params, params_size) == 0 ? last->params : NULL;
        if (now.params && last->width == now.width && last->height == now.height &&
            same_orbit(last->orbit, now.orbit) && continues(last->input, now.input)) {
            return true;
        }
    }
    now.params = now.params ? now.params : pt_copy(pool, run->params, params_size);
    Controls *controls =
        pt_grow(pool, replay->controls, &replay->capacity, replay->count + 1, sizeof now);
    if (!now.params || !controls) {
        return false;
    }
    replay->controls = controls;
    controls[replay->count++] = now;
    return true;
}

// A preset sets other parameters, so when one changes they are all written.
static json_t *params_json(const PtLesson *lesson, const void *before, const void *now) {
    json_t *changes = json_object();
    for (int i = 0; i < lesson->param_count; i++) {
        const PtParam *param = &lesson->params[i];
        float value = pt_param_get(param, now);
        if (before && param->preset && value != pt_param_get(param, before)) {
            json_decref(changes);
            return params_json(lesson, NULL, now);
        }
        if (!before || value != pt_param_get(param, before)) {
            json_object_set_new(changes, param->name, json_float(value));
        }
    }
    return changes;
}

static json_t *orbit_json(PtOrbit orbit) {
    return json_pack("{s[ooo] so so so}", "target", json_float(orbit.target.x),
                     json_float(orbit.target.y), json_float(orbit.target.z), "distance",
                     json_float(orbit.distance_m), "yaw", json_float(orbit.yaw_deg), "pitch",
                     json_float(orbit.pitch_deg));
}

static json_t *input_json(PtInput input) {
    return json_pack("{s[oo] sb sb sb sb s[oo]}", "pointer", json_float(input.pointer.x),
                     json_float(input.pointer.y), "pressed", input.pressed, "held", input.held,
                     "shift", input.alternate, "action", input.action, "walk",
                     json_float(input.walk.x), json_float(input.walk.y));
}

// Only what differs from `before`, which is NULL for the first.
static json_t *event_json(const PtLesson *lesson, const Controls *before, const Controls *now) {
    bool resized = !before || before->width != now->width || before->height != now->height;
    bool moved = now->orbit.distance_m > 0 && (!before || !same_orbit(before->orbit, now->orbit));
    bool is_set = !before || before->params != now->params;
    bool has_input = !continues(before ? before->input : (PtInput){0}, now->input);
    return json_pack("{si so* so* so* so*}", "frame", now->frame, "size",
                     resized ? json_pack("[ii]", now->width, now->height) : NULL, "orbit",
                     moved ? orbit_json(now->orbit) : NULL, "set",
                     is_set ? params_json(lesson, before ? before->params : NULL, now->params)
                            : NULL,
                     "input", has_input ? input_json(now->input) : NULL);
}

// A file in the replay's folder, or under it, is named from there so that the two can move
// together.
static bool add_path(PtPool *pool, json_t *object, const char *key, const char *path,
                     const char *replay_path) {
    if (!path) {
        return true;
    }
    char whole[PATH_MAX];
    char folder[PATH_MAX];
    const char *slash = strrchr(replay_path, '/');
    const char *beside =
        pt_format(pool, "%.*s.", slash ? (int)(slash + 1 - replay_path) : 0, replay_path);
    const char *name = realpath(path, whole) ? whole : path;
    size_t length = beside && realpath(beside, folder) ? strlen(folder) : 0;
    if (length > 1 && strncmp(name, folder, length) == 0 && name[length] == '/') {
        name += length + 1;
    }
    return json_object_set_new(object, key, json_string(name)) == 0 ||
           pt_fail(pool, "cannot record the name %s: it is not UTF-8", path);
}

// An event to a line, so that a replay reads well and compares well.
static void write_json(FILE *stream, const json_t *header, const Replay *replay) {
    const size_t flags = JSON_REAL_PRECISION(9);
    fputc('{', stream);
    json_dumpf(header, stream, flags | JSON_EMBED);
    fputs(", \"events\": [", stream);
    for (size_t i = 0; i < replay->count; i++) {
        const Controls *now = &replay->controls[i];
        json_t *event = event_json(replay->lesson, i > 0 ? now - 1 : NULL, now);
        fputs(i > 0 ? ",\n" : "\n", stream);
        json_dumpf(event, stream, flags);
        json_decref(event);
    }
    fputs("\n]}\n", stream);
}

bool replay_write(PtPool *pool, const Replay *replay, const PtOutput *output) {
    const char *path = output->path;
    json_t *header = json_pack("{ss si ss sI si}", "format", REPLAY_FORMAT, "version",
                               REPLAY_VERSION, "lesson", replay->lesson->name, "seed",
                               (json_int_t)replay->seed, "last_frame", replay->last_frame);
    if (replay->up) {
        json_object_set_new(header, "up", json_string(pt_up_axis_name(replay->up)));
    }
    bool ok = add_path(pool, header, "mesh", replay->mesh, path) &&
              add_path(pool, header, "brush", replay->brush, path) &&
              add_path(pool, header, "video", replay->video, path);
    if (ok) {
        write_json(output->stream, header, replay);
    }
    json_decref(header);
    return ok;
}
