// The GLSL behind the frame: its files, what is undefined in it, and what its lines do.
#include "common/glsl/source.h"
#include "common/verify/listing.h"
#include "common/verify/text.h"
#include "lessons/app/cli/history_json.h"
#include "lessons/app/cli/verdict_json.h"
#include "lessons/app/web/web.h"

#include <string.h>

// Gives {PATH: its text as built in}, for all that has been drawn with so far.
json_t *web_files(Session *session, PtPool *reply, const json_t *request) {
    (void)request;
    json_t *files = json_object();
    for (size_t i = 0; i < session->program_count; i++) {
        for (int stage = 0; stage < PT_STAGE_COUNT; stage++) {
            PtSource source = {0};
            pt_stage_load(reply, NULL, &session->programs[i].source, stage, &source);
            for (int k = 0; !pt_error(reply) && k < source.path_count; k++) {
                json_object_set_new(files, source.paths[k], json_text(source.texts[k]));
            }
        }
    }
    return files;
}

typedef struct {
    const json_t *request;
    json_t *results;
} Inquiry;

typedef bool Probe(Session *session, PtPool *pool, const PtRenderPass *pass, Inquiry *inquiry);

// Draws the frame again on the CPU, and lets `probe` look at each pass while it has its inputs.
// Gives what that has listed.
static json_t *inquire(Session *session, PtPool *reply, const json_t *request, Probe *probe) {
    Inquiry inquiry = {request, json_array()};
    const PtFrame *frame = session->run->frame_number >= 0 ? pt_run_describe(session->run) : NULL;
    for (int i = 0; frame && i < frame->pass_count && !pt_error(reply); i++) {
        if (!probe || probe(session, reply, &frame->passes[i], &inquiry)) {
            pt_backend_run_pass(session->backends[CPU], &frame->passes[i]);
        }
    }
    return inquiry.results;
}

// The files under --shader-dir have changed. The CPU goes first, so that an error is told in the
// same words in every browser.
json_t *web_edit(Session *session, PtPool *reply, const json_t *request) {
    PtBackend *cpu = session->backends[CPU];
    session->is_edited = true;
    json_t *nothing = cpu->operations->reload_glsl(cpu, session->options.gl.shader_dir)
                          ? inquire(session, reply, request, NULL)
                          : NULL;
    if (!pt_error(reply) && session->backends[GL] && !pt_gl_reload(session->backends[GL])) {
        session_drop_gl(session);
    }
    return nothing;
}

static bool list_findings(Session *session, PtPool *pool, const PtRenderPass *pass,
                          Inquiry *inquiry) {
    PtCheck check = {pt_pool_create(pool), pass, .cpu = session->backends[CPU]};
    bool ok = check.pool && pt_check_begin(&check, session->run->frame_number);
    for (size_t i = 0; ok && i < check.findings.count; i++) {
        PtFinding finding = check.findings.items[i];
        finding.pass = pass->name;
        json_array_append_new(inquiry->results, finding_json(&finding));
    }
    pt_pool_destroy(check.pool);
    return ok;
}

json_t *web_findings(Session *session, PtPool *reply, const json_t *request) {
    return inquire(session, reply, request, list_findings);
}

static bool tell_history(Session *session, PtPool *pool, const PtRenderPass *pass,
                         Inquiry *inquiry) {
    if (!targets_show_pass(&session->targets, session->run->frame, pass)) {
        return true;
    }
    PtQuestion question = {(int)number_in(inquiry->request, "x"),
                           (int)number_in(inquiry->request, "y"), .has_tested = false};
    PtCheck check = {pool, pass, .cpu = session->backends[CPU]};
    PtText text = {.pool = pool};
    json_t *history = pt_check_begin(&check, session->run->frame_number) &&
                              pt_add_history(&text, &check, question)
                          ? history_json(pool, &check, question)
                          : NULL;
    return history && json_object_set_new(history, "text", json_text(text.chars)) == 0 &&
           json_array_append_new(inquiry->results, history) == 0;
}

// {"x", "y"} of what is on show. Gives the passes of `explain --json`, each with its "text".
json_t *web_explain(Session *session, PtPool *reply, const json_t *request) {
    return inquire(session, reply, request, tell_history);
}

static bool watch_line(Session *session, PtPool *pool, const PtRenderPass *pass, Inquiry *inquiry) {
    PtListing listing = {0};
    bool ok = pt_list_glsl(pool, session->backends[CPU], pass, true, &listing);
    for (size_t i = 0; ok && i < listing.count; i++) {
        PtListedLine *line = &listing.lines[i];
        if (line->may_assign && line->number == (int)number_in(inquiry->request, "line") &&
            pt_path_ends_with(line->file, text_in(inquiry->request, "file"))) {
            ok = pt_watch_line(pool, session->backends[CPU], pass, 1, line);
        }
        if (line->picture) {
            json_array_append_new(inquiry->results, json_pack("{ss so so so}", "pass", pass->name,
                                                              "picture", bitmap_json(line->picture),
                                                              "black", json_float(line->black),
                                                              "white", json_float(line->white)));
        }
    }
    return ok;
}

// {"file", "line"}. Gives a picture of what the line assigns, for each pass in which it does.
json_t *web_watch(Session *session, PtPool *reply, const json_t *request) {
    return inquire(session, reply, request, watch_line);
}
