// Dents that follow the blow, and the collider that keeps up with them.
#include "common/maths/random.h"
#include "lessons/effects/dents/collider.h"
#include "lessons/props/modelling/join.h"
#include "tests/lessons/support/denting.h"

static const vec3 DOWN = {0, 0, -1};

static PtSurface *box(PtPool *pool, vec3 middle, vec3 size) {
    PtSurface *cube = sample_cube(pool);
    pt_surface_transform(cube, pt_compose(pt_translation(middle), pt_scaling(scale(size, 0.5f))));
    return cube;
}

static PtDeformable *of_steel(PtPool *pool, const PtSurface *surface) {
    PtCanvas *canvas = pt_canvas_create(pool, &(PtCanvasDesc){surface, .longest_edge = 0.02f});
    PtDeformable *object = pt_deformable_create(pool, "thing", canvas, test_cpu(pool));
    REQUIRE(object);
    return object;
}

static void shoot(PtPool *pool, PtDeformable *object, vec3 origin, vec3 direction,
                  PtStampMethod method) {
    PtDeformer ball = {pt_brush_create(pool, PT_BRUSH_CRUMPLE, 1), 0.2f, 0.07f, 1, method};
    PtHit hit = test_trace(object, origin, direction);
    CHECK(pt_deformable_strike(&hit, &ball, scale(normalize(direction), 14)) > 0);
}

static const PtSurface *dented(PtPool *pool, PtDeformable *object, PtBackend *backend) {
    test_run_stamps(pool, object, backend);
    const PtSurface *surface = pt_deformable_capture(object, backend, pool);
    REQUIRE(surface);
    return surface;
}

// The most by which any vertex has moved across the blow.
static float sideways(const PtDeformable *object, const PtSurface *moved) {
    float most = 0;
    for (int i = 0; i < moved->vertex_count; i++) {
        most = max(most, distance(xy(moved->vertices[i].position),
                                  xy(object->canvas->fine->vertices[i].position)));
    }
    return most;
}

TEST_ON_EACH_BACKEND(blows, bend_a_bar_whole_where_normals_would_swell_it) {
    for (int simple = 0; simple < 2; simple++) {
        PtDeformable *bar = of_steel(pool, box(pool, vec3(0), vec3(0.05f, 1, 0.05f)));
        bar->follows_normals = simple;
        shoot(pool, bar, vec3(0, 0, 1), DOWN, PT_STAMP_SURFACE);
        float across = sideways(bar, dented(pool, bar, backend));
        CHECK_THAT(simple ? across > 0.02f : across < 1e-4f, "%g", across);
        if (!simple) {
            CHECK_NEAR(test_trace(bar, vec3(0, 0, 1), DOWN).position.z, 0.025 - 0.049, 1e-3);
            CHECK_NEAR(test_trace(bar, vec3(0, 0, -1), vec3(0, 0, 1)).position.z, -0.025 - 0.049,
                       1e-3);
            CHECK_NEAR(test_trace(bar, vec3(0, 0.45f, 1), DOWN).position.z, 0.025, 1e-4);
        }
    }
}

// A plate with a badge 5 mm in front of it, and a fin behind.
TEST_ON_EACH_BACKEND(blows, carry_separate_shells_along) {
    PtSurface *pieces[] = {box(pool, vec3(0), vec3(1, 1, 0.02f)),
                           box(pool, vec3(0.1f, 0, 0.02f), vec3(0.1f, 0.1f, 0.01f)),
                           box(pool, vec3(-0.05f, 0, -0.06f), vec3(0.004f, 0.3f, 0.1f))};
    PtDeformable *plate = of_steel(pool, pt_join(pool, pieces, PT_COUNT(pieces)));
    shoot(pool, plate, vec3(0, 0, 1), DOWN, PT_STAMP_SURFACE);
    CHECK(sideways(plate, dented(pool, plate, backend)) < 1e-3f);
    for (int i = 0; i < 9; i++) {
        vec3 above = vec3(0.06f + 0.01f * (float)i, 0, 1);
        float front = test_trace(plate, above, DOWN).position.z;
        CHECK_NEAR(front - test_trace(plate, vec3(above.x, 0, -1), vec3(0, 0, 1)).position.z, 0.035,
                   2e-3);
    }
    CHECK(test_trace(plate, vec3(-0.05f, 0, -1), vec3(0, 0, 1)).position.z < -0.11f - 0.03f);
}

// The middle of a bend's flank, where the brush has left no mark for the fragment stage to go by.
TEST_ON_EACH_BACKEND(blows, turn_the_normals_of_a_bend) {
    PtDeformable *bar = of_steel(pool, box(pool, vec3(0), vec3(0.05f, 1, 0.05f)));
    shoot(pool, bar, vec3(0, 0, 1), DOWN, PT_STAMP_SURFACE);
    const PtSurface *moved = dented(pool, bar, backend);
    int tilted = 0;
    for (int i = 0; i < moved->triangle_count; i++) {
        vec3 face = pt_face(moved, i).normal;
        if (face.z > 0.9f) {
            CHECK_NEAR(distance(pt_surface_at(moved, i, vec3(1.0f / 3)).normal, face), 0, 0.04);
            tilted += fabsf(face.y) > 0.2f;
        }
    }
    CHECK(tilted > 20);
}

// The collider works each stamp out for itself, so this holds it to what is drawn.
TEST_ON_EACH_BACKEND(blows, meet_rays_where_they_are_drawn) {
    for (int way = 0; way < 3; way++) {
        PtDeformable *barrel = of_steel(pool, pt_barrel(pool, 1));
        barrel->follows_normals = way == 1;
        PtRandom random = {.seed = 1};
        for (int i = 0; i < 8; i++) {
            vec3 origin = vec3(sinf((float)i), pt_random(&random, 0.2f, 1.2f), cosf((float)i));
            shoot(pool, barrel, origin, sub(vec3(0, 0.5f, 0), origin),
                  way == 2 ? PT_STAMP_UV : PT_STAMP_SURFACE);
            barrel->multiplier = i < 4 ? 0.5f : 1;
        }
        const PtSurface *drawn = dented(pool, barrel, backend);
        const PtCollider *collider = pt_collider_of(barrel);
        PtBvh *fresh = pt_bvh_create(pool, collider->surface);
        float farthest = 0, deepest = 0;
        for (int i = 0; fresh && i < drawn->vertex_count; i++) {
            vec3 position = collider->surface->vertices[i].position;
            farthest = max(farthest, distance(position, drawn->vertices[i].position));
            deepest = max(deepest, distance(position, barrel->canvas->fine->vertices[i].position));
            PtRay ray = {vec3(0, 0.44f, 0), normalize(sub(position, vec3(0, 0.44f, 0)))};
            PtRayHit kept = {0}, expected = {0};
            if (i % 16 == 0 && pt_bvh_trace(fresh, ray, INFINITY, &expected)) {
                CHECK(pt_bvh_trace(collider->bvh, ray, INFINITY, &kept) &&
                      kept.distance == expected.distance);
            }
        }
        CHECK_THAT(deepest > 0.05f && farthest < (way == 1 ? 0.01f : 0.001f), "%d: %g of %g", way,
                   farthest, deepest);
    }
}

TEST(blows, draw_only_the_triangles_near_the_brush) {
    PtDeformable *sheet = of_steel(pool, box(pool, vec3(0), vec3(2)));
    shoot(pool, sheet, vec3(0, 0, 3), DOWN, PT_STAMP_SURFACE);
    PtFrame *frame = pt_frame_create(pool);
    pt_deformable_describe_stamps(sheet, frame);
    REQUIRE(pt_frame_validate(frame));
    int drawn = 0;
    for (int i = 0; i < pt_frame_pass(frame, 0)->draw_count; i++) {
        drawn += pt_frame_pass(frame, 0)->draws[i].triangle_count;
    }
    CHECK_THAT(drawn > 0 && drawn < sheet->canvas->fine->triangle_count / 10, "%d of %d", drawn,
               sheet->canvas->fine->triangle_count);
}

TEST(blows, reach_a_mesh_of_ones_own_with_its_attributes) {
    typedef struct {
        float heat;
        vec3 position;
    } Vertex;
    const PtSurface *sheet = sample_sheet(pool, 1);
    Vertex vertices[6];
    for (int i = 0; i < 6; i++) {
        vec3 position = sheet->vertices[i].position;
        vertices[i] = (Vertex){3 * position.x - position.y, position};
    }
    PtMeshDesc desc = {
        "own", PT_LAYOUT(Vertex, heat, position), vertices, 6, sheet->indices, .triangle_count = 2};
    const PtCanvas *canvas = of_steel(pool, sheet)->canvas;
    const PtMesh *mesh = pt_canvas_mesh(pool, canvas, pt_mesh_create(pool, &desc));
    REQUIRE(mesh && pt_mesh_desc(mesh)->vertex_count > 1000 &&
            pt_layout_find(&pt_mesh_desc(mesh)->layout, "push_uv"));
    for (int i = 0; i < pt_mesh_desc(mesh)->vertex_count; i++) {
        const Vertex *own = (const Vertex *)((const char *)pt_mesh_desc(mesh)->vertices +
                                             i * pt_mesh_desc(mesh)->layout.size);
        CHECK_NEAR(own->heat, 3 * own->position.x - own->position.y, 1e-5);
    }
    desc.triangle_count = 1;
    CHECK_FAILS(pt_canvas_mesh(pool, canvas, pt_mesh_create(pool, &desc)), "made from 2");
}
