#include "common/verify/junit.h"

#include "common/base/file.h"
#include "common/base/printable.h"
#include "common/verify/text.h"

#include <string.h>

struct PtJunit {
    PtPool *pool;
    const char *path;
    PtOutput *output; // open between two writes only if it is a pipe or a device
    PtText suites;
    int tests, failures;
};

// A parser turns the tabs and newlines of an attribute into spaces, unless they are escaped.
static void add_escaped(PtText *xml, const char *text, bool is_attribute) {
    char *printable = text ? pt_printable(xml->pool, text) : NULL;
    const char *special = is_attribute ? "<>&\"\t\n" : "<>&";
    for (const char *rest = printable; rest && *rest;) {
        size_t plain_length = strcspn(rest, special);
        pt_text_add(xml, "%.*s", (int)plain_length, rest);
        rest += plain_length;
        if (*rest) {
            pt_text_add(xml, "&#%d;", *rest++);
        }
    }
    pt_free(printable);
}

static void add_attribute(PtText *xml, const char *key, const char *value) {
    pt_text_add(xml, " %s=\"", key);
    add_escaped(xml, value, true);
    pt_text_add(xml, "\"");
}

static void add_error_suite(PtText *xml, const char *trouble) {
    pt_text_add(xml, "  <testsuite name=\"pixeltwin\" tests=\"1\" failures=\"0\" errors=\"1\">\n"
                     "    <testcase classname=\"pixeltwin\" name=\"verify\">\n"
                     "      <error type=\"trouble\"");
    add_attribute(xml, "message", trouble);
    pt_text_add(xml, ">");
    add_escaped(xml, trouble, false);
    pt_text_add(xml, "</error>\n    </testcase>\n  </testsuite>\n");
}

static bool write_file(PtJunit *junit, const char *trouble) {
    int errors = trouble != NULL;
    PtText xml = {.pool = junit->pool};
    pt_text_add(&xml,
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                "<testsuites name=\"pixeltwin\" tests=\"%d\" failures=\"%d\" errors=\"%d\">\n%s",
                junit->tests + errors, junit->failures, errors,
                junit->suites.chars ? junit->suites.chars : "");
    if (trouble) {
        add_error_suite(&xml, trouble);
    }
    pt_text_add(&xml, "</testsuites>\n");
    PtOutput *output = junit->output ? junit->output : pt_output_open(junit->pool, junit->path);
    junit->output = NULL;
    if (!output || !xml.chars) {
        pt_free(output);
        return false;
    }
    fputs(xml.chars, output->stream);
    pt_free(xml.chars);
    return pt_output_commit(output);
}

bool pt_is_our_junit(const char *path) {
    return pt_file_opens_with(path, "<testsuites name=\"pixeltwin\" ");
}

PtJunit *pt_junit_create(PtPool *pool, const char *path) {
    PtJunit *junit = PT_NEW(pool, PtJunit, 1);
    PtOutput *output = junit ? pt_output_open(pool, path) : NULL;
    if (!output) {
        return NULL;
    }
    *junit = (PtJunit){pool, pt_format(pool, "%s", path), output, .suites.pool = pool};
    // A pipe holds nothing from an earlier run, and its reader expects just one document.
    bool is_pipe = !output->temporary_path;
    return junit->path && (is_pipe || write_file(junit, "the run did not finish")) ? junit : NULL;
}

static void add_failure(PtText *xml, const PtPassVerdict *pass, bool is_first,
                        const char *next_command) {
    PtText words = {.pool = xml->pool};
    if (is_first) {
        pt_add_failure(&words, pass);
    } else {
        pt_text_add(&words, "  Another bad pass is '%s', in frame %d.\n", pass->name, pass->frame);
        pt_add_evidence(&words, pass);
    }
    if (is_first && next_command) {
        pt_text_add(&words, "    Next: %s\n", next_command);
    }
    const PtFinding *finding = NULL;
    for (int i = pass->finding_count - 1; i >= 0; i--) {
        finding = pass->findings[i].allowed ? finding : &pass->findings[i];
    }
    char *message =
        finding ? pt_format(xml->pool, "%s:%d: %s", finding->file, finding->line, finding->message)
                : pt_format(xml->pool, "unexplained pixels: %lld, unexplained vertices: %lld",
                            (long long)pass->pixels.of_class[PT_UNEXPLAINED],
                            (long long)pass->vertices.of_class[PT_UNEXPLAINED]);
    pt_text_add(xml, "      <failure type=\"%s\"",
                finding ? pt_finding_kind_name(finding->kind) : "mismatch");
    add_attribute(xml, "message", message);
    pt_text_add(xml, ">");
    pt_free(message);
    add_escaped(xml, words.chars, false);
    pt_text_add(xml, "</failure>\n");
    pt_free(words.chars);
}

bool pt_junit_add(PtJunit *junit, const char *name, const PtVerdict *verdict,
                  const char *next_command) {
    if (verdict->pass_count == 0) {
        return pt_fail(junit->pool, "no pass of '%s' was checked", name);
    }
    int failures = 0;
    for (int i = 0; i < verdict->pass_count; i++) {
        failures += !verdict->passes[i]->ok;
    }
    junit->tests += verdict->pass_count;
    junit->failures += failures;

    PtText *xml = &junit->suites;
    pt_text_add(xml, "  <testsuite");
    add_attribute(xml, "name", name);
    pt_text_add(xml, " tests=\"%d\" failures=\"%d\" errors=\"0\">\n", verdict->pass_count,
                failures);
    pt_text_add(xml, "    <properties><property name=\"renderer\"");
    add_attribute(xml, "value", verdict->renderer);
    pt_text_add(xml, "/></properties>\n");
    for (int i = 0; i < verdict->pass_count; i++) {
        const PtPassVerdict *pass = verdict->passes[i];
        pt_text_add(xml, "    <testcase");
        add_attribute(xml, "classname", name);
        add_attribute(xml, "name", pass->name);
        pt_text_add(xml, "%s>\n", pass->ok ? "/" : "");
        if (!pass->ok) {
            add_failure(xml, pass, pass == verdict->first_bad, next_command);
            pt_text_add(xml, "    </testcase>\n");
        }
    }
    PtText table = {.pool = junit->pool};
    pt_add_table(&table, verdict);
    pt_add_allowed(&table, verdict);
    pt_add_remarks(&table, verdict);
    pt_text_add(xml, "    <system-out>");
    add_escaped(xml, table.chars, false);
    pt_text_add(xml, "</system-out>\n  </testsuite>\n");
    pt_free(table.chars);
    return !pt_error(junit->pool);
}

bool pt_junit_add_pair(PtJunit *junit, const char *name, bool ok, const char *text) {
    junit->tests++;
    junit->failures += !ok;
    PtText *xml = &junit->suites;
    pt_text_add(xml, "  <testsuite");
    add_attribute(xml, "name", name);
    pt_text_add(xml, " tests=\"1\" failures=\"%d\" errors=\"0\">\n", !ok);
    pt_text_add(xml, "    <testcase classname=\"compare\"");
    add_attribute(xml, "name", name);
    pt_text_add(xml, ">\n      <%s", ok ? "system-out" : "failure type=\"mismatch\"");
    if (!ok) {
        add_attribute(xml, "message",
                      pt_format(junit->pool, "%.*s", (int)strcspn(text, "\n"), text));
    }
    pt_text_add(xml, ">");
    add_escaped(xml, text, false);
    pt_text_add(xml, "</%s>\n    </testcase>\n  </testsuite>\n", ok ? "system-out" : "failure");
    return !pt_error(junit->pool);
}

bool pt_junit_finish(PtJunit *junit) {
    const char *trouble = pt_error(junit->pool);
    return write_file(junit, trouble || junit->tests > 0 ? trouble : "nothing was checked");
}
