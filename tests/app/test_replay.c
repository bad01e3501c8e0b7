// Replays as files: old ones go on opening, and broken ones are refused by name.
#include "common/base/compiler.h"
#include "common/base/text.h"
#include "tests/app/outputs.h"

#include <string.h>

// As version 1 has it, with every kind of event. Later releases must go on opening this very text,
// so a new version gets a fixture beside it.
static const char VERSION_1[] =
    "{\"format\": \"pixeltwin-replay\", \"version\": 1, \"lesson\": \"vertex-offset\",\n"
    " \"seed\": 7, \"last_frame\": 9, \"mesh\": \"cube.obj\", \"events\": [\n"
    "{\"frame\": 0, \"size\": [96, 54],\n"
    " \"set\": {\"shots\": 0, \"weapon\": 1, \"mask_size\": 96, \"edge\": 0.1}},\n"
    "{\"frame\": 2, \"input\": {\"pointer\": [0.1, 0.1], \"pressed\": true, \"held\": true,\n"
    " \"shift\": false}},\n"
    "{\"frame\": 3, \"input\": {\"pointer\": [0.1, 0.1]}},\n"
    "{\"frame\": 6, \"size\": [80, 60], \"set\": {\"multiplier\": 2}},\n"
    "{\"frame\": 10, \"orbit\": {\"target\": [0, 0.4, 0], \"distance\": 2, \"yaw\": 30,\n"
    " \"pitch\": 15}}\n"
    "]}\n";

static void write_changed(PtPool *pool, const char *name, const char *before, const char *after) {
    const char *at = strstr(VERSION_1, before);
    REQUIRE(at);
    test_write(name, pt_format(pool, "%.*s%s%s", (int)(at - VERSION_1), VERSION_1, after,
                               at + strlen(before)));
}

#define RENDER_REPLAY(pool, ...) CHECK_STATUS(PIXELTWIN(pool, "render", "--replay", __VA_ARGS__), 0)

static void render_version_1(PtPool *pool) {
    write_cube();
    test_write("first.json", VERSION_1);
    RENDER_REPLAY(pool, "first.json", "-o", "first.png", "--export-mesh", "first.obj");
}

TEST(replay, version_1_opens_and_every_part_of_it_counts) {
    render_version_1(pool);
    const PtBitmap *picture = read_png(pool, "first.png");
    CHECK(picture->width == 80 && picture->height == 60);
    CHECK_STATUS(PIXELTWIN(pool, "verify", "--replay", "first.json"), 0);

    const char *const changes[][2] = {{"\"pressed\": true, \"held\": true", "\"held\": false"},
                                      {"\"multiplier\": 2", "\"multiplier\": 1"},
                                      {"\"yaw\": 30", "\"yaw\": 40"},
                                      {"\"mesh\": \"cube.obj\",", ""}};
    for (int i = 0; i < PT_COUNT(changes); i++) {
        write_changed(pool, "a.json", changes[i][0], changes[i][1]);
        RENDER_REPLAY(pool, "a.json", "-o", "a.png");
        CHECK_THAT(!have_same_bytes(pool, "a.png", "first.png"), "%s is ignored", changes[i][0]);
    }
}

TEST(replay, clicks_land_alike_at_another_size) {
    render_version_1(pool);
    RENDER_REPLAY(pool, "first.json", "--size", "40x120", "--export-mesh", "tall.obj");
    CHECK(have_same_bytes(pool, "tall.obj", "first.obj"));

    // The same pointer in a tall window would have meant another place.
    write_changed(pool, "a.json", "[96, 54]", "[40, 120]");
    RENDER_REPLAY(pool, "a.json", "--export-mesh", "a.obj");
    CHECK(!have_same_bytes(pool, "a.obj", "first.obj"));
}

TEST(replay, its_files_are_found_from_any_folder) {
    render_version_1(pool);
    TestCommand command = {
        WORDS("render", "--replay", test_path("first.json"), "-o", test_path("a.png")),
        .folder = "/"};
    CHECK_STATUS(test_command(pool, &command), 0);
    CHECK(have_same_bytes(pool, "a.png", "first.png"));
}

TEST(replay, crlf_and_a_byte_order_mark_change_nothing) {
    render_version_1(pool);
    PtText text = {.pool = pool};
    pt_text_add(&text, "\xEF\xBB\xBF");
    for (const char *letter = VERSION_1; *letter; letter++) {
        pt_text_add(&text, "%s%c", *letter == '\n' ? "\r" : "", *letter);
    }
    RENDER_REPLAY(pool, test_write("windows.json", text.chars), "-o", "a.png");
    CHECK(have_same_bytes(pool, "a.png", "first.png"));
}

static void check_refused(PtPool *pool, const char *lesson, const char *cause) {
    const char *const *commands[] = {
        WORDS("render", "--replay", "bad.json", "-o", "a.png", lesson),
        WORDS("verify", "--replay", "bad.json", lesson),
    };
    for (int i = 0; i < PT_COUNT(commands); i++) {
        TestOutcome outcome = test_command(pool, &(TestCommand){.arguments = commands[i]});
        CHECK_REFUSED(outcome, cause);
        CHECK_CONTAINS(outcome.err, "bad.json");
    }
}

TEST(replay, a_file_that_is_no_whole_replay_is_refused) {
    check_refused(pool, NULL, "No such file");
    const char *const cases[][2] = {{"", "end of file"},
                                    {pt_format(pool, "%.200s", VERSION_1), "line 4"},
                                    {"\xFF\xFE{", "UTF-8"},
                                    {"[1, 2]", "no replay"}};
    for (int i = 0; i < PT_COUNT(cases); i++) {
        test_write("bad.json", cases[i][0]);
        check_refused(pool, NULL, cases[i][1]);
    }
}

TEST(replay, each_fault_is_refused_with_its_cause) {
    const char *const cases[][3] = {
        {"\"version\": 1", "\"version\": 2, \"sound\": []", "version 2, from a newer"},
        {"\"version\": 1,", "", "'version'"},
        {"vertex-offset", "origami", "no lesson 'origami'"},
        {"\"seed\"", "\"sead\"", "sead"},
        {"\"last_frame\": 9", "\"last_frame\": -1", "last_frame is -1"},
        {"\"frame\": 6", "\"frame\": 1", "event 4: its frame is 1"},
        {"\"frame\": 10", "\"frame\": 11", "event 5: its frame is 11"},
        {"[80, 60]", "[80, 0]", "height is 0"},
        {"[0.1, 0.1]", "[0.1, 3]", "pointer is 3"},
        {"\"pitch\": 15", "\"pitch\": 90", "pitch is 90"},
        {"\"multiplier\": 2", "\"multiplier\": 3", "multiplier"},
        {"\"multiplier\": 2", "\"multiplier\": \"2\"", "must be a number"},
        {"\"multiplier\": 2", "\"colour\": 2", "no parameter 'colour'"},
        {"\"multiplier\": 2", "\"mask_size\": 1024", "only at frame 0"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        write_changed(pool, "bad.json", cases[i][0], cases[i][1]);
        check_refused(pool, NULL, cases[i][2]);
    }
}

TEST(replay, one_of_another_lesson_is_refused) {
    test_write("bad.json", VERSION_1);
    check_refused(pool, "triangle", "a replay of 'vertex-offset'");
}
