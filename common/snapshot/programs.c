// Links a snapshot's programs, and sets their uniforms by name.
#include "common/snapshot/player.h"

#include "common/base/pool.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SHADERS = 64, MOST_OUTPUTS = 2 * PT_MAX_COLOR_TARGETS };

// The compatibility profile's state changes what a program links to.
enum { FLAT_COLORS = 1, CLAMPED_COLORS = 2, TWO_SIDED = 4, CLIP_PLANES = 8 };

typedef struct PtPlayedProgram {
    struct PtPlayedProgram *next;
    unsigned variant;
    PtProgram program;
    const char *failure; // why it has no GLSL
} PtPlayedProgram;

const char *pt_shader_path(PtPool *pool, PtSnapshot *snapshot, const PtProgramRecord *program,
                           PtShaderStage stage, int number) {
    static const char *const EXTENSIONS[] = {"vert", "geom", "frag"};
    const PtIndexEntry *source = pt_record_entry(
        snapshot, pt_id_at(pt_record_list(snapshot, program->stages[stage]), number));
    const char *label = pt_record_label(snapshot, program->name);
    const char *path = source && source->file ? source->file
                       : number > 0
                           ? pt_format(pool, "%s.%d.%s", label, number + 1, EXTENSIONS[stage])
                           : pt_format(pool, "%s.%s", label, EXTENSIONS[stage]);
    return path ? path : "";
}

// Its lines are printed, so it must hold nothing that a terminal would act on.
static char *without_controls(PtPool *pool, const char *text) {
    char *copy = pt_format(pool, "%s", text);
    for (char *at = copy; at && *at; at++) {
        if (((unsigned char)*at < ' ' && !strchr("\t\r\n", *at)) || *at == 0x7F) {
            *at = ' ';
        }
    }
    return copy;
}

static const PtOutputBinding *read_outputs(PtPool *pool, const char *lines) {
    PtOutputBinding *outputs = PT_NEW(pool, PtOutputBinding, MOST_OUTPUTS + 1);
    for (int i = 0; outputs && *lines && i < MOST_OUTPUTS; i++) {
        char *rest = NULL;
        int location = (int)(strtoul(lines, &rest, 10) % MOST_OUTPUTS);
        int index = strtol(rest, &rest, 10) > 0;
        rest += strspn(rest, " ");
        size_t length = strcspn(rest, "\n");
        outputs[i] = (PtOutputBinding){pt_format(pool, "%.*s", (int)length, rest), location, index};
        lines = rest + length + (rest[length] != '\0');
    }
    return outputs;
}

static bool describe_source(PtPlayer *player, const PtProgramRecord *record, unsigned variant,
                            PtProgramSource *source) {
    PtPool *pool = player->pool;
    PtSnapshot *snapshot = player->snapshot;
    PtGlslFile *file = PT_NEW(pool, PtGlslFile, PT_STAGE_COUNT * MOST_SHADERS + 1);
    const char **paths = PT_NEW(pool, const char *, PT_STAGE_COUNT);
    *source = (PtProgramSource){
        pt_shader_path(pool, snapshot, record, PT_FRAGMENT_STAGE, 0), file, paths,
        .options = {.outputs = read_outputs(pool, pt_record_text(snapshot, record->outputs)),
                    .is_es = record->is_es != 0,
                    .has_flat_colors = variant & FLAT_COLORS,
                    .clamps_colors = variant & CLAMPED_COLORS,
                    .is_two_sided = variant & TWO_SIDED,
                    .has_clip_planes = variant & CLIP_PLANES}};
    for (PtShaderStage stage = 0; file && paths && stage < PT_STAGE_COUNT; stage++) {
        PtIds shaders = pt_record_list(snapshot, record->stages[stage]);
        const char **all = PT_NEW(pool, const char *, MOST_SHADERS + 2);
        for (int i = 0; all && i < shaders.count && i < MOST_SHADERS; i++) {
            all[i] = pt_shader_path(pool, snapshot, record, stage, i);
            *file++ = (PtGlslFile){
                all[i], without_controls(pool, pt_record_text(snapshot, shaders.ids[i]))};
        }
        paths[stage] = all ? all[0] : NULL;
        source->options.more_paths[stage] = all ? all + 1 : NULL;
    }
    return !pt_error(pool) && ((paths[PT_VERTEX_STAGE] && paths[PT_FRAGMENT_STAGE]) ||
                               pt_snapshot_is_corrupt(snapshot, "a program lacks a stage"));
}

static bool mentions(PtSnapshot *snapshot, const PtProgramRecord *record, const char *word) {
    bool found = false;
    for (PtShaderStage stage = 0; stage < PT_FRAGMENT_STAGE; stage++) {
        PtIds shaders = pt_record_list(snapshot, record->stages[stage]);
        for (int i = 0; i < shaders.count; i++) {
            found |= strstr(pt_record_text(snapshot, shaders.ids[i]), word) != NULL;
        }
    }
    return found;
}

static unsigned variant_of(PtSnapshot *snapshot, const PtProgramRecord *record,
                           const PtStateRecord *state) {
    bool clips = false;
    for (int i = 0; i < PT_COUNT(state->CLIP_DISTANCE); i++) {
        clips |= state->CLIP_DISTANCE[i].i;
    }
    return (state->SHADE_MODEL[0].i ? FLAT_COLORS : 0) |
           (state->CLAMP_VERTEX_COLOR[0].i ? CLAMPED_COLORS : 0) |
           (state->VERTEX_PROGRAM_TWO_SIDE[0].i ? TWO_SIDED : 0) |
           (clips && !mentions(snapshot, record, "gl_ClipDistance") ? CLIP_PLANES : 0);
}

static const PtPlayedProgram *find_program(PtPlayer *player, const PtStepRecord *step) {
    PtSnapshot *snapshot = player->snapshot;
    const PtProgramRecord *record = PT_PROGRAM_OF(snapshot, step->program);
    unsigned variant = variant_of(snapshot, record, PT_STATE_OF(snapshot, step->state));
    PtPlayedProgram **link =
        &player->played[pt_record_entry(snapshot, step->program) - snapshot->index].programs;
    while (*link && (*link)->variant != variant) {
        link = &(*link)->next;
    }
    if (*link) {
        return *link;
    }
    PtPlayedProgram *played = PT_NEW(player->pool, PtPlayedProgram, 1);
    if (!played || !describe_source(player, record, variant, &played->program.source)) {
        return NULL;
    }
    PtLinkedGlsl *glsl = pt_glsl_link(player->pool, NULL, &played->program.source, NULL);
    played->variant = variant;
    played->program.id = played->program.glsl = glsl;
    if (glsl) {
        played->program.interface = glsl->interface;
    } else {
        played->failure = pt_format(player->pool, "%s", pt_error(player->pool));
    }
    return glsl || played->failure ? *link = played : NULL;
}

// The driver lists uniforms in nearly our order, so the search starts after the last one found.
static const PtLeaf *find_uniform(const PtLeaves *leaves, const char *name, size_t *next) {
    for (size_t i = 0; i < leaves->count; i++) {
        size_t at = (*next + i) % leaves->count;
        if (strcmp(leaves->items[at].name, name) == 0) {
            *next = at + 1;
            return &leaves->items[at];
        }
    }
    return NULL;
}

bool pt_player_bind_program(PtPlayer *player, PtPool *pool, const PtStepRecord *step,
                            PtDrawCall *call) {
    const PtPlayedProgram *played = find_program(player, step);
    if (!played || played->failure) {
        return played && pt_fail(pool, "%s", played->failure);
    }
    const PtLinkedGlsl *glsl = played->program.glsl;
    size_t size = (size_t)glsl->interface.uniforms.size;
    int32_t *words = pt_copy(pool, glsl->initial_uniforms, size);
    call->program = played->program;
    call->uniforms = (PtBytes){words, size};
    size_t next = 0;
    for (PtUniformCursor uniform = {player->snapshot, .list = step->uniforms};
         words && pt_next_uniform(&uniform);) {
        const PtLeaf *leaf = find_uniform(&glsl->uniforms, uniform.name, &next);
        for (int i = 0; leaf && i < uniform.count && i < leaf->rows * leaf->columns; i++) {
            words[leaf->places[i]] =
                uniform.type == 'b' ? uniform.values[i].i != 0 : uniform.values[i].i;
        }
    }
    return !pt_error(pool);
}
