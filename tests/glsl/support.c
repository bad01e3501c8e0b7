#include "tests/glsl/support.h"

#include "common/base/pool.h"

const char *const TEST_PLACE_STAGE = "in vec4 place; flat out float value; out float smoothly;"
                                     "void main() { gl_Position = vec4(place.xy / 4.0 - 1.0, "
                                     "place.z, 1); value = smoothly = place.w; }";

static const char *with_version(PtPool *pool, const char *text) {
    return !text || *text == '#' ? text : pt_format(pool, "#version 330 core\n#line 1\n%s", text);
}

PtShader *test_try_stages(PtPool *pool, const char *vertex, const char *geometry,
                          const char *fragment) {
    const PtGlslFile files[] = {{"a.frag", with_version(pool, fragment)},
                                {"a.vert", with_version(pool, vertex)},
                                {"a.geom", with_version(pool, geometry)},
                                {NULL, NULL}};
    return pt_shader_load(pool, &(PtShaderDesc){"a.frag", vertex ? "a.vert" : NULL,
                                                geometry ? "a.geom" : NULL, files});
}

PtShader *test_stages(PtPool *pool, const char *vertex, const char *geometry,
                      const char *fragment) {
    PtShader *shader = test_try_stages(pool, vertex, geometry, fragment);
    REQUIRE(shader);
    return shader;
}

PtShader *test_fragment(PtPool *pool, const char *text) {
    return test_stages(pool, NULL, NULL, pt_format(pool, "out vec4 color; in vec2 uv; %s", text));
}

PtFrame *test_one_draw(PtPool *pool, int width, int height, PtDraw draw) {
    PtFrame *frame = test_frame(
        pool, (PtPass){.color[0].texture = test_target(pool, width, height, PT_RGBA32F)});
    pt_draw(frame, &draw);
    return frame;
}

const PtVerdict *test_verdict(PtPool *pool, PtFrame *frame) {
    PtBackend *gl = test_gl(pool);
    PtBackend *cpu = test_cpu(pool);
    const PtVerdict *verdict = pt_verify(pool, frame, gl, cpu);
    REQUIRE(verdict);
    pt_free(cpu);
    pt_free(gl);
    return verdict;
}

// The verifier's run keeps track of what is undefined, so an ordinary one must give the same bits.
const PtImage *test_agreed(PtPool *pool, PtFrame *frame, const char *file, int line) {
    const PtVerdict *verdict = test_verdict(pool, frame);
    test_check(verdict->ok, file, line, "%s", pt_verdict_text(pool, verdict));
    const PtImage *checked = verdict->picture->targets[0].cpu;
    for (int is_simple = 0; pt_frame_pass_count(frame) == 1 && is_simple < 2; is_simple++) {
        const PtAttachment *picture = pt_frame_picture(frame);
        PtBackend *cpu = is_simple ? test_simple_cpu(pool) : test_cpu(pool);
        const PtImage *plain = test_render(pool, cpu, frame, picture->texture);
        test_check(plain->height != checked->height || test_count_differences(plain, checked) == 0,
                   file, line, "an unchecked run differs");
        pt_free(cpu);
    }
    return checked;
}

PtMesh *test_places(PtPool *pool, const vec4 *places, int count, const uint32_t *indices,
                    int index_count) {
    static const PtField PLACE = {"place", PT_FIELD_VEC4, 0, sizeof(vec4)};
    PtMesh *mesh = pt_mesh_create(pool, &(PtMeshDesc){"places",
                                                      {&PLACE, 1, sizeof(vec4)},
                                                      places,
                                                      count,
                                                      indices,
                                                      .index_count = index_count});
    REQUIRE(mesh);
    return mesh;
}
