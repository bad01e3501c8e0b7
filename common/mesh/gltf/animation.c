// Animations (3.11, and appendix C): keyframes for the translation, rotation and scale of nodes.
#include "common/maths/glsl.h"
#include "common/maths/quaternion.h"
#include "common/mesh/gltf/gltf.h"

#include <string.h>

enum { TRANSLATION, ROTATION, SCALE, PART_COUNT };
static const char *const PARTS[PART_COUNT] = {"translation", "rotation", "scale"};

typedef enum { LINEAR, STEP, CUBIC_SPLINE } Interpolation;

typedef struct {
    PtGltfAccessor times, values;
    Interpolation interpolation;
} Channel;

typedef struct {
    PtAffine still; // if it has no channel
    PtGltfPose rest;
    Channel channels[PART_COUNT];
} Node;

PtGltfPose pt_gltf_pose(PtGltf *gltf, const json_t *node) {
    PtGltfPose pose = {{{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}}};
    for (int part = 0; part < PART_COUNT; part++) {
        pt_gltf_numbers(gltf, node, PARTS[part], pose.parts[part], part == ROTATION ? 4 : 3);
    }
    return pose;
}

PtAffine pt_gltf_pose_transform(const PtGltfPose *pose) {
    const double *move = pose->parts[TRANSLATION];
    const double *size = pose->parts[SCALE];
    PtAffine transform = pt_affine_compose(pt_affine_rotation(pose->parts[ROTATION]),
                                           pt_affine_scaling((PtPoint){size[0], size[1], size[2]}));
    transform.w = (PtPoint){move[0], move[1], move[2]};
    return transform;
}

// ---- Sampling

static double time_of(const Channel *channel, size_t key) {
    double time_s = 0;
    pt_gltf_read(&channel->times, key, &time_s);
    return time_s;
}

// The last key at or before a time, or else the first. Times are floats, so a key that is meant to
// be at this very time may be a little after it.
static size_t find_key(const Channel *channel, double time_s) {
    size_t low = 0;
    for (size_t high = channel->times.count - 1; low < high;) {
        size_t middle = (low + high + 1) / 2;
        bool is_reached = time_of(channel, middle) <= time_s * (1 + 1e-6);
        low = is_reached ? middle : low;
        high = is_reached ? high : middle - 1;
    }
    return low;
}

// Each key has a tangent going in, a value, and a tangent going out. These are Hermite's weights.
static void sample_spline(const Channel *channel, size_t key, double t, double span_s,
                          double value[4]) {
    const double weights[4] = {2 * t * t * t - 3 * t * t + 1, span_s * t * (t - 1) * (t - 1),
                               span_s * t * t * (t - 1), t * t * (3 - 2 * t)};
    memset(value, 0, 4 * sizeof *value);
    for (size_t i = 0; i < 4 && 3 * key + 1 + i < 3 * channel->times.count; i++) {
        double term[4] = {0};
        pt_gltf_read(&channel->values, 3 * key + 1 + i, term);
        for (int k = 0; k < 4; k++) {
            value[k] += weights[i] * term[k];
        }
    }
}

static vec4 rounded(const double value[4]) {
    return vec4((float)value[0], (float)value[1], (float)value[2], (float)value[3]);
}

static void sample(const Channel *channel, double time_s, double value[4]) {
    size_t key = find_key(channel, time_s);
    size_t next = key + (key + 1 < channel->times.count);
    double span_s = time_of(channel, next) - time_of(channel, key);
    double t = span_s > 0 ? fmin(fmax((time_s - time_of(channel, key)) / span_s, 0), 1) : 0;
    if (channel->interpolation == CUBIC_SPLINE) {
        sample_spline(channel, key, t, span_s, value);
        return;
    }
    double after[4] = {0};
    pt_gltf_read(&channel->values, key, value);
    pt_gltf_read(&channel->values, next, after);
    if (channel->interpolation == LINEAR && channel->values.width == 4) {
        vec4 turn = pt_slerp(rounded(value), rounded(after), (float)t);
        memcpy(value, (double[]){turn.x, turn.y, turn.z, turn.w}, sizeof after);
    } else if (channel->interpolation == LINEAR) {
        for (int k = 0; k < 3; k++) {
            value[k] += t * (after[k] - value[k]);
        }
    }
}

static PtAffine local_at(const void *nodes, int number, double time_s) {
    const Node *node = (const Node *)nodes + number;
    PtGltfPose pose = node->rest;
    bool moves = false;
    for (int part = 0; part < PART_COUNT; part++) {
        if (node->channels[part].times.count > 0) {
            sample(&node->channels[part], time_s, pose.parts[part]);
            moves = true;
        }
    }
    return moves ? pt_gltf_pose_transform(&pose) : node->still;
}

// ---- Reading

static Channel read_channel(PtGltf *gltf, const json_t *sampler, int width) {
    const char *name = pt_gltf_text(gltf, sampler, "interpolation", "LINEAR");
    Channel channel = {pt_gltf_accessor(gltf, sampler, "input", 1, 1),
                       pt_gltf_accessor(gltf, sampler, "output", width, width),
                       strcmp(name, "CUBICSPLINE") == 0 ? CUBIC_SPLINE
                       : strcmp(name, "STEP") == 0      ? STEP
                                                        : LINEAR};
    if (channel.interpolation == LINEAR && strcmp(name, "LINEAR") != 0) {
        pt_scene_broken(gltf->scene, "there is no interpolation \"%s\"", name);
    }
    size_t needed = channel.times.count * (channel.interpolation == CUBIC_SPLINE ? 3 : 1);
    if (needed == 0 || channel.values.count < needed) {
        pt_scene_broken(gltf->scene, "an animation has %zu values for %zu times",
                        channel.values.count, channel.times.count);
        return (Channel){0};
    }
    return channel;
}

static PtFileAnimation read_channels(PtGltf *gltf, const json_t *json, Node *nodes) {
    PtFileAnimation animation = {.local_at = local_at};
    const json_t *channels = pt_gltf_member(gltf, json, "channels", JSON_ARRAY);
    const json_t *samplers = pt_gltf_member(gltf, json, "samplers", JSON_ARRAY);
    for (size_t i = 0; i < json_array_size(channels); i++) {
        const json_t *channel = json_array_get(channels, i);
        const json_t *target = pt_gltf_member(gltf, channel, "target", JSON_OBJECT);
        int node = pt_gltf_index(gltf, "nodes", json_object_get(target, "node"));
        const char *path = pt_gltf_text(gltf, target, "path", "");
        int part = 0;
        while (part < PART_COUNT && strcmp(path, PARTS[part]) != 0) {
            part++;
        }
        if (node < 0 || part == PART_COUNT) {
            animation.left_out =
                strcmp(path, "weights") == 0 ? "its morph targets" : "what its extensions change";
            continue;
        }
        Channel *own = &nodes[node].channels[part];
        *own =
            read_channel(gltf, json_array_get(samplers, pt_gltf_whole(gltf, channel, "sampler", 0)),
                         part == ROTATION ? 4 : 3);
        if (own->times.count > 0) {
            animation.duration_s = fmax(animation.duration_s, time_of(own, own->times.count - 1));
            animation.curves = nodes;
        }
    }
    return animation;
}

bool pt_gltf_read_animation(PtGltf *gltf) {
    PtFileScene *scene = gltf->scene;
    Node *nodes = PT_NEW(scene->pool, Node, (size_t)scene->node_count);
    for (int i = 0; nodes && i < scene->node_count; i++) {
        nodes[i].still = scene->nodes[i].local;
        nodes[i].rest = pt_gltf_pose(gltf, json_array_get(pt_gltf_list(gltf, "nodes"), (size_t)i));
    }
    for (size_t i = 0; nodes && !scene->animation.curves && i < pt_gltf_count(gltf, "animations");
         i++) {
        scene->animation =
            read_channels(gltf, json_array_get(pt_gltf_list(gltf, "animations"), i), nodes);
    }
    return !pt_error(scene->pool);
}
