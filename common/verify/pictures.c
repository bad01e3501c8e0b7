#include "common/verify/pictures.h"

#include "common/base/c_locale.h"
#include "common/image/convert.h"
#include "common/image/font.h"
#include "common/maths/glsl.h"

#include <string.h>

enum { GAP = 4, NARROWEST_PANEL = 280 };

PtVec3 pt_class_color(PtClass kind) {
    static const PtVec3 colors[PT_CLASS_COUNT] = {
        {0, 0, 0},         {0.16f, 0.27f, 0.50f}, {0.20f, 0.90f, 0.45f}, {0.98f, 0.85f, 0.20f},
        {0.25f, 0.85f, 1}, {0.80f, 0.55f, 1},     {0.65f, 0.9f, 0.2f},   {0.2f, 0.75f, 0.7f},
        {1, 0.2f, 0.85f},  {1, 0.15f, 0.15f}};
    return colors[kind];
}

PtImage *pt_class_map(PtPool *pool, const PtPassVerdict *pass) {
    PtImage *map = pt_image_preview(pool, pass->targets[0].cpu, NULL);
    for (size_t i = 0; map && i < (size_t)pass->width * (size_t)pass->height; i++) {
        float *pixel = map->pixels + 3 * i;
        vec3 color = pass->classes[i] == PT_IDENTICAL ? vec3((pixel[0] + pixel[1] + pixel[2]) / 16)
                                                      : pt_class_color(pass->classes[i]);
        memcpy(pixel, &color, sizeof color);
    }
    return map;
}

static void paste(PtImage *sheet, const PtImage *panel, int left, int zoom) {
    for (int y = 0; y < panel->height * zoom; y++) {
        for (int x = 0; x < panel->width * zoom; x++) {
            memcpy(pt_image_at(sheet, left + x, y), pt_image_at(panel, x / zoom, y / zoom),
                   3 * sizeof(float));
        }
    }
}

static int write_count(const PtFont *font, PtImage *sheet, int x, int y, int64_t count,
                       const char *name, PtClass kind) {
    char words[64];
    pt_snprintf(words, sizeof words, "%lld %s   ", (long long)count, name);
    pt_font_write(font, sheet, x, y, words, mix(pt_class_color(kind), vec3(1), 0.4f));
    return x + pt_font_width(font, words);
}

static void write_titles(const PtFont *font, PtImage *sheet, const PtPassVerdict *pass, int zoom) {
    PtTally tally = {0};
    for (size_t i = 0; i < (size_t)pass->width * (size_t)pass->height; i++) {
        tally.of_class[pass->classes[i]]++;
    }
    int y = pass->height * zoom + font->height / 2;
    int step = pass->width * zoom + GAP;
    char title[64];
    pt_snprintf(title, sizeof title, "CPU, pass '%s'", pass->name);
    pt_font_write(font, sheet, GAP, y, title, vec3(1));
    pt_font_write(font, sheet, step + GAP, y, "OpenGL", vec3(1));
    int x = write_count(font, sheet, 2 * step + GAP, y, tally.of_class[PT_WITHIN_TOLERANCE],
                        "within tolerance", PT_WITHIN_TOLERANCE);
    x = write_count(font, sheet, x, y, pt_tally_explained(&tally), "explained",
                    PT_EXPLAINED_BY_SUBPIXELS);
    if (tally.of_class[PT_UNCHECKED] > 0) {
        x = write_count(font, sheet, x, y, tally.of_class[PT_UNCHECKED], "unchecked", PT_UNCHECKED);
    }
    write_count(font, sheet, x, y, tally.of_class[PT_UNEXPLAINED], "unexplained", PT_UNEXPLAINED);
}

PtImage *pt_side_by_side(PtPool *pool, const PtPassVerdict *pass) {
    PtPool *scratch = pt_pool_create(pool);
    if (!scratch) {
        return NULL;
    }
    const PtTargetPair *target = &pass->targets[0];
    const PtImage *panels[] = {pt_image_preview(scratch, target->cpu, NULL),
                               pt_image_preview(scratch, target->tested, target->cpu),
                               pt_class_map(scratch, pass)};
    int zoom = 1 + (NARROWEST_PANEL - 1) / max(pass->width, pass->height);
    int width = pass->width * zoom;
    const PtFont *font = pt_font_create(scratch, max(width / 28, 8));
    PtImage *sheet = !panels[0] || !panels[1] || !panels[2] || !font
                         ? NULL
                         : pt_image_create(pool, 3 * width + 2 * GAP,
                                           pass->height * zoom + font->height * 3 / 2, 3);
    for (int i = 0; sheet && i < PT_COUNT(panels); i++) {
        paste(sheet, panels[i], i * (width + GAP), zoom);
    }
    if (sheet) {
        write_titles(font, sheet, pass, zoom);
    }
    pt_pool_destroy(scratch);
    return sheet;
}
