// Opens an FBX, joins up its objects, and makes a node of each model.
#include "common/mesh/fbx/fbx.h"
#include "common/mesh/key_table.h"
#include "common/mesh/mesh_file.h"

#include <math.h>
#include <string.h>

static size_t count_children(const PtFbxRecord *record) {
    size_t count = 0;
    for (const PtFbxRecord *child = record ? record->children : NULL; child; child = child->next) {
        count++;
    }
    return count;
}

static const PtFbxRecord *defaults_for(const PtFbxRecord *root, PtWord kind) {
    const PtFbxRecord *definitions = pt_fbx_child(root, "Definitions");
    for (const PtFbxRecord *type = definitions ? definitions->children : NULL; type;
         type = type->next) {
        PtWord name = pt_fbx_string(type, 0);
        if (name.length == kind.length &&
            memcmp(name.start, kind.start, (size_t)kind.length) == 0) {
            return pt_fbx_child(type, "PropertyTemplate");
        }
    }
    return NULL;
}

static void connect(PtFbx *fbx, const PtKeyTable *ids, const PtFbxRecord *connection,
                    PtFbxLink *link) {
    int child = pt_key_table_find(ids, &(int64_t){pt_fbx_whole(connection, 1)});
    int parent = pt_key_table_find(ids, &(int64_t){pt_fbx_whole(connection, 2)});
    if (child >= 0 && parent >= 0) {
        *link = (PtFbxLink){&fbx->objects[child], .connection = connection};
        *fbx->objects[parent].end = link;
        fbx->objects[parent].end = &link->next;
    }
}

static bool read_objects(PtFbx *fbx, const PtFbxRecord *root) {
    PtPool *pool = fbx->scene->pool;
    const PtFbxRecord *objects = pt_fbx_child(root, "Objects");
    const PtFbxRecord *connections = pt_fbx_child(root, "Connections");
    if (!objects || !connections) {
        return pt_fail(pool, "%s is broken or cut short (it has no %s)", fbx->scene->path,
                       objects ? "connections" : "objects");
    }
    PtKeyTable *ids = pt_key_table_create(pool, sizeof(int64_t), count_children(objects));
    PtFbxLink *link = PT_NEW(pool, PtFbxLink, count_children(connections));
    fbx->objects = PT_NEW(pool, PtFbxObject, count_children(objects));
    if (!ids || !link || !fbx->objects) {
        return false;
    }
    for (const PtFbxRecord *record = objects->children; record; record = record->next) {
        PtFbxObject *object =
            &fbx->objects[pt_key_table_add(ids, &(int64_t){pt_fbx_whole(record, 0)})];
        *object = (PtFbxObject){record, defaults_for(root, record->name), .end = &object->children,
                                .node = PT_NO_NODE};
    }
    fbx->object_count = (size_t)ids->count;
    for (const PtFbxRecord *record = connections->children; record; record = record->next) {
        connect(fbx, ids, record, link++);
    }
    return true;
}

// ---- Axes

static PtPoint axis_of(const PtFbxObject *settings, const char *name, const char *sign_name) {
    double axis = pt_fbx_scalar(settings, name, -1);
    double sign = pt_fbx_scalar(settings, sign_name, 1) < 0 ? -1 : 1;
    return (PtPoint){axis == 0 ? sign : 0, axis == 1 ? sign : 0, axis == 2 ? sign : 0};
}

// The file names the axes that are to its right, up and to its front. Some name only the second.
static void read_axes(PtFileScene *scene, const PtFbxRecord *root) {
    const PtFbxObject settings = {.record = pt_fbx_child(root, "GlobalSettings")};
    PtPoint up = axis_of(&settings, "UpAxis", "UpAxisSign");
    PtAffine axes = {axis_of(&settings, "CoordAxis", "CoordAxisSign"), up,
                     axis_of(&settings, "FrontAxis", "FrontAxisSign"), (PtPoint){0}};
    scene->states_up = up.x + up.y + up.z != 0;
    if (pt_affine_determinant(axes) != 0) {
        scene->to_y_up = pt_affine_inverse(axes);
    } else {
        int place = (up.y != 0) + 2 * (up.z != 0) + 3 * (up.x + up.y + up.z < 0);
        scene->to_y_up = pt_affine_of_matrix(pt_up_axis_rotation(PT_UP_X + place));
    }
}

// ---- Nodes

static bool read_nodes(PtFbx *fbx) {
    PtFileScene *scene = fbx->scene;
    scene->nodes = PT_NEW(scene->pool, PtFileNode, fbx->object_count);
    fbx->models = PT_NEW(scene->pool, PtFbxObject *, fbx->object_count);
    if (!scene->nodes || !fbx->models) {
        return false;
    }
    for (PtFbxObject *object = fbx->objects; object < fbx->objects + fbx->object_count; object++) {
        if (pt_fbx_object_is(object, "Model", NULL)) {
            object->node = scene->node_count++;
            fbx->models[object->node] = object;
            scene->nodes[object->node].parent = PT_NO_NODE;
        }
    }
    for (int i = 0; i < scene->node_count; i++) {
        for (const PtFbxLink *link = fbx->models[i]->children; link; link = link->next) {
            if (link->child->node != PT_NO_NODE && pt_fbx_string_is(link->connection, 0, "OO")) {
                scene->nodes[link->child->node].parent = i;
            }
        }
    }
    for (int i = 0; i < scene->node_count; i++) {
        int parent = scene->nodes[i].parent;
        PtFbxPose pose = pt_fbx_pose(fbx->models[i]);
        double rotation[4];
        pt_fbx_euler(pose.parts[PT_FBX_ROTATION], pose.rotation_order, rotation);
        scene->nodes[i].local = pt_fbx_pose_transform(
            &pose, rotation,
            pt_fbx_vector(parent == PT_NO_NODE ? NULL : fbx->models[parent],
                          pt_fbx_part_name(PT_FBX_SCALING), (PtPoint){1, 1, 1}));
    }
    return true;
}

static bool add_meshes(PtFbx *fbx) {
    bool ok = true;
    for (int i = 0; ok && i < fbx->scene->node_count; i++) {
        const PtFbxObject *model = fbx->models[i];
        const PtFbxObject *mesh = pt_fbx_first(model, "Geometry", "Mesh");
        if (mesh && pt_fbx_scalar(model, "Visibility", 1) != 0) {
            ok = pt_fbx_add_mesh(fbx, model, mesh);
        } else if (pt_fbx_first(model, "Geometry", "NurbsSurface") ||
                   pt_fbx_first(model, "Geometry", "TrimNurbsSurface")) {
            pt_scene_note(fbx->scene, "is shown without its NURBS surfaces");
        }
    }
    return ok;
}

bool pt_read_fbx(PtFileScene *scene) {
    PtFbx fbx = {scene, .is_text = strncmp(scene->bytes, "Kaydara FBX Binary", 18) != 0};
    const PtFbxRecord *root = fbx.is_text ? pt_fbx_parse_text(scene) : pt_fbx_parse_binary(scene);
    if (!root) {
        return false;
    }
    double version =
        pt_fbx_number(pt_fbx_child(pt_fbx_child(root, "FBXHeaderExtension"), "FBXVersion"), 0);
    if (version > 0 && version < 7000) {
        return pt_fail(scene->pool,
                       "%s is FBX %.1f, which is too old: export it as FBX 2011 or later",
                       scene->path, version / 1000);
    }
    read_axes(scene, root);
    return read_objects(&fbx, root) && read_nodes(&fbx) && add_meshes(&fbx) &&
           (!scene->wants_animation || pt_fbx_read_animation(&fbx));
}
