// The results of `pixeltwin compare`, as text or as JSON.
#include "lessons/app/cli/compare.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum { MOST_SKIPPED_SHOWN = 5 };

// JSON has no infinity. The largest float stands in, so that `max_error <= limit` still fails.
static json_t *error_json(double levels) {
    return json_real(fmin(levels, FLT_MAX));
}

static json_t *rgba_json(const float rgba[4]) {
    json_t *values = json_array();
    for (int k = 0; k < 4; k++) {
        const char *word = isnan(rgba[k]) ? "nan" : rgba[k] > 0 ? "inf" : "-inf";
        json_array_append_new(values, isfinite(rgba[k]) ? json_float(rgba[k]) : json_string(word));
    }
    return values;
}

static json_t *worst_json(const PtComparison *result) {
    if (!result->same_size || result->max_error == 0) {
        return json_null();
    }
    return json_pack("{si si so so}", "x", result->worst_x, "y", result->worst_y, "a",
                     rgba_json(result->worst_a), "b", rgba_json(result->worst_b));
}

static json_t *size_json(int width, int height) {
    return width > 0 ? json_pack("[ii]", width, height) : json_null();
}

static json_t *path_json(const char *path) {
    return path ? json_text(path) : json_null();
}

// What a pair and a whole folder have in common. The size is A's, or B's if there is no A.
static json_t *summary_json(const PtComparison *result) {
    bool has_a = result->width_a > 0;
    return json_pack(
        "{sb si si sI sI so}", "ok", result->ok, "width", has_a ? result->width_a : result->width_b,
        "height", has_a ? result->height_a : result->height_b, "pixels", (json_int_t)result->pixels,
        "different", (json_int_t)result->different, "max_error", error_json(result->max_error));
}

static json_t *difference_json(const PtDifference *difference) {
    json_t *changes = json_array();
    for (int i = 0; i < difference->change_count; i++) {
        json_array_append_new(changes, json_text(difference->changes[i]));
    }
    return json_pack("{ss? so ss? so}", "pass", difference->pass, "draw",
                     difference->draw < 0 ? json_null() : json_integer(difference->draw), "call",
                     difference->call, "changes", changes);
}

static json_t *pair_json(const ComparedPair *pair) {
    const PtComparison *result = &pair->comparison;
    json_t *object = json_object();
    if (pair->name) {
        json_object_set_new(object, "name", json_text(pair->name));
        json_object_set_new(object, "missing", path_json(pair->missing));
    }
    json_object_update_new(object, summary_json(result));
    json_object_set_new(object, "psnr",
                        isfinite(result->psnr) ? json_real(result->psnr) : json_null());
    json_object_set_new(object, "worst", worst_json(result));
    json_object_set_new(object, "size_a", size_json(result->width_a, result->height_a));
    json_object_set_new(object, "size_b", size_json(result->width_b, result->height_b));
    json_object_set_new(object, "diff", path_json(pair->diff));
    if (pair->difference.change_count > 0) {
        json_object_set_new(object, "first_difference", difference_json(&pair->difference));
    }
    return object;
}

static int larger(int a, int b) {
    return a > b ? a : b;
}

static json_t *folders_json(const ComparedFolders *folders) {
    PtComparison total = {.ok = folders->failed_count == 0};
    json_t *files = json_array();
    for (size_t i = 0; i < folders->count; i++) {
        const PtComparison *result = &folders->pairs[i].comparison;
        total.width_a = larger(total.width_a, larger(result->width_a, result->width_b));
        total.height_a = larger(total.height_a, larger(result->height_a, result->height_b));
        total.pixels += result->pixels;
        total.different += result->different;
        total.max_error = fmax(total.max_error, result->max_error);
        json_array_append_new(files, pair_json(&folders->pairs[i]));
    }
    json_t *skipped = json_array();
    for (size_t i = 0; i < folders->skipped_count; i++) {
        json_array_append_new(skipped, json_text(folders->skipped[i]));
    }
    json_t *object = summary_json(&total);
    json_object_set_new(object, "failed", json_integer((json_int_t)folders->failed_count));
    json_object_set_new(object, "files", files);
    json_object_set_new(object, "skipped", skipped);
    return object;
}

static void print_lines(PtPool *pool, const ComparedPair *pair, const char *indent) {
    if (pair->missing) {
        printf("%s%s is missing.\n", indent, pair->missing);
        return;
    }
    if (pair->by_bytes) {
        printf("%sThe files are the same, byte for byte.\n", indent);
        return;
    }
    for (const char *line = pt_comparison_text(pool, &pair->comparison); *line;) {
        int length = (int)strcspn(line, "\n");
        printf("%s%.*s\n", indent, length, line);
        line += length + (line[length] == '\n');
    }
    const PtDifference *difference = &pair->difference;
    if (difference->call) {
        printf("%sThe first difference is in %s of '%s':\n", indent, difference->call,
               difference->pass);
    }
    for (int i = 0; i < difference->change_count; i++) {
        printf("%s  %s\n", indent, difference->changes[i]);
    }
    if (pair->diff) {
        printf("%sDifference picture: %s\n", indent, pair->diff);
    }
}

void print_compared_pair(PtPool *pool, const Options *options, const ComparedPair *pair) {
    if (options->json) {
        print_json(pool, pair_json(pair));
    } else {
        print_lines(pool, pair, "");
    }
}

void print_compared_folders(PtPool *pool, const Options *options, const ComparedFolders *folders) {
    if (options->json) {
        print_json(pool, folders_json(folders));
        return;
    }
    for (const ComparedPair *pair = folders->pairs; pair < folders->pairs + folders->count;
         pair++) {
        printf("%-6s%s\n", pair->comparison.ok ? "ok" : "FAIL", pair->name);
        if (!pair->comparison.ok) {
            print_lines(pool, pair, "        ");
        }
    }
    for (size_t i = 0; i < folders->skipped_count && i < MOST_SKIPPED_SHOWN; i++) {
        printf("%-6s%s\n", "skip", folders->skipped[i]);
    }
    printf("Pictures: %zu matched, %zu failed.", folders->count - folders->failed_count,
           folders->failed_count);
    if (folders->skipped_count > 0) {
        printf(" Files skipped as not pictures: %zu.", folders->skipped_count);
    }
    putchar('\n');
}
