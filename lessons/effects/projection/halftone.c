#include <pixeltwin/effects/projection.h>

#include "lessons/engine/render/scene_pass.h"
#include "shaders/halftone/cells.h"
#include "shaders/halftone/dots.h"

enum { CHOSEN = 1 }; // in the stencil

static const float SMALLEST_CELL_PX = 2;

PtHalftoneLook pt_halftone_look(void) {
    return (PtHalftoneLook){.circles = 128,
                            .largest = 1.4f,
                            .density = 0.5f,
                            .angle_deg = 30,
                            .accent_from = 0.5f,
                            .bleeds = true,
                            .paper = {0.09f, 0.05f, 0.28f},
                            .ink = {1, 0.22f, 0.55f},
                            .accent = {1, 0.90f, 0.25f}};
}

// Lays the grid over a picture, and finds how many cells hold it all with one to spare on each
// side, whose dots may bleed into view.
static PtHalftoneScreen lay_screen(const PtHalftoneLook *look, vec2 size, vec2 *cell_counts) {
    float angle = radians(look->angle_deg);
    PtHalftoneScreen screen = {
        .across = {cosf(angle), sinf(angle)},
        .cell_px = max(max(size.x, size.y) / max(look->circles, 1), SMALLEST_CELL_PX)};
    const vec2 corners[] = {{size.x, 0}, {0, size.y}, size};
    vec2 low = vec2(0);
    vec2 high = vec2(0);
    for (int i = 0; i < PT_COUNT(corners); i++) {
        low = min(low, to_cells(screen, corners[i]));
        high = max(high, to_cells(screen, corners[i]));
    }
    screen.origin = vec2(ceilf(1 - low.x), ceilf(1 - low.y));
    *cell_counts = add(screen.origin, vec2(ceilf(high.x + 1), ceilf(high.y + 1)));
    return screen;
}

static void fit_cells(PtHalftone *halftone, int columns, int rows) {
    const PtTextureDesc *old = halftone->cells ? pt_texture_desc(halftone->cells) : NULL;
    if (!old || old->width != columns || old->height != rows) {
        pt_free(halftone->cells);
        halftone->cells = pt_texture_create(
            halftone->pool,
            &(PtTextureDesc){.name = "cells", .width = columns, .height = rows, .format = PT_R32F});
    }
}

// Adds the pass "cells", and returns what the dots need to know.
static PtDotsUniforms measure(PtHalftone *halftone, PtFrame *frame, const PtHalftoneLook *look,
                              PtTexture *picture) {
    const PtTextureDesc *desc = pt_texture_desc(picture);
    vec2 counts;
    PtCellsUniforms cells = {lay_screen(look, vec2(desc->width, desc->height), &counts)};
    fit_cells(halftone, (int)counts.x, (int)counts.y);
    pt_pass(frame, &(PtPass){.name = "cells", .color[0] = {.texture = halftone->cells}});
    pt_draw(
        frame,
        &(PtDraw){.shader = &pt_cells_shader, .uniforms = PT_BYTES(cells), .textures = {picture}});
    float width = clamp(look->largest, 0, PT_WIDEST_DOT);
    return (PtDotsUniforms){.screen = cells.screen,
                            .paper = look->paper,
                            .largest = look->squares ? width * sqrtf(PT_PI / 4) : width,
                            .ink = look->ink,
                            .density = max(look->density, 0.01f),
                            .accent = look->accent,
                            .accent_from = look->accent_from,
                            .square = look->squares,
                            .per_pixel = look->per_pixel,
                            .room = look->bleeds ? 1.5f : 0.5f};
}

void pt_halftone_picture(PtHalftone *halftone, PtFrame *frame, const PtHalftoneLook *look,
                         PtTexture *picture, PtTexture *target) {
    if (!picture) {
        return;
    }
    PtDotsUniforms dots = measure(halftone, frame, look, picture);
    pt_pass(frame, &(PtPass){.name = "halftone", .color[0] = {.texture = target}});

    // Nothing hides, so any texture will do for the two depths.
    pt_draw(frame, &(PtDraw){.shader = &pt_dots_shader,
                             .uniforms = PT_BYTES(dots),
                             .textures = {halftone->cells, picture, picture, picture}});
}

// Marks the whole outline of each object, hidden or not.
static void mark_stencil(PtFrame *frame, const PtChosen *chosen) {
    pt_pass(frame, &(PtPass){.name = "stencil", .depth = {.texture = chosen->stencil}});
    PtScenePass pass = pt_depth_pass(chosen->to_clip);
    pass.depth = (PtDepthState){.test = PT_ALWAYS, .read_only = true};
    pass.stencil = (PtStencilState){.reference = CHOSEN, .on_pass = PT_STENCIL_REPLACE};
    for (size_t i = 0; i < chosen->set->count; i++) {
        pt_placed_draw(&chosen->set->items[i], frame, &pass);
    }
}

void pt_halftone_chosen(PtHalftone *halftone, PtFrame *frame, const PtHalftoneLook *look,
                        const PtChosen *chosen, PtTexture *target) {
    if (!chosen->picture) {
        return;
    }
    mark_stencil(frame, chosen);
    PtDotsUniforms dots = measure(halftone, frame, look, chosen->picture);
    dots.hides = !chosen->x_ray;
    pt_pass(frame, &(PtPass){.name = "halftone",
                             .color[0] = {target, .load = PT_COPY, .source = chosen->scene},
                             .depth = {chosen->stencil, .load = PT_KEEP}});
    pt_draw(frame, &(PtDraw){.shader = &pt_dots_shader,
                             .uniforms = PT_BYTES(dots),
                             .textures = {halftone->cells, chosen->picture, chosen->depth,
                                          chosen->scene_depth},
                             .depth = {.test = PT_ALWAYS, .read_only = true},
                             .stencil = {.test = PT_EQUAL, .reference = CHOSEN},
                             .blend = PT_BLEND_ALPHA});
}
