// An animation is a stack of layers. A layer has curve nodes, each of which drives one property of
// a model with a curve for each axis. Between keys a curve is straight, or level if its key says
// so.
#include "common/maths/glsl.h"
#include "common/maths/quaternion.h"
#include "common/mesh/fbx/fbx.h"

static const double TICKS_PER_S = 46186158000.0;

// Keys that are closer than this were baked from the motion, one for each frame.
static const double BAKED_SPACING_S = 0.11;

typedef struct {
    PtFbxArray ticks, values;
    bool *holds; // for each key
} Curve;

typedef struct {
    PtFbxPose pose;
    int parent;
    Curve curves[PT_FBX_PARTS][3];
} Node;

typedef struct {
    Node *nodes;
    double first_tick, last_tick;
} Animation;

// ---- Sampling

// How many keys are at or before a time.
static size_t count_reached(const Curve *curve, double tick) {
    size_t low = 0;
    for (size_t high = curve->ticks.count; low < high;) {
        size_t middle = (low + high) / 2;
        bool is_reached = curve->ticks.items[middle] <= tick + 1000; // for rounding
        low = is_reached ? middle + 1 : low;
        high = is_reached ? high : middle;
    }
    return low;
}

static double sample_curve(const Curve *curve, double tick, double rest) {
    if (curve->ticks.count == 0) {
        return rest;
    }
    size_t next = count_reached(curve, tick);
    size_t key = next - (next > 0);
    const double *ticks = curve->ticks.items;
    const double *values = curve->values.items;
    if (next == 0 || next == curve->ticks.count || curve->holds[key]) {
        return values[key];
    }
    return values[key] +
           (values[next] - values[key]) * (tick - ticks[key]) / (ticks[next] - ticks[key]);
}

static PtPoint sample_part(const Node *node, PtFbxPart part, double tick) {
    const Curve *curves = node->curves[part];
    PtPoint rest = node->pose.parts[part];
    return (PtPoint){sample_curve(&curves[0], tick, rest.x), sample_curve(&curves[1], tick, rest.y),
                     sample_curve(&curves[2], tick, rest.z)};
}

static vec4 quaternion_of(const Node *node, PtPoint angles_deg) {
    double q[4];
    pt_fbx_euler(angles_deg, node->pose.rotation_order, q);
    return vec4((float)q[0], (float)q[1], (float)q[2], (float)q[3]);
}

// Baked angles jump, as from 179 to -179, so it is the rotations at the keys that are blended. But
// keys far apart in both time and angle mean a spin, which only the angles tell of.
static vec4 sample_rotation(const Node *node, double tick) {
    double before = -INFINITY;
    double after = INFINITY;
    bool holds = false;
    for (const Curve *curve = node->curves[PT_FBX_ROTATION];
         curve < node->curves[PT_FBX_ROTATION] + 3; curve++) {
        size_t next = count_reached(curve, tick);
        before = next > 0 ? fmax(before, curve->ticks.items[next - 1]) : before;
        after = next < curve->ticks.count ? fmin(after, curve->ticks.items[next]) : after;
        holds |= next > 0 && next < curve->ticks.count && curve->holds[next - 1];
    }
    if (isfinite(after - before) && !holds) {
        PtPoint from = sample_part(node, PT_FBX_ROTATION, before);
        PtPoint to = sample_part(node, PT_FBX_ROTATION, after);
        PtPoint turn = pt_point_add(to, from, -1);
        if (after - before < BAKED_SPACING_S * TICKS_PER_S ||
            fmax(fabs(turn.x), fmax(fabs(turn.y), fabs(turn.z))) < 180) {
            return pt_slerp(quaternion_of(node, from), quaternion_of(node, to),
                            (float)((tick - before) / (after - before)));
        }
    }
    return quaternion_of(node, sample_part(node, PT_FBX_ROTATION, tick));
}

static PtAffine local_at(const void *curves, int number, double time_s) {
    const Animation *animation = curves;
    const Node *node = &animation->nodes[number];
    double tick = animation->first_tick + time_s * TICKS_PER_S;
    PtFbxPose pose = node->pose;
    pose.parts[PT_FBX_TRANSLATION] = sample_part(node, PT_FBX_TRANSLATION, tick);
    pose.parts[PT_FBX_SCALING] = sample_part(node, PT_FBX_SCALING, tick);
    vec4 turn = sample_rotation(node, tick);
    return pt_fbx_pose_transform(
        &pose, (double[]){turn.x, turn.y, turn.z, turn.w},
        node->parent == PT_NO_NODE
            ? (PtPoint){1, 1, 1}
            : sample_part(&animation->nodes[node->parent], PT_FBX_SCALING, tick));
}

// ---- Reading

// Keys in a row share their flags, and a second list says how many do.
static Curve read_curve(PtFileScene *scene, const PtFbxRecord *record) {
    enum { CONSTANT = 2, INTERPOLATION_BITS = 14 };
    Curve curve = {pt_fbx_array(scene, record, "KeyTime"),
                   .values = pt_fbx_array(scene, record, "KeyValueFloat")};
    PtFbxArray flags = pt_fbx_array(scene, record, "KeyAttrFlags");
    PtFbxArray runs = pt_fbx_array(scene, record, "KeyAttrRefCount");
    curve.holds = PT_NEW(scene->pool, bool, curve.ticks.count);
    if (!curve.holds || curve.values.count != curve.ticks.count) {
        pt_scene_broken(scene, "an animation has %zu values for %zu times", curve.values.count,
                        curve.ticks.count);
        return (Curve){0};
    }
    for (size_t i = 0, key = 0; i < flags.count && i < runs.count; i++) {
        bool holds = pt_is_index(flags.items[i], UINT32_MAX) &&
                     ((uint32_t)flags.items[i] & INTERPOLATION_BITS) == CONSTANT;
        for (size_t k = 0; (double)k < runs.items[i] && key < curve.ticks.count; k++) {
            curve.holds[key++] = holds;
        }
    }
    return curve;
}

// An axis with no curve has the curve node's own value.
static void read_curves(PtFbx *fbx, Animation *animation, const PtFbxObject *curve_node, Node *node,
                        PtFbxPart part) {
    static const char *const AXES[] = {"d|X", "d|Y", "d|Z"};
    PtPoint *rest = &node->pose.parts[part];
    *rest = (PtPoint){pt_fbx_scalar(curve_node, AXES[0], rest->x),
                      pt_fbx_scalar(curve_node, AXES[1], rest->y),
                      pt_fbx_scalar(curve_node, AXES[2], rest->z)};
    for (const PtFbxLink *link = curve_node->children; link; link = link->next) {
        for (int axis = 0; axis < 3; axis++) {
            if (pt_fbx_string_is(link->connection, PT_FBX_LINKED_PROPERTY, AXES[axis])) {
                Curve *curve = &node->curves[part][axis];
                *curve = read_curve(fbx->scene, link->child->record);
                for (size_t i = 0; i < curve->ticks.count; i++) {
                    animation->first_tick = fmin(animation->first_tick, curve->ticks.items[i]);
                    animation->last_tick = fmax(animation->last_tick, curve->ticks.items[i]);
                }
            }
        }
    }
}

static void mark_curve_nodes(const PtFbxObject *layer, bool is_playing) {
    for (const PtFbxLink *link = layer->children; link; link = link->next) {
        link->child->is_playing = is_playing;
    }
}

static void read_layer(PtFbx *fbx, Animation *animation, const PtFbxObject *layer) {
    mark_curve_nodes(layer, true);
    for (int i = 0; i < fbx->scene->node_count; i++) {
        Node *node = &animation->nodes[i];
        *node = (Node){pt_fbx_pose(fbx->models[i]), .parent = fbx->scene->nodes[i].parent};
        for (const PtFbxLink *link = fbx->models[i]->children; link; link = link->next) {
            for (PtFbxPart part = 0; link->child->is_playing && part < PT_FBX_PARTS; part++) {
                if (pt_fbx_string_is(link->connection, PT_FBX_LINKED_PROPERTY,
                                     pt_fbx_part_name(part))) {
                    read_curves(fbx, animation, link->child, node, part);
                }
            }
        }
    }
    for (size_t i = 0; i < fbx->object_count; i++) {
        const PtFbxObject *curves = pt_fbx_first(&fbx->objects[i], "AnimationCurveNode", NULL);
        if (curves && curves->is_playing && pt_fbx_object_is(&fbx->objects[i], "Deformer", NULL)) {
            fbx->scene->animation.left_out = "its morph targets";
        }
    }
    mark_curve_nodes(layer, false);
}

// A stack may be one clip out of longer curves.
static bool read_stack(PtFbx *fbx, Animation *animation, const PtFbxObject *stack) {
    animation->first_tick = INFINITY;
    animation->last_tick = -INFINITY;
    const PtFbxLink *link = pt_fbx_find(stack->children, "AnimationLayer", NULL);
    for (; link && animation->first_tick > animation->last_tick;
         link = pt_fbx_find(link->next, "AnimationLayer", NULL)) {
        read_layer(fbx, animation, link->child);
    }
    if (link && link->child->children) {
        fbx->scene->animation.left_out = "its upper layers";
    }
    double start = pt_fbx_scalar(stack, "LocalStart", 0);
    double stop = pt_fbx_scalar(stack, "LocalStop", 0);
    bool has_keys = animation->first_tick <= animation->last_tick;
    if (start < stop && start < animation->last_tick) {
        animation->first_tick = start;
        animation->last_tick = fmin(stop, animation->last_tick);
    }
    return has_keys;
}

// Mixamo's files begin with a stack that is empty.
bool pt_fbx_read_animation(PtFbx *fbx) {
    PtFileScene *scene = fbx->scene;
    Animation *animation = PT_NEW(scene->pool, Animation, 1);
    if (!animation || !(animation->nodes = PT_NEW(scene->pool, Node, (size_t)scene->node_count))) {
        return false;
    }
    for (size_t i = 0; !scene->animation.curves && i < fbx->object_count; i++) {
        if (pt_fbx_object_is(&fbx->objects[i], "AnimationStack", NULL) &&
            read_stack(fbx, animation, &fbx->objects[i])) {
            scene->animation.duration_s =
                (animation->last_tick - animation->first_tick) / TICKS_PER_S;
            scene->animation.curves = animation;
            scene->animation.local_at = local_at;
        }
    }
    return !pt_error(scene->pool);
}
