// From OpenGL's state, as the hook found it, to a draw call.
#include "common/snapshot/player.h"

#include "common/maths/glsl.h"

#include <string.h>

enum { FARTHEST = 1 << 15, MOST_VERTICES_DRAWN = 1 << 28 };

static float number(PtValue32 value) {
    return isfinite(value.f) ? value.f : 0;
}

// A comparison is stored as its place in a list that starts at PT_LESS.
static PtCompare comparison(PtValue32 value) {
    return (PtCompare)(PT_LESS + value.i);
}

static PtRect rect_of(const PtValue32 box[4]) {
    int x = clamp(box[0].i, -FARTHEST, FARTHEST), y = clamp(box[1].i, -FARTHEST, FARTHEST);
    return (PtRect){x, y, clamp(box[2].i, 0, 2 * FARTHEST), clamp(box[3].i, 0, 2 * FARTHEST)};
}

PtRect pt_scissor_of(const PtStateRecord *state, const PtStepRecord *step) {
    return state->SCISSOR_TEST[0].i ? rect_of(state->SCISSOR_BOX)
                                    : (PtRect){0, 0, step->width, step->height};
}

// ---- State

// `side` is the first of one face's settings, which follow PT_STENCIL_SIDE.
static PtStencilTest stencil_of(const PtValue32 *side, bool is_enabled) {
    return !is_enabled ? (PtStencilTest){.test = PT_ALWAYS}
                       : (PtStencilTest){true,
                                         comparison(side[0]),
                                         (uint8_t)clamp(side[1].i, 0, 255),
                                         (uint8_t)side[2].i,
                                         (uint8_t)side[3].i,
                                         (PtStencilOp)side[4].i,
                                         (PtStencilOp)side[5].i,
                                         (PtStencilOp)side[6].i};
}

static void set_depth_and_stencil(const PtStateRecord *gl, int aspects, PtPipelineState *state) {
    const PtValue32 *offsets[] = {gl->POLYGON_OFFSET_FILL, gl->POLYGON_OFFSET_LINE,
                                  gl->POLYGON_OFFSET_POINT};
    bool has_offset = offsets[state->polygon_mode]->i;
    bool tests_depth = gl->DEPTH_TEST[0].i && aspects & PT_VALUE_ASPECT;
    bool tests_stencil = gl->STENCIL_TEST[0].i && aspects & PT_STENCIL_ASPECT;
    state->depth = (PtDepthTest){tests_depth ? comparison(gl->DEPTH_FUNC[0]) : PT_ALWAYS,
                                 tests_depth && gl->DEPTH_WRITEMASK[0].i,
                                 has_offset ? number(gl->POLYGON_OFFSET_FACTOR[0]) : 0,
                                 has_offset ? number(gl->POLYGON_OFFSET_UNITS[0]) : 0,
                                 gl->DEPTH_CLAMP[0].i,
                                 clamp(gl->DEPTH_RANGE[0].f, 0, 1),
                                 clamp(gl->DEPTH_RANGE[1].f, 0, 1)};
    state->extra.offsets_outlines = has_offset;
    const PtValue32 *values = (const PtValue32 *)gl;
    state->stencil =
        stencil_of(values + offsetof(PtStateRecord, STENCIL_FUNC) / sizeof *values, tests_stencil);
    state->back_stencil = stencil_of(
        values + offsetof(PtStateRecord, STENCIL_BACK_FUNC) / sizeof *values, tests_stencil);
}

// Returns the aspects that the depth target has.
static int set_targets(PtSnapshot *snapshot, const PtStepRecord *step, const PtStateRecord *gl,
                       PtPipelineState *state) {
    PtIds targets = pt_record_list(snapshot, step->targets);
    for (int i = 0; i < targets.count; i++) {
        const PtViewRecord *view = PT_VIEW_OF(snapshot, targets.ids[i]);
        const PtSurfaceRecord *surface = PT_SURFACE_OF(snapshot, view->surface);
        const PtFormatInfo *format = pt_format_info(pt_surface_format(snapshot, surface));
        if (view->output < 0) {
            return view->aspects & (format->has_stencil ? ~0 : PT_VALUE_ASPECT);
        }
        state->extra.skipped_outputs[i] = (uint8_t)(view->output - i);
        state->extra.is_unblended[i] = !gl->BLEND[view->output].i;
        state->blend.enabled |= gl->BLEND[view->output].i;
        state->extra.locked_channels[i] = surface->is_opaque ? PT_ALPHA : 0;
        for (int channel = 0; channel < 4; channel++) {
            state->extra.locked_channels[i] |= !gl->COLOR_WRITEMASK[4 * view->output + channel].i
                                               << channel;
        }
        state->extra.alpha_test =
            view->output == 0 && format->is_integer ? 0 : state->extra.alpha_test;
    }
    return 0;
}

static PtPipelineState state_of(PtSnapshot *snapshot, const PtStepRecord *step, int sample_count) {
    const PtStateRecord *gl = PT_STATE_OF(snapshot, step->state);
    bool has_samples = sample_count > 1 && gl->MULTISAMPLE[0].i;
    int face = gl->CULL_FACE[0].i ? PT_CULL_BACK + gl->CULL_FACE_MODE[0].i : PT_CULL_NONE;
    PtCompare alpha_test = gl->ALPHA_TEST[0].i ? comparison(gl->ALPHA_TEST_FUNC[0]) : PT_ALWAYS;
    PtPipelineState state = {
        .cull = face > PT_CULL_FRONT ? PT_CULL_NONE : (PtCull)face,
        .clockwise_front = gl->FRONT_FACE[0].i,
        .polygon_mode = (PtPolygonMode)gl->POLYGON_MODE[0].i,
        .point_size = number(gl->POINT_SIZE[0]),
        .line_width = max(number(gl->LINE_WIDTH[0]), 0),
        .first_vertex_provokes = gl->PROVOKING_VERTEX[0].i,
        .alpha_to_coverage = has_samples && gl->SAMPLE_ALPHA_TO_COVERAGE[0].i,
        .blend = {.color = {gl->BLEND_EQUATION_RGB[0].i, gl->BLEND_SRC_RGB[0].i,
                            gl->BLEND_DST_RGB[0].i},
                  .alpha = {gl->BLEND_EQUATION_ALPHA[0].i, gl->BLEND_SRC_ALPHA[0].i,
                            gl->BLEND_DST_ALPHA[0].i},
                  .constant = {number(gl->BLEND_COLOR[0]), number(gl->BLEND_COLOR[1]),
                               number(gl->BLEND_COLOR[2]), number(gl->BLEND_COLOR[3])}},
        .color_mask = PT_ALL_CHANNELS,
        .extra = {.is_used = true,
                  .locked_samples = has_samples && gl->SAMPLE_MASK[0].i
                                        ? ~(unsigned)gl->SAMPLE_MASK_VALUE[0].i
                                        : 0,
                  .alpha_test = alpha_test == PT_ALWAYS ? 0 : alpha_test,
                  .alpha_reference = clamp(gl->ALPHA_TEST_REF[0].f, 0, 1),
                  .culls_all = face > PT_CULL_FRONT,
                  .ignores_point_size = !gl->PROGRAM_POINT_SIZE[0].i,
                  .flips_point_coord = gl->POINT_SPRITE_COORD_ORIGIN[0].i,
                  .skips_srgb = !gl->FRAMEBUFFER_SRGB[0].i,
                  .uses_centres = sample_count > 1 && !has_samples}};
    for (int i = 0; i < PT_COUNT(gl->CLIP_DISTANCE); i++) {
        state.extra.disabled_clips |= (unsigned)!gl->CLIP_DISTANCE[i].i << i;
    }
    set_depth_and_stencil(gl, set_targets(snapshot, step, gl, &state), &state);
    return state;
}

// ---- Textures

// What makes no difference is left at zero, as the CPU samples a plain texture faster.
static PtSamplerDesc sampler_of(const PtSamplingRecord *gl, bool is_seamless) {
    PtFilter filter = (PtFilter)gl->TEXTURE_MIN_FILTER[0].i;
    bool minifies_nearest = filter == PT_NEAREST || filter == PT_NEAREST_MIPMAP_NEAREST ||
                            filter == PT_NEAREST_MIPMAP_LINEAR;
    bool magnifies_nearest = gl->TEXTURE_MAG_FILTER[0].i == PT_NEAREST;
    PtSamplerDesc sampler = {
        filter,
        (PtWrap)gl->TEXTURE_WRAP_S[0].i,
        magnifies_nearest == minifies_nearest ? PT_MAGNIFY_ALIKE
        : magnifies_nearest                   ? PT_MAGNIFY_NEAREST
                                              : PT_MAGNIFY_LINEAR,
        .wrap_t = (PtWrap)gl->TEXTURE_WRAP_T[0].i,
        .wrap_r = (PtWrap)gl->TEXTURE_WRAP_R[0].i,
        .border = {number(gl->TEXTURE_BORDER_COLOR[0]), number(gl->TEXTURE_BORDER_COLOR[1]),
                   number(gl->TEXTURE_BORDER_COLOR[2]), number(gl->TEXTURE_BORDER_COLOR[3])},
        .is_seamless = is_seamless,
        .base_level = gl->TEXTURE_BASE_LEVEL[0].i,
        .level_count = gl->TEXTURE_MAX_LEVEL[0].i - gl->TEXTURE_BASE_LEVEL[0].i + 1,
        .lod_bias = number(gl->TEXTURE_LOD_BIAS[0]),
        .min_lod = number(gl->TEXTURE_MIN_LOD[0]),
        .max_lod = clamp(gl->TEXTURE_MAX_LOD[0].f, -1000, 1000),
        .anisotropy = (int)clamp(gl->TEXTURE_MAX_ANISOTROPY[0].f, 1, 16),
        .compare = gl->TEXTURE_COMPARE_MODE[0].i ? comparison(gl->TEXTURE_COMPARE_FUNC[0]) : 0};
    sampler.wraps_apart = sampler.wrap_t != sampler.wrap || sampler.wrap_r != sampler.wrap;
    sampler.clamps_lod = sampler.min_lod > 0 || sampler.max_lod < PT_MAX_LEVELS;
    return sampler;
}

static bool suits(const PtLeaf *sampler, const PtSurfaceRecord *surface) {
    return surface->kind == (int32_t)sampler->kind &&
           sampler->is_array == (surface->layers > 0 && surface->kind <= PT_TEXTURE_1D) &&
           sampler->is_multisample == (surface->samples > 1);
}

// A sampler that the driver has optimized away gets an incomplete texture too.
static bool bind_texture(PtPlayer *player, PtPool *pool, const PtStepRecord *step,
                         const PtLeaf *sampler, PtTextureBinding *binding) {
    static const PtSamplerDesc PLAIN;
    PtSnapshot *snapshot = player->snapshot;
    const char *names = pt_record_text(snapshot, PT_PROGRAM_OF(snapshot, step->program)->samplers);
    int slot = pt_line_number(names, sampler->name, 0);
    const PtUnitRecord *unit =
        PT_UNIT_OF(snapshot, slot < 0 ? 0 : pt_id_at(pt_record_list(snapshot, step->units), slot));
    const PtSurfaceRecord *surface = PT_SURFACE_OF(snapshot, unit->surface);
    if (unit->surface && sampler->is_multisample && surface->samples == 1) {
        return pt_fail(pool, "the CPU cannot run a multisample texture of one sample");
    }
    if (!unit->surface || !suits(sampler, surface)) {
        *binding =
            (PtTextureBinding){pt_texture_create(pool, &(PtTextureDesc){"nothing", 1, .height = 1}),
                               &PLAIN, .is_incomplete = true};
        return binding->texture != NULL;
    }
    const PtSamplingRecord *gl = &unit->sampling;
    PtSamplerDesc desc =
        sampler_of(gl, PT_STATE_OF(snapshot, step->state)->TEXTURE_CUBE_MAP_SEAMLESS[0].i);
    *binding = (PtTextureBinding){
        pt_player_texture(player, unit->surface), pt_copy(pool, &desc, sizeof desc),
        .swizzle = {"rgba01"[gl->TEXTURE_SWIZZLE_R[0].i], "rgba01"[gl->TEXTURE_SWIZZLE_G[0].i],
                    "rgba01"[gl->TEXTURE_SWIZZLE_B[0].i], "rgba01"[gl->TEXTURE_SWIZZLE_A[0].i]}};
    bool has_border =
        desc.wrap >= PT_BORDER || desc.wrap_t >= PT_BORDER || desc.wrap_r >= PT_BORDER;
    if (strcmp(binding->swizzle, surface->is_opaque && !has_border ? "rgb1" : "rgba") == 0) {
        binding->swizzle[0] = '\0';
    }
    return binding->texture && binding->sampler;
}

// ---- Vertices

// An attribute that the driver has optimized away is a constant.
static bool bind_attribute(PtSnapshot *snapshot, PtPool *pool, const PtStepRecord *step, int index,
                           PtDrawCall *call) {
    static const float UNUSED[] = {0, 0, 0, 1};
    const PtLayout *layout = &call->program.interface.attributes;
    const PtField *field = &layout->fields[index];
    int slot =
        pt_line_number(pt_record_text(snapshot, PT_PROGRAM_OF(snapshot, step->program)->attributes),
                       field->name, (int)(field - pt_layout_find(layout, field->name)));
    PtId id = slot < 0 ? 0 : pt_id_at(pt_record_list(snapshot, step->arrays), slot);
    PtArrayRecord array =
        id ? *PT_ARRAY_OF(snapshot, id) : (PtArrayRecord){.count = 4, .rate = PT_CONSTANT};
    PtVertexFormat format = {(PtComponent)array.type, array.count, array.is_normalized,
                             array.is_bgra};
    PtMesh *buffer = PT_NEW(pool, PtMesh, 1);
    if (buffer) {
        buffer->vertices = (void *)(id ? pt_record_bytes(snapshot, array.values).start : UNUSED);
    }
    call->attributes[index] =
        (PtVertexInput){buffer,
                        0,
                        array.rate == PT_CONSTANT ? 0 : pt_vertex_format_bytes(format),
                        format,
                        field->size / (int)sizeof(float),
                        call->program.interface.reflected->integer_attributes >> index & 1,
                        array.rate == PT_PER_INSTANCE,
                        array.rate == PT_PER_VERTEX ? step->first_vertex : 0};
    return buffer != NULL;
}

// Cuts a quad or a polygon into a fan about one corner. On the first diagonal that is the corner
// which provokes, and it takes the place in each triangle that does.
static uint32_t *add_fan(uint32_t *end, const uint32_t *corners, int count, int hub,
                         bool is_first) {
    for (int i = 1; i + 1 < count; i++, end += 3) {
        end[is_first ? 0 : 2] = corners[hub % count];
        end[is_first ? 1 : 0] = corners[(hub + i) % count];
        end[is_first ? 2 : 1] = corners[(hub + i + 1) % count];
    }
    return end;
}

static uint32_t *add_run(uint32_t *end, int primitive, const uint32_t *run, int count, int diagonal,
                         bool is_first) {
    if (primitive == PT_POLYGON) {
        return add_fan(end, run, count, diagonal, is_first);
    }
    for (int i = 0; i + 4 <= count; i += primitive == PT_QUADS ? 4 : 2) {
        bool is_strip = primitive == PT_QUAD_STRIP;
        const uint32_t corners[] = {run[i], run[i + 1], run[i + 2 + is_strip],
                                    run[i + 3 - is_strip]};
        end = add_fan(end, corners, 4, (is_first ? 0 : 3 - is_strip) + diagonal, is_first);
    }
    return end;
}

static bool triangulate(PtPool *pool, int primitive, int diagonal, PtDrawCall *call) {
    int count = call->index_count;
    uint32_t *given = PT_NEW(pool, uint32_t, (size_t)count);
    uint32_t *triangles = PT_NEW(pool, uint32_t, 3 * (size_t)count), *end = triangles;
    int *numbers = PT_NEW(pool, int, (size_t)count);
    if (!given || !triangles || !numbers) {
        return false;
    }
    for (int start = 0, i = 0; i <= count; i++) {
        if (i < count) {
            given[i] = pt_is_indexed(call) ? call->mesh->desc.indices[i]
                                           : (uint32_t)(call->first_index + i);
        }
        if (i == count || given[i] == PT_RESTART) {
            end = add_run(end, primitive, given + start, i - start, diagonal,
                          call->state.first_vertex_provokes);
            start = i + 1;
        }
    }
    for (int i = 0; primitive != PT_POLYGON && i < count; i++) {
        numbers[i] = i / 2;
    }
    call->triangle_numbers = numbers;
    call->primitive = PT_TRIANGLES;
    call->first_index = 0;
    call->mesh->has_restarts = false;
    call->mesh->desc.indices = triangles;
    call->mesh->desc.index_count = call->index_count = (int)(end - triangles);
    return true;
}

static bool set_vertices(PtSnapshot *snapshot, PtPool *pool, const PtStepRecord *step, int diagonal,
                         PtDrawCall *call) {
    PtBytes indices = pt_record_bytes(snapshot, step->indices);
    PtMesh *mesh = call->mesh = PT_NEW(pool, PtMesh, 1);
    if (!mesh) {
        return false;
    }
    mesh->first_vertex = step->first_vertex;
    mesh->desc = (PtMeshDesc){"", .vertex_count = step->vertex_count, .indices = indices.start,
                              .index_count = (int)(indices.size / sizeof(uint32_t))};
    for (int i = 0; i < mesh->desc.index_count; i++) {
        uint32_t index = mesh->desc.indices[i];
        mesh->has_restarts |= index == PT_RESTART;
        if (index != PT_RESTART &&
            index - (uint32_t)step->first_vertex >= (uint32_t)step->vertex_count) {
            return pt_snapshot_is_corrupt(snapshot, "an index is beyond its draw's vertices");
        }
    }
    call->primitive = (PtPrimitive)step->primitive;
    call->first_index = step->indices ? 0 : step->first_vertex;
    call->index_count = step->indices ? mesh->desc.index_count : step->vertex_count;
    call->instance_count = step->instance_count;
    if ((int64_t)max(call->index_count, step->vertex_count) * call->instance_count >
        MOST_VERTICES_DRAWN) {
        return pt_fail(pool, "the draw is over the limit of %d vertices in all its instances",
                       MOST_VERTICES_DRAWN);
    }
    return step->primitive < PT_QUADS || triangulate(pool, step->primitive, diagonal, call);
}

bool pt_player_add_draw(PtPlayer *player, PtPool *pool, const PtStepRecord *step, int diagonal,
                        PtRenderPass *pass) {
    PtSnapshot *snapshot = player->snapshot;
    const PtStateRecord *gl = PT_STATE_OF(snapshot, step->state);
    PtDrawCall *call = pass->draws = PT_NEW(pool, PtDrawCall, 1);
    if (!call || !pt_player_bind_program(player, pool, step, call)) {
        return false;
    }
    pass->draw_count = 1;
    call->state = state_of(snapshot, step, pass->sample_count);
    call->viewport = rect_of(gl->VIEWPORT);
    call->scissor = gl->RASTERIZER_DISCARD[0].i ? (PtRect){0} : pt_scissor_of(gl, step);
    if (call->program.source.options.has_clip_planes) {
        call->state.extra.clip_planes = pt_copy(pool, gl->CLIP_PLANE, sizeof gl->CLIP_PLANE);
    }
    const PtLinkedGlsl *glsl = call->program.glsl;
    bool ok = set_vertices(snapshot, pool, step, diagonal, call);
    for (size_t i = 0; ok && i < glsl->samplers.count; i++) {
        ok = bind_texture(player, pool, step, &glsl->samplers.items[i], &call->textures[i]);
    }
    for (int i = 0; ok && i < glsl->interface.attributes.count; i++) {
        ok = bind_attribute(snapshot, pool, step, i, call);
    }
    int inputs = glsl->reflected.input_count;
    return ok && !pt_error(pool) &&
           (inputs == 0 || inputs == pt_vertices_in(call->primitive) ||
            pt_fail(pool, "the geometry stage takes another kind of primitive"));
}
