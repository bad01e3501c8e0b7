// Bones, their weights, and the file's animation, which is sampled once and for all.
#include "common/base/pool.h"
#include "common/mesh/import/import.h"
#include "common/mesh/triangle.h"

typedef struct {
    int node;
    PtAffine to_node; // from the surface
} Bone;

typedef struct {
    PtImport *import;
    Bone items[PT_MAX_BONES];
    int count;
    double size;   // of the surface
    int **numbers; // for each mesh: its own node's bone, then each joint's, counted from 1
} Bones;

static double size_of(PtPoint v) {
    return fabs(v.x) + fabs(v.y) + fabs(v.z);
}

// Meshes that share a skeleton each have a copy of its matrices, which differ by rounding.
static bool are_alike(const Bones *bones, PtAffine a, PtAffine b) {
    PtAffine apart = pt_affine_add(a, b, -1);
    double allowed = 1e-5 * (size_of(a.x) + size_of(a.y) + size_of(a.z));
    return size_of(apart.x) + size_of(apart.y) + size_of(apart.z) <= allowed &&
           size_of(apart.w) <= allowed * bones->size;
}

static int add_bone(Bones *bones, const PtFileGeometry *geometry, int joint) {
    PtImport *import = bones->import;
    PtAffine placement = pt_import_placement(import, geometry, 0);
    placement.w = pt_point_add(placement.w, pt_point_of(import->file->origin), -1);
    PtFileJoint carrier =
        joint < 0 ? (PtFileJoint){geometry->node, geometry->offset} : geometry->joints[joint];
    Bone bone = {carrier.node,
                 pt_affine_compose(carrier.inverse_bind, pt_affine_inverse(placement))};
    // What its node has scaled to nothing cannot be got back from the surface, and stays nothing.
    bone.to_node = pt_affine_determinant(placement) == 0 ? (PtAffine){0} : bone.to_node;
    for (int i = 0; i < bones->count; i++) {
        if (bones->items[i].node == bone.node &&
            are_alike(bones, bones->items[i].to_node, bone.to_node)) {
            return i;
        }
    }
    if (bones->count == PT_MAX_BONES) {
        return pt_fail(import->pool, "%s has more than the limit of %d bones", import->scene.path,
                       PT_MAX_BONES);
    }
    bones->items[bones->count] = bone;
    return bones->count++;
}

// A mesh's joints become bones in their order. Its own node, joint -1, does only if it carries
// something.
static int bone_of(Bones *bones, uint32_t mesh, int joint) {
    const PtFileScene *scene = &bones->import->scene;
    const PtFileGeometry *geometry = scene->meshes[mesh].geometry;
    int *numbers = bones->numbers[mesh];
    if (!numbers) {
        numbers = bones->numbers[mesh] =
            PT_NEW(scene->pool, int, (size_t)geometry->joint_count + 1);
        for (int i = 0; numbers && geometry->first_weights && i < geometry->joint_count &&
                        !pt_error(scene->pool);
             i++) {
            numbers[i + 1] = add_bone(bones, geometry, i) + 1;
        }
    }
    if (numbers && joint < 0 && numbers[0] == 0) {
        numbers[0] = add_bone(bones, geometry, joint) + 1;
    }
    return numbers ? numbers[joint + 1] - 1 : 0;
}

static PtInfluence influence_of(Bones *bones, PtImportSource source) {
    PtFileScene *scene = &bones->import->scene;
    const PtFileGeometry *geometry = scene->meshes[source.mesh].geometry;
    PtInfluence influence = {0};
    float total = 0;
    for (uint32_t link = geometry->first_weights ? geometry->first_weights[source.point] : 0;
         link > 0; link = geometry->weights[link - 1].next) {
        const PtFileWeight *weight = &geometry->weights[link - 1];
        pt_influence_add(&influence, bone_of(bones, source.mesh, weight->joint), weight->weight);
        total += weight->weight;
    }
    if (total == 0) {
        pt_influence_add(&influence, bone_of(bones, source.mesh, -1), 1);
    } else if (dot(influence.weights, vec4(1)) < 0.95f * total) {
        pt_scene_note(scene, "has vertices with more than 4 bones, which keep their heaviest 4");
    }
    pt_influence_normalize(&influence);
    return influence;
}

static int count_poses(PtFileScene *scene) {
    double count = rint(scene->animation.duration_s * PT_POSES_PER_SECOND);
    if (count > PT_MAX_POSES) {
        pt_scene_note(scene, "has an animation of %.1f s, of which the first %d s are played",
                      scene->animation.duration_s, PT_MAX_POSES / PT_POSES_PER_SECOND);
    }
    if (scene->animation.left_out) {
        pt_scene_note(scene, "has an animation that is played without %s",
                      scene->animation.left_out);
    }
    return count > 1 ? (int)fmin(count, PT_MAX_POSES) : 1;
}

static bool read_poses(PtImport *import, const Bones *bones, PtPuppet *puppet) {
    puppet->bone_count = bones->count;
    puppet->pose_count = count_poses(&import->scene);
    puppet->poses = PT_NEW(import->result, mat4, (size_t)(puppet->pose_count * bones->count));
    for (int i = 0; puppet->poses && i < puppet->pose_count; i++) {
        pt_poser_seek(&import->poser, (double)i / PT_POSES_PER_SECOND);
        for (int k = 0; k < bones->count; k++) {
            const Bone *bone = &bones->items[k];
            PtAffine pose =
                pt_affine_compose(pt_poser_world(&import->poser, bone->node), bone->to_node);
            pose.w = pt_point_add(pose.w, pt_point_of(import->file->origin), -1);
            mat4 m = puppet->poses[i * bones->count + k] = pt_affine_rounded(pose);
            if (!pt_is_finite(xyz(add(add(m.x, m.y), add(m.z, m.w))))) {
                return pt_fail(import->pool, "%s has a bone whose pose is not finite",
                               import->scene.path);
            }
        }
    }
    return puppet->poses != NULL;
}

static bool read_skeleton(PtImport *import, PtPuppet *puppet) {
    const PtFileScene *scene = &import->scene;
    bool has_bones = false;
    for (size_t i = 0; i < scene->mesh_count; i++) {
        has_bones |= scene->meshes[i].geometry->first_weights != NULL;
    }
    if (!has_bones) {
        return pt_fail(import->pool, "%s has no bones", scene->path);
    }
    Bones *bones = PT_NEW(scene->pool, Bones, 1);
    int **numbers = PT_NEW(scene->pool, int *, scene->mesh_count);
    puppet->influences = PT_NEW(import->result, PtInfluence, (size_t)puppet->surface->vertex_count);
    if (!bones || !numbers || !puppet->influences) {
        return false;
    }
    PtBounds bounds = pt_surface_bounds(puppet->surface);
    bones->import = import;
    bones->size = distance(bounds.low, bounds.high);
    bones->numbers = numbers;
    for (int i = 0; i < puppet->surface->vertex_count && !pt_error(import->pool); i++) {
        puppet->influences[i] = influence_of(bones, import->sources[i]);
    }
    return !pt_error(import->pool) && read_poses(import, bones, puppet);
}

PtPuppet *pt_mesh_file_skeleton(PtPool *pool, PtMeshFile *file) {
    PtImport import = {pool, pt_pool_create(pool), file, .keeps_sources = true,
                       .keeps_bind_pose = true};
    PtPuppet puppet = {.surface = pt_import_surface(&import)};
    bool ok = pt_import_finish(&import, puppet.surface && read_skeleton(&import, &puppet));
    return pt_pool_give(import.result, ok ? pt_copy(import.result, &puppet, sizeof puppet) : NULL);
}
