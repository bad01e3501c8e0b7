// A mesh's deformers: skins, with a cluster of points for each bone, and blend shapes, with a
// channel for each morph target.
#include "common/base/pool.h"
#include "common/mesh/fbx/fbx.h"

static bool check_point(const PtFbx *fbx, const PtFileGeometry *geometry, double index) {
    return pt_is_index(index, geometry->point_count) ||
           pt_scene_broken(fbx->scene, "a deformer moves vertex %g of only %zu", index,
                           geometry->point_count);
}

// As files have it, `Transform` is from the model's space to the bone's, as they were when bound.
static bool read_cluster(PtFbx *fbx, const PtFbxObject *cluster, PtFileGeometry *geometry,
                         size_t *capacity) {
    const PtFbxObject *bone = pt_fbx_first(cluster, "Model", NULL);
    PtFbxArray indices = pt_fbx_array(fbx->scene, cluster->record, "Indexes");
    PtFbxArray weights = pt_fbx_array(fbx->scene, cluster->record, "Weights");
    PtFbxArray matrix = pt_fbx_array(fbx->scene, cluster->record, "Transform");
    if (indices.count == 0) {
        return true;
    }
    if (!bone || matrix.count != 16 || weights.count != indices.count) {
        return pt_scene_broken(fbx->scene, "a skin's cluster lacks its bone, matrix or weights");
    }
    PtFileJoint *joints = pt_grow(fbx->scene->pool, (void *)geometry->joints, capacity,
                                  (size_t)geometry->joint_count + 1, sizeof *joints);
    if (!joints) {
        return false;
    }
    int joint = geometry->joint_count++;
    geometry->joints = joints;
    joints[joint] = (PtFileJoint){
        bone->node, pt_affine_compose(pt_affine_of_numbers(matrix.items), geometry->offset)};
    bool ok = true;
    for (size_t i = 0; ok && i < indices.count; i++) {
        ok = check_point(fbx, geometry, indices.items[i]) &&
             pt_scene_add_weight(fbx->scene, geometry, (size_t)indices.items[i], joint,
                                 weights.items[i]);
    }
    return ok;
}

static PtVec3 *read_offsets(PtFbx *fbx, const PtFbxObject *shape, const PtFileGeometry *geometry) {
    PtFbxArray indices = pt_fbx_array(fbx->scene, shape->record, "Indexes");
    PtFbxArray moves = pt_fbx_array(fbx->scene, shape->record, "Vertices");
    if (moves.count != 3 * indices.count) {
        pt_scene_broken(fbx->scene, "a morph target has %zu vertices for %zu", moves.count / 3,
                        indices.count);
        return NULL;
    }
    PtVec3 *offsets = PT_NEW(fbx->scene->pool, PtVec3, geometry->point_count);
    for (size_t i = 0; offsets && i < indices.count && check_point(fbx, geometry, indices.items[i]);
         i++) {
        const double *move = moves.items + 3 * i;
        offsets[(size_t)indices.items[i]] = pt_point_rounded((PtPoint){move[0], move[1], move[2]});
    }
    return offsets;
}

// Where a channel has several shapes, the last is the whole, and the others lie on the way to it.
static bool read_channel(PtFbx *fbx, const PtFbxObject *channel, PtFileGeometry *geometry,
                         size_t *capacity) {
    const PtFbxObject *shape = NULL;
    for (const PtFbxLink *link = channel->children; link; link = link->next) {
        shape = pt_fbx_object_is(link->child, "Geometry", "Shape") ? link->child : shape;
    }
    if (!shape) {
        return true;
    }
    double percent = pt_fbx_scalar(
        channel, "DeformPercent", pt_fbx_number(pt_fbx_child(channel->record, "DeformPercent"), 0));
    geometry->morphs = pt_grow(fbx->scene->pool, geometry->morphs, capacity,
                               (size_t)geometry->morph_count + 1, sizeof(PtFileMorph));
    if (geometry->morphs) {
        geometry->morphs[geometry->morph_count++] =
            (PtFileMorph){pt_fbx_name(fbx, shape), percent / 100,
                          .positions = read_offsets(fbx, shape, geometry)};
    }
    return !pt_error(fbx->scene->pool);
}

bool pt_fbx_read_deformers(PtFbx *fbx, const PtFbxObject *mesh, PtFileGeometry *geometry) {
    size_t joint_capacity = 0;
    size_t morph_capacity = 0;
    bool ok = true;
    for (const PtFbxLink *outer = pt_fbx_find(mesh->children, "Deformer", NULL); outer;
         outer = pt_fbx_find(outer->next, "Deformer", NULL)) {
        for (const PtFbxLink *link = outer->child->children; ok && link; link = link->next) {
            if (pt_fbx_object_is(link->child, "Deformer", "Cluster")) {
                ok = read_cluster(fbx, link->child, geometry, &joint_capacity);
            } else if (pt_fbx_object_is(link->child, "Deformer", "BlendShapeChannel")) {
                ok = read_channel(fbx, link->child, geometry, &morph_capacity);
            }
        }
    }
    return ok && !pt_error(fbx->scene->pool);
}
