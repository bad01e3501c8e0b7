// The pictures and the exact values of a pass's targets.
#include "common/image/convert.h"
#include "common/verify/classify.h"
#include "common/verify/pictures.h"
#include "common/verify/report/parts.h"

#include <math.h>
#include <string.h>

// Floats hardly compress, so a report that kept them all could run to hundreds of megabytes.
enum { VALUE_BUDGET_BYTES = 12 << 20 };

typedef struct {
    const char *name;
    int first_channel, channels;
} Part;

typedef struct {
    const PtPassVerdict *pass;
    const PtTargetPair *target;
    Part part;
    size_t pixel_count, worst_pixel;
    PtImage *cpu, *tested; // the part's channels alone
    uint8_t *classes;
    PtTally tally;
    bool in_levels; // every value is an 8-bit level, and takes one byte
    bool is_sparse; // only some pixels' values are kept
} View;

static int list_parts(const PtTargetPair *target, Part parts[2]) {
    const PtFormatInfo *format = pt_format_info(target->format);
    if (format->has_depth) {
        parts[0] = (Part){"depth", 0, 1};
        parts[1] = (Part){"stencil", 1, 1};
        return format->has_stencil ? 2 : 1;
    }
    parts[0] = format->channels > 1 ? (Part){"colour", 0, format->channels == 2 ? 2 : 3}
                                    : (Part){"red", 0, 1};
    parts[1] = (Part){"alpha", 3, 1};
    return format->channels == 4 ? 2 : 1;
}

// The verdict has each pixel's worst class in any target. That is its class here too, unless these
// channels are within tolerance.
static void classify(View *view) {
    PtBufferPair pair =
        pt_pair_targets(view->target->format, view->target->cpu, view->target->tested);
    int first = view->part.first_channel;
    for (size_t i = 0; i < view->pixel_count; i++) {
        PtClass kind = view->pass->classes[i] == PT_UNCHECKED ? PT_UNCHECKED : PT_IDENTICAL;
        for (int channel = first; channel < first + view->part.channels; channel++) {
            size_t at = i * pair.channels + channel;
            if (pair.ours[at] != pair.theirs[at] && kind <= PT_WITHIN_TOLERANCE) {
                float excess = pt_excess(pair.tolerances[channel], pair.ours[at], pair.theirs[at]);
                kind = excess > 1 ? view->pass->classes[i] : PT_WITHIN_TOLERANCE;
            }
        }
        view->classes[i] = (uint8_t)kind;
        view->tally.of_class[kind]++;
    }
}

// A picture from another renderer may hold finer values than the target that it is held against.
static bool holds_only_levels(const PtImage *image) {
    size_t count = (size_t)image->width * (size_t)image->height * (size_t)image->channels;
    bool all = true;
    for (size_t i = 0; i < count; i++) {
        all &= fabsf(pt_from_level(pt_to_level(image->pixels[i])) - image->pixels[i]) < 1e-6f;
    }
    return all;
}

static uint32_t bits_of(const View *view, const PtImage *image, size_t pixel, int channel) {
    const float *value = &image->pixels[pixel * image->channels + channel];
    uint32_t bits;
    memcpy(&bits, value, sizeof bits);
    return view->in_levels ? (uint32_t)pt_to_level(*value) : bits;
}

// Every pixel's class, and then the kept pixels' values, laid out to compress; page/values.js
// undoes it. A CPU value is stored as its step from the one before, and a tested value as its step
// from the CPU's. Steps are small, so with the bias their high bytes are all alike, whatever their
// sign. Each byte of each channel has a plane to itself, which turns those into long runs.
static const char *write_values(PtPool *pool, PtAssets *assets, const View *view) {
    const uint32_t bias = 0x80808080;
    uint32_t *kept = PT_NEW(pool, uint32_t, view->pixel_count);
    size_t count = 0;
    for (size_t i = 0; kept && i < view->pixel_count; i++) {
        if (!view->is_sparse || view->classes[i] > PT_WITHIN_TOLERANCE || i == view->worst_pixel) {
            kept[count++] = (uint32_t)i;
        }
    }
    size_t value_size = view->in_levels ? 1 : sizeof(float);
    size_t size = view->pixel_count + 2 * count * value_size * (size_t)view->part.channels;
    uint8_t *bytes = kept ? pt_alloc(pool, size, 1) : NULL;
    if (!bytes) {
        return NULL;
    }
    memcpy(bytes, view->classes, view->pixel_count);
    for (int channel = 0; channel < view->part.channels; channel++) {
        uint8_t *cpu_planes = bytes + view->pixel_count + 2 * count * value_size * channel;
        uint8_t *tested_planes = cpu_planes + count * value_size;
        uint32_t before = 0;
        for (size_t i = 0; i < count; i++) {
            uint32_t cpu = bits_of(view, view->cpu, kept[i], channel);
            uint32_t tested = bits_of(view, view->tested, kept[i], channel);
            for (size_t byte = 0; byte < value_size; byte++) {
                cpu_planes[byte * count + i] = (uint8_t)((cpu - before + bias) >> 8 * byte);
                tested_planes[byte * count + i] = (uint8_t)((tested - cpu + bias) >> 8 * byte);
            }
            before = cpu;
        }
    }
    return pt_assets_add_values(pool, assets, bytes, size);
}

static json_t *write_view(PtPool *pool, PtAssets *assets, View *view) {
    const PtTargetPair *target = view->target;
    const PtFormatInfo *format = pt_format_info(target->format);
    Part part = view->part;
    view->cpu = pt_image_channels(pool, target->cpu, part.first_channel, part.channels);
    view->tested = pt_image_channels(pool, target->tested, part.first_channel, part.channels);
    view->classes = PT_NEW(pool, uint8_t, view->pixel_count);
    if (!view->cpu || !view->tested || !view->classes) {
        return NULL;
    }
    classify(view);
    view->in_levels = format->is_8_bit && holds_only_levels(view->tested);

    PtPassVerdict alone = *view->pass;
    alone.targets[0].cpu = view->cpu;
    alone.classes = view->classes;
    const char *cpu = pt_assets_add_picture(pool, assets, pt_image_preview(pool, view->cpu, NULL));
    const char *tested =
        view->tally.of_class[PT_IDENTICAL] == (int64_t)view->pixel_count
            ? cpu
            : pt_assets_add_picture(pool, assets, pt_image_preview(pool, view->tested, view->cpu));
    const char *map = pt_assets_add_picture(pool, assets, pt_class_map(pool, &alone));

    const PtWorst *worst = &view->pass->worst_pixel;
    bool has_worst = worst->name && strcmp(worst->name, target->name) == 0 &&
                     view->classes[view->worst_pixel] == worst->kind;
    return json_pack("{so ss ss si sb sb sb so ss ss ss ss}", "target",
                     pt_report_text(pool, target->name), "part", part.name, "format", format->name,
                     "channels", part.channels, "inLevels", view->in_levels, "isSparse",
                     view->is_sparse, "hasWorst", has_worst, "counts",
                     pt_report_counts(&view->tally), "cpu", cpu, "gl", tested, "map", map, "values",
                     write_values(pool, assets, view));
}

bool pt_report_views(PtPool *pool, PtAssets *assets, const PtPassVerdict *pass, json_t *json) {
    size_t worst_row = (size_t)(pass->height - 1 - pass->worst_pixel.y);
    View view = {.pass = pass,
                 .pixel_count = (size_t)pass->width * (size_t)pass->height,
                 .worst_pixel = worst_row * (size_t)pass->width + (size_t)pass->worst_pixel.x,
                 .is_sparse = pass->ok && assets->value_bytes > VALUE_BUDGET_BYTES};
    json_t *views = json_array();
    bool ok = json_object_set_new(json, "views", views) == 0;
    for (int i = 0; ok && i < pass->target_count; i++) {
        Part parts[2];
        int part_count = list_parts(&pass->targets[i], parts);
        for (int j = 0; ok && j < part_count; j++) {
            view.target = &pass->targets[i];
            view.part = parts[j];
            view.tally = (PtTally){0};
            PtPool *scratch = pt_pool_create(pool);
            ok = scratch && json_array_append_new(views, write_view(scratch, assets, &view)) == 0;
            pt_pool_destroy(scratch);
        }
    }
    return ok;
}
