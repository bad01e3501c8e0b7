#include "tests/support/drawing.h"

#include <string.h>

enum { MAX_PICTURE_SIZE = 32 };

PtTexture *test_texture(PtPool *pool, PtTextureDesc desc) {
    PtTexture *texture = pt_texture_create(pool, &desc);
    REQUIRE(texture);
    return texture;
}

PtTexture *test_target(PtPool *pool, int width, int height, PtFormat format) {
    return test_texture(pool, (PtTextureDesc){"target", width, height, .format = format});
}

PtMesh *test_mesh(PtPool *pool, const TestVertex *vertices, int vertex_count,
                  const uint32_t *indices, int triangle_count) {
    PtMesh *mesh =
        pt_mesh_create(pool, &(PtMeshDesc){.name = "triangles",
                                           .layout = PT_LAYOUT(TestVertex, position, color),
                                           .vertices = vertices,
                                           .vertex_count = vertex_count,
                                           .indices = indices,
                                           .triangle_count = triangle_count});
    REQUIRE(mesh);
    return mesh;
}

PtMesh *test_triangles(PtPool *pool, const TestVertex *vertices, int triangle_count) {
    uint32_t *indices = PT_NEW(pool, uint32_t, (size_t)triangle_count * 3);
    REQUIRE(indices);
    for (int i = 0; i < triangle_count * 3; i++) {
        indices[i] = (uint32_t)i;
    }
    return test_mesh(pool, vertices, triangle_count * 3, indices, triangle_count);
}

PtMesh *test_instances(PtPool *pool, const TestInstance *instances, int count) {
    PtMesh *mesh =
        pt_mesh_create(pool, &(PtMeshDesc){.name = "instances",
                                           .layout = PT_LAYOUT(TestInstance, offset, opacity),
                                           .vertices = instances,
                                           .vertex_count = count});
    REQUIRE(mesh);
    return mesh;
}

PtMesh *test_sheet(PtPool *pool, float depth, vec4 color) {
    float z = 2 * depth - 1;
    const TestVertex corners[] = {{{-1, -1, z, 1}, color},
                                  {{1, -1, z, 1}, color},
                                  {{1, 1, z, 1}, color},
                                  {{-1, 1, z, 1}, color}};
    return test_mesh(pool, corners, 4, (const uint32_t[]){0, 1, 2, 0, 2, 3}, 2);
}

TestVertex test_vertex_at(float x, float y, int target_size) {
    return (TestVertex){{2 * x / target_size - 1, 2 * y / target_size - 1, 0, 1}, vec4(1)};
}

PtFrame *test_frame(PtPool *pool, PtPass pass) {
    PtFrame *frame = pt_frame_create(pool);
    REQUIRE(frame);
    pass.name = pass.name ? pass.name : "first";
    pt_pass(frame, &pass);
    return frame;
}

void test_draw(PtFrame *frame, PtDraw draw) {
    draw.shader = draw.shader ? draw.shader : &painted_shader;
    pt_draw(frame, &draw);
}

PtImage *test_read(PtPool *pool, PtBackend *backend, PtTexture *texture, int layer) {
    PtImage *image = pt_backend_read(backend, pool, texture, layer);
    REQUIRE(image);
    return image;
}

PtImage *test_render(PtPool *pool, PtBackend *backend, PtFrame *frame, PtTexture *texture) {
    REQUIRE(pt_backend_run(backend, frame));
    return test_read(pool, backend, texture, 0);
}

PtImage *test_render_output(PtPool *pool, PtBackend *backend, int width, int height, PtDraw draw,
                            int output) {
    PtPass pass = {0};
    for (int i = 0; i <= output; i++) {
        pass.color[i].texture = test_target(pool, width, height, PT_RGBA32F);
    }
    PtFrame *frame = test_frame(pool, pass);
    test_draw(frame, draw);
    return test_render(pool, backend, frame, pass.color[output].texture);
}

PtImage *test_count_coverage(PtPool *pool, PtBackend *backend, int target_size, PtDraw draw) {
    PtTexture *counts = test_target(pool, target_size, target_size, PT_R32F);
    PtFrame *frame = test_frame(pool, (PtPass){.color[0].texture = counts});
    draw.blend = PT_BLEND_ADD;
    test_draw(frame, draw);
    PtImage *image = test_render(pool, backend, frame, counts);
    for (int i = 0; i < target_size * target_size; i++) {
        image->pixels[i] = roundf(image->pixels[i]); // an interpolated 1 may be 0.9999999
    }
    return image;
}

int test_count_differences(const PtImage *a, const PtImage *b) {
    REQUIRE(a->width == b->width && a->height == b->height && a->channels == b->channels);
    size_t pixel_size = sizeof(float) * (size_t)a->channels;
    int count = 0;
    for (int y = 0; y < a->height; y++) {
        for (int x = 0; x < a->width; x++) {
            count += memcmp(pt_image_at(a, x, y), pt_image_at(b, x, y), pixel_size) != 0;
        }
    }
    return count;
}

bool test_check_pixel(const PtImage *image, int x, int y, vec4 expected, float tolerance,
                      const char *file, int line) {
    const float wanted[] = {expected.x, expected.y, expected.z, expected.w};
    REQUIRE(x < image->width && y < image->height);
    bool passed = true;
    for (int channel = 0; channel < image->channels && channel < PT_COUNT(wanted); channel++) {
        char name[64];
        snprintf(name, sizeof name, "channel %d of pixel (%d, %d)", channel, x, y);
        passed &= test_check_near(pt_image_at(image, x, y)[channel], wanted[channel], tolerance,
                                  file, line, name);
    }
    return passed;
}

static char symbol_of(float value) {
    for (int digit = 0; digit <= 9; digit++) {
        if (fabsf(value - (float)digit) <= 1e-3f) {
            return ".123456789"[digit];
        }
    }
    return '?';
}

bool test_check_picture(const PtImage *image, const char *const rows[], const char *file,
                        int line) {
    REQUIRE(image->width <= MAX_PICTURE_SIZE && image->height <= MAX_PICTURE_SIZE);
    char shown[MAX_PICTURE_SIZE * (2 * MAX_PICTURE_SIZE + 16)] = "";
    bool same = true;
    for (int row = 0; row < image->height; row++) {
        REQUIRE(rows[row]);
        char actual[MAX_PICTURE_SIZE + 1] = "";
        for (int x = 0; x < image->width; x++) {
            actual[x] = symbol_of(*pt_image_at(image, x, image->height - 1 - row));
        }
        same &= strcmp(actual, rows[row]) == 0;
        size_t used = strlen(shown);
        snprintf(shown + used, sizeof shown - used, "\n        %s   %s", actual, rows[row]);
    }
    return test_check(same && !rows[image->height], file, line, "drawn, and expected:%s", shown);
}

void test_check_same_bits(PtPool *pool, PtFrame *frame) {
    PtBackend *simple = test_simple_cpu(pool);
    REQUIRE(pt_backend_run(simple, frame));
    const PtPass *pass = pt_frame_pass(frame, 0);
    const int thread_counts[] = {1, 2, 7};
    for (int i = 0; i < PT_COUNT(thread_counts); i++) {
        PtBackend *tiled = pt_cpu_backend(pool, &(PtCpuOptions){.threads = thread_counts[i]});
        REQUIRE(tiled && pt_backend_run(tiled, frame));
        for (int k = 0; k <= pass->color_count; k++) {
            PtTexture *target =
                k < pass->color_count ? pass->color[k].texture : pass->depth.texture;
            PtImage *expected = test_read(pool, simple, target, 0);
            int different = test_count_differences(test_read(pool, tiled, target, 0), expected);
            CHECK_THAT(different == 0, "%d threads, target %d: %d pixels differ", thread_counts[i],
                       k, different);
        }
        pt_free(tiled);
    }
    PtImage *drawn = test_read(pool, simple, pass->color[0].texture, 0);
    PtImage *blank =
        test_read(pool, simple, test_target(pool, drawn->width, drawn->height, PT_RGBA32F), 0);
    CHECK(test_count_differences(drawn, blank) > drawn->width * drawn->height / 10);
}
