#include "lessons/engine/overlay/overlay.h"

#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "shaders/overlay/glyphs.h"
#include "shaders/overlay/plate.h"

enum { MAX_ITEMS = 8192 }; // letters and boxes; more than a screen can show legibly

typedef struct {
    vec4 box, atlas_box, ink;
} Item;

struct PtOverlay {
    PtPool *pool;
    PtFont *font;
    PtTexture *atlas;
    PtMesh *mesh;
    Item items[MAX_ITEMS];
    int count;
};

PtOverlay *pt_overlay_create(PtPool *pool, int font_height) {
    PtPool *own = pt_pool_create(pool);
    PtFont *font = own ? pt_font_create(own, font_height) : NULL;
    PtOverlay *overlay = font ? PT_NEW(own, PtOverlay, 1) : NULL;
    pt_pool_give(own, overlay);
    if (!overlay) {
        return NULL;
    }
    overlay->pool = own;
    overlay->font = font;
    overlay->atlas = pt_texture_create(own, &(PtTextureDesc){.name = "font",
                                                             .width = font->atlas->width,
                                                             .height = font->atlas->height,
                                                             .format = PT_R32F,
                                                             .filter = PT_NEAREST,
                                                             .pixels = font->atlas->pixels});
    overlay->mesh =
        pt_mesh_create(own, &(PtMeshDesc){.name = "overlay",
                                          .layout = PT_LAYOUT(Item, box, atlas_box, ink),
                                          .vertices = overlay->items,
                                          .vertex_count = MAX_ITEMS});
    return overlay->atlas && overlay->mesh ? overlay : NULL;
}

const PtFont *pt_overlay_font(const PtOverlay *overlay) {
    return overlay->font;
}

static void add_item(PtOverlay *overlay, PtRect box, vec4 atlas_box, vec4 color) {
    if (overlay->count < MAX_ITEMS && box.width > 0 && box.height > 0) {
        overlay->items[overlay->count++] =
            (Item){vec4(box.x, box.y, box.width, box.height), atlas_box, color};
    }
}

void pt_overlay_box(PtOverlay *overlay, PtRect box, PtVec4 color) {
    add_item(overlay, box, vec4(0.5f, 0.5f, 0, 0), color);
}

void pt_overlay_outline(PtOverlay *overlay, PtRect box, int thickness, PtVec4 color) {
    int left = box.x - thickness;
    int width = box.width + 2 * thickness;
    pt_overlay_box(overlay, (PtRect){left, box.y - thickness, width, thickness}, color);
    pt_overlay_box(overlay, (PtRect){left, box.y + box.height, width, thickness}, color);
    pt_overlay_box(overlay, (PtRect){left, box.y, thickness, box.height}, color);
    pt_overlay_box(overlay, (PtRect){box.x + box.width, box.y, thickness, box.height}, color);
}

void pt_overlay_text(PtOverlay *overlay, int x, int y, const char *text, PtVec4 color) {
    int baseline = y + (overlay->font->height + 2) / 4;
    for (float pen = (float)x; *text; text++) {
        const PtGlyph *glyph = pt_font_glyph(overlay->font, *text);
        PtRect box = {(int)rintf(pen) + glyph->left, baseline + glyph->bottom, glyph->width,
                      glyph->height};
        add_item(overlay, box, vec4(glyph->x, glyph->y, glyph->width, glyph->height), color);
        pen += glyph->advance;
    }
}

void pt_overlay_label(PtOverlay *overlay, int x, int y, const char *text) {
    int height = overlay->font->height;
    int width = pt_font_width(overlay->font, text);
    int pad = height / 5;
    PtRect plate = {x - width / 2 - 2 * pad, y, width + 4 * pad, height + 2 * pad};
    pt_overlay_box(overlay, plate, vec4(0.08f, 0.09f, 0.11f, 1));
    pt_overlay_text(overlay, x - width / 2, y + pad, text, vec4(1));
}

void pt_overlay_draw_plate(PtFrame *frame, PtRect box, PtVec4 color) {
    PtPlateUniforms uniforms = {color};
    pt_draw(frame, &(PtDraw){.shader = &pt_plate_shader,
                             .uniforms = PT_BYTES(uniforms),
                             .scissor = box,
                             .depth = {.test = PT_ALWAYS, .read_only = true}});
}

void pt_overlay_draw(PtOverlay *overlay, PtFrame *frame) {
    int pass_count = pt_frame_pass_count(frame);
    if (pass_count > 0 && overlay->count > 0 &&
        pt_mesh_update(overlay->mesh, 0, overlay->count, overlay->items)) {
        const PtPass *pass = pt_frame_pass(frame, pass_count - 1);
        PtGlyphsUniforms uniforms = {vec2((float)pass->width, (float)pass->height)};
        pt_draw(frame, &(PtDraw){.shader = &pt_glyphs_shader,
                                 .uniforms = PT_BYTES(uniforms),
                                 .textures = {overlay->atlas},
                                 .instances = overlay->mesh,
                                 .instance_count = overlay->count,
                                 .depth = {.test = PT_ALWAYS, .read_only = true},
                                 .blend = PT_BLEND_ALPHA});
    }
    overlay->count = 0;
}
