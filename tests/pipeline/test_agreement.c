// Seeded random triangles, drawn by the CPU and by GL.
#include "common/frame/operations.h"
#include "tests/support/random_triangles.h"

enum { SIZE = 96, TRIANGLES = 2000 };

static vec2 window_position(TestVertex vertex) {
    vec2 on_screen = scale(xy(vertex.position), 1 / vertex.position.w);
    return scale(add(on_screen, vec2(1)), SIZE / 2.0f);
}

static float distance_to_segment(vec2 point, vec2 from, vec2 to) {
    vec2 along = sub(to, from);
    return distance(point,
                    mix(from, to, clamp(dot(sub(point, from), along) / dot(along, along), 0, 1)));
}

static int count_edges_near(const TestVertex *vertices, vec2 point, float reach_px) {
    int count = 0;
    for (int i = 0; i < 3 * TRIANGLES; i++) {
        int next = i % 3 == 2 ? i - 2 : i + 1;
        count += distance_to_segment(point, window_position(vertices[i]),
                                     window_position(vertices[next])) <= reach_px;
    }
    return count;
}

// There is no allowance of wrong pixels. A count may only differ by as many edges as pass within
// one step of the driver's subpixel grid, since OpenGL leaves those to the driver.
TEST(agreement, random_triangles_cover_the_same_pixels) {
    PtBackend *cpu = test_cpu(pool);
    PtBackend *gl = test_gl(pool);
    const float step_px = 1.0f / (1 << min(gl->subpixel_bits, cpu->subpixel_bits));
    const float reaches[] = {0.02f, 0.1f, 0.5f, 3};
    for (int seed = 0; seed < PT_COUNT(reaches); seed++) {
        TestVertex *vertices = test_random_triangles(pool, seed, TRIANGLES, reaches[seed]);
        for (int i = 0; i < 3 * TRIANGLES; i++) {
            vertices[i].color = vec4(1);
        }
        PtDraw draw = {.mesh = test_triangles(pool, vertices, TRIANGLES)};
        PtImage *on_cpu = test_count_coverage(pool, cpu, SIZE, draw);
        PtImage *on_gl = test_count_coverage(pool, gl, SIZE, draw);
        float fragments = 0;
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                fragments += *pt_image_at(on_cpu, x, y);
                float apart = fabsf(*pt_image_at(on_cpu, x, y) - *pt_image_at(on_gl, x, y));
                CHECK_THAT(apart == 0 || apart <= count_edges_near(
                                                      vertices, vec2(x + 0.5f, y + 0.5f), step_px),
                           "seed %d: the counts at (%d, %d) are %g apart", seed, x, y, apart);
            }
        }
        CHECK(fragments > 0.1f * TRIANGLES);
    }
}
