// For libFuzzer: feeds its bytes to the parser of ours that PARSER names. Each must either take
// them or say why not, and the sanitizers watch the rest.
#include "common/base/file.h"
#include "common/glsl/loaded_shader.h"
#include "common/glsl/source.h"
#include "common/maths/random.h"
#include "common/snapshot/check.h"
#include "common/snapshot/difference.h"
#include "lessons/app/options.h"
#include "lessons/app/replay.h"
#include <pixeltwin/effects.h>

#include <ctype.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PARTS = 64 };

// Cuts the text at each `mark`, and returns how many parts there are.
static int split(char *text, char mark, char *parts[MOST_PARTS]) {
    int count = 0;
    while (text && count < MOST_PARTS) {
        parts[count++] = text;
        text = strchr(text, mark);
        if (text) {
            *text++ = '\0';
        }
    }
    return count;
}

// A line for each argument. The first letter chooses the command.
static bool parse_options(PtPool *pool, char *text, size_t size) {
    (void)size;
    char *arguments[MOST_PARTS + 2] = {"pixeltwin"};
    int count = split(text, '\n', arguments + 1);
    Options options;
    optind = 0; // getopt is made to be used once, and this starts it afresh
    return options_parse(pool, (CommandBit)(1 << (text[0] & 7)), count + 1, arguments, &options);
}

// Three files, with `|` between them.
static bool parse_include(PtPool *pool, char *text, size_t size) {
    (void)size;
    char *texts[MOST_PARTS] = {"", "", ""};
    split(text, '|', texts);
    const PtGlslFile files[] = {{"a/a.frag", texts[0]}, {"a/b", texts[1]}, {"c", texts[2]}, {0}};
    PtSource source;
    return pt_source_load(pool, NULL, &(PtProgramSource){.files = files}, "a/a.frag", &source) &&
           pt_source_translate_log(pool, &source, texts[2]);
}

static const char *as_file(PtPool *pool, const char *bytes, size_t size) {
    const char *path = getenv("SCRATCH_FILE");
    if (!path || !pt_file_write(pool, path, bytes, size)) {
        abort();
    }
    return path;
}

static bool parse_replay(PtPool *pool, char *text, size_t size) {
    return replay_load(pool, as_file(pool, text, size)) != NULL;
}

// The first byte is held, or the other formats' library would be tested instead.
static bool parse_pfm(PtPool *pool, char *bytes, size_t size) {
    bytes[0] = 'P';
    return pt_image_load(pool, as_file(pool, bytes, size)) != NULL;
}

// The first bytes say what it is meant to be. Every loader reads it, and the surface is written
// again.
static bool parse_mesh(PtPool *pool, char *bytes, size_t size) {
    static const char *const KINDS[][2] = {{"{", "gltf"},    {"glTF", "glb"}, {"ply", "ply"},
                                           {"solid", "stl"}, {";", "fbx"},    {"Kaydara", "fbx"},
                                           {"", "obj"}};
    int kind = 0;
    while (strncmp(bytes, KINDS[kind][0], strlen(KINDS[kind][0])) != 0) {
        kind++;
    }
    const char *path = pt_format(pool, "%s.%s", getenv("SCRATCH_FILE"), KINDS[kind][1]);
    if (!path || rename(as_file(pool, bytes, size), path) != 0) {
        abort();
    }
    pt_puppet_load_skeleton(pool, path, NULL);
    pt_clear_error(pool);
    pt_puppet_load_morphs(pool, path, NULL);
    pt_clear_error(pool);
    const PtSurface *surface = pt_surface_load_near(pool, path, &(PtVec3){0}, NULL);
    return surface && pt_surface_save_obj(pool, surface, "/dev/null");
}

// Whatever glslang makes of it is read, linked, lowered in each variant, and run.
static bool parse_glsl(PtPool *pool, char *text, size_t size) {
    (void)size;
    const PtGlslFile files[] = {{"a.frag", text}, {0}};
    PtShader *shader = pt_shader_load(pool, &(PtShaderDesc){"a.frag", .files = files});
    PtTexture *picture =
        pt_texture_create(pool, &(PtTextureDesc){"picture", 2, 2, .filter = PT_TRILINEAR,
                                                 .pixels = "0123456789abcdef"});
    PtTexture *target = pt_texture_create(pool, &(PtTextureDesc){"target", 4, .height = 2});
    PtFrame *frame = pt_frame_create(pool);
    if (!shader || !frame) {
        return false;
    }
    const PtLeaves *samplers = &shader->internal->program.glsl->samplers;
    for (size_t i = 0; i < samplers->count; i++) {
        pt_shader_set_texture(shader, samplers->items[i].name, picture, NULL);
    }
    pt_pass(frame, &(PtPass){.name = "only", .color[0].texture = target});
    pt_draw(frame, &(PtDraw){.shader = shader});
    const PtCpuOptions one = {.threads = 1};
    pt_explain(pool, frame, pt_cpu_backend(pool, &one), pt_cpu_backend(pool, &one), 1, 1);
    return !pt_error(pool);
}

// A snapshot may ask for any amount of work, which is no fault of its reader.
static bool is_small(PtSnapshot *snapshot) {
    bool ok = true;
    for (size_t i = 0; i < snapshot->record_count; i++) {
        const PtSurfaceRecord *surface = (const void *)(snapshot->index[i].header + 1);
        ok &= snapshot->index[i].header->kind != PT_SURFACE_RECORD ||
              (double)surface->width * surface->height * (surface->layers + 1.0) < 1 << 14;
    }
    for (int i = 0; i < snapshot->step_count; i++) {
        const PtStepRecord *step = snapshot->steps[i].record;
        ok &= (step->vertex_count + 100.0) * step->instance_count < 1 << 14;
    }
    return ok;
}

// A whole file, or else its records unpacked, as few changes would get past zlib's checksum.
static bool parse_snapshot(PtPool *pool, char *bytes, size_t size) {
    PtSnapshot *snapshot = strncmp(bytes, "PTSNAP", 6) == 0
                               ? pt_snapshot_load(pool, as_file(pool, bytes, size))
                               : pt_snapshot_open(pool, "fuzz", (PtBytes){bytes, size}, false);
    if (!snapshot || !is_small(snapshot)) {
        return snapshot != NULL;
    }
    const PtSnapshotOptions options = {.cpu.threads = 1, .keeps_pictures = true};
    PtDifference difference;
    PtSnapshot *pruned = pt_snapshot_open(pool, "pruned", snapshot->records, false);
    return pruned && pt_snapshot_prune(pruned) &&
           pt_find_difference(pool, snapshot, pruned, &difference) &&
           pt_verify_snapshot(pool, snapshot, &options) &&
           pt_snapshot_render(pool, snapshot, &options.cpu, false);
}

static const struct {
    const char *name;
    bool (*parse)(PtPool *pool, char *bytes, size_t size);
} PARSERS[] = {{"options", parse_options}, {"include", parse_include}, {"replay", parse_replay},
               {"pfm", parse_pfm},         {"glsl", parse_glsl},       {"snapshot", parse_snapshot},
               {"mesh", parse_mesh}};

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *name = getenv("PARSER");
    PtPool *pool = pt_pool_create(NULL);
    char *copy = pool ? pt_alloc(pool, size + 1, 1) : NULL;
    for (int i = 0; name && copy && i < PT_COUNT(PARSERS); i++) {
        if (strcmp(name, PARSERS[i].name) != 0) {
            continue;
        }
        bool is_taken = PARSERS[i].parse(pool, memcpy(copy, bytes, size), size);
        if (is_taken == (pt_error(pool) != NULL)) {
            break;
        }
        pt_pool_destroy(pool);
        return 0;
    }
    abort();
}

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size,
                        size_t most); // NOLINT(readability-identifier-naming)

static bool is_in_word(uint8_t letter) {
    return isalnum(letter) || letter == '_';
}

// Random bytes are seldom GLSL. So a word gives way to another of the same text, or a line is
// dropped or repeated elsewhere.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed) {
    const char *name = getenv("PARSER");
    // Records have sizes, so most changes to them are to one number, in place.
    if (name && strcmp(name, "snapshot") == 0 && size >= 4 && seed % 8 != 0) {
        static const uint32_t NUMBERS[] = {0, 1,  2,   3,          4,          5,         6,
                                           8, 17, 255, 0x7FFFFFFF, 0x7FC00000, 0xFFFFFFFF};
        uint32_t choice = pt_hash(seed + 1);
        const void *number = seed % 8 == 1 ? bytes + choice % (size / 4) * 4
                                           : (const void *)&NUMBERS[choice % PT_COUNT(NUMBERS)];
        memmove(bytes + pt_hash(seed) % (size / 4) * 4, number, 4);
        return size;
    }
    if (!name || strcmp(name, "glsl") != 0 || size < 2 || seed % 8 == 0) {
        return LLVMFuzzerMutate(bytes, size, most);
    }
    bool takes_lines = seed % 8 < 3;
    size_t starts[2], ends[2];
    for (unsigned i = 0; i < 2; i++) {
        starts[i] = ends[i] = pt_hash(seed + i) % size;
        while (starts[i] > 0 &&
               (takes_lines ? bytes[starts[i] - 1] != '\n' : is_in_word(bytes[starts[i] - 1]))) {
            starts[i]--;
        }
        while (ends[i] < size &&
               (takes_lines ? bytes[ends[i]] != '\n' : is_in_word(bytes[ends[i]]))) {
            ends[i]++;
        }
    }
    uint8_t piece[256];
    size_t length = seed % 8 == 1 ? 0 : ends[1] - starts[1];
    if (length > sizeof piece || size + length > most) {
        return size;
    }
    memcpy(piece, bytes + starts[1], length);
    memmove(bytes + starts[0] + length, bytes + ends[0], size - ends[0]);
    memcpy(bytes + starts[0], piece, length);
    return size + length - (ends[0] - starts[0]);
}
