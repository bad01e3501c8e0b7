// From a file's materials to a surface's parts. Their names and pictures outlast the file's scene.
#include "common/base/inputs.h"
#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "common/mesh/import/import.h"

#include <string.h>

// Several materials may use one picture, which is decoded once.
typedef struct Look {
    const PtFileMaterial *material;
    bool has_uvs; // without them, its pictures are not read
    PtPart part;
} Look;

typedef struct Looks {
    PtImport *import;
    Look *items;
    int count;
} Looks;

// ---- Pictures

static bool is_given(PtPictureSource source) {
    return source.path || source.bytes;
}

static bool is_same(PtPictureSource a, PtPictureSource b) {
    if (a.path || b.path) {
        return a.path && b.path && strcmp(a.path, b.path) == 0;
    }
    return a.size == b.size &&
           (a.bytes == b.bytes || (a.bytes && b.bytes && memcmp(a.bytes, b.bytes, a.size) == 0));
}

static PtBitmap *decode(PtImport *import, PtPictureSource source) {
    if (!is_given(source) || pt_error(import->pool)) {
        return NULL;
    }
    PtBitmap *bitmap = source.path ? pt_bitmap_load(import->pictures, source.path)
                                   : pt_bitmap_decode(import->pictures, source.bytes, source.size,
                                                      "an embedded file");
    if (!bitmap) {
        pt_scene_do_without(&import->scene, "a picture");
    }
    return bitmap;
}

static bool is_opaque(const PtBitmap *bitmap) {
    size_t count = (size_t)bitmap->width * (size_t)bitmap->height;
    while (count > 0 && bitmap->rgba[4 * count - 1] == 255) {
        count--;
    }
    return count == 0;
}

// An alpha picture holds it in its own alpha or, if it has none, as grey.
static PtBitmap *with_alpha(PtImport *import, PtBitmap *picture, PtBitmap *alpha) {
    int channel = is_opaque(alpha) ? 0 : 3;
    if (!picture && (picture = pt_bitmap_create(import->pictures, alpha->width, alpha->height))) {
        memset(picture->rgba, 255, (size_t)alpha->width * (size_t)alpha->height * 4);
    }
    for (size_t y = 0; picture && y < (size_t)picture->height; y++) {
        const uint8_t *row = alpha->rgba + y * alpha->height / picture->height * alpha->width * 4;
        for (size_t x = 0; x < (size_t)picture->width; x++) {
            picture->rgba[4 * (y * picture->width + x) + 3] =
                row[x * alpha->width / picture->width * 4 + channel];
        }
    }
    pt_free(alpha);
    return picture;
}

static const PtBitmap *picture_of(const Looks *looks, const PtFileMaterial *material) {
    for (const Look *known = looks->items; known < looks->items + looks->count; known++) {
        if (known->has_uvs && is_same(known->material->picture, material->picture) &&
            is_same(known->material->alpha_picture, material->alpha_picture)) {
            return known->part.picture;
        }
    }
    PtBitmap *picture = decode(looks->import, material->picture);
    PtBitmap *alpha = is_same(material->picture, material->alpha_picture)
                          ? NULL
                          : decode(looks->import, material->alpha_picture);
    return alpha ? with_alpha(looks->import, picture, alpha) : picture;
}

// ---- Parts

static const char *kept_text(PtImport *import, const char *text) {
    return text && *text ? pt_format(import->pictures, "%s", text) : NULL;
}

static const PtMaterialExtras *kept_extras(PtImport *import, PtMaterialExtras extras) {
    for (PtExtraMap *map = extras.maps; map < extras.maps + extras.map_count; map++) {
        PtPictureSource *source = &map->source;
        map->statement = kept_text(import, map->statement);
        source->path = kept_text(import, source->path);
        source->bytes =
            source->bytes ? pt_copy(import->pictures, source->bytes, source->size) : NULL;
        pt_note_input(import->pool, source->path);
    }
    extras.statements = kept_text(import, extras.statements);
    return pt_copy(import->pictures, &extras, sizeof extras);
}

static PtPart look_of(Looks *looks, const PtFileMesh *mesh) {
    for (const Look *known = looks->items; known < looks->items + looks->count; known++) {
        if (known->material == mesh->material && known->has_uvs == mesh->has_uvs) {
            return known->part;
        }
    }
    PtPart part = mesh->material->look;
    part.base_color = pt_is_finite(part.base_color) ? clamp(part.base_color, 0, 1) : vec3(1);
    part.has_uv_transform &= pt_is_finite(part.to_u) && pt_is_finite(part.to_v);
    part.has_uvs = mesh->has_uvs;
    part.picture = mesh->has_uvs ? picture_of(looks, mesh->material) : NULL;
    part.material_name = kept_text(looks->import, part.material_name);
    part.extras = kept_extras(looks->import, mesh->material->extras);
    looks->items[looks->count++] = (Look){mesh->material, mesh->has_uvs, part};
    return part;
}

// Exporters often mark a material as transparent that has nothing transparent in it.
static bool lets_light_through(const PtSurface *corners, const PtPart *part) {
    int end = 3 * (part->first_triangle + part->triangle_count);
    for (int i = 3 * part->first_triangle; i < end; i++) {
        if (corners->vertices[i].color.w < 1) {
            return true;
        }
    }
    return part->transparency > 0 || (part->picture && !is_opaque(part->picture));
}

static bool name_objects(PtImport *import, PtSurface *corners) {
    const PtFileScene *scene = &import->scene;
    PtObjectName *names = PT_NEW(import->pictures, PtObjectName, scene->mesh_count);
    for (size_t i = 0; names && i < scene->mesh_count; i++) {
        const PtFileMesh *mesh = &scene->meshes[i];
        bool is_new = i == 0 || mesh->name.object != mesh[-1].name.object ||
                      mesh->name.group != mesh[-1].name.group;
        if (is_new) {
            names[corners->object_count++] = (PtObjectName){kept_text(import, mesh->name.object),
                                                            kept_text(import, mesh->name.group)};
        }
        for (int k = 0; k < 3 * mesh->triangle_count; k++) {
            corners->vertices[3 * mesh->first_triangle + k].object = corners->object_count - 1;
        }
    }
    corners->object_names = names;
    return names != NULL;
}

bool pt_import_parts(PtImport *import, PtSurface *corners) {
    const PtFileScene *scene = &import->scene;
    Looks looks = {import, .items = PT_NEW(scene->pool, Look, scene->mesh_count)};
    corners->part_count = 0;
    for (size_t i = 0; looks.items && i < scene->mesh_count; i++) {
        const PtFileMesh *mesh = &scene->meshes[i];
        if (i == 0 || mesh->material != mesh[-1].material || mesh->has_uvs != mesh[-1].has_uvs) {
            corners->parts[corners->part_count] = look_of(&looks, mesh);
            corners->parts[corners->part_count++].first_triangle = mesh->first_triangle;
        }
        PtPart *part = &corners->parts[corners->part_count - 1];
        part->triangle_count += mesh->triangle_count;
        part->has_colors |= mesh->has_colors;
    }
    for (PtPart *part = corners->parts; part < corners->parts + corners->part_count; part++) {
        if (part->alpha_mode != PT_ALPHA_OPAQUE && !lets_light_through(corners, part)) {
            part->alpha_mode = PT_ALPHA_OPAQUE;
        }
    }
    return name_objects(import, corners) && !pt_error(scene->pool);
}
