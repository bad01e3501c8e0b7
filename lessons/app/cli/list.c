// pixeltwin list
#include "common/base/pool.h"
#include "lessons/app/commands.h"
#include "lessons/app/sketch/sketch.h"
#include "lessons/lesson.h"

static json_t *number_json(const PtParam *param, float value) {
    return param->whole ? json_integer((json_int_t)value) : json_float(value);
}

json_t *param_json(const PtParam *param) {
    json_t *names = param->names ? json_array() : NULL;
    for (int i = 0; param->names && param->names[i]; i++) {
        json_array_append_new(names, json_string(param->names[i]));
    }
    return json_pack("{ss so so so sb so sb ss* so*}", "name", param->name, "default",
                     number_json(param, param->initial), "min", number_json(param, param->min),
                     "max", number_json(param, param->max), "whole", param->whole, "help",
                     json_text(param->help), "fault", param->fault_in_pass != NULL, "fault_in_pass",
                     param->fault_in_pass, "names", names);
}

static json_t *lesson_json(const PtLesson *lesson) {
    json_t *params = json_array();
    for (int i = 0; i < lesson->param_count; i++) {
        json_array_append_new(params, param_json(&lesson->params[i]));
    }
    return json_pack("{so ss si so}", "name", json_text(lesson->name), "title", lesson->title,
                     "best_frame", lesson->best_frame, "params", params);
}

static void print_param(const PtParam *param) {
    printf("  %-16s %s%s\n  %-16s ", param->name, param->help,
           param->fault_in_pass ? " (a fault: the twins will differ)" : "", "");
    if (!param->names) {
        printf("%g to %g; at first %g\n", param->min, param->max, param->initial);
        return;
    }
    for (int i = 0; param->names[i]; i++) {
        printf("%s%s", i > 0 ? ", " : "", param->names[i]);
    }
    printf("; at first %s\n", param->names[(int)param->initial]);
}

static void print_lesson(const PtLesson *lesson) {
    printf("%s: %s\nIts best moment is frame %d.%s%s%s\n\n", lesson->name, lesson->title,
           lesson->best_frame, lesson->takes & PT_TAKES_MESH ? " It takes --mesh." : "",
           lesson->takes & PT_TAKES_BRUSH ? " It takes --brush." : "",
           lesson->takes & PT_TAKES_VIDEO ? " It takes --video." : "");
    for (int i = 0; i < lesson->param_count; i++) {
        print_param(&lesson->params[i]);
    }
}

static bool list_devices(PtPool *pool, const Options *options) {
    if (options->word_count > 0) {
        return pt_fail(pool, "give either a lesson or --devices, not both");
    }
    const char **names = pt_gl_devices(pool);
    if (!names) {
        return pt_fail_within(pool, "cannot list the devices");
    }
    json_t *devices = options->json ? json_array() : NULL;
    for (int number = 0; names[number]; number++) {
        if (options->json) {
            json_array_append_new(devices, json_text(names[number]));
        } else {
            printf("%-3d%s\n", number, names[number]);
        }
    }
    return !options->json || print_json(pool, json_pack("{so}", "devices", devices));
}

Status command_list(PtPool *pool, const Options *options) {
    if (options->devices) {
        return list_devices(pool, options) ? SUCCESS : TROUBLE;
    }
    const PtLesson *only =
        options->word_count ? find_lesson_or_sketch(pool, options->words[0]) : NULL;
    if (pt_error(pool)) {
        return TROUBLE;
    }
    if (options->json) {
        json_t *lessons = json_array();
        for (int i = 0; only ? i == 0 : pt_lessons[i] != NULL; i++) {
            json_array_append_new(lessons, lesson_json(only ? only : pt_lessons[i]));
        }
        return print_json(pool, json_pack("{so}", "lessons", lessons)) ? SUCCESS : TROUBLE;
    }
    if (only) {
        print_lesson(only);
    }
    for (int i = 0; !only && pt_lessons[i]; i++) {
        printf("%-16s %s\n", pt_lessons[i]->name, pt_lessons[i]->title);
    }
    return SUCCESS;
}
