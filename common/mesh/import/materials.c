// Base colours and their pictures.
#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "common/mesh/import/import.h"
#include <pixeltwin/core/base.h>

#include <assimp/material.h>
#include <stdlib.h>
#include <string.h>

// Several materials may name one picture, which is decoded once.
typedef struct Picture {
    const char *name;
    const PtBitmap *bitmap; // NULL if it could not be read
} Picture;

typedef struct Pictures {
    Picture *items;
    int count;
} Pictures;

static const char *last_piece(const char *path) {
    for (const char *at = strpbrk(path, "/\\"); at; at = strpbrk(path, "/\\")) {
        path = at + 1;
    }
    return path;
}

// glTF's embedded pictures are called "*0", "*1"... FBX's keep the names of their files.
static const struct aiTexture *find_embedded(const struct aiScene *scene, const char *name) {
    if (name[0] == '*') {
        unsigned long number = strtoul(name + 1, NULL, 10);
        return number < scene->mNumTextures ? scene->mTextures[number] : NULL;
    }
    for (unsigned i = 0; i < scene->mNumTextures; i++) {
        if (strcmp(last_piece(scene->mTextures[i]->mFilename.data), last_piece(name)) == 0) {
            return scene->mTextures[i];
        }
    }
    return NULL;
}

static const PtBitmap *read_picture(PtImport *import, const char *name) {
    // A height of 0 means that the data is a whole picture file, of mWidth bytes.
    const struct aiTexture *embedded = find_embedded(import->scene, name);
    const PtBitmap *bitmap =
        embedded && embedded->mHeight == 0
            ? pt_bitmap_decode(import->pictures, embedded->pcData, embedded->mWidth,
                               "an embedded file")
            : pt_bitmap_load(import->pictures, pt_import_find_file(import, name));
    if (pt_is_out_of_memory(import->pool)) {
        return NULL;
    }
    if (!bitmap && !import->note) {
        import->note = pt_format(import->pool, "%s is shown without a picture: %s", import->path,
                                 pt_error(import->pool));
    }
    pt_clear_error(import->pool);
    return bitmap;
}

static const PtBitmap *picture_of(PtImport *import, const struct aiMaterial *material,
                                  Pictures *known) {
    struct aiString name;
    if (aiGetMaterialString(material, AI_MATKEY_TEXTURE(aiTextureType_BASE_COLOR, 0), &name) &&
        aiGetMaterialString(material, AI_MATKEY_TEXTURE_DIFFUSE(0), &name)) {
        return NULL; // success is 0
    }
    for (int i = 0; i < known->count; i++) {
        if (strcmp(known->items[i].name, name.data) == 0) {
            return known->items[i].bitmap;
        }
    }
    Picture picture = {.bitmap = read_picture(import, name.data)};
    picture.name = pt_format(import->scratch, "%s", name.data);
    if (picture.name) {
        known->items[known->count++] = picture;
    }
    return picture.bitmap;
}

static float linear_from_srgb(float value) {
    return value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f);
}

static vec3 color_of(const PtImport *import, const struct aiMaterial *material, bool has_picture) {
    struct aiColor4D given = {1, 1, 1, 1};
    aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &given);
    vec3 color = clamp(vec3(given.r, given.g, given.b), 0, 1);
    if (pt_is_gltf(import->path)) {
        return color;
    }
    // Many exporters mean the picture to replace the colour, and write black. Where an OBJ's
    // material gives none, assimp fills in a grey of its own.
    bool is_placeholder = length(color) == 0 || distance(color, vec3(0.6f)) == 0;
    if (has_picture && is_placeholder) {
        return vec3(1);
    }
    return vec3(linear_from_srgb(color.x), linear_from_srgb(color.y), linear_from_srgb(color.z));
}

bool pt_import_materials(PtImport *import, PtPart *parts, const unsigned *materials, int count) {
    Pictures known = {.items = PT_NEW(import->scratch, Picture, count)};
    for (int i = 0; known.items && i < count; i++) {
        parts[i].base_color = vec3(1);
        if (materials[i] < import->scene->mNumMaterials) {
            const struct aiMaterial *material = import->scene->mMaterials[materials[i]];
            parts[i].picture = parts[i].has_uvs ? picture_of(import, material, &known) : NULL;
            parts[i].base_color = color_of(import, material, parts[i].picture != NULL);
        }
    }
    return !pt_error(import->pool);
}
