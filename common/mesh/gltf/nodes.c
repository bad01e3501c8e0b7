// Scenes (3.5): trees of nodes, which place meshes and carry the joints of skins.
#include "common/mesh/gltf/gltf.h"

#include <string.h>

static const json_t *node_at(PtGltf *gltf, int number) {
    return json_array_get(pt_gltf_list(gltf, "nodes"), (size_t)number);
}

static bool read_tree(PtGltf *gltf) {
    PtFileScene *scene = gltf->scene;
    scene->node_count = (int)pt_gltf_count(gltf, "nodes");
    PtFileNode *nodes = scene->nodes = PT_NEW(scene->pool, PtFileNode, (size_t)scene->node_count);
    for (int i = 0; nodes && i < scene->node_count; i++) {
        double matrix[16];
        PtGltfPose pose = pt_gltf_pose(gltf, node_at(gltf, i));
        nodes[i] =
            (PtFileNode){PT_NO_NODE, pt_gltf_numbers(gltf, node_at(gltf, i), "matrix", matrix, 16)
                                         ? pt_affine_of_numbers(matrix)
                                         : pt_gltf_pose_transform(&pose)};
    }
    for (int i = 0; nodes && i < scene->node_count; i++) {
        const json_t *children = pt_gltf_member(gltf, node_at(gltf, i), "children", JSON_ARRAY);
        for (size_t k = 0; k < json_array_size(children); k++) {
            int child = pt_gltf_index(gltf, "nodes", json_array_get(children, k));
            if (child < 0 || (nodes[child].parent != PT_NO_NODE && nodes[child].parent != i)) {
                return pt_scene_broken(scene, "node %d is the child of two nodes", child);
            }
            nodes[child].parent = i;
        }
    }
    return !pt_error(scene->pool);
}

// 3.7.3.1: with no inverse bind matrices, each is the identity.
static void read_skin(PtGltf *gltf, const json_t *skin, PtGltfInstance *instance) {
    const json_t *numbers = pt_gltf_member(gltf, skin, "joints", JSON_ARRAY);
    size_t count = json_array_size(numbers);
    PtGltfAccessor matrices = pt_gltf_accessor(gltf, skin, "inverseBindMatrices", 16, 16);
    if (matrices.width && matrices.count < count) {
        pt_scene_broken(gltf->scene, "a skin has %zu inverse bind matrices for %zu joints",
                        matrices.count, count);
        return;
    }
    PtFileJoint *joints = count ? PT_NEW(gltf->scene->pool, PtFileJoint, count) : NULL;
    for (size_t i = 0; joints && i < count; i++) {
        double matrix[16] = {[0] = 1, [5] = 1, [10] = 1};
        pt_gltf_read(&matrices, i, matrix);
        joints[i] = (PtFileJoint){pt_gltf_index(gltf, "nodes", json_array_get(numbers, i)),
                                  pt_affine_of_numbers(matrix)};
    }
    instance->joints = joints;
    instance->joint_count = (int)count;
}

// EXT_mesh_gpu_instancing lists poses, at each of which the node has a copy of its mesh.
static void add_copies(PtGltf *gltf, const json_t *mesh, const json_t *lists,
                       PtGltfInstance instance) {
    const PtGltfAccessor parts[] = {pt_gltf_accessor(gltf, lists, "TRANSLATION", 3, 3),
                                    pt_gltf_accessor(gltf, lists, "ROTATION", 4, 4),
                                    pt_gltf_accessor(gltf, lists, "SCALE", 3, 3)};
    size_t count = parts[0].width ? parts[0].count : parts[parts[1].width ? 1 : 2].count;
    int before = gltf->scene->triangle_count;
    for (size_t i = 0; i < count; i++) {
        PtGltfPose pose = pt_gltf_pose(gltf, NULL);
        for (int k = 0; k < 3; k++) {
            if (i < parts[k].count) {
                pt_gltf_read(&parts[k], i, pose.parts[k]);
            }
        }
        instance.offset = pt_gltf_pose_transform(&pose);
        bool ok = pt_gltf_add_mesh(gltf, mesh, &instance);
        double each = (double)(gltf->scene->triangle_count - before) / (double)(i + 1);
        if (!ok || each == 0 || !pt_scene_has_room(gltf->scene, each * (double)(count - i - 1))) {
            break;
        }
    }
}

static void add_own_mesh(PtGltf *gltf, int number) {
    const json_t *node = node_at(gltf, number);
    const json_t *mesh = pt_gltf_follow(gltf, node, "mesh", "meshes");
    const char *name = json_string_value(json_object_get(node, "name"));
    PtGltfInstance instance = {number, pt_affine_identity(),
                               name ? name : json_string_value(json_object_get(mesh, "name")),
                               .weights = pt_gltf_member(gltf, node, "weights", JSON_ARRAY)};
    read_skin(gltf, pt_gltf_follow(gltf, node, "skin", "skins"), &instance);
    const json_t *copies = pt_gltf_extension(gltf, node, "EXT_mesh_gpu_instancing");
    if (copies) {
        add_copies(gltf, mesh, pt_gltf_member(gltf, copies, "attributes", JSON_OBJECT), instance);
    } else {
        pt_gltf_add_mesh(gltf, mesh, &instance);
    }
}

// A tree that is too deep is cut off here, and refused when it is posed.
static void add_meshes(PtGltf *gltf, int number, bool *is_added, int depth) {
    const json_t *node = node_at(gltf, number);
    const json_t *visibility = pt_gltf_extension(gltf, node, "KHR_node_visibility");
    if (number < 0 || is_added[number] || depth > PT_MAX_NODE_DEPTH ||
        pt_error(gltf->scene->pool) || json_is_false(json_object_get(visibility, "visible"))) {
        return;
    }
    is_added[number] = true;
    add_own_mesh(gltf, number);
    const json_t *children = json_object_get(node, "children");
    for (size_t i = 0; i < json_array_size(children); i++) {
        add_meshes(gltf, pt_gltf_index(gltf, "nodes", json_array_get(children, i)), is_added,
                   depth + 1);
    }
}

// A file with no scene is a library of nodes, or of meshes alone. All of those are shown.
bool pt_gltf_read_scene(PtGltf *gltf) {
    PtFileScene *scene = gltf->scene;
    bool *is_added = read_tree(gltf) ? PT_NEW(scene->pool, bool, (size_t)scene->node_count) : NULL;
    if (!is_added) {
        return false;
    }
    const json_t *chosen = pt_gltf_follow(gltf, gltf->root, "scene", "scenes");
    chosen = chosen ? chosen : json_array_get(pt_gltf_list(gltf, "scenes"), 0);
    const json_t *roots = pt_gltf_member(gltf, chosen, "nodes", JSON_ARRAY);
    for (size_t i = 0; i < json_array_size(roots); i++) {
        add_meshes(gltf, pt_gltf_index(gltf, "nodes", json_array_get(roots, i)), is_added, 0);
    }
    for (int i = 0; !chosen && i < scene->node_count; i++) {
        add_meshes(gltf, scene->nodes[i].parent == PT_NO_NODE ? i : -1, is_added, 0);
    }
    for (size_t i = 0; scene->node_count == 0 && i < pt_gltf_count(gltf, "meshes"); i++) {
        const json_t *mesh = json_array_get(pt_gltf_list(gltf, "meshes"), i);
        pt_gltf_add_mesh(
            gltf, mesh,
            &(PtGltfInstance){PT_NO_NODE, pt_affine_identity(),
                              .name = json_string_value(json_object_get(mesh, "name"))});
    }
    return !pt_error(scene->pool);
}
