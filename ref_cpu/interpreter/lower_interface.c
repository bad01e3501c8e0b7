// A stage's inputs and outputs, which are rows of its batch.
#include "ref_cpu/interpreter/lower.h"

#include <stddef.h>

#define ROW(Batch, member, row)                                                                    \
    ((int)(offsetof(Batch, member) / sizeof(float)) + (row)*PT_BATCH_ROOM)

// An input may bring an origin from the stage before.
static PtValue input(PtLowering *l, int row, bool is_varying) {
    return pt_emit(&l->builder,
                   (PtNode){PT_INPUT_OP, .immediate = row, .use = is_varying ? PT_AS_VARYING : 0});
}

static PtValue frag_coord(PtLowering *l, int component) {
    PtBuilder *b = &l->builder;
    if (component >= 2) {
        return input(
            l, component == 2 ? ROW(PtFragmentBatch, depth, 0) : ROW(PtFragmentBatch, inverse_w, 0),
            false);
    }
    PtValue pixel = input(l, ROW(PtFragmentBatch, pixel, 0), false);
    PtValue whole = component == 0 ? pt_op(b, AND, pixel, pt_int(b, 0xFFFF))
                                   : pt_op(b, IRIGHT, pixel, pt_int(b, 16));
    if (component == 1 && l->module->counts_from_top) {
        whole = pt_op(b, ISUB, pt_emit(b, (PtNode){.op = PT_TOP_ROW_OP}), whole);
    }
    return pt_op(b, ADD, pt_op(b, OF_INT, whole),
                 pt_float(b, l->module->has_whole_centres ? 0 : 0.5f));
}

static PtValue fragment_input(PtLowering *l, int place) {
    if (place == PT_AT_FRONT_FACING) {
        return pt_op(&l->builder, ISUB, 0, input(l, ROW(PtFragmentBatch, front_facing, 0), false));
    }
    if (place == PT_AT_PRIMITIVE_ID) {
        return input(l, ROW(PtFragmentBatch, primitive_id, 0), false);
    }
    if (place >= PT_AT_POINT_COORD) {
        return input(l, ROW(PtFragmentBatch, point_coord, place - PT_AT_POINT_COORD), false);
    }
    if (place >= PT_AT_FRAG_COORD) {
        return frag_coord(l, place - PT_AT_FRAG_COORD);
    }
    PtValue value = input(l, ROW(PtFragmentBatch, varyings, place), true);
    if (l->glsl->reflected.back_only_mask >> place & 1) {
        PtSite site = {.kind = PT_FINDING_UNINITIALIZED,
                       .name = "the colour of a front face",
                       .rule = "is never written"};
        return pt_taint(l, value, fragment_input(l, PT_AT_FRONT_FACING), site, 0, 0);
    }
    int back = l->glsl->reflected.back_rows[place];
    return !back ? value
                 : pt_op(&l->builder, SELECT, fragment_input(l, PT_AT_FRONT_FACING), value,
                         input(l, ROW(PtFragmentBatch, varyings, back), true));
}

PtValue pt_load_input(PtLowering *l, int place) {
    if (l->stage == PT_FRAGMENT_STAGE) {
        return fragment_input(l, place);
    }
    if (l->stage == PT_GEOMETRY_STAGE) {
        return place == PT_AT_PRIMITIVE_ID ? input(l, ROW(PtPrimitiveBatch, primitive_id, 0), false)
                                           : input(l, ROW(PtPrimitiveBatch, inputs, place), true);
    }
    return input(l,
                 place == PT_AT_VERTEX_ID     ? ROW(PtVertexBatch, vertex_id, 0)
                 : place == PT_AT_INSTANCE_ID ? ROW(PtVertexBatch, instance_id, 0)
                                              : ROW(PtVertexBatch, attributes, place),
                 false);
}

static void output(PtLowering *l, int row, int use, PtValue value, PtValue mask) {
    pt_emit(&l->builder,
            (PtNode){PT_OUTPUT_OP, {value, mask}, .immediate = row, .use = (int8_t)use});
}

static void write_fragment_output(PtLowering *l, int place, PtValue value, PtValue mask) {
    if (place == PT_AT_FRAG_DEPTH) {
        output(l, ROW(PtFragmentBatch, written_depth, 0), PT_AS_DEPTH, value, mask);
    } else if (place >= PT_AT_EVERY_COLOR) {
        for (int color = place - PT_AT_EVERY_COLOR; color < 4 * PT_MAX_COLOR_TARGETS; color += 4) {
            output(l, ROW(PtFragmentBatch, color, color), color, value, mask);
        }
    } else {
        output(l, ROW(PtFragmentBatch, color, place), place, value, mask);
    }
}

// A position that goes to a geometry stage is only one of its inputs.
static void write_vertex_output(PtLowering *l, int place, PtValue value, PtValue mask) {
    const PtReflectedInterface *reflected = &l->glsl->reflected;
    bool is_first = l->stage == PT_VERTEX_STAGE;
    bool is_last = !is_first || reflected->input_count == 0;
    if (place >= PT_AT_POSITION) {
        int row = place - PT_AT_POSITION;
        output(l,
               is_first ? ROW(PtVertexBatch, position, row) : ROW(PtPrimitiveBatch, outputs, row),
               is_last ? PT_AS_POSITION : PT_AS_VARYING, value, mask);
    } else {
        if (is_last && reflected->clamped_mask >> place & 1) {
            value = pt_op(&l->builder, CLAMP, value, pt_float(&l->builder, 0),
                          pt_float(&l->builder, 1));
        }
        output(l,
               is_first ? ROW(PtVertexBatch, varyings, place)
                        : ROW(PtPrimitiveBatch, outputs, 4 + place),
               PT_AS_VARYING, value, mask);
    }
}

static void write_variable(PtLowering *l, const PtSpirvId *variable, PtValue mask) {
    const PtPointer *pointer = &l->items[variable - l->module->ids].pointer;
    for (int i = 0; pointer->type && i < pointer->type->size; i++) {
        int place = variable->places[i];
        PtValue value = l->slots[pointer->base + i];
        if (place == PT_NOWHERE) {
            continue;
        }
        if (l->variant != PT_FAST_CODE && l->builder.nodes[value].may_be_unwritten) {
            const char *name = *pointer->name            ? pointer->name
                               : place >= PT_AT_POSITION ? "gl_Position"
                                                         : pointer->type->qualifiers.name;
            int site =
                pt_site(l, (PtSite){.kind = PT_FINDING_UNINITIALIZED,
                                    .name = name,
                                    .rule = "is put out without being written, or only in part"});
            value = pt_emit(&l->builder, (PtNode){PT_READ_OP, {value}, .site = site});
        }
        (l->stage == PT_FRAGMENT_STAGE ? write_fragment_output : write_vertex_output)(l, place,
                                                                                      value, mask);
    }
}

static bool is_output(const PtSpirvId *id) {
    return id->op == SpvOpVariable && pt_storage_of(id) == SpvStorageClassOutput && id->places;
}

// A place that no variable has was never so much as named by the shader.
static void write_missing(PtLowering *l, const bool *is_written, PtValue mask) {
    bool is_fragment = l->stage == PT_FRAGMENT_STAGE;
    for (int i = 0; i < (is_fragment ? 4 * PT_MAX_COLOR_TARGETS : 4); i++) {
        if (is_written[i] ||
            (l->variant == PT_FAST_CODE && i >= 4 * (l->glsl->interface.output_count + 1))) {
            continue;
        }
        PtSite site = {.kind = PT_FINDING_UNINITIALIZED,
                       .name = is_fragment ? "a channel of a colour target" : "gl_Position",
                       .rule = "is never written"};
        PtValue value = pt_taint(l, 0, PT_TRUE, site, 0, 0);
        if (is_fragment) {
            write_fragment_output(l, i, value, mask);
        } else {
            write_vertex_output(l, PT_AT_POSITION + i, value, mask);
        }
    }
}

void pt_write_outputs(PtLowering *l, PtValue is_discarded) {
    PtValue mask = pt_op(&l->builder, AND, l->mask, pt_op(&l->builder, NOT, is_discarded));
    bool is_written[4 * PT_MAX_COLOR_TARGETS] = {0};
    for (const PtSpirvId *id = l->module->ids; id < l->module->ids + l->module->id_count; id++) {
        for (int i = 0; is_output(id) && i < id->type->size; i++) {
            int place = id->places[i] - (l->stage == PT_FRAGMENT_STAGE ? 0 : PT_AT_POSITION);
            for (int k = 0; k < PT_COUNT(is_written); k++) {
                is_written[k] |= k == place || place >= PT_AT_EVERY_COLOR;
            }
        }
        if (is_output(id)) {
            write_variable(l, id, mask);
        }
    }
    write_missing(l, is_written, mask);
    if (l->stage == PT_FRAGMENT_STAGE) {
        output(l, ROW(PtFragmentBatch, discarded, 0), PT_AS_DEPTH, is_discarded, PT_FALSE);
    }
}

// GLSL leaves the outputs undefined once a vertex has been emitted.
void pt_lower_emit(PtLowering *l, bool ends_primitive) {
    if (!ends_primitive) {
        pt_write_outputs(l, PT_FALSE);
    }
    pt_op_with(&l->builder, EMIT, ends_primitive, l->mask);
    for (const PtSpirvId *id = l->module->ids; id < l->module->ids + l->module->id_count; id++) {
        for (int i = 0; !ends_primitive && is_output(id) && i < id->type->size; i++) {
            PtValue *slot = &l->slots[l->items[id - l->module->ids].pointer.base + i];
            PtSite site = {.kind = PT_FINDING_UNINITIALIZED,
                           .name = *id->qualifiers.name ? id->qualifiers.name : "an output",
                           .rule = "is not written again after EmitVertex()"};
            *slot = pt_taint(l, *slot, PT_TRUE, site, 0, 0);
        }
    }
}
