// FBX 7. Its objects, such as models, geometries and materials, stand in one flat list. A second
// list, of connections, joins each child to its parents, or to one property of a parent.
#ifndef PT_FBX_H
#define PT_FBX_H

#include "common/mesh/fbx/records.h"

typedef struct PtFbxLink {
    struct PtFbxObject *child;
    const PtFbxRecord *connection;
    struct PtFbxLink *next;
} PtFbxLink;

typedef struct PtFbxObject {
    const PtFbxRecord *record;
    const PtFbxRecord *defaults; // has the properties that it does not give
    PtFbxLink *children;         // in the file's order
    PtFbxLink **end;

    int node;                 // of a model
    PtFileMaterial *material; // of a material, once it has been read
    bool is_playing;          // of a curve node: it is in the chosen animation
} PtFbxObject;

// A link's connection has the parent's property in this place.
enum { PT_FBX_LINKED_PROPERTY = 3 };

typedef struct PtFbx {
    PtFileScene *scene;
    bool is_text;
    PtFbxObject *objects;
    size_t object_count;
    PtFbxObject **models; // by their nodes' numbers
    PtFileMaterial *plain_material;
} PtFbx;

// ---- objects.c. An object may be NULL.

// `kind` is a record's name, such as "Deformer". `sort` is its third value, such as "Skin", or
// NULL.
bool pt_fbx_object_is(const PtFbxObject *object, const char *kind, const char *sort);

// From this link on, the first to such a child. With no `sort`, any of that kind will do.
const PtFbxLink *pt_fbx_find(const PtFbxLink *link, const char *kind, const char *sort);
PtFbxObject *pt_fbx_first(const PtFbxObject *parent, const char *kind, const char *sort);

const char *pt_fbx_name(const PtFbx *fbx, const PtFbxObject *object);

// A property is a record whose values start in this place.
enum { PT_FBX_PROPERTY_VALUE = 4 };
const PtFbxRecord *pt_fbx_property(const PtFbxObject *object, const char *name);
double pt_fbx_scalar(const PtFbxObject *object, const char *name, double otherwise);
PtPoint pt_fbx_vector(const PtFbxObject *object, const char *name, PtPoint otherwise);

// ---- transform.c

typedef enum PtFbxPart {
    PT_FBX_TRANSLATION,
    PT_FBX_ROTATION,
    PT_FBX_SCALING,
    PT_FBX_PARTS
} PtFbxPart;

// The properties that can be animated: "Lcl Translation" and so on.
const char *pt_fbx_part_name(PtFbxPart part);

// What a model's transform is made of.
typedef struct PtFbxPose {
    PtPoint parts[PT_FBX_PARTS];
    int rotation_order;
    PtAffine before_rotation, before_scaling, after_scaling; // as they stand in the product
    bool ignores_parents_scaling;
} PtFbxPose;

PtFbxPose pt_fbx_pose(const PtFbxObject *model);

// Angles in degrees, as a quaternion.
void pt_fbx_euler(PtPoint angles_deg, int order, double quaternion[4]);

// `rotation` stands in for the pose's own angles.
PtAffine pt_fbx_pose_transform(const PtFbxPose *pose, const double rotation[4],
                               PtPoint parents_scaling);

// What places a model's geometry, and not its children.
PtAffine pt_fbx_geometric_transform(const PtFbxObject *model);

// ---- geometry.c, deformers.c, material.c and animation.c

bool pt_fbx_add_mesh(PtFbx *fbx, const PtFbxObject *model, const PtFbxObject *mesh);
bool pt_fbx_read_deformers(PtFbx *fbx, const PtFbxObject *mesh, PtFileGeometry *geometry);

// `*uv_set` is the name of the UVs that its picture uses, or empty.
const PtFileMaterial *pt_fbx_material(PtFbx *fbx, PtFbxObject *object, PtWord *uv_set);

bool pt_fbx_read_animation(PtFbx *fbx);

#endif
