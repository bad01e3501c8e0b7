#include "common/mesh/formats/mtl_export.h"

#include "common/base/pool.h"
#include "common/image/decode.h"
#include "common/image/encode.h"
#include "common/image/srgb.h"
#include "common/mesh/import/file_scene.h"

#include <limits.h>
#include <math.h>
#include <string.h>

typedef struct {
    PtPool *pool;
    const PtSurface *surface;
    const char *stem; // the OBJ's path, without its extension
    PtMtlExport *result;
    const char **picture_names; // for each part
} Writer;

bool pt_mtl_bakes_uvs(const PtPart *part) {
    return part->has_uv_transform && (part->to_u.y != 0 || part->to_v.x != 0);
}

const char *pt_obj_name(PtPool *pool, const char *name) {
    char *line = name ? pt_format(pool, "%s", name) : NULL;
    char *end = line;
    for (char *at = line; at && *at; at++) {
        *at = (unsigned char)*at < ' ' || (*at == '\\' && !at[1]) ? ' ' : *at;
        end = *at == ' ' ? end : at + 1;
    }
    if (end == line) {
        return NULL;
    }
    *end = '\0';
    return line + strspn(line, " ");
}

static PtOutput *open_output(Writer *writer, const char *path) {
    PtMtlExport *result = writer->result;
    PtOutput **outputs = pt_grow(writer->pool, result->outputs, &result->output_capacity,
                                 result->output_count + 1, sizeof *outputs);
    result->outputs = outputs ? outputs : result->outputs;
    PtOutput *output = outputs && path ? pt_output_open(writer->pool, path) : NULL;
    return output ? outputs[result->output_count++] = output : NULL;
}

// ---- Pictures

static PtOutput *open_picture(Writer *writer, const char *extension) {
    return open_output(writer, pt_format(writer->pool, "%s.map-%zu%.*s", writer->stem,
                                         writer->result->output_count, (int)strcspn(extension, " "),
                                         extension));
}

// An MTL cannot mirror a picture, but it can repeat one that has its own reflection beside it.
static int copies_along(PtPictureWrap wrap) {
    return wrap == PT_PICTURE_MIRROR ? 2 : 1;
}

static void mirrored_row(const void *object, int y, uint8_t *rgba) {
    const PtPart *part = object;
    const PtBitmap *picture = part->picture;
    y = picture->height * copies_along(part->wrap_v) - 1 - y;
    size_t row = (size_t)(y < picture->height ? y : 2 * picture->height - 1 - y);
    for (int x = 0; x < picture->width * copies_along(part->wrap_u); x++) {
        int column = x < picture->width ? x : 2 * picture->width - 1 - x;
        memcpy(rgba + 4 * x, picture->rgba + 4 * (row * picture->width + column), 4);
    }
}

static const char *write_picture(Writer *writer, int number) {
    const PtPart *parts = writer->surface->parts;
    const PtPart *part = &parts[number];
    for (int i = 0; i < number; i++) {
        if (writer->picture_names[i] && parts[i].picture == part->picture &&
            parts[i].wrap_u == part->wrap_u && parts[i].wrap_v == part->wrap_v) {
            return writer->picture_names[i];
        }
    }
    PtOutput *output = open_picture(writer, ".png");
    PtPngRows rows = {part->picture->width * copies_along(part->wrap_u),
                      part->picture->height * copies_along(part->wrap_v), 4, mirrored_row,
                      .context = part};
    return output && pt_encode_png_rows(writer->pool, &rows, output->stream)
               ? pt_last_piece(output->path)
               : NULL;
}

// A map whose file was missing all along keeps its name.
static const char *copy_map(Writer *writer, PtPictureSource source) {
    if (source.path && !pt_is_same_file(source.path, source.path)) {
        return pt_last_piece(source.path);
    }
    if (source.path) {
        source.bytes = pt_file_read(writer->pool, source.path, INT_MAX, &source.size);
    }
    const PtImageFormat *format =
        source.bytes ? pt_image_format(source.path ? source.path : "", source.bytes, source.size)
                     : NULL;
    PtOutput *output = source.bytes ? open_picture(writer, format ? format->extensions : "") : NULL;
    if (output) {
        fwrite(source.bytes, 1, source.size, output->stream);
    }
    return output ? pt_last_piece(output->path) : "";
}

// ---- Materials

static void write_map(FILE *stream, const char *keyword, const PtPart *part, const char *name) {
    bool keeps_transform = part->has_uv_transform && !pt_mtl_bakes_uvs(part);
    PtVec3 u = keeps_transform ? part->to_u : (PtVec3){1, 0, 0};
    PtVec3 v = keeps_transform ? part->to_v : (PtVec3){0, 1, 0};
    float across = (float)copies_along(part->wrap_u);
    float up = (float)copies_along(part->wrap_v);
    fputs(keyword, stream);
    if (keeps_transform || across * up > 1) {
        fprintf(stream, " -s %.9g %.9g 1 -o %.9g %.9g 0", u.x / across, v.y / up, u.z / across,
                v.z / up);
    }
    bool clamps = part->wrap_u == PT_PICTURE_CLAMP && part->wrap_v == PT_PICTURE_CLAMP;
    fprintf(stream, "%s %s\n", clamps ? " -clamp on" : "", name);
}

static void write_material(Writer *writer, FILE *stream, int number) {
    const PtPart *part = &writer->surface->parts[number];
    PtVec3 color = part->base_color;
    fprintf(stream, "newmtl %s\nKd %.6g %.6g %.6g\n", writer->result->names[number],
            pt_linear_to_srgb(color.x), pt_linear_to_srgb(color.y), pt_linear_to_srgb(color.z));
    if (part->alpha_mode == PT_ALPHA_BLEND && part->transparency > 0) {
        fprintf(stream, "d %.6g\n", 1 - part->transparency);
    }
    const char *picture = writer->picture_names[number] =
        part->picture ? write_picture(writer, number) : NULL;
    if (picture) {
        write_map(stream, "map_Kd", part, picture);
    }
    if (picture && part->alpha_mode != PT_ALPHA_OPAQUE) {
        write_map(stream, "map_d", part, picture);
    }
    const PtMaterialExtras *extras = part->extras;
    fputs(extras && extras->statements ? extras->statements : "", stream);
    for (int i = 0; extras && i < extras->map_count; i++) {
        fprintf(stream, "%s %s\n", extras->maps[i].statement,
                copy_map(writer, extras->maps[i].source));
    }
    fputc('\n', stream);
}

// Parts that were loaded with one material have the same extras.
static int first_with_material(const PtSurface *surface, int number) {
    const PtPart *part = &surface->parts[number];
    int first = 0;
    while (first < number && !(part->extras && surface->parts[first].extras == part->extras)) {
        first++;
    }
    return first;
}

// Two materials of a file may have one name, or none.
static const char *unique_name(Writer *writer, int number) {
    const char *given = pt_obj_name(writer->pool, writer->surface->parts[number].material_name);
    const char *name = given ? given : pt_format(writer->pool, "material_%d", number + 1);
    for (int i = 0; name && i < number; i++) {
        if (strcmp(writer->result->names[i], name) == 0) {
            name = pt_format(writer->pool, "%s_%d", name, number + 1);
            i = -1;
        }
    }
    return name;
}

static bool has_materials(const PtSurface *surface) {
    bool has_any = false;
    for (const PtPart *part = surface->parts; part < surface->parts + surface->part_count; part++) {
        PtVec3 color = part->base_color;
        bool is_plain = color.x == color.y && color.y == color.z && (color.x == 1 || part->extras);
        has_any |= part->picture || part->material_name || part->transparency > 0 || !is_plain;
    }
    return has_any;
}

bool pt_mtl_export(PtPool *pool, const PtSurface *surface, const char *obj_path,
                   PtMtlExport *result) {
    *result = (PtMtlExport){.names = PT_NEW(pool, const char *, (size_t)surface->part_count)};
    int stem_length = (int)strlen(obj_path) - (pt_has_extension(obj_path, ".obj") ? 4 : 0);
    Writer writer = {pool, surface, pt_format(pool, "%.*s", stem_length, obj_path), result,
                     PT_NEW(pool, const char *, (size_t)surface->part_count)};
    if (pt_error(pool) || !has_materials(surface)) {
        return !pt_error(pool);
    }
    PtOutput *output = open_output(&writer, pt_format(pool, "%s.mtl", writer.stem));
    for (int i = 0; output && !pt_error(pool) && i < surface->part_count; i++) {
        int first = first_with_material(surface, i);
        result->names[i] = first < i ? result->names[first] : unique_name(&writer, i);
        if (first == i && result->names[i]) {
            write_material(&writer, output->stream, i);
        }
    }
    result->file_name = output ? pt_last_piece(output->path) : NULL;
    return !pt_error(pool);
}
