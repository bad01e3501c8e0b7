// Takes variables apart into their leaves.
#include "common/base/pool.h"
#include "common/glsl/linked.h"

#include <string.h>

const PtLeaf *pt_find_leaf(const PtLeaves *leaves, const char *name) {
    for (size_t i = 0; i < leaves->count; i++) {
        if (strcmp(leaves->items[i].name, name) == 0) {
            return &leaves->items[i];
        }
    }
    return NULL;
}

bool pt_add_leaf(PtPool *pool, PtLeaves *leaves, PtLeaf leaf) {
    PtLeaf *items = pt_grow(pool, leaves->items, &leaves->capacity, leaves->count + 1, sizeof leaf);
    if (items) {
        leaves->items = items;
        items[leaves->count++] = leaf;
    }
    return items != NULL;
}

void pt_place_leaf(const PtLeaf *leaf, int first) {
    for (int i = 0; i < leaf->rows * leaf->columns; i++) {
        leaf->places[i] = first == PT_NOWHERE ? PT_NOWHERE : first + i;
    }
}

bool pt_allocate_places(PtPool *pool, PtSpirvId *variable) {
    variable->places = PT_NEW(pool, int, (size_t)variable->type->size);
    for (int i = 0; variable->places && i < variable->type->size; i++) {
        variable->places[i] = PT_NOWHERE;
    }
    return variable->places != NULL;
}

static void describe_sampler(const PtSpirvId *image, PtLeaf *leaf) {
    static const PtTextureKind KINDS[] = {
        [SpvDim1D] = PT_TEXTURE_1D,          [SpvDim2D] = PT_TEXTURE_2D,
        [SpvDim3D] = PT_TEXTURE_3D,          [SpvDimCube] = PT_TEXTURE_CUBE,
        [SpvDimRect] = PT_TEXTURE_RECTANGLE, [SpvDimBuffer] = PT_TEXTURE_BUFFER};
    leaf->kind = image->words[3] <= SpvDimBuffer ? KINDS[image->words[3]] : PT_TEXTURE_2D;
    leaf->is_shadow = image->words[4] == 1;
    leaf->is_array = image->words[5];
    leaf->is_multisample = image->words[6];
    leaf->sampled = image->element->scalar;
}

static PtQualifiers inherit(PtQualifiers inner, PtQualifiers outer) {
    inner.is_flat |= outer.is_flat;
    inner.is_noperspective |= outer.is_noperspective;
    inner.is_centroid |= outer.is_centroid;
    inner.is_row_major |= outer.is_row_major;
    return inner;
}

bool pt_list_leaves_of(PtPool *pool, const PtModule *module, const PtSpirvId *type, PtLeaf whole,
                       PtLeaves *leaves) {
    if (type->op != SpvOpTypeArray && type->op != SpvOpTypeStruct) {
        whole.scalar = type->scalar;
        whole.columns = type->op == SpvOpTypeMatrix ? type->count : 1;
        whole.rows = type->size / whole.columns;
        if (type->scalar == PT_SCALAR_SAMPLER) {
            describe_sampler(type->op == SpvOpTypeImage ? type : type->element, &whole);
        }
        return type->size == 0 || pt_add_leaf(pool, leaves, whole);
    }
    bool ok = true;
    for (int i = 0; ok && type->size > 0 && i < type->count; i++) {
        int offset = 0;
        const PtSpirvId *part_type = pt_part_of(module, type, i, &offset);
        PtLeaf part = whole;
        part.places += offset;
        if (type->op == SpvOpTypeArray) {
            part.name = pt_format(pool, "%s[%d]", whole.name, i);
            part.qualifiers.location += whole.qualifiers.location >= 0 ? i : 0;
        } else {
            part.name = pt_format(pool, "%s%s%s", whole.name, *whole.name ? "." : "",
                                  type->members[i].name);
            part.qualifiers = inherit(type->members[i], whole.qualifiers);
        }
        ok = part.name && pt_list_leaves_of(pool, module, part_type, part, leaves);
    }
    return ok;
}

// Stages match a block by its own name, and not by that of its instance.
static const char *name_of(const PtSpirvId *variable, const PtSpirvId *type) {
    const PtSpirvId *block = type->op == SpvOpTypeArray ? type->element : type;
    if (!block->is_block) {
        return variable->qualifiers.name;
    }
    return strcmp(block->qualifiers.name, "gl_PerVertex") == 0 ? "" : block->qualifiers.name;
}

bool pt_list_leaves(PtPool *pool, const PtModule *module, SpvStorageClass storage,
                    PtLeaves *leaves) {
    bool ok = true;
    for (PtSpirvId *id = module->ids; ok && id < module->ids + module->id_count; id++) {
        bool is_input = storage == SpvStorageClassInput;
        if (id->op != SpvOpVariable || pt_storage_of(id) != storage || (is_input && !id->is_used)) {
            continue;
        }
        bool is_per_vertex = is_input && module->input_count > 0 && id->type->op == SpvOpTypeArray;
        const PtSpirvId *type = is_per_vertex ? id->type->element : id->type;
        ok = pt_allocate_places(pool, id) &&
             pt_list_leaves_of(pool, module, type,
                               (PtLeaf){name_of(id, type), .qualifiers = id->qualifiers,
                                        .places = id->places, .block = -1},
                               leaves);
    }
    return ok;
}
