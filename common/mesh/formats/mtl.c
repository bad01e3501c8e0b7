#include "common/mesh/formats/mtl.h"

#include "common/base/file.h"
#include "common/base/pool.h"
#include "common/base/text.h"
#include "common/maths/glsl.h"

#include <limits.h>
#include <string.h>

static const float PLAIN_GREY = 0.6f;

// The material that is being read.
typedef struct {
    PtFileMaterial *material;
    bool has_color;
    PtText others;
} Draft;

// Reads up to `most` numbers, and leaves the rest as they are.
static int read_numbers(PtWords *words, double *numbers, int most) {
    for (int i = 0; i < most; i++) {
        PtWords ahead = *words;
        double number;
        if (!pt_word_number(pt_next_word(&ahead), &number)) {
            return i;
        }
        numbers[i] = number;
        *words = ahead;
    }
    return most;
}

// A map's options come before its file's name, which may have spaces in it.
static void read_options(PtWords *words, PtPart *look) {
    static const char *const WITH_A_WORD[] = {"-clamp",   "-blendu", "-blendv",    "-cc",
                                              "-imfchan", "-type",   "-colorspace"};
    static const char *const WITH_NUMBERS[] = {"-s", "-o", "-t", "-mm", "-bm", "-boost", "-texres"};
    double numbers[PT_COUNT(WITH_NUMBERS)][3] = {{1, 1, 1}};
    for (bool is_option = true; is_option;) {
        PtWords ahead = *words;
        PtWord option = pt_next_word(&ahead);
        is_option = false;
        for (int i = 0; i < PT_COUNT(WITH_A_WORD); i++) {
            is_option |= pt_word_is(option, WITH_A_WORD[i]);
        }
        if (is_option && pt_word_is(pt_next_word(&ahead), "on") && pt_word_is(option, "-clamp")) {
            look->wrap_u = look->wrap_v = PT_PICTURE_CLAMP;
        }
        for (int i = 0; i < PT_COUNT(WITH_NUMBERS); i++) {
            is_option |= pt_word_is(option, WITH_NUMBERS[i]) && read_numbers(&ahead, numbers[i], 3);
        }
        *words = is_option ? ahead : *words;
    }
    const double *size = numbers[0];
    const double *offset = numbers[1];
    look->has_uv_transform = size[0] != 1 || size[1] != 1 || offset[0] != 0 || offset[1] != 0;
    look->to_u = pt_point_rounded((PtPoint){size[0], 0, offset[0]});
    look->to_v = pt_point_rounded((PtPoint){0, size[1], offset[1]});
}

// A name is from the MTL's own folder or, for some exporters, from the OBJ's.
static PtPictureSource read_file_name(PtWords *words) {
    const char *name = pt_rest_of_line(words);
    PtFileScene from_mtl = {.pool = words->scene->pool, .path = words->path};
    const char *path = name && *name ? pt_scene_find_file(&from_mtl, name) : NULL;
    bool is_there = !path || pt_is_same_file(path, path);
    return (PtPictureSource){.path = is_there ? path : pt_scene_find_file(words->scene, name)};
}

static bool is_map(PtWord keyword) {
    static const char *const OTHERS[] = {"bump", "norm", "disp", "decal", "refl"};
    bool is_other = false;
    for (int i = 0; i < PT_COUNT(OTHERS); i++) {
        is_other |= pt_word_is(keyword, OTHERS[i]);
    }
    return is_other || (keyword.length > 4 && pt_word_is((PtWord){keyword.start, 4}, "map_"));
}

static void read_map(PtWords *words, PtWord keyword, PtFileMaterial *material) {
    PtMaterialExtras *extras = &material->extras;
    bool is_color = pt_word_is(keyword, "map_kd");
    bool is_alpha = pt_word_is(keyword, "map_d");
    bool sets_look = is_color || (is_alpha && !material->picture.path);
    read_options(words, sets_look ? &material->look : &(PtPart){0});
    int length = (int)(words->at - keyword.start);
    PtPictureSource source = read_file_name(words);
    if (is_color) {
        material->picture = source;
    } else if (is_alpha) {
        material->alpha_picture = source;
        material->look.alpha_mode = PT_ALPHA_BLEND;
    } else if (source.path && extras->map_count < PT_MAX_EXTRA_MAPS) {
        extras->maps[extras->map_count++] =
            (PtExtraMap){pt_format(words->scene->pool, "%.*s", length, keyword.start), source};
    }
}

static void read_statement(PtWords *words, PtWord keyword, Draft *draft) {
    PtPart *look = &draft->material->look;
    double numbers[3] = {0};
    if (is_map(keyword)) {
        read_map(words, keyword, draft->material);
    } else if (pt_word_is(keyword, "kd")) {
        int count = read_numbers(words, numbers, 3);
        vec3 color = pt_point_rounded((PtPoint){numbers[0], numbers[1], numbers[2]});
        look->base_color = pt_linear_from_srgb(count == 1 ? vec3(color.x) : color);
        draft->has_color = count > 0;
    } else if (pt_word_is(keyword, "d")) {
        // Exporters that have this the wrong way round write 0 for what is opaque.
        if (read_numbers(words, numbers, 1) && numbers[0] > 0 && numbers[0] < 1) {
            look->transparency = 1 - (float)numbers[0];
            look->alpha_mode = PT_ALPHA_BLEND;
        }
    } else if (keyword.length > 0) {
        pt_text_add(&draft->others, "%.*s\n", (int)strcspn(keyword.start, "\r\n"), keyword.start);
    }
}

// Many exporters mean the picture to replace the colour, and write black.
static void finish(const Draft *draft) {
    PtFileMaterial *material = draft->material;
    if (!material) {
        return;
    }
    if (material->picture.path && (!draft->has_color || length(material->look.base_color) == 0)) {
        material->look.base_color = vec3(1);
    } else if (!draft->has_color) {
        material->look.base_color = pt_linear_from_srgb(vec3(PLAIN_GREY));
    }
    material->extras.statements = draft->others.chars;
}

static PtFileMaterial *add_material(PtFileScene *scene, PtMtlLibrary *library, const char *name) {
    PtFileMaterial **materials = pt_grow(scene->pool, library->materials, &library->capacity,
                                         library->count + 1, sizeof *materials);
    library->materials = materials ? materials : library->materials;
    PtFileMaterial *material = materials ? pt_scene_add_material(scene, name) : NULL;
    return material ? materials[library->count++] = material : NULL;
}

static bool read_file(PtFileScene *scene, PtMtlLibrary *library, const char *path) {
    size_t size = 0;
    const char *text = pt_file_read(scene->pool, path, INT_MAX, &size);
    if (!text) {
        return false;
    }
    if (strlen(text) + 1 < size) {
        return pt_fail(scene->pool, "%s is not UTF-8 text: it holds zero bytes", path);
    }
    PtWords words = {scene, path, pt_skip_byte_order_mark(text), .line = 1};
    Draft draft = {0};
    do {
        PtWord keyword = pt_next_word(&words);
        if (pt_word_is(keyword, "newmtl")) {
            finish(&draft);
            draft = (Draft){add_material(scene, library, pt_rest_of_line(&words)),
                            .others.pool = scene->pool};
        } else if (draft.material) {
            read_statement(&words, keyword, &draft);
        }
    } while (pt_next_line(&words));
    finish(&draft);
    return !pt_error(scene->pool);
}

static bool read_if_there(PtFileScene *scene, PtMtlLibrary *library, const char *name) {
    const char *path = name ? pt_scene_find_file(scene, name) : NULL;
    return pt_is_same_file(path, path) && read_file(scene, library, path);
}

// `names` is one with spaces in it, or several. Failing those, the pair may have been renamed.
bool pt_mtl_read(PtFileScene *scene, PtMtlLibrary *library, const char *names) {
    bool is_found = read_if_there(scene, library, names);
    PtWords words = {.at = is_found ? "" : names};
    for (PtWord word = pt_next_word(&words); word.length > 0; word = pt_next_word(&words)) {
        is_found |=
            read_if_there(scene, library, pt_format(scene->pool, "%.*s", word.length, word.start));
    }
    const char *own = pt_last_piece(scene->path);
    is_found = is_found ||
               read_if_there(scene, library,
                             pt_format(scene->pool, "%.*smtl", (int)strlen(own) - 3, own)) ||
               read_file(scene, library, pt_scene_find_file(scene, names));
    return (is_found && !pt_error(scene->pool)) || pt_scene_do_without(scene, "its materials");
}

const PtFileMaterial *pt_mtl_find(PtFileScene *scene, PtMtlLibrary *library, const char *name,
                                  bool has_vertex_colors) {
    for (size_t i = library->count; i-- > 0;) {
        const char *own = library->materials[i]->look.material_name;
        if (own && name ? strcmp(own, name) == 0 : own == name) {
            return library->materials[i];
        }
    }
    // Blender writes these two for a face that has none.
    if (name && strcmp(name, "(null)") != 0 && strcmp(name, "None") != 0) {
        pt_scene_note(scene, "is shown without the material '%s', which no MTL file has", name);
    }
    PtFileMaterial *material = add_material(scene, library, name);
    if (material && !has_vertex_colors) {
        material->look.base_color = pt_linear_from_srgb(vec3(PLAIN_GREY));
    }
    return material;
}
