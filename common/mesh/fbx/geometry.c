// A mesh is points, polygons, and layers that give those their normals, UVs, colours and materials.
#include "common/maths/glsl.h"
#include "common/mesh/fbx/fbx.h"

#include <string.h>

typedef enum { BY_CORNER, BY_POINT, BY_POLYGON, ALL_SAME } Mapping;

typedef struct {
    const PtFbxRecord *record; // NULL if there is no such layer
    Mapping mapping;
    PtFbxArray values, indices;
    size_t width;
} Layer;

typedef struct {
    PtFbx *fbx;
    const PtFbxRecord *record;
    PtFbxArray indices; // of points; the last of each polygon is stored as -1 - index
    size_t *starts;     // of each polygon among those, and of the end
    size_t polygon_count;
    Layer normals, uvs, colors, materials;
    PtFileCorner *corners; // room for the largest polygon
} Mesh;

// ---- Layers

static Layer read_layer(const Mesh *mesh, const PtFbxRecord *record, const char *values,
                        const char *indices, size_t width) {
    const PtFbxRecord *mapping = pt_fbx_child(record, "MappingInformationType");
    bool is_direct =
        pt_fbx_string_is(pt_fbx_child(record, "ReferenceInformationType"), 0, "Direct");
    Layer layer = {.record = record,
                   .mapping = pt_fbx_string_is(mapping, 0, "ByPolygonVertex") ? BY_CORNER
                              : pt_fbx_string_is(mapping, 0, "ByPolygon")     ? BY_POLYGON
                              : pt_fbx_string_is(mapping, 0, "AllSame")       ? ALL_SAME
                                                                              : BY_POINT,
                   .values = pt_fbx_array(mesh->fbx->scene, record, values),
                   .indices = pt_fbx_array(mesh->fbx->scene, is_direct ? NULL : record, indices),
                   .width = width};
    return layer.values.count < width ? (Layer){0} : layer;
}

// An index of -1 means that the corner has none.
static const double *value_of(const Mesh *mesh, const Layer *layer, size_t polygon, size_t corner,
                              size_t point) {
    static const double NONE[4] = {0};
    if (!layer->record) {
        return NONE;
    }
    const size_t places[] = {corner, point, polygon, 0};
    size_t place = places[layer->mapping];
    double index = layer->indices.count == 0      ? (double)place
                   : place < layer->indices.count ? layer->indices.items[place]
                                                  : INFINITY;
    if (pt_is_index(index, layer->values.count / layer->width)) {
        return layer->values.items + (size_t)index * layer->width;
    }
    if (index != -1) {
        pt_scene_broken(mesh->fbx->scene, "a %.*s is too short for its mesh",
                        layer->record->name.length, layer->record->name.start);
    }
    return NONE;
}

// The one of that name, or else the first.
static const PtFbxRecord *find_uvs(const PtFbxRecord *mesh, PtWord name) {
    for (const PtFbxRecord *child = mesh->children; child; child = child->next) {
        PtWord own = pt_fbx_string(pt_fbx_child(child, "Name"), 0);
        if (pt_fbx_is(child, "LayerElementUV") && name.length > 0 && own.length == name.length &&
            memcmp(own.start, name.start, (size_t)name.length) == 0) {
            return child;
        }
    }
    return pt_fbx_child(mesh, "LayerElementUV");
}

// ---- Polygons

static bool find_polygons(Mesh *mesh) {
    PtFileScene *scene = mesh->fbx->scene;
    mesh->indices = pt_fbx_array(scene, mesh->record, "PolygonVertexIndex");
    mesh->starts = PT_NEW(scene->pool, size_t, mesh->indices.count + 1);
    size_t largest = 0;
    for (size_t i = 0; mesh->starts && i < mesh->indices.count; i++) {
        if (mesh->indices.items[i] < 0 || i + 1 == mesh->indices.count) {
            size_t size = i + 1 - mesh->starts[mesh->polygon_count];
            largest = size > largest ? size : largest;
            mesh->starts[++mesh->polygon_count] = i + 1;
        }
    }
    mesh->corners = PT_NEW(scene->pool, PtFileCorner, largest);
    return mesh->starts && mesh->corners;
}

static vec3 vec3_of(const double *numbers) {
    return vec3((float)numbers[0], (float)numbers[1], (float)numbers[2]);
}

static bool add_polygon(const Mesh *mesh, size_t polygon) {
    size_t first = mesh->starts[polygon];
    size_t count = mesh->starts[polygon + 1] - first;
    for (size_t i = first; i < first + count; i++) {
        double index =
            mesh->indices.items[i] < 0 ? -1 - mesh->indices.items[i] : mesh->indices.items[i];
        uint32_t point = pt_is_index(index, UINT32_MAX) ? (uint32_t)index : UINT32_MAX;
        const double *uv = value_of(mesh, &mesh->uvs, polygon, i, point);
        mesh->corners[i - first] = (PtFileCorner){
            point, vec3_of(value_of(mesh, &mesh->normals, polygon, i, point)),
            vec2((float)uv[0], (float)uv[1]),
            vec4(pt_linear_from_srgb(vec3_of(value_of(mesh, &mesh->colors, polygon, i, point))),
                 1)};
    }
    return pt_scene_add_polygon(mesh->fbx->scene, mesh->corners, count);
}

// A polygon's material is a place in the list of those that are connected to its model.
static size_t slot_of(const Mesh *mesh, size_t polygon, size_t slot_count) {
    const Layer *layer = &mesh->materials;
    size_t place = layer->mapping == BY_POLYGON ? polygon : 0;
    double slot = place < layer->values.count ? layer->values.items[place] : 0;
    return pt_is_index(slot, slot_count) ? (size_t)slot : 0;
}

static bool add_slot(Mesh *mesh, PtFileMesh run, PtFbxObject *material, size_t slot,
                     size_t slot_count) {
    PtWord uv_set;
    run.material = pt_fbx_material(mesh->fbx, material, &uv_set);
    const PtFbxRecord *uvs = find_uvs(mesh->record, uv_set);
    if (uvs != mesh->uvs.record) {
        mesh->uvs = read_layer(mesh, uvs, "UV", "UVIndex", 2);
    }
    if (!run.material) {
        return false;
    }
    // Beside a picture, games use vertex colours for other things, such as how the wind bends.
    bool has_picture = run.material->picture.path || run.material->picture.bytes;
    run.has_uvs = mesh->uvs.record != NULL;
    run.has_colors = mesh->colors.record && !(has_picture && run.has_uvs);
    bool ok = pt_scene_begin_mesh(mesh->fbx->scene, run);
    for (size_t i = 0; ok && i < mesh->polygon_count; i++) {
        ok = slot_of(mesh, i, slot_count) != slot || add_polygon(mesh, i);
    }
    return ok;
}

static PtFileGeometry *read_points(PtFbx *fbx, const PtFbxObject *model, const PtFbxObject *mesh) {
    PtFbxArray numbers = pt_fbx_array(fbx->scene, mesh->record, "Vertices");
    PtFileGeometry *geometry = pt_scene_add_geometry(fbx->scene, numbers.count / 3);
    if (!geometry) {
        return NULL;
    }
    for (size_t i = 0; i < numbers.count / 3; i++) {
        const double *own = numbers.items + 3 * i;
        geometry->points[i] = (PtPoint){own[0], own[1], own[2]};
    }
    pt_free((void *)numbers.items);
    geometry->node = model->node;
    geometry->offset = pt_fbx_geometric_transform(model);
    return pt_fbx_read_deformers(fbx, mesh, geometry) ? geometry : NULL;
}

bool pt_fbx_add_mesh(PtFbx *fbx, const PtFbxObject *model, const PtFbxObject *object) {
    const PtFbxRecord *record = object->record;
    Mesh mesh = {fbx, .record = record};
    PtFileMesh run = {{.object = pt_fbx_name(fbx, model)},
                      .geometry = read_points(fbx, model, object)};
    mesh.normals =
        read_layer(&mesh, pt_fbx_child(record, "LayerElementNormal"), "Normals", "NormalsIndex", 3);
    mesh.colors =
        read_layer(&mesh, pt_fbx_child(record, "LayerElementColor"), "Colors", "ColorIndex", 4);
    mesh.materials =
        read_layer(&mesh, pt_fbx_child(record, "LayerElementMaterial"), "Materials", "", 1);
    size_t slot_count = 0;
    const PtFbxLink *first = pt_fbx_find(model->children, "Material", NULL);
    for (const PtFbxLink *link = first; link; link = pt_fbx_find(link->next, "Material", NULL)) {
        slot_count++;
    }
    bool ok = run.geometry && find_polygons(&mesh) && (first || add_slot(&mesh, run, NULL, 0, 1));
    size_t slot = 0;
    for (const PtFbxLink *link = first; ok && link;
         link = pt_fbx_find(link->next, "Material", NULL)) {
        ok = add_slot(&mesh, run, link->child, slot++, slot_count);
    }
    return ok && !pt_error(fbx->scene->pool);
}
