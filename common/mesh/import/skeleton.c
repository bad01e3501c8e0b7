// Bones, their weights, and the first animation, which is sampled once and for all.
#include "common/base/file.h"
#include "common/base/pool.h"
#include "common/maths/quaternion.h"
#include "common/mesh/import/import.h"
#include "common/mesh/triangle.h"
#include <pixeltwin/effects/mesh.h>

#include <assimp/cimport.h>
#include <assimp/version.h>
#include <string.h>

typedef struct {
    const struct aiNode *node;
    mat4 to_bone; // from the surface
} Bone;

typedef struct {
    Bone items[PT_MAX_BONES];
    int count;
} Bones;

static const struct aiNode *find_node(const struct aiNode *node, const struct aiString *name) {
    const struct aiNode *found = strcmp(node->mName.data, name->data) == 0 ? node : NULL;
    for (unsigned i = 0; !found && i < node->mNumChildren; i++) {
        found = find_node(node->mChildren[i], name);
    }
    return found;
}

// Where `time` lies among keys that each begin with a time: a key's index, and the share of the way
// on.
static float find_key(const void *keys, size_t key_size, unsigned count, double time,
                      unsigned *index) {
    const char *bytes = keys;
    double times[2] = {0};
    for (*index = 0; *index + 1 < count; ++*index) {
        memcpy(&times[0], bytes + *index * key_size, sizeof(double));
        memcpy(&times[1], bytes + (*index + 1) * key_size, sizeof(double));
        if (time < times[1]) {
            return clamp((float)((time - times[0]) / (times[1] - times[0])), 0, 1);
        }
    }
    return 0;
}

// Both of these give `rest` where there are no keys.
static vec3 sample_vector(const struct aiVectorKey *keys, unsigned count, double time,
                          struct aiVector3D rest) {
    if (count == 0) {
        return pt_from_assimp(rest);
    }
    unsigned i;
    float share = find_key(keys, sizeof *keys, count, time, &i);
    return mix(pt_from_assimp(keys[i].mValue), pt_from_assimp(keys[i + (share > 0)].mValue), share);
}

static vec4 from_quaternion(struct aiQuaternion q) {
    return vec4(q.x, q.y, q.z, q.w);
}

static vec4 sample_rotation(const struct aiQuatKey *keys, unsigned count, double time,
                            struct aiQuaternion rest) {
    if (count == 0) {
        return from_quaternion(rest);
    }
    unsigned i;
    float share = find_key(keys, sizeof *keys, count, time, &i);
    return pt_slerp(from_quaternion(keys[i].mValue), from_quaternion(keys[i + (share > 0)].mValue),
                    share);
}

static mat4 local_pose(const struct aiNode *node, const struct aiAnimation *animation,
                       double time) {
    for (unsigned c = 0; animation && c < animation->mNumChannels; c++) {
        const struct aiNodeAnim *channel = animation->mChannels[c];
        if (strcmp(channel->mNodeName.data, node->mName.data) != 0) {
            continue;
        }
        struct aiVector3D rest_scale, rest_position;
        struct aiQuaternion rest_rotation;
        aiDecomposeMatrix(&node->mTransformation, &rest_scale, &rest_rotation, &rest_position);
        mat4 scaling = pt_scaling(
            sample_vector(channel->mScalingKeys, channel->mNumScalingKeys, time, rest_scale));
        mat4 rotation = pt_quaternion_rotation(sample_rotation(
            channel->mRotationKeys, channel->mNumRotationKeys, time, rest_rotation));
        mat4 translation = pt_translation(
            sample_vector(channel->mPositionKeys, channel->mNumPositionKeys, time, rest_position));
        return pt_compose(translation, pt_compose(rotation, scaling));
    }
    return pt_import_matrix(node->mTransformation);
}

// Visits the tree from the top, so that each node's pose is worked out once.
static void pose_bones(const Bones *bones, const struct aiNode *node, mat4 parent,
                       const struct aiAnimation *animation, double time, mat4 *poses) {
    mat4 pose = pt_compose(parent, local_pose(node, animation, time));
    for (int i = 0; i < bones->count; i++) {
        poses[i] =
            bones->items[i].node == node ? pt_compose(pose, bones->items[i].to_bone) : poses[i];
    }
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        pose_bones(bones, node->mChildren[i], pose, animation, time, poses);
    }
}

static mat4 rest_pose(const struct aiNode *node) {
    mat4 pose = pt_identity();
    for (; node; node = node->mParent) {
        pose = pt_compose(pt_import_matrix(node->mTransformation), pose);
    }
    return pose;
}

// From the mesh at `node` to one of its bones. For an FBX, assimp 5.4 takes the mesh to be placed
// by its parent's own transform and nothing else, which is undone here.
static mat4 bone_offset(const PtImport *import, const struct aiNode *node,
                        const struct aiBone *bone) {
    mat4 offset = pt_import_matrix(bone->mOffsetMatrix);
    if (!pt_has_extension(import->path, ".fbx") || aiGetVersionMajor() != 5 ||
        aiGetVersionMinor() != 4) {
        return offset;
    }
    const struct aiNode *parent = node->mParent;
    while (parent && strstr(parent->mName.data, "_$AssimpFbx$_")) { // a pivot of the node's own
        parent = parent->mParent;
    }
    mat4 assumed = parent ? pt_import_matrix(parent->mTransformation) : pt_identity();
    return pt_compose(offset, pt_compose(pt_inverse(assumed), rest_pose(node)));
}

mat4 pt_import_bind_pose(const PtImport *import, const struct aiMesh *mesh,
                         const struct aiNode *node, mat4 node_transform) {
    const struct aiNode *bone =
        mesh->mNumBones ? find_node(import->scene->mRootNode, &mesh->mBones[0]->mName) : NULL;
    return bone ? pt_compose(rest_pose(bone), bone_offset(import, node, mesh->mBones[0]))
                : node_transform;
}

// Its number, or -1.
static int add_bone(PtImport *import, Bones *bones, const struct aiNode *node, mat4 to_bone) {
    if (!node) {
        pt_fail(import->pool, "%s is broken (a bone's node is missing)", import->path);
    } else if (bones->count == PT_MAX_BONES) {
        pt_fail(import->pool, "%s has more than the limit of %d bones", import->path, PT_MAX_BONES);
    } else {
        bones->items[bones->count] = (Bone){node, to_bone};
        return bones->count++;
    }
    return -1;
}

static bool read_weights(PtImport *import, Bones *bones, size_t index, PtPuppet *puppet) {
    const PtImportInstance *instance = &import->instances[index];
    const struct aiMesh *mesh = instance->mesh;
    mat4 to_mesh = pt_inverse(instance->transform);
    PtInfluence *influences = PT_NEW(import->scratch, PtInfluence, mesh->mNumVertices);
    int own = influences ? add_bone(import, bones, instance->node, to_mesh) : -1;
    for (unsigned b = 0; own >= 0 && b < mesh->mNumBones; b++) {
        const struct aiBone *bone = mesh->mBones[b];
        int number = add_bone(import, bones, find_node(import->scene->mRootNode, &bone->mName),
                              pt_compose(bone_offset(import, instance->node, bone), to_mesh));
        for (unsigned k = 0; number >= 0 && k < bone->mNumWeights; k++) {
            if (bone->mWeights[k].mVertexId < mesh->mNumVertices) {
                pt_influence_add(&influences[bone->mWeights[k].mVertexId], number,
                                 bone->mWeights[k].mWeight);
            }
        }
    }
    for (int i = 0; own >= 0 && i < puppet->surface->vertex_count; i++) {
        if (import->sources[i].instance == index) {
            PtInfluence *influence = &puppet->influences[i];
            *influence = influences[import->sources[i].vertex];
            pt_influence_add(influence, own, dot(influence->weights, vec4(1)) > 0 ? 0 : 1);
            pt_influence_normalize(influence);
        }
    }
    pt_free(influences);
    return !pt_error(import->pool);
}

static bool read_poses(PtImport *import, const Bones *bones, PtPuppet *puppet) {
    const struct aiScene *scene = import->scene;
    const struct aiAnimation *animation = scene->mNumAnimations ? scene->mAnimations[0] : NULL;
    double ticks_per_s =
        animation && animation->mTicksPerSecond > 0 ? animation->mTicksPerSecond : 25;
    double poses = animation ? animation->mDuration / ticks_per_s * PT_POSES_PER_SECOND : 1;
    puppet->bone_count = bones->count;
    puppet->pose_count = (int)clamp(rintf((float)poses), 1, PT_MAX_POSES);
    puppet->poses = PT_NEW(import->result, mat4, (size_t)(puppet->pose_count * bones->count));
    for (int i = 0; puppet->poses && i < puppet->pose_count; i++) {
        mat4 *pose = &puppet->poses[i * bones->count];
        pose_bones(bones, scene->mRootNode, pt_identity(), animation,
                   i * ticks_per_s / PT_POSES_PER_SECOND, pose);
        for (const mat4 *m = pose; m < pose + bones->count; m++) {
            if (!pt_is_finite(xyz(add(add(m->x, m->y), add(m->z, m->w))))) {
                return pt_fail(import->pool, "%s has a bone whose pose is not finite",
                               import->path);
            }
        }
    }
    return puppet->poses != NULL;
}

static bool read_skeleton(PtImport *import, PtPuppet *puppet) {
    bool has_bones = false;
    for (size_t i = 0; i < import->instance_count; i++) {
        has_bones |= import->instances[i].mesh->mNumBones > 0;
    }
    if (!has_bones) {
        return pt_fail(import->pool, "%s has no bones", import->path);
    }
    Bones *bones = PT_NEW(import->scratch, Bones, 1);
    puppet->influences = PT_NEW(import->result, PtInfluence, (size_t)puppet->surface->vertex_count);
    bool ok = bones && puppet->influences;
    for (size_t i = 0; ok && i < import->instance_count; i++) {
        ok = read_weights(import, bones, i, puppet);
    }
    return ok && read_poses(import, bones, puppet);
}

PtPuppet *pt_puppet_load_skeleton(PtPool *pool, const char *path, const char **note) {
    PtImport import = {.pool = pool,
                       .result = pt_pool_create(pool),
                       .path = path,
                       .keeps_sources = true,
                       .stands_on_bones = true};
    PtPuppet puppet = {.surface = pt_import_surface(&import)};
    bool ok = puppet.surface && read_skeleton(&import, &puppet);
    ok = pt_import_finish(&import, ok, note);
    return pt_pool_give(import.result, ok ? pt_copy(import.result, &puppet, sizeof puppet) : NULL);
}
