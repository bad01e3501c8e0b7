// A report's folder and its index.html, which is a fixed page with the verdicts in it as JSON.
#include <pixeltwin/core/verify.h>

#include "common/base/c_locale.h"
#include "common/base/file.h"
#include "common/base/pool.h"
#include "common/verify/report.h"
#include "common/verify/report/parts.h"

#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// The files in page/, which the build embeds as it does GLSL.
extern const PtGlslFile pt_report_page[];

struct PtReport {
    PtPool *pool;
    const char *index_path;
    const char *template_name, *index_template;
    PtAssets assets;
    json_t *lessons;
    const char *trouble; // the first, kept in case the caller clears the pool's error
};

static void release(void *object) {
    PtReport *report = object;
    json_decref(report->lessons);
    pt_assets_close(&report->assets);
}

// Inside a <script> element, only a '<' can begin anything that HTML acts on. In JSON it occurs
// only within strings, where an escape means the same.
static int write_in_script(const char *json, size_t size, void *stream) {
    for (size_t i = 0; i < size; i++) {
        if (json[i] == '<') {
            fputs("\\u003c", stream);
        } else {
            fputc(json[i], stream);
        }
    }
    return 0;
}

static bool write_index(const PtReport *report, const char *trouble) {
    PtPool *pool = report->pool;
    json_t *json = json_pack("{so so sO}", "trouble", pt_report_text(pool, trouble), "classes",
                             pt_report_classes(), "lessons", report->lessons);
    PtOutput *output = json ? pt_output_open(pool, report->index_path) : NULL;
    bool ok = output != NULL;
    if (ok) {
        const char *marker = "{verdicts}";
        const char *place = strstr(report->index_template, marker);
        fwrite(report->index_template, 1, (size_t)(place - report->index_template), output->stream);
        void *saved = pt_use_c_locale();
        ok = json_dump_callback(json, write_in_script, output->stream, JSON_COMPACT) == 0;
        pt_restore_locale(saved);
        fputs(place + strlen(marker), output->stream);
    }
    json_decref(json);
    if (!ok) {
        pt_free(output);
        return pt_fail(pool, "cannot write %s: out of memory", report->index_path);
    }
    return pt_output_commit(output);
}

// Each HTML file is a template for index.html.
static const char *path_of(const PtReport *report, const PtGlslFile *file) {
    return pt_has_extension(file->path, ".html")
               ? report->index_path
               : pt_format(report->pool, "%s/%s", report->assets.folder, file->path);
}

bool pt_folder_holds_report(const char *folder) {
    char path[PATH_MAX];
    pt_snprintf(path, sizeof path, "%s/index.html", folder);
    return pt_file_opens_with(path, "<title>Pixeltwin report</title>") &&
           pt_file_opens_with(path, "<script id=\"verdicts\" type=\"application/json\">");
}

// With no report's index.html to vouch for it, a file is ours only if it is just what we would
// write.
static bool check_page_is_free(const PtReport *report, const char *folder) {
    PtPool *pool = report->pool;
    for (const PtGlslFile *file = pt_report_page; file->path; file++) {
        const char *path = path_of(report, file);
        struct stat status;
        if (path && lstat(path, &status) != 0) {
            continue;
        }
        bool may_be_ours = path && (size_t)status.st_size == strlen(file->text);
        const char *text = may_be_ours ? pt_file_peek(pool, path, INT_MAX, NULL) : NULL;
        if (!(text && strcmp(text, file->text) == 0) && !pt_folder_holds_report(folder)) {
            return pt_fail(
                pool,
                "cannot write a report into %s: %s is not an earlier report's, and would "
                "be lost. Choose another folder",
                folder, path ? path : "a file");
        }
    }
    return true;
}

static bool copy_page(PtReport *report) {
    bool ok = true;
    for (const PtGlslFile *file = pt_report_page; ok && file->path; file++) {
        const char *path = path_of(report, file);
        if (path == report->index_path) {
            bool is_chosen = strcmp(file->path, report->template_name) == 0;
            report->index_template = is_chosen ? file->text : report->index_template;
        } else {
            ok = path && pt_file_write(report->pool, path, file->text, strlen(file->text));
        }
    }
    return ok && report->index_template;
}

static bool begin(PtReport *report, const char *folder, const char *template_name) {
    PtPool *pool = report->pool;
    *report = (PtReport){.pool = pool,
                         .index_path = pt_format(pool, "%s/index.html", folder),
                         .template_name = template_name,
                         .assets.folder = pt_format(pool, "%s/" PT_ASSET_FOLDER, folder),
                         .lessons = json_array()};
    if (!report->index_path || !report->assets.folder || !check_page_is_free(report, folder) ||
        !pt_folder_create(pool, folder)) {
        return false;
    }
    bool ok = pt_assets_open(pool, &report->assets, pt_folder_holds_report(folder)) &&
              copy_page(report) &&
              write_index(report, "The run did not finish. If it is still going, reload later.");
    if (!ok && pt_folder_holds_report(folder)) {
        unlink(report->index_path); // the old verdict must go, even on a disk too full for the new
    }
    return ok;
}

static PtReport *create(PtPool *pool, const char *folder, const char *template_name) {
    PtPool *own = pt_pool_create(pool);
    PtReport *report = own ? pt_alloc_object(own, sizeof *report, release) : NULL;
    if (report) {
        report->pool = own;
    }
    return pt_pool_give(own, report && begin(report, folder, template_name) ? report : NULL);
}

PtReport *pt_report_create(PtPool *pool, const char *folder) {
    return create(pool, folder, "index.html");
}

PtReport *pt_report_of_pairs(PtPool *pool, const char *folder) {
    return create(pool, folder, "pairs.html");
}

bool pt_report_add_pair(PtReport *report, const PtPairOutcome *pair) {
    return json_array_append_new(report->lessons,
                                 pt_report_pair(report->pool, &report->assets, pair)) == 0 ||
           pt_fail(report->pool, "cannot add '%s' to the report: out of memory", pair->name);
}

bool pt_report_add(PtReport *report, const char *name, const PtVerdict *verdict,
                   const char *next_command) {
    if (!report) {
        return false;
    }
    PtPool *pool = report->pool;
    bool ok = (name || pt_fail(pool, "a verdict in a report needs a name")) &&
              ((verdict && verdict->pass_count > 0) ||
               pt_fail(pool, "no pass of '%s' was checked", name));
    if (ok) {
        json_t *lesson = pt_report_verdict(pool, &report->assets, name, verdict, next_command);
        ok = json_array_append_new(report->lessons, lesson) == 0 ||
             pt_fail(pool, "cannot add '%s' to the report: out of memory", name);
    }
    if (!ok && !report->trouble) {
        const char *reason = pt_format(pool, "%s", pt_error(pool));
        report->trouble = reason ? reason : "out of memory";
    }
    return ok;
}

bool pt_report_finish(PtReport *report) {
    if (!report) {
        return false;
    }
    const char *trouble = report->trouble ? report->trouble : pt_error(report->pool);
    bool is_empty = json_array_size(report->lessons) == 0;
    bool ok = write_index(report, !trouble && is_empty ? "Nothing was checked." : trouble);
    pt_assets_close(&report->assets);
    return ok;
}
