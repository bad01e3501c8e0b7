// A model's transform is the product of eleven, from Maya:
//
//     translation * rotation offset * rotation pivot * pre-rotation * ROTATION
//     * post-rotation^-1 * rotation pivot^-1 * scaling offset * scaling pivot * SCALING
//     * scaling pivot^-1
#include "common/mesh/fbx/fbx.h"

#include <math.h>

static const PtPoint ZERO = {0, 0, 0}, ONE = {1, 1, 1};

const char *pt_fbx_part_name(PtFbxPart part) {
    static const char *const NAMES[PT_FBX_PARTS] = {"Lcl Translation", "Lcl Rotation",
                                                    "Lcl Scaling"};
    return NAMES[part];
}

// Each turn about an axis multiplies the quaternion from the left.
void pt_fbx_euler(PtPoint angles_deg, int order, double quaternion[4]) {
    static const char *const ORDERS[] = {"xyz", "xzy", "yzx", "yxz", "zxy", "zyx"};
    const double angles[3] = {angles_deg.x, angles_deg.y, angles_deg.z};
    double *q = quaternion;
    q[0] = q[1] = q[2] = 0;
    q[3] = 1;
    for (const char *axis = ORDERS[order]; *axis; axis++) {
        int a = *axis - 'x', b = (a + 1) % 3, c = (a + 2) % 3;
        double sine = sin(angles[a] * M_PI / 360), cosine = cos(angles[a] * M_PI / 360);
        const double old[4] = {q[0], q[1], q[2], q[3]};
        q[a] = cosine * old[a] + sine * old[3];
        q[b] = cosine * old[b] - sine * old[c];
        q[c] = cosine * old[c] + sine * old[b];
        q[3] = cosine * old[3] - sine * old[a];
    }
}

static PtAffine rotation_of(PtPoint angles_deg) {
    double quaternion[4];
    pt_fbx_euler(angles_deg, 0, quaternion);
    return pt_affine_rotation(quaternion);
}

PtFbxPose pt_fbx_pose(const PtFbxObject *model) {
    enum { INHERITS_NO_SCALING = 2 }; // Maya's "segment scale compensate"
    // Without this, the order and the rotations before and after do not count.
    const PtFbxObject *active = pt_fbx_scalar(model, "RotationActive", 0) != 0 ? model : NULL;
    double order = pt_fbx_scalar(active, "RotationOrder", 0);
    PtPoint rotation_pivot = pt_fbx_vector(model, "RotationPivot", ZERO);
    PtPoint scaling_pivot = pt_fbx_vector(model, "ScalingPivot", ZERO);
    PtPoint between = pt_point_add(pt_fbx_vector(model, "ScalingOffset", ZERO), scaling_pivot, 1);
    PtFbxPose pose = {
        .rotation_order = pt_is_index(order, 6) ? (int)order : 0,
        .before_rotation = rotation_of(pt_fbx_vector(active, "PreRotation", ZERO)),
        .before_scaling = pt_affine_compose(
            pt_affine_inverse(rotation_of(pt_fbx_vector(active, "PostRotation", ZERO))),
            pt_affine_translation(pt_point_add(between, rotation_pivot, -1))),
        .after_scaling = pt_affine_translation(pt_point_add(ZERO, scaling_pivot, -1)),
        .ignores_parents_scaling = pt_fbx_scalar(model, "InheritType", 0) == INHERITS_NO_SCALING};
    pose.before_rotation.w =
        pt_point_add(pt_fbx_vector(model, "RotationOffset", ZERO), rotation_pivot, 1);
    for (PtFbxPart part = 0; part < PT_FBX_PARTS; part++) {
        pose.parts[part] =
            pt_fbx_vector(model, pt_fbx_part_name(part), part == PT_FBX_SCALING ? ONE : ZERO);
    }
    return pose;
}

PtAffine pt_fbx_pose_transform(const PtFbxPose *pose, const double rotation[4],
                               PtPoint parents_scaling) {
    PtPoint by = parents_scaling;
    bool undoes = pose->ignores_parents_scaling && by.x * by.y * by.z != 0;
    const PtAffine factors[] = {
        pt_affine_scaling(undoes ? (PtPoint){1 / by.x, 1 / by.y, 1 / by.z} : ONE),
        pose->before_rotation,
        pt_affine_rotation(rotation),
        pose->before_scaling,
        pt_affine_scaling(pose->parts[PT_FBX_SCALING]),
        pose->after_scaling};
    PtAffine product = pt_affine_translation(pose->parts[PT_FBX_TRANSLATION]);
    for (size_t i = 0; i < sizeof factors / sizeof *factors; i++) {
        product = pt_affine_compose(product, factors[i]);
    }
    return product;
}

PtAffine pt_fbx_geometric_transform(const PtFbxObject *model) {
    PtAffine transform =
        pt_affine_compose(rotation_of(pt_fbx_vector(model, "GeometricRotation", ZERO)),
                          pt_affine_scaling(pt_fbx_vector(model, "GeometricScaling", ONE)));
    transform.w = pt_fbx_vector(model, "GeometricTranslation", ZERO);
    return transform;
}
