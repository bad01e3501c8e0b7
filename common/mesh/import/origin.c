// On a map, a house may stand 4,000 km from the origin. Floats are a quarter of a metre apart
// there, so it must be brought home before its positions are rounded to them.
#include "common/mesh/import/import.h"
#include "common/mesh/triangle.h"
#include <pixeltwin/core/base.h>

// In the mesh's own sizes. Nearer than this, floats divide it into 100,000 steps or more.
enum { FAR = 64 };

PtVec3 pt_import_far_origin(const PtImport *import) {
    PtBounds bounds = {vec3(INFINITY), vec3(-INFINITY)};
    for (size_t i = 0; i < import->instance_count; i++) {
        const PtImportInstance *instance = &import->instances[i];
        for (unsigned k = 0; k < instance->mesh->mNumVertices; k++) {
            vec3 position = pt_transform_point(instance->transform,
                                               pt_from_assimp(instance->mesh->mVertices[k]));
            bounds = (PtBounds){min(bounds.low, position), max(bounds.high, position)};
        }
    }
    vec3 middle = mix(bounds.low, bounds.high, 0.5f);
    float size = pt_largest_component(sub(bounds.high, bounds.low));
    return pt_is_finite(middle) && pt_largest_component(middle) > FAR * size ? middle : vec3(0);
}
