// The one function through which a page plays a lesson.
#include "common/base/pool.h"
#include "lessons/app/web/web.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

char **command_line(PtPool *pool, const json_t *request, int *count) {
    const json_t *arguments = json_object_get(request, "arguments");
    *count = 1 + (int)json_array_size(arguments);
    char **words = PT_NEW(pool, char *, (size_t)*count + 1);
    for (int i = 0; words && i < *count; i++) {
        const char *word =
            i == 0 ? "pixeltwin" : json_string_value(json_array_get(arguments, i - 1));
        words[i] = pt_format(pool, "%s", word ? word : "");
    }
    optind = 0; // so that getopt starts afresh
    return pt_error(pool) ? NULL : words;
}

// {"arguments": ["verify" or "explain", ...]}. The worker hears what the command prints.
static json_t *web_command(Session *session, PtPool *reply, const json_t *request) {
    (void)session;
    int count = 0;
    char **words = command_line(reply, request, &count);
    bool verifies = words && count > 1 && strcmp(words[1], "verify") == 0;
    Options options;
    if (!words || !options_parse(reply, verifies ? VERIFY : EXPLAIN, count, words, &options)) {
        return NULL;
    }
    Status status = (verifies ? command_verify : command_explain)(reply, &options);
    fflush(stdout);
    return json_pack("{sb}", "ok", status == SUCCESS);
}

static const struct {
    const char *name;
    Call *call;
    bool needs_lesson;
} CALLS[] = {
    {"command", web_command, false}, {"start", web_start, false}, {"mark", web_mark, false},
    {"set", web_set, true},          {"steer", web_steer, true},  {"draw", web_draw, true},
    {"files", web_files, true},      {"edit", web_edit, true},    {"findings", web_findings, true},
    {"explain", web_explain, true},  {"watch", web_watch, true}};

json_t *bitmap_json(const PtBitmap *bitmap) {
    return !bitmap ? json_null()
                   : json_pack("{si si sI}", "width", bitmap->width, "height", bitmap->height,
                               "rgba", (json_int_t)(uintptr_t)bitmap->rgba);
}

static json_t *dispatch(Session *session, PtPool *reply, const json_t *request) {
    const char *name = text_in(request, "call");
    for (int i = 0; i < PT_COUNT(CALLS); i++) {
        if (strcmp(CALLS[i].name, name) == 0 && (session->run || !CALLS[i].needs_lesson)) {
            return CALLS[i].call(session, reply, request);
        }
    }
    pt_fail(reply, "no lesson is running to take the call '%s'", name);
    return NULL;
}

const char *web_call(const char *request) {
    static Session session;
    static PtPool *reply;
    static char *text;
    free(text);
    pt_pool_destroy(reply);
    PtPool *root = session.root = session.root ? session.root : pt_pool_create(NULL);
    reply = root ? pt_pool_create(root) : NULL;
    if (!reply) {
        abort(); // which the page reports as a crash
    }
    json_t *parsed = json_loads(request, 0, NULL);
    json_t *result = dispatch(&session, reply, parsed);
    if (pt_error(root) || !result) {
        json_decref(result);
        result = json_pack("{so}", "error",
                           json_text(pt_error(root) ? pt_error(root) : "out of memory"));
        pt_clear_error(root);
    }
    text = json_dumps(result, JSON_COMPACT | JSON_REAL_PRECISION(9));
    json_decref(result);
    json_decref(parsed);
    return text;
}
