#include "common/mesh/gltf/attributes.h"

#include "common/base/pool.h"
#include "common/mesh/gltf/draco.h"

#include <math.h>

#if PT_HAS_DRACO

static void free_draco(void *attributes) {
    pt_draco_free(((PtGltfAttributes *)attributes)->draco);
}

static void decompress(PtGltfAttributes *attributes, const json_t *extension) {
    PtGltf *gltf = attributes->gltf;
    PtBytes packed = pt_gltf_view(gltf, extension);
    size_t count = 0;
    attributes->draco_ids = pt_gltf_member(gltf, extension, "attributes", JSON_OBJECT);
    attributes->draco =
        pt_draco_decode(packed.start, packed.size, &attributes->draco_point_count, &count);
    if (!attributes->draco) {
        pt_scene_broken(gltf->scene, "Draco cannot decode one of its meshes");
    } else if (pt_scene_has_room(gltf->scene, (double)count)) {
        uint32_t *indices = PT_NEW(gltf->scene->pool, uint32_t, 3 * count);
        if (indices) {
            pt_draco_indices(attributes->draco, indices);
            attributes->indices = (PtGltfAccessor){
                3 * count, 1, {PT_UNSIGNED, 4}, .bytes = (const uint8_t *)indices, .stride = 4};
        }
    }
}

// The accessor still says what the numbers mean, but they come from Draco, as floats.
static void unpack(const PtGltfAttributes *attributes, const char *name, PtGltfAccessor *accessor) {
    PtGltf *gltf = attributes->gltf;
    size_t count = attributes->draco_point_count * (size_t)accessor->width;
    float *numbers = PT_NEW(gltf->scene->pool, float, count);
    uint32_t id = (uint32_t)pt_gltf_whole(gltf, attributes->draco_ids, name, 0);
    if (!numbers || !pt_draco_attribute(attributes->draco, id, accessor->width, numbers)) {
        pt_scene_broken(gltf->scene, "a Draco mesh lacks its %s", name);
        return;
    }
    PtNumberType type = accessor->type;
    for (size_t i = 0; accessor->is_normalized && type.kind != PT_FLOATING && i < count; i++) {
        numbers[i] /= ldexpf(1, 8 * type.size - (type.kind == PT_SIGNED)) - 1;
    }
    *accessor = (PtGltfAccessor){attributes->draco_point_count,
                                 accessor->width,
                                 {PT_FLOATING, 4},
                                 .bytes = (const uint8_t *)numbers,
                                 .stride = (size_t)accessor->width * sizeof *numbers};
}

#else

// Where the extension is not required, the accessors have the same mesh uncompressed.
#define free_draco NULL
#define decompress(attributes, extension) ((void)0)
#define unpack(attributes, name, accessor) ((void)0)

#endif

PtGltfAttributes *pt_gltf_attributes(PtGltf *gltf, const json_t *primitive) {
    PtGltfAttributes *attributes =
        pt_alloc_object(gltf->scene->pool, sizeof *attributes, free_draco);
    if (!attributes) {
        return NULL;
    }
    *attributes =
        (PtGltfAttributes){gltf, pt_gltf_member(gltf, primitive, "attributes", JSON_OBJECT),
                           .indices = pt_gltf_accessor(gltf, primitive, "indices", 1, 1)};
    const json_t *extension = pt_gltf_extension(gltf, primitive, "KHR_draco_mesh_compression");
    if (extension) {
        decompress(attributes, extension);
    }
    attributes->vertex_count =
        attributes->draco ? attributes->draco_point_count
                          : pt_gltf_accessor(gltf, attributes->accessors, "POSITION", 3, 3).count;
    return attributes;
}

static PtGltfAccessor checked(const PtGltfAttributes *attributes, const char *name,
                              PtGltfAccessor accessor) {
    if (accessor.width > 0 && accessor.count < attributes->vertex_count) {
        pt_scene_broken(attributes->gltf->scene, "%s has %zu values for %zu vertices", name,
                        accessor.count, attributes->vertex_count);
    }
    return pt_error(attributes->gltf->scene->pool) ? (PtGltfAccessor){0} : accessor;
}

PtGltfAccessor pt_gltf_attribute(PtGltfAttributes *attributes, const char *name, int least,
                                 int most) {
    PtGltfAccessor accessor =
        pt_gltf_accessor(attributes->gltf, attributes->accessors, name, least, most);
    if (accessor.width > 0 && attributes->draco && json_object_get(attributes->draco_ids, name)) {
        unpack(attributes, name, &accessor);
    }
    return checked(attributes, name, accessor);
}

PtGltfAccessor pt_gltf_target(PtGltfAttributes *attributes, const json_t *target,
                              const char *name) {
    return checked(attributes, name, pt_gltf_accessor(attributes->gltf, target, name, 3, 3));
}
