#include "lessons/app/sketch/sketch.h"

#include "common/base/file.h"
#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "common/video/video.h"
#include "lessons/engine/render/model.h"
#include "lessons/props/textures/poster.h"
#include "lessons/scenes/users_mesh.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    SketchInputs inputs;
    PtTexture *picture; // or NULL
    PtVideo *video;     // or NULL
    PtSurface *surface; // or NULL
    PtMesh *mesh;
    PtTexture **part_pictures;
    const PtSampler **part_samplers;
} State;

static PtTexture *texture_of(PtPool *pool, const PtBitmap *bitmap) {
    return !bitmap
               ? NULL
               : pt_texture_create(pool, &(PtTextureDesc){"picture", bitmap->width, bitmap->height,
                                                          .filter = PT_TRILINEAR, .wrap = PT_REPEAT,
                                                          .pixels = bitmap->rgba});
}

static void create_picture(PtRun *run, State *state) {
    const PtRunOptions *options = &run->options;
    if (options->brush_path && options->video_path) {
        pt_fail(run->pool, "give a sketch --brush or --video, not both");
        return;
    }
    state->video = options->video_path ? pt_video_open(run->pool, options->video_path, 0) : NULL;
    const PtBitmap *bitmap = state->video          ? pt_video_at(state->video, 0, &(bool){0})
                             : options->brush_path ? pt_bitmap_load(run->pool, options->brush_path)
                                                   : pt_poster(run->pool, options->seed);
    state->picture = texture_of(run->pool, bitmap);
    state->inputs.picture_size = bitmap ? vec2(bitmap->width, bitmap->height) : vec2(0);
}

static const PtLayout VERTEX = PT_LAYOUT(PtSurfaceVertex, position, normal, uv, color);

// The member of a vertex that an attribute's name speaks of, or NULL.
static const PtField *member_for(const char *name) {
    static const struct {
        const char *hint;
        int member;
    } HINTS[] = {{"norm", 1},         {"uv", 2},  {"texcoord", 2},
                 {"texturecoord", 2}, {"pos", 0}, {"col", 3}};
    char word[64] = "";
    for (size_t length = 0; *name && length + 1 < sizeof word; name++) {
        word[length] = (char)(*name == '_' ? 0 : tolower((unsigned char)*name));
        length += *name != '_';
    }
    for (int i = 0; i < PT_COUNT(HINTS); i++) {
        if (strstr(word, HINTS[i].hint)) {
            return &VERTEX.fields[HINTS[i].member];
        }
    }
    return NULL;
}

static PtMesh *mesh_for(PtPool *pool, const Sketch *sketch, const PtSurface *surface) {
    const PtLayout *wanted = &sketch->shader->internal->program.interface.attributes;
    PtField fields[PT_MAX_ATTRIBUTES] = {*member_for("position")};
    for (int i = 0; i < wanted->count; i++) {
        const PtField *member = member_for(wanted->fields[i].name);
        if (!member) {
            pt_fail(pool,
                    "%s: a mesh has `position`, `normal`, `uv` and `color`, but nothing for the "
                    "attribute `%s`",
                    sketch->lesson.name, wanted->fields[i].name);
            return NULL;
        }
        fields[i] = *member;
        fields[i].name = wanted->fields[i].name;
    }
    int count = max(wanted->count, 1);
    PtLayout layout = {pt_copy(pool, fields, sizeof fields), count, sizeof(PtSurfaceVertex)};
    PtSurfaceVertex *vertices = layout.fields ? pt_drawn_vertices(pool, surface, &(bool){0}) : NULL;
    PtMesh *mesh =
        !vertices ? NULL
                  : pt_mesh_create(pool, &(PtMeshDesc){"mesh", layout, vertices,
                                                       surface->vertex_count, surface->indices,
                                                       .triangle_count = surface->triangle_count});
    pt_free(vertices);
    return mesh;
}

// The mesh is centred on the origin, and about a metre across.
static void create_mesh(PtRun *run, const Sketch *sketch, State *state) {
    PtSurface *surface = state->surface = run->options.mesh_path
                                              ? pt_users_mesh_load(run, 1, 1.4f).surface
                                              : pt_barrel(run->pool, run->options.seed);
    float height = 0;
    for (int i = 0; surface && i < surface->vertex_count; i++) {
        height = max(height, surface->vertices[i].position.y);
    }
    for (int i = 0; surface && i < surface->vertex_count; i++) {
        surface->vertices[i].position.y -= height / 2;
    }
    state->mesh = surface ? mesh_for(run->pool, sketch, surface) : NULL;
    state->part_pictures =
        state->mesh ? PT_NEW(run->pool, PtTexture *, (size_t)surface->part_count) : NULL;
    state->part_samplers = state->part_pictures
                               ? PT_NEW(run->pool, const PtSampler *, (size_t)surface->part_count)
                               : NULL;
    bool has_own = state->picture && !run->options.brush_path && !run->options.video_path;
    for (int i = 0; has_own && state->part_samplers && i < surface->part_count; i++) {
        int first = 0;
        while (surface->parts[first].picture != surface->parts[i].picture) {
            first++;
        }
        state->part_pictures[i] = first < i ? state->part_pictures[first]
                                            : texture_of(run->pool, surface->parts[i].picture);
        state->part_samplers[i] = pt_part_sampler(run->pool, &surface->parts[i], PT_REPEAT);
    }
}

static void create(PtRun *run) {
    const Sketch *sketch = as_sketch(run->lesson);
    State *state = run->state;
    state->inputs.run = run;
    if (sketch->shader->internal->program.glsl->samplers.count > 0 || run->options.brush_path ||
        run->options.video_path) {
        create_picture(run, state);
    }
    if (sketch->draws_mesh && !pt_error(run->pool)) {
        create_mesh(run, sketch, state);
    }
}

// Shadertoy's mouse is where the button was last held and, in z and w, where it went down. z is
// negative once it is up, and w after the first frame.
static void step(PtRun *run) {
    State *state = run->state;
    vec4 *mouse = &state->inputs.mouse;
    vec2 at = mul(add(scale(run->input.pointer, 0.5f), vec2(0.5f)),
                  vec2(run->options.width, run->options.height));
    bool is_down = run->input.held || run->input.pressed;
    state->inputs.pointer = is_down ? at : state->inputs.pointer;
    *mouse = run->input.pressed ? vec4(at.x, at.y, at.x, at.y)
             : is_down          ? vec4(at.x, at.y, mouse->z, 0 - fabsf(mouse->w))
                       : vec4(mouse->x, mouse->y, 0 - fabsf(mouse->z), 0 - fabsf(mouse->w));
}

static void bind_everywhere(const Sketch *sketch, PtTexture *picture, const PtSampler *sampler) {
    const PtLeaves *samplers = &sketch->shader->internal->program.glsl->samplers;
    for (size_t i = 0; i < samplers->count; i++) {
        pt_shader_set_texture(sketch->shader, samplers->items[i].name, picture, sampler);
    }
}

static void describe(PtRun *run, PtFrame *frame) {
    const Sketch *sketch = as_sketch(run->lesson);
    const State *state = run->state;
    bool has_changed = false;
    const PtBitmap *shown =
        state->video ? pt_video_at(state->video, run->time_s, &has_changed) : NULL;
    if (has_changed) {
        pt_texture_update(state->picture, shown->rgba);
    }
    sketch_set_uniforms(sketch, &state->inputs);
    pt_pass(frame, &(PtPass){.name = "sketch",
                             .color[0] = {run->screen, .clear_color = {0, 0, 0, 1}},
                             .depth.texture = state->mesh ? run->depth : NULL});
    for (int i = 0; i < (state->mesh ? state->surface->part_count : 1); i++) {
        PtPart part = state->mesh ? state->surface->parts[i] : (PtPart){0};
        bind_everywhere(sketch,
                        state->mesh && state->part_pictures[i] ? state->part_pictures[i]
                                                               : state->picture,
                        state->mesh ? state->part_samplers[i] : NULL);
        pt_draw(frame, &(PtDraw){sketch->shader, .mesh = state->mesh,
                                 .first_triangle = part.first_triangle,
                                 .triangle_count = part.triangle_count});
    }
}

bool is_sketch_path(const char *word) {
    return pt_has_extension(word, ".frag") || pt_has_extension(word, ".glsl") ||
           pt_has_extension(word, ".fs");
}

const Sketch *as_sketch(const PtLesson *lesson) {
    return lesson->describe == describe ? (const Sketch *)lesson : NULL;
}

const PtLesson *find_lesson_or_sketch(PtPool *pool, const char *word) {
    if (!is_sketch_path(word)) {
        return pt_lesson_find(pool, word);
    }
    Sketch *sketch = PT_NEW(pool, Sketch, 1);
    const char *path = sketch ? pt_format(pool, "%s", word) : NULL;
    if (!path || !sketch_load_shader(pool, path, sketch)) {
        return NULL;
    }
    sketch->lesson = (PtLesson){
        .name = path,
        .title = "A sketch",
        .controls = "Save the file, and both sides follow.",
        .takes_drags = !sketch->draws_mesh,
        .state_size = sizeof(State),
        .takes = PT_TAKES_BRUSH | PT_TAKES_VIDEO | (sketch->draws_mesh ? PT_TAKES_MESH : 0),
        .orbit = {.yaw_deg = 25, .pitch_deg = 20, .distance_m = sketch->draws_mesh ? 2.6f : 0},
        .create = create,
        .step = step,
        .describe = describe};
    return sketch_make_params(pool, sketch) ? &sketch->lesson : NULL;
}
