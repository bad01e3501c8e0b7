// The command line, parsed.
#ifndef PT_APP_OPTIONS_H
#define PT_APP_OPTIONS_H

#include "common/base/text.h"
#include "common/mesh/mesh_file.h"
#include "common/verify/comparison.h"
#include "lessons/app/allowed.h"
#include <pixeltwin/pixeltwin.h>

enum { MAX_FRAME = 1000000, MAX_SETTINGS = 256 };

// Each command is a bit, so that an option can list those that take it.
typedef enum {
    LIST = 1 << 0,
    RENDER = 1 << 1,
    VERIFY = 1 << 2,
    EXPLAIN = 1 << 3,
    COMPARE = 1 << 4,
    HIT = 1 << 5,
    VIEW = 1 << 6,
    BENCH = 1 << 7,
    DRIVER = 1 << 8,
    SNAPSHOT = 1 << 9,
} CommandBit;

typedef struct {
    const char *program;
    const char **words; // the arguments that are not options
    int word_count;
    const char *const
        *command;     // the program after `--` and its arguments, ending with NULL; or NULL
    double timeout_s; // 0 if not given
    bool help, json, all, devices, keeps_going;
    bool has_size, has_seed, has_orbit, has_pixel, has_ray; // which were given

    // Wherever a lesson runs.
    int width, height;
    int frame; // -1 for the lesson's best
    uint32_t seed;
    const char *settings[MAX_SETTINGS];
    int setting_count;
    const char *mesh, *brush, *video, *replay_path;
    PtUpAxis up;
    const struct Replay *replay;
    const void *params; // to start from, in place of the lesson's own; or NULL
    double orbit[3];
    PtCpuOptions cpu;
    PtGlOptions gl;
    PtText scene; // those that were given, but for --frame, ready to be pasted into a shell

    const char *output, *dump, *export_mesh;
    bool use_gl;
    int supersample;
    int from; // a movie's first frame; -1 if not given
    const char *record;
    const char *picture, *report, *junit;
    Allowed allowed;
    const char *pass;
    int line; // 0 for all
    const char *line_file;
    int pixel[2];
    PtCompareRules rules;
    size_t ignored_capacity;
    bool updates;
    const char *diff;
    double ray[6];
} Options;

// `argv[1]` is the command's name.
bool options_parse(PtPool *pool, CommandBit command, int argc, char **argv, Options *options);

// Quotes it, if a shell would not take it as one plain word.
void add_shell_word(PtText *text, const char *word);

void options_print_help(CommandBit command);

#endif
