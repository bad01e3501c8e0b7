// Meshes (3.7.2): each primitive is triangles of one material, with morph targets and skin weights.
#include "common/base/c_locale.h"
#include "common/maths/glsl.h"
#include "common/mesh/gltf/attributes.h"

enum { TRIANGLES = 4, TRIANGLE_STRIP, TRIANGLE_FAN }; // the modes before these are points and lines

typedef struct {
    PtGltf *gltf;
    PtGltfAttributes *attributes;
    size_t mode, index_count;
    size_t
        first_vertex; // primitives may share an accessor, so each takes only the span that it uses
    PtFileGeometry *geometry;
} Primitive;

static PtPoint point_at(const PtGltfAccessor *accessor, size_t element) {
    double numbers[3] = {0};
    pt_gltf_read(accessor, element, numbers);
    return (PtPoint){numbers[0], numbers[1], numbers[2]};
}

static double index_at(const Primitive *primitive, size_t place) {
    double index = (double)place;
    pt_gltf_read(&primitive->attributes->indices, place, &index);
    return index;
}

static bool read_points(Primitive *primitive) {
    PtFileScene *scene = primitive->gltf->scene;
    double low = INFINITY;
    double high = 0;
    for (size_t i = 0; i < primitive->index_count; i++) {
        double index = index_at(primitive, i);
        if (!pt_is_index(index, primitive->attributes->vertex_count)) {
            pt_scene_broken(scene, "a face uses vertex %.0f of only %zu", index,
                            primitive->attributes->vertex_count);
            return false;
        }
        low = fmin(low, index);
        high = fmax(high, index);
    }
    primitive->first_vertex = (size_t)low;
    PtFileGeometry *geometry = primitive->geometry =
        pt_scene_add_geometry(scene, (size_t)(high - low) + 1);
    PtGltfAccessor positions = pt_gltf_attribute(primitive->attributes, "POSITION", 3, 3);
    for (size_t i = 0; geometry && i < geometry->point_count; i++) {
        geometry->points[i] = point_at(&positions, primitive->first_vertex + i);
    }
    return geometry && !pt_error(scene->pool);
}

// ---- Morph targets (3.7.2.2)

static vec3 *read_offsets(const Primitive *primitive, const json_t *target, const char *name) {
    PtGltfAccessor accessor = pt_gltf_target(primitive->attributes, target, name);
    size_t count = primitive->geometry->point_count;
    vec3 *offsets = accessor.width ? PT_NEW(primitive->gltf->scene->pool, vec3, count) : NULL;
    for (size_t i = 0; offsets && i < count; i++) {
        offsets[i] = pt_point_rounded(point_at(&accessor, primitive->first_vertex + i));
    }
    return offsets;
}

// The specification has no names for them, but everyone keeps those in the mesh's extras.
static void read_morphs(const Primitive *primitive, const json_t *targets, const json_t *mesh,
                        const json_t *weights) {
    const json_t *names = json_object_get(json_object_get(mesh, "extras"), "targetNames");
    size_t count = json_array_size(targets);
    PtFileMorph *morphs = PT_NEW(primitive->gltf->scene->pool, PtFileMorph, count);
    for (size_t i = 0; morphs && i < count; i++) {
        const json_t *target = json_array_get(targets, i);
        double weight = json_number_value(json_array_get(weights, i));
        morphs[i] = (PtFileMorph){json_string_value(json_array_get(names, i)), weight,
                                  read_offsets(primitive, target, "POSITION"),
                                  weight != 0 ? read_offsets(primitive, target, "NORMAL") : NULL};
    }
    primitive->geometry->morphs = morphs;
    primitive->geometry->morph_count = morphs ? (int)count : 0;
}

// ---- Skin weights (3.7.3.3), in sets of four

static bool read_weights(const Primitive *primitive, int set) {
    PtFileScene *scene = primitive->gltf->scene;
    PtFileGeometry *geometry = primitive->geometry;
    char name[32];
    pt_snprintf(name, sizeof name, "JOINTS_%d", set);
    PtGltfAccessor joints = pt_gltf_attribute(primitive->attributes, name, 4, 4);
    pt_snprintf(name, sizeof name, "WEIGHTS_%d", set);
    PtGltfAccessor weights = pt_gltf_attribute(primitive->attributes, name, 4, 4);
    bool ok = joints.width && weights.width;
    for (size_t i = 0; ok && i < geometry->point_count; i++) {
        double numbers[4] = {0}, shares[4] = {0};
        pt_gltf_read(&joints, primitive->first_vertex + i, numbers);
        pt_gltf_read(&weights, primitive->first_vertex + i, shares);
        for (int k = 0; ok && k < 4; k++) {
            ok = pt_is_index(numbers[k], (size_t)geometry->joint_count)
                     ? pt_scene_add_weight(scene, geometry, i, (int)numbers[k], shares[k])
                     : !(shares[k] > 0) ||
                           pt_scene_broken(scene, "a vertex uses joint %g of only %d", numbers[k],
                                           geometry->joint_count);
        }
    }
    return ok;
}

// ---- Triangles

typedef struct {
    PtGltfAccessor normals, uvs, colors;
} Looks;

// glTF's v runs down the picture.
static PtFileCorner corner_at(const Primitive *primitive, const Looks *looks, size_t place) {
    size_t vertex = (size_t)index_at(primitive, place);
    PtPoint uv = point_at(&looks->uvs, vertex);
    double color[4] = {1, 1, 1, 1};
    pt_gltf_read(&looks->colors, vertex, color);
    return (PtFileCorner){(uint32_t)(vertex - primitive->first_vertex),
                          pt_point_rounded(point_at(&looks->normals, vertex)),
                          looks->uvs.width ? vec2((float)uv.x, 1 - (float)uv.y) : vec2(0),
                          vec4((float)color[0], (float)color[1], (float)color[2], (float)color[3])};
}

static bool add_triangles(const Primitive *primitive, const Looks *looks, size_t count) {
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        const size_t places[][3] = {
            {3 * i, 3 * i + 1, 3 * i + 2}, {i, i + 1 + i % 2, i + 2 - i % 2}, {i + 1, i + 2, 0}};
        PtFileCorner corners[3];
        for (int k = 0; k < 3; k++) {
            corners[k] = corner_at(primitive, looks, places[primitive->mode - TRIANGLES][k]);
        }
        ok = pt_scene_add_polygon(primitive->gltf->scene, corners, 3);
    }
    return ok;
}

// Where there are no normals, 3.7.2.1 asks for flat ones.
static bool add_looks(const Primitive *primitive, const json_t *json, const char *name,
                      size_t triangle_count) {
    PtFileScene *scene = primitive->gltf->scene;
    size_t uv_set = 0;
    const PtFileMaterial *material = pt_gltf_material(primitive->gltf, json, &uv_set);
    char uv_name[32];
    pt_snprintf(uv_name, sizeof uv_name, "TEXCOORD_%zu", uv_set);
    Looks looks = {pt_gltf_attribute(primitive->attributes, "NORMAL", 3, 3),
                   pt_gltf_attribute(primitive->attributes, uv_name, 2, 2),
                   pt_gltf_attribute(primitive->attributes, "COLOR_0", 3, 4)};
    if (material && !looks.uvs.width && (material->picture.path || material->picture.bytes)) {
        pt_scene_note(scene, "is shown without a picture, whose %s is missing", uv_name);
    }
    return pt_scene_begin_mesh(scene, (PtFileMesh){{.object = name},
                                                   primitive->geometry,
                                                   material,
                                                   .has_uvs = looks.uvs.width > 0,
                                                   .has_colors = looks.colors.width > 0,
                                                   .is_flat = looks.normals.width == 0}) &&
           add_triangles(primitive, &looks, triangle_count);
}

static bool add_primitive(Primitive *primitive, const json_t *json, const json_t *mesh,
                          const PtGltfInstance *instance) {
    PtGltf *gltf = primitive->gltf;
    const PtGltfAttributes *attributes = primitive->attributes;
    size_t count = primitive->index_count =
        attributes->indices.width ? attributes->indices.count : attributes->vertex_count;
    if (count < 3 || attributes->vertex_count == 0) {
        return true;
    }
    size_t triangle_count = primitive->mode == TRIANGLES ? count / 3 : count - 2;
    if (!pt_scene_has_room(gltf->scene, (double)triangle_count) || !read_points(primitive)) {
        return false;
    }
    PtFileGeometry *geometry = primitive->geometry;
    geometry->node = instance->node;
    geometry->offset = instance->offset;
    geometry->joints = instance->joints;
    geometry->joint_count = instance->joint_count;
    for (int set = 0; instance->joints && read_weights(primitive, set); set++) {
    }
    read_morphs(primitive, pt_gltf_member(gltf, json, "targets", JSON_ARRAY), mesh,
                instance->weights ? instance->weights
                                  : pt_gltf_member(gltf, mesh, "weights", JSON_ARRAY));
    return add_looks(primitive, json, instance->name, triangle_count);
}

bool pt_gltf_add_mesh(PtGltf *gltf, const json_t *mesh, const PtGltfInstance *instance) {
    const json_t *primitives = pt_gltf_member(gltf, mesh, "primitives", JSON_ARRAY);
    for (size_t i = 0; i < json_array_size(primitives) && !pt_error(gltf->scene->pool); i++) {
        const json_t *json = json_array_get(primitives, i);
        Primitive primitive = {gltf, .mode = pt_gltf_whole(gltf, json, "mode", TRIANGLES)};
        if (primitive.mode > TRIANGLE_FAN) {
            return pt_scene_broken(gltf->scene, "there is no mode %zu", primitive.mode);
        }
        if (primitive.mode >= TRIANGLES &&
            (primitive.attributes = pt_gltf_attributes(gltf, json))) {
            add_primitive(&primitive, json, mesh, instance);
            pt_free(primitive.attributes);
        }
    }
    return !pt_error(gltf->scene->pool);
}
