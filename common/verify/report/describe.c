// A verdict as the JSON that the page reads.
#include "common/base/printable.h"
#include "common/base/text.h"
#include "common/image/convert.h"
#include "common/verify/listing.h"
#include "common/verify/pictures.h"
#include "common/verify/report/parts.h"
#include "common/verify/text.h"

json_t *pt_report_text(PtPool *pool, const char *text) {
    char *printable = text ? pt_printable(pool, text) : NULL;
    json_t *json = text ? json_string(printable) : json_null();
    pt_free(printable);
    return json;
}

// Takes over both. After a failure the list is NULL for good, which fails the json_pack() it is
// for.
static json_t *append(json_t *list, json_t *item) {
    if (json_array_append_new(list, item) != 0) {
        json_decref(list);
        return NULL;
    }
    return list;
}

json_t *pt_report_counts(const PtTally *tally) {
    json_t *counts = json_array();
    for (PtClass kind = 0; kind < PT_CLASS_COUNT; kind++) {
        counts = append(counts, json_integer(tally->of_class[kind]));
    }
    return counts;
}

json_t *pt_report_classes(void) {
    json_t *classes = json_array();
    for (PtClass kind = 0; kind < PT_CLASS_COUNT; kind++) {
        PtVec3 color = pt_class_color(kind);
        classes = append(classes, json_pack("{ss s[iii]}", "name", pt_class_name(kind), "color",
                                            pt_to_level(color.x), pt_to_level(color.y),
                                            pt_to_level(color.z)));
    }
    return classes;
}

// As text, since JSON has no NaN or infinity. Nine digits tell any two floats apart.
static json_t *describe_values(PtPool *pool, const PtWorst *worst, const float *values) {
    PtText text = {.pool = pool};
    for (int i = 0; i < worst->channels; i++) {
        pt_text_add(&text, "%s%.9g", i > 0 ? ", " : "", values[i]);
    }
    return pt_report_text(pool, text.chars);
}

static json_t *describe_worst_vertex(PtPool *pool, const PtWorst *worst) {
    if (worst->kind == PT_IDENTICAL) {
        return json_null();
    }
    return json_pack("{si so so si si si so so}", "kind", (int)worst->kind, "output",
                     pt_report_text(pool, worst->name), "shader",
                     pt_report_text(pool, worst->shader), "draw", worst->draw, "instance",
                     worst->instance, "vertex", worst->vertex, "cpu",
                     describe_values(pool, worst, worst->cpu), "gl",
                     describe_values(pool, worst, worst->tested));
}

static json_t *describe_findings(PtPool *pool, const PtPassVerdict *pass) {
    json_t *list = json_array();
    for (int i = 0; i < pass->finding_count; i++) {
        const PtFinding *found = &pass->findings[i];
        list = append(list, json_pack("{ss so si so so sI si si si sb}", "kind",
                                      pt_finding_kind_name(found->kind), "file",
                                      pt_report_text(pool, found->file), "line", found->line,
                                      "source", pt_report_text(pool, found->source), "message",
                                      pt_report_text(pool, found->message), "pixels",
                                      (json_int_t)found->pixels, "frame", found->frame, "x",
                                      found->x, "y", found->y, "allowed", found->allowed));
    }
    return list;
}

static json_t *describe_line(PtPool *pool, const PtAssets *assets, const PtListedLine *line) {
    const PtBitmap *bitmap = line->picture;
    const PtImage *rgba = bitmap ? pt_image_of_bytes(pool, bitmap->rgba, bitmap->width,
                                                     bitmap->height, 4, 0, PT_BOTTOM_UP)
                                 : NULL;
    const char *picture =
        rgba ? pt_assets_add_picture(pool, assets, pt_image_channels(pool, rgba, 0, 3)) : NULL;
    return bitmap && !picture
               ? NULL
               : json_pack("{so si so ss? sf sf}", "file", pt_report_text(pool, line->file),
                           "number", line->number, "text", pt_report_text(pool, line->text),
                           "picture", picture, "black", (double)line->black, "white",
                           (double)line->white);
}

static json_t *describe_listing(PtPool *pool, const PtAssets *assets, const PtListing *listing) {
    json_t *list = json_array();
    for (size_t i = 0; list && listing && i < listing->count; i++) {
        PtPool *scratch = pt_pool_create(pool);
        list = append(list, scratch ? describe_line(scratch, assets, &listing->lines[i]) : NULL);
        pt_pool_destroy(scratch);
    }
    return list;
}

static json_t *describe_pass(PtPool *pool, PtAssets *assets, const PtPassVerdict *pass,
                             bool is_first_bad) {
    json_t *files = json_array();
    for (int i = 0; i < pass->file_count; i++) {
        files = append(files, pt_report_text(pool, pass->files[i]));
    }
    const PtWorst *worst = &pass->worst_pixel;
    json_t *json = json_pack(
        "{so so sb sb si si si si so so so so s{si si si so so} so so}", "name",
        pt_report_text(pool, pass->name), "driftSource", pt_report_text(pool, pass->drift_source),
        "ok", pass->ok, "isFirstBad", is_first_bad, "frame", pass->frame, "runs", pass->run_count,
        "width", pass->width, "height", pass->height, "files", files, "pixels",
        pt_report_counts(&pass->pixels), "vertices", pt_report_counts(&pass->vertices),
        "worstVertex", describe_worst_vertex(pool, &pass->worst_vertex), "worstPixel", "kind",
        (int)worst->kind, "x", worst->x, "y", worst->y, "shader",
        pt_report_text(pool, worst->shader), "call", pt_report_text(pool, worst->call), "findings",
        describe_findings(pool, pass), "lines", describe_listing(pool, assets, pass->listing));
    if (json && !pt_report_views(pool, assets, pass, json)) {
        json_decref(json);
        return NULL;
    }
    return json;
}

// A snapshot's notes and empty draws, and those of its passes that have no pictures to show.
static json_t *describe_remarks(PtPool *pool, const PtVerdict *verdict) {
    PtText text = {.pool = pool};
    int left_out = 0;
    pt_add_remarks(&text, verdict);
    for (int i = 0; i < verdict->pass_count; i++) {
        const PtPassVerdict *pass = verdict->passes[i];
        left_out += pass->target_count == 0 && pass->ok;
        if (pass->target_count == 0 && !pass->ok) {
            pt_text_add(&text, "  The pass '%s' is bad, and has no pictures here.\n", pass->name);
            pt_add_evidence(&text, pass);
        }
    }
    if (left_out > 0) {
        pt_text_add(&text, "  Good passes whose pictures are left out: %d.\n", left_out);
    }
    return pt_report_text(pool, text.chars);
}

json_t *pt_report_verdict(PtPool *pool, PtAssets *assets, const char *name,
                          const PtVerdict *verdict, const char *next_command) {
    json_t *passes = json_array();
    int picture = -1;
    for (int i = 0; passes && i < verdict->pass_count; i++) {
        const PtPassVerdict *pass = verdict->passes[i];
        if (pass->target_count == 0) {
            continue;
        }
        PtPool *scratch = pt_pool_create(pool);
        passes = append(passes,
                        scratch ? describe_pass(scratch, assets, pass, pass == verdict->first_bad)
                                : NULL);
        pt_pool_destroy(scratch);
        picture = pass == verdict->picture ? (int)json_array_size(passes) - 1 : picture;
    }
    return json_pack("{so sb so sf so si so so}", "name", pt_report_text(pool, name), "ok",
                     verdict->ok, "renderer", pt_report_text(pool, verdict->renderer), "drift",
                     (double)verdict->drift, "command", pt_report_text(pool, next_command),
                     "picture", picture < 0 ? (int)json_array_size(passes) - 1 : picture, "remarks",
                     describe_remarks(pool, verdict), "passes", passes);
}
