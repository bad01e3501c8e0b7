// A texture is connected to the property of a material that it replaces. A "video" that is
// connected to the texture may hold the picture's file.
#include "common/base/c_locale.h"
#include "common/base/compiler.h"
#include "common/base/text.h"
#include "common/maths/glsl.h"
#include "common/mesh/fbx/fbx.h"

#include <string.h>

static const char *const COLOR_PROPERTIES[] = {
    "DiffuseColor", "Maya|baseColor", "Maya|TEX_color_map", "3dsMax|Parameters|base_color_map",
    "3dsMax|main|base_color_map"};
static const char *const ALPHA_PROPERTIES[] = {"TransparentColor", "TransparencyFactor"};

// Each property that is only exported, and its statement in an MTL file.
static const char *const EXTRA_MAPS[][2] = {
    {"NormalMap", "map_Bump"},   {"Bump", "bump"},
    {"SpecularColor", "map_Ks"}, {"ShininessExponent", "map_Ns"},
    {"EmissiveColor", "map_Ke"}, {"ReflectionFactor", "map_refl"}};

static PtFbxObject *texture_for(const PtFbxObject *material, const char *const *properties,
                                int count) {
    for (const PtFbxLink *link = material ? material->children : NULL; link; link = link->next) {
        for (int i = 0; i < count; i++) {
            if (pt_fbx_string_is(link->connection, PT_FBX_LINKED_PROPERTY, properties[i]) &&
                !pt_fbx_object_is(link->child, "AnimationCurveNode", NULL)) {
                return pt_fbx_object_is(link->child, "Texture", NULL)
                           ? link->child
                           : pt_fbx_first(link->child, "Texture", NULL); // of a stack of layers
            }
        }
    }
    return NULL;
}

static const char *file_name_of(const PtFbx *fbx, const PtFbxObject *object) {
    static const char *const KEYS[] = {"RelativeFilename", "FileName", "Filename"};
    PtWord name = {"", 0};
    for (int i = 0; name.length == 0 && i < PT_COUNT(KEYS); i++) {
        name = pt_fbx_string(pt_fbx_child(object->record, KEYS[i]), 0);
    }
    const char *copy = pt_format(fbx->scene->pool, "%.*s", name.length, name.start);
    return copy ? copy : "";
}

// In text it is base64, in one string or in several.
static PtPictureSource content_of(const PtFbx *fbx, const PtFbxObject *video) {
    const PtFbxRecord *content = video ? pt_fbx_child(video->record, "Content") : NULL;
    PtWord first = pt_fbx_string(content, 0);
    if (!content || first.length == 0) {
        return (PtPictureSource){0};
    }
    PtPictureSource source = {.bytes = first.start, .size = (size_t)first.length};
    PtWord last = pt_fbx_string(content, content->value_count - 1);
    if (fbx->is_text) {
        size_t length =
            last.length ? (size_t)(last.start + last.length - first.start) : source.size;
        source.bytes = pt_decode_base64(fbx->scene->pool, first.start, length, &source.size);
    }
    return source;
}

// Of several videos with one file's name, only one has its bytes.
static PtPictureSource source_of(const PtFbx *fbx, const PtFbxObject *texture) {
    if (!texture) {
        return (PtPictureSource){0};
    }
    const char *name = file_name_of(fbx, texture);
    PtPictureSource source = content_of(fbx, pt_fbx_first(texture, "Video", NULL));
    for (size_t i = 0; !source.bytes && i < fbx->object_count; i++) {
        const PtFbxObject *video = &fbx->objects[i];
        if (pt_fbx_object_is(video, "Video", NULL) &&
            strcmp(pt_last_piece(file_name_of(fbx, video)), pt_last_piece(name)) == 0) {
            source = content_of(fbx, video);
        }
    }
    source.path = source.bytes || !*name ? NULL : pt_scene_find_file(fbx->scene, name);
    return source;
}

static void read_placement(const PtFbxObject *texture, PtPart *look) {
    PtPoint size = pt_fbx_vector(texture, "Scaling", (PtPoint){1, 1, 1});
    PtPoint offset = pt_fbx_vector(texture, "Translation", (PtPoint){0});
    double turn_rad = pt_fbx_vector(texture, "Rotation", (PtPoint){0}).z * M_PI / 180;
    look->has_uv_transform =
        size.x != 1 || size.y != 1 || offset.x != 0 || offset.y != 0 || turn_rad != 0;
    look->to_u =
        pt_point_rounded((PtPoint){cos(turn_rad) * size.x, -sin(turn_rad) * size.y, offset.x});
    look->to_v =
        pt_point_rounded((PtPoint){sin(turn_rad) * size.x, cos(turn_rad) * size.y, offset.y});
    look->wrap_u =
        pt_fbx_scalar(texture, "WrapModeU", 0) != 0 ? PT_PICTURE_CLAMP : PT_PICTURE_REPEAT;
    look->wrap_v =
        pt_fbx_scalar(texture, "WrapModeV", 0) != 0 ? PT_PICTURE_CLAMP : PT_PICTURE_REPEAT;
}

static void read_material(const PtFbx *fbx, const PtFbxObject *object, const PtFbxObject *texture,
                          PtFileMaterial *material) {
    const PtFbxObject *alpha = texture_for(object, ALPHA_PROPERTIES, PT_COUNT(ALPHA_PROPERTIES));
    material->picture = source_of(fbx, texture);
    material->alpha_picture = source_of(fbx, alpha);
    read_placement(texture ? texture : alpha, &material->look);
    PtPoint color = {1, 1, 1};
    for (int i = 0; !texture && i < PT_COUNT(COLOR_PROPERTIES); i++) {
        const PtFbxRecord *property = pt_fbx_property(object, COLOR_PROPERTIES[i]);
        bool is_color = property && property->value_count >= PT_FBX_PROPERTY_VALUE + 3;
        color = is_color ? pt_fbx_vector(object, COLOR_PROPERTIES[i], color) : color;
    }
    material->look.base_color = pt_point_rounded(color);
    double opacity = alpha ? 1 : pt_fbx_scalar(object, "Opacity", 1);
    material->look.transparency = opacity > 0 && opacity < 1 ? 1 - (float)opacity : 0;
    material->look.alpha_mode =
        alpha || material->look.transparency > 0 ? PT_ALPHA_BLEND : PT_ALPHA_OPAQUE;
    for (int i = 0; i < PT_COUNT(EXTRA_MAPS); i++) {
        PtPictureSource source = source_of(fbx, texture_for(object, EXTRA_MAPS[i], 1));
        if (source.path || source.bytes) {
            material->extras.maps[material->extras.map_count++] =
                (PtExtraMap){EXTRA_MAPS[i][1], source};
        }
    }
}

const PtFileMaterial *pt_fbx_material(PtFbx *fbx, PtFbxObject *object, PtWord *uv_set) {
    const PtFbxObject *texture = texture_for(object, COLOR_PROPERTIES, PT_COUNT(COLOR_PROPERTIES));
    *uv_set = pt_fbx_string(pt_fbx_property(texture, "UVSet"), PT_FBX_PROPERTY_VALUE);
    PtFileMaterial **known = object ? &object->material : &fbx->plain_material;
    if (!*known && (*known = pt_scene_add_material(fbx->scene, pt_fbx_name(fbx, object)))) {
        read_material(fbx, object, texture, *known);
    }
    return *known;
}
