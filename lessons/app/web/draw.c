// Draws a frame on either side, and gives the page its pictures.
#include "common/base/clock.h"
#include "common/image/convert.h"
#include "lessons/app/web/web.h"

#include <string.h>

enum { THUMBNAIL_HEIGHT = 54 };

typedef struct {
    Session *session;
    PtPool *pool;
    bool wanted[SIDES];
    PtImage *images[SIDES]; // of the target on show
    PtFormat format;
    int thumbnail; // the target to make one of; -1 for none, and MAX_TARGETS for all
    json_t *thumbnails;
} Drawing;

// WebGL cannot read samples, so of such a target only the CPU's side is shown.
static bool has_on_gl(const Drawing *drawing, const PtTexture *texture) {
    return drawing->wanted[GL] && drawing->session->backends[GL] && texture->sample_count == 1;
}

static void read_shown(Drawing *drawing, PtTexture *texture, int layer) {
    Session *session = drawing->session;
    drawing->format = texture->desc.format;
    if (has_on_gl(drawing, texture) &&
        !(drawing->images[GL] =
              pt_backend_read(session->backends[GL], drawing->pool, texture, layer))) {
        session_drop_gl(session);
    }
    if (drawing->wanted[CPU]) {
        drawing->images[CPU] =
            pt_backend_read(session->backends[CPU], drawing->pool, texture, layer);
    }
}

// `pass` has just run. NULL stands for the passes of earlier frames.
static void read_targets_of(Drawing *drawing, const PtRenderPass *pass) {
    TargetList *targets = &drawing->session->targets;
    for (int i = 0; i < targets->count && !pt_error(drawing->pool); i++) {
        const Target *target = &targets->items[i];
        if (!target_is_left_by(target, pass)) {
            continue;
        }
        if (i == targets->enlarged) {
            read_shown(drawing, target->texture, target->layer);
        }
        int side = drawing->wanted[CPU] ? CPU : GL;
        if ((i == drawing->thumbnail || drawing->thumbnail == MAX_TARGETS) &&
            (side == CPU || has_on_gl(drawing, target->texture))) {
            PtBitmap *small = target_thumbnail(drawing->pool, drawing->session->backends[side],
                                               target, THUMBNAIL_HEIGHT);
            json_array_set_new(drawing->thumbnails, (size_t)i, bitmap_json(small));
        }
    }
}

// Both sides are stretched over the same range.
static json_t *picture_json(const Drawing *drawing, int side) {
    const PtImage *image = drawing->images[side];
    const PtImage *shown = image && drawing->format != PT_RGBA8
                               ? pt_image_preview(drawing->pool, image, drawing->images[CPU])
                               : image;
    PtBitmap *bitmap = shown ? pt_bitmap_create(drawing->pool, shown->width, shown->height) : NULL;
    if (bitmap) {
        pt_image_to_bitmap(shown, 0, bitmap);
    }
    return bitmap_json(bitmap);
}

static const char *key_of(PtPool *pool, const Target *target) {
    return pt_format(pool, "%s/%d", target->pass, target->attachment);
}

static json_t *targets_json(const Drawing *drawing) {
    const TargetList *targets = &drawing->session->targets;
    json_t *list = json_array();
    for (int i = 0; i < targets->count; i++) {
        const Target *target = &targets->items[i];
        json_array_append_new(list, json_pack("{ss ss ss sO}", "key", key_of(drawing->pool, target),
                                              "pass", target->pass, "name",
                                              target->texture->desc.name, "thumbnail",
                                              json_array_get(drawing->thumbnails, (size_t)i)));
    }
    return list;
}

// A side that is not on show must still keep up with what carries over.
static PtFrame *step_on(Session *session, int steps) {
    PtFrame *frame = steps > 0 ? session_step(session) : pt_run_describe(session->run);
    for (; frame && steps > 1; steps--) {
        targets_list(&session->targets, frame);
        for (int i = 0; i < frame->pass_count; i++) {
            if (!session_run_pass(session, &frame->passes[i], (const bool[SIDES]){0})) {
                return NULL;
            }
        }
        frame = session_step(session);
    }
    return frame;
}

static void choose_targets(Drawing *drawing, const json_t *request) {
    Session *session = drawing->session;
    TargetList *targets = &session->targets;
    targets->enlarged = -1;
    for (int i = 0; i < targets->count; i++) {
        const char *key = key_of(drawing->pool, &targets->items[i]);
        targets->enlarged = key && !strcmp(key, text_in(request, "target")) ? i : targets->enlarged;
        json_array_append_new(drawing->thumbnails, json_null());
    }
    const char *thumbnails = text_in(request, "thumbnails");
    drawing->thumbnail = !strcmp(thumbnails, "all")    ? MAX_TARGETS
                         : !strcmp(thumbnails, "next") ? session->next_thumbnail++ % targets->count
                                                       : -1;
}

static json_t *draw(Drawing *drawing, const json_t *request) {
    Session *session = drawing->session;
    PtFrame *frame = step_on(session, (int)number_in(request, "steps"));
    if (!frame) {
        return NULL;
    }
    targets_list(&session->targets, frame);
    choose_targets(drawing, request);
    drawing->wanted[CPU] |= !session->backends[GL];
    read_targets_of(drawing, NULL);
    double drawing_ms = 0;
    for (int i = 0; i < frame->pass_count && !pt_error(drawing->pool); i++) {
        double start_ms = pt_clock_ms();
        if (session_run_pass(session, &frame->passes[i], drawing->wanted)) {
            drawing_ms += pt_clock_ms() - start_ms;
            read_targets_of(drawing, &frame->passes[i]);
        }
    }
    if (session->targets.enlarged < 0 && !pt_error(drawing->pool)) {
        read_shown(drawing, pt_frame_picture(frame)->texture, pt_frame_picture(frame)->layer);
    }
    const PtText *notes = &session->run->notes;
    const char *news = notes->chars ? notes->chars + session->notes_told : "";
    session->notes_told = notes->length;
    return json_pack("{si sf so so so so so}", "frame", session->run->frame_number, "ms",
                     drawing_ms, "cpu", picture_json(drawing, CPU), "gl", picture_json(drawing, GL),
                     "targets", targets_json(drawing), "notes", json_text(news), "glTrouble",
                     session->gl_trouble ? json_text(session->gl_trouble) : json_null());
}

// {"steps", "cpu", "gl", "target": a key, or none for the picture, "thumbnails": "all" or "next"}
json_t *web_draw(Session *session, PtPool *reply, const json_t *request) {
    Drawing drawing = {session,
                       reply,
                       {flag_in(request, "cpu"), flag_in(request, "gl")},
                       .thumbnails = json_array()};
    json_t *result = draw(&drawing, request);
    json_decref(drawing.thumbnails);
    return result;
}
