#include "common/verify/narrow.h"

#include "common/maths/glsl.h"

enum {
    FEWEST_TRIANGLES = 1000,
    MOST_VERTICES = 1 << 21,
    CELL = 2,
    MARGIN = 2
}; // the last two in pixels

// In cells of the pass's region. The right and the top are just outside it.
typedef struct PtCellBox {
    uint16_t left, bottom, right, top;
} PtCellBox;

static bool is_worth_narrowing(const PtRenderPass *pass) {
    const PtDrawCall *call = pass->draws;
    return pass->draw_count == 1 && call->primitive == PT_TRIANGLES && call->instance_count == 1 &&
           call->index_count >= 3 * FEWEST_TRIANGLES &&
           call->mesh->desc.vertex_count <= MOST_VERTICES && !call->mesh->has_restarts &&
           call->state.polygon_mode == PT_FILL &&
           call->program.interface.reflected->input_count == 0;
}

static int vertex_at(const PtDrawCall *call, int place) {
    return pt_is_indexed(call) ? (int)call->mesh->desc.indices[call->first_index + place]
                               : call->first_index + place;
}

static int cells_in(int pixels) {
    return pixels / CELL + 1;
}

static uint16_t cell_of(float pixel, int size) {
    return (uint16_t)clamp(floorf(pixel / CELL), 0, (float)cells_in(size));
}

// One that is partly behind the eye may reach anywhere.
static PtCellBox box_of(const PtRenderPass *pass, const PtCapture *capture, int triangle) {
    PtRect viewport = pass->draws->viewport, region = pass->region;
    vec2 low = vec2(INFINITY), high = vec2(-INFINITY);
    int behind = 0;
    for (int i = 0; i < 3; i++) {
        const float *clip = capture->values + (size_t)(vertex_at(pass->draws, 3 * triangle + i) -
                                                       capture->first_vertex) *
                                                  capture->stride;
        vec2 share = add(scale(vec2(clip[0], clip[1]), 0.5f / clip[3]), vec2(0.5f));
        vec2 at = add(mul(share, vec2(viewport.width, viewport.height)),
                      vec2(viewport.x - region.x, viewport.y - region.y));
        bool is_anywhere = !(clip[3] > 0) || !isfinite(at.x + at.y);
        low = is_anywhere ? vec2(-INFINITY) : min(low, at);
        high = is_anywhere ? vec2(INFINITY) : max(high, at);
        behind += clip[3] < 0;
    }
    return behind == 3 ? (PtCellBox){0}
                       : (PtCellBox){cell_of(low.x - MARGIN, region.width),
                                     cell_of(low.y - MARGIN, region.height),
                                     cell_of(high.x + MARGIN + CELL, region.width),
                                     cell_of(high.y + MARGIN + CELL, region.height)};
}

static bool find_boxes(PtNarrowing *narrowing, PtBackend *cpu, const PtRenderPass *pass) {
    int count = pass->draws->index_count / 3;
    PtCapture *capture = pt_capture_create(narrowing->pool, pass->draws);
    bool ok = capture && cpu->operations->capture(cpu, pass->draws, capture);
    narrowing->boxes = ok ? PT_NEW(narrowing->pool, PtCellBox, (size_t)count) : NULL;
    for (int i = 0; narrowing->boxes && i < count; i++) {
        narrowing->boxes[i] = box_of(pass, capture, i);
    }
    pt_free(capture);
    return narrowing->boxes != NULL;
}

// A summed-area table: for each corner of the cells, how many of the pixels lie below and left of
// it.
static int *sum_pixels(PtPool *pool, PtRect region, const PtRerun *rerun) {
    int pitch = cells_in(region.width) + 1, rows = cells_in(region.height) + 1;
    int *sums = PT_NEW(pool, int, (size_t)(pitch * rows));
    for (int i = 0; sums && i < rerun->pixel_count; i++) {
        int x = rerun->pixels[i] % region.width,
            y = rerun->pixels[i] / region.width % region.height;
        sums[(y / CELL + 1) * pitch + x / CELL + 1]++;
    }
    for (int *row = sums ? sums + pitch : NULL; row && row < sums + pitch * rows; row += pitch) {
        for (int x = 1, in_row = 0; x < pitch; x++) {
            in_row += row[x];
            row[x] = row[x - pitch] + in_row;
        }
    }
    return sums;
}

// Each triangle gets three vertices of its own, so it gives up if that makes more than there were.
static bool narrow(PtPool *pool, const PtCellBox *boxes, const PtRenderPass *pass,
                   const PtRerun *rerun, PtDrawCall *call) {
    int pitch = cells_in(pass->region.width) + 1, most = call->mesh->desc.vertex_count / 3,
        count = 0;
    const int *sums = sum_pixels(pool, pass->region, rerun);
    int *triangles = PT_NEW(pool, int, (size_t)most + 1);
    for (int i = 0; sums && triangles && count < most && i < call->index_count / 3; i++) {
        const int *bottom = sums + boxes[i].bottom * pitch, *top = sums + boxes[i].top * pitch;
        triangles[count] = i;
        count += top[boxes[i].right] - top[boxes[i].left] !=
                 bottom[boxes[i].right] - bottom[boxes[i].left];
    }
    int *vertices = PT_NEW(pool, int, 3 * (size_t)count);
    PtMesh *mesh = PT_NEW(pool, PtMesh, 1);
    if (pt_error(pool) || count == most) {
        return !pt_error(pool);
    }
    for (int i = 0; i < 3 * count; i++) {
        vertices[i] = vertex_at(call, 3 * triangles[i / 3] + i % 3);
    }
    for (int i = 0; call->triangle_numbers && i < count; i++) {
        triangles[i] = call->triangle_numbers[triangles[i]];
    }
    mesh->desc = (PtMeshDesc){"", .vertex_count = 3 * count};
    call->mesh = mesh;
    call->first_index = 0;
    call->index_count = 3 * count;
    call->triangle_numbers = triangles;
    call->vertex_numbers = vertices;
    return true;
}

bool pt_rerun_narrowed(PtNarrowing *narrowing, PtBackend *cpu, const PtRenderPass *pass,
                       const PtRerun *rerun) {
    if (!rerun->pixels || !is_worth_narrowing(pass)) {
        return cpu->operations->rerun(cpu, pass, rerun);
    }
    PtPool *scratch = narrowing->boxes || find_boxes(narrowing, cpu, pass)
                          ? pt_pool_create(narrowing->pool)
                          : NULL;
    PtRenderPass narrowed = *pass;
    PtDrawCall call = *pass->draws;
    narrowed.draws = &call;
    bool ok = scratch && narrow(scratch, narrowing->boxes, pass, rerun, &call) &&
              cpu->operations->rerun(cpu, &narrowed, rerun);
    pt_pool_destroy(scratch);
    return ok;
}
