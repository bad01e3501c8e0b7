// Materials (3.9) and their textures (3.8). The base colour is what is drawn.
#include "common/base/text.h"
#include "common/maths/glsl.h"
#include "common/mesh/gltf/gltf.h"

#include <string.h>

enum { NEAREST = 9728, CLAMP_TO_EDGE = 33071, MIRRORED_REPEAT = 33648 }; // OpenGL's numbers

static PtPictureSource source_of(PtGltf *gltf, const json_t *texture) {
    const json_t *webp = pt_gltf_extension(gltf, texture, "EXT_texture_webp");
    const json_t *reference = json_object_get(webp ? webp : texture, "source");
    int index = pt_gltf_index(gltf, "images", reference);
    if (index < 0) {
        return (PtPictureSource){0};
    }
    const json_t *image = json_array_get(pt_gltf_list(gltf, "images"), (size_t)index);
    const char *uri = pt_gltf_text(gltf, image, "uri", NULL);
    PtBytes *known = &gltf->images[index];
    if (!known->start && uri) {
        PtPictureSource source = pt_gltf_resolve(gltf, uri);
        *known = (PtBytes){source.bytes, source.size};
        return source;
    }
    *known = known->start ? *known : pt_gltf_view(gltf, image);
    return (PtPictureSource){.bytes = known->start, .size = known->size};
}

static PtPictureWrap wrap_of(PtGltf *gltf, const json_t *sampler, const char *key) {
    size_t code = pt_gltf_whole(gltf, sampler, key, 0);
    return code == CLAMP_TO_EDGE     ? PT_PICTURE_CLAMP
           : code == MIRRORED_REPEAT ? PT_PICTURE_MIRROR
                                     : PT_PICTURE_REPEAT;
}

// KHR_texture_transform scales, turns and moves UVs whose v runs down. Ours is 1 minus theirs, both
// going in and coming out.
static void read_transform(PtGltf *gltf, const json_t *transform, PtPart *look) {
    double size[2] = {1, 1}, offset[2] = {0};
    pt_gltf_numbers(gltf, transform, "scale", size, 2);
    pt_gltf_numbers(gltf, transform, "offset", offset, 2);
    double turn_rad = pt_gltf_number(gltf, transform, "rotation", 0);
    PtPoint u = {cos(turn_rad) * size[0], sin(turn_rad) * size[1], offset[0]};
    PtPoint v = {-sin(turn_rad) * size[0], cos(turn_rad) * size[1], offset[1]};
    look->has_uv_transform = transform != NULL;
    look->to_u = pt_point_rounded((PtPoint){u.x, -u.y, u.y + u.z});
    look->to_v = pt_point_rounded((PtPoint){-v.x, v.y, 1 - v.y - v.z});
}

static void read_picture(PtGltf *gltf, const json_t *use, PtFileMaterial *material) {
    const json_t *texture = pt_gltf_follow(gltf, use, "index", "textures");
    const json_t *sampler = pt_gltf_follow(gltf, texture, "sampler", "samplers");
    material->picture = source_of(gltf, texture);
    if (texture && !material->picture.path && !material->picture.bytes) {
        pt_scene_note(gltf->scene, "is shown without a picture that only an extension gives");
    }
    material->look.wrap_u = wrap_of(gltf, sampler, "wrapS");
    material->look.wrap_v = wrap_of(gltf, sampler, "wrapT");
    material->look.is_pixelated = pt_gltf_whole(gltf, sampler, "magFilter", 0) == NEAREST;
    read_transform(gltf, pt_gltf_extension(gltf, use, "KHR_texture_transform"), &material->look);
}

static void read_extras(PtGltf *gltf, const json_t *json, PtMaterialExtras *extras) {
    const json_t *metal = pt_gltf_member(gltf, json, "pbrMetallicRoughness", JSON_OBJECT);
    double glow[3] = {0};
    pt_gltf_numbers(gltf, json, "emissiveFactor", glow, 3);
    extras->statements =
        pt_format(gltf->scene->pool, "Ke %g %g %g\nPr %g\nPm %g\n", glow[0], glow[1], glow[2],
                  pt_gltf_number(gltf, metal, "roughnessFactor", 1),
                  pt_gltf_number(gltf, metal, "metallicFactor", 1));
    const struct {
        const json_t *holder;
        const char *key, *statement;
    } maps[] = {{json, "normalTexture", "map_Bump"},
                {json, "emissiveTexture", "map_Ke"},
                {json, "occlusionTexture", "map_Ka -imfchan r"},
                {metal, "metallicRoughnessTexture", "map_Pr -imfchan g"},
                {metal, "metallicRoughnessTexture", "map_Pm -imfchan b"}};
    for (size_t i = 0; i < sizeof maps / sizeof *maps; i++) {
        const json_t *use = pt_gltf_member(gltf, maps[i].holder, maps[i].key, JSON_OBJECT);
        PtPictureSource source = source_of(gltf, pt_gltf_follow(gltf, use, "index", "textures"));
        if (source.path || source.bytes) {
            extras->maps[extras->map_count++] = (PtExtraMap){maps[i].statement, source};
        }
    }
}

// The older specular-glossiness workflow has the same two things by other names.
static const json_t *base_color_of(PtGltf *gltf, const json_t *json, double factor[4]) {
    const json_t *older = pt_gltf_extension(gltf, json, "KHR_materials_pbrSpecularGlossiness");
    const json_t *own =
        older ? older : pt_gltf_member(gltf, json, "pbrMetallicRoughness", JSON_OBJECT);
    pt_gltf_numbers(gltf, own, older ? "diffuseFactor" : "baseColorFactor", factor, 4);
    return pt_gltf_member(gltf, own, older ? "diffuseTexture" : "baseColorTexture", JSON_OBJECT);
}

const PtFileMaterial *pt_gltf_material(PtGltf *gltf, const json_t *primitive, size_t *uv_set) {
    int index = pt_gltf_index(gltf, "materials", json_object_get(primitive, "material"));
    const json_t *json = pt_gltf_follow(gltf, primitive, "material", "materials");
    double factor[4] = {1, 1, 1, 1};
    const json_t *picture = base_color_of(gltf, json, factor);
    *uv_set = pt_gltf_whole(gltf, pt_gltf_extension(gltf, picture, "KHR_texture_transform"),
                            "texCoord", pt_gltf_whole(gltf, picture, "texCoord", 0));
    PtFileMaterial **known =
        &gltf->materials[index < 0 ? pt_gltf_count(gltf, "materials") : (size_t)index];
    if (*known ||
        !(*known = pt_scene_add_material(gltf->scene, pt_gltf_text(gltf, json, "name", NULL)))) {
        return *known;
    }
    PtPart *look = &(*known)->look;
    const char *mode = pt_gltf_text(gltf, json, "alphaMode", "OPAQUE");
    look->base_color = pt_point_rounded((PtPoint){factor[0], factor[1], factor[2]});
    look->transparency = 1 - (float)fmin(fmax(factor[3], 0), 1);
    look->alpha_mode = strcmp(mode, "MASK") == 0    ? PT_ALPHA_MASK
                       : strcmp(mode, "BLEND") == 0 ? PT_ALPHA_BLEND
                                                    : PT_ALPHA_OPAQUE;
    look->alpha_cutoff = (float)fmin(fmax(pt_gltf_number(gltf, json, "alphaCutoff", 0.5), 0), 2);
    look->is_one_sided = !json_is_true(json_object_get(json, "doubleSided"));
    read_picture(gltf, picture, *known);
    if (json) {
        read_extras(gltf, json, &(*known)->extras);
    }
    if (pt_gltf_number(gltf, pt_gltf_extension(gltf, json, "KHR_materials_transmission"),
                       "transmissionFactor", 0) > 0) {
        pt_scene_note(gltf->scene,
                      "is shown without KHR_materials_transmission: its glass is opaque");
    }
    return *known;
}
