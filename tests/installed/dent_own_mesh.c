// Dents a mesh that has an attribute of its own, in a shader of its own.
#include <pixeltwin/effects.h>

#include <stdio.h>

typedef struct {
    PtVec3 position, normal;
    float stripe;
} Vertex;

// A flag of two triangles, a metre wide.
static const Vertex VERTICES[] = {{{0, 0, 0}, {0, 0, 1}, 0},
                                  {{1, 0, 0}, {0, 0, 1}, 20},
                                  {{1, 0.7f, 0}, {0, 0, 1}, 40},
                                  {{0, 0.7f, 0}, {0, 0, 1}, 20}};
static const uint32_t INDICES[] = {0, 1, 2, 0, 2, 3};

// The canvas needs only the shape. The mesh comes back finer, with what the dents need added.
static PtDeformable *prepare(PtPool *pool, PtMesh **mesh) {
    PtMeshDesc own = {.name = "flag",
                      .layout = PT_LAYOUT(Vertex, position, normal, stripe),
                      .vertices = VERTICES,
                      .vertex_count = 4,
                      .indices = INDICES,
                      .triangle_count = 2};
    PtSurface *shape = pt_surface_create(pool, own.vertex_count, own.triangle_count);
    for (int i = 0; shape && i < 3 * own.triangle_count; i++) {
        shape->indices[i] = INDICES[i];
        shape->vertices[INDICES[i]].position = VERTICES[INDICES[i]].position;
        shape->vertices[INDICES[i]].normal = VERTICES[INDICES[i]].normal;
    }
    PtCanvas *canvas =
        pt_canvas_create(pool, &(PtCanvasDesc){.surface = shape, .longest_edge = 0.02f});
    *mesh = pt_canvas_mesh(pool, canvas, pt_mesh_create(pool, &own));
    return pt_deformable_create(pool, "flag", canvas, pt_cpu_backend(pool, NULL));
}

// In each frame: the new stamps first, and then your own pass, with the masks as they now are.
static void describe(PtFrame *frame, PtDeformable *flag, PtMesh *mesh, PtShader *shader,
                     const PtPass *pass) {
    pt_frame_reset(frame);
    pt_deformable_describe_stamps(flag, frame);
    PtDentMasks masks = pt_deformable_masks(flag);
    pt_shader_set_texture(shader, "dents", masks.dents, NULL);
    pt_shader_set_texture(shader, "blows", masks.blows, NULL);
    pt_shader_set(shader, "depth", 1, &masks.depth);
    pt_pass(frame, pass);
    pt_draw(frame, &(PtDraw){.shader = shader, .mesh = mesh});
}

// The strike must show, and GL must agree with the CPU on it.
static bool run(PtPool *pool) {
    PtMesh *mesh = NULL;
    PtDeformable *flag = prepare(pool, &mesh);
    PtShader *shader =
        pt_shader_load(pool, &(PtShaderDesc){.fragment = "striped.frag", .vertex = "striped.vert"});
    PtTextureDesc target = {.name = "picture", .width = 480, .height = 360};
    PtPass pass = {.name = "flag", .color[0].texture = pt_texture_create(pool, &target)};
    target.format = PT_DEPTH32F;
    pass.depth.texture = pt_texture_create(pool, &target);
    PtDeformer hammer = {pt_brush_create(pool, PT_BRUSH_CRUMPLE, 1), .radius_m = 0.22f,
                         .strength_m = 0.08f};
    PtBackend *cpu = pt_cpu_backend(pool, NULL);
    PtFrame *frame = pt_frame_create(pool);
    PtHit hit;
    if (pt_error(pool) ||
        !pt_deformables_trace(&flag, 1, (PtRay){{0.5f, 0.35f, 1}, {0, 0, -1}}, 2, &hit)) {
        return pt_fail(pool, "the shot missed");
    }
    PtCamera camera = pt_orbit_camera((PtOrbit){{0.5f, 0.35f, 0}, 1.7f, 35, 15}, 480, 360);
    PtMat4 to_clip = pt_compose(camera.projection, camera.view);
    pt_shader_set(shader, "to_clip", 16, &to_clip.x.x);

    PtImage *pictures[2];
    for (int i = 0; i < 2; i++) {
        pt_deformable_strike(&hit, &hammer, (PtVec3){0, 0, i == 0 ? 0 : -12});
        describe(frame, flag, mesh, shader, &pass);
        pictures[i] = pt_backend_run(cpu, frame)
                          ? pt_backend_read(cpu, pool, pass.color[0].texture, 0)
                          : NULL;
    }
    const PtComparison *change = pt_compare(pool, pictures[0], pictures[1], 8);
    const PtVerdict *verdict =
        pt_verify(pool, frame, pt_gl_backend(pool, NULL), pt_cpu_backend(pool, NULL));
    puts(pt_verdict_text(pool, verdict));
    return change && change->different > 2000 && verdict && verdict->ok &&
           pt_image_save_png(pool, pictures[1], "flag.png");
}

int main(void) {
    PtPool *pool = pt_pool_create(NULL);
    bool ok = run(pool);
    if (pt_error(pool)) {
        fprintf(stderr, "%s\n", pt_error(pool));
    }
    pt_pool_destroy(pool);
    return !ok;
}
