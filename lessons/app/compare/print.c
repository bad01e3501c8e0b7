// The results of `pixeltwin compare`, as text or as JSON.
#include "lessons/app/compare/compare.h"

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
    return json_pack("{sb si si sI sI sI so}", "ok", result->ok, "width",
                     has_a ? result->width_a : result->width_b, "height",
                     has_a ? result->height_a : result->height_b, "pixels",
                     (json_int_t)result->pixels, "different", (json_int_t)result->different,
                     "ignored", (json_int_t)result->ignored, "max_error",
                     error_json(result->max_error));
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
    json_object_set_new(object, "ok", json_boolean(pair_is_ok(pair)));
    json_object_set_new(object, "updated", json_boolean(pair->is_updated));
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

typedef struct {
    size_t failed, updated;
} Counts;

static Counts count_outcomes(const Comparisons *all) {
    Counts counts = {0};
    for (size_t i = 0; i < all->count; i++) {
        counts.failed += !pair_is_ok(&all->pairs[i]);
        counts.updated += all->pairs[i].is_updated;
    }
    return counts;
}

static json_t *folders_json(const Comparisons *folders) {
    Counts counts = count_outcomes(folders);
    PtComparison total = {.ok = counts.failed == 0};
    json_t *files = json_array();
    for (size_t i = 0; i < folders->count; i++) {
        const PtComparison *result = &folders->pairs[i].comparison;
        total.width_a = larger(total.width_a, larger(result->width_a, result->width_b));
        total.height_a = larger(total.height_a, larger(result->height_a, result->height_b));
        total.pixels += result->pixels;
        total.ignored += result->ignored;
        total.different += result->different;
        total.max_error = fmax(total.max_error, result->max_error);
        json_array_append_new(files, pair_json(&folders->pairs[i]));
    }
    json_t *skipped = json_array();
    for (size_t i = 0; i < folders->skipped_count; i++) {
        json_array_append_new(skipped, json_text(folders->skipped[i]));
    }
    json_t *object = summary_json(&total);
    json_object_set_new(object, "failed", json_integer((json_int_t)counts.failed));
    json_object_set_new(object, "updated", json_integer((json_int_t)counts.updated));
    json_object_set_new(object, "files", files);
    json_object_set_new(object, "skipped", skipped);
    return object;
}

const char *pair_text(PtPool *pool, const ComparedPair *pair) {
    PtText text = {.pool = pool};
    if (pair->missing) {
        pt_text_add(&text, "%s %s missing.\n", pair->missing, pair->is_updated ? "was" : "is");
    } else if (pair->by_bytes) {
        pt_text_add(&text, pair->comparison.ok ? "The files are the same, byte for byte.\n"
                                               : "The files' bytes differ.\n");
    } else {
        pt_text_add(&text, "%s", pt_comparison_text(pool, &pair->comparison));
    }
    const PtDifference *difference = &pair->difference;
    if (difference->call) {
        pt_text_add(&text, "The first difference is in %s of '%s':\n", difference->call,
                    difference->pass);
    }
    for (int i = 0; i < difference->change_count; i++) {
        pt_text_add(&text, "  %s\n", difference->changes[i]);
    }
    if (pair->diff) {
        pt_text_add(&text, "Difference picture: %s\n", pair->diff);
    }
    if (pair->is_updated) {
        pt_text_add(&text, "Updated %s from %s.\n", pair->paths[0], pair->paths[1]);
    }
    return text.chars;
}

static void print_lines(PtPool *pool, const ComparedPair *pair, const char *indent) {
    for (const char *line = pair_text(pool, pair); line && *line;) {
        int length = (int)strcspn(line, "\n");
        printf("%s%.*s\n", indent, length, line);
        line += length + (line[length] == '\n');
    }
}

static void print_folders(const Comparisons *all) {
    for (const ComparedPair *pair = all->pairs; pair < all->pairs + all->count; pair++) {
        printf("%-6s%s\n",
               pair->is_updated      ? "new"
               : pair->comparison.ok ? "ok"
                                     : "FAIL",
               pair->name);
        if (!pair->comparison.ok) {
            print_lines(all->pool, pair, "        ");
        }
    }
    for (size_t i = 0; i < all->skipped_count && i < MOST_SKIPPED_SHOWN; i++) {
        printf("%-6s%s\n", "skip", all->skipped[i]);
    }
    Counts counts = count_outcomes(all);
    printf("Pictures: %zu matched, %zu failed", all->count - counts.failed - counts.updated,
           counts.failed);
    if (all->options->updates) {
        printf(", %zu updated", counts.updated);
    }
    if (all->skipped_count > 0) {
        printf(". Files skipped as not pictures: %zu", all->skipped_count);
    }
    puts(".");
}

void print_comparisons(const Comparisons *all) {
    const Options *options = all->options;
    const ComparedPair *first = all->pairs;
    if (options->json) {
        print_json(all->pool, first->name ? folders_json(all) : pair_json(first));
    } else if (first->name) {
        print_folders(all);
    } else {
        print_lines(all->pool, first, "");
    }
    if (options->diff && !first->name && !first->diff) {
        fprintf(stderr, "%s was not written, because %s.\n", options->diff,
                first->by_bytes ? "the files were not decoded" : "the sizes differ");
    }
}
