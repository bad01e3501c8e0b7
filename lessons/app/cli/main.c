#include "common/base/file.h"
#include "common/base/inputs.h"
#include "lessons/app/commands.h"
#include "lessons/app/player.h"
#include "lessons/app/shader_dir.h"
#include "lessons/app/snapshot/snapshots.h"
#include <pixeltwin/pixeltwin.h>

#include <errno.h>
#include <signal.h>
#include <string.h>

typedef struct {
    const char *name, *usage, *purpose;
    CommandBit bit;
    int fewest_words, most_words;
    Status (*run)(PtPool *pool, const Options *options);
} Command;

enum { ANY = 1 << 20 };

static const Command COMMANDS[] = {
    {"list", "[LESSON]", "Show the lessons, or one lesson's parameters", LIST, 0, 1, command_list},
    {"render", "LESSON -o OUT.png", "Draw a lesson into a file", RENDER, 1, 1, command_render},
    {"verify", "LESSON... | --all", "Check GL against the CPU", VERIFY, 0, ANY, command_verify},
    {"explain", "LESSON --pixel X,Y", "Tell one pixel's history", EXPLAIN, 1, 1, command_explain},
    {"snapshot", "-o OUT.ptsnap -- PROGRAM", "Record what a GL program draws", SNAPSHOT, 0, 0,
     command_snapshot},
    {"compare", "A B", "Compare two pictures, snapshots or folders", COMPARE, 2, 2,
     command_compare},
    {"hit", "MESH --ray ...", "Find the UV along a ray, three ways", HIT, 1, 1, command_hit},
    {"view", "[LESSON]", "Play with the lessons in a window", VIEW, 0, 1, command_view},
    {"bench", "[LESSON...]", "Time the CPU against GL", BENCH, 0, ANY, command_bench},
    {"driver", "", "Show what is measured of the GL driver", DRIVER, 0, 0, command_driver},
};

static void print_usage(void) {
    puts("Pixeltwin draws each effect twice, on OpenGL and in plain C, and compares the two.\n");
    for (int i = 0; i < PT_COUNT(COMMANDS); i++) {
        int width = printf("  pixeltwin %s %s", COMMANDS[i].name, COMMANDS[i].usage);
        printf("%*s%s\n", 47 - width, "", COMMANDS[i].purpose);
    }
    puts("\nIn place of a LESSON, any of these takes your own shader, FILE.frag, or a\n"
         "snapshot, FILE.ptsnap. `pixeltwin verify -- PROGRAM` checks any OpenGL program.\n"
         "`pixeltwin COMMAND --help` lists a command's options.\n"
         "Exit status: 0 success or match, 1 mismatch, 2 trouble.");
}

// It ends by the same signal, so that a shell's loop stops too.
static void tidy_up_and_end(int number) {
    pt_remove_unfinished_files();
    signal(number, SIG_DFL);
    raise(number);
}

static void tidy_up_on(int number) {
    struct sigaction action;
    if (sigaction(number, NULL, &action) == 0 && action.sa_handler != SIG_IGN) { // as after nohup
        action.sa_handler = tidy_up_and_end;
        sigaction(number, &action, NULL);
    }
}

static void handle_signals(const Command *command) {
    signal(SIGXFSZ, SIG_IGN); // a file that is too large is then an error like any other
    tidy_up_on(SIGPIPE);
    if (command->bit != VIEW) { // which takes these three as a request to quit
        tidy_up_on(SIGHUP);
        tidy_up_on(SIGINT);
        tidy_up_on(SIGTERM);
    }
}

static Status run_command(PtPool *pool, const Command *command, int argc, char **argv) {
    handle_signals(command);
    Options options;
    if (!options_parse(pool, command->bit, argc, argv, &options)) {
        return TROUBLE;
    }
    if (options.help) {
        printf("pixeltwin %s %s [OPTION...]\n%s.\n\n", command->name, command->usage,
               command->purpose);
        options_print_help(command->bit);
        return SUCCESS;
    }
    if (!pt_protect_inputs(pool) || !pt_note_input(pool, options.replay_path) ||
        !player_note_inputs(pool, &options)) {
        return TROUBLE;
    }
    if (options.replay_path && command->bit != VERIFY && !player_take_replay(pool, &options)) {
        return TROUBLE;
    }
    if (options.word_count > 0 && (options.command || command->bit == SNAPSHOT)) {
        pt_fail(pool, "'%s' is one argument too many: a program and its arguments go after `--`",
                options.words[0]);
    } else if (options.word_count > command->most_words) {
        pt_fail(pool, "'%s' is one argument too many: pixeltwin %s %s",
                options.words[command->most_words], command->name, command->usage);
    } else if (options.word_count < command->fewest_words && !options.command) {
        pt_fail(pool, "an argument is missing: pixeltwin %s %s", command->name, command->usage);
    } else if (options.timeout_s > 0 && !options.command) {
        pt_fail(pool, "--timeout is for a program, which goes after `--`");
    } else if (command->bit & (RENDER | EXPLAIN | VIEW | BENCH) && is_about_snapshot(&options)) {
        snapshot_check_options(pool, &options);
    } else if (options.gl.shader_dir && command->bit != VERIFY) {
        // verify does this itself, once its reports are open to take the trouble.
        shader_dir_check(pool, &options);
    }
    return pt_error(pool) ? TROUBLE : command->run(pool, &options);
}

static Status run_program(PtPool *pool, int argc, char **argv) {
    if (argc < 2) {
        pt_fail(pool, "a command is missing: see `pixeltwin --help`");
        return TROUBLE;
    }
    if (!strcmp(argv[1], "help") && argc > 2) {
        return run_program(pool, 3, (char *[]){argv[0], argv[2], "--help", NULL});
    }
    if (!strcmp(argv[1], "--help") || !strcmp(argv[1], "-h") || !strcmp(argv[1], "help")) {
        print_usage();
        return SUCCESS;
    }
    if (!strcmp(argv[1], "--version")) {
        puts("pixeltwin " PT_VERSION);
        return SUCCESS;
    }
    for (int i = 0; i < PT_COUNT(COMMANDS); i++) {
        if (!strcmp(argv[1], COMMANDS[i].name)) {
            return run_command(pool, &COMMANDS[i], argc, argv);
        }
    }
    pt_fail(pool, "there is no command '%s': see `pixeltwin --help`", argv[1]);
    return TROUBLE;
}

// A script saved on Windows ends its last argument with a carriage return, which would make the
// message overwrite itself.
static void print_error(const char *message) {
    fputs("pixeltwin: ", stderr);
    while (*message) {
        int length = (int)strcspn(message, "\r");
        fprintf(stderr, "%.*s%s", length, message, message[length] ? "\\r" : "");
        message += length + (message[length] != '\0');
    }
    fputc('\n', stderr);
}

int main(int argc, char **argv) {
    PtPool *pool = pt_pool_create(NULL);
    if (!pool) {
        fputs("pixeltwin: out of memory\n", stderr);
        return TROUBLE;
    }
    Status status = run_program(pool, argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        pt_fail(pool, "cannot write the results: %s", strerror(errno));
    }
    if (pt_error(pool)) {
        print_error(pt_error(pool));
        status = TROUBLE;
    }
    pt_pool_destroy(pool);
    return status;
}
