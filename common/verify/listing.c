#include "common/verify/listing.h"

#include "common/base/pool.h"
#include "common/base/text.h"
#include "common/glsl/linked.h"
#include "common/maths/glsl.h"

#include <string.h>

enum { MOST_WATCHED_PIXELS = 4000000, STRIPE = 6 }; // the first is for all lines together

static bool has_file(const PtListing *listing, const char *path) {
    for (size_t i = 0; i < listing->count; i++) {
        if (strcmp(listing->lines[i].file, path) == 0) {
            return true;
        }
    }
    return false;
}

// A guess that errs on the side of trying.
static bool may_assign(const char *text) {
    static const char *const SIGNS[] = {"=",  "++",    "--",     "return",
                                        "if", "while", "switch", "discard"};
    bool may = false;
    for (int i = 0; i < PT_COUNT(SIGNS); i++) {
        may |= strstr(text, SIGNS[i]) != NULL;
    }
    return may && strncmp(text + strspn(text, " \t"), "//", 2) != 0;
}

// Each file's lines are kept together, though what it includes lies among them in the source.
static bool list_stage(PtPool *pool, const PtRenderPass *pass, const PtSource *source,
                       bool is_fragment, PtListing *listing) {
    for (int first = 0; first < source->line_count; first++) {
        const char *path = source->lines[first].path;
        if ((first > 0 && path == source->lines[first - 1].path) || pt_is_wrapper(path) ||
            has_file(listing, path)) {
            continue;
        }
        PtListedLine listed = {pt_format(pool, "%s", pass->name),
                               .file = pt_format(pool, "%s", path)};
        for (const PtSourceLine *line = source->lines + first;
             line < source->lines + source->line_count; line++) {
            if (line->path != path) {
                continue;
            }
            listed.text = pt_format(pool, "%.*s", (int)strcspn(line->text, "\r\n"), line->text);
            listing->lines = pt_grow(pool, listing->lines, &listing->capacity, listing->count + 1,
                                     sizeof listed);
            if (pt_error(pool)) {
                return false;
            }
            listed.number = line->number;
            listed.may_assign = is_fragment && may_assign(listed.text);
            listing->lines[listing->count++] = listed;
        }
    }
    return true;
}

bool pt_list_glsl(PtPool *pool, PtBackend *cpu, const PtRenderPass *pass, bool always,
                  PtListing *listing) {
    bool ok = true;
    for (int stage = PT_FRAGMENT_STAGE; stage >= 0; stage--) {
        for (int i = 0; ok && i < pass->draw_count; i++) {
            const PtLinkedGlsl *glsl =
                cpu->operations->find_glsl(cpu, &pass->draws[i].program, always);
            ok = !glsl || list_stage(pool, pass, &glsl->stages[stage].source,
                                     stage == PT_FRAGMENT_STAGE, listing);
        }
    }
    return ok && !pt_error(cpu->pool);
}

// The range always takes in 0 to 1, so a colour looks like itself.
static bool paint(PtPool *pool, const PtImage *values, int width, int height, PtListedLine *line) {
    bool has_run = false;
    line->black = 0;
    line->white = 1;
    for (int i = 0; i < 4 * width * height; i++) {
        float value = values->pixels[i];
        has_run |= !isnan(value);
        line->black = i % 4 < 3 && isfinite(value) ? min(line->black, value) : line->black;
        line->white = i % 4 < 3 && isfinite(value) ? max(line->white, value) : line->white;
    }
    line->picture = has_run ? pt_bitmap_create(pool, width, height) : NULL;
    for (int i = 0; line->picture && i < 4 * width * height; i++) {
        int pixel = i / 4;
        const float *value = pt_image_at(values, pixel, 0);
        float stripe = (pixel % width + pixel / width) / STRIPE % 2 ? 0.2f : 0.28f;
        float share = i % 4 == 3 ? 1
                      : isnan(value[0])
                          ? stripe + 0.1f * (float)(i % 4 == 2)
                          : (value[i % 4] - line->black) / (line->white - line->black);
        line->picture->rgba[i] = (uint8_t)pt_to_level(share);
    }
    return !has_run || line->picture;
}

bool pt_watch_line(PtPool *pool, PtBackend *cpu, const PtRenderPass *pass, int stride,
                   PtListedLine *line) {
    int width = (pass->width + stride - 1) / stride;
    int height = (pass->height + stride - 1) / stride;
    PtPool *scratch = pt_pool_create(pool);
    int *pixels = scratch ? PT_NEW(scratch, int, (size_t)(width * height)) : NULL;
    PtImage *values = pixels ? pt_image_create(scratch, width * height, 1, 4) : NULL;
    for (int i = 0; values && i < width * height; i++) {
        pixels[i] = (i / width * pass->width + i % width) * stride;
    }
    PtRerun rerun = {pixels,
                     width * height,
                     {.interprets = true},
                     {values},
                     .watched_file = line->file,
                     .watched_line = line->number};
    bool ok = values && cpu->operations->rerun(cpu, pass, &rerun) &&
              paint(pool, values, width, height, line);
    pt_pool_destroy(scratch);
    return ok;
}

const PtListing *pt_watch_all_lines(PtPool *pool, PtBackend *cpu, const PtRenderPass *pass) {
    PtListing *listing = PT_NEW(pool, PtListing, 1);
    bool ok = listing && pt_list_glsl(pool, cpu, pass, false, listing);
    float pixels = 0;
    for (size_t i = 0; ok && i < listing->count; i++) {
        pixels += (float)(listing->lines[i].may_assign * pass->width * pass->height);
    }
    int stride = max((int)ceilf(sqrtf(pixels / MOST_WATCHED_PIXELS)), 1);
    for (size_t i = 0; ok && i < listing->count; i++) {
        ok = !listing->lines[i].may_assign ||
             pt_watch_line(pool, cpu, pass, stride, &listing->lines[i]);
    }
    return ok ? listing : NULL;
}
