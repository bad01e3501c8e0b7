// Each back end's copies of meshes and textures follow their updates, and their ends.
#include "common/frame/storage.h"
#include "tests/support/drawing.h"

// One triangle in each pixel of a row of four. Its last vertex gives it its flat colour.
static PtMesh *create_row(PtPool *pool) {
    TestVertex vertices[12];
    for (int x = 0; x < 4; x++) {
        vertices[3 * x] = test_vertex_at(x, 0, 4);
        vertices[3 * x + 1] = test_vertex_at(x + 1, 0, 4);
        vertices[3 * x + 2] = test_vertex_at(x + 0.5f, 4, 4);
    }
    return test_triangles(pool, vertices, 4);
}

static void recolor(PtMesh *row, int x, float value) {
    TestVertex last = test_vertex_at(x + 0.5f, 4, 4);
    last.color = vec4(value);
    REQUIRE(pt_mesh_update(row, 3 * x + 2, 1, &last));
}

static PtImage *show(PtPool *pool, PtBackend *backend, PtMesh *row) {
    return test_render_output(pool, backend, 4, 1, (PtDraw){.mesh = row}, PAINTED_FLAT);
}

TEST_ON_EACH_BACKEND(updates, a_mesh_shows_every_update_however_many_there_were) {
    PtMesh *row = create_row(pool);
    recolor(row, 0, 2);
    CHECK_PICTURE(show(pool, backend, row), "2111");
    recolor(row, 1, 3);
    recolor(row, 3, 4);
    CHECK_PICTURE(show(pool, backend, row), "2314");

    // Just as many as a mesh remembers, and then one more.
    const char *const expected[] = {"5319", "6319"};
    for (int extra = 0; extra < 2; extra++) {
        recolor(row, 0, 5 + extra);
        for (int i = 1; i < PT_REMEMBERED_UPDATES + extra; i++) {
            recolor(row, 3, 9);
        }
        CHECK_PICTURE(show(pool, backend, row), expected[extra]);
    }
}

TEST_ON_EACH_BACKEND(updates, a_texture_update_reaches_its_mipmaps_and_a_frame_made_earlier) {
    PtTexture *texture =
        test_texture(pool, (PtTextureDesc){"film", 2, 1, .format = PT_R32F, .filter = PT_TRILINEAR,
                                           .pixels = (const float[]){1, 3}});
    PtTexture *target = test_target(pool, 1, 1, PT_R32F);
    PtFrame *frame = test_frame(pool, (PtPass){.color[0].texture = target});
    LookupUniforms level = {.lod = 1};
    pt_draw(
        frame,
        &(PtDraw){.shader = &lookup_shader, .uniforms = PT_BYTES(level), .textures = {texture}});
    CHECK_PICTURE(test_render(pool, backend, frame, target), "2");
    REQUIRE(pt_texture_update(texture, (const float[]){5, 9}));
    CHECK_PICTURE(test_render(pool, backend, frame, target), "7");
}

TEST_ON_EACH_BACKEND(updates, resources_and_back_ends_are_freed_in_either_order) {
    PtMesh *first = create_row(pool);
    recolor(first, 0, 2);
    CHECK_PICTURE(show(pool, backend, first), "2111");
    pt_free(first);

    // This one may well get the same address.
    PtMesh *second = create_row(pool);
    recolor(second, 1, 3);
    CHECK_PICTURE(show(pool, backend, second), "1311");
    pt_free(backend);
    CHECK_PICTURE(show(pool, test_cpu(pool), second), "1311");
}

TEST(updates, each_back_end_has_its_own_pixels) {
    PtBackend *backends[] = {test_cpu(pool), test_gl(pool), test_cpu(pool), test_gl(pool)};
    PtTexture *total =
        test_texture(pool, (PtTextureDesc){"total", 1, 1, .format = PT_R32F, .persistent = true});
    PtFrame *frame = test_frame(pool, (PtPass){.color[0] = {total, .load = PT_KEEP}});
    test_draw(frame, (PtDraw){.mesh = test_sheet(pool, 0.5f, vec4(1)), .blend = PT_BLEND_ADD});
    for (int first = 0; first < PT_COUNT(backends); first++) {
        for (int i = first; i < PT_COUNT(backends); i++) {
            REQUIRE(pt_backend_run(backends[i], frame));
        }
    }
    for (int i = 0; i < PT_COUNT(backends); i++) {
        CHECK_EQUAL(test_read(pool, backends[i], total, 0)->pixels[0], i + 1);
        pt_free(backends[i]);
    }
}
