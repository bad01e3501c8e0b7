#include "common/mesh/formats/ply_header.h"

#include "common/base/compiler.h"

#include <string.h>

static const struct {
    const char *names[2];
    PtNumberType type;
} TYPES[] = {{{"char", "int8"}, {PT_SIGNED, 1}},       {{"uchar", "uint8"}, {PT_UNSIGNED, 1}},
             {{"short", "int16"}, {PT_SIGNED, 2}},     {{"ushort", "uint16"}, {PT_UNSIGNED, 2}},
             {{"int", "int32"}, {PT_SIGNED, 4}},       {{"uint", "uint32"}, {PT_UNSIGNED, 4}},
             {{"float", "float32"}, {PT_FLOATING, 4}}, {{"double", "float64"}, {PT_FLOATING, 8}}};

static const char *const NAMES[PT_PLY_ROLE_COUNT][4] = {
    [PT_PLY_X] = {"x"},
    [PT_PLY_Y] = {"y"},
    [PT_PLY_Z] = {"z"},
    [PT_PLY_NX] = {"nx", "normal_x"},
    [PT_PLY_NY] = {"ny", "normal_y"},
    [PT_PLY_NZ] = {"nz", "normal_z"},
    [PT_PLY_U] = {"u", "s", "texture_u", "tx"},
    [PT_PLY_V] = {"v", "t", "texture_v", "ty"},
    [PT_PLY_RED] = {"red", "r", "diffuse_red"},
    [PT_PLY_GREEN] = {"green", "g", "diffuse_green"},
    [PT_PLY_BLUE] = {"blue", "b", "diffuse_blue"},
    [PT_PLY_PICTURE] = {"texnumber"},
    [PT_PLY_INDICES] = {"vertex_indices", "vertex_index"},
    [PT_PLY_CORNER_UVS] = {"texcoord"},
};

static PtNumberType type_of(const PtWords *words, PtWord word) {
    for (int i = 0; i < PT_COUNT(TYPES); i++) {
        if (pt_word_is(word, TYPES[i].names[0]) || pt_word_is(word, TYPES[i].names[1])) {
            return TYPES[i].type;
        }
    }
    pt_fail_on_word(words, word, "is not a type");
    return TYPES[0].type;
}

static PtPlyRole role_of(PtWord name, bool is_list) {
    for (PtPlyRole role = PT_PLY_X; role < PT_PLY_ROLE_COUNT; role++) {
        for (int i = 0; i < PT_COUNT(NAMES[role]) && NAMES[role][i]; i++) {
            if (pt_word_is(name, NAMES[role][i]) && is_list == (role >= PT_PLY_INDICES)) {
                return role;
            }
        }
    }
    return PT_PLY_UNUSED;
}

static void read_property(PtWords *words, PtPlyElement *element) {
    PtPlyProperty *property = &element->properties[element->property_count++];
    PtWord word = pt_next_word(words);
    if (pt_word_is(word, "list")) {
        property->count_type = type_of(words, pt_next_word(words));
        word = pt_next_word(words);
    }
    property->type = type_of(words, word);
    property->role = role_of(pt_next_word(words), property->count_type.size > 0);
    element->has[property->role] = true;
    if (property->role == PT_PLY_RED) {
        element->white = property->type.kind == PT_FLOATING ? 1
                         : property->type.size == 2         ? UINT16_MAX
                                                            : UINT8_MAX;
    }
}

static void read_line(PtWords *words, PtWord keyword, PtPlyHeader *header) {
    PtPlyElement *next = &header->elements[header->element_count];
    double count = 0;
    if (pt_word_is(keyword, "format")) {
        PtWord format = pt_next_word(words);
        header->is_text = pt_word_is(format, "ascii");
        header->big_endian = pt_word_is(format, "binary_big_endian");
    } else if (pt_word_is(keyword, "element")) {
        PtWord name = pt_next_word(words);
        if (header->element_count == PT_PLY_MAX_ELEMENTS ||
            !pt_word_number(pt_next_word(words), &count) || !pt_is_index(count, UINT32_MAX)) {
            pt_fail_on_word(words, name, "has no count, or is one element too many");
            return;
        }
        next->name = name;
        next->count = (size_t)count;
        header->element_count++;
    } else if (pt_word_is(keyword, "property")) {
        if (header->element_count == 0 || next[-1].property_count == PT_PLY_MAX_PROPERTIES) {
            pt_fail_on_word(words, keyword, "has no element, or is one too many");
            return;
        }
        read_property(words, next - 1);
    } else if (pt_word_is(keyword, "comment") && pt_word_is(pt_next_word(words), "texturefile") &&
               header->picture_count < PT_PLY_MAX_PICTURES) {
        header->pictures[header->picture_count++] = pt_rest_of_line(words);
    }
}

PtPlyHeader *pt_ply_read_header(PtWords *words) {
    PtPool *pool = words->scene->pool;
    if (!pt_word_is(pt_next_word_anywhere(words), "ply")) {
        pt_fail(pool, "%s is not a PLY file", words->path);
        return NULL;
    }
    // A binary body may begin with the byte of a line feed, so every line ends as the first does.
    size_t ending = strncmp(words->at + strcspn(words->at, "\r\n"), "\r\n", 2) == 0 ? 2 : 1;
    PtPlyHeader *header = PT_NEW(pool, PtPlyHeader, 1);
    while (header && !pt_error(pool) && pt_next_line(words)) {
        PtWord keyword = pt_next_word(words);
        if (pt_word_is(keyword, "end_header")) {
            words->at += strcspn(words->at, "\r\n");
            words->at += header->is_text ? 0 : strnlen(words->at, *words->at == '\r' ? ending : 1);
            return header;
        }
        read_line(words, keyword, header);
    }
    pt_fail(pool, "%s is cut short: its header has no end", words->path);
    return NULL;
}
