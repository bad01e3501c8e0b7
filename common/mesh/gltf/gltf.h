// glTF 2.0, as https://registry.khronos.org/glTF/specs/2.0/glTF-2.0.html lays it out. The numbers
// in these files' comments are of its sections.
#ifndef PT_GLTF_H
#define PT_GLTF_H

#include "common/mesh/formats/words.h"

#include <jansson.h>

typedef struct PtGltf {
    PtFileScene *scene;
    json_t *root;
    PtBytes chunk;              // a GLB's own buffer
    PtBytes *buffers, *images;  // each is read when it is first needed
    PtFileMaterial **materials; // likewise; the last is the default one
} PtGltf;

// ---- json.c. A member of the wrong type fails by its name, and then counts as missing.

const json_t *pt_gltf_member(PtGltf *gltf, const json_t *object, const char *key, json_type type);
const json_t *pt_gltf_extension(PtGltf *gltf, const json_t *object, const char *name);
const char *pt_gltf_text(PtGltf *gltf, const json_t *object, const char *key,
                         const char *otherwise);
double pt_gltf_number(PtGltf *gltf, const json_t *object, const char *key, double otherwise);

// A whole number that 32 bits hold.
size_t pt_gltf_whole(PtGltf *gltf, const json_t *object, const char *key, size_t otherwise);

// False, with the numbers left as they are, if there is no such array of `count`.
bool pt_gltf_numbers(PtGltf *gltf, const json_t *object, const char *key, double *numbers,
                     int count);

// One of the file's own lists, such as "nodes", and how long it is.
const json_t *pt_gltf_list(PtGltf *gltf, const char *list);
size_t pt_gltf_count(PtGltf *gltf, const char *list);

// The place in a list that `reference` gives, or -1 if it is NULL or leads nowhere, which fails.
int pt_gltf_index(PtGltf *gltf, const char *list, const json_t *reference);

// The item of a list that an object's member refers to, or NULL.
const json_t *pt_gltf_follow(PtGltf *gltf, const json_t *object, const char *key, const char *list);

// ---- accessor.c

// An accessor's elements, each of `width` numbers.
typedef struct PtGltfAccessor {
    size_t count;
    int width;
    PtNumberType type;
    bool is_normalized;
    const uint8_t *bytes; // NULL for zeros
    size_t stride;

    size_t sparse_count;
    int sparse_index_size;
    const uint8_t *sparse_indices, *sparse_values;
} PtGltfAccessor;

// The bytes of a "data:" URI. For any other, the path of its file.
PtPictureSource pt_gltf_resolve(PtGltf *gltf, const char *uri);

// The bytes of the buffer view that an object refers to. They have no start if there is none.
PtBytes pt_gltf_view(PtGltf *gltf, const json_t *object);

// The accessor that an object's member refers to, which must have from `least` to `most` numbers in
// an element. If there is none, or on failure, it has no elements.
PtGltfAccessor pt_gltf_accessor(PtGltf *gltf, const json_t *object, const char *key, int least,
                                int most);

// Fills in as many numbers as the accessor is wide. The element must exist.
void pt_gltf_read(const PtGltfAccessor *accessor, size_t element, double *numbers);

// ---- nodes.c

bool pt_gltf_read_scene(PtGltf *gltf);

// ---- primitive.c

// What a node adds to a mesh.
typedef struct PtGltfInstance {
    int node;
    PtAffine offset;
    const char *name;
    const json_t *weights; // of the morph targets; may be NULL
    const PtFileJoint *joints;
    int joint_count;
} PtGltfInstance;

bool pt_gltf_add_mesh(PtGltf *gltf, const json_t *mesh, const PtGltfInstance *instance);

// ---- material.c

// `*uv_set` is the n of the TEXCOORD_n that its picture uses.
const PtFileMaterial *pt_gltf_material(PtGltf *gltf, const json_t *primitive, size_t *uv_set);

// ---- animation.c

// Translation, rotation and scale.
typedef struct PtGltfPose {
    double parts[3][4];
} PtGltfPose;

PtGltfPose pt_gltf_pose(PtGltf *gltf, const json_t *node);
PtAffine pt_gltf_pose_transform(const PtGltfPose *pose);
bool pt_gltf_read_animation(PtGltf *gltf);

// ---- version1.c

// Rewrites the JSON of glTF 1.0 as 2.0's.
void pt_gltf_upgrade(json_t *root);

#endif
