#include <pixeltwin/effects/mesh.h>

#include "common/mesh/triangle.h"

// Each vertex's sum of its triangles' normals, weighted by their areas.
static vec3 *summed_normals(PtPool *pool, const PtSurface *surface, const PtMorphOffset *offsets) {
    vec3 *sums = PT_NEW(pool, vec3, (size_t)surface->vertex_count);
    for (int corner = 0; sums && corner < 3 * surface->triangle_count; corner += 3) {
        const uint32_t *own = &surface->indices[corner];
        vec3 points[3];
        for (int k = 0; k < 3; k++) {
            points[k] = add(surface->vertices[own[k]].position,
                            offsets ? offsets[own[k]].position : vec3(0));
        }
        for (int k = 0; k < 3; k++) {
            sums[own[k]] =
                add(sums[own[k]], cross(sub(points[1], points[0]), sub(points[2], points[0])));
        }
    }
    return sums;
}

bool pt_morph_find_normals(PtPool *pool, const PtSurface *surface, PtMorphOffset *offsets) {
    vec3 *before = summed_normals(pool, surface, NULL);
    vec3 *after = summed_normals(pool, surface, offsets);
    bool ok = before && after;
    for (int i = 0; ok && i < surface->vertex_count; i++) {
        vec3 plain = pt_unit_or(before[i], vec3(0));
        offsets[i].normal = sub(pt_unit_or(after[i], plain), plain);
    }
    pt_free(before);
    pt_free(after);
    return ok;
}

void pt_influence_add(PtInfluence *influence, int bone, float weight) {
    float *bones[] = {&influence->bones.x, &influence->bones.y, &influence->bones.z,
                      &influence->bones.w};
    float *weights[] = {&influence->weights.x, &influence->weights.y, &influence->weights.z,
                        &influence->weights.w};
    if (!(weight > 0 && weight < 1e30f)) {
        return;
    }
    int lightest = 0;
    for (int i = 0; i < 4; i++) {
        if (*weights[i] > 0 && *bones[i] == (float)bone) {
            *weights[i] += weight;
            return;
        }
        lightest = *weights[i] < *weights[lightest] ? i : lightest;
    }
    if (weight > *weights[lightest]) {
        *bones[lightest] = (float)bone;
        *weights[lightest] = weight;
    }
}

void pt_influence_normalize(PtInfluence *influence) {
    float sum = dot(influence->weights, vec4(1));
    influence->weights = sum > 0 ? divide(influence->weights, vec4(sum)) : vec4(1, 0, 0, 0);
}
