// Connects each stage's inputs to what comes before it, and the fragment stage's outputs to
// targets.
#include "common/base/pool.h"
#include "common/frame/layout.h"
#include "common/glsl/linked.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    PtPool *pool;
    PtLinkedGlsl *glsl;
    const PtProgramInterface *declared;
    const PtLinkOptions *options;
} Linker;

static int size_of(const PtLeaf *leaf) {
    return leaf->rows * leaf->columns;
}

static bool place_if_built_in(const PtLeaf *leaf) {
    static const struct {
        const char *name;
        int place;
    } BUILT_IN[] = {
        {"gl_Position", PT_AT_POSITION},        {"gl_FragCoord", PT_AT_FRAG_COORD},
        {"gl_PointCoord", PT_AT_POINT_COORD},   {"gl_VertexID", PT_AT_VERTEX_ID},
        {"gl_InstanceID", PT_AT_INSTANCE_ID},   {"gl_PrimitiveIDIn", PT_AT_PRIMITIVE_ID},
        {"gl_FrontFacing", PT_AT_FRONT_FACING}, {"gl_FragDepth", PT_AT_FRAG_DEPTH},
        {"gl_FragColor", PT_AT_EVERY_COLOR},    {"gl_FragDepthEXT", PT_AT_FRAG_DEPTH}};
    for (int i = 0; i < PT_COUNT(BUILT_IN); i++) {
        if (strcmp(leaf->name, BUILT_IN[i].name) == 0) {
            pt_place_leaf(leaf, BUILT_IN[i].place);
            return true;
        }
    }
    return false;
}

static bool take_declared_place(const Linker *linker, const PtLayout *layout, const char *what,
                                const PtLeaf *leaf) {
    const PtField *field = pt_layout_find(layout, leaf->name);
    if (!field || field->size != 4 * size_of(leaf) || leaf->scalar != PT_SCALAR_FLOAT) {
        return pt_fail(linker->pool,
                       "the GLSL has the %s '%s', which the C twin does not list with that type",
                       what, leaf->name);
    }
    pt_place_leaf(leaf, field->offset / 4);
    return true;
}

// A matrix is one attribute for each of its columns.
static bool link_attributes(const Linker *linker) {
    PtLinkedGlsl *glsl = linker->glsl;
    PtLeaves inputs = {0};
    PtField *fields = PT_NEW(linker->pool, PtField, PT_MAX_ATTRIBUTES);
    PtLayout layout = {.fields = fields};
    bool ok = fields && pt_list_leaves(linker->pool, &glsl->stages[PT_VERTEX_STAGE].module,
                                       SpvStorageClassInput, &inputs);
    for (size_t i = 0; ok && i < inputs.count; i++) {
        const PtLeaf *leaf = &inputs.items[i];
        if (place_if_built_in(leaf)) {
            continue;
        }
        if (layout.count + leaf->columns > PT_MAX_ATTRIBUTES) {
            return pt_fail(linker->pool, "it is over the limit of %d attributes",
                           PT_MAX_ATTRIBUTES);
        }
        pt_place_leaf(leaf, layout.size / 4);
        for (int column = 0; column < leaf->columns; column++, layout.size += 4 * leaf->rows) {
            glsl->reflected.integer_attributes |= (unsigned)(leaf->scalar != PT_SCALAR_FLOAT)
                                                  << layout.count;
            fields[layout.count++] =
                (PtField){leaf->name, (PtFieldType)leaf->rows, layout.size, 4 * leaf->rows};
        }
        ok = pt_add_leaf(linker->pool, &glsl->attributes, *leaf) &&
             (!linker->declared ||
              take_declared_place(linker, &linker->declared->attributes, "attribute", leaf));
    }
    glsl->interface.attributes = linker->declared ? linker->declared->attributes : layout;
    return ok;
}

// Gives an output the next rows, unless it has some.
static bool give_rows(const Linker *linker, const PtLeaf *output, int *row_count) {
    if (output->places[0] == PT_NOWHERE) {
        pt_place_leaf(output, *row_count);
        *row_count += size_of(output);
    }
    return *row_count <= PT_MAX_VARYING_FLOATS ||
           pt_fail(linker->pool, "its varyings are over the limit of %d numbers",
                   PT_MAX_VARYING_FLOATS);
}

// Returns the output, or NULL for a built-in input that nothing need write, or after a failure.
static const PtLeaf *connect(const Linker *linker, const PtLeaves *outputs, const PtLeaf *input,
                             int *row_count) {
    const PtLeaf *output = pt_find_leaf(outputs, input->name);
    // A driver has linked a GL program, so there it is an input that is never written.
    if (!output && strncmp(input->name, "gl_", 3) != 0 && !linker->options->outputs) {
        pt_fail(linker->pool, "the input '%s' is no output of the stage before", input->name);
    } else if (output && (output->rows != input->rows || output->columns != input->columns ||
                          output->scalar != input->scalar)) {
        pt_fail(linker->pool, "the stages give the varying '%s' different types", input->name);
    } else if (output && give_rows(linker, output, row_count)) {
        pt_place_leaf(input, output->places[0]);
        return output;
    }
    return NULL;
}

// The geometry stage's input rows are each vertex's in turn: its position, and then its varyings.
static bool link_geometry_inputs(const Linker *linker, const PtLeaves *outputs) {
    const PtModule *module = &linker->glsl->stages[PT_GEOMETRY_STAGE].module;
    PtReflectedInterface *reflected = &linker->glsl->reflected;
    PtLeaves inputs = {0};
    bool ok = pt_list_leaves(linker->pool, module, SpvStorageClassInput, &inputs);
    for (size_t i = 0; ok && i < inputs.count; i++) {
        if (!place_if_built_in(&inputs.items[i])) {
            ok = connect(linker, outputs, &inputs.items[i], &reflected->input_floats) ||
                 !pt_error(linker->pool);
        }
    }
    for (const PtSpirvId *id = module->ids; ok && id < module->ids + module->id_count; id++) {
        bool is_per_vertex = id->places && pt_storage_of(id) == SpvStorageClassInput &&
                             id->type->op == SpvOpTypeArray;
        for (int i = is_per_vertex ? id->type->size - 1 : -1; i >= 0; i--) {
            int place = id->places[i % id->type->element->size];
            int row = place >= PT_AT_POSITION ? place - PT_AT_POSITION : 4 + place;
            id->places[i] = place == PT_NOWHERE
                                ? PT_NOWHERE
                                : i / id->type->element->size * (4 + reflected->input_floats) + row;
        }
    }
    reflected->input_count = module->input_count;
    reflected->max_vertices = module->max_vertices;
    reflected->output_primitive = module->output_mode == SpvExecutionModeOutputPoints ? PT_POINTS
                                  : module->output_mode == SpvExecutionModeOutputLineStrip
                                      ? PT_LINE_STRIP
                                      : PT_TRIANGLE_STRIP;
    return ok && (module->max_vertices <= PT_MAX_EMITTED ||
                  pt_fail(linker->pool, "max_vertices is over the limit of %d", PT_MAX_EMITTED));
}

static void note_interpolation(PtLinkedGlsl *glsl, const PtLeaf *input) {
    uint64_t rows = ((1ull << size_of(input)) - 1) << input->places[0];
    bool is_integer = input->scalar != PT_SCALAR_FLOAT;
    glsl->interface.flat_mask |= input->qualifiers.is_flat || is_integer ? rows : 0;
    glsl->reflected.integer_mask |= is_integer ? rows : 0;
    glsl->reflected.noperspective_mask |= input->qualifiers.is_noperspective ? rows : 0;
    glsl->reflected.centroid_mask |= input->qualifiers.is_centroid ? rows : 0;
}

static bool link_user_varyings(const Linker *linker, const PtLeaves *outputs,
                               const PtLeaves *inputs) {
    PtProgramInterface *interface = &linker->glsl->interface;
    PtField *fields = PT_NEW(linker->pool, PtField, PT_MAX_VARYING_FLOATS);
    PtLayout layout = {.fields = fields};
    for (size_t i = 0; fields && !pt_error(linker->pool) && i < inputs->count; i++) {
        const PtLeaf *input = &inputs->items[i];
        const PtLeaf *output = strncmp(input->name, "gl_", 3) != 0
                                   ? connect(linker, outputs, input, &interface->varying_floats)
                                   : NULL;
        if (output) {
            note_interpolation(linker->glsl, input);
            fields[layout.count++] = (PtField){
                input->name, input->columns > 1 ? PT_FIELD_OTHER : (PtFieldType)input->rows,
                4 * input->places[0], 4 * size_of(input)};
        }
    }
    layout.size = 4 * interface->varying_floats;
    interface->varyings = linker->declared ? linker->declared->varyings : layout;
    return !pt_error(linker->pool);
}

// Gives rows to what the rasterizer reads of a vertex. glslang declares these whether or not they
// are used, so the text has to tell.
static bool link_built_in_varyings(const Linker *linker, const PtLeaves *outputs,
                                   const char *text) {
    PtProgramInterface *interface = &linker->glsl->interface;
    PtReflectedInterface *reflected = &linker->glsl->reflected;
    const struct {
        const char *name;
        int *row;
    } wanted[] = {{"gl_PointSize", &reflected->point_size_row},
                  {"gl_Layer", &reflected->layer_row},
                  {"gl_PrimitiveID", &reflected->primitive_row},
                  {linker->options->has_clip_planes && !strstr(text, "gl_ClipDistance")
                       ? "gl_ClipVertex"
                       : "gl_ClipDistance",
                   &reflected->clip_row}};
    for (int i = 0; i < PT_COUNT(wanted); i++) {
        *wanted[i].row = -1;
        for (size_t k = 0; strstr(text, wanted[i].name) && k < outputs->count; k++) {
            const PtLeaf *leaf = &outputs->items[k];
            if (strncmp(leaf->name, wanted[i].name, strlen(wanted[i].name)) != 0) {
                continue;
            }
            if (!give_rows(linker, leaf, &interface->varying_floats)) {
                return false;
            }
            *wanted[i].row = *wanted[i].row < 0 ? leaf->places[0] : *wanted[i].row;
            reflected->clip_count += wanted[i].row == &reflected->clip_row ? size_of(leaf) : 0;
            if (leaf->scalar != PT_SCALAR_FLOAT && leaf->places[0] >= 0) {
                interface->flat_mask |= 1ull << leaf->places[0];
            }
        }
    }
    return true;
}

// SPIR-V does not tell `smooth` from no qualifier, but glShadeModel() overrides only the second.
static bool is_declared_smooth(const char *text, const char *name) {
    for (const char *at = text; (at = strstr(at, "smooth ")); at++) {
        const char *found = strstr(at, name);
        if (found && found < at + strcspn(at, ";\n")) {
            return true;
        }
    }
    return false;
}

// gl_Color is gl_FrontColor or gl_BackColor, and so for the secondary colour (section 2.14.1 of the
// compatibility profile).
static bool link_color(const Linker *linker, const PtLeaves *outputs, PtLeaf input) {
    PtLinkedGlsl *glsl = linker->glsl;
    const char *stem = input.name + strlen("gl_");
    const PtLeaf *back =
        pt_find_leaf(outputs, stem[0] == 'C' ? "gl_BackColor" : "gl_BackSecondaryColor");
    bool follows_model =
        !input.qualifiers.is_noperspective &&
        !is_declared_smooth(glsl->stages[PT_FRAGMENT_STAGE].source.text, input.name);
    input.name = stem[0] == 'C' ? "gl_FrontColor" : "gl_FrontSecondaryColor";
    bool lacks_front = back && linker->options->is_two_sided && !pt_find_leaf(outputs, input.name);
    input.name = lacks_front ? back->name : input.name;
    if (!connect(linker, outputs, &input, &glsl->interface.varying_floats)) {
        return !pt_error(linker->pool);
    }
    uint64_t rows = 15ull << input.places[0];
    glsl->reflected.back_only_mask |= lacks_front ? rows : 0;
    if (back && linker->options->is_two_sided) {
        if (!give_rows(linker, back, &glsl->interface.varying_floats)) {
            return false;
        }
        for (int i = 0; i < 4; i++) {
            glsl->reflected.back_rows[input.places[i]] = (uint8_t)back->places[i];
        }
        rows |= 15ull << back->places[0];
    }
    bool is_flat = input.qualifiers.is_flat || (linker->options->has_flat_colors && follows_model);
    glsl->interface.flat_mask |= is_flat ? rows : 0;
    glsl->reflected.noperspective_mask |= input.qualifiers.is_noperspective ? rows : 0;
    glsl->reflected.clamped_mask |= linker->options->clamps_colors ? rows : 0;
    return true;
}

static bool link_fragment_inputs(const Linker *linker, const PtLeaves *outputs, const char *text) {
    PtLinkedGlsl *glsl = linker->glsl;
    PtLeaves inputs = {0};
    bool ok = pt_list_leaves(linker->pool, &glsl->stages[PT_FRAGMENT_STAGE].module,
                             SpvStorageClassInput, &inputs);
    for (size_t i = 0; ok && linker->declared && i < outputs->count; i++) {
        const PtLeaf *leaf = &outputs->items[i];
        ok = strncmp(leaf->name, "gl_", 3) == 0 ||
             take_declared_place(linker, &linker->declared->varyings, "varying", leaf);
        glsl->interface.varying_floats = linker->declared->varying_floats;
    }
    ok = ok && link_user_varyings(linker, outputs, &inputs) &&
         link_built_in_varyings(linker, outputs, text);
    for (size_t i = 0; ok && i < inputs.count; i++) {
        const PtLeaf *leaf = &inputs.items[i];
        if (strcmp(leaf->name, "gl_Color") == 0 || strcmp(leaf->name, "gl_SecondaryColor") == 0) {
            ok = link_color(linker, outputs, *leaf);
        } else if (strncmp(leaf->name, "gl_", 3) == 0 && !place_if_built_in(leaf)) {
            ok = connect(linker, outputs, leaf, &glsl->interface.varying_floats) ||
                 !pt_error(linker->pool);
        }
        if (leaf->places[0] == PT_NOWHERE && strcmp(leaf->name, "gl_PrimitiveID") == 0) {
            pt_place_leaf(leaf, PT_AT_PRIMITIVE_ID);
        }
        glsl->reflected.reads_primitive |=
            leaf->places[0] == PT_AT_PRIMITIVE_ID || leaf->places[0] == PT_AT_POINT_COORD;
    }
    return ok;
}

// SPIR-V has variables in the order of their first use, so this looks for "NAME;" or "NAME[".
static const char *declaration_of(const PtLeaf *leaf, const char *text) {
    size_t length = strcspn(leaf->name, "[");
    for (const char *at = text + 1; *at; at++) {
        if (strchr(" \t,", at[-1]) && strncmp(at, leaf->name, length) == 0 &&
            strchr(";,[", at[length])) {
            return at;
        }
    }
    return text;
}

static int count_declared_before(const PtLeaves *all, const PtLeaf *leaf, const char *text) {
    const char *ours = declaration_of(leaf, text);
    int count = 0;
    for (const PtLeaf *other = all->items; other < all->items + all->count; other++) {
        const char *theirs = declaration_of(other, text);
        count += strncmp(other->name, "gl_FragDepth", 12) != 0 &&
                 (theirs < ours || (theirs == ours && other < leaf));
    }
    return count;
}

// Unless the program has bound them, outputs with no location take the targets in the order of
// their declarations.
static int target_of(const Linker *linker, const PtLeaves *all, const PtLeaf *leaf) {
    size_t length = strcspn(leaf->name, "[");
    for (const PtOutputBinding *bound = linker->options->outputs; bound && bound->name; bound++) {
        if (strncmp(bound->name, leaf->name, length) == 0 && !bound->name[length]) {
            return bound->location + bound->index +
                   (leaf->name[length] ? (int)strtol(leaf->name + length + 1, NULL, 10) : 0);
        }
    }
    const char *text = linker->glsl->stages[PT_FRAGMENT_STAGE].source.text;
    int location = leaf->qualifiers.location;
    return (location < 0 ? count_declared_before(all, leaf, text) : location) +
           leaf->qualifiers.is_second_source;
}

static bool link_outputs(const Linker *linker) {
    PtLinkedGlsl *glsl = linker->glsl;
    const PtLinkedStage *stage = &glsl->stages[PT_FRAGMENT_STAGE];
    PtLeaves all = {0};
    bool ok = pt_list_leaves(linker->pool, &stage->module, SpvStorageClassOutput, &all);
    int count = 0;
    for (size_t i = 0; ok && i < all.count; i++) {
        PtLeaf *leaf = &all.items[i];
        if (place_if_built_in(leaf)) {
            glsl->reflected.writes_depth |= leaf->places[0] == PT_AT_FRAG_DEPTH;
            count = leaf->places[0] == PT_AT_EVERY_COLOR ? PT_MAX_COLOR_TARGETS : count;
            continue;
        }
        int target = target_of(linker, &all, leaf);
        if (target < PT_MAX_COLOR_TARGETS) {
            pt_place_leaf(leaf, 4 * target);
            count = target < count ? count : target + 1;
            ok = pt_add_leaf(linker->pool, &glsl->outputs, *leaf);
        }
    }
    glsl->interface.output_count = count;
    return ok;
}

static bool list_outputs(const Linker *linker, PtShaderStage stage, PtLeaves *outputs) {
    *outputs = (PtLeaves){0};
    bool ok = pt_list_leaves(linker->pool, &linker->glsl->stages[stage].module,
                             SpvStorageClassOutput, outputs);
    for (size_t i = 0; ok && i < outputs->count; i++) {
        place_if_built_in(&outputs->items[i]);
    }
    return ok;
}

bool pt_link_varyings(PtPool *pool, PtLinkedGlsl *glsl, const PtProgramInterface *declared,
                      const PtLinkOptions *options) {
    Linker linker = {pool, glsl, declared, options};
    PtShaderStage last =
        glsl->stages[PT_GEOMETRY_STAGE].source.text ? PT_GEOMETRY_STAGE : PT_VERTEX_STAGE;
    PtLeaves outputs;
    return link_attributes(&linker) && list_outputs(&linker, PT_VERTEX_STAGE, &outputs) &&
           (last == PT_VERTEX_STAGE ||
            (link_geometry_inputs(&linker, &outputs) && list_outputs(&linker, last, &outputs))) &&
           link_fragment_inputs(&linker, &outputs, glsl->stages[last].source.text) &&
           link_outputs(&linker);
}
