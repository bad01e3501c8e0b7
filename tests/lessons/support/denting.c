#include "tests/lessons/support/denting.h"

PtDeformable *test_deformable(PtPool *pool, const PtSurface *surface, float longest_edge) {
    PtCanvas *canvas =
        pt_canvas_create(pool, &(PtCanvasDesc){surface, 128, .longest_edge = longest_edge});
    PtDeformable *object = pt_deformable_create(pool, "thing", canvas, test_cpu(pool));
    REQUIRE(object);
    object->toughness = (PtToughness){.stiffness = 1, .durability_m = 1};
    return object;
}

PtHit test_trace(PtDeformable *object, vec3 origin, vec3 direction) {
    PtHit hit;
    REQUIRE(
        pt_deformables_trace(&object, 1, (PtRay){origin, normalize(direction)}, INFINITY, &hit));
    return hit;
}

void test_run_stamps(PtPool *pool, PtDeformable *object, PtBackend *backend) {
    PtFrame *frame = pt_frame_create(pool);
    pt_deformable_describe_stamps(object, frame);
    REQUIRE(pt_backend_run(backend, frame));
}

const float *test_mask_at(PtPool *pool, PtBackend *backend, const PtMask *mask, const PtHit *hit) {
    const PtImage *image = pt_backend_read(backend, pool, pt_mask_texture(mask), 0);
    REQUIRE(image);
    vec2 texel = scale(hit->point.mask_uv, (float)image->width);
    return pt_image_at(image, (int)texel.x, (int)texel.y);
}
