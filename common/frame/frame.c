// Records passes and draws, and fills in their defaults.
#include "common/base/pool.h"
#include "common/frame/render_pass.h"
#include "common/glsl/loaded_shader.h"

#include <string.h>

static PtMesh *create_square(PtPool *pool) {
    typedef struct {
        PtVec2 corner;
    } Vertex;
    static const Vertex vertices[] = {{{-1, -1}}, {{1, -1}}, {{1, 1}}, {{-1, 1}}};
    static const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    return pt_mesh_create(pool, &(PtMeshDesc){.name = "square",
                                              .layout = PT_LAYOUT(Vertex, corner),
                                              .vertices = vertices,
                                              .vertex_count = 4,
                                              .indices = indices,
                                              .triangle_count = 2});
}

static PtMesh *create_white(PtPool *pool) {
    typedef struct {
        PtVec4 vertex_color;
    } Instance;
    return pt_mesh_create(pool, &(PtMeshDesc){"white", PT_LAYOUT(Instance, vertex_color),
                                              &(Instance){{1, 1, 1, 1}}, .vertex_count = 1});
}

static void finish_frame(void *frame) {
    pt_pool_destroy(((PtFrame *)frame)->pool);
}

PtFrame *pt_frame_create(PtPool *pool) {
    PtPool *own = pt_pool_create(pool);
    PtMesh *square = own ? create_square(own) : NULL;
    PtMesh *white = square ? create_white(own) : NULL;
    PtFrame *frame = white ? pt_alloc_object(pool, sizeof *frame, finish_frame) : NULL;
    if (frame) {
        *frame = (PtFrame){.pool = own, .square = square, .white = white};
    }
    return frame;
}

void pt_frame_reset(PtFrame *frame) {
    pt_pool_destroy(frame->contents);
    *frame = (PtFrame){.pool = frame->pool, .square = frame->square, .white = frame->white};
}

void pt_pass(PtFrame *frame, const PtPass *pass) {
    if (!frame->contents) {
        frame->contents = pt_pool_create(frame->pool);
    }
    char *name =
        frame->contents ? pt_format(frame->contents, "%s", pass->name ? pass->name : "") : NULL;
    PtPass *passes = name ? pt_grow(frame->contents, frame->recorded, &frame->recorded_capacity,
                                    (size_t)frame->pass_count + 1, sizeof *passes)
                          : NULL;
    if (!passes) {
        frame->mistake = "out of memory";
        return;
    }
    frame->recorded = passes;
    frame->draw_capacity = 0;

    PtPass *added = &passes[frame->pass_count++];
    *added = (PtPass){.name = name, .depth = pass->depth, .blit = pass->blit};
    memcpy(added->color, pass->color, sizeof added->color);
    while (added->color_count < PT_MAX_COLOR_TARGETS && pass->color[added->color_count].texture) {
        added->color_count++;
    }
    const PtAttachment *any = pass->color[0].texture ? &pass->color[0] : &pass->depth;
    int level = any->level >= 0 && any->level < PT_MAX_LEVELS ? any->level : 0;
    added->width = any->texture ? pt_level_size(any->texture->desc.width, level) : 0;
    added->height = any->texture ? pt_level_size(any->texture->desc.height, level) : 0;
}

static PtRect rect_or_whole(PtRect rect, const PtPass *pass) {
    bool unset = rect.x == 0 && rect.y == 0 && rect.width == 0 && rect.height == 0;
    return unset ? (PtRect){0, 0, pass->width, pass->height} : rect;
}

// Triangles that are counted as such become indices. Counts that are out of range are left for
// validation to find.
static void fill_in_counts(PtDraw *draw) {
    const PtMeshDesc *mesh = &draw->mesh->desc;
    bool counts_indices =
        draw->primitive || draw->first_index || draw->index_count || mesh->index_count == 0;
    if (counts_indices && !draw->first_triangle && !draw->triangle_count) {
        int all = mesh->index_count > 0                                         ? mesh->index_count
                  : draw->primitive || (draw->shader && draw->shader->internal) ? mesh->vertex_count
                                                                                : 0;
        draw->index_count = draw->index_count == 0 && draw->first_index >= 0
                                ? all - draw->first_index
                                : draw->index_count;
        return;
    }
    if (draw->triangle_count == 0 && draw->first_triangle >= 0) {
        draw->triangle_count = mesh->triangle_count - draw->first_triangle;
    }
    draw->first_index = (int)(3u * (unsigned)draw->first_triangle);
    draw->index_count = (int)(3u * (unsigned)draw->triangle_count);
}

// A loaded shader gives what the draw does not.
static void take_settings(PtDraw *draw, const PtLoadedShader *loaded) {
    if (!draw->uniforms.start) {
        draw->uniforms =
            (PtBytes){loaded->uniforms, (size_t)loaded->program.interface.uniforms.size};
    }
    for (int slot = 0; slot < PT_MAX_TEXTURES; slot++) {
        draw->textures[slot] = draw->textures[slot] ? draw->textures[slot] : loaded->textures[slot];
        draw->samplers[slot] = draw->samplers[slot] ? draw->samplers[slot] : loaded->samplers[slot];
    }
}

static void fill_in_defaults(PtDraw *draw, const PtPass *pass, PtMesh *square) {
    if (!draw->mesh) {
        draw->mesh = square;
    }
    fill_in_counts(draw);
    if (draw->instance_count == 0) {
        draw->instance_count = draw->instances ? draw->instances->desc.vertex_count : 1;
    }
    draw->viewport = rect_or_whole(draw->viewport, pass);
    draw->scissor = rect_or_whole(draw->scissor, pass);
    draw->depth.test = draw->depth.test ? draw->depth.test : PT_LESS;
    draw->stencil.test = draw->stencil.test ? draw->stencil.test : PT_ALWAYS;
    draw->back_stencil.test = draw->back_stencil.test ? draw->back_stencil.test : PT_ALWAYS;
}

void pt_draw(PtFrame *frame, const PtDraw *draw) {
    if (frame->pass_count == 0 && !frame->mistake) {
        frame->mistake = "a draw comes before any pass: call pt_pass() first";
    }
    if (frame->mistake) {
        return;
    }
    PtPass *pass = &frame->recorded[frame->pass_count - 1];
    PtDraw whole = *draw;
    if (draw->shader && draw->shader->internal) {
        take_settings(&whole, draw->shader->internal);
    }
    size_t size = whole.uniforms.start ? whole.uniforms.size : 0;
    void *uniforms = pt_copy(frame->contents, whole.uniforms.start, size);
    PtDraw *draws = uniforms ? pt_grow(frame->contents, pass->draws, &frame->draw_capacity,
                                       (size_t)pass->draw_count + 1, sizeof *draws)
                             : NULL;
    if (!draws) {
        frame->mistake = "out of memory";
        return;
    }
    pass->draws = draws;
    PtDraw *added = &draws[pass->draw_count++];
    *added = whole;
    added->uniforms = (PtBytes){uniforms, size};
    fill_in_defaults(added, pass, frame->square);
}

int pt_frame_pass_count(const PtFrame *frame) {
    return frame->pass_count;
}

const PtPass *pt_frame_pass(const PtFrame *frame, int index) {
    return &frame->recorded[index];
}

const PtPass *pt_frame_find_pass(const PtFrame *frame, const char *name) {
    for (int i = 0; i < frame->pass_count; i++) {
        if (strcmp(frame->recorded[i].name, name) == 0) {
            return &frame->recorded[i];
        }
    }
    return NULL;
}

const PtAttachment *pt_frame_picture(const PtFrame *frame) {
    for (int i = frame->pass_count - 1; i >= 0; i--) {
        if (frame->recorded[i].color_count > 0) {
            return &frame->recorded[i].color[0];
        }
    }
    return NULL;
}
