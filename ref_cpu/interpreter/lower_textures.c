// GLSL's texture functions.
#include "ref_cpu/interpreter/lower.h"

#include <string.h>

// One call, taken apart. An argument that it lacks is 0.
typedef struct {
    const PtLeaf *sampler;
    int slot, axes; // coordinates, without the layer
    PtLodSource lod_source;
    PtValue arguments[PT_SAMPLE_ARGUMENTS];
    PtValue sample; // of a multisample texture
} Lookup;

static bool find_sampler(PtLowering *l, Lookup *lookup) {
    PtValue slot = pt_scalars(l, l->at[3])[0];
    const PtLeaves *samplers = &l->glsl->samplers;
    for (size_t i = 0; pt_is_constant(&l->builder, slot) && i < samplers->count; i++) {
        if (samplers->items[i].places[0] == l->builder.nodes[slot].immediate) {
            PtTextureKind kind = samplers->items[i].kind;
            *lookup = (Lookup){&samplers->items[i], samplers->items[i].places[0],
                               .axes = pt_axes_of(kind)};
            return true;
        }
    }
    pt_unsupported(l, "a sampler that is chosen by an index that is not a constant");
    return false;
}

static void take(PtLowering *l, uint32_t id, PtValue *to, int count) {
    for (int i = 0; i < count; i++) {
        to[i] = pt_scalars(l, id)[i];
    }
}

// The optional operands follow a mask, in the order of its bits.
static void read_operands(PtLowering *l, const uint32_t *at, Lookup *lookup) {
    PtValue *arguments = lookup->arguments;
    take(l, l->at[4], arguments, lookup->axes);
    arguments[PT_AT_LAYER] = lookup->sampler->is_array ? pt_scalars(l, l->at[4])[lookup->axes] : 0;
    uint32_t present = at < pt_next_instruction(l->at) ? *at++ : 0;
    if (present & (SpvImageOperandsBiasMask | SpvImageOperandsLodMask)) {
        take(l, *at++, &arguments[PT_AT_LOD], 1);
    }
    if (present & SpvImageOperandsGradMask) {
        take(l, *at++, &arguments[PT_AT_GRADIENTS], lookup->axes);
        take(l, *at++, &arguments[PT_AT_GRADIENTS + 3], lookup->axes);
    }
    if (present & (SpvImageOperandsConstOffsetMask | SpvImageOperandsOffsetMask)) {
        take(l, *at++, &arguments[PT_AT_OFFSET], lookup->axes);
    }
    if (present & SpvImageOperandsSampleMask) {
        take(l, *at, &lookup->sample, 1);
    }
    bool has_no_neighbours = l->stage != PT_FRAGMENT_STAGE;
    lookup->lod_source = present & SpvImageOperandsGradMask                       ? PT_LOD_GRADIENTS
                         : present & SpvImageOperandsLodMask || has_no_neighbours ? PT_LOD_EXPLICIT
                                                                                  : PT_LOD_IMPLICIT;
}

// A run knows what is bound, and so picks among these sites, which lie in a row in this order.
static int texture_sites(PtLowering *l, const Lookup *lookup) {
    const PtSite sites[PT_TEXTURE_SITES] = {
        [PT_SITE_OF_NAN] = {.kind = PT_FINDING_NAN},
        [PT_SITE_OF_RANGE] =
            {.kind = PT_FINDING_OUT_OF_RANGE,
             .rule = "is fetched from at %s,%s, or at a layer or level, that it does not have",
             .shown = 2,
             .scalar = PT_SCALAR_INT},
        [PT_SITE_OF_DIVERGENCE] = {.kind = PT_FINDING_DIVERGENT_DERIVATIVE,
                                   .rule = "is sampled at a level that needs a neighbouring pixel, "
                                           "which has taken another branch"},
        [PT_SITE_OF_FEEDBACK] = {.kind = PT_FINDING_FEEDBACK_LOOP,
                                 .rule = "reads a texture that this pass draws into"},
        [PT_SITE_OF_INCOMPLETE] =
            {.kind = PT_FINDING_INCOMPLETE_TEXTURE,
             .rule = "cannot read its texture: one must be bound, with all the mip levels that its "
                     "filter needs; integers take an integer sampler with nearest filters, and "
                     "only a shadow sampler compares"},
    };
    int first = 0;
    for (int i = 0; i < PT_TEXTURE_SITES; i++) {
        PtSite site = sites[i];
        site.name = lookup->sampler->name;
        int number = pt_site(l, site);
        first = i == 0 ? number : first;
    }
    return first;
}

static void lower_sample(PtLowering *l, Lookup *lookup, bool compares, bool projects) {
    PtBuilder *b = &l->builder;
    PtValue *arguments = lookup->arguments;
    read_operands(l, l->at + 5 + compares, lookup);
    arguments[PT_AT_REFERENCE] = compares ? pt_scalars(l, l->at[5])[0] : 0;
    b->site = texture_sites(l, lookup);
    PtValue last = 0;
    for (int i = 0; i < PT_SAMPLE_ARGUMENTS; i++) {
        if (projects && (i < lookup->axes || (i == PT_AT_REFERENCE && compares))) {
            arguments[i] = pt_op(b, DIV, arguments[i], pt_scalars(l, l->at[4])[lookup->axes]);
        }
    }
    for (int i = 0; i < PT_SAMPLE_ARGUMENTS; i++) {
        last = arguments[i] ? pt_op_with(b, ARGUMENT, i, last, arguments[i]) : last;
    }
    PtValue sample =
        pt_op_with(b, SAMPLE, 4 * lookup->slot + (int)lookup->lod_source, last, l->mask);
    for (int i = 0; i < pt_type_of(l, l->at[2])->size; i++) {
        pt_result(l)[i] = pt_op_with(b, SAMPLED, i, sample);
    }
}

// The old shadow2D() gives four channels, as the texture's mode has them. glslang takes one, and
// repeats it.
void pt_widen_old_shadow(PtLowering *l, PtValue *result) {
    const uint32_t *at = l->at;
    bool is_repeated = pt_word_count(at) == 7 && at[3] == at[4] && at[3] == at[5] && at[3] == at[6];
    PtNode node = is_repeated ? l->builder.nodes[result[0]] : (PtNode){0};
    if (node.op != PT_SAMPLED_OP || pt_type_of(l, at[3])->size != 1 ||
        l->module->ids[at[3]].op < SpvOpImageSampleDrefImplicitLod ||
        l->module->ids[at[3]].op > SpvOpImageSampleProjDrefExplicitLod) {
        return;
    }
    const char *text = l->glsl->stages[l->stage].source.text;
    for (int i = 1; i < 4 && (strstr(text, "shadow1D") || strstr(text, "shadow2D")); i++) {
        result[i] = pt_op_with(&l->builder, SAMPLED, i, node.operands[0]);
    }
}

static void lower_fetch(PtLowering *l, Lookup *lookup) {
    PtBuilder *b = &l->builder;
    read_operands(l, l->at + 5, lookup);
    b->site = texture_sites(l, lookup);
    PtValue at[3];
    for (int i = 0; i < 3; i++) {
        at[i] = pt_op(b, IADD, lookup->arguments[i], lookup->arguments[PT_AT_OFFSET + i]);
    }
    PtValue layer = lookup->axes == 3 ? at[2] : lookup->arguments[PT_AT_LAYER];
    if (lookup->sampler->is_multisample) {
        PtValue samples = pt_op_with(b, SIZE, 4 * lookup->slot + 3, 0);
        layer = pt_op(b, SELECT, pt_op(b, ULESS, lookup->sample, samples),
                      pt_op(b, IADD, pt_op(b, IMUL, layer, samples), lookup->sample), PT_TRUE);
    }
    PtValue address =
        pt_op_with(b, ADDRESS, lookup->slot, at[0], at[1], layer, lookup->arguments[PT_AT_LOD]);
    if (l->variant == PT_TRACED_CODE) {
        pt_emit(b, (PtNode){PT_NOTE_OP, {address, l->mask}, .immediate = -1 - lookup->slot});
    }
    for (int i = 0; i < pt_type_of(l, l->at[2])->size; i++) {
        pt_result(l)[i] = pt_op_with(b, TEXEL, 4 * lookup->slot + i, address);
    }
}

static void lower_size(PtLowering *l, const Lookup *lookup) {
    PtValue level = pt_word_count(l->at) > 4 ? pt_scalars(l, l->at[4])[0] : 0;
    int count = pt_type_of(l, l->at[2])->size;
    for (int i = 0; i < count; i++) {
        int axis = lookup->sampler->is_array && i == count - 1 ? 2 : i;
        pt_result(l)[i] = pt_op_with(&l->builder, SIZE, 4 * lookup->slot + axis, level);
    }
}

bool pt_lower_texture(PtLowering *l) {
    SpvOp op = pt_opcode(l->at);
    bool samples = op >= SpvOpImageSampleImplicitLod && op <= SpvOpImageSampleProjDrefExplicitLod;
    Lookup lookup;
    if (!samples && op != SpvOpImageFetch && op != SpvOpImageQuerySize &&
        op != SpvOpImageQuerySizeLod) {
        if (op == SpvOpImageGather || op == SpvOpImageDrefGather) {
            pt_unsupported(l, "textureGather()");
        } else if (op == SpvOpImageRead || op == SpvOpImageWrite) {
            pt_unsupported(l, "imageLoad() and imageStore()");
        }
        return false;
    }
    if (!find_sampler(l, &lookup)) {
        return true;
    }
    if (samples) {
        int form = (int)op - SpvOpImageSampleImplicitLod;
        lower_sample(l, &lookup, form & 2, form & 4);
    } else if (op == SpvOpImageFetch) {
        lower_fetch(l, &lookup);
    } else {
        lower_size(l, &lookup);
    }
    return true;
}
