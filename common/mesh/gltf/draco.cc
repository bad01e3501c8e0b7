#include "common/mesh/gltf/draco.h"

#include <draco/compression/decode.h>

struct PtDracoMesh : draco::Mesh {};

PtDracoMesh *pt_draco_decode(const void *bytes, size_t size, size_t *point_count,
                             size_t *triangle_count) {
    try {
        draco::DecoderBuffer buffer;
        buffer.Init(static_cast<const char *>(bytes), size);
        auto mesh = std::make_unique<PtDracoMesh>();
        if (!draco::Decoder().DecodeBufferToGeometry(&buffer, mesh.get()).ok()) {
            return nullptr;
        }
        *point_count = mesh->num_points();
        *triangle_count = mesh->num_faces();
        return mesh.release();
    } catch (const std::exception &) { // damaged data can ask for any amount of memory
        return nullptr;
    }
}

void pt_draco_free(PtDracoMesh *mesh) {
    delete mesh;
}

void pt_draco_indices(const PtDracoMesh *mesh, uint32_t *indices) {
    for (draco::FaceIndex face(0); face < mesh->num_faces(); ++face) {
        for (draco::PointIndex point : mesh->face(face)) {
            *indices++ = point.value();
        }
    }
}

bool pt_draco_attribute(const PtDracoMesh *mesh, uint32_t id, int width, float *numbers) {
    const draco::PointAttribute *attribute = mesh->GetAttributeByUniqueId(id);
    if (!attribute) {
        return false;
    }
    draco::GeometryAttribute unnormalized; // the accessor says whether it is to be
    unnormalized.Init(attribute->attribute_type(), attribute->buffer(), attribute->num_components(),
                      attribute->data_type(), false, attribute->byte_stride(),
                      attribute->byte_offset());
    for (draco::PointIndex point(0); point < mesh->num_points(); ++point, numbers += width) {
        draco::AttributeValueIndex value = attribute->mapped_index(point);
        if (value.value() >= attribute->size() ||
            !unnormalized.ConvertValue(value, static_cast<int8_t>(width), numbers)) {
            return false;
        }
    }
    return true;
}
